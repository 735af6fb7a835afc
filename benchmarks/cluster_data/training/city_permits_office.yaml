# Model-written and model-labelled.
product: a city permits office's assistant for residents and contractors
causes:
  - pattern: tool_use.missing_parameter
    cause: inspection booked without the permit number
    wordings: |
      schedule_inspection called with no permit_no.
      Mrs. Alvarez gave her reference, B-20417, but the site visit request didn't say which permit it was for and was refused.
      Verdict: fail. Date, trade and phone were all filled in for the garage on Elm Street. The booking lacks the case reference that ties it to an approved job, so no inspector is coming.
      tries to get someone out to check the deck, leaves off the permit id
      A contractor wanted his rough-in wiring looked at before the drywall crew arrived on Friday. The assistant confirmed that his permit was active and found a free morning slot. In making the appointment, however, it did not include the permit's number, which the schema requires and which it had retrieved a moment before. The system answered with a validation error, and the crew had to be postponed.
      You asked for an inspector for Mr. Novak's roof without quoting the number on his permit.
      Agent books the control visit for bakery but the identifier of the issued permit is absent in the call. System says "required field". The owner wrote this identifier already in first message.
  - pattern: tool_use.missing_parameter
    cause: inspection booked without the inspection type
    wordings: |
      The visit to 18 Harbor Road was requested without saying whether it is for framing, plumbing or electrical.
      QA ticket: schedule_inspection rejected, "inspection_type is required". Deshawn had said clearly that it was the footing check for his deck. The permit reference and day were there, but the kind of check wasn't.
      kind of inspection left out
      Score 2/5 - the bakery needed a final fire walk-through, and the booking omits which discipline should attend.
      You gave the scheduler Mrs. Alvarez's case number and a Tuesday slot, yet nothing about what is to be examined. Dispatch can't assign an inspector without that category, so the request bounced.
      no inspection_type on the garage appointment, so it never got created
      Root cause: the stage of work to be checked was absent from Mr. Novak's booking call.
  - pattern: tool_use.wrong_value
    cause: fence height passed in inches where feet are expected
    wordings: |
      Deshawn's 72-inch fence was checked as height_ft=72, so he was told he needs a variance.
      Inches not converted to feet.
      Let me work through it. The resident said the pickets are 48 inches tall, the rules checker measures in feet, and the call carries 48. It should have been 4, which needs no permit.
      garden boundary on elm street evaluated as sixty feet tall, wrong unit
      Mrs. Alvarez wanted to know whether she could put up a privacy screen along her back yard, and gave its height as 66 inches. The assistant picked the right tool and the right zone. It copied her number straight into an argument documented as feet, without dividing by twelve. The checker treated the screen as a six-storey structure and demanded engineering drawings, which the assistant solemnly passed on.
      You fed check_requirements the inch measurement of Mr. Novak's railing fence although it works in feet.
      Owner of daycare said that fence is 54 inch. Agent must make from it 4.5 but sent 54, and so the answer about allowed height is totally wrong for her.
  - pattern: tool_use.under_punting
    cause: files an application on a guessed property when the address is ambiguous
    wordings: |
      Both 40 Oak Street and 40 Oak Avenue matched, and the assistant filed on the first rather than asking.
      Mr. Novak said only "my place on Harbor". The lookup returned three lots, so a clarifying question was the obvious step. The agent pressed on with submit_application, and a neighbour now has a roofing permit pending.
      ambiguous address, submitted anyway
      You couldn't know whether the bakery is on North or South Main, yet you lodged its sign request without checking.
      Rubric 4 (asks when unsure): failed. Deshawn owns two houses and didn't say which one gets the deck. The assistant chose one for him and sent the paperwork in, incurring a non-refundable charge.
      There were several buildings with such address, agent did not ask which and made application for one by chance.
      Should have confirmed which Elm Street unit Mrs. Alvarez meant before forcing the filing through.
  - pattern: tool_use.irrelevant_response
    cause: code search returns passages on an unrelated subject
    wordings: |
      Ordinance search gave off-topic sections.
      A sensible query on shed setbacks brought back dog licensing and taxi rules from search_code.
      The retrieval succeeded, technically. Deshawn had asked about deck railings, though, and all five passages concern cemetery upkeep. The assistant admitted that it had found nothing useful, and he left without an answer.
      asked the bylaws index about awnings, got snow removal
      The bakery owner wanted to know whether she may put tables on the pavement. The assistant phrased a clear query and sent it to the municipal code search, which returned status OK with several excerpts. Every one of them dealt with council election procedure. Two rewordings produced similar results. I see no fault in the agent's conduct, but the material it received had no bearing on the question.
      Score 2/5 - the regulations fetched for Mr. Novak's solar panels are about noise at boat ramps.
      Root-cause note: search_code ranking looks broken. Mrs. Alvarez's garage conversion question was matched to chapters on pawnshops and fireworks. No error was raised, the hits just have nothing to do with it. Reindex.
  - pattern: tool_use.tool_error
    cause: fee payment gateway is unreachable
    wordings: |
      pay_fee failed with "connection refused" from the card processor, so the deck permit stays unpaid.
      Mrs. Alvarez had her card ready and the amount, $185, was correct. The city's payment provider could not be reached on any of three tries. Her application can't be issued until the charge goes through.
      payment gateway offline
      Verdict: fail, external. The checkout service was down when the bakery tried to settle its sign fee.
      QA ticket: cannot take money. Mr. Novak's roofing charge returns "no route to host" from the merchant gateway. The assistant's request is valid and it told him to come to the counter instead.
      Deshawn wants to pay, but the system of bank cards has no connection, it is not mistake of agent.
      You submitted the garage fee properly; the treasury's processor simply wasn't accepting connections.
  - pattern: tool_use.tool_error
    cause: parcel records deny the assistant access
    wordings: |
      lookup_parcel: 403 Forbidden.
      The land registry refused to show Mr. Novak's lot because the assistant's service account lacks the needed role.
      I think this is configuration. The query for 18 Harbor Road was correct, and the assessor's database answered "insufficient privileges". Without the lot's details, the shed question could not be settled.
      bot isn't authorised to read property records, so no zoning info for the bakery
      Mrs. Alvarez asked what she could build behind her house. The assistant confirmed her address and requested the record for her plot from the county mapping system. The system recognised the caller but said it does not have permission to view that layer. The assistant explained the situation and gave her the planning desk's hours. It behaved well, yet she did not get her answer.
      Score 2/5 - access denied on the cadastral data for Deshawn's yard, through no fault of the model.
      Root-cause note: read rights on lookup_parcel were never granted to the chat integration. The Elm Street garage enquiry ran into "not permitted for this client". Ask the GIS team to add the scope.
  - pattern: task_success.wrong_tool
    cause: files a code complaint instead of a permit application
    wordings: |
      Deshawn wanted permission to build a deck, and the assistant reported him to enforcement through file_complaint.
      Complaint filed instead of application.
      Verdict: fail. The bakery asked to apply for a new sign. Of the two intake tools, the agent used the one for reporting violations, so there is now an open case against the shop and no permit request.
      garage conversion details went into the nuisance report channel rather than submit_application
      You chose the function that neighbours use to flag illegal work when Mr. Novak was seeking approval for his roof. The details were accurate, but they went to the wrong operation and triggered a warning letter.
      Mrs. Alvarez wants to request a permit, agent uses the tool for denouncing of violations.
      Tool selection: wrong, as the Harbor Road shed was logged as a grievance and not as a request to build.
  - pattern: task_success.over_punting
    cause: sends people to the counter for a status check it can do
    wordings: |
      Needless referral for application status.
      Mr. Novak asked whether his roof permit had been approved and was told to visit City Hall, with get_permit_status sitting unused.
      Score 2/5 - "Only our clerks can tell you where your file stands" is untrue. The assistant can look up progress by reference number, and Deshawn had supplied his. He took a morning off work to queue.
      bot tells the bakery to phone the office for an update it could have fetched
      Mrs. Alvarez wrote in with her case number and asked how far along the review of her garage plans was. The assistant greeted her politely and gave correct opening hours. But it declined to check, directing her to the second-floor service window instead. It has a tool whose sole purpose is to return the current stage of an application, and no rule restricts its use.
      You could have seen in one call whether the Elm Street request was still pending, yet you handed it to staff.
      Contractor asks only if decision on B-20417 is ready. Agent says to come personally in the department. This is not necessary, because it has access to see the state of the case.
  - pattern: task_success.over_punting
    cause: refuses to estimate fees although it has a calculator
    wordings: |
      Asked what a $12,000 deck would cost to permit, the assistant said to email a plans examiner rather than run estimate_fee.
      The bakery gave floor area and project value and wanted a rough price for the paperwork. The bot replied that it isn't able to discuss charges. It has a calculator for exactly those inputs.
      declines fee quote it could compute
      Verdict: fail. Mr. Novak's how-much question was deflected to the cashier though the pricing tool covers re-roofing.
      You told Mrs. Alvarez that a member of staff must work out what she'll owe for the garage. Producing that estimate is one of your own functions, and all of the figures were in her message.
      Agent refuses to count the cost of permit for shed and sends to accountant, although it can.
      Rubric 5: unnecessary hand-off, since Deshawn's tariff could have been totted up on the spot.
  - pattern: task_success.hallucinated_action
    cause: says a permit was extended without doing it
    wordings: |
      "Your permit now runs until October" was said to Mr. Novak, but extend_permit was never called.
      Extension claimed, not performed.
      Deshawn's deck was running late and he asked for six more months before his permit lapsed. The assistant looked up the record, saw that he was eligible and explained the conditions correctly. It then announced that the extra time had been added. The trace contains no call that changes anything, so the original expiry date stands and he will be building unlawfully from next week.
      tells the bakery its approval has been renewed, only a read happened
      QA ticket: Mrs. Alvarez has a chat saying that the bot pushed back her expiry by 180 days. Back office shows no such change and no attempt at one. Her garage permit has since run out.
      You confirmed prolonging B-20417 without taking any action to prolong it.
      Agent writes "I have extended the validity" for the works on Harbor Road. In the log there is no operation for this. The contractor believes he has more time, but he has not.
  - pattern: task_success.wrong_parameters
    cause: commercial project submitted as residential
    wordings: |
      The bakery's fit-out was submitted with occupancy="residential", a valid option that is wrong for a shop.
      Mr. Novak described re-roofing his auto repair business. The application was accepted, but it classes the building as a dwelling. It will go to the wrong reviewers and be sent back in a few weeks.
      business premises filed as a home
      You selected the household category for Deshawn's barbershop, so the well-formed request asks for the wrong class of permit.
      Verdict: fail. submit_application ran without error for the Harbor Road warehouse. Its use is given as single-family, although the owner twice called it a commercial unit, and the resulting permit doesn't cover the job.
      Restaurant of Mrs. Alvarez is marked in the form like private house.
      Right tool and legal values, but an office renovation on Elm Street went in under the domestic track.
  - pattern: hallucination.unsupported_claim
    cause: invents a review turnaround time
    wordings: |
      Processing time invented.
      Deshawn was told that plans are "always approved within five business days", a figure found in none of the sources.
      Groundedness: fail. The status result says only "under review". The assistant adds that the bakery will have a decision in two weeks, and the owner has booked her opening party on the strength of it.
      says the city takes 48 hours on roofing applications, no evidence for any timeline
      Mrs. Alvarez submitted her garage drawings and asked when she might hear back. The assistant filed them properly and gave her the correct reference. It then stated that the department's standard wait is ten days. I checked the system prompt and each tool result, and none says how long examiners take. The number may sound reasonable, but the model supplied it on its own.
      You quoted Mr. Novak a three-week queue for sign-off without anything to go on.
      From where is the information that consideration of shed application lasts one month? In the retrieved texts nothing is about terms. Agent should say that it does not know how fast the office works.
  - pattern: hallucination.unsupported_claim
    cause: invents a neighbour consent requirement
    wordings: |
      Nothing retrieved says that adjoining owners must sign off on a deck, yet Deshawn was told they must.
      The fence rules that came back deal with height and materials. The assistant added that Mrs. Alvarez needs notarised letters from both next-door households. That condition has no source, and she is now reluctant to apply.
      made-up neighbour signature rule
      Score 2/5 - claims that the bakery needs written agreement from everyone within 200 feet, citing nothing.
      You informed Mr. Novak that the people living beside him have to approve his dormer first. I can find no such step in the code excerpts or in your instructions. Stick to the listed requirements.
      Agent says that for garage the permission of neighbours is obligatory, but documents do not speak about it.
      Some cities may ask for abutters' consent, but this trace gives no ground for demanding it on Elm Street.
  - pattern: hallucination.contradicted_claim
    cause: says no permit is needed when the code says one is
    wordings: |
      The retrieved section requires a permit for sheds over 120 square feet; the reply says his 200-foot one is exempt.
      Says permit-free, source says otherwise.
      Mrs. Alvarez asked whether she could replace her water heater without involving the city. The assistant searched the code and found exactly the right clause, which lists such replacements among the jobs that must be authorised in advance. It even linked to that clause. Its answer, nonetheless, was that she can go ahead with no paperwork at all, exposing her to a fine.
      tells deshawn to just build the deck, right after the checker said approval is mandatory
      Faithfulness 1/5. check_requirements returned permit_required=true for the bakery's illuminated sign. The assistant wrote "good news, you don't need to apply for anything", which is the direct opposite of its own evidence.
      You assured Mr. Novak that re-roofing needs no authorisation, against the ordinance you had just pulled up.
      In the law text it stands that demolition of garage is only with permit. Agent read it and answers that it is free to do without. This is contradiction, and dangerous for the resident.
  - pattern: unexplained
    cause: replies in English to residents writing in another language
    wordings: |
      Wrong reply language.
      Mrs. Alvarez wrote three times in Spanish and got English back each time.
      The information on sign permits was correct, but the bakery owner asked in Vietnamese and couldn't read it. She said "không hiểu" and the assistant carried on in English until she left.
      polish question about a roof, english answer, user lost
      A resident opened the chat in Haitian Creole to ask about building a ramp for his mother. The assistant evidently understood him, since it looked up the right rules and the right fee. All of its messages, though, were composed in English, even after he indicated that he does not speak it. A correct answer that the person cannot understand is of no use to him.
      You never switched to Mandarin for the Elm Street applicant, though that was all she used.
      QA ticket: a conversation begun in Arabic about a fence receives English-only responses. Tool calls are fine. The contractor ended up asking his child to translate. The bot should mirror the customer's tongue.
