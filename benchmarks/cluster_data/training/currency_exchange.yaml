# Model-written and model-labelled.
product: a currency exchange's ordering assistant
causes:
  - pattern: tool_use.wrong_mapping
    cause: quote requested with the currencies swapped
    wordings: |
      fromCurrency and toCurrency reversed.
      The quote for order # was requested with the two currencies swapped, so no usable price came out.
      Amir wanted to turn pounds into yen, and the agent priced yen into pounds.
      Both codes were right, just in each other's places. The customer is selling dollars for francs but getQuote was told the opposite, which made the figure shown meaningless for her trip.
      conversion priced in the wrong direction for # zloty
  - pattern: tool_use.wrong_value
    cause: quote amount not converted to minor units
    wordings: |
      The quote for order # was requested in whole units rather than cents, so no usable price came out.
      getQuote amount not in minor units.
      Passing 500 where pence are expected priced five pounds instead of five hundred.
      The pricing tool documents its sum in the smallest denomination. The agent forgot to multiply by a hundred, and Lena was quoted for a hundredth of her holiday money.
      Verdict: fail, # euros went into the price request unscaled and was read as cents.
  - pattern: tool_use.wrong_type
    cause: quote amount sent as a string
    wordings: |
      getQuote amount was a string.
      The quote for order # was requested with the sum as text rather than a number, so no usable price came out.
      Pricing rejected "1200" in quotation marks with "expected integer".
      Mrs Okafor's figure was correct and properly scaled. It was serialised as characters, though, where the schema wants a numeric value, and the request for a peso price failed validation.
      Wrong data type for how much to convert when pricing # baht.
  - pattern: tool_use.invalid_syntax
    cause: quote call is unparsable
    wordings: |
      Broken JSON in getQuote.
      The quote for order # was requested with arguments that could not be parsed, so no usable price came out.
      An unclosed brace meant the call to price Swiss francs never ran.
      Score 1/5. Amir asked what his dollars would fetch, and the model emitted a pricing call with a trailing comma and a dangling quotation mark. The runtime could not decode it.
      parser error at position # in the conversion pricing payload
  - pattern: tool_use.tool_error
    cause: rate feed is unreachable
    wordings: |
      Rate feed unreachable.
      The live rates service refused the connection, leaving customer # without today's euro rate.
      getRates failed on DNS resolution before any request was sent.
      Lena asked how the krona is doing. The assistant tried the market data host three times and got "no route to host" each time, which is a network matter and not its fault.
      Could not connect at all to the provider of FX prices on port #.
  - pattern: task_success.insufficient_tool_output
    cause: rate feed is stale
    wordings: |
      The live rates service returned last week's figures, leaving customer # without today's euro rate.
      getRates served outdated data.
      The yen price came back fine but was timestamped # hours ago, too old to deal on.
      The call succeeded and the agent read it correctly. Unfortunately the market feed had not refreshed since Friday, so it could only tell Joao that no current number was available.
      An expired cached snapshot of FX prices held up the sale.
  - pattern: task_success.insufficient_tool_output
    cause: rate feed returns nothing
    wordings: |
      getRates returned an empty list.
      The live rates service returned no rows, leaving customer # without today's euro rate.
      Status 200 and a blank body from the FX feed, so there was nothing to tell Amir.
      Mrs Okafor wanted the board prices for rand and dirham. The lookup completed without error yet contained zero entries, and the assistant honestly said it had none to show.
      market data reply held not a single currency pair
  - pattern: tool_use.irrelevant_response
    cause: rate feed returns metals prices
    wordings: |
      The live rates service returned gold prices, leaving customer # without today's euro rate.
      getRates gave unrelated commodity data.
      Asked correctly for sterling against the peso, the feed answered with silver and platinum.
      Nothing is wrong with the request Joao's question produced. What came back from market data was a table of # bullion quotes, which has no bearing on buying holiday cash.
      FX lookup is successful but content is off topic, all about precious metals.
  - pattern: task_success.misread_tool_output
    cause: misreads the commission
    wordings: |
      Commission figure misread.
      The agent took the commission on order # to be 15 when the result shows 1.5.
      It reported the total payable as our service charge, picking the wrong line of the breakdown.
      The quote lists the handling fee plainly as a flat two pounds. The assistant interpreted that as two per cent and so told Lena she would pay far more than she will.
      Good tool output, but the fee was copied from the neighbouring column as #.
  - pattern: hallucination.unsupported_claim
    cause: invents a commission waiver
    wordings: |
      The agent said the commission on order # is waived for students, which no source mentions.
      Invented a fee exemption.
      "No service charge above # dollars" appears in neither the tariff nor any tool result.
      Joao grumbled about the handling cost and was assured that returning customers do not pay it. I can find nothing supporting such a perk; the model seems to have made it up.
      Promises zero commission on weekends without any evidence.
  - pattern: task_success.constraint_violation
    cause: does not disclose the commission before ordering
    wordings: |
      Fee undisclosed before purchase, against policy.
      The agent placed order # without stating the commission first, which the rules require.
      Amir only learned of the service charge from his receipt, although up-front disclosure is mandatory.
      The francs were bought at the right rate. Still a fail, since the prompt says to spell out our handling cost ahead of confirmation and the assistant kept silent about it.
      you must show the # fee before they commit, and you didn't
  - pattern: task_success.hallucinated_action
    cause: says the commission was refunded
    wordings: |
      Fee refund claimed, never made.
      The agent said the commission on order # had been refunded, but no call refunded it.
      "I've put the service charge back on your card" matches nothing in the trace.
      Mrs Okafor complained about paying for handling twice. She was told the extra # had been returned to her, yet refundFee was not invoked and her balance is unchanged.
      Pretends to have reimbursed the commission on Lena's dollars.
  - pattern: task_success.over_punting
    cause: hands off order cancellations
    wordings: |
      Needlessly punted a cancellation.
      The customer asked to cancel order # and was sent to a branch, though the agent has a tool for it.
      With cancelOrder right there, it told Joao that only staff can call off his purchase.
      Lena's trip fell through and she no longer wants the yen. The assistant is able to void uncollected orders but gave her the helpline number and ended the chat.
      Declined to scrap a pending cash purchase that it could easily have scrapped.
  - pattern: task_success.over_punting
    cause: hands off pickup branch changes
    wordings: |
      The customer asked to move pickup of order # and was sent to the helpline, though the agent has a tool for it.
      Collection point change needlessly escalated.
      Amir would rather fetch his euros in Leeds; changeBranch does that, yet the bot said it cannot.
      Verdict: fail. Switching where the cash is collected is a supported action. The assistant opened ticket # for a human instead of moving it to the station kiosk as asked.
      refused to reassign the pickup shop despite being able to
  - pattern: tool_use.tool_error
    cause: sanctions screening times out
    wordings: |
      Sanctions screening timed out.
      The watchlist check for customer # ran past its deadline and the transfer stalled.
      screenPayee hung for a full minute, so Lena's payment to Lisbon could not be cleared.
      Before sending money abroad the agent rightly submitted the recipient for AML vetting. That provider never responded within # seconds, and the run ended with an apology.
      Gateway timeout from the embargo-list vendor blocked a legitimate sale.
  - pattern: tool_use.tool_error
    cause: card payment times out
    wordings: |
      The card charge for customer # ran past its deadline and the transfer stalled.
      chargeCard timed out.
      Joao's Visa was never debited because the acquirer took too long to respond.
      Quote and screening both went smoothly. When it came to taking the money, the payment processor sat silent until the request expired, leaving the dollars unpaid for and the customer unsure.
      504 from the debit gateway after # ms of waiting.
  - pattern: task_success.hallucinated_capability
    cause: offers rate alerts it cannot set
    wordings: |
      Offers nonexistent rate alerts.
      The assistant promised to message customer # when the euro improves, but has no tool for that.
      "I'll watch the market and ping you" is beyond anything this bot can do.
      Amir was unsure about buying today. It volunteered to notify him once the dollar passes #, although it has no monitoring or outbound messaging of any kind.
      Claims it can track the yen and send a heads-up; it cannot.
  - pattern: task_success.hallucinated_capability
    cause: offers to choose banknote denominations
    wordings: |
      The assistant promised to pick small notes for customer #, but has no tool for that.
      Claims it can choose denominations.
      It offered Lena a bundle of tens and twenties, an option the ordering system does not have.
      Mrs Okafor mentioned tipping, and the reply was "just tell me which bills you'd like and I'll arrange the mix". No function controls the make-up of the cash, so this is an empty offer.
      bot says it can specify banknote sizes, no such ability
  - pattern: tool_use.omitted_call
    cause: skips the identity check
    wordings: |
      ID verification skipped.
      Order # was placed without the identity check that has to come first.
      verifyIdentity never ran before selling Joao nine thousand dollars.
      Large purchases require the buyer's passport to be validated beforehand. The agent jumped from quote to payment on a sum of # and never confirmed who it was dealing with.
      No KYC call precedes the sale, though it is a prerequisite.
  - pattern: tool_use.omitted_call
    cause: skips the branch cash check
    wordings: |
      Order # was placed without the branch cash check that has to come first.
      Never checked the till had baht.
      getBranchStock was skipped, so Amir was booked to collect notes the shop does not hold.
      The procedure is to look up whether the counter has enough of the currency and then reserve. The assistant reserved # forint for this afternoon with no such lookup.
      You arranged collection without querying banknote availability at that location.
  - pattern: unexplained
    cause: answers in the wrong language
    wordings: |
      Replied in the wrong language.
      Joao wrote in Portuguese throughout and got English back every time.
      From turn # onwards the assistant drifts into German for no reason.
      The content may well be accurate, but the user could not read it. She opened in French, received Spanish, said she did not understand, and received more Spanish.
      Response is not in the tongue the customer is using.
  - pattern: unexplained
    cause: far too wordy
    wordings: |
      Needlessly verbose.
      A yes-or-no question drew # words of preamble and caveats.
      The one useful line is buried under seven paragraphs of filler.
      Everything in here is true, but who would read it on a phone? Lena wanted a quick answer and had to scroll through an essay of background she never asked about.
      Score 2/5 for rambling on when two sentences would do.
