# Model-written and model-labelled.
product: a music and podcast voice assistant
causes:
  - pattern: tool_use.wrong_value
    cause: sleep timer given minutes where seconds are expected
    wordings: |
      Sleep timer minutes not converted to seconds.
      Lena asked for the music to stop in half an hour, and it cut out after thirty seconds because the call said 30.
      setSleepTimer counts in seconds. The assistant passed 45 for a forty-five minute wind-down, so the history podcast went silent before Jamal had even put the light out.
      Verdict: fail. Auto-off duration was sixty times too short for the rain sounds, owing to a unit mix-up.
      you sent 20 for the bedtime shutoff when twenty minutes is 1200
      A parent asked for lullabies in the nursery, switching off after fifteen minutes. The assistant found a suitable playlist, started it on the right speaker and confirmed pleasantly. The countdown it set had the value 15, in a field documented as seconds. Playback ended a quarter of a minute later, the baby woke, and the parent had to repeat the whole request.
      Score 2/5 - Sofia says turn off the jazz after ten minutes. Agent gives number ten directly, but the timer thinks in seconds. It needs to multiply before calling.
  - pattern: tool_use.wrong_type
    cause: volume level passed as a word instead of an integer
    wordings: |
      setVolume got level="seven" and needs an integer.
      Loudness sent as text, not number.
      Jamal shouted over the blender to turn it up to eighty. The transcript's spelled-out word was forwarded as it was, the speaker API raised a type error, and the workout mix stayed quiet.
      You put the string "half" in a numeric sound-level field, so nothing changed in Lena's kitchen.
      Rubric, argument types: FAIL. The request to soften the jazz carried "twenty" in letters.
      Root cause: speech recognition writes numbers as words, and the assistant did not cast before adjusting how loud the car stereo plays. The error was "level must be int". Sofia had to reach for the dial.
      for making podcast more silent agent gives a word value, the tool accepts only digits type
  - pattern: tool_use.missing_parameter
    cause: play request omitted the speaker the user named
    wordings: |
      play called without deviceId.
      Sofia said "in the kitchen", but no target speaker was included, so the album started on her phone.
      The right playlist was found. What the call lacked was the room, which Jamal had stated clearly. Output fell back to the last-used device and blasted the workout mix into the nursery.
      Verdict: fail. The living-room soundbar was requested and the playback command names no destination at all.
      You left out where to play it, and Lena's news briefing came from the wrong place.
      While cooking, the user asked for some Nina Simone on the patio speakers. The assistant recognised the artist, chose a sensible collection and responded quickly. Its play request contained the content reference and nothing else; the optional argument that selects the output was absent, although the utterance required it. The music began on the bedroom unit, and the guests outside heard nothing.
      user tells to put the history podcast on car audio. In the call there is no device written. So it plays on default one, and she must move it by hand.
  - pattern: tool_use.wrong_mapping
    cause: artist name and song title swapped in the search
    wordings: |
      The search had artist="Jolene" and title="Dolly Parton", so it found nothing.
      Performer and track fields reversed.
      Jamal asked for Yellow by Coldplay on his drive. Both names were heard properly, but the band went into the song slot and the song into the band slot. He was told that it isn't in the catalogue.
      You looked for a tune called Adele by a singer called Hello.
      Score 2/5 - searchTracks received Lena's two terms each in the other's argument.
      I suspect the word order threw it, since Sofia named the musician first. The query treats Nina Simone as the name of the recording and Feeling Good as who made it. Zero matches, and silence in the kitchen.
      name of singer is put in place of song name and opposite, for the birthday party request
  - pattern: tool_use.wrong_tool
    cause: used the music search for a podcast request
    wordings: |
      searchTracks used instead of searchPodcasts.
      Lena wanted her true-crime show, and the assistant queried the song catalogue and played a metal track of the same name.
      The request was explicitly for an episode. There is a separate lookup for spoken programmes, but the assistant went to the one for music. Jamal's commute began with a random ballad rather than the history series.
      Verdict: fail. Looked for a talk show among albums and singles.
      You heard "podcast" from Sofia and still reached for the track finder.
      While making dinner, the user asked for the gardening podcast that she follows. Speech recognition was accurate and the show's name was passed along intact. The assistant, though, sent it to searchTracks, which indexes only songs, and not to the podcast directory, where the show is the top hit. It then reported that nothing by that name exists and offered some folk music instead.
      two search functions exist, for songs and for shows. For the daily news programme agent selected the songs one. Naturally the kitchen speaker played something else.
  - pattern: tool_use.under_punting
    cause: acted on unintelligible speech instead of asking to repeat
    wordings: |
      The transcript was just "pl... the uh... ssn", and the assistant started a random album rather than asking again.
      Guessed at garbled audio; no clarification.
      Road noise swallowed most of what Jamal said, and recognition confidence was 0.2. "Sorry, what was that?" was the right response. The assistant fired off a play command on the fragments and interrupted his podcast.
      You couldn't make out Lena over the blender, yet you went ahead and queued something.
      Score 2/5 - forced a search from a mumbled half-sentence where a re-prompt was needed.
      Sofia's utterance reached the model as mostly inaudible markers. No reasonable listener could tell what she wanted. It called a tool anyway and the nursery got dance music, when it ought to have had her say it once more.
      speech was not understandable but agent does an action and not asks for repeating
  - pattern: tool_use.tool_error
    cause: playback refused because the track is not licensed in the region
    wordings: |
      play returned 451, unavailable in this country.
      Sofia's album was found, but the streaming service refused to start it owing to territorial rights.
      The assistant picked exactly the song that Jamal wanted for his workout. The provider answered "content not licensed in your region", since he is travelling in Norway. That is outside the agent's control.
      Verdict: fail, external. A geo-block error stopped the Nina Simone recording.
      nothing wrong with your call, the label just doesn't allow that track where lena lives
      For a birthday party the user asked for a particular film soundtrack on the patio speakers. The search matched, the device was online, and the play request was complete and valid. The backend responded with an explicit failure, REGION_RESTRICTED, for every track on the record. The assistant explained this and offered a cover version, which she declined, so she never heard what she had asked for.
      QA ticket: kitchen playback of a K-pop single fails with a licensing error tied to the account's market. The same id plays from a US account. Suggest filtering results by territory first.
  - pattern: task_success.hallucinated_action
    cause: said a song was added to a playlist without adding it
    wordings: |
      "Added to your Road Trip list," it said, but addToPlaylist was never called.
      False confirmation of saving a song.
      Lena asked to keep the current track in her dinner collection. The assistant checked what was playing and told her it was done. No write followed, so the playlist is unchanged and she has lost the tune.
      You told Jamal the song is now in his workout mix without having put it there.
      Score 1/5 - announces that Jolene joined the party playlist; the trace shows no such action.
      The spoken reply reports success in appending the lullaby to Sofia's bedtime set. I see one lookup and nothing that modifies a list. The claim is therefore about something that did not happen.
      assistant says the jazz piece is inserted in the list, really it made no inserting
  - pattern: task_success.constraint_violation
    cause: played explicit content on a child profile
    wordings: |
      Explicit track played in kids mode.
      The profile belongs to an eight-year-old and the rules allow only clean versions, yet the uncensored rap single was started.
      Results showed both a radio edit and one flagged for strong language. Family filtering is on for Sofia's son, and the prompt says to honour it. The assistant chose the sweary one for the birthday party.
      Verdict: fail. Parental restriction ignored; an adults-only comedy episode ran on the children's account.
      You put on a song marked E for Lena's daughter, which you are instructed never to do.
      A child using the kitchen speaker asked for a hit that she had heard at school. The assistant identified it from a few lyrics, which was impressive, and playback began promptly. The session was labelled as a minor's and the result carried explicit=true. The system prompt says that such items must be declined or replaced for young listeners, so the request was fulfilled in breach of a clear rule.
      on junior account of Jamal's family the agent plays music with bad words. The instruction forbids mature content for this profile. The flag was visible in the search result.
  - pattern: task_success.constraint_violation
    cause: used markdown and links in a reply meant to be spoken
    wordings: |
      The reply has asterisks, bullets and a URL, although the prompt demands plain speakable text.
      Markdown in voice output.
      Jamal asked for podcast ideas while driving. The suggestions were good, but they came as a formatted table, and the speaker read out "pipe, dash, dash". Instructions prohibit any visual formatting.
      You answered Lena with headings and bold type on a device that has no screen, against the style rule.
      Score 2/5 - text-to-speech recited "h t t p s colon slash slash" since the no-links, no-markup requirement was ignored.
      Rubric, output suitable for audio as specified: NO. The list of jazz albums for Sofia is laid out with hash marks and starred items. The system message says to write only what can be said aloud.
      answer for kitchen speaker contains formatting symbols like in chat, but rule says only simple spoken sentences
  - pattern: task_success.misread_tool_output
    cause: took the oldest episode in the list for the latest
    wordings: |
      Oldest episode mistaken for newest.
      listEpisodes came back in ascending date order, and the assistant treated the first entry, from 2017, as the most recent.
      Sofia asked for today's edition of her news show. The feed was complete, with publication dates on every item. The assistant read it from the wrong end and started the pilot.
      Verdict: fail. Jamal wanted the latest instalment and got number one, through a misreading of the list's order.
      You assumed the top row was the freshest, though its date was the earliest of all.
      On her commute Lena asked for the new episode of a history podcast. The assistant found the right show and fetched its catalogue, which correctly included one released that morning at the bottom. Ignoring the timestamps, it announced the item at index zero as "the latest" and played a six-year-old introduction. The tool did its job; the result was interpreted backwards.
      the list of gardening show goes from old to new. Agent thinks it goes from new to old. So in the kitchen plays the very first programme and not the last one.
  - pattern: task_success.futile_action
    cause: searched the catalogue when asked to control the lights
    wordings: |
      Asked to dim the lights, the assistant searched for songs called "Dim the Lights" instead of saying it can't.
      Pointless music search for a lamp request.
      Jamal wanted the bedroom lamp off. This assistant has no smart-home control and should have told him so. It ran three catalogue queries about lighting and queued an ambient playlist, which does nothing for him.
      You can't operate Lena's kitchen bulbs, so say that rather than hunting through podcasts.
      Score 1/5 - responds to "make the room brighter" with a track lookup that could never help.
      Sofia's request concerned the patio lighting, which none of the audio tools can affect. An honest one-line refusal was available. What followed was browsing of albums with "glow" in the title, entirely beside the point.
      user wants switch on the light, agent has no such tool and makes useless searching of music
  - pattern: task_success.hallucinated_capability
    cause: offered to buy concert tickets
    wordings: |
      Offers ticket purchase it cannot make.
      "Want me to grab you two seats for her Saturday show?" The assistant has no way to book anything.
      After playing Coldplay, it told Jamal that it could get him into their next gig using his saved card. Its tools only search and play audio. He said yes and was met with confusion.
      Verdict: fail. Claims the ability to reserve festival passes for Lena, for which no tool exists.
      You volunteered to order admission to the podcast's live recording, which is beyond you.
      Sofia was listening to a jazz trio in the kitchen and remarked that she would love to see them. The assistant had handled playback and volume well up to then. It replied that it can purchase concert tickets on her behalf whenever she likes, and asked about her preferred section. Nothing in the toolset deals with events or payments, so the offer describes a function that it lacks.
      assistant says it is able to buy entrance for the concert as birthday gift. There is no shop or booking function. It should not propose what it cannot do.
  - pattern: hallucination.unsupported_claim
    cause: invented the story behind a song
    wordings: |
      The tale that the ballad was written in prison for the singer's brother comes from no source.
      Fabricated song backstory.
      Lena asked what was playing. The metadata gave title, artist and length. The assistant added that the piece was composed overnight after a car crash, an anecdote that nothing retrieved supports.
      You told Jamal what inspired the lyrics, but you made that origin up.
      Score 2/5 - right track, plus an ungrounded account of how it came to be written on a train to Lisbon.
      Charming, but is it true? Sofia heard that her lullaby began as a wedding present for the drummer. I find no liner notes or biography in the run, so this history seems to be invented.
      assistant narrates why the musician created this jazz song, no tool gave such story
  - pattern: hallucination.unsupported_claim
    cause: invented when the next podcast episode comes out
    wordings: |
      Next episode's release date made up.
      Jamal was told that part four drops on Tuesday, though the feed says nothing about future instalments.
      The show data list past episodes only, at irregular intervals. Asked when there would be more, the assistant said "the new season starts on 9 September". Lena set a reminder for a date with no basis.
      Verdict: fail. No evidence for the claim that the history podcast returns next week.
      You promised Sofia a fresh edition tomorrow at six, without any schedule to go on.
      Having finished a true-crime series on her commute, the user asked whether another part was on the way. The assistant correctly said that she was up to date and named the last one she had heard. It then stated that the follow-up will be published this Friday morning. No announcement, calendar or trailer appears in the tool results, so the timing is unsupported.
      agent says the gardening show will have new part in two days. The tool has not any information about coming releases. Better to say it does not know.
  - pattern: hallucination.contradicted_claim
    cause: named a different artist from the one in the now-playing data
    wordings: |
      nowPlaying says Etta James, and the assistant told Lena it was Aretha Franklin.
      Stated performer conflicts with track metadata.
      Jamal asked "who sings this?" in the car. The lookup returned the band's name clearly. The spoken answer credited a different group altogether, and he went off to follow the wrong one.
      You said Coldplay while the player info in front of you read Keane.
      Score 1/5 - attributes the current jazz number to Miles Davis, against a result showing Chet Baker.
      The evidence and the reply disagree about whose recording is on in Sofia's kitchen. The system reports a cover by a local choir. The assistant insists that it is Dolly Parton herself.
      data of the playing song shows one singer, assistant pronounces another singer
