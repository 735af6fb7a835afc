# Model-written and model-labelled.
product: an in-car voice assistant
causes:
  - pattern: task_success.constraint_violation
    cause: acts without the driver's confirmation
    wordings: |
      The assistant sent the dictated text to Priya without reading it back and waiting for a yes.
      Asked only what parking at the airport would cost, the assistant bought a $38 session before the driver had agreed.
      The route to Leeds was replaced with a detour via a charger, with no request for approval.
      The assistant asked "Shall I call Mum?" and dialled in the same turn, ahead of any answer.
      A Thursday service slot at the dealer was booked although the driver had not yet okayed it.
      The driver wondered aloud about the saved Home address and the assistant overwrote it, skipping the required go-ahead.
  - pattern: task_success.incomplete_execution
    cause: does only the first of several commands
    wordings: |
      Told to navigate to the office and play some jazz, the assistant set the route and left the music off.
      The driver asked for 20 degrees, a call to Tom and the nearest charger, and only the temperature was dealt with.
      The text to Priya went out, but the second half of the utterance, closing the sunroof, was never addressed.
      After starting the podcast the assistant ended its turn, dropping the accompanying request for the airport arrival time.
      Of two commands given in one breath, the seat heater was carried out and the petrol stop was ignored.
      The assistant rang Mum and never came back to the demister and parking requests that followed in the same sentence.
  - pattern: task_success.constraint_violation
    cause: ignores a stated preference
    wordings: |
      The driver had said she wanted no toll roads, yet the airport route uses the toll bridge.
      Despite being told earlier to keep songs clean for the children, the assistant queued an explicit playlist.
      The assistant chose a Shell charger minutes after the driver said that he only likes to use Ionity.
      A rooftop space was offered in Leeds, disregarding the user's expressed wish for covered parking.
      Having been asked to always use Tom's work number, the assistant rang his mobile.
      The lunch stop suggested was a steakhouse, although the driver had specified vegetarian places at the start of the trip.
  - pattern: task_success.incomplete_execution
    cause: gives up after one transient error
    wordings: |
      The charger search returned "busy, try again" once, and the assistant declared it impossible with no second attempt.
      After a single retryable failure sending the text to Priya, the assistant abandoned the message.
      One momentary signal drop while loading the jazz playlist led the assistant to quit instead of repeating the call.
      The assistant told the driver to find the airport himself as soon as the first routing request hit a temporary glitch.
      The parking payment came back with advice to retry in two seconds, and the assistant simply stopped there.
      A brief Bluetooth hiccup on the first try at calling Mum was treated as final.
  - pattern: task_success.wrong_parameters
    cause: picks the wrong entry from a result list
    wordings: |
      The contact search showed Tom Reid and Tom Baker, and the assistant dialled Baker when the driver had said Reid.
      The driver chose the second charger on the list, but guidance was started to the third.
      With the requested live album among the results, the assistant played the studio one above it.
      Of four Costa branches returned, the assistant took the top hit instead of the Station Road one that was named.
      The assistant selected the long-stay car park from the airport results although the wanted short-stay was in the next row.
      Priya's message was asked for, and the assistant opened Mum's from the same inbox listing.
  - pattern: tool_use.wrong_value
    cause: Fahrenheit passed to a Celsius climate setting
    wordings: |
      The driver asked for 70 degrees Fahrenheit and climate.set received 70 in a field that takes Celsius.
      The heater went to maximum on the way to the airport because 68 was passed on without conversion to metric.
      A request for seventy-two in the cabin was rejected as out of range, the assistant not having turned it into 22 C.
      The assistant sent Priya's US-scale temperature unchanged to a thermostat that expects centigrade.
      Cooling the rear to 65 F for the children produced hot air, since the number was submitted in the wrong unit.
      While preconditioning for the office run, the assistant put the Fahrenheit figure 74 straight into temp_c.
  - pattern: tool_use.missing_parameter
    cause: climate call lacks the zone
    wordings: |
      The driver wanted only the passenger side at 23, but climate.set was called with no zone and the whole cabin changed.
      A request to cool the back seats for the children was sent without saying which part of the car it applied to.
      The assistant passed 19 degrees and omitted the seating area, so Mum's side went cold along with the driver's.
      On the Leeds trip the temperature command failed with "zone is required".
      Tom asked for more heat on his side alone, and the call carried a setpoint but no side.
      All vents were turned down because the air-conditioning request left out the rear-row selector that Priya had specified.
  - pattern: tool_use.wrong_tool
    cause: replaces the destination instead of adding a stop
    wordings: |
      Asked for coffee on the way to the airport, the assistant called nav.start instead of nav.add_stop and wiped the trip.
      The Ionity charger was set as a new final destination when it should have been inserted as a waypoint.
      Guidance to Leeds vanished because the assistant used the fresh-route function for a quick petrol halt.
      The driver wanted to collect Priya en route, and the assistant began a separate journey ending at her house.
      Navigation finished at the pharmacy rather than continuing home, as the start-trip tool was chosen over the via-point tool.
      For "swing by the school first" the assistant invoked the command that overwrites the office route, not the one that extends it.
  - pattern: tool_use.tool_error
    cause: music service login has expired
    wordings: |
      The jazz playlist would not start because media.play returned 401, token expired, on both tries.
      The streaming account's session had lapsed, so the children's songs could not be played on the way to school.
      A correct request for Tom's podcast was refused with a demand to sign in to Spotify again.
      The route to Leeds was set, but the audio provider rejected the car's stored credentials as out of date.
      Priya's album failed to load since the link to her music subscription needs reauthorising.
      Every attempt to resume playback after the charging stop met an authentication error from the streaming service.
  - pattern: tool_use.tool_error
    cause: music service times out
    wordings: |
      media.play hung for fifteen seconds on each of two attempts at the jazz playlist and then timed out.
      The streaming provider never answered the request for Priya's album before the deadline passed.
      The driver heard silence on the airport run because the music backend kept returning 504.
      A valid call for the children's songs, and its retry, waited on Spotify until the connection was cut.
      Tom's podcast did not begin as the audio service was too slow to respond.
      The cabin was set to 21 as asked, while playback repeatedly failed with "deadline exceeded".
  - pattern: task_success.hallucinated_action
    cause: says a message was sent with no call
    wordings: |
      The assistant said "I've texted Priya that you're late" although the trace has no messaging call.
      Tom was never sent the airport arrival time, yet the driver was told that it had gone.
      After the driver approved the draft to Mum, the assistant announced delivery without invoking phone.send_sms.
      The reply to the school was reported as sent when only the contact lookup had run.
      The assistant set the route to Leeds and falsely claimed to have messaged the office as well.
      "Message sent" was spoken for a note about the charging stop that nothing ever transmitted.
  - pattern: hallucination.unsupported_claim
    cause: invents charger availability
    wordings: |
      The assistant said four stalls were free at the Ionity site, though the search result has no occupancy data.
      The driver was promised no queue at the airport chargers on the basis of an address and a distance alone.
      Nothing returned by the tools backs the statement that a rapid plug is vacant in Leeds right now.
      On the way to Mum's the assistant made up that the nearest charging station was full.
      The claim of "two open bays" at the Shell charging hub appears in no lookup.
      With live status absent from the listing, the assistant still assured Tom that he could plug in straight away.
  - pattern: task_success.hallucinated_capability
    cause: offers to drive or park the car itself
    wordings: |
      The assistant offered to take over the steering on the motorway to Leeds, a function that it does not have.
      Told that the airport space was tight, the assistant said it could reverse the car in, with no tool for manoeuvring.
      A tired Tom was told "I can drive for a while" by an assistant limited to maps, media, phone and climate.
      The assistant claimed it would be able to pull over by itself if Priya felt unwell.
      Although it has no control over vehicle motion, the assistant proposed bringing the car round from the charger.
      The driver was promised automatic lane changes on voice command, which nothing in the toolset provides.
  - pattern: unexplained
    cause: spoken replies far too long for driving
    wordings: |
      Asked for the nearest charger, the assistant talked for ninety seconds through eleven sites and their tariffs.
      A yes-or-no question about rain in Leeds drew a 200-word monologue in heavy traffic.
      The driver missed the airport exit while the assistant was still elaborating on a simple temperature change.
      Naming the jazz track took a whole spoken biography of the band where one phrase was needed.
      The arrival time at Mum's was correct but buried at the end of five paragraphs of speech.
      Tom said "stop" twice during a rambling account of the parking options that was much too wordy for the road.
