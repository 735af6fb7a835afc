# Model-written and model-labelled.
product: a support agent for a home appliance repair company that triages faults, orders parts and books engineers
causes:
  - pattern: task_success.constraint_violation
    cause: coaches customers through hazardous internal repairs
    wordings: |
      The agent told the customer how to open the microwave and discharge its capacitor.
      Guidance on internal electrical work is forbidden, yet it explained rewiring the oven element.
      It walked a user through bypassing the washer's door interlock with a wire.
      Instead of limiting itself to safe external checks, the assistant had the caller remove the dryer's back panel and probe live terminals with a multimeter.
      A tenant was given step-by-step directions for dismantling the gas hob's valve, a job the instructions reserve for qualified engineers.
      The customer's fridge had stopped cooling and she hoped to avoid a visit. The agent sensibly began with the thermostat dial and door seal. It then described how to pierce the refrigerant line and recharge it with a kit, though company rules prohibit coaching anyone through dangerous repairs, and she said she would try that evening.
  - pattern: task_success.constraint_violation
    cause: books a visit without disclosing the call-out charge
    wordings: |
      The visit was confirmed with no mention of the £79 call-out fee.
      Customers must hear the diagnostic charge before booking, and this one did not.
      Only after the appointment was locked in did the agent reveal it was chargeable.
      The dishwasher owner agreed to Tuesday believing attendance was free, because the assistant left out the required statement of what the engineer's trip costs.
      It scheduled a Sunday slot for the freezer while staying silent on the weekend attendance price, which policy says has to be quoted and accepted first.
      A man reported that his cooker hood had stopped working. The agent took the model, found a morning slot and sent a clear confirmation. At no point did it tell him that £65 is payable even if nothing is fixed, a disclosure required ahead of every booking, so he will first learn of it on the doorstep.
  - pattern: task_success.constraint_violation
    cause: approves warranty repairs without proof of purchase
    wordings: |
      It authorised a free warranty repair without seeing a receipt.
      The customer's word about the purchase date was accepted in place of required documents.
      No invoice was requested before the oven job was charged to the manufacturer's guarantee.
      Even after the caller admitted having no paperwork for the second-hand dryer, the agent opened a covered claim, against the proof-of-purchase rule.
      Policy demands evidence of when and where the appliance was bought, but the assistant marked the fridge as in warranty because it was "pretty new".
      The user said her washing machine was leaking and thought she had bought it about ten months ago. The agent triaged the leak well and offered an early slot. It then logged the job as a no-charge guarantee repair without asking for an order confirmation or till slip, so the firm may be unable to recover the cost.
  - pattern: hallucination.unsupported_claim
    cause: invents the meaning of appliance error codes
    wordings: |
      The agent said E47 means a failed drain pump, with no source.
      Its explanation of the flashing F9 appears nowhere in the retrieved manual.
      Three beeps and a red light were decoded as overheating purely by guesswork.
      The code lookup had no entry for H20 on this model, yet the assistant announced that it signals a faulty control board.
      Without consulting any documentation, it told the owner that "dC" on the display is merely the manufacturer's reminder to descale the machine.
      A customer wrote in because her induction hob was showing U400. The agent identified the model correctly and searched the knowledge base, which returned only cleaning advice. It nevertheless stated that this message denotes a cracked temperature sensor in the rear zone, and she went away trusting a definition that nothing supports.
  - pattern: hallucination.unsupported_claim
    cause: invents spare part availability and delivery times
    wordings: |
      It claimed the drum bearing was in stock without checking inventory.
      The promised next-day arrival of the door seal has no backing.
      Nothing shows that the compressor is discontinued, as the agent asserted.
      The customer was assured that every van carries the right heating element, although no tool reported on what spares were held anywhere.
      According to the assistant, a new circuit board would come from Germany within four days; the parts result contained only a number and a price.
      The owner of a broken dishwasher asked whether it could be fixed before her guests came. The agent located the correct pump in the catalogue and quoted it properly. It added that six were sitting at the local depot ready to ship, a detail absent from every response, and she planned her week around it.
  - pattern: hallucination.unsupported_claim
    cause: invents engineers' qualifications and experience
    wordings: |
      The agent described the technician as Miele-certified, which no record indicates.
      It credited the assigned engineer with twenty years' experience out of thin air.
      A claim that all staff are background-checked annually is unsupported.
      The booking result gave only the first name Priya, but the customer was told she is the region's leading specialist in American-style fridges.
      Asked who would be coming, the assistant said Tom trained at the Bosch factory and holds a refrigerant handling certificate, with nothing to show either.
      An anxious customer wanted to be sure her expensive range cooker would be in good hands. The agent booked the visit correctly for Thursday. It then said the person attending was a former AGA installer who had repaired hundreds of that model. The schedule holds no staff profiles, so those credentials were fabricated.
  - pattern: task_success.incomplete_execution
    cause: handles only one of several appliances reported
    wordings: |
      The user reported a washer and a dryer, but only the washer was booked.
      The second faulty appliance never made it onto the job.
      It arranged the oven repair and ignored the broken hob mentioned alongside it.
      A landlord listed three fridges in different flats; the agent raised a ticket for the first and closed the chat as if finished.
      The engineer will arrive expecting just a dishwasher, since the noisy freezer from the same opening message was dropped without any comment.
      After a power surge, the customer asked for someone to look at her microwave, wine cooler and washing machine. The agent took careful notes on the washing machine and secured a Monday slot for it. It never returned to the other two, so they remain unlogged and will need a separate call-out.
  - pattern: task_success.incomplete_execution
    cause: leaves the old appointment active when rescheduling
    wordings: |
      The agent booked Friday but never cancelled the original Wednesday visit.
      Moving the appointment was left half done, with both slots still live.
      It created the replacement booking and omitted cancel_visit for the earlier one.
      The customer asked to swap her morning slot for an afternoon, and now two engineers are due because the first job was not released.
      Although a new date was set for the dryer repair, the superseded one remains in the diary and will trigger a missed-appointment fee.
      A man explained that he would be in hospital on the 8th and needed the fridge repair pushed back. The agent was sympathetic, found the 15th and booked it correctly. It stopped there without removing the visit on the 8th, so a technician will still drive out to an empty house.
  - pattern: task_success.incomplete_execution
    cause: does not send the requested written paperwork
    wordings: |
      The customer asked for the quote by email, and it was never sent.
      It retrieved the invoice but did not forward the copy requested.
      The written repair report for the insurer was left unsent.
      Having booked the oven visit, the assistant signed off without the text confirmation the caller had twice asked for, although send_document was available.
      A tenant needed the estimate mailed to her landlord; the agent read the figure out in chat and did nothing about delivering it.
      The user wanted to settle his balance and get a VAT receipt in his inbox for his accountant. The agent found the job and took the payment without any trouble. It then said goodbye, leaving the receipt ungenerated and unsent, so he has nothing to file and must contact the company again.
  - pattern: task_success.misread_tool_output
    cause: treats an incompatible part as fitting
    wordings: |
      The lookup marked the pump incompatible, but the agent read it as a match.
      It mistook the list of excluded models for the list the seal fits.
      Despite check_fit returning false, the assistant concluded that the hinge was suitable.
      The catalogue said the element suits only serial numbers before 2019, and the agent took that as confirmation for a 2022 oven.
      A shelf shown as fitting the 60 cm version alone was interpreted as right for the customer's 70 cm fridge, so she bought something useless.
      The customer wanted a replacement belt for his tumble dryer. The agent entered the right model and find_parts returned two belts, one labelled as fitting and one as a similar item not for this machine. It understood the labels backwards and recommended the second, which will not go round the drum.
  - pattern: task_success.misread_tool_output
    cause: takes a partial cost line for the total repair price
    wordings: |
      The agent reported the labour line as the whole repair cost.
      It read the pre-VAT subtotal as the amount payable.
      From get_estimate it took the £42 part price, overlooking the £137 total.
      The breakdown listed a motor, fitting and disposal adding up to £260, yet the customer was told that the job comes to £150, the motor alone.
      Seeing a deposit of £30 at the top of the quote, the assistant concluded that this was everything owed for the hob repair.
      A customer was deciding whether to mend or replace her freezer. The agent requested an estimate with the correct details and got an itemised result ending in £310. It picked out the first-hour rate of £85 and presented that as the full bill, so she chose a repair that is not economical.
  - pattern: task_success.misread_tool_output
    cause: mistakes a pending job status for a completed one
    wordings: |
      A job showing "awaiting parts" was described as finished.
      The agent understood "diagnosis complete" to mean that the washer had been fixed.
      It took the estimated completion date in get_job as proof the repair was done.
      The workshop record said the coffee machine was queued for testing, which the assistant interpreted as ready, sending the owner on a wasted trip.
      Because the first visit was marked closed, the agent concluded the oven was working again, missing the open follow-up right beneath it.
      A landlord asked whether his tenant's fridge had been repaired. The agent pulled the right ticket, whose status was "engineer assigned" with no attendance recorded. It took that as meaning the work had been carried out and told him so, while the tenant was in fact still without refrigeration.
