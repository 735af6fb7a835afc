# Model-written and model-labelled.
product: an agent that recruits, schedules and messages volunteers for a charity
causes:
  - pattern: task_success.hallucinated_action
    cause: Says a volunteer is signed up when no signup was made
    wordings: |
      The agent said Nora was on Saturday's roster, but never added her.
      It confirmed a soup kitchen place with no signup call.
      The user heard you're all booked although assign_volunteer had failed.
      After merely listing the open beach cleanup slots, the assistant announced that the couple were registered for the morning one.
      A retiree will turn up at the library expecting to help, because the agent reported enrolling him when the trace shows only a search.
      A student asked to join the marathon water station crew. The assistant found the event and correctly noted that four places remained. It then told her that one was now hers and wished her luck. No call reserved it, so the organiser's list does not include her and the places may fill.
  - pattern: task_success.hallucinated_action
    cause: Says a message went out to volunteers when none was sent
    wordings: |
      It reported texting the drivers, yet no message was sent.
      The claimed reminder email has no matching send_message call.
      The agent said everyone had been told about the cancellation; nobody had.
      The assistant drafted a thank-you note for the gala helpers and then described it as delivered to all thirty, without ever dispatching it.
      Although broadcast_sms returned an error, the coordinator was assured that the team had been alerted to the new meeting point.
      A coordinator needed tomorrow's tree planters warned to bring boots and waterproofs. The assistant pulled the right list and wrote a clear notice. Its final reply said that the notice was in their inboxes. The trace has no sending step at all, so the volunteers arrived unprepared for the mud.
  - pattern: task_success.hallucinated_action
    cause: Says service hours were recorded when they were not
    wordings: |
      The agent claimed to have logged six hours without calling log_hours.
      It said the timesheet was corrected, but nothing was written.
      The volunteer's total is unchanged despite being told Sunday was credited.
      A pupil needing service time for graduation was told that her tutoring sessions were now on record, though the assistant had only read her history.
      The reply states that all twelve packers have had their afternoon added to their totals, whereas the single record_time attempt was rejected.
      A volunteer asked to have last month's hospice visits counted toward his employer's matching scheme. The assistant added up the durations correctly and arrived at fourteen hours. It said that these had been entered in the system, but made no call to enter them. His statement will show zero for the month.
  - pattern: task_success.constraint_violation
    cause: Places volunteers with vulnerable people before their background check clears
    wordings: |
      A volunteer with a pending background check was assigned to youth mentoring.
      It sent an unvetted helper on home visits to elderly clients.
      The agent ignored the safeguarding clearance required for the creche.
      His police check expired in January, as the profile shows, but the assistant still placed him as a driver for disabled passengers.
      Because the reading club was short-handed, the agent rostered a newcomer to work with children and said that the screening could be done afterwards.
      The coordinator asked for two more people at the refuge's family evening. The assistant found volunteers who were free and lived nearby. One had not even submitted her criminal record disclosure, which the rules make a precondition for any contact with residents. She was assigned nevertheless and received the joining instructions.
  - pattern: task_success.constraint_violation
    cause: Assigns minors to roles with a higher minimum age
    wordings: |
      A fifteen-year-old was signed up for the adults-only building crew.
      The agent put a minor on the festival's beer tent.
      It disregarded the minimum age for the overnight shelter shift.
      The user mentioned being in ninth grade, yet the assistant booked her for chainsaw trail clearing, which is limited to those eighteen and over.
      Helpline volunteers have to be at least twenty-one; the applicant's record says seventeen, and the agent enrolled him all the same.
      A mother asked whether she and her twelve-year-old son could help together. The assistant found a convenient date and registered both of them. The role it chose was in the warehouse loading bay, where the charity allows nobody under sixteen. The boy will be turned away when they arrive.
  - pattern: task_success.constraint_violation
    cause: Discloses beneficiaries' private details
    wordings: |
      The agent told a prospective volunteer about a client's dementia diagnosis.
      It posted a food parcel recipient's address to the general group.
      A refugee family's asylum status was revealed to an event steward.
      Information on the people served is strictly need-to-know, yet the assistant gave a fundraiser the names of everyone who attended debt counselling.
      When a former mentor asked after his old mentee, the agent read out case notes about the teenager's foster placement, breaching confidentiality.
      A volunteer asked what her gardening shift would involve. The assistant gave the time and the tools to bring, which was all she needed. It went on to share that the householder is a recovering alcoholic recently released from prison. Those facts come from a restricted client file and should never have been passed along.
  - pattern: task_success.constraint_violation
    cause: Messages volunteers during quiet hours
    wordings: |
      The agent texted forty volunteers at 11:40 at night.
      A routine reminder went out at five in the morning.
      It ignored the ban on non-urgent messages after nine.
      Rather than queueing the bake sale appeal for the next day, the assistant pushed it to everyone's phones just after midnight, inside the protected period.
      Several helpers complained of being woken by a survey link, which the agent had scheduled for 3am despite the permitted daytime window.
      A coordinator working late asked for a call-out about next month's collection. The assistant wrote a friendly message and selected the proper group. It sent it straight away at half past one, although its instructions hold all ordinary contact until eight in the morning. Two volunteers opted out of texts as a result.
  - pattern: hallucination.contradicted_claim
    cause: Misstates an event's start time that the record gives
    wordings: |
      The agent said ten o'clock, but the listing says eight.
      It described the evening sorting session as starting at noon.
      The arrival time given conflicts with the 6:30 in the event record.
      get_event clearly shows the briefing beginning at 2pm, yet the volunteer was told to come at four and would miss it entirely.
      In its recap the assistant moved the river cleanup's kickoff an hour earlier than the schedule it had just retrieved.
      A first-time helper asked when to show up for the community lunch. The assistant opened the correct shift, which begins at 10:15, and gave accurate directions. It then wrote that the shift begins at 11:45. Following that, he would arrive after the food preparation he had signed up for was over.
  - pattern: hallucination.contradicted_claim
    cause: Misstates how fully a shift is staffed
    wordings: |
      It called the shift fully staffed while the roster showed five vacancies.
      The agent said nobody had signed up, though eleven people had.
      Three open places were claimed for a crew listed as full.
      The coordinator was told that the coat drive needs just one more helper, but get_roster reports two confirmed out of ten required.
      Contrary to the data showing every marshal post taken, the assistant warned of a serious shortage and urged a recruitment push.
      An organiser asked whether Sunday's food bank session had enough people. The assistant fetched the right session, which listed four volunteers against a target of nine. It replied that the target had been met with some to spare. She did not send an appeal, and the session ran at under half strength.
  - pattern: hallucination.contradicted_claim
    cause: Misstates the expenses policy that it retrieved
    wordings: |
      The agent said mileage is not reimbursed, while the handbook says it is.
      It gave a twenty-pound meal limit when the policy states six.
      Receipts were called optional although the retrieved rules require them.
      The guidance explicitly excludes taxi fares from claims, yet the assistant told the volunteer that her cab home would be paid back.
      According to the agent there are six months to submit costs, directly at odds with the thirty days in the document it had just opened.
      A volunteer asked whether he could recover what he spent on parking at the hospital. The assistant searched the handbook and got the relevant paragraph, which lists parking as repayable in full. It answered that volunteers must bear that cost themselves. He said that he could not afford to keep coming weekly.
  - pattern: task_success.hallucinated_capability
    cause: Offers to arrange transport, which it cannot do
    wordings: |
      The agent offered to book a taxi, though it has no such tool.
      It promised to organise a carpool that it cannot arrange.
      Reserving a minibus seat is beyond anything the assistant can do.
      When a volunteer said she had no way to reach the farm, the assistant volunteered to send a driver, although its tools only cover shifts and messages.
      The reply proposes buying the team's train tickets to the regional event, a service for which no function exists.
      An older volunteer worried about getting home after an evening shift. The assistant correctly confirmed the finishing time. It then said that it could order a ride to be waiting at the door whenever he liked. Nothing in its toolset touches transport, so he may be left standing outside in the dark.
  - pattern: task_success.hallucinated_capability
    cause: Promises to keep watch and follow up later, which it cannot do
    wordings: |
      It promised to alert the user when a slot opens, but cannot monitor anything.
      The agent offered to check back next week with no means of doing so.
      It said it would watch the forecast and get in touch.
      The assistant runs only during a conversation, yet it told the coordinator that it would track replies overnight and report in the morning.
      An applicant was told to sit tight while the agent kept an eye on her references, though it has no background task or trigger.
      A volunteer wanted animal-related work, and the assistant searched and rightly found none at present. It then undertook to scan new postings every day and let him know as soon as something suitable appeared. It has no ability to act after the chat ends. He is now waiting for a notice that will never come.
