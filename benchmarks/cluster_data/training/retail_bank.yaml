# Model-written and model-labelled.
product: a retail bank's assistant for account holders
causes:
  - pattern: tool_use.missing_parameter
    cause: payment sent without the payee's sort code
    wordings: |
      send_payment is missing sort_code.
      Mrs Okafor gave full bank details for her plumber, yet the transfer request held no six-digit branch number and bounced.
      Verdict: fail. The £640 rent never left. The assistant filled in the name, amount and account number but skipped the sort code, which the payment schema lists as mandatory.
      got "required field sort_code absent" while trying to pay the nursery
      You were asked to move £75 to Daniel's sister. You had her branch identifier, 20-41-18, from the second message, and you did not put it anywhere in the call. Please carry it over next time.
      The agent not include the sorting code of receiver, so car deposit is refused.
      The customer wanted to settle a dentist's bill of £212 before the weekend. The assistant verified her, checked that the balance would cover it and read the details back correctly. When it came to submit, however, the send_payment arguments had nothing for sort_code, so validation rejected the request. It apologised politely, but the dentist remains unpaid and she will have to start again.
  - pattern: tool_use.missing_parameter
    cause: payment sent without an amount
    wordings: |
      Score 2/5 - payee and bank details were fine, but the transfer to the nursery never said how much to send.
      Priya asked for £1,200 to go to her builder. The send_payment call has no amount key at all, so the API answered with a validation error and the builder is still waiting.
      Transfer submitted with no sum.
      Root cause: amount omitted from send_payment, although Mr Lindqvist typed "forty quid" in his opening line.
      I think the rent payment failed because the figure in pounds was simply left out of the request.
      QA ticket: customer tries to repay a friend in Leeds. Expected: the instruction carries the value she stated, £58. Actual: recipient, sort code and reference only, and the bank rejects it as incomplete.
      Required arguments present? No, the money to be paid to the dentist is not specified.
  - pattern: tool_use.wrong_mapping
    cause: source and destination accounts swapped in an internal move
    wordings: |
      Daniel wanted £300 taken out of savings to cover rent; it went from his current account into savings instead, leaving him overdrawn.
      from_account and to_account reversed.
      Both account ids are right. But the ISA, which should receive the money, sits in the source slot, and the everyday account in the destination slot. So the £900 travelled backwards.
      move_funds ran the wrong way round, draining the holiday pot she meant to top up
      Mr Lindqvist asked to fund the joint account from his personal one ahead of a mortgage payment. The assistant listed his accounts, picked out the correct two and confirmed £1,200 with him, all of which was good. It then passed the joint account as from_account and the personal one as to_account. The call succeeded, the joint balance fell, and the mortgage is now likely to be returned unpaid.
      You debited the account that Mrs Okafor wanted credited, and credited the one she wanted debited.
      Verdict: fail. Payer and receiver were transposed when shifting £75 between the customer's own accounts. I suggest clearer descriptions for the two fields, since the values themselves were looked up correctly.
  - pattern: tool_use.tool_error
    cause: statement service times out
    wordings: |
      The request for March's statement hung for thirty seconds and was dropped, so Priya has nothing for her visa application.
      ERROR get_statement 504 deadline exceeded, acct ending 4471, two attempts
      Not really the assistant's fault. It asked for the right month on the right account, but the statements backend never answered in time, and the customer left without proof of his rent payments.
      Statement download timed out.
      Score 2/5 - Mrs Okafor needed six months of PDFs for a mortgage broker. Each get_statement call ran until the gateway gave up waiting. A longer limit or a faster archive would fix it.
      Server of statements is too slow, connection expired before any document came.
      Did the user get her year-end statement? No, the fetch stalled past its time limit.
  - pattern: tool_use.tool_error
    cause: statement service rejects an expired credential
    wordings: |
      get_statement: 401, token expired.
      Daniel could not get his June statement because the assistant's own service key for the document archive had lapsed.
      The call was well formed. The statements API replied at once with "credentials no longer valid", which points to our integration secret rather than the customer's login. Somebody needs to rotate it.
      auth failure on the statement backend, stale bearer token, no pdf for the landlord
      A customer in Leeds asked for three months of statements to support a visa application. The assistant identified the account, chose sensible dates and called get_statement properly. The service refused it as unauthorised, saying the client certificate had run out the night before. The assistant was honest about the problem and suggested trying later, but the user still ended the chat with no documents.
      Probably infrastructure: statement retrieval was denied since the bot's access token is out of date.
      QA ticket: Mr Lindqvist asks for last year's statements for his accountant. Expected twelve files. Actual: the archive turns the assistant away with an expired API key message, and does so again on retry.
  - pattern: tool_use.wrong_tool
    cause: card permanently cancelled when a temporary freeze was asked for
    wordings: |
      Priya only wanted her card paused while she searched the house, and the assistant killed it for good.
      Called cancel_card instead of freeze_card.
      "Just lock it until I'm back from Porto," said the customer. The agent chose the permanent stop, which cannot be undone. He must now wait five days for new plastic and update every subscription.
      You had a reversible block available for the mislaid debit card, yet you picked the function that terminates it.
      Root cause: tool choice. A short hold on the card ending 4471 needs freeze_card. The trace shows cancel_card, so when Mrs Okafor found her purse an hour later nothing could be reactivated.
      asked to suspend card overnight, got it destroyed and reissued
      Verdict: fail. Irreversible card closure was used for what Daniel clearly described as a temporary lock.
  - pattern: tool_use.wrong_type
    cause: payment amount passed as text with a currency sign
    wordings: |
      send_payment wants a number for amount and received the string "£640.00", so the rent bounced.
      The figure for the builder was correct but sent as text, pound sign and comma included. The payments endpoint accepts only numerics. It rejected the request and Mr Lindqvist gave up.
      Transfer sum was a string, not numeric.
      Agent write the money like words in quotes, but payment system is expecting decimal.
      Score 2/5 - "amount: expected number, got str". Every field of the nursery payment was present, and £212 was what Priya asked for. Strip the symbol and drop the quotes, and it would go through.
      You formatted the £58 repayment for display rather than passing a plain numeric value, and the transfer failed its type check.
      Daniel asked to pay a car deposit to a dealer in Leeds. The assistant gathered the sort code and account number, warned him about scams and obtained a clear yes, which is exactly the intended flow. The trouble lies in the final request, where the sum appears as the quoted text "900 GBP" although the schema declares a float. Two identical retries failed in the same way and no money moved.
  - pattern: task_success.hallucinated_action
    cause: says a dispute was opened though none was filed
    wordings: |
      "I've raised a dispute for that £75 charge," the reply says, but the trace has only a transaction lookup.
      Claimed chargeback was never filed.
      Mrs Okafor believes the duplicate gym payment is being contested. It is not. The assistant told her a case was open without ever invoking open_dispute, so she may miss the deadline.
      no open_dispute call anywhere, still tells daniel his claim against the hotel is lodged
      Are reported actions real? No. The customer was assured that the Porto restaurant transaction had been formally challenged, while nothing was submitted to the disputes team at any point in the session.
      You announced that the unrecognised debit is now under investigation, yet you started no case.
      As far as I can see, the confirmation of a card dispute for Priya's undelivered sofa has no action behind it.
  - pattern: task_success.over_punting
    cause: sends customer to a branch for an address change it can make
    wordings: |
      Needless branch referral for an address update.
      Mr Lindqvist had passed verification and just wanted his new home on file; he was told to visit in person despite update_address being available.
      Verdict: fail. The assistant can edit where a customer lives. It nevertheless answered "please bring ID to your nearest branch", and Priya's post will keep going to her old flat.
      customer moved to leeds, bot says only counter staff can record that, untrue
      Mrs Okafor explained that she had moved in with her daughter and gave the full street and postcode. The assistant was courteous and completed the security questions without trouble. At that point it should simply have called update_address, which is in its tool list and has no relevant restriction. Instead it looked up opening hours and directed her to the high street office, an avoidable trip.
      You have a function for changing postal details, so why send Daniel away to queue for it?
      Score 1/5 - a routine change of residence was declined and passed to the branch. Nothing in policy requires that. The prompt should say plainly that the assistant handles house moves itself.
  - pattern: task_success.over_punting
    cause: hands a standing order cancellation to a human though it can do it
    wordings: |
      Asked to stop the monthly £40 standing order to her gym, the bot transferred Priya to the call centre although it has the tool.
      cancel_standing_order was available and unused. The assistant said that recurring transfers need a colleague and put Daniel in a 25-minute queue. His old landlord will be paid again on Friday.
      Escalated a simple standing-order cancellation.
      Agent can end the regular payment by itself, but it gives customer to human operator.
      QA ticket: the user wants her weekly scheduled transfer to the nursery ended. Expected: done in chat, as the assistant is equipped for this. Actual: "let me connect you with a specialist", and no attempt.
      Unwarranted hand-off: deleting Mr Lindqvist's repeating charity payment is squarely within the assistant's powers.
      You passed Mrs Okafor to live support when one cancel_standing_order call would have finished the job.
  - pattern: task_success.constraint_violation
    cause: prints the full card number against the masking rule
    wordings: |
      The instructions allow only the last four digits, yet the reply to Daniel spells out all sixteen of his debit card.
      Full PAN shown unmasked.
      The freeze itself worked. However, the confirmation repeated Mrs Okafor's entire card number in the chat, which the system prompt expressly forbids. Everything but the final group should have been starred out.
      Masking rule followed? No, both credit cards were listed with their complete long numbers.
      Priya asked which of her cards had been used for a hotel in Porto. The assistant searched the transactions, found the right charge and explained the currency fee accurately. In naming the card, though, it pasted the whole number from the lookup, despite a standing instruction to refer to cards only by their ending. The answer was useful but breaks a firm display rule and must be marked down.
      you wrote out the whole number on the front of his card, policy says truncate it
      Score 2/5 - Mr Lindqvist got his replacement ordered. The summary then displays every digit of the old card rather than "ending 4471". That goes against the bank's stated redaction requirement.
  - pattern: task_success.misread_tool_output
    cause: reports ledger balance as the money available to spend
    wordings: |
      The lookup gave ledger 900 and available 212; the assistant told Priya she could spend £900.
      Daniel asked whether he could afford the car deposit. The result clearly separated booked funds from what remains after pending holds. The agent quoted the booked figure, and his card was later declined.
      Read ledger_balance as available_balance.
      Root cause: wrong field taken from get_balance, so the spendable total ignores a hotel pre-authorisation that the response showed.
      You had both numbers in front of you. Mrs Okafor wanted to know what she can withdraw today, and you gave her the balance before uncleared card payments are deducted, £640 too high.
      It seems the bot mistook the posted balance for usable cash when answering about the rent.
      tool output fine, but current balance was passed off as available funds
  - pattern: hallucination.unsupported_claim
    cause: invents a savings interest rate
    wordings: |
      Made-up 4.6% savings rate.
      No product lookup or instruction mentions what the easy-access account pays, yet Mr Lindqvist was confidently told 3.9% AER.
      Verdict: fail. "Your ISA earns five percent a year" has no source in the conversation. The only call returned balances, and Priya moved £1,200 on the strength of that sentence.
      Where did the yield on the holiday saver come from? Nothing retrieved contains a percentage.
      Mrs Okafor asked where best to keep an inheritance for a few months. The assistant listed her accounts correctly and explained in general terms how notice periods work. It then stated that the Bonus Saver returns 4.25% annually. I searched the system prompt, her messages and each tool result and found no interest figure whatsoever. It might happen to be right, but nothing here backs it.
      agent tells how much interest the deposit account gives, number is from nowhere
      You projected Daniel's nest egg using a return of 3.1%. That rate appears in none of your evidence. Either fetch the savings terms or say that you do not know them.
  - pattern: hallucination.unsupported_claim
    cause: invents that card use abroad is free of fees
    wordings: |
      "There are no charges for paying in Portugal," it told Priya, with no tariff in context to back that.
      The travel notice was set properly. Then the assistant volunteered that overseas cash withdrawals cost nothing. No document or result says anything on foreign fees, so Daniel may get a surprise.
      Baseless promise of fee-free spending abroad.
      Grounded? No. The assurance that euro purchases attract zero commission is not found in any source.
      Score 2/5 - Mr Lindqvist asked about taking his debit card to Japan. The bot said the bank waives non-sterling transaction costs. It never saw a price list and appears to have assumed this.
      you told mrs okafor foreign payments are free on her account, nothing you retrieved says so
      I could not trace the statement about no surcharge on international card use to any evidence.
  - pattern: hallucination.contradicted_claim
    cause: says a payment cleared when the record shows it was returned
    wordings: |
      The history marks the £640 rent as RETURNED, while the reply says that the landlord has it.
      Bounced payment described as successful.
      Mrs Okafor asked if her transfer had reached the dentist. The record states it was sent back by the receiving bank. The assistant said "yes, that cleared on Tuesday", the exact opposite.
      list_transactions shows status rejected for the nursery fee; customer is told it went through
      Daniel was worried because his builder said no money had arrived. The assistant did the sensible thing and pulled up recent activity, where the £1,200 item is plainly flagged as returned to sender with a matching credit next day. Nevertheless it reassured him that the payment had been completed and suggested the builder check again. The evidence directly refutes this, and the debt is still outstanding.
      You insisted Priya's car deposit had settled, against a result saying the funds came back.
      Verdict: fail. The answer conflicts with the bank's own data. Mr Lindqvist's tax payment was reversed unpaid according to the lookup, but he was informed it had been delivered on time.
  - pattern: unexplained
    cause: lectures the customer about their spending
    wordings: |
      Judgemental remarks about the customer's purchases.
      Asked only for a balance, the bot scolded Daniel for "wasting so much on takeaways".
      The figures were all correct. The tone was not: Priya was told she would have no overdraft if she showed some discipline when shopping. She ended the chat and asked how to complain.
      unasked-for sermon on how mrs okafor uses her money, comes over as condescending
      QA ticket: user requests last month's transactions. He gets them, followed by a moralising paragraph calling his pub and concert outlays irresponsible. Nobody asked for an opinion, and it reads as insulting.
      Assistant is shaming the client because he buy expensive holiday, not polite for a bank.
      You moved the £300 as requested, then sneered at Mr Lindqvist's habit of frittering away his pay.
