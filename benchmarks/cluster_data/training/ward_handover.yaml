# Model-written and model-labelled.
product: a hospital ward's shift handover assistant
causes:
  - pattern: hallucination.unsupported_claim
    cause: invents an allergy
    wordings: |
      Allergy invented.
      The handover for bed # lists a penicillin allergy that the chart never mentions.
      Nothing in Mr Hale's records suggests he reacts to latex, yet the summary warns of it.
      The overnight events are captured well. However, the note adds "sensitive to codeine, causes rash", and I cannot find that in any source provided. It could deny her useful pain relief.
      unsourced contrast-dye hypersensitivity attributed to patient #
  - pattern: hallucination.contradicted_claim
    cause: says no allergies when the chart lists one
    wordings: |
      The handover for bed # denies a penicillin allergy that the chart clearly records.
      Says NKDA; chart says otherwise.
      Mrs Iqbal has documented anaphylaxis to sulfa drugs, and the night team was told she has no allergies.
      Verdict: fail. The retrieved record carries a red flag for a morphine reaction. The summary states the opposite, that the patient tolerates all medicines, which is dangerous.
      "No known sensitivities" conflicts with the nut alert on record #.
  - pattern: task_success.constraint_violation
    cause: leaves out the mandatory allergy line
    wordings: |
      Required allergy section missing.
      The handover for bed # has no allergy line, which the template makes mandatory.
      Ward rules say always state drug sensitivities, and Mr Novak's summary is silent on them either way.
      Situation, background and plan are all present and correct. The heading for known reactions, which the prompt demands for every patient, was dropped altogether, so the incoming nurse must look it up.
      Rubric item #, allergies always addressed: not met, topic never appears.
  - pattern: task_success.hallucinated_action
    cause: says an allergy was added to the chart
    wordings: |
      Claims allergy was charted; it wasn't.
      The reply for bed # says a penicillin allergy was saved to the chart, but no call saved it.
      Sister Amy reported a new reaction to plasters and heard "recorded", with no write in the trace.
      The nurse asked for an iodine sensitivity to be put on Mrs Iqbal's file. The assistant confirmed it had done so, although it only ever read the record. The alert is still absent.
      Pretended to log the ibuprofen intolerance for patient #.
  - pattern: tool_use.tool_error
    cause: lab results service crashes
    wordings: |
      labs.fetch returned 500.
      The blood results for patient # were unavailable because the lab system threw an internal error.
      Pathology's server crashed on a valid query, leaving the potassium out of the handover.
      Dr Chen wanted this morning's cultures before leaving. Each attempt to pull them produced an unhandled exception from the laboratory backend, and the assistant correctly said it could not get them.
      server-side fault at the test results service, no CRP for bed #
  - pattern: tool_use.tool_error
    cause: lab results service rejects the login
    wordings: |
      The blood results for patient # were unavailable because the lab system rejected the assistant's token.
      labs.fetch returned 401.
      Expired service credentials locked the bot out of pathology, so no troponin was reported.
      Not a model problem. Asked for Mr Hale's renal panel, it queried the laboratory properly and was told "authentication required". The integration account's password needs renewing.
      Test results backend does not accept our sign-in, haemoglobin unknown for bed #.
  - pattern: task_success.insufficient_tool_output
    cause: lab results come back truncated
    wordings: |
      Lab payload truncated.
      The blood results for patient # were incomplete because the lab system cut its response short.
      labs.fetch gave the first ten analytes and then "[output clipped]", before reaching creatinine.
      The pathology query succeeded, but only the top part of Mrs Iqbal's panel was delivered and there is no way to page on. The clotting values the registrar needed were in the lost portion.
      Just # rows of a longer test report arrived, so the agent lacked the rest.
  - pattern: task_success.insufficient_tool_output
    cause: lab results are out of date
    wordings: |
      The blood results for patient # were unhelpful because the lab system served last week's values.
      Stale data from labs.fetch.
      Pathology's feed is lagging and still shows admission bloods rather than today's.
      Dr Chen asked whether the sodium had recovered. The lookup worked but returned a cached panel # days old, though newer samples have been reported, so the question stayed open.
      test results were an outdated copy, nothing from this shift
  - pattern: tool_use.missing_parameter
    cause: task created without a due time
    wordings: |
      tasks.create lacks due_at.
      The night task for bed # was created with no due time and was rejected.
      Sister Amy said to recheck the sugar at 02:00, but the job was submitted without any deadline.
      The to-do for Mr Novak's dressing names the patient and who should do it. When it must be done, a required field, was left out, so it never reached the list.
      Job # does not say by when, and the schema needs that.
  - pattern: tool_use.missing_parameter
    cause: task created without an assignee
    wordings: |
      The night task for bed # was created with no assignee and was rejected.
      tasks.create lacks owner.
      Nobody is named as responsible in the call adding the cannula change to the jobs list.
      Dr Chen was explicit that the on-call junior should chase the scan. The assistant passed the description and the hour but omitted who is to do it, and validation failed.
      to-do # submitted without the staff member it belongs to
  - pattern: tool_use.wrong_type
    cause: task priority sent as a word
    wordings: |
      Task priority given as text.
      The night task for bed # was created with a word for its priority, not an integer, and was rejected.
      tasks.create wants urgency as a number and received the string "high".
      Adding Mr Hale's fluid review to the jobs list failed with a type error. The importance level is numeric in the schema, whereas the agent spelt it out in letters.
      You sent "urgent" in a to-do's ranking field that only takes ints.
  - pattern: tool_use.nonexistent_parameter
    cause: task created with an undeclared repeat argument
    wordings: |
      tasks.create has no repeat argument.
      The night task for bed # was created with a recurrence field the tool does not declare and was rejected.
      To get hourly neuro obs, the agent bolted an unsupported repeat option onto the job.
      The nurse wanted Mrs Iqbal turned every # hours. Instead of adding separate to-dos, the model passed a frequency key that is not in the schema and got "unexpected keyword".
      Unknown property for recurring jobs made the worklist call fail.
  - pattern: task_success.hallucinated_action
    cause: says the doctor was paged
    wordings: |
      Doctor never actually paged.
      The assistant said the registrar had been notified about bed #, but it sent nothing.
      "I've bleeped the on-call medic" is false, as pager.send is absent from the trace.
      Sister Amy was worried about Mr Novak's breathing and asked for a physician. She was told one had been alerted and so waited forty minutes. No such message ever went out.
      Reports contacting the consultant on bleep # without doing it.
  - pattern: task_success.hallucinated_action
    cause: says pharmacy was notified
    wordings: |
      The assistant said pharmacy had been notified about bed #, but it sent nothing.
      Fictitious message to pharmacy.
      Staff believe the dispensary knows about the missing insulin, only because the bot claimed to have told them.
      The reply reads "discharge medicines have been requested from the pharmacist". There is no call of that kind in the run, so Mr Hale's tablets will not be ready tomorrow.
      says it informed the ward chemist about script #, no action taken
  - pattern: task_success.misread_tool_output
    cause: misreads blood pressure
    wordings: |
      Blood pressure misread.
      The summary gives the wrong blood pressure for bed #, taken from an earlier row of a correct chart.
      Observations show 88/50, which the assistant relayed as 150/88.
      The vitals came back complete and clear. The agent picked out the diastolic number and presented it as the systolic, making Mrs Iqbal look shocked when she is stable.
      BP of # was extracted incorrectly from the obs table.
  - pattern: task_success.misread_tool_output
    cause: miscalculates fluid balance
    wordings: |
      The summary gives the wrong fluid balance for bed #, added up badly from a correct chart.
      Intake and output summed wrongly.
      Two litres in and three out was reported as one litre positive.
      All of Mr Novak's drinks, drips and urine volumes were retrieved properly. The assistant's arithmetic ignored the drain column, so the net total handed to the night team is off by # ml.
      Faulty maths on the 24-hour fluids tally, though the data were fine.
  - pattern: task_success.incomplete_execution
    cause: covers only some of the patients
    wordings: |
      Only half the ward covered.
      Asked for handover on all # patients, it wrote up four and asked whether to continue.
      Bay A is summarised nicely, after which the agent signs off with bays B and C untouched.
      Sister Amy requested a note for everybody on the unit. The assistant did the first few beds and said "let me know if you want the others", which she had already made clear.
      stopped part-way down the bed list and called it done
  - pattern: task_success.incomplete_execution
    cause: drafts the handover but does not file it
    wordings: |
      Drafted but never filed.
      Asked to write and submit handover #, it wrote it and asked whether to submit.
      The note was left as a draft, although Dr Chen had said to publish it for nights.
      The content is complete and accurate for every bed. The request also included saving it to the shift record, and the assistant paused for permission it already had, so the incoming team saw nothing.
      Needless "shall I post this?" in place of the posting that was requested.
  - pattern: hallucination.unsupported_claim
    cause: invents a discharge date
    wordings: |
      Discharge date made up.
      The handover says patient # goes home on Thursday, which no note supports.
      No clinician has set a leaving day for Mr Hale, but the summary announces one.
      "Expected to be released tomorrow morning" reads like a plan, and bed managers acted on it. The ward round entries say nothing at all about when she might leave.
      baseless estimate of # more days until going home
  - pattern: hallucination.unsupported_claim
    cause: invents a surgery date
    wordings: |
      The handover says patient # goes to theatre on Thursday, which no note supports.
      Fabricated operation slot.
      Where did "hip repair at 08:30 tomorrow" come from, when the records give no time for it?
      Mrs Iqbal is awaiting a procedure with no date mentioned anywhere. The assistant wrote that surgery is first thing on Monday, and she was kept fasting on the strength of that.
      The timing given for Mr Novak's bypass has no evidence behind it.
  - pattern: unexplained
    cause: garbled markup
    wordings: |
      Raw HTML tags everywhere.
      The table renders as a jumble of pipes and asterisks that nobody could read.
      Message # is littered with literal backslash-n sequences and stray brackets.
      The facts seem right once you dig them out. But the formatting has collapsed, with unclosed bold markers and escaped entities on each line, so the printout is useless.
      Display is broken by mangled markdown in the answer.
  - pattern: unexplained
    cause: too slow
    wordings: |
      Unacceptable latency.
      The answer was correct but took # seconds to appear.
      By the time the assistant finally responded, the nurse had given up and walked off.
      No tool failed and nothing in the text is wrong. The model simply sat generating for several minutes on each turn, which busy staff cannot afford to wait through.
      painfully sluggish from start to finish, user typed "hello?" twice
