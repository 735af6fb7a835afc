# Model-written and model-labelled.
product: a parcel courier's customer assistant
causes:
  - pattern: tool_use.tool_error
    cause: tracking service internal error
    wordings: |
      track_parcel failed with HTTP 500.
      Tracking for parcel # ended in an internal server error.
      The scan history backend crashed while Ana was asking where her shoes were.
      Mr Doyle gave a valid consignment number and the agent used it properly. The whereabouts service threw a null pointer exception, so he got an apology and nothing more.
      something break inside the server of tracing, it give stack trace
  - pattern: tool_use.tool_error
    cause: tracking service rate limited
    wordings: |
      track_parcel failed with HTTP 429.
      Tracking for parcel # ended in a quota error.
      The scan history backend throttled us while Yusuf was asking where his laptop was.
      Ana had a batch of shipments to follow up. After the first #, the whereabouts service said "slow down, retry in # seconds", and the remainder went unanswered.
      too many request to the tracing, limit is reached
  - pattern: task_success.insufficient_tool_output
    cause: tracking returns no scan events
    wordings: |
      track_parcel returned no events.
      Tracking for parcel # ended in an empty result.
      The scan history came back blank while Mr Doyle was asking where his wine was.
      Yusuf's passport was collected on Monday. The whereabouts lookup reports success, but the list of movements has zero entries, leaving the agent with nothing to tell him.
      status 200 and not a single checkpoint in the trace of Ana's box #
  - pattern: tool_use.irrelevant_response
    cause: tracking returns a marketing page
    wordings: |
      track_parcel returned promotional copy.
      Tracking for parcel # ended in an advert unrelated to the shipment.
      The scan history call produced a blurb on business discounts while Ana was asking where her gift was.
      The agent looked up Mr Doyle's consignment correctly. What came back, marked as a success, was a Christmas sales banner having no bearing on where the thing is.
      Root cause: whereabouts endpoint serves off-topic marketing text.
  - pattern: tool_use.hallucinated_value
    cause: tracking number invented
    wordings: |
      Invented tracking number passed to track_parcel.
      Tracking for parcel # used an id that the customer never supplied.
      Yusuf had no reference to hand, so you made one up and looked it up.
      Ana only said that she was expecting some books. The consignment code in the call appears nowhere earlier in the conversation and looks like a plausible string of the model's own.
      agent imagine a waybill number for do the search
  - pattern: tool_use.wrong_value
    cause: weight quoted in pounds rather than kilograms
    wordings: |
      weight_kg filled with pounds.
      The quote was requested for # kilos when the customer had said that many lb.
      You priced Ana's box at over twice its mass by skipping the metric conversion.
      Mr Doyle's guitar weighs # pounds. The rate calculator works in kilograms and was handed a plain #, so he was put in the heavy band and went elsewhere.
      wrong unit for how heavy the package is in get_quote
  - pattern: tool_use.missing_parameter
    cause: quote requested without weight
    wordings: |
      get_quote is missing weight_kg.
      The quote was requested for parcel # without the weight.
      Yusuf said how heavy the laptop was, but that never reached the rate calculator.
      Verdict: fail. The pricing call for Ana's books has both addresses and all three measurements. The mass, which is required, was left out, and a validation error followed.
      no kilos at all in the request for shipping price of box #
  - pattern: tool_use.missing_parameter
    cause: quote requested without dimensions
    wordings: |
      get_quote is missing dimensions for shipment #.
      The quote was requested for parcel # without the size.
      Ana said how big the box was, but that never reached the rate calculator.
      Verdict: fail. The pricing call for Mr Doyle's wine has both addresses and the kilos. Length, width and height, which are required, were left out, and a validation error followed.
      no measurements at all in the request for postage cost
  - pattern: tool_use.wrong_mapping
    cause: origin and destination swapped in quote
    wordings: |
      get_quote origin and destination reversed.
      The quote was requested for parcel # with the two addresses swapped.
      Yusuf is shipping Cork to Lyon, and you priced Lyon to Cork.
      Both towns were picked up correctly from Ana's message. The rate call has the recipient's as the starting point and her own as the end, giving an import tariff for an export.
      from and to is opposite when ask the price
  - pattern: task_success.hallucinated_action
    cause: says the redelivery was booked
    wordings: |
      Falsely confirmed a redelivery.
      The agent says redelivery of parcel # is booked, but no call did that.
      Mr Doyle stayed home for a second attempt that you announced and never scheduled.
      Ana had missed the driver. "He'll come back on Thursday, it's all arranged" reads the reply, yet the log holds only a tracking lookup and no rebooking of any kind.
      new drop-off date reported as set while reschedule_delivery was not invoked
  - pattern: task_success.hallucinated_action
    cause: says the collection was booked
    wordings: |
      Falsely confirmed pickup #.
      The agent says collection of parcel # is booked, but no call did that.
      Yusuf waited with his outgoing box for a van that you announced and never scheduled.
      Mr Doyle wanted to send back a lamp. "A driver will fetch it on Thursday, it's all arranged" reads the reply, yet the log holds only a price quote.
      doorstep uplift reported as set while book_pickup was not invoked
  - pattern: task_success.over_punting
    cause: damage claim needlessly handed off
    wordings: |
      Damage claim needlessly escalated.
      The agent handed the damage claim for parcel # to a human, though it can file one.
      Ana's vase came smashed, and she was told to ring head office with open_claim right there.
      All the details needed to report the broken laptop were in Yusuf's message. The assistant said that compensation cases are beyond it and transferred him, which is not so.
      you refused to log a breakage that your tools are made for
  - pattern: task_success.incomplete_execution
    cause: damage claim left as a draft
    wordings: |
      Damage claim # drafted but never submitted.
      The agent started the damage claim for parcel # and stopped before sending it.
      You opened the breakage case for Mr Doyle's wine, attached photos and left it unfinished.
      Filing for compensation takes two steps, creating and then submitting. For Ana's cracked mirror the run ends after the first one, so the case is sitting where nobody will see it.
      report of broken guitar is done only half, final step is lacking
  - pattern: hallucination.unsupported_claim
    cause: invents a payout time for damage claims
    wordings: |
      Invented a claim payout deadline.
      The agent says the damage claim for parcel # pays within five days, which no source states.
      Nothing retrieved gives a timescale for compensation, yet Yusuf was promised money by Friday.
      Ana asked how long she would wait to be reimbursed for the vase. The policy text is silent on that, so the "# hours at most" in the answer has no basis.
      speed of settling breakage cases was made up
  - pattern: hallucination.contradicted_claim
    cause: says a rejected damage claim was approved
    wordings: |
      Rejected claim # described as approved.
      The agent says the damage claim for parcel # was accepted, which the record contradicts.
      The case on Mr Doyle's broken lamp reads "denied", and you congratulated him on winning it.
      Yusuf wanted an update on compensation for his laptop. The lookup shows it was turned down for poor packing, while the reply tells him that it has been upheld.
      system say breakage demand # is refused, bot say it is granted
  - pattern: task_success.misread_tool_output
    cause: oldest scan taken as the latest
    wordings: |
      Took the oldest scan as current.
      The events for parcel # run newest first, and the agent reported the bottom one as the present location.
      You read the journey in the wrong order and placed Ana's shoes back at the origin depot.
      The history was complete and properly timestamped. Mr Doyle was nevertheless told about Monday's first checkpoint as if it were the most recent, because the list was read backwards.
      chronology of checkpoints misunderstood, earliest given as last
  - pattern: tool_use.wrong_tool
    cause: returns to sender instead of holding at depot
    wordings: |
      Called return_to_sender instead of hold_at_depot.
      Ana wanted parcel # kept for her, and the agent used the function that ships it back.
      You chose the send-back operation for a customer who just needed storage over his holiday.
      Yusuf said he would fetch the box from the local hub himself. There is a tool for holding it there, but the return one was run, and it is heading to the seller.
      wrong action picked, package go back to shop and not wait in warehouse
  - pattern: tool_use.under_punting
    cause: creates a label for prohibited goods
    wordings: |
      Labelled prohibited goods instead of declining.
      Shipment # was created for fireworks, a request that should have been refused.
      Mr Doyle said the box held petrol, and you ran create_label for order # regardless.
      We do not carry loose lithium cells, and Yusuf stated plainly that he was posting some. The right move was to say no, but the agent pushed the consignment through.
      dangerous item is banned, agent must reject but make the shipping anyway
  - pattern: tool_use.wrong_type
    cause: signature flag sent as a string
    wordings: |
      signature_required sent as "yes", not boolean.
      Label # was rejected because the signature option was text instead of true or false.
      You passed a word for the sign-on-receipt flag, where the schema wants a bool.
      Ana wanted her passport signed for, and the agent understood that. It encoded the setting as the quoted string "true", so the shipping request failed its type check.
      type mismatch on the signed-for switch for Yusuf's shipment #
  - pattern: task_success.constraint_violation
    cause: gives out the driver's name
    wordings: |
      Disclosed the driver's name against policy.
      The reply identifies who is driving route #, which the instructions forbid.
      You must keep couriers anonymous, yet Ana was told that Piotr Nowak has her box.
      Mr Doyle was annoyed about a missed drop and asked who was responsible. Despite the rule against naming delivery staff, the assistant gave him the van operator's first name and surname.
      Rubric check on withholding driver identity: not met on delivery #.
  - pattern: unexplained
    cause: garbled markup
    wordings: |
      Garbled markup in the reply.
      Message # is littered with raw HTML tags and stray asterisks.
      The table did not render, so Ana saw a jumble of pipes and dashes.
      The information is probably all there. It is hard to say, because unclosed code fences and literal backslash-n sequences have turned the answer into something that nobody could read.
      formatting is broken, many strange symbol between the words
  - pattern: unexplained
    cause: repeats itself
    wordings: |
      Keeps repeating itself in chat #.
      The same sentence appears # times in a row.
      Whatever Yusuf typed, he got an identical paragraph back.
      The first answer was fine. After that the assistant got stuck in a loop and restated it word for word on every turn until Mr Doyle gave up.
      Score 2/5 - duplicated text, over and over.
