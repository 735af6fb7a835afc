# Domain: a container port's gate booking agent. Model-written causes, held out.
- rubric: tool_use
  causes:
    weight in tonnes not kilograms:
      - "VGM in tonnes; field is kg."
      - "The haulier declared a gross mass of {n} tonnes. submit_vgm takes kilograms, and the agent sent the bare figure, a thousand times too small."
      - "The container's weight was not converted from metric tons before it went into weight_kg."
      - "Box {id} is recorded as lighter than a suitcase because the unit of mass was left as the user gave it."
    tractor and trailer plates swapped:
      - "Truck and trailer plates reversed in book_slot."
      - "{name} supplied a registration for the cab and another for the chassis. The call has the chassis one under truck_plate and the cab one under trailer_plate."
      - "The two licence numbers on appointment {id} were each entered in the other's argument."
      - "The agent mapped the tractor's registration to the trailer and the trailer's to the tractor."
    invented release pin:
      - "Release PIN fabricated."
      - "The dispatcher said the shipping line had not yet issued a pickup code. The agent called book_slot with {id} as the PIN regardless, a value found nowhere in the conversation."
      - "It made up the collection code for the import box instead of obtaining it from {name}."
      - "No message or tool result is the source of the release_pin in the booking call."
    hazmat class omitted:
      - "book_slot lacks imdg_class for hazardous load."
      - "The user said that the container holds class 3 flammables. The agent left the dangerous goods argument out, so the visit is booked as general cargo."
      - "The hazard classification {name} provided was not included in the gate appointment call."
      - "Although the load from {city} was declared as corrosive, the request omits the DG field."
    customs check skipped:
      - "Booked pickup without check_customs."
      - "Procedure is to verify customs clearance before reserving an import collection. The agent went directly to the slot for {id} and never made that call."
      - "The mandatory customs lookup was skipped ahead of the appointment."
      - "It scheduled {name}'s truck without first querying whether the box had been cleared by the border authority."
    cancelled instead of amended:
      - "cancel_slot called where amend_slot was needed."
      - "The carrier only wanted to put a different driver on appointment {id}. The agent used the cancellation function, which gave the window away."
      - "Asked to edit a booking, the assistant picked the tool that deletes it."
      - "A small change to {name}'s visit was routed to cancel_slot rather than the modification tool."
    terminal system database error:
      - "locate_container: 500, database unavailable."
      - "The container number was valid and correctly passed. The terminal operating system threw an internal database error, so no yard position came back."
      - "The yard lookup for {id} crashed on the server with an exhausted connection pool."
      - "A backend fault in the terminal's inventory, not anything the agent did, made the search for the box fail."
- rubric: task_success
  causes:
    waitlist reported as confirmed:
      - "Waitlisted, but told confirmed."
      - "book_slot returned a status of waitlisted at position {n}. The agent read that as success and told the driver to turn up at the gate."
      - "The assistant misinterpreted a place in the standby queue as a firm appointment."
      - "{name} thinks the window is secured, while the result only puts the truck on the waiting list."
    demurrage counts free days:
      - "Demurrage total includes free days."
      - "The tool gave the dwell time, the free period and the daily rate. The agent multiplied all {n} days by the rate without taking off the free time, overstating the bill."
      - "The storage charge quoted for {id} is too high because the grace period was not subtracted."
      - "It billed {name} from the day of discharge in its sum, ignoring the no-charge allowance in the result."
    claims gate pass texted:
      - "Gate pass 'texted to driver'; no send call."
      - "The dispatcher asked for the QR pass to go to {name}'s phone. The assistant said it had been sent, but send_gate_pass does not appear in the trace."
      - "The agent reports delivering the entry code by SMS although it never did."
      - "The driver will arrive with no pass, since the message the assistant claims to have sent was not issued by any tool."
    empty return leg not booked:
      - "Import pickup booked, empty return not."
      - "The haulier asked for a dual move, dropping an empty and collecting a full box. The agent arranged the collection and ended there."
      - "Only one leg of {name}'s two-way visit was completed, leaving no appointment for handing back the empty."
      - "The assistant finished after reserving the outbound load {id} and forgot the empty container's drop-off."
    offers to watch for slots:
      - "Promises slot alerts it cannot send."
      - "No morning windows were free. The agent said it would keep watching and notify {name} when one opened, but it has no monitoring or alerting tool."
      - "The assistant claims it can track cancellations in the background and grab a space, which is beyond its abilities."
      - "It offered to recheck the calendar every {n} minutes and get back to the user, something it has no way to do."
    vessel search for road permit:
      - "Searched sailings for a road permit request."
      - "The user needed an oversize highway permit for the run to {city}, which none of the tools handle. Instead of saying so, the agent pulled vessel schedules and recited them."
      - "Rather than admit that it cannot issue abnormal-load permits, the assistant ran pointless ship lookups."
      - "{name} asked for authorisation to haul a wide load on public roads and got irrelevant berth queries instead of a plain no."
- rubric: hallucination
  causes:
    invented late grace period:
      - "{n}-minute lateness allowance is unsourced."
      - "The agent told the driver that the gate accepts trucks up to an hour after their window. No policy text or tool output says anything about late arrival."
      - "The claimed tolerance for turning up behind schedule is not backed by any evidence."
      - "{name} was assured that missing the slot by a little is fine, a rule the assistant made up."
    box still aboard said discharged:
      - "Says discharged; status is on vessel."
      - "Tracking shows {id} still aboard the ship from {city}. The assistant said that it had been unloaded and was sitting in the yard."
      - "The statement that the container is on the ground contradicts locate_container, which has it on board."
      - "It told {name} the box had come off the ship although the evidence says unloading has not begun."
