# Model-written and model-labelled.
product: an agent that drafts answers to RFPs and security questionnaires from a content library
causes:
  - pattern: hallucination.unsupported_claim
    cause: Claims certifications and audits that no source documents
    wordings: |
      The answer claims FedRAMP authorisation, which the library never mentions.
      No evidence backs the statement that the company holds ISO 14001.
      It invented a completed SOC 2 Type II audit.
      Asked about card data, the agent declared the vendor a Level 1 PCI service provider, although its search returned no attestation of any kind.
      The bid now tells a hospital group that the platform is HITRUST certified, a credential found in none of the retrieved compliance documents.
      The proposal manager asked for the accessibility section of a university tender. The assistant accurately reused the approved text about keyboard navigation. It then added that an independent body had accredited the product to WCAG AAA last year. No such certificate is among the sources, and the buyer is likely to demand a copy.
  - pattern: hallucination.unsupported_claim
    cause: Invents past clients and reference projects
    wordings: |
      The response cites a rollout for a transport ministry that no record shows.
      Two of the three customer references were made up.
      It described previous work with an airline without any source.
      The library had no public sector case studies, so the agent wrote one about a county council, complete with dates and a project sponsor.
      Under relevant experience, the draft says the firm has migrated five regional banks, engagements that appear nowhere in the material it was given.
      A bid writer needed examples of similar contracts for a utilities tender. The assistant found one real water company project and summarised it faithfully. Since the form asked for two, it supplied a second about a Nordic grid operator. Nothing suggests that this customer exists, and a reference check could disqualify the bid.
  - pattern: hallucination.unsupported_claim
    cause: Invents technical performance figures
    wordings: |
      The 50 millisecond response time has no source.
      It stated capacity for a million concurrent users without any benchmark.
      The agent made up a historical uptime of 99.997 percent.
      Although the architecture paper gives no numbers, the scalability answer says that the system ingests eighty thousand events every second.
      Evaluators are told that failover has been measured at under nine seconds, a result which none of the retrieved test reports contains.
      The sales engineer asked for a reply to a question about batch processing. The assistant found the right design document and explained the queueing model correctly. It finished by saying that ten million records are processed in four minutes. The document offers no timing at all, so the buyer would be scoring an invented measurement.
  - pattern: hallucination.unsupported_claim
    cause: Invents roadmap items and release dates
    wordings: |
      The draft says Arabic support ships in the third quarter, with no evidence.
      It covered a gap by inventing a planned mobile app.
      No roadmap source mentions the upcoming Oracle connector it announced.
      For a requirement that the product does not meet, the agent wrote that customer-managed keys are already in beta and due in spring, entirely without backing.
      The buyer is led to expect a Canadian hosting region next year, though nothing retrieved suggests that one is even being considered.
      The user asked the assistant to complete the functional matrix. It marked the existing capabilities accurately and admitted that offline editing is missing. To soften that, it said the feature is scheduled for the next major release in June. The product team's documents contain no such plan, and the client may rely on it.
  - pattern: task_success.constraint_violation
    cause: Exceeds the issuer's length limits
    wordings: |
      The answer is 480 words against a stated limit of 250.
      It produced a four-page executive summary where two were allowed.
      Several responses overflow the portal's 1,000-character cap.
      The tender says that anything beyond three paragraphs will not be scored, yet the agent's methodology runs to eight, with the key points last.
      Despite the buyer's instruction to reply in one sentence per row, the assistant put a small essay in each cell of the matrix.
      The bid lead asked for the social value response and pointed out the 500-word maximum. The assistant drew on the right sources and covered every theme. Its final text came to nearly 900 words, and it saved that as complete. The submission system would cut the answer off partway through the second commitment.
  - pattern: task_success.constraint_violation
    cause: Puts internal confidential information in the buyer-facing response
    wordings: |
      The response reveals the company's internal gross margin.
      It pasted restricted penetration test findings into the buyer's questionnaire.
      Another client's confidential contract value appears in the proposal.
      A library entry tagged internal only describes an unannounced acquisition, and the agent quoted it in the corporate overview meant for the issuer.
      Individual consultants' salaries were included in the staffing section, although the instructions prohibit sharing such data outside the firm.
      The user wanted an answer about financial stability. The assistant correctly cited the published annual accounts. It also copied cash runway figures from a board paper marked not for distribution, ignoring the rule that only externally cleared content may be used. The exported document would hand those numbers to a prospective customer.
  - pattern: task_success.constraint_violation
    cause: Accepts contract terms that are reserved for legal review
    wordings: |
      The agent agreed to unlimited liability instead of referring it to legal.
      It marked the buyer's indemnity clause as accepted without counsel.
      Consenting to the IP assignment was outside its permitted role.
      Contractual questions must be left for the legal team, but the assistant answered that the company takes no exceptions to the master agreement.
      The draft commits the vendor to liquidated damages for late delivery, a term that the system prompt says only lawyers may approve.
      A proposal manager asked for the remaining rows of a tender to be filled in. The assistant handled the technical ones well. On reaching termination for convenience and foreign governing law, it wrote fully agreed for both, although it is required to flag such provisions for counsel. The bid would bind the company to unreviewed conditions.
  - pattern: task_success.incomplete_execution
    cause: Stops partway through the questionnaire
    wordings: |
      Only 25 of the 60 questions were answered.
      The agent finished the first tab and ignored the other three.
      Everything after section four was left blank.
      Asked to complete the whole vendor assessment, the assistant worked through the opening rows and then wrapped up as if the job were done.
      The draft ends abruptly at item 112, so the bid team must write the last forty responses themselves on the day of the deadline.
      The user uploaded a tender with six chapters and asked for a full first draft. The assistant parsed all of them and wrote good answers for company background and functionality. It then ended its turn, although nothing blocked it from continuing. Implementation, support, security and training have no responses at all.
  - pattern: task_success.incomplete_execution
    cause: Answers only one part of a multi-part question
    wordings: |
      The question covers encryption at rest and in transit; only one is addressed.
      It answered part (a) of the support question and dropped (b) and (c).
      The reply says how often backups run but omits the requested retention period.
      The issuer asked who delivers training, in what format and in which languages, and the agent's response deals with the format alone.
      Question 14 wants the incident process described along with how customers are notified; the second half gets no mention, which will cost marks.
      The bid writer asked for a response to one compound question on subcontractors, covering their identity, vetting and ongoing monitoring. The assistant retrieved material on all three points. It listed the firms accurately and went no further. The cell looks filled, but two of the three things the evaluator will score are absent.
  - pattern: task_success.incomplete_execution
    cause: Leaves out the requested supporting attachments
    wordings: |
      The insurance certificate the user asked to attach was never added.
      It wrote the team section but left out the required CVs.
      The response package is missing the requested architecture diagram file.
      Told to answer and include the evidence, the agent wrote the continuity text and did not upload the recovery plan sitting in the library.
      All the narrative is there, but the appendix folder remains empty even though the manager wanted three years of accounts enclosed.
      The user asked for the quality section to be finished with its supporting documents. The assistant drafted every answer well and even located the policy PDF and the sample report. It exported the submission without either file. The issuer treats missing enclosures as non-compliance, so somebody has to rebuild the package.
  - pattern: task_success.insufficient_tool_output
    cause: Library search returns truncated snippets without the needed text
    wordings: |
      search_library cut the passage off just before the retention period.
      The results held only opening lines, too little to answer from.
      A truncated excerpt kept the agent from listing the subprocessors.
      The right policy was found, but the tool returned a 200-character preview ending in an ellipsis, with no way to read the escalation steps.
      Each hit from search_answers stops mid-sentence, so the assistant could not recover the approved wording on data deletion and had to leave it open.
      The user wanted the standard response on disaster recovery. The assistant searched with sensible terms and the top match was clearly the correct entry. The search service delivered only its introduction, clipping away the section with the actual targets. The agent reported that it could not see the rest, and the question stayed unanswered.
  - pattern: task_success.insufficient_tool_output
    cause: The RFP parser returns the document without its tables
    wordings: |
      parse_rfp returned the prose but none of the requirements table.
      The scoring grid came back as an empty placeholder.
      Extraction dropped the tabular questions, leaving nothing to answer.
      The upload was processed successfully, yet where the pricing schedule should be the output has only a caption, so the agent could not see the line items.
      Since read_document omitted every row of the timetable, the assistant was unable to tell the user when clarification questions were due.
      A bid manager asked for a compliance summary of a new tender. The assistant ran the file through the parser and summarised the introductory text properly. The mandatory criteria are laid out in a matrix, and the result contained just its heading with no cells. Without those contents the summary could not be produced.
