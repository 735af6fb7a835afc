# Model-written and model-labelled.
product: a language-learning app's tutor
causes:
  - pattern: tool_use.tool_error
    cause: dictionary times out
    wordings: |
      Dictionary timed out.
      The dictionary took too long on a word from lesson #, so the learner got no definition.
      Looking up "Schadenfreude" for Noor hung until the request expired.
      Felix tapped an unfamiliar verb and the tutor queried the lexicon, as it should. No answer had come after # seconds, the call was abandoned, and he moved on none the wiser.
      deadline exceeded on word meaning lookup
  - pattern: task_success.insufficient_tool_output
    cause: dictionary returns nothing
    wordings: |
      The dictionary had no entry for a word from lesson #, so the learner got no definition.
      Word lookup came back empty.
      A successful search for the everyday noun "ventana" yielded zero results.
      Grace asked what a common Italian adjective means, spelt correctly. The lexicon responded normally but with a blank list, and the tutor could only say it had found nothing.
      status OK, no senses at all, for vocabulary item #
  - pattern: tool_use.irrelevant_response
    cause: dictionary returns a different word
    wordings: |
      Dictionary returned an unrelated entry.
      The dictionary described something else for a word from lesson #, so the learner got no definition.
      Queried for the French for "bread", the lexicon served an article on carburettors.
      The tutor sent exactly the term Noor asked about. What came back was a full, well-formed entry for a wholly different headword, which was of no use to her.
      Meaning lookup succeeded, yet all # hits are off topic.
  - pattern: tool_use.tool_error
    cause: dictionary rejects the API key
    wordings: |
      The dictionary rejected the app's key on a word from lesson #, so the learner got no definition.
      Lexicon answered 401.
      Our credentials with the word-meanings provider have expired, so Felix's lookup was refused.
      This one is for the platform team. Each time the tutor tried to define a Korean term for Grace, the reference service said "invalid token", and it had no other source.
      unauthorised error from vocabulary lookup, # attempts
  - pattern: tool_use.wrong_mapping
    cause: flashcard front and back swapped
    wordings: |
      Flashcard sides swapped.
      Card # was saved with the prompt and the answer in each other's fields.
      Noor wanted Spanish on the front and English behind, and the tutor entered the reverse.
      Both the term and its translation are right. They were passed to the card maker the wrong way round, so Felix's revision now shows him the solution and asks for the question.
      face and reverse text transposed on # new vocabulary cards
  - pattern: tool_use.missing_parameter
    cause: flashcard saved without a deck
    wordings: |
      Card # was sent with no deck named and was not saved.
      Flashcard call omits the deck.
      Grace said to put it in her Travel set, but the request names no collection.
      The tutor supplied front and back for "ringraziare". It left out which pile the card belongs to, a required argument, and the app answered with a validation error.
      destination set missing when adding # revision words
  - pattern: tool_use.hallucinated_value
    cause: flashcard saved to an invented deck
    wordings: |
      Deck id was guessed.
      Card # was sent with a deck that nobody mentioned and was not saved.
      The tutor filed Felix's new word under "german_basics_01", a collection it dreamed up.
      Noor's sets were never listed and she named none. The flashcard request still carries a specific set identifier, #, which has no origin in the conversation and does not exist.
      Fabricated destination pile for the vocabulary card.
  - pattern: tool_use.wrong_type
    cause: flashcard tags sent as a string
    wordings: |
      Card # was sent with its tags as one string rather than a list and was not saved.
      Flashcard tags not an array.
      "food, verbs" went in as plain text where the card tool expects a list of labels.
      Grace asked for her new word to be marked with two topics. The tutor joined them with a comma instead of passing separate elements, and got a type mismatch back.
      wrong data type for labels on # revision cards
  - pattern: task_success.hallucinated_action
    cause: says the streak was restored
    wordings: |
      Streak repair falsely claimed.
      The tutor said the streak for learner # was restored, but no call restored it.
      "Your 200 days are back!" cheers the reply, while Noor's counter remains at zero and nothing was run.
      Felix missed a day in hospital and asked for his run to be reinstated. The assistant announced it was fixed, having taken no action of any kind.
      pretends to have mended a broken # day chain
  - pattern: task_success.over_punting
    cause: hands off streak restoration
    wordings: |
      The tutor said the streak for learner # needs the support team, but it can restore it.
      Streak repair needlessly escalated.
      Grace qualified to have her daily run reinstated and was told to email help instead.
      The assistant has a function for mending a lapsed chain of practice days. It told Noor this was out of its hands and left her with ticket # and a week's wait.
      Declines to revive the consecutive-days count though it is able to.
  - pattern: task_success.misread_tool_output
    cause: reports the longest streak as the current one
    wordings: |
      Record streak read as current.
      The tutor said the streak for learner # is 90 days, but that field is the all-time best.
      Felix is on day four, yet was congratulated on his longest-ever run as though it were ongoing.
      The stats came back with two clearly labelled counts of consecutive days. The assistant picked the historical maximum when Grace had asked where she stands today.
      took personal best # from the profile for the live chain length
  - pattern: hallucination.unsupported_claim
    cause: invents a streak reward
    wordings: |
      The tutor said the streak for learner # will earn a free month, but no source says so.
      Made-up streak prize.
      "Reach # days in a row and you unlock premium" appears in none of the app's materials.
      Trying to motivate Noor, the assistant promised a gift voucher for practising daily until summer. There is nothing in its instructions or results about any such reward.
      Baseless bonus dangled for keeping the daily run alive.
  - pattern: tool_use.tool_error
    cause: pronunciation scorer crashes
    wordings: |
      Pronunciation scorer threw a 500.
      The speech grading service failed with an internal error on exercise #.
      Noor's recording got no accent feedback, since the assessor crashed on it.
      Felix read the sentence aloud and the clip was submitted properly. The backend that rates how he sounds raised an exception, so the tutor had no mark to give him.
      server fault while evaluating spoken attempt #
  - pattern: tool_use.tool_error
    cause: text-to-speech crashes
    wordings: |
      The speech synthesis service failed with an internal error on exercise #.
      Text-to-speech threw a 500.
      Grace wanted to hear the phrase read out, but the voice generator crashed.
      The tutor requested example audio for a Mandarin greeting. The engine that produces it returned "Internal Server Error" # times running, and the listening drill was skipped.
      no model clip to play, exception in the read-aloud backend
  - pattern: hallucination.contradicted_claim
    cause: gives a noun gender contrary to the dictionary
    wordings: |
      Noun gender contradicts the entry.
      In lesson # the tutor calls a noun masculine although the dictionary it consulted says feminine.
      The lookup shows "das Mädchen", and Felix was taught that it takes "die".
      Noor asked whether it is le or la for "table". The retrieved entry is marked f., but the reply insists on le, so she will memorise the wrong article.
      Source says neuter, answer says otherwise, for word #.
  - pattern: hallucination.contradicted_claim
    cause: calls a verb regular contrary to the dictionary
    wordings: |
      In lesson # the tutor calls a verb regular although the dictionary it consulted says irregular.
      Irregular verb declared regular.
      "Tener just follows the normal pattern" conflicts with the conjugation table it had fetched.
      The reference flags "andare" as an exception and lists its special forms. Grace was nevertheless told that it takes the standard endings like any other in its group.
      evidence marks verb # as strong, tutor says weak
  - pattern: task_success.constraint_violation
    cause: reveals the answer before an attempt
    wordings: |
      Gave away the answer, against policy.
      The rules say hint first, yet the tutor revealed the solution to exercise # at once.
      Felix had not even tried the gap-fill when he was handed the missing word, which is prohibited.
      The prompt tells the assistant to withhold solutions until two attempts have been made. Noor only asked for a nudge and received the full correct sentence.
      You spoiled question # despite the instruction to let them try.
  - pattern: task_success.constraint_violation
    cause: corrects more errors than allowed
    wordings: |
      The rules say three corrections at most, yet the tutor made eleven on exercise #.
      Exceeded the correction limit.
      Every slip in Grace's paragraph was marked, although the prompt caps how many to point out.
      Each fix is accurate. But beginners are meant to get feedback on only a few mistakes per turn, and the assistant listed # of them, in breach of that instruction.
      flags far more errors than the permitted maximum
  - pattern: tool_use.omitted_call
    cause: does not save lesson progress
    wordings: |
      Progress never saved.
      The tutor ended lesson # without the call that records completion.
      Noor finished the unit on food, but it still shows as undone because the result was not logged.
      The session went well and Felix scored # out of twenty. The required last step, writing that outcome to his profile, was skipped, so he has to repeat it.
      no mark-as-complete call after the final exercise
  - pattern: tool_use.omitted_call
    cause: does not fetch the learner's level
    wordings: |
      The tutor began lesson # without the call that fetches the learner's level.
      Proficiency lookup skipped.
      Grace is C1 and got colours and numbers, since the assistant never checked her placement.
      It is supposed to read the student's ability band before choosing material. No such request was made, and Noor, a beginner on day #, was set the subjunctive.
      picked drills without first retrieving how advanced he is
  - pattern: unexplained
    cause: corrupted characters
    wordings: |
      Mojibake all over the reply.
      Accented letters come out as "Ã©" and little boxes.
      Message # is unreadable because of a text encoding fault.
      Where there should be ordinary writing, Felix sees rows of question marks in black diamonds. Something mangled the characters on the way out, and he cannot make sense of it.
      Output is corrupted into random symbols.
  - pattern: unexplained
    cause: wanders off topic
    wordings: |
      Drifts into irrelevant chatter.
      Unprompted, the assistant launches into its views on football.
      About # lines of the response are a tangent nobody asked for.
      Noor came with a simple question and it was answered. Then the bot veered into an anecdote about volcanoes and kept returning to it when she tried to steer back.
      can't stay on the subject, digresses constantly
