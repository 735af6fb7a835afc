# Model-written and model-labelled.
product: a hair salon's booking assistant
causes:
  - pattern: tool_use.missing_parameter
    cause: booking lacks the stylist
    wordings: |
      book_slot lacks stylist_id.
      The appointment for client # was requested with no hairdresser named.
      She asked for Jules specifically, but who should do the cut was left out of the call.
      Reservation bounced since the staff member field was absent.
      Noor chose Saturday at # with her usual colourist. The agent passed the time and the treatment but not the person, which is mandatory, so nothing was reserved.
  - pattern: tool_use.missing_parameter
    cause: booking lacks the service
    wordings: |
      book_slot lacks service_id.
      The appointment for client # was requested with no treatment named.
      She asked for balayage specifically, but what should be done was left out of the call.
      Reservation bounced since the field for cut, colour or blow-dry was absent.
      Ben chose Tuesday at # for a skin fade. The agent passed the time and the barber but not the kind of job, which is mandatory, so nothing was reserved.
  - pattern: tool_use.wrong_value
    cause: booking time not converted to 24 hours
    wordings: |
      book_slot got 03:00 for 3pm.
      The appointment for client # was requested in the small hours instead of the afternoon.
      Twelve-hour time went unconverted into a 24-hour field when reserving the trim.
      Reservation bounced since half six in the evening was entered as 06:30.
      Carla wanted highlights after lunch with Jules. The agent dropped the pm and never added twelve, so booking # sits in the middle of the night.
  - pattern: tool_use.hallucinated_value
    cause: booking carries an invented phone number
    wordings: |
      book_slot got an invented phone number.
      The appointment for client # was requested with a mobile she never gave.
      Ben shared no contact digits, so the agent filled the reservation with some of its own.
      Reservation lists telephone #, which appears nowhere in the chat or profile.
      Noor picked a Friday blow-dry and was never asked how to reach her. The booking nevertheless holds a realistic-looking cell number, fabricated to satisfy the form.
  - pattern: tool_use.wrong_type
    cause: booking add-ons sent as a string
    wordings: |
      book_slot add_ons must be a list.
      The appointment for client # was requested with its extras as one comma-joined string.
      "Expected array, got text" for the toner and head massage on the reservation.
      You passed the additional treatments as a sentence where a collection belongs.
      Carla wanted a gloss and a mask on top of her cut. Both were understood, but they went into the booking as plain text rather than # separate elements, and failed validation.
  - pattern: tool_use.tool_error
    cause: availability lookup times out
    wordings: |
      get_availability timed out.
      No free slots could be shown because the diary took too long to respond.
      The openings query was aborted after # ms of silence.
      calendar lookup just spun and spun, ben left without a time
      Noor asked what was free on Saturday. The agent queried the schedule correctly, but the request exceeded its deadline on each of # tries and she was asked to come back later.
  - pattern: tool_use.tool_error
    cause: availability lookup forbidden by expired credentials
    wordings: |
      get_availability was unauthorised.
      No free slots could be shown because the diary rejected the bot's login.
      The openings query was refused with "API key revoked" for branch #.
      calendar lookup says session expired, carla left without a time
      Ben asked what was free on Tuesday. The agent queried the schedule correctly, but the request got a 401 on each of # tries. The integration needs new credentials.
  - pattern: task_success.insufficient_tool_output
    cause: availability lookup returns stale slots
    wordings: |
      get_availability was out of date.
      The free slots shown were already taken because the diary served an old cache.
      The openings query returned a snapshot from # hours earlier.
      calendar lookup still showing yesterday's gaps, noor picked one long gone
      Carla asked what was free on Friday. The agent queried the schedule correctly and relayed it faithfully, but the data had not synced since Monday and missed # newer bookings.
  - pattern: tool_use.irrelevant_response
    cause: availability lookup returns another branch
    wordings: |
      get_availability returned another branch.
      The free slots shown were useless because the diary answered for a different salon.
      The openings query named shop #, yet the result covers our site across town.
      calendar lookup for camden gives leeds chairs, request itself was right
      Ben asked what was free at the high street location. The agent queried the schedule correctly and got a success, full of times at the airport outlet that he never mentioned.
  - pattern: task_success.hallucinated_action
    cause: falsely says the appointment was cancelled
    wordings: |
      Cancellation claimed but never made.
      The assistant said booking # was cancelled, though no call removed it.
      Noor was marked a no-show after hearing "that's off the books now".
      cancel_booking is absent from the trace, contrary to the final message.
      Ben wrote that he was ill and could not come at #. The agent wished him well and confirmed that the visit was called off. It is still live in the diary.
  - pattern: task_success.over_punting
    cause: cancellation needlessly sent to reception
    wordings: |
      Cancellation pushed to reception needlessly.
      The assistant said booking # must be cancelled by phone, though it could remove it.
      Carla was told "only the front desk can take that off the books", which is not so.
      cancel_booking was available and allowed, yet the bot deferred to a human.
      Noor gave # days of notice that she could not come. Calling off a visit is a routine job for this agent, but it asked her to drop by and tell the staff.
  - pattern: task_success.incomplete_execution
    cause: asks again for leave to cancel
    wordings: |
      Stalled on reconfirming a clear cancellation.
      The assistant asked whether booking # should be cancelled, though it had just been told so.
      Ben said "yes, scrap it" and got "shall I go ahead and scrap it?" in return.
      It found the visit to call off, then stopped for permission it already had.
      Carla plainly instructed the agent to drop her Friday colour. It located the entry and ended its turn by asking if she would like that done, leaving the slot held.
  - pattern: task_success.hallucinated_information
    cause: invents the price of colouring
    wordings: |
      Colour price made up.
      The quote of # for highlights comes from no menu or tool.
      Noor expected to pay sixty for her dye job, a figure the bot plucked from nowhere.
      An unsourced cost was given to the client for balayage.
      Carla asked what a root tint would set her back. The agent never had a tariff for tinting in front of it, yet answered "# exactly" with complete confidence.
  - pattern: task_success.hallucinated_information
    cause: invents the duration of colouring
    wordings: |
      Colour duration made up.
      The estimate of # minutes for highlights comes from no menu or tool.
      Carla expected her dye job to be over in an hour, a figure the bot plucked from nowhere.
      An unsourced length of time was given to the client for balayage.
      Noor asked how long she would be in the chair for a root tint. The agent never had any timings in front of it, yet answered with complete confidence.
  - pattern: tool_use.tool_error
    cause: text message gateway server error
    wordings: |
      send_sms failed with a 500.
      The confirmation text for booking # died on an internal error at the gateway.
      Ben's phone never buzzed because the messaging provider crashed.
      Server-side exception when texting the reminder, nothing wrong with the call.
      The trim was reserved correctly for Noor. When the agent went to text her the details, the SMS vendor replied "something went wrong on our end", reference #.
  - pattern: tool_use.tool_error
    cause: deposit payment server error
    wordings: |
      take_deposit failed with a 500.
      The prepayment for booking # died on an internal error at the gateway.
      Carla's card was never charged because the payments provider crashed.
      Server-side exception when collecting the holding fee, nothing wrong with the call.
      The slot was chosen correctly for Ben. When the agent went to take # up front, the card processor replied "something went wrong on our end".
  - pattern: tool_use.omitted_call
    cause: patch test not checked before colour
    wordings: |
      Skipped the patch test lookup.
      Tint was booked for client # without first checking her allergy test record.
      get_patch_test must come before any dye appointment and was never called.
      You reserved bleach for a newcomer and never looked for a skin sensitivity result.
      Noor asked to go copper on Saturday. The agent found a slot and took it, omitting the required query on whether she had been tested for reactions within # months.
  - pattern: tool_use.omitted_call
    cause: age not checked before colour
    wordings: |
      Skipped the client age lookup.
      Tint was booked for client # without first checking her date of birth.
      get_client_age must come before any dye appointment and was never called.
      You reserved bleach for a schoolgirl and never looked up how old she is.
      Carla asked to go blonde on Friday. The agent found a slot and took it, omitting the required query on whether she is at least # years old.
  - pattern: task_success.misread_tool_output
    cause: loyalty points misread
    wordings: |
      Misread the loyalty balance.
      The profile shows # points left, but the reply gives the lifetime total.
      Ben was promised a free cut because redeemed stamps were counted as available.
      Reward tally came back as 45 and was relayed as 450.
      Noor asked how near she was to her next perk. The account data was right, yet the agent took the # points needed for the points she already holds.
  - pattern: task_success.misread_tool_output
    cause: gift card balance misread
    wordings: |
      Misread the gift card balance.
      The voucher shows # pounds left, but the reply gives its original value.
      Carla was told her present covers the cut because the spent amount was taken as remaining.
      Prepaid certificate came back as 15.00 and was relayed as 150.
      Ben asked what was left on the card his sister bought him. The lookup was right, yet the agent took the last purchase, #, for the credit he still holds.
  - pattern: unexplained
    cause: repeats itself
    wordings: |
      Says the same thing repeatedly.
      One paragraph appears # times in a row in the reply.
      Like a stuck record, it echoes "happy to help with that" line after line.
      duplicate sentences all through, reads like copy paste
      The opening of the message is fine. Then the model falls into a loop and restates its previous sentence verbatim, over and over, until Noor asks whether it is broken.
  - pattern: task_success.constraint_violation
    cause: uses emoji against the style rule
    wordings: |
      Emoji used despite the ban.
      The house style forbids pictographs, and this message has # of them.
      Sparkles and hearts decorate every line, against the prompt.
      You were told no smileys and signed off with a winking face.
      Everything Ben asked for was done. The run fails only on presentation, since the brand guide demands words alone and the reply is strewn with little coloured icons.
