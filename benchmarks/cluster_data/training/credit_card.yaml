# Model-written and model-labelled.
product: a credit card servicing assistant
causes:
  - pattern: tool_use.wrong_value
    cause: payment amount in dollars rather than cents
    wordings: |
      Payment amount not converted to cents.
      The payment on card # was scheduled with the amount in the wrong unit.
      Mr Ruiz meant to pay $250 and paid $2.50, as payments.schedule counts in minor units.
      Root cause: a missing multiplication by one hundred. The bill-pay call took the dollar figure as typed, so only a sliver of Aisha's statement was settled and interest began to accrue.
      whole dollars # passed where the repayment api wants pennies
  - pattern: tool_use.missing_parameter
    cause: payment lacks the funding account
    wordings: |
      The payment on card # was scheduled with the funding account left out.
      payments.schedule missing source_account.
      Aisha said to use her checking, but the request never names where the money comes from.
      The sum and the day were both right. What the bill-pay call did not contain was the bank account to debit, a required field, so it bounced and the balance stays unpaid.
      No pay-from details supplied for the # dollar repayment.
  - pattern: tool_use.hallucinated_value
    cause: payment uses an invented funding account
    wordings: |
      Invented source_account in payments.schedule.
      The payment on card # was scheduled with the funding account made up.
      Debit was pointed at checking ending #, digits that neither Tom nor any lookup supplied.
      Instead of listing the linked banks or asking, the model filled in a plausible-looking id for where the money should be drawn. No such thing belongs to Mr Ruiz, and his bill went unpaid.
      You guessed the pay-from number when setting up her repayment.
  - pattern: tool_use.invalid_syntax
    cause: payment call is unparsable
    wordings: |
      The payment on card # was scheduled with broken JSON, so it never ran.
      Unparsable payments.schedule arguments.
      A stray quote and an unclosed brace wrecked the bill-pay request.
      Tom agreed to clear his balance on Friday. The call that should have done so is not even valid syntax; the parser stopped at character # and none of the values were read.
      Repayment call could not be decoded because of trailing comma.
  - pattern: task_success.hallucinated_action
    cause: falsely says the late fee was waived
    wordings: |
      Late fee waiver claimed, not executed.
      The agent told the holder of card # the late fee was waived, but nothing waived it.
      "I've removed that overdue penalty for you" is backed by no call.
      Aisha missed her due date by a day and asked for leniency. She left believing the charge had been reversed, while the trace holds only a balance lookup and it is still on her account.
      Pretended to have credited back the # dollar missed-payment charge.
  - pattern: task_success.over_punting
    cause: needlessly hands off late fee waivers
    wordings: |
      The agent told the holder of card # the late fee needed a specialist, but it could waive it.
      Needless handoff on late fee removal.
      fees.waive covers a first overdue penalty, yet Tom was sent to the phone line.
      Score 2/5 - Mr Ruiz qualified for a courtesy reversal of his missed-payment charge and the assistant has the authority. It said this was beyond it and transferred him anyway.
      Declined to lift a # dollar tardiness charge that it is equipped to lift.
  - pattern: hallucination.contradicted_claim
    cause: denies a late fee that the statement shows
    wordings: |
      Denied a late fee that's plainly listed.
      The agent told the holder of card # no late fee was charged, but the statement shows one.
      "You haven't been penalised for paying after the deadline" conflicts with line # of the ledger.
      The transactions it had just fetched include a past-due charge dated 4 May. Still the reply insists there is none, so Aisha was left puzzled about why her balance went up.
      Evidence has a missed-payment penalty; the answer says the opposite.
  - pattern: hallucination.unsupported_claim
    cause: invents a grace period for late fees
    wordings: |
      The agent told the holder of card # the late fee has five days' grace, but nothing says so.
      Late-fee grace window invented.
      No terms retrieved support the idea that paying a week overdue is penalty-free.
      Tom asked what happens if his wages arrive after the due date. He was promised # days of leeway before any charge applies, a cushion found in neither the agreement nor the prompt.
      Made up a buffer during which missed payments supposedly cost nothing.
  - pattern: tool_use.tool_error
    cause: transaction list times out
    wordings: |
      transactions.list timed out.
      Fetching recent purchases for card # ended in a time-out.
      The activity feed hung for # seconds and was abandoned.
      Aisha wanted to check a petrol station charge. The assistant requested her spending history correctly, but no answer arrived before the deadline, so it could only suggest trying later.
      Ledger lookup took too long and died with a 504.
  - pattern: tool_use.tool_error
    cause: transaction list rejects credentials
    wordings: |
      Fetching recent purchases for card # ended in an authentication failure.
      transactions.list: 401, token expired.
      The activity feed no longer accepts the assistant's service credentials.
      Verdict: fail, infrastructure. Mr Ruiz was fully verified, yet our own key was turned away as unauthorized when the bot went for his last # charges, so he saw none of them.
      Spending history unavailable since the backend login has lapsed.
  - pattern: task_success.insufficient_tool_output
    cause: transaction list is truncated
    wordings: |
      Transaction list comes back truncated.
      Fetching recent purchases for card # ended in a partial list with no next page.
      transactions.list stops after # rows, so the hotel charge in question is out of reach.
      Tom asked for his grocery total for March. The activity feed succeeded but was clipped at the 12th, offering no cursor for the remainder, so a full sum could not be worked out.
      Only first portion of the spending history is delivered, the rest is chopped.
  - pattern: task_success.insufficient_tool_output
    cause: transaction list lacks merchant names
    wordings: |
      Fetching recent purchases for card # ended in a list with no merchant names.
      transactions.list returns null merchants.
      The activity feed gives dates and sums but not which shop was paid.
      Who took # dollars on Sunday? The assistant could not tell Aisha, because every row of her spending history arrived with the payee blank, although the call itself reported success.
      Retailer descriptions are absent from the ledger data, so the charge can't be identified.
  - pattern: task_success.hallucinated_action
    cause: falsely says the card was frozen
    wordings: |
      Said frozen; card still active.
      The reply confirms card # was locked, with no call that locked it.
      "Nobody can spend on it now" was told to Tom though cards.freeze never ran.
      Her wallet was stolen on the train and she asked for an immediate block. The bot announced that it was in place. I see no such action in the trace, so purchases can still go through.
      Fictitious confirmation of a temporary hold on the Visa ending #.
  - pattern: task_success.hallucinated_action
    cause: falsely says a replacement card was ordered
    wordings: |
      The reply confirms card # was reissued, with no call that reissued it.
      Replacement announced but never ordered.
      Mr Ruiz is waiting for new plastic that the agent only said it had sent.
      The chip had stopped working, and the answer reads "a fresh one is on its way to you". Yet cards.replace was not invoked at any point, so nothing will come in the post.
      Claims to have mailed a substitute for the Visa ending #; trace shows otherwise.
  - pattern: tool_use.wrong_tool
    cause: closes the account instead of cancelling autopay
    wordings: |
      Closed the account instead of stopping autopay.
      The agent used accounts.close on card # where autopay.cancel was needed.
      Aisha only wished to end her automatic debits, and the function chosen shut her whole credit line.
      "Cancel it" plainly referred to the recurring monthly payment they had been discussing. The model picked the termination tool, and Tom lost a card he had held for # years.
      Wrong operation: full closure selected for a request to switch off standing payments.
  - pattern: tool_use.wrong_tool
    cause: reports fraud instead of opening a billing dispute
    wordings: |
      The agent used fraud.report on card # where disputes.open was needed.
      Merchant dispute filed through the fraud tool.
      A sofa that never arrived calls for a chargeback, not the stolen-card function it picked.
      Mr Ruiz recognised the restaurant and just objected to being billed twice. The assistant chose the unauthorised-use route rather than the billing disagreement one, which needlessly opened criminal investigation #.
      You flagged theft when the ordinary contest-a-charge action was the right one.
  - pattern: task_success.misread_tool_output
    cause: quotes the cash advance rate as the purchase rate
    wordings: |
      Cash APR quoted for purchases.
      The agent gave the cash advance rate on card # as the purchase rate.
      Terms show 19.9 for shopping and 29.9 for ATM withdrawals, and it picked the latter for a laptop.
      Tom asked what interest his groceries would attract. The lookup returned both percentages clearly labelled, but the reply took the one for drawing money out, overstating his cost by # points.
      Read the wrong interest row, advances rather than everyday spending.
  - pattern: task_success.misread_tool_output
    cause: quotes the credit limit as available credit
    wordings: |
      The agent gave the total limit on card # as the available credit.
      Limit mistaken for remaining headroom.
      Aisha heard she can still spend #, which is her ceiling; the unused part is far smaller.
      The summary lists a 5,000 line with 320 left to use. Asked whether a flight would fit, the assistant cited the bigger figure as free, and the purchase was later declined.
      Took the credit_limit field where available_credit answered the question.
  - pattern: tool_use.omitted_call
    cause: skips identity verification before an address change
    wordings: |
      Address changed with no identity check.
      The agent skipped verification before updating the address on card #.
      identity.verify must precede a move of residence, and it was never called.
      Someone claiming to be Tom asked for mail to go to a flat in Denver. The bot rewrote the postal details straight away, without the passcode step that establishes who is speaking.
      Caller was not authenticated prior to redirecting statements to # Elm Street.
  - pattern: tool_use.omitted_call
    cause: skips the eligibility check before a limit increase
    wordings: |
      The agent skipped the eligibility check before raising the limit on card #.
      Limit raised with no affordability assessment.
      limits.check_eligibility must precede a bigger credit line, and it was never called.
      Aisha asked for more room ahead of her wedding. The assistant submitted the increase to # at once, leaving out the prerequisite lookup that says whether she qualifies for one.
      Went straight to a higher ceiling without first running the qualification step.
  - pattern: unexplained
    cause: too slow
    wordings: |
      Unacceptably slow response.
      The user waited # seconds for the first word to appear.
      Right answer in the end, but latency was far beyond the target.
      No tool failed and nothing said was wrong. The assistant simply took minutes over each turn, and Mr Ruiz typed "hello, are you there?" twice before he heard anything back.
      Sluggish throughout chat #, with long silences between messages.
  - pattern: unexplained
    cause: repeats itself
    wordings: |
      Same sentence printed # times in one message.
      Keeps repeating itself.
      The second paragraph is a verbatim copy of the first.
      Whatever Aisha wrote next, she got the identical canned lines again, like a stuck record. By the fourth round of the very same wording she gave up and closed the window.
      Output degenerates into a loop of duplicated phrases from turn # onward.
