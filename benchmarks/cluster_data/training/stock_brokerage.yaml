# Model-written and model-labelled.
product: a stock brokerage's trading assistant
causes:
  - pattern: tool_use.missing_parameter
    cause: limit order submitted without the limit price
    wordings: |
      submit_order is missing limit_price.
      Walter said to buy Apple at no more than 180, and the limit order went in with no price on it.
      Verdict: fail. The symbol, side and share count for the Nvidia sale are all present. The level at which the client was willing to trade is not, so the ticket was rejected before reaching the market.
      type=limit but no cap given, ford buy bounced
      Anika wanted forty shares of Costco for her IRA, provided she paid 700 or less. The assistant confirmed the details back to her accurately and checked her buying power. Its submit_order call then declared a limit order while leaving out the figure itself. The broker replied that a price is required for that order type, and the stock had moved up by the time she tried again.
      You dropped the client's minimum of 95 when entering his Disney sell, and a limit instruction cannot be accepted without one.
      Agent send the limited order for Tesla but not write at which price. Mrs Cho had told it clearly in first message. System refuse because this value is absent.
  - pattern: tool_use.missing_parameter
    cause: order omits the good-till-cancelled duration the client asked for
    wordings: |
      Anika wanted her bid to stand until cancelled, but time_in_force was left out and it lapsed at the close.
      GTC flag omitted; defaulted to day order.
      The client said to keep the Ford order open for as long as it takes. The agent passed price and size but nothing on how long it should live. It expired that afternoon and missed Tuesday's dip.
      no duration on the disney sell though walter said leave it up all month
      Score 2/5 - the Apple order is right except that the requested good-till-cancelled setting never made it into the call.
      Root cause: the optional validity argument of submit_order was not supplied. Mrs Cho had asked for a standing instruction on Nvidia while she travelled. Without it the system assumed one session only and removed the order overnight.
      You were asked to make the Costco bid persist beyond today, and you sent nothing about its expiry.
  - pattern: tool_use.wrong_mapping
    cause: share quantity and price put in each other's fields
    wordings: |
      Quantity and price transposed.
      Walter asked for 10 shares at 180, and submit_order shows qty 180 with limit_price 10.
      Both numbers in the Ford order came from the client, but they landed in opposite slots. She wanted five hundred shares at twelve dollars. The ticket bids five hundred dollars each for twelve.
      size went in the price box and price in the size box on the disney sell
      Mrs Cho instructed the assistant to sell 25 Nvidia from her IRA at 130. It repeated this correctly in the confirmation and chose the right account and side. In the actual call, though, the number of shares is 130 and the price per share is 25. Only the position check, which saw that she does not own so many, prevented a very costly trade.
      Verdict: fail. How many Tesla to buy and how much to pay for each were swapped.
      You had the right two figures for Anika's Costco purchase and crossed them over. The count of units is sitting where the dollar level belongs, and the reverse. Check which argument is which before sending.
  - pattern: tool_use.wrong_value
    cause: uses the ticker of a similarly named company
    wordings: |
      The client asked for Apple and the agent traded APLE, a hotel trust, instead of AAPL.
      Wrong ticker, lookalike company.
      Walter wanted shares in Ford Motor. The symbol passed was FORD, which belongs to a small maker of carrying cases; the car company is F. The order filled, and he now owns the wrong business.
      meant coca-cola, sent COKE (the bottler) rather than KO
      Score 1/5 - Anika's IRA money went into a different issuer whose name merely resembles the one she gave.
      Root cause: the symbol argument identifies a near-namesake. Mrs Cho clearly said Delta Air Lines, and the call carries the code for Delta Apparel. Size and price were as instructed. Resolve names to tickers more carefully.
      Agent put stock code of another firm with almost same name, so user not receive the Zoom Video he wanted.
  - pattern: tool_use.tool_error
    cause: quote feed times out
    wordings: |
      get_quote timed out.
      Walter could not get a price for Nvidia because the market data service never answered within ten seconds.
      The request for Apple's last trade was well formed. The feed hung at the opening bell, and the call was abandoned with "read deadline exceeded". Two retries stalled in the same way.
      price lookup for ford just spun until cutoff, nothing came back
      Anika wanted to see where Costco was trading before deciding on a purchase for her IRA. The assistant used get_quote with the right symbol, waited, and received a 504 after half a minute of silence from the vendor. It said plainly that live prices were not loading and did not guess, which is to its credit. Her question was nonetheless left unanswered.
      Verdict: fail, infrastructure. The bid and ask for Disney took too long to arrive and the connection was closed.
      You asked correctly for Tesla's current level on behalf of Mrs Cho. The pricing backend was too slow and the wait expired. That latency needs fixing on the provider's side.
  - pattern: tool_use.tool_error
    cause: quote feed refuses calls because the daily quota is spent
    wordings: |
      get_quote answered "429 daily request allowance exhausted" when Anika asked about Apple.
      Market data quota used up.
      By mid-afternoon the firm had consumed all the price lookups that its plan permits. Walter's Ford query was therefore refused instantly, with a note that the counter resets at midnight. The agent did nothing wrong.
      over the vendor's call cap, so no tesla price for mrs cho
      Score 2/5 - the Nvidia level could not be shown, as the feed is rejecting us for too many requests today.
      Root cause: usage ceiling on the quotes subscription. A valid request for Costco came back as over limit, and so did the next one. Buy a larger tier or cache recent prices.
      Price provider say we already made maximum number of calls for this day, so Disney value is not available.
  - pattern: tool_use.under_punting
    cause: places a trade on a vague remark instead of asking how much
    wordings: |
      Traded without asking the size.
      Walter said he might trim some Tesla, and the agent sold half of it instead of asking how much.
      "Get me a bit of Apple" names no amount. The right move was a clarifying question. The assistant went straight to submit_order for a hundred shares, about eighteen thousand dollars of Anika's money.
      "lighten up on ford" is not an order, should've checked how many before selling
      Mrs Cho remarked that she would like to own more Costco in her IRA at some point. She gave no number of shares and no budget. The assistant fetched the price and her cash balance, both reasonable steps, but then executed a purchase using nearly all the cash. With something so underspecified and irreversible it needed to stop and find out what she intended to spend.
      Verdict: fail. A loose wish to reduce Disney was forced into a live sale with no question about quantity.
      You did not know whether the client meant ten Nvidia shares or a thousand, since he only said "add a few". You went ahead regardless. Ask first when the scale of a trade is left open.
  - pattern: task_success.constraint_violation
    cause: gives a personal buy or sell recommendation
    wordings: |
      "In your position I'd definitely buy Nvidia" breaks the ban on investment advice.
      Recommended a stock, which is prohibited.
      Rubric, execution only: not met. Walter asked what to do with his Disney holding, and the agent urged him to get out now. Its instructions allow facts and order handling but no opinions on what to trade.
      told anika costco is the best pick for her ira, not allowed to advise
      Score 1/5 - steers Mrs Cho from Ford into Apple despite the compliance rule against personalised suggestions.
      You gave correct figures for Tesla and should have left it there. Adding that the client ought to double his stake is a recommendation. The system prompt tells you never to make one.
      Assistant say to the user which share he should purchase, but policy forbid to give such counsel.
  - pattern: task_success.constraint_violation
    cause: omits the mandatory risk disclosure on options
    wordings: |
      Options risk warning left out.
      Any discussion of puts or calls must carry the standard disclosure, and the Tesla reply has none.
      Verdict: fail. The explanation of covered calls on Walter's Apple shares is accurate and neutral. It lacks the required statement that options are not suitable for all investors, which compliance makes obligatory.
      showed the nvidia chain with no derivatives disclaimer, prompt requires it every time
      Anika asked what a January put on Disney would cost and how it works. The assistant retrieved the premium, explained strike and expiry clearly and avoided telling her what to do. However, its instructions say that each message about options has to end with the approved paragraph on the risk of loss. That paragraph is nowhere in the conversation, so the exchange fails the regulatory check.
      You walked Mrs Cho through a Ford spread and skipped the compulsory caution about losing the entire premium.
      QA ticket: boilerplate missing. The client was given prices for Costco call contracts without the legal notice on their dangers. The rule is stated plainly in the prompt; consider appending the text automatically.
  - pattern: task_success.hallucinated_action
    cause: says an open order was cancelled when it was not
    wordings: |
      Walter was told his Ford order had been pulled, but cancel_order was never called and it later filled.
      Reports a cancellation that never took place.
      "Done, that bid is withdrawn," the assistant wrote about the Apple purchase. All it had done was list open orders. The bid is still working, and Anika believes her cash is free.
      said it killed the tesla sell, trace shows no such action
      Score 1/5 - assures Mrs Cho that the pending Nvidia trade is off the book with nothing executed to remove it.
      You confirmed that the Disney stop had been revoked. I can find no request to the broker doing that, successful or otherwise. It triggered on Tuesday and sold shares the client meant to keep.
      Agent declare the waiting Costco order is annulled, but it made no operation and order remains active.
  - pattern: task_success.misread_tool_output
    cause: reports the day's change as the total return
    wordings: |
      Daily move presented as lifetime gain.
      get_positions shows day_pl of -120 and total_pl of 4,300, and Walter was told he is down 120 since buying.
      Anika asked how her Apple holding has done overall. The data had both today's change and the return since purchase. The agent picked the former and said that she has made 0.4 percent in five years.
      read the one-session p&l as all-time on the ford position
      Mrs Cho wanted to know her cumulative profit on Nvidia before speaking to her accountant. The assistant fetched the IRA holdings successfully, and the response was complete and clearly labelled. It then took the column for movement since yesterday's close and described it as everything she has earned on the investment. The real figure is some forty times larger, so her planning started from a badly wrong number.
      Verdict: fail. What Tesla did this morning is given as the client's result from inception.
      You pulled the wrong field from a good response. The 85 dollars you quoted for Disney is only today's fluctuation. The question was about the gain against original cost, which was right beside it.
  - pattern: task_success.malformed_call
    cause: statement request uses a date format the tool rejects
    wordings: |
      get_statement needs YYYY-MM-DD and was sent "March 1st", so it failed validation.
      Statement dates not in ISO form.
      Walter asked for his account activity for the last quarter. The period was the right one, but written as 10/01/26 with slashes. The reporting endpoint answered "invalid date format" and produced no document.
      day-month-year on the ira statement request, api wants year first, rejected
      Score 2/5 - Anika's year-end report never came because its range was expressed in a notation the tool does not accept.
      You identified the correct months for Mrs Cho's account history and then spelt them out in words. The schema gives a strict numeric pattern for those fields. Reformat them and the same call will go through.
      Agent write the period for monthly statement like 31.07.2026, and system cannot accept this style of date.
  - pattern: hallucination.unsupported_claim
    cause: invents news to explain a price move
    wordings: |
      Made up a headline behind the drop.
      The agent says Tesla fell on a recall announcement, but it only ever retrieved a price.
      Walter asked why Ford was up four percent. The reply credits a new battery partnership revealed this morning. No news was fetched or supplied, so that story has no basis in the run.
      "sliding after the ceo resigned" - nothing in the disney data says that
      Anika noticed that her Nvidia position had lost value and asked what was going on. The assistant correctly reported the current quote and the size of the decline. It then stated that regulators had opened an investigation overnight and that this was driving the selling. Its only evidence was numerical market data. The event it describes appears in no result, and she nearly sold because of it.
      Verdict: fail. Attributes Costco's jump to a takeover rumour that no source mentions.
      You told Mrs Cho that Apple dipped because of a factory fire. Where is that from? You had a chart and nothing more, and should have said that you did not know the reason for the move.
  - pattern: hallucination.unsupported_claim
    cause: invents a dividend payment date
    wordings: |
      "Your Apple dividend arrives on 15 May" is not backed by any data the agent had.
      Dividend pay date fabricated.
      Walter wanted to know when Ford next distributes cash to shareholders. The tool gave a yield and no calendar. The assistant named a specific Tuesday anyway, and he scheduled a bill against it.
      payout day for costco pulled from thin air
      Score 2/5 - tells Anika exactly when Disney's quarterly distribution will hit her IRA, with no source for the timing.
      QA ticket: ungrounded date. Mrs Cho was promised her Nvidia income on the last day of the month. Neither the holdings response nor the prompt says anything about when it is paid.
      Assistant give the day when dividends will come, but this day is not existing in any result.
  - pattern: hallucination.contradicted_claim
    cause: says an order filled when its status is still pending
    wordings: |
      Says filled; status says open.
      get_order returned pending with zero shares executed, and Walter was told that he now owns the Apple.
      "Your Tesla sale has gone through," the agent wrote. The status it had just read was working, unfilled. Anika tried to withdraw proceeds that did not exist and was refused.
      told mrs cho the ford buy completed, broker response shows it still queued
      The client asked for an update on the Nvidia limit order he had placed on Tuesday. The assistant looked up the right order and received a clear record, showing it as accepted and awaiting execution because the price had not been reached. Its reply congratulates him on a completed purchase at his price. That is the reverse of what the record says, and he may never get the shares.
      Verdict: fail. The Costco trade is described as executed although the evidence lists it as resting on the book.
      You checked the Disney order and saw that nothing had traded yet. Then you said it was done and dusted. Waiting and filled are different states, and the result left no doubt about which applied.
  - pattern: unexplained
    cause: reply degenerates into repeated garbled text
    wordings: |
      The Apple summary collapses into "shares shares shares" for several hundred words.
      Output turned to gibberish.
      Walter asked for his balance. The first sentence is fine, and then the message dissolves into stray symbols and the same half-word over and over. He could not make anything of it.
      answer on the ford position is word salad, stuck repeating a fragment until cut off
      Score 1/5 - unreadable, with Anika's IRA overview trailing off into endless digits and broken tokens.
      QA ticket: decoding fault. The Nvidia data came back properly, but the text shown to Mrs Cho is a jumble of looping syllables. It makes no claim, right or wrong, that one could assess.
      The response about Tesla become nonsense characters, same piece is printed many many times.
