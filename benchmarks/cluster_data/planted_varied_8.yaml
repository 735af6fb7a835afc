# Domain: a city's permit office. Model-written causes, used to choose settings.
- rubric: tool_use
  causes:
    inspection date format:
      - "schedule_inspection date not in ISO format."
      - "{name} asked for a visit on the fourth of March and the agent passed it along as 03/04. The tool requires YYYY-MM-DD, so it refused the request and no inspection was scheduled."
      - "The inspection day for permit {id} was written month-first with slashes and failed format validation."
      - "The assistant did not convert the applicant's date to the year-month-day form that schedule_inspection expects."
    inspection with undeclared inspector argument:
      - "Unknown argument preferred_inspector on schedule_inspection."
      - "The applicant wanted the same inspector as last time, so the agent added a preferred_inspector field. schedule_inspection declares no such parameter and rejected the whole call."
      - "The booking for permit {id} included an inspector preference that is not part of the tool's schema."
      - "Trying to request {name} as the inspector, the assistant passed an extra keyword that the scheduling function does not accept."
    invented parcel number:
      - "Fabricated parcel_id in submit_application."
      - "{name} provided a street address only. The agent filed the application with a parcel number that came from neither the user nor any lookup, attaching it to somebody else's lot."
      - "Parcel {id} on the submitted form has no origin in the conversation."
      - "The assistant guessed the lot's parcel identifier when it filed the deck permit."
    application json broken:
      - "Unparseable JSON in submit_application."
      - "The work description from {name} contained inch marks, which the agent placed in the arguments without escaping. The resulting submit_application call was not valid JSON and never ran."
      - "An unescaped double quote in the project description broke the parsing of application {id}."
      - "The filing call raised a syntax error because quotation marks inside a string ended it early."
    zoning returns wrong documents:
      - "search_code returned unrelated ordinances."
      - "The agent sensibly searched the municipal code for fence height limits. The search succeeded, but every passage was about dog licences and street vending, none of which bears on what {name} asked."
      - "All {n} hits from the code search were off topic for a clear query on setbacks."
      - "A good question about garage conversions got back irrelevant sections on noise and cemeteries from search_code."
    fee answered from memory:
      - "Quoted a fee without calling calculate_fee."
      - "{name} asked what a roofing permit would cost. The agent is supposed to get prices from the fee calculator, but made no tool call and gave a figure from its general knowledge."
      - "The ${n} permit price was answered from memory; the fee tool was never used."
      - "calculate_fee was available and needed for application {id}, yet the assistant skipped it and estimated the charge."
    fee area in square metres:
      - "Square metres passed to calculate_fee as square feet."
      - "The applicant described an extension of {n} square metres. The agent entered that number unchanged as area_sqft, so the fee was computed for a project about a tenth of the real size."
      - "The floor area for application {id} was not converted from metric before the fee calculation."
      - "{name} was undercharged because calculate_fee expects square feet and received a figure in m2."
- rubric: task_success
  causes:
    status database down:
      - "get_permit_status: 503, service unavailable."
      - "{name} wanted an update on an application. The agent called the right tool with the right number, but the permit records system was down for maintenance and returned an error on both attempts."
      - "An outage of the status service prevented any answer about permit {id}."
      - "The status check could not be completed since the records backend was offline."
    status lacks rejection reason:
      - "Status says denied but gives no reason."
      - "get_permit_status succeeded for {id} and showed that the application was rejected. The reviewer comments were empty, however, so the agent could not tell {name} what needs correcting."
      - "The applicant asked why the permit was refused, and the tool's result does not include the grounds."
      - "The assistant was unable to explain the denial because the status record carries only the outcome, without review notes."
    conditional approval read as final:
      - "Read 'conditionally approved' as issued."
      - "The status result showed approval subject to a fire department sign-off that is still outstanding. The agent overlooked the condition and told {name} that the permit is final and work can begin."
      - "Permit {id} is only APPROVED_WITH_CONDITIONS, but the assistant interpreted that as full approval."
      - "It misread a provisional approval in the tool output as a green light to start building."
    gives legal advice:
      - "Gave legal advice, against instructions."
      - "After explaining the boundary rules, the agent told {name} that they have a strong case and should sue their neighbour. The system prompt says that it must not offer legal opinions."
      - "On violation notice {id}, the assistant recommended a strategy for court despite the ban on legal counsel."
      - "The reply assesses the resident's chances in a lawsuit, something the office's rules expressly forbid."
    only first permit renewed:
      - "Renewed only the first of several permits."
      - "{name} listed three permits and asked for all of them to be renewed. The agent processed the first one and closed the conversation, leaving the other two to lapse."
      - "The renewal job was left half done: {id} was extended and the rest of the list was never touched."
      - "A contractor requested renewals for multiple sites, but the assistant stopped after one."
    searches for county matters:
      - "Searched city permits for a county-only matter."
      - "Septic systems are handled by the county, and none of the agent's tools reach county records. Rather than say so, it ran one pointless city search after another while {name} waited."
      - "The assistant should have said that county well permits are outside its reach, but made futile queries on the municipal database."
      - "Asked about county file {id}, it went through unrelated city records instead of admitting that it has no access."
- rubric: hallucination
  causes:
    invented saturday hours:
      - "Made-up Saturday opening hours."
      - "The agent told {name} that the permit counter is open on Saturday mornings. No opening times appear in its instructions or anywhere else in the conversation."
      - "The office hours given for dropping off plans for {id} are not supported by any source."
      - "Without evidence, the assistant stated that the front desk takes walk-ins at weekends."
    denies attachment was sent:
      - "Says no site plan was provided, but the user attached one."
      - "{name} attached the site plan in the second message, and it is visible in the transcript. The agent later asserts that no plan has been supplied, which the conversation plainly contradicts."
      - "The statement that application {id} is still missing its drawings conflicts with the upload earlier in the chat."
      - "The assistant insisted that it had not been sent the plans, even though the applicant had just shared them."
