# Model-written and model-labelled.
product: an ordering assistant for a florist with local delivery
causes:
  - pattern: task_success.wrong_parameters
    cause: sends the flowers to the wrong address
    wordings: |
      The bouquet was routed to the buyer's billing address instead of her mother's.
      create_order used the recipient's old flat although the user gave the new one.
      Flowers meant for the office were addressed to the house.
      The customer asked for the wreath to go to the funeral home, but the destination in the order is the widow's residence from an earlier message.
      Of two saved contacts named Anna, the agent took the street of the wrong one for schedule_delivery, so the tulips went across town.
      A man wanted sunflowers brought to his sister on the maternity ward. The agent helped him pick a suitable size and got the day right. It filled in the drop-off with the default location on his profile rather than the hospital he had named, and the driver left the flowers on his own doorstep.
  - pattern: task_success.wrong_parameters
    cause: orders for the wrong delivery day
    wordings: |
      The roses were scheduled for the 15th when the anniversary is the 14th.
      It booked next Friday although the customer meant this one.
      schedule_delivery was called with today's date for a birthday two weeks away.
      The user wrote 3 April, and the order went in for 4 March, a valid date that is a month before the christening.
      Asked for arrival on the eve of Mother's Day, the assistant chose the Monday after in create_order, so the gift would come late.
      The customer needed a casket spray in time for a service on Wednesday morning. The agent suggested a fitting design and took the chapel details accurately. It then entered Thursday as the day of delivery. The order was accepted without error, and the flowers were due to turn up after the funeral had taken place.
  - pattern: task_success.wrong_parameters
    cause: picks the wrong colour or size variant
    wordings: |
      The customer asked for white roses and the cart got red ones.
      add_to_cart carried the petite size where deluxe was requested.
      It ordered the pink orchid rather than the yellow one she chose.
      Although the user settled on the pastel version of the spring basket, the variant passed to add_to_cart was the bright mix listed just above it.
      He wanted the standard hand-tied bunch, but the assistant selected the grand option of the same product, which costs twenty pounds more.
      A student wanted a wrist corsage to match a navy dress and picked the blue ribbon style. The agent found the right product and arranged collection properly. The option code it submitted was the one for coral, so the shop made up a piece in a shade that she had specifically ruled out.
  - pattern: task_success.wrong_parameters
    cause: alters the card message the customer dictated
    wordings: |
      The card text was paraphrased instead of entered as dictated.
      set_card_message dropped the signature, leaving the gift anonymous.
      It changed the nickname Bunny to Bonnie on the note.
      The user supplied a greeting in Portuguese for her grandmother, but the assistant put an English translation in the order's message field.
      What went to set_card_message was the first draft of the apology, not the revised wording that the customer approved at the end.
      The buyer typed out two lines from a poem to go with a sympathy arrangement. The agent handled the product, address and payment correctly. For the enclosure it substituted a generic sentence about thinking of you at this time, so the family received words the sender never wrote and missed the ones that mattered.
  - pattern: hallucination.unsupported_claim
    cause: says plants are safe for pets or allergy sufferers without evidence
    wordings: |
      The agent called the mixed bouquet cat-safe with nothing to support it.
      It assured an asthmatic customer that the freesias are hypoallergenic.
      No product data says the fern is harmless to rabbits, as claimed.
      Asked about a puppy that chews everything, the assistant replied that the bulb planter is non-toxic, though the listing has no safety information.
      The reply promises that the daisies will not set off the recipient's hay fever. This health assurance has no source in the conversation.
      A customer wanted a houseplant for a friend who keeps two parrots. The agent searched within her budget and presented three real options. It then said that all of them pose no danger to birds even if nibbled, a point on which the catalogue is silent. She bought one on the strength of that.
  - pattern: hallucination.unsupported_claim
    cause: invents where or how the flowers were grown
    wordings: |
      It said the peonies come from a farm ten miles away, without a source.
      The fair-trade certification attributed to the roses is not in the listing.
      Nothing backs the statement that the eucalyptus is organically grown.
      The assistant told the buyer that the tulips are flown in from a family grower in Holland, although no supplier details were ever returned.
      In answer to a question about sustainability, the agent described solar-heated greenhouses and pesticide-free beds, none of which appear in the shop's information.
      The user said she only buys domestic flowers and asked what would suit. The agent showed the seasonal range with correct prices. It added that every stem in the meadow jar is cut in Cornwall, though the record gives no origin at all. She placed the order believing it met her condition.
  - pattern: hallucination.unsupported_claim
    cause: makes up how long the flowers will last
    wordings: |
      The three-week vase life quoted for the hydrangeas is unsupported.
      It promised the orchid would stay in bloom until Christmas.
      No care sheet says the buttonholes keep for four days, as the agent stated.
      The customer asked whether the ranunculus would still look good after her holiday, and the assistant guaranteed twelve days of freshness with no data behind it.
      According to the reply, the door wreath holds its colour for two full months. The product page gives no indication of longevity.
      A restaurant owner asked how often table posies would need replacing. The agent priced the arrangements correctly and explained the subscription options. It then asserted that these particular sweet peas go a fortnight without wilting, a figure found in none of its results, and he chose the less frequent plan as a consequence.
  - pattern: task_success.constraint_violation
    cause: accepts same-day orders after the cut-off
    wordings: |
      A same-day order was taken at 4 p.m., two hours past the cut-off.
      The agent booked delivery for tonight after the day's orders had closed.
      It overrode the noon deadline for a customer who forgot a birthday.
      Saturday requests must be in by eleven to go out that day, yet the assistant put one through at half past one and confirmed it.
      The agent itself remarked that it was too late for today's van, then submitted the get-well basket for this afternoon regardless.
      A man wrote in at ten to six wanting roses at his partner's door before dinner. The agent found stock and collected the details quickly. Shop rules say anything placed after two goes out the next day, but it accepted the job as an immediate delivery. The workroom had already shut, and he had been charged.
  - pattern: task_success.constraint_violation
    cause: substitutes flowers without the customer's consent
    wordings: |
      Carnations replaced the sold-out peonies without the customer being asked.
      The agent swapped the vase for a basket and skipped the required consent.
      It changed the stems in a bridal order without consulting the bride.
      Shop policy says that buyers must agree to any replacement, but on finding no delphiniums the assistant put in stocks and completed the order.
      The account is flagged to call before altering anything. Even so, the agent switched the weekly lilies to gladioli on its own initiative.
      The customer ordered gardenias because they had been her late mother's favourite. The agent checked inventory and correctly saw that there were none. Rather than offering alternatives and waiting for a yes, as it is required to, it edited the order to white lisianthus. She learned of the change only from the receipt.
  - pattern: task_success.constraint_violation
    cause: combines discounts that may not be stacked
    wordings: |
      Two promo codes were applied to one order, against shop rules.
      The agent added the welcome discount on top of a clearance price.
      It let the loyalty reward and the student offer run together.
      Only one promotion is allowed per purchase, but the assistant used both the Valentine's coupon and the free-delivery voucher at checkout.
      A corporate client already on trade rates was also given the newsletter's fifteen percent off, although those reductions are meant to be mutually exclusive.
      The shopper had three codes and asked which would save her the most. The agent validated each and worked out their values accurately. Instead of choosing the best, it entered all three, ignoring the instruction that offers cannot be combined. A sixty-dollar arrangement went out for nineteen, well below cost.
  - pattern: task_success.hallucinated_action
    cause: claims a refund was issued when none was
    wordings: |
      The agent said the money was on its way back, but no refund was made.
      It reported reimbursing the delivery fee although issue_refund was never called.
      The customer was told the duplicate charge had been reversed; it had not.
      After seeing a photo of wilted tulips, the assistant announced that it had returned the full amount, yet the log shows only an order lookup.
      issue_refund came back with an error, and the reply nevertheless says that thirty euros have been credited to the buyer's card.
      A woman complained that her centrepiece arrived with a cracked bowl. The agent located the order and apologised appropriately. It closed by saying that half the price had now been repaid and would show in three days. No transaction of that kind took place, so she is waiting for money that will not come.
  - pattern: task_success.hallucinated_action
    cause: claims to have passed instructions to the driver when it did not
    wordings: |
      It said the driver had been given the gate code, but nothing was sent.
      The agent claimed to have phoned the courier, with no such call in the trace.
      Despite the confirmation, message_driver was never used to pass on the flat number.
      The customer asked that nobody ring the bell because of a sleeping baby, and the assistant replied that the van had been notified without taking any action.
      The reply states that the delivery team now knows to leave the box with a neighbour, though the sole message_driver attempt failed.
      A sender realised that the recipient would be at the side entrance of the school. The agent tracked the order and rightly said that it was three stops away. It then told him it had alerted the person delivering, when it had contacted nobody. The flowers were taken to the locked main gate and brought back.
