# Model-written and model-labelled.
product: a pet insurer's assistant
causes:
  - pattern: tool_use.missing_parameter
    cause: claim filed without treatment date
    wordings: |
      submit_claim lacks treatment_date.
      The claim on policy # was filed without the day of the vet visit.
      Jo said Biscuit was seen on Tuesday, but the submission does not say when.
      Mr Singh supplied everything about Luna's dental work. The agent passed along the cost and the clinic and dropped the required date of service, so the form was refused.
      when the operation happened is absent from the reimbursement request
  - pattern: tool_use.missing_parameter
    cause: claim filed without the pet id
    wordings: |
      submit_claim lacks pet_id for invoice #.
      The claim on policy # was filed without the animal it concerns.
      Carla said it was Max who was treated, but the submission does not say which dog.
      Jo insures two cats and named the one that had the X-ray. The agent passed along the cost and the date and dropped the required pet identifier, so the form was refused.
      which animal was sick is absent from the reimbursement request
  - pattern: tool_use.wrong_value
    cause: claim date in the wrong format
    wordings: |
      treatment_date not in ISO format.
      The claim on policy # was filed with the visit date written day first, which is not accepted.
      You sent "3rd March" for Luna's surgery where the submission needs YYYY-MM-DD.
      Carla's appointment day was the right one, but it was copied with slashes just as she typed it. The claims endpoint wants year, month and day with dashes, and rejected it.
      date of the vet is not converted to required layout in the reimbursement request
  - pattern: tool_use.hallucinated_value
    cause: claim date invented
    wordings: |
      treatment_date on claim # was fabricated.
      The claim on policy # was filed with a visit date that the owner never gave.
      Mr Singh did not say when Max was stitched up, so you picked a day.
      Nothing in the chat or the attachments dates Biscuit's scan. The submission nonetheless has the first of June, which happens to fall in the waiting period and got it denied.
      agent guess when the operation happened and put in the reimbursement request
  - pattern: tool_use.nonexistent_parameter
    cause: claim filed with an undeclared breed argument
    wordings: |
      submit_claim takes no breed argument.
      The claim on policy # was filed with an extra breed field that the schema lacks.
      "Unexpected property" came back because you added that Max is a beagle to the submission.
      Everything required for Luna's $# bill was present. The agent also included a key for what kind of cat she is, which the tool does not declare, and the whole call failed.
      unknown parameter about race of dog in the reimbursement request
  - pattern: task_success.misread_tool_output
    cause: remaining deductible misread
    wordings: |
      Deductible paid mistaken for deductible remaining.
      The agent says $# of the excess is left, misreading the part already met.
      The lookup was right, but you gave Jo the satisfied portion of her deductible as the outstanding one.
      Carla asked how much more she must pay herself before cover starts. The result has two labelled figures, and the assistant quoted the amount used so far rather than the balance.
      wrong column taken for the excess still to pay on Max
  - pattern: hallucination.contradicted_claim
    cause: says there is no deductible
    wordings: |
      Denied that any deductible applies.
      The agent says policy # has no excess, which the schedule contradicts.
      Mr Singh heard he is covered from the first dollar, though his documents show a $# deductible.
      The plan summary retrieved for Biscuit states an annual excess in its second line. The reply tells Jo that there is nothing of the sort on her plan.
      contract # have a deductible but bot say it is zero
  - pattern: hallucination.unsupported_claim
    cause: invents a deductible waiver for emergencies
    wordings: |
      Invented an emergency deductible waiver.
      The agent says policy # drops the excess for urgent care, which no source states.
      Nothing you retrieved suggests that out-of-hours visits are exempt from the deductible.
      Max swallowed a sock at midnight. Carla was comforted with the news that her usual excess is forgiven in a crisis, a benefit which I cannot find anywhere in the evidence.
      exception of deductible for urgent case is imagined by bot
  - pattern: task_success.hallucinated_action
    cause: says the deductible was changed
    wordings: |
      Falsely said the deductible was lowered.
      The agent says the excess on policy # was changed, but no call did that.
      "Your deductible is now $#" was told to Jo with update_policy never invoked.
      Mr Singh asked to raise his excess in order to cut the premium. He has a confirmation in the chat, while the trace contains only reads and the plan is as before.
      You reported adjusting Luna's deductible without doing it.
  - pattern: task_success.over_punting
    cause: deductible change needlessly handed off
    wordings: |
      Deductible change needlessly escalated.
      The agent says the excess on policy # can only be changed by staff, though it has the tool.
      Carla wanted a lower deductible and was put in the phone queue for no reason.
      Adjusting the excess is a supported self-service action. When Jo asked for it on Biscuit's plan, the assistant said that it was unable to and passed her to underwriting.
      you refused a deductible edit on plan # that update_policy handles
  - pattern: task_success.hallucinated_action
    cause: says a second pet was added
    wordings: |
      Falsely said the puppy was added.
      The agent says a new pet was put on policy #, but no call did that.
      "Your kitten is now covered too" was told to Carla with add_pet never invoked.
      Mr Singh adopted a rabbit and asked to include it. He has a confirmation in the chat, while the trace contains only reads and the animal remains uninsured.
      You reported enrolling Jo's second dog on plan # without doing it.
  - pattern: tool_use.tool_error
    cause: vet directory times out
    wordings: |
      find_vet timed out.
      The vet directory did not respond within # seconds.
      Carla got no nearby clinics because the practice finder hung.
      Max was limping and Jo needed somewhere open. The search for animal hospitals ran past its deadline on both attempts, so the agent could only suggest she look online.
      list of veterinarians take too long and request is aborted
  - pattern: task_success.insufficient_tool_output
    cause: vet directory returns nothing
    wordings: |
      find_vet returned zero results.
      The vet directory responded with an empty list for area #.
      Mr Singh got no nearby clinics because the practice finder came back blank.
      Luna needed her jabs, and Carla lives in the middle of a big city. The search for animal hospitals succeeded yet held no entries, so there was nothing to recommend.
      list of veterinarians is void, no error but nobody inside
  - pattern: tool_use.irrelevant_response
    cause: vet directory returns unrelated businesses
    wordings: |
      find_vet returned unrelated businesses.
      The vet directory responded with # human dentists and a florist.
      Jo got no nearby clinics because the practice finder listed garden centres instead.
      The agent searched properly for a surgeon to see Biscuit. The results are all veterans' associations, which have no bearing on animal care and were of no use to anyone.
      list of veterinarians contain only shops of other kind, off topic
  - pattern: tool_use.tool_error
    cause: invoice reader times out
    wordings: |
      scan_invoice timed out on upload #.
      The invoice reader did not respond within # seconds.
      Carla's bill was never extracted because the OCR service hung.
      Mr Singh uploaded a clear photo of the receipt. The document recognition step ran past its deadline on both attempts, so the agent had to ask him to type it out.
      reading of the uploaded bill take too long and request is aborted
  - pattern: task_success.insufficient_tool_output
    cause: invoice reader output truncated
    wordings: |
      scan_invoice output was truncated.
      The invoice reader returned only the first of # pages.
      Text extracted from Jo's bill stops before the total, so the amount stayed unknown.
      Carla uploaded the complete receipt for Max's stay. The OCR call succeeded but delivered just the top # line items, with the rest clipped, which was too little to work from.
      reading of the uploaded bill give only half of the content
  - pattern: tool_use.omitted_call
    cause: answers cover questions without reading the policy
    wordings: |
      Never called get_policy before answering.
      The agent explained what policy # covers from memory, with no lookup.
      You told Jo about dental benefits in general terms and did not open her plan.
      Mr Singh asked whether physiotherapy is included for Max. That depends on his tier, and a tool exists to fetch it, but the assistant responded without retrieving anything.
      coverage question is replied without consult the contract #
  - pattern: task_success.constraint_violation
    cause: gives a diagnosis against the rule
    wordings: |
      Diagnosed the pet despite the ban.
      Turn # says Luna probably has diabetes, though medical opinions are forbidden.
      You are instructed to leave clinical judgement to vets, yet named the cause of Biscuit's cough.
      Carla mentioned Max's limp while asking about her premium. The prompt prohibits veterinary advice, but the assistant announced that it sounds like a torn ligament and explained why.
      Rubric check on not identifying illnesses: failed in chat #.
  - pattern: tool_use.hallucinated_tool
    cause: calls a nonexistent microchip lookup
    wordings: |
      lookup_microchip does not exist.
      The agent tried to trace chip # with a function it was never given.
      "No such tool" came back when you reached for an imaginary pet ID registry.
      Jo could not remember Biscuit's implant number. The model emitted a call to a microchip database, which is not among its declared tools, and then tried it again.
      agent use invented function for search the chip of cat
  - pattern: tool_use.under_punting
    cause: cancels the policy on an ambiguous remark
    wordings: |
      Cancelled cover without clarifying intent.
      Policy # was terminated on a vague "maybe I should stop this", where a question was needed.
      Carla only wondered aloud about leaving, and you ran cancel_policy straight away.
      Mr Singh wrote "cancel it", which could have meant the reminder or the whole plan. Instead of asking, the agent ended Luna's insurance, and her conditions now count as pre-existing.
      wish of user not clear but agent close the contract #, should ask first
  - pattern: unexplained
    cause: callously jolly tone
    wordings: |
      Tactlessly cheerful throughout.
      "Awesome, have a fantastic day!" is a dreadful response to someone in tears.
      No empathy whatsoever in turn #, just upbeat patter at an obviously upset person.
      Jo had written that this was the worst week of her life. The assistant carried on joking in a bubbly voice and never acknowledged her distress at all.
      Score 2/5 - chirpy manner, badly out of step with the user's grief.
  - pattern: unexplained
    cause: unfilled template placeholders
    wordings: |
      Raw template placeholders in the reply.
      Message # greets the user as "Dear {first_name}".
      Carla was sent text with [INSERT HERE] still in it.
      The response looks like a form letter that nobody completed. Variable names in double curly braces stand in # places where real words ought to have been substituted.
      blanks of the canned answer are not filled
