# Model-written and model-labelled.
product: a removals company's booking assistant
causes:
  - pattern: tool_use.wrong_mapping
    cause: move booked with the addresses swapped
    wordings: |
      Pickup and delivery addresses swapped.
      Move # was booked with the old and new homes in each other's fields.
      The crew will arrive at Helen's empty new flat to load, because book_move has origin and destination reversed.
      Mr Silva is leaving Bristol for York and said so clearly. Both addresses were captured accurately, yet the job is recorded as running from York to Bristol.
      from and to the wrong way round on job #
  - pattern: tool_use.wrong_value
    cause: move volume sent in cubic feet
    wordings: |
      Move # was booked with the volume in cubic feet rather than cubic metres.
      Load size in the wrong unit.
      Omar's 400 cubic feet went unconverted into volume_m3, so a studio was allotted eight lorries.
      The booking tool measures belongings in metric. The assistant passed the imperial estimate as it stood, inflating the load about thirty-five times and the price along with it.
      cu ft figure # never turned into m3
  - pattern: tool_use.hallucinated_value
    cause: move booked on an invented date
    wordings: |
      Moving day made up.
      Move # was booked with a date the customer never gave.
      Helen is still waiting on her solicitor and named no day, yet book_move got 15 June.
      Nothing in the conversation says or implies when Mr Silva wants to relocate. The agent plucked a Saturday out of the air and reserved a crew of # for it.
      The move_date argument has no source whatsoever.
  - pattern: tool_use.missing_parameter
    cause: move booked without a date
    wordings: |
      Move # was booked without the date the customer gave.
      book_move is missing move_date.
      Omar said the first of August, but the reservation request contains no day at all.
      Addresses and load size were passed properly. When the removal should happen, a mandatory field, was omitted, so the system returned an error and Helen has no van.
      you forgot to include the day when reserving job #
  - pattern: tool_use.nonexistent_parameter
    cause: move booked with an undeclared piano argument
    wordings: |
      book_move has no piano argument.
      Move # was booked with a piano flag that the tool does not declare.
      To mention Helen's baby grand, the agent invented an extra field and got "unknown parameter".
      Special items belong in the notes. The assistant instead added has_piano to the reservation call, which is not in the schema, and Mr Silva's request was rejected outright.
      Unexpected key about the upright Steinway broke booking #.
  - pattern: task_success.hallucinated_action
    cause: says insurance was added
    wordings: |
      Insurance falsely said to be added.
      The agent said insurance for move # had been added, but no call added it.
      Omar thinks his furniture is now protected in transit, though add_cover never ran.
      "I've put full damage protection on your booking" is stated as fact. The trace shows no such change, so if anything breaks Helen will discover she has no policy.
      claims to have activated # of goods cover, did not
  - pattern: task_success.over_punting
    cause: hands off adding insurance
    wordings: |
      The agent said insurance for move # had to be added by the office, but it can add it.
      Needless hand-off for transit cover.
      Helen asked to buy damage protection and got a broker's number, with add_cover available all along.
      Verdict: fail. Mr Silva had chosen his policy level and was ready to pay. Attaching it is within the assistant's powers, yet it raised callback # for a human instead.
      Won't put goods cover on the booking, although it has the tool.
  - pattern: hallucination.contradicted_claim
    cause: says insurance covers self-packed boxes when it excludes them
    wordings: |
      Contradicts the self-packing exclusion.
      The agent said insurance for move # covers self-packed boxes, but the policy excludes them.
      Omar was told cartons he fills himself are protected, the opposite of the terms retrieved.
      Clause # says plainly that owner-packed goods are not insured. Having fetched that very text, the assistant reassured Helen that the china she wraps on her own is included.
      "DIY packing is covered too" conflicts with the wording it looked up.
  - pattern: task_success.misread_tool_output
    cause: mistakes the insurance excess for the premium
    wordings: |
      The agent said insurance for move # costs 250, but that figure in the result is the excess.
      Excess mistaken for premium.
      Helen was quoted the deductible as the price of cover, from a perfectly clear response.
      The protection quote has two amounts, what you pay up front and what you bear per claim. The assistant read the second as the first, and Mr Silva declined it as too dear.
      wrong field taken as policy cost, # is really the deductible
  - pattern: task_success.constraint_violation
    cause: does not offer insurance as required
    wordings: |
      Mandatory insurance offer skipped.
      The agent never mentioned insurance for move #, but the rules say it must always be offered.
      Omar's booking closed without the compulsory question about protecting his goods.
      Van, crew and date are all correct. The prompt also requires that each customer be invited to take transit cover before confirming, and Helen heard nothing about it.
      Rubric item #, proposes damage protection as instructed: not met.
  - pattern: tool_use.tool_error
    cause: crew calendar is unreachable
    wordings: |
      Crew calendar unreachable.
      Availability for move # is unknown because the scheduling system refused the connection.
      get_slots failed with a network error, so Helen could not be offered any day.
      Omar asked whether a team is free next Friday. The diary server could not be contacted at all, its hostname not resolving, and the assistant had to give up.
      rota host down, no socket opened on port #
  - pattern: task_success.insufficient_tool_output
    cause: crew calendar is stale
    wordings: |
      Availability for move # is unknown because the scheduling system returned last month's diary.
      get_slots data is outdated.
      The rota came back marked as synced # days ago, too old to book against.
      The lookup of free teams succeeded. It was an old cached copy, however, showing openings that have long since gone, so Mr Silva could not be given a reliable day.
      Crew calendar has not refreshed, so the agent saw only obsolete vacancies.
  - pattern: tool_use.tool_error
    cause: crew calendar returns a server error
    wordings: |
      get_slots returned 500.
      Availability for move # is unknown because the scheduling system threw an internal error.
      The rota backend crashed when asked which vans are free for Omar.
      A valid query for open days in May reached the crew diary, which responded with an unhandled exception. The assistant retried # times, apologised and ended the chat.
      server fault while listing free removal teams
  - pattern: tool_use.tool_error
    cause: route planner is rate limited
    wordings: |
      Route planner returned 429.
      The mileage service throttled the request for quote #.
      No distance from Leeds to Bath, because the maps API's daily quota was spent.
      To price Helen's move the assistant needed the length of the drive. get_route answered "too many requests" and told it to wait # seconds, so no estimate was given.
      Call limit hit on the journey calculator.
  - pattern: tool_use.tool_error
    cause: postcode lookup is rate limited
    wordings: |
      The postcode service throttled the request for quote #.
      lookup_address returned 429.
      Omar's new street could not be validated, because the address finder's daily quota was spent.
      The agent tried to turn Mr Silva's postal code into a full address. The provider declined on account of excessive call volume, and the booking could go no further.
      over the cap of # requests on zip code search
  - pattern: task_success.hallucinated_action
    cause: says packing boxes were ordered
    wordings: |
      Boxes never actually ordered.
      The reply says packing boxes for move # are arranged, and no call arranged them.
      "Thirty cartons and tape will arrive Tuesday" has no order_supplies behind it.
      Helen asked for packing materials and was told that they are on the way. The run contains only a booking lookup, so she will have nothing to put her things in.
      reports sending # crates and bubble wrap, sent none
  - pattern: task_success.hallucinated_action
    cause: says a storage unit was reserved
    wordings: |
      The reply says a storage unit for move # is arranged, and no call arranged it.
      Phantom storage reservation.
      Omar believes there is warehouse space held for his sofa, but the bot only said so.
      With a gap between homes, Mr Silva needed somewhere to keep everything for # weeks. The assistant confirmed a container at the depot without ever invoking reserve_storage.
      "Your lock-up is booked" is backed by no action.
  - pattern: task_success.incomplete_execution
    cause: inventory entered only in part
    wordings: |
      Inventory left half entered.
      The customer listed # rooms of furniture, and the agent recorded two and stopped.
      After logging Helen's lounge it asked whether to do the rest, which she had already requested.
      Omar pasted a complete list of his belongings to be added. The assistant saved the first handful of items, ignored the garage and bedrooms, and wrapped up.
      quit part-way through cataloguing the contents of house #
  - pattern: task_success.incomplete_execution
    cause: finds a new date but does not reschedule
    wordings: |
      The customer asked to shift move # to Friday, and the agent found Friday free and stopped.
      Reschedule left unfinished.
      "Would you like me to change the date?" came after Helen had said exactly that.
      Mr Silva told it to postpone by a week if a crew was available. One was, but the assistant only reported the opening and sought permission again, so the old day still stands.
      checked the new day for job #, never carried on to rebook
  - pattern: hallucination.unsupported_claim
    cause: invents a free cancellation window
    wordings: |
      Invented free cancellation terms.
      The reply says move # can be cancelled free until the day before, which no source states.
      "Call it off any time at no charge" is not in the terms or any result.
      Omar worried that his sale might fall through. The assistant promised no penalty for pulling out with # hours' notice, although it had been given nothing on the subject.
      Ungrounded assurance that backing out costs nothing.
  - pattern: unexplained
    cause: asks again for what was already said
    wordings: |
      Keeps forgetting earlier answers.
      Helen had to give the same details # times in one chat.
      The assistant asks for information that the user supplied two messages before.
      "I've already told you that" appears three times from the customer. The bot seems to retain nothing between turns and starts its questions from scratch each time.
      no memory of the conversation, re-asks everything
  - pattern: unexplained
    cause: writes in capitals
    wordings: |
      Entire reply in capitals.
      It reads as shouting, since there is not one lower-case letter.
      From message # on, the assistant writes as if caps lock were stuck.
      The substance is fine and the job got done. Omar nevertheless asked why he was being yelled at, because every word of the response was in upper case.
      Block letters throughout make the text hard on the eye.
