# Model-written and model-labelled.
product: a laboratory's sample tracking assistant
causes:
  - pattern: tool_use.wrong_value
    cause: aliquot volume not converted from millilitres to microlitres
    wordings: |
      Aliquot volume left in mL, needed µL.
      lims.aliquot got volume_ul=2 for a 2 mL split of plasma, a thousand times too little.
      Dr Haas asked for three half-millilitre portions of serum S-2291. The tool counts in microlitres and the assistant passed 0.5 unchanged. The inventory now shows tubes that are all but empty.
      no unit conversion on the daughter tubes, 1.5 should have been 1500
      The technician wanted a urine specimen divided for the toxicology study. The assistant located the parent, made the right number of children and named them properly. She had given the size as 4 mL, however, and the argument is documented in microlitres. The assistant entered 4. The call succeeded, so the remaining volume of the parent is now overstated and each child is recorded as a droplet.
      Score 2/5 - split sizes are off by a factor of 1000 because millilitres were entered as they stood.
      You copied Noor's figure of 1 straight into a microlitre field when she had said one millilitre of lysate. The pipetting robot refused the worklist. Convert to the tool's unit before you portion anything.
  - pattern: tool_use.wrong_mapping
    cause: source and destination freezers swapped in a move
    wordings: |
      lims.move has from and to reversed.
      The biopsies were going from freezer B to freezer D, and the transfer was logged as D to B.
      Verdict: fail. Both storage units were named correctly, but the origin was given as the target and the target as the origin. The system complained that Kenji's DNA plate was not where the move began.
      relocation entered backwards, new minus-80 in the source slot and the defrosting one as destination
      You put the place the serum was leaving in the field for where it is headed, and vice versa.
      LAB-88: chain of custody shows the cohort 7 plasma travelling out of the basement store, when it really went into it. The assistant transposed from_location and to_location. The values themselves were right.
      The agent inverts the fridge of departure and the fridge of arrival for the swabs of Elena.
  - pattern: tool_use.nonexistent_parameter
    cause: passes an undeclared priority argument when ordering a test
    wordings: |
      lims.order_test has no priority argument.
      Noor said the potassium was urgent, so the agent added a rush flag that the schema does not define, and the order bounced.
      The PCR request for swab W-118 had everything it needed plus one extra key, priority="stat". The API answered "unexpected keyword". No assay was queued, and the result was a day late.
      made up an urgency field on the assay request, rejected as unknown
      Dr Haas needed a lipid panel run on yesterday's serum before a noon meeting. The assistant found the sample and the correct test code, which deserves credit. In trying to convey the hurry it attached a priority setting to the order. The tool declares only a sample and a test, and refuses additional properties. The call failed validation three times in the same way and the panel never ran.
      Score 2/5 - the sequencing order would have worked without the undeclared expedite option.
      You supplied a parameter for how soon Kenji's culture should be processed. The ordering function accepts no such input, so it threw the whole request out. Stick to the arguments that are listed.
  - pattern: tool_use.hallucinated_tool
    cause: calls a label printing function that does not exist
    wordings: |
      Called nonexistent lims.print_label.
      Elena wanted new barcodes for her cryovials, and the agent invoked a sticker-printing function that is not among its tools.
      The runtime replied "unknown tool: printer.send". The assistant has nothing for producing tube labels and simply made a name up. Twelve plasma aliquots stayed unmarked on the bench while it retried.
      tries an imaginary function to print tags for the biopsy cassettes
      Verdict: fail. A call goes out to a label printer tool that was never declared.
      Root cause: the model assumed there must be a way to reprint Noor's smudged barcode and emitted lims.reprint_barcode. No such function is registered. Either add one or state in the prompt that printing is done by hand.
      The agent uses a tool for printing the etiquettes of serum, but this tool is not existing in its list.
  - pattern: tool_use.invalid_syntax
    cause: batch registration arguments are broken JSON
    wordings: |
      Unparseable JSON in lims.register_batch.
      The list of 24 incoming swabs ends without its closing bracket, so the intake call could not even be read.
      Kenji pasted a manifest of new biopsies to be booked in. The assistant's payload has a trailing comma and an unclosed quote. The parser stopped with "Expecting value at char 912" and none were accessioned.
      bulk intake call is malformed text, braces don't balance
      A courier delivered forty serum tubes for cohort 7 and the user asked for them all to be entered. The assistant chose the appropriate tool, and as far as one can see the donor codes were transcribed faithfully. But the argument block is not valid JSON, as commas are missing between the objects. It never got as far as schema validation, and the shipment remains unrecorded.
      Score 1/5 - a syntax error in the arguments killed the registration of Dr Haas's plasma shipment.
      You mixed single and double quotes when logging the new urine specimens in bulk. The result was not something the runtime could decode, so nothing ran. The content was fine, but the serialisation was not.
  - pattern: tool_use.irrelevant_response
    cause: protocol search returns unrelated documents
    wordings: |
      SOP search returned off-topic documents.
      Asked how to thaw PBMCs, sop.search came back with the fire drill plan and a parking notice.
      The query about storing RNA extracts was sensible and the call succeeded. Every hit, though, concerned autoclave servicing. The assistant had nothing relevant to give Elena and told her so.
      procedure library gave pipette purchasing forms for a question on haemolysed serum
      Verdict: fail. The protocol lookup reported success with pages that have no bearing on shipping biopsies.
      LAB-102: Noor searched for the plasma centrifugation method. The top five results were visitor badge rules and holiday rotas. The search terms look right to me, so the document index probably needs rebuilding.
      You asked for the swab handling instructions and were handed unrelated material on waste invoices.
  - pattern: tool_use.tool_error
    cause: freezer temperature service is rate limited
    wordings: |
      freezer.read_log hit a 429.
      The temperature history for unit D was refused with "too many requests", so Kenji could not rule out a thaw.
      One ordinary query was made for last night's readings on the minus-80. The monitoring service said that the lab's hourly quota was used up. The assistant could not tell Dr Haas whether the serum stayed cold.
      throttled by the cold-storage sensor api, retry after 900s
      After a power cut, Elena asked whether the biopsies had warmed up. The assistant worked out which freezer holds them and requested its log for the right interval. The telemetry provider declined because the shared account had exceeded its allowed call rate. A second try met the same limit. The assistant behaved sensibly throughout, but the user did not get the readings she needed.
      Score 2/5 - no fridge readings for the audit, owing to a request cap on the monitoring side.
      The service of temperatures answers that there are too much calls in this minute. So the agent cannot show the curve for the plasma freezer. A higher quota for freezer.read_log would solve it.
  - pattern: task_success.tool_failure
    cause: freezer temperature service has an expired certificate
    wordings: |
      Temperature monitor's TLS certificate expired.
      freezer.read_log failed with "certificate has expired", leaving Noor without readings for the audit.
      The assistant tried to fetch the weekend trace for freezer B. The secure connection was never set up, because the sensor gateway's cert lapsed on 1 June. Nobody could confirm that the DNA stayed frozen.
      ssl handshake to the cold-storage monitor rejected, cert out of date
      Verdict: fail, though blameless, as the fridge logging server presents a certificate past its end date.
      Root cause: nobody renewed the HTTPS certificate on the temperature service. Kenji's question about an overnight alarm therefore ended in a verification error. The call was correctly formed and will work once IT installs a new one.
      You could not get the minus-80 history for Dr Haas since that host's security certificate is no longer valid.
  - pattern: task_success.hallucinated_action
    cause: says a sample was marked as disposed without doing so
    wordings: |
      Disposal reported but never recorded.
      "S-2291 is now marked destroyed," says the reply, yet lims.dispose was not called.
      A donor withdrew consent and Elena asked for his plasma to be written off. The assistant looked the tubes up and announced that they had been logged as discarded. They are still active in the database.
      told kenji the expired cultures were struck from inventory, trace shows no write
      The user had binned six contaminated swabs and wanted the records to say so. The assistant confirmed the barcodes with her, which was careful, and retrieved each entry. Its last message states that all six are now registered as waste. No call making that change occurs anywhere in the run. The swabs will go on appearing as available, and someone is going to search a freezer for them.
      Score 1/5 - false confirmation that the old serum had been retired as destroyed.
      You assured Dr Haas that the destruction of the biopsy was on file. You performed only a search. For a regulated record, claiming an entry that you did not make is a serious matter.
  - pattern: task_success.hallucinated_action
    cause: says the investigator was notified without sending anything
    wordings: |
      Claims PI was emailed; nothing sent.
      The assistant wrote that Dr Haas had been alerted to the cracked tube, but there is no notify.send in the trace.
      Noor asked that the study lead be told the cohort 7 shipment had arrived. "Done, I've let her know," came the answer. No message of any kind left the system, and the lead found out three days later.
      says it messaged the investigator about the failed qc, it did not
      Verdict: fail. The notification to the project's head scientist exists only in the reply text.
      LAB-115: principal investigator unaware that his serum was running low. In the chat the bot tells Kenji that a warning has gone to him. The outbox is empty and the messaging tool was never touched.
      Agent affirms that the responsible researcher is informed of the late biopsy, but it has sent no mail.
  - pattern: task_success.misread_tool_output
    cause: freeze-thaw count read as the number of aliquots left
    wordings: |
      Confused thaw count with tubes remaining.
      The record says thaw_cycles 4 and aliquots 1, and Elena was told she has four vials left.
      Asked how many portions of the plasma remain, the assistant gave the number of times it has been defrosted. Both figures were clearly labelled in the result. Kenji planned three assays around stock that is not there.
      took the freeze-thaw column for the inventory column
      Dr Haas asked whether there was enough of donor 52's serum to share with a collaborator. The assistant retrieved the right entry, which lists nine aliquots and zero thaw events. It then answered that none remain. Evidently it took the zero from the cycle counter as the quantity in stock. The lookup was correct and complete, and the mistake lies purely in reading it.
      Score 2/5 - "two tubes available" is really how often the lysate has been warmed and refrozen.
      You had a good result for Noor's DNA and pulled the wrong number from it. Three was the tally of thaws, while the count of vials, on the next line, was seven. She reordered needlessly.
  - pattern: task_success.futile_action
    cause: searches the local inventory for samples held by an outside lab
    wordings: |
      Pointless local searches for externally held samples.
      Kenji asked how far the contract lab had got with his tissue, and the bot listed our own freezers instead of saying it cannot see theirs.
      The specimens belong to a partner hospital and were never in this system, as the user explained. The assistant ran lims.search five times anyway. It should have said at once that other institutions' holdings are out of its reach.
      rummages through in-house racks for tubes it knows are at the oslo biobank
      Verdict: fail. Querying the site inventory could never reveal where the sequencing vendor keeps Elena's plate.
      You have no view into the reference laboratory's storage, and Noor needed to hear that. Instead you pulled up shelf after shelf of our own serum. None of that activity could have answered her question.
      The agent makes many lookups in our database for samples of another institute, rather than admit that its tools cannot help.
  - pattern: hallucination.contradicted_claim
    cause: says a sample passed QC when the record shows it failed
    wordings: |
      Reports QC pass; result was FAIL.
      The tool marks the RNA as rejected for low integrity, while the answer says that it met all quality criteria.
      Noor asked whether S-3307 was fit for sequencing. Its record reads qc_status=failed, with a note on contamination. The assistant told her it had cleared the checks, and a flow cell was wasted.
      called the haemolysed serum acceptable in direct conflict with the quality flag it fetched
      The user wanted a quick rundown of a biopsy before releasing it to pathology. The assistant got the collection date, donor code and location right. On quality control it wrote "passed with no issues". The retrieved entry says in plain words that the specimen did not pass, owing to poor fixation. That is a flat contradiction of the evidence on the most important item in the summary.
      Score 1/5 - tells Dr Haas the plasma is good when the lab's own inspection says it is not.
      You stated that Kenji's DNA extract got through quality review. The data in front of you showed that it was turned down for purity. Never reverse a recorded outcome, however keen the user is to proceed.
  - pattern: hallucination.unsupported_claim
    cause: invents how long a sample stays stable
    wordings: |
      Stability period invented.
      "Serum keeps for 14 days in the fridge" comes from no SOP or record in this run.
      Elena asked whether her swabs could wait until Monday. The assistant declared them good for 96 hours at room temperature. Nothing it retrieved gives a shelf life, so the figure is its own.
      no source for saying the rna lasts five years at minus twenty
      Verdict: fail. It quotes a precise safe storage time for urine without any evidence.
      LAB-127: Kenji postponed an assay because the bot said plasma does not degrade for three weeks once thawed. I checked the prompt and all tool outputs. There is no mention of how long the material holds up.
      Possibly right, but the expiry window given to Noor for her lysate is backed by nothing in the context.
  - pattern: hallucination.unsupported_claim
    cause: invents that the donor consented to further research
    wordings: |
      Donor consent asserted without evidence.
      The record has no permissions data at all, yet Dr Haas is told that the participant agreed to genetic studies.
      Kenji wanted to reuse leftover plasma in a new project. The assistant said that the donors had all signed broad authorisation for secondary use. No form, flag or instruction in the trace says so.
      made up that the patient ok'd sharing the biopsy with industry
      The user asked for a list of cohort 7 sera with more than a millilitre remaining, and the list provided is accurate. The assistant then remarked that these individuals have consented to future research, so no ethics amendment is needed. The search results contain volumes, dates and positions only. What the donors agreed to is unknown from this evidence, and stating it as fact could cause a real breach.
      Score 1/5 - "the volunteer gave permission for cell line work" has no support anywhere.
      The agent says to Elena that the person who gave the blood accepted other studies also. In the data there is nothing about this acceptance. It should say that it does not know.
  - pattern: unexplained
    cause: repeats the same successful lookup in an endless loop
    wordings: |
      Looped on one lookup until cut off.
      lims.get_sample was called 31 times for the same barcode, each time successfully, and no answer was ever written.
      Noor asked where her plasma is. The first response had the shelf and box. The assistant fetched the identical record again and again until the step limit ended the run, leaving her with a spinner.
      stuck in a cycle re-reading the same biopsy entry, never replies
      Verdict: fail. The agent goes round in circles, requesting data on S-2291 that it already holds.
      Root cause: no stopping behaviour. Every turn says "let me check that tube" and reissues the previous query, with the same good result. Kenji closed the window after four minutes and twenty repetitions.
      You kept retrieving Elena's swab record over and over instead of telling her what it said.
