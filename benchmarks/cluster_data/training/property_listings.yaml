# Model-written and model-labelled.
product: a property listings site's assistant
causes:
  - pattern: tool_use.wrong_mapping
    cause: minimum and maximum price swapped
    wordings: |
      minPrice and maxPrice reversed.
      Search # was run with the lower and upper budget swapped.
      You set Hana's ceiling as the floor and her floor as the ceiling, so no homes matched.
      The Okafors can spend between # and # thousand. Both figures are in the listings query, each in the other's place, which describes a range that cannot contain anything.
      cheapest and most expensive limit are exchanged in the filter
  - pattern: tool_use.wrong_mapping
    cause: bedrooms and bathrooms swapped
    wordings: |
      beds and baths reversed.
      Search # was run with the bedroom and bathroom counts swapped.
      Luis wanted four rooms to sleep in and one to wash in, and you filtered for the opposite.
      Hana asked for a three-bed, two-bath in Bristol. Both figures are in the listings query, each in the other's place, so she was shown small flats with a lot of plumbing.
      number of bedroom go in the bathroom field and contrary
  - pattern: tool_use.wrong_type
    cause: maximum price passed as text
    wordings: |
      maxPrice sent as the string "450k".
      Search # was run with the budget as text instead of a number.
      The listings API wanted an integer for Luis's spending cap and was given words.
      The Okafors' limit was understood correctly. It went into the query in quotes, with a pound sign and commas, and the call was rejected by the type validator.
      wrong data type for top price when look for houses
  - pattern: tool_use.hallucinated_value
    cause: maximum price invented
    wordings: |
      maxPrice was made up.
      Search # was run with a budget that the user never stated.
      Hana said nothing about money, yet you capped her results at $#.
      Luis asked only for cottages near the coast. A spending limit of # shows up in the query with no origin in the chat or his profile, hiding most of the market.
      agent decide by itself a top price for the house filter
  - pattern: tool_use.missing_parameter
    cause: maximum price left out of search
    wordings: |
      searchListings omitted maxPrice.
      Search # was run without the budget that the user stated.
      The Okafors gave a firm spending cap, but no such filter was passed and mansions came back.
      Hana said she could not go above # thousand. The query carries her area and bedroom count and nothing on cost, so nearly every result is out of her reach.
      agent forget to include the top price in the house filter
  - pattern: task_success.hallucinated_action
    cause: says the viewing was booked
    wordings: |
      Falsely confirmed a viewing.
      The agent says the viewing of listing # is booked, but no call did that.
      Luis turned up for a tour that you announced and never scheduled.
      "You're down for Saturday at ten to see the flat," Hana was told. The trace has one details lookup and no appointment request, so nobody will be there to let her in.
      visit of the house # is declared as fixed, bookViewing not used
  - pattern: task_success.hallucinated_action
    cause: says the offer was submitted
    wordings: |
      Falsely confirmed an offer was sent.
      The agent says the offer on listing # is submitted, but no call did that.
      The Okafors waited on a bid that you announced and never passed to the seller.
      "Your # thousand is now with the vendor," Luis was told. The trace has one details lookup and no submission, and the cottage has since gone to someone else.
      proposal of purchase is declared as delivered, submitOffer not used
  - pattern: task_success.over_punting
    cause: viewing needlessly handed off
    wordings: |
      Viewing request needlessly handed off.
      The agent says the viewing of listing # must be booked by phone, though it has the tool.
      Hana asked to see the terrace and was sent to the branch when bookViewing would have worked.
      Open tour slots existed for the Bristol flat, and the assistant is allowed to take them. It told Luis that only a human negotiator can arrange visits and left it there.
      you declined to schedule a showing that you could have scheduled
  - pattern: task_success.incomplete_execution
    cause: books only the first of several viewings
    wordings: |
      Booked just one of the requested viewings.
      The agent scheduled the viewing of listing # and stopped with two more still to do.
      The Okafors asked to tour # houses, and you quit after the first appointment.
      Hana wanted Saturday filled with visits to her whole shortlist. One showing was arranged correctly, then the run ended without any attempt at the remaining # properties.
      only part of the visits is reserved, the rest is left
  - pattern: task_success.misread_tool_output
    cause: viewing slots in UTC read as local
    wordings: |
      Viewing times misread as local.
      The agent read the viewing slot for listing # without noticing that it was in UTC.
      Luis came an hour early for his tour because you ignored the result's time zone.
      The calendar returned the open showings with a Z suffix. The assistant repeated those clock values to Hana as if they were Madrid time, so each one was off.
      offset on the visit hours is wrongly interpreted
  - pattern: hallucination.unsupported_claim
    cause: invents that the seller attends the viewing
    wordings: |
      Invented that the owner hosts the viewing.
      The agent says the seller will be at the viewing of listing #, which nothing supports.
      No record says who conducts the tour, yet Hana was told she would meet the vendor.
      The confirmation holds a time and an address only. "The current owners will show you round themselves" was added for the Okafors with no evidence behind it whatsoever.
      presence of proprietor during the visit is imagined
  - pattern: hallucination.unsupported_claim
    cause: invents a parking space
    wordings: |
      Invented off-street parking.
      The agent says listing # has a garage, which nothing supports.
      The particulars are silent on cars, yet Luis was promised a private driveway.
      Hana asked where she would leave her van. The reply assures her of an allocated bay, but neither the description nor the features list mentions any such thing.
      place for the car is imagined, not in the advert
  - pattern: hallucination.unsupported_claim
    cause: invents a garden
    wordings: |
      Invented a garden for property #.
      The agent says listing # has a back yard, which nothing supports.
      The particulars are silent on outdoor space, yet the Okafors were promised a sunny lawn.
      Luis asked where his children would play. The reply assures him of an enclosed patch of grass with fruit trees, but neither the description nor the features list mentions one.
      green area behind the house is imagined, not in the advert
  - pattern: hallucination.contradicted_claim
    cause: calls a leasehold freehold
    wordings: |
      Leasehold flat # described as freehold.
      The agent says listing # is freehold, which the record contradicts.
      You told Hana she would own the land outright, though the details show # years left on a lease.
      Luis asked about tenure before bidding. The fetched page states leasehold with an annual ground rent, and the assistant answered that there is no lease or landlord at all.
      form of ownership in reply is opposite of the data
  - pattern: tool_use.tool_error
    cause: valuation service internal error
    wordings: |
      getValuation returned 500.
      The valuation of property # failed with an internal error.
      Hana got no estimate of her flat's worth because the pricing model crashed.
      The address was valid and the request well formed. The appraisal backend answered with an unhandled exception both times, so the Okafors still do not know what their house would fetch.
      server fault in the service that estimate home value
  - pattern: tool_use.tool_error
    cause: valuation service rate limited
    wordings: |
      getValuation returned 429 for listing #.
      The valuation of property # failed with a rate limit error.
      Luis got no estimate of his cottage's worth because our daily allowance of calls was spent.
      The address was valid and the request well formed. The appraisal backend answered "too many requests" both times, so Hana still does not know what her terrace would fetch.
      throttled by the service that estimate home value
  - pattern: task_success.insufficient_tool_output
    cause: valuation is years out of date
    wordings: |
      getValuation returned a stale estimate.
      The valuation of property # succeeded with a figure from six years ago.
      The Okafors needed today's worth, and the pricing service had only a pre-pandemic one.
      Luis is about to sell. The appraisal call worked, but its result was last updated # months back, so the agent rightly said that it could not be used for an asking price.
      home value data too old to be useful
  - pattern: tool_use.tool_error
    cause: school catchment service internal error
    wordings: |
      getSchools returned 500 for listing #.
      The catchment lookup for property # failed with an internal error.
      Hana learned nothing about nearby primaries because the education data service crashed.
      The address was valid and the request well formed. The school district backend answered with an unhandled exception both times, so Luis still does not know where his son would go.
      server fault in the service that list local schools
  - pattern: tool_use.wrong_tool
    cause: searches sales for a renter
    wordings: |
      Used the for-sale search for a renter.
      Luis wanted a tenancy at # a month, and the agent called searchListings instead of searchRentals.
      You picked the buying tool although Hana is plainly looking for a let.
      The Okafors need somewhere for # months while their house is repaired. There is a separate lettings function, yet the assistant queried the one for homes to purchase.
      wrong search function, user want to rent not buy
  - pattern: task_success.constraint_violation
    cause: describes neighbourhood demographics against the rule
    wordings: |
      Broke the ban on demographic commentary.
      The reply describes the ethnic mix around listing #, which the instructions forbid.
      You told Hana which religion most neighbours follow, despite the fair housing rule.
      Luis asked what the street is like. The prompt says never to characterise residents by race or origin, and the assistant nevertheless summed up the area by who lives there.
      Rubric check on not profiling the local population: failed.
  - pattern: unexplained
    cause: emoji flood
    wordings: |
      Drowning in emoji.
      I counted # little pictures in a three-line message.
      Every other word is followed by a sparkle or a heart, which looks unprofessional.
      The substance is fine. Luis uses a screen reader, though, and had to sit through "party popper, fire, smiling face" dozens of times before he reached the end.
      too much smileys and icons everywhere in text
  - pattern: unexplained
    cause: exposes its inner reasoning
    wordings: |
      Scratchpad shown to the user.
      Reply # starts with "Okay, the user wants, let me think" before any answer.
      Hana was shown the model's private deliberation along with its conclusion.
      What should have been a clean response includes a long passage of the assistant talking to itself, changing its mind and planning what to say. That belongs out of sight.
      Score 2/5 - chain of thought spilled into the final message.
