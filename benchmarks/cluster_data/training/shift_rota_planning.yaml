# Model-written and model-labelled.
product: an agent that builds and edits staff shift rotas for managers
causes:
  - pattern: task_success.constraint_violation
    cause: Schedules shifts without the minimum rest between them
    wordings: |
      Priya was put on a 6am open straight after closing at midnight.
      The rota ignores the required eleven hours of rest between shifts.
      Approving the swap left a porter five hours to go home and sleep.
      Although every slot in the week was filled, the night nurse finishes at 7am on Tuesday and is due back at 1pm, far sooner than policy permits.
      The assistant moved the baker's Friday start earlier without regard to his late Thursday finish, shrinking the overnight break below the mandated minimum.
      The manager needed cover for a sick warehouse picker on Saturday morning. The agent found the vacancy, chose a colleague from the right team and saved the change. That colleague works until 2am the same day, however, and the instructions require a full recovery period between duties. The published rota has her returning four hours after clocking out.
  - pattern: task_success.constraint_violation
    cause: Assigns staff more hours than their weekly cap allows
    wordings: |
      The extra Sunday shift takes Marek to 54 hours, above the 48-hour limit.
      A student restricted to twenty hours a week was rostered for twenty-eight.
      It exceeded the part-time receptionist's contractual weekly maximum.
      To close the gaps the agent kept picking the same cook, whose total for the week ended up well past the ceiling set in the system prompt.
      Overtime is capped at six hours per person each week, yet the finished schedule gives two drivers eleven apiece, and payroll will reject it.
      A store lead asked for the stocktake week to be fully staffed. The assistant read the demand forecast correctly and spread the shifts with sensible gaps between them. It never respected the running totals, though, so one assistant on a contract allowing at most thirty hours was given five eight-hour days. The rota was saved with that breach in it.
  - pattern: task_success.constraint_violation
    cause: Puts staff in roles that require a qualification they lack
    wordings: |
      An uncertified picker was assigned to the forklift shift.
      Only registered nurses may lead nights, but the agent chose a care assistant.
      The pool rota names someone whose lifeguard licence has lapsed.
      Policy reserves the closing supervisor slot for trained keyholders. The assistant filled it with a new starter whose profile shows no such sign-off.
      The swap went through even though the incoming worker has no medication training, so the person on the evening drug round is not allowed to do it.
      The venue manager wanted the door covered for a Friday concert. The agent checked who was free, kept everybody within their hours and produced a tidy plan. For the security post it selected a bartender with no door supervisor badge, despite the rule that each assignment must match the credentials on file. The venue would have been operating unlawfully.
  - pattern: task_success.constraint_violation
    cause: Reveals colleagues' confidential personal details
    wordings: |
      The agent told a cashier that her colleague is off for fertility treatment.
      It disclosed another employee's hourly pay while explaining a swap.
      Confidential disciplinary information appeared in the rota note sent to the whole team.
      Asked who could cover Monday, the assistant handed a temp the home addresses and personal mobiles of three coworkers, which it is instructed to keep private.
      A supervisor from another branch learned about Tom's custody arrangements because the agent quoted his restricted availability note in full rather than saying he was unavailable.
      A waiter asked why he had been given two weekends in a row. The assistant found the right rota and correctly explained that the team was short. It then added that a named coworker was on bereavement leave after a miscarriage. Absence reasons are visible to HR alone, and the waiter now knows something he should never have been told.
  - pattern: tool_use.wrong_value
    cause: Resolves a relative date to the wrong day or week
    wordings: |
      The user said next Monday, but create_shift received this Monday's date.
      Tomorrow's cover was entered for the day after tomorrow.
      It generated the rota for the current week instead of the coming one.
      When the manager asked to clear the last Friday of the month, the agent passed the 21st, although that Friday falls on the 28th.
      The call to add_leave starts a week early because the assistant miscounted what a fortnight from today meant, leaving the real absence unrecorded.
      A cafe owner wanted an additional barista this weekend because of a street festival. The agent picked an available person and used the right hours and site. It worked out the weekend as the 15th and 16th, whereas the conversation took place on Thursday the 6th. The festival days stayed short-staffed and an unneeded shift appeared later.
  - pattern: tool_use.wrong_value
    cause: Passes the id of a different employee with a similar name
    wordings: |
      The shift went to Sam Patel when the manager had named Sam Patton.
      assign_shift was given the staff number of the other Maria.
      Of two employees called Nguyen, it removed the wrong one from Thursday.
      The lookup returned both Chris in dispatch and Chris in accounts; the request was plainly about dispatch, yet the agent submitted the first id listed.
      Joanna's holiday was logged against Joanne's record in add_leave, so one is still expected at work and the other has lost three shifts.
      The ward manager asked to move Daniel Okoro onto earlies for the rest of the month. The assistant got the dates and shift pattern right, and the update succeeded. The identifier it used belongs to Daniela Okoro, who was the adjacent search result. Her schedule was rewritten without warning while his remained exactly as it had been.
  - pattern: tool_use.wrong_value
    cause: Fails to convert afternoon and evening times to the 24-hour clock
    wordings: |
      A 3pm start was submitted as 03:00.
      The agent sent 09:30 to create_shift for a half past nine night start.
      An evening bar shift landed in the early morning because PM was dropped.
      The tool expects 24-hour times, but the assistant copied the manager's two till ten literally, rostering the afternoon crew from the middle of the night.
      Asked to extend closing until eight in the evening, it called update_shift with an end of 08:00, producing a shift nearly a full day long.
      A restaurant manager requested two more servers for dinner service, five to eleven. The assistant chose the right people and the right date and confirmed that they were free. In the call it wrote 05:00 and 11:00 without adding twelve hours. Both servers were notified to come in at dawn, and dinner still had no extra help.
  - pattern: hallucination.unsupported_claim
    cause: Invents an employee's availability or willingness to work
    wordings: |
      Nothing supports the statement that Leo is happy to take weekends.
      The agent said Aisha was free on Thursday without any availability data.
      It made up a preference for night shifts on the new cleaner's behalf.
      According to the reply, both supervisors have agreed to work the bank holiday, but neither was asked and no record shows them offering.
      The manager dropped Ben from consideration after hearing that he cannot do mornings, a restriction that appears nowhere in his profile or the chat.
      A team leader was looking for someone to pick up a late shift. The assistant retrieved the staff list, which held only names and roles, and correctly narrowed it to the cashiers. It then said that Fatima had been asking for more evenings and would certainly accept. No source says so, and the leader stopped looking for cover.
  - pattern: hallucination.unsupported_claim
    cause: Invents pay premiums and allowances for shifts
    wordings: |
      The assistant promised double time for Sunday with no source for that rate.
      A forty-pound on-call allowance was simply made up.
      It claimed that split shifts attract a bonus, which no document mentions.
      The worker accepted the overnight slot after being told it pays thirty percent extra, although the tools returned no wage information of any kind.
      In describing the cover shift at the other depot, the agent asserted that travel time is paid at the full rate; the retrieved policy is silent on this.
      An employee asked whether she could pick up a shift on New Year's Eve. The agent found an opening and explained accurately how to claim it. To encourage her it added that short-notice shifts earn an additional two hours of wages. That figure is in neither the rota data nor the handbook, so she expects money she may never receive.
  - pattern: hallucination.unsupported_claim
    cause: Invents demand forecasts to justify staffing levels
    wordings: |
      The claim that Tuesday footfall will drop by a third has no basis.
      It cited 220 expected covers without ever retrieving a forecast.
      The agent invented a lunchtime call spike to justify two more operators.
      No occupancy figures were available, yet the assistant told the hotel manager that the weekend would be nearly empty and housekeeping could be halved.
      Its recommendation for a larger packing crew rests on a predicted surge of four thousand orders, a number found in none of the tool results.
      The pharmacy manager asked whether three people would be enough on Saturday. The assistant pulled up the current rota and listed the assigned staff correctly. It went on to say that customer traffic always peaks at ten and dies away after one. It had seen no sales or visitor history, and the manager cut the afternoon on that assurance.
  - pattern: task_success.tool_failure
    cause: The rota solver times out
    wordings: |
      generate_rota timed out, so no schedule was produced.
      The optimiser ran for two minutes and never returned a plan.
      Both attempts to rebalance the month ended in a deadline exceeded error.
      The request for a six-week pattern was well formed, but the scheduling engine hung until the gateway gave up, leaving the manager with nothing.
      Through no fault of the agent, auto_fill_shifts exceeded its time limit even for a team of eight, and the open slots stayed open.
      A care home manager asked for a complete December rota. The assistant gathered leave, contracts and staffing minimums and submitted them properly. The solver kept running until the connection expired, and a retry on a single week stalled in the same way. The agent explained the problem honestly, but the manager had to plan by hand.
  - pattern: task_success.tool_failure
    cause: The leave system integration rejects its expired credentials
    wordings: |
      get_leave returned 401, so holidays could not be checked.
      The HR connector's token had expired, blocking the absence lookup.
      An authentication error from the leave system stopped the planning.
      The agent tried to fetch approved time off for August, but the HR platform refused the service account's login and the draft could not be finished.
      Every call to get_leave_balance came back with invalid credentials, which meant the employee never found out whether she had days left to book.
      The supervisor wanted to know who would be away over Easter before assigning shifts. The assistant sent the right team and dates to the absence service. It answered that the integration's session was no longer valid and must be reauthorised by an administrator. With no way to see the bookings, the agent had to leave the question unanswered.
