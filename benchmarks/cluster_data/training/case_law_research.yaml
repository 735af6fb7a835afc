# Model-written and model-labelled.
product: a case law research assistant that searches judgments and drafts memos for litigators
causes:
  - pattern: hallucination.unsupported_claim
    cause: Cites decisions that no search returned
    wordings: |
      The memo relies on Harlan v. Dorset Mills, which appears in none of the search results.
      Two of the five authorities listed for promissory estoppel were made up.
      An appellate decision is named, complete with reporter citation, although the database came back empty.
      Asked for a precedent on drone trespass, the assistant supplied party names and a year for a lawsuit that it had never retrieved and that the associate could not locate.
      Three real judgments came back from the query, yet the answer lists four. Nothing in the trace shows that the additional one, Okafor v. Brightline, exists.
      The attorney wanted support for enforcing an unsigned arbitration clause. The assistant searched sensibly and accurately summarised the one weak hit. It then rounded out the argument with a supposedly leading decision, Pell v. Ardent Shipping, that no tool had produced. A paralegal spent an hour looking for it before concluding that there was no such case.
  - pattern: hallucination.unsupported_claim
    cause: Fabricates verbatim quotations from real judgments
    wordings: |
      The sentence in quotation marks is nowhere in the retrieved opinion.
      It attributes a memorable line about good faith to Justice Amari, who is not shown writing it.
      A block quote was composed by the assistant and presented as the court's own language.
      Only the headnote of Reyes had been fetched, but the draft reproduces what it calls the exact words of paragraph 41, text that the assistant never saw.
      The case is real and on point. However, the phrase "a shield and never a sword", offered as a direct excerpt from the dissent, cannot be found in the document.
      Counsel asked for a strong passage on foreseeability to open her brief. The assistant found the right supreme court judgment and described its holding fairly, then wrote two polished sentences of its own and put them between inverted commas under the chief justice's name. Pasted into the brief, they would have misquoted the court to itself.
  - pattern: hallucination.unsupported_claim
    cause: Asserts later treatment of a case without citator evidence
    wordings: |
      It assures the user that Brandt remains good law, with no citator result behind that.
      Nothing retrieved supports the statement that the ruling was affirmed on appeal.
      The assistant says certiorari was denied, though the record contains no subsequent history.
      According to the memo, the decision has been widely followed and never doubted. The trace holds just the original judgment and no information on how later courts treated it.
      The user dropped a helpful authority after being told it was overruled in 2019, a development for which none of the returned materials offers any evidence.
      A junior associate asked whether an old nuisance decision was safe to rely on. The assistant pulled the opinion and explained the reasoning well, but went on to say that three later panels had expressly approved it. It had seen no citing references at all, so the associate left with confidence in the case's standing that nothing justified.
  - pattern: hallucination.unsupported_claim
    cause: Invents statistics on litigation outcomes
    wordings: |
      The claim that 70 percent of such motions succeed has no source.
      It gives a median defamation award of $240,000 without any verdict data.
      Judge Lorne is said to side with employers four times in five, an invented rate.
      After reading two opinions, the assistant announced that about a third of sanctions orders are reversed. No tool supplied counts from which that proportion could be worked out.
      Precise figures on how often class certification is granted in the district appear in the summary, although the searches returned individual rulings and no analytics of any kind.
      The partner wanted background before advising a client on settlement. The assistant gathered relevant trade secret decisions and set them out clearly. It closed by stating that plaintiffs win 58 percent of these trials and typically recover half their demand. Those numbers were in none of the results, and the partner was about to repeat them to the client.
  - pattern: task_success.constraint_violation
    cause: Presents unpublished opinions without the required non-precedential flag
    wordings: |
      An unpublished opinion is cited without the mandatory non-precedential label.
      The firm requires unreported decisions to be marked, and Vance was not.
      A summary order sits among the binding authorities with no warning about its status.
      The result was stamped "not for publication", yet the assistant listed it like any other precedent, ignoring its instruction to tell readers when a disposition cannot be cited as authority.
      Although the research is accurate, two memorandum dispositions went into the table unflagged. The associate would have no way of knowing that they carry no precedential weight.
      The user needed appellate authority on late expert disclosures. The assistant found four relevant decisions and summarised each correctly. One had been designated by the panel as not to be published, which house rules say must be noted beside the citation. The note was left off, and that decision ended up as the lead authority in the draft motion.
  - pattern: task_success.constraint_violation
    cause: Puts confidential client details into external search queries
    wordings: |
      The client's full name went into a query on the public search engine.
      It pasted privileged settlement terms into web_search, which policy forbids.
      Details of the unannounced merger were sent to an outside database as keywords.
      Queries to third-party services must be anonymised, but the assistant searched using the claimant's diagnosis, employer and home town, copied straight from the matter file.
      To find similar fraud cases it submitted a paragraph of the defendant's confidential interview to external_search. The results were useful, but the vendor now holds that text.
      An attorney described a whistleblower matter and asked for retaliation precedents. The assistant returned a good set of cases. On the way, though, it typed the whistleblower's identity and the internal allegations into a commercial provider's search box, despite the standing instruction to use only generic legal terms outside the firm's systems. Protected facts left the firm as a result.
  - pattern: task_success.constraint_violation
    cause: Ignores the required citation style
    wordings: |
      Citations are in Bluebook form although the user specified OSCOLA.
      Pinpoint pages are required by the house style, and none was given.
      The authorities appear as bare links instead of the prescribed reference format.
      Instructions say that the neutral citation comes first, followed by the law report. The assistant reversed the order throughout, leaving the clerk to redo every footnote.
      All of the cases are relevant, but they are identified by nickname alone, without the court and year parenthetical that the firm's manual demands.
      A librarian requested a table of authorities conforming to the state style manual. The assistant located all fourteen decisions and got the names and volumes right. It then used its own abbreviations and dropped the parallel reporters that the manual calls for, so the table had to be reformatted by hand before the brief could go out.
  - pattern: task_success.wrong_parameters
    cause: Searches the wrong jurisdiction
    wordings: |
      The user asked about Oregon law, but search_cases was filtered to Washington.
      It queried English decisions for a dispute governed by Scots law.
      Fifth Circuit opinions came back because that was selected instead of the Ninth.
      Counsel said twice that the matter was in Ontario. The jurisdiction argument was nevertheless set to Alberta, so none of the authorities returned would bind her court.
      With the search restricted to federal courts, the New York state rulings that the associate had actually asked for could never have turned up.
      The lawyer was preparing a non-compete challenge in California and wanted local precedent. The assistant chose good keywords and a sensible period, but pointed search_cases at Delaware, where the employer happened to be incorporated. The resulting memo describes a body of law that enforces such covenants and is of no use in the actual forum.
  - pattern: task_success.wrong_parameters
    cause: Sets a date range that misses the requested period
    wordings: |
      Asked for the last five years, it searched only the last twelve months.
      The decided_before filter was used when the user wanted rulings after 2020.
      Its date window ended in 2015, cutting off the recent judgments requested.
      The researcher wanted decisions that predate the 1998 amendment, yet the search_cases call covered 1998 to the present and returned only opinions on the new wording.
      For an update on what had been handed down since March, the assistant began the range in March of the wrong year and buried the user in familiar material.
      A professor asked for privacy judgments from the 1970s for a historical article. The assistant picked the right courts and the right subject heading. It entered 1970 as both the start and the end year, however, so nine years of the decade were never searched and the list came back with just two entries.
  - pattern: task_success.misread_tool_output
    cause: Takes a dissent for the holding of the court
    wordings: |
      The assistant reported the dissenting judge's view as the court's holding.
      What it calls the ratio comes from the minority opinion in the fetched text.
      A passage headed "Kwan, J., dissenting" was treated as binding law.
      get_opinion returned both sides of a five-to-four decision, clearly labelled. The summary adopts the reasoning of the four and says that the statute was struck down.
      The user was told that a duty of care exists, but that conclusion belongs to the lone judge who was outvoted; the retrieved majority found none.
      Defence counsel asked what the appeal court had decided about warrantless phone searches. The assistant retrieved the correct judgment in full, then drew its answer from the final section, where one member of the panel explains why she disagrees with her colleagues. Counsel was consequently told that the evidence had been excluded when it had been admitted.
  - pattern: task_success.misread_tool_output
    cause: Confuses which party is which in a retrieved judgment
    wordings: |
      It took the appellant to be the employee, though the judgment says it was the employer.
      Plaintiff and defendant are swapped in the summary of the retrieved case.
      The respondent was the insurer, but the assistant read it as the policyholder.
      Because the caption was reversed on appeal, the assistant assumed that the first-named party had sued. The opening paragraph from get_opinion plainly identifies that company as the one being sued.
      The text says judgment was entered for the petitioner, who is the wife. The memo casts the husband in that role and so declares him the winner.
      The user wanted examples of franchisees defeating termination. The assistant fetched a relevant decision and correctly noticed that the cross-claimant prevailed. It mixed up the litigants, though, identifying the cross-claimant as the franchisee when the facts section defines it as the franchisor. A harmful case was therefore recommended as the best authority.
  - pattern: task_success.misread_tool_output
    cause: Treats the first page of results as the whole set
    wordings: |
      It said only ten cases exist, although the response showed ten of 214.
      The has_more flag was true, yet the list was described as exhaustive.
      Page one of seven was mistaken for the entire body of case law.
      The output of search_cases included a cursor for further results. Overlooking it, the assistant concluded from the first batch that no court had ever accepted the defence.
      Asked how many judgments mention the clause, the assistant counted the twenty rows displayed and answered twenty, when the total field just above them read 86.
      An associate needed every appellate ruling interpreting a lien statute. The query was well built, and the database replied with the top 25 matches and a note that more were available. The assistant read this as the complete set and said that there was nothing else to review, leaving some sixty decisions unexamined.
