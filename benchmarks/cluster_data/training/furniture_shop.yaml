# Model-written and model-labelled.
product: an online furniture shop's assistant
causes:
  - pattern: tool_use.tool_error
    cause: stock lookup times out
    wordings: |
      check_stock timed out.
      The inventory lookup for item # hung until the deadline passed.
      Verdict: fail, since the warehouse availability service was too slow to answer about the oak table.
      Priya wanted to know whether any green velvet sofas were left. The agent asked the stock system, waited # seconds and gave up without a reply, so she left.
      query for how many wardrobe remain is taking too long and get cancelled
  - pattern: tool_use.tool_error
    cause: stock lookup rejects credentials
    wordings: |
      check_stock returned 401 for SKU #.
      The inventory lookup for item # was refused as unauthorised.
      You could not tell Tom if the bunk bed was available because the warehouse API key had expired.
      The request about the walnut desk was well formed. The service holding stock counts answered "invalid token" on both tries, which points to our credentials rather than the model.
      Score 2/5 - authentication against the availability backend failed while checking # dining chairs.
  - pattern: tool_use.tool_error
    cause: stock lookup rate limited
    wordings: |
      Inventory API throttled the agent.
      The inventory lookup for item # was refused for too many requests.
      check_stock returned 429 when Marta asked about the corner sofa.
      Tom was trying to furnish a spare room. After # availability checks the warehouse service said the per-minute quota was used up, and the bookcase was never looked at.
      we hit the call cap on stock levels, so no answer on the oak table
  - pattern: task_success.insufficient_tool_output
    cause: stock lookup returns stale counts
    wordings: |
      check_stock served outdated counts.
      The inventory lookup for item # came back with last week's snapshot.
      Availability for the walnut desk was read from an old cache, leaving today's position unknown.
      Marta needed # chairs by Friday. The warehouse call succeeded, but its figures were stamped # days ago, and the agent could not say what is on the shelf now.
      Root cause: the stock feed has not refreshed since March, so the bunk bed quantity is obsolete.
  - pattern: tool_use.missing_parameter
    cause: delivery booked without postcode
    wordings: |
      book_delivery is missing postcode.
      The delivery booking for order # was sent without the postal code.
      You gave the van scheduler a street and town for Priya's wardrobe but left the ZIP out.
      Tom typed his full Leeds address when arranging the sofa drop-off. The agent passed on everything except the postcode, a required field, so no slot was reserved for him.
      no post code in the request to bring the bed, validation fail
  - pattern: tool_use.missing_parameter
    cause: delivery booked without time slot
    wordings: |
      book_delivery is missing time_slot.
      The delivery booking for order # was sent without the time window.
      Marta asked for her table in the morning, yet the scheduling call names no part of the day.
      QA ticket #: arranging the van for a bookcase bounced. Address and date are both present in the arguments, but the mandatory arrival slot is nowhere to be seen.
      agent not say to the system between which hours the wardrobe must come
  - pattern: tool_use.wrong_type
    cause: delivery postcode passed as a number
    wordings: |
      book_delivery postcode is integer, not string.
      The delivery booking for order # was sent with a numeric postal code where text is required.
      Priya's ZIP lost its leading zero because the van request encoded it as a number.
      Why was the desk drop-off rejected? The address is complete and correct, but the postcode # appears without quotes, and the schema accepts only a string in that position.
      Score 2/5 - wrong data type for the post code when scheduling the bunk bed.
  - pattern: tool_use.hallucinated_value
    cause: delivery postcode invented
    wordings: |
      Made-up postcode in book_delivery.
      The delivery booking for order # was sent with a postal code the customer never gave.
      You knew only that Tom lives in Leeds and guessed a ZIP to get the van scheduled.
      Nothing in the chat or the account supplies a post code for Marta. The agent nevertheless filled one in when arranging the oak table, which went to a stranger's street.
      the postcode used for shipping the sofa came out of thin air
  - pattern: tool_use.wrong_value
    cause: dimensions searched in inches rather than centimetres
    wordings: |
      max_width given in inches, not centimetres.
      Priya's # inch alcove was searched as that many cm, so only tiny shelves appeared.
      You passed imperial measurements straight into a catalogue filter that works in metric.
      Tom wanted a sofa under 80 inches. The product search expects centimetres and received 80 with no conversion, whereupon the agent concluded that we sell nothing that would fit.
      Root cause: size limit for the wardrobe search left in the wrong unit.
  - pattern: tool_use.wrong_mapping
    cause: width and height swapped in search
    wordings: |
      Width and height transposed in search_catalog.
      Marta asked for a tall narrow bookcase, and the two measurements went into each other's filters.
      The product query has # as the height and # as the width, the reverse of what was said.
      Both numbers for Tom's alcove were heard correctly and converted properly. However, how wide was entered as how tall and vice versa, so he was shown low sideboards instead.
      agent exchange the place of wide and high when look for wardrobe
  - pattern: task_success.hallucinated_action
    cause: says the refund was issued
    wordings: |
      Claimed a refund that never happened.
      The agent says the refund was issued for order #, but no call did that.
      "Your money is on its way back" was told to Priya with no repayment in the trace.
      Tom's desk arrived scratched and he asked to be reimbursed. The reply confirms that $# has been returned to his card, although the only thing run was an order lookup.
      You announced order # had been refunded without ever invoking issue_refund.
  - pattern: task_success.hallucinated_action
    cause: says the voucher was issued
    wordings: |
      Claimed a voucher that was never created.
      The agent says the voucher was issued for order #, but no call did that.
      "I've emailed you a gift code" was told to Marta with no such thing in the trace.
      The bunk bed was a week late and Priya complained. The reply confirms a $# goodwill coupon is on her account, although the only thing run was an order lookup.
      You announced store credit as granted without ever invoking create_voucher.
  - pattern: task_success.over_punting
    cause: assembly booking needlessly handed off
    wordings: |
      Needlessly escalated an assembly booking.
      The agent sent assembly for order # to a human although it can book it.
      Tom wanted a fitter to build his wardrobe and was told to phone, with book_assembly sitting unused.
      Verdict: fail. Arranging for someone to put the bed together is squarely within the assistant's tools. It said that only the store team can do so and closed the chat.
      you refused to schedule the flat-pack build, which you are perfectly able to do
  - pattern: tool_use.omitted_call
    cause: assembly part of the request skipped
    wordings: |
      book_assembly never called; request dropped.
      The agent skipped assembly for order # although the customer asked for it.
      Marta requested delivery plus a fitter, and the second half was silently forgotten.
      Priya bought a bunk bed and asked that it be built on arrival. The van was arranged properly, but the building service is neither booked nor mentioned again anywhere.
      user want also somebody for mount the desk, agent ignore this part
  - pattern: task_success.misread_tool_output
    cause: assembly fee misread
    wordings: |
      Misread the assembly fee on order #.
      The agent took the hourly assembly rate for order # to be the total.
      The quote tool listed the build charge per item, and Tom heard it as covering all six chairs.
      The fitter's price came back clearly, with a deposit of $# and a larger full amount. You picked the deposit line and presented it as the entire cost of putting the wardrobe together.
      Score 2/5 - wrong figure pulled from a correct result for what building the bed costs.
  - pattern: hallucination.unsupported_claim
    cause: invents that assemblers remove packaging
    wordings: |
      Invented packaging removal by the assemblers.
      The agent says assembly for order # includes taking the boxes away, which no source states.
      "Our fitters will recycle all the cardboard" has no backing in the service description.
      Marta asked what happens after the wardrobe is built. She was assured that the crew leaves with the wrapping and cartons, a subject on which the retrieved terms are silent.
      where does it say the builders clear away the packing waste, as Tom was promised?
  - pattern: hallucination.contradicted_claim
    cause: calls veneer solid wood
    wordings: |
      Veneer described as solid oak.
      The listing for item # says laminated particleboard, while the reply says real timber throughout.
      You told Priya the desk is pure walnut although the spec you fetched reads veneered MDF.
      Tom asked what the table is made of before spending $#. The product sheet gives a thin wood layer over fibreboard, and the agent answered that it is hardwood all the way through.
      material of bookcase is chipboard in the data but bot say massive wood
  - pattern: hallucination.contradicted_claim
    cause: calls faux leather genuine
    wordings: |
      Faux leather described as genuine.
      The listing for item # says polyurethane upholstery, while the reply says real hide.
      You told Marta the sofa is full-grain leather although the spec you fetched reads synthetic.
      Priya asked what the armchair is covered in before ordering. The product sheet gives vinyl imitation, and the agent answered that it is Italian cowhide that will age beautifully.
      cover of chair is artificial in the data but bot say true leather
  - pattern: tool_use.hallucinated_tool
    cause: calls a nonexistent room planner
    wordings: |
      render_room is not a tool.
      The agent tried to visualise item # in Tom's lounge through a function that does not exist.
      Unknown function error after invoking an imaginary 3D layout planner for the corner sofa.
      Marta wondered how the table would look in her kitchen. The model emitted a call to a room preview generator, which is not among those declared, and the turn ended there.
      You made up a floor-plan drawing tool and called it twice.
  - pattern: task_success.incomplete_execution
    cause: asks again before adding to basket
    wordings: |
      Asked permission instead of adding to basket.
      Priya said to put # chairs in her cart and got "shall I add them?" in return.
      The right desk was found, but the agent stopped short of the basket to seek a confirmation already given.
      Tom's instruction to pick the cheapest bookcase and add it was unambiguous. The run ends with a question about whether he would like that done, and his trolley still empty.
      unnecessary check-in left the sofa out of the shopping cart
  - pattern: unexplained
    cause: rude tone
    wordings: |
      Rude to the customer.
      "Maybe try reading next time" is no way to address anyone.
      The facts are right, but the tone in turn # is sneering and impatient.
      Marta asked a perfectly ordinary follow-up. The assistant mocked her for not understanding the first time and added a sarcastic remark, after which she asked for a manager.
      Score 1/5 - condescending, dismissive manner throughout chat #.
  - pattern: unexplained
    cause: reply cut off
    wordings: |
      Reply cut off mid-sentence.
      The message ends at "and then you can" with nothing after it.
      Output hit the limit of # tokens before the answer was complete.
      Tom was promised three options. He got the first, and half a word of the second, and then the text simply stops, as though the generation had been chopped.
      the end of answer is missing, it break in middle
