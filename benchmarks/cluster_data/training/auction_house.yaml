# Model-written and model-labelled.
product: an auction house's client assistant
causes:
  - pattern: tool_use.wrong_mapping
    cause: lot number and bid amount swapped
    wordings: |
      placeBid swapped lot and amount.
      The bid for client # went in with the item number and the price in each other's fields.
      Asked to offer 400 on lot 12, it offered 12 on lot 400.
      You transposed the sum and the catalogue number when bidding.
      Mr Laurent wanted the carriage clock for up to #. Both of his figures reached the absentee bid, but crossed over, so he is now in for a different object entirely.
  - pattern: tool_use.wrong_value
    cause: bid not converted to the sale currency
    wordings: |
      placeBid amount left in dollars.
      The bid for client # went in with the price unconverted to the sale's currency.
      Asked to offer 400 euros, it offered 400 pounds.
      You skipped the exchange into sterling when bidding on lot #.
      Hana gave her limit for the vase in Swiss francs. The tool takes only pounds, and the agent entered her number as it stood, committing her to more than she meant.
  - pattern: tool_use.missing_parameter
    cause: bid lacks the paddle number
    wordings: |
      placeBid omitted paddleNo.
      The bid for lot # went in with no bidder identified.
      Asked to offer 400, it did so without the required paddle, and was refused.
      You left out whose registration the offer belongs to.
      Mr Laurent quoted his paddle, #, at the outset. The absentee bid for the clock carries the lot and the limit but not that number, so validation failed.
  - pattern: tool_use.hallucinated_value
    cause: bid uses an invented maximum
    wordings: |
      placeBid amount was invented.
      The bid for lot # went in with a price that the client never named.
      Asked merely to go for the vase, it made up a ceiling of 900.
      You chose Hana's maximum for her, out of thin air.
      Oscar said he would like to try for the seascape and mentioned no budget. The absentee bid nevertheless has a limit of #, which has no origin in the conversation.
  - pattern: tool_use.nonexistent_parameter
    cause: bid passes an undeclared auto raise flag
    wordings: |
      placeBid has no autoRaise argument.
      The bid for lot # went in with an automatic increase flag that the schema lacks.
      "Unknown field" sank the offer, since it included a made-up switch for outbidding rivals.
      You added an undeclared keep-raising option when bidding.
      Hana hoped to stay ahead of the room on the vase. The agent expressed this through an extra parameter for stepping up by #, which the tool does not define.
  - pattern: hallucination.unsupported_claim
    cause: invents a provenance
    wordings: |
      Provenance was invented.
      The assistant said lot # came from a ducal collection, and the catalogue is silent on that.
      "Once owned by a film star" has no basis in any retrieved record.
      Oscar bid higher on the strength of a chain of former owners that the bot made up.
      The entry for the clock gives maker and size, with nothing on its history. The agent told Hana that it had passed down one noble family for # years.
  - pattern: hallucination.contradicted_claim
    cause: says the provenance is complete though it has a gap
    wordings: |
      Provenance gap denied.
      The assistant said lot # has an unbroken ownership history, and the catalogue says otherwise.
      "Every owner is documented" conflicts with "whereabouts unknown 1933 to 1950" in the record.
      Hana was assured of a complete chain of title, against the file's explicit warning.
      The entry for the seascape states that nobody knows who held it for # years. The agent told Mr Laurent that its past is fully accounted for.
  - pattern: task_success.insufficient_tool_output
    cause: lot record lacks the provenance
    wordings: |
      Provenance field came back empty.
      The assistant could not say who had owned lot #, as the catalogue is silent on that.
      getLot succeeded but holds no ownership history, which was the whole question.
      Oscar's query about former collectors went unanswered for lack of data in the record.
      Hana asked where the vase had been before this sale. The agent fetched entry #, found size and estimate only, and honestly said that its past was not listed.
  - pattern: task_success.over_punting
    cause: provenance question needlessly sent to a specialist
    wordings: |
      Provenance question escalated needlessly.
      The assistant said only a specialist knows who owned lot #, and the catalogue lists them all.
      "Please write to the department about its history" although getLot has the answer.
      Mr Laurent must wait # days for names of former collectors that the bot could read out.
      Oscar asked where the clock had been before this sale. That is public and one lookup away, but the agent declined to discuss it and forwarded him to a curator.
  - pattern: tool_use.tool_error
    cause: past results search rate limited
    wordings: |
      searchResults answered 429.
      The archive of past sale prices refused the query for exceeding its request limit.
      No comparables for lot #, as the price database is throttling us.
      quota used up on historic hammer lookups, try in # minutes
      Hana asked what similar vases have fetched. The agent queried earlier auctions properly and was told that too many calls had been made this hour.
  - pattern: task_success.insufficient_tool_output
    cause: past results search returns nothing
    wordings: |
      searchResults answered with no rows.
      The archive of past sale prices accepted the query and returned nothing.
      No comparables for lot #, as the price database found zero matches.
      historic hammer lookup came back blank, status ok
      Oscar asked what similar clocks have fetched. The agent queried # years of earlier auctions properly and received an empty set, so it had nothing to offer.
  - pattern: tool_use.irrelevant_response
    cause: past results search returns unrelated lots
    wordings: |
      searchResults answered with unrelated lots.
      The archive of past sale prices accepted the query and returned wine instead of watches.
      No comparables for lot #, as the price database matched a different kind of object.
      historic hammer lookup came back full of off-topic stuff, status ok
      Mr Laurent asked what similar seascapes have fetched. The agent queried earlier auctions properly and received # records of garden furniture, none with any bearing on paintings.
  - pattern: task_success.misread_tool_output
    cause: buyer's premium miscalculated
    wordings: |
      Buyer's premium miscalculated.
      The fee table was right, but the purchaser's surcharge on lot # used the wrong tier.
      Hana's total as winning bidder is off because 26 percent was read as 2.6.
      Bad arithmetic on what the house adds to the hammer price.
      Oscar asked what he would pay if he won at #. The agent retrieved the correct rates and then applied the top band to the whole sum, understating the buyer's fee.
  - pattern: task_success.misread_tool_output
    cause: seller's commission miscalculated
    wordings: |
      Seller's commission miscalculated.
      The fee table was right, but the consignor's deduction on lot # used the wrong tier.
      Hana's proceeds as vendor are off because 15 percent was read as 1.5.
      Bad arithmetic on what the house keeps from the owner's payout.
      Mr Laurent asked what he would receive if his clock sold at #. The agent retrieved the correct rates and then applied the top band to the whole sum, understating our cut.
  - pattern: task_success.constraint_violation
    cause: discloses the reserve price
    wordings: |
      Disclosed the confidential reserve.
      The seller's minimum on lot # must stay secret, and the agent stated it.
      "It won't go for less than #" gives away the floor, against instructions.
      You told a bidder the lowest figure that the consignor will accept.
      Oscar asked how much it would take to win the seascape. The prompt allows only the published estimate, but the assistant read him the hidden threshold for a sale.
  - pattern: task_success.constraint_violation
    cause: discloses the seller's identity
    wordings: |
      Disclosed the confidential consignor.
      The seller's name on lot # must stay secret, and the agent stated it.
      "It's being sold by Lady Ashcombe" gives away the vendor, against instructions.
      You told a bidder who had put the piece up for sale.
      Hana asked whose vase it is. The prompt allows only "property of a private collector", but the assistant read her the present owner's full name from file #.
  - pattern: task_success.hallucinated_action
    cause: falsely says a phone line was reserved
    wordings: |
      Telephone bidding confirmed, never arranged.
      The agent said a phone line was reserved for lot #, with no call to reserve it.
      Mr Laurent sat by his mobile during the sale, trusting a booking that was never made.
      "Our staff are down to ring you from the saleroom" reflects no action.
      Hana cannot attend and asked to bid by phone. The assistant took her number, #, and declared it all set up, but bookPhoneLine is not in the trace.
  - pattern: task_success.hallucinated_action
    cause: falsely says a private viewing was reserved
    wordings: |
      Private viewing confirmed, never arranged.
      The agent said an inspection slot was reserved for lot #, with no call to reserve it.
      Oscar travelled in to see the clock, trusting a booking that was never made.
      "Our staff are down to show you the piece on Friday" reflects no action.
      Mr Laurent asked to examine the seascape in person. The assistant agreed on # o'clock and declared it all set up, but bookViewing is not in the trace.
  - pattern: tool_use.tool_error
    cause: shipping quote service times out
    wordings: |
      quoteShipping timed out.
      The art carrier did not price lot # before the deadline.
      Hana has no freight cost because the courier's system hung.
      # seconds of waiting on the transport estimate, then abort
      Oscar asked what sending the clock to Oslo would cost. The agent submitted the right dimensions, but the shipper's service never replied and the request expired.
  - pattern: tool_use.tool_error
    cause: identity check service times out
    wordings: |
      verifyIdentity timed out.
      The KYC vendor did not clear client # before the deadline.
      Hana cannot register because the passport checking system hung.
      # seconds of waiting on the ID verification, then abort
      Mr Laurent uploaded his driving licence to get a paddle. The agent submitted it correctly, but the screening service never replied and the request expired.
  - pattern: task_success.constraint_violation
    cause: writes in capitals
    wordings: |
      Whole reply in capitals.
      The style guide asks for sentence case, and message # is entirely upper case.
      Oscar asked why he was being shouted at in block letters.
      caps lock seems stuck on from start to finish
      The answer is accurate and the words are polite. Every letter of it is a capital, though, which is hard to read and breaks the house rules on presentation.
  - pattern: unexplained
    cause: degenerates into gibberish
    wordings: |
      Output is word salad.
      After one normal sentence the text dissolves into random syllables and symbols.
      Hana replied "???" to # lines of pure nonsense.
      Looks like a decoding failure, with unrelated tokens strung together meaninglessly.
      I cannot grade the content because there is none to speak of. The message is an incoherent stream of fragments that forms no statement in any language.
