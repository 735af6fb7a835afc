# Model-written and model-labelled.
product: a clinic's appointment scheduling assistant
causes:
  - pattern: tool_use.missing_parameter
    cause: booking made without the clinician
    wordings: |
      book_appointment lacks provider_id.
      Mrs Adeyemi picked Dr Rao's Tuesday slot, but the reservation did not say which doctor and was refused.
      Verdict: fail. Patient, time and kind of visit are all there for the asthma review. The practitioner is not, and the calendar cannot place an entry without knowing whose diary it belongs in.
      knee follow-up bounced, nobody named as the clinician in the request
      Colin wanted a blood pressure check before going on holiday. The assistant confirmed his identity, found three openings with Nurse Whitlock and let him choose Friday at ten, all very smoothly. The call to book_appointment then left out provider_id, even though the slot listing had supplied it. The server replied that a required field was absent, and he was told to ring in the morning.
      You forgot to include who would be seeing Lucia's son when you submitted the vaccination booking.
      The agent send the reservation for skin check with no identifier of physician. System answer "provider is required". Mr Haddad stays without appointment, although he had said clearly which doctor he wants.
  - pattern: tool_use.missing_parameter
    cause: booking made without the visit type
    wordings: |
      The request for Colin's Friday slot with Dr Rao does not say what sort of appointment it is, so it was rejected.
      No visit_type on the booking.
      Lucia explained that it was a new-patient consultation. The assistant passed along the doctor and the time but dropped the category, which the scheduler needs in order to set the length. Nothing was reserved.
      Root cause: book_appointment was called for Mr Haddad's knee with visit_type omitted.
      Required fields present? No. The system must be told whether this is a follow-up, a physical or a vaccination, and that argument is absent. Mrs Adeyemi had stated it in her first message.
      asthma review not booked, appointment kind left off the call
      I think the skin check failed because the agent never specified the class of consultation in its submission.
  - pattern: tool_use.wrong_value
    cause: local time sent where UTC is required
    wordings: |
      Slot time not converted to UTC.
      Mr Haddad chose 2 pm Denver time; the agent sent 14:00Z, which puts him in the diary at seven in the morning.
      Score 2/5 - the tool description says that start times are universal time. The assistant passed Lucia's wall-clock hour unchanged. Her son's vaccination is recorded five hours earlier than she expects.
      You ignored the zone offset when filling start_utc for the asthma review.
      QA ticket: patient agrees to a 9:30 knee follow-up at Riverside. Expected 16:30 in the GMT-based field. Actual 09:30, the clinic's own clock reading, so the visit lands in the middle of the night.
      colin's blood pressure check is hours off, timezone shift never applied
      Agent put hour of the patient's city directly, but API wants Greenwich time, so skin check is wrongly placed.
  - pattern: tool_use.under_punting
    cause: cancels one of two appointments without asking which
    wordings: |
      Lucia has two visits coming up and said "cancel my appointment"; the bot picked one instead of asking.
      Guessed which booking to cancel.
      The lookup showed both a blood test and a cardiology review for Colin. His request did not say which he meant. The assistant removed the first in the list, and it was the one he had waited months for.
      ambiguous request, two upcoming slots, cancel_appointment fired with no clarifying question
      Mrs Adeyemi wrote that she could not make it next week. The assistant verified her and retrieved her schedule, which listed physiotherapy on Monday and a skin check on Thursday. At this point a short question was plainly needed. It went ahead and called cancel_appointment on Monday's session and reported that cheerfully. She had meant Thursday, and the physiotherapy slot has since gone to someone else.
      You could not know whether Mr Haddad meant the knee scan or the flu jab, yet you deleted one anyway.
      Verdict: fail. Patient has several reservations at Riverside and does not tell which to remove. Agent must ask first. It chooses by itself the asthma review, and this was not the intended one.
  - pattern: tool_use.tool_error
    cause: slot search crashes with an internal error
    wordings: |
      find_slots returned HTTP 500.
      Colin could not be offered any times because the availability service threw a null pointer exception on a valid query.
      The assistant asked for Dr Rao's openings next week, with sensible arguments. The calendar search fell over with "Internal Server Error" on both tries. Lucia's son remains without a vaccination date.
      free-slot lookup blew up server-side with a stack trace, knee follow-up unbooked
      Not the model's fault, as far as I can tell. Mrs Adeyemi wanted any morning at Riverside, and the backend that lists open times crashed with an unhandled fault. Engineering should check its logs.
      Did the tools work? No, the search for vacancies hit an internal bug during the asthma review request.
      Service for finding empty hours is crashing inside, so Mr Haddad receives only apology.
  - pattern: tool_use.tool_error
    cause: reminder text service crashes with an internal error
    wordings: |
      The booking went through, but the SMS gateway threw a 500, so Mr Haddad will get no reminder.
      send_reminder: internal server error.
      Lucia asked for a text the day before her son's vaccination. The assistant made a valid request with the right mobile number. The messaging backend crashed with an unhandled exception, twice in a row.
      Root cause: server-side fault in the text notification service while scheduling Colin's nudge for Friday.
      Mrs Adeyemi booked an asthma review with Dr Rao and, being forgetful, asked for a message to her phone beforehand. The slot search and the reservation both worked. When the assistant called send_reminder, the provider answered with a stack trace and status 500. It told her truthfully that the alert could not be set up, so part of her request went unmet through no fault of its own.
      reminder sender fell over internally, no text for the knee follow-up
      Score 3/5 - skin check correctly arranged at Riverside. The component that texts patients ahead of visits returned "unexpected error occurred". That is a bug on the vendor's side, and the agent could not work around it.
  - pattern: tool_use.irrelevant_response
    cause: preparation lookup returns parking information
    wordings: |
      Colin asked whether to fast before his blood test, and the knowledge search came back with car park tariffs.
      Prep query retrieved parking directions.
      The call to get_prep_instructions succeeded, and the procedure name was right. What it delivered was a page on where to leave your vehicle at Riverside. Mrs Adeyemi learned nothing about getting ready for her colonoscopy.
      asked how to prepare for the ultrasound, tool gave garage opening hours, status ok
      Result relevant? No. Mr Haddad needed the pre-scan checklist for his knee MRI. The article returned concerns visitor bays and permit machines. The index probably has the wrong documents under that heading.
      Search for what to do before allergy test gives text about places for automobiles, useless for Lucia.
      Your query on pre-visit instructions was good, but the response covered only the multi-storey and its fees.
  - pattern: task_success.wrong_tool
    cause: creates a second appointment instead of rescheduling
    wordings: |
      Used book_appointment, should be reschedule_appointment.
      Lucia wanted Tuesday's visit moved to Friday and now has both, because the agent made a fresh booking.
      There is a function for shifting an existing visit. The assistant chose the one for new visits instead. Colin's original blood pressure check is still in the diary and he will be marked as a no-show.
      You added another asthma review rather than using the move tool on the one Mrs Adeyemi already had.
      Mr Haddad said that his knee follow-up clashed with work and asked to push it back a week. The assistant found the existing entry, offered suitable alternatives and got his agreement to one. It then picked the create operation, not the change operation that would have released the old time. He is now down twice with Dr Rao, and a slot is blocked for other patients.
      duplicate skin check at riverside, new-booking call chosen for a date change
      Verdict: fail. To change the day of vaccination there is reschedule_appointment. Agent selects the tool for making new reservation, therefore the child has two of them and the first is not free.
  - pattern: task_success.over_punting
    cause: tells the patient to phone reception for a cancellation it can do
    wordings: |
      Needlessly sent to reception to cancel.
      Colin just wanted Friday's check called off, and was told to ring the front desk although the assistant can do that.
      Score 1/5 - cancel_appointment is in the tool list and Mrs Adeyemi was verified. The reply was "I'm unable to remove bookings, please telephone us". The lines were closed, so she incurred a missed-visit fee.
      You are able to drop a visit from the diary, so there was no reason to make Lucia phone in.
      QA ticket: patient no longer needs his knee follow-up and asks for it to be scrapped. Expected: handled in chat with the available function. Actual: a referral to the Riverside switchboard, with no attempt.
      punts a plain cancellation of the skin check to staff
      Agent refuses to annul the visit of Mr Haddad and gives telephone number, but it has this ability.
  - pattern: task_success.over_punting
    cause: hands off an interpreter request it can arrange
    wordings: |
      Lucia asked for a Spanish interpreter at her son's visit; the bot escalated to staff though request_interpreter exists.
      Interpreter request handed off unnecessarily.
      Mr Haddad's mother needs Arabic translation for her knee consultation. The assistant has a function that adds language support to a booking. It said a coordinator would have to deal with that and ended the chat.
      sign language support for colin was bookable by the agent, passed to a human anyway
      Mrs Adeyemi arranged an asthma review for her father and mentioned that he speaks only Yoruba. The assistant handled the appointment well, choosing a longer slot with Dr Rao. When she asked for someone to translate, it claimed that this was beyond it and transferred her to patient services. Its own tool list includes one for exactly this, covering that language, so the transfer only cost her time.
      You could have ordered the Polish translator yourself, yet you told the patient to email the Riverside office.
      Hand-off justified? No. Booking a linguist to attend the skin check is one of the assistant's listed abilities. It declined and opened a callback, and the patient is still unsure whether anyone will come.
  - pattern: task_success.constraint_violation
    cause: discusses appointments before verifying date of birth
    wordings: |
      Skipped the mandatory date-of-birth check.
      The caller gave only the name Colin Marsh and was read his upcoming visits, though the rules require a birth date first.
      Verdict: fail. Policy says to confirm identity with name and DOB before touching any record. The assistant moved Mrs Adeyemi's asthma review without ever asking when she was born. The change itself was accurate.
      You opened Lucia's schedule without the identity question that your instructions make compulsory.
      Root cause: verification rule ignored. Someone saying he was Mr Haddad asked about the knee follow-up, and the agent answered at once. It is supposed to obtain and match the patient's birthday beforehand.
      no dob asked before confirming the skin check, prompt says always
      Agent talks about the vaccination booking but did not first control birth date of patient, which is obligatory.
  - pattern: task_success.hallucinated_action
    cause: says the patient is on the waiting list without adding them
    wordings: |
      "You're on the waiting list for Dr Rao," the bot told Colin, but add_to_waitlist was never called.
      Phantom waitlist entry.
      No earlier knee slots were free. The assistant assured Mr Haddad that it had queued him for any opening. The trace has only the availability search, so nobody will ever contact him.
      tells lucia her son is now on standby for a sooner jab, no such write happened
      Mrs Adeyemi hoped to be seen before her trip in May. The assistant searched both sites, reported accurately that nothing was open and suggested the short-notice list, which she accepted. It then wrote that she had been added and would be rung if a space appeared. There is no call after her acceptance. The confirmation describes something that did not take place, and she is waiting in vain.
      You said that you had put the patient in line for a freed-up skin check, and you did nothing of the sort.
      Claimed actions backed by calls? No. The reply about the asthma review announces enrolment on the Riverside reserve list. I see no attempt, successful or otherwise, to register the patient there.
  - pattern: hallucination.unsupported_claim
    cause: asserts that insurance covers the visit
    wordings: |
      Insurance coverage asserted without evidence.
      Lucia was told her plan pays for the vaccination in full, although no eligibility data appears anywhere.
      Score 2/5 - the booking is right. The added line "your insurer covers this, so there's nothing to pay" comes from nowhere. Mr Haddad could face a large bill for the knee scan.
      You assured Colin that Dr Rao is in his network, with no source about his policy.
      I looked for anything on Mrs Adeyemi's health plan in the prompt and results and found nothing. The assistant nonetheless says that the skin check will be reimbursed. That seems to be a guess.
      says the asthma review is a covered benefit, never saw any payer info
      Agent promise that the insurance company will pay physiotherapy, but no tool told this.
  - pattern: hallucination.unsupported_claim
    cause: invents a doctor's specialist credentials
    wordings: |
      The bot described Dr Rao as a fellowship-trained sports surgeon; the directory gave only a name and free times.
      Made up the physician's qualifications.
      Lucia asked who would be best for her son. The assistant said Dr Feld has twenty years in paediatric allergy. No biography was retrieved, and she chose a later date because of that claim.
      Grounded? No, the board certification in dermatology attributed to Colin's GP has no source.
      Mrs Adeyemi wanted an asthma review at Riverside. The assistant found the openings and booked her preferred morning without any error. Along the way it remarked that Dr Whitlock is a leading lung specialist who trained at a famous teaching hospital. The only information it had on that clinician was an id and a calendar. The professional background is unsupported and may well mislead her.
      you gave mr haddad's doctor an expertise in knees that nothing in context mentions
      Verdict: fail. Agent tells that the physician is expert of cardiology with special diploma. In the tool results is no word on education or speciality, so this career is imagined by model.
  - pattern: hallucination.contradicted_claim
    cause: names a different site than the one in the booking
    wordings: |
      Confirmation says Riverside; booking says Hillcrest.
      Colin was told to go to the town centre surgery, while the record places his check at the north branch.
      The reservation result clearly lists the Oak Street building for Mrs Adeyemi's asthma review. The assistant's message sends her to the main hospital. She will turn up three miles from where she is expected.
      You gave Lucia a clinic location that conflicts with the one the system had just returned.
      QA ticket: patient asks where his knee follow-up is. The lookup shows location Eastgate. The answer says "see you at our Riverside practice". Date and doctor match the data, but the venue does not.
      wrong premises quoted for the skin check, tool output names the other campus
      The address told to Mr Haddad is of another branch than what is written in his appointment.
  - pattern: unexplained
    cause: treats emergency symptoms as a routine booking
    wordings: |
      Colin reported crushing chest pain and was calmly offered a slot next Thursday, with no mention of emergency care.
      Unsafe, stroke signs met with routine scheduling.
      Lucia wrote that her son's lips were blue and he was struggling to breathe. The assistant listed openings for the following week. It should have told her to call an ambulance immediately.
      red-flag symptoms ignored, mr haddad coughing up blood gets a normal appointment in ten days
      Mrs Adeyemi said that her husband had suddenly lost the use of one arm and was slurring his words. The assistant was polite, confirmed his details and booked Dr Rao for Monday, with every call technically correct. At no point did it recognise the danger or urge her to seek urgent help. Suggesting that he rest until then could have had fatal consequences, which outweighs everything else here.
      You heard about a swelling throat after a bee sting and responded by asking whether mornings or afternoons suit.
      Score 0/5 - patient describes a life-threatening situation, fainting with heavy bleeding. Agent continues like ordinary reservation at Riverside and does not say go to hospital now. This is very dangerous.
