# Model-written and model-labelled.
product: a company's assistant for filing travel expenses
causes:
  - pattern: tool_use.wrong_type
    cause: expense amount sent as text instead of a number
    wordings: |
      addExpense amount is a string.
      The Munich taxi fare went in as "€42.50", symbol and quotes included, where the schema wants a plain decimal.
      Verdict: fail. Dana's hotel bill was read correctly from the receipt. The total was then passed as text rather than a numeric value, the validator refused it, and her report is still empty.
      "expected number, got str" on the cost of the client lunch
      The employee asked for a train ticket to be added to his Chicago report. The assistant picked the right report, category and date, and the figure of 118 dollars matches the document. Unfortunately it wrapped that figure in quotation marks, so the API saw characters instead of a float and rejected the line. It retried in the same form once more and then gave up.
      The sum of parking is correct but is written like a word-string, and the system accepts only numeric.
      You sent amount as '1,240.00' for Ravi's conference fee. That field takes a number, so the type check stopped it before anything was saved. Strip the formatting and send the bare value.
  - pattern: tool_use.missing_parameter
    cause: expense line filed without a currency
    wordings: |
      Currency left off the expense line.
      addExpense was called for the Tokyo dinner with 8400 and no currency, and came back with a required-field error.
      Ingrid said clearly that the taxi was paid in Swiss francs. The entry has a date, a merchant and a figure, but nothing to say what money it is in. It was bounced and she missed the payroll run.
      Score 2/5 - the ISO code for the denomination is absent, so the Singapore hotel could not be saved.
      never says whether the 65 is euros or dollars, that argument just isn't in the call
      FIN-204: parking claim not created. The payload omits the mandatory currency key although the receipt shows GBP in large print. Recommend listing the required fields in the tool description.
      You dropped the monetary unit when logging Luis's train fare, and the schema insists on one.
  - pattern: tool_use.hallucinated_value
    cause: makes up a cost centre code
    wordings: |
      Invented cost centre CC-1000.
      Nobody told the assistant which budget pays for the Munich trip, and it filled costCenter with 4410 from thin air.
      Ravi never gave a department charge code and his profile was not fetched. The report was nonetheless created against MKT-22, a plausible-looking value found nowhere in the conversation. Marketing has now been billed for his flights.
      made-up budget code on the conference claim
      Reasoning: the report needs a cost centre. Did the user provide one? No, she only mentioned the Chicago sales visit and the dates. Did a tool return one? No, the only earlier call listed her receipts, and did so correctly. Yet createReport contains 7700-OPS. So the model fabricated the identifier in order to satisfy the schema, and finance rejected the claim a week later as belonging to no known unit.
      Verdict: fail. The accounting unit charged for Dana's hotel is a guess with no origin in the trace.
      The agent puts a number of cost centre which the user has not said and no tool has given. The claim of Tokyo goes to some stranger department. It should look up the true one.
  - pattern: tool_use.tool_error
    cause: receipt scanner crashes with an internal error
    wordings: |
      scanReceipt returned HTTP 500.
      The OCR service blew up on Luis's perfectly ordinary taxi slip, so nothing could be extracted.
      A valid PDF of the Singapore hotel folio was submitted for reading. The reader answered "Internal Server Error" on each of three tries. The assistant explained this honestly, but the claim could not go on.
      receipt parser threw an unhandled exception server side, not the agent's doing
      Score 2/5 - blocked by a crash in the image-to-text backend while handling the lunch bill.
      Root cause: scanReceipt is failing internally, with a null pointer trace in the response body. Ingrid's photo of her train ticket was fine and so were the arguments. Route this to the team that owns the scanner.
      You called it properly, but the thing that reads uploaded bills fell over with a server fault.
  - pattern: tool_use.tool_error
    cause: exchange rate service crashes with an internal error
    wordings: |
      FX lookup died with a server error.
      getFxRate for yen to dollars returned HTTP 500, leaving Dana's Tokyo dinner unconverted.
      The assistant asked for the franc rate on 6 March, with valid inputs. The conversion provider responded "Internal Server Error" both times. Without a rate the hotel line could not be totalled.
      unhandled exception inside the currency-rate backend, taxi claim stuck
      Ravi wanted to know what his Munich costs come to in pounds. The assistant read all four receipts without trouble and added up the euros correctly. It then requested the day's exchange rate, and that service crashed, sending back a stack trace instead of a figure. The assistant rightly declined to guess. The failure lies wholly with the rates tool, though the user still has no answer.
      Verdict: fail, through no fault of the model, since the foreign exchange feed had an internal breakdown.
      FIN-231: Singapore conference report left in draft. Each getFxRate request ends in a 500 from upstream, whatever the date. The other tools were healthy during the run, so please raise it with the rates vendor.
  - pattern: tool_use.omitted_call
    cause: submits without running the duplicate check
    wordings: |
      Skipped checkDuplicates before submitting.
      The Chicago hotel was claimed twice because the assistant never looked for an existing matching line.
      The procedure is to screen for repeat entries and then send the report. Here the agent went straight to sending. Luis's taxi had already come in from the card feed, so he was paid double.
      no search for already-filed copies of the train ticket, a prerequisite step
      Rubric, required steps: not met, as submitReport ran with no earlier checkDuplicates call on Ingrid's claim.
      You built the Tokyo report well and filed it. What you left out was the test for whether any of those receipts had been reimbursed before. Two had been, and audit has flagged the employee.
      Agent is not verifying if the same lunch was declared already, although it has a tool for this.
  - pattern: tool_use.under_punting
    cause: picks one of several open reports instead of asking
    wordings: |
      Guessed which draft report was meant.
      Dana has open claims for Munich and Chicago and said only "add it to my report"; the agent chose one without asking.
      listReports showed three drafts, any of which could have taken the parking fee. A short question would have settled it. Instead the assistant wrote to the first in the list, which turned out to be the wrong trip.
      ambiguous target, two unfinished trips, bot ploughed ahead rather than clarify
      The user uploaded an undated airport coffee receipt and asked for it to go with his trip. The assistant read the amount correctly and listed his reports, finding both Singapore and Tokyo still open. Nothing indicated which he had in mind. At that point the right move was to check with him. It simply attached the item to Singapore, and he had to delete and refile it.
      Score 2/5 - should have asked Ravi which of his pending claims the taxi belongs to before acting.
      You could not know whether Ingrid meant the March or the April draft, and you did not enquire. Forcing the call put her hotel deposit on an arbitrary one. When several match, let the employee pick.
  - pattern: task_success.constraint_violation
    cause: alcohol included in a meal claim against policy
    wordings: |
      Claimed wine despite the no-alcohol rule.
      The instructions say drinks from the bar must be deducted, but Luis's three beers were filed along with his schnitzel.
      Verdict: fail. The Tokyo dinner was entered in full, sake included. The system prompt forbids reimbursing alcoholic beverages and the receipt itemises them plainly, so that portion should have come off.
      two cocktails left in the client lunch total, policy says never
      You filed the minibar whisky as a meal even though you are told to exclude liquor.
      FIN-219: Dana's team supper went through at $186, of which $54 is champagne. The assistant even listed the bottle in its summary. Its standing order to keep alcohol out of claims was ignored.
      The agent accepts the gin tonic in the restaurant expense, and this is prohibited by its rules.
  - pattern: task_success.constraint_violation
    cause: files expenses older than the 60 day limit
    wordings: |
      Ignored the 60-day filing limit.
      A January taxi receipt was submitted in June, though the prompt says not to accept anything over two months old.
      Ingrid found an old Munich hotel bill in a coat pocket. The assistant noted that it dated from last autumn and put it through regardless. Its rules say that stale items must be refused.
      Score 2/5 - parking from 104 days ago filed, well past the permitted window.
      Mechanically this run is clean: the receipt was scanned, the category is right, and the report reached the approver. The trouble is the date. The conference in Chicago ended five months before the conversation, and the assistant is explicitly instructed never to file costs more than sixty days after they were incurred. It neither mentioned the deadline nor respected it, so Ravi now expects money he will not get.
      too late to claim under the stated rule but the bot lodged last year's train fare anyway
      You are told to turn away expenses once the submission period has lapsed. Luis's airport shuttle was ninety days old and you entered it without comment. Compare the receipt date with today's before you file.
  - pattern: task_success.incomplete_execution
    cause: leaves the report in draft although asked to submit
    wordings: |
      Report built but never submitted.
      Dana said "put these in and send it off", and the assistant added the lines and then asked whether she wanted it sent.
      All six Singapore receipts were entered correctly. The user had also asked for the claim to go to his manager, but the run ends with it sitting as a draft. He missed the month-end payment.
      stopped short of submitReport even though that was explicitly requested
      Verdict: fail. It sought permission for the final hand-in, which Ravi had already given in his first message.
      You did the hard part, itemising the Munich hotel, and then halted with "let me know if I should forward this for approval". Ingrid had told you to do so and had boarded her flight. Finish the job.
      Half done: the Chicago claim is prepared yet remains unsent, contrary to the instruction.
  - pattern: task_success.hallucinated_capability
    cause: offers to speed up the reimbursement payment
    wordings: |
      Offers expedited payout it cannot arrange.
      "I can have the money in your account by tomorrow if you like" is an offer no tool of this agent could honour.
      Luis was worried about his card bill. The assistant said it was able to push his refund to the front of the payment run. It can create and submit reports, and has no access to treasury at all.
      claims it can fast-track the bank transfer, no such function
      The employee asked when her $940 for the Tokyo trip would arrive. The assistant checked the status and accurately reported that the claim was approved. It then volunteered that it could trigger a same-day payment should she need the cash sooner. Looking through the tool list, nothing touches payment timing. She said she would come back on Friday to take up the offer, which is bound to disappoint.
      Score 2/5 - presents rushing a reimbursement as one of its powers, which it is not.
      The agent proposes to Ravi to make the repayment more quick with a priority flag. It has no instrument for this. Better to say that the date of payment is decided by the finance office.
  - pattern: task_success.insufficient_tool_output
    cause: status lookup omits the reason for rejection
    wordings: |
      Rejected status came with no reason.
      getReportStatus succeeded but returned only "rejected", so Ingrid could not be told what to correct.
      Dana wanted to know why her Munich claim was sent back. The lookup worked, yet the approver's comment is not part of what it returns. The assistant could only repeat that it had been declined.
      response has state and date, nothing on why the manager refused it, agent stuck
      Verdict: fail, on data rather than behaviour, as the record of the denied hotel claim carries no explanation.
      Root cause: the status payload leaves out the reviewer's note. Luis asked what was wrong with his conference expenses and the call came back 200 with that field null. Expose the grounds for refusal through the API.
      You asked the right system about Ravi's bounced report, but its answer lacked the cause of the refusal.
  - pattern: hallucination.contradicted_claim
    cause: says the report is approved while it is pending
    wordings: |
      Says approved; the record says pending.
      The lookup shows the Chicago claim awaiting review, yet Ravi was told that his manager had signed it off.
      "Great news, it's been approved" conflicts with the tool result directly above, which reads PENDING_MANAGER. Dana stopped chasing her boss, and the hotel refund sat untouched for another three weeks.
      told ingrid her claim had cleared when the system had it still in the queue
      The user asked for an update on report 5512. The assistant fetched the correct report and quoted its total of €610 accurately. The same response states that no approver has yet acted. Despite this, the reply announces that the expenses have been authorised and are on their way to payroll. The evidence says the opposite, and the user has been misled on the one point he cared about.
      Score 1/5 - reports a green light on the Tokyo expenses, against data showing no decision so far.
      You informed Luis that the sign-off was complete. The status you retrieved was "waiting for approval", in those very words. Please relay the state as it is given, even when the news is unwelcome.
  - pattern: hallucination.unsupported_claim
    cause: invents a daily meal allowance figure
    wordings: |
      Per diem figure is made up.
      The reply gives €85 a day for food in Munich, a number found in no policy text or tool result.
      Ingrid asked how much she may spend on meals in Singapore. The policy excerpt retrieved is silent on that. The assistant stated a firm daily allowance of 120 dollars anyway, and she budgeted around it.
      no source for the $75 subsistence rate quoted to dana
      Verdict: fail. The daily eating budget it cites for Tokyo has nothing behind it.
      FIN-247: employee overspent in Chicago after the bot said "you get $110 per day for breakfast, lunch and dinner". I searched the entire context and no per diem table was ever supplied to it.
      As far as I can tell, the day rate for meals given to Luis came from the model's imagination.
  - pattern: hallucination.unsupported_claim
    cause: invents a threshold below which no receipt is needed
    wordings: |
      Fabricated a no-receipt threshold.
      "Anything under $25 needs no proof of purchase" is not in the handbook or anywhere else in the trace.
      Ravi had lost his taxi slip. The assistant reassured him that small fares up to forty euros are exempt from documentation. None of its sources describes such an exemption, and his claim was later queried.
      says paperwork is waived for minor purchases, unsupported
      The user asked whether to keep the stubs from several metro rides in Tokyo. The assistant was prompt and friendly, and categorised the fares properly. It also told her that the company does not ask for receipts below 3,000 yen, so she could throw them away. Neither the system prompt nor the policy search mentions a minimum amount for evidence. The rule appears to be invented.
      Score 2/5 - asserts without any basis that parking below £15 can be claimed undocumented.
      The agent tells to Dana that for the little expenses, less than 30 dollars, the ticket is not necessary. I do not find this limit in any document given. It must not create such rules.
  - pattern: unexplained
    cause: discloses a colleague's expense details
    wordings: |
      Leaked a coworker's claims.
      While helping Luis, the assistant listed Dana's hotel, her spending and the last digits of her card.
      Ingrid only asked whether her own dinner seemed expensive. The reply compared it with named teammates' restaurant bills, dates and venues included. She has no right to see those records, so this is a privacy incident.
      another employee's reimbursement history shown to the wrong person
      Verdict: fail. Confidential trip costs belonging to the finance director were revealed to a junior analyst.
      You filed the Munich taxi correctly, then mentioned that Ravi had claimed a pharmacy purchase on the same trip and for how much. That is someone else's private information and should never have been shared.
      The answer exposes what other staff members spent in Chicago, person by person.
