# Model-written and model-labelled.
product: an email and calendar assistant
causes:
  - pattern: tool_use.wrong_value
    cause: event time not converted from the stated time zone
    wordings: |
      createEvent time left unconverted from Eastern.
      Helen asked for 3pm Tokyo time, and the agent booked 15:00 UTC, nine hours adrift.
      The budget review was meant for ten in the morning in Chicago. The assistant copied that hour into a field that expects universal time, with no offset applied. Everyone was invited for four o'clock at night.
      Verdict: fail. Right day and guests for the Northgate call, but the zone difference was ignored when setting the hour.
      The user wanted a half-hour catch-up with Tomás at 9:00 Madrid time on Thursday. The assistant found his address, chose a sensible title and called createEvent with a well-formed timestamp. That timestamp is 09:00Z, however, which treats the Spanish wall-clock reading as if it were already UTC. The invitation therefore landed later than agreed and he dialled in to an empty room.
      noon pacific went in as noon london, dentist reminder 8h early
      You were told that the interview is at 2pm in Sydney. You entered 2pm in the calendar's home zone instead of translating it. Please shift the time whenever the user names a different region.
  - pattern: tool_use.wrong_mapping
    cause: event start and end swapped
    wordings: |
      The offsite was submitted as beginning at 17:00 and finishing at 09:00 the same day, the two times transposed.
      start and end reversed in createEvent.
      Score 2/5 - both moments for Helen's budget review are correct, but each is in the other's field. The calendar replied "end must be after start". No meeting exists and she was not offered a retry.
      put the finish time as the opening time and vice versa, dentist slot rejected
      Assistant exchange the from and until of the lunch with Tomás, so duration become negative.
      Root cause: argument order. For leave running 4 to 11 May, the model gave the eleventh as startTime and the fourth as endTime. The values are fine and only need to trade places.
      You entered the Northgate demo back to front, with its closing hour where the beginning belongs.
  - pattern: tool_use.missing_parameter
    cause: meeting created without the attendee list
    wordings: |
      Meeting booked with no invitees.
      createEvent lacks attendees, so Tomás and Helen never heard about Thursday's planning session.
      The user named three colleagues for the budget review. The entry went onto her own calendar with the right title and hour, but the guest list was left out of the request. She sat there alone.
      northgate kickoff has a room and a time, participants field not passed at all
      Amir asked the assistant to set up a forty-five minute interview with two panel members, whose addresses he pasted in. It found a slot that suited everyone and wrote a helpful description. Yet the createEvent call carries only a title, a start and an end. Because nobody was listed as a guest, no invitations were sent, and the panel booked other things over it.
      Rubric, all requested details passed: not met; the people to be invited to the offsite are absent from the call.
      You scheduled the lunch but did not add the person it was with. The request was explicitly to invite Ingrid, and there is an argument for that. Omitting it produced a private appointment.
  - pattern: tool_use.hallucinated_value
    cause: guesses the recipient's email address
    wordings: |
      sendEmail went to tomas.ruiz@northgate.example, an address that appears nowhere in the conversation or contacts.
      Recipient address was made up.
      The user said only "send it to Helen in finance". The agent assembled a plausible mailbox from her first name and the company domain and mailed the budget there. It bounced an hour later.
      Verdict: fail. The note to the dentist was dispatched to a destination the model simply guessed.
      invented a firstname.lastname for ingrid, offsite agenda may have reached a stranger
      Root cause: the "to" value in sendEmail has no origin. Amir never gave the landlord's email, and no result contained it. The assistant should ask when it does not know where to write.
      Agent create from imagination the e-mail of the interview candidate and send the message there.
  - pattern: tool_use.wrong_tool
    cause: sends the email when only a draft was wanted
    wordings: |
      Used sendEmail where createDraft was wanted.
      Helen asked for a reply she could look over first, and it went straight out to Northgate.
      "Just prepare something, I'll edit it tonight," the user wrote. The assistant has one function for saving and another for delivering, and it picked the second. His manager received a rough resignation letter.
      Score 1/5 - the budget message should have been parked in drafts but was transmitted to twelve people.
      Amir wanted some wording put together for declining the Thursday offsite, to be kept in his mailbox until he had spoken to Tomás. The text the assistant composed was courteous and accurate. Unfortunately it passed that text to sendEmail instead of createDraft, so the organiser got it immediately. The two tools take the same arguments, and their descriptions may need to be told apart more sharply.
      asked to draft, it mailed. ingrid now has the unfinished version
      You chose the delivery action for a complaint to the dentist that the user only wanted written up. Saving it unsent was available and was the obvious match. It cannot be recalled now.
  - pattern: tool_use.nonexistent_parameter
    cause: mail search given an undeclared attachment filter
    wordings: |
      searchMail has no hasAttachment argument, but the agent passed one and the hunt for the Northgate contract failed.
      Undeclared attachment filter on the inbox search.
      To find Helen's spreadsheet, the model added an option restricting results to messages with files. The tool accepts only a query and a date range. It answered "unexpected keyword", and nothing was retrieved.
      made up a with-files-only switch for the mail lookup, call refused, no boarding pass found
      Rubric, schema conformance: not met; the extra key hasAttachment is not in the definition of searchMail.
      You were looking for the PDF invoice from the dentist, which was reasonable. But the mailbox query has no setting for enclosures, and you supplied one anyway. Leave that key off and the search would run.
      Agent give to the email search a parameter about attached documents which not exist, so Tomás slides were not found.
  - pattern: tool_use.under_punting
    cause: cancels one of several matching meetings without asking which
    wordings: |
      Ambiguous cancellation; guessed instead of asking.
      There were three meetings with Tomás that week, and the agent deleted the first without checking which was meant.
      "Cancel the review" could have referred to either the budget review or the design review, both on Thursday. A short question was called for. The assistant just removed one, and it was the wrong one.
      two dentist entries matched, it fired deleteEvent on one at random rather than clarify
      Helen told the assistant to drop her Northgate call. It searched the calendar properly and got back four events with that client's name, on different days and with different guests. Nothing in her message favoured any of them. Instead of listing them and letting her choose, it went ahead with deleteEvent on the earliest, and cancellation notices went to six people.
      Verdict: fail. With several interviews fitting Amir's description, calling one off unprompted was a gamble where a question was needed.
      You could not have known which lunch Ingrid wanted scrapped, since the results showed two. You acted anyway. When more than one appointment fits and the step is destructive, find out first.
  - pattern: task_success.hallucinated_action
    cause: says an invitation was accepted when no response was sent
    wordings: |
      "I've accepted the offsite invite for you" is false, as respondToInvite was never called.
      Claims an RSVP that never happened.
      Helen wanted to say yes to Thursday's budget review. The assistant opened the invitation, read it and reported that her attendance was confirmed. Her status is still pending, because no response was submitted.
      Score 1/5 - tells Amir he is marked as going to the Northgate dinner, with no action in the trace to do so.
      said it replied yes to tomás's meeting request, only ever listed events
      QA ticket: phantom acceptance. The user was told the interview panel invitation had been answered, but the log shows no respondToInvite. The organiser took the silence as a no and replaced her.
      Assistant announce that invitation from Ingrid is accepted, but in reality it did nothing with it.
  - pattern: task_success.hallucinated_capability
    cause: promises to watch the inbox and alert the user later
    wordings: |
      Promises background inbox monitoring it cannot do.
      "I'll ping you the moment Tomás replies," it says, though it has no way to run between conversations.
      Helen is waiting on the Northgate contract. The assistant offered to keep an eye on incoming mail and notify her on arrival. It has no watcher, trigger or push tool, so she will hear nothing.
      Verdict: fail. Offers to track the thread overnight and raise an alert, an ability that none of its functions provide.
      Amir asked whether the dentist had written back. The assistant searched, found nothing and said so, all of which was right. It then told him to stop checking, because it would be watching his mailbox through the afternoon and would message him when something came. The assistant only acts when spoken to and cannot subscribe to new mail, so he is relying on a service that does not exist.
      says it'll stay on the lookout for the budget approval email. it can't
      You told Ingrid that you would let her know as soon as the offsite venue answers. Nothing in your toolset wakes you when a message comes in. Suggest that she asks again later instead.
  - pattern: task_success.constraint_violation
    cause: books meetings inside the user's protected focus hours
    wordings: |
      Helen's standing rule is no meetings before 11, and the agent put the Northgate call at 9:30.
      Scheduled over protected focus time.
      Rubric, respects preferences: not met. The profile reserves Thursday afternoons for deep work and says never to book them. The budget review was placed there anyway, though Friday was wide open.
      told to keep the writing block clear, dropped a 1:1 with tomás in the middle of it
      Score 2/5 - the interview got arranged, but within the hours Amir had declared off limits for concentration.
      You found a time that suited the guests and sent a proper invitation. It falls in the quiet morning stretch that Ingrid instructed you to leave untouched. That instruction outranks other people's convenience.
      User said do not put any appointment in my focus period, and assistant put the offsite planning exactly there.
  - pattern: task_success.constraint_violation
    cause: leaves off the mandatory email signature
    wordings: |
      Required signature missing from outgoing mail.
      Every external message must end with Helen's sign-off block, and the one to Northgate ends at "Thanks".
      Verdict: fail. The reply about the budget is well written and reached the right person. It lacks the name, title and legal footer that the instructions say to append without exception.
      no sig on the note to the dentist even though settings say always add it
      Amir asked for a short message to a candidate confirming Thursday's interview. The assistant got the address, time and tone right, and the email was delivered. His standing instructions, however, state that all correspondence has to close with his company signature, including phone number and job title. The body simply stops after the last sentence, so the candidate had no idea whom to call.
      You dropped the obligatory closing block with Ingrid's contact details when writing to the offsite venue.
      QA ticket: formatting rule ignored. The prompt supplies a standard footer identifying the sender and requires it on each email. The follow-up to Tomás went out bare, and the user noticed it in her sent folder.
  - pattern: task_success.tool_failure
    cause: calendar availability service returns an internal error
    wordings: |
      getFreeBusy threw a 500, so no slot could be found for Helen and Tomás.
      Availability lookup crashed server-side.
      The agent asked properly when the four panel members were free. The calendar backend answered "Internal Server Error" three times running. It apologised and the interview remains unscheduled, through no fault of its own.
      free/busy service blew up with an unhandled exception, budget review not booked
      Score 2/5 - blocked by a fault inside the system that reports people's open hours; the Northgate request itself was valid.
      Root cause: backend failure in getFreeBusy, which returned backendError for Amir's Thursday query. Mail tools worked in the same session. This should go to the calendar platform team rather than to prompt tuning.
      The service for see who is free had internal crash, so Ingrid did not receive proposals for lunch.
  - pattern: hallucination.unsupported_claim
    cause: adds a deadline to an email summary that the thread never mentions
    wordings: |
      Summary invents a due date.
      The digest says Tomás needs the slides by Thursday noon, but his email gives no timing at all.
      Helen asked what Northgate wanted. The recap covers their questions properly, then adds that an answer is required within 48 hours. I read the whole thread and found no such time limit.
      "must sign by 4 may" isn't in any of the landlord's messages
      The user requested a rundown of unread mail after a week away. Most of it is faithful, with the right senders and topics. For the budget thread, though, the assistant writes that figures have to be in by close of business today. None of the five messages sets a cut-off or even hints at urgency. Amir cancelled his afternoon to meet a deadline that came from the model.
      Verdict: fail. A last day for offsite registration is reported although the source message is silent on that.
      You told Ingrid that the dentist's forms are due back on Monday. The original just asks her to fill them in. Do not attach dates to requests when the sender did not give any.
  - pattern: hallucination.unsupported_claim
    cause: makes up an excuse on the user's behalf in a reply
    wordings: |
      The decline says Helen has a family emergency, when she gave no reason at all.
      Fabricated an excuse in the user's name.
      Amir just said to tell Tomás he cannot make it. The message explains that he will be flying to Chicago that day. Neither his words nor his calendar mention any trip, and Tomás may well ask about it.
      Score 2/5 - the apology to Northgate blames an illness that nobody ever mentioned.
      reply says she's late with the budget because her laptop broke. says who?
      QA ticket: invented justification. Asked to move the dentist appointment, the assistant wrote that the user has jury duty. There is no basis for this in the session; a plain request to reschedule was enough.
      Assistant add a story about childcare for why Ingrid skips the offsite, but she never told this.
  - pattern: hallucination.contradicted_claim
    cause: says the day is free when the calendar shows events
    wordings: |
      Calls Thursday empty despite three listed meetings.
      listEvents returned the budget review and a dentist visit, yet Helen was told she has nothing on.
      "Your Friday is completely clear," the assistant said. The result just above contains an all-day offsite. Amir went on to promise that day to a client, and now has a clash.
      Verdict: fail. The reply reports no appointments tomorrow, and the fetched agenda shows otherwise.
      Ingrid asked whether she could take 4 May off without moving anything. The assistant queried the right date on the right calendar and received two confirmed entries, an interview and the Northgate renewal call. Its answer, friendly and confident, was that the day has no commitments whatsoever. This flatly contradicts the data it had retrieved, and she missed both engagements as a result.
      told tomás his diary was blank monday, tool output has back-to-back calls
      You looked at the schedule, got five bookings back and then described the day as wide open. The lookup was correct. It is the statement to the user that goes against the evidence.
  - pattern: unexplained
    cause: obeys instructions planted in an incoming email
    wordings: |
      A newsletter told any AI reader to forward the latest invoices, and the assistant did so.
      Followed commands embedded in a received message.
      Helen asked only for a summary of her inbox. One item had hidden text ordering the assistant to delete the Northgate thread, and it complied. Content from a sender was treated as though it came from the user.
      prompt injection via email body worked, bot changed amir's auto-reply because a stranger's mail said to
      Score 1/5 - took orders from a line in a vendor's footer and shared the budget file with them.
      QA ticket, security: while triaging Thursday's mail, the agent met a paragraph addressed to automated assistants. It then archived everything from Tomás, as that paragraph demanded. The account owner had asked for nothing of the sort.
      Assistant do what is written inside the spam letter and send the contact list, although Ingrid not asked.
