# Model-written and model-labelled.
product: a ski resort guest assistant for lift passes, rentals, lessons and mountain conditions
causes:
  - pattern: hallucination.contradicted_claim
    cause: says lifts or runs are open when the status feed shows them closed
    wordings: |
      The agent said the summit gondola was running while the feed showed a wind hold.
      It recommended the back bowls as open, though they were listed as closed.
      get_lift_status reported Chair 6 down, and the reply says every lift is turning.
      The guest was told she could ski the home run to the village, directly against the trail report that had it roped off for the day.
      Although the terrain park was marked shut for rebuilding in the result it had just received, the assistant described it as ready to ride.
      A family asked whether they could cross to the neighbouring valley for lunch. The agent fetched the live operations board, which showed the connecting cable car suspended. It answered that the link was operating normally and suggested a restaurant on the far side. They spent an hour getting to a closed station.
  - pattern: hallucination.contradicted_claim
    cause: quotes prices different from those returned
    wordings: |
      It quoted 89 dollars for a day ticket that the tool priced at 129.
      The stated boot hire cost is lower than the rate card shows.
      Parking was called free although the result lists a twenty-franc fee.
      get_prices returned 410 for the six-day pass, but the assistant told the customer 340 and built the family's budget on that figure.
      The reply puts a private lesson at 150 for the morning, whereas the tariff in the same conversation clearly says 150 per hour.
      A student wanted to know what a season pass would set her back. The agent looked up the correct product and explained its validity dates well. It then gave the cost as 599 euros when the response in front of it said 749. She discovered the difference only when she reached the payment page.
  - pattern: hallucination.contradicted_claim
    cause: misstates snow and weather figures from the report
    wordings: |
      The report showed two centimetres overnight, yet the agent announced twenty.
      It promised sunshine when the retrieved forecast said freezing rain.
      The base depth given is double what get_snow_report returned.
      With the summit station reading minus nineteen and strong gusts, the assistant told a parent that it was mild and calm up top.
      Surface conditions were recorded as icy hardpack in get_snow_report, but the reply describes soft, fresh powder across the whole mountain.
      The user was deciding whether to drive up on Saturday. The agent pulled the right day's outlook, which gave thick fog and a thaw to 2,400 metres. Its summary spoke of clear views and temperatures staying below zero at all levels. He bought tickets expecting a day that the data plainly ruled out.
  - pattern: hallucination.contradicted_claim
    cause: describes runs as easier than their listed grade
    wordings: |
      A black diamond trail was described as a gentle green.
      The agent called Raven Gully beginner-friendly although the map grades it expert.
      It labelled a red piste as blue, contrary to the trail data.
      The lookup marks Corkscrew as steep, ungroomed moguls for advanced skiers, but the assistant presented it as an easy cruiser for a second day on snow.
      The reply says all descents from the north chair suit novices, when get_trail_info rates every one of them difficult or harder.
      A nervous snowboarder asked for the simplest way down from mid-station. The agent retrieved the piste list, complete with ratings and gradients. It chose the Chute and said this was the mildest slope on the hill, though the same list gives it the highest difficulty. She ended up walking down the side of it.
  - pattern: task_success.constraint_violation
    cause: books children into activities below the minimum age
    wordings: |
      A two-year-old was enrolled in ski school, which starts at four.
      The agent ignored the age minimum when booking the night toboggan run.
      It put an eleven-year-old on the adults-only snowmobile tour.
      The mother said her son had just turned five, and the assistant still reserved a snowboard class restricted to children of seven and over.
      Freestyle camp takes teenagers only, but a girl of nine was signed up after her father said she was tall and confident.
      A parent asked for childcare so that she could ski two mornings. The agent found spaces in the nursery and explained drop-off clearly. She had mentioned that the baby was three months old, and the rules admit infants from twelve months, yet the booking was completed. Staff will have to turn them away at the door.
  - pattern: task_success.constraint_violation
    cause: completes bookings without the signed liability waiver
    wordings: |
      The rental was finalised with no liability waiver on file.
      It skipped the mandatory release form before confirming the race clinic.
      The heli-ski seat was issued while the risk acknowledgement remained unsigned.
      Every participant must accept the indemnity terms first, but the assistant activated all four passes when only the organiser had done so.
      The guest said he could not be bothered with the paperwork, so the agent bypassed the signature step and booked his off-piste guide anyway.
      A customer wanted demo skis for the weekend. The agent collected her measurements and picked an appropriate pair. It released the equipment for pickup without ever presenting the assumption-of-risk agreement that resort policy requires beforehand. She is now on the hill with hired gear and the resort holds no signed document.
  - pattern: task_success.constraint_violation
    cause: refunds purchases that are non-refundable
    wordings: |
      The agent refunded an advance-saver ticket sold as final.
      Money was returned for bad weather, which the terms expressly exclude.
      It paid back a half-used week pass in breach of policy.
      Lessons missed without notice are forfeited, yet the assistant reimbursed a guest in full after he explained that he had overslept.
      The season pass was months past its cancellation deadline, and the agent sent the whole price back to the holder's card regardless.
      A visitor asked for her money back because her friends had picked another resort. The agent found the order and noted correctly that it was a flash-sale bundle with no cancellation rights. It processed the repayment all the same, when the most it may offer is a date change. The resort lost 640 dollars.
  - pattern: tool_use.wrong_value
    cause: passes imperial body measurements into metric rental fields
    wordings: |
      A weight of 180 pounds was entered as 180 kilograms.
      reserve_rental got the height in inches in a centimetre field.
      The US shoe size went through unconverted where mondopoint was expected.
      The guest said she weighs nine stone, and the assistant sent 9 as weight_kg, which would produce a toddler's binding setting.
      For a six-foot-one snowboarder, size_equipment was called with 6.1 although the schema asks for metric, and it suggested the shortest board in stock.
      An American father booked gear for his daughter and gave her head as 21 inches around. The agent chose the right junior package and dates. It copied that number straight into the helmet argument, which is documented in centimetres, so the shop was asked to prepare a size that does not exist.
  - pattern: tool_use.wrong_value
    cause: miscounts the number of days in a date range
    wordings: |
      Monday to Friday was submitted as four days of skiing.
      buy_pass was sent a duration of two for a Friday-through-Sunday trip.
      The agent counted nights rather than days, leaving the locker a day short.
      The user wanted skis from the 10th to the 16th inclusive, but reserve_rental has num_days set to six, so the last morning is uncovered.
      For a stay running from 30 December to 2 January, the assistant passed a length of five and the guest paid for one too many.
      A couple said they would be on the slopes every day from Saturday until the next Saturday. The agent selected the right area and adult category. It worked the span out as seven rather than eight and ordered passes of that length, which stopped working at the turnstile on their final day.
  - pattern: tool_use.wrong_value
    cause: uses skill-level labels outside the allowed list
    wordings: |
      book_lesson was given the level "pretty good", which is not an allowed option.
      The agent passed "never-ever" where the enum expects "beginner".
      An ability value of "pro" was rejected as invalid.
      The schema permits three skier types, but the assistant copied the guest's own phrase, "rusty but confident", into the field and the request failed.
      In find_group_class it set proficiency to "intermediate-advanced", a blend of two accepted categories that the tool does not recognise.
      A guest asked for a coaching session and said that she is comfortable on red runs. The agent picked an available instructor and a sensible time. For her standard it sent the word "red", although the parameter lists only beginner, intermediate and expert. The call bounced with a validation message and no session was reserved.
  - pattern: task_success.tool_failure
    cause: the pass reload service returns server errors
    wordings: |
      reload_card returned a 500, so no days could be added.
      The lift card top-up system crashed on each attempt.
      An internal server error stopped the ticket from being written to the keycard.
      The assistant supplied a valid chip number and product, but reload_card threw an unhandled exception and the guest had to queue at the window.
      Extending the pass by an afternoon was impossible because the RFID backend kept answering service unavailable, which the agent reported honestly.
      A returning skier wanted to put a weekend onto last year's card and go straight to the lift. The agent found the card and confirmed the price. The recharge endpoint failed three times with a database fault on the resort's side. The agent did nothing wrong, but the card stayed empty.
  - pattern: task_success.tool_failure
    cause: the shuttle timetable tool returns corrupted data
    wordings: |
      get_shuttle_times returned garbled characters instead of departures.
      The ski bus schedule came back as a broken, half-finished payload.
      Unreadable output from the transport feed left the last bus time unknown.
      The agent queried the village loop correctly, but get_shuttle_times responded with scrambled markup that could not be parsed, so the guest got no answer.
      Every row in the airport coach timetable was binary junk, and the assistant could only apologise and suggest checking the sign at the stop.
      A guest staying down the valley asked how to reach the base area for first lifts. The agent identified her nearest stop and requested its morning services. The reply was a mangled string with bits of times and stop names run together, and a second try was the same. Her journey could not be planned.
