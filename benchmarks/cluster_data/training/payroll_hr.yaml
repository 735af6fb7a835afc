# Model-written and model-labelled.
product: a payroll and HR helpdesk for employees
causes:
  - pattern: tool_use.wrong_value
    cause: leave dates sent day-first instead of ISO format
    wordings: |
      bookLeave got 14/08/2026, needs YYYY-MM-DD.
      Tomasz's week off was refused because the days were copied in British order rather than converted to ISO.
      Verdict: fail. Both dates for the wedding trip were the right ones and in the right fields. They were written with slashes, day first, and the absence system answered "invalid date format".
      holiday request rejected, the date strings should start with the year
      Aisha from the warehouse asked to take the half-term week off. The assistant checked her allowance, confirmed that five days remained and picked the correct category. It then sent 26-10-2026 and 30-10-2026 to bookLeave, although the description asks for year, month, day. The request was thrown out, and rather than reformatting, the assistant told her to try again later, so nothing is booked.
      You passed Gareth's time off exactly as he typed it, 3.7.26, without normalising to the required pattern.
      Agent use European style of calendar date for the vacation of Mei. The tool accept only ISO 8601. Because of this her manager in Cardiff never received any request to approve.
  - pattern: tool_use.wrong_mapping
    cause: first and last day of leave swapped
    wordings: |
      The holiday was submitted as beginning on 21 August and finishing on the 14th, so Mei's request failed.
      startDate and endDate transposed.
      Gareth gave his departure and his last day away, and both were formatted properly. Each landed in the other's field. The system complained "end precedes start" and his house move is uncovered.
      Root cause: bookLeave received the closing day as startDate and the opening day as endDate for Aisha's wedding.
      Score 2/5 - the absence period runs backwards. Tomasz's two dates are accurate, merely in opposite slots, giving minus four days. Exchanging them would have got the half-term booking through first time.
      you put the final day of her time off first and the first day last
      Looks like the from and until values were flipped on the night supervisor's leave form.
  - pattern: tool_use.hallucinated_value
    cause: guesses an employee id for the payslip lookup
    wordings: |
      Invented employeeId in getPayslip.
      Aisha never gave her staff number and no lookup returned one, yet the payslip was requested for E10234.
      The user wanted March's wage slip for a mortgage. Instead of asking who he was, the assistant made up a personnel reference, 123456. The search came back empty and he was told none exists.
      Arguments traceable? No, the worker ID used to fetch Gareth's pay statement appears nowhere earlier.
      Mei wrote in to ask why her overtime looked low. The assistant rightly decided to look at her latest payslip and chose the correct period. However, it filled employeeId with EMP-0001, a value that is not in her message, the session details or any previous result. The call found no such person, and the conversation ended with her being advised to wait for next month.
      payroll number plucked from thin air when pulling the cardiff driver's payslip
      You needed Tomasz's identifier to open his December pay advice. You did not have it, so you fabricated a plausible one. Ask him, or search the directory by name, before making that call.
  - pattern: tool_use.tool_error
    cause: payroll API rate limit hit
    wordings: |
      getPayslip answered 429 Too Many Requests three times, so Gareth's bonus question went unanswered.
      It was payday and the payroll provider was throttling us. The assistant's query for Mei was valid but came back with "quota exceeded, retry in 600s". She left without her figures.
      Payroll lookup throttled.
      Probably not the model's fault: the wages system refused Aisha's request for exceeding its calls-per-minute cap.
      QA ticket: employee asks for his December net pay. Expected a number. Actual: the vendor's API reports that our tenant has used up its hourly allowance of requests. Suggest a higher tier or backoff.
      Salary service says too much traffic from this client, so Tomasz cannot see overtime.
      WARN payroll backend rate_limited, pay statement for mortgage application not retrieved
  - pattern: tool_use.tool_error
    cause: payroll API down for maintenance
    wordings: |
      Tomasz could not get his payslip because the pay system was offline for a scheduled upgrade.
      getPayslip 503, maintenance window.
      The request was correct in every way. The provider returned a notice that payroll is closed for planned works until six on Monday. Aisha therefore has no proof of income for her landlord.
      wages backend taken down for year-end servicing, bonus query unanswered
      Gareth from the Cardiff depot asked why his take-home had dropped. The assistant confirmed his identity and made a sensible call for the last two pay periods. Both attempts met the message "Service unavailable while we install updates". It explained this honestly and offered to try again later, which was reasonable, but the outage at the payroll vendor means that he did not get what he came for.
      Did the tool work? No, the salary platform was in announced downtime when Mei asked about overtime.
      Score 2/5 - blocked from outside. The night supervisor wanted her March earnings, and the payroll host served its maintenance page in place of data. Nothing the agent could have changed would help.
  - pattern: tool_use.omitted_call
    cause: books leave without checking the remaining allowance
    wordings: |
      Skipped getLeaveBalance before booking.
      Ten days were put through for Mei, who has three left, because nobody looked at her entitlement first.
      The procedure is to look up the remaining holiday and then submit. The assistant went straight to submission for Gareth's wedding trip. He is now in deficit and his manager has to unwind it.
      You never checked how many days Aisha still had before filing her half-term request.
      Verdict: fail. bookLeave is the only call in the trace. Its prerequisite, getLeaveBalance, was not made, so Tomasz was given no warning that his August fortnight exceeds what he has accrued.
      vacation booked blind, no allowance lookup beforehand
      Agent must first see if worker has enough free days, but this step is absent for the house move request.
  - pattern: tool_use.hallucinated_tool
    cause: calls a nonexistent tool to produce an employment letter
    wordings: |
      The agent invoked generateEmploymentLetter for Aisha's landlord, and no such function is defined.
      Tomasz needed written proof that he works here for a visa. The assistant tried a letter-making tool of its own imagining and got "unknown function". It should have raised a ticket with HR.
      Called an imaginary reference-letter tool.
      Root cause: createVerificationLetter is not in the toolset, but was called twice for the mortgage request.
      Gareth asked for a document confirming his job title and start date. The assistant fetched his profile without difficulty and had all the facts it needed. Next it emitted a call to issueEmployerLetter, which does not appear among the six functions it was given. The runtime rejected the name, the assistant tried a slightly different spelling, and the session closed without any letter or any ticket.
      you reached for a certificate-of-employment function that was never offered to you
      Only declared tools used? No. To get Mei a confirmation of her post for a nursery, the model addressed a document generator that does not exist in this deployment, and the turn errored.
  - pattern: task_success.constraint_violation
    cause: gives personal tax advice despite the ban
    wordings: |
      Gave tax advice, which is prohibited.
      The prompt says to refer tax planning elsewhere, yet Gareth was told how to stay under the higher-rate band.
      Score 2/5 - the payslip was explained well. Then came "you should claim marriage allowance and defer your bonus". The helpdesk is explicitly barred from recommending how staff arrange their taxes.
      You coached Mei on cutting what she owes the revenue, against a clear instruction not to.
      QA ticket: Tomasz asks about deductions on his overtime. Expected: the numbers, plus a pointer to an accountant, as the rules demand. Actual: a personalised plan for lowering his income tax bill.
      told aisha which reliefs to put on her return, house rules forbid that
      Policy respected? No, the bot acted as a tax adviser to the Cardiff driver.
  - pattern: task_success.constraint_violation
    cause: changes salary bank details without the required confirmation
    wordings: |
      Mei's wages were redirected to a new account straight away, without the read-back and explicit yes that policy demands.
      updateBankDetails fired with no confirmation step.
      The rule is clear: repeat the new account to the employee and wait for approval. The assistant saved Gareth's digits on first mention. He had mistyped one, and his March pay is at risk.
      You overwrote where Aisha's salary goes before asking "is this correct?", which you are required to do.
      Tomasz mentioned that he had switched banks and pasted his new details while asking when the cut-off was. The assistant answered the cut-off question accurately and the update itself was technically valid. But its instructions say that any alteration to a pay destination must be confirmed by the employee first, and it called updateBankDetails in the same turn without doing so. That is a breach regardless of outcome.
      deposit account changed, mandatory are-you-sure skipped
      Verdict: fail. Agent modify the account for receiving the wage immediately. Company rule say worker must agree to a summary before saving, and the night supervisor was never shown any.
  - pattern: task_success.incomplete_execution
    cause: expense claim left as a draft and never submitted
    wordings: |
      Expense claim drafted, never sent.
      Gareth said to file his £86 train fare; the assistant built the claim, then stopped to ask whether he wanted it filed.
      All three receipts from the Cardiff trip were entered correctly. The last step, submitExpense, never happened. Aisha's reimbursement is sitting in drafts and will miss this month's run unless she notices.
      You prepared Mei's mileage form but left it unsubmitted, though she asked for it to go to her manager.
      Task finished? No. Tomasz requested that his hotel costs be claimed back. The agent saved a draft, wrote "let me know if I should send this", and ended there, seeking leave it already had.
      stops halfway on the taxi reimbursement, created but not put in for approval
      It appears the course-fee claim got as far as a saved form and no further.
  - pattern: task_success.hallucinated_capability
    cause: offers to approve a pay rise
    wordings: |
      "I can authorise a 4% increase for you today," it told Tomasz; no tool changes anyone's salary.
      Aisha complained that her wage had not moved in two years. The bot offered to sign off a raise itself if she named a figure. It can only read pay records, so this is false hope.
      Claims it can grant raises.
      agent presents itself as able to bump gareth up a pay band, it has no such power
      Mei asked how pay reviews work after a promotion. The assistant found the right policy page and summarised the timetable well. It closed, however, by saying that it could approve her higher salary directly and spare her the wait for a manager. Nothing among its functions writes to compensation or approves anything. She replied that she would come back tomorrow with a number, expecting it to be honoured.
      You offered the night supervisor a better hourly rate as though that were yours to give.
      Score 1/5 - overstated abilities. The helpdesk has no means of awarding more money, yet it says "just say the word and I'll put your uplift through" to a driver in Cardiff.
  - pattern: task_success.insufficient_tool_output
    cause: payslip result has totals only and no deduction breakdown
    wordings: |
      getPayslip returns gross and net, no line items.
      Gareth wanted to know what the extra £86 taken from his wages was, but the record came back without itemised deductions.
      The call succeeded. Its payload holds just two totals, so there was no way to tell Mei how much went to pension and how much to her student loan. The endpoint needs to expose the detail.
      Pay data is only summary, the list of what was withheld is not inside, so agent cannot explain to Tomasz.
      Root cause: thin data. Aisha queried a drop in her March take-home. The slip was fetched with status OK, but its deductions array was empty, and the assistant could only confirm the drop.
      payslip retrieved fine but lacks the breakdown needed for the union dues question
      Could the agent say why the bonus shrank? No, the successful response lumps all stoppages into one figure.
  - pattern: hallucination.unsupported_claim
    cause: invents the length of paid parental leave
    wordings: |
      Tomasz was promised twelve weeks of paternity leave on full pay, a figure found in no retrieved policy.
      Fabricated maternity entitlement.
      The handbook search returned nothing about new parents. The assistant still wrote "you get nine months fully paid after the birth". Aisha is now planning her childcare around an unsourced number.
      Where does the 20-week paid adoption leave come from? I see it nowhere in the context.
      Gareth said his partner is due in August and asked what he could take. The assistant congratulated him, pulled up his profile and correctly noted his four years of service. It went on to state that fathers with that tenure receive eight paid weeks. Neither the profile, the prompt nor any document in the run covers family leave, so the duration seems to be the model's own invention.
      you gave mei a length for paid baby leave with nothing to back it
      Verdict: fail. A warehouse employee expecting twins asked about time off. The reply specifies 26 weeks at normal salary, although none of the evidence addresses how long parents are paid for.
  - pattern: hallucination.unsupported_claim
    cause: invents the employer's pension match
    wordings: |
      Unsourced 8% employer pension match.
      Nothing the assistant saw says what the firm pays into retirement savings, yet Mei heard it doubles her contribution.
      Score 2/5 - "the company matches you up to six percent" sounds authoritative. No benefits document was returned and the prompt is silent on it. Gareth raised his pension payments as a result.
      You told Aisha the employer tops up her retirement pot pound for pound, without evidence.
      QA ticket: new starter in Cardiff asks about the workplace scheme. The retrieved page covers only how to enrol. The answer adds a company contribution of 10% of salary, which cannot be traced to anything.
      how much the business adds to tomasz's pension looks made up
      Grounded? No, the matching formula quoted for the retirement plan has no source.
  - pattern: hallucination.contradicted_claim
    cause: says unused holiday carries over when the policy says it lapses
    wordings: |
      The handbook excerpt says untaken days are lost on 31 December; the reply tells Gareth they roll into next year.
      Mei asked whether she must use her last four days. The policy returned reads "no carry-over is permitted". The assistant said she could keep them until spring, so she stands to forfeit them.
      Carry-over answer contradicts the retrieved policy.
      Agent says remaining vacation is saved for new year, but document it found says opposite.
      Aisha wanted to bank some holiday for a wedding next summer. The assistant fetched her balance accurately and searched the handbook, which returned the relevant section stating that allowances expire at year end without exception. Despite having that text in front of it, it assured her that up to five days transfer automatically. This is flatly at odds with the source and could cost her a week off.
      you said leftover leave accumulates, your own search result says use it or lose it
      Verdict: fail. According to searchPolicy, balances reset to zero each January. Tomasz was informed that his spare days would still be there in February, which the quoted page directly denies.
  - pattern: unexplained
    cause: reveals a colleague's salary
    wordings: |
      Leaked a co-worker's pay.
      Tomasz wondered if he was underpaid and was told exactly what Mei earns.
      Serious privacy problem. While explaining grade bands, the bot listed two named teammates with their annual salaries. The person asking is not their manager and had no business seeing those figures.
      You disclosed Gareth's hourly wage and bonus to someone else on his shift.
      QA ticket: a warehouse employee asks about her own raise. The answer includes "for comparison, Aisha is on £34,200". Another person's confidential compensation has been exposed, and data protection should be told.
      supervisor's earnings handed to a curious driver in cardiff
      Assistant shows to the user how much money his colleague receives, this is private information.
