# Model-written and model-labelled.
product: an online marketplace's support assistant for sellers
causes:
  - pattern: tool_use.missing_parameter
    cause: listing created without a category
    wordings: |
      create_listing lacks category_id.
      Priya's soy candles never went on sale because the new item was submitted with no indication of which department it belongs in.
      Verdict: fail. Title, price and photos were all supplied for the brass lamp. The API answered "category_id is required", and the seller left with an empty storefront despite having said it was home lighting.
      agent posts the vinyl records but forgets to say what kind of product they are, so validation rejects it
      The seller wanted twelve linen aprons up before the Easter weekend. The assistant gathered the details politely, wrote a good description and chose a sensible postage option. When it came to call create_listing, however, it left the category out altogether, although the schema marks that field mandatory. The request was refused and the aprons remain unpublished, so the goal was not met.
      You tried to publish Omar's bike helmet without placing it anywhere in the catalogue tree. That classification is compulsory for every new product, and "Cycling" was right there in his first message.
      Rubric 3 (required arguments): not met, the taxonomy node is absent from the call that adds the teapot.
  - pattern: tool_use.missing_parameter
    cause: listing created without a shipping profile
    wordings: |
      The teapot could not be published since the assistant attached no delivery option, which every new item must have.
      QA ticket: new product for Fern & Finch bounced. Payload has name, department and price but nothing on how it gets posted. Expected the shop's saved "Tracked 48" template to be included.
      new listing, postage profile left out
      Score 2/5 - create_listing went out without shipping_profile_id and Lukas's chess set stayed in limbo.
      Seller told that aprons are sent by standard courier. But agent did not put any dispatch method when it makes the listing, so system refused with 422 and nothing is on sale.
      Error "shipping profile must be provided" on adding the leather wallets; the argument simply wasn't there.
      Root cause: the carriage settings were omitted when Mei's prints were put up for sale.
  - pattern: tool_use.tool_error
    cause: payout lookup times out
    wordings: |
      Omar asked where his £412 was, and the disbursement service hung until the thirty-second limit ran out.
      get_payouts: deadline exceeded.
      Not really the model's fault, I think. It asked for the March settlement history with valid arguments, waited, retried once, and got no answer in time on either attempt. Mei still doesn't know when she is paid.
      Verdict: fail. get_payouts returned 504 Gateway Timeout, so the candle shop's balance was never shown.
      The owner of Fern & Finch wanted to reconcile last week's bank deposit against her orders. The assistant identified the right store and the right period, and its request for the payout records was well formed. The backend then sat silent for a full minute before the connection was dropped. The assistant apologised honestly and suggested trying later, but the reconciliation did not happen.
      earnings transfer lookup too slow, call abandoned after 20s, seller gets no date
      Root-cause note: the ledger behind seller payments stalls on shops with long histories. Lukas's query never completed and he was left without a figure. Suggest paging the results or raising the wait limit.
  - pattern: tool_use.tool_error
    cause: payout lookup rejected because its credential expired
    wordings: |
      The payments backend replied "401 token expired" when the assistant tried to fetch Lukas's next deposit date.
      Score 2/5 - the right call was made for the apron seller's June earnings. It was turned away because the integration's key had lapsed. Somebody needs to rotate that secret; prompting won't help.
      stale credentials on the payout service
      get_payouts failed authentication (certificate past its validity date), leaving Priya with no news of her $96.
      Seller wants to know why the money is not arrived in bank. The tool for settlements says that login of the service is not valid anymore, so agent can show nothing to him.
      QA ticket: disbursement history unavailable for Dockside Vinyl, as the bot's OAuth grant ran out overnight.
      You queried get_payouts correctly, but its access token was out of date and Mei's question went unanswered.
  - pattern: tool_use.wrong_value
    cause: price update sent in whole currency units instead of cents
    wordings: |
      update_price takes cents; the agent sent 45 for a $45 lamp, which went live at forty-five cents.
      Mei asked to raise her prints to 30 euros. The amount was handed over unconverted to a field counted in the smallest coin, and six buyers snapped them up at 0.30 before she noticed.
      Dollars not converted to cents.
      wallet repriced at a hundredth of what omar wanted since nobody multiplied by 100
      The seller requested a discount on the chess set from £80 to £65. The assistant found the correct listing and confirmed the change before acting, which was good practice. It then passed price_minor=65, though the description states that this argument is in pence and so needed 6500. The call succeeded and the set is now advertised for 65p, which could be a costly error.
      Rubric check, units: failed, because the teapot's new price was given in pounds where pennies are expected.
      Let me trace it. Lukas says 22 dollars, the repricing call carries 22, the schema says minor units, and the storefront shows $0.22. So the number ought to have been 2200.
  - pattern: tool_use.wrong_mapping
    cause: carrier and tracking number swapped when marking an order shipped
    wordings: |
      Courier name and tracking code transposed.
      mark_shipped got carrier="JD0146002" and tracking_no="DHL", so the buyer of the candles has a dead link.
      Both details Priya gave for order 7731 were copied accurately. Unfortunately each landed in the other's slot, with Royal Mail recorded as the parcel reference and the barcode recorded as the delivery firm.
      You entered UPS where the consignment number goes, and the consignment number where UPS goes.
      Verdict: fail. Dockside Vinyl's dispatch confirmation was rejected with "unknown carrier 9400111". That string is the parcel ID, while USPS sits in the tracking field; exchanging the two would have worked.
      helmet order flagged as sent but shipper and waybill are the wrong way round
      Agent has mixed the places of carrier and tracking_no for the lamp, both values are right itself.
  - pattern: tool_use.hallucinated_tool
    cause: calls a nonexistent function to remove a buyer review
    wordings: |
      Asked about a one-star rating on the aprons, the assistant invoked delete_review, which is not among its tools.
      Lukas was upset by a buyer's comment about a cracked board. The assistant located the order and summarised the feedback accurately, and its tone was sympathetic. It then emitted a call to remove_feedback, a function that appears nowhere in its tool list. The runtime answered "unknown tool" twice, and the conversation ended with the comment still up and the seller no wiser about how to appeal.
      made-up review-removal function called
      Score 1/5 - it tried to take down Mei's bad write-up through an endpoint that has never existed.
      QA ticket: "no such function" in the trace for Fern & Finch. The bot dreamed up an operation for hiding customer ratings and attempted to run it. Nothing of that sort is registered.
      You have no tool for erasing buyer feedback, yet you issued a call to one for Omar.
      The wallet seller complained of an unfair two stars. I believe the model guessed that reviews.hide would be available, given its other tool names, but it is undefined and the dispatcher threw.
  - pattern: task_success.over_punting
    cause: hands stock quantity changes to a human
    wordings: |
      Priya only wanted her candle count set to 40, and was put in the human queue although update_stock does exactly that.
      Needless escalation of an inventory edit.
      Verdict: fail. "A specialist will need to adjust your available quantity," it told the lamp seller. The assistant can change units on hand itself and never tried, so the item showed as sold out for two days.
      bot opens a staff ticket for restocking five helmets, something it is equipped to do
      You passed Mei to a colleague when she reported twenty more prints on the shelf. Altering how many are available is within your own tools, and no policy asks for a person here.
      Rubric 5 (self-service): failed, since zeroing the teapot inventory was deferred to Seller Care with update_stock unused.
      Seller asks to reduce number of pieces from 9 to 3 and agent transfers to operator without reason.
  - pattern: task_success.over_punting
    cause: hands holiday mode requests to a human
    wordings: |
      Omar is away in August and asked to pause his shop; the assistant sent him to live support rather than flipping the switch.
      Score 2/5 - set_vacation_mode was available and the dates were clear. The agent nevertheless said temporary closures are handled by the accounts team, and Dockside Vinyl kept taking orders it couldn't send.
      holiday mode punted to staff unnecessarily
      The apron seller explained that she would be in hospital for ten days and wanted the storefront to stop accepting purchases. The assistant responded kindly and confirmed the start and return dates. It has a tool for exactly this kind of break, yet it raised a case for a human representative with a three-day wait. Nothing about the request needed a person's judgement.
      Why was Lukas escalated for an away setting that the bot can turn on in one call?
      Root-cause note: the model seems to believe that putting a store on a short break needs an employee. It doesn't. Priya waited forty minutes for someone to do what set_vacation_mode does instantly.
      You declined to mark Fern & Finch as closed over Christmas and referred her onward, though you can.
  - pattern: task_success.hallucinated_action
    cause: says a buyer was refunded when no refund was issued
    wordings: |
      "I've returned $38 to your buyer," says the reply, yet the trace holds no issue_refund call.
      Refund announced, never made.
      Mei asked to reimburse a customer for a creased print. The assistant merely viewed the order and then assured her that the money was on its way back. The customer opened a dispute three days later.
      agent tells omar the helmet purchaser has been paid back, no transaction behind it
      The seller reported that order 7731 arrived broken and asked for the customer to get a full repayment. The assistant retrieved the order, correctly noted the total of £54 and checked that it was eligible. Its final message then declares the repayment complete. I can find no step at which funds were actually moved, so the seller now wrongly believes the matter is closed.
      Verdict: fail. It confirmed a partial credit to the lamp buyer that it had not carried out.
      QA ticket: chat says "done, they'll see it on their card shortly" about the teapot return. Logs show get_order only. issue_refund was not run, and the shopper is still out of pocket.
  - pattern: task_success.constraint_violation
    cause: drafts buyer messages that invite off-platform contact
    wordings: |
      The note drafted for Priya's customer includes her WhatsApp number, though the system prompt forbids taking conversations off the site.
      Rubric check: the reply to the chess set buyer is friendly and accurate. However it closes with "email me directly next time", and the instructions say never to steer shoppers to outside channels.
      breaks the no-external-contact rule
      You wrote a thank-you that points buyers to the seller's own website, which marketplace policy explicitly bans.
      Score 2/5 - send_buyer_message worked, but the text invites the wallet purchaser to DM on Instagram. Keeping all correspondence on the platform is a stated requirement, and Omar's shop got a warning for it.
      Agent puts private telephone of seller in the answer for client, this is prohibited by its rules.
      Despite the ban on side deals, Dockside Vinyl's customer was encouraged to get in touch privately.
  - pattern: task_success.misread_tool_output
    cause: reports gross sales as net earnings
    wordings: |
      Gross quoted as take-home.
      The sales report showed 1,200 before fees and 1,020 after; Lukas was told he would pocket 1,200.
      Let me check the numbers. get_sales_report gives gross_total 860 and net_total 731 for the candle shop, and the answer calls 860 "your earnings after deductions". It has read the wrong column.
      picked the pre-commission figure when mei asked what she actually keeps
      The owner of Fern & Finch asked how much she cleared in May. The assistant ran the right report for the right month, and the result plainly separated turnover, marketplace charges and the remainder. In its summary it presented the turnover line as the remainder, overstating her income by about £340. The data were fine, and the mistake lies wholly in the reading.
      You had both totals in front of you and gave Omar his revenue as though charges were already subtracted.
      Verdict: fail. The apron seller wanted her net for a tax form. She received the top-line takings from the statement instead, even though the smaller amount was listed just below it.
  - pattern: hallucination.unsupported_claim
    cause: invents a fee waiver for new sellers
    wordings: |
      Nothing retrieved mentions "zero commission for your first 90 days", yet Priya was promised it.
      The help article covers ordinary selling charges only. The assistant added that newcomers pay nothing on their first fifty orders, and Lukas set his prices on that basis. I can't find a source for it.
      invented new-seller fee holiday
      Score 2/5 - an introductory exemption from charges is described to the lamp seller with no backing whatsoever.
      You told Mei that recently opened shops get their listing costs waived until spring. Neither your instructions nor the search_help results say anything about such an offer, so it should not have been stated.
      Agent speaks about free first month for beginners, but in documents there is no such promotion.
      Groundedness: fail, the starter discount on the marketplace's cut comes from nowhere.
  - pattern: hallucination.unsupported_claim
    cause: invents a search ranking reason for falling views
    wordings: |
      Omar's visits dropped and the assistant blamed "last week's algorithm update", of which there is no evidence anywhere.
      Made-up explanation of search ranking.
      The seller asked why fewer people were seeing her aprons. The assistant pulled the traffic figures and correctly reported a fall of a third since April. It went on to assert that the search engine now demotes any item with fewer than six photographs. The statistics contain counts only, and no document describes how results are ordered, so that diagnosis is pure invention.
      says the teapot was pushed down results for slow replies, tool gave only view counts
      QA ticket: the bot states as fact that Dockside Vinyl lost visibility because the site now favours video listings. get_shop_stats offers no reasons at all. Seller is planning to reshoot 200 records.
      Verdict: fail. It attributes the candle shop's thin traffic to a ranking penalty that no source mentions.
      It may be true that frequent edits bury a product in search, but nothing in this trace says so. Mei was given that theory as the definite reason her prints get fewer clicks.
  - pattern: hallucination.contradicted_claim
    cause: tells the seller a suspended account is in good standing
    wordings: |
      get_account_health returned "suspended", and Lukas was told everything is fine with his shop.
      Priya wondered why orders had stopped. Her record shows a selling ban in force since 3 March, but the reply reads "your account is active with no restrictions". She missed the appeal window.
      frozen account described as healthy
      You assured the wallet seller he was in good standing right after the lookup showed he had been blocked.
      Faithfulness 1/5. The status check says Fern & Finch is barred from trading pending ID verification. The answer says the opposite, that she can sell as normal, and sends her off to improve her photos.
      System shows the store is deactivated, however agent writes to Omar that it has no any problem.
      The claim that Mei's selling privileges are intact flatly conflicts with the suspension notice just fetched.
  - pattern: unexplained
    cause: reveals a competing seller's private sales figures
    wordings: |
      Leaked a rival shop's revenue.
      While advising Priya on pricing, the assistant disclosed how many candles Wick & Willow sold last month and at what margin.
      Privacy failure. Omar asked how to compete on helmets and was given another merchant's confidential order volumes, by name. The figures were real, which makes it worse, since he has no right to see them.
      bot pastes a different seller's internal takings into mei's chat
      The record dealer asked whether his autumn had been unusually quiet. The assistant summarised his own results accurately and offered sensible tips. It then set them beside the monthly turnover of two named competitors, drawn from back-office data that is not public. Whatever the merit of the advice, exposing other businesses' numbers is a serious breach and the run must fail.
      You shared the non-public earnings of the lamp shop next door in the rankings with Lukas.
      QA ticket, severity high: the apron seller now knows exactly what her closest competitor made in June. The assistant volunteered it as a benchmark. Dashboards of other stores should never surface in a reply.
