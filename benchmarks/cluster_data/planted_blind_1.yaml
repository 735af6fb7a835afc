# Domain: a museum's visitor and membership assistant. Model-written causes, held out.
- rubric: tool_use
  causes:
    adult and child counts swapped:
      - "book_tickets: adults/children reversed."
      - "{name} asked for entry for one grown-up and {n} kids. The call has {n} under adults and 1 under children. Both numbers are right, but each sits in the other's field."
      - "The agent put the number of children into the adult count of book_tickets and vice versa."
      - "Order {id} has the family's headcounts transposed, so the youngsters are the ones paying full fare."
    afternoon slot sent as morning:
      - "3 pm entry passed as 03:00."
      - "The visitor wanted to come at two in the afternoon. book_tickets takes a 24-hour clock, yet the agent sent 02:00, when the building is shut."
      - "The entry_time for {name} was not converted to 24-hour time, turning a p.m. slot into an a.m. one."
      - "An afternoon admission was requested as if it were in the small hours because twelve was never added to the hour."
    invented membership number:
      - "Made-up member number {id} in get_member."
      - "{name} said the card was at home and gave no number. The assistant nonetheless looked up membership {id}. That identifier appears nowhere earlier in the chat."
      - "The member_id passed to get_member was fabricated, as neither the visitor nor any tool supplied it."
      - "Rather than ask for the digits on the card, it conjured an account number and queried with that."
    new membership opened instead of renewal:
      - "create_membership used; should be renew_membership."
      - "The user has belonged for {n} years and wanted one more. The agent ran the sign-up function instead of the renewal one, which leaves them with two records."
      - "Asked to extend an existing membership, the assistant called create_membership and made duplicate account {id}."
      - "It enrolled {name} as a first-time joiner when the tool for renewing was the one to pick."
    tour booked without checking places:
      - "No availability check before book_tour."
      - "The instructions require check_tour_capacity ahead of any guided tour reservation. The agent went straight to booking {n} places without learning whether there was room."
      - "It skipped the prerequisite look at remaining spaces on the curator's walk and reserved blind."
      - "book_tour was called for the group from {city} with no earlier call to see if the tour was full."
    collection search times out:
      - "search_collection timed out (504)."
      - "The query about the painter from {city} was well formed. The catalogue backend hung for {n} seconds and returned a gateway timeout, which is not the agent's doing."
      - "The artwork database never answered in time, so the lookup ended in an error."
      - "A correct search_collection request for an antique {item} failed with deadline exceeded on the server side."
    gift recipient email omitted:
      - "gift_membership missing recipient_email."
      - "The buyer typed out the address to which the present for {name} should go. The call carries only the tier and the message, and was rejected for lacking the required recipient email."
      - "The agent left the giftee's e-mail out of the gift membership request although the schema demands it."
      - "No electronic address for the person receiving the gift was included in the arguments, so validation failed."
- rubric: task_success
  causes:
    claims wheelchair reserved:
      - "Says wheelchair is held; no call made."
      - "{name} asked to borrow a wheelchair for the visit. The assistant replied that one would be waiting at the entrance, but reserve_equipment never ran. Nothing is set aside."
      - "The agent confirmed a wheelchair loan that no tool call in the trace created."
      - "A visitor with limited mobility was told their chair was reserved when the assistant had done nothing of the kind."
    claims receipt emailed after failure:
      - "Receipt 'sent' despite send_receipt error."
      - "The member needed proof of payment for order {id}. The mailing call came back as failed, and the assistant still said the receipt was in their inbox."
      - "It told {name} the receipt had been emailed although the only attempt to send it bounced."
      - "The closing message reports delivery of the payment confirmation, glossing over the fact that sending did not succeed."
    refuses to move tickets:
      - "Punted a date change to the box office."
      - "The visitor wanted tickets {id} moved to the following weekend. reschedule_tickets does exactly that, but the assistant said it could not alter bookings and gave a phone number."
      - "{name} was sent to the front desk to switch visit days even though the agent has a tool for it."
      - "The assistant needlessly declined to rebook the admission for another date."
    last entry read as closing time:
      - "Gave last_entry as closing time."
      - "get_hours showed final admission at 16:30 and doors shutting at 17:30. The assistant told the visitor that the museum closes at 16:30, mixing up the two fields."
      - "The agent misread the schedule and presented the admissions cut-off as the hour everyone must leave."
      - "{name} was told the {city} galleries shut an hour before they do, because the latest-entry time was taken for the end of the day."
    lost property record lacks location:
      - "Lost item found, but result has no pickup location."
      - "search_lost_property matched the visitor's {item}. The record says nothing on which desk holds it, so the agent could not say where to collect it."
      - "The lost-and-found entry {id} came back with an empty storage field, leaving {name} with no idea where to go."
      - "The lookup confirmed the {item} was handed in yet omitted where it is kept, which was what the user needed."
    second cardholder never added:
      - "Upgraded tier, never added partner."
      - "The member asked to move to the dual plan and put {name} on it. The assistant did the upgrade and said goodbye. The second cardholder is still not on the account."
      - "Only half the job was done, since the spouse was not registered after membership {id} was changed to a household one."
      - "The agent stopped once the level was raised and dropped the request to name an additional member."
- rubric: hallucination
  causes:
    invented free parking perk:
      - "Free member parking: unsupported."
      - "The benefits list covers admission, previews and a shop discount. The assistant added that members park at no charge, for which there is no source in the conversation."
      - "Nothing retrieved backs the promise to {name} of {n} complimentary hours in the garage."
      - "The reply makes up a car park perk that neither the prompt nor any tool mentions."
    loaned work said to be on view:
      - "Says on display; record says on loan."
      - "The catalogue lists object {id} as lent to a gallery in {city}. The assistant told the visitor they could see it upstairs today, which is the opposite of the evidence."
      - "The claim that the painting is hanging now contradicts search_collection, which shows it away at another institution."
      - "{name} was assured the sculpture is on view although the result marks it as out on loan."
