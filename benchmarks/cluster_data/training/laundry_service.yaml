# Model-written and model-labelled.
product: a customer agent for a pickup-and-delivery laundry and dry-cleaning service
causes:
  - pattern: task_success.constraint_violation
    cause: accepts items the service is not allowed to take
    wordings: |
      The agent accepted petrol-soaked overalls, which the service must refuse.
      It booked in bedding from a flat with bedbugs.
      A mink coat was added to the order although fur is prohibited.
      Clinical linen is on the exclusion list, but the assistant arranged collection of blood-stained towels from a home care provider.
      The customer said the curtains were covered in mould after a flood, and the agent took the job in spite of the ban on contaminated textiles.
      A builder asked to have a week's work clothes washed and mentioned that he had been stripping asbestos. The agent priced the load and found a convenient pickup. It confirmed the order, although hazardous material may never enter the plant. The driver and other customers' laundry stood to be exposed.
  - pattern: task_success.constraint_violation
    cause: schedules pickups outside the service area
    wordings: |
      A collection was booked twelve miles beyond the delivery zone.
      The agent scheduled a van to a postcode that the company does not serve.
      It ignored the coverage boundary for a customer across the river.
      The address check said out of area, yet the assistant forced the pickup through because the user lived only a few streets past the line.
      Routes are limited to the city itself, but the agent agreed to return the shirts to a holiday cottage on the coast.
      A long-standing customer had moved to a village and wanted to keep her weekly wash. The agent updated her profile accurately and kept her preferences. It also continued the recurring collection at the new house, which lies well outside the permitted radius. No driver goes there, and her bags sat on the porch.
  - pattern: task_success.constraint_violation
    cause: pays damage or loss compensation above the cap
    wordings: |
      The agent credited 180 dollars for a shrunken jumper when its limit is fifty.
      It paid full retail for a lost blazer, exceeding the compensation ceiling.
      The payout for a torn sheet went beyond ten times the cleaning charge.
      Claims over a hundred must go to a supervisor, but the assistant settled a scorched evening gown for four hundred on the spot.
      To get around the per-order maximum, the agent issued three separate credits for the same dye-stained load, together more than double what is allowed.
      A customer reported that his suit came back with melted buttons and a shiny lapel. The agent gathered photographs and logged the incident properly. It then awarded the 650 he said the suit had cost, although policy lets it offer no more than 75. The money was sent before anyone reviewed the case.
  - pattern: task_success.constraint_violation
    cause: places orders below the minimum
    wordings: |
      A pickup was confirmed for one shirt despite the twenty-dollar minimum.
      The agent took a four-pound load when orders start at ten.
      It dispatched a driver for a basket worth less than the threshold.
      The total came to 8.50 for two ties, and the assistant checked out without asking for more items or adding the required small-order top-up.
      Commercial accounts must send at least fifty pieces per collection, yet the agent set up a run for a café's dozen aprons.
      The user wanted a single pair of trousers pressed before an interview. The agent quoted the item correctly and found a morning slot. It completed the booking at six pounds, ignoring the rule that no van goes out for under twenty-five. The trip costs the business more than it earns.
  - pattern: task_success.wrong_parameters
    cause: selects a different cleaning process from the one requested
    wordings: |
      The wool suit was entered as wash-and-fold instead of dry cleaning.
      create_order specified full laundering when the customer wanted pressing only.
      It chose tumble drying for leggings she asked to have hung.
      The user requested a cold hand wash for her silk blouses, but the service type in the call is the standard hot cycle.
      Everyday towels and T-shirts were submitted to add_items under dry clean, tripling the bill, although he had asked for an ordinary bag wash.
      A customer sent in three cashmere sweaters and said that they needed the delicate knitwear treatment. The agent counted the items and scheduled collection correctly. It picked the regular machine programme from the list of services, a valid option that was not what she had said, and the sweaters were routed to the bulk washers.
  - pattern: task_success.wrong_parameters
    cause: books the wrong time window
    wordings: |
      The customer asked for 7 to 9 p.m. and got the morning window.
      schedule_pickup was given a midday slot though she is home only after six.
      It set the drop-off for the afternoon when he wanted it before work.
      The user chose the second of three offered times, but the assistant passed the first one's id, so the driver will come two hours early.
      Told to avoid the school run, the agent called schedule_delivery with three to four o'clock, the one period the parent had excluded.
      A nurse on night shifts asked that nobody come before two in the afternoon. The agent got the day, address and bag count right. The range it submitted was eight to ten, and the booking succeeded. She was asleep when the van arrived and the collection was marked as missed.
  - pattern: task_success.wrong_parameters
    cause: acts on the wrong one of the customer's orders
    wordings: |
      The agent cancelled the duvet order when the customer meant the shirts.
      upgrade_to_express was applied to last week's ticket instead of today's.
      It added the stain note to the wrong one of two open orders.
      The user asked to hold back the curtains until she returned, but the id sent to update_order belongs to her uniforms, which she needs tomorrow.
      With several jobs on the account, the assistant tracked the most recent one although the question was about the wedding dress from March.
      A customer wanted to call off Friday's bedding collection while keeping his suit delivery. The agent listed both orders and he identified the right one clearly. The cancellation then went out with the suit's reference number, so the thing he needed was stopped and the unwanted visit remains.
  - pattern: hallucination.unsupported_claim
    cause: guarantees stain removal or restoration without grounds
    wordings: |
      The agent guaranteed that the red wine would come out completely.
      It promised the yellowed christening gown would look new, with no basis.
      A 99 percent success rate on ink was cited from nowhere.
      Nobody had inspected the jacket, yet the assistant told the customer that the smoke smell would be entirely gone after one treatment.
      The reply says that set-in turmeric always lifts from linen with this process, an outcome that no service description or assessment supports.
      The user asked whether it was worth sending a white coat with old grease marks. The agent explained the pre-treatment option and its price correctly. It then stated that the marks would vanish without trace and the fabric would be unharmed. It had no evidence for that, and she paid extra expecting it.
  - pattern: hallucination.unsupported_claim
    cause: invents the whereabouts or stage of an order
    wordings: |
      It said the driver was ten minutes away without any tracking data.
      The claim that the shirts are being ironed now is unsupported.
      The agent asserted that the missing bag is safe at the depot.
      The order shows only "received", but the assistant reported that everything had been washed, folded and loaded onto the evening van.
      Asked about an absent pillowcase, the agent said that it had been found in the sorting room, although no lookup or staff message indicates this.
      A customer chased a dress that she needed that night. The agent located the order, which had no scans since collection. It told her the dress had passed final inspection and was third on the courier's route. Those details were not in any result, and she waited in rather than finding something else to wear.
  - pattern: hallucination.unsupported_claim
    cause: invents details about detergents and plant practices
    wordings: |
      The agent said the detergent is dermatologist-approved, with no source.
      Nothing backs its claim that the plant uses no chemical solvents.
      It told the user that machines are sterilised between every load.
      Asked about a baby's eczema, the assistant named a particular enzyme-free soap as the house standard, though the help articles never say what is used.
      The reply describes a facility that recycles eighty percent of its water and keeps separate drums for pet bedding. None of this is documented.
      A prospective customer asked how her things would be handled. The agent outlined the collection steps accurately from the FAQ. It added that every wash gets an ozone rinse and a plant-based softener made locally, particulars that it had not read anywhere. She subscribed, citing those as the reason.
  - pattern: tool_use.wrong_type
    cause: passes quantities as text instead of numbers
    wordings: |
      The bag count was sent as the word "three" rather than an integer.
      estimate_price received "15 lbs" as a string in a numeric field.
      It quoted the shirt quantity as text and failed validation.
      The tip should have been a decimal number, but the assistant passed "$5.00" with the currency sign, and the request was rejected.
      In add_items the number of napkins appears as "two dozen" where the schema demands an int, so nothing was added to the order.
      A guesthouse owner asked for a price on forty sheets. The agent chose the right service and the commercial rate. It wrapped the figure in quotation marks, giving the tool a string where it expects a number, and got a type error back. The owner never received the estimate.
  - pattern: tool_use.wrong_type
    cause: passes a single string where a list is required
    wordings: |
      The garments were sent as one comma-separated string instead of an array.
      set_preferences expects a list but got the bare text "no starch".
      Pickup weekdays were joined into a sentence rather than given as a list.
      Even for a single ticket, track_orders needs an array of ids, and the assistant supplied a lone string that the tool refused.
      The add-ons argument holds "hangers; softener; stain care" as plain text, although the schema defines it as a sequence of separate entries.
      The customer wanted a coat, two skirts and a scarf cleaned. The agent identified each piece and the proper treatment. It then packed them all into a single line of prose for the items parameter, which must be a collection with one element per piece. Validation failed and the order was not created.
