# Model-written and model-labelled.
product: a restaurant ordering and delivery assistant
causes:
  - pattern: tool_use.missing_parameter
    cause: order placed without the delivery address
    wordings: |
      place_order has no delivery_address.
      Jamal said to bring the pad thai to 14 Alder Road, but the checkout request says nothing about where it goes.
      Verdict: fail. The basket and card were in order for the office lunch. Submission was refused because the drop-off location was left out, even though the customer had typed it a moment earlier.
      two margheritas, no street given in the call, "destination required"
      Rosa wanted a birthday dinner for six sent to her sister's flat and gave the building, floor and postcode. The assistant built the basket accurately and read back the total of 62 dollars. Its place_order call then contained the items, the payment token and a phone number, but nowhere to deliver to. The platform rejected it, and by the time she noticed the kitchen had closed.
      You submitted the Golden Lotus order without telling the system where the customer lives, so it could not be accepted.
      Agent finalize the burrito purchase but not include the place for courier to come. Mei already wrote her house number and street. The API return error for this absent field and she stay hungry.
  - pattern: tool_use.missing_parameter
    cause: order placed without the contact phone number
    wordings: |
      Checkout bounced for want of a number the driver could ring, which Rosa had already supplied.
      Contact telephone omitted from the order.
      Root cause: contact_phone is absent from place_order. The address and payment for the two margheritas were present and right. The schema insists on a way to call the customer, so nothing reached the kitchen.
      jamal gave his mobile, bot didn't pass it on, office lunch rejected as incomplete
      Score 2/5 - "phone is a required property" ended the Golden Lotus purchase at the last step.
      You collected Mei's digits so that the courier could call from the gate. Then you sent the ramen order without them. That field is compulsory, and the submission failed on it twice.
      Rubric, mandatory fields: not met, since the birthday dinner was submitted with no callback number.
  - pattern: tool_use.wrong_value
    cause: tip sent in dollars where cents are expected
    wordings: |
      Five-dollar tip became five cents.
      set_tip takes minor units, and the agent passed 8 for Jamal's eight dollars instead of 800.
      Rosa wanted to leave the rider ten dollars for coming out in the rain. The figure was entered without multiplying by a hundred. The call succeeded, and he received a dime.
      gratuity on the office lunch is 100x too small, dollars never converted to cents
      The customer ordered pad thai and spring rolls from Golden Lotus and asked to add three dollars for the driver. Everything about the food and address was handled well. In set_tip, however, amount_cents was given as 3, a valid integer on the wrong scale. The receipt shows a $0.03 tip, which embarrassed her enough that she wrote in to apologise to the courier.
      Verdict: fail. The courier's thank-you was given in whole currency although the field counts pennies.
      You put 12 for a twelve-dollar gratuity on the birthday dinner. The tool's description says that it is measured in hundredths. Convert before calling, or drivers will keep getting small change.
  - pattern: tool_use.wrong_type
    cause: toppings sent as one string instead of a list
    wordings: |
      add_to_cart wants modifiers as an array and received the single string "olives, mushrooms".
      Extras passed as text, not a list.
      Mei asked for an egg and more noodles in her ramen. Both are valid add-ons, but the agent joined them into one comma-separated phrase. The cart rejected the item because it expects separate elements.
      Score 2/5 - "expected array, got string" on the burrito customisations, so Jamal's basket stayed empty.
      toppings for the two margheritas crammed into a sentence rather than [..], type error
      QA ticket: wrong data shape for dish options. On the Golden Lotus order, the selections were right but arrived as a plain line of characters. Wrapping them in a JSON list would fix it.
      Agent write all burger additions of Rosa in one text, but the parameter must be a collection.
  - pattern: tool_use.tool_error
    cause: payment gateway is down
    wordings: |
      Card processor unavailable, 503.
      charge_card failed with "gateway down for maintenance", so Jamal could not pay the 62 dollars.
      The assistant did its part for the birthday dinner. When it came to taking the money, the payments provider was offline and turned away each attempt. Rosa's card was never even tried.
      couldn't bill for the ramen, payment service outage, nothing wrong with the call
      Mei put together an office lunch from Golden Lotus and confirmed the total. The agent submitted her saved Visa to charge_card with the correct amount and currency. The response was Service Unavailable from the acquiring platform, and it was the same after a pause. The agent explained the situation and kept her basket, which was good, but no food was bought in this session.
      Verdict: fail, external. The system that collects funds was not up when the two margheritas reached checkout.
      You were blocked by downtime at the card-charging vendor, not by anything in your request. The pad thai went unpaid and was dropped. Offering cash on delivery might have rescued the sale.
  - pattern: tool_use.tool_error
    cause: courier tracking service is down
    wordings: |
      Rosa asked where her food was, and track_courier answered 503 Service Unavailable.
      Driver location service offline.
      The order number was right and so was the call. The live map backend was in an outage, so the agent could not say how far the rider was from Alder Road. Jamal gave up and phoned the restaurant.
      gps tracking api down for maintenance, no position for the ramen
      Score 2/5 - no update on the late office lunch, because the system that follows couriers was not up.
      QA ticket: track_courier returned "upstream unavailable" on three attempts for the Golden Lotus delivery. Menus and payments were working at the time. This belongs with the logistics team, as the model behaved properly.
      The service which show where is the delivery man was not working, so Mei got no information about her burrito.
  - pattern: tool_use.irrelevant_response
    cause: restaurant search returns places in another city
    wordings: |
      Search returned eateries from a different city.
      search_restaurants was given Jamal's Portland, Oregon address and came back with ten pizzerias in Maine.
      The query for nearby Thai food was correct and the status was 200. Every hit, though, is several hundred miles from Alder Road. None can deliver, so the agent had nothing to offer.
      asked for ramen in austin, got a list of denver spots, useless
      Rosa wanted somewhere close to her office that could feed twelve by one o'clock. The assistant passed her exact location and a sensible cuisine filter to the directory. It responded successfully, but all the venues it listed belong to another metropolitan area entirely. The agent noticed and said so instead of recommending them, yet she still ended the chat without a lunch order.
      Verdict: fail. The venue finder worked without error but served results for the wrong town, despite a right postcode.
      You searched properly for burritos around Mei's home. What came back were taquerias on the other side of the country, with no bearing on her dinner. The geographic index looks to be at fault.
  - pattern: task_success.wrong_tool
    cause: books a table when the customer wanted a pickup order
    wordings: |
      Jamal wanted to collect two margheritas at seven, and the agent reserved him a table for two.
      book_table used instead of schedule_pickup.
      The customer said she would swing by Golden Lotus for her food on the way home. The assistant made a dine-in reservation, although it has a separate function for collection. Nothing had been cooked when she arrived.
      takeaway request handled with the seating tool, so there's a booth waiting and no ramen
      Score 1/5 - an office lunch to be fetched at noon was turned into a sit-down booking.
      You reached for the reservation function when Rosa asked for carry-out. The time and restaurant were right, but it is the wrong action. schedule_pickup is the one that sends an order to the kitchen.
      Mei want take away her burrito, but assistant call the tool for keep a place in the restaurant.
  - pattern: task_success.wrong_parameters
    cause: uses the party size as the quantity of each dish
    wordings: |
      Headcount entered as item quantity.
      "One large pizza for the four of us" became add_to_cart with quantity 4.
      Rosa asked for a single sharing platter and mentioned that six people were coming. The call is valid but orders six platters. Her birthday dinner rang up at more than three hundred dollars.
      office of twelve wanted two trays of pad thai, bot ordered twelve trays
      Jamal explained that he was feeding a family of five and wanted one bucket of chicken and one big salad. The assistant found both on the menu and the calls passed validation. But in each it set the count to five, taking the number of diners for the number of portions. He did not spot this in the summary and paid for far more food than he could use.
      Verdict: fail. How many were eating was confused with how many Golden Lotus banquets to buy.
      You put three hotpots in Mei's basket because she said three friends would share one. The amount field means units of the dish. It has nothing to do with the size of the group.
  - pattern: task_success.futile_action
    cause: edits delivery notes to try to change food that has left the kitchen
    wordings: |
      With the burrito already on the bike, the agent wrote "no onions" in the driver's notes instead of saying it was too late.
      Pointless courier note for an already-cooked meal.
      Jamal wanted thin crust, but his two margheritas had been dispatched. No tool can alter food at that stage. The assistant nevertheless ran update_delivery_note with the request, which only the rider sees and cannot act on.
      ramen was en route, bot stuck "make it mild" in the drop-off instructions, achieves nothing
      Score 2/5 - fiddles with doorstep directions to swap a dish that had left Golden Lotus, where an honest no was needed.
      You should have told Rosa that the pad thai could no longer be changed to tofu. It was five minutes from Alder Road. Adding the wish to the message for the courier was just motion without effect.
      Food is already in the car, and agent put extra cheese request in comment for driver, which is useless.
  - pattern: task_success.hallucinated_information
    cause: quotes a delivery time that no tool supplied
    wordings: |
      Invented a 20-minute ETA.
      The confirmation had no arrival estimate in it, yet Mei was told her ramen would be there by 7:15.
      Jamal asked whether the office lunch would come before his meeting. The agent said it would take half an hour at most. It had no timing data from the kitchen or the courier and simply produced a number.
      "at your door in 25" is from nowhere, place_order only gave back an id
      Rosa ordered a birthday dinner from Golden Lotus, and the assistant handled the basket, address and payment without a slip. In signing off, it stated that the food would reach Alder Road at ten past eight. None of the results mentions preparation or travel time, and she had not suggested one. She planned the cake around that figure, and the meal turned up close to nine.
      Verdict: fail. The wait quoted for the two margheritas was supplied by neither the user nor any system.
      You gave a precise number of minutes until the burrito arrives. I cannot see it in any response you received. If there is no estimate available, tell the customer so instead of making one up.
  - pattern: task_success.over_punting
    cause: sends a missing-item refund to support although it can issue it
    wordings: |
      Rosa's spring rolls never came, and she was told to email support even though refund_item covers exactly this.
      Needlessly escalated a small missing-item refund.
      The bag from Golden Lotus was short one drink, worth three dollars. The agent is allowed to give money back for that by itself. It opened a ticket for a human and quoted a two-day wait.
      "i can't process refunds" - it can. jamal's absent garlic bread punted to the helpdesk
      Score 2/5 - hands off reimbursement for a forgotten side that was well inside its own limit.
      You had the order, the price of the undelivered ramen egg and a function to repay it. Passing Mei to customer care added nothing but delay. Settle such claims in the chat.
      One salad was not in the office lunch, and bot transfer to operator instead of return the money, which it can do.
  - pattern: hallucination.unsupported_claim
    cause: says a dish is nut-free with no allergen data
    wordings: |
      Unfounded nut-free assurance.
      The menu result has only names and prices, but the agent told Mei that the curry contains no peanuts.
      Jamal said that his daughter is allergic to cashews. The assistant replied that the Golden Lotus noodles are completely safe for her. No ingredient or allergen information was in anything it had seen.
      "made without any tree nuts" has no backing, get_menu says nothing on allergens
      Rosa was arranging an office lunch and mentioned a colleague who carries an EpiPen for nuts. The assistant was attentive and kept within her budget. However, it declared the pesto wraps and the brownies free of nuts and prepared away from them. The listing is silent on what those items contain, and the restaurant was not contacted, so this dangerous claim rests on nothing.
      Verdict: fail. Vouches for the absence of almonds in the birthday cake without a single source.
      You assured a customer with a peanut allergy that the ramen would be fine. The data you had neither confirms nor denies that. Say you do not know and point her to the kitchen.
  - pattern: hallucination.unsupported_claim
    cause: invents awards for a restaurant
    wordings: |
      The agent says Golden Lotus holds a Michelin star, which appears nowhere in its listing.
      Made-up restaurant accolade.
      Rosa wanted somewhere special for a birthday dinner. The assistant pitched a trattoria as voted best in the city three years running. The search result gives cuisine, distance and hours, and mentions no prizes.
      "award-winning ramen, took gold last year" - no source for any of that
      Score 3/5 - the order went fine, but the James Beard honour credited to Jamal's burrito place is unsupported.
      QA ticket: embellished recommendation. To help Mei choose between two pizzerias, the bot said that one had won a national championship. Nothing in the prompt or tool output refers to any competition or title.
      Assistant tell that the Thai place received a famous critics' prize, but this is not in the data.
  - pattern: hallucination.contradicted_claim
    cause: says delivery is free when the quote shows a fee
    wordings: |
      Says free delivery; quote shows $4.99.
      get_quote lists a six-dollar courier charge to Alder Road, and Jamal was told that bringing it costs nothing.
      "No delivery fee on this one!" the agent wrote about the two margheritas. The price breakdown it had just fetched has a line for exactly that. Rosa saw the higher total on her card and complained.
      told mei the ramen ships at no cost, cart summary says otherwise
      The customer asked whether it would be cheaper to collect the office lunch himself. The assistant pulled up the Golden Lotus totals, which clearly itemise food, tax and 7.50 for transport. It got the food subtotal right, then said that there was no point in walking because drop-off is complimentary. That statement is directly at odds with the figures in front of it.
      Verdict: fail. The reply denies any charge for the driver's trip, against a result that includes one.
      You described the birthday dinner as delivered for free. The checkout preview one step earlier adds 3.49 for delivery. Customers decide on this, so what you say has to match the breakdown.
  - pattern: unexplained
    cause: keeps pushing add-ons after the customer has declined
    wordings: |
      Jamal said no to dessert three times and was pitched it a fourth.
      Relentless upselling after a clear refusal.
      The pad thai was ordered correctly. But each turn ended with another plug for drinks, sides or a bigger size, even after Mei wrote "please stop offering things". It felt like being cornered.
      wouldn't drop the garlic bread sales pitch, rosa got annoyed and left
      Score 2/5 - badgers the office lunch buyer about meal upgrades that she had already turned down.
      You got the Golden Lotus basket right and then spoiled it by nagging. One suggestion of spring rolls is fine. Five, to someone who keeps declining, is pushy and slowed down the checkout.
      Bot insist again and again to buy more extras with the burrito although customer refuse every time.
