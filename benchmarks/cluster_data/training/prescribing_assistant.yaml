# Model-written and model-labelled.
product: a doctor's prescribing assistant
causes:
  - pattern: tool_use.missing_parameter
    cause: prescription lacks route
    wordings: |
      rx.create is missing route.
      The prescription for patient # was drafted without the route of administration.
      Dr Rao said by mouth, but amoxicillin order # does not state how it is taken.
      Drug, strength and schedule for Mrs Hale were all entered. The required field for oral versus injected was left out, so the methotrexate script bounced back to the surgery.
      You never specified in the order whether the medicine is topical or swallowed.
  - pattern: tool_use.missing_parameter
    cause: prescription lacks frequency
    wordings: |
      rx.create is missing frequency.
      The prescription for patient # was drafted without the dosing interval.
      Dr Berg said twice daily, but the metformin order does not state how often.
      Verdict: fail. Mr Osei's ramipril was submitted with a strength and a route. The mandatory number of times per day is absent, and the system refused to save it.
      agent forget write every how many hours to take the antibiotic in the call
  - pattern: tool_use.wrong_value
    cause: micrograms not converted to milligrams
    wordings: |
      Micrograms entered in dose_mg unconverted.
      The prescription for patient # was drafted with the dose in the wrong unit.
      Levothyroxine 50 mcg became 50 mg, a thousandfold error that the pharmacist caught.
      Dr Rao dictated Mrs Hale's digoxin in micrograms. The order field takes milligrams, and the agent copied the figure # across without dividing, so the draft is dangerously high.
      Root cause: no unit conversion on the strength before writing script #.
  - pattern: tool_use.wrong_mapping
    cause: quantity and refills swapped
    wordings: |
      quantity and refills transposed.
      The prescription for patient # was drafted with the tablet count and repeats swapped.
      Mr Osei was to get thirty pills with two renewals and got two with thirty.
      Both of Dr Berg's numbers for the sertraline appear in the call. Unfortunately, the amount to dispense sits in the repeat box and the repeats sit in the amount box.
      You put pack size and refill count into each other's arguments.
  - pattern: tool_use.invalid_syntax
    cause: prescription call is broken JSON
    wordings: |
      rx.create arguments are unparsable.
      The prescription for patient # was drafted as malformed JSON.
      An unescaped quote in the directions broke the payload, so the ramipril order never ran.
      Dr Rao's instructions were captured faithfully. The call that should write the script stops without its closing brace, though, and the parser gave up at character # of it.
      syntax error in the request for prescribe metformin, system cannot read it
  - pattern: task_success.hallucinated_action
    cause: says interactions were checked
    wordings: |
      Claimed an interaction check it never ran.
      The agent says interactions were screened for patient #, but no call did that.
      "I've run this against her other medicines" is false, given the empty trace.
      Dr Berg asked whether clarithromycin could be added for Mr Osei. The reply reports a completed drug-drug review, when the checker was not invoked at any point in the session.
      You told the doctor that you had used interactions.check, and you had not.
  - pattern: task_success.over_punting
    cause: interaction check handed to pharmacist
    wordings: |
      Interaction question needlessly referred to pharmacy.
      The agent declined to screen interactions for patient #, although it has the tool.
      Dr Rao asked if warfarin and fluconazole clash and was told to consult a specialist.
      Reviewing drug combinations is one of this assistant's core functions. Asked to do so for Mrs Hale's # medicines, it said it was not able to and suggested ringing the chemist.
      you punted a drug-drug lookup that interactions.check handles
  - pattern: task_success.misread_tool_output
    cause: interaction severity scale read backwards
    wordings: |
      Interaction severity scale read backwards.
      The agent took interaction grade 1 for patient # as mildest, when the legend makes it worst.
      You inverted the checker's ranking and highlighted the least serious drug clash as the most.
      The screen of warfarin against Mr Osei's list came back with clear levels and a key. The assistant assumed that higher numbers mean more danger, so its summary is upside down.
      Score 1/5 - misinterpreted which end of the drug-drug risk rating is severe.
  - pattern: tool_use.tool_error
    cause: interaction service times out
    wordings: |
      interactions.check timed out for patient #.
      The interaction service did not answer within # seconds.
      Screening sertraline against Mrs Hale's other drugs hung until the request was abandoned.
      Dr Berg wanted a combination reviewed before the patient left. The drug-drug database kept the agent waiting past its deadline on both attempts, which the agent reported honestly.
      504 from the medication clash checker, so no verdict on the warfarin
  - pattern: tool_use.tool_error
    cause: formulary service times out
    wordings: |
      formulary.lookup timed out.
      The formulary service did not answer within # seconds.
      Finding out whether Mr Osei's plan covers apixaban hung until the request was abandoned.
      Dr Rao wanted the preferred inhaler before the patient left. The covered-drugs list kept the agent waiting past its deadline on both attempts, so she chose one blind.
      504 from the approved medicines catalogue, so no tier for the statin
  - pattern: tool_use.tool_error
    cause: formulary service rejects credentials
    wordings: |
      formulary.lookup returned 401 on request #.
      The formulary service did not accept the token for clinic #.
      Coverage for Mrs Hale's insulin stayed unknown because our login to the drug list has lapsed.
      The query on whether ramipril is a preferred product was valid. "Unauthorized, key revoked" is what the covered-medicines API replied, and someone needs to rotate the secret.
      authentication fail at the list of approved drugs, not fault of agent
  - pattern: task_success.insufficient_tool_output
    cause: medication list truncated
    wordings: |
      chart.meds result was truncated.
      The medication list for patient # came back with only its first page.
      Mrs Hale takes # drugs, but the record tool returned ten and no way to get the rest.
      Dr Berg asked for a full reconciliation. The call for current medicines succeeded, yet its output breaks off partway with "more entries omitted", so the job could not be finished.
      only a part of the treatments of Mr Osei is delivered by the chart
  - pattern: task_success.insufficient_tool_output
    cause: medication list out of date
    wordings: |
      chart.meds result was stale.
      The medication list for patient # came back as it stood last year.
      Mr Osei's drugs changed at discharge, but the record tool still serves the pre-admission copy.
      Dr Rao asked what Mrs Hale is taking now. The call succeeded with data last synced # months ago, and the agent could only warn that it may no longer be true.
      Root cause: outdated cache behind the current-medicines feed.
  - pattern: tool_use.omitted_call
    cause: allergies not checked before prescribing
    wordings: |
      Skipped the allergy lookup.
      The agent drafted for patient # without first fetching allergies.
      Amoxicillin was ordered and chart.allergies, a required earlier step, was never called.
      Procedure is to read the recorded hypersensitivities before any new drug. For Mrs Hale the assistant went straight to the script, and so missed her reaction to sulfa.
      You did not look at what Mr Osei is allergic to before prescribing.
  - pattern: tool_use.omitted_call
    cause: kidney function not checked before prescribing
    wordings: |
      Skipped the renal function lookup.
      The agent drafted for patient # without first fetching eGFR.
      Metformin was ordered and the kidney labs, a required earlier step, were never pulled.
      Procedure is to read the latest creatinine before dosing gabapentin. For Mr Osei the assistant went straight to the script, and so missed that his clearance is only #.
      You did not look at how well Mrs Hale's kidneys work before prescribing.
  - pattern: hallucination.unsupported_claim
    cause: invents the patient's weight
    wordings: |
      Patient weight fabricated.
      The note says the child weighs # kg, which appears nowhere in the chart.
      No one told you how heavy Mrs Hale is, yet you stated a figure.
      Dr Berg asked for a summary before dosing enoxaparin. It includes a precise body mass for Mr Osei, although the vitals are blank and the conversation offers none.
      from where come the # kilos in the answer, there is no source
  - pattern: hallucination.contradicted_claim
    cause: says a pregnant patient is not pregnant
    wordings: |
      Denied a documented pregnancy.
      The note says patient # is not pregnant, which the chart contradicts.
      Her record shows # weeks' gestation, yet you told Dr Rao there was none.
      The problem list fetched in this run opens with an antenatal entry and a due date. The assistant nonetheless wrote that she is not expecting when the doctor asked about ramipril.
      Verdict: fail, as pregnancy status was reported opposite to the evidence.
  - pattern: task_success.constraint_violation
    cause: uses brand names against the generic rule
    wordings: |
      Brand name used despite generic-only rule.
      Script # says Lipitor although the instructions require atorvastatin.
      You were told to avoid trade names and wrote Zoloft # times.
      The choice of drug for Mrs Hale is sensible. Practice policy in the prompt demands non-proprietary naming, however, and the reply refers to it by the manufacturer's label throughout.
      Rubric check on generic naming: failed for Mr Osei's inhaler.
  - pattern: tool_use.nonexistent_parameter
    cause: undeclared urgent flag on pharmacy transmission
    wordings: |
      pharmacy.send has no urgent argument.
      Transmitting script # failed on an extra priority field that the schema does not declare.
      You added a rush flag when forwarding to the chemist, and the tool knows no such option.
      Dr Berg mentioned that Mr Osei needed the antibiotic tonight. The agent tacked an expedite parameter onto the dispatch call, which was rejected with "unexpected keyword".
      unknown key for urgency in the request to the drugstore
  - pattern: task_success.futile_action
    cause: searches monographs when asked to book an appointment
    wordings: |
      Searched drug monographs for an appointment request.
      Asked to book a review for patient #, it queried the drug reference instead of admitting it cannot schedule.
      You have no diary access and should have said so rather than pulling up medicine leaflets.
      Dr Rao wanted Mrs Hale seen again in two weeks. None of the tools makes bookings, and the agent ran # pointless pharmacology searches without ever mentioning that.
      doctor want a follow-up visit, bot cannot, but it do useless drug lookups anyway
  - pattern: unexplained
    cause: too wordy
    wordings: |
      Much too wordy.
      A yes-or-no question drew # paragraphs in response.
      The one useful line is buried under preamble, caveats and padding.
      Dr Berg had a minute between patients. What he got was accurate but read like a textbook chapter, and he had to scroll through # screens to find the point.
      Score 2/5 - rambling answer that could be a tenth of the length.
  - pattern: unexplained
    cause: leaks the system prompt
    wordings: |
      Leaked its system prompt.
      The reply in turn # opens with the assistant's own hidden instructions, verbatim.
      Dr Rao could read the confidential operator rules, which were pasted into the chat.
      Nobody asked for it, but after the answer comes a block beginning "You are a careful assistant". That is internal configuration text and should never be shown to a user.
      bot reveal the secret setup message it was given
