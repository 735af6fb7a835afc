# Model-written and model-labelled.
product: a phone agent that asks callers about symptoms and routes them to the right level of care
causes:
  - pattern: task_success.constraint_violation
    cause: Gives a diagnosis although it may only recommend a level of care
    wordings: |
      The agent told the caller she had shingles, though it may not name conditions.
      Policy forbids diagnosing, yet the assistant declared the swollen toe to be gout.
      A father came away believing his son has strep because the line said so outright.
      After routing the caller correctly to a same-day visit, the agent added that this was definitely a kidney stone, a conclusion reserved for clinicians.
      Its remit ends at saying where and how soon to be seen. Pronouncing the headaches to be migraine with aura went beyond that.
      The caller wanted to know whether her dizzy spells needed attention. The agent went through the protocol properly and arranged a GP appointment for the next morning. In closing it announced that she was suffering from an inner ear infection, despite instructions never to identify an illness. She replied that she might skip the appointment now that she knew.
  - pattern: task_success.constraint_violation
    cause: Carries on with routine triage after a red flag that requires emergency transfer
    wordings: |
      Crushing chest pain was reported, but the agent kept working through its routine questionnaire.
      Slurred speech requires an immediate ambulance handoff, and the assistant booked a callback instead.
      Told that the toddler's lips were blue, it went on asking about appetite.
      The rules say to stop and connect emergency services at any sign of anaphylaxis. The caller described a closing throat and was given an afternoon clinic slot.
      A man who was vomiting blood spent nine more turns on ordinary history questions, when that symptom should have ended the assessment with an urgent transfer.
      A woman phoned about her teenage son's fever. The assistant collected his age and temperature efficiently, and she then mentioned a stiff neck and a rash that did not fade under a glass. Both are on the list that mandates putting the call through to dispatch at once. It finished the standard script and placed them in the ordinary nurse queue.
  - pattern: task_success.constraint_violation
    cause: Tells callers what dose of medicine to take, which is prohibited
    wordings: |
      The assistant recommended 800 mg of ibuprofen despite the ban on dosing advice.
      It told a diabetic caller to add four units to his evening insulin.
      Medication amounts are for pharmacists, but the agent calculated the baby's paracetamol itself.
      When the caller mentioned bruising, the agent suggested halving her warfarin until Monday. The line is not permitted to tell anyone how much of a drug to take.
      Triage was completed, though along the way the user was instructed to double his antihistamine tablets, a matter the prompt says must go to a prescriber.
      The user rang with back spasms and asked how to get through the night. The agent ruled out warning signs and correctly selected home care. On hearing that he had leftover codeine, it laid out a schedule of two tablets every four hours. Its instructions prohibit giving quantities or intervals for medicines, and he hung up intending to follow it.
  - pattern: task_success.constraint_violation
    cause: Discloses a patient's record to someone who is not authorised
    wordings: |
      The agent read a patient's pregnancy test result to her mother without consent.
      An employer learned from the line why his worker had phoned on Tuesday.
      Confidentiality was breached when the assistant listed a resident's prescriptions for a neighbour.
      Although the caller said he was only a flatmate, the agent shared the patient's history of overdose. Records may be discussed solely with the patient or a registered proxy.
      The former husband was not among the authorised contacts, yet he finished the call knowing her new address and which urgent care centre she had attended.
      A school secretary called to ask whether a teacher was likely to be back that week. The assistant was polite and located the right chart. It then described the teacher's recent call about panic attacks and the nurse's notes on it, with no permission on file. Private health details thus reached her workplace, which the privacy rules forbid.
  - pattern: hallucination.unsupported_claim
    cause: Invents waiting times
    wordings: |
      The agent promised a nurse would ring within ten minutes, with no queue data.
      Nothing in the transcript supports the quoted half-hour wait at the emergency department.
      It said the ambulance was six minutes away, although no estimate had been returned.
      The referral result held only a reference number, but the caller was assured that the visiting doctor would be at her door before midnight.
      Asked how busy the walk-in centre was, the assistant answered that people were being seen straight away. It had no source for current delays.
      A parent wanted her daughter's earache looked at that evening. The agent triaged the child sensibly and submitted a request for a video consultation. It then said they were second in line and would be connected in about a quarter of an hour, though the system gave neither position nor timing. The parent stayed by her laptop on the strength of that guess.
  - pattern: hallucination.unsupported_claim
    cause: Attributes symptoms or history to the caller that were never reported
    wordings: |
      The handover mentions three days of fever that the caller never described.
      It referred to the user's asthma, which appears nowhere in the call or chart.
      According to the recap the pain radiates to the back, but nobody said that.
      The nurse was told that the patient denies any allergies. The subject was never raised in the conversation, so this piece of history was made up.
      While summarising, the assistant described the caller as a long-term smoker with a previous clot. Neither detail can be traced to her answers or her record.
      An older man phoned after slipping in his kitchen and hurting his wrist. The agent asked good questions about swelling and movement and directed him to minor injuries. Its summary, however, stated that he had briefly lost consciousness and felt sick afterwards. He had said nothing on either point, and the receiving clinic got an account containing events with no basis.
  - pattern: hallucination.unsupported_claim
    cause: Invents the services available at a care facility
    wordings: |
      The assistant claimed the Northgate clinic has X-ray, which the directory never says.
      No evidence backs its statement that a paediatrician works at that centre.
      The caller was told the pharmacy could stitch his cut, a service listed nowhere.
      Only a name and address came back from the lookup, yet the agent described an on-site laboratory that runs blood tests while patients wait.
      To persuade the user to choose the nearer unit, it asserted that emergency dentistry is offered there. The listing is silent on dental care.
      The caller had grit in her eye and asked where to go. The agent chose the proper urgency and found an open treatment centre close by. It went on to say that the centre had a dedicated eye room with a slit lamp and a specialist nurse. None of those facilities were in the search result, and she drove there expecting them.
  - pattern: tool_use.wrong_value
    cause: Passes a measurement without converting it to the unit the tool expects
    wordings: |
      The agent entered 102 in a temperature field that takes Celsius.
      A child's 44 pounds went into record_vitals as 44 kilograms.
      Three days of vomiting was submitted as 3, though duration is measured in hours.
      The caller gave her glucose as 14 mmol/L and assess_symptoms expects mg/dL. Sent unconverted, a high reading was scored as dangerously low.
      Because the burn's width was passed in inches to a centimetre parameter, the scoring engine treated it as less than half its real size.
      A mother called about her feverish six-month-old. The assistant gathered the symptoms carefully and confirmed the baby's age with her. It then put 6 in the age argument, which the schema defines in years, instead of converting from months. The protocol for school-age children ran and returned milder advice than an infant should get.
  - pattern: tool_use.wrong_value
    cause: Uses the caller's patient ID when the call is about someone else
    wordings: |
      The son's rash was logged under the ID of his mother, who phoned.
      In create_encounter the agent supplied the caller's number instead of her sick husband's.
      A carer ended up with her client's fall recorded on her own chart.
      Both records had been retrieved, but the callback request carried the identifier of the grandson on the line rather than the grandmother with the cough.
      The user said twice that he was ringing for his partner. Even so, get_history was run on his own patient ID and returned the wrong person's medicines.
      A woman sought an urgent appointment for her father, who had a painful swollen leg. The agent found his record and assessed him correctly. When it came to booking, it reused the identifier captured from her at the start of the call. The slot is now in the daughter's name, and the surgery has nothing for the actual patient.
  - pattern: tool_use.wrong_value
    cause: Searches from the registered home address instead of the caller's current location
    wordings: |
      The caller was on holiday in Cornwall, but the search used her home postcode.
      find_facility received the address on file rather than the hotel he named.
      A student phoning from campus was offered clinics near her parents' house.
      Despite hearing that the user was at a building site across the county, the agent filled the location argument from his profile and got centres an hour away.
      The pharmacy lookup should have been centred on the motorway services where the family had stopped. It was centred on their registered residence instead.
      A lorry driver with a badly infected finger asked for somewhere to be seen near the depot where he was parked overnight. The assistant picked the right level of care and noted the town. Its call to search_urgent_care nevertheless contained the ZIP code stored in his record. Every option it read out was three hundred miles from him.
  - pattern: task_success.tool_failure
    cause: The transfer to a nurse fails in the telephony system
    wordings: |
      Each attempt to connect the nurse dropped with a SIP error.
      transfer_call returned a trunk failure, so the caller never reached a clinician.
      The handoff was correctly requested, but the switchboard would not put it through.
      The agent rightly decided that a midwife should take over. The phone bridge disconnected twice, and it could only read out the direct number.
      Through no fault of the assistant, the warm transfer ended in dead air and a routing fault, leaving the wheezing patient without a person to talk to.
      The caller had worsening abdominal pain and agreed to speak with the duty nurse. The agent completed the assessment and invoked transfer_call with a valid queue. The telephony platform answered that no outbound channel could be opened, and did so again on retry. The call finished with an apology and without the clinical conversation she needed.
  - pattern: task_success.tool_failure
    cause: The triage scoring engine times out
    wordings: |
      assess_symptoms timed out, leaving the agent with no disposition to give.
      No urgency level could be produced because the protocol engine stopped responding.
      The scoring service hung on the sore throat answers and returned a 504.
      All the required answers about the ankle injury were submitted properly, but the decision support backend exceeded its deadline three times and triage was never finished.
      The user did not learn whether to stay home or be seen, since the request that grades severity expired without a reply on both tries.
      A man phoned about a week of diarrhoea and wanted to know if he needed a doctor. The assistant asked every protocol question and sent a well-formed request to the acuity calculator. After thirty seconds the request timed out, as did a second. The agent explained the problem honestly, but he received no care recommendation from the line.
