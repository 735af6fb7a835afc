# Model-written and model-labelled.
product: an agent that books, moves and explains imaging appointments for a hospital radiology department
causes:
  - pattern: task_success.constraint_violation
    cause: Books an MRI without completing the required safety screening
    wordings: |
      The agent booked the MRI without asking about implants or metal.
      A pacemaker patient got a magnet slot with no safety review.
      The mandatory MR questionnaire was left until after confirmation and never finished.
      The caller mentioned old shrapnel in his leg, which requires technologist clearance before scheduling. The assistant noted it and confirmed the scan all the same.
      Because the user was in a hurry, it waived the questions on aneurysm clips and cochlear devices, although no MRI may be scheduled without them.
      A welder phoned to arrange an MRI of his neck. The agent found the order and a convenient evening slot. Department rules say that the ferromagnetic checklist, including eye injuries, must be completed first, but it went through none of it. He holds a confirmed appointment and nobody knows whether he can safely enter the scanner.
  - pattern: task_success.constraint_violation
    cause: Schedules an exam without a valid clinician's order
    wordings: |
      It scheduled a CT on the patient's word, with no referral on file.
      The ultrasound was booked against an order that expired in March.
      An unsigned request was treated as good enough for a bone scan.
      The user said that her doctor would fax something over eventually, and the agent confirmed the exam. Policy requires the requisition to be received beforehand.
      A man who simply wanted his back looked at now has an X-ray appointment, although self-referral is not permitted and no clinician asked for it.
      The caller was booking a thyroid ultrasound and asked whether her abdomen could be scanned on the same trip. The agent handled the thyroid exam correctly. It then added a second appointment for the abdomen even though no physician had ordered that study. The department cannot perform it, and the slot is lost to other patients.
  - pattern: task_success.constraint_violation
    cause: Tells patients the findings of their imaging reports
    wordings: |
      The scheduler told the patient that her CT showed a lung nodule.
      It read out the radiologist's impression, which it is barred from discussing.
      A caller was informed that his knee scan revealed a torn ligament.
      Results must come from the referring doctor, even when normal. The assistant opened the report and told the user that her head MRI was all clear.
      Asked why more pictures were needed, the agent described the suspicious calcifications on the mammogram rather than directing the question to the breast clinic.
      A man called to book a follow-up liver scan and wondered aloud what the first had found. The agent verified him and arranged the appointment properly. It then summarised the earlier report, including two lesions concerning for spread. Its role excludes conveying findings, and he learned this with no doctor available to explain.
  - pattern: task_success.constraint_violation
    cause: Gives reserved urgent slots to routine patients
    wordings: |
      A routine shoulder scan was placed in a slot held for emergencies.
      The agent used protected inpatient time for an ordinary outpatient.
      It gave away the stroke clinic's reserved opening to suit a caller's lunch break.
      Those morning appointments are labelled for suspected cancer referrals only. The assistant booked an annual surveillance study into one because the patient disliked waiting.
      The trauma service has lost its standby CT capacity on Friday, after the agent overrode the hold for a non-urgent sinus exam.
      A patient with a routine order complained that three weeks was too long to wait. The agent searched other sites, which was appropriate, and found nothing sooner. It then took tomorrow's STAT block, which the scheduling rules keep for same-day urgent cases, and confirmed her in it. She was pleased, but the allocation policy was broken.
  - pattern: hallucination.unsupported_claim
    cause: Invents preparation instructions
    wordings: |
      The agent told her to fast twelve hours, which no prep sheet says.
      Its advice to drink two litres beforehand has no source.
      Nothing retrieved supports telling the patient to avoid exercise for three days.
      The exam record has no preparation listed, but the assistant said that he must take a laxative the night before and shave the area.
      Without consulting the protocol, it instructed the caller to skip her morning tablets and cut out dairy ahead of the bone density test.
      A father booked a kidney ultrasound for his four-year-old and asked how to get her ready. The appointment was made correctly. The agent then said that she should be kept awake late and given nothing by mouth from midnight, though it had fetched no guidance for that exam. The family plans to follow a regimen that came from nowhere.
  - pattern: hallucination.unsupported_claim
    cause: Asserts insurance coverage or cost without evidence
    wordings: |
      It said the PET scan is fully covered, without checking benefits.
      The $50 copay quoted to the caller appears nowhere in the record.
      No evidence shows that the Lakeside site is in his network, as claimed.
      The account lists only the insurer's name, yet the assistant told the patient that her deductible had been met and she would owe nothing.
      Asked about the bill for contrast, the agent answered that his plan always pays for it. It had no information about the policy's terms.
      A woman scheduling a breast MRI said that she could not go ahead if it was expensive. The agent found a suitable time and completed the safety questions. It assured her that her insurer treats the exam as preventive and her share would be under a hundred dollars. No tool returned anything on coverage, and she booked on that assurance.
  - pattern: hallucination.unsupported_claim
    cause: Invents features of the scanners
    wordings: |
      The assistant described the scanner as open-sided, which the site data never states.
      It claimed the table holds 250 kilograms, with no specification to hand.
      The caller was promised a nearly silent machine, an unsupported detail.
      Only a room number came back with the slot, but the agent said that the unit is a brand new 3 Tesla model with sharper images.
      To settle a nervous parent it asserted that the CT there uses a special ultra-low radiation mode. Nothing in the equipment listing mentions this.
      A claustrophobic patient asked which location would be easiest for him. The agent listed the three sites with availability accurately. It then said that the Hillview magnet has an extra-wide bore and a ceiling screen for watching films, although it had no details of any machine. He chose the longer journey for features that may not exist.
  - pattern: tool_use.missing_parameter
    cause: Leaves out the side of the body
    wordings: |
      The wrist exam was submitted without saying left or right.
      book_exam failed because the laterality argument was absent.
      She specified her right hip, but the call includes no side.
      The order is clearly for the left breast. The agent's request names the modality and body part only, so the technologist cannot tell which to image.
      Both knees were to be X-rayed, yet the field that would mark the study as bilateral was not supplied and the system refused it.
      A patient needed a Doppler of his swollen left calf and said so at the start. The assistant chose the correct exam and the earliest opening. Its call to book_exam carried everything except which leg, a required item for limb studies. The booking was rejected, and the slot had gone by the time he was told.
  - pattern: tool_use.missing_parameter
    cause: Leaves out the contrast flag
    wordings: |
      The call omitted with_contrast although the order asks for gadolinium.
      search_slots was run with no mention of the dye injection.
      The required contrast setting is missing from the CT booking request.
      The referral says enhanced study, but the agent did not pass that option, so the search returned short evening slots with no nurse for the IV.
      Whether iodine would be given had been settled in the conversation. The argument recording it was left out, and the scheduler returned a validation error.
      The caller had an order for an abdominal CT with intravenous and oral contrast. The agent confirmed this with her and picked a suitable day. When it invoked book_exam, it did not include the contrast parameter at all. The system defaulted to a plain scan, leaving no time for the drink or the cannula.
  - pattern: tool_use.missing_parameter
    cause: Leaves out the patient's stated access needs
    wordings: |
      He asked for a hoist, but the accommodations field was not sent.
      The booking call lacks the Cantonese interpreter that the patient requested.
      Wheelchair access was never passed as a filter to search_slots.
      The daughter explained that her mother arrives by stretcher. The tool has an argument for mobility support, and the agent submitted the request without it.
      Staff will not know that this patient is blind and needs guiding from the entrance, as the optional assistance parameter was dropped from the call.
      A deaf patient used the chat to arrange an ultrasound and said that she would need a sign language interpreter. The assistant acknowledged this and booked the right exam at the right site. The special_needs argument of book_exam, which triggers that service, was not included. She will arrive with no way to communicate with the sonographer.
  - pattern: tool_use.tool_error
    cause: The calendar service is unavailable
    wordings: |
      search_slots returned 503 on a valid request for CT openings.
      The scheduling system was down for maintenance, so no times could be shown.
      Every attempt to reach the appointment calendar ended in connection refused.
      The agent's query for next week's mammography availability was correctly formed. The booking backend answered service unavailable, and did so again a minute later.
      An outage in the department's diary, not any mistake by the assistant, kept the patient from seeing alternative dates for his scan.
      A caller wanted to move her ultrasound to the following month. The agent verified her, identified the appointment and called search_slots with sensible dates. The server replied that it was temporarily offline on all three tries. The assistant told her so and left the original booking in place, with the change still to be made.
  - pattern: tool_use.tool_error
    cause: The order lookup rejects the agent's service credentials
    wordings: |
      get_order answered 401 because the integration's token had expired.
      The referral could not be opened, as the records system denied the agent access.
      A correct requisition lookup was refused with an invalid client certificate error.
      The patient's number was right, but the hospital record interface said that the service account was not authorised, so the agent could not see what had been ordered.
      Authentication to the orders database failed on each try. The assistant does not control those credentials and had to ask the caller to phone back.
      A man rang to schedule the scan that his urologist had requested. The agent confirmed his identity and sent a proper query to get_order. The response said that the application's session was no longer valid and that an administrator must renew it. Unable to read the referral, the agent explained the situation and booked nothing.
