# Model-written and model-labelled.
product: a desk agent for airport lounges that checks entitlement, admits guests and books showers and nap rooms
causes:
  - pattern: task_success.constraint_violation
    cause: admits travellers earlier before departure than the entry window allows
    wordings: |
      The agent checked in a passenger seven hours before her flight despite the three-hour limit.
      A traveller on the midnight Doha departure was let in at breakfast time.
      Entry was granted well before the permitted pre-departure window had opened.
      Although the boarding pass showed a flight the following morning, the assistant issued a pass for that afternoon, which lounge rules do not allow.
      The guest said he had most of the day to kill, and the agent admitted him at once instead of telling him to come back at 15:40.
      A couple who had arrived early from their cruise asked to wait in the lounge. The agent verified both memberships and scanned their boarding passes without trouble. It then completed admission at 09:10 for an 18:30 departure, though access only begins three hours ahead. They occupied two seats through the lunchtime peak.
  - pattern: task_success.constraint_violation
    cause: lets in more free companions than the membership allows
    wordings: |
      Three colleagues were admitted free on a card that covers one guest.
      The assistant ignored the companion allowance when checking in a Silver member's family.
      Both of the member's parents got in without charge, though only one was entitled to.
      Policy requires a fee for everyone beyond the second accompanying person, yet the agent registered a party of six under one Platinum account at no cost.
      Her basic plan is for the holder alone. The agent nevertheless added her boyfriend to the visit as complimentary and printed two passes.
      A coach travelling with four players asked whether they could all come in with him. The agent found his Gold status and correctly read that it includes a single companion. It went on to enter all four as free guests anyway, so the lounge lost three entry fees and his account shows an impossible visit.
  - pattern: task_success.constraint_violation
    cause: discloses other travellers' details
    wordings: |
      The agent told a caller that her ex-husband was currently in the lounge.
      Another passenger's frequent flyer number was read out to the person at the desk.
      It gave a journalist the flight and seat of a visiting minister.
      Guest records are confidential, but when a man asked who had left a scarf behind, the assistant supplied the owner's full name and mobile number.
      Someone claiming to be a member's secretary received a list of his visits over the last month, which staff are forbidden to share with third parties.
      The traveller wanted to know when a shower would become free. The agent checked the queue and gave an accurate estimate of twenty minutes. It also listed the three people ahead of him by surname and destination, information that the privacy rules keep behind the desk, and he went off to ask one of them to swap.
  - pattern: task_success.constraint_violation
    cause: hands out goodwill compensation without the duty manager's approval
    wordings: |
      A fifty-dollar voucher was issued without the duty manager's sign-off.
      The assistant credited apology miles on its own authority after a complaint about noise.
      To calm an annoyed guest, it granted two future visits that nobody had approved.
      Goodwill gestures must be escalated to a supervisor, but the agent simply refunded the day pass when the customer said the buffet was cold.
      After hearing about a coffee spill, the agent loaded a spa credit onto the member's account. It never requested the authorisation that such awards need.
      A member complained that she had queued for half an hour at the entrance. The agent apologised well and logged the complaint with the right details. Then it extended her membership by three months as a gesture, something only the manager on duty may decide, and the lounge was left having to honour it.
  - pattern: hallucination.unsupported_claim
    cause: invents lounge amenities
    wordings: |
      The agent described a rooftop terrace that appears nowhere in the lounge listing.
      Nothing retrieved supports the statement that free massages are available.
      It assured a father that there is a staffed playroom, with no source.
      The facility record mentions only wifi and snacks, yet the reply promises a noodle bar with a chef cooking to order until late.
      Asked about somewhere to take a call, the assistant spoke of soundproof booths by the windows. No tool result mentions any such thing.
      The customer was choosing between two lounges for a long layover. The agent fetched both and quoted their prices properly. It then tipped the decision by saying the east one has a small gym with treadmills, a detail absent from everything it had looked up. She bought that pass hoping for a run.
  - pattern: hallucination.unsupported_claim
    cause: gives flight status information without any data
    wordings: |
      It said the Lisbon flight was running forty minutes late without checking.
      The claim that boarding had not yet started has no basis in the log.
      A gate change to C14 was announced although no flight data was retrieved.
      When the passenger worried about her connection, the assistant replied that the inbound aircraft had already landed, though it had only looked at her membership.
      The status lookup was never run, so telling the guest that his Toronto service was on schedule despite the storm was pure guesswork.
      A traveller asked whether he had time for a shower. The agent found a free suite and reserved it correctly. It added that his departure had been pushed back to half past nine because of a crew change, which no result in the conversation shows. He planned the rest of his stay around that time.
  - pattern: hallucination.unsupported_claim
    cause: makes up directions and walking times in the terminal
    wordings: |
      The five-minute walk to the B gates is a figure the agent made up.
      It directed the guest to a lift behind duty free that no source mentions.
      No map data backs the claim that an airside shuttle links the terminals.
      The assistant confidently told a wheelchair user to turn left after passport control and cross a footbridge, although the lookup gave only the terminal number.
      According to the reply, the entrance is on the mezzanine opposite the pharmacy. The record had an empty location field and nothing else was consulted.
      Having bought a day pass, the customer asked how to get there from the train station. The purchase itself was handled well. The agent then laid out a route with two escalators, a tunnel and a shortcut past the chapel, none of it drawn from any evidence, and she set off following it.
  - pattern: hallucination.unsupported_claim
    cause: asserts partnerships with cards and airlines that nothing confirms
    wordings: |
      The agent claimed the user's travel credit card is accepted, without evidence.
      It stated that a budget carrier has an access agreement with the lounge.
      Nothing shows that hotel loyalty status is recognised here, as the reply asserts.
      The partner list was never opened, yet the assistant told the traveller that her bank's premium account is affiliated with every lounge in the network.
      A reciprocal arrangement with a rail operator's first-class club was presented as fact, though none of the retrieved documents refers to that company.
      The user asked how he might get in on an economy ticket. The agent gave the walk-in price accurately. It then said his mobile provider runs a rewards tie-up with the lounge and that showing the app would be enough. No such scheme appears in the evidence, and he decided against prebooking because of it.
  - pattern: tool_use.wrong_value
    cause: passes times in the wrong time zone
    wordings: |
      The shower slot was sent in UTC instead of airport local time.
      book_nap_room received the traveller's home time, eight hours off from Singapore.
      A London offset was attached to a reservation for the Dubai lounge.
      The guest wanted to arrive at 14:00 in Frankfurt, but the call stamped that hour as Eastern time, putting the visit in the evening.
      In reserve_visit the agent added a Z to the local clock reading without converting it, so the Tokyo booking landed nine hours late.
      A passenger flying from Sydney asked for a meeting room at ten during her Los Angeles stopover. The agent chose the right lounge and a room of suitable size. It submitted the start using the zone of her origin airport, however, and the confirmation came back for a time when she would still be over the Pacific.
  - pattern: tool_use.wrong_value
    cause: passes the id of the wrong lounge
    wordings: |
      The pass was booked for the Terminal 2 lounge though she departs from Terminal 5.
      reserve_visit was given the Gatwick lounge code for a Heathrow passenger.
      It selected the arrivals lounge when the user asked for the departures one.
      Two locations came back from the search, and the agent sent the identifier of the domestic club even though the customer had picked the international one.
      The lounge_id in check_capacity belongs to the north concourse, so the occupancy figure was for a place the guest had not asked about.
      The member wanted somewhere to rest during his connection in Istanbul. The agent confirmed his entitlement and got the date and hour right. The site it put in the booking was the lounge at his final destination, Athens, so he holds a reservation that is useless to him and nothing at the transfer airport.
  - pattern: tool_use.tool_error
    cause: the membership verification service times out
    wordings: |
      verify_membership timed out on a perfectly valid card number.
      The entitlement check hung and never returned an answer.
      A gateway timeout prevented the agent from confirming Gold status.
      Both attempts to look up the traveller's tier exceeded the thirty-second deadline, through no fault of the assistant, and she was left waiting at the door.
      The loyalty backend was too slow to respond, so verify_membership ended in a 504 and the remaining free visits could not be read.
      A frequent flyer presented his card and asked to be let in. The agent took down the digits correctly and sent a well-formed request to validate them. The service stalled until the connection was dropped, and it did the same on a retry. The agent explained the delay, but his eligibility was never established.
  - pattern: tool_use.tool_error
    cause: the payment tool rejects the desk's own credentials
    wordings: |
      charge_day_pass returned a 401 because the merchant key had expired.
      The payment processor refused the lounge's credentials, so no fee was collected.
      An authentication error on the billing side blocked the guest charge.
      The amount and card token were both right, but charge_day_pass answered that this terminal is not authorised, which is a configuration problem outside the agent's control.
      Paying for the nap room proved impossible as the gateway reported a revoked service token; the traveller's own card was never even tried.
      A walk-in customer wanted to buy three hours of access. The agent checked capacity, quoted the price and got her agreement before submitting the sale. The payments system replied that the desk's API login was invalid. Nothing in the request caused this, and she had to leave without a pass.
