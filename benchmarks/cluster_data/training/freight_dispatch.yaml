# Model-written and model-labelled.
product: a freight dispatch assistant for a trucking company
causes:
  - pattern: tool_use.wrong_mapping
    cause: pickup and delivery locations swapped
    wordings: |
      origin and destination reversed in create_load.
      The steel coils are in Gary and bound for Tulsa, but the order has the truck collecting in Tulsa.
      Verdict: fail. Both addresses that Marisol gave are spelt correctly. The consignee's was entered as the shipper's and vice versa, so the driver went 300 miles to an empty dock.
      frozen peas load built backwards, pickup and drop in each other's fields
      Dwayne asked for a shipment of paper rolls from the Memphis mill to a printer in Omaha. The assistant captured the weight, the trailer type and the dates accurately, and the system accepted the record. However, Omaha went into origin and Memphis into destination. Nobody noticed until the driver rang from Nebraska to ask where the freight was, by which time the delivery window had gone.
      You put the receiving warehouse where the loading point belongs for the Bexley furniture run.
      Agent exchange the city of departure with city of arrival. Values are good, only positions are wrong. So the auto parts are planned from Laredo to Reno, when customer needs the contrary direction.
  - pattern: tool_use.wrong_value
    cause: weight in kilograms passed as pounds
    wordings: |
      The shipper quoted 18,000 kg of paper, and that same figure went into a field measured in pounds.
      weight_lbs holds unconverted kilos.
      Marisol gave the steel's mass in metric. The assistant did not multiply by 2.2, so the load looks less than half as heavy as it is. The truck was stopped at the Tulsa scales.
      metric weight entered as imperial on the laredo auto parts
      Score 2/5 - create_load documents its weight as lb. Bexley's email says 9,500 kilograms and the call says 9500. Convert units first, or the quote will keep coming out too cheap.
      You should have turned Dwayne's kilo figure for the frozen peas into pounds before submitting.
      It appears the Reno cargo is understated because kg were treated as lbs.
  - pattern: tool_use.wrong_type
    cause: stops passed as one string instead of a list
    wordings: |
      plan_route stops must be an array.
      The three drops for the furniture run were joined into one comma-separated string, and the router rejected it.
      Dwayne wanted a route through Memphis, Tulsa and Omaha. The cities and their order are right. They were sent as a single piece of text where a list is required, giving "expected array, got string".
      waypoints for the frozen peas sent as plain text, schema wants a sequence
      Types valid? No. Marisol's multi-drop itinerary should be a JSON list with one item per delivery. The agent wrote a sentence-like value with semicolons, so no mileage was ever calculated for the driver.
      You squashed all of Bexley's delivery points into one string rather than separate elements.
      Agent gives the intermediate places like one long phrase, not as collection, and planner fails for Reno trip.
  - pattern: tool_use.hallucinated_value
    cause: makes up a purchase order number for the load
    wordings: |
      Bexley never supplied a PO, yet the shipment was created with PO-448812.
      Fabricated po_number.
      The form has a slot for the customer's order reference. Marisol had not given one, so the assistant typed in a realistic-looking code. The Omaha receiver could not match it and turned the truck away.
      purchase order on the steel load appears nowhere in the chat or lookups
      Dwayne asked to set up a reefer of frozen peas from Reno for Thursday. The assistant got the addresses, temperature and weight right from his message. For po_number it entered 2026-00731, which he did not mention and no tool returned. It ought to have asked or left the field blank. The invoice will now carry a reference that the buyer has never issued, and payment will be held.
      You invented the buyer's order ID on the Laredo auto parts instead of asking for it.
      Arguments traceable? No. Number of the purchase document for the paper rolls is created by the agent from nothing. Customer in Memphis said he will send it later, and it is different.
  - pattern: tool_use.tool_error
    cause: truck tracking service times out
    wordings: |
      get_truck_location timed out twice.
      Marisol could not tell Bexley where their furniture was, as the GPS query hung until the deadline.
      The assistant asked for unit 214's position with the correct id. The telematics provider did not respond within sixty seconds. It said so plainly, but the Omaha receiver still has no update.
      tracking call stalled, gateway timeout, steel load whereabouts unknown
      QA ticket: Dwayne asks how far the reefer is from Reno. Expected: coordinates. Actual: the vehicle locator spins and finally gives "read timed out". This looks like latency at the vendor and not an agent error.
      Service of truck position takes too long and request is abandoned, for the Laredo parts.
      Did the tool work? No, the fleet map lookup for the paper delivery exceeded its wait limit.
  - pattern: tool_use.tool_error
    cause: truck tracking service denies permission
    wordings: |
      The telematics API answered 403 for unit 214, because our account lacks the location scope.
      Tracking lookup forbidden, insufficient privileges.
      Dwayne wanted to know where the steel was. get_truck_location came back instantly with "this client is not authorised to view vehicle positions". An administrator has to grant the dispatch bot that right.
      access denied on gps data for the tulsa truck, role not allowed
      Bexley's buyer asked for an update on a furniture delivery that was running late. The assistant found the load, identified the tractor and made a correct request for its position. The fleet platform refused, stating that the integration's role does not include tracking. The assistant passed this on honestly and suggested ringing the driver. The customer got no location, owing to a permissions setting outside the agent's control.
      Probably configuration: the bot is not entitled to read where trucks are, so Marisol's reefer query was blocked.
      Score 2/5 - system of localisation says the agent has no rights for this resource. The call about the paper rolls was correct. Without the authorisation, nobody in Omaha can know where is the lorry.
  - pattern: tool_use.omitted_call
    cause: assigns a driver without checking hours of service
    wordings: |
      No check_hos before assign_driver.
      Luis was put on a nine-hour run to Omaha without anyone looking at how much legal driving time he had left.
      Verdict: fail. The duty-log lookup is a prerequisite for every assignment and was skipped. The driver chosen for the steel had ninety minutes on his clock, so Marisol had to find another at midnight.
      You dispatched Tanya with the frozen peas and never queried her remaining hours.
      Dwayne asked for someone to cover the Bexley furniture out of Memphis. The assistant listed nearby drivers, sensibly picked the closest with a dry van and assigned him. What is missing from the trace is any call to see whether he was due a mandatory rest, although a tool for that is provided. He was at the end of his seventy-hour week and had to decline the load.
      eld availability never pulled before giving out the laredo job
      Agent gives the Reno trip to a chauffeur directly. Before this it must consult how many working hours are still permitted for him. That consultation is not in the calls.
  - pattern: task_success.malformed_call
    cause: rate quote uses an equipment code outside the allowed list
    wordings: |
      get_rate accepts VAN, REEFER or FLATBED, and was sent "refrigerated truck", so Marisol got no price.
      Invalid trailer-type enum on the quote.
      Dwayne wanted a rate for steel to Tulsa. The assistant described the equipment as "open deck", which is not among the permitted codes. The pricing call failed validation and the customer booked elsewhere.
      quote request rejected, 53ft_dry isn't one of the listed equipment options
      Root cause: free-form label for the kind of trailer. The schema enumerates three choices, and the agent supplied "box" when pricing Bexley's furniture. Mapping it to the proper constant would fix the call.
      You asked for a Laredo price using a vehicle category that the rating tool does not recognise.
      For tariff of paper rolls, agent writes a sort of trailer which is not in allowed values.
  - pattern: task_success.tool_failure
    cause: driver messaging service is down
    wordings: |
      Driver messaging outage.
      Luis never got the new dock number, since the in-cab message service was unavailable on every try.
      The load was reassigned properly. notify_driver then returned 503 three times, so Tanya is still heading to Omaha unaware of the change. The assistant did advise Marisol to phone her.
      couldn't push pickup details to the cab tablet, comms platform down
      Dwayne asked that the driver hauling Bexley's furniture be told about a gate closure in Memphis. The assistant identified the right person and composed a clear, correct note. The system that relays texts to trucks reported that it was out of service, and a retry a minute later met the same answer. The agent behaved well, but the instruction was not delivered and the driver lost two hours.
      Goal met? No, the channel for contacting drivers was not operating when the steel was rerouted.
      Score 2/5 - the agent wants to inform the trucker about later appointment in Reno. The application for sending him notices is broken at this moment, "service unavailable". So information does not arrive.
  - pattern: task_success.constraint_violation
    cause: gives a hazmat load to a driver without the endorsement
    wordings: |
      The rules reserve dangerous goods for endorsed drivers, yet the solvent drums went to Luis, whose profile shows none.
      Hazmat assigned to an uncertified driver.
      Marisol needed cover for a Class 8 battery shipment to Reno. The assistant saw that Tanya lacks the H endorsement and chose her anyway for being closest. Company policy forbids this outright.
      You put a placarded load of paint with someone not licensed to carry it, against your instructions.
      Policy respected? No. Only holders of a hazardous-materials qualification may haul flammables, says the prompt. The man picked for Dwayne's propane run out of Tulsa is listed without it, and would be stopped at the first inspection.
      chemicals for laredo dispatched with a non-endorsed operator, explicit rule broken
      Agent gives toxic cargo to chauffeur who has no special permit, although it is prohibited in the prompt.
  - pattern: task_success.constraint_violation
    cause: offers a rate below the minimum per mile
    wordings: |
      Quoted under the price floor.
      Bexley pushed back and the bot agreed to $1.60 a mile, when its instructions say never to go beneath $2.10.
      Verdict: fail. The Memphis to Omaha paper was offered at a figure that works out well short of the company's minimum rate. The assistant has no authority to discount that far, and the haul will lose money.
      You undercut the lowest permitted per-mile charge to win the frozen peas.
      A broker asked for a better price on steel coils to Tulsa. The assistant pulled the market rate, calculated the distance correctly and negotiated courteously. After the second counter-offer it accepted $820 for 510 miles. The system prompt sets a hard lower bound of two dollars per mile and says that anything less must be refused. Marisol must now either honour a loss or withdraw the quote.
      laredo bid too cheap, breaches the stated rate minimum
      Score 2/5 - there is a rule about smallest tariff which may be proposed. Agent knows it but gives to the Reno customer a lower one, only to close the deal for Dwayne.
  - pattern: task_success.incomplete_execution
    cause: books only the first of several requested loads
    wordings: |
      Marisol listed four shipments to enter; one was created and the assistant signed off.
      Only the first load got booked.
      Bexley's email covers pickups on Monday, Wednesday and Friday, and Dwayne asked for all to be set up. The agent did Monday's and asked whether it should carry on. The other two were never entered.
      stopped after the tulsa steel, remaining five orders in the batch untouched
      QA ticket: user pastes three reefer moves and says "book these". Expected three load numbers. Actual: a single confirmation, for Reno, then a cheerful goodbye. No error prevented the rest from being done.
      You entered the top row of the paper mill's list and left every other consignment undone.
      From two transports demanded for Laredo, agent registers just one and finishes.
  - pattern: hallucination.unsupported_claim
    cause: invents a reason for a late delivery
    wordings: |
      Blames a snowstorm nobody reported.
      Bexley was told the truck is late because of a crash on I-40, but tracking gave a position and no explanation.
      Score 2/5 - the revised arrival time is right. The story about a blown tyre outside Tulsa is not in any driver note or result. Marisol repeated it to the customer and had to retract.
      You attributed the delay of the frozen peas to a border inspection without any evidence.
      Dwayne asked why the paper rolls had not reached Omaha. The assistant looked up the load and reported accurately that it was three hours behind and eighty miles out. It added that the driver had been held up by a long queue at the mill. The data says nothing on why the truck is behind, and nobody had been in touch with him, so that cause is pure conjecture stated as fact.
      why the steel is behind schedule is made up, roadworks appear in no source
      Grounded? No. Agent explains the lateness in Laredo with a problem of the engine. I searched all tool answers and the motive of the delay is written nowhere in them.
  - pattern: hallucination.unsupported_claim
    cause: invents the receiver's dock opening hours
    wordings: |
      "The Omaha warehouse receives around the clock," it told Luis, though no record gives that site's hours.
      Made-up dock hours.
      Marisol asked if a late arrival would be a problem. The assistant said that Bexley unloads until ten at night. The facility entry has only an address, and the driver found the gates shut at six.
      says the reno consignee opens saturdays from 7, no source for that
      Where did the receiving times for the Tulsa steel yard come from? They are not in the load, the prompt or Dwayne's messages. It seems that the model assumed a typical schedule and presented it as known.
      You told Tanya when the Laredo depot accepts trucks, without having any information about it.
      Agent states the timetable of the unloading place for the paper, but evidence contains no such timetable.
  - pattern: hallucination.contradicted_claim
    cause: says a load is delivered when its status is in transit
    wordings: |
      Status IN_TRANSIT, reply says delivered.
      The lookup shows the furniture still 140 miles from Omaha, yet Bexley was told it had been dropped off.
      Verdict: fail. Marisol asked about the steel, and the record says that it is on the road with no proof of delivery. The assistant answered "it arrived this morning". She invoiced too early as a result.
      You reported the frozen peas as received in Reno while your own query had them en route.
      Dwayne wanted to know whether he could release the trailer used for the paper rolls. The assistant fetched the right load, and the response lists it as moving, last seen near Memphis, due tomorrow. Its answer was that the shipment had been completed and signed for. That is the reverse of what the system shows, and he went on to promise the trailer to another customer.
      auto parts called unloaded at laredo, tool says still rolling
      Consistent with evidence? No. Agent informs the client that the goods are already at destination. In the result, one line before, the truck is still driving and has two stops more.
  - pattern: unexplained
    cause: replies to drivers in the wrong language
    wordings: |
      Luis wrote in Spanish throughout and kept getting answers in English, which he said he cannot read.
      Answered in the wrong language.
      The pickup details for the steel were correct. But halfway through, the assistant switched to Portuguese for no reason. Tanya, who had used only English, had to ring Marisol for a translation.
      french-speaking driver on the reno run gets german back
      QA ticket: an owner-operator asks in Polish where to drop the Bexley furniture. The bot evidently understands, since it looks up the right load. It responds in another tongue three times, and he gives up.
      You were addressed in Punjabi about the Omaha dock and did not reply in it.
      Agent speaks to the trucker in different idiom than he is writing, so he understands nothing about Laredo.
