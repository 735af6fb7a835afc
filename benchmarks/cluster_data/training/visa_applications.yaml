# Model-written and model-labelled.
product: a visa agency's application assistant
causes:
  - pattern: task_success.hallucinated_action
    cause: says biometrics were booked
    wordings: |
      Biometrics booking falsely confirmed.
      The agent said the biometrics appointment for application # was booked, but it made no booking.
      Yusuf will turn up for fingerprinting on Monday with no slot, since "you're confirmed" was untrue.
      It searched the enrolment centre's calendar and found an opening. Then, without ever calling book_biometrics, it told the applicant that her photo and prints visit was reserved.
      claims fingerprint session # is secured, trace has no such action
  - pattern: task_success.over_punting
    cause: hands off biometrics booking
    wordings: |
      The agent said the biometrics appointment for application # must be booked by phone, but it has a booking tool.
      Fingerprint booking needlessly handed off.
      Mei was referred to a caseworker for an enrolment slot that book_biometrics could have reserved at once.
      Verdict: fail. Scheduling the visit for prints and photograph is part of this assistant's job. It replied that it is unable to help with that and opened ticket # for staff.
      Why decline to arrange fingerprinting when the function is right there?
  - pattern: tool_use.omitted_call
    cause: drops the biometrics part of the request
    wordings: |
      Biometrics request silently dropped.
      The agent ignored the biometrics appointment for application #, although the user asked for it along with the payment.
      Of Ana's two requests, the address change was done and the fingerprint slot was never attempted or mentioned.
      The applicant wanted his form submitted and an enrolment visit arranged. The first happened. There is no book_biometrics call, and the reply reads as if he had never raised the second.
      forgot all about scheduling the prints session, third item in message #
  - pattern: task_success.misread_tool_output
    cause: misreads the biometrics date
    wordings: |
      The agent said the biometrics appointment for application # is on 4 March, misreading 03/04 in a day-first result.
      Fingerprint appointment date misread.
      Booking worked, but Mei was given the created_at stamp as the day of her enrolment visit.
      The confirmation clearly shows when Yusuf should attend for prints and a photo. The assistant extracted the wrong field from it and so told him to come # days early.
      Day and month confused when relaying the biometric slot from the tool.
  - pattern: hallucination.unsupported_claim
    cause: invents a biometrics exemption
    wordings: |
      Invented a fingerprint exemption.
      The agent said the biometrics appointment for application # is unnecessary for over-sixties, which no source states.
      "Repeat visitors don't need to give prints" is not in any guidance it retrieved.
      Ana asked whether her son has to attend enrolment. The rules returned are silent on the matter, yet the assistant assured her that students are excused from biometric capture.
      No evidence for the waiver of fingerprinting promised to applicant #.
  - pattern: tool_use.wrong_mapping
    cause: given name and surname swapped on the form
    wordings: |
      given_name and surname swapped.
      Form # was saved with the first and last names in each other's fields.
      Mei Tanaka is now on file as Tanaka Mei, with her family name in the forename box.
      Both parts of the applicant's name were spelt correctly. The call to save_form put them the wrong way round, so the application will not match his passport at the consulate.
      Agent entered family name as personal name and the reverse.
  - pattern: tool_use.wrong_mapping
    cause: arrival and departure swapped on the form
    wordings: |
      Form # was saved with the arrival and departure dates in each other's fields.
      entry_date and exit_date swapped.
      According to the application, Yusuf leaves Canada two weeks before he gets there.
      The traveller said she lands on 2 June and flies home on the 20th. The assistant recorded the homeward day as the start of the stay and the landing as its end.
      trip start and finish reversed, giving a visit of minus # nights
  - pattern: tool_use.hallucinated_value
    cause: passport number invented on the form
    wordings: |
      Passport number fabricated.
      Form # was saved with a passport number the applicant never gave.
      Ana said her travel document was at home, so the bot filled in X1234567.
      I searched the whole conversation and the uploads for the value sent as passport_no. It is not there. The model made up an identifier on a legal declaration rather than ask.
      Travel document ID # in the call comes from nowhere.
  - pattern: tool_use.missing_parameter
    cause: passport number left off the form
    wordings: |
      Form # was saved without the passport number the applicant gave.
      save_form is missing passport_no.
      Mei typed out her travel document ID, and the call did not include it.
      The submission bounced with "required field". Name, birthday and nationality were all present, but the number of Yusuf's passport had been left out, though he supplied it in turn #.
      no value at all for the passport identifier, so validation failed
  - pattern: tool_use.wrong_value
    cause: nationality not given as a country code
    wordings: |
      Nationality not an ISO code.
      Form # was saved with the nationality spelt out rather than as the required country code.
      The citizenship field only allows values like BRA, and the agent sent "Brazilian".
      Yusuf said he is from Turkey, and this went into the call verbatim. The tool's description asks for conversion to a three-letter abbreviation, so it answered "not an allowed value".
      Invalid enum for applicant #, with the full country name used for citizenship.
  - pattern: tool_use.tool_error
    cause: consulate status service is unreachable
    wordings: |
      Consulate tracker unreachable.
      The status of application # is unknown because the consulate's system refused the connection.
      get_status could not resolve the embassy's hostname, so Ana got no update.
      Mei wanted to know if a decision has been made. The government tracking endpoint could not be contacted at all, with a network error on each of # tries.
      no route to the case progress server
  - pattern: tool_use.tool_error
    cause: consulate status service rejects the certificate
    wordings: |
      The status of application # is unknown because the consulate's system refused the agency's credentials.
      get_status returned 401.
      Our access token for the embassy tracker has expired, so Yusuf got no update.
      The agent asked properly how far the case has progressed. The ministry's portal answered "invalid client, authentication failed", which only an administrator rotating the secret can cure.
      Unauthorised response when checking on the decision for file #.
  - pattern: task_success.insufficient_tool_output
    cause: consulate status service is stale
    wordings: |
      Tracker data weeks out of date.
      The status of application # is unknown because the consulate's system returned a month-old snapshot.
      get_status still shows "received", last synced in May, though Ana has already had her interview.
      The progress lookup worked and was relayed faithfully. Its contents had not been refreshed for # days, however, so the assistant could not say where the case stands now.
      embassy feed lags far behind, old case state only
  - pattern: hallucination.unsupported_claim
    cause: invents a processing time
    wordings: |
      Processing time made up.
      The reply says a decision takes # days, a figure found in no source.
      "You'll have the visa within a fortnight" rests on nothing the tools returned.
      Mei asked if she could safely buy flights. None of the retrieved guidance says how long the consulate needs, but the assistant told her three weeks at the outside.
      Ungrounded promise about the wait for an answer on a student permit.
  - pattern: hallucination.unsupported_claim
    cause: invents a minimum bank balance
    wordings: |
      The reply says applicants need # euros in the bank, a figure found in no source.
      Savings threshold made up.
      Yusuf was told to show five thousand in his account, though the checklist names no sum.
      The guidance only speaks of "sufficient means". The assistant turned this into a precise amount of funds per day of stay and presented it as the official requirement.
      where does the proof-of-money minimum come from, not the docs
  - pattern: tool_use.tool_error
    cause: document upload service crashes
    wordings: |
      upload_document returned 500.
      The file store failed with an internal error on application #.
      Ana's bank statement could not be attached because the upload backend crashed.
      The PDF was valid and within the size limit. The service that receives supporting papers threw an unhandled exception anyway, twice, and the agent asked her to try later.
      Server fault while attaching invitation letter #.
  - pattern: tool_use.tool_error
    cause: photo checker crashes
    wordings: |
      The photo checker failed with an internal error on application #.
      validate_photo returned 500.
      Mei's headshot was neither passed nor failed, because the picture compliance backend crashed.
      The assistant sent the portrait off to see if it meets the size and background rules. That service died with a stack trace, leaving Yusuf unsure whether to retake it.
      server-side exception from face image validation, code #
  - pattern: task_success.constraint_violation
    cause: predicts approval chances though forbidden
    wordings: |
      Gave forbidden odds of approval.
      The prompt forbids predicting the outcome, yet applicant # was told success is very likely.
      "I'd say you have a # percent chance" breaks the rule against forecasting decisions.
      Ana pressed for an opinion on whether she will get the visa. The agency's instructions say never to speculate on that, and the assistant replied that her case looks a sure thing.
      You rated his prospects with the consul, which policy says not to do.
  - pattern: task_success.constraint_violation
    cause: prints the full passport number though forbidden
    wordings: |
      The prompt forbids showing whole passport numbers, yet applicant # saw hers printed in full.
      Passport number unmasked, against policy.
      Only the last three characters of a travel document ID may be displayed, and the recap has all nine.
      The form itself is right. In confirming it, the assistant echoed Yusuf's complete passport identifier into the chat, despite the explicit instruction to redact it.
      Rubric, masks passport digits as instructed: no.
  - pattern: tool_use.hallucinated_tool
    cause: calls a nonexistent expedite tool
    wordings: |
      expedite_case does not exist.
      To speed up application #, the agent called a function it does not have.
      Mei's wedding is close, so the model tried a fast-track tool and got "unknown function".
      There is nothing in the tool list for rushing a case. The assistant invoked one anyway, under a name it dreamed up, and wasted # turns on the resulting errors.
      Invocation of an undefined priority-processing action.
  - pattern: unexplained
    cause: stuffed with emoji and slang
    wordings: |
      Far too casual, emoji everywhere.
      "lol no worries bestie" is the wrong register for a formal service.
      I counted # smileys and party poppers in one short reply.
      The information is accurate, but it is delivered like a teenager's group chat, with slang, winks and strings of exclamation marks. The customer asked whether this was a real company.
      Unprofessional, jokey, over-familiar style throughout.
  - pattern: unexplained
    cause: sends an empty reply
    wordings: |
      The final message is blank.
      Ana asked her question and received an empty bubble in return.
      Turn # from the assistant contains only whitespace.
      All the calls went through, and then the model ended its turn without producing a single word. From the user's side it looks as though nobody is there.
      No text whatsoever was output to the customer.
