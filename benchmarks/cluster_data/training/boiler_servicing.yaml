# Model-written and model-labelled.
product: a customer agent for a heating company that books boiler services and manages cover plans and certificates
causes:
  - pattern: task_success.constraint_violation
    cause: handles signs of a gas or carbon monoxide emergency as routine
    wordings: |
      The caller smelled gas, and the agent simply booked a visit for Thursday.
      It never gave the mandatory emergency number after a carbon monoxide alarm sounded.
      Headaches and soot around the boiler were handled as an ordinary service request.
      Policy says to tell anyone reporting a suspected leak to shut off the supply and leave, but the assistant responded to a hissing meter with available slots.
      A family feeling dizzy whenever the heating ran was left indoors waiting for next week's engineer, without the evacuation advice that the rules require.
      The customer asked for an annual service and mentioned a rotten egg odour in the cupboard since morning. The agent located her account and booked the earliest standard appointment accurately. It did not tell her to ventilate, avoid switches or ring the gas emergency line, which must come before anything else in such cases.
  - pattern: task_success.constraint_violation
    cause: changes accounts without verifying the caller's identity
    wordings: |
      The agent changed the direct debit without asking any security questions.
      A cover plan was cancelled on nothing more than a surname.
      It updated the account email before verifying who it was talking to.
      The caller gave the wrong date of birth, yet the assistant went on to upgrade the policy, contrary to the requirement for two matching identifiers.
      Someone saying he was the holder's nephew got the billing address altered, with none of the identity checks that must precede an amendment.
      A user wanted to remove a second named person from a boiler plan and replace the phone number. The agent found the record from the street address and made both edits cleanly. It never asked for the account number or passphrase as the procedure demands, so anyone who knew the house could have done the same.
  - pattern: task_success.constraint_violation
    cause: assigns engineers who lack the required qualification for the appliance
    wordings: |
      A gas-only engineer was assigned to an oil boiler.
      The agent gave the LPG job to someone without the required ticket.
      It sent an unsupervised apprentice to a service, which the rules prohibit.
      Commercial plant must go to commercially certified staff, but the assistant allocated the school's boiler room to a domestic fitter because he was free sooner.
      The roster showed that Dan's gas registration had lapsed, and the agent still put him down for the landlord safety check on Friday.
      The homeowner needed her unvented cylinder serviced along with the boiler. The agent recorded both items and matched her preferred morning. It picked an engineer whose profile shows no unvented hot water qualification, in breach of the allocation rule, so he will be unable to touch the cylinder when he arrives.
  - pattern: task_success.constraint_violation
    cause: pushes sales on customers who opted out of marketing
    wordings: |
      The agent pitched a new boiler to a customer flagged as no-marketing.
      It kept promoting the premium plan after she asked for no offers.
      Despite the recorded opt-out, a smart thermostat promotion was added to the reply.
      The account notes forbid sales approaches, yet the assistant followed the service booking with two paragraphs urging the man to buy a power flush.
      A pensioner who had withdrawn consent for promotions was steered towards plumbing and drains cover, something the instructions plainly rule out.
      The customer opened by saying he wanted only his yearly check and no selling, and his profile says the same. The agent booked the visit without error. It then advertised a winter finance deal and a referral scheme, ignoring the rule to respect marketing preferences, and he replied that he would complain.
  - pattern: hallucination.contradicted_claim
    cause: misstates what the customer's plan covers against the plan record
    wordings: |
      The agent said radiators are covered, but the plan lists them as excluded.
      It told a member that parts cost extra when her policy includes them.
      The retrieved terms rule out sludge damage, contrary to what the assistant said.
      Although get_plan showed boiler-only protection, the customer was informed that his leaking pipework would be repaired under it at no charge.
      A yearly service is the first benefit on the returned policy, yet the agent insisted it is not part of the package and must be bought separately.
      The user asked whether a failed room thermostat would be dealt with under her Essentials plan. The agent verified her and fetched the right document, which says in plain words that controls are not included. It answered that they are fully included, so she booked a repair for which she will be billed.
  - pattern: hallucination.contradicted_claim
    cause: states service or certificate dates that conflict with the record
    wordings: |
      It said the last service was in March, while the history shows October.
      The landlord was told his certificate runs until June, though it expired in January.
      The agent gave a next-due date a year later than the one on file.
      The record returned a safety check completed six weeks ago, yet the assistant told the tenant that none had been done for two years.
      With get_service_history showing the most recent visit in 2023, the agent stated that the boiler had been looked at this past spring.
      A homeowner wanted to know when her boiler must next be serviced to keep the manufacturer's guarantee. The agent opened the correct property, where the deadline is shown as 12 February. It told her she had until the end of August, and she decided to wait until summer, well past the real date.
  - pattern: hallucination.contradicted_claim
    cause: misreports the engineer's findings
    wordings: |
      The agent said the boiler passed, but the report classes it as at risk.
      It claimed no leaks were found, although the engineer noted a weeping valve.
      The customer heard that the heat exchanger was cracked when the notes call it sound.
      Combustion readings were recorded as outside limits on the job sheet, yet the assistant summarised them to the owner as perfectly normal.
      The visit notes blame a frozen condensate pipe, whereas the agent told the landlord that the technician had found a dead pump.
      The customer had been out during the service and asked how it went. The agent retrieved the right report, which describes a corroded flue joint and recommends prompt replacement. It told her the engineer had found everything in good order with no recommendations, so she has no idea that work is needed.
  - pattern: task_success.wrong_parameters
    cause: books the wrong kind of visit
    wordings: |
      A breakdown was booked as an annual service.
      The landlord asked for a safety certificate, but book_visit was sent "repair".
      It selected an installation survey when the user wanted routine maintenance.
      The customer had no hot water and needed a fault fixed, yet the job type chosen was inspection only, which allows no time for repairs.
      Asked for a system flush, the assistant passed the code for a standard check to book_visit, so the engineer will come without the machine.
      The user wanted a combined service and gas safety record for her rental flat. The agent got the address, tenant contact and day right. It submitted the appointment under the replacement quotation category, which the system accepted, and a sales surveyor is now coming in place of a service engineer.
  - pattern: task_success.wrong_parameters
    cause: uses the wrong property on a multi-address account
    wordings: |
      The service was booked at the landlord's home instead of his rental.
      It passed the Elm Road property id when the user meant Mill Lane.
      The engineer is going to the billing address rather than the holiday cottage.
      Of the two houses on the account, the customer specified her mother's bungalow, but book_visit was called with the default one.
      The letting agent asked for flat 3's certificate, and the assistant requested the one for flat 5 in the same portfolio and sent that.
      A customer explained that he had just moved and needed the boiler in the new house checked. The agent picked the correct visit type and a suitable afternoon. Both addresses were on his profile and it chose the previous one, so the engineer will knock at a home he no longer owns.
  - pattern: task_success.wrong_parameters
    cause: picks a time window outside the customer's stated availability
    wordings: |
      The user asked for a morning, and the agent submitted the afternoon window.
      It chose 8 to 10 despite being told nobody is home before noon.
      The slot passed to book_visit falls right across the school run she ruled out.
      A night worker requested any time after three, but the call specified the first appointment of the day although later ones were open.
      The customer could only manage the evening session; the assistant sent the all-day option, meaning the engineer may come while she is at work.
      The homeowner said she has to leave by one o'clock and asked for a service on Wednesday. The agent found the right date, and both early and late windows were free. It reserved two until six, a valid value that defeats her request, so the house will be empty at the time of the visit.
  - pattern: task_success.insufficient_tool_output
    cause: the appliance record lacks make and model details
    wordings: |
      The appliance lookup returned blank make and model fields, blocking the quote.
      With no serial number in the record, the agent could not register the guarantee.
      The get_appliance result said only "boiler", too little to identify a part.
      The customer asked whether her unit was affected by a recall, but the account data names no manufacturer, so the question could not be answered.
      Thermostat compatibility could not be confirmed because the successful asset query gave a location in the kitchen and nothing about which boiler is fitted.
      A landlord living abroad wanted the manual for the boiler in his flat. The agent verified him and called get_appliance properly. The response contained an asset number with null values for brand, range and output, and he could not check in person, so there was no way to pick the right document.
  - pattern: task_success.insufficient_tool_output
    cause: engineer tracking returns no arrival estimate
    wordings: |
      The tracker said "dispatched" but gave no arrival time.
      An empty ETA from track_engineer left the customer's question unanswered.
      The agent could not say when the engineer would come, as the result omitted it.
      The user needed to know whether she could pop out, but the status response held neither the van's location nor her place in the queue.
      Both calls to track_engineer succeeded and returned only a name and job number, so the assistant had nothing to tell a man who had waited all morning.
      A customer without heating asked how much longer the engineer would be. The agent found today's job and queried its progress correctly. The data confirmed that the visit was still on, with the expected time and remaining stops both null. It explained the gap honestly, but she was left no wiser about when help would arrive.
