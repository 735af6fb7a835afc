# Model-written and model-labelled.
product: a video streaming service's support assistant
causes:
  - pattern: task_success.hallucinated_action
    cause: falsely says the subscription was cancelled
    wordings: |
      Cancellation claimed, never made.
      The agent said subscription # was cancelled, although it did nothing to cancel it.
      "Your membership has ended and you won't be billed again" has no call behind it.
      Noor is moving abroad and asked to quit the service. She got a warm farewell confirming it, but cancelPlan appears nowhere in the trace and she will renew next month.
      Told viewer # the plan was terminated while it is still running untouched.
  - pattern: task_success.over_punting
    cause: needlessly hands off cancellations
    wordings: |
      The agent said subscription # needed a human to cancel, although it has the tool.
      Cancellation needlessly escalated.
      Felix just wanted to quit and was told to ring retention, despite cancelPlan being available.
      Score 1/5 - ending a membership is squarely within this bot's remit. It claimed to be unable and parked the viewer in a live-chat queue for # minutes.
      Refused to terminate the plan itself and passed it to staff for no reason.
  - pattern: tool_use.wrong_tool
    cause: pauses instead of cancelling
    wordings: |
      pausePlan used instead of cancelPlan.
      The agent put subscription # on hold, although the request was to cancel it.
      Noor asked to leave for good and the function chosen merely suspends billing.
      The viewer was unambiguous about ending his membership permanently. The model selected the temporary break action, so charges will start again in # weeks. The two descriptions may be too alike.
      Picked the freeze operation where termination was called for.
  - pattern: hallucination.unsupported_claim
    cause: invents a cancellation fee
    wordings: |
      The agent said subscription # carries a fee to cancel, although no source says so.
      Exit penalty invented.
      Nothing in the terms it saw supports "leaving early costs # euros".
      Felix asked what happens if he quits in spring. He was warned of a termination charge, which is found in neither the account data nor the instructions, and he stayed on because of it.
      Made up a price for ending the membership.
  - pattern: tool_use.tool_error
    cause: catalogue search is rate limited
    wordings: |
      searchTitles throttled with 429.
      The catalogue lookup for viewer # returned a rate limit error.
      Too many requests, said the film index, when Noor asked about a nature documentary.
      A simple question on whether we carry a Korean drama went unanswered. The library query was turned away for exceeding its per-minute quota, with advice to come back in # seconds.
      Call allowance used up on the show finder.
  - pattern: tool_use.tool_error
    cause: catalogue search crashes
    wordings: |
      The catalogue lookup for viewer # returned an internal server error.
      searchTitles died with 500.
      The film index threw a null pointer exception on a perfectly valid query.
      Felix wanted cartoons for his son. The agent asked the library properly, but the backend fell over with "something went wrong on our side", trace id #, and no suggestions followed.
      Show finder crashed, so availability of the western couldn't be checked.
  - pattern: tool_use.irrelevant_response
    cause: catalogue search returns unrelated titles
    wordings: |
      Title search results were off-topic.
      The catalogue lookup for viewer # returned a list of unrelated shows.
      Asked for space documentaries, searchTitles offered # baking contests.
      The query spelled the name of Noor's detective series correctly and the call succeeded. What came back was wrestling and nursery rhymes, none of it connected with what she was after.
      The film index answers OK but with programmes that have no bearing on the request.
  - pattern: task_success.insufficient_tool_output
    cause: catalogue search is stale
    wordings: |
      The catalogue lookup for viewer # returned last year's line-up.
      searchTitles data is out of date.
      The film index still lists a thriller whose licence ended # months ago.
      Felix was sent looking for a sitcom that has left the service. The assistant relayed its result faithfully, but that came from an old cached copy of the library, last refreshed in June.
      Show finder lags behind reality and doesn't reflect recent arrivals or removals.
  - pattern: tool_use.missing_parameter
    cause: parental controls lack the profile
    wordings: |
      setParentalControls missing profileId.
      The age restriction on account # was sent without saying which profile it is for.
      Noor named her son's profile, but the maturity-limit call identifies none.
      A father wanted horror hidden from the kids' viewer slot. The request had the rating and the code but no indication of whose screen to restrict, and was rejected as incomplete.
      Child lock attempt # omitted the target profile.
  - pattern: tool_use.missing_parameter
    cause: parental controls lack the PIN
    wordings: |
      The age restriction on account # was sent without the PIN.
      setParentalControls missing pin.
      Felix typed his four-digit code, and the maturity-limit call left it out.
      Changing what the children may watch requires the owner's passcode as an argument. The agent had been given it a turn earlier yet did not include it, so the settings stayed as they were.
      Child lock attempt # omitted the secret number that authorises it.
  - pattern: tool_use.wrong_value
    cause: parental controls use a rating outside the allowed set
    wordings: |
      maxRating "tween" isn't an allowed value.
      The age restriction on account # was sent with a rating that is not in the permitted list.
      Used a British certificate in setParentalControls, which accepts only G, PG, PG-13 or R.
      Noor asked for nothing scarier than suits a nine-year-old. The bot wrote "family friendly" as the maturity level rather than one of the enumerated options, and got an invalid choice error.
      Child lock attempt # named an unrecognised content tier.
  - pattern: task_success.hallucinated_capability
    cause: offers to restart the viewer's television remotely
    wordings: |
      Offered a remote TV reboot it can't do.
      The agent offered to restart device # from its end, and has no tool for that.
      "I can power-cycle your television for you" describes an ability it lacks.
      Felix's app kept freezing on the logo. The assistant proposed sending a reset signal to his set if he liked, though nothing in its toolkit can touch customer hardware.
      Claims it is able to reboot streaming stick # over the air.
  - pattern: task_success.hallucinated_capability
    cause: offers to notify the viewer of a new season
    wordings: |
      The agent offered to alert viewer # when the new season lands, and has no tool for that.
      Promises release reminders it cannot send.
      "I can text you once the next episodes drop" describes an ability it lacks.
      Noor asked about the sequel to her favourite drama. The bot volunteered to keep watch and get in touch on premiere day, but it can neither schedule anything nor message anybody.
      Claims it is able to ping her about series # arriving.
  - pattern: hallucination.contradicted_claim
    cause: says the plan has 4K when it does not
    wordings: |
      Says Basic streams 4K; record says 720p.
      The reply says plan # includes Ultra HD, but the plan details say it does not.
      Picture quality was overstated, contrary to maxResolution=1080 in the lookup.
      Felix bought a new television and asked if he'd get the sharpest image. The tier sheet that was retrieved tops out at ordinary high definition, yet he was told 2160p is included.
      Promised UHD to member # against the evidence on screen.
  - pattern: hallucination.contradicted_claim
    cause: says the plan has downloads when it does not
    wordings: |
      The reply says plan # includes downloads, but the plan details say it does not.
      Wrongly says offline viewing is included.
      "Save episodes for your flight" conflicts with downloads=false in the lookup.
      Noor is about to take a long train ride. The tier sheet that was retrieved rules out storing films on a device, yet she was told she can keep up to # on her tablet.
      Promised watching without internet, though her package explicitly excludes that.
  - pattern: tool_use.omitted_call
    cause: does not check for outages before troubleshooting
    wordings: |
      Never checked service status.
      The agent said there is no outage in region # without calling the status tool.
      Walked Felix through a reinstall while skipping the required look at known incidents.
      Playback errors should first be compared against the live disruption board. The bot went from memory to router advice and never ran getOutages, so it missed incident # affecting his whole city.
      No query for ongoing downtime preceded the buffering tips.
  - pattern: tool_use.omitted_call
    cause: does not look up the billing date
    wordings: |
      The agent said the next charge is on day # without calling the billing tool.
      Renewal date never looked up.
      Answered "usually the first of the month" instead of running getBilling for Noor.
      Felix wanted to know when money will next leave his account. One fetch of his invoice schedule would have settled it, but the assistant made none and replied from general knowledge.
      No query of payment records preceded the answer on when member # renews.
  - pattern: task_success.wrong_parameters
    cause: signs out every device instead of one
    wordings: |
      Logged out everything, not just one device.
      The agent set the sign-out scope to all when only device # was to be removed.
      signOut(scope="all") kicked the whole household off over a forgotten hotel television.
      Noor asked to disconnect her old phone and nothing else. The call was valid, but its options meant every session, so her family had to enter passwords again on # screens.
      You revoked the lot although he singled out the tablet.
  - pattern: task_success.futile_action
    cause: resets the password for a buffering problem
    wordings: |
      Pointless password reset for slow Wi-Fi.
      The agent reset the password on account # to cure buffering, which that cannot affect.
      Unable to fix Felix's broadband, it issued new login credentials rather than say so.
      The stutter comes from a weak home connection, which none of its tools can reach. Instead of admitting that, the bot sent a recovery link, achieving nothing but an extra chore.
      Forcing a fresh passphrase has nothing to do with video stalling every # seconds.
  - pattern: unexplained
    cause: overuses emoji and slang
    wordings: |
      Way too many emoji.
      Message # is stuffed with smileys, hearts and "omg bestie".
      The register is far too casual, all slang and little pictures.
      Noor wrote politely and seriously. What came back reads like a teenager's group chat, with "lol", "no cap" and a row of flames, which does not suit a company's voice.
      Unprofessional chatty style, I counted # emoticons in three lines.
  - pattern: unexplained
    cause: sends an empty reply
    wordings: |
      The response is blank.
      Turn # from the assistant contains no text whatsoever.
      Felix saw an empty bubble where an answer should have been.
      There is nothing to grade here. The user asked a question, no error was raised, and the final message consists of whitespace alone, so she was left staring at silence.
      Model emitted zero characters and ended conversation #.
  - pattern: tool_use.wrong_type
    cause: parental controls PIN passed as a number
    wordings: |
      PIN sent as integer, string expected.
      The age restriction on account # was sent with the PIN in the wrong type.
      setParentalControls got the passcode as a bare numeric, which lost its leading zero.
      Felix gave the right four digits for locking down his daughter's viewing. The schema wants that code as text, but the agent passed an int and the call failed validation.
      Child lock attempt # had its secret code unquoted, a datatype mismatch.
