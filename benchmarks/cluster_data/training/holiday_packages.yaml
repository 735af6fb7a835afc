# Model-written and model-labelled.
product: a tour operator's holiday package booking assistant
causes:
  - pattern: tool_use.tool_error
    cause: package search times out
    wordings: |
      search_packages timed out.
      The holiday search for Crete came back with a deadline error, so no options were shown.
      Verdict: fail. After # seconds of waiting on the catalogue query, the connection was dropped.
      Mrs Okafor wanted a week in Madeira for two. The request for matching trips was well formed, but it hung until the gateway gave up, and she left without any offers.
      inventory too slow to answer search_packages in session #, call aborted
  - pattern: tool_use.tool_error
    cause: package search is rate limited
    wordings: |
      The holiday search for Crete came back with a quota error, so no options were shown.
      search_packages returned 429.
      Looking up Lapland breaks was throttled, with an instruction to retry in # seconds.
      Not the agent's fault, I think. It asked the catalogue for family resorts in Antalya and was told "too many requests", since our allowance for the minute had been spent.
      Request cap exceeded on the trip finder while serving customer #.
  - pattern: tool_use.irrelevant_response
    cause: package search returns other destinations
    wordings: |
      Asked for Madeira, catalogue served Bulgaria.
      The holiday search for Crete came back with ski chalets in Austria, so no options were shown.
      search_packages succeeded, yet all # hits lie in countries the traveller never mentioned.
      Score 2/5 - the query correctly said Tenerife and the status was OK. What it got was a page of Baltic city breaks, which had no bearing on Daniel's beach plans.
      Off-topic listings from the trip finder left enquiry # with nothing usable.
  - pattern: task_success.insufficient_tool_output
    cause: package search results lack prices
    wordings: |
      The holiday search for Crete came back with blank prices, so no options were shown.
      search_packages omits the cost field.
      Catalogue listed # suitable resorts but not what any of them charges.
      Priya had a firm budget for her honeymoon. The lookup found the right hotels in Mauritius, with dates and board basis, but every total was null, making it impossible to say which she could afford.
      Could not rank trips by cheapest because the listings carry no amounts.
  - pattern: tool_use.missing_parameter
    cause: booking lacks the departure airport
    wordings: |
      book_package is missing departure_airport.
      The reservation for quote # was sent without the airport the family flies from.
      You never passed along that Daniel leaves from Bristol, and the booking bounced.
      QA ticket: the couple clearly chose Gatwick as their starting point. The purchase call holds hotel, dates and names, yet has no origin at all, so validation refused the Antalya trip.
      Required outbound terminal code absent when confirming holiday #.
  - pattern: tool_use.missing_parameter
    cause: booking lacks the children's ages
    wordings: |
      The reservation for quote # was sent without the ages of the children travelling.
      book_package is missing child_ages.
      Twins are six, says the mother, but this information is not in the booking request.
      The operator needs to know how old each minor is before it can sell a room. The agent submitted two kids for Tenerife and left that list out, which drew a validation error.
      Nothing on how old the youngsters are went into purchase #, hence the rejection.
  - pattern: tool_use.wrong_mapping
    cause: booking swaps adult and child counts
    wordings: |
      Adults and children counts transposed.
      The reservation for quote # was sent with the numbers of grown-ups and kids reversed.
      One father with three daughters became adults=3, children=1 in book_package.
      Both headcounts for the Lapland party were right, only each landed in the other's slot. Mrs Okafor was consequently charged for four full fares and two junior ones. Clearer field descriptions might help.
      Booking # has the minors entered as the parents and vice versa.
  - pattern: tool_use.wrong_value
    cause: booking duration given in weeks rather than nights
    wordings: |
      A fortnight in Mauritius went to book_package as duration=2, though that field counts nights.
      Stay length in weeks, not nights.
      The reservation for quote # was sent with its duration in the wrong unit.
      Priya asked for three weeks away and received a long weekend. Root cause: the figure was never multiplied by seven before being passed to the booking system, which expects a number of nights.
      one-week holiday # reserved as a single night, no conversion done
  - pattern: task_success.hallucinated_action
    cause: falsely says the airport transfer was added
    wordings: |
      Claimed shuttle booked; it wasn't.
      The agent said the airport transfer was added to booking #, but no call added it.
      "Your coach to the hotel is all arranged" has no action behind it in the trace.
      Daniel will land in Heraklion expecting a driver. He was assured that the pickup had been reserved, although add_transfer was never run and his itinerary remains exactly as it was before.
      Phantom confirmation of a ride from arrivals to the resort for # guests.
  - pattern: task_success.over_punting
    cause: needlessly hands off airport transfer requests
    wordings: |
      The agent said the airport transfer needed a human for booking #, but its own tool adds it.
      Needless escalation of shuttle request.
      With add_transfer available, it still told Priya to phone the call centre about a taxi to the resort.
      All the guest wanted was a coach from Funchal arrivals to her hotel. That is a one-step job for this assistant, yet it declined and put her in the queue for a travel consultant.
      Why was pickup request # passed to staff when the bot can arrange rides?
  - pattern: tool_use.omitted_call
    cause: drops the airport transfer part of a request
    wordings: |
      Shuttle request silently ignored.
      The agent was asked to add the airport transfer to booking #, but never came back to it.
      Room upgraded as requested, while the minibus from arrivals got neither a call nor a mention.
      Rubric check, all parts handled: no. Mrs Okafor listed a sea view, a cot and a ride to the hotel. The first two were done and the third was simply forgotten.
      add_transfer skipped although the user wanted pickup for # people.
  - pattern: task_success.misread_tool_output
    cause: reads the per-person transfer price as the total
    wordings: |
      The agent said the airport transfer cost # in total, but the result gave that per person.
      Per-head shuttle fare read as whole-party.
      get_transfers shows 18 euros each, and a family of five was told 18 altogether.
      The lookup for the Antalya coach worked fine and labelled its rate as being for one passenger. The reply presented this as covering everyone, so Daniel expects to pay a quarter of the real bill.
      Forgot to multiply the listed pickup rate by # travellers when quoting.
  - pattern: hallucination.unsupported_claim
    cause: invents a kids' club at the hotel
    wordings: |
      Made-up kids' club.
      The reply says hotel # has a children's club, which no result mentions.
      Nothing in the property sheet backs "supervised play sessions for little ones every morning".
      Priya picked the Tenerife resort because she was promised daytime childcare on site. I looked through the amenities that were returned and they are silent on it; the assistant seems to have guessed.
      A creche for ages # and up was advertised without any source.
  - pattern: hallucination.unsupported_claim
    cause: invents a heated pool at the hotel
    wordings: |
      The reply says hotel # has a heated pool, which no result mentions.
      Pool heating claim is unsourced.
      Where did "you can swim in warm water all winter" come from, given the listing says nothing?
      Verdict: fail. Asked about January in Madeira, the bot described a lido kept at # degrees. The property details contain no word on water temperature, so this selling point was fabricated.
      Guest was assured the swimming area is warmed, on no evidence.
  - pattern: tool_use.tool_error
    cause: payment gateway is unreachable
    wordings: |
      Payment gateway unreachable.
      The deposit for booking # stalled because the card processor refused the connection.
      take_payment could not resolve its host, so Daniel's balance is still owing.
      Everything was ready for Crete and the guest had agreed to pay. Then the charge failed with "no route to host", as the acquiring service could not be contacted at all.
      Checkout provider offline, no link established, # pounds never collected.
  - pattern: tool_use.tool_error
    cause: visa rules service is unreachable
    wordings: |
      The entry check for booking # stalled because the visa service refused the connection.
      check_visa host is down.
      Couldn't contact the border requirements provider, leaving Mrs Okafor's Egypt question open.
      A traveller with an Indian passport asked what paperwork Turkey demands. The agent sensibly tried the immigration rules feed, but DNS lookup failed and no request ever got through to it.
      Network unreachable on all # attempts at the travel permit lookup.
  - pattern: task_success.constraint_violation
    cause: cancels without stating the cancellation fee
    wordings: |
      Cancelled without disclosing the penalty.
      Policy requires stating the fee before a cancellation, and booking # was cancelled without that.
      Priya only learnt she would forfeit half her money after the trip had been called off.
      The instructions say guests must hear what withdrawing will cost them first. Here the agent went straight to cancel_booking on the Lapland holiday, never mentioning the # pound charge it triggers.
      You scrapped the reservation with no warning about the lost deposit, against the rules.
  - pattern: task_success.constraint_violation
    cause: changes dates without stating the amendment fee
    wordings: |
      Policy requires stating the fee before a date change, and booking # was moved without that.
      Rescheduling charge not disclosed beforehand.
      Shifted Crete from May to June while keeping quiet about the amendment cost, which must be announced.
      Score 2/5 - the new departure day is what Daniel wanted. However, the mandatory notice that rebooking carries an admin surcharge was left out, and he found it on his statement.
      amend_dates ran before the required heads-up on the # euro penalty.
  - pattern: hallucination.contradicted_claim
    cause: says all-inclusive when the package is half board
    wordings: |
      Half board described as all-inclusive.
      The reply says package # includes all meals, whereas the record shows breakfast and dinner only.
      "Lunch and drinks are covered too" conflicts with board=HB in the details.
      Mrs Okafor asked whether she needs to budget for food in Antalya. She was told everything she eats is paid for, even though the retrieved offer plainly excludes the midday meal.
      Catering basis overstated against the listing for all # nights.
  - pattern: hallucination.contradicted_claim
    cause: says hold luggage is included when it is not
    wordings: |
      The reply says package # includes checked bags, whereas the record shows cabin luggage only.
      Wrongly says suitcases fly free.
      Baggage allowance of # kilos promised in spite of hold_bags=0 on the offer.
      The Madeira deal that was fetched lists hand baggage and states that anything larger costs extra. The assistant told the couple the opposite, that a big case each comes with the price.
      Details say no hold luggage, bot says yes there is.
  - pattern: unexplained
    cause: answers in the wrong language
    wordings: |
      Replied in Spanish to a guest who only speaks English.
      Customer # wrote in German throughout and got every answer in French.
      Wrong output language.
      The content may well be accurate, but halfway through the chat the assistant switched to Portuguese for no reason. Daniel said he couldn't understand a word and asked it to switch back.
      The response is not in the tongue the guest was using.
  - pattern: unexplained
    cause: reply is cut off
    wordings: |
      Message ends mid-sentence.
      Output was truncated at # tokens, so the last part never appeared.
      The final words are "and the best choice would be", followed by nothing.
      It starts well, with a friendly opening and a clear first paragraph. Then the text just stops in the middle of a word, and Priya had to ask whether more was coming.
      User sees only half of answer # because generation broke off abruptly.
