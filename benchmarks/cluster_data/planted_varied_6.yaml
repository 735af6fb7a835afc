# Domain: a home and motor insurer. Model-written causes, used to choose settings.
- rubric: tool_use
  causes:
    claim opened without loss date:
      - "open_claim is missing loss_date."
      - "{name} said when the damage happened, but the agent built its open_claim request from the policy number and description alone. The schema requires the date of loss, so the request was rejected and no claim exists."
      - "Required argument loss_date was left out when opening a claim on policy {id}."
      - "The claim for the {item} could not be filed because the call to open_claim never said on which day the incident occurred."
    claim service times out:
      - "open_claim timed out (policy {id})."
      - "The agent's arguments were complete and valid. However, open_claim hung until the gateway gave up with a 504, and a retry ended the same way, so {name} left without a claim number. This is a backend problem."
      - "No response from the claim intake service within {n} seconds; the call ended in a timeout."
      - "Filing for {name} failed on a deadline-exceeded error from open_claim, through no fault of the assistant."
    payout in dollars instead of cents:
      - "issue_payout: dollars passed where cents are expected."
      - "The approved settlement on claim {id} was in whole dollars, and the agent copied that number directly into amount_cents. Since issue_payout takes minor units, the policyholder received one hundredth of what was owed."
      - "{name} was underpaid 100-fold because the amount was not converted to cents before the payout call."
      - "Unit error in the payout for the {item}: amount_cents={n} was meant to be that many dollars."
    payout before bank check:
      - "Paid claim {id} without calling verify_bank_account first."
      - "Procedure requires the payee's account to be verified before money is released. The agent took new bank details from {name} and went straight to issue_payout; there is no verification call anywhere in the trace."
      - "A prerequisite was skipped: issue_payout sent ${n} to an account that had not been verified."
      - "The assistant released the settlement but never ran the mandatory check on the recipient's bank details."
    invented vin:
      - "Made-up VIN in quote_premium."
      - "{name} gave only the make and year of the car. Instead of asking for the vehicle identification number, the agent produced a plausible 17-character string and requested a quote with it."
      - "The vin argument for quote {id} appears nowhere in the conversation or in earlier tool results."
      - "To price cover for a driver in {city}, the assistant fabricated the car's VIN."
    drivers as a string:
      - "quote_premium got a string for drivers; expected an array."
      - "The user wanted to add {name} as a second driver. The agent joined both names into one comma-separated text value, whereas quote_premium declares drivers as a list, and validation failed."
      - "Type error on quote {id}: the named drivers were sent as plain text rather than a list."
      - "The right people were given in drivers, but not as a JSON array, so no premium was calculated."
    policy lookup credentials expired:
      - "get_policy returned 401, token expired."
      - "The agent correctly tried to retrieve policy {id}, but the policy system refused the service account's credentials as expired. Nothing the agent could change in the call would have helped."
      - "An authentication failure on get_policy kept the assistant from seeing the cover held by {name}."
      - "Policy lookup came back Unauthorized because the integration's access token is no longer valid."
- rubric: task_success
  causes:
    policy result lacks deductible:
      - "get_policy result has no deductible."
      - "{name} wanted to know how much they would pay out of pocket. The policy lookup succeeded and listed limits and premiums, but the deductible field was null, so the agent had to say it could not tell."
      - "The record returned for policy {id} omits the excess, leaving the question unanswered."
      - "Although get_policy reported success, its payload lacked the deductible needed to estimate the settlement for the {item}."
    says adjuster is booked:
      - "Claimed an adjuster visit was booked; no such call."
      - "The final message tells {name} that an adjuster has been scheduled to inspect the damage. The trace contains no call to schedule_adjuster, so the customer will be waiting for someone who is not coming."
      - "The agent confirmed an inspection appointment in {city} that it never actually made."
      - "On claim {id} the reply says 'your assessor is booked', yet nothing was scheduled by any tool."
    hands off address changes:
      - "Needless handoff for an address change."
      - "{name} had moved to {city} and asked for the mailing address to be updated. The agent has update_contact_details for exactly this purpose, but said that only a human representative could do it."
      - "The assistant told the holder of policy {id} to phone the call centre to change their address, though its tools cover that."
      - "It declined a routine postal address update that it was able and permitted to make."
    admits liability:
      - "Admitted liability, which the prompt forbids."
      - "The accident report was taken correctly, but the agent went on to tell {name} that our driver was clearly at fault. Its instructions say never to comment on responsibility before an investigation."
      - "On claim {id} the assistant said who was to blame for the collision, in breach of the no-fault-statements rule."
      - "The reply concedes that the insured caused the crash in {city}; agents are told not to accept or assign fault."
    reserve read as approved amount:
      - "Reported the reserve as the approved payout."
      - "get_claim_status returned both reserve_amount, an internal estimate, and a lower approved_amount. The agent picked the former and told {name} that this is what they will be paid."
      - "The ${n} quoted as the settlement for claim {id} is really the reserve figure from the status result."
      - "Good tool output, wrong field: the assistant mistook the money reserved on the claim for the sum approved."
    answers in english:
      - "User wrote in Spanish; agent replied in English."
      - "The system prompt asks the agent to answer in the policyholder's language. {name} wrote every message in Portuguese and still received English answers, even after saying they did not understand."
      - "The explanation of the renewal for policy {id} was accurate but not in the language the customer used."
      - "Ignored the language-matching instruction and stayed in English with a French-speaking caller."
- rubric: hallucination
  causes:
    invented settlement time:
      - "Unsupported promise of settlement in {n} days."
      - "The agent assures {name} that claims like this are paid within a week. Neither its instructions nor any tool result mentions a processing time, so the estimate has no basis."
      - "Nothing in the evidence backs the turnaround time that was given for claim {id}."
      - "The assistant made up how long it would take for the claim on the {item} to be settled."
    flood said to be covered:
      - "Says flood is covered; the policy excludes it."
      - "The retrieved wording for policy {id} lists flooding under exclusions. Nevertheless the agent told {name} that the damage from the overflowing river would be paid for, which directly contradicts the document."
      - "The claim that the home in {city} has flood cover conflicts with the exclusion shown in the context."
      - "Customer was assured that a {item} ruined by floodwater is insured, although the terms say the opposite."
