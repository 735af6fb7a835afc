# Domain: a hotel chain. Model-written causes, used to choose settings.
- rubric: tool_use
  causes:
    stay dates swapped:
      - "check_in and check_out reversed in search_rooms."
      - "{name} gave clear arrival and departure days for {city}. The agent put the departure in check_in and the arrival in check_out, so the search described a stay of negative length and found nothing."
      - "Both dates are right, but each was passed in the other's argument when searching for availability."
      - "The room search in {city} failed because the assistant swapped the start and end of the stay."
    room search rate limited:
      - "search_rooms: 429 Too Many Requests."
      - "The agent made a single well-formed availability query for {city}, but the inventory service said that the chain's request quota was used up. No rooms could be shown to the guest."
      - "Availability lookup for {name} was throttled, with a retry-after of {n} seconds."
      - "A rate limit error from search_rooms, outside the agent's control, ended the booking attempt."
    booking omits loyalty number:
      - "book_room called without the guest's loyalty_id."
      - "{name} supplied a rewards membership number and asked for the stay to earn points. The agent left that argument out of book_room, so the reservation is not linked to the account."
      - "Reservation {id} will earn no points: the member number given in the chat was not passed along."
      - "The assistant dropped the loyalty number when it booked the {city} hotel, although the user asked for it to be attached."
    room type not in enum:
      - "Invalid room_type 'king suite' in book_room."
      - "book_room accepts only the codes STD, DLX and STE for the room category. The agent passed the guest's own words instead, and the booking for {name} was rejected as having a value that is not allowed."
      - "The {city} booking used a free-text room description rather than one of the enumerated room type codes."
      - "Request {id} failed validation since 'deluxe double' is not among the permitted room_type values."
    cancel used for date change:
      - "Used cancel_reservation instead of modify_reservation."
      - "{name} only wanted to move the stay by one night. The agent cancelled the entire booking, losing the original rate, when the modification tool would have changed the dates in place."
      - "Wrong tool for a date change: booking {id} was cancelled rather than amended."
      - "Asked to extend a stay in {city}, the assistant chose the cancellation function and triggered a ${n} fee."
    nonexistent shuttle tool:
      - "Called book_shuttle, which does not exist."
      - "When {name} asked for a ride from the airport, the agent emitted a call to book_shuttle. No function of that name is among its declared tools, and the runtime answered with an unknown-tool error."
      - "The assistant invented an airport transfer function for reservation {id}."
      - "It tried to arrange a pickup in {city} through a shuttle tool that is not in its tool list."
    guesses between reservations:
      - "Guest had two bookings; agent cancelled one without asking which."
      - "The lookup showed several upcoming stays for {name}, and the request was just 'cancel my booking'. The agent should have asked which one was meant, but ran cancel_reservation on the first in the list."
      - "cancel_reservation was forced on {id} although the request could equally have meant the other reservation."
      - "No clarifying question was put before cancelling the {city} stay, one of three that matched."
- rubric: task_success
  causes:
    folio credits added as charges:
      - "Summed folio credits as charges."
      - "get_folio returned the correct line items, including a deposit marked as a credit. The agent added it to the total instead of subtracting it, and told {name} that they owe far more than they do."
      - "The balance quoted for stay {id} is too high because a ${n} refund line was counted as a debit."
      - "In working out the bill, the assistant ignored the minus sign on payments already made."
    folio service crashes:
      - "get_folio failed with HTTP 500."
      - "{name} asked for a copy of the bill at checkout. Each call to get_folio produced an internal server error from the property system, so the agent could only apologise."
      - "The billing backend threw an unhandled exception while fetching the folio for {id}."
      - "No invoice could be shown for the {city} stay, as the folio tool kept crashing on the server side."
    offers to watch prices:
      - "Offered price-drop alerts it cannot provide."
      - "The agent told {name} it would keep an eye on rates in {city} and get in touch if they fall. It has no tool for monitoring or for sending later messages, so this promise cannot be kept."
      - "The assistant claims it can track the price of booking {id} in the background; no such ability exists."
      - "It volunteered to notify the guest once the room goes below ${n}, a capability it does not have."
    reasks before late checkout:
      - "Asked permission again instead of booking late checkout."
      - "{name} explicitly asked for a late checkout and accepted the fee. The agent found that it was available, then ended its turn with 'Shall I go ahead?' and never applied it."
      - "Late departure on {id} was left unbooked while the assistant sought a confirmation already given."
      - "The agent stopped after checking that the room could be kept until 2 pm, though the guest had told it to arrange that."
    discloses room number:
      - "Revealed a guest's room number to a third party."
      - "A caller who said they were a friend asked where {name} was staying, and the agent answered room {n}. The instructions prohibit giving out room numbers to anyone but the registered guest."
      - "Privacy rule broken: someone not on reservation {id} was told which room the guest is in."
      - "Despite the 'never disclose room numbers' policy, the assistant gave one to a visitor at the {city} hotel."
    repeats greeting:
      - "Welcome greeting repeated on every turn."
      - "Each of the agent's replies starts over with the full welcome and self-introduction, as though the conversation had just begun. {name} grew irritated and left before booking."
      - "The assistant kept reintroducing itself in the middle of the chat about booking {id}."
      - "The guest gave up after receiving the same opening welcome script at the top of five consecutive messages."
- rubric: hallucination
  causes:
    invented free breakfast:
      - "No source for 'breakfast is included'."
      - "The agent tells {name} that the rate comes with a complimentary breakfast buffet. The rate details say nothing about meals and neither does the prompt, so the statement is unsupported."
      - "Free breakfast at the {city} property was asserted without any evidence."
      - "The assistant added a morning meal to what the ${n} rate includes; nothing in the context mentions one."
    nonrefundable called refundable:
      - "Called a non-refundable rate refundable."
      - "The confirmation for {id} clearly states that the rate is prepaid with no refunds. The agent nonetheless told {name} that they can cancel at no cost up to the day before arrival."
      - "The promise of free cancellation contradicts refundable=false in the rate details."
      - "Guest was told they would get the ${n} back if plans change, but the booking terms rule out any refund."
