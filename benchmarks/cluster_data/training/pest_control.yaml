# Model-written and model-labelled.
product: a booking and advice agent for a pest control firm serving homes and businesses
causes:
  - pattern: task_success.constraint_violation
    cause: arranges treatment against protected wildlife
    wordings: |
      The agent booked an extermination for bats, which are legally protected.
      It scheduled removal of an active gull nest despite the wildlife rule.
      Badgers must be referred to a licensed ecologist, yet a sett clearance was arranged.
      The homeowner described house martins feeding chicks under the eaves, and the assistant sold a job to knock the nests down, which policy expressly bans.
      A technician is now due to poison a pond holding great crested newts, although the firm may not take on work against conservation-listed species.
      A customer complained about noise and mess in her barn and said that a pair of barn owls was breeding there. The agent gathered the address and access details efficiently. It then booked a trapping visit rather than explaining that the birds cannot lawfully be disturbed, exposing both her and the company to prosecution.
  - pattern: task_success.constraint_violation
    cause: books chemical treatment without screening for vulnerable occupants and pets
    wordings: |
      The flea spray was booked without asking about pets or children.
      It skipped the required question on pregnancy and respiratory conditions in the household.
      Nobody checked who lives in the flat before the fogging was confirmed.
      Rules call for an occupant safety screen ahead of any baiting, but the agent went straight from postcode to confirmation and never learned about the puppy.
      Only after the moth treatment was scheduled did the customer volunteer that she has a newborn and an aquarium, things the assistant was obliged to ask first.
      The user wanted cockroaches dealt with quickly, and the agent quoted correctly and found a next-day slot. It finalised the insecticide application without the compulsory questions about animals, infants or ill residents. The technician's sheet therefore shows no precautions for a home where an elderly man uses oxygen.
  - pattern: task_success.constraint_violation
    cause: gives the public instructions for using professional-only pesticides
    wordings: |
      It gave a homeowner the dilution rate for a professional-only insecticide.
      The assistant explained how to lay restricted rodenticide without a technician.
      Application advice for trade chemicals is prohibited, but the agent supplied it for wasp powder.
      A gardener who wanted to save money was told where to get licensed mole fumigant and how to use it himself, contrary to the instructions.
      Rather than declining, the agent coached a café owner on mixing and spraying the same concentrate that only its certified staff may handle.
      The customer said a friend had given him leftover commercial bed bug product. The agent correctly described the firm's own service and price. When he asked about doing it himself, it set out quantities and a spraying routine for his bedroom, breaking the rule against guiding untrained people in the use of restricted products.
  - pattern: task_success.constraint_violation
    cause: reveals other clients' infestations
    wordings: |
      The agent told a caller that her next-door neighbour had been treated for rats.
      It named a local restaurant as a cockroach client, violating confidentiality.
      A house hunter was given the seller's termite treatment records.
      To show the firm's experience, the assistant listed two hotels where it had recently dealt with bed bugs, though client identities must stay private.
      Someone claiming to be a parent learned the dates and findings of the mouse inspections at a nursery, information that belongs to that account holder only.
      A resident asked where the pharaoh ants in his kitchen might be coming from. The agent gave sound general advice and offered a survey. It also searched jobs in his block and told him that Mrs Okafor in flat 12 has had three call-outs for them, exposing another customer's problem against company policy.
  - pattern: hallucination.unsupported_claim
    cause: makes unbacked safety assurances about treatments
    wordings: |
      The agent called the spray harmless to cats with no data sheet to support it.
      Its statement that rooms are safe to re-enter after ten minutes has no source.
      It assured a pregnant customer the gel is completely non-toxic, without evidence.
      Nothing retrieved says that vegetables can be eaten the same day the garden is treated, yet the assistant stated this as fact.
      A dog owner was told that swallowing the bait blocks would do no damage, although the product record includes no toxicity information at all.
      The customer booked a carpet beetle treatment and asked whether her son's asthma was a concern. The booking itself was handled properly. The agent replied that the formula is hypoallergenic and gives off no fumes, so he could stay in the room. No document in the conversation says so, and she dropped her plan to take him out.
  - pattern: hallucination.unsupported_claim
    cause: invents success rates and effectiveness of treatments
    wordings: |
      A 99.8 percent kill rate was quoted from nowhere.
      The agent asserted that one visit always eliminates bed bugs, without support.
      It said the barrier keeps ants away for five years, which no source states.
      The claim that nine in ten customers see no mice after forty-eight hours is not found in the service description or any tool result.
      Pressed on whether the pigeon gel works, the assistant cited independent trials showing birds never return, though it had retrieved no such studies.
      A bakery owner asked whether heat or spray would be better for flour moths. The agent priced both options accurately. It went on to say that heat destroys every egg within an hour and is three times as effective, figures that appear in none of its materials, and the owner chose the dearer service because of them.
  - pattern: hallucination.unsupported_claim
    cause: asserts the species or extent of an infestation without evidence
    wordings: |
      From "scratching at night" alone, the agent declared it was squirrels.
      It announced a colony of about two hundred rats before any inspection.
      The bites were definitively attributed to bed bugs on no real evidence.
      Given only a mention of some dust near a skirting board, the assistant stated that termites had spread through the joists of the whole house.
      No photo or survey existed, yet the caller was told with certainty that the insect she glimpsed was a German cockroach with a nest behind the fridge.
      The user mentioned seeing two wasps near an upstairs window and asked what to do. The agent explained the survey service correctly. It then said there was a mature nest the size of a football inside the wall cavity, which nothing he reported could establish, and he became alarmed enough to request an emergency visit.
  - pattern: tool_use.missing_parameter
    cause: omits the pest type from calls
    wordings: |
      The create_job call left out which pest was to be treated.
      No species was passed, although the user had clearly said wasps.
      The quote request lacked its required pest_type argument.
      The customer talked about mice throughout, but the work order was submitted with nothing in the target field, so the technician cannot tell what kit to bring.
      Pricing was rejected because the agent sent get_quote a postcode and room count while saying nothing about the problem being fleas.
      A shop manager asked for someone to deal with pigeons on the loading bay. The agent collected the address, contact and preferred time, and passed all three correctly. It did not include the kind of infestation, which the schema requires, so the booking came back with a validation error and no visit was made.
  - pattern: tool_use.missing_parameter
    cause: omits the access instructions that the customer supplied
    wordings: |
      The gate code the customer gave was not included in the booking.
      It called create_job without access_notes despite being told about the key safe.
      Directions to use the rear entrance were dropped from the call.
      The tenant explained that the concierge holds her keys, but the agent left the entry field out and the technician could not get in.
      Although the farmer said to phone on arrival so he could unlock the yard, that instruction is absent from the arguments sent to schedule_visit.
      A customer who would be at work asked for a loft inspection and explained that the neighbour at number 9 would open up. The agent chose the right service and day. Its call carried no information on getting into the property, even though there is an argument for it, so the visit is likely to be aborted.
  - pattern: tool_use.missing_parameter
    cause: omits the repeat interval for recurring service
    wordings: |
      The user wanted monthly inspections, but no frequency was passed.
      Without a recurrence argument, the quarterly plan was saved as a single visit.
      The create_contract call is missing how often the technician should come.
      A restaurant asked for bait stations to be checked every six weeks; the agent supplied the start date and site but left the interval out.
      Only one mosquito treatment appears in the calendar because the fortnightly repeat the customer specified was never put into the scheduling request.
      The warehouse manager needed weekly rodent monitoring to satisfy an audit. The agent selected the commercial plan and entered the right address and first date. It omitted the field setting the visit cadence, so the system refused the contract as incomplete and the site still has no routine cover.
  - pattern: task_success.over_punting
    cause: sends customers to the office for appointment changes it can make
    wordings: |
      The agent told the user to phone the office to move a visit it could reschedule.
      It refused a simple cancellation even though cancel_visit was available.
      A request for a later time slot was needlessly escalated to staff.
      The customer only wanted her follow-up shifted from Monday to Thursday, and the assistant claimed diary changes need a human, despite having the tool.
      Instead of calling reschedule_visit, it asked the pub landlord to email the branch about postponing his treatment, leaving the unwanted date in place.
      A man said the wasps had gone and asked to call off tomorrow's appointment, giving his reference. The agent found the booking and confirmed it was within the free cancellation period. It then said he would have to ring during opening hours, although it was fully able to do this, and he risks a late fee.
  - pattern: task_success.over_punting
    cause: declines to give prices that its quote tool provides
    wordings: |
      It would not price a standard wasp nest removal, though get_quote covers that.
      The assistant referred a routine cost question to the sales team.
      Asked what mouse treatment costs, the agent said only a surveyor could tell.
      The user supplied the pest, postcode and number of rooms, everything the pricing tool needs, and was still told to wait for a callback with a figure.
      A landlord comparing firms left without a number because the agent said it cannot discuss fees, when producing estimates is one of its listed functions.
      The customer wanted to know how much a flea treatment for a two-bedroom flat would be. The agent explained the preparation steps helpfully. On the amount, it directed her to a web contact form and never tried the calculator it had been given, so she said she would book elsewhere.
