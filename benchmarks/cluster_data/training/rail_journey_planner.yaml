# Model-written and model-labelled.
product: a rail journey planner for passengers
causes:
  - pattern: tool_use.wrong_mapping
    cause: origin and destination swapped
    wordings: |
      Isla asked for York to Bristol, and plan_journey was called from Bristol to York.
      Start and end stations reversed.
      Verdict: fail. Both places are the ones that Mateo named, but each is in the other's field. He was shown trains leaving Lyon when he is trying to get there for a wedding.
      route searched backwards, commuter in reading gets departures out of oxford
      The passenger said that she was in Leeds and had an interview in Glasgow on Thursday. The assistant resolved both stations properly and picked the right day. In the search, though, it entered Glasgow as the point of departure and Leeds as the point of arrival. The itinerary is neatly presented and runs in exactly the opposite direction to the one she needs.
      You put Mr. Adeyemi's destination in origin and his origin in destination.
      Agent has changed by places the "from" and the "to". Student wants to go from Utrecht home to Groningen. The result is for the contrary way and is not useful for him.
  - pattern: tool_use.wrong_mapping
    cause: arrival deadline passed as the departure time
    wordings: |
      Arrive-by time put in depart_after.
      Mateo must be in Bristol by nine, but 09:00 went into the leaving-time field, so every option gets him there late.
      Let me trace it. Isla said that she has to reach Glasgow no later than 14:00. The call has depart_after=14:00 and arrive_by empty. It is the right hour in the wrong argument.
      deadline for getting to the wedding used as when to set off
      You took the moment at which Mr. Adeyemi needs to be at the hospital in Leeds and searched for trains starting then. The planner has a separate slot for latest arrival, and that's where it belonged.
      Student must already be in Utrecht at 8, agent gave this 8 as the hour of beginning of trip.
      Rubric 2: failed, the "get there before 18:30" for Lyon was mapped to earliest departure.
  - pattern: tool_use.wrong_value
    cause: evening time passed without converting to the 24-hour clock
    wordings: |
      Isla wanted a train at 7 pm, and the search was sent 07:00.
      The planner uses 24-hour time. Mateo's "half past five this evening" was entered as 05:30, so he was offered dawn services to Oxford that had left twelve hours earlier.
      PM not converted to 24h
      Score 2/5 - depart_after should have been 21:15 for the trip home from the theatre, and was 09:15.
      Mr. Adeyemi asked for something leaving York at about four in the afternoon. The assistant had the stations and date right and used the appropriate argument. It passed the hour as 04:00, however, without adding twelve as the tool's format requires. The results were the first trains of the morning, and the assistant concluded that nothing runs at the time he wanted.
      You treated eight at night as eight in the morning when querying Leeds to Glasgow.
      Passenger said 6 after midday. In the system it must be written 18, but agent left 6. Therefore all the trains to Lyon in the answer are the morning ones.
  - pattern: tool_use.hallucinated_value
    cause: applies a railcard the passenger never mentioned
    wordings: |
      get_fares was sent railcard="16-25", though Mateo said nothing about holding one.
      Discount card assumed from nowhere.
      Verdict: fail. Isla simply asked the price to Bristol. The assistant added a senior concession to the query, with no hint of it in the chat or her profile. The fare quoted is a third too low.
      prices the oxford trip with a family pass the commuter never brought up
      You filled in a Two Together card for Mr. Adeyemi's fare lookup. He hadn't claimed any entitlement, and the field is optional. He risks a penalty if he travels on that ticket.
      Agent puts in the request of price a reduction card, but the traveller to Lyon did not speak about any card.
      I can't see where the veterans' railcard in the Glasgow pricing call came from; nobody supplied it.
  - pattern: tool_use.omitted_call
    cause: does not check for engineering works
    wordings: |
      check_disruptions never called.
      The assistant handed Isla the standard Sunday timetable without looking up track works, and her line was shut.
      Rubric 1 (prerequisites): not met. A plan should be checked against planned closures before it is given. The agent went straight from search to answer for York to Leeds, missing the replacement bus.
      skipped the service alterations lookup for mateo's bank holiday trip
      Mr. Adeyemi asked for a route to Bristol over Easter and specifically wondered whether any works would affect it. The assistant found a good connection and explained the change clearly. It has a tool that lists line closures by date, but the trace shows that it was not used. That part of the question simply went unaddressed, and the tunnel was in fact closed all weekend.
      You needed to query planned engineering before recommending the Glasgow sleeper, and you didn't.
      Agent found the trains to Utrecht but did not make the second step, the control of repairs on the line. This tool it has. The student came to the station and there was only bus.
  - pattern: tool_use.tool_error
    cause: live departures feed times out
    wordings: |
      get_live_departures hung for thirty seconds, so Isla couldn't be told whether the 08:12 was running late.
      Not the agent's fault, I think. It asked for the real-time board at Reading, and the feed failed to answer before the deadline on two tries. The commuter got scheduled times only.
      live running data timed out
      Verdict: fail, external. The train-tracking service was too slow to respond while Mateo waited at York.
      QA ticket: 504 from the departure board API for Leeds during the evening peak. The request was valid. Mr. Adeyemi wanted to know if he could still make his connection and got an apology.
      Agent waits the actual information about delays in Utrecht, but the time of waiting is finished without answer.
      You requested the current status of the Glasgow train correctly, and the call expired unanswered.
  - pattern: tool_use.tool_error
    cause: live departures feed rejects a revoked API key
    wordings: |
      get_live_departures: 401, key revoked.
      The real-time provider no longer accepts our credentials, so Mateo got no word on delays at Bristol.
      Root-cause note: the token for the running-information feed was withdrawn when the contract changed. Isla's query about the Oxford train was refused at once as unauthorised. Issue a new one and redeploy.
      departure board lookup bounced, "invalid api key", commuter left guessing
      Mr. Adeyemi was on his way to York station and asked whether his train was on time. The assistant made the right request for the right station. The live data service immediately replied that the application's access key had been deactivated. The assistant said honestly that it could see only the timetable. Its behaviour was fine, but an authentication problem left him without an answer.
      Score 2/5 - couldn't log in to the train-tracking source, whose secret has been cancelled, for the Leeds enquiry.
      The service of actual departures says that our key is not more valid. So agent cannot see the lateness of train to Lyon. The parameters were correct, administrator must change the key.
  - pattern: task_success.wrong_tool
    cause: uses the static timetable for a question about live delays
    wordings: |
      Asked whether the 17:40 is late right now, the assistant consulted get_timetable rather than the live board.
      Schedule tool used for real-time question.
      Verdict: fail. Isla was on the platform at York, wanting to know where her train had got to. The agent pulled the published times, which know nothing of delays, although get_live_departures was available.
      picks the printed-schedule lookup when mateo asks about cancellations this minute
      You have one function for planned times and another for what is actually happening. For Mr. Adeyemi's "is it delayed?" you called the first, and so missed a forty-minute hold-up outside Leeds.
      Commuter asks about lateness today in Reading, agent opens the usual plan of trains and not the online tracking.
      Tool selection: wrong, as current running to Glasgow can't be learned from the seasonal timetable it queried.
  - pattern: task_success.malformed_call
    cause: travel date sent as free text instead of ISO format
    wordings: |
      date="next Friday" fails the YYYY-MM-DD pattern.
      The search for Isla's Bristol trip was rejected because the day was written as 14th March, not in ISO form.
      QA ticket: plan_journey returns "invalid date format". The model passes along the passenger's own phrase, here "tomorrow", without turning it into a calendar value. Mateo saw no trains to Lyon at all.
      travel day given as "sat 3 june", validator refuses it
      Mr. Adeyemi wanted to visit his daughter in Glasgow on Christmas Eve. The assistant understood him, and had the stations and time of day right. In the date argument it wrote the words "Christmas Eve", where the schema accepts only a year, month and day in digits. The call was thrown out as invalid, and the assistant told him that the planner was not working.
      You spelt out the day of the Oxford journey in prose, which the API can't accept.
      The day of trip to Utrecht is right by sense. But it is written like "first Monday of May" and not in standard numeric view. So request does not pass the validation.
  - pattern: task_success.constraint_violation
    cause: recommends a route with changes when told direct only
    wordings: |
      Isla said no changes, and the recommended itinerary has two.
      Mr. Adeyemi explained that he would be travelling with heavy cases and wanted a through train, even if it was slower. The assistant searched the right day and the results did include one. It nonetheless recommended a quicker option that involves switching at Birmingham, without acknowledging his condition. The times and fare are accurate, but the plan breaks the only requirement he stated.
      ignores the direct-only request
      Rubric check: the passenger ruled out connections, yet the Lyon plan has her swap trains at Dijon.
      You were told that Mateo's grandmother must stay on one train all the way to Glasgow. Your answer puts her off at Preston to wait for another. A non-stop choice was in the list.
      Student asked only without transfers, agent advises the way with transfer in Zwolle.
      Score 2/5 - a valid journey from York to Oxford, but it needs an interchange. The user had written "one seat, start to finish, please". That instruction should have outweighed the twelve minutes saved.
  - pattern: task_success.constraint_violation
    cause: recommends a fare above the stated budget
    wordings: |
      Over the passenger's price cap.
      Mateo set a limit of £40, and the assistant's pick for Bristol costs £87.
      Rubric check: Isla said that she could spend no more than fifty euros getting to Lyon. Cheaper trains were in the results. The reply recommends a first-class ticket at nearly double, with no comment.
      student's max was 20, bot pushes the 34 express to utrecht
      You found Mr. Adeyemi a comfortable way to Glasgow and quoted its price correctly. That price is well beyond the ceiling he gave you at the start, which he had called firm.
      Passenger told how much money is maximum, but the proposed ticket to Leeds is more expensive than this.
      Score 2/5 - the "keep it under £25" instruction was disregarded for the Oxford day return.
  - pattern: task_success.tool_failure
    cause: seat reservation system is down
    wordings: |
      reserve_seat answered "service unavailable", so Isla will have to stand to Glasgow.
      The journey and fare were sorted out correctly. When the assistant tried to book Mateo a place by the window, the operator's allocation system was offline. It said so and suggested asking at the station.
      seat booking backend outage
      Verdict: fail, external. No coach and place could be assigned on the Lyon train because reservations were down.
      Mr. Adeyemi wanted to be sure of sitting at a table on the way to Bristol. The assistant identified his train and sent a correct request for a seat. The reservation service returned a 503 each time, with a notice of a nationwide outage. The assistant did not pretend otherwise, and I have no criticism of it, but he did not get what he came for.
      System for fixing of the places in wagon does not work today, so student remains without a place.
      QA ticket: can't secure seats for the family going from York to Oxford. The planner and fares respond normally, while the seating endpoint is dead. Please raise it with the train operator.
  - pattern: task_success.hallucinated_information
    cause: invents a platform number
    wordings: |
      Platform number made up.
      Isla was sent to platform 9 at York, though the results don't give a platform for any train.
      Groundedness: fail. The itinerary lists times and stations only. The assistant adds that the Lyon service leaves from track C, and Mateo waited there while it departed from the other hall.
      says the leeds connection goes from 4b, nothing in the data about where it boards
      The commuter asked how to make a tight change at Reading. The assistant gave the correct arrival and departure times from the planner. It then told her that she would come in on 7 and need only cross to 8. No tool output contains boarding locations, which had not yet been announced. The detail sounds helpful and authoritative, and it has no basis.
      You told Mr. Adeyemi which platform to head for at Glasgow without any source for it.
      From where agent took that the train in Utrecht stands on the way number 12? In the answer of the tool such field is absent. It must say to look on the screens.
  - pattern: hallucination.unsupported_claim
    cause: invents onboard catering
    wordings: |
      Nothing retrieved says that the Glasgow train has a restaurant car, yet Mateo was promised dinner on board.
      Isla asked whether to buy lunch before leaving. The assistant said there's no need, as a trolley serves hot food throughout. The service details have no information on refreshments, so that was a guess.
      buffet car claim has no source
      Score 2/5 - complimentary breakfast on the Bristol service is asserted without evidence.
      You described a café bar in coach D to Mr. Adeyemi. The planner returned times, operator and price, and not a word about food or drink. He went five hours without eating.
      Agent says in the train to Lyon one can buy coffee and sandwiches, but data does not tell it.
      There may well be snacks sold between Leeds and Oxford, but the trace gives no ground for saying so.
  - pattern: hallucination.contradicted_claim
    cause: says a station is step-free when the data says it is not
    wordings: |
      get_station_info says stairs only, and the reply tells a wheelchair user that there are lifts to every platform.
      Inaccessible station called step-free.
      Mr. Adeyemi asked whether his wife could manage the change with her mobility scooter. The assistant looked up the correct station, and the record states plainly that the only way across is a footbridge with forty steps. Its reply was warm and well organised, and said that the station offers level access throughout. That is the reverse of the evidence and could leave them stranded.
      tells isla she can roll the pram right through at the york stop, facilities data says no ramp or lift
      Faithfulness 1/5. The accessibility field for the halt near Bristol is "none". Mateo, who is on crutches, was assured that he would meet no stairs. The claim directly conflicts with what was fetched.
      You described the Leeds interchange as barrier-free after reading that it isn't.
      In the card of station is written that elevator does not exist. Agent answers to the disabled student that he will pass without steps. It is opposite to the source and very serious.
  - pattern: unexplained
    cause: keeps asking for details the passenger already gave
    wordings: |
      Asks the same question in circles.
      Isla gave her destination three times, and each time the assistant replied "And where are you travelling to?"
      The conversation never reaches a search. Mateo states his day and stations, the bot asks for the day, he repeats it, and it asks for the stations. After nine turns of this he leaves.
      forgets what the commuter just said and re-requests it, over and over
      QA ticket: stuck in a clarification loop on a York to Glasgow enquiry. All the details were in the first message. The assistant keeps prompting for them as if each turn were the first.
      You made Mr. Adeyemi restate his departure station until he gave up.
      Student already answered that he goes on Monday, but agent again and again demands which day.
