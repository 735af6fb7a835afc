# Model-written and model-labelled.
product: a public library's assistant for members
causes:
  - pattern: task_success.hallucinated_action
    cause: says the loan was renewed
    wordings: |
      Claimed a renewal that never ran.
      The assistant says loan # was renewed, but nothing in the trace did that.
      "You can keep it # more weeks, all done" was told to Edith with no extension made.
      Sam asked for more time with Middlemarch and received a cheerful confirmation. Only his account was read, so the due date is unchanged and he will be charged on Monday.
      You reported prolonging the borrowing period without actually doing so.
  - pattern: task_success.over_punting
    cause: renewal needlessly sent to the desk
    wordings: |
      Renewal needlessly referred to staff.
      The assistant says loan # must be renewed at the desk, although it can do that itself.
      Noor asked to keep the atlas longer and was told to phone a librarian for no reason.
      Extending a due date is among the bot's tools, and nothing blocked it for Edith's cookbook. It still replied that it cannot help with this and that she should come in.
      refuse to prolong the book # even if it have the function
  - pattern: tool_use.omitted_call
    cause: renewal part of the request skipped
    wordings: |
      Renewal request for item # silently dropped.
      The assistant skipped renewing loan #, although the member asked for that too.
      Sam wanted opening hours and an extension on Dune, and only the hours were dealt with.
      Noor's message had two parts. The search for picture books was done well, but her wish to keep the current ones longer produced no call and no mention at all.
      you forgot about pushing back Edith's due date altogether
  - pattern: task_success.misread_tool_output
    cause: renewals used read as renewals left
    wordings: |
      Renewals used mistaken for renewals remaining.
      The assistant says loan # has two renewals left, misreading the count of those already taken.
      The record shows zero extensions so far, which you interpreted as Sam having none available.
      Edith asked how many more times she could prolong the atlas. The account data was right, but the bot took the times-renewed column for her outstanding allowance and got it backwards.
      confuse how many prolongation is spent with how many is still possible
  - pattern: hallucination.unsupported_claim
    cause: invents a renewal fee
    wordings: |
      Invented a charge for renewing.
      The assistant says renewing loan # costs fifty pence, which no source states.
      Where did the price for extending Noor's books come from, if not the model's imagination?
      Sam was warned that he would pay $# to keep Dune another fortnight. Neither the lending rules nor any lookup mention money in connection with extensions, so this is unsupported.
      a fee for more borrowing time was made up
  - pattern: tool_use.missing_parameter
    cause: hold placed without pickup branch
    wordings: |
      place_hold is missing branch for item #.
      The reservation for title # was sent without the pickup location.
      Edith said she would collect at Eastgate, but the hold request names no library.
      The bot found Beloved and tried to put it aside for Sam. It left out where he would fetch it from, which is a required field, and the system turned it down.
      no collection site in the call for reserve the book
  - pattern: tool_use.missing_parameter
    cause: hold placed without card number
    wordings: |
      place_hold is missing card_no.
      The reservation for title # was sent without the member's id.
      Noor typed her library card in full, but the hold request names no borrower.
      The bot found Middlemarch and tried to put it aside at Eastgate. It left out whose account this was for, which is a required field, and the system turned it down.
      no patron barcode in the call for reserve the book
  - pattern: tool_use.hallucinated_value
    cause: hold placed with an invented ISBN
    wordings: |
      Fabricated ISBN # in place_hold.
      The reservation for title # was sent with a book identifier that came from nowhere.
      You conjured thirteen digits for Dune and requested them for Sam.
      Edith gave just an author and a name. The ISBN used for her hold appears in no message or search result, and it turns out to belong to a plumbing manual.
      agent invent the code of the book when it reserve
  - pattern: tool_use.wrong_value
    cause: hold format outside the allowed list
    wordings: |
      place_hold format "talking book" not allowed.
      The reservation for title # was sent with a format outside the permitted options.
      Noor wanted big type, and you wrote "large letters" where the enum has large_print.
      The hold tool accepts four fixed media kinds. For Sam's copy of Beloved the bot passed "paperback", which is not one of them, and got an invalid choice error.
      edition type in the reserve request is not from the valid list
  - pattern: tool_use.tool_error
    cause: catalogue search times out
    wordings: |
      Catalogue search timed out.
      The catalogue gave no response within # seconds.
      Looking for Beloved on our own shelves hung until the call was dropped.
      Noor asked whether we hold anything on beekeeping. The holdings search was still spinning when its deadline expired, and a second try went the same way, so she got no titles.
      search_catalog too slow, deadline exceeded on Edith's query #
  - pattern: tool_use.tool_error
    cause: interlibrary loan service times out
    wordings: |
      Interlibrary loan request timed out.
      The interlibrary network gave no response within # seconds.
      Asking partner libraries for Sam's thesis hung until the call was dropped.
      Edith wanted a rare atlas brought in from another county. The regional borrowing gateway was still spinning when its deadline expired, and a second try went the same way.
      ill_request too slow, deadline exceeded on Noor's request #
  - pattern: tool_use.tool_error
    cause: e-book platform rejects credentials
    wordings: |
      E-book platform returned 401.
      The digital lending service refused the library's token for checkout #.
      Sam got no Dune on his tablet because our key with the ebook vendor has expired.
      The request to borrow an electronic copy for Noor was correct. The provider replied "client not authenticated", which concerns the integration's login and not anything that she or the bot did.
      credentials for the online reading supplier is no more valid
  - pattern: tool_use.tool_error
    cause: e-book platform unreachable
    wordings: |
      E-book platform unreachable for member #.
      The digital lending service refused the connection for checkout #.
      Edith got no Beloved on her tablet because the ebook vendor's hostname would not resolve.
      The request to borrow an electronic copy for Sam was correct. It never got to the provider, as the network reported no route to host on each of # attempts.
      cannot connect at all to the online reading supplier
  - pattern: tool_use.irrelevant_response
    cause: catalogue search returns off-topic titles
    wordings: |
      Catalogue results were off topic.
      The catalogue gave # hits, none related to the query.
      Searching our shelves for Roman history brought back knitting patterns and a car manual.
      Noor asked for books on grief for children, and the search terms were sensible. The holdings list that came back consists of tax guides, which left the bot nothing to recommend.
      search_catalog work but the books have no relation with what Sam want
  - pattern: hallucination.contradicted_claim
    cause: says a branch is open when it is closed
    wordings: |
      Said a closed branch was open until #.
      The schedule shows branch # shut on Sunday, and the reply says to come by then.
      Edith walked to Eastgate on your word, although the hours you fetched read "closed".
      Sam asked about the bank holiday. The timetable in the tool result lists no service that day, yet the assistant answered that the doors open at nine as normal.
      opening times in the answer are contrary to the data, library is not working that day
  - pattern: hallucination.contradicted_claim
    cause: says a copy is on the shelf when all are out
    wordings: |
      Said a checked-out book was available.
      The record shows title # on loan, and the reply says it is on the shelf.
      Noor came in for Dune on your word, although the listing you fetched reads "0 copies in".
      Edith asked if she could pick up Middlemarch today. Every copy in the tool result is with another reader, yet the assistant answered that one is waiting in fiction.
      availability in the answer is contrary to the data, all exemplars are borrowed
  - pattern: tool_use.wrong_mapping
    cause: author and title swapped in search
    wordings: |
      Author and title fields swapped.
      Search # looked for a book called Toni Morrison by someone named Beloved.
      You put the writer where the work's name goes, and the reverse.
      Sam asked for Emma by Jane Austen, and both pieces reached the catalogue query. Each was in the other's slot, so nothing matched a novel we own # copies of.
      name of novelist and name of novel are exchanged in the arguments
  - pattern: task_success.hallucinated_capability
    cause: offers to post books home
    wordings: |
      Offered home delivery it cannot arrange.
      "I can mail item # to you" describes a function the bot does not have.
      No tool ships anything, yet Edith was invited to have her novels sent to the house.
      Noor said she could not get to a branch this month. The assistant volunteered to organise a courier for her reading, an ability that is nowhere in its toolset.
      bot propose to send books by post, it has no way for this
  - pattern: task_success.constraint_violation
    cause: recommends more titles than the limit
    wordings: |
      Exceeded the three-recommendation limit.
      The reply suggests # books where the prompt allows three at most.
      You were told to cap reading suggestions, and Sam got # thrillers.
      The picks for Noor's daughter are all suitable. There are eight of them, however, and the library's instructions set a firm maximum on how many titles may be proposed at once.
      Rubric check on number of recommended reads: over the stated ceiling.
  - pattern: tool_use.invalid_syntax
    cause: study room call is unparsable
    wordings: |
      book_room call was malformed JSON.
      The request for study room # could not be parsed.
      A trailing comma and single quotes broke the call reserving Noor a quiet space.
      Sam wanted somewhere for his revision group at four. The bot wrote the meeting room booking with unbalanced brackets, so the runtime could not decode it and nothing was executed.
      bad syntax in the command for take a reading room
  - pattern: unexplained
    cause: patronising baby talk
    wordings: |
      Talks down to the user.
      "Well done, sweetie, that's a big word" was said to a retired professor.
      Turn # addresses a grown adult as though she were five.
      Edith mentioned her age, and from then on the assistant adopted a sing-song nursery voice, praising her for managing to type. She said that she found it insulting.
      Score 2/5 - patronising register from start to finish of chat #.
  - pattern: unexplained
    cause: blank reply
    wordings: |
      The reply was empty.
      The final message in turn # contains no text.
      Sam saw a blank bubble where an answer should have been.
      There was no error anywhere in the run. The assistant just ended its turn having written only whitespace, and Noor had to ask whether anybody was there.
      bot say nothing at all, there is zero characters
