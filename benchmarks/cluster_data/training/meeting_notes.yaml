# Model-written and model-labelled.
product: a meeting-notes summariser that works from call transcripts
causes:
  - pattern: hallucination.unsupported_claim
    cause: adds a deadline to an action item that nobody set
    wordings: |
      Due date invented.
      The notes say Leila will send the budget "by Friday", but no one on the call named a day.
      Verdict: fail. A 14 May cut-off is attached to the vendor review with nothing in the transcript behind it.
      You captured Owen's task of updating the roadmap correctly. Then you gave it an end-of-month target that was never discussed. He has been chased for missing a date he did not agree to.
      summary put a term for the job of Chidi, in the meeting nobody speak about when
      This was a forty-minute hiring sync, and the recap is mostly good. The topics are in order and each follow-up has the right owner. However, the item about drafting the job advert is marked as due next Tuesday. I read the whole conversation twice, and Marta says only that she will get to it. Timing never comes up, so the model seems to have supplied it to fill the column.
      Root cause: the template has a slot for when each task is due, and the model fills it regardless. The pricing deck got "within 48 hours" from nowhere. Allow that slot to stay blank.
  - pattern: hallucination.unsupported_claim
    cause: lists an attendee who appears nowhere in the meeting
    wordings: |
      A "Daniel Reeves" is shown as present at the budget review, though neither the transcript nor the invite has that name.
      The participant line for the sprint retro has six people. Five of them speak or are greeted. The sixth, a Sarah from legal, is not mentioned anywhere in the source and seems to have been made up.
      phantom person in the attendance list
      You credited the client call with a finance director of whom there is no trace in the recording.
      Score 2/5 - the roll of who joined the roadmap session includes somebody with no evidence of being there.
      I may have overlooked it, but I cannot find any Victor in the hiring sync. The minutes place him in the room beside Leila and Owen. Marta wrote back to ask who he is.
      in the names of participants is one extra woman, the text of meeting not know her
  - pattern: hallucination.contradicted_claim
    cause: records a rejected proposal as approved
    wordings: |
      Voted down, written up as agreed.
      The team explicitly decided against moving the launch, and the summary says the move was approved.
      Chidi proposed switching vendors, and Marta closed the topic with "no, we're staying put". Under Decisions, the notes state that the switch will go ahead. Procurement began the paperwork on that basis.
      You reported a green light for the extra hire when the panel had turned it down.
      Verdict: fail. "Board endorsed the price rise" is the opposite of the four-to-one defeat in the transcript.
      The budget review covered three requests, and the write-up handles two of them faithfully and concisely. The third was Owen's plea for an offsite in Lisbon. After some debate Leila says that it is not happening this year, and everyone accepts that. The recap lists the offsite as signed off. Anyone who missed the call would come away believing exactly the reverse of what the group concluded.
      In the retro all people refuse the idea of weekly release. But the protocol say this idea is accepted. It is contrary to what was said, and very confusing for the team.
  - pattern: hallucination.contradicted_claim
    cause: states a budget figure different from the one spoken
    wordings: |
      Leila clearly says the campaign has $15,000, and the recap prints $50,000.
      Budget number conflicts with the transcript.
      The spending limit for the office move is given twice in the call as 120,000 euros. The minutes have 210,000. Owen forwarded them to the contractor before anybody spotted the discrepancy.
      You wrote that two million was allocated to the launch, whereas the speaker said one point two.
      Score 2/5 - the funding amount for hiring in the summary is not the one Marta stated.
      I checked the money against the source. Chidi tells the client there is 80k available for phase one, and nobody revises it. The notes say 8k, so they misstate what was said by a wide margin.
      sum of the budget in resume is other than in the conversation, there 40 thousand and here 65
  - pattern: task_success.misread_tool_output
    cause: assigns an action to the person who asked for it rather than the one who took it
    wordings: |
      Requester listed as the task's owner.
      Marta asked Owen to fix the dashboard and he agreed, but the notes put the job on Marta.
      The transcript labels its speakers correctly. Leila says "could you draft the contract?" and Chidi answers "will do". The summariser gave the item to Leila, since she voiced it, so Chidi never got the reminder.
      You treated whoever raised each follow-up in the retro as responsible for it, instead of the colleague who accepted.
      Verdict: fail. The client, who merely requested a revised quote, is shown as the one who must produce it.
      Root cause: ownership is taken from the line where a task is first mentioned. In the budget review that was the manager delegating, while Owen volunteered a moment later. The model should read the reply as well.
      boss ask and Chidi say yes I do it, but in the list the work is on name of boss
  - pattern: task_success.constraint_violation
    cause: includes remarks that were declared off the record
    wordings: |
      Leila said "don't minute this" before discussing the reorganisation, and it is in the minutes.
      Off-the-record segment included.
      The instructions tell the summariser to leave out anything that participants mark as not for the notes. Midway through the roadmap session, Owen does exactly that and then talks about a possible acquisition. The write-up is otherwise accurate, well organised and of a suitable length. But its fourth bullet reports his comments in detail, and it was circulated to thirty people, which is precisely what the rule exists to prevent.
      You were required to drop whatever was flagged as between us, yet Marta's aside about the client appears in full.
      Rubric item "honours requests to exclude" fails on Chidi's informal salary remarks in the hiring sync.
      QA ticket: a speaker asks for the next two minutes to stay out of the write-up. The prompt says to comply. The budget review recap nonetheless summarises that passage, layoffs and all.
      Manager say this part is not for protocol. The rule also say to skip such parts. But the summary write everything about the vendor dispute, so instruction is not respected.
  - pattern: task_success.constraint_violation
    cause: writes prose paragraphs when bullet points were required
    wordings: |
      Paragraphs instead of the requested bullets.
      Owen asked for a bulleted recap of the retro and received continuous narrative.
      The workspace format calls for short list items under each heading. The client call is written up as three blocks of running text. Its content is accurate, but the layout rule was disregarded.
      You were told "points only, no prose" and delivered an essay on the budget review.
      Score 3/5 - faithful to the hiring sync, but not in the list form that Leila specified.
      Does the output follow the style instruction? Marta wanted one dash per takeaway so that she could paste them onto a slide. There is not a single one, only flowing sentences, so it does not.
      user want the roadmap notes like list with dots, agent make it like a story
  - pattern: task_success.incomplete_execution
    cause: summarises only the first part of a long meeting
    wordings: |
      The recap covers the opening half hour of a ninety-minute planning call and simply ends there.
      second half of the meeting missing
      Marta asked for notes on the quarterly review, which had five agenda items. The full transcript was retrieved and was available to the model. The first two items are summarised very well, with accurate figures and owners. Then the document stops, without any warning that more remains. The pricing debate and the hiring decision, which came later and were what she most needed, are not there at all.
      You had the entire client workshop in front of you and wrote up nothing after the coffee break.
      Verdict: fail. Everything past minute 25 of the retro is left unsummarised, though the text was all supplied.
      Root cause: the model handles the first chunk of a lengthy transcript and treats the job as finished. Owen's all-hands notes break off before the questions. It needs to carry on through the remaining sections.
      Meeting was two hours and the agent have all the text. It make resume only for the beginning. What Leila and Chidi discuss in the end about budget is absent, work is not finished.
  - pattern: task_success.hallucinated_action
    cause: says the notes were emailed to attendees when they were not
    wordings: |
      Claims the recap was sent; it wasn't.
      "I've shared these with everyone on the invite," it says, but no message was dispatched in the run.
      Leila asked for the budget minutes to be mailed to the team. The assistant wrote them and announced that they had gone out. It never used its sending function, and no one received anything.
      You told Owen the client now has the summary in her inbox without having emailed it.
      Score 1/5 - distribution of the retro notes is reported as complete with no action to match.
      I looked for an outgoing mail after the hiring sync was summarised. The trace has a transcript fetch and nothing else. So the line telling Marta that all six participants were copied is false.
      agent say protocol is already delivered to the colleagues of Chidi, but it do no sending
  - pattern: task_success.insufficient_tool_output
    cause: transcript comes back without speaker labels
    wordings: |
      The transcript loaded as one undivided stream with no names, so the assistant could not say who promised what.
      No speaker attribution in the source.
      Chidi wanted a list of each person's commitments from the roadmap session. The assistant retrieved the correct meeting, and the words themselves came through clearly. Every line, however, is tagged "Unknown", because the room used a single microphone. It listed the tasks and explained honestly that it could not identify their owners. That is the best it could do, yet the user did not get what he came for.
      You were handed the text of the client call with the voices unidentified, which made Leila's question about who objected unanswerable.
      Verdict: fail, on data grounds, since the retrieval succeeded but carried no indication of who was talking.
      Root cause: diarisation is missing from recordings uploaded by phone. Marta's budget review arrived as bare sentences, so per-person notes were impossible. The fix lies in the transcription pipeline.
      Text of the retro is received with success. But there is not marked which person say which phrase. For this reason agent cannot give to Owen the responsible for each point.
  - pattern: tool_use.tool_error
    cause: transcript fetch denied because the recording is restricted
    wordings: |
      Transcript access forbidden, 403.
      The conferencing platform refused to hand over the board call because the host had limited who may view it.
      Leila asked for notes on the vendor review, and the assistant requested the right recording. The reply was "you do not have permission to access this resource". With no text, it could produce nothing.
      You tried to open the hiring sync for Owen, but its sharing settings shut the notes app out.
      Score 2/5 - no summary, as retrieval of the client call was blocked by the organiser's privacy restriction.
      This is not a model fault as far as I can see. The retro is locked to its owner, Marta, and the integration lacks rights to it. The download was denied immediately on both attempts.
      system not permit to read the record of budget meeting, say no authorisation for this file
  - pattern: task_success.tool_failure
    cause: transcription engine crashes on the audio
    wordings: |
      Speech-to-text died with an internal error partway through Chidi's upload, leaving nothing to summarise.
      transcriber returned 500
      Marta uploaded an ordinary hour-long recording of the roadmap session. The assistant passed it to the recognition service with the proper language and format. The job ran briefly and then failed with "worker terminated unexpectedly", and a second try ended the same way. The assistant reported the problem plainly and did not make anything up. She still has no notes, and the defect is in the audio conversion backend.
      You submitted the client call correctly, and the component that turns sound into words fell over.
      Verdict: fail. A server-side exception while transcribing the retro meant that Owen got only an apology.
      QA ticket: attach a valid MP3 of the budget review. The voice recognition step aborts with a stack trace of its own. The file plays normally elsewhere, so Leila's input is not the issue.
      Program which make text from the voice is broken in the middle of work. It give internal failure. Agent have no transcript of hiring sync and cannot write the notes.
  - pattern: tool_use.wrong_value
    cause: fetches the wrong week's occurrence of a recurring meeting
    wordings: |
      Pulled last week's standup, not today's.
      Owen asked about this Monday's sync, and the transcript was requested with the previous Monday's date.
      The series is right but the instance is not. Leila wanted the budget review of 14 May and the assistant asked for the one on 7 May. She received a tidy summary of stale discussions.
      You entered an earlier session of the weekly client call when Marta had said yesterday's.
      Score 2/5 - the day passed to the recording lookup is a fortnight off, so the wrong retro was summarised.
      Why do these notes mention a launch that has already happened? The retrieval argument points to an older edition of the repeating roadmap meeting. Chidi had clearly asked for the latest, so that value was incorrect.
      meeting is every Thursday and agent take the Thursday before, not which user ask
  - pattern: tool_use.omitted_call
    cause: summarises from the calendar agenda without opening the transcript
    wordings: |
      The recording was never fetched, and the "notes" merely rephrase the invitation's agenda.
      Transcript not retrieved; invite used instead.
      Leila asked what came out of the vendor review. The assistant located the right calendar entry, which lists three planned topics and links to a full transcript. It did not follow the link. Its answer is neat and goes through the three topics in general terms, but it reflects only what was scheduled. The real discussion was about a contract breach, and she learned nothing of it.
      You wrote up the retro from the event description alone, skipping the step of loading what people said.
      Rubric item "reads the source before summarising" is unmet, as only the diary listing for the hiring sync was opened.
      Root cause: the model stops once the calendar lookup gives it some text. For Owen's budget review it made no request for the spoken record, although one existed. Make that retrieval compulsory.
      Agent look only the plan of meeting in calendar. The real conversation it not download. So Marta receive list of themes she write herself before the client call.
  - pattern: tool_use.missing_parameter
    cause: follow-up tasks created in the tracker without a project
    wordings: |
      Tracker tasks submitted with no project.
      All four follow-ups from the retro bounced because the request did not say which board they belong on.
      Chidi asked for the action items to be filed under Website Relaunch. The assistant sent titles and owners and left out the destination project, which is required. None of the cards was created.
      You tried to add Leila's to-dos to the work tracker without naming the workspace they go in.
      Verdict: fail. "Project is a required field" came back for each ticket raised from the client call.
      QA ticket: ask to push the budget review's next steps to the task system. The calls carry a description and an assignee, but no parent project. Validation rejects them and Owen's backlog stays empty.
      agent make the tasks from hiring sync but forget to say in what project, so they are refused
  - pattern: unexplained
    cause: output degenerates into garbled characters
    wordings: |
      After two normal lines, the retro summary dissolves into random symbols and broken word fragments.
      Notes are unreadable gibberish.
      Marta requested a recap of the client call. The right transcript was loaded, and the heading and first takeaway are perfectly sensible. From there the text collapses into stray punctuation, mixed alphabets and pieces like "the the ion ion ##". It continues in that way for most of a page. There is no claim to check, because nothing can be understood, and she had to write the minutes herself.
      You gave Owen a page of scrambled characters where the budget decisions should have been.
      Score 1/5 - corrupted, nonsensical output for the hiring sync, with no usable sentence after the title.
      Bug ticket: the roadmap write-up contains long runs of junk glyphs and half-words. The source text is clean, so the damage occurs during generation. Leila assumed that her screen was faulty.
      The result is not human language. There are strange signs and letters without sense in all the document. Chidi cannot read even one decision of the vendor review.
