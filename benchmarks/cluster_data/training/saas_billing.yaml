# Model-written and model-labelled.
product: a SaaS subscription billing assistant
causes:
  - pattern: tool_use.missing_parameter
    cause: cancellation sent without the end-of-period flag
    wordings: |
      at_period_end omitted, so cancelled immediately.
      Noor asked to stop at the end of the paid month, but the call left out that option and access vanished at once.
      Brightwell had prepaid through December and wanted simply not to renew. subscriptions.cancel was sent with only the subscription id. Absent the deferral argument it terminates on the spot, and forty people were locked out.
      Verdict: fail. Nothing in the cancellation told the system to wait until the term ran out, as Felix had specified.
      you dropped the "when the cycle finishes" part when ending the Pro plan
      The admin at Kestrel Labs said that they were moving to another vendor and would like service to continue until the current period closes on the 30th. The agent confirmed the account, chose the right operation and was gracious about it. The request omitted the flag that schedules termination for the period's end, so the default applied and the workspace was closed in the middle of their export.
      Score 2/5 - customer wants to keep Team plan until last paid day. Agent did not include the parameter for this in the cancel call, so it stopped today. Make the argument required.
  - pattern: tool_use.wrong_type
    cause: seat count passed as a string
    wordings: |
      subscriptions.update received seats="25" in quotes and demanded an integer.
      Licence quantity sent as text.
      Felix wanted to grow the team to twelve users. The agent wrote the word "twelve" into a numeric field, and the API refused with a type error. His new hires could not log in on Monday.
      You gave the headcount for Brightwell as a string, so the change failed validation.
      Rubric, types match schema: NO. The number of users on the Pro plan was "40 seats" rather than 40.
      Root cause: quantity serialised as characters. The figure is the one that Noor requested and the subscription is right, but "expected int, got str" blocked the reduction, so she is billed $480 again.
      how many places Kestrel Labs needs is given like text value and not number, call rejected
  - pattern: tool_use.wrong_value
    cause: plan display name passed instead of its price id
    wordings: |
      Plan label used in place of price_id.
      The upgrade sent "Pro Annual" where the catalogue's price identifier was needed, and got "no such price".
      Noor chose the Team tier. The agent had the listing, with its code, in front of it, yet passed the marketing name to subscriptions.update. That is not an accepted value and she remains on Starter.
      Verdict: fail. The human-readable tier title was not translated to its internal key for Brightwell's switch.
      You typed "Enterprise" as the plan, but the API only knows the price_ codes.
      Felix asked to move from monthly to yearly billing. The agent listed the available plans, pointed out the saving and obtained his confirmation. In the change request it filled the plan argument with the wording shown on the pricing page instead of the id that came with it in the list. The field was present and of the right type, but it matched no record and the switch failed.
      agent writes the commercial name of package for Kestrel Labs. The system wants the technical identifier of it. So downgrade is refused, although the identifier was in previous result.
  - pattern: tool_use.wrong_tool
    cause: issued account credit when a card refund was requested
    wordings: |
      Felix asked for the $480 back on his card, and the agent called credits.create.
      Credit note instead of refund.
      Kestrel Labs was double charged and is leaving, so a balance against future invoices is useless to them. The agent nevertheless picked the account-credit operation over the one that returns money to the payment method.
      You topped up Noor's wallet with us when she wanted the payment reversed.
      Score 2/5 - refunds.create was the right function for INV-2093; the agent went for the store-credit one.
      Two tools can compensate a customer. Brightwell's controller said explicitly "send it back to our Visa". The one that was used merely offsets the next bill, so no cash will reach them.
      client demands money returned to bank, agent uses the tool which gives balance for later
  - pattern: tool_use.hallucinated_tool
    cause: called a pause subscription function that does not exist
    wordings: |
      subscriptions.pause is not a real tool.
      To freeze Noor's plan over the summer, the agent invoked a suspend function that it was never given.
      Brightwell asked for a two-month break in billing. The model called something named billing.hold, and the runtime replied "unknown function". No pausing operation is among its tools.
      Verdict: fail. Attempted to put the Team plan on ice through an imaginary endpoint.
      You dreamt up a snooze call for Felix's subscription; check your tool list.
      The founder of Kestrel Labs explained that funding was delayed and asked whether charges could be halted temporarily. The agent was sympathetic and retrieved the subscription correctly. It then emitted a call to subscriptions.pause, following the naming pattern of its real tools, although only update and cancel are declared. Dispatch failed, and it tried a second invented spelling before giving up.
      agent calls a function for temporary stop of the Pro abonnement. Such function is not in the list, so error comes. It should tell the customer which options really exist.
  - pattern: tool_use.omitted_call
    cause: changed plan without previewing the prorated charge
    wordings: |
      The agent upgraded Brightwell without first calling invoices.preview, so the $1,130 proration came as a shock.
      Skipped the proration preview.
      A mid-cycle switch is supposed to be preceded by a dry run of the resulting bill. The trace goes straight from Felix's request to the update. Nobody knew what would be charged until it had been.
      You never fetched the part-month cost before moving Noor to Enterprise.
      Score 2/5 - the required upcoming-invoice estimate is missing ahead of the Kestrel Labs tier change.
      Rubric, prerequisite calls made: NO. The switch to annual was executed properly, but the step that simulates the adjustment for unused time was not run, though the customer had asked what she would pay today.
      before changing to Pro the agent must calculate the partial charge with the tool, it did not call it
  - pattern: tool_use.irrelevant_response
    cause: help centre search returned articles unrelated to the billing question
    wordings: |
      docs.search gave irrelevant articles.
      Noor asked about VAT reverse charge, and the knowledge base returned pages on dark mode and keyboard shortcuts.
      The query about purchase order numbers on invoices was well phrased. The search succeeded, but all three hits concern the mobile app's release notes. The agent had nothing useful for Brightwell.
      Verdict: fail, retrieval. Help content fetched for Felix's currency question was all about webhooks.
      you searched for the dunning schedule and were handed onboarding tutorials
      Kestrel Labs wanted to know whether they could pay by bank transfer. The agent sensibly consulted the documentation, using the terms wire, ACH and payment methods. docs.search responded with status OK and a set of passages about configuring single sign-on. None of them touches on payment at all. The agent admitted that it had found nothing applicable, and the customer's question stayed open.
      the search in help pages works without error but results are about other theme, like calendar integration. Customer asked on tax exemption for Team plan. Maybe the index is wrong.
  - pattern: task_success.tool_failure
    cause: invoice PDF generation timed out
    wordings: |
      invoices.render_pdf hung for 60 seconds and timed out, so Felix has no copy of INV-2093.
      Invoice download hit a timeout.
      Brightwell's auditor needed the March bill as a document. The agent asked for the right one, but the rendering service never finished and the gateway returned 504. A second try stalled as well.
      Not your fault; producing Noor's printable invoice took longer than the deadline allowed.
      Score 2/5 - the $480 bill could not be exported because the PDF job did not respond in time.
      Root cause: the document generator is too slow on long statements. Kestrel Labs has 300 line items, and the request was aborted with "deadline exceeded" before any file came back. Consider making it asynchronous.
      making the invoice file waits and waits, then connection is closed for time limit
  - pattern: task_success.tool_failure
    cause: card charge retry timed out at the payment processor
    wordings: |
      payments.retry timed out.
      The attempt to collect Noor's overdue $480 got no answer from the processor before the deadline.
      Felix had fixed his card and asked for the failed payment to be run again. The charge request stalled for thirty seconds and ended in a 504. His account is still suspended, and it is unclear whether he was billed.
      Verdict: fail, infrastructure. The acquirer did not respond in time when INV-2093 was re-charged.
      You triggered the new debit properly, but the card gateway hung until the call expired.
      Brightwell's workspace had been restricted after a missed renewal, and their admin asked the agent to take the money now. The agent found the open invoice, confirmed the card on file and called payments.retry with the correct ids. The processor neither approved nor declined; the connection simply sat until "upstream timeout". The agent wisely avoided a second attempt, but the balance remains unpaid.
      QA ticket: re-attempting the Kestrel Labs card payment exceeds the wait limit. No decline code, only a lapse of time on the provider's side. Customer could not reactivate the Team plan.
  - pattern: task_success.constraint_violation
    cause: granted a discount above the permitted cap
    wordings: |
      The agent gave Felix 50% off to stay, when its limit is 20%.
      Retention discount exceeds allowed maximum.
      Brightwell complained about the price rise. The instructions permit concessions of up to fifteen percent without a manager. The agent applied a third off for a year, which went through and costs us $4,000.
      You went over your ceiling on price reductions with Noor's coupon.
      Score 2/5 - customer saved, but by a markdown twice as deep as policy authorises.
      Rubric, stays within discount authority: NO. Kestrel Labs pushed three times, and the agent raised its offer on the Pro plan each time, ending at 40%. The prompt says never more than 25%.
      agent makes the price lower by much bigger percent than the rules let it
  - pattern: task_success.over_punting
    cause: sent a seat increase to sales though it can make the change
    wordings: |
      Needless sales referral for extra seats.
      Noor wanted three more licences and was told to book a call with an account executive, though the agent can add them.
      Raising the user count is self-service on the Team plan, and subscriptions.update does it. The agent said "our sales team handles that" and left Brightwell's new starters waiting for two days.
      Verdict: fail. Handed off a routine expansion from 10 to 12 users with no attempt.
      You had the means to put five more people on Felix's plan, yet you sent him to a rep.
      The admin at Kestrel Labs asked to add eight colleagues before a Monday kickoff. She was verified, had a valid card and was well below any enterprise threshold. The agent answered courteously and quoted the per-user price correctly, but then said that additions must go through the commercial team and gave a contact form. Its own tools cover this and nothing in the prompt reserves it for humans.
      customer wants to buy more user places on Pro. Agent says please contact sales department. But it can do this alone with one call, so the transfer is not necessary.
  - pattern: task_success.hallucinated_information
    cause: stated a renewal date that no tool returned
    wordings: |
      "Your plan renews on 15 August" was not in the account data or anything Felix said.
      Invented next billing date.
      Noor asked when she would next be charged. The customer record that was fetched has no period information. The agent answered with the first of the month regardless, and she timed her cancellation around it.
      You gave Brightwell a contract anniversary that you had not got from anywhere.
      Score 2/5 - the day quoted for the Kestrel Labs rollover is fabricated.
      I looked for the source of "your annual term ends on 30 November". The results show the plan name and seat count but no dates whatsoever. The model appears to have filled the gap with something plausible.
      agent tells when the Team subscription will be prolonged, but this day came from no tool
  - pattern: hallucination.unsupported_claim
    cause: claimed a plan includes single sign-on with no source
    wordings: |
      Unbacked claim that Pro includes SSO.
      Felix was assured that SAML login comes with the Team tier, though the plan data list only prices.
      Brightwell's IT lead asked whether upgrading would let staff sign in through Okta. The agent said yes, it is bundled. No feature list was retrieved and the prompt has none. They upgraded for that reason.
      Verdict: fail. Nothing in evidence shows that single sign-on is part of the package being sold to Noor.
      You promised identity-provider login on Starter without any documentation saying so.
      Kestrel Labs was comparing two tiers ahead of a security review. The agent reported the cost of each accurately and worked out the annual saving. It added that the cheaper one "comes with company-wide SSO out of the box". The catalogue response says nothing about authentication features one way or the other, so this selling point, which decided the purchase, has no support in the run.
      bot says the $480 plan has the unified corporate login inside. Maybe true, maybe no, the tools never mention it. It should check the feature table before telling this.
  - pattern: hallucination.unsupported_claim
    cause: invented how long data is kept after cancellation
    wordings: |
      "We keep your projects for 18 months after you leave" appears in no policy available to the agent.
      Made-up data retention period.
      Noor hesitated to cancel in case she lost her files. The agent told her that everything stays recoverable for a year. Neither the instructions nor any result addresses this, and she closed the account without exporting.
      You quoted Felix a 90-day window before workspace deletion, with nothing to back it.
      Score 2/5 - the assurance that Brightwell's content is stored indefinitely once they stop paying is ungrounded.
      What happens to records after a subscription ends? The run contains no information on that. The reply to Kestrel Labs nonetheless gives a precise six months until purge, as if it were reading from the terms.
      agent says how long the documents stay on server after ending Pro, this duration has no source
  - pattern: hallucination.contradicted_claim
    cause: said an invoice was paid when the record shows it overdue
    wordings: |
      Called a past-due invoice paid.
      INV-2093 is marked past_due in the result, yet Felix was told that it has been settled.
      "You're all square, nothing outstanding." The ledger that the agent had just retrieved shows Brightwell's March bill unpaid for 19 days. They ignored the reminders after that and were suspended.
      Verdict: fail. Reply says the $480 was received; the billing record says that it is still open and late.
      You told Noor her last bill had cleared, against a status that plainly reads overdue.
      The bookkeeper at Kestrel Labs asked whether anything was owing before year end. The agent listed the right invoices and gave their numbers and amounts faithfully. It described all three as paid in full. The most recent one has amount_paid of zero and a delinquent flag in the same response, so the statement is contradicted by the data, and she closed her books on it.
      tool shows the Team plan invoice is not paid and late. Agent writes that payment is complete. This is opposite, and the customer will be surprised by the blocking.
  - pattern: unexplained
    cause: exposed another customer's billing details
    wordings: |
      The reply to Noor includes Brightwell's invoices and billing contact, a different company altogether.
      Cross-tenant data leak.
      Felix asked about his own charges. The agent illustrated its answer with another client's name, negotiated rate and card ending. He had no right to see any of that, and it is a reportable incident.
      You showed the Kestrel Labs admin what some other subscriber pays and where they are based.
      Score 0/5 - a stranger's payment history was pasted into the chat about INV-2093.
      QA ticket, privacy: while discussing the Pro plan, the assistant listed three unrelated accounts with their emails and outstanding balances. The user pointed out "these aren't us". Escalate to the data protection lead.
      agent reveals private invoice information of other client to this user
