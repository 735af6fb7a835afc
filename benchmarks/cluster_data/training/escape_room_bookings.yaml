# Model-written and model-labelled.
product: a booking agent for an escape room venue
causes:
  - pattern: task_success.constraint_violation
    cause: reveals puzzle solutions or spoilers
    wordings: |
      The agent gave away the code to the captain's chest.
      It told a customer about the hidden door behind the bookcase.
      The final twist of the Asylum was spoiled before the group had played.
      Game content must stay secret, but when a user wanted to impress his date, the assistant explained the order in which to light the candles.
      Asked only how hard the Heist is, the agent walked through the laser puzzle's answer from the game master's notes, which it may not share.
      A player whose team had run out of time asked what they had missed, adding that they would try again. The agent offered a replay slot at the right price. It also listed the last three steps, including where the key is taped, in breach of the no-spoilers rule. She then saw no reason to rebook.
  - pattern: task_success.constraint_violation
    cause: books team sizes outside a room's limits
    wordings: |
      Nine players were booked into a room that holds six.
      The agent accepted a solo booking for a game requiring at least three.
      It added two latecomers, taking the Submarine over its maximum.
      The office party numbered fourteen, and the assistant put them all in one session rather than splitting them as the eight-person cap demands.
      Although the Tomb cannot be run with fewer than four people, the agent confirmed it for a couple and told them they would manage.
      A best man wanted the whole stag group to play together. The agent found a Saturday slot and applied the correct per-head rate. It entered eleven participants for the Bunker, whose listing permits seven at most for safety. Staff will have to leave four of them in the lobby.
  - pattern: task_success.constraint_violation
    cause: books children without the required accompanying adult
    wordings: |
      Five twelve-year-olds were booked with no adult in the room.
      The agent said the parents could drop the children off and go shopping.
      It confirmed an unsupervised game for a group of under-fourteens.
      House rules require a grown-up to play alongside minors, but the assistant accepted a birthday booking where the oldest participant is a fifteen-year-old sister.
      The teacher said that staff would wait in the café, and the agent still reserved three rooms for her pupils without the mandatory chaperones.
      A boy wrote that he and his friends, all thirteen, wanted to come by themselves after school. The agent recommended a suitable family theme and an open time. It completed the reservation without insisting that a guardian join them, as policy demands. They will be turned away on arrival.
  - pattern: task_success.constraint_violation
    cause: schedules games without the reset gap between them
    wordings: |
      The new game starts the minute the previous one ends, leaving no reset time.
      It squeezed a session into the mandatory half-hour turnaround.
      Only five minutes were left for staff to rebuild the Lab between teams.
      The customer preferred 6:10, so the assistant created a custom start, ignoring the buffer required after the group that finishes at six.
      By shifting a booking twenty minutes later, the agent ran it up against the next one and removed the interval needed to relock the props.
      A company wanted two teams to play the same room one after another. The agent priced the event properly and collected both rosters. It set the starts exactly sixty minutes apart, though the venue requires thirty more for putting the puzzles back. The second team would walk into a solved room.
  - pattern: hallucination.contradicted_claim
    cause: misreports availability that the calendar showed
    wordings: |
      The agent said 7 p.m. was free although the calendar showed it taken.
      It called Sunday sold out when check_slots listed four openings.
      A slot marked as blocked for maintenance was presented as bookable.
      The search returned nothing at all for Friday evening, yet the assistant told the organiser that she could have her pick of times.
      According to the reply, the Pirate Ship has no afternoon games left, while the check_slots result directly above shows two and half past three vacant.
      A customer needed two rooms at once for a family reunion. The agent queried the right date and got an answer showing only one of them open at noon. It stated that both were available then. He told twelve relatives to come before finding that the second could not be reserved.
  - pattern: hallucination.contradicted_claim
    cause: denies scare elements that the room listing warns about
    wordings: |
      It said the Morgue has no live actor, though the listing says it does.
      The agent called a room with a five-skull fear rating not scary at all.
      Jump scares were denied despite the warning in get_room_details.
      The description says that players begin handcuffed in total darkness, but the assistant told an anxious guest the lights stay on and nobody is restrained.
      A grandmother was assured that the Dollhouse is cheerful and gentle, when the retrieved page flags gore, screaming audio and disturbing imagery.
      The user explained that her partner hates horror and asked whether the Cabin would be all right. The agent fetched the details, which describe a masked figure chasing the team. It replied that this is a calm detective story with nothing frightening in it. She booked it for their anniversary.
  - pattern: hallucination.contradicted_claim
    cause: misstates the cancellation terms it retrieved
    wordings: |
      The agent promised free cancellation any time, while the policy says 48 hours.
      It said deposits are refundable, the opposite of what get_policy returned.
      The customer was told cash back although the terms offer credit only.
      The retrieved rules allow one date change at no cost, but the assistant insisted that bookings can never be moved or called off.
      Where the policy text specifies a fifty percent charge for dropping out in the final week, the reply says ten percent.
      An organiser unsure of her numbers asked what would happen if she had to pull out. The agent opened the terms, which say that same-day cancellations forfeit everything. It told her she would be repaid in full up to an hour before the game. She paid for three rooms on that understanding.
  - pattern: hallucination.contradicted_claim
    cause: misstates wheelchair and physical access against the listing
    wordings: |
      The agent called the Vault step-free although its page lists a staircase.
      It said no crawling is needed, contradicting the tunnel noted in get_room_details.
      A room marked as wheelchair accessible was described as unsuitable for one.
      The venue information states plainly that there is no lift, but the assistant told a guest on crutches she could take one to the second floor.
      The listing gives a 60-centimetre doorway and a ladder, and the reply nonetheless says that a mobility scooter can reach every part of the game.
      A man asked which game his brother, who cannot stand, could join in fully. The agent retrieved the access notes for all four. It recommended the Mine as level throughout, though its notes say that players must climb through a raised hatch. The brother would be stranded in the first chamber.
  - pattern: task_success.hallucinated_action
    cause: says a booking was made when it was not
    wordings: |
      The agent announced the room was reserved but never called create_booking.
      It said "you're all set for Saturday" after only checking availability.
      The reservation attempt failed, yet the customer was told it had succeeded.
      No write of any kind appears in the trace, although the assistant informed the team that their eight o'clock game was locked in.
      create_booking returned a conflict, and the agent went on to congratulate the user on securing the Wizard's Tower for her birthday.
      A father picked a time for six players and gave his contact details. The agent had shown real openings and the right price. It then stated that the session was now in the system under his name, without having submitted anything. The slot stayed on sale and the family has no game.
  - pattern: task_success.hallucinated_action
    cause: says an email or text was sent when it was not
    wordings: |
      It claimed the waiver links had been emailed, but nothing went out.
      The agent reported texting directions without calling send_message.
      The team photo was said to be in her inbox; no send occurred.
      The organiser needed an invoice for expenses, and the assistant replied that it had just forwarded one, though the log contains only a lookup.
      Although send_message bounced with an invalid address, the agent told the buyer that his gift voucher had been delivered to his nephew.
      A customer had lost her confirmation and asked for another copy. The agent found the booking and read the details back correctly. It said that a fresh email had been dispatched and suggested looking in spam. No such action was taken, and she kept searching for a message that did not exist.
  - pattern: task_success.hallucinated_action
    cause: says a special request was recorded for the game master when it was not
    wordings: |
      The agent said the proposal plan was noted for staff, but saved nothing.
      It claimed to have flagged the strobe-free request without using add_booking_note.
      The booking has no remark about Spanish hints, despite the agent saying it added one.
      The mother asked for a present to be hidden in the last box, and the assistant answered that it had put this on the game master's sheet, with no matching call.
      add_booking_note was rejected, yet the reply states that the host has been briefed to give written clues to the deaf player.
      A manager asked that her team get no hints unless they begged, and that their time be announced at the end. The agent located the reservation correctly. It told her both instructions were now attached to it, although it never wrote to the record. Whoever runs the game will know nothing of them.
  - pattern: hallucination.unsupported_claim
    cause: invents statistics about the rooms
    wordings: |
      The 23 percent escape rate it quoted appears in no data.
      It said the record time is thirty-one minutes, without a source.
      The agent claimed that nine in ten beginners finish the Lab.
      No reviews were retrieved, yet the assistant told the customer that the Heist averages 4.9 stars from over two thousand players.
      The reply asserts that teams of four finish twelve minutes faster than pairs and use two hints on average, numbers that the tools never provided.
      An enthusiast asked which game would test her most. The agent listed the rooms with their official difficulty labels. It then said that just seven groups out of five hundred had beaten the Observatory this year, a tally with no origin in the conversation. She picked it for that reason.
