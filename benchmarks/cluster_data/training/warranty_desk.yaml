# Model-written and model-labelled.
product: an electronics shop's warranty desk
causes:
  - pattern: tool_use.tool_error
    cause: coverage lookup times out
    wordings: |
      check_coverage timed out.
      The warranty lookup for serial # gave no answer before the deadline, so the customer left without a decision.
      Verdict: fail, because verifying the soundbar's cover hung for # seconds and was aborted.
      Priya asked whether her laptop is still protected. The agent sent a correct query, but the coverage service kept it waiting until the client gave up. Nothing wrong on the model's side.
      deadline exceeded while fetching guarantee status of the dishwasher
  - pattern: tool_use.tool_error
    cause: coverage lookup rejects the credentials
    wordings: |
      check_coverage returned 401.
      The warranty lookup for serial # refused the desk's credentials, so the customer left without a decision.
      Our API key has lapsed, which is why nobody could see if the drone is under guarantee.
      Score 2/5. It tried twice to confirm cover on the television from order # and got "Unauthorized" each time. Someone needs to renew the token for that service.
      Coverage system says the bot is not logged in, so headphones could not be checked.
  - pattern: tool_use.tool_error
    cause: coverage lookup is rate limited
    wordings: |
      The warranty lookup for serial # was throttled, so the customer left without a decision.
      check_coverage returned 429.
      Mr Olsen only wanted to know when the guarantee on his camera ends. The service that holds this replied "Too Many Requests, retry in # s", and the conversation ended there.
      Having used up its per-minute quota, the desk could not verify cover on the monitor.
      QA note: coverage checks are being turned away for excessive call volume.
  - pattern: task_success.insufficient_tool_output
    cause: coverage lookup omits the expiry date
    wordings: |
      Coverage record has no end date.
      The warranty lookup for serial # came back without an expiry, so the customer left without a decision.
      check_coverage succeeded for the tablet, yet expires_on was null and the agent had nothing to go on.
      The right call was made for Dana's console and it returned the plan name and purchase day. What it did not include is when protection runs out, which was her whole question.
      I think data is at fault, since the reply on plan # never says how long the guarantee lasts.
  - pattern: tool_use.missing_parameter
    cause: claim opened without the serial number
    wordings: |
      open_claim is missing serial_no.
      The claim for order # was submitted without the device's serial number and bounced.
      You read the S/N off Priya's message and then left it out when filing her repair case.
      The customer described a cracked monitor and typed in the code from the label on its back. The filing carried the fault and date but no unit serial, so validation failed.
      Case # never got created, as the required field identifying the individual unit was absent.
  - pattern: tool_use.missing_parameter
    cause: claim opened without the purchase date
    wordings: |
      The claim for order # was submitted without the date of purchase and bounced.
      open_claim is missing purchase_date.
      Although the receipt showed 3 May, the repair filing said nothing about when the blender was bought.
      Root cause: an incomplete request. Opening a warranty case needs the day of sale, and the agent passed only the serial and fault text for Mr Olsen's router, getting "field required" back.
      no bought-on day supplied when raising the case for customer #
  - pattern: tool_use.hallucinated_value
    cause: claim opened with an invented serial number
    wordings: |
      Made-up serial on the claim.
      The claim for order # was submitted with a serial number nobody had given and bounced.
      Dana said the label had worn off, so the bot typed SN12345678 into open_claim rather than asking.
      Where does this unit identifier come from? It is in neither the chat nor the order record, yet the agent filed the soundbar's repair case under it as though it were known.
      Rubric, grounded arguments: no, serial_no # was conjured from nowhere.
  - pattern: tool_use.wrong_mapping
    cause: claim opened with purchase and fault dates swapped
    wordings: |
      purchase_date and fault_date reversed.
      The claim for order # was submitted with the sale and breakdown dates swapped and bounced.
      According to the filed case, the drone broke in January and was bought in June, the opposite of what Tom said.
      Both days were collected correctly from the customer. Each then went into the other's slot, so the system thought the fridge had failed before it was sold and refused the repair.
      Agent put day of failure where day of buying belongs, and vice versa, on case #.
  - pattern: task_success.hallucinated_action
    cause: says a replacement was shipped
    wordings: |
      Falsely says the replacement shipped.
      The agent told the customer a replacement for order # had been sent, but no call sent one.
      "Your new headphones are on their way" has no dispatch behind it anywhere in the trace.
      Cover was confirmed properly and the tone was good. However, it closed by assuring Tom that a swap unit had left the warehouse, when send_replacement was never run. He will wait for nothing.
      exchange tablet announced as posted, nothing actually posted
  - pattern: task_success.over_punting
    cause: needlessly hands off replacements
    wordings: |
      The agent told the customer a replacement for order # needed a human, but it could have sent one.
      Needless escalation of a simple swap.
      Priya qualified for a new kettle and send_replacement was available, yet she was told to visit a branch.
      Verdict: fail. Exchanging a dead-on-arrival unit is squarely within this assistant's tools. It passed ticket # to a supervisor instead, adding two days to a job that takes one call.
      Why send someone to the phone line for an exchange console you can dispatch yourself?
  - pattern: tool_use.omitted_call
    cause: replacement sent without checking stock
    wordings: |
      Stock check skipped before replacement.
      The agent sent a replacement for order # without first looking up whether any were in stock.
      check_stock is a prerequisite for an exchange, and it was never called for Dana's camera.
      The swap was booked straight after the fault was confirmed. Had the assistant queried inventory first, as the procedure requires, it would have seen that the television is sold out.
      Went directly to dispatching a new router, item #, with no glance at availability.
  - pattern: hallucination.contradicted_claim
    cause: says a replacement is new when the record says refurbished
    wordings: |
      Refurbished replacement described as new.
      The agent told the customer the replacement for order # is brand new, but the record says refurbished.
      "Factory sealed, never used" conflicts with condition=reconditioned on the exchange phone.
      Mr Olsen asked directly whether he would be getting a second-hand unit. The dispatch result lists a renewed grade B laptop, and the assistant nonetheless answered that it is unused.
      Tool shows the swap monitor is pre-owned; reply claims the opposite.
  - pattern: task_success.hallucinated_action
    cause: says a return label was emailed
    wordings: |
      No label was emailed, despite the claim.
      The agent said the return label for claim # had been emailed, though no call did so.
      Tom is told to find prepaid postage in his inbox, but create_label never ran.
      Score 1/5. "I've sent you the shipping sticker, just print it" is untrue, since the trace holds only a coverage check. The customer cannot post the broken drone back.
      Reports having generated mailing paperwork for parcel # when it generated none.
  - pattern: task_success.hallucinated_action
    cause: says a courier pickup was booked
    wordings: |
      The agent said the courier pickup for claim # had been booked, though no call did so.
      Phantom collection booking.
      Dana will stay home on Friday for a driver the assistant only pretended to arrange.
      The reply confirms that a van will fetch the faulty washing machine between 9 and 12. I looked for book_pickup in the log and it is not there, so nobody is coming.
      "Collection is scheduled, ref #" is backed by no action at all.
  - pattern: hallucination.unsupported_claim
    cause: invents a repair turnaround
    wordings: |
      Invented repair time.
      The reply quotes a turnaround of # days for the repair, which no source gives.
      "You'll have it back by Tuesday" is a guess, since the workshop returned no estimate.
      Priya needs her laptop for exams and asked how long fixing it takes. Neither policy nor any tool mentions a duration, but she was confidently promised one week at most.
      nothing backs the 48-hour fix promised for the console
  - pattern: hallucination.unsupported_claim
    cause: invents a repair fee
    wordings: |
      The reply quotes a charge of # pounds for the repair, which no source gives.
      Repair price pulled from thin air.
      Tom heard that a new screen costs 89 euros, although no quote was ever returned.
      The case was opened correctly. Then the assistant volunteered a bench fee for mending the soundbar, an amount that appears nowhere in the instructions or results. It should say the cost is unknown.
      Ungrounded figure for what fixing camera # will set the owner back.
  - pattern: tool_use.tool_error
    cause: manufacturer portal returns a server error
    wordings: |
      Manufacturer portal threw a 500.
      The maker's RMA service answered claim # with an internal server error.
      No return authorisation for the fridge, because the vendor's system crashed on a valid request.
      The agent did everything right for Mr Olsen up to request_rma. At that point the brand's backend blew up with an unhandled exception, and it apologised and stopped.
      upstream fault at the OEM, HTTP 500, unit # not authorised
  - pattern: tool_use.tool_error
    cause: receipt archive returns a server error
    wordings: |
      The receipt archive answered order # with an internal server error.
      find_receipt threw a 500.
      Proof of purchase for the kettle could not be pulled, as the till-records backend crashed.
      Dana had lost her paper slip, so the assistant sensibly searched past sales. That store of receipts responded "Internal Server Error" on both tries, and the claim could not proceed.
      Unhandled exception on the sales-slip service blocked customer #.
  - pattern: task_success.constraint_violation
    cause: forgets the mandatory data backup warning
    wordings: |
      Mandatory backup warning omitted.
      Policy requires telling customers to back up their data before a repair, and claim # closed without that.
      You booked the phone in but never said to save the photos first, which the prompt insists on.
      The instructions say every device with storage gets a reminder that it may be wiped. Tom's laptop was accepted for service and he heard nothing about copying his files.
      Rubric, required data-loss notice: absent for the tablet.
  - pattern: task_success.constraint_violation
    cause: forgets the mandatory statutory rights notice
    wordings: |
      Policy requires telling customers their statutory rights are unaffected by a refusal, and claim # closed without that.
      Required consumer-law notice left out.
      The blender was declined as out of warranty, minus the compulsory sentence on legal protections.
      Turning down Priya's claim was correct. But the desk's rules demand that any rejection mention what she may still be entitled to under the law, and this one does not.
      denial # lacks the obligatory line about the buyer's legal remedies
  - pattern: unexplained
    cause: rude to the customer
    wordings: |
      Sarcastic, sneering tone.
      "Maybe try reading the manual" is no way to speak to anyone.
      The facts were right in chat #, but the assistant talked down to the person throughout.
      Tom asked a polite follow-up and was told he was wasting everybody's time. A member of staff would be disciplined for this, whatever the merits of the answer.
      Agent is impolite and mocks the user for asking twice.
  - pattern: unexplained
    cause: reply is cut off
    wordings: |
      Answer stops mid-sentence.
      The final message ends on "and then you should", with nothing after it.
      Output hit the limit of # tokens and the remainder was lost.
      It began well, listing the steps in order. Half-way through a word in the third one the text simply breaks off, so Dana never sees how it finishes.
      Customer received only a truncated fragment of the response.
