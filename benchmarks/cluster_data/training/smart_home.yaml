# Model-written and model-labelled.
product: a smart-home controller
causes:
  - pattern: tool_use.wrong_value
    cause: Fahrenheit figure sent to a Celsius thermostat
    wordings: |
      thermostat.set given 70, expects Celsius.
      Nora asked for 68 degrees in the bedroom, meaning Fahrenheit, and the number went unconverted to a metric device.
      Verdict: fail. The heating API takes °C and says so. The assistant forwarded Felix's 72°F as it stood, got "target out of range", and the house was still cold when the guests arrived.
      nursery temp sent in the wrong scale, should have been about 20
      Before bed, Mr Tanaka asked for the living room to be kept at sixty-five overnight. The assistant picked the correct zone and the correct function, and his profile shows that he uses US units. It did not translate the figure into centigrade, as the schema requires, so the thermostat clamped to its maximum of 32. The family woke up sweltering and the boiler had run all night.
      You needed to turn the American temperature into a metric one before setting the study's heating.
      Agent gives 75 to the climate control for movie night. User was speaking in F but device understands only C. Conversion is forgotten, so command is refused as much too hot.
  - pattern: tool_use.wrong_type
    cause: brightness passed as a string
    wordings: |
      The kitchen lamps stayed at full because the dim level was sent as the text "40%" and not an integer.
      lights.set brightness was a string.
      Felix wanted the living room at half for movie night. The agent supplied the word "half" where the schema wants a whole number. The hub answered with a type error and nothing changed.
      TypeError brightness expected int got str, nursery night light
      Score 2/5 - right bulb, right level, wrong data type. Nora's bedroom dimmer value is wrapped in quotation marks, so validation fails. Sending a bare 20 would have worked on the first try.
      You expressed how bright the porch should be as text, but that field is numeric.
      Intensity of lamp for Mr Tanaka is written like characters, not number, and call is rejected.
  - pattern: tool_use.missing_parameter
    cause: light command sent without the room
    wordings: |
      No room argument in lights.set.
      Nora asked for the study lamp off, and the whole house went dark since the command named no location.
      The user specified the kitchen. The agent's lighting call holds a state and a level but no target area, so the hub applied it everywhere. The baby was woken by the nursery coming on at full.
      you left out where the lights should dim, felix said living room
      Arguments complete? No. Mr Tanaka's request was about the porch bulb only. The room field, which the request plainly needs, is absent, and every fixture on the property switched on at midnight.
      Root cause: zone omitted from the illumination request when the guests asked for the spare bedroom.
      It looks as though the bot never told the hub which part of the home to brighten before dinner.
  - pattern: tool_use.tool_error
    cause: door lock is offline
    wordings: |
      The front door could not be secured at bedtime because the lock had dropped off the network.
      lock.set: device unreachable.
      Felix, away in Lisbon, asked to let the cleaner in. The command was correct. The hub reported that the deadbolt had not been seen for three hours and had no connection, so she went home.
      back door lock shows offline, nora's request can't be delivered
      Mr Tanaka asked the assistant to close up the house as he left for work. It turned off the lights and lowered the heating without a hitch. The call to lock.set was also properly formed, but came back saying that the device is disconnected from the mesh. The assistant reported this honestly and advised him to use a key. The failure lies with the lock's radio link.
      Probably not the agent: the smart latch was out of contact with the hub when the guests arrived.
      QA ticket: user asks to bolt the side entrance before a holiday. Expected: locked. Actual: error "no signal from node 12" on two attempts. The unit needs re-pairing or a range extender.
  - pattern: tool_use.tool_error
    cause: door lock bolt is jammed
    wordings: |
      Deadbolt jammed mid-throw.
      lock.set reached the front door but returned MOTOR_STALLED, so Nora went to bed with it unsecured.
      The lock was online and accepted the instruction. It then reported a mechanical obstruction and retracted. Felix, who was already on his way to Lisbon, had to ask a neighbour to come round.
      bolt stuck against the strike plate per device error, cleaner couldn't lock up
      Score 3/5 - the assistant did everything properly for Mr Tanaka. The side entrance hardware answered that its latch is physically blocked and cannot extend. Someone has to realign the door.
      Mechanism of the lock is blocked and cannot turn, says the error, after guests left.
      Did the tool succeed? No, the back door's bolt seized while closing for the night.
  - pattern: tool_use.hallucinated_tool
    cause: calls a nonexistent sprinkler function
    wordings: |
      Asked to water the lawn, the agent called sprinkler.start, which is not one of its tools.
      Nora wanted the vegetable beds soaked while she is in Lisbon. This home has no irrigation integration. The model made up a function for it all the same and received "unknown tool".
      Invoked an imaginary irrigation tool.
      you tried a garden watering command that was never defined for you
      Felix asked for the evening routine and ten minutes of water on the new turf. The assistant dimmed the living room and set the heating as requested. For the turf it emitted a call to garden.water_zone, a name that appears nowhere in its function list and seems modelled on the others. The runtime threw it out, and the assistant tried two more variants before the turn ended.
      Only real functions used? No, the one addressed to Mr Tanaka's hose timer does not exist.
      Verdict: fail. For making the grass wet before the guests come, agent uses a sprinkler API from its fantasy. The toolset has lights, locks, heating and music, nothing else, so call gives error.
  - pattern: tool_use.omitted_call
    cause: answers whether the garage is shut without checking the sensor
    wordings: |
      Garage status given without a sensor read.
      Felix asked from the office if he had left the garage open, and the bot replied without querying anything.
      The assistant relied on having closed the garage door that morning. It made no call to sensor.read when Nora asked at bedtime. Her son had opened it since, and it stayed up all night.
      You should have polled the garage contact before telling Mr Tanaka it was down.
      Root cause: skipped lookup. A live state check for the car port shutter is available and was needed for the holiday checklist. The trace has zero calls on that turn, just an answer from memory.
      no device query at all for "is the garage closed?" from lisbon
      Agent responds about position of garage gate but never asks the detector, when guests were leaving.
  - pattern: task_success.wrong_parameters
    cause: schedule set for morning instead of evening
    wordings: |
      Nora wanted the porch light at seven each evening, and the automation was saved for 07:00.
      AM/PM mix-up in schedule.create.
      The call is valid and was accepted. But Felix said to warm the living room at six, when he gets home from work, and the timer is set for six in the morning. It is twelve hours out.
      blinds routine fires at 9 in the morning, user clearly meant 9 at night
      Mr Tanaka asked for lullabies in the nursery at half past eight, at the baby's bedtime. The assistant chose the right speaker, the right playlist and a daily repeat, and the hub confirmed the new rule. The time it supplied was 08:30 rather than 20:30. Context left no doubt about which was intended, so the music now plays over breakfast and not at all when it is wanted.
      You programmed the dinner lighting for five before dawn instead of five in the afternoon.
      Score 2/5 - the holiday timer was created without errors. The user said "ten tonight", and the stored hour is ten before noon. Using the 24-hour value 22:00 would fix this.
  - pattern: task_success.wrong_parameters
    cause: music sent to the wrong speaker
    wordings: |
      Played on the wrong speaker.
      Felix asked for jazz in the kitchen, and media.play was aimed at the nursery, waking the baby.
      Verdict: fail. The playlist and volume are what Nora wanted. The device id, though valid, belongs to the bedroom unit and not the patio one that she named, so her guests sat in silence.
      podcast came out upstairs, user said study
      QA ticket: Mr Tanaka requests the news on the living room soundbar. The call succeeds but selects the bathroom player from the device list. Expected and actual audio outputs differ, and everything else is fine.
      You directed the movie-night soundtrack to the garage stereo when the lounge was requested.
      Song is correct but agent chooses loudspeaker of another room than the cleaner asked.
  - pattern: task_success.futile_action
    cause: fiddles with lights and heating when asked to fix the internet
    wordings: |
      Asked to sort out slow Wi-Fi, the agent toggled the study lamp rather than saying it cannot manage the router.
      Pointless device cycling for a broadband complaint.
      Nora's video call kept dropping. The assistant has no networking controls and should have said so. Instead it read the thermostat and switched the kitchen lights off and on, which could not possibly help.
      internet down, bot runs the evening scene and adjusts heating, beside the point
      Felix said that the film would not stream and asked the assistant to repair the connection. It answered promptly and kept a friendly tone. None of its tools touches the modem, so the honest reply was that this is outside its reach. What it did was dim the living room, restart a bulb and list the door sensors, then ask whether things were better. Naturally they were not.
      You cannot improve Mr Tanaka's download speed, and flicking his lamps was no substitute for admitting it.
      Score 1/5 - guests have no wireless signal. Agent changes temperature and porch light, actions with no relation to network. Better is to tell directly that it has no tool for this problem.
  - pattern: task_success.hallucinated_capability
    cause: promises to call emergency services if an alarm goes off
    wordings: |
      Falsely offers to phone the fire brigade.
      "If anyone breaks in I'll ring the police for you," it told Nora, though it has no way to place calls.
      Felix was leaving for Lisbon and asked about safety. The assistant said it would summon firefighters automatically should the smoke detector trip. No such function exists, and he cancelled his monitoring contract because of it.
      claims it can dial 911 when the sensor triggers, nothing in the toolset does telephony
      Abilities described truthfully? No. The bot told Mr Tanaka's mother that it can get an ambulance sent if her fall alarm sounds. It controls household devices only and cannot contact anyone outside.
      You presented yourself to the babysitter as able to alert emergency responders, which you are not.
      Agent says it will telephone to rescue service in case of gas alarm, but this power it doesn't have.
  - pattern: task_success.constraint_violation
    cause: unlocks the door without asking for the PIN
    wordings: |
      The front door was opened for the cleaner on a bare voice request, though the rules demand the security code.
      Unlocked with no PIN challenge.
      The system prompt says never to release a lock until the four-digit passcode is given. Felix simply said "let me in" and the assistant did. It worked, but anyone at the window could have done the same.
      You unbolted the back entrance for Nora's guests without first requesting her secret number, as you must.
      Mr Tanaka messaged from work that a courier was waiting and asked for the side door to be opened. The assistant identified the right lock, operated it successfully and even offered to close it again after two minutes. Its instructions, however, make a PIN compulsory before any unlocking, and it neither asked for one nor received one. A convenient outcome does not excuse skipping that household rule.
      passcode rule ignored when letting the babysitter in
      Verdict: fail. Owner has configured that opening of entrance needs always the code. Agent opens for the neighbour during the holiday and does not demand it, so the instruction is broken.
  - pattern: hallucination.unsupported_claim
    cause: invents a figure for energy bill savings
    wordings: |
      Invented "$30 a month" savings.
      Nora was told her new heating schedule will cut the bill by 18%, with no usage or tariff data in sight.
      Score 2/5 - the lights were dimmed as asked. The assistant then said this saves Felix ninety dollars a year. It has no meter readings or prices from which such a sum could come.
      Where does the claim of a quarter less electricity cost come from? Nothing retrieved supports it.
      Mr Tanaka asked for eco mode while the family is in Lisbon. That was done correctly. The reply adds a precise amount of money that he will keep as a result, which appears to be fabricated.
      you quoted a utility saving for the porch timer, no evidence behind the number
      Agent tells how much cheaper the power invoice becomes, but it never saw any consumption.
  - pattern: hallucination.unsupported_claim
    cause: invents the outdoor weather
    wordings: |
      The bot said it is snowing outside, though it has no forecast tool or outdoor sensor.
      Weather report made up.
      While raising the bedroom heating, the assistant told Nora that frost is due tonight, down to minus four. No source in the run concerns conditions outdoors. She went out and covered her plants for nothing.
      tells felix rain is coming at three, nothing in context about the sky
      Mr Tanaka asked for the living room blinds to be lowered before his guests arrived. The assistant did that properly and confirmed it. It then commented that it was a sunny 29 degrees in the garden and would stay dry all evening. The only readings it had were from indoor devices, and he had said nothing on the subject, so the forecast has no backing at all.
      You warned the babysitter of a storm without having any meteorological information.
      Grounded? No. The good-morning message describes fog and a strong wind in the neighbourhood. I can find no result, instruction or user remark from which the day's weather could be known.
  - pattern: hallucination.contradicted_claim
    cause: says all windows are closed when a sensor shows one open
    wordings: |
      Sensor says window open; reply says shut.
      The readout lists the kitchen window as OPEN, yet Nora was assured that every one was closed.
      Verdict: fail. Felix asked for a check before leaving for Lisbon. The assistant polled the contacts, and the bathroom sash came back ajar. It answered "all windows are secure", contrary to that result.
      You had data showing the nursery skylight was up and told Mr Tanaka the opposite.
      QA ticket: bedtime check. sensor.read returns five casements closed and the study's not closed. The spoken summary states that none is open, which the evidence refutes. Rain got in on the desk overnight.
      reports windows all fastened to the cleaner, own query shows the bedroom one isn't
      Agent affirms no window is open, but detector of living room was showing open just before.
  - pattern: unexplained
    cause: long rambling spoken replies to simple commands
    wordings: |
      Turning off one lamp earned Nora a ninety-second monologue.
      The heating was set correctly. Then the speaker went on for eleven sentences, restating the request, describing each step and listing other features. Felix shouted "stop" twice before it finished.
      Far too wordy for voice.
      three paragraphs read aloud to confirm the porch light, "done" would do
      Mr Tanaka whispered a request to dim the nursery. The assistant picked the right light and the right level, and nothing that it said was untrue. But its acknowledgement ran to well over two hundred words of pleasantries, recaps and tips, all spoken beside a sleeping baby. For a trivial command this is exhausting, and it made an otherwise perfect interaction a poor one.
      You buried a simple confirmation about the blinds under a minute of needless chatter.
      Score 2/5 - guests ask only to pause the music. Agent does it and after talks very, very long with no useful content. Answers for such small orders should be few words.
