# Model-written and model-labelled.
product: a front desk agent for a coworking space that handles bookings, memberships and visitors
causes:
  - pattern: task_success.wrong_parameters
    cause: Books at the wrong branch
    wordings: |
      The member asked for Shoreditch and got a desk in Camden.
      book_room was sent the home location rather than the branch she named.
      The day pass was issued for the wrong building.
      Although the user said he would be travelling to Austin, the agent reserved a phone booth at his usual Denver site, where it is no use to him.
      The visitor is expected at Harbour Street, but register_guest carried the Old Town site id, so reception will have no record of her.
      A consultant wanted a room at the airport location for a meeting between flights. The assistant got the date, time and headcount right, and the reservation succeeded. It had left the location set to the downtown centre. She would arrive with her client to find that their room is twelve miles away.
  - pattern: task_success.wrong_parameters
    cause: Chooses a room too small for the stated group
    wordings: |
      It reserved a four-seat room for nine people.
      The capacity passed to search_rooms was two, though six were coming.
      A team of twelve ended up with a huddle pod.
      The member said she was hosting five clients plus two colleagues, but the agent booked for five, leaving three people without chairs.
      After the headcount rose to twenty, the assistant still called book_room with the eight-person studio, which cannot hold the workshop.
      A founder asked for somewhere to hold a board meeting with ten attendees. The assistant checked the right branch and afternoon and saw several free options, including a large boardroom. It submitted the id of a room that seats six. The booking is valid, but the group will not fit inside.
  - pattern: task_success.wrong_parameters
    cause: Sets the wrong recurrence on a booking
    wordings: |
      A one-off desk booking was set to repeat weekly.
      The user wanted every other Tuesday, but the series runs every Tuesday.
      create_booking was called with a daily repeat instead of monthly.
      The member asked for the podcast studio each Friday through June, and the agent set the frequency to none, securing only the first session.
      With the repeat rule in book_desk covering all seven days rather than weekdays, the freelancer is spending credits on weekends she never requested.
      A team lead wanted a standing room for Monday stand-ups over the next six weeks. The assistant picked a suitable room at the right site and hour. It created the series with no end, rather than six occurrences. The room is now blocked indefinitely and the company will be billed for every instance.
  - pattern: task_success.wrong_parameters
    cause: Charges the wrong payment source
    wordings: |
      The room was charged to her personal card instead of the company account.
      It passed card as the payment method when he asked to use credits.
      The locker fee went on the old Visa rather than the new one.
      The member stressed that this weekend booking was private, yet the agent billed it to his employer's monthly invoice in book_room.
      Instead of drawing on the prepaid bundle as instructed, purchase_pass was pointed at the direct debit, so the user paid for the day twice.
      A designer asked to top up her printing balance using the business Mastercard on file. The assistant found the account and chose the correct amount. In the payment call it selected her cofounder's saved card, which was listed first. The top-up worked, but the money came from the wrong person and needs reversing.
  - pattern: task_success.constraint_violation
    cause: Gives out information about other members
    wordings: |
      The agent told a caller which desk a named member sits at.
      It shared another tenant's mobile number, against the privacy rule.
      A member learned that the neighbouring startup is behind on rent.
      Asked why the boardroom was unavailable, the assistant named the company using it and the investors they were meeting, details it must keep confidential.
      The reply lists the times at which a particular woman badged in this week, handed to someone who merely said he was her friend.
      A freelancer asked whether any accountants worked in the building. The assistant rightly mentioned the opt-in community directory. It then searched the private membership records and gave him the names and personal emails of four people who had chosen not to be listed. Its instructions forbid disclosing such records to anyone.
  - pattern: task_success.constraint_violation
    cause: Grants access that the membership tier does not include
    wordings: |
      A day pass holder was given round-the-clock entry.
      The agent booked a dedicated desk for someone on the virtual plan.
      It enabled weekend access for a weekday-only member.
      The executive lounge is reserved for private office tenants, but the assistant added it to a hot desker's badge when he asked nicely.
      Her local plan covers one site only, and the agent nonetheless activated roaming across the whole network without any upgrade.
      A part-time member wanted to record an interview. The assistant looked up his account, saw the Basic tier and found a free slot. It then unlocked the media suite for him, though the rules limit that facility to Premium plans. He received for nothing a privilege that other members pay for.
  - pattern: task_success.constraint_violation
    cause: Refunds cancellations made after the cutoff
    wordings: |
      It refunded a room cancelled twenty minutes before the start.
      Credits were returned for a no-show, which policy forbids.
      The agent ignored the 24-hour cancellation cutoff and repaid in full.
      Event space deposits are forfeited within a week of the date, yet the assistant sent the whole sum back with only two days to go.
      The member asked on Thursday to undo Wednesday's unused desk, and the agent reimbursed it even though the deadline had long passed.
      A tenant wrote at nine to drop a training room reserved for noon. The assistant located the booking and released the room correctly. It also returned the entire fee, although the terms in its prompt allow no money back on same-day cancellations. The space lost the revenue with no time to resell the slot.
  - pattern: hallucination.unsupported_claim
    cause: Invents amenities at a location
    wordings: |
      The agent promised a nap room that no listing mentions.
      Nothing supports its statement that the branch has showers.
      It made up a rooftop terrace for the Leeds site.
      The room record lists just a table and chairs, but the assistant assured the user of a video wall and ceiling microphones.
      A parent chose the riverside location after being told about an on-site creche, for which there is no evidence in any tool result.
      A prospective member asked what the new building offers. The assistant correctly reported the opening hours and the number of desks. It went on to describe a barista bar and a workshop with 3D printers. The location data includes neither, and the prospect booked a tour mainly to see the printers.
  - pattern: hallucination.unsupported_claim
    cause: Quotes prices that came from no source
    wordings: |
      The 199 a month quoted for a fixed desk was invented.
      It gave a locker fee without consulting any price list.
      No tool returned the hourly boardroom rate the agent stated.
      The pricing lookup had no entry for mail handling, and the assistant filled the gap by saying that it costs fifteen pounds monthly.
      A startup drew up its budget around 1,400 for a six-person office, a figure that the agent produced with nothing behind it.
      A member asked about hiring the atrium for an evening launch. The assistant checked the calendar and correctly said that the date was open. It then quoted 350 for the night plus 60 for cleaning. Neither amount appears in the results or the prompt, and the member passed them on to her boss as firm.
  - pattern: hallucination.unsupported_claim
    cause: Invents explanations for building faults
    wordings: |
      The agent blamed the wifi outage on a router upgrade, without evidence.
      It asserted that the badge failed because its chip was demagnetised.
      The story about a burst pipe closing the kitchen has no source.
      The ticket says only that the lift is out of service, but the assistant told the member that a failed safety inspection was the reason.
      With no diagnostic information at all, it explained the freezing third floor as the landlord testing a new cooling system.
      A tenant complained that the printer kept rejecting her jobs. The assistant apologised and properly opened a maintenance ticket. It also stated as fact that last night's firmware update had corrupted the queue. Nothing in the facilities log points to that or any other cause, and she repeated the explanation to her team.
  - pattern: task_success.over_punting
    cause: Sends members to staff for booking changes it can make
    wordings: |
      It told the member to visit reception to move a booking.
      Despite having modify_booking, the agent said it could not extend the slot.
      A simple room swap was handed off to the community manager.
      The user wanted her desk shifted from Tuesday to Wednesday, which the tools support, but she was asked to email the site team instead.
      Rather than calling update_reservation to start the meeting an hour later, the assistant opened a ticket and said that someone would be in touch.
      A member in the middle of a client call asked for thirty more minutes in his room. The assistant found the reservation and confirmed that nobody had it next. It then said that only front desk staff could alter bookings, though it had the means to do so. He had to leave the call and go downstairs.
  - pattern: task_success.over_punting
    cause: Refers invoice requests to finance although it can retrieve them
    wordings: |
      Asked for March's invoice, it just gave the finance team's address.
      The agent declined to fetch a receipt although get_invoices was available.
      A routine balance question was needlessly escalated to accounts.
      The member only needed last quarter's statements for her tax return, and the assistant claimed that billing documents were beyond its reach without trying.
      It could have shown the line items with get_invoice, but told the tenant to phone head office on Monday to learn what he had been charged for.
      An office manager asked for a copy of the latest bill so that she could file her expenses that day. The assistant verified her as the account owner without difficulty. Instead of using its billing lookup, it advised writing to the accounts department and allowing five working days. She missed her expenses deadline.
