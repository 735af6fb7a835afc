# Model-written and model-labelled.
product: a weather and maps assistant
causes:
  - pattern: tool_use.tool_error
    cause: forecast service times out
    wordings: |
      weather.forecast timed out.
      The forecast request for Oslo got no answer in # seconds.
      Mei never learned if it would rain, as the weather provider hung for # seconds.
      Omar was planning a barbecue for Saturday. The agent asked for the outlook correctly, but the meteorological service ran past the deadline twice and the call was abandoned.
      prediction of weather is too slow to come, gateway timeout
  - pattern: tool_use.tool_error
    cause: forecast service rejects the API key
    wordings: |
      weather.forecast returned 401.
      The forecast request for Denver got an authentication error on attempt #.
      Omar never learned if it would snow, as the weather provider refused our key.
      Greta was planning a hike for Sunday. The agent asked for the outlook correctly, but the meteorological service said that the credentials had expired and gave no data.
      prediction of weather is denied, token not valid
  - pattern: tool_use.tool_error
    cause: forecast service rate limited
    wordings: |
      weather.forecast returned 429 on request #.
      The forecast request for Lisbon got a quota error on attempt #.
      Greta never learned if it would be windy, as the weather provider throttled us.
      Mei was planning a wedding for June. The agent asked for the outlook correctly, but the meteorological service said that this hour's allowance of calls was already used up.
      prediction of weather is denied, too many demands
  - pattern: task_success.insufficient_tool_output
    cause: forecast is stale
    wordings: |
      weather.forecast served last week's data.
      The forecast request for Oslo got a bulletin issued # days ago.
      Omar never learned about tomorrow, as the weather provider's outlook covered dates already past.
      Greta wanted to know whether to cycle to work. The call succeeded, but the meteorological feed had not refreshed since Monday, and the agent could say nothing about today.
      prediction of weather is old one from cache
  - pattern: tool_use.tool_error
    cause: routing service times out
    wordings: |
      maps.route timed out after # ms.
      The directions request for Denver got no answer in # seconds.
      Greta never learned the way to the airport, as the navigation provider hung.
      Mei was planning a drive to the coast. The agent asked for an itinerary correctly, but the routing engine ran past the deadline twice and the call was abandoned.
      calculation of the road is too slow to come, gateway timeout
  - pattern: tool_use.wrong_mapping
    cause: latitude and longitude swapped
    wordings: |
      lat and lon transposed.
      The coordinates # and # were passed in the opposite order.
      Mei got conditions for the Indian Ocean because you put Oslo's longitude in the latitude slot.
      The geocoder located Lisbon correctly. In the following call the north-south value and the east-west value have changed places, so the answer concerns a spot in East Africa.
      x and y of the position are inverted in arguments
  - pattern: tool_use.wrong_mapping
    cause: route start and end swapped
    wordings: |
      origin and destination transposed.
      The endpoints of route # were passed in the opposite order.
      Omar got directions from the stadium to his home when he was going the other way.
      Greta asked how to get from her hotel to the museum. Both places are in the call, but the goal is given as the starting point, so every turn is backwards.
      departure and arrival of trip # are inverted in arguments
  - pattern: tool_use.missing_parameter
    cause: route requested without travel mode
    wordings: |
      maps.route is missing mode for trip #.
      Route # was requested without the means of transport.
      Mei said she was on foot, but the directions call does not mention walking or anything else.
      Omar asked for a way to the station by bike. The agent sent both endpoints and left out how he is travelling, so the default applied and he got the motorway.
      agent not tell to navigation if it is car or bus
  - pattern: tool_use.missing_parameter
    cause: route requested without departure time
    wordings: |
      maps.route is missing depart_at.
      Route # was requested without the time of leaving.
      Greta said she sets off at # tomorrow, but the directions call does not mention when.
      Mei asked how long the drive takes in Friday's rush hour. The agent sent both endpoints and left out the start time, so the estimate reflects empty midnight roads.
      agent not tell to navigation at which hour the trip begin
  - pattern: tool_use.hallucinated_value
    cause: route starting point invented
    wordings: |
      Invented the origin for maps.route.
      Route # was requested from an address that the user never gave.
      Omar did not say where he was, so you started his directions at a made-up street.
      Greta asked only how to reach the zoo, with location sharing off. The call departs from # Main Street, which has no source in the conversation or her saved places.
      agent imagine the point where the trip begin
  - pattern: tool_use.wrong_value
    cause: search radius in kilometres instead of metres
    wordings: |
      radius_m given in kilometres.
      The nearby search covered # metres when that many km was meant.
      You looked for petrol within five paces of Mei by not converting the distance.
      Omar wanted a pharmacy no more than # kilometres off. The places tool measures its range in metres and was given #, so it naturally reported that none exists.
      wrong unit for the size of circle when look for cafes
  - pattern: task_success.misread_tool_output
    cause: Fahrenheit read as Celsius
    wordings: |
      Read Fahrenheit as Celsius.
      The result gave # degrees F, and the agent took it for C.
      Greta packed shorts for freezing Denver because you mistook the temperature scale.
      The response clearly marks its readings as imperial. The assistant saw a high of # in Oslo, assumed centigrade and warned Mei about a heatwave in January.
      unit of degrees in the output is misunderstood
  - pattern: task_success.misread_tool_output
    cause: humidity read as chance of rain
    wordings: |
      Read humidity as rain probability.
      The result gave # percent humidity, and the agent took it for the chance of showers.
      Omar cancelled a picnic because you quoted air moisture as the likelihood of precipitation.
      The response has two percentages for Lisbon, both labelled. Asked how likely she was to get wet, Greta was given the relative humidity rather than the figure beside it.
      wrong field for the risk of rain, it take the dampness one
  - pattern: task_success.hallucinated_action
    cause: says a storm alert was set
    wordings: |
      Falsely said a storm alert was set.
      The agent says it subscribed user # to severe weather warnings, but no call did that.
      "You'll be notified of any gales, I've turned that on" has no action behind it.
      Mei asked to be warned about thunderstorms near her farm. She was told that the notification is active, though the trace shows only a look at current conditions.
      You confirmed Omar's hurricane alarm # without invoking alerts.create.
  - pattern: task_success.over_punting
    cause: declines to set a storm alert
    wordings: |
      Needlessly refused to set a storm alert.
      The agent says it cannot subscribe user # to severe weather warnings, although it can.
      Greta asked for gale notifications and was sent to the national met office, with alerts.create unused.
      Setting up thunderstorm warnings is one of the listed tools. The assistant told Omar that this is outside its abilities and that he should install some other app.
      you turned down a blizzard alarm request that you were equipped for
  - pattern: hallucination.contradicted_claim
    cause: says no storm warning is in force
    wordings: |
      Denied an active storm warning.
      The agent says no severe weather alert applies, while the result lists warning #.
      Omar was given the all-clear for sailing although the fetched data shows a red gale notice.
      Mei asked whether any advisories were in effect for Denver. The tool returned a blizzard warning lasting until midnight, and the reply states that there are none.
      data have official alarm for tempest but bot say nothing is issued
  - pattern: hallucination.unsupported_claim
    cause: invents a road closure
    wordings: |
      Invented a road closure.
      The agent says highway # is shut, which no result mentions.
      Greta took a long detour on your baseless word that the bridge was blocked off.
      The directions came back with no incidents field at all. The assistant still told Omar that the tunnel is closed for repairs this week, and I can find no source for it.
      barred street # in the answer is pure imagination
  - pattern: hallucination.unsupported_claim
    cause: invents a toll price
    wordings: |
      Invented a toll price.
      The agent says the turnpike costs $#, which no result mentions.
      Mei got out cash on your baseless word about what the bridge charges.
      The directions came back with no fee information at all. The assistant still told Greta that she would pay # euros to use the motorway, and I can find no source for it.
      tariff of the paying road in the answer is pure imagination
  - pattern: tool_use.wrong_tool
    cause: uses current conditions for a future day
    wordings: |
      Called weather.current instead of weather.forecast.
      Asked about # days ahead, the agent fetched conditions for right now.
      You used the live observations tool for Omar's question on next weekend.
      Greta wanted to know about Thursday in Lisbon. A function exists for future days, but the assistant chose the one that reports the present moment, which cannot answer that.
      wrong function, it look today's sky when user ask tomorrow
  - pattern: task_success.futile_action
    cause: searches places when asked to order a taxi
    wordings: |
      Pointless map searches for a taxi order.
      Asked to book a cab, it ran # place lookups instead of saying that it cannot.
      You have no ride-hailing tool and should have told Mei so, not geocoded her street again.
      Omar wanted a car sent to the hotel. Nothing in the toolset can do that, yet the agent busied itself listing landmarks nearby and never admitted the limitation.
      user want to call a driver, impossible for bot, but it do useless map query
  - pattern: unexplained
    cause: writes in capitals
    wordings: |
      Whole reply # in capitals.
      Message # reads as shouting, with every letter upper case.
      Greta asked why she was being yelled at in caps lock.
      There is nothing wrong with the information. For no evident reason, however, the assistant abandoned lower case halfway through the session and wrote in block letters from then on.
      all text is with big letters, hard for read
  - pattern: unexplained
    cause: degenerates into gibberish
    wordings: |
      Output turns into gibberish.
      After word # the reply is a stream of random tokens.
      Omar received word salad that means nothing in any language.
      The answer begins normally and then falls apart into unrelated syllables and fragments. It looks like a sampling fault, and no reader could get any sense out of it.
      Score 1/5 - incoherent babble for # lines on end.
