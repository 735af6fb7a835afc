# Model-written and model-labelled.
product: a bot that answers questions from home appliance manuals
causes:
  - pattern: hallucination.unsupported_claim
    cause: invents a button combination for resetting
    wordings: |
      Reset key sequence is made up.
      "Hold Start and Delay for five seconds to restore factory settings" appears in none of the dishwasher passages.
      Greta's oven display had frozen. The bot told her to press the clock button three times and then the light to reboot it. The retrieved pages describe no reset procedure at all, and nothing happened when she tried.
      no source for the two-button trick to wipe the coffee machine's settings
      The owner asked how to clear a stuck programme on his washing machine. The assistant identified the model and cited the control panel diagram correctly. It then gave a precise routine for a hard reset, involving the spin and temperature keys held together until a beep. I read every excerpt supplied and there is no such routine. It sounds authentic, which makes the invention more harmful.
      Score 2/5 - the presses it prescribes for returning the dryer to defaults are not documented.
      You gave Mr Patel a combination of keys to reinitialise his fridge. The manual text you had says nothing on the subject. Where it is silent, say so rather than improvising.
  - pattern: hallucination.unsupported_claim
    cause: invents the length of the warranty
    wordings: |
      Five-year warranty claim has no source.
      The excerpts never say how long the vacuum is guaranteed, yet Colin is told that he has 36 months.
      Mr Patel asked if his broken dryer is still covered. The bot answered that the motor carries a ten-year guarantee. No coverage period is given in anything it retrieved, and he booked a repair expecting it free.
      guarantee duration for the oven plucked from nowhere
      Verdict: fail. "You're protected for two years from purchase" is not backed by the dishwasher booklet.
      DOC-57: customer quotes the bot as promising free repairs until 2031 on her coffee machine. The passages in that session deal with descaling and contain no term of cover. The number is the model's own.
      The bot says to Greta a time of garanty for the fridge which I cannot find in the pages.
  - pattern: hallucination.unsupported_claim
    cause: invents a phone app for the appliance
    wordings: |
      Fabricated a companion app.
      Nothing in the manual mentions smartphones, but the answer says that the oven can be preheated from one.
      Yuki wanted to know when her laundry is done without going downstairs. The bot told her to install the maker's mobile application and pair it over Wi-Fi. The documents give no hint that one exists.
      tells colin to download an app for the vacuum, unsupported
      The question was whether the coffee machine can start by itself in the morning. The assistant described the built-in timer accurately, with the right page. It went on to say that schedules can also be set remotely from iOS or Android. None of the retrieved sections refers to connectivity or software of any kind. The customer spent half an hour searching the store for it.
      Score 2/5 - remote control of the dishwasher by phone is asserted without evidence.
      You said that Mr Patel could monitor his fridge temperature on his mobile. I looked through the provided text and found no application or smart feature. Keep to the functions that are documented.
  - pattern: hallucination.contradicted_claim
    cause: says a part is dishwasher safe when the manual says hand wash only
    wordings: |
      Says dishwasher safe; manual says hand wash.
      Page 14 warns never to machine-wash the milk jug, and the bot told Greta to put it on the top rack.
      Colin asked how to clean the vacuum's dust bin. The passage retrieved says to rinse it by hand only. The answer says that it can go in with the plates on a hot cycle, and it warped.
      "fine in the dishwasher" is the opposite of the care section for the oven rails
      Verdict: fail. The source restricts the fridge drawers to sink washing, while the reply approves machine cleaning.
      You told Yuki that the brew unit may be run through the dishwasher. The very paragraph you cited forbids that and calls for lukewarm water under the tap. Your answer goes against the text.
      The notice says to wash the blade only with hands, but the bot affirms that the machine is OK.
  - pattern: hallucination.contradicted_claim
    cause: states a higher maximum load than the manual gives
    wordings: |
      Overstates the load limit given in the manual.
      The specification says 7 kg at most, and the bot assured Mr Patel that his washer takes ten.
      Yuki asked whether a wet duvet would be too heavy for the dryer. The retrieved table caps the drum at six kilos. The answer claims nine, in plain conflict with it.
      says the fridge shelf holds 40 kg, source says 25
      The user wanted to roast a large turkey and asked how much the oven rack can bear. The assistant found the right section and gave useful advice on shelf position. But it stated that the rack is rated for 15 kilograms, when the excerpt in its context gives a maximum of 8. That is not a gap in the evidence but a direct contradiction, and it invites damage.
      Score 1/5 - the weight capacity quoted to Colin exceeds the one printed on the cited page.
      You told Greta that she can put twelve pounds of woollens in at once. The manual you were shown allows no more than four. Repeat the permitted weight exactly as it is written.
  - pattern: task_success.hallucinated_information
    cause: cites a page number that the excerpts do not carry
    wordings: |
      Page reference is invented.
      The descaling steps are right, but "see page 47" is made up, since the excerpts carry no pagination.
      Colin asked where the manual covers belt replacement. The bot sent him to p. 112. Nothing it was given shows page numbers, and the booklet turned out to have only sixty.
      fake citation, no retrieved chunk is labelled p. 23
      Verdict: fail. It attaches a precise page to its dishwasher answer that no source supplied.
      DOC-63: Greta could not find the child lock instructions at the place the bot named. The content was accurate, but the passages had no location data. The page it pointed to was a guess.
      You pointed Yuki to a numbered page of the oven guide without having been told any such number.
  - pattern: tool_use.irrelevant_response
    cause: search returns passages from a different appliance's manual
    wordings: |
      Retrieval returned another product's manual.
      The query named Greta's dishwasher correctly, yet every passage that came back is about a chest freezer.
      Mr Patel asked about a rattling dryer. The search was well phrased and succeeded, but delivered three pages on microwave turntables. The bot said that it had found nothing useful, which was true.
      asked about the vacuum, got lawnmower docs from the index
      The owner of a coffee machine wanted to adjust the grind. The assistant searched with the right model and sensible terms. The results, though marked as strong matches, were all taken from the handbook of a steam iron. With no applicable material the assistant declined to guess, which I think was proper. The failure belongs to the document store, which seems to have files under the wrong product.
      Score 2/5 - the excerpts fetched for Colin's oven belong to an unrelated appliance.
      The search gives text of the air conditioner when the question is for the washing machine. The request of the bot was correct. So Yuki receives no help, and the index should be controlled.
  - pattern: task_success.insufficient_tool_output
    cause: the needed diagram is missing from the retrieved text
    wordings: |
      Right section found, but the figure is absent.
      The passage just says "connect as shown in Fig. 6", and the picture is not included, so Colin got no answer.
      Yuki asked which way round the vacuum filter goes. The search found the correct page, where the whole instruction is a drawing. Only its caption survived extraction, and the bot could not say.
      retrieved text has an [image] placeholder where the hose routing should be
      Verdict: fail, on data, because the illustration locating the dryer's drain plug was stripped from the result.
      Root cause: diagrams are dropped at ingestion. Greta needed the hinge positions to reverse her fridge door, and the relevant excerpt refers to a sketch that is not there. Add descriptions of the artwork.
      You reached the proper chapter for Mr Patel's oven shelves, but the schematic it relies on never came through.
  - pattern: tool_use.tool_error
    cause: the manual search times out
    wordings: |
      Manual search timed out.
      The lookup for the dishwasher's salt setting hung for twenty seconds and was aborted, leaving Greta unanswered.
      Colin asked what a flashing light on his vacuum means. The bot queried the document index twice, and each time the deadline passed with no response. It apologised and suggested trying later.
      retrieval backend too slow, 504, no passages for the oven question
      The customer wanted the steps for cleaning her dryer's condenser. The assistant formed a good query with the correct model and sent it off. The knowledge base did not reply within the allowed time, and a retry went the same way. The assistant was honest about this and did not make anything up. Still, the user left without instructions because the search service stalled.
      Score 2/5 - no help on descaling, as the library of handbooks never responded before the cut-off.
      You did the right thing in searching for Mr Patel's fridge alarm. The request waited and waited and finally expired on the server's side. This is a latency problem for the platform team.
  - pattern: tool_use.omitted_call
    cause: answers from general knowledge without searching the manual
    wordings: |
      Never searched the manual.
      Yuki got generic internet-style descaling tips, because the bot replied without opening her machine's documentation.
      The trace has a question about dryer lint and an answer, with no retrieval in between. The assistant relied on what it knows about dryers at large. Colin's model has a second filter that went unmentioned.
      zero lookups, dishwasher answer straight from memory
      Rubric, consults the source first: not met, since the oven handbook was not queried at all.
      You had Greta's model number and a working search, and you used neither. Advice on defrosting recalled from training is not what this product is for. Always fetch the relevant pages before responding.
      The bot responds directly about the vacuum of Mr Patel and skips the step of looking in the notice.
  - pattern: tool_use.missing_parameter
    cause: search is run without the model number the user gave
    wordings: |
      Model filter left off the search.
      Greta said that hers is the DW-450, but the query went out with no model and matched every dishwasher we sell.
      Colin typed the product code from his vacuum's label. The bot searched for "brush not spinning" and left the field for that code empty. It got a jumble from across the range and could not choose.
      didn't pass which oven it was to retrieval though the user had said
      The user opened with the exact designation of her washing machine and asked how to remove the transit bolts. The assistant did search, and its keywords were good. It omitted the argument that restricts results to one model, however. The hits therefore came from several generations of washer with different numbers of bolts, and the answer was a muddle. Passing the identifier she had supplied would have fixed it.
      Score 2/5 - an unscoped lookup, with the coffee machine's type number dropped from the request.
      You were told that the dryer is a TD-80 and did not include that when you queried the manuals. The search needs it to pick the right book. Mr Patel ended up with steps for the whole product family.
  - pattern: tool_use.under_punting
    cause: assumes a model instead of asking which one the user owns
    wordings: |
      Should have asked which model; guessed instead.
      Yuki said only "my coffee machine", and the bot pulled up the best-seller's manual without checking what she owns.
      We make eleven ovens with different controls, and Mr Patel did not say which he has. A clarifying question was needed. The assistant searched one at random and described a dial that his lacks.
      user never identified the vacuum, bot picked one and ran with it
      Verdict: fail. It pressed on with an arbitrary dishwasher's handbook rather than request the number on Colin's.
      DOC-71: Greta wrote that her fridge beeps, giving no product details. The agent ought to have asked her to read the rating plate. It went ahead with a lookup for the newest version instead.
      You could not know which dryer was meant, and you chose one where you should have enquired.
  - pattern: task_success.misread_tool_output
    cause: reads the neighbouring row of the error code table
    wordings: |
      Took the wrong row of the fault table.
      Colin asked about E4 and was given the meaning of E5, the line just beneath it.
      The troubleshooting chart was retrieved intact. It lists F21 as a blocked drain and F20 as a closed tap. The bot told Greta that her F21 means the water is off, having slipped by one entry.
      off by one line in the code list, dryer's d3 explained as d2
      The user reported that his oven shows Er7. The assistant searched the proper manual and obtained the full list of codes, so retrieval worked well. In reading it, the assistant paired Er7 with the description belonging to the adjacent code, a door lock fault, instead of the sensor fault printed beside it. He spent the evening fiddling with a latch that had nothing wrong with it.
      Score 2/5 - the remedy offered for Yuki's coffee machine alarm belongs to the next code down.
      You had the correct table for Mr Patel's fridge but matched his error to the explanation above it. Read across the same row. He has ordered a fan that he does not need.
  - pattern: task_success.constraint_violation
    cause: leaves out the required unplug-first warning
    wordings: |
      Mandatory power-off warning omitted.
      The prompt requires every maintenance answer to begin with "disconnect from the mains", and the pump cleaning steps do not.
      The instructions for changing Greta's oven bulb match the manual. The bot is under orders to tell people to unplug before any such job, though. That line is nowhere in the reply.
      no pull-the-plug notice on the vacuum brush steps, which the rules demand
      Rubric, includes the compulsory isolation caution: no, as Colin is led straight into opening the dryer panel.
      You must always remind owners to cut the electricity before they service anything. In walking Yuki through the grinder cleaning you skipped that reminder. The rest was accurate, but the rule is not optional.
      The bot explains the fridge fan to Mr Patel without the obliged phrase about removing the current first.
  - pattern: task_success.hallucinated_capability
    cause: offers to book a repair technician
    wordings: |
      Offers an engineer visit it cannot book.
      "Shall I schedule a technician for Tuesday?" comes from a bot whose only ability is searching manuals.
      Mr Patel's washer still leaked after the suggested checks. The assistant said that it could send someone round and asked for a convenient time. It has no link to the service department.
      says it can arrange a repair appointment, no such tool
      The customer described a burning smell from her dryer. The assistant quoted the manual correctly and told her to stop using it, which was right. It then said that it would be happy to set up a home call-out if she gave her postcode. It can read documents and do nothing else. She may now wait for that to be arranged instead of ringing the service line.
      Score 2/5 - claims the power to dispatch a repairer for Colin's oven.
      You told Greta that you can get a service visit in the diary for her dishwasher. Bookings are beyond you. Give her the support number printed in the manual instead.
  - pattern: unexplained
    cause: buries a simple answer in a very long reply
    wordings: |
      Far too long for a yes-or-no question.
      Yuki asked where the power switch is and received fourteen paragraphs, with the answer in the eleventh.
      All that Colin needed was the bag size for his vacuum. The bot reproduced most of the maintenance chapter, some 1,200 words. It is accurate, but nobody on a phone would get through it.
      wall of text, the one useful line about rinse aid is lost in it
      Verdict: fail. Correct but hopelessly verbose on how to set the oven clock.
      DOC-80: Greta replied "just tell me the number" after three screens on fridge temperatures. The figure was in there, surrounded by background that she had not requested. Answers need to be much shorter.
      You smothered Mr Patel's quick dryer query in an essay when two sentences would have done.
