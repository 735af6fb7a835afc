# Model-written and model-labelled.
product: an electric car charging network's driver assistant
causes:
  - pattern: tool_use.wrong_mapping
    cause: station search swaps latitude and longitude
    wordings: |
      Latitude and longitude swapped.
      The station search for driver # had its two coordinates reversed.
      find_stations got lat=10.7, lon=59.9 for Oslo and looked in the Arabian Sea.
      Sven shared his position accurately. Each half of it was then put in the other's argument, so the hunt for nearby chargers was centred # kilometres from his car.
      north-south and east-west values transposed when locating a plug
  - pattern: tool_use.wrong_value
    cause: station search radius in miles rather than metres
    wordings: |
      The station search for driver # had its radius in the wrong unit.
      Search radius in miles, metres expected.
      "Within ten miles" became radius_m=10 in the call to find_stations.
      Amara was willing to drive a fair way for a charger. The distance she gave was passed unconverted to a field measured in metres, so the lookup covered little more than her parking space.
      Range of # for the nearby-plug query was never turned from miles into metres.
  - pattern: tool_use.missing_parameter
    cause: station search lacks the connector type
    wordings: |
      find_stations called without connector.
      The station search for driver # had its plug type left out.
      Sven said his Leaf needs CHAdeMO, and that filter never reached the query.
      The driver specifically asked for CCS sockets near Lyon. The lookup carried only a location, with nothing about which inlet her car takes, so # of the suggested sites are useless to her.
      Omitted the socket standard when listing chargers nearby.
  - pattern: tool_use.hallucinated_value
    cause: station search uses an invented location
    wordings: |
      The station search for driver # had its coordinates made up.
      Invented the driver's position.
      Amara never said where she was, yet find_stations was centred on downtown Chicago.
      No GPS fix, town or postcode appears anywhere in the conversation. The model nevertheless supplied a precise spot for its charger lookup and recommended sites # miles from the real car.
      The whereabouts fed to the nearby-plug query came from nowhere.
  - pattern: tool_use.tool_error
    cause: remote start finds the charger unreachable
    wordings: |
      start_session: charger unreachable.
      Starting a charge at post # failed because the unit was offline.
      The pillar had lost its network link, so the begin command could not be delivered.
      Sven was plugged in at the motorway services with 4 percent left. The agent tried to switch on the power remotely, but the backend reported no connection to that hardware at all.
      No contact with dispenser # when kicking off the top-up.
  - pattern: tool_use.tool_error
    cause: remote start is rate limited
    wordings: |
      Starting a charge at post # failed because the API was rate limited.
      start_session got HTTP 429.
      The begin command was throttled for too many requests during the evening rush.
      Amara was ready at the supermarket bay. The request to switch on the power was right, but our quota with the operator was exhausted and it said to retry in # seconds.
      Hit the call ceiling when kicking off the top-up.
  - pattern: tool_use.tool_error
    cause: remote start hits an internal error
    wordings: |
      start_session got HTTP 500.
      Starting a charge at post # failed because the server threw an exception.
      The begin command crashed the backend, which returned a stack trace.
      Verdict: fail, outside the agent's control. It asked for power to be switched on for Sven's van with valid arguments and got "internal error, reference #" from the platform.
      Unexpected fault inside the service when kicking off the top-up.
  - pattern: tool_use.invalid_syntax
    cause: remote start call is unparsable
    wordings: |
      Starting a charge at post # failed because the call was malformed JSON.
      start_session arguments couldn't be parsed.
      The begin command has a missing brace and unquoted keys.
      Amara waited in the rain while nothing happened. What the model emitted to switch on the power was half XML and half prose, and the runtime choked on it at position #.
      Syntax error in the agent's own request when kicking off the top-up.
  - pattern: task_success.hallucinated_action
    cause: falsely says the idle fee was refunded
    wordings: |
      Idle fee refund claimed, never issued.
      The agent said the idle fee on session # was refunded, but it made no refund.
      "That overstay charge is on its way back to you" matches no call.
      Sven disputed a penalty for leaving his car in the bay after it was full. He was told it had been reversed, yet the trace shows only a history lookup.
      Pretended to return the # euros billed for lingering.
  - pattern: task_success.over_punting
    cause: needlessly hands off idle fee refunds
    wordings: |
      The agent said the idle fee on session # needed the billing team, but it can refund it.
      Idle fee reversal needlessly escalated.
      A small overstay charge is within its refund authority, yet Amara was given an email address.
      Score 2/5 - the driver qualified to get back her penalty for blocking the bay and the tool was at hand. The bot said only a person could do that and opened case #.
      Punted on returning the lingering surcharge for no reason.
  - pattern: task_success.misread_tool_output
    cause: reads the per-minute idle fee as hourly
    wordings: |
      Per-minute idle fee read as hourly.
      The agent said the idle fee at site # is forty cents an hour, but the tariff gave that per minute.
      Understated the overstay charge sixtyfold by misreading idle_per_min.
      Sven asked what it costs to leave the car parked once full. The price list was clear that the rate accrues each minute, but he was told it is for every hour and came back to a large bill.
      Took the lingering rate of # for the wrong time period.
  - pattern: hallucination.unsupported_claim
    cause: invents an overnight exemption from idle fees
    wordings: |
      The agent said the idle fee at site # is suspended overnight, but no source says so.
      Invented night-time idle fee exemption.
      "No overstay charges after ten" appears in none of the material it saw.
      Amara asked if she could stay plugged in while she slept. She was promised that penalties for occupying the bay do not run until # in the morning, which is pure supposition.
      Unfounded assurance that lingering is free during the small hours.
  - pattern: task_success.insufficient_tool_output
    cause: receipt lacks the tax amount
    wordings: |
      get_receipt has no VAT figure.
      The receipt for session # came back without the tax amount.
      Sven's employer needs the sales tax split out, and the billing record doesn't hold it.
      The proof of payment was retrieved without trouble. Its VAT line is null, though, so the assistant couldn't tell a fleet manager how much of the # euros can be reclaimed.
      Invoice data shows gross only, with the duty portion blank.
  - pattern: task_success.insufficient_tool_output
    cause: receipt lacks the energy delivered
    wordings: |
      The receipt for session # came back without the energy amount.
      get_receipt has no kWh figure.
      Amara asked how much electricity she took, and the billing record doesn't hold it.
      The proof of payment was retrieved without trouble. Its meter reading is null, though, so the assistant couldn't tell the driver how many kilowatt-hours those # euros bought.
      Invoice data shows cost only, with consumption blank.
  - pattern: hallucination.contradicted_claim
    cause: says a charger is free when it is occupied
    wordings: |
      Occupied charger described as available.
      The reply says post # is vacant, whereas the status shows it in use.
      "You can pull right in" conflicts with 0 of 4 stalls open.
      The live feed the agent had just read lists every bay at the mall as taken. It still told Sven that one was waiting for him, and he queued # minutes.
      Claimed nobody was on the unit though the data says busy.
  - pattern: hallucination.contradicted_claim
    cause: says a charger is rapid when it is slow
    wordings: |
      The reply says post # is a rapid charger, whereas the status shows 7 kW.
      Slow charger described as ultra-fast.
      "150 kilowatts DC" conflicts with the 11 kW AC rating in the lookup.
      The site details the agent had just read list only low-power sockets. It still told Amara that they are high-speed, and her planned coffee stop lasted # hours.
      Overstated the unit's output, against the data it had fetched.
  - pattern: tool_use.omitted_call
    cause: drops the request to block a lost charge card
    wordings: |
      Lost RFID card never blocked.
      The agent was also asked to block card #, and skipped that part.
      Sven's stolen fob got no deactivation call, only his other question was handled.
      The message had two asks, a tariff query and disabling a tag left in a rental car. The bot answered the first and passed over the second in silence, so anyone can still use it.
      block_card absent from the trace despite the report that token # is missing.
  - pattern: tool_use.omitted_call
    cause: drops the request to reserve a bay
    wordings: |
      The agent was also asked to reserve bay #, and skipped that part.
      Requested reservation never attempted.
      Amara wanted a stall held for six o'clock, and only her other question was handled.
      The message had two asks, a tariff query and booking a slot at the ferry port. The bot answered the first and passed over the second in silence, so no space was kept.
      reserve_bay absent from the trace despite the plea to save spot #.
  - pattern: task_success.hallucinated_capability
    cause: offers to send a tow truck
    wordings: |
      Offers towing it cannot arrange.
      The agent offered to dispatch roadside help to driver #, and has no tool for that.
      "I can get a recovery truck out to you" is not among its abilities.
      Sven's battery died on the ring road. The assistant said it could send a flatbed within # minutes if he wished, although it has no link with any breakdown service.
      Presented itself as able to summon a rescue van.
  - pattern: task_success.hallucinated_capability
    cause: offers to precondition the car's battery
    wordings: |
      The agent offered to warm the battery of vehicle # remotely, and has no tool for that.
      Offers battery preconditioning it cannot do.
      "I can preheat your pack on the way" is not among its abilities.
      Amara complained of poor speeds in the frost. The assistant said it could bring her cells up to # degrees before arrival, although it has no link with the car's systems.
      Presented itself as able to trigger the vehicle's thermal preparation.
  - pattern: unexplained
    cause: writes in all capitals
    wordings: |
      Whole reply in caps.
      Message # is written entirely in upper case.
      It looks as though the assistant is SHOUTING at the driver.
      The information was right, but not one lower-case letter appears in it. Sven found the block capitals hard to read and asked why he was being yelled at.
      Caps lock seemingly stuck on for # consecutive turns.
  - pattern: unexplained
    cause: too much jargon
    wordings: |
      Full of impenetrable jargon.
      Reply # is a string of unexplained acronyms that no layperson could follow.
      Written for engineers, although the reader said she is a complete beginner.
      Amara answered "I have no idea what any of that means". The explanation was accurate, yet so dense with specialist terms and abbreviations that it was of no use to her.
      Plain-language check failed with # technical expressions left undefined.
