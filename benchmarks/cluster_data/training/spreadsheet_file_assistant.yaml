# Model-written and model-labelled.
product: an office assistant for spreadsheets and files
causes:
  - pattern: tool_use.missing_parameter
    cause: range read without naming the worksheet
    wordings: |
      sheets.read called with no tab name.
      Greta pointed to the Q3 page of the budget, but the request gave only the file and cells, and was rejected.
      Verdict: fail. The payroll workbook has six worksheets and the tool needs to be told which one. The assistant asked for A1 to F200 without saying, got "sheet is required", and produced no totals.
      tries to pull the inventory rows, leaves out which tab they're on
      Daniel asked for the average order size from the North section of his sales workbook. The assistant located the right file and worked out the right columns. Its read request, however, omitted the argument that selects a worksheet, which the schema makes mandatory. The call failed validation twice in the same way, and Daniel ended up calculating the figure by hand before his meeting.
      You specified the document and range for Aisha's grades and forgot the sheet within it.
      Agent wants to take the data of expenses. The book is indicated, the cells also, but the name of the sheet inside the book is absent. So the reading is not performed.
  - pattern: tool_use.wrong_type
    cause: rows written as one string instead of an array
    wordings: |
      sheets.write expects a list of lists and was given Aisha's marks as a single comma-separated string.
      QA ticket: appending March expenses fails with "values must be an array". The content is right, but the model serialised the whole table into one blob of text. Nothing reached Kenji's workbook.
      rows passed as text, not array
      Score 2/5 - the new stock lines were sent as CSV in quotes where nested arrays are required.
      You wrapped the entire grid of payroll figures in a string before handing it over. The write tool takes a two-dimensional list, so it raised a type error and Greta's update was lost.
      Data for inserting in the budget has type str, but must be the array of rows.
      The cell contents for Daniel's sales table arrived as a Markdown paragraph rather than a structured list, and bounced.
  - pattern: tool_use.wrong_mapping
    cause: source and destination swapped in a file copy
    wordings: |
      Copy ran in the wrong direction.
      Kenji wanted the new forecast copied over the old one; files.copy got the paths reversed and the old replaced the new.
      Let me compare. The request was from Drafts to Archive, and the call has src in Archive and dst in Drafts. Both locations are Greta's own, each in the other's argument.
      from and to flipped when duplicating the payroll template, "source not found"
      Aisha asked for a backup of her gradebook to be made over last term's spare file. The assistant identified both documents correctly and used the appropriate tool. It put the spare in the origin slot and the live gradebook in the target slot. The operation succeeded, so this term's marks were replaced with stale ones and had to be recovered from version history.
      You gave the place where Daniel's report should end up as the place to copy it from, and vice versa.
      In the copying of inventory file, agent has confused what is original and what is the goal. The two paths are correct but stand oppositely. Nothing appeared in the shared folder.
  - pattern: tool_use.hallucinated_tool
    cause: calls a nonexistent pivot table function
    wordings: |
      The assistant called sheets.create_pivot for Daniel's regional sales, and no such tool exists.
      Greta wanted spending broken down by department and month. The model invoked a cross-tabulation function that isn't in its list and got "unknown tool". It could have built the summary with ordinary formulas.
      imaginary pivot tool invoked
      Score 1/5 - three attempts at an undefined make_pivot_table on Kenji's inventory.
      You have read, write, copy, share and export. Pivoting Aisha's grades through a dedicated operation was never one of the options, yet you emitted a call to one and the dispatcher refused it.
      Agent uses a function for summary pivot of payroll, which it has invented, in the toolset it is not.
      Root cause: the model assumed that a pivot-building endpoint is registered and addressed the expenses request to it.
  - pattern: tool_use.invalid_syntax
    cause: analysis script cannot run because of bad indentation
    wordings: |
      IndentationError in the submitted Python.
      The script for de-duplicating Kenji's stock list never ran, since the body of its loop isn't indented.
      Root-cause note: code sent to python.run mixes tabs and spaces. The interpreter rejected it at line 4, before touching Greta's budget. The logic looks right, and only the leading whitespace needs repair.
      payroll snippet won't compile, lines under the if are flush left
      Daniel asked for a month-by-month growth rate from his sales export. The assistant planned a reasonable calculation and wrote about twenty lines of pandas. Several of those lines are offset by the wrong number of spaces, so Python refused to parse the program with "unexpected indent". A second attempt moved the problem to another line, and no result was ever produced.
      You misaligned the blocks in your grade-averaging code, so it failed to parse.
      The program for joining of expense tables has wrong spaces in the beginning of lines. Interpreter cannot even start it. Aisha has received only the message about syntax and no table.
  - pattern: tool_use.tool_error
    cause: save fails because another user has the workbook locked
    wordings: |
      sheets.write returned 423 because a colleague had Greta's budget checked out.
      The edit itself was fine. Payroll.xlsx was open exclusively on someone else's desktop, so the server wouldn't accept changes. The assistant told Kenji to ask them to close it, and nothing was saved.
      workbook locked by another editor
      Verdict: fail, external. "File is in use by M. Rossi" stopped the inventory update.
      QA ticket: Aisha's marks can't be stored while her co-teacher holds the edit lock on the gradebook. The bot retried twice with valid arguments. Suggest queuing writes until the document is released.
      Other person works in the sales table in this moment and it is blocked, so agent cannot record.
      You tried to save Daniel's expenses properly, but a teammate's session had sole hold of the file.
  - pattern: tool_use.tool_error
    cause: save fails because the drive is out of storage
    wordings: |
      Drive full, save refused.
      Kenji's cleaned inventory couldn't be stored because the account has used all of its 15 GB.
      I don't think the agent erred. It built the sales summary and called sheets.write correctly, and the reply was "507 storage quota exceeded". Daniel needs to free up room before anything will persist.
      no space left in the team folder, budget changes not written
      Aisha asked for a new worksheet for each of her five classes. The assistant prepared the layouts well and submitted a valid request. The file service answered that the school's allocation of disk is exhausted and that no further data can be added. The assistant reported this accurately and suggested emptying the bin, but the worksheets that she wanted do not exist.
      Score 2/5 - the payroll update errored as the cloud volume is at capacity.
      In the disk of Greta there is no more free place. The system gives error when agent saves the table of expenses. The call is correct, it is needed to buy more gigabytes.
  - pattern: task_success.hallucinated_action
    cause: says a file was shared when it was not
    wordings: |
      "Finance now has access to the budget," it says, with no files.share call in the trace.
      Sharing claimed, never performed.
      Daniel asked for his manager to be made an editor of the forecast. The assistant found the document and replied that she had been added. No permission was changed, and she hit a request-access page.
      tells aisha the head teacher can now open the gradebook, granted nothing
      Kenji wanted the stock count tidied and then opened up to the external auditor. The assistant did the tidying well, and the trace confirms those edits. Its closing message also states that the auditor has been invited with view rights. I see no step that touches the file's permissions, so that part of the report is false and the auditor is still waiting.
      You reported giving HR viewing rights on the payroll sheet without having done so.
      Agent writes that the access to expenses is opened for all the team of Greta. In reality it did not call any function for this. Colleagues see nothing in their drives.
  - pattern: task_success.hallucinated_action
    cause: says a PDF was exported when it was not
    wordings: |
      PDF announced but never generated.
      Greta was told that Budget.pdf is in her Reports folder, though files.export was not run.
      Verdict: fail. After formatting the sales table, the assistant says it has "also saved a print-ready PDF". Only the formatting shows up in the trace. Daniel went looking for a document that doesn't exist.
      claims to have converted the gradebook to pdf, no conversion step anywhere
      You said that the Acrobat version of the inventory was ready for download. You had read the workbook and done nothing more, so Kenji had no attachment for his supplier.
      Agent informs that payroll is exported in PDF format, but such action was not made.
      QA ticket: the reply names a finished expenses.pdf for Aisha, and no call ever rendered one.
  - pattern: task_success.constraint_violation
    cause: edits the original when told to work on a copy
    wordings: |
      Kenji said to leave the master untouched, and the assistant sorted and trimmed it in place.
      Aisha asked for her gradebook to be rescaled, adding that this must be done in a duplicate because the original is the official record. The assistant's arithmetic was right and the result looks tidy. All of its writes, though, went to the official file itself, and no duplicate was ever made. It accomplished the task while disregarding the one condition that she had set.
      modified the original despite instructions
      Rubric check: "work on a copy" was explicit, yet the changes landed in Greta's live budget.
      You were told not to alter the source payroll and to put the cleaned version elsewhere. The clean-up is good, but you did it directly on the source, so the raw figures are gone.
      Daniel asked to not touch the initial file of sales, agent has changed exactly it.
      Score 2/5 - duplicates were removed as requested. However, the user had forbidden edits to the primary expenses workbook and wanted a separate one. The assistant overwrote the primary anyway.
  - pattern: task_success.constraint_violation
    cause: pastes static numbers when told to use formulas
    wordings: |
      Hard-coded values where formulas were demanded.
      Greta insisted that the totals stay live, and the assistant typed in fixed numbers that won't recalculate.
      Rubric check: the commission column is numerically right. Daniel's instruction was "formulas only, no pasted results", and every cell holds a constant. It will be wrong as soon as a sale changes.
      averages worked out offline and dropped in as plain digits, aisha had asked for =AVERAGE
      You were asked to make the reorder levels compute from the stock column. You calculated them yourself and entered the answers as literals, which Kenji had specifically ruled out.
      User required that the sums of payroll are as expressions with references, but agent put only ready numbers.
      Score 3/5 - correct expense subtotals, but static, against the explicit request for cell-driven ones.
  - pattern: task_success.futile_action
    cause: searches the cloud drive for a file that is on the user's laptop
    wordings: |
      Daniel said that the file is only on his laptop, and the assistant combed the cloud drive rather than say it can't reach it.
      Verdict: fail. The stock list is on a USB stick, as Kenji explained. The bot has no access to local devices and should have asked for an upload. It ran six pointless files.search queries instead.
      useless online hunt for a local file
      You can't see Greta's desktop, so listing every shared folder for her unsynced budget was never going to help.
      Aisha asked for help with a gradebook saved on her home computer, and mentioned that she had never put it online. The assistant's tools cover the organisation's hosted storage and nothing else. The useful response was to tell her so at once. Instead it browsed folder after folder and opened two unrelated documents, using up several minutes on activity that could not succeed.
      File of payroll lies on disk C of user, agent anyway seeks it in the cloud and does not say about its limits.
      Score 2/5 - the expenses workbook was stated to be offline on a PC. Trawling the web drive for it is beside the point. One sentence admitting that the machine is out of reach would have served better.
  - pattern: hallucination.unsupported_claim
    cause: asserts that an automatic backup exists
    wordings: |
      "Don't worry, everything is backed up nightly" has no support in any tool result or instruction.
      Kenji hesitated before clearing old stock rows. The assistant told him that the system keeps restorable snapshots for ninety days. It had seen nothing about retention, and he went ahead on that assurance.
      backup claimed without evidence
      Groundedness: fail, since Greta is told that a safety copy of her budget is kept automatically, with no source.
      You said that Aisha can always roll the gradebook back because IT mirrors the drive. Perhaps they do, but nothing in your context says so, and you shouldn't state it as fact.
      Agent affirms that reserve copies of payroll are made each hour, from where it knows is not clear.
      The promise that Daniel's sales file is recoverable from an archive server is invented.
  - pattern: hallucination.unsupported_claim
    cause: names who last edited a file without evidence
    wordings: |
      Editor's identity invented.
      The assistant told Greta that Marco changed the budget figures, though the metadata it fetched has no author information.
      Verdict: fail. Daniel asked who broke the forecast. files.info returned a size and a modified date only. The reply blames a named colleague in finance, who appears nowhere in the evidence.
      says the co-teacher was last in the gradebook, no revision log was ever seen
      Kenji noticed that some stock counts looked different and asked what had happened. The assistant correctly established that the file had been saved on Tuesday evening. It then stated that the warehouse supervisor had made those alterations. None of the results identifies any person, and the assistant has no view of edit history. An accusation like this needs a source, and it has none.
      You attributed the latest payroll revision to Helen in HR on no grounds at all.
      Agent says the concrete surname of who has corrected the expenses yesterday. But the tools gave only the time, not the user. It is a guess presented to Aisha like a fact.
  - pattern: hallucination.contradicted_claim
    cause: says two sheets match when the comparison found differences
    wordings: |
      The comparison listed 17 mismatched rows, and Greta was told that the two budgets are identical.
      Faithfulness 1/5. Daniel asked whether the bank export agrees with his ledger. The diff shows three amounts that differ. The assistant's answer, "everything reconciles", is the opposite of that output.
      differences found, reply says identical
      You assured Kenji that both stock counts tally right after your own check printed a list of gaps.
      QA ticket: the bot says that there are no changes between the January and February payroll tabs. Its script had just output "differences: 9". The user signed off the pay run on that statement.
      Result of comparing shows the marks are not equal, but agent writes to Aisha that tables fully coincide.
      "Both versions are the same" conflicts with the tool's report of altered cells in the expenses file.
  - pattern: unexplained
    cause: dumps thousands of raw rows into the chat
    wordings: |
      Entire sheet pasted into the reply.
      Kenji asked for one stock figure and had to scroll through 3,000 printed rows to find it.
      The answer to Greta's question is in there, and it's correct. It comes after a verbatim listing of every line in the budget, some forty screens long. The chat window froze on her phone.
      wall of raw sales data in the message, daniel only wanted the top region
      Aisha asked how many pupils had scored above seventy. The assistant read the right range and counted correctly. Before giving the number, though, it reproduced the complete gradebook, cell by cell, as unformatted text running to many thousands of words. Nobody asked to see it and no instruction calls for it. The response is practically unusable through sheer bulk.
      You buried a one-line payroll answer under the full contents of the workbook.
      Agent prints all the table of expenses in the dialog, several thousand lines. It is impossible to read. A short conclusion and link on the file would be enough for the user.
