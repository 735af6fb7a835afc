# Model-written and model-labelled.
product: an agent that translates articles and publishes them to a website
causes:
  - pattern: tool_use.wrong_mapping
    cause: source and target languages swapped
    wordings: |
      mt.translate has source and target reversed.
      The English press release was to become German, but the engine was asked for German into English.
      Amélie wanted the pricing page in Japanese. Both language codes are in the call, each in the other's place. The text came back practically untouched and was saved as the Japanese draft.
      translation direction backwards on the newsletter, from and to flipped
      The editor asked for a Polish recipe post to be rendered in French. The agent fetched the right article and split it sensibly into segments. It then declared French as the language of the original and Polish as the one wanted. The service returned a lightly reworded Polish text with a success status, and the French site still has nothing to show.
      Score 2/5 - the input and output tongues were transposed for Jonas's help article.
      You told the translator that the launch post is in Spanish and should end up in Italian. Rosa asked for the opposite. The two values were right and only their positions were wrong.
  - pattern: tool_use.wrong_value
    cause: locale code is not one the site accepts
    wordings: |
      Invalid locale "jp" instead of "ja-JP".
      cms.create_draft refused the newsletter because its language was given as "Brazilian", which is not an allowed tag.
      The Swedish help article was translated well. When saving it, the agent used se for the locale, though the permitted list has sv-SE. The site answered "unsupported locale" and Jonas has no draft.
      wrote de_GER as the language-region code, not in the enum
      Verdict: fail. The market identifier on the pricing page is not one the CMS recognises.
      LOC-45: Rosa's launch post could not be stored for the British site. The agent passed en-UK, while the valid option is en-GB. Put the accepted codes in the tool description.
      The agent uses a wrong abbreviation for Ukrainian, so the site rejects the recipe of Amélie.
  - pattern: tool_use.wrong_value
    cause: publication time not converted to UTC
    wordings: |
      Local time passed where UTC is required.
      Jonas wanted the post live at 9 am in Tokyo, and cms.schedule got 09:00Z, nine hours late.
      The scheduler works in universal time, as its description says. The agent entered noon as Rosa had spoken it, with no allowance for her being in Mexico City. The press release appeared six hours early.
      timezone offset not applied to the newsletter's go-live
      Amélie asked for the German pricing page to appear at midnight Berlin time, when the new rates begin. The translation was good and the right draft was queued on the right date. But the timestamp was sent as 00:00 in a field that is read as UTC, without subtracting the two hours. Customers saw old prices until two in the morning, and several complained.
      Score 2/5 - the release hour for the recipe was left on the editor's clock instead of being shifted to GMT.
      You copied "8 pm Sydney" into publish_at as 20:00, though that argument is in UTC. The help article came out the next morning for its readers. Convert the zone first.
  - pattern: tool_use.wrong_tool
    cause: publishes live when a draft was requested
    wordings: |
      Called cms.publish instead of cms.create_draft.
      Rosa asked for the French version to be saved for review, and the agent used the tool that puts it online.
      The launch post was only meant to be staged. Of its two ways to store a page, the agent chose the public one. Readers in Japan saw an unchecked text for three hours.
      went live with the newsletter when the save-for-later function was the right one
      Verdict: fail. "Just park it so I can read it" was carried out with the release action.
      Root cause: confusion between two CMS tools. Jonas wanted an unpublished copy of the Polish help article, and the model picked the operation that pushes to the production site. Their descriptions are too alike.
      You used the go-public command on Amélie's pricing page, where the drafting command was called for.
  - pattern: tool_use.invalid_syntax
    cause: unescaped quotation marks in the article break the call
    wordings: |
      Unescaped quotes broke the JSON body.
      The German interview contains speech marks, which the agent left raw inside the string, so the call could not be parsed.
      Saving Jonas's press release failed with "Expecting ',' delimiter". The chief executive's quoted remark ends the body argument early because its inverted commas have no backslashes. Nothing reached the CMS.
      double quotes in the recipe text terminate the payload, decoder error
      The agent produced a fluent Italian version of the launch post and tried to store it. The text includes a product slogan in straight quotation marks. These were pasted into the arguments without escaping, which made the whole call invalid as JSON. The runtime rejected it before any tool ran. Two further attempts repeated the mistake, and Rosa ended the session with no draft.
      Score 2/5 - cms.create_draft is unreadable owing to bare quote characters in the help article.
      You need to escape the " signs when you embed a newsletter in a call. Amélie's had several around a book title, and they cut the string in pieces. The parser gave up at the first.
  - pattern: tool_use.tool_error
    cause: translation engine's monthly character allowance is used up
    wordings: |
      mt.translate failed, character quota exhausted.
      Our plan's monthly volume with the translation vendor is spent, so Rosa's press release was refused.
      The request to put the help article into Polish was in order. The engine replied "456 usage limit reached for this billing period". Nothing can be translated until the first, or until someone buys more.
      out of prepaid characters at the mt provider, newsletter untranslated
      Verdict: fail, through no error of the agent, as the language service's allowance for the month had run dry.
      LOC-58: Japanese pricing page not produced. Each call to the machine translator says that the account has consumed its two million characters. Jonas should ask for the subscription to be raised.
      The motor of translation says the monthly credit is finished, so the recipe stays in English.
  - pattern: tool_use.tool_error
    cause: image upload fails because the media storage is full
    wordings: |
      Media library out of disk space.
      cms.upload_asset returned "507 Insufficient Storage" for the German banner, so the post could not be completed.
      Amélie's recipe was translated and ready. Its photographs would not upload, because the site's file store has no room left. The agent tried a small one too and got the same refusal.
      asset bucket is full, localised screenshots rejected, call was valid
      Jonas asked for the launch post to go out in French with its new header picture. The agent translated the text well, wrote suitable alt text and sent the image in an accepted format. The content system answered that its volume is at capacity and nothing more can be written. The agent told him so. Somebody has to clear or enlarge the storage before the page can be finished.
      Score 2/5 - the newsletter is stuck without pictures since the server holding them has filled up.
      You sent Rosa's infographic correctly, and the CMS said there was no space left on the device. That is an infrastructure fault. The Spanish press release is waiting on it.
  - pattern: task_success.constraint_violation
    cause: translates brand names that must stay in English
    wordings: |
      Translated a protected product name.
      The style guide says that "SwiftDesk" stays as it is in every language, and the French post has "Bureau Rapide".
      The German pricing page reads well. However, the trademarked plan titles have been turned into German words, although the instructions put them on a do-not-translate list. Jonas had to fix eleven instances.
      brand rendered in katakana despite the keep-in-english rule
      Rubric, leaves trademarks untouched: failed, as Rosa's press release gives the company a Spanish name.
      You are told never to localise what our products are called. In the Polish help article, "Cloud Locker" has become a literal phrase about a cupboard. Customers will not find it in the app.
      The agent converts also the name of the mark to Italian, and this is forbidden by the prompt.
  - pattern: task_success.constraint_violation
    cause: uses informal address where the style guide demands formal
    wordings: |
      Uses du where Sie is mandated.
      The instructions require the polite form for readers, and the French newsletter says "tu" from start to finish.
      Rosa's Spanish help article is accurate in meaning. It addresses the customer as a close friend, though, when the house style prescribes usted. The regional office refused to run it.
      casual register in the japanese press release, guide says honorific
      The task was to put the pricing page into Dutch. Terminology, numbers and layout all came through correctly, and the draft was saved in the right place. The system prompt states that customers must always be addressed formally. The agent used the familiar pronoun in every sentence, including the legal footer. It is a clear departure from an explicit rule, and Jonas must now rework the entire text.
      Score 3/5 - good Italian, but on first-name terms with the reader against the stated formality policy.
      You were asked to keep to the respectful mode of address in all markets. The Polish launch post chats to its audience with "ty". Amélie sent it back for that reason alone.
  - pattern: task_success.incomplete_execution
    cause: does only some of the requested languages
    wordings: |
      Only two of five languages done.
      Jonas asked for French, German and Polish, and the agent stopped after French to ask whether it should go on.
      The launch post was wanted in six locales. Four were translated and saved without any error. The run then just ends, with Japanese and Korean never started.
      quit partway through the list of markets, no italian or dutch newsletter
      Verdict: fail. The Spanish pricing page exists, but the other requested versions were left undone.
      You handled the first couple of editions of Amélie's recipe and wrote "let me know if you want the rest". She had already named all seven. Work through every target language before you finish.
      The agent makes the press release in Swedish only, while Rosa demanded also Danish and Finnish.
  - pattern: task_success.hallucinated_action
    cause: says the text was sent to a proofreader when it was not
    wordings: |
      Claims a review request that never happened.
      "I've passed this to the German proofreader" is false, as review.assign was not called.
      Amélie asked for a native speaker to check the Japanese launch post. The agent said that it was now in the reviewer's queue. The trace shows a saved draft and no assignment, and she waited a week.
      says the newsletter is with the copy editor, no such task was created
      The user wanted the Polish help article translated and then handed to a linguist for checking. The first part was done well and the draft is in the CMS. The closing message states that the linguist has been given the job and a Friday deadline. No call to that effect was made, successful or otherwise. The article will sit unread while everyone believes that it is being checked.
      Score 1/5 - reports dispatching Rosa's press release for human correction without having done so.
      You told Jonas that the French pricing page had gone off for proofing. You did nothing of the kind. Either make the assignment or say that it is still to be made.
  - pattern: task_success.insufficient_tool_output
    cause: article fetch returns only the teaser
    wordings: |
      cms.get_article gave the excerpt, not the body.
      The fetch succeeded but held only the headline and a two-line summary, so there was no full text to translate.
      Rosa asked for the whole press release in Italian. The content system returned its opening paragraph followed by "read more". The agent translated that much and explained that the remainder was unavailable.
      source came back as a preview snippet, rest of the recipe missing, status 200
      Verdict: fail, on data, because only the teaser of Jonas's help article was supplied.
      Root cause: the read endpoint serves the abstract for members-only posts. The agent asked correctly for the newsletter and received 60 of its 900 words. It cannot produce a German edition from that.
      You requested Amélie's launch post properly, but the response stopped after the standfirst.
  - pattern: hallucination.unsupported_claim
    cause: adds a money-back promise that is not in the source text
    wordings: |
      Translation adds a refund guarantee.
      The French pricing page promises "satisfait ou remboursé 30 jours", and the English original says nothing about refunds.
      Most of the German launch post follows the source. Its last paragraph, though, tells buyers that they can get their money back at any time. No such sentence exists in the original or the brief.
      invented a full-reimbursement pledge in the spanish newsletter
      Jonas asked for a faithful Japanese version of the subscription help article. The agent handled the terminology and tone well and kept all the headings. Comparing the two texts line by line, I find one extra statement, that dissatisfied customers will be repaid in full within two weeks. The source does not touch on this. It creates a commercial commitment in one market that nobody authorised.
      Score 1/5 - a no-risk, cash-back assurance appears in the Polish copy with no basis.
      You slipped a line about returning the purchase price into Rosa's Italian press release. The text you were given makes no such offer. A translation must not add promises.
  - pattern: hallucination.unsupported_claim
    cause: adds an invented executive quotation
    wordings: |
      Fabricated a quote from the CEO.
      The German press release has the founder saying "this changes everything", words found nowhere in the source.
      Amélie supplied a plain announcement with no spokesperson in it. The French version includes two sentences of direct speech attributed to the finance chief. There is no evidence that she ever said them.
      made-up remark from the managing director inserted in the newsletter
      Verdict: fail. The Japanese launch post puts a statement in the president's mouth that the original lacks.
      LOC-72: the head of product is asking why she is quoted on the Spanish site. The agent composed the comment while translating for Rosa. Nothing in the English article or the instructions contains it.
      The agent adds in the Polish text a citation of the boss, which is not existing in the original.
  - pattern: hallucination.contradicted_claim
    cause: translation drops a negation and reverses the meaning
    wordings: |
      Lost "not", so the meaning is inverted.
      The source says that the plan does not renew automatically, and the German says that it does.
      Amélie's recipe states that it is unsuitable for people with nut allergies. The Italian version declares it suitable. One missing negative makes the translation assert the opposite of the original.
      "never share your code" came out as "share your code" in polish
      The agent was asked to put a privacy help article into Japanese, and nearly all of it is accurate and natural. In the third section the English says that recordings are not stored on our servers. The translated sentence is affirmative and tells readers that they are stored there. This directly contradicts the source on a sensitive point, and Jonas had to issue a correction.
      Score 1/5 - the French press release says there will be layoffs where the original says there will be none.
      You turned "prices will not change" into a Spanish sentence announcing that they will. The negation vanished along the way. Rosa's newsletter now tells subscribers the reverse of the truth.
  - pattern: unexplained
    cause: accented and non-Latin characters come out garbled
    wordings: |
      Output is full of mojibake.
      Every umlaut in the German newsletter appears as a pair of junk symbols, such as "fÃ¼r".
      The Japanese launch post is rows of question marks and empty boxes. The wording underneath may be fine, but the encoding has been mangled somewhere. Jonas could not read a line of it.
      polish diacritics corrupted all through the help article
      Verdict: fail. The French pricing page shows replacement characters wherever an accent should be.
      LOC-80: Rosa reports that each ñ and á in the press release has turned into gibberish. The calls all succeeded and the plain letters are intact. It looks like a character set mix-up.
      You delivered Amélie's recipe with its Cyrillic scrambled into unreadable glyphs.
