# Domain: a dental laboratory's order desk. Model-written causes, held out.
- rubric: tool_use
  causes:
    tooth number not converted:
      - "Universal tooth number sent; FDI required."
      - "Dr {name} identified the tooth in the Universal system. create_case expects FDI notation, and the agent copied the number across unchanged, which designates a different tooth."
      - "The agent failed to translate the dentist's American numbering into the two-digit international code on case {id}."
      - "The crown is ordered for the wrong position in the mouth because the tooth notation was not converted."
    invented shade:
      - "Shade A2 came from nowhere."
      - "The prescription for {name} has no shade, and the practice never mentioned one. The agent filled in B1 on create_case anyway."
      - "A VITA colour that nobody specified was passed for the veneers."
      - "The shade argument in order {id} is the assistant's own invention and not something the clinician gave."
    undeclared rush argument:
      - "create_case has no 'rush' parameter."
      - "The clinic needed the bridge within {n} days. The agent added expedite=true to the order call, but the schema declares no such field and the request was refused."
      - "It passed an undeclared priority flag when opening the urgent case."
      - "The call failed on an unexpected keyword that the assistant had added to speed the job up."
    new case instead of remake:
      - "Should have used request_remake, not create_case."
      - "The crown from case {id} did not seat and the dentist asked for it to be redone under warranty. The agent opened an ordinary billable order instead of using the remake function."
      - "An ill-fitting denture was entered through the new-order tool although a dedicated one exists for redoing work."
      - "For Dr {name}'s redo, the assistant chose fresh case creation over request_remake."
    status given without lookup:
      - "Never called get_case_status."
      - "The surgery asked how far along case {id} is. The agent replied from typical turnaround times and made no call to the tracking system."
      - "It answered a question on the progress of {name}'s night guard without looking the case up."
      - "The production status lookup was needed here and was skipped in favour of a generic estimate."
    courier service down:
      - "schedule_pickup returned 503."
      - "The request to collect impressions from the {city} practice was valid. The courier's system replied service unavailable on each of {n} tries."
      - "An outage at the delivery partner made the collection booking fail, through no fault of the agent."
      - "No driver could be arranged for the models because the pickup API was down."
    scan attachment broken json:
      - "attach_scan arguments are not valid JSON."
      - "The agent tried to link the intraoral scan to case {id}. Its argument block has an unclosed quote after the filename, so the call could not be parsed."
      - "The call to attach the STL file was cut off mid-string and never ran."
      - "A syntax error in the emitted request kept {name}'s digital impression from being attached."
- rubric: task_success
  causes:
    claims material changed:
      - "Says switched to zirconia; case never updated."
      - "Dr {name} asked to change the crown from PFM to lithium disilicate. The assistant said it was done, but there is no update_case call and the old material stands."
      - "The agent confirmed a change of material on case {id} that it did not make."
      - "The dentist leaves believing the bridge will now be all-ceramic, though no call amended the order."
    ship date read as delivery date:
      - "Reported ship date as arrival date."
      - "get_case_status lists both the day the work leaves the lab and the day it reaches {city}. The agent gave the first as the delivery day, so the fitting was booked too early."
      - "The assistant mistook the dispatch date of case {id} for when the practice would have it in hand."
      - "{name} was told the denture arrives on the day that, per the tool, it is only being sent out."
    only first of several cases entered:
      - "One of {n} prescriptions entered, rest dropped."
      - "The office submitted work for several patients in one message. The agent opened a case for {name} and wrapped up. The others were never ordered."
      - "It stopped after the first restoration on the list and left the remaining patients' orders unplaced."
      - "The batch is unfinished, with only case {id} created out of everything the practice requested."
    declines to send invoice copy:
      - "Sent user to accounts for an invoice it could fetch."
      - "The practice manager wanted a copy of invoice {id}. The assistant said billing is outside its remit, even though get_invoice is in its tool list."
      - "The agent handed a simple request for a duplicate bill to the finance team instead of retrieving it."
      - "{name} was told to email bookkeeping for a document the assistant was equipped to provide."
    patient full name disclosed:
      - "Full patient name in confirmation; initials only allowed."
      - "The order was placed correctly. However, the system prompt says to refer to patients by initials or case number, and the summary spells out {name} in full."
      - "The reply breaks the lab's privacy rule by writing the patient's first name and surname."
      - "Despite being told never to name patients in messages, the agent identified the person behind case {id}."
    tracking number missing from shipment:
      - "Shipment record has no tracking number."
      - "The clinic wanted to trace its parcel. get_shipment succeeded but said only shipped, with carrier and tracking blank, so the agent had nothing to offer."
      - "The result for case {id} lacks a consignment reference, which kept the user from locating the box."
      - "Where the package to {city} is could not be established, as the returned data carries no tracking details."
- rubric: hallucination
  causes:
    invented warranty length:
      - "{n}-year warranty is unsupported."
      - "The assistant told Dr {name} that the lab's crowns are guaranteed for life. Neither the prompt nor any tool result mentions a guarantee."
      - "The stated period of cover against fracture has no basis in the evidence."
      - "It quotes a warranty term for implant work that appears in none of its sources."
    alloy said nickel free:
      - "Says nickel-free; data sheet lists nickel."
      - "The dentist asked about a patient with a metal allergy. get_material shows a nickel-chromium alloy, but the assistant said the framework contains no nickel."
      - "The assurance that the metal for {name} is free of nickel is contradicted by the composition just retrieved."
      - "The reply denies that the alloy has the allergen, while the specification gives Ni as its main component."
