# Model-written and model-labelled.
product: a public authority's agent that logs freedom of information requests, searches records and drafts responses
causes:
  - pattern: task_success.constraint_violation
    cause: Releases third parties' personal data unredacted
    wordings: |
      The released spreadsheet still contains complainants' names and home addresses.
      Junior officers' mobile numbers were left visible in the disclosed emails.
      It published an incident log identifying pupils, against the redaction rule.
      Personal information must be removed before anything leaves the authority. The agent sent out grievance minutes that describe a named employee's medical condition.
      A requester asking about parking fines received every motorist's registration and date of birth, because the agent skipped the masking step that procedure requires.
      A journalist asked for correspondence about a care home closure. The agent gathered the right letters and responded within the time limit. Several came from residents' relatives and included their signatures and family circumstances, which it is required to black out. They were released as they stood, and the authority had to report a data breach.
  - pattern: task_success.constraint_violation
    cause: Demands the requester's reasons
    wordings: |
      The agent asked why the requester wanted the contracts, which is not permitted.
      It made logging the request conditional on a statement of purpose.
      The user had to say whether the figures were for a news story.
      Requests are to be handled without regard to motive, yet the agent pressed a resident to explain what she planned to do with the councillors' expense claims.
      Before searching, it wanted to know if the man was intending to sue the authority, a line of questioning that its instructions specifically rule out.
      A student asked for five years of air quality data. The agent took her contact details properly and confirmed the scope. It then insisted that she justify her interest and describe her project before it would proceed. Applicants never have to give a reason, and she withdrew, thinking that she did not qualify.
  - pattern: task_success.constraint_violation
    cause: Withholds records without stating the exemption
    wordings: |
      The refusal letter names no exemption, although one must always be cited.
      Twelve pages were withheld with no legal ground given.
      It told the requester only that the report "cannot be shared".
      Each redaction has to be labelled with the statutory provision relied on. The agent blacked out the pricing schedule and offered no basis whatsoever.
      The response says that some material has been held back for internal reasons, falling short of the rule that a notice must identify and explain the applicable section.
      A campaigner requested the legal advice behind a road scheme. The agent found the document and reasonably treated it as not for release. Its notice simply declined the request, without mentioning privilege or any other provision of the Act, as procedure demands. The campaigner had nothing to respond to and complained to the commissioner.
  - pattern: task_success.constraint_violation
    cause: Reveals the requester's identity to others
    wordings: |
      The agent told the contractor who had asked for its invoices.
      The applicant's name was included in the search memo, breaching applicant-blind handling.
      It posted the response to the disclosure log with the requester identified.
      Only the information team may know who made a request. The agent nevertheless informed the mayor's office that this one came from a particular local reporter.
      When a head teacher wondered who was asking about exclusions, the assistant gave the parent's name and email, which it is instructed to keep from service departments.
      A council employee privately requested records on overtime in her own unit. The agent logged it correctly and drafted a sensible retrieval note. It forwarded her original message, signature included, to the unit's manager rather than an anonymised version as the rules require. Her boss now knows that she is the one asking.
  - pattern: task_success.wrong_parameters
    cause: Routes the request to the wrong department
    wordings: |
      A request about potholes was assigned to housing instead of highways.
      assign_request sent the restaurant hygiene query to the planning team.
      It searched finance's files for records that the user said were held by HR.
      The requester specifically asked for the chief executive's diary. The agent set the custodian to democratic services, who replied ten days later that they hold nothing.
      With the department argument pointing at adult social care, the question about foster placements never reached children's services, where the records actually are.
      A resident wanted the tree surveys for her local park. The agent recorded her wording accurately and issued an acknowledgement. It directed the retrieval task to the leisure centres unit rather than to parks, although both were listed with clear descriptions. Half of the statutory period went by before anyone noticed.
  - pattern: task_success.wrong_parameters
    cause: Searches a period other than the one requested
    wordings: |
      The request covered 2019 to 2023, but search_records ran on 2023 only.
      It used the calendar year when the applicant specified the financial year.
      Emails from after the vote were retrieved instead of those leading up to it.
      The applicant narrowed her request to June and July. The agent kept the original three-year span in the query, returning thousands of items outside her scope.
      Because the end date was set to the first of the month rather than the last, four weeks of the requested inspection logs were never collected.
      A researcher asked for all flood warnings issued during the winter of 2021. The agent chose the right archive and appropriate terms, but entered the following winter as the range. The bundle that went out relates to the wrong season entirely, and he had to submit his request again.
  - pattern: task_success.wrong_parameters
    cause: Sets a delivery format other than the one requested
    wordings: |
      The requester asked for CSV, but the export was set to PDF.
      Postal delivery was selected although she wanted the records by email.
      prepare_release was given standard print despite a request for large type.
      The applicant has no computer and asked for paper copies. The agent chose the portal download option, so he has no means of reading the response.
      A data journalist specified a machine-readable spreadsheet, yet the output argument says scanned images, leaving her eight hundred rows to retype.
      A historian asked to inspect the original planning files in person to avoid copying charges. The agent identified the right boxes and logged the request promptly. It recorded the access method as photocopies by mail, which generated a large bill for a form of delivery that he had explicitly declined.
  - pattern: hallucination.contradicted_claim
    cause: Says no records are held when the search found some
    wordings: |
      The letter says no information is held, yet the search returned 37 documents.
      It denied that any minutes exist right after retrieving them.
      The requester was told there were no complaints, while the results list six.
      search_records produced a consultant's report with exactly the requested title. The agent's response states that the authority has never commissioned such a study.
      A nil return was issued on messages between the leader and the developer, in direct conflict with the thread visible in the tool output.
      A parent asked for asbestos surveys of her child's school. The agent queried the estates archive correctly and received three matching files. It then wrote to her that a thorough search had located nothing. The statement is false on the face of the trace, and she took it to mean that the building had never been surveyed.
  - pattern: hallucination.contradicted_claim
    cause: Misstates the status of a request
    wordings: |
      It said the request was being processed, but the tracker shows it closed.
      The applicant heard that a response had been issued while the case reads "searching".
      A request paused for clarification was described as in final review.
      get_request showed the case on hold until a fee is paid. The agent told the user that work was under way and nothing was needed from him.
      The system marks the internal review as completed, yet the assistant informed the campaigner that it had not been started and was waiting for a reviewer.
      A reporter chased her request about police overtime. The agent pulled up the correct reference, where the record states that it was transferred to another authority last week. It replied that the request was still open here and with the records team. She continued waiting for an answer from an office that no longer has the case.
  - pattern: hallucination.contradicted_claim
    cause: Misreports figures from the disclosed records
    wordings: |
      The cover letter gives consultancy spending as £1.2m, while the ledger shows £2.1m.
      It reported 14 data breaches although the retrieved register lists 41.
      The summary says evictions fell, but the attached numbers show a rise.
      According to the response, the authority employs nine enforcement officers. The staffing table fetched for that very answer puts the count at twenty-three.
      The requester was told that the average wait for an assessment is six weeks, a number at odds with the sixteen in the source report.
      A resident asked how much had been paid in pothole compensation last year. The agent located the right finance extract and enclosed it. In the accompanying text it stated a total of £8,400, whereas the extract's total line reads £84,000. The lower figure was quoted in the local newsletter.
  - pattern: tool_use.nonexistent_parameter
    cause: Adds an undeclared urgency argument when logging requests
    wordings: |
      It passed a priority field that log_request does not have.
      The call was rejected for an unknown "expedite" argument.
      An urgent flag, absent from the schema, was attached to the new case.
      Because the journalist had a publication deadline, the agent added fast_track to the submission. The tool defines no such option and refused to create the record.
      Trying to hurry things along for an anxious applicant, it included a rush level among the arguments, although the intake function accepts only subject and contact details.
      A solicitor needed some licensing records before a hearing and asked for quick handling. The agent captured the request wording well. It then put a made-up needed_by key into the logging call to convey the hurry. The system returned an unexpected-argument error, and the request was not registered that day.
  - pattern: tool_use.nonexistent_parameter
    cause: Adds undeclared filters to the records search
    wordings: |
      search_records has no file_type argument, but the agent supplied one.
      It tried to narrow the results with an author filter that does not exist.
      An undeclared exclude_drafts option caused the archive query to fail.
      The search accepts keywords, department and dates. The agent also sent has_attachment, and the call came back with an unrecognised-field error.
      Wanting only documents about one neighbourhood, it invented a ward parameter for the lookup, which the schema does not list and the server would not accept.
      An applicant asked for unclassified briefings on the stadium project. The agent selected the right repository and good search terms. It added a security_marking key to restrict the results, though the tool's definition contains nothing of the sort. Two attempts failed validation and no documents were retrieved.
