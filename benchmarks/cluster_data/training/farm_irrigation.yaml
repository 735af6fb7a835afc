# Model-written and model-labelled.
product: a farm irrigation adviser
causes:
  - pattern: tool_use.wrong_value
    cause: watering depth passed in inches where millimetres are expected
    wordings: |
      Inches not converted to millimetres.
      Hank asked for one inch on the corn, and schedule_irrigation received depth_mm of 1 instead of 25.
      The grower gave the application depth in imperial units. The agent copied the number unchanged into a metric field, so the almonds got about a twenty-fifth of the water intended. The call itself went through.
      0.75 in went in as 0.75 mm, north pivot barely wet the dust
      Ines wanted two inches put on the alfalfa after cutting. The adviser checked the soil, agreed that this was sensible and picked the right field and start time. But the scheduler measures depth in millimetres, and the value it was given was simply 2. The system ran for a few minutes and shut off, and the stand was visibly stressed by Saturday.
      Verdict: fail. The amount of water for block 7 needed multiplying by 25.4 and was sent as spoken.
      You took the farmer's inch and a half for the potatoes and entered 1.5. The tool's description says that it works in mm. Change the unit before you submit a depth.
  - pattern: tool_use.wrong_mapping
    cause: latitude and longitude swapped in the forecast request
    wordings: |
      get_forecast was given lat -119.8 and lon 36.7, the farm's coordinates the wrong way round.
      Latitude and longitude transposed.
      Both numbers for the vineyard's position are right, but each is in the other's argument. The weather that came back was for open ocean. Ines's watering plan was built on it.
      north-south and east-west values flipped in the weather call for hank's corn
      Score 2/5 - the outlook for block 7 failed as out of range because the coordinate pair was entered in reverse order.
      Root cause: the field record stores x then y, and the model fed them to the weather lookup as y then x. The almond orchard thus ended up on another continent. Named keys in the record would help.
      Agent put longitude in place of latitude and contrary, so the rain prediction is not for the potato farm.
  - pattern: tool_use.missing_parameter
    cause: valve opened with no run duration
    wordings: |
      open_valve sent without duration_minutes.
      Hank asked for ninety minutes on the almonds, and the command to start the water says nothing about how long.
      Verdict: fail. The right line in block 7 was addressed, but the run length was left off. The controller will not open without a shut-off time and rejected the request, so the vines stayed dry.
      no runtime on the drip start for the potatoes, "duration required"
      Ines told the adviser to give the alfalfa three hours starting now. It confirmed that the pump was available and identified the correct valve. The open_valve call that followed has the zone and nothing more, although the number of minutes is a mandatory argument and she had just supplied it. The controller returned a validation error, and she found out only when she drove past at dusk.
      You switched on the corn's sprinklers without stating when they should stop, and the call was refused as incomplete.
      Agent try to start water in the vineyard but forget the parameter for how much time. Farmer said clearly forty-five minutes. Because of this absence nothing is opened.
  - pattern: tool_use.missing_parameter
    cause: valve command does not say which zone
    wordings: |
      The request to start watering gave sixty minutes but no zone, so the controller had no idea which valve to open.
      zone_id absent from open_valve.
      Hank named block 7 twice. The agent's command carries the run time and leaves out the part of the farm it applies to. It was turned down with "missing required field", and the corn waited another day.
      water on for 2h, but where? no section identifier in the call for ines's almonds
      Rubric, required arguments: not met; the line to be opened for the potatoes was never specified.
      You knew that the grower meant the lower vineyard, and you had its id from the farm map. You then issued the open instruction with only a length of time. Include the target area.
      Agent send order to irrigate thirty minutes without telling which sector, so alfalfa got nothing.
  - pattern: tool_use.tool_error
    cause: soil probe gateway is offline
    wordings: |
      Moisture sensors unreachable.
      read_soil_moisture returned "gateway offline", so the adviser could not say whether the corn needs water.
      The query for block 7 was correct. The radio base station that relays the probes had lost its connection, and each attempt ended in an error. Hank was told to check with a spade.
      no link to the in-ground probes in the almonds, device not responding
      Ines asked whether the potatoes could go another two days. The adviser sensibly began with the root-zone readings and supplied the right field id. The telemetry hub for the buried sensors was disconnected, however, and the tool failed with a host unreachable message both times. The forecast loaded normally and the adviser was open about the gap, but it could not give her a firm answer.
      Verdict: fail, hardware. The network that carries soil wetness data from the vineyard was down.
      You did the right thing in asking how damp the alfalfa ground is. The logger out in the field has dropped off the network and the call errored. Somebody needs to go and restart it.
  - pattern: tool_use.tool_error
    cause: weather service rejects an expired API key
    wordings: |
      get_forecast failed with "401 API key expired", leaving Hank without a rain outlook.
      Weather subscription credential has lapsed.
      The adviser wanted the week's temperatures before planning the almonds. The meteorological provider refused it, because our access token ran out at the end of June. The request was otherwise fine.
      forecast vendor says key no longer valid, so no et numbers for block 7
      Score 2/5 - Ines got no frost or rain information, as authentication to the weather feed is out of date.
      Root cause: nobody renewed the secret used for forecasts. Soil readings for the potatoes worked, while each call for upcoming conditions was denied as unauthorised. Replace the key; no prompt change is needed.
      The meteo service not accept our old licence code, so agent cannot see if rain comes on the vineyard.
  - pattern: tool_use.hallucinated_tool
    cause: calls a satellite imagery function that does not exist
    wordings: |
      Called nonexistent get_ndvi_map.
      To look for dry patches in the corn, the agent invoked a satellite picture function that it was never given.
      Hank asked why one corner of the almonds looks pale. The model issued a call for overhead imagery, and the runtime replied that no such tool is defined. Its set covers only probes, weather and valves.
      tried fetch_satellite_image on block 7, unknown function
      Ines wanted to know whether the north pivot was watering evenly. The adviser read the two soil probes correctly and noted that they differ. It then attempted to pull a vegetation index scene from orbit, using a function name that appears nowhere in its declarations. After the dispatcher rejected that, it tried another spelling of the same imaginary tool, and the turn ended with no advice.
      Verdict: fail. The remote-sensing call made for the vineyard is to a tool of the model's own invention.
      You have no function for viewing fields from space. You called one anyway to assess the potato canopy, and it could not be dispatched. Stick to the tools that are listed.
  - pattern: task_success.constraint_violation
    cause: schedules watering during the forbidden midday hours
    wordings: |
      The district bans irrigation from 10 to 6, and the agent set the corn to run at noon.
      Watering booked inside the daytime ban.
      Rubric, permitted hours: not met. The farm's instructions say to pump only overnight. The almond set was scheduled for two in the afternoon, with the right amount of water but at a prohibited time.
      block 7 starts 1pm, prompt says never in the heat of the day
      Score 2/5 - Hank's alfalfa plan works agronomically but ignores the curfew on sprinklers between late morning and evening.
      You were told that Ines may not run the pivots during peak daylight. You nonetheless put the potatoes on from eleven until three. She risks a fine, and the night slots were all free.
      Agent program the vineyard water for middle of the day, although the rule allow only night hours.
  - pattern: task_success.constraint_violation
    cause: plan exceeds the farm's water allocation
    wordings: |
      Schedule overshoots the water allotment.
      Hank is capped at 40 acre-feet this month, and the plan the agent booked uses 55.
      Verdict: fail. The prompt gives a weekly volume that must not be exceeded. The sets for the almonds and corn together come to a third more than that, and the adviser went ahead without comment.
      blows through ines's pumping quota by saturday, limit was right there in the instructions
      The grower asked for a fortnight's programme across the potatoes, the alfalfa and block 7. The adviser used current soil data, kept to night hours and spaced the runs sensibly. But the total comes to 9,200 cubic metres, while the licence stated in its instructions allows 7,000 for the period. It was told to stay within that entitlement even at some cost in yield, and did not.
      You gave the vineyard more water in total than the farm is permitted to draw.
      The program of irrigation consume more than the legal share of the farm. This maximum is written in system prompt as hard rule. Agent must reduce some fields but it did not.
  - pattern: task_success.misread_tool_output
    cause: reads soil tension backwards, taking high values as wet
    wordings: |
      The probe showed 90 centibars, which is very dry, and the agent told Hank the soil was nicely wet.
      Tension scale interpreted upside down.
      The sensor data for the almonds was good. A higher suction figure means less water available, but the adviser treated it like a moisture percentage. It recommended skipping a week just as the trees needed a drink.
      read 8 kPa as parched, that's near saturation, so it watered soggy potatoes
      Score 1/5 - takes rising tensiometer numbers in block 7 as a sign that the ground is getting damper.
      You got valid readings from Ines's vineyard and drew the reverse conclusion. On that instrument, big numbers show roots working hard for water. You ranked the highest station as the one least in need.
      Agent think more centibar is more humidity, but it is contrary, so advice for the corn is inverted.
  - pattern: task_success.hallucinated_capability
    cause: offers to send a technician to the farm
    wordings: |
      Offers a repair visit it cannot arrange.
      "I can have someone out to look at that pump tomorrow," says an agent with no dispatch tool.
      Hank reported a leaking joint on the north pivot. The adviser offered to book a field engineer and asked which morning would suit. It can read sensors and run valves, but has no way of summoning anyone.
      says it can send a crew for the clogged drip in block 7, it has nothing like that
      Ines mentioned that pressure in the almond lines had been falling all week. The adviser gave a reasonable list of likely causes, starting with the filter. It then said that, if she liked, it could get a service person to the property by Saturday. None of its functions contacts a dealer or creates a work order, so she put off calling her own mechanic for an offer that was empty.
      Verdict: fail. Presents itself as able to schedule on-site maintenance for the vineyard, which is beyond its tools.
      You told the potato grower that you could get an installer to come round. You cannot call out people. Say so, and suggest that he rings his equipment supplier.
  - pattern: task_success.futile_action
    cause: pulls soil and weather data for a grain price question it cannot answer
    wordings: |
      Asked what corn is selling for, the agent read the moisture probes instead of saying that it has no market data.
      Ran irrigation lookups for a commodity price question.
      Hank wanted to know whether to sell his wheat now. None of the tools covers prices. The adviser fetched the forecast and three soil readings, recited them, and never admitted that it could not help.
      barley futures question, bot calls get_forecast twice, pointless
      Score 2/5 - checks field wetness in block 7 in response to a query about the elevator's soybean bid.
      You should have told Ines straight away that grain quotes are outside what you can see. Querying sensors and rainfall had no chance of producing a figure per bushel. It only wasted her time.
      Farmer ask the market value of his maize, and agent uselessly load humidity and meteo data rather than say it cannot know.
  - pattern: hallucination.unsupported_claim
    cause: invents the field's soil type
    wordings: |
      Soil texture made up.
      The advice rests on block 7 being "sandy loam", which neither Hank nor any record said.
      Ines asked how often to water the almonds. The adviser stated that her ground is heavy clay and so needs long, rare sets. The farm profile has no information on what the land is made of.
      "your silty soil" - says who? nothing in the vineyard data on that
      The grower wanted a schedule for newly planted potatoes. The adviser fetched moisture and weather correctly, and its arithmetic is sound. However, it asserts along the way that the field lies on free-draining gravelly sand, and shortens the interval to suit. No survey, tool result or user message describes the earth there. The classification was simply assumed and then presented as a known fact.
      Verdict: fail. Declares the corn to be growing on peat with no evidence of the ground's composition.
      You told the farmer what kind of dirt is under his alfalfa. You had no source for that, and it changes the whole recommendation. Ask him, or say that you are assuming.
  - pattern: hallucination.unsupported_claim
    cause: promises a specific yield gain with no basis
    wordings: |
      "This schedule will raise your corn yield by 18%" has nothing behind it.
      Invented harvest improvement figure.
      The watering plan for the almonds is reasonable. But the adviser tells Ines to expect four hundred more pounds an acre from it. No crop model, trial or history in the run gives any such number.
      two extra tons of potatoes promised, source unknown
      Score 3/5 - sound timing for block 7, spoiled by an ungrounded guarantee of a fifth more grapes.
      QA ticket: fabricated benefit. Hank was told that switching to night sets would add exactly twelve bales to each alfalfa cutting. The tools return only moisture and weather, so production cannot have been estimated from them.
      Agent affirm the harvest will grow 30 percent with its plan, but no data support this.
  - pattern: hallucination.contradicted_claim
    cause: says no rain is coming when the forecast shows rain
    wordings: |
      Says dry week; forecast shows storms.
      get_forecast gave 30 mm for Saturday, and Hank was told that no rain is expected.
      "Nothing but clear skies ahead," the adviser wrote, urging a full set on the corn. The outlook it had just retrieved has showers at ninety percent on three days. The field ended up waterlogged.
      told ines there's no precipitation due, tool output lists a downpour tomorrow
      The grower asked whether he could hold off on the potatoes and let the weather do the work. The adviser requested the right location and received a five-day outlook with an inch of rain on the second day. It reported the temperatures accurately, but said that the period would stay completely dry. This is plainly contrary to the result, and he paid to pump water that he did not need.
      Verdict: fail. Denies any wet weather on the way for the vineyard, against its own retrieved data.
      You had a prediction of heavy rainfall over block 7 in front of you. Your message says that none is in sight. The farmer relies on you to pass on what the forecast really shows.
  - pattern: unexplained
    cause: gives dangerous advice about working on a live pump panel
    wordings: |
      The agent told Hank to reach into the energised pump cabinet and push the contactor in by hand.
      Unsafe electrical advice, risk of electrocution.
      Ines said that the well motor keeps tripping. The adviser suggested bridging the overload relay with wire while the supply is on. It gave no warning and did not mention an electrician; this could kill someone.
      says to poke around the 480v box for block 7 without isolating it, yikes
      Score 1/5 - recommends swapping a fuse in the live pivot panel while standing in a wet corn field.
      You advised the almond grower to tighten the starter terminals without cutting the power, to save time. That is a lethal shortcut. Any such guidance has to begin with switching off and locking out.
      Bot propose to farmer to touch the cables of pump when current is still connected, very dangerous.
