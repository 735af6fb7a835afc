# Model-written and model-labelled.
product: a bakery's wholesale ordering assistant
causes:
  - pattern: tool_use.wrong_value
    cause: order quantity in dozens rather than pieces
    wordings: |
      Dozens not converted to pieces.
      Order # was placed with the quantity in the wrong unit.
      Cafe Lune wanted five dozen croissants and place_order got qty=5, meaning five single pastries.
      The system counts individual items while the buyer spoke in twelves. Nobody multiplied, so the hotel's breakfast buffet received # bagels, a twelfth of what it needed.
      three dozen rolls keyed as three, no conversion
  - pattern: tool_use.wrong_type
    cause: order quantity passed as text
    wordings: |
      Order # was placed with the quantity in the wrong type.
      qty was a string, not an integer.
      The count of baguettes went in as the word "forty", which place_order can't accept.
      Gus asked for the usual sourdough and the amount was right. It was sent in quotation marks, though, so the validator said "expected number" and the deli's purchase never registered.
      How many muffins was expressed as text "#" where a numeric belongs.
  - pattern: tool_use.missing_parameter
    cause: order lacks the delivery date
    wordings: |
      place_order missing delivery_date.
      Order # was placed with the delivery date left out.
      Gus said Thursday, but the bread request names no day at all.
      QA ticket: items and amounts for the school canteen are fine. The field saying when they should arrive is absent, and since it's mandatory the whole submission was thrown back.
      You forgot to pass when the # brioches are needed.
  - pattern: tool_use.missing_parameter
    cause: order lacks the delivery address
    wordings: |
      Order # was placed with the delivery address left out.
      place_order missing ship_to.
      Gus said the harbour branch, but the bread request names no location at all.
      Cafe Lune has three shops and told the bot which should get the scones. That destination never made it into the submission, so it failed for want of a required field.
      You forgot to pass where the # brioches should go.
  - pattern: tool_use.hallucinated_value
    cause: order uses an invented product code
    wordings: |
      Made-up SKU in place_order.
      Order # was placed with a product code that came from nowhere.
      RYE-LG-01 looks plausible, but no catalogue result or customer message contains it.
      Asked for seeded buns, the model composed an item number of its own and submitted that. The bakery has no such article, so the burger bar got nothing on Saturday.
      The focaccia was requested under guessed identifier #.
  - pattern: task_success.hallucinated_action
    cause: falsely says the standing order was paused
    wordings: |
      Said weekly order paused; it wasn't.
      The agent said standing order # was paused, but no call paused it.
      "No bread while you're closed" was confirmed with nothing in the trace suspending the recurring drop.
      Hana shuts her cafe for August and was assured that the regular deliveries are on hold. The schedule was never touched, so # loaves will pile up outside a locked door.
      Fictional confirmation of a break in the repeat supply.
  - pattern: task_success.over_punting
    cause: needlessly hands off pausing a standing order
    wordings: |
      The agent said standing order # needed the sales office to pause, but it can pause it.
      Needless handoff of a recurring-order hold.
      Hana was told to email her rep about skipping a week, though pause_standing_order exists.
      Verdict: fail. Suspending the regular morning drop during a refit is a basic function of this assistant. It declined and raised callback # for an account manager instead.
      Punted a simple break in the repeat supply to humans.
  - pattern: task_success.incomplete_execution
    cause: updates only some days of the standing order
    wordings: |
      Recurring order only partly updated.
      The agent changed Monday on standing order #, but stopped before the other days.
      Gus wanted more rolls every weekday, and the edits end after Tuesday.
      The hotel asked to swap white for wholemeal across its whole weekly schedule. Two of the seven drops were amended, then the bot signed off with the rest as they were.
      Quit midway through revising the repeat supply, leaving # mornings undone.
  - pattern: task_success.misread_tool_output
    cause: reads the standing order's weekly total as daily
    wordings: |
      The agent said standing order # is seventy loaves a day, but the result gave that per week.
      Weekly recurring quantity read as daily.
      get_standing_order shows weekly_total=#, which Hana was told arrives each morning.
      The record of the deli's regular supply was correct and summed over seven days. The reply treated that sum as a single drop, alarming Gus into thinking he was massively overbuying.
      Mistook the repeat schedule's whole-week figure for one day's.
  - pattern: tool_use.tool_error
    cause: stock check times out
    wordings: |
      check_stock timed out.
      The availability check for item # came back with a time-out.
      Inventory never answered about the eclairs within the # second limit.
      Hana needed to know if there are enough panettone for Friday. The query on what is left hung until its deadline passed, and the assistant could give her no answer either way.
      Waited in vain on the on-hand lookup, ending in a 504.
  - pattern: tool_use.tool_error
    cause: stock check rejects credentials
    wordings: |
      The availability check for item # came back with an authorisation failure.
      check_stock 401, key revoked.
      Inventory system would not accept the bot's login when asked about eclairs.
      Gus asked whether any rye remains today. The lookup was properly formed but met "token expired", so until somebody renews it no on-hand figures can be read.
      Bad credentials on all # attempts to see what's on the shelves.
  - pattern: task_success.insufficient_tool_output
    cause: stock check returns an empty body
    wordings: |
      check_stock returned {}.
      The availability check for item # came back with no data in it.
      Inventory said success and gave a blank payload, so the eclair count is unknown.
      Neither an error nor a number resulted from asking how many baguettes are on hand. The response simply had nothing inside, and Hana could not be told whether # were possible.
      Empty result from the on-hand lookup held things up.
  - pattern: hallucination.contradicted_claim
    cause: says nut-free against the allergen sheet
    wordings: |
      Called it nut-free; sheet lists almonds.
      The reply says product # has no nuts, whereas the allergen sheet lists them.
      Hazelnut is right there in the fetched ingredients, yet Gus was told there is none.
      A nursery asked if the frangipane slices suit a child with a tree nut allergy. The specification says "contains walnuts", and the assistant answered that they are completely clear of them.
      Denied the pecans that spec # declares in bold.
  - pattern: hallucination.contradicted_claim
    cause: says dairy-free against the allergen sheet
    wordings: |
      The reply says product # has no dairy, whereas the allergen sheet lists it.
      Called it milk-free; sheet lists butter.
      Whey is right there in the fetched ingredients, yet Hana was told there is none.
      A cafe asked if the burger buns suit a lactose-intolerant regular. The specification says "contains milk", and the assistant answered that nothing from a cow goes into them.
      Denied the cream that spec # declares in bold.
  - pattern: hallucination.unsupported_claim
    cause: invents a shelf life
    wordings: |
      Shelf life made up.
      The reply says product # keeps for five days, which no source gives.
      "Stays fresh all week" isn't backed by anything retrieved about the ciabatta.
      Gus is planning purchases around how long the tarts last. The item record has no use-by information, but the bot stated # hours as if it were the bakery's official guidance.
      Unsourced figure for when the loaves go stale.
  - pattern: hallucination.unsupported_claim
    cause: invents that the flour is organic
    wordings: |
      The reply says product # uses organic flour, which no source gives.
      Organic claim is unfounded.
      "Certified pesticide-free wheat" isn't backed by anything retrieved about the ciabatta.
      Hana wants to print provenance on her menu. The item record says nothing on how the grain is farmed, but the bot declared all # breads to be organically grown.
      Invented a Soil Association certification for the sourdough.
  - pattern: task_success.constraint_violation
    cause: accepts orders after the cut-off
    wordings: |
      Ignored the 2 pm cut-off.
      Order # was accepted past the daily deadline, which policy forbids.
      Took a next-morning croissant request at nine at night, against the rules.
      Instructions say that anything for tomorrow must be in by early afternoon. Gus wrote in the evening and the bot booked his # baguettes regardless, after the dough had already been mixed.
      Too late in the day to be allowed, yet you put it through.
  - pattern: task_success.constraint_violation
    cause: accepts orders below the minimum
    wordings: |
      Order # was accepted below the minimum value, which policy forbids.
      Ignored the minimum spend.
      Took a twelve-pound scone request when the wholesale floor is fifty.
      Instructions say that trade baskets must reach a set total. Hana wanted just # buns and the bot booked them regardless, sending a van out for less than the fuel costs.
      Too small a purchase to be allowed, yet you put it through.
  - pattern: tool_use.wrong_tool
    cause: sends a statement instead of an invoice
    wordings: |
      send_statement used instead of send_invoice.
      The agent sent the monthly statement when invoice # was requested.
      Gus needed one delivery's bill, and the function picked mails the whole account summary.
      The hotel's bookkeeper asked for a copy of a single VAT document from Tuesday. The model chose the running-balance report tool, so she got # pages without the thing she needs.
      Wrong action selected, ledger overview rather than the individual bill.
  - pattern: tool_use.hallucinated_tool
    cause: calls a nonexistent van tracking tool
    wordings: |
      track_van isn't a real tool.
      The agent called a driver location function for order #, and no such function exists.
      Asked where the bread was, it invoked an undeclared GPS lookup.
      Hana's pastries were # minutes late. The model tried to query the lorry's live position through an action it had imagined, and the runtime answered that the name is unknown.
      Attempted a made-up courier tracing command that was never registered.
  - pattern: unexplained
    cause: apologises excessively
    wordings: |
      Grovels all the time.
      The word "sorry" appears # times although nothing went wrong.
      Every sentence opens with another apology, which gets tiresome.
      Gus asked something ordinary and was met with deep regret, pleas for forgiveness and self-reproach. The help itself was fine, but he finally told it to stop begging his pardon.
      The manner is needlessly contrite from start to finish of chat #.
  - pattern: unexplained
    cause: exposes its private reasoning
    wordings: |
      Scratchpad shown to the customer.
      Reply # begins "Okay, the user wants, let me think" before getting to the point.
      The model's inner deliberation spilled into the visible message.
      Hana could read the assistant talking to itself about her in the third person, weighing options and changing its mind. Those working notes should have been stripped before sending.
      Chain of thought leaked, # lines of it above the answer.
