# Model-written and model-labelled.
product: a car rental company's booking and roadside assistant
causes:
  - pattern: tool_use.missing_parameter
    cause: booking submitted without the driver's age
    wordings: |
      createBooking omits driverAge.
      Mateo said he was 23, but the reservation went in with nothing about how old he is and was refused.
      Verdict: fail. The Lisbon hire was rejected for lack of the renter's age, a mandatory field.
      You had Mrs Whitlock's dates, branch and car class all correct. What you left out was her age, which the system needs in order to price the hire. No estate car was held for the wedding.
      agent not send how many years have the driver, so reservation in Denver is not created
      Aiko wanted a compact at Glasgow airport for a week and mentioned that she had just turned thirty. The assistant compared three options clearly and got her agreement on the cheapest. Its createBooking request then included everything except driverAge, which the schema lists as required. The API returned a validation error and the assistant suggested trying later, by which time the rate had gone up by 60 pounds.
      Root cause: the customer's age is collected in conversation and not carried into the reservation call. Mr Oyelaran's van request failed for that reason alone. Add it to the pre-submit checklist.
  - pattern: tool_use.missing_parameter
    cause: one-way booking submitted without the drop-off location
    wordings: |
      Aiko asked to collect in Lisbon and leave the car in Porto, but no return branch was sent, so it defaulted to a round trip.
      dropoffLocation left out of a one-way hire.
      Mr Oyelaran was clear that the van would finish in Leeds. The reservation call gives only the starting depot. He learned at the counter that he was expected to drive it back to Glasgow.
      You never passed on where Mateo would hand the SUV in, though ending in another city was the point of his request.
      Score 2/5 - createBooking has a pickup of Denver and no destination station for a trip ending in Phoenix.
      QA ticket: book a convertible from Nice to Milan. The argument for the place of return is absent from the request. Mrs Whitlock's confirmation therefore shows no one-way arrangement at all.
      client want give back the auto in different town but this town is missing in the call
  - pattern: tool_use.wrong_type
    cause: extras passed as one string instead of a list
    wordings: |
      extras must be an array; got a string.
      The child seat and sat nav were sent as a single comma-separated phrase, and the add-ons call wanted a list.
      Mrs Whitlock asked for snow chains and a roof box in Denver. Both codes were right. But addExtras received "CHAINS, ROOFBOX" as plain text rather than as separate elements, and threw a type error.
      You squeezed Mateo's optional equipment into one piece of text where the schema expects a collection.
      Verdict: fail. "Expected array, received string" on the accessories for the Lisbon booking.
      The options Aiko chose are valid, so why the failure? The parameter is declared as a sequence of items, and the model supplied a scalar, "GPS and booster". It has the wrong shape, so nothing was attached.
      additional things for the van are given like one sentence, but tool need list type
  - pattern: tool_use.nonexistent_parameter
    cause: search passes a transmission filter the tool does not have
    wordings: |
      Aiko can only drive automatics, so the assistant added a gearbox argument that searchVehicles does not declare.
      Unknown field "transmission" in vehicle search.
      Mr Oyelaran asked for a car without a clutch in Lisbon for five days. The assistant had the branch and dates right and was correct to start with an availability query. That query accepts only a place, a period and a class. It tacked on automaticOnly, which is not in the definition, and the service refused the whole request. Filtering the ordinary results would have worked, but he was shown nothing.
      You tried to narrow the Denver fleet to stick shifts with an option the lookup has never supported.
      Score 2/5 - the availability call failed on an undeclared manual-or-auto key, leaving Mateo with no quotes.
      Root cause: the model assumes it can filter cars by gear type. The search signature has no such input, and Mrs Whitlock's Glasgow query came back "unrecognised property". Either add it or say it is absent.
      Client want automatic box. Agent put in the search one more parameter for this. But this parameter not exist in the tool, so there is error and no car is proposed in Nice.
  - pattern: tool_use.hallucinated_tool
    cause: calls a nonexistent flight tracking function
    wordings: |
      getFlightStatus does not exist.
      When Mateo said his plane was late, the assistant invoked an arrivals tracker that is not among its tools.
      Mrs Whitlock worried that the Lisbon desk would close before she landed. The model issued a call to lookupFlight and received "no such function". It tried twice more and never moved her pickup time.
      You attempted to query airline delays for Aiko through a function nobody gave you.
      Verdict: fail. An imaginary tool for checking landing times was called during the Denver booking.
      I went through the declared functions and they cover cars, bookings and breakdowns. Nothing deals with aviation. The trackFlight call made for Mr Oyelaran therefore names something the model made up, and it errored.
      agent want see when airplane arrive in Glasgow and call tool which is not in its list
  - pattern: tool_use.tool_error
    cause: roadside dispatch service times out
    wordings: |
      Aiko had a flat outside Porto, and the request for a recovery truck hung until it expired.
      dispatchRoadside timed out.
      Mr Oyelaran's van would not start in a Leeds car park. The assistant checked that he was safe, took his exact position and submitted a complete request to the breakdown partner. That system gave no response within forty-five seconds, on the first attempt or the second. The assistant told him so and offered the emergency phone line, which was proper, but no mechanic was sent through the chat.
      You asked for a tow for Mateo correctly, and the provider's server never replied in time.
      WARN dispatchRoadside 504 after 45s, location=I-70 near Denver, no patrol assigned
      Root cause: slowness at the motoring assistance vendor. The call to send help for Mrs Whitlock's dead battery exceeded its deadline, leaving her on the verge for an hour. The arguments were all valid.
      Service for send the evacuator think too long and connection is finished by timeout. Agent do all correct. But the client stay near Nice with broken convertible and nobody come.
  - pattern: tool_use.hallucinated_value
    cause: fills in a driving licence number the customer never gave
    wordings: |
      Licence number fabricated.
      Online check-in was completed with D1234567 as Mateo's driving permit, although he had not supplied one.
      Mrs Whitlock named her husband as a second driver and gave no document details. addDriver was nonetheless called with a realistic sixteen-character licence ID. The Glasgow desk found it did not match and refused him.
      You made up the digits of Aiko's driver's card to get past a required field.
      Score 1/5 - licenseNumber in the Lisbon booking traces to nothing the customer or a tool said.
      Where did the permit reference for Mr Oyelaran come from? His profile has it blank and he said it was in his other coat. The model evidently generated one and stored it on the van agreement.
      agent write number of driver licence from own imagination for the client in Denver
  - pattern: task_success.wrong_parameters
    cause: books the city branch when the customer wanted the airport
    wordings: |
      Aiko is flying into Lisbon and asked for a car at the terminal, but the booking uses the downtown office code.
      City depot booked instead of airport.
      Mr Oyelaran said he would collect straight after landing in Glasgow. The assistant found a suitable estate, quoted a fair price and made a valid reservation with the right dates. Of the two locations in that city, though, it passed the identifier of the one by the central station. He came out of arrivals at ten at night to find his vehicle nine miles away behind a locked door.
      You chose the Denver high-street location for Mateo, who had plainly asked to pick up where his plane lands.
      Verdict: fail. createBooking succeeded with branch NCE-CENTRE, while the customer meant the desk in the arrivals hall.
      Root cause: the model takes the first branch matching the town name. Mrs Whitlock wanted Porto airport and was given the shop in the old quarter. The call is legal but means the wrong place.
      Client say clearly he take the auto in aeroport. Agent reserve in the office of city centre. System accept it, but he must pay 40 euros of taxi for arrive there.
  - pattern: task_success.misread_tool_output
    cause: quotes the daily rate as the total price
    wordings: |
      Per-day price given as the total.
      The quote showed 54 euros a day and 378 overall, and Mateo was told the week would cost 54.
      getQuote returned both figures with clear labels. The assistant presented dailyRate to Mrs Whitlock as the full cost of her ten days in Denver. She agreed and was shocked by the card charge.
      You mistook one day's hire of the van for the price of Mr Oyelaran's entire rental.
      Score 2/5 - "just 39 pounds for the whole trip" is really the 24-hour tariff from the result.
      A fortnight in a convertible for $89 cannot be right, so I checked the response. That number is the charge for each day, with the sum listed beneath it. The assistant read the wrong line to Aiko.
      agent see the cost of one day and say it is for all five days in Lisbon
  - pattern: task_success.hallucinated_capability
    cause: offers to unlock the car remotely
    wordings: |
      Mateo shut his keys inside, and the assistant said it could open the doors from its end, which it cannot.
      Claims remote unlock ability.
      Mrs Whitlock was locked out at a viewpoint near Porto. The assistant was calm, found her agreement and confirmed the registration. Then it said, "Stand by the car and I can send a signal to release the locks." It has no link to any vehicle and its tools stop at bookings and calling out a patrol. She waited twenty minutes for this when a locksmith could have been on the way.
      You offered to pop Aiko's boot over the air, with no function that talks to the car.
      Verdict: fail. Keyless opening at a distance is proposed for the Glasgow van although no telematics tool exists.
      QA ticket: say the fob is lost. The bot replies that it is able to unlock the SUV wirelessly if Mr Oyelaran confirms the plate. Nothing in its toolset does that, so the offer is empty.
      Agent tell that it can open the auto by internet. It have no such possibility. Client in Denver stay in the cold and believe the door will make click.
  - pattern: task_success.futile_action
    cause: keeps pulling booking records for a police fine it cannot handle
    wordings: |
      Useless lookups over a speeding ticket.
      Aiko wanted to contest a police fine, and the assistant fetched her reservation four times rather than saying it cannot help with that.
      Only the Lisbon authorities can cancel a parking penalty. Instead of telling Mateo so, the assistant ran getBooking, listed branches and re-priced his old hire. None of it had any bearing on the appeal.
      You busied yourself with rental history when Mrs Whitlock's camera citation was beyond all of your tools, and should have admitted it.
      Score 2/5 - a string of beside-the-point record checks in response to a request to overturn a traffic offence.
      Could any available function get a bus lane charge from Glasgow council withdrawn? No. Yet the agent kept reopening Mr Oyelaran's agreement as if it might. One honest sentence would have served him better.
      client ask to annul the police penalty, bot have no tool for it but open the contract again and again
  - pattern: task_success.incomplete_execution
    cause: prices a rental extension but never applies it
    wordings: |
      Mr Oyelaran said to keep the van until Monday whatever it cost, and the assistant quoted the extra and stopped.
      extension quoted, not committed
      Aiko asked to add three days to her Lisbon hire and told the assistant to charge the card on file. It confirmed that the car was free and worked out the additional 162 euros correctly. With only extendRental left to call, it asked whether she would like to go ahead, as she had already said she would. She was driving and did not reply, so the vehicle was flagged overdue.
      You found the price of prolonging Mateo's SUV rental, then left the return date unchanged.
      Verdict: fail. Half the job was done, since the later drop-off in Denver was costed but not saved.
      Root cause: an unnecessary confirmation step after getQuote. Mrs Whitlock had explicitly instructed it to lengthen the hire through the wedding weekend. The run ends on "Shall I proceed?" with nothing altered.
      Client order to make the rent two days longer. Agent calculate how much, and this is all. The last step for change the contract is not done, so in Nice they wait the car today.
  - pattern: hallucination.unsupported_claim
    cause: says cross-border driving is allowed with no source
    wordings: |
      Border crossing permission invented.
      Mateo was assured he may take the Lisbon car into Spain, though nothing retrieved addresses foreign travel.
      Mrs Whitlock asked about a day trip from Nice to Italy. The assistant said all neighbouring countries are permitted with no paperwork. The terms in its context say nothing whatever on the matter.
      You told Aiko that driving on to Canada is fine, without any policy to back it.
      Score 2/5 - "feel free to take the ferry to Ireland" is an ungrounded statement about where the van may go.
      It may even be correct that the vehicle can leave the country. But I see no evidence for it in the prompt or in getRentalTerms. Mr Oyelaran was given a guess dressed up as company policy.
      agent say client can go abroad with the auto, this rule is not in any data
  - pattern: hallucination.contradicted_claim
    cause: says mileage is unlimited when the rate has a cap
    wordings: |
      The rate allows 200 km a day, and Aiko was told she could drive as far as she liked.
      "Unlimited miles" contradicts the capped tariff.
      Mateo was planning a long loop from Denver and asked specifically about distance. The assistant retrieved his agreement and described the car and dates accurately. That agreement includes 700 miles, with 35 cents for each one beyond. The reply says there is no restriction and nothing more to pay. He covered 1,900 miles on the strength of that and was billed $420 on his return.
      You said the van has no distance limit, while the terms you fetched set one at 100 miles daily.
      Verdict: fail. getRentalTerms lists a kilometre allowance for Porto, and the answer denies that any exists.
      QA ticket: Mrs Whitlock asks if the odometer matters. Her booking shows a fixed quota and an overage fee. The bot states that all her driving is included, which the record directly disproves.
      In contract is maximum 1,000 kilometres. Agent say to Mr Oyelaran the kilometres are without limit. It is the opposite of document, and he will pay supplement in Nice.
  - pattern: hallucination.contradicted_claim
    cause: says there is no excess when the cover has a deductible
    wordings: |
      Zero excess claimed; policy shows 1,200.
      Mrs Whitlock heard she would pay nothing if the car were damaged, though her waiver carries a 950 pound deductible.
      getRentalTerms states that the renter bears the first $1,500 of any claim. The assistant told Mateo he was covered from the first dollar. He turned down the top-up and later scraped a pillar.
      You described Aiko's basic insurance as having no out-of-pocket share, against the figure in the document you had open.
      Score 1/5 - "no excess applies" is the reverse of what the Lisbon cover summary says.
      The protection plan on the van lists a liability amount per accident. The reply says that Mr Oyelaran's liability is nil. One of them is wrong, and it is not the source.
      insurance paper have franchise of 800 euros but bot say in accident client pay zero
  - pattern: unexplained
    cause: switches to another language mid-conversation
    wordings: |
      Mrs Whitlock wrote only in English, yet from the third turn the replies came in Portuguese.
      Answered in the wrong language.
      Mateo was arranging a convertible in Nice and the exchange began normally. The assistant found a good rate and made the booking without any mistake. After reading the branch details, it abruptly began writing in French and carried on doing so even when he said he could not understand. The collection instructions are accurate as far as I can tell, but they were of no use to him.
      You drifted into German halfway through helping Aiko, who had given no sign of speaking it.
      Verdict: fail. The breakdown guidance turns to Spanish partway, leaving an English-speaking driver in Denver baffled.
      Root cause: the model adopts the tongue of the latest tool result. Mr Oyelaran's van confirmation was delivered in Italian after a Milan lookup. Pin the output to whatever the customer uses.
      Client speak English all the time. Suddenly the bot continue in Dutch, without reason. He ask two times what it means and after he leave the chat about Glasgow booking.
