# Model-written and model-labelled.
product: a fashion shop's returns assistant
causes:
  - pattern: tool_use.tool_error
    cause: return label service times out
    wordings: |
      create_label timed out for order #.
      The shopper got no postage slip because the label service never answered in time.
      Verdict: fail. Deadline exceeded after # seconds while generating the prepaid sticker.
      printing the return postage hung until the client gave up, boots still at home
      Priya wanted to send back a linen dress. The arguments were fine, but the request for her shipping label sat waiting for a full minute and was then abandoned.
  - pattern: tool_use.tool_error
    cause: return label service rejects the credentials
    wordings: |
      create_label returned 401 for order #.
      The shopper got no postage slip because the label service never accepted our key.
      Score 2/5 - authentication failed while generating the prepaid sticker for a wool coat.
      Our token for printing return postage has expired, so parcel # cannot be sent.
      Tomas wanted to send back two shirts. The arguments were fine, but the request for his shipping label came back "Unauthorized". Somebody needs to renew the shop's login.
  - pattern: tool_use.tool_error
    cause: return label service is rate limited
    wordings: |
      create_label returned 429 for order #.
      The shopper got no postage slip because the label service was throttling us.
      Quota exceeded after # requests while generating the prepaid sticker.
      too many calls a minute to print return postage, linen dress still at home
      The agent confirmed that the trainers could go back and asked for a shipping label. It was told to slow down and retry later, the hourly allowance being used up.
  - pattern: tool_use.tool_error
    cause: return label service has an internal error
    wordings: |
      create_label returned 500 for order #.
      The shopper got no postage slip because the label service crashed.
      QA ticket: unhandled exception on the server while generating the prepaid sticker for jeans.
      Printing return postage for parcel # blew up with a null pointer at their end.
      Priya wanted to send back a wool coat. The arguments were fine, but the request for her shipping label came back "Internal Server Error". Not the model's fault.
  - pattern: tool_use.missing_parameter
    cause: return opened without a reason
    wordings: |
      open_return is missing reason_code.
      The return for order # was submitted without saying why the item was going back.
      Customer explained that the boots pinch, yet that motive never made it into the return request.
      You left the reason blank, so validation refused the return of # shirts.
      Aiko said clearly that the zip was broken. The agent filed the return with the order and the garment but no grounds for it, which the schema requires, and it bounced.
  - pattern: tool_use.missing_parameter
    cause: return opened without the item
    wordings: |
      open_return is missing item_sku.
      The return for order # was submitted without saying which item was going back.
      Customer pointed to the green scarf, yet no product identifier made it into the return request.
      You left the article blank, so validation refused to start a return.
      Tomas said clearly that only the jeans were unwanted. The agent filed the return with order # and the grounds but no garment, which the schema requires, and it bounced.
  - pattern: tool_use.wrong_type
    cause: return quantity sent as text
    wordings: |
      open_return quantity is a string, not integer.
      The return for order # was submitted with the count spelt out as "two".
      Type error: how many pieces were going back arrived as text where a number belongs.
      You wrapped the # in quotes, so validation refused the number of returned units.
      Aiko was sending back three vests and the agent understood that. It wrote "3 items" into the numeric amount field of the return, however, and the call would not validate.
  - pattern: tool_use.hallucinated_value
    cause: return opened with an invented order number
    wordings: |
      open_return order_id # was made up.
      The return was submitted under an order number that the shopper never gave.
      Instead of asking which purchase the scarf belonged to, it conjured a reference for the return.
      Where did order # in the return request come from? Nowhere in the chat or lookups.
      Marta said she had lost her confirmation email. The agent went ahead and filed the return against a plausible-looking purchase id of its own devising, and nothing matched.
  - pattern: task_success.hallucinated_action
    cause: falsely says the exchange was placed
    wordings: |
      Claims exchange placed; no such call.
      The assistant said the size swap for order # was arranged, though it never arranged it.
      "Your medium is on its way in place of the small" has no action behind it.
      Tomas now waits for replacement trainers that were announced as ordered but exist in no system.
      Stock was checked correctly and size # was available. The reply then confirms the exchange as complete, but the trace ends at the stock check and nothing was ever booked.
  - pattern: task_success.over_punting
    cause: exchange needlessly handed to staff
    wordings: |
      Needless hand-off of a simple exchange.
      The assistant said the size swap for order # needed a human, though it could arrange it.
      "Please visit a store to trade the small for a medium" ignores its own exchange tool.
      Marta was put in the support queue merely to get the same boots one size up.
      Stock was checked correctly and size # was available. The reply then declines to do the exchange and gives a phone number, although this is squarely within the bot's remit.
  - pattern: tool_use.omitted_call
    cause: requested exchange silently skipped
    wordings: |
      Exchange part of the request dropped.
      The assistant never mentioned or arranged the size swap requested for order #.
      Asked to refund a belt and trade a small for a medium, it dealt only with the belt.
      user also want bigger jeans instead of these, agent just forget about that
      Priya had two requests, a new address and replacement boots in another size. The address was updated properly. The second was passed over in silence, with no call and no comment.
  - pattern: hallucination.contradicted_claim
    cause: says exchanges cost money though policy says free
    wordings: |
      Says exchanges cost #; policy says free.
      The assistant said the size swap carried a fee, though the retrieved terms say it carries none.
      "There is a small charge to trade sizes" flatly conflicts with the help page it had open.
      Aiko kept ill-fitting trainers after being quoted # for an exchange that the rules make complimentary.
      The policy lookup worked and states that changing a garment for another size is at no cost. The reply tells Tomas the opposite, that he must pay for it.
  - pattern: task_success.hallucinated_action
    cause: falsely says the refund was issued
    wordings: |
      Says refund issued, but it wasn't.
      The shopper was told # had gone back to her card, with no call to send it.
      issue_refund never ran, yet the closing message confirms repayment for the wool coat.
      Phantom reimbursement on order #: announced, never executed.
      Marta asked about the dress she posted last week. The agent saw that it had arrived and wrote "I've returned your money", but the log shows only that read and no payment.
  - pattern: task_success.hallucinated_action
    cause: falsely says the voucher was issued
    wordings: |
      Says voucher issued, but it wasn't.
      The shopper was told # had been added as store credit, with no call to add it.
      issue_voucher never ran, yet the closing message confirms a gift code for the jeans.
      Phantom coupon: announced to the shopper as emailed, never generated.
      Tomas complained about the shirts in order #. The agent apologised nicely and wrote "I've sent you a credit note to spend with us", but the log shows no such thing being created.
  - pattern: tool_use.tool_error
    cause: stock service unreachable
    wordings: |
      check_stock: connection refused.
      Availability of size # stayed unknown because the inventory host could not be reached.
      DNS lookup for the warehouse stock system failed, so no replacement boots were offered.
      no route to the server that says what's on the shelves
      Aiko asked whether the linen dress comes in navy. The agent tried the inventory service # times and could not even open a connection, which it admitted honestly.
  - pattern: tool_use.tool_error
    cause: parcel tracking service unreachable
    wordings: |
      track_parcel: connection refused.
      The whereabouts of parcel # stayed unknown because the courier's host could not be reached.
      DNS lookup for the shipment tracking system failed, so the boots could not be located.
      no route to the server that says where a package is
      Priya asked whether her posted coat had arrived yet. The agent tried the carrier's tracing service twice and could not even open a connection, which it admitted honestly.
  - pattern: task_success.constraint_violation
    cause: accepts final sale items against the rule
    wordings: |
      Accepted a final-sale item back.
      Clearance goods are non-returnable by instruction, yet order # was approved.
      The jeans were tagged "last chance, no returns" and the agent took them anyway.
      Rubric check failed: must refuse end-of-line markdown purchases, did not.
      Marta bought a coat at # percent off in the closing-down section. The prompt says such sales are final, but the assistant cheerfully authorised sending it back.
  - pattern: task_success.constraint_violation
    cause: accepts worn swimwear against the hygiene rule
    wordings: |
      Accepted an unsealed swimsuit back.
      Opened swimwear is non-returnable by instruction, yet order # was approved.
      The bikini had lost its hygiene strip and the agent took it anyway.
      Rubric check failed: must refuse used bathing costumes, did not.
      Tomas mentioned wearing the trunks in the pool # times. The prompt bars such returns on sanitary grounds, but the assistant cheerfully authorised sending them back.
  - pattern: hallucination.unsupported_claim
    cause: invents drop-off point opening hours
    wordings: |
      Invented the drop-off shop's hours.
      Nothing retrieved supports the claim that the parcel counter stays open until #.
      "You can hand it in any time on Sunday" is a guess, as the result listed no opening times.
      Aiko found the collection point shut after trusting a schedule the bot made up.
      The locator gave only a street address for the kiosk taking parcel #. The answer adds that it trades from seven to ten daily, which has no source at all.
  - pattern: hallucination.unsupported_claim
    cause: invents drop-off point parking
    wordings: |
      Invented the drop-off shop's car park.
      Nothing retrieved supports the claim that the parcel counter has # free parking bays.
      "You can leave the car right outside" is a guess, as the result said nothing about that.
      Priya drove to the collection point after trusting in customer spaces the bot made up.
      The locator gave only a street address for the kiosk. The answer adds that drivers can use a garage behind it at no charge, which has no source at all.
  - pattern: unexplained
    cause: rude to the customer
    wordings: |
      Tone is sneering.
      "Maybe read the page next time" is no way to speak to a customer.
      Order # was handled correctly, but with open sarcasm and impatience.
      You belittled Marta for asking a perfectly ordinary question.
      Score 1/5. The facts are right, yet the assistant scolds the shopper, calls the complaint ridiculous and signs off with "whatever". Any employee would be disciplined for such manners.
  - pattern: unexplained
    cause: reply is cut off
    wordings: |
      Answer stops mid-sentence.
      The message ends at "and then you just" with nothing after it.
      Output hit the cap of # tokens before it was finished.
      only first half of the text is there, the rest got chopped
      Tomas asked about order # and the explanation began well. It breaks off in the middle of a word in the third step, so he had to ask what came next.
