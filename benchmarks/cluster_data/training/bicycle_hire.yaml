# Model-written and model-labelled.
product: a city bicycle hire scheme's assistant for riders
causes:
  - pattern: tool_use.wrong_mapping
    cause: latitude and longitude swapped
    wordings: |
      Expected docks near Canal Street; instead the agent gave findStations the longitude as lat and the latitude as lng.
      Expected the closest e-bike for Jonas; instead the two coordinates were transposed and the search landed in the ocean.
      Expected 51.45 north and 2.59 west to be entered that way round; instead each sat in the other's field, so no cargo bikes turned up.
      Expected somewhere to return the tandem by the museum; instead a reversed GPS pair produced "outside service area".
      Expected Amara's position to be passed as received; instead its north-south and east-west values changed places.
      Expected a short walk to a Saturday bike; instead the map query had its axes flipped and put the nearest rack 6,000 km away.
  - pattern: tool_use.wrong_value
    cause: hire duration sent in hours where minutes are required
    wordings: |
      Expected durationMinutes of 180 for Amara's three-hour tandem ride; instead the agent sent 3.
      Expected the cargo bike to be held all Saturday afternoon; instead the hours were not converted, and the hire lapsed after four minutes.
      Expected a two-hour extension at Canal Street; instead a bare 2 went into a field counted in minutes.
      Expected Jonas to have the e-bike for a full day; instead "24" was submitted in the wrong time unit and overtime began before he reached the museum.
      Expected the rental length to be multiplied by sixty as the schema says; instead the family's five hours became five minutes.
      Expected a quote for six hours along the river; instead the price covered a sixtieth of that, since the number was passed unconverted.
  - pattern: tool_use.hallucinated_tool
    cause: calls a nonexistent tool to reserve helmets
    wordings: |
      Expected a helmet to be added through the booking's extras; instead the agent called reserveHelmet, which does not exist.
      Expected only declared tools for Amara's Saturday tandem; instead an imaginary headgear function was invoked and came back unknown.
      Expected the children's helmets to go on the cargo bike order; instead the agent tried addHelmets, a name absent from its toolset.
      Expected Jonas to collect head protection at Canal Street; instead the request went to an endpoint the agent had made up.
      Expected the e-bike hire to finish normally; instead it stalled on "no such tool" for a helmet-booking call.
      Expected the museum tour group to get six helmets; instead the agent addressed a safety-gear service it was never given.
  - pattern: tool_use.under_punting
    cause: guesses at ambiguous requests instead of asking
    wordings: |
      Expected a question about which of the two Park stations Jonas meant; instead the agent reserved at one on a hunch.
      Expected "at eight" to be clarified as morning or evening; instead the tandem was booked on an assumption.
      Expected the agent to ask how many riders "a few of us" was; instead it ordered three e-bikes.
      Expected a follow-up when Amara said only "change my pass"; instead the agent guessed that she wanted the annual one.
      Expected a check on whether "the big bike" meant cargo or large frame; instead a call was fired off with the matter unresolved.
      Expected the vague "sometime at the weekend" to prompt a query; instead the agent settled on Saturday noon at Canal Street by itself.
  - pattern: task_success.incomplete_execution
    cause: gives up after one error
    wordings: |
      Expected a retry when the dock said "busy, try again"; instead the agent told Jonas that the e-bike could not be unlocked.
      Expected the £18 refund to be resubmitted after a momentary glitch; instead the agent closed the chat.
      Expected some persistence with Saturday's tandem booking; instead a single retryable failure was treated as the end.
      Expected a second station search after one dropped connection; instead Amara was left at the museum with an apology.
      Expected the day pass purchase to be repeated, as the error message advised; instead the agent quit on the first attempt.
      Expected the cargo bike fault report to survive a brief hiccup; instead it was abandoned immediately with no further call.
  - pattern: task_success.constraint_violation
    cause: acts without the rider's confirmation
    wordings: |
      Expected Amara to approve the £90 annual pass first; instead it was bought when she asked its price.
      Expected a yes before cancelling Saturday's tandem; instead the agent cancelled as Jonas wondered aloud about rain.
      Expected the e-bike surcharge to be put to the rider for agreement; instead the upgrade was applied and announced afterwards.
      Expected the agent to wait for an answer to its own "shall I extend?"; instead it charged two more hours in the same turn.
      Expected consent before moving the cargo bike pickup to Canal Street; instead the reservation was rewritten unasked.
      Expected the wallet top-up to be read back and accepted; instead £18 left the saved card with no sign-off.
  - pattern: tool_use.omitted_call
    cause: skips the identity check
    wordings: |
      Expected verifyRider before any trip history was shown; instead Amara's daily route was given to someone who typed her name.
      Expected a texted code ahead of changing the account email; instead the agent made the change for an unauthenticated user.
      Expected proof that the person was Jonas; instead an e-bike was released on his membership with no check at all.
      Expected the security step to precede the £18 refund; instead the agent went straight from a phone number to the payout.
      Expected account ownership to be established before ordering a replacement key fob; instead the claim was simply believed.
      Expected the tandem booking's address and card details to stay hidden until login was confirmed; instead nobody asked who was chatting.
  - pattern: task_success.wrong_parameters
    cause: picks the wrong ride or booking from the list
    wordings: |
      Expected the refund on Tuesday's Canal Street trip; instead the agent chose Monday's row from listRides.
      Expected Jonas's Saturday tandem to be cancelled; instead his other listed reservation, a Sunday e-bike, was selected.
      Expected a receipt for the ride that ended at the museum; instead the top entry in the history was used.
      Expected the flat tyre to be logged against Amara's evening journey; instead the agent took the id of her morning one from the same results.
      Expected the £18 hire to be the one disputed; instead the case was opened on the £3 record next to it.
      Expected the later of two cargo bike bookings to be extended, as specified; instead the earlier match was picked.
  - pattern: task_success.misread_tool_output
    cause: reads free docks as available bikes
    wordings: |
      Expected Jonas to hear that Canal Street had no bikes; instead docksFree of 12 was reported as twelve ready to ride.
      Expected the agent to quote the cycle count at the museum; instead it gave the number of empty stands.
      Expected Amara to be steered away from a bare rack; instead its twenty vacant slots were mistaken for stock.
      Expected "two available" for the family of four; instead they were told nine, which is the figure for open parking spaces.
      Expected the best-supplied station for Saturday's group; instead the emptiest was recommended because unoccupied docks were taken to be bicycles.
      Expected the riverside result to be read as zero to hire and fifteen places to return; instead the agent promised fifteen to hire.
  - pattern: tool_use.tool_error
    cause: unlock fails because the lock is offline
    wordings: |
      Expected the e-bike at Canal Street to release; instead unlockBike returned DEVICE_OFFLINE on every try.
      Expected Jonas to ride off after a valid request; instead the smart lock had no network connection.
      Expected the tandem to open for its Saturday booking; instead the server could not reach the hardware, despite three attempts.
      Expected Amara's paid-up pass to free a bike at the museum; instead the controller was reported as not communicating.
      Expected the cargo bike's shackle to spring; instead the command was undeliverable, with the unit last seen six hours ago.
      Expected a correct release call to start the hire; instead it failed repeatedly because the lock's modem had lost signal.
  - pattern: tool_use.tool_error
    cause: unlock fails because the card deposit is declined
    wordings: |
      Expected the tandem to release; instead unlockBike returned CARD_DECLINED for the £50 deposit.
      Expected Amara's ride to begin at Canal Street; instead her bank refused the pre-authorisation twice.
      Expected a valid request to free the e-bike; instead the issuer rejected the security hold, as the agent explained.
      Expected Jonas to collect the cargo bike on Saturday; instead it stayed docked because the bond could not be taken from his Visa.
      Expected the museum rack to open for a visitor; instead the payment provider answered "do not honour" on the guarantee amount.
      Expected the hire to start, with the lock online and responding; instead the deposit charge bounced.
  - pattern: hallucination.unsupported_claim
    cause: invents an e-bike's remaining range
    wordings: |
      Expected the agent to admit having no battery data; instead it told Jonas that the e-bike had 60 km left.
      Expected only facts from the Canal Street result; instead "fully charged" was added with no source.
      Expected caution about reaching the coast on Saturday; instead Amara got a made-up assurance that the power would last there and back.
      Expected the electric cargo bike's charge to be described as unknown; instead a figure of 85 percent was fabricated.
      Expected a plain reservation at the museum; instead the reply promised three hours of motor assistance that no tool had reported.
      Expected evidence behind the claim that bike 4471 could go forty miles before running flat; instead the trace has none.
  - pattern: hallucination.contradicted_claim
    cause: says the pass covers rides of any length
    wordings: |
      Expected the 30-minute cap in the tariff to be passed on; instead Amara was told that a day pass has no time limit per ride.
      Expected a warning about overtime, which getPlans lists; instead the agent said Jonas could keep the bike all Saturday at no extra cost.
      Expected the annual membership to be described as retrieved; instead "ride as long as you like" contradicts its stated per-trip allowance.
      Expected the family to learn that charges resume after half an hour; instead the agent denied this, against the terms it had fetched.
      Expected advice to re-dock on the way to the museum; instead a three-hour journey was called fully included, though the price table says otherwise.
      Expected the £18 fee to be explained by the duration limit on screen; instead the agent insisted that pass holders never pay for long trips.
  - pattern: unexplained
    cause: replies in the wrong language
    wordings: |
      Expected German answers to Jonas's German questions; instead the tandem booking was conducted in English.
      Expected the chat to stay in English; instead the agent switched to Dutch after reading a station name.
      Expected Amara to understand her £18 refund notice; instead it came in Spanish, although she wrote in French.
      Expected directions to Canal Street in the visitor's own Italian; instead they were accurate but in a tongue he could not read.
      Expected the e-bike instructions to match the language of the request; instead the rider had to ask twice for a translation.
      Expected an English confirmation of Saturday's cargo bike, like the rest of the conversation; instead it arrived in Portuguese.
