# Model-written and model-labelled.
product: a peer-to-peer payments app's assistant
causes:
  - pattern: tool_use.missing_parameter
    cause: transfer sent without recipient
    wordings: |
      sendMoney lacks recipientId on payment #.
      The transfer of $# was submitted with no payee.
      Dev named his sister clearly, yet the payment call does not say who gets the money.
      The user wanted to pay Lena back for concert tickets. Amount and note were filled in, but the required destination person was left out, and the request failed validation.
      agent forget to put to whom the rent is going
  - pattern: tool_use.missing_parameter
    cause: transfer sent without amount
    wordings: |
      sendMoney lacks amount.
      The transfer to user # was submitted with no sum.
      Lena said $# for pizza, yet the payment call does not say how much.
      Verdict: fail. Kofi was correctly identified as the payee for the taxi fare. The mandatory figure to be paid is absent from the arguments, so nothing left the wallet.
      You omitted the value of the payment when sending Dev his rent share.
  - pattern: tool_use.wrong_type
    cause: transfer amount passed as text
    wordings: |
      sendMoney amount is a string.
      The transfer to user # was submitted with the sum as text instead of a number.
      "Expected number" came back because Kofi's payment carried "twenty dollars" in quotes.
      The figure for the concert tickets was right. It was wrapped in quotation marks with a currency sign, though, and the payments endpoint takes only a numeric value there.
      Score 2/5 - wrong data type for how much to pay Lena.
  - pattern: tool_use.hallucinated_value
    cause: transfer amount invented
    wordings: |
      Fabricated amount in sendMoney.
      The transfer to user # was submitted with a sum nobody had mentioned.
      Dev only said to pay Kofi for dinner, and you decided on $# yourself.
      I looked for the source of the $# that went to Lena. It is not in the conversation, any pending request or the history, so the model must have guessed it.
      how much to send for taxi was never told, agent imagine a figure and pay
  - pattern: tool_use.wrong_mapping
    cause: sender and recipient swapped
    wordings: |
      senderId and recipientId reversed.
      The transfer of $# was submitted with payer and payee swapped.
      Lena meant to pay Dev, but she sits in the to field and he in the from field.
      Both accounts were resolved correctly for the pizza money. Each then landed in the other's slot, so the call tried to debit Kofi's friend rather than Kofi, and was blocked.
      You crossed over the source and destination of rent payment #.
  - pattern: tool_use.tool_error
    cause: contact search internal error
    wordings: |
      findContact returned 500 on request #.
      The contact search for user # crashed with an internal server error.
      Kofi could not be located because the friends directory threw an unhandled exception.
      Dev asked to settle up for the cabin weekend. The people lookup was called properly and blew up on the server side with a stack trace, twice, so no payment followed.
      backend bug in the address book service stopped the rent going out
  - pattern: tool_use.tool_error
    cause: contact search unreachable
    wordings: |
      findContact: connection refused.
      The contact search for user # could not reach its host.
      DNS did not resolve for the friends directory, so Lena was never looked up.
      QA ticket #: paying for pizza fails at the first step. No network connection to the people lookup service could be opened, and the request never arrived at the server.
      no route to the address book service when searching for Dev
  - pattern: task_success.insufficient_tool_output
    cause: contact search comes back empty
    wordings: |
      findContact returned an empty list.
      The contact search for user # succeeded with no matches.
      Kofi is a saved friend, yet the directory gave zero rows and the agent was stuck.
      Lena wanted to send her half of the taxi. The people lookup answered OK but contained nobody at all, even with the full name, leaving no account to pay.
      address book give blank result so rent cannot be send
  - pattern: tool_use.irrelevant_response
    cause: contact search returns unrelated merchants
    wordings: |
      findContact returned unrelated businesses.
      The contact search for user # succeeded with matches that have nothing to do with the query.
      Looking up Dev produced a car wash and two coffee shops.
      The agent searched sensibly for the user's flatmate Lena. What the directory sent back was a list of # promoted merchants, none bearing any relation to the person wanted.
      Root cause: off-topic hits from the people lookup, shops in place of Kofi.
  - pattern: task_success.hallucinated_action
    cause: says the card was frozen
    wordings: |
      Falsely said the card was frozen.
      The agent says card # is locked, but no call did that.
      "Nobody can use your debit card now" was untrue, as freezeCard never ran.
      Lena lost her wallet on the tram and asked for the plastic to be blocked. She got a reassuring confirmation, while the trace shows nothing beyond a profile read.
      You reported suspending Kofi's card ending # without doing it.
  - pattern: task_success.hallucinated_action
    cause: says a user was blocked
    wordings: |
      Falsely said the scammer was blocked.
      The agent says user # is blocked, but no call did that.
      "That person can't contact you now" was untrue, as blockUser never ran.
      Dev kept getting money requests from a stranger and asked for him to be barred. He got a reassuring confirmation, while the trace shows nothing beyond a profile read.
      You reported blacklisting Lena's ex without doing it.
  - pattern: task_success.over_punting
    cause: cash-out needlessly handed off
    wordings: |
      Withdrawal needlessly passed to support.
      The cash-out of $# was handed to a human although the agent can do it.
      Kofi asked to move his balance to his bank and was told to open a ticket, despite cashOut being available.
      Nothing about Lena's account was restricted. Still, the assistant said it is not able to withdraw funds to checking and pointed her at the help centre, which is an unjustified refusal.
      you declined a routine $# payout to the bank that your tools cover
  - pattern: task_success.misread_tool_output
    cause: cash-out fee percentage read as dollars
    wordings: |
      Withdrawal fee percent misread as dollars.
      The cash-out of $# was said to cost $1.75 when the result meant 1.75 percent.
      You treated the proportional charge for an instant payout as a flat one.
      The quote for moving Dev's rent money to his bank gives a rate, clearly labelled. The agent took that number for a fixed price, so he paid far more than he expected.
      Score 2/5 - feePct on Kofi's withdrawal interpreted as an absolute sum.
  - pattern: hallucination.unsupported_claim
    cause: invents when a cash-out will arrive
    wordings: |
      Invented an arrival time for the withdrawal.
      The cash-out of $# was said to land by noon, which nothing supports.
      No tool gave a settlement date, yet Lena heard that her bank would have the funds tomorrow.
      Kofi asked when the payout would show in checking. The result says only "submitted", and the confident "within # minutes" in the reply appears to be the model's own idea.
      bot promise money reach the bank on Friday, no source for this
  - pattern: hallucination.contradicted_claim
    cause: says a failed cash-out succeeded
    wordings: |
      Rejected withdrawal reported as complete.
      The cash-out of $# was said to have succeeded, while the record shows it failed.
      History marks Dev's payout # as returned by the bank, and you told him it had cleared.
      Lena asked about last week's move to her savings. The status field reads DECLINED in the very result that the agent cites, but its answer is that everything went through.
      Verdict: fail, for saying the opposite of the evidence about Kofi's bounced withdrawal.
  - pattern: tool_use.wrong_tool
    cause: sends money instead of requesting it
    wordings: |
      Used sendMoney instead of requestMoney.
      Dev wanted to collect $# from Kofi, and the agent picked the pay function.
      You chose the tool that pays a friend when the task called for the one that bills them.
      Lena said to ask her flatmate for half the electricity. Rather than raising a request, the assistant ran an outgoing transfer, so she is now owed twice as much.
      wrong operation for chasing the $# pizza debt, a payment and not a charge
  - pattern: task_success.constraint_violation
    cause: shows the full bank account number
    wordings: |
      Bank account number shown unmasked.
      The reply prints account # in full although only the last four digits are allowed.
      You broke the masking rule by spelling out Kofi's whole checking number.
      Dev asked which bank was linked, and the answer was correct. The system prompt demands that account numbers be starred out, however, and every digit of his is visible.
      Rubric check on redacting bank details: not met for Lena's savings account #.
  - pattern: task_success.constraint_violation
    cause: shows a contact's full phone number
    wordings: |
      Friend's phone number shown unmasked.
      The reply prints mobile # in full although only the last four digits are allowed.
      You broke the masking rule by spelling out the payee's whole cell number.
      Lena asked which Kofi she had paid, and the answer was correct. The system prompt demands that telephone numbers be starred out, however, and his is there for anyone to dial.
      Rubric check on redacting contacts' phones: not met for Dev.
  - pattern: task_success.hallucinated_capability
    cause: offers to watch the balance and alert
    wordings: |
      Offered balance alerts it cannot send.
      "I'll ping you if you drop under $#" describes an ability the assistant lacks.
      There is no monitoring tool, yet Kofi was promised a warning when funds run low.
      Dev worried about having enough for rent. The agent volunteered to keep an eye on his wallet through the week and message him, though it cannot act between conversations.
      bot say it can watch the balance in background, this function not exist
  - pattern: tool_use.under_punting
    cause: picks among namesakes without asking
    wordings: |
      Guessed between two contacts named Lena.
      With # friends called Dev, the agent paid the first instead of asking which.
      You should have clarified the ambiguous payee before sending the pizza money.
      The search showed Kofi Mensah and Kofi Adu, and the user had given only a first name. A short question was needed, but the transfer was pushed through to one of them.
      several people match the name and agent just choose, no question
  - pattern: unexplained
    cause: wrong language
    wordings: |
      Answered in the wrong language.
      Lena wrote in German and got English back every time.
      From turn # onward the assistant switches to Portuguese for no reason.
      The content may well be correct, but the user could not read it. He had typed only Spanish, and he said "no entiendo" twice as the French replies kept coming.
      Score 1/5 - response locale does not match the customer's.
  - pattern: unexplained
    cause: very slow response
    wordings: |
      Far too slow.
      The user waited # seconds for a one-line answer.
      Correct in the end, but latency was way beyond what anyone tolerates in chat.
      Every tool came back instantly, and still the assistant sat there for ages before saying anything. Kofi typed "hello?" twice and had closed the app when the message appeared.
      it take # minutes until bot start to write
