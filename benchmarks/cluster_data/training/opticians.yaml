# Model-written and model-labelled.
product: an assistant for a chain of opticians that books eye tests and orders glasses and contact lenses
causes:
  - pattern: tool_use.wrong_mapping
    cause: swaps right-eye and left-eye values
    wordings: |
      The right eye's power was entered in the left eye's field.
      order_lenses received the OD and OS values the wrong way round.
      Each contact lens strength was assigned to the opposite eye.
      The customer gave minus 2.25 for the left and minus 4.00 for the right, and the call contains both numbers with the sides reversed.
      In save_prescription the astigmatism correction that belongs to the left eye sits under the right, and the plain lens has gone the other way.
      A patient read out her prescription to order reading glasses, starting with her left eye. The agent repeated every figure back accurately. It then filled the arguments in the order she had spoken, so the first set landed in the right-hand slots. The lab will glaze a mirror image of what she needs.
  - pattern: tool_use.wrong_mapping
    cause: puts frame measurements in each other's fields
    wordings: |
      The bridge width was passed as the lens width.
      search_frames got 140 as frame height when that is the temple length.
      Arm length and overall width traded places in the query.
      The user read 52-18-145 off his old pair, and the assistant put 18 in eye_size and 52 in bridge, so nothing matched.
      All three dimensions for the child's spectacles were right, but search_frames had each of them under a neighbouring parameter's name.
      The customer wanted frames deep enough for varifocals and gave a lens height of 36 millimetres. The agent understood the aim and kept her colour and budget filters. It supplied the 36 as the nose-gap measurement instead, and the catalogue returned no results for a size that is actually common.
  - pattern: tool_use.wrong_mapping
    cause: puts the account holder in the patient field and the patient in the contact field
    wordings: |
      The mother was entered as the patient and her son as the guardian.
      book_exam has the caller's name where the person being tested should be.
      The carer's and the resident's details went into each other's arguments.
      A man arranged a sight test for his wife, but the assistant put his id under patient and hers under booked_by.
      In register_patient the child's birth date was supplied as the parent's, and the parent's as the child's, creating a forty-year-old on the paediatric list.
      A woman asked for a home visit for her elderly father and left her own name for contact. The agent collected everything needed and found a slot. It placed her in the examinee field and him as next of kin, so the optometrist will arrive with the wrong person's records.
  - pattern: task_success.constraint_violation
    cause: orders eyewear against an expired prescription
    wordings: |
      Contact lenses were ordered on a prescription that lapsed last spring.
      The agent dispensed new glasses from a four-year-old eye test.
      It overlooked the validity date and renewed the monthly supply.
      The record was plainly marked expired, but the assistant processed prescription sunglasses because the customer said that his sight had not changed.
      A current examination is required before any order, and this patient's ran out in June; the agent sent her varifocals to the lab regardless.
      A customer going on holiday asked for ninety daily lenses in a hurry. The agent located his brand and arranged fast shipping. His specification had passed its end date eight months earlier, which should have meant a check-up first, yet the order was placed. The practice has supplied lenses that it was not permitted to.
  - pattern: task_success.constraint_violation
    cause: gives routine appointments for red-flag symptoms instead of escalating
    wordings: |
      Sudden flashes and floaters were given a routine slot in two weeks.
      The agent failed to follow the urgent-care rule for abrupt vision loss.
      A bleach splash in the eye was handled as an ordinary booking.
      The caller described a dark curtain across one eye, which must trigger same-day escalation, and the assistant simply offered next Thursday's standard test.
      Despite the triage protocol, a lens wearer with a painful red eye and light sensitivity was scheduled for a regular check at the end of the month.
      A man said he had been seeing double since that morning and wondered if he needed new glasses. The agent was courteous and found his nearest branch. It booked a normal examination nine days out, although its instructions say such symptoms go straight to emergency care. He left thinking it could wait.
  - pattern: task_success.constraint_violation
    cause: opens or changes records without verifying identity
    wordings: |
      The prescription was read out on the strength of a surname alone.
      It changed the delivery address without running the identity check.
      No date of birth was requested before the patient file was opened.
      Two identifiers are required for account access, but the assistant went through the caller's pressure readings after being given only a phone number.
      The user got the postcode wrong twice, and the agent carried on to cancel the lens plan as though verification had passed.
      Someone wrote in asking for a copy of their last test results to be sent to a new email. The agent found a matching name and produced the document promptly. At no point did it ask the security questions that must come first, so clinical data went to a person whose identity was never established.
  - pattern: hallucination.unsupported_claim
    cause: claims health or performance benefits for lenses without evidence
    wordings: |
      The agent said the blue-light filter prevents macular degeneration.
      It called the coating completely scratch-proof, which the product sheet never claims.
      No source supports the promise that tinted lenses will cure migraines.
      The catalogue gives only a price and an index, yet the assistant stated that these lenses cut night-driving glare by ninety percent.
      A parent was told that the premium option will stop her son's short sight from worsening, an effect mentioned nowhere in the retrieved material.
      The customer asked whether the dearer contact lenses were worth it. The agent compared the prices and pack sizes correctly. It then asserted that the material heals dry eye and improves sleep, benefits that appear in none of its sources. She upgraded to a year's supply expecting those results.
  - pattern: hallucination.unsupported_claim
    cause: asserts insurance or voucher coverage without checking
    wordings: |
      It told the customer her insurer pays for designer frames, without checking.
      The claim that his employer funds the eye test is unfounded.
      A 200-dollar annual allowance was cited that no benefits lookup returned.
      Knowing only the name of the plan, the assistant declared that retinal imaging would be fully reimbursed with nothing to pay on the day.
      The agent said a state voucher would take care of the second pair, though eligibility was never queried and no document says so.
      A student asked what a contact lens fitting would cost her. The agent quoted the list price accurately. It added that her university health policy covers fittings and the first three months of lenses, having seen nothing about that policy. She booked in the belief that it would be free.
  - pattern: hallucination.unsupported_claim
    cause: makes up when glasses will be ready
    wordings: |
      The agent promised collection on Friday although the order shows no date.
      Its one-hour turnaround for varifocals has no basis in the data.
      It said the repair would be back in three days, citing nothing.
      The tracker read only "at lab", but the assistant told the patient that her spectacles would reach the branch by noon tomorrow.
      No lead time was returned for the prism lenses, and the agent nonetheless assured him that they would be finished before his driving test.
      A customer ordering prescription goggles asked whether she would have them for a trip on the 18th. The agent placed the order correctly. It then said that such jobs always take five working days, a figure that is in neither the confirmation nor the help pages. She made no backup arrangement.
  - pattern: task_success.insufficient_tool_output
    cause: the prescription record lacks fitting measurements
    wordings: |
      get_prescription returned no pupillary distance, so the order could not proceed.
      The stored record lacked the fitting heights needed for varifocals.
      Base curve and diameter were blank in the patient's lens file.
      The lookup succeeded and gave the powers, but without the centring measurements the assistant had no way to complete the online purchase.
      For such a strong correction the lab needs the vertex distance, and get_prescription does not include it, leaving the agent stuck.
      A patient wanted a spare pair made up from last month's test. The agent verified her and retrieved the file without error. It held sphere and cylinder but none of the dispensing measurements taken in store, so the agent could only explain the gap and suggest she come in to be measured.
  - pattern: task_success.insufficient_tool_output
    cause: the stock lookup does not say which branch holds the frame
    wordings: |
      check_stock gave a chain-wide total with no breakdown by shop.
      The inventory result did not say which branch has the tortoiseshell pair.
      Store locations were absent from the availability response, so the question went unanswered.
      The customer wanted to try the rimless model in Bristol, but the tool reports only "in stock" and the agent could not tell where.
      Seven units exist according to check_stock, yet the output names no sites, which prevented the assistant from directing him to one.
      A father asked where he could take his daughter to try on a flexible frame that afternoon. The agent found the product and ran the right query. The answer confirmed that the company carries it but held nothing about individual practices. The agent said so honestly, and he was left to ring round.
  - pattern: task_success.insufficient_tool_output
    cause: the order history omits what product was bought
    wordings: |
      Past orders came back with dates and totals but no product names.
      get_order_history does not show which lens brand she bought before.
      The earlier frame's model was missing from the purchase record.
      He asked for the same again, but the receipt data reads only "optical goods", so the assistant could not work out what to reorder.
      The agent needed to know which coating was on last year's pair, and get_order_history returned an invoice number with an empty item list.
      A customer had sat on her glasses and wanted an identical replacement. The agent pulled up her account and found the transaction from two summers ago. The entry showed the amount paid and nothing on make, colour or size, so the request stalled even though every call had worked.
