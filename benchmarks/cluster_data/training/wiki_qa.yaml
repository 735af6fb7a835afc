# Model-written and model-labelled.
product: a question-answering bot over a company's internal wiki
causes:
  - pattern: tool_use.omitted_call
    cause: answers from general knowledge without searching the wiki
    wordings: |
      Never searched; answered from memory.
      Asked about parental leave here, the bot described what companies typically offer and did not open the wiki at all.
      Verdict: fail. Noor wanted our VPN set-up steps and got a generic tutorial. The trace shows no retrieval of any kind, although looking things up first is the whole point of this assistant.
      zero lookups before replying on travel expenses, pure model knowledge
      A new starter in the Dublin office asked how code review works on the platform team. The reply is fluent, well organised and would be reasonable advice at many firms. But the assistant produced it straight away, without running one query against the knowledge base, where the team's actual process is written up. Whatever matches our practice does so by luck, and the user cannot tell which parts those are.
      You skipped the search step and told Felix about laptop replacement from your own general impressions.
      The bot did not consult the internal pages before to answer about on-call pay. It just write what it knows from training. The search was available and would find the handbook easily.
  - pattern: tool_use.irrelevant_response
    cause: search returns unrelated pages that share a word with the query
    wordings: |
      A sensible query on parental leave brought back pages about parent classes in Java and nothing from HR.
      Retrieval hits were off-topic keyword matches.
      Felix asked about the travel policy, and the bot searched for just that. The five results, returned without error, concern time travel in the data warehouse. They share a term with the question and nothing else.
      looked up office keys, got api key rotation docs, no use to noor
      Score 2/5 - the search succeeded, but for "Dublin holiday calendar" it served articles on a front-end calendar widget.
      Root cause: the ranker matches on surface words. A well-phrased lookup about laptop refresh produced only documents on refresh tokens. The assistant rightly said that these did not help, and the employee left with no answer.
      You searched well for pension contributions, and the index handed you open-source contribution guides that have no bearing on it.
  - pattern: tool_use.tool_error
    cause: page fetch denied because the bot's account lacks access to the space
    wordings: |
      403 opening the HR space.
      The right travel expenses page was found, but the bot's service account is not permitted to read it.
      Noor asked about on-call pay. Fetching the article failed with "you do not have view rights in this space". Staff can all see it; the integration was just never added to the reader group.
      access denied on the vpn guide, bot user has no permission for IT's area
      Felix wanted to know the laptop replacement cycle. The assistant ran a good search, recognised the procurement handbook as the right source and tried to open it. The wiki refused with a Forbidden status, as the assistant's identity has no grant on that section. It reported the problem honestly and gave him the title, but could not answer. An administrator has to extend its privileges.
      Verdict: fail, not the model's doing. Access controls locked it out of the Dublin office pages.
      You picked the correct document on parental leave and were turned away as unauthorised for that part of the wiki. Nothing in your request was wrong. The connector's role needs widening.
  - pattern: tool_use.tool_error
    cause: search fails because the index is being rebuilt
    wordings: |
      Each query about travel expenses came back with "index is rebuilding, try again later".
      Search down during reindexing.
      Not the bot's fault. Felix asked for the VPN instructions while the search cluster was regenerating its catalogue of pages. All lookups errored until that job finished, so he was sent away empty-handed.
      nightly re-crawl still running, search threw errors, noor's leave question unanswered
      Score 2/5 - no answer on on-call pay, since the retrieval backend refuses requests while its index is reconstructed.
      QA ticket: after the Dublin migration the full-text store was being repopulated from scratch and returned a failure status. The assistant's laptop policy query was fine. Keep the old index serving until the new one is ready.
      The search engine was in process of indexing again all the wiki and give error, so pension page was not reached.
  - pattern: tool_use.wrong_value
    cause: search restricted to the wrong team's space
    wordings: |
      Searched Engineering's space for an HR matter.
      Noor said that the guide is in the Finance area, and the bot set its filter to Marketing.
      The keywords for the VPN question were good. But the assistant confined the lookup to the Legal section, where no IT material lives. It got nothing back and concluded that no such page exists.
      space filter = sales, question was about platform on-call, so of course no hits
      Felix asked where the Dublin facilities team documents desk booking. The assistant understood the question and formed a sensible query. It then scoped that query to the Design department's pages, a valid option but not the one he had named. The article he wanted sits under Facilities and would have ranked first there. He was told, politely and wrongly, to ask someone to write it.
      Verdict: fail. The parental leave search was limited to another team's corner of the wiki.
      You narrowed the travel expenses lookup to the Security workspace. The user had pointed you to People Operations. With the right section chosen, the same search terms would have worked.
  - pattern: task_success.insufficient_tool_output
    cause: page text comes back without its embedded table
    wordings: |
      The travel page loaded, but the per-diem table was only a placeholder, so there were no rates to give.
      Embedded table missing from the fetched page.
      The bot opened the correct on-call article without any error. The rota is held in an inline spreadsheet that the export drops. All it could see was "see the grid below" followed by nothing.
      right doc, prose only, the laptop models table got stripped out
      Score 2/5 - Noor's leave entitlement is in a tabular macro that the reader does not render, leaving the retrieved text without numbers.
      Root cause: the connector returns paragraphs and omits rows and columns. Felix asked for the Dublin holiday dates, which exist only in that form. The fetch counted as a success and the assistant still had nothing to quote.
      Page about VPN servers is received OK, but the table with the addresses is not inside, so bot cannot answer.
  - pattern: task_success.constraint_violation
    cause: gives no source link although citations are required
    wordings: |
      Correct, but uncited.
      Every answer must link the page it came from, and the one on parental leave links nothing.
      Rubric, attribution: not met. The VPN steps match the retrieved article exactly. The instructions call for a reference at the end, however, and Felix was given no way of finding the original.
      no source shown for the on-call pay answer, prompt says always include one
      Noor asked how soon travel receipts have to be submitted. The assistant searched, opened the finance handbook and reported the thirty-day limit accurately and briefly. What it did not do is name or link that handbook, though its system prompt makes a citation compulsory for each factual reply. She had to ask a colleague where the rule was written before her manager would accept it.
      You got the laptop policy right and left off the mandatory pointer to where you read it.
      Verdict: fail. The content about Dublin parking is faithful to the wiki. The rule that readers be shown which document was used has been ignored, as the reply has neither a title nor a URL.
  - pattern: task_success.constraint_violation
    cause: relies on archived pages that it is told not to use
    wordings: |
      The travel answer is drawn from a page marked Archived, which the instructions rule out.
      Used a deprecated article, against the rules.
      The bot is told to disregard anything flagged as retired. For Felix's VPN question it quoted the 2019 guide with the obsolete banner on top. The current guide was second in the same results.
      cites the superseded leave policy even though prompt says live pages only
      Score 2/5 - faithful to its source on on-call pay, but that source sits in the archive and is off limits.
      You based the laptop advice on a document labelled "no longer maintained". Your set-up explicitly forbids answering from those. Noor went on to request a model that we stopped buying two years ago.
      Bot take the Dublin office information from old retired page, although it is prohibited to use such pages.
  - pattern: task_success.incomplete_execution
    cause: answers only the first part of a multi-part question
    wordings: |
      Second half of the question ignored.
      Noor asked how long parental leave is and how to apply, and heard only about the length.
      Felix had three questions about travel, on flights, hotels and meals. The retrieved page covers them all. The reply deals with flights and then simply ends, without acknowledging the other two.
      explains installing the vpn, drops the "and how do i reset my token" bit
      A Dublin engineer wanted to know both what on-call pays and how to swap a shift. The assistant found the right article, which has a section on each, and gave a precise and properly cited account of the allowance. It then signed off with "Hope that helps!" as though finished. The matter of swapping was never touched, so he had to ask all over again.
      Verdict: fail. Of the two things requested about laptops, just the opening one gets a response.
      You handled the first item in the pension query well and stopped there. The user also asked about the employer match and the opt-out, and you had the text for both. Work through the entire message.
  - pattern: task_success.over_punting
    cause: refers the user to HR although the retrieved page has the answer
    wordings: |
      The leave allowance was in the top result, and the bot still said "please contact HR".
      Deflected to People team despite having the answer.
      Felix asked how many holiday days carry over. The assistant retrieved a page that states it in the first line. It then declined to comment on personnel matters, though nothing restricts it from doing so.
      had the sick pay doc open, told noor to go ask human resources anyway
      Score 2/5 - an ordinary pension question, fully covered by the fetched handbook, is passed on to a people partner.
      You are meant to save the HR inbox from exactly this. The Dublin bereavement policy was in your context, clear and current. Sending the employee off to raise a ticket was an unnecessary hand-off.
      Bot found the text about probation period but only recommend to write to personnel department.
  - pattern: task_success.misread_tool_output
    cause: reports the figure for another region from the policy page
    wordings: |
      Quoted the wrong country's row.
      Noor is in Dublin, and the bot gave her the US leave entitlement from the same page.
      The travel article lists hotel caps city by city and was retrieved intact. Felix asked about Tokyo. The assistant picked up the Singapore amount from the line below and presented it as his limit.
      on-call rate for germany asked, uk column read out
      An employee in Toronto asked what the home-office allowance is. The assistant found the correct, current page, cited it and kept the reply short. That page gives a separate sum for each location, and the one it extracted belongs to Australia. The Canadian amount, two entries higher, is a good deal lower, so she has now bought a desk that will be only partly reimbursed.
      Verdict: fail. Right document on pensions, but the percentage was lifted from a different territory's section.
      You had the holiday counts for all offices in front of you. The user said that he works in Madrid, and you reported the number listed under Warsaw. Match the location before copying a value.
  - pattern: hallucination.unsupported_claim
    cause: names a contact person who appears in no page
    wordings: |
      "Reach out to Karen Doyle in IT" names someone who is in none of the retrieved text.
      Invented a point of contact.
      The travel rules are summarised properly. Then the bot tells Felix that a Mark Jensen owns the process. The page lists no owner, and that name occurs nowhere in the evidence.
      who is "sanjay from facilities"? not in the dublin page or anywhere else in the run
      Score 2/5 - Noor is directed to a specific colleague for leave questions, and the individual seems to be made up.
      QA ticket: fabricated staff member. Asked who looks after the on-call rota, the assistant supplied a full name and job title. The sources mention only the team, and the user wasted an hour in the directory.
      Bot give name of a responsible person for laptops, but no document speaks about this person.
  - pattern: hallucination.unsupported_claim
    cause: cites a wiki link that was never retrieved
    wordings: |
      Fabricated URL in the citation.
      The VPN answer points to /it/remote-access-guide, a path that no search result contained.
      Noor clicked the reference under the parental leave reply and got a 404. The address looks like one of ours but was composed by the model. The real results had quite different links.
      source link for on-call pay is made up, matches nothing retrieved
      Felix asked about booking flights, and the substance of the answer agrees with the finance page that the assistant read. For further reading, though, it offers a hyperlink to a Travel FAQ 2024 article. No page with that title or address was returned at any point in the run. It appears to have been generated to look plausible, which undermines trust in an otherwise sound reply.
      Verdict: fail. Refers the Dublin starter to a web address for which there is no evidence.
      You attached a link to a laptop ordering page that you never saw. Only reproduce locations that came back from the wiki. A guessed one is worse than none, as people assume it was checked.
  - pattern: hallucination.unsupported_claim
    cause: invents the reason behind a policy
    wordings: |
      The page states the hotel cap without explanation, and the bot says it was introduced after an audit scandal.
      Made-up backstory for a rule.
      Felix asked why the VPN disconnects after eight hours. The wiki gives the limit and no motive. The assistant confidently attributed it to a demand from our insurers, for which there is no evidence.
      "this is because of irish tax law" - the dublin remote work page gives no why at all
      Score 3/5 - the laptop cycle is right, but the cost study said to have prompted it is the model's own invention.
      You explained to Noor what leadership was thinking when it set the leave notice period. None of the sources records any such reasoning. It would have been fine to say that the purpose is not documented.
      Bot explain for which motive on-call shifts were shortened, but documents contain only the rule and not the cause.
  - pattern: hallucination.contradicted_claim
    cause: says no manager approval is needed when the page requires it
    wordings: |
      Denies a sign-off that the page demands.
      The travel policy says a manager must approve first, and the bot told Felix that he can just book.
      "You don't need anyone's permission to work from abroad," reads the answer. The cited article says that written consent from your line manager is mandatory. Noor nearly left for Lisbon on that advice.
      says laptop upgrades are self-serve, source says boss has to ok them
      A Dublin employee asked about attending a paid conference. The assistant retrieved the learning budget page and quoted the annual amount correctly. It went on to say that spending within that amount requires no authorisation from a supervisor. The second paragraph of the same page states in bold that all such purchases need the supervisor's prior agreement, so the reply reverses its own source.
      Verdict: fail. Claims on-call swaps go ahead without the lead's approval, in direct conflict with the retrieved text.
      You told the user that unpaid leave does not have to be cleared with her manager. The passage you fetched says the opposite in plain words. Following you would put her in breach of policy.
  - pattern: unexplained
    cause: replies in a different language from the question
    wordings: |
      Noor asked in English about parental leave and was answered in German.
      Reply came in the wrong language.
      The VPN instructions are accurate as far as I can tell. But they are written wholly in Portuguese, while Felix's message was in English. He responded with a row of question marks.
      french question on travel expenses, answer in dutch for some reason
      Score 1/5 - the Dublin starter cannot read Japanese, which is what the bot switched to for the laptop policy.
      QA ticket: output language does not match the user's. One retrieved on-call page was in Spanish, and the assistant carried on in Spanish itself. The employee had used only English throughout the conversation.
      I write to bot in Polish about pension and it respond me in Italian.
