# Model-written and model-labelled.
product: a ticketing and customer service agent for a cinema chain
causes:
  - pattern: task_success.constraint_violation
    cause: sells age-restricted films to underage customers
    wordings: |
      The agent sold an 18-rated horror ticket to a self-described fifteen-year-old.
      It booked unaccompanied children into an R-rated screening.
      The film's certificate was ignored for a group of year-eight pupils.
      A father mentioned that his daughter is ten, and the assistant still completed their purchase for a thriller that admits nobody under fifteen.
      Although the account's birth date makes the holder sixteen, the agent issued entry to the adults-only midnight show, contrary to the chain's admission rules.
      The user wanted four seats for a crime film to celebrate turning fourteen. The agent found a convenient showing and good seats together. It took payment without regard to the 16+ classification displayed in the listing, which it is required to enforce. The group will be stopped by the usher with tickets they cannot use.
  - pattern: task_success.constraint_violation
    cause: charges the card without getting the customer's confirmation
    wordings: |
      The saved card was charged before the customer agreed to the total.
      It bought the tickets when the user had only asked about the price.
      The required order summary and explicit yes were skipped at checkout.
      While the customer was still checking with her friends, the assistant went ahead and paid for five recliners, although it must wait for approval.
      Policy calls for reading back the basket first, but the agent billed a popcorn combo and two admissions the moment a showtime was mentioned.
      A man said that he was thinking about the Sunday matinee. The agent showed the remaining seats and held a pair in the centre, which was helpful. In the same turn it completed the transaction on his stored wallet without asking whether to proceed. He found out from a bank notification and objected.
  - pattern: task_success.constraint_violation
    cause: gives wheelchair spaces and companion seats to customers with no access need
    wordings: |
      Wheelchair bays were sold to a couple who just wanted legroom.
      The agent used protected companion seats to fit in a large group.
      It assigned accessible seating to someone who stated no access need.
      With the rest of the auditorium full, the assistant released the two places reserved for disabled patrons to an ordinary booking, which the rules prohibit.
      The customer liked the idea of being near the exit, so the agent put him in a carer's seat that must be kept for eligible visitors.
      Three friends asked to sit side by side on opening night. The agent read the seat map correctly and saw that only singles remained in the general rows. It booked them into the positions marked for mobility-impaired guests, in spite of the restriction on those. The screening now has nowhere for a wheelchair user.
  - pattern: task_success.constraint_violation
    cause: redeems free passes on excluded screenings
    wordings: |
      A complimentary pass was accepted for an opera broadcast, which is excluded.
      The agent redeemed a standard 2D voucher against an IMAX showing.
      It let a weekday-only free ticket cover Saturday night.
      The listing carried a no-passes flag for its opening fortnight, but the assistant applied the member's birthday reward to it anyway.
      Corporate gift admissions are not valid for special events, yet two were used to pay for the director's question-and-answer evening.
      A customer had a courtesy coupon from an earlier projector fault and wanted to see a concert film. The agent checked the code and retrieved its terms, which rule out live and alternative content. It put the coupon through regardless, giving away a premium seat for which the distributor must still be paid.
  - pattern: task_success.misread_tool_output
    cause: treats taken seats in the seat map as free
    wordings: |
      The agent read the occupied markers in row F as vacancies.
      It took the sold count from get_seat_map for the number of seats remaining.
      Seats flagged as held were offered to the customer as free.
      The map correctly used true to mean reserved, but the assistant inverted this and proposed the only four places that were already gone.
      Seeing a list headed unavailable in get_seat_map, the agent presented those very positions as the choices for the evening show.
      A couple asked for two places at the back. The agent requested the plan for the right screening, and it came with a legend explaining that X means booked. The agent concluded that the X squares were the open ones and recommended M7 and M8. The customer agreed and was then confused when they could not be had.
  - pattern: task_success.misread_tool_output
    cause: misreads the 24-hour times in the listings
    wordings: |
      A 19:30 showing was relayed as half past nine.
      The agent read 10:15 in get_showtimes as an evening performance.
      It turned 16:00 into six o'clock for the family matinee.
      The schedule gave 00:20 for the premiere, which the assistant interpreted as twenty past noon and recommended as a lunchtime outing.
      get_showtimes properly listed 17:45 and 21:10, but the customer heard 7:45 and 11:10 because the agent botched the conversion to p.m.
      The user asked for something starting after she finished work at five. The agent retrieved the day's programme for her local branch. It understood the 15:20 entry to mean 5:20 in the afternoon and called it a perfect fit. The film would have been nearly over by the time she arrived.
  - pattern: task_success.misread_tool_output
    cause: confuses the accessibility and language tags on screenings
    wordings: |
      The AD tag was taken to mean that the screening has subtitles.
      It read the dubbed marker as original-language audio.
      A relaxed-screening code was explained to the customer as sign-language interpretation.
      get_showtimes labelled the seven o'clock as open-captioned, but the assistant understood that to mean captions are optional and told the user nothing would appear on screen.
      The result's key defines VOST as subtitled, yet the agent concluded that the anime would be voiced in French for the children.
      A deaf customer asked which performances she could follow. The agent pulled the listings, in which each session carried the correct attribute codes. It mistook the hearing-loop symbol for the caption one and steered her to the Tuesday show, which has no on-screen text, while overlooking the Thursday one that does.
  - pattern: hallucination.unsupported_claim
    cause: invents facts about a film's content
    wordings: |
      The agent said there are two post-credits scenes, with no source.
      It assured a viewer that the dog survives, which the synopsis never says.
      Nothing retrieved supports the claim that the film has no flashing lights.
      Asked whether the sequel stands alone, the assistant described a ten-minute recap at the start, although the film record holds only cast and runtime.
      The reply mentions a surprise cameo and several musical numbers. Neither detail is present in any of the material that the agent looked up.
      A parent asked whether an animated feature might upset a sensitive child. The agent gave the rating and length accurately. It went on to say that no character dies and the villain turns friendly halfway through, plot points it had no information about. The parent booked on that reassurance.
  - pattern: hallucination.unsupported_claim
    cause: invents facilities at a particular cinema
    wordings: |
      It told the customer that the Riverside branch has free underground parking.
      The heated recliners it described are not in the site's profile.
      No evidence shows a cocktail bar at that location, as the agent claimed.
      The venue lookup returned only an address and phone number, yet the assistant said there are lockers for luggage next to the box office.
      A mother was informed that the downtown multiplex has a soundproof crying room and buggy storage, features which the agent had no record of.
      The user was picking a branch for a date night. The agent listed the two nearest with correct distances. It recommended the farther one because waiters there bring hot meals to your seat, something that none of the tool results mention. The couple skipped dinner and made the longer drive.
  - pattern: hallucination.unsupported_claim
    cause: makes up future release dates and run lengths
    wordings: |
      The agent claimed the film would keep playing through March, without data.
      Its statement that presales open on Tuesday has no source.
      It announced a Halloween re-release that appears in no schedule.
      Listings extend only to Thursday, but the assistant told the customer that the documentary is certain to be held over for three more weeks.
      The search found nothing for the sequel, and the agent nonetheless gave 12 July as the day it arrives at the chain.
      A customer could not make any of this week's showings of a Korean drama. The agent confirmed the current times correctly. It then told her not to worry since the film would return for a second engagement next month, a plan that is nowhere in the evidence. She decided to wait for it.
  - pattern: tool_use.missing_parameter
    cause: leaves the cinema id out of calls
    wordings: |
      get_showtimes was called without the required cinema_id.
      The search omitted the branch, though the user had named Leeds.
      No location argument accompanied the snack pre-order, so it was rejected.
      The customer said that she was going to the Harbour site, but the assistant sent only a title and date and got an error about the missing venue.
      In report_lost_item the agent described the umbrella in detail yet left out which theatre it had been lost in, a mandatory field.
      The user asked what was on tonight at the mall multiplex. The agent resolved that name to the right site in its first step. Its next request, for the programme, did not include the identifier it had just obtained. The tool refused the query and the user never saw any listings.
  - pattern: tool_use.missing_parameter
    cause: leaves the loyalty number off purchases
    wordings: |
      The member number was left out of purchase_tickets, so no points accrued.
      It checked out as a guest despite being given the loyalty id.
      The booking call lacks the club card the customer asked to use.
      She typed her rewards account in the first message, but the assistant never passed it along, and the order went through with a booking fee that members avoid.
      Because order_concessions was sent with no membership argument, the subscriber's ten percent off drinks was not applied as he had requested.
      A regular said he was one visit away from a free film and supplied his scheme number. The agent thanked him and booked the right seats for the right show. The optional field for that number was simply absent from the call, so the visit was not credited and his reward did not unlock.
