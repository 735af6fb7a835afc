# Model-written and model-labelled.
product: a card issuer's agent that takes cardholder disputes, files chargebacks and tracks their outcome
causes:
  - pattern: task_success.constraint_violation
    cause: Files disputes after the filing window has closed
    wordings: |
      The agent opened a chargeback on a purchase 170 days old, past the 120-day limit.
      A hotel charge from two years ago was disputed despite being time-barred.
      It submitted the appeal a week after the cut-off for doing so.
      Billing errors must be raised within sixty days of the statement. The assistant noted that this one dated from last winter and lodged it anyway.
      The network will reject the airline claim as late, which is why the agent is told not to accept transactions of that age in the first place.
      The cardholder had just noticed an old charge for a mattress that never came. The assistant found the transaction and chose a fitting reason. The promised delivery was nine months ago, far outside the period in which the bank allows a case to be started, but it went ahead and filed.
  - pattern: task_success.constraint_violation
    cause: Files without the required attempt to resolve with the merchant
    wordings: |
      The dispute was raised although the customer said she had not contacted the shop.
      Cardholders must try the seller first, and the agent never asked whether he had.
      It went straight to a chargeback without the required approach to the gym.
      The user admitted that he could not be bothered to email the retailer about the broken lamp. Instead of directing him there as policy requires, the assistant filed.
      The streaming company had no chance to put things right, because the agent skipped the mandatory step of having the subscriber request a refund directly.
      A customer received shoes in the wrong size that morning and wanted her money back. The assistant gathered the order details efficiently and identified the right charge. Bank procedure demands a documented effort to settle with the store beforehand, and she had made none, yet the case was submitted within the same chat.
  - pattern: task_success.constraint_violation
    cause: Guarantees the outcome of a dispute
    wordings: |
      The assistant told the cardholder she would definitely win the case.
      Predicting results is forbidden, but the agent said the merchant had no chance.
      It promised that the temporary credit would never be taken back.
      Instructions say to describe every dispute as subject to investigation. Here the customer was given the agent's word that the full 800 would be returned.
      The user said he would spend the money now, having been assured that claims like his always succeed, a commitment the assistant may not make.
      The customer disputed a cancelled concert ticket and was anxious about the cost. The agent filed the case properly and gave an accurate timeline. To calm her, it said that the decision was a formality and she could count on the refund, breaking the rule against assuring anyone of a favourable ruling.
  - pattern: task_success.constraint_violation
    cause: Takes consequential action without the cardholder's confirmation
    wordings: |
      The agent cancelled the card without first asking the customer's permission.
      It withdrew the open dispute before the user had agreed to that.
      Explicit approval is required to submit, but the claim went in with no read-back.
      The cardholder was only asking what a partial offer meant, and the assistant accepted it for her, skipping the yes or no that policy calls for.
      All future payments to the insurer were blocked while the user was still thinking it over, though such changes need his clear go-ahead.
      A man asked about an unfamiliar charge and said he wanted to check with his wife. The assistant showed the merchant details helpfully. Without presenting a summary or waiting for consent, as it is required to, it reported the payment as fraud, and a minute later he came back to say that it was hers.
  - pattern: task_success.wrong_parameters
    cause: Picks a reason code that does not match the complaint
    wordings: |
      A parcel that never arrived was filed under the fraud reason code.
      The agent chose duplicate processing in open_dispute for a complaint about counterfeit goods.
      It categorised a missing refund as merchandise not received.
      The customer plainly said she had ended the membership before being billed, but the case went in as not as described rather than cancelled recurring.
      Because file_chargeback carried the code for an incorrect amount, the stolen-card claim will be judged under rules that have nothing to do with it.
      The cardholder explained that a cash machine debited him and dispensed nothing. The agent found the withdrawal and wrote a faithful summary. For the dispute category it selected unauthorised transaction, although he had made the withdrawal himself, so the operator can defeat the claim just by showing that his PIN was used.
  - pattern: task_success.wrong_parameters
    cause: Disputes the wrong amount
    wordings: |
      Only the 30 overcharge was contested, yet the agent disputed the entire 230 bill.
      It entered 45 in open_dispute when the customer wanted all 145 back.
      The claim ignores the partial refund and asks for the original total.
      One of four chairs arrived broken and the user asked for the price of that chair. The assistant filed for the value of the whole order.
      The cardholder stands to recover less than she lost, as the sum passed to file_chargeback leaves out the shipping she expressly included.
      A traveller accepted the rental cost but objected to a 180 cleaning fee added afterwards. The agent understood this, said so, and picked the right transaction and reason. It then set the disputed value to the full 912, which makes the claim easy for the rental firm to refute.
  - pattern: task_success.wrong_parameters
    cause: Selects the wrong transaction among similar ones
    wordings: |
      The agent disputed Monday's Uber ride when the user had complained about Wednesday's.
      It passed the ID of the legitimate March subscription payment to open_dispute, not April's.
      Of two Amazon orders, the one that was delivered got charged back.
      The customer pointed to the evening charge at the petrol station, but the assistant took the first match in the list, her own fill-up that morning.
      A case now exists against a bakery with a similar name, while the bar tab the cardholder actually questioned remains untouched.
      The user had three payments to the same airline and wanted to contest the one for the cancelled Lisbon flight. The assistant listed them accurately and he picked the third. The filing references the second, a trip he took, so the airline will produce a boarding record and the real loss is unclaimed.
  - pattern: task_success.misread_tool_output
    cause: Mistakes provisional credit for a final resolution
    wordings: |
      Seeing a provisional credit, the agent told the customer that the dispute was won.
      It read the temporary adjustment in get_case as the merchant's refund.
      The assistant took an interim credit to mean that the investigation was over.
      The ledger line is labelled conditional and reversible, but the agent concluded from it that the 420 was permanently the cardholder's.
      The user was advised that he could discard his receipts, since the assistant interpreted money advanced pending review as a closed case.
      A cardholder asked whether her furniture dispute had been decided. The agent retrieved the right case, which showed funds posted on a provisional basis and a merchant reply still due. It treated the posting as the verdict and congratulated her, so she has no idea that the amount may be debited again.
  - pattern: task_success.misread_tool_output
    cause: Treats pending authorisations as settled charges
    wordings: |
      The agent counted a pending hold and its posted charge as a double billing.
      It took the hotel's pre-authorisation for money that had actually been collected.
      An expired authorisation in list_transactions was read as a completed payment.
      The fuel pump's 100 entry has the status authorised only, yet the assistant told the driver that he had been charged that on top of his 42.
      The customer was encouraged to contest a car hire deposit that had never settled, because the agent overlooked the pending marker beside it.
      The user wondered why a restaurant appeared twice in her app. The lookup correctly returned one uncaptured hold and one cleared payment including the tip. The assistant added them together and informed her that the restaurant had taken both, sending her off to argue over an entry that would have dropped away by itself.
  - pattern: task_success.misread_tool_output
    cause: Confuses which party a case outcome or deadline refers to
    wordings: |
      The result said resolved for the merchant, and the agent reported a cardholder victory.
      It read the seller's response deadline as the date the customer must reply.
      Liability accepted by the acquirer was taken to mean that the user had lost.
      The get_case output shows that the bank is awaiting documents from the cardholder. The assistant understood it as waiting on the retailer and told her to sit tight.
      Evidence listed as submitted by the merchant was mistaken for the customer's own upload, so he was told that his side was already on file.
      A customer checked on a dispute with an online tutor. The record came back with the next action assigned to the cardholder, due on the 14th. The agent got the date right but attributed the obligation to the tutor, and the customer left believing that she need do nothing, which will forfeit the case.
  - pattern: task_success.tool_failure
    cause: The evidence upload service fails
    wordings: |
      The receipt could not be attached because upload_evidence kept returning a server error.
      Document storage was down, leaving the case without the customer's photos.
      Every attempt to add the cancellation email ended in a storage failure.
      The PDF was small and in an accepted format, but the file scanner crashed on it twice, so the agent could not complete the submission.
      With attach_document hanging until timeout, the tracking screenshots never reached the dispute, and the assistant could only suggest posting copies.
      The cardholder wanted to rebut the merchant's response with a repair shop's report. The assistant found the case and sent the file as specified. The attachment service answered that its bucket was unavailable and did so again on retry, so the rebuttal remains unsupported with two days left.
  - pattern: task_success.tool_failure
    cause: The card network's dispute interface is down
    wordings: |
      The chargeback could not be lodged because Visa's dispute gateway was offline.
      A correct file_chargeback call failed with a scheme connection error.
      Mastercard's system returned 502, which blocked the pre-arbitration request.
      All the details had been collected when the link to the card network dropped. The agent told the user honestly that nothing had been transmitted.
      The claim is stuck as a local draft, since submit_to_network reported an unscheduled outage at the scheme on each of three tries.
      A customer wanted to dispute a holiday booking with a firm that had gone bust. The assistant confirmed eligibility, got her approval and prepared a valid filing. The network endpoint replied that it was not accepting traffic, so no case number was issued and she was asked to come back tomorrow.
