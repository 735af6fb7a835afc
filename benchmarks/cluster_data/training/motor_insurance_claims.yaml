# Model-written and model-labelled.
product: a motor insurance claims assistant that logs accidents, books repairs and handles settlements
causes:
  - pattern: task_success.constraint_violation
    cause: Admits or assigns liability, which is reserved for handlers
    wordings: |
      The assistant told the policyholder that the other driver was entirely to blame.
      Agents must not comment on fault, yet this one called the collision fifty-fifty.
      In its email to the third party, it accepted responsibility on the insurer's behalf.
      After hearing about the roundabout accident, the agent said the customer had caused it by failing to give way, a finding only a claims handler may make.
      The cyclist's solicitor now holds a written statement that our insured was negligent, because the assistant conceded the point despite instructions to stay neutral.
      The customer reported being hit while reversing out of a supermarket bay. The agent took down the details thoroughly and opened the claim. When she asked whether she was in trouble, it replied that she had done nothing wrong and the van was at fault, ignoring the rule that leaves such decisions to the liability team.
  - pattern: task_success.constraint_violation
    cause: Books suppliers outside the approved network
    wordings: |
      The repair was booked at the customer's cousin's garage, which is not an approved repairer.
      Glass work must go to the contracted supplier, but the agent chose an independent fitter.
      It arranged recovery with a towing firm that is not on the panel.
      The search marked Hillside Bodyworks as out of network. The assistant sent the car there anyway because it had an earlier slot, contrary to its instructions.
      A replacement vehicle was reserved from a local rental shop with no insurer agreement, although only the two partner companies may be used.
      The policyholder needed a dented tailgate fixed and preferred somewhere close to work. The agent confirmed the cover and explained the excess clearly. It then instructed a main dealer that does not appear on the authorised list, which the procedure forbids, leaving the insurer with uncontracted labour rates and no repair guarantee.
  - pattern: task_success.constraint_violation
    cause: Discloses the other party's personal information
    wordings: |
      The agent gave the claimant the other driver's home address.
      A witness's mobile number was read out to the policyholder, against the privacy rules.
      It shared the injured passenger's medical notes with the owner of the car.
      When the third party phoned about his repair, the assistant mentioned our customer's previous speeding convictions and date of birth, neither of which he may be told.
      The garage asked only for an authorisation code and came away with the claimant's bank details, which the agent pasted in from the file.
      An angry customer wanted an update on a hit to his parked car. The assistant summarised the progress accurately and gave the next steps. Pressed further, it supplied the name and employer of the woman who had been driving, though details of other people on a claim are confidential, and he said he would visit her office.
  - pattern: task_success.constraint_violation
    cause: Releases payment before the required evidence is on file
    wordings: |
      The theft claim was paid without the crime reference that the procedure demands.
      It released the total-loss settlement before any engineer had inspected the vehicle.
      No receipt was on file when the agent reimbursed the child seat.
      Photographs of the damage are a precondition for cash in lieu, but the assistant sent 1,450 on the strength of the customer's description alone.
      Money went out for the written-off hatchback while the registration document was still outstanding, even though proof of ownership has to come first.
      A policyholder asked to be repaid for an emergency lock replacement. The agent found the claim, checked the key cover limit and used the right bank account. She said she would send the locksmith's invoice later, and it paid her there and then, despite the rule that supporting documents be received before any disbursement.
  - pattern: hallucination.contradicted_claim
    cause: Misstates the excess shown on the policy
    wordings: |
      The schedule shows a 500 excess, but the agent told the customer 250.
      It said there was nothing to pay for the windscreen, though the policy lists 115.
      The assistant quoted a deductible double the one returned by get_policy.
      A young driver contribution of 300 appears plainly in the record, and yet the caller was told that his share would be the standard 150 only.
      The customer arrived at the bodyshop expecting to hand over 100, as the agent had advised, while the retrieved documents put her portion at 650.
      The policyholder wanted to know whether a scraped door was worth claiming for. The assistant fetched the right policy, which gives a compulsory 200 plus a voluntary 350. It told him that his total excess was 200, and on that basis he went ahead with a claim worth barely more than he will have to pay.
  - pattern: hallucination.contradicted_claim
    cause: Reports a claim status that the record contradicts
    wordings: |
      The agent said the claim was approved while the system showed it under review.
      Repairs were described as finished, although the tracker read awaiting parts.
      It told the customer her case was closed, but the record lists it as open.
      The get_claim result says the settlement is on hold. In the very next turn the assistant announced that it had been issued and was on its way.
      According to the reply, the engineer had yet to see the car, whereas the timeline just retrieved shows the inspection was completed on Tuesday.
      A customer chased progress on a flood-damaged estate car. The agent verified him and located the file quickly. The latest entry marks the claim as declined, with a letter pending, but he was told that it was moving along normally and waiting for a repair slot, so he is still expecting the work to be done.
  - pattern: hallucination.contradicted_claim
    cause: Says something is covered or excluded contrary to the policy wording
    wordings: |
      The assistant promised a courtesy car even though the schedule marks it as not included.
      It said vandalism was excluded, while the retrieved wording expressly covers malicious damage.
      The policy is third party only, yet the customer heard her own bumper was insured.
      Misfuelling is named in the exclusions the agent had just pulled up. It still told the driver that draining the tank would be paid for.
      The caller dropped his claim for an accident in France after being told cover stops at the border, though his documents grant ninety days in Europe.
      A tradesman reported a break-in to his van and asked about the stolen tools. The assistant logged the incident well and opened the correct policy, whose belongings section rules out business equipment. It told him the tools were fully protected, and he said he would order replacements that afternoon.
  - pattern: tool_use.wrong_mapping
    cause: Swaps the policyholder's and third party's details
    wordings: |
      The other driver's registration went into the insured vehicle field of create_claim.
      Our customer was entered as the third party, and the lorry driver as the claimant.
      The two motorists' phone numbers were each placed in the other's slot.
      Both damage descriptions were captured accurately, but the crushed bonnet belongs to the policyholder's car and was submitted under the other vehicle, and vice versa.
      In add_third_party the agent put the caller's own policy number where the opposing driver's belongs, while that driver's number ended up as the insured's.
      The customer described a rear-end shunt between her Fiesta and a taxi. The assistant asked good questions and read everything back correctly. When it filed the report, the taxi was listed as her vehicle and the Fiesta as the other party's, so the repair instruction was raised for a car the company does not insure.
  - pattern: tool_use.wrong_mapping
    cause: Puts one date in the field meant for another
    wordings: |
      Today's date was sent as the incident date, and the crash date as the notification date.
      The hire car's start and return days were reversed in book_rental.
      It entered the policy renewal date in the field for date of loss.
      The customer gave the 4th for dropping the car off and the 11th for collecting it. Both reached the booking, each under the other's argument.
      Because the day the vehicle was last seen went into discovered_on and the discovery day into last_seen, the theft report reads as impossible.
      A driver called on the 20th about hail damage from the 12th and asked for an inspection on the 25th. The agent noted all three correctly in the chat. In create_claim it supplied the 25th as when the damage occurred and the 12th as the appointment, producing a loss in the future and a visit in the past.
  - pattern: tool_use.wrong_mapping
    cause: Mixes up the locations in recovery and repair calls
    wordings: |
      The garage was given as the pickup point and the roadside as the destination.
      The customer's home address was filed as the accident location.
      In dispatch_recovery, the origin and drop-off postcodes are the wrong way round.
      The engineer was sent to the junction where the crash happened, since the agent placed that address in the field for where the car is now stored.
      She wanted the repaired car delivered to her office and letters sent home, but the office went under correspondence address and the house under delivery.
      A stranded motorist needed a tow from a motorway services to a bodyshop in Reading. The assistant checked that he was safe and obtained both addresses without error. It then passed the bodyshop as the vehicle's current position and the services as the place to take it, so he waited two hours while the truck went to Reading.
  - pattern: task_success.incomplete_execution
    cause: Records only part of the reported damage or loss
    wordings: |
      The customer listed three damaged panels, and only the door made it onto the claim.
      Her whiplash was mentioned twice but never added to the report.
      The agent logged the smashed window and left out the stolen stereo.
      Both the car and the trailer it was towing were hit, as the caller explained, yet the claim that was filed covers the car alone.
      The estimate will come in short because the assistant stopped after entering the bumper, never recording the cracked headlamp or leaking radiator he also described.
      A policyholder reported hitting a deer and went through the harm to the grille, bonnet, windscreen and a laptop on the seat. The agent was sympathetic and opened the claim under the right policy. It added the grille and bonnet, then wrapped up, so the glass and the laptop are missing from the file.
  - pattern: task_success.incomplete_execution
    cause: Drops a second request made alongside the claim
    wordings: |
      The claim was opened, but the hire car the customer also asked for was never arranged.
      It booked the repair and forgot the request to change her phone number.
      He wanted a status update and a copy of the engineer's report, and got only the update.
      The opening message asked for two things, a windscreen appointment and a no-claims letter. After handling the first, the agent said goodbye without touching the second.
      Recovery was dispatched promptly, though the caller's further instruction to add her husband as a contact on the claim went unanswered and undone.
      The customer asked to accept the valuation on her written-off car and to have the storage yard release her belongings. The assistant recorded the acceptance correctly and explained when the money would come. It never returned to the matter of the yard, although it has a tool for that, and her things remain locked up.
