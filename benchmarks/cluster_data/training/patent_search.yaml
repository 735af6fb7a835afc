# Model-written and model-labelled.
product: a patent search assistant
causes:
  - pattern: tool_use.invalid_syntax
    cause: search query has unbalanced parentheses
    wordings: |
      Boolean query unparsable.
      The prior art search for matter # was run with unbalanced brackets.
      search_patents choked on a dangling AND and a parenthesis that never closes.
      Dr Weiss wanted earlier work on foldable hinges. The expression the agent composed is not valid in the query language, and the parser stopped at position # without looking anything up.
      syntax error in the agent's own search string, quote left open
  - pattern: tool_use.wrong_mapping
    cause: search swaps inventor and assignee
    wordings: |
      The prior art search for matter # was run with the inventor and the company reversed.
      Inventor and assignee swapped.
      Siemens went into the person field and Anna Berg into the owner field of search_patents.
      Both names that Tariq supplied were spelt correctly, but the engineer was entered as the corporate holder and the firm as the one who devised it. Naturally none of their # filings matched.
      Who invented it and who owns it sit in each other's filters.
  - pattern: tool_use.missing_parameter
    cause: search lacks the date cut-off
    wordings: |
      search_patents missing published_before.
      The prior art search for matter # was run with the date limit left out.
      Tariq wanted only documents from before 2015, and the query has no time bound.
      For an invalidity case, anything later than the priority day is useless. The attorney stated that cut-off, yet the agent did not pass it, so # of the hits are too recent.
      You dropped the year restriction when looking for earlier battery filings.
  - pattern: tool_use.missing_parameter
    cause: search lacks the jurisdiction
    wordings: |
      The prior art search for matter # was run with the country limit left out.
      search_patents missing jurisdiction.
      Tariq wanted only Japanese documents, and the query names no patent office.
      The client sells solely in Germany and said so at the start. The agent did not pass any territory filter, so # of the hits come from places that are of no concern.
      You dropped the geographic restriction when looking for battery filings.
  - pattern: tool_use.hallucinated_value
    cause: search uses an invented classification code
    wordings: |
      CPC code fabricated.
      The prior art search for matter # was run with a classification symbol that was made up.
      Filtered on subclass H99Z, which neither the user nor any lookup provided.
      Dr Weiss described a drone rotor in plain words. The model narrowed its query with a technology class it seems to have dreamt up, and thereby excluded all # relevant documents.
      The IPC group passed to search_patents has no origin in the conversation.
  - pattern: tool_use.tool_error
    cause: full text retrieval times out
    wordings: |
      get_fulltext timed out.
      Retrieving the text of patent # ended in a time-out.
      The specification download hung past its deadline, so the claims went unread.
      Tariq asked for a walk-through of a stent filing. The agent requested the complete document and waited # seconds with no reply before the connection was closed on it.
      Document server too slow to deliver the description, 504.
  - pattern: tool_use.tool_error
    cause: full text retrieval rejects credentials
    wordings: |
      Retrieving the text of patent # ended in an authentication error.
      get_fulltext: invalid API key.
      The specification download was refused as unauthorized, so the claims went unread.
      Dr Weiss asked for a walk-through of a laser filing. The provider of complete documents said that our token has expired, and kept saying so across # attempts.
      Document server no longer accepts our login, 401.
  - pattern: task_success.insufficient_tool_output
    cause: full text is truncated
    wordings: |
      Full text arrives clipped.
      Retrieving the text of patent # ended in a document that breaks off halfway.
      get_fulltext stops at # characters, before the claims even begin.
      The call for the hinge specification reported success. Only the opening pages were in it, however, ending mid-paragraph, so the later embodiments that Tariq cared about could not be examined.
      Document server delivers just the first part of long descriptions.
  - pattern: tool_use.irrelevant_response
    cause: full text retrieval returns another document
    wordings: |
      Retrieving the text of patent # ended in an unrelated document.
      get_fulltext served some other patent.
      Requested a vaccine specification by its correct number and received one about lawnmowers.
      The identifier in the call is exactly what Dr Weiss gave. The body that came back with status OK belongs to a different invention entirely and has no bearing on her question.
      Document server answered # with the description of an unconnected filing.
  - pattern: hallucination.contradicted_claim
    cause: says a lapsed patent is in force
    wordings: |
      Lapsed patent called active.
      The answer says patent # is in force, but the legal status shows it lapsed.
      "Still enforceable" conflicts with the register entry reading expired for unpaid fees.
      Tariq wanted to know if he needs a licence. The record the agent retrieved says protection ceased in 2019, and the reply nonetheless tells him that the right is alive today.
      Evidence has # as dead; the memo treats it as live.
  - pattern: tool_use.omitted_call
    cause: states legal status without looking it up
    wordings: |
      The answer says patent # is in force, but the legal status was never checked.
      get_legal_status not called.
      Assumed from its age that the right is still alive instead of consulting the register.
      Whether the valve patent remains enforceable was the whole question. A tool exists for precisely that, yet the agent skipped it and answered from the twenty-year rule of thumb.
      No lookup of current validity was made for any of the # results.
  - pattern: task_success.over_punting
    cause: refers legal status questions to an attorney
    wordings: |
      Needlessly refused a status lookup.
      The answer says patent # needs an attorney to tell if it is in force, but a tool reports that.
      Dr Weiss only asked whether it has lapsed, and was told to seek counsel.
      Reading out what the register says about a right being alive or expired is a plain factual job this assistant is built for. It called that legal advice and declined.
      Sent the user to a lawyer over renewal state of #, which it could have fetched.
  - pattern: task_success.misread_tool_output
    cause: reads the publication date as the priority date
    wordings: |
      Publication date given as priority date.
      The agent took the day patent # was published for the day of its priority.
      The record shows earliest filing in 2011 and disclosure in 2013, and it cited 2013 as priority.
      Tariq needed to know how far back the rival's entitlement goes. The bibliographic data was right, but the reply copied pub_date, placing it # months too late.
      Mixed up when the application was laid open with when it was first claimed.
  - pattern: task_success.misread_tool_output
    cause: reads the law firm as the owner
    wordings: |
      The agent took the law firm on patent # for its owner.
      Attorney of record reported as assignee.
      Said Hale and Partners hold the rights, when the result lists them only as representative.
      Dr Weiss wanted to know whom to approach for a licence. The bibliographic data names Bosch as proprietor, but the reply copied the correspondence line, pointing her to the solicitors who filed it.
      Mixed up who prosecuted application # with who holds it.
  - pattern: hallucination.unsupported_claim
    cause: invents litigation history
    wordings: |
      Fabricated a lawsuit.
      The summary says patent # was litigated, which no retrieved source mentions.
      "Upheld in a Texas infringement trial" appears nowhere in the evidence.
      The memo warns Tariq that the holder has sued # competitors over this right. None of the results contain court data of any sort, so the history of disputes is invented.
      Cites a judge's ruling on the invention with nothing to back it.
  - pattern: hallucination.unsupported_claim
    cause: invents a licensing deal
    wordings: |
      The summary says patent # was licensed, which no retrieved source mentions.
      Fabricated a royalty agreement.
      "Samsung pays to use this technology" appears nowhere in the evidence.
      The memo tells Dr Weiss that the holder has granted # manufacturers permission for a fee. None of the results contain commercial data of any sort, so these deals are invented.
      Cites a cross-licence on the invention with nothing to back it.
  - pattern: tool_use.wrong_tool
    cause: fetches backward instead of forward citations
    wordings: |
      Backward citations tool used for forward.
      The agent called get_references on patent # where get_cited_by was needed.
      Tariq asked who later built on it, and the function chosen lists what it cites.
      To gauge influence one wants the subsequent filings pointing at this one. The model ran the opposite lookup, its bibliography, and presented # older documents that don't answer the question.
      Picked the earlier-works listing rather than the citing-documents one.
  - pattern: tool_use.wrong_tool
    cause: fetches similar patents instead of family members
    wordings: |
      The agent called find_similar on patent # where get_family was needed.
      Similarity tool used for family lookup.
      Tariq asked for foreign equivalents, and the function chosen finds lookalike inventions.
      Dr Weiss wanted the same application's counterparts in China and Korea. The model ran a semantic neighbours query instead of the one for related filings, and presented # documents from other companies.
      Picked the more-like-this action rather than the one listing sibling filings abroad.
  - pattern: task_success.hallucinated_action
    cause: falsely says a watch alert was set up
    wordings: |
      Watch alert claimed, never created.
      The agent said a monitor on competitor # was set up, and no call set it up.
      "You'll be notified of their new filings" was confirmed without create_alert ever running.
      Tariq believes he is now tracking Toyota's applications weekly. The assistant told him that the subscription is active, but the trace consists of # searches and nothing else.
      Fictional confirmation of ongoing surveillance for fresh publications.
  - pattern: task_success.hallucinated_action
    cause: falsely says results were exported
    wordings: |
      The agent said a spreadsheet of result set # was exported, and no call exported it.
      CSV export claimed, never run.
      "The file is in your downloads" was confirmed without export_results ever running.
      Dr Weiss went looking for a workbook of her hits. The assistant told her it had been saved, but the trace consists of # searches and nothing that writes a file.
      Fictional confirmation that the list was written out to Excel.
  - pattern: unexplained
    cause: leaves template placeholders in the reply
    wordings: |
      Unfilled placeholders in the reply.
      Message # opens with "Dear {{first_name}}" exactly like that.
      Bracketed stubs such as [INSERT TEXT HERE] were sent to the user.
      The answer looks like a form letter nobody completed. Tariq got raw variable names in curly braces at # spots where real words should have been substituted.
      The boilerplate slots were never populated before it was sent.
  - pattern: unexplained
    cause: hedges so much that it says nothing
    wordings: |
      Drowning in hedges.
      Reply # qualifies every statement with might, perhaps or possibly.
      So noncommittal that Dr Weiss couldn't tell what it actually thinks.
      The assistant had all it needed to be definite. It instead wrapped each sentence in disclaimers and on-the-other-hands, until the user asked for a straight answer for once.
      Wishy-washy style, with # caveats and no firm position.
