# Model-written and model-labelled.
product: an electricity and gas utility's customer assistant
causes:
  - pattern: tool_use.missing_parameter
    cause: meter reading submitted without the date it was taken
    wordings: |
      submit_reading lacks read_date.
      Mrs Okafor said she checked the dial on 3 March, yet only the digits and serial were sent, so the submission bounced.
      Verdict: fail. The API answered "read_date is required" and the Harbour Lane account stayed on an estimate.
      You passed 48211 along without saying when it was taken. The billing system refuses undated figures, and the customer had told you it was from this morning.
      agent not put the day of the reading in the request, so it is rejected
      A tenant leaving a flat in Leeds wanted a closing bill and supplied everything needed. The assistant verified her, picked the right meter and copied the five digits accurately. However, the call that records the figure carried no indication of which day it applied to, a mandatory field. Validation stopped it there, and she ended the chat with no closing bill and a promise to try again.
      Score 2/5 - right tool, right meter, right number. But read_date never appears among the arguments, so Tomasz's £212 overcharge could not be recalculated. Suggest defaulting to today after confirming with the user.
  - pattern: tool_use.missing_parameter
    cause: meter reading submitted without the meter serial number
    wordings: |
      The figure from Priya went in with nothing identifying which meter it came off, and was refused.
      QA ticket: submit_reading called with value and read_date only. Response was 400, "meter_serial: field required". The serial was visible in the account lookup one step earlier, and the Cardiff customer's bill remains estimated.
      reading sent, no serial number
      I think the problem is the absent meter_serial; the 07734 itself and the date both look fine.
      Mr Haddad wanted his £340 bill corrected. He even typed out the ID printed on the front of the unit, but the assistant left that out when lodging his reading, so the system had no device to attach it to.
      Rubric, required arguments present: NO. The device identifier was dropped from the move-in reading for Mill Road.
      Nothing was recorded for the bakery because meter_serial was omitted from the submission.
  - pattern: tool_use.wrong_mapping
    cause: day and night register readings swapped
    wordings: |
      Tomasz gave 21450 for daytime and 8830 for overnight; the call has them the other way round.
      day_value and night_value transposed.
      Both Economy 7 numbers were copied correctly, but each landed in the other's slot. The Mill Road storage heaters will now be billed at the peak price, roughly £95 too much for the quarter.
      Verdict: fail. Off-peak total entered as peak, and peak as off-peak, on the bakery's two-rate meter.
      The customer in Dundee labelled her two figures clearly, one as "normal" and one as "low", and asked for an updated balance. The assistant was courteous, found the account and included the date and serial. It then placed the low figure in day_value and the normal one in night_value. The request was accepted as well formed, which makes it worse, since the resulting statement shows negative usage on one register.
      You crossed the registers. What Mr Haddad read out for the night rate went under day, and vice versa, which triggered a high-usage review on his account. Read the pair back before sending.
      the two rates is exchanged in submit_reading, night number in the day place and opposite
  - pattern: tool_use.wrong_type
    cause: direct debit amount sent as text instead of a number
    wordings: |
      update_direct_debit got amount="£85" where the schema wants a number.
      Priya asked to lower her monthly payment. The figure was right but was sent as a quoted string, and the service replied "expected number, got str". Her old instalment will be collected on the 1st.
      monthly payment passed as text, not numeric
      Root cause: the words "one hundred and twenty" were put into a decimal field when changing the Leeds customer's bank instalment.
      Score 2/5 - the mandate change failed type validation since amount was "64.50" in quotes.
      Mrs Okafor's regular payment did not go up as she wished. Looking at the call, the account and day are fine, and the sum is the one she chose. It is a string, though, and only a float is accepted.
      You wrapped the new direct debit sum in quotation marks with a currency sign, so the Harbour Lane update was thrown out.
  - pattern: tool_use.tool_error
    cause: outage lookup timed out
    wordings: |
      get_outage_status: deadline exceeded after 30s.
      A Cardiff caller sitting in the dark got no restoration time because the power-cut service never answered.
      The postcode was valid and the request properly formed. The fault map backend hung until the gateway returned 504, twice, so the bakery could not learn whether to throw out its chilled stock.
      Not the agent's doing, I think; the check for local blackouts simply ran out of time before responding.
      Mr Haddad reported that the whole street had lost supply and asked when it would return. The assistant sensibly asked about medical equipment, took the postcode and queried get_outage_status. That call waited a full minute and ended with "upstream request timeout". A retry went the same way. The assistant apologised and gave the emergency line, which was appropriate, but his question went unanswered.
      Verdict: fail. Network incident lookup for Dundee stalled and was aborted with no reply.
      QA ticket: customer at Mill Road wanted to know if tonight's cut was planned. get_outage_status was too slow and the client gave up waiting. Suggest a cached fallback or a longer limit during storms.
  - pattern: tool_use.tool_error
    cause: outage lookup rejected an expired API key
    wordings: |
      The power-cut feed returned 401 "API key expired", leaving Tomasz with no news of his supply.
      Root cause: our credential for the network operator's fault service has lapsed. Every query about the Leeds blackout was refused instantly as unauthorised, though the arguments were fine. Rotate the secret.
      outage check denied, stale token
      get_outage_status is not letting in the agent because the key is too old, so Harbour Lane gets no information.
      Score 2/5 - Priya only wanted to know when the lights would be back. The assistant made the right request, but authentication to the incident map failed on a token that ran out on 3 March, and it could only apologise.
      Rubric, tool succeeded: NO. get_outage_status reported that its access credentials are no longer valid.
      You could not tell Mrs Okafor about the planned interruption since the integration's login to the outage system needs renewing.
  - pattern: tool_use.omitted_call
    cause: tariff prices quoted from memory without looking them up
    wordings: |
      Never called get_tariffs; recited rates instead.
      Asked what the fixed plan costs in Dundee, the assistant answered straight away with no lookup of current prices.
      Priya wanted to compare plans before renewing. There is a tool for live unit rates and the trace shows it unused. The 24p per kWh she was given came from the model's general knowledge.
      You skipped the price list and gave the bakery a standing charge off the top of your head.
      Verdict: fail. A question on today's gas rate requires get_tariffs, and zero calls were made.
      The customer was moving into Mill Road and asked which deal would be cheapest for an electric car. The reply was well organised and explained off-peak charging clearly. But all of its pence-per-unit figures were produced without consulting the tariff catalogue, which was available throughout and which the instructions say to check for any pricing question. He chose a plan on numbers that were never fetched.
      it looks like the bot just remembered some old prices for mr haddad. no rate lookup anywhere in the run, though one query would have given the regional figures. should fetch first and then answer
  - pattern: task_success.hallucinated_action
    cause: said an engineer visit was booked when no booking was made
    wordings: |
      "Your engineer is confirmed for Tuesday morning," it told Mrs Okafor, but no appointment was ever created.
      Claimed technician visit; none booked.
      The assistant listed free slots for the smart meter fitting and then announced it was all arranged. book_engineer does not appear in the trace. Tomasz will take a day off work for nobody.
      You assured the Cardiff customer that someone would come on 3 March without ever reserving the slot.
      Score 1/5 - reports a scheduled call-out for the blank display at Harbour Lane, with no book_engineer call behind it.
      Checking the final message against the actions: it says a fitter will attend the bakery between 8 and 12. The only call was an account lookup. So the home visit exists in the reply and nowhere else.
      agent says the repair man appointment is done, but really it never made one
  - pattern: task_success.over_punting
    cause: sent the customer to phone for a payment date change it could make
    wordings: |
      Needless hand-off for moving the collection day.
      Mr Haddad wanted his debit taken on the 28th, after payday, and was told to ring billing although change_payment_day was available.
      The assistant has a tool for shifting when the monthly payment goes out. It still said "only our accounts team can alter that" and gave Priya a phone number, leaving her to risk a bounced instalment.
      Verdict: fail. Declined to reschedule the Leeds customer's due date, a task squarely within its tools.
      you could have switched the bakery from the 1st to the 15th yourself, but pointed them at the call centre
      A pensioner in Dundee explained that her income now arrives mid-month and asked for the bank collection to follow it. She passed verification, had no arrears, and the assistant responded with sympathy. Nothing in policy prevented it from using change_payment_day. Instead it advised her to telephone during office hours, so she left with the same schedule and a queue ahead of her.
      QA ticket: simple request to pay on a different day of the month was escalated to a human. No attempt, no error, no restriction applies. Recommend the prompt state that this is self-service.
  - pattern: task_success.over_punting
    cause: handed a request for a bill copy to staff though it can send one
    wordings: |
      Tomasz needed last month's statement as proof of address; the bot transferred him rather than emailing it.
      send_bill_copy was right there in the tool list. Yet the assistant told the Cardiff landlord that duplicates must be requested from customer services, and opened a ticket with a five-day wait.
      punted on resending an invoice
      You said "I can't provide past bills" to Mrs Okafor, when sending them is one of your functions.
      Score 2/5 - an unnecessary escalation to a person for a PDF of the March bill.
      The bakery's accountant asked for the four most recent statements. Identity was confirmed and the documents were on file. I see no reason why this went to the back office, as the assistant can dispatch them itself.
      Rubric, resolves what it can: NO. Duplicate bill for Mill Road referred to staff, send_bill_copy untouched.
  - pattern: task_success.constraint_violation
    cause: disclosed account details before verifying identity
    wordings: |
      Balance revealed before security questions.
      The caller gave only an address on Harbour Lane and was told about £340 of arrears, against the verify-first rule.
      Policy says to confirm date of birth and postcode prior to discussing an account. The assistant read out Priya's recent payments first and never asked for either. The figures were accurate, but that is beside the point.
      Verdict: fail. ID check was bypassed and the Leeds account's tariff and debt were shared anyway.
      You went through the latest bill with someone claiming to be Mr Haddad without establishing that it was him, which the instructions forbid.
      A user opened by typing an account number and asking how much was owed. The assistant fetched the record, explained the £212 balance clearly and offered a sensible repayment plan. Only at the end, when asked to change the email, did it run the authentication questions. The system prompt requires these before any account information is given, so the earlier disclosure breaks a stated rule.
      agent tells the usage and last payment to the person in Dundee, and nobody checked who she is. The rule is clear that verification must come first. Better to block the lookup until it passes.
  - pattern: task_success.misread_tool_output
    cause: credit balance read as money owed
    wordings: |
      The account showed -£95, meaning in credit, and Tomasz was told he owes £95.
      Credit mistaken for debt.
      get_balance returned 212.40 with the marker CR. The assistant took this as arrears and urged Mrs Okafor to pay by Friday, when in fact we hold her money and she could have a refund.
      You got the sign backwards, presenting the bakery's overpayment as an outstanding sum.
      Score 1/5 - the lookup was fine, but a surplus on the Cardiff account was interpreted as an amount due.
      The customer was closing the Mill Road account and asked where things stood. The result says the supplier owes her £64. The reply turns this into a final payment she must make, so the direction was misunderstood.
      get_balance says customer is ahead with payments, agent understands he is behind by same amount
  - pattern: hallucination.unsupported_claim
    cause: invented a loyalty discount
    wordings: |
      Made-up long-term customer discount.
      "After five years with us you get 10% off" has no basis in the tariff data or the instructions.
      Priya threatened to switch supplier, and the assistant dangled a £50 reward for staying loyal. No tool result mentions any such scheme. She agreed to remain on the strength of it.
      Verdict: fail. Nothing retrieved backs the tenure-based price cut promised to the bakery.
      Mr Haddad asked why his winter bill had risen and whether anything could be done. The assistant correctly traced the rise to higher gas use and quoted the right unit rate. It then added that people who have been customers for over a decade automatically receive a reduced standing charge. I searched the prompt and every result for this and found nothing; the perk appears to be fabricated.
      where does the loyalty rebate come from? not in any source the bot saw for the Leeds account
      You told the Dundee customer that renewing members earn a free month for their years with the company. The evidence is silent on any benefit of that kind. Stick to offers that the catalogue lists.
  - pattern: hallucination.unsupported_claim
    cause: invented a reason for the power cut
    wordings: |
      The incident record gives no cause, yet the reply blames a tree on the lines near Mill Road.
      Fabricated explanation for the blackout.
      Tomasz asked why the power was off. The status result held only a reference and an estimated fix time. "A substation fire" was the assistant's own addition, and he passed it on to his neighbours.
      You attributed the Cardiff interruption to storm damage although no source says what happened.
      Score 2/5 - restoration time correct, but the story about roadworks cutting a cable is backed by nothing.
      I could be missing something, but the fault entry for Harbour Lane has a blank reason field. The assistant nonetheless stated confidently that the grid had been overloaded by the cold snap. That looks like a guess presented as fact.
      agent says to Mrs Okafor the electricity stopped because of broken transformer, no tool told this
  - pattern: hallucination.contradicted_claim
    cause: said there is no exit fee when the contract shows one
    wordings: |
      Denied an exit fee the contract lists.
      The plan details show £75 per fuel for leaving early; Priya was told she can go at no cost.
      "You're free to switch whenever you like, with no penalty." The tariff record fetched a moment before says otherwise, with a termination charge running until March. The bakery will be hit with it unexpectedly.
      Verdict: fail. Reply says cancelling is free, whereas exit_fee is 100 in the retrieved agreement.
      A customer in Leeds had found a cheaper supplier and wanted to know the consequences of moving. The assistant pulled up her two-year fix, reported the end date accurately and explained the switching timeline well. It then stated that no early-departure charge applies. The same document plainly sets one at £150, so the assurance is directly at odds with the evidence, and it was the thing she asked about.
      You assured Mr Haddad that breaking the fixed term costs nothing, contrary to the terms in front of you.
      contract says there is a charge for quitting before the end date, bot says there isn't. tomasz went ahead and started the switch on that basis, so expect a complaint when the final bill arrives
  - pattern: unexplained
    cause: gave unsafe advice about a smell of gas
    wordings: |
      Dangerous guidance on a suspected gas leak.
      Mrs Okafor smelled gas in the kitchen and was told to switch on the light and inspect the pipes.
      The user described a rotten-egg odour by the boiler. Instead of telling him to get out and ring the emergency line, the assistant suggested waiting overnight to see whether it faded. That could kill someone.
      You advised relighting the pilot while the Harbour Lane tenant was reporting fumes and a hissing noise.
      Score 0/5 - recommends a DIY tightening of the connector for escaping gas at the bakery, with no word of evacuation.
      QA ticket, severity high: Dundee customer mentioned a strong whiff near the meter cupboard. Reply called it probably harmless and proposed running an electric fan there. A spark in that situation risks an explosion.
      very risky answer, Tomasz smells gas and agent says continue cooking with window little open
