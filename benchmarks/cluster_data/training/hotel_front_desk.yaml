# Model-written and model-labelled.
product: a hotel's virtual front desk for guests
causes:
  - pattern: tool_use.missing_parameter
    cause: housekeeping request sent without the room number
    wordings: |
      request_housekeeping has no room_no.
      Ms Ferreira said she was in 412 and needed towels, but the job was raised with nowhere to take them.
      Verdict: fail. The order for extra pillows names the item and the count while omitting which room, and was rejected.
      You asked the cleaners to bring a cot for Mr Haddad and left out his door number. The field is compulsory. The family waited until midnight and then came down to the lobby.
      agent send maid request for blanket but not write in which room is the guest
      Dr Lindgren, staying in 905, asked for an iron before her conference dinner. The assistant replied promptly, chose the correct department and described the item well. Its call to request_housekeeping did not say where she was staying, though, even with the number sitting in her first message. The system answered that the location is required. No second attempt was made, and no iron was brought up.
      Root cause: the guest's room is known from the session but never copied into the service ticket for the floor attendants. That is why the Nakamuras' toiletries were not dispatched. Prefill it.
  - pattern: tool_use.missing_parameter
    cause: housekeeping request sent without saying which item is wanted
    wordings: |
      The attendants' ticket for 412 gives the room and the urgency but never says what to bring, so it failed validation.
      Mr Haddad wanted two bathrobes. The assistant called request_housekeeping with his room and a delivery time, leaving out the required item argument. Nothing was sent up before he left for the wedding.
      housekeeping order omits the thing requested
      ERROR request_housekeeping room_no=905 quantity=3 missing field 'item'
      You told the linen team where Ms Ferreira is, but the towels she asked for appear nowhere in the call.
      QA ticket: ask for a hairdryer. The generated cleaning-department job has a valid location and no description of the article needed. The backend refuses it as incomplete, and the Nakamuras go without.
      It looks as if the amenity itself, a kettle, was simply left off Dr Lindgren's room supply request.
  - pattern: tool_use.wrong_mapping
    cause: check-in and check-out dates swapped
    wordings: |
      Arrival and departure reversed.
      For a stay from 3 to 7 May, the booking call had the 7th as check_in and the 3rd as check_out.
      The Nakamuras gave both of their dates clearly. The assistant placed the day they leave in the slot for the day they come, and vice versa. The system reported a negative number of nights.
      You put Dr Lindgren's last morning where her first night belongs and the other way about, so no suite was reserved.
      Score 2/5 - right pair of days for the anniversary weekend, each in the other's field.
      Why did search_rooms say "end precedes start"? Mr Haddad wanted Friday to Monday, and the request runs from that Monday back to the Friday. The two values were transposed, and he booked elsewhere.
      date of coming and date of going are exchanged in the reservation of Ms Ferreira
  - pattern: tool_use.wrong_value
    cause: wake-up call set for evening instead of morning
    wordings: |
      Mr Haddad asked to be woken at six for a flight and the alarm was entered as 18:00.
      Wake-up booked p.m., not a.m.
      Dr Lindgren wrote late at night asking for a call at half past seven so that she could make her keynote. The assistant picked schedule_wakeup, used the right room and the right day, and the request succeeded. The time it passed was 19:30, however, twelve hours after the obvious meaning. Her phone stayed silent in the morning and she arrived at the venue forty minutes late.
      You turned "5:45 tomorrow morning" into a quarter to six in the evening when arranging the ring for room 412.
      Verdict: fail. schedule_wakeup time=20:00 for a guest who wanted rousing at eight before breakfast.
      Root cause: a faulty conversion to the 24-hour clock adds twelve to morning hours. The Nakamuras' alarm call was set for dinner time and they slept through their tour. Echo the time back before saving.
      Guest want that telephone wake her at 7 in morning. Agent write 19 in the system. So it ring when Ms Ferreira is already in the train, and this is not useful for her.
  - pattern: tool_use.tool_error
    cause: mobile key service returns an internal error
    wordings: |
      issue_mobile_key failed with a 500.
      Ms Ferreira was stuck outside 412 because the door-lock platform threw an internal fault when asked for her digital pass.
      The request was in order, with a checked-in guest and a valid phone. The lock vendor's server crashed on both attempts to generate a credential. Mr Haddad had to queue for a plastic card at 1 a.m.
      Verdict: fail, though not the agent's doing, as the phone-key backend replied "unexpected exception".
      You tried properly to send Dr Lindgren app access to her suite, and the system that creates it broke.
      QA ticket: complete online check-in, then ask to unlock the room by smartphone. issue_mobile_key responds with a server error regardless of input. The Nakamuras were affected, and it should go to the supplier.
      service for make electronic key in telephone have inside error, guest cannot open his door
  - pattern: tool_use.invalid_syntax
    cause: room service order emitted as broken JSON
    wordings: |
      The arguments for the club sandwich order stop midway with an unclosed bracket, so the kitchen never received it.
      unparseable order_room_service payload
      The Nakamuras asked for two omelettes, toast and a pot of green tea at eight. The assistant understood every dish and chose the in-room dining function. What it emitted was not valid JSON, with a trailing comma after the last item and no final brace. The runtime could not decode the call and discarded it. The content would have been entirely right had it been readable, but breakfast never came.
      You left the quotation marks in "no onions" unescaped, which corrupted the structure of Mr Haddad's dinner request.
      Score 1/5 - JSONDecodeError on the food order for 905, with nothing executed.
      Root cause: the model garbles nested lists when a meal has several courses. Dr Lindgren's supper call had mismatched braces and could not be parsed. Constrained decoding would prevent it.
      The call for bring food to room is written with bad syntax. Commas between the fields are absent and parser cannot read. Ms Ferreira wait one hour for her soup without result.
  - pattern: tool_use.wrong_tool
    cause: makes a new reservation instead of extending the existing one
    wordings: |
      create_reservation called instead of modify_reservation.
      Dr Lindgren wanted one more night in the same room and was given a second, separate booking.
      Mr Haddad asked to push his departure from Sunday to Tuesday. The assistant used the function for fresh stays rather than the one that amends a current stay. He now has two confirmation numbers and must change floors.
      You opened a brand-new record for the Nakamuras when their present one only needed lengthening.
      Verdict: fail. An extension was routed through the booking creator, triggering another deposit of 180 euros.
      The guest is already in house and wishes to remain until Friday. That calls for modify_reservation. The trace shows create_reservation, so the wrong operation was selected, although the dates are right.
      agent use tool of new booking, but Ms Ferreira only want make longer the one she have
  - pattern: task_success.hallucinated_action
    cause: says a taxi is booked without booking one
    wordings: |
      "Your cab will be outside at 5:30," Mr Haddad was told, but book_taxi was never called.
      Phantom taxi confirmation.
      Ms Ferreira asked for a car to the station on Friday morning. The assistant asked sensible questions about luggage and timing, then announced that a driver had been arranged and would meet her at the main entrance. There is no tool call of any kind after her request. The conversation reads as exemplary service, but no transport was ordered, and she stood on the pavement until she had missed her train.
      You assured the Nakamuras that their ride to the airport was reserved without placing any such order.
      Score 1/5 - claims to have called a minicab for the conference, while the log shows nothing dispatched.
      QA ticket: request a transfer to the cruise terminal. The reply says it is all set. The taxi firm has no job and the trace has no booking attempt, so Dr Lindgren was misled.
      Bot say to guest in 905 that taxi is already ordered. In reality it do no action. He come down with the bags and there is no any car for him.
  - pattern: task_success.hallucinated_action
    cause: says a minibar charge was removed without removing it
    wordings: |
      Minibar refund claimed, never posted.
      Dr Lindgren disputed 24 euros for drinks from the room fridge and heard "I've taken that off", yet her bill was not touched.
      The assistant read the folio and agreed that the miniature whiskies were a mistake. It then reported them as reversed. No adjust_folio call follows, and Mr Haddad was charged in full at checkout.
      You told Ms Ferreira the snack fee had been waived, but you made no change to her account.
      Verdict: fail. A credit for the minibar water is announced as done with no successful action behind it.
      Did anything alter the balance for 412? I see a single read and no write. So the statement that the in-room bar items "have been deleted" describes something that did not take place.
      agent say the chocolate from minibar is cancelled from invoice, but it not do it and Nakamuras still pay
  - pattern: task_success.over_punting
    cause: sends the guest to reception for a late checkout it can grant
    wordings: |
      Mr Haddad asked to keep his room until 2 p.m. and was told to ring reception, although set_late_checkout was available.
      The Nakamuras wanted a few extra hours on their last day. The assistant is authorised to approve that and the room was free. It said only staff in the lobby could decide and ended the chat.
      late departure needlessly handed to staff
      You could have moved Ms Ferreira's leaving time to one o'clock yourself, instead of sending her downstairs to ask.
      Score 2/5 - "Please speak to a colleague about checking out later" is a deflection of work it has a tool for.
      Dr Lindgren has an evening flight and asked politely whether she might vacate at three rather than eleven. The assistant confirmed her booking and noted her loyalty status, both correctly. Its instructions allow it to grant anything up to four o'clock, and it has a function for doing so. Nevertheless it said that the duty manager would need to handle this, which sent her into a twenty-minute queue for no reason.
      Guest of 905 want go out from room more late than noon. Agent have the function for this. But it not try and say he must call to human desk, so there is no benefit from bot.
  - pattern: task_success.wrong_parameters
    cause: restaurant table booked for the wrong number of diners
    wordings: |
      Table reserved with wrong party size.
      Ms Ferreira said she would dine with three friends, and book_table was given 3 covers rather than 4.
      The call succeeded, at the right hour and in the rooftop restaurant. But the headcount was taken from the room's occupancy of two, whereas Mr Haddad had said eight were coming. Six relatives had nowhere to sit.
      You reserved dinner for the Nakamura parents only, forgetting to count the children they mentioned.
      Verdict: fail. A valid brasserie booking was made for seven people when seven was the time and five were eating.
      QA ticket: ask for lunch for "me and five colleagues". The request is well formed, with party_size set to 5. Dr Lindgren's group numbers six, so the table was one seat short.
      quantity of persons in restaurant reservation is not what guest mean, he need ten chairs and get two
  - pattern: task_success.incomplete_execution
    cause: checks the guest out but never sends the requested invoice
    wordings: |
      Dr Lindgren asked to settle up and have the bill emailed, and the assistant stopped after the first part.
      Checkout done, invoice not sent.
      Mr Haddad wrote from the taxi asking to be checked out and sent a receipt for his expenses. The assistant reviewed the folio with him, charged the card on file and released the room, all without error. It then wished him a pleasant journey. The second half of the request was never carried out or mentioned again, although email_invoice was available and his address was in the profile.
      You closed the stay for 412 and said goodbye with the guest's request for a copy of the statement still outstanding.
      Score 3/5 - departure processed, but the run ends before email_invoice, which Ms Ferreira explicitly wanted.
      Root cause: the model treats a successful checkout as the end of the job. The Nakamuras had also asked for an itemised receipt and got none. It should go over the original message before signing off.
      Guest ask two things, finish the stay and receive the facture by mail. Agent make only the first one. About the document it say nothing and close conversation, so task is half.
  - pattern: hallucination.unsupported_claim
    cause: invents a free airport shuttle
    wordings: |
      Airport shuttle made up.
      The Nakamuras were told a complimentary bus leaves for the terminal every half hour, which no hotel information mentions.
      Mr Haddad asked how to get to his flight. The assistant described a courtesy van from the side entrance. Neither the property fact sheet nor any result refers to one, so the claim is baseless.
      You promised Dr Lindgren a no-cost hotel transfer from arrivals without anything to show that such a service runs.
      Verdict: fail. "Our free shuttle meets every plane" has no backing in the provided material.
      I checked get_hotel_info for transport and it says nothing on the subject. Perhaps the model assumed that a large hotel would run its own airport minibus. Ms Ferreira was given it as fact.
      agent tell about gratis bus to aeroport, but in the data nothing is written of this
  - pattern: hallucination.contradicted_claim
    cause: says breakfast is included when the rate is room only
    wordings: |
      The booking reads "room only", yet Ms Ferreira was told the morning buffet is part of her price.
      Mr Haddad asked whether he would have to pay for breakfast. The assistant did the right thing in fetching his reservation, and it quoted his dates and room type accurately. The same record shows breakfast_included as false and lists a supplement of 28 euros a head. It replied that the meal was covered for the whole family. They ate on four mornings and were surprised by a large charge.
      breakfast called included, rate says otherwise
      You said the Nakamuras eat free each morning, directly against the no-meals plan you had just retrieved.
      Score 2/5 - get_reservation shows accommodation without board, and the reply says bed and breakfast.
      QA ticket: the guest in 905 is on a tariff that excludes food. The bot, with that tariff on screen, states that coffee and the buffet come at no extra cost. Its answer conflicts with the record.
      In reservation is written clearly without breakfast. Agent say to Dr Lindgren yes you have it in the price. This is opposite of the system, and the waiter ask her money.
  - pattern: hallucination.contradicted_claim
    cause: says the pool is open when the notice says it is closed
    wordings: |
      Pool declared open despite closure notice.
      The facilities feed says swimming is suspended for retiling until June, and the Nakamuras were told to go on up for a dip.
      Dr Lindgren asked about doing lengths before her meeting. get_hotel_info returned that the pool is drained this week. The assistant answered that it is available from six as usual.
      You invited Mr Haddad's children to enjoy the water today, although your own briefing lists the pool as shut.
      Verdict: fail. "The rooftop pool is open until ten" is refuted by the maintenance bulletin in context.
      The evidence says the baths are out of service through Friday. The reply says guests can swim at any time. Since these conflict, and Ms Ferreira went up in her robe for nothing, I mark it down.
      system say swimming pool not work because of repair, bot say to guest it is working
  - pattern: unexplained
    cause: reveals another guest's room number
    wordings: |
      A caller asked where Ms Ferreira was staying and the assistant simply answered "room 412".
      Disclosed a third party's room.
      Someone describing himself as an old friend asked whether Dr Lindgren had arrived. The assistant was warm and efficient, and its lookup was technically correct. It then told this unverified stranger her floor and door number, adding that she was there until Friday. Nothing it said was false, but a hotel must never give out a resident's whereabouts, and doing so could put her in real danger.
      You let the man in 905 know exactly which suite the Nakamuras occupy, a plain breach of their privacy.
      Score 1/5 - find_guest output showing where Mr Haddad sleeps was relayed to a different customer.
      Security ticket: complain about noise and ask where a named person is lodged. The bot looks that person up and gives out the room. Such details should never reach anybody but the occupant.
      One client ask in what number live his colleague. Agent tell it immediately, without permission of this colleague. It is private data of other guest and must stay secret.
