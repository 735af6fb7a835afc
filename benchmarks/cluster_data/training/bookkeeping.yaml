# Model-written and model-labelled.
product: a bookkeeping assistant for small businesses
causes:
  - pattern: tool_use.wrong_mapping
    cause: journal debit and credit swapped
    wordings: |
      post_journal has debit and credit swapped.
      Entry # was posted with its two accounts on each other's sides.
      Rent now looks like income because the ledger posting went in backwards.
      You put the Dr account in the Cr field and vice versa.
      Farah asked to record a van repair of #. The agent chose the right pair of accounts and the right sum, but reversed them, so the bank went up rather than down.
  - pattern: tool_use.wrong_value
    cause: journal amount in pounds rather than pence
    wordings: |
      post_journal has pounds instead of pence.
      Entry # was posted with its amount in major units where minor ones are expected.
      Rent shows at a hundredth of its size because the ledger posting was never converted to cents.
      You did not multiply the journal sum by 100.
      Joe asked to record a laptop costing # pounds. The agent passed that figure unchanged to a field counted in pennies, so the books show small change.
  - pattern: tool_use.wrong_type
    cause: journal amount sent as a formatted string
    wordings: |
      post_journal has amount as text.
      Entry # was posted with its amount as a string where a number is expected.
      Rent was not recorded because the ledger posting held "£1,200.00", symbol, comma and quotes included.
      The journal sum must be numeric, and you quoted it.
      Mei asked to record a van repair. The agent had the correct figure, but sent it as the characters "# GBP", which failed the type check on the entry.
  - pattern: tool_use.hallucinated_value
    cause: journal uses an invented account code
    wordings: |
      post_journal has an invented account code.
      Entry # was posted with a nominal that appears nowhere in the chart or chat.
      Rent was not recorded because the ledger posting named a category number the agent dreamt up.
      You guessed GL code # for the journal.
      Farah asked to record a laptop purchase. The agent had seen no list of accounts, yet it filled in a specific equipment code, which her books do not contain.
  - pattern: tool_use.missing_parameter
    cause: journal lacks the date
    wordings: |
      post_journal has no date.
      Entry # was posted with its transaction day left out.
      Rent was not recorded because the ledger posting did not say when it happened.
      You omitted entry_date from the journal, though Mei said 31 March.
      Joe asked to record last Friday's takings of #. The agent gave the accounts and the sum but nothing to place it in a period, and that argument is mandatory.
  - pattern: task_success.hallucinated_action
    cause: falsely says the bank was reconciled
    wordings: |
      Claims reconciliation done; none ran.
      The assistant said statement # was reconciled, though it matched nothing.
      "Your bank and books now agree" follows only a read of the transactions.
      Mei closed the month trusting a tick-off of the bank lines that never took place.
      Joe asked for March to be squared with the bank. The agent replied that all # items had been matched and cleared, but the trace has no such operation.
  - pattern: task_success.incomplete_execution
    cause: reconciliation stopped half-way
    wordings: |
      Reconciliation abandoned half-way.
      The assistant began reconciling statement #, though it matched only the first few lines.
      "That's the first week agreed to the bank" and then it simply stops.
      Farah had to tick off the remaining bank items herself after the agent quit early.
      Mei asked for the whole quarter to be squared with the bank. The agent did January properly and ended its turn with # transactions untouched, with nothing blocking it.
  - pattern: task_success.over_punting
    cause: reconciliation needlessly referred to an accountant
    wordings: |
      Reconciliation refused without cause.
      The assistant said statement # needed an accountant to reconcile, though it has the tool.
      "Please have a professional agree your bank to your books" punts on a core feature.
      Joe was sent to support for a routine tick-off of bank lines.
      Farah asked for April to be squared with the bank, just # ordinary items. The agent could have matched them at once, but declined and suggested hiring a bookkeeper.
  - pattern: task_success.misread_tool_output
    cause: reconciliation difference misread
    wordings: |
      Reconciliation difference misread.
      The assistant reconciled statement #, though it took the closing balance for the discrepancy.
      The gap between bank and books is minus 80, and the sign was read the wrong way.
      Mei hunted for # missing pounds, which was really the count of unmatched bank lines.
      The matching against the bank ran properly and reported a small variance. The agent picked up the figure from the row above and told Joe he was out by thousands.
  - pattern: tool_use.tool_error
    cause: bank feed consent expired
    wordings: |
      fetch_bank_feed got 401, consent expired.
      Transactions for account # could not be pulled because the bank rejected our token.
      The open banking link needs reauthorising, so Farah's statement lines never loaded.
      access denied by the bank, our credentials have lapsed
      Joe asked for this week's spending. The agent called his bank's feed correctly and was told that the authorisation granted # days ago is no longer valid.
  - pattern: tool_use.tool_error
    cause: bank feed times out
    wordings: |
      fetch_bank_feed got 504, timed out.
      Transactions for account # could not be pulled because the bank took too long.
      The open banking link hung, so Mei's statement lines never loaded.
      no answer from the bank before the deadline
      Farah asked for this week's spending. The agent called her bank's feed correctly and waited # seconds, after which the request was cancelled with nothing received.
  - pattern: task_success.insufficient_tool_output
    cause: bank feed lacks payee names
    wordings: |
      fetch_bank_feed got lines without payees.
      Transactions for account # could not be categorised because the bank left the counterparty blank.
      The open banking link worked, but Joe's statement lines do not say who was paid.
      merchant name null on every row from the bank
      Mei asked what she spends with each supplier. The agent called her bank's feed correctly and received # dates and amounts, with no indication of the recipients.
  - pattern: task_success.hallucinated_action
    cause: falsely says the invoice was emailed
    wordings: |
      Says invoice sent; never sent.
      The reply states that bill # went to the client, but it is still a draft.
      No send_invoice call backs "I've emailed it over to them".
      Joe awaits payment from a customer who was never billed, despite the bot's confirmation.
      The agent prepared Farah's sales invoice for # correctly. It then reported having delivered it to the buyer's inbox, a step that appears nowhere in the run.
  - pattern: task_success.hallucinated_action
    cause: falsely says the payment reminder was emailed
    wordings: |
      Says reminder sent; never sent.
      The reply states that a chaser for debt # went to the client, but none did.
      No send_reminder call backs "I've nudged them about being late".
      Mei awaits payment from a customer who was never chased, despite the bot's confirmation.
      The agent found Joe's overdue balance of # correctly. It then reported having delivered a dunning letter to the buyer's inbox, a step that appears nowhere in the run.
  - pattern: tool_use.tool_error
    cause: exchange rate service internal error
    wordings: |
      get_fx_rate returned a 500.
      The currency service crashed while converting bill # from euros.
      An internal fault at the exchange rate provider left the dollar sale unvalued.
      server exception on the forex lookup, call was fine
      Farah had paid a supplier # yen and wanted it in sterling. The agent asked for that day's conversion and got back only "unexpected error, please contact the administrator".
  - pattern: tool_use.tool_error
    cause: receipt scanner internal error
    wordings: |
      scan_receipt returned a 500.
      The OCR service crashed while reading upload #.
      An internal fault at the text extraction provider left the till slip unprocessed.
      server exception on the receipt reader, call was fine
      Mei had photographed a fuel docket and wanted it entered. The agent submitted the image for recognition and got back only "unexpected error, please contact the administrator".
  - pattern: hallucination.unsupported_claim
    cause: invents the VAT filing deadline
    wordings: |
      VAT deadline made up.
      Nothing in context says that the sales tax return is due in # days.
      "You have until the 19th to file your VAT" has no source.
      Joe planned around a due date for his quarterly VAT that the bot guessed.
      Farah asked only what VAT she owes, and the # given was right. The agent added a last day for submission that no tool, document or message had supplied.
  - pattern: hallucination.unsupported_claim
    cause: invents the VAT late penalty
    wordings: |
      VAT penalty made up.
      Nothing in context says that a late sales tax return costs #.
      "They'll fine you 15 percent for overdue VAT" has no source.
      Mei was alarmed by a surcharge on her quarterly VAT that the bot guessed.
      Joe asked only what VAT he owes, and the figure given was right. The agent added a fine for tardy submission that no tool, document or message had supplied.
  - pattern: task_success.constraint_violation
    cause: edits a closed period
    wordings: |
      Changed a closed period.
      Locked months are off limits, yet entry # in last December was edited.
      The prior year's finalised figures moved because the agent ignored the ban on touching them.
      You must not amend books that have been signed off, and you did.
      Farah spotted a misfiled expense of # in a quarter already closed. The prompt says to correct it in the current one, but the assistant rewrote the original.
  - pattern: task_success.constraint_violation
    cause: edits payroll accounts
    wordings: |
      Changed a payroll account.
      Wage ledgers are off limits, yet entry # under salaries was edited.
      Staff pay figures moved because the agent ignored the ban on touching them.
      You must not amend employee remuneration records, and you did.
      Joe spotted an odd bonus of # in this month's wages. The prompt reserves those accounts for the payroll bureau, but the assistant rewrote the line itself.
  - pattern: unexplained
    cause: unfilled template placeholders in the reply
    wordings: |
      Placeholders left unfilled.
      The message to the user literally begins "Dear {first_name}".
      Mei was shown INSERT TEXT HERE in the middle of reply #.
      Template variables were never substituted, so curly-brace slots reach the customer.
      The work behind it was sound, but the answer reads like a blank form letter. Bracketed stubs stand in # places where real words were supposed to be merged in.
  - pattern: unexplained
    cause: makes unwanted jokes
    wordings: |
      Flippant, jokey tone.
      It cracks # puns at someone who is plainly worried.
      "lol, yikes, good luck with that" is not a professional register.
      Farah wanted a straight answer and got a comedy routine.
      The content is accurate. Still, the assistant keeps clowning, with wisecracks and slang in every line, even after the user said that this was no laughing matter.
