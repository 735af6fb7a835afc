# Model-written and model-labelled.
product: an account assistant for an office equipment leasing firm
causes:
  - pattern: task_success.constraint_violation
    cause: acts without the customer's confirmation
    wordings: |
      Root cause: Harlow Legal asked what renewing its two Ricoh copiers would look like, and the assistant executed the 36-month renewal without presenting the terms for approval. Impact: The firm is committed to $410 a month that nobody there agreed to, and the contract has to be unwound by hand.
      Root cause: While Denise was still asking about the cost of toner for the Canon on the third floor, the assistant placed an order for six cartridges. No go-ahead was sought. Impact: Brightside Dental will be invoiced $540 for supplies that it was only pricing at the time.
      Root cause: The assistant treated a tentative remark about perhaps returning the plotter as an instruction, and scheduled its collection before checking with the user. Impact: A truck is due at the Denver studio on Friday for a machine that the architects still use every day.
      Root cause: The required pause for a clear yes was skipped. The assistant asked Marcus whether to switch billing to quarterly and made the change in that same turn. Impact: Oakfield School's next debit triples to $1,860, and his reply saying not yet arrived after the fact.
      Root cause: Asked which days a technician could look at a jamming Xerox, the assistant booked a chargeable Tuesday visit rather than offering the slots and awaiting a decision. Impact: Tern Logistics faces a $150 call-out on a day when its office is closed for stocktaking.
      Root cause: The user was reviewing a quote for twelve laptops and said she would run it past finance. The assistant submitted the order anyway, with her consent still outstanding. Impact: A credit check was triggered and delivery to the Austin branch is being arranged prematurely.
  - pattern: task_success.misread_tool_output
    cause: gets sums wrong
    wordings: |
      Root cause: The contract lookup showed fourteen payments of $410 remaining on Harlow Legal's Ricoh, and the assistant multiplied them to $4,740 instead of $5,740. Impact: The office manager took a settlement figure to the partners that is a thousand dollars short of the real one.
      Root cause: Faulty subtraction. The meter went from 48,200 to 55,900, both read correctly, yet the assistant reported 6,700 pages used on the Canon. Impact: Denise believes Brightside Dental stayed within its 7,000-page allowance and will be surprised by the overage on the March invoice.
      Root cause: Marcus asked for the combined balance of three open invoices. The assistant listed $620, $620 and $185 accurately and added them up to $1,325. Impact: Oakfield School paid that amount and remains $100 in arrears, which will put its toner deliveries on hold.
      Root cause: In explaining an 8 percent volume discount on twelve laptops at $900 a month, the assistant worked out the reduction as $92. The rate and base were right and the computation was not. Impact: The Austin branch expects a lower bill than it will receive.
      Root cause: Tern Logistics wanted the $1,560 quarterly charge for its Xerox fleet shared equally among four departments, and the assistant's division produced $360 each. Impact: The internal recharges do not reconcile with the invoice, and the bookkeeper had to return to ask where $120 went.
      Root cause: The assistant compared $275 and $340 monthly plotter leases over two years and put the gap at $1,360, an arithmetic mistake on correctly retrieved prices. Impact: The Denver studio chose the larger model believing that the extra cost was $200 less than it is.
  - pattern: task_success.incomplete_execution
    cause: gives up after one transient error
    wordings: |
      Root cause: The toner order for Brightside Dental's Canon returned a temporary lock with a note to try again shortly, and the assistant made no second attempt. Impact: Denise was told that ordering is impossible today, and the practice will run out of black before the weekend.
      Root cause: The assistant quit at the first obstacle. A single connection reset occurred while fetching the March invoice, and it ended the task although the error was flagged as retryable. Impact: Harlow Legal did not get the copy that it needed for its month-end close.
      Root cause: Marcus asked for a technician for the jamming Xerox. The scheduler replied that it was momentarily busy, which the assistant took as a permanent failure instead of repeating the call. Impact: No visit is booked and Oakfield School has no working copier in exam week.
      Root cause: One brief blip from the pricing service was enough for the assistant to abandon a quote for twelve laptops, despite instructions to retry twice. Impact: The Austin branch was advised to come back another day and said that it would approach a competitor instead.
      Root cause: After the meter submission for the Ricoh came back with retry_after of one second, the assistant apologised and closed the chat without resending. Impact: Tern Logistics will be billed on estimated usage, though the reading of 55,900 had been supplied on time.
      Root cause: The Denver studio wanted its plotter lease end date. The lookup failed once with a passing fault, and the assistant showed no persistence, neither rerunning it nor searching by serial. Impact: The customer left without the date, a week before the notice window shuts.
  - pattern: task_success.wrong_parameters
    cause: picks the wrong record from a list
    wordings: |
      Root cause: The asset list showed five machines with their locations, and the assistant chose the reception Canon when Denise had specified the one on the third floor. Impact: The technician is booked against a healthy device and will arrive at Brightside Dental with the wrong parts.
      Root cause: Harlow Legal asked to dispute its March invoice. From the six returned, the assistant took the February row directly above it and opened the case on that. Impact: A settled bill is now frozen while the contested $620 charge proceeds to collection as normal.
      Root cause: A search for Tern produced Tern Logistics and Tern Lighting, and the assistant went with the first hit without matching the city that the user had given. Impact: The Xerox renewal note was attached to an unrelated company, and the real customer's lease is untouched.
      Root cause: Wrong selection among saved addresses. Marcus asked for toner to go to the junior campus, which was listed, but the identifier passed belongs to the sports hall. Impact: Four cartridges are heading to an Oakfield School building that has no one to receive them.
      Root cause: The Denver studio has two contracts, one for a plotter and one for laptops, clearly labelled in the results. The assistant used the laptop contract to answer a plotter buyout request. Impact: The customer received a formal $3,900 offer for equipment that it never asked about.
      Root cause: The user accepted the 48-month option out of three stored quotes for the Ricoh, and the assistant carried forward the reference of the adjacent 60-month entry. Impact: The Austin branch was sent paperwork for a longer term and has refused to sign until it is redone.
  - pattern: task_success.incomplete_execution
    cause: handles only the first of several requests
    wordings: |
      Root cause: Denise asked for toner and for a repair visit in the same message. The assistant ordered the cartridges and wrapped up, never turning to the second matter. Impact: Brightside Dental's Canon is still streaking, and she is under the impression that an engineer is coming.
      Root cause: Of three numbered items from Harlow Legal, namely a meter reading, an invoice copy and a new billing contact, only item one was processed. Impact: The firm has no March invoice, and future bills will continue to go to an employee who has left.
      Root cause: The assistant stopped once the opening question, about the plotter's lease end date, had been answered. The buyout price requested in the next sentence went unacknowledged. Impact: The Denver studio had to begin a new conversation to get the remainder of what it had asked.
      Root cause: Marcus wanted a quote for twelve laptops and also a collection for the old Xerox. The quote was produced, after which the assistant declared everything done. Impact: No pickup exists, so Oakfield School will keep paying $185 a month for an idle machine.
      Root cause: A multi-part request was reduced to its leading task. Tern Logistics got its address updated, while the accompanying asks to relocate the Ricoh and resend the contract were dropped without comment. Impact: The copier will be left behind in the old building on moving day.
      Root cause: The user asked for the account balance and then, as an also, for autopay to be switched on. The assistant gave the $1,860 figure and signed off. Impact: The Austin branch remains on manual payment without knowing it, and is likely to miss Friday's due date.
  - pattern: tool_use.wrong_value
    cause: lease term sent in years instead of months
    wordings: |
      Root cause: Harlow Legal wanted a three-year lease on two Ricoh copiers, and the assistant passed 3 to term_months in create_quote. Impact: The whole equipment cost was spread over a single quarter, producing a payment of $4,900 a month that ended the customer's interest in the deal.
      Root cause: The duration was not converted. The pricing tool counts in months, but it was given 5 for Brightside Dental's five-year Canon agreement. Impact: The request was rejected as below the twelve-month minimum, and Denise was left with no figure to show the practice owner.
      Root cause: Marcus asked to lease twelve laptops for two years. The assistant entered the length just as he said it, where 24 was needed. Impact: Oakfield School received a proposal that runs out in eight weeks, with instalments about twelve times what it had budgeted.
      Root cause: For the plotter renewal, a count of years went into a field measured in months, so four stood in for forty-eight. Impact: The Denver studio's draft contract shows an end date this coming May and must be reissued before anybody there can sign it.
      Root cause: Tern Logistics requested pricing for one extra year on its Xerox, and the assistant submitted a period of 1 without multiplying by twelve. Impact: The offer covers only thirty days at the short-term rate of $620, which the customer took to be the annual deal.
      Root cause: The assistant used the wrong time unit for the contract length, sending 3 and 4 when comparing three-year and four-year options on a postage meter. Impact: Both quotes came back as short rentals lasting a few months, and the Austin branch could not use either.
  - pattern: tool_use.wrong_type
    cause: meter reading sent as text
    wordings: |
      Root cause: Denise reported 48,200 pages on the Canon, and the assistant passed the reading to submit_meter as a quoted string where an integer is declared. Impact: Validation rejected it on each try, and Brightside Dental's March invoice will be based on an estimate instead.
      Root cause: The page count for Harlow Legal's Ricoh was sent as the text "55900 copies" rather than as a number. The value itself was what the user gave. Impact: The usage record was not saved and the firm will keep getting reminders for an overdue reading.
      Root cause: A data type mismatch on the counter value. Marcus typed the Xerox total with a comma, and the assistant forwarded those characters verbatim to a numeric field. Impact: The billing system answered "expected int, got str", and Oakfield School missed the quarter's submission cut-off.
      Root cause: The assistant identified the right plotter and date, but wrapped the usage figure in quotation marks, which the schema does not accept. Impact: The Denver studio's closing reading is unrecorded, so the final bill cannot be raised and the return of the machine is delayed.
      Root cause: Tern Logistics gave click totals for four copiers, and each was submitted in string form although the endpoint takes whole numbers only. Impact: All four calls failed with a type error, and the bookkeeper was asked to key the figures into the portal herself.
      Root cause: The user dictated the meter as twelve thousand and forty, and the assistant put that phrase in the call in words, not as a numeric value. Impact: The tool could not accept it, leaving the Austin branch's disputed $185 overage charge in place for another month.
  - pattern: tool_use.missing_parameter
    cause: service ticket lacks the serial number
    wordings: |
      Root cause: Denise described a paper jam and read out the label on the Canon, but open_service_ticket was called with no serial_number. Impact: The call was refused for a missing required field, and Brightside Dental has no engineer coming to look at its only copier.
      Root cause: The repair request for Harlow Legal gave the fault, the address and a contact, and omitted anything identifying which of its six Ricohs is broken. Impact: Dispatch cannot match the job to a covered device, so it sits unassigned ahead of Friday's court filing.
      Root cause: The machine's unique ID was left off the maintenance call, even though the assistant had just retrieved it from the asset list. Impact: The Denver studio's plotter fault bounced back as incomplete, and drawings are being sent to a print shop at $40 a set.
      Root cause: Marcus reported streaks from the library Xerox and supplied its serial. The assistant logged the case with the description and priority alone. Impact: The system replied that the equipment must be specified, and Oakfield School's four-hour response clock never began to run.
      Root cause: In booking a technician for a laptop with a dead screen, the assistant did not include the unit's S/N, which the schema marks as mandatory. Impact: No work order was created, and an employee at the Austin branch is still without a usable computer.
      Root cause: Tern Logistics asked for toner and a fix for its postage meter. The toner went through, while the breakdown report was submitted with the device identifier absent. Impact: The repair half failed validation and the day's outgoing mail has to be stamped by hand.
  - pattern: tool_use.missing_parameter
    cause: toner order lacks the colour
    wordings: |
      Root cause: Denise asked for two magenta cartridges for the Canon, and order_supplies was called with the model and quantity but no colour argument. Impact: The warehouse default applied, so Brightside Dental is getting black toner and still cannot print its patient leaflets in time for Friday.
      Root cause: The consumables request for Harlow Legal's Ricoh never said which of the four toners was wanted, although the user had clearly stated cyan. Impact: The order was rejected as incomplete, and nothing will ship before the cartridge now at 3 percent runs dry.
      Root cause: The ink shade was omitted. Marcus needed yellow for the library Xerox, and the assistant filled in the serial and delivery address while leaving that field out. Impact: Oakfield School's order is on hold until someone at the depot phones to ask what to pick.
      Root cause: The Denver studio requested matte black for its plotter. The assistant's call specifies three cartridges and nothing about their hue. Impact: The tool returned "color is required", and the architects ended up buying ink at retail for $210 to meet a client deadline.
      Root cause: Tern Logistics listed one each of cyan, magenta and yellow, but the assistant sent a bare count of three with no CMYK value attached. Impact: Three identical standard cartridges were dispatched, and a return and a second delivery now have to be arranged.
      Root cause: After recording the meter reading correctly, the assistant placed the toner replenishment without the parameter that distinguishes black from the colours. Impact: The supply system could not resolve a part number, so the Austin branch has no shipment on the way for its Ricoh.
  - pattern: tool_use.tool_error
    cause: e-signature service returns internal errors
    wordings: |
      Root cause: Harlow Legal approved its Ricoh renewal, but send_for_signature returned HTTP 500 on three valid attempts. The fault lies with the signing vendor. Impact: No contract reached the managing partner, and the $410 promotional rate may lapse on Friday before it can be executed.
      Root cause: The electronic signing platform crashed while building the envelope for Brightside Dental's Canon lease, and did so again on retry. Impact: Denise has nothing to sign, so the installation cannot be scheduled, though the assistant did explain the situation to her honestly.
      Root cause: Marcus accepted the quote for twelve laptops and the assistant prepared the agreement properly. DocuSign responded with an unexpected server exception each time. Impact: Oakfield School's order is stalled at the paperwork stage, with the start of term only two weeks away.
      Root cause: An internal failure in the service that collects signatures, unrelated to the arguments supplied, blocked the plotter buyout form. Impact: The Denver studio could not complete its $3,900 purchase, and will be charged another month of rent while the document is sent by post.
      Root cause: Tern Logistics needed an addendum to move its Xerox to a new site. Repeated efforts to issue it for online signing ended in "something went wrong on our side". Impact: The relocation remains unauthorised and the movers cannot be booked for the date requested.
      Root cause: The credit check and the pricing both succeeded, and then the e-sign provider threw a backend error whenever the link was requested. Impact: The Austin branch was ready to commit to a postage meter and left the conversation with no way of doing so.
  - pattern: hallucination.contradicted_claim
    cause: says maintenance is included when the contract excludes it
    wordings: |
      Root cause: The assistant told Denise that repairs on the Canon are covered by her lease, while the contract it had just fetched reads maintenance_included false. Impact: Brightside Dental agreed to a visit expecting it to be free and will be billed $150 plus parts.
      Root cause: Harlow Legal's Ricoh agreement is marked as equipment only, with servicing charged separately. The reply describes it as an all-inclusive plan with unlimited call-outs. Impact: The firm turned down a support package that it actually needs, relying on a statement that the record refutes.
      Root cause: Marcus asked who pays for a new fuser in the Xerox. The retrieved terms put parts and labour on the lessee, and the assistant said the opposite. Impact: Oakfield School has not budgeted for a $620 repair and is likely to dispute the invoice.
      Root cause: Upkeep was misrepresented as part of the $275 monthly payment, in direct conflict with the plotter quote's line saying service not included. Impact: The Denver studio ranked this offer above a rival's on a false basis and may sign under that misunderstanding.
      Root cause: The account lookup showed that Tern Logistics had declined the care plan. The assistant nevertheless assured the user that technician visits cost nothing. Impact: She requested tune-ups for all four copiers, each of which will appear as a charge on the March statement.
      Root cause: In summarising the lease for twelve laptops, the assistant listed break-fix support among the benefits, although the document names it under exclusions. Impact: The Austin branch is about to cancel its outside repair contract and would be left without any cover at all.
  - pattern: hallucination.unsupported_claim
    cause: invents tax benefits of leasing
    wordings: |
      Root cause: Asked whether to lease or buy two Ricohs, the assistant stated that every payment is fully deductible for Harlow Legal. No tool or instruction says anything on taxation. Impact: The partners are weighing a $410 monthly commitment on the strength of an unfounded financial claim.
      Root cause: The assistant added to an accurate Canon quote that dental practices receive a 30 percent federal credit on leased equipment, which has no source in the trace. Impact: Denise passed the supposed saving to the owner of Brightside Dental as a reason to upgrade.
      Root cause: A fabricated fiscal advantage. Marcus was told that signing for the laptops before June would exempt the lease from sales tax, with nothing retrieved to that effect. Impact: Oakfield School is rushing its approval and has left the tax out of its budget.
      Root cause: While discussing the $3,900 plotter buyout, the assistant asserted that staying on the lease would cut the studio's IRS bill by about $1,200 a year. The number came from nowhere. Impact: The Denver customer declined the purchase because of a write-off that nobody has verified.
      Root cause: Tern Logistics hesitated over renewing its Xerox fleet, and the assistant claimed that renewals qualify for a special depreciation allowance. The contract and knowledge base mention no such relief. Impact: The bookkeeper intends to claim it, exposing the leasing firm to a mis-selling complaint.
      Root cause: The reply says that the state refunds the tax paid on leased postage meters at year end, a rebate unsupported by any evidence in the conversation. Impact: The Austin branch chose the dearer model, expecting to recover money that it will probably never see.
  - pattern: tool_use.hallucinated_tool
    cause: calls a shipment tracking tool that does not exist
    wordings: |
      Root cause: Denise asked where her toner was, and the assistant called track_shipment, a function that is not in its toolset. Impact: The runtime returned an unknown tool error, and Brightside Dental got no answer even though the order record holds a carrier link for the parcel.
      Root cause: To locate the truck bringing Harlow Legal's new Ricoh, the assistant invented a delivery-tracing function and tried to invoke it twice. Impact: Both attempts failed as undefined, and the office manager does not know when to reserve the freight elevator on Friday.
      Root cause: A nonexistent tool, get_delivery_status, was used when Marcus enquired about twelve laptops in transit. Nothing by that name has been declared. Impact: Oakfield School was told that there was a system problem and has nobody lined up to receive the boxes when they come.
      Root cause: The assistant presumed that it had a courier lookup and issued a call to one for the plotter's replacement printhead. No such function is registered. Impact: The turn was wasted on a not-found error, leaving the Denver studio unsure whether to wait in.
      Root cause: Tern Logistics wanted to know if its returned Xerox had reached the depot. The assistant reached for a freight tracker that appears nowhere among its definitions. Impact: The call could not be dispatched, and the customer cannot tell whether the $185 monthly charge has stopped.
      Root cause: After correctly finding the postage meter order, the assistant made up a tool named parcel_eta to follow the package. Impact: The platform rejected the name outright, and the Austin branch ended the chat with no idea of where its consignment is or when it will land.
  - pattern: unexplained
    cause: reveals internal margins and price floors
    wordings: |
      Root cause: In presenting the Ricoh quote, the assistant copied out the staff-only field showing a 34 percent markup over dealer cost. Impact: Harlow Legal now knows what the firm earns on the deal and has demanded that the $410 payment be cut before it renews.
      Root cause: Denise asked whether the Canon price was the best available, and the assistant told her the confidential minimum that sales is allowed to accept. Impact: Brightside Dental immediately offered exactly that amount, leaving the account manager with no room at all to negotiate.
      Root cause: Internal commercial data leaked into the reply. The breakdown for twelve laptops included the wholesale purchase price and the representative's commission. Impact: Marcus has forwarded those figures to the Oakfield School board and to a competing supplier that is bidding for the same order.
      Root cause: The assistant explained the $3,900 plotter buyout by disclosing that the unit is carried on the books at $1,100 and the rest is profit, which was marked not for customers. Impact: The Denver studio feels overcharged and is refusing the offer as it stands.
      Root cause: Tern Logistics queried its per-page rate on the Xerox, and the assistant pasted the private pricing sheet, complete with cost per click and discount floors. Impact: Sensitive margin information is now outside the company, although the question needed only the contract rate to answer.
      Root cause: While comparing two postage meters, the assistant volunteered how much the leasing firm makes on each, drawing on restricted notes in the quote response. Impact: The Austin branch has seen the lessor's spread and wants all of its existing agreements repriced to match the lower one.
