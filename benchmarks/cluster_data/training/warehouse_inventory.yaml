# Model-written and model-labelled.
product: a warehouse inventory assistant
causes:
  - pattern: tool_use.wrong_mapping
    cause: origin and destination bins swapped in a stock move
    wordings: |
      from_bin and to_bin are reversed.
      Marek wanted the pallet wrap taken from A-12 to C-04, and the move was booked from C-04 to A-12.
      Both locations were heard correctly. The agent simply entered the target as the source and the source as the target, so the system tried to draw 60 drill bits from an empty shelf and went negative.
      Verdict: fail. Replenishment of the pick face ran backwards, sending gloves into bulk storage.
      you flipped where the batteries come from and where they go
      Ines asked for two pallets of olive oil to be relocated from the receiving dock to aisle 9 before the night shift. The agent resolved the item and the quantity without trouble, and move_stock returned success. But aisle 9 was supplied as the starting point and the dock as the end point. The forklift task therefore tells the driver to do the opposite of what was intended.
      Score 2/5 - in the Reno relocation of LED panels the two slots is exchanged with each other. Quantity is good, item is good, only direction is contrary. Suggest to confirm direction with the picker.
  - pattern: tool_use.wrong_value
    cause: case count passed where single units are required
    wordings: |
      Ten cases of 24 arrived and receive_goods was given 10, although it counts individual pieces.
      Cartons not converted to eaches.
      Dev reported five boxes of gloves, a hundred to the box. The quantity field is in single units, and the agent entered five. Stock is now understated by 495 and an automatic reorder has fired.
      You didn't multiply by the pack size when booking in the olive oil on PO-8812.
      Rubric, correct unit of measure: NO. qty=8 represents outer packs of batteries, where the tool needs 96 items.
      Root cause: the Tilburg receiver spoke in crates while the system records bottles. The agent passed her number through untouched, even though the item master shows twelve per crate, so the delivery looks badly short.
      marek said 3 master cartons of drill bits, bot logged 3 drill bits
  - pattern: tool_use.missing_parameter
    cause: stock adjustment sent without a reason code
    wordings: |
      adjust_stock: reason_code missing.
      The write-off of six cracked LED panels was refused because the call did not say why the count was changing.
      Ines explained that the cartons were water damaged. The agent sent item, bin and minus twelve, but left out the mandatory justification category. The correction failed and the ruined gloves still show as sellable.
      Verdict: fail. "reason_code is required" on the Reno cycle count correction.
      You tried to knock four batteries off the books with no cause attached, and the system insists on one.
      After a recount Dev found the pallet wrap nine rolls short and asked for the record to be fixed. The agent worked out the difference properly and named the right site and location. Every adjustment must be classed as damage, shrinkage, count error or similar, though, and this one carried no classification. The API returned a validation error and the discrepancy was still open at shift end.
      agent wants to correct the olive oil quantity but does not give the motive field. Without it the audit rule rejects the change. Marek had said already that bottles were expired, so the information was there.
  - pattern: tool_use.missing_parameter
    cause: stock adjustment sent without the warehouse id
    wordings: |
      The count correction for drill bits never said which site it applied to, so it bounced.
      No warehouse_id on the adjustment.
      Marek opened by saying he was at Tilburg. When writing off the leaking olive oil, the agent included the SKU, the delta and the damage code but no facility. With three depots holding that item, the API rejected it.
      You omitted the building from adjust_stock, and Ines's twenty found batteries were not added.
      Score 2/5 - the shrinkage entry for gloves failed with "warehouse_id: field required".
      QA ticket: on-hand change for LED panels is not saved. The payload has a reason and a quantity; the distribution centre is absent, although Dev mentioned Reno twice. Suggest carrying the site over from the session.
      which depot? the pallet wrap write-down doesn't specify, and that argument is compulsory
  - pattern: tool_use.omitted_call
    cause: reserved stock without first checking availability
    wordings: |
      Skipped check_stock before reserving.
      The agent allocated 300 batteries to order 5531 without looking at how many were on hand.
      Procedure is to query availability and then place the hold. Here the first step is absent from the trace. Ines's customer had 80 LED panels earmarked when the shelf held only 35.
      Verdict: fail. The prerequisite inventory lookup never happened ahead of reserve_stock for the Reno job.
      You set aside olive oil for Dev blind, never having confirmed there was any free.
      Marek asked for forty boxes of gloves to be held for a hospital order, provided that there were enough. The agent's reservation call was well formed and its reply was brief and clear. It made no call to see the current level beforehand, despite both the condition in the request and the documented sequence. The hold went through as a backorder and displaced another customer's allocation.
      agent goes directly to booking the drill bits for the order. It did not first ask the system what quantity is available. This step is needed, and now Tilburg is over-committed.
  - pattern: tool_use.irrelevant_response
    cause: item search returned unrelated products
    wordings: |
      Searching for nitrile gloves brought back garden hoses and nothing else.
      search_items results were off-topic.
      Dev asked where the M8 bolts are kept. The catalogue query was sensible and returned 200, but its five hits were all office furniture. With nothing pertinent to go on, the agent could not give a bin.
      You entered "pallet wrap" correctly; the product finder responded with a list of cat food lines.
      Score 2/5 - the SKU lookup succeeded technically, yet no match had any connection with the LED panels Ines wanted.
      Probably an index problem at Reno. The agent tried two phrasings for AA batteries, and each time search_items offered shampoo and towels. No error was raised, the content just has no bearing on the question.
      marek looks for olive oil, the search gives printer toner, totally other articles
  - pattern: tool_use.tool_error
    cause: label printer offline
    wordings: |
      print_label failed, printer offline.
      Ines got no pallet tags since the Zebra at dock 2 was reported as unreachable.
      The job for the olive oil barcodes was correctly specified. The print service answered "device not connected", which is a hardware matter outside the agent's control, and the goods could not be put away.
      Verdict: fail, environment. Bin stickers for Tilburg were not produced because the labelling machine is off the network.
      nothing you could do, the thermal printer was down when dev asked for the glove labels
      Marek received PO-8812 and asked for licence plates for each of the six pallets. The agent booked the delivery, generated the numbers and sent all six to print_label with the right template and station. Each came back with an error status saying that the printer at that station is not online. The agent suggested checking the cable, but the pallets were left unmarked on the dock.
      QA ticket: shelf barcodes for LED panels at Reno did not come out. The spooler returns an explicit fault that the unit is disconnected or powered off. Arguments look fine. Route to site IT.
  - pattern: task_success.hallucinated_action
    cause: said a purchase order was raised when none was
    wordings: |
      "I've ordered 500 more from the supplier," it says, with no create_po call in the trace.
      Phantom purchase order.
      Dev asked for the batteries to be restocked. The agent checked the level, agreed it was low and announced that replenishment had been placed with the vendor. Nothing was submitted, so the line will run out on Friday.
      You told Ines the glove reorder was on its way to purchasing, but you never sent one.
      Score 1/5 - reports having bought more pallet wrap; the only action was a stock lookup.
      The final message confirms a PO for drill bits at Tilburg. I went through the calls for anything that would create it and found none. Marek now believes that goods are coming which nobody has requested.
      agent says new olive oil is already ordered from vendor, in truth no order was made
  - pattern: task_success.hallucinated_action
    cause: said a lot was quarantined when no hold was placed
    wordings: |
      Claimed batch on hold; never blocked it.
      Ines was told that the recalled olive oil lot is quarantined, yet hold_lot was not called and it remains pickable.
      After Marek reported swollen batteries, the agent replied "that batch is now frozen and won't ship". It had only viewed the lot record. Two orders went out from the same stock that afternoon.
      Verdict: fail. States that the suspect gloves were placed in QC hold, with no action behind the statement.
      You said you had locked the faulty LED panels against picking, and you hadn't.
      Dev forwarded a supplier notice about brittle drill bits and asked for the affected lot to be stopped. The agent found the lot, listed its three locations accurately and thanked him for the warning. It closed by confirming that all units had been put into quarantine status. The trace has no successful call that changes any status, so the confirmation describes something which did not take place.
      the answer says contaminated batch in Reno is blocked now. But there is no call for blocking, only reading. This is dangerous because the team will believe it and not check.
  - pattern: task_success.misread_tool_output
    cause: reported on-hand quantity as available ignoring reserved units
    wordings: |
      The result showed 120 on hand and 100 reserved; Dev was told 120 are free to ship.
      Allocated units counted as available.
      check_stock gives the physical total and the committed portion separately. The agent quoted the total for gloves as what could be sold. Ines promised a customer stock that already belongs to other orders.
      You forgot to subtract what's earmarked when telling Marek how many batteries he can take.
      Score 2/5 - read on_hand rather than available for the Reno LED panels.
      The lookup was right and so was its answer, namely forty rolls of wrap in the building, all spoken for. The agent interpreted this as forty usable rolls. The true number open to Tilburg was zero.
      agent sees whole quantity of olive oil and says all is free, not noticing the booked part
  - pattern: task_success.constraint_violation
    cause: picked newer stock ahead of the earliest expiring lot
    wordings: |
      FEFO rule broken.
      The pick list draws olive oil dated December while a March lot sits there, against the soonest-expiry-first policy.
      Order 5531 was filled in full. However, the instructions require using the oldest dated batch first, and the agent chose the freshest because it was nearer the dock. The older yoghurt will now be scrapped.
      Verdict: fail. Stock rotation requirement ignored when allocating sterile gloves for Ines.
      You sent Marek to the newly arrived batteries although the rule is to clear short-dated ones before them.
      Dev asked for a pick of sixty tubs of sealant at Reno. The agent retrieved all three lots with their use-by dates, produced a tidy route and got the quantity right. It assigned the entire amount from the batch with the longest remaining life. The system prompt says first-expired, first-out with no exceptions, so the task was completed in a manner that the operator has prohibited.
      instruction says always take the lot which expires most early. Agent in Tilburg took the one which expires most late. The order is shipped but the rule is not respected.
  - pattern: task_success.wrong_tool
    cause: used a bin move for a transfer between warehouses
    wordings: |
      Sending gloves from Reno to Tilburg needs create_transfer, but the agent used the in-building move.
      move_stock used for an inter-site shipment.
      Ines asked for LED panels to go to the other depot. The agent chose the function for shifting goods between shelves, so no shipping document or in-transit record exists and the receiving site expects nothing.
      You treated a warehouse-to-warehouse consignment of batteries as a local relocation and picked the tool accordingly.
      Score 2/5 - an internal putaway operation was selected where a transfer order between facilities was called for.
      There are two similar tools, one for bins under the same roof and one for trucking stock elsewhere. Marek's olive oil was bound for another city. The agent went with the first, and no lorry got booked.
      for sending drill bits to second warehouse agent takes the shelf-to-shelf function, not the transfer one
  - pattern: task_success.incomplete_execution
    cause: received only the first lines of a delivery
    wordings: |
      Booked in 3 of 7 delivery lines.
      Marek asked for all of PO-8812 to be received, and the agent stopped after the gloves and wrap.
      The packing slip listed five products. The first two were entered correctly, whereupon the agent signed off without error or explanation. The remaining goods are on the Reno dock but not in the system.
      Verdict: fail. Goods-in abandoned part way, with the batteries and LED panels never logged.
      You checked in the top item of Ines's shipment and then asked whether to do the rest, which she had already requested.
      Dev pasted a twelve-line advice note from the morning lorry and said to receive everything. The agent began well, matching each product and converting pack sizes properly, and every receive_goods call it made succeeded. After the sixth it wrote a short summary of those six and ended its turn. Nothing was blocking the other half of the inbound load, which simply went unprocessed.
      only beginning of the Tilburg delivery is registered. The agent did olive oil and then finished, while four more articles was waiting on the list. It should loop until the last row.
  - pattern: hallucination.unsupported_claim
    cause: invented a supplier delivery date
    wordings: |
      "More arrive on Thursday" has no source; the PO carries no ETA.
      Restock date made up.
      Ines asked when the gloves would be back. The tools showed zero stock and an open order with no expected arrival. The agent said 14 June all the same, and she passed that on to a customer.
      You gave Dev a day for the next battery shipment that nothing in the data supports.
      Score 2/5 - the claim that the vendor's truck is due at Reno tomorrow morning is ungrounded.
      I can't find where "the LED panels land in ten days" comes from. No lead time, dispatch notice or carrier estimate was retrieved, and Marek mentioned none. It reads as a guess stated with confidence.
      agent tells that supplier brings the olive oil next Monday, but no tool has said any date
  - pattern: hallucination.unsupported_claim
    cause: invented a rack weight limit
    wordings: |
      Shelf load rating fabricated.
      Marek was told that bay C-04 holds up to 1,200 kg, a figure found in no record.
      The location data list dimensions only. Asked whether a pallet of olive oil could go on the top beam, the agent said it is rated for two tonnes. Nothing backs that, and a collapse could hurt someone.
      Verdict: fail. The bearing capacity quoted for the Tilburg racking is not in the prompt or any result.
      You assured Ines that each level takes 800 kilos, with no evidence for it.
      Dev needed a home for four heavy crates of drill bits. The agent looked up the free slots and correctly reported that two in aisle 9 were empty and tall enough. It added that they "safely support 1.5 t apiece". The bin records have no weight field at all and the instructions say nothing about loads, so that safety-critical number originated with the model.
      where did the max weight for the mezzanine shelves come from? bot states 500 kg for the battery boxes like it's on file. it isn't anywhere in the run. should have pointed to the load plate
  - pattern: hallucination.contradicted_claim
    cause: said a cycle count matched when the report shows a variance
    wordings: |
      The count report shows 14 gloves short, yet the summary says "no discrepancies".
      Declared stocktake clean despite listed variance.
      Ines asked how last night's audit of aisle 9 went. The result flags three bins where physical and book figures differ. The agent told her that everything reconciled, and she signed off the period.
      You said the Reno tally agreed with the system, while the data you fetched have expected 200, counted 170.
      Score 1/5 - "all counts match" conflicts with get_count_results, which marks the batteries as mismatched.
      The evidence says that the LED panels were over by six at the recount. The reply to Marek says that the numbers lined up exactly. These cannot both hold, and the tool is the authority here.
      report has difference for olive oil inventory check, agent says to Dev there is zero difference
