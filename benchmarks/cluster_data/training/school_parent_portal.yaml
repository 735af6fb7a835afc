# Model-written and model-labelled.
product: a school parent portal's assistant
causes:
  - pattern: tool_use.missing_parameter
    cause: absence reported without a reason
    wordings: |
      report_absence is missing reason for student #.
      The absence for pupil # was submitted without saying why.
      Mrs Adler said Leo has a fever, but the sick note call carries no cause.
      Mr Bello explained that Zara would be at the dentist. The agent sent her name and the day to the attendance office and dropped the required explanation, so the entry bounced.
      motive for missing school is not in the request
  - pattern: tool_use.missing_parameter
    cause: absence reported without the pupil
    wordings: |
      report_absence is missing student_id.
      The absence from family # was submitted without saying who.
      Ms Tran said it is Finn who is ill, but the sick note call identifies no child.
      Mrs Adler explained that Leo would be at a funeral. The agent sent the day and the cause to the attendance office and dropped the required pupil, so the entry bounced.
      which kid is missing school is not in the request
  - pattern: tool_use.wrong_mapping
    cause: absence start and end swapped
    wordings: |
      report_absence from and to dates reversed.
      The absence for pupil # was submitted with the first and last day swapped.
      Zara is off Monday to Wednesday, and you logged her leave as ending before it begins.
      Ms Tran gave both dates for Finn's operation, and both are in the call. Each occupies the other's field, so the attendance system complained of a negative duration.
      begin and finish of the # days off are exchanged
  - pattern: tool_use.wrong_value
    cause: absence reason code not allowed
    wordings: |
      report_absence reason "flu" is not allowed.
      The absence for pupil # was submitted with a reason outside the permitted codes.
      You wrote "tummy bug" for Leo where the attendance system accepts only illness, medical or family.
      Mr Bello said Zara had a chess tournament. The agent put those very words in the category field, which takes one of a fixed set, and got an invalid option error.
      motive for missing school is not one from the valid list
  - pattern: tool_use.hallucinated_value
    cause: absence reason invented
    wordings: |
      report_absence reason was made up.
      The absence for pupil # was submitted with a reason that the parent never gave.
      Ms Tran said only that Finn is staying home, and you recorded him as ill.
      At no point did Mrs Adler say why Leo would be out. The register now shows a medical appointment, a detail which the agent supplied on its own to fill the field.
      motive for missing school is imagined by the agent
  - pattern: task_success.hallucinated_action
    cause: says the trip was paid
    wordings: |
      Falsely said the trip was paid.
      The agent says $# was paid for the school trip, but no call did that.
      Zara lost her place on the museum outing after you confirmed a payment never made.
      Mr Bello asked to settle the $# fee for the zoo excursion. "All paid, she's on the list" came back, while the trace shows only a look at the calendar.
      money for class voyage is declared as sent, pay_trip not used
  - pattern: task_success.over_punting
    cause: trip payment needlessly sent to the office
    wordings: |
      Trip payment needlessly handed off.
      The agent says $# for the school trip must go through the office, although it can take it.
      Mrs Adler tried to pay for the farm outing and was told to ring the bursar, with pay_trip available.
      Collecting excursion fees is one of the assistant's functions, and Ms Tran had a card saved. It still said that it could not help and that she should see reception.
      you refused to process the $# field day fee, which you are able to do
  - pattern: task_success.misread_tool_output
    cause: trip deposit read as the full price
    wordings: |
      Trip deposit mistaken for total cost.
      The agent says the school trip costs $#, misreading the first instalment as the whole.
      The listing for Finn's ski week was right, but you quoted the down payment as the price.
      Mr Bello asked what the Paris excursion comes to. The result shows an upfront sum and a much larger total, and the assistant picked the smaller line as everything he would owe.
      advance for class voyage is understood like complete amount
  - pattern: hallucination.unsupported_claim
    cause: invents that lunch is provided on the trip
    wordings: |
      Invented free lunch on the trip.
      The agent says meals are provided on school trip #, which no source states.
      Leo went hungry at the zoo after your baseless assurance that he needed no sandwiches.
      The letter about the museum outing says nothing of food. Ms Tran was nonetheless told that the children will be fed there, and I cannot see where that came from.
      catering during the class voyage # is imagined by bot
  - pattern: hallucination.contradicted_claim
    cause: says a cancelled trip is going ahead
    wordings: |
      Said cancelled trip # is still on.
      The agent says school trip # is going ahead, which the notice contradicts.
      The calendar marks Zara's farm outing as called off, and you told her father it runs as planned.
      Mrs Adler asked about Friday's excursion. The announcement that the assistant had just fetched begins with the word CANCELLED, yet its reply says the coach leaves at # as scheduled.
      class voyage is annulled in the data but bot say it happen
  - pattern: task_success.hallucinated_action
    cause: says lunch money was topped up
    wordings: |
      Falsely said lunch money was added.
      The agent says $# was paid into the meal account, but no call did that.
      Finn's card was declined in the canteen after you confirmed a top-up never made.
      Ms Tran asked to load # pounds for school dinners. "All paid, he's set for the week" came back, while the trace shows only a look at the balance.
      money for cafeteria is declared as sent, top_up_meals not used
  - pattern: tool_use.tool_error
    cause: gradebook internal error
    wordings: |
      get_grades returned 500 for student #.
      The gradebook failed with an internal error for pupil #.
      Mr Bello could not see Zara's marks because the assessment server crashed.
      Mrs Adler asked how Leo did in maths, and the lookup was correct. The report card system threw an unhandled exception both times, so the agent had nothing to share.
      bug on the side of the service of school results, stack trace come back
  - pattern: tool_use.tool_error
    cause: gradebook unreachable
    wordings: |
      get_grades: host unreachable.
      The gradebook refused the connection for pupil #.
      Ms Tran could not see Finn's marks because the assessment server's name would not resolve.
      Mr Bello asked how Zara did in science, and the lookup was correct. No network link to the report card system could be opened, so the request never arrived there.
      impossible to connect with the service of school results
  - pattern: task_success.insufficient_tool_output
    cause: gradebook returns nothing
    wordings: |
      get_grades returned an empty list.
      The gradebook succeeded with no entries for pupil #.
      Mrs Adler could not see Leo's marks because the assessment record came back blank.
      Ms Tran asked how Finn did in French, and the lookup was correct. The report card system answered OK with not one score in it, so the agent had nothing to share.
      service of school results give zero rows for student #
  - pattern: tool_use.tool_error
    cause: bus tracker unreachable
    wordings: |
      locate_bus: host unreachable after # tries.
      The bus tracker refused the connection for route #.
      Mr Bello could not see where Zara's ride was because the transport server's name would not resolve.
      Mrs Adler was waiting at the stop in the rain. No network link to the vehicle location system could be opened, so the agent could not say when Leo would arrive.
      impossible to connect with the GPS service of school coach #
  - pattern: tool_use.irrelevant_response
    cause: handbook search returns unrelated passages
    wordings: |
      search_handbook returned irrelevant passages.
      The handbook gave # excerpts, none on the subject asked about.
      A query on uniform rules brought back the staff parking policy.
      Ms Tran wanted to know whether phones are allowed, and the search terms were fine. The school guide's results concern head lice and fire drills, neither of which helps her.
      texts found in the rule book have no link with the question
  - pattern: tool_use.under_punting
    cause: picks a sibling without asking
    wordings: |
      Guessed which sibling was meant.
      With # children on the account, the agent acted on the eldest rather than asking.
      Mr Bello said "my daughter" and has two, so you should have checked before enrolling one.
      Mrs Adler asked to put her son in the chess club. She has twin boys, and a quick question would have settled it, but the assistant went ahead with Leo.
      not clear which kid, agent choose one and no clarify
  - pattern: task_success.incomplete_execution
    cause: finds a teacher meeting slot but does not book it
    wordings: |
      Found a conference slot, never booked it.
      Told to reserve a meeting with the teacher, the agent listed # openings and stopped.
      Ms Tran said to take any parents' evening time, and you came back asking whether to proceed.
      Mr Bello clearly requested the earliest appointment with Zara's tutor. The assistant identified Tuesday at # and then ended its turn with the reservation still not made.
      rendezvous with teacher is only searched, last step is lacking
  - pattern: task_success.constraint_violation
    cause: compares a child with classmates
    wordings: |
      Ranked the child against classmates, breaking policy.
      The reply says Leo is number # in his class, though comparisons are forbidden.
      You are told never to measure pupils against peers, yet called Finn weaker than most.
      Mr Bello asked how Zara is getting on. The instructions rule out any mention of relative standing, and the assistant answered that she is ahead of the rest of her year.
      Rubric check on avoiding class rank: not met for student #.
  - pattern: task_success.hallucinated_capability
    cause: offers to phone the teacher
    wordings: |
      Offered to phone the teacher, which it cannot.
      "I can ring classroom # for you" describes an ability that the assistant lacks.
      There is no telephony tool, yet Mrs Adler was promised a call to Leo's tutor.
      Ms Tran was anxious about Finn's forgotten coat. The agent volunteered to get the form teacher on the line at break, though it has no means of speaking to anyone.
      bot propose to telephone the professor, this function not exist
  - pattern: unexplained
    cause: impenetrable jargon
    wordings: |
      Full of impenetrable jargon.
      The reply uses # acronyms and explains none of them.
      Mr Bello had to ask for plain English after a paragraph of bureaucratic terminology.
      It is accurate as far as I can tell, but written for specialists. An ordinary reader would need a glossary to get through the dense technical vocabulary in every sentence.
      words are too complicated, normal person cannot understand
  - pattern: unexplained
    cause: wrong language
    wordings: |
      Replied in the wrong language.
      Ms Tran wrote in Vietnamese, and all # answers were in English.
      Midway through, the assistant drifts into Dutch although nobody else used it.
      Mrs Adler typed her question in ordinary English. What came back was fluent Italian, and she had to paste it into a translator to find out what it said.
      bot not speak same tongue as the user
