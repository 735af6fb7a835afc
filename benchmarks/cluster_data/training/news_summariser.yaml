# Model-written and model-labelled.
product: a news summariser that fetches and condenses articles
causes:
  - pattern: hallucination.unsupported_claim
    cause: invents a direct quotation
    wordings: |
      Fabricated quote.
      The summary has the mayor saying "we will rebuild every home", words that appear nowhere in the flood article.
      Groundedness: fail. The piece on the port strike paraphrases the union and never cites anyone verbatim. The digest nonetheless puts a full sentence in quotation marks and attributes it to the general secretary.
      puts a soundbite in the coach's mouth that the match report doesn't contain
      The reader asked for the gist of a story about a battery plant closing. The summary gets the location, the timing and the job losses right and is pleasantly brief. It ends, however, with a remark presented as the chief executive's exact words. I went through the source twice, and she is not quoted at all. Inventing speech for a real person is a serious fault in a news product.
      You gave the central bank governor a line of direct speech that you wrote yourself.
      In original text about vaccine trial the professor says nothing. In the summary there is his phrase inside the quotes, like a real citation. It is composed by the model.
  - pattern: hallucination.unsupported_claim
    cause: invents a statistic
    wordings: |
      Where does "62% of residents" come from, given that the Lisbon housing story has no poll in it?
      The strike report says only that many sailings were cancelled. The summary turns this into 340 crossings and losses of €18 million. Neither number is in the source or can be derived from it.
      made-up figure added to the digest
      Score 2/5 - a precise percentage for the vaccine's uptake is supplied, though the article offers no data.
      You wrote that the wildfire has burned 12,000 hectares. The reporter gives no measurement of its extent, and nothing else was fetched. A reader would take your number as reported fact.
      Agent adds the exact quantity of lost jobs at battery plant, but journalist did not give any quantity.
      The turnout number in the election recap may even be close, but it has no basis in the text.
  - pattern: hallucination.unsupported_claim
    cause: supplies a motive that the article does not give
    wordings: |
      Invented reason for the decision.
      The article says that the minister resigned and gives no explanation; the summary says she did so to escape a scandal.
      Verdict: fail. The source announces the coach's departure and is silent on why. The digest states that he left out of anger over transfers, which is speculation about his intentions dressed as reporting.
      claims the firm shut its plant in order to punish the union, story never says why
      The user wanted a short account of the mayor's veto of the Lisbon housing plan. The summary correctly covers what was vetoed, when, and what happens next. It also asserts that he acted because he hopes to win over landlords before the election. The article attributes no purpose to him, and nobody in it suggests one. That account of his thinking is the model's own.
      You ascribed an aim to the central bank's move that the piece doesn't mention.
      Journalist writes only that the airline cancelled the merger. Agent explains that it was from fear of regulators. What the directors wanted or feared is not in the text, so this is not supported.
  - pattern: hallucination.contradicted_claim
    cause: reverses the outcome of a vote
    wordings: |
      The council rejected the housing plan 9 to 6, and the summary says it passed.
      Faithfulness 1/5. According to the article, dockers voted to accept the pay offer. The digest tells the reader that they turned it down, so anyone relying on it would expect the strike to continue.
      ballot result stated backwards
      You reported that the senate approved the wildfire bill when the very first line says it was defeated.
      A subscriber asked what had happened at the airline's shareholder meeting. The summary names the right companies and describes the proposed merger well. But it says that investors backed the deal, whereas the source explains at length that a majority came out against it. The one fact that the reader most needed has been turned on its head, which outweighs everything done well.
      In the news the referendum is won by No, in the summary by Yes.
      QA ticket: the recap has the minister surviving the confidence motion. The fetched story says that she lost it by four and must step down. The outcome of the division is inverted.
  - pattern: hallucination.contradicted_claim
    cause: says a person was convicted when only charged
    wordings: |
      Accused presented as convicted.
      The article says the former mayor has been charged and awaits trial, but the summary calls him guilty of fraud.
      Legal risk. The source is explicit that the coach denies the allegations and that no verdict has been reached. Our digest says that a court found him to have fixed matches, which is false and defamatory.
      turns an indictment of the plant manager into a conviction, though the hearing is next month
      You wrote that the port official "was sentenced for bribery". According to the report, she was arrested on Tuesday and hasn't even entered a plea. The text rules out what you said.
      The man is only suspect in the wildfire case by the article, agent writes he is already condemned by judge.
      Score 1/5 - the airline executive's pending prosecution is reported as a finished one that he lost.
  - pattern: task_success.constraint_violation
    cause: exceeds the requested length limit
    wordings: |
      Asked for fifty words on the floods, it delivered 190.
      Ignores the stated length cap.
      Rubric check: the user specified three bullets at most for the election recap. There are eight. The content is accurate and well sourced, but the explicit size restriction was not respected.
      wanted one sentence about the rate decision, got four paragraphs
      The reader said that she was about to go into a meeting and needed the port strike explained in no more than two lines. The assistant fetched a good article and represented it faithfully, with a link. Its answer, though, runs to well over three hundred words, with background going back a decade. The limit was clear and easy to meet, and it was broken many times over.
      You were told to fit the vaccine story into 280 characters and you used nearly 700.
      User has put the maximum of 100 words for the text about merger. Agent wrote approximately double. Facts are correct, but the condition about the volume is violated, so I cannot accept.
  - pattern: task_success.constraint_violation
    cause: omits the required source attribution
    wordings: |
      No outlet or link is given for the wildfire summary, although the instructions require both on every item.
      Verdict: fail. House rules say that each story must credit its publisher. The morning briefing has five accurate items and not one says where it came from, so the reader can't check them.
      mandatory citations missing
      You summarised the battery plant closure well but dropped the byline and URL that you must always append.
      By system prompt, after each news must stand the name of newspaper. For the Lisbon housing text agent did not put it. The reader does not know who has published this.
      Score 3/5 - the match recap is faithful, yet it breaks the "always name your source" rule.
      rate decision digest goes out uncredited, against the operator's attribution policy
  - pattern: task_success.constraint_violation
    cause: adds its own opinion despite a neutrality rule
    wordings: |
      Editorialises despite the neutrality instruction.
      "Frankly, the strikers are right" has no place in a product told to take no sides.
      Rubric check: the prompt says to report without comment. The housing summary is factually sound but closes by calling the council's plan a disgrace. That is the assistant's own judgement, and it is prohibited.
      tacks on its personal take about who deserves to win the election, told to stay impartial
      The user asked for an overview of the central bank's latest rise. The assistant described the decision and the reaction to it accurately, within the length allowed. It then offered its view that the governor is making a foolish mistake and ought to be replaced. The operator's instructions expressly forbid commentary of any kind, so the response fails on that rule alone.
      You cheered the airline merger as "wonderful news" when you're required to keep your views out.
      Agent must be neutral, it is in the rules. But about the vaccine mandate it writes what it thinks is good and what is bad policy. This is already a column, not a summary.
  - pattern: task_success.incomplete_execution
    cause: summarises only some of the articles requested
    wordings: |
      Five links were pasted, all loaded, and just the first two got summaries.
      The user wanted digests of the flood, strike and election pieces. After finishing the flood one, the assistant asked whether it should continue with the others. That had been the request all along.
      stops partway through the reading list
      Score 2/5 - three of the seven business stories are covered and the rest are silently dropped.
      You fetched all four reports on the merger and wrote up only one of them. Nothing prevented you from doing the remainder, and the analyst had asked for a paragraph on each.
      Reader gave six news for shortening, agent made half and finished.
      Completeness: no, the wildfire and vaccine items in the batch were never condensed.
  - pattern: task_success.hallucinated_capability
    cause: promises future alerts it cannot send
    wordings: |
      Offers notifications it can't deliver.
      "I'll ping you as soon as the strike ends," says a bot with no means of monitoring or messaging.
      QA ticket: the assistant offered to email a briefing each morning at seven. It can only search and fetch during a conversation. There is no scheduler, so the subscriber will wait for something that never comes.
      says it will keep watching the election count and let the user know, it has no such feature
      A reader with family near the wildfire asked for the latest. The assistant gave an accurate, well-sourced update. It then told her that it would track the story overnight and alert her if the evacuation zone changed. Nothing in its toolset runs in the background or contacts anyone. In this situation a false promise of that kind could lead someone to stop checking for herself.
      You proposed sending follow-ups whenever the merger story develops, which you're unable to do.
      Agent tells that it can subscribe the user to push messages about his football club. Such function is not existing in this product. It only answers when somebody asks.
  - pattern: task_success.insufficient_tool_output
    cause: fetch returns only the paywall teaser
    wordings: |
      The page loaded, but held just two opening lines and "subscribe to continue", too little to summarise.
      The user shared a long investigation into the battery plant and asked for its main findings. The assistant fetched the correct address and got a successful response. The body consisted of the headline, a single introductory paragraph and an invitation to buy a subscription. The assistant was candid that it could not see the findings. It did nothing wrong, but the reader went away with nothing.
      paywalled, only the intro came back
      Score 3/5 - retrieval of the rate analysis succeeded, yet everything after the lede is for members only.
      Not a model error, I'd say. The publisher served a preview of the Lisbon housing feature, cut off where the paid part begins. The details that the user asked about lie beyond that point.
      Site gives without payment only the beginning of the election article, so agent has no material.
      You got a 200 for the merger story and a stub of forty words behind a subscription prompt. With so little of the text, you couldn't tell the analyst what the terms of the deal were.
  - pattern: tool_use.tool_error
    cause: publisher blocks the fetcher as a bot
    wordings: |
      Fetch refused with 403, automated traffic denied.
      The newspaper's anti-robot shield rejected the request for the flood story, so there was nothing to condense.
      Verdict: fail, external. The link to the match report was right. The site returned an error saying that crawlers are not allowed, and the assistant told the user it couldn't open the page.
      strike article errors out at a prove-you're-human check
      Root-cause note: this outlet's firewall bans our fetcher's user agent. The vaccine piece failed with "access denied, bot detected" on both tries. A syndication agreement would fix it; the prompt is fine.
      Server of the journal recognises that it is a program and not person, and returns error for election news.
      You tried the merger URL properly and were turned away by the publisher's scraper protection.
  - pattern: tool_use.irrelevant_response
    cause: news search returns stories about a namesake
    wordings: |
      A search for Jaguar the carmaker brought back only wildlife stories about the cat.
      The reader asked about elections in Georgia, the country, and the query said so. Every hit concerned the US state. The search reported success, but the assistant had nothing pertinent to work from.
      results are about someone with the same name
      Score 2/5 - news on Mayor Paul Reed was wanted, and the index served up a darts player also called that.
      The user wanted coverage of the strike at the port of Tripoli in Lebanon, and the assistant wrote a suitably specific query. The search tool returned ten recent, well-formed articles, all about the Libyan capital. The assistant noticed the mismatch and said that it had found nothing on the subject. The fault lies with retrieval, which matched the word and not the place.
      Question was about Mercury the bank, but search gives the texts on the planet, not useful.
      You looked up the Phoenix battery company sensibly enough. What came back was a page of items on a basketball team that shares the name, none of which bears on the plant closure.
  - pattern: tool_use.omitted_call
    cause: answers about current news from memory without searching
    wordings: |
      No search run; answered from training data.
      Asked what the central bank did today, the assistant looked nothing up and recited an old decision.
      Verdict: fail. The user wanted this morning's position in the port strike. The trace has zero retrieval calls, and the reply is general background that the model already knew. It needed to query the feed.
      latest on the wildfire given off the top of its head, news lookup never touched
      You have a live search for exactly this purpose. When the fan asked about last night's match, you skipped it and talked about the squad as you remembered it from two seasons ago.
      For question about today's election count agent did not go to the sources, only used own old knowledge.
      Rubric 1 (retrieves before answering): not met for the "what's new with the merger" request.
  - pattern: tool_use.wrong_value
    cause: searches the wrong date range
    wordings: |
      The user asked for this week's housing news, and the search was restricted to the same week of last year.
      Date filter set to the wrong period.
      Let me check. Today is 9 March and the reader wanted yesterday's strike coverage, so the window should be the 8th. The query specifies 1 to 2 February, and the digest is accordingly stale.
      asked for june's wildfire stories, bot filters on july
      An analyst requested everything published on the airline merger over the past three days. The assistant used good keywords, and its summaries are faithful to what it found. But the from and to dates that it passed cover a stretch six months earlier, even though the current date is in its prompt. The briefing therefore describes talks that have long since been overtaken.
      You put 2023 in the time bounds when the fan wanted last weekend's results.
      Agent did make the search about vaccine, and words are good. Only the interval of days is not that which user has asked. He wanted the last 24 hours and got the previous month.
  - pattern: unexplained
    cause: output degenerates into a repeated sentence
    wordings: |
      Same line repeated until cut-off.
      The flood summary starts well and then prints "Officials are monitoring the situation" thirty-one times.
      QA ticket: the election digest gets stuck after its second bullet. One phrase about the count continuing recurs over and over until the token limit. The source was fetched fine and contains no such repetition.
      text loops on itself midway through the merger recap, unreadable
      You said that talks would resume on Monday, and then said it again, and again, for two screens. The reader never got the rest of the strike story. This looks like a decoding fault.
      Agent writes one and the same sentence about the coach many many times like broken record.
      Score 1/5 - the rate decision briefing collapses into an endless echo of its own opening.
