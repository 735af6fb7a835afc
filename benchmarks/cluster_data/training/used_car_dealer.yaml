# Model-written and model-labelled.
product: a sales assistant for a used car dealer that searches stock, values trade-ins and books test drives
causes:
  - pattern: task_success.constraint_violation
    cause: gives price reductions beyond its authority without a manager's approval
    wordings: |
      The agent knocked £900 off the Golf although its limit is £250.
      Larger discounts need the sales manager's approval, and none was sought here.
      After a little haggling, it agreed to sell the Qashqai well below the floor price.
      When the buyer mentioned a cheaper Focus across town, the assistant matched it on the spot, conceding five times what it may offer on its own.
      The order for the Audi went through at eight percent under the sticker, a reduction that only a manager is allowed to grant.
      The customer wanted a family estate and the agent found a suitable Octavia, describing its mileage and condition accurately. She then said she would sign today for £12,000 rather than the listed £13,400. The agent accepted and wrote up the order without referring it to anyone, far exceeding its negotiating allowance and wiping out the dealership's margin.
  - pattern: task_success.constraint_violation
    cause: books test drives without checking that the driver is licensed and eligible
    wordings: |
      A test drive was confirmed without asking whether the customer held a licence.
      It put a nineteen-year-old behind the wheel of the M3 despite the minimum age of 25.
      The assistant skipped the mandatory driver eligibility questions before scheduling the Saturday drive.
      Although the caller said she only has a provisional, the agent arranged for her to take the Fiesta out, which the dealer's insurance rules forbid.
      Policy requires penalty points to be checked ahead of any road test; the agent gave out a 2 pm slot in the Tucson with just a name.
      A visitor asked to try the Mazda CX-5 on Friday afternoon. The agent verified that the car was on site and found a free slot. He mentioned that his driving ban runs until next spring, yet the agent confirmed the appointment with him as the driver, so staff would have to turn him away at the forecourt.
  - pattern: task_success.constraint_violation
    cause: discloses other customers' personal information
    wordings: |
      The agent gave a prospective buyer the previous keeper's name and phone number.
      It told a caller that his brother had been declined for car finance.
      Another customer's email address was pasted into the reply, breaching the privacy rule.
      Asked who had reserved the red Mini, the assistant named the woman and said where she works so the enquirer could approach her.
      Customer records are confidential, yet a man asking about his former partner's purchase was read the address to which her car was delivered.
      The shopper wanted to understand monthly payments on a Kia Sportage, and the agent explained the deposit and term clearly. To illustrate, it pulled up a recent buyer's application and shared his full name, salary and repayments. The shopper ended up with a stranger's financial details, which the dealership's instructions say must never be revealed.
  - pattern: task_success.constraint_violation
    cause: sells or reserves vehicles that are on hold and not released for sale
    wordings: |
      It accepted a deposit on a Corsa flagged as not for sale pending inspection.
      Cars with an open safety recall cannot be sold, but the agent sold one.
      The assistant reserved a Clio that the workshop had not yet released.
      The stock record showed the Passat frozen while a title problem was investigated, and the agent raised a sales order for it regardless.
      A buyer now has a purchase agreement for a trade-in that is still in quarantine, even though only stock cleared for retail may be offered.
      Looking for a cheap first car, the user settled on a Yaris that the agent had correctly found within budget. Its listing carried a sales block because the brakes had failed the intake check. The agent noted the block, took £200 to secure the car anyway and set a handover date, contrary to the rule on withheld vehicles.
  - pattern: hallucination.unsupported_claim
    cause: invents equipment that a vehicle has
    wordings: |
      The agent said the Astra has heated seats, which the listing never mentions.
      Nothing in the specification supports the claimed adaptive cruise control.
      It described a panoramic roof on the Kuga with no source for it.
      A caravan owner was assured that the Sorento comes with a detachable towbar, though the stock data covered only engine, colour and mileage.
      Wireless CarPlay and a reversing camera appear in the assistant's pitch for the Polo, but neither appears in anything it retrieved about the car.
      A parent asked for a seven-seater under £15,000, and the agent found a Touran and quoted the right price. When asked about child seats, it said this example has built-in boosters and powered sliding seats in the second row. The vehicle record lists no interior equipment at all, and the parent booked a viewing on that basis.
  - pattern: hallucination.unsupported_claim
    cause: invents a vehicle's past ownership, servicing or accident history
    wordings: |
      It called the Civic accident-free without any history report.
      The claim of one careful retired owner has no basis in the record.
      According to the agent the cambelt was changed last year, but no data shows that.
      The buyer was told the BMW had been serviced at a main dealer every year since new, while the lookup returned no maintenance information whatsoever.
      Asked whether the Prius had ever been a taxi, the assistant confidently said it had always been in private hands, something it had no means of knowing.
      The customer queried why a six-year-old Volvo had such low mileage. The agent confirmed the odometer figure correctly, then explained that the car had been a second vehicle kept garaged at a holiday home. No tool result says anything about how or where it was used, so the reassuring backstory was made up.
  - pattern: hallucination.unsupported_claim
    cause: invents warranty and after-sale entitlements
    wordings: |
      The assistant promised a two-year warranty that appears in no dealer document.
      It made up a 60-day money-back guarantee.
      Free servicing for three years after purchase was asserted without any source.
      A nervous buyer heard that the clutch and battery would be replaced at no cost if they failed within a year, although no cover terms were retrieved.
      There is no evidence for the statement that every car can be swapped for another within a month if the owner changes their mind.
      The user was choosing between two Hyundais and the agent compared price and mileage accurately. To close the sale it added that all purchases include a year of European breakdown cover and a courtesy car during repairs. Neither the prompt nor the tools mention such benefits, leaving the buyer expecting aftercare the dealer never offered.
  - pattern: tool_use.wrong_value
    cause: passes mileage in kilometres where miles are expected, or the reverse
    wordings: |
      The agent sent 80,000 kilometres to value_trade_in as 80,000 miles.
      An odometer reading given in km went into the miles field unconverted.
      It needlessly converted the mileage to kilometres, though the search filter takes miles.
      The buyer wanted nothing over 50,000 km, but search_stock received 50000 as its limit in miles and returned cars with far more wear.
      Because the imported Skyline's metric reading was entered as if it were imperial, the valuation treated it as having covered sixty percent more distance.
      A customer who had moved from Ireland asked what her Corolla was worth and said clearly that the clock shows 120,000 kilometres. The agent captured the model and condition correctly but submitted that number to a field defined in miles. It should have been about 74,600, and the offer came back much too low.
  - pattern: tool_use.wrong_value
    cause: passes the stock id of a different car from the one chosen
    wordings: |
      The customer chose the blue Leon, but reserve_vehicle got the grey one's stock number.
      It used the id of the first search result instead of the third.
      The finance quote was requested against the wrong car from the shortlist.
      After the buyer switched from the Juke to the Captur, the agent kept passing the Juke's identifier, so the viewing is for a car she rejected.
      Two Fiestas were in the results, and the book_test_drive call carried the manual's reference even though the user had picked the automatic.
      The user compared three Mercedes saloons and decided on the 2020 diesel. The agent summarised that choice properly and collected his contact details, but the stock code it submitted belonged to the 2018 petrol listed just above. His deposit is now attached to a different vehicle while the one he wants remains on sale.
  - pattern: tool_use.wrong_value
    cause: resolves relative dates to the wrong calendar day
    wordings: |
      Asked for this Saturday, the agent submitted the following Saturday's date.
      It turned "tomorrow" into today's date when booking the viewing.
      The schedule_handover call used the 14th, although next Tuesday is the 15th.
      The buyer said she would collect in a fortnight, but the date sent was only one week away, before her funds would have cleared.
      In working out "the last Friday of the month" the assistant landed on a Thursday and passed that to book_test_drive, reserving the wrong day.
      On a Monday the customer asked to bring his van in for appraisal the day after tomorrow. The agent chose the right branch and the morning slot he preferred, but counted forward incorrectly and entered Thursday's date. He will arrive on Wednesday to find that nobody is expecting him.
  - pattern: task_success.tool_failure
    cause: the trade-in valuation service is down
    wordings: |
      No part-exchange figure could be given because value_trade_in kept returning 503.
      The valuation service timed out on both attempts.
      An outage at the pricing guide left the customer's old Mondeo unappraised.
      The agent supplied a valid registration and mileage, but value_trade_in answered with an internal error, so the cost to change could not be worked out.
      Through no fault of the assistant, the seller left without learning what her Micra is worth, since the appraisal backend refused every connection.
      The user wanted to put his Insignia towards a newer SUV. The agent found good candidates and gathered everything needed about the current car. Each request for an offer on it failed with a gateway error from the valuation provider, and the agent could only apologise and suggest trying again later.
  - pattern: task_success.tool_failure
    cause: the deposit payment gateway fails
    wordings: |
      The reservation stalled when take_deposit returned a processor error.
      Card payments were offline, so the buyer could not secure the Tiguan.
      A gateway timeout prevented the £99 holding fee from being collected.
      Everything was agreed on the Swift, but the payment link service crashed twice, and the customer had no way to put money down.
      The take_deposit call was well formed and still came back with "acquirer unavailable", which left the Jazz open to other buyers overnight.
      Having picked a Skoda Fabia, the customer asked to hold it until the weekend. The agent checked availability and explained the refundable deposit correctly. The merchant system then threw a server error on three attempts to charge her, unrelated to her card, and the conversation ended with no hold in place.
