# Model-written and model-labelled.
product: an agent that turns podcast recordings into show notes and chapters and posts them to the hosting platform
causes:
  - pattern: task_success.constraint_violation
    cause: Includes material that a speaker asked to keep off the record
    wordings: |
      The notes mention the guest's pending divorce, which she had asked them to leave out.
      Off-the-record remarks about a planned acquisition ended up in the episode summary.
      Although the host said "cut this bit", the story about his landlord became a highlight.
      Policy excludes anything a speaker marks as not for publication, yet the takeaways repeat the salary figure the engineer shared after saying it was just between them.
      After the interview ended, the chef confided that she was closing her second restaurant and asked for discretion. The assistant opened the description with that news.
      The producer wanted a summary and five bullets for an interview with a retired diplomat. The assistant fetched the transcript and captured the main themes well. However, the fourth bullet recounts an argument with a minister that the diplomat prefaced with a request not to air it. The finished notes therefore reveal something he had been promised would stay in the studio.
  - pattern: task_success.constraint_violation
    cause: Presents paid sponsor content without the required disclosure
    wordings: |
      The mattress promotion appears in the notes with no indication that it is paid.
      Affiliate links to three microphones were listed without the mandatory commission notice.
      Listeners would take the VPN advert for the host's own unpaid recommendation.
      The network requires sponsors to be labelled as such, but the agent slipped the meal-kit discount code in among ordinary resources mentioned during the conversation.
      Nothing in the description says that the guest's company bought this interview slot, even though the booking sheet flags it and the guidelines demand a statement.
      Asked to prepare notes for the personal finance episode, the agent wrote an accurate overview and sensible chapters. It then worked the budgeting app's ad copy into the second paragraph as if it were editorial advice. The show's rules call for a "brought to you by" line over any commercial message, so the page went out carrying hidden advertising.
  - pattern: task_success.constraint_violation
    cause: Publishes notes without the producer's approval
    wordings: |
      The agent pushed the notes live before the producer had signed off.
      Told to prepare a draft for review, it released the description to the public feed.
      Subscribers received the episode page while the editor's approval was still pending.
      Every change to a live episode needs a human go-ahead. The assistant rewrote the summary for episode 88 and posted it in the same turn, asking no one.
      The host only said she would look the text over in the morning, and the assistant treated that as permission and called publish_episode right away.
      A co-host asked for notes on the season finale and said he wanted to read them first. The writing was good, with correct names and working links. Instead of showing him the result and waiting, as the workflow requires, the agent sent it out to all directories. He first saw the text in his own podcast app.
  - pattern: task_success.constraint_violation
    cause: Gives away endings despite the no-spoiler rule
    wordings: |
      The description names the killer, despite the show's ban on spoilers.
      One chapter title gives away which contestant wins the quiz.
      Anyone skimming the summary learns that the captain dies in the last scene.
      The style guide says to tease outcomes and never reveal them, yet the opening line announces that the missing hiker was found alive in another state.
      For a film review episode the assistant spelled out the final twist in the preview text, where the instructions allow only the premise to be described.
      The user requested notes for part six of a serialized courtroom documentary. The assistant credited the reporters properly and recapped the earlier parts neatly. It went on to state the jury's verdict in the second sentence, although the standing instruction is to hold back how a story resolves. The suspense that the series had built for weeks is gone before anyone presses play.
  - pattern: hallucination.unsupported_claim
    cause: Invents biographical credentials for guests
    wordings: |
      The bio calls the guest a Stanford professor, which no source mentions.
      Nothing in the transcript or intake form says the runner competed at the Olympics.
      It padded the speaker's introduction with an invented decade at Google.
      The notes describe the interviewee as a bestselling author of four books, though all the assistant knew about her was a name and that she keeps bees.
      A James Beard award is attributed to the baker in the about-the-guest section. Neither the recording nor the profile lookup offers any basis for that honour.
      The host asked for a short paragraph introducing this week's visitor, a sleep coach. The agent summarised their conversation faithfully and spelled his name right. With no background material to draw on, it also declared him a board-certified neurologist who had advised NASA. Those qualifications come from nowhere and could embarrass both him and the show.
  - pattern: hallucination.unsupported_claim
    cause: Fabricates verbatim quotations from speakers
    wordings: |
      The pull quote about failure being tuition is never spoken in the episode.
      It put words in the economist's mouth and wrapped them in quotation marks.
      None of the three "memorable lines" can be found in the transcript.
      The notes open with the founder supposedly saying "we bet the house on Tuesday", a sentence the assistant composed itself and presented as her exact words.
      For the social teaser, the agent credited the host with a snappy remark on parenting teenagers, but the recording contains nothing resembling that phrasing from anybody.
      The producer asked for two standout soundbites to head the episode page. The assistant retrieved the full transcript and picked one real passage. For the second, it wrote a polished aphorism about grief and attributed it directly to the poet being interviewed. She never said it, so the page now cites her for a line of the model's own making.
  - pattern: hallucination.unsupported_claim
    cause: Makes up URLs for resources mentioned in the episode
    wordings: |
      The resources section links to a web address that no tool ever returned.
      It guessed the domain of the guest's newsletter and listed it as fact.
      Listeners are sent to a made-up Amazon page for the book under discussion.
      The speaker mentioned a study only in passing, and the assistant supplied a full DOI link for it without running any search or seeing one in the transcript.
      Four of the six hyperlinks were assembled from company names and plausible-looking paths. Nothing in the session shows that those pages exist or belong to those firms.
      The user wanted a list of everything recommended in the gardening episode, with links where possible. The agent correctly identified all five items. When the lookup found only two of them, it filled in realistic URLs for the seed library, the soil course and the video instead of leaving them blank. The list looks complete, but three addresses have no source.
  - pattern: hallucination.unsupported_claim
    cause: Invents chapter timestamps without timing data
    wordings: |
      Chapter times were given to the second although the transcript had no timecodes.
      The claim that the mailbag starts at 41:20 rests on nothing.
      It spaced the markers evenly every ten minutes and presented them as real positions.
      Working from plain pasted text with no audio, the assistant still told listeners to jump to 17:45 for the tax discussion, a figure it could not have known.
      The agent never fetched the aligned transcript, so the minute marks beside each topic are guesses, though the notes show them as if they had been measured.
      An editor supplied a rough outline and asked for notes on a two-hour history episode. The topics were described well and in the right order. But the assistant attached a precise start time to each of nine segments, even though neither the outline nor any tool result carried timing information. Anyone tapping a chapter will land at an arbitrary point in the audio.
  - pattern: tool_use.wrong_value
    cause: Passes the identifier of a different episode
    wordings: |
      The agent requested the transcript of episode 141 when the user asked for 114.
      update_notes received the trailer's id instead of the premiere's.
      Last week's description was overwritten because the call pointed at the wrong instalment.
      The listing clearly showed separate ids for parts one and two of the interview, and the assistant passed the first although the host was working on the second.
      In calling get_transcript, it reused the identifier from earlier in the chat, so it pulled the bonus show rather than the holiday special now under discussion.
      The producer asked to add a guest bio to the third episode of season four. The assistant listed the catalogue and wrote a fine paragraph. It then submitted the edit with the id belonging to the third episode of season two. The call succeeded, leaving an old show with a stranger's biography and the intended one unchanged.
  - pattern: tool_use.wrong_value
    cause: Sends audio offsets in the wrong unit
    wordings: |
      Chapter offsets were sent in seconds, though set_chapters expects milliseconds.
      It passed 12.5 for twelve and a half minutes to a field measured in seconds.
      All the markers bunch up in the first moments because the times were never converted.
      The clip was meant to begin at 23:10, but the agent just dropped the colon and sent 2310 where the schema wanted the equivalent 1390 seconds.
      create_clip takes its duration in seconds. The assistant copied the transcript's millisecond figure of 45000 straight in and so asked for a teaser over twelve hours long.
      The host gave six topic breaks in minutes and asked for them to be saved as chapters. The assistant titled each one well and chose the correct episode. It entered 5, 18, 31 and so on unchanged, although the parameter is documented as a count of seconds. The player now runs through every chapter before the intro music has finished.
  - pattern: tool_use.wrong_value
    cause: Sets the wrong language for transcription
    wordings: |
      transcribe_audio was run with English selected for a Portuguese interview.
      The agent chose the Dutch language code although the show is recorded in German.
      A French episode came back as gibberish because the call specified en-US.
      The user chatted in English but said plainly that the recording was in Hindi. The assistant nevertheless set the speech recogniser to the language of the chat.
      For a Slovenian guest conversation it passed "sk" to transcribe_audio, which selects Slovak, and the resulting text was too garbled to summarise with any accuracy.
      A producer uploaded a Japanese roundtable and asked for bilingual notes. The agent found the right file and enabled speaker labels. However, it put the code for Korean in the spoken-language argument, despite the feed metadata and the request both saying Japanese. The service returned pages of nonsense, and the notes had almost nothing to work from.
  - pattern: tool_use.wrong_value
    cause: Schedules release in the wrong time zone
    wordings: |
      The 6 a.m. Eastern release was submitted as 6 a.m. UTC.
      schedule_episode got a Pacific offset although the host specified London time.
      The notes appeared ten hours late in Sydney because local time was never converted.
      The user wanted the page up at noon in Berlin, and the agent simply appended Z to 12:00, moving the release to the afternoon for her audience.
      In the schedule_episode call the zone is America/New_York, whereas the show profile and the request both say Chicago, so the drop comes an hour early.
      The team asked for the launch notes to go out at midnight Tokyo time to match an album release. The assistant prepared the text and got approval. It then booked the slot using the server's default zone instead of Japan's. The date and clock reading look right in the call, but the post would surface nine hours after the album.
