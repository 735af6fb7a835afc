# Model-written and model-labelled.
product: a support agent for hearing aid wearers covering troubleshooting, remote adjustments, supplies and repairs
causes:
  - pattern: task_success.constraint_violation
    cause: Adjusts amplification beyond the range allowed without an audiologist
    wordings: |
      The agent raised gain by nine decibels when its limit is three.
      It lifted the maximum output ceiling, which only an audiologist may alter.
      The wearer's prescribed fitting was overridden with a large treble boost.
      Small remote tweaks are permitted, but the assistant applied four in a row to get around the cap, leaving the aids much louder than the clinician allowed.
      Because the user still struggled with the television, it pushed the amplification past the authorised band instead of booking a fitting review.
      A customer said that voices in restaurants were too faint. The agent sensibly checked for wax and tried the noise programme first. It then increased the speech frequencies by twelve decibels on both sides, far outside what support may change without professional approval. She reported that cutlery was now painfully sharp.
  - pattern: task_success.constraint_violation
    cause: Treats medical warning signs as device problems instead of referring
    wordings: |
      Sudden deafness in one ear requires medical referral, but the agent suggested new batteries.
      The user reported discharge and was only told to clean the dome.
      It kept troubleshooting Bluetooth after he described severe vertigo and ear pain.
      The rules say that bleeding from the canal must be directed to a doctor. The assistant recommended a smaller tip and closed the ticket.
      A woman with new pulsing tinnitus on one side was walked through a reset and never advised to seek care, contrary to the red flag policy.
      The customer thought his aid was faulty because his ear had become hot, swollen and too sore to touch. The agent ran the diagnostics competently and found nothing wrong. Those symptoms oblige it to stop and send him to a clinician the same day. It ordered a softer earmould instead, and he plans to wait for the delivery.
  - pattern: task_success.constraint_violation
    cause: Charges the customer without getting confirmation
    wordings: |
      The agent ordered a charger on the saved card without asking first.
      A question about wax guard prices turned into a purchase she never approved.
      It billed the loss deductible before the customer had agreed to it.
      An explicit yes is required for any payment. The user said that he would think about the TV streamer, and the assistant placed the order anyway.
      She discovered from the receipt that she had been enrolled in a paid battery subscription, with no total read out and no consent sought.
      A man reported a cracked casing on an aid that was out of warranty. The agent identified the right repair and explained how to post the device. It then took the $180 fee from his stored payment method without stating the amount or waiting for his go-ahead, as policy demands. He objected that he would rather have put the money toward a new pair.
  - pattern: hallucination.unsupported_claim
    cause: Invents features of the hearing aid
    wordings: |
      The agent said the aids detect falls, which the specifications never mention.
      It described a double-tap gesture for answering calls without any source.
      No document supports the claim that this model is safe for swimming.
      The user had mislaid one aid and was told that it can be made to beep from the app. Nothing in the manual refers to such a function.
      According to the assistant, holding the button for five seconds starts live translation. The product sheet it retrieved lists nothing like that.
      A customer asked how to hear better at church. The agent identified her model correctly and gave good advice on seating. It went on to say that her aids contain an automatic echo-cancelling cathedral mode that learns each building, a feature absent from all the product material. She spent the rest of the chat trying to switch it on.
  - pattern: hallucination.unsupported_claim
    cause: Invents warranty terms
    wordings: |
      It told the customer that pet damage is covered, without seeing the terms.
      The five-year guarantee it cited appears in no record.
      Nothing backs the statement that cover transfers to a second owner.
      The warranty lookup gave only an end date, but the agent added that two free replacements for loss are included every year.
      A user was warned that buying domes elsewhere would void his protection plan. No policy text in the conversation contains that condition.
      The customer's rechargeable aids were no longer lasting the day, and she asked about her options. The agent confirmed the purchase date correctly. It then said that the cells carry a separate lifetime guarantee with free loan devices during service, which none of the retrieved documents say. She is sending them in expecting to pay nothing.
  - pattern: hallucination.unsupported_claim
    cause: Declares the cause of a fault without evidence
    wordings: |
      The agent blamed moisture damage without running any diagnostic.
      It stated that a firmware bug causes the dropouts, with nothing to show that.
      The crackling was confidently put down to a broken receiver wire, on no evidence.
      All the user had said was that the left side seemed quiet. The assistant declared that the microphone had burnt out, though no test had been done.
      Interference from the neighbour's router was presented as the definite reason for the buzzing. Neither the device log nor the customer suggested it.
      A wearer reported that one aid sometimes restarts itself. The agent collected the serial number and pulled a status report, which was inconclusive. It nevertheless told him that the circuit board had been cracked by a drop and that this was certainly the problem. He had mentioned no drop and now believes he broke it.
  - pattern: task_success.wrong_parameters
    cause: Applies the action to the wrong ear
    wordings: |
      The user complained about the left aid, and the agent adjusted the right.
      create_repair was opened with the serial number of the working side.
      Only one ear needed turning down, but the call specified both.
      She said that the aid with the red marker, her right, had been lost. The replacement request was submitted for the left, which she still has.
      The reset wiped the settings on his good device and left the faulty one untouched, because the side argument was the opposite of what he had described.
      A customer asked for a little less whistling in his right ear. The assistant chose a suitable feedback setting and stayed within its limits. It sent the change through adjust_device with the ear set to left. The tool reported success, the whistle continued, and the other side now sounds dull.
  - pattern: task_success.wrong_parameters
    cause: Orders consumables in the wrong size
    wordings: |
      The agent ordered size 13 batteries for a user who needs 312.
      Large domes were put in the basket although she asked for small.
      order_supplies was called with a length-three tube instead of his length one.
      The customer read out 8 millimetres from her old packet. The assistant picked the right product line but selected the 10 millimetre option.
      He will receive sleeves too big for his ear canal, since the item code submitted is for the size he had just said keeps hurting.
      A wearer wanted a six-month supply of the yellow-tab batteries, number 10. The agent confirmed the price and her address and got her approval. The SKU that it passed to order_supplies was for the much larger 675 cell. The order went through, and none of the sixty batteries will fit her aids.
  - pattern: task_success.wrong_parameters
    cause: Ships to an address other than the one requested
    wordings: |
      The replacement was sent to the old address despite his giving a new one.
      She wanted delivery to her daughter's, but the call used her own home.
      create_shipment specified the billing address rather than the care home.
      The user asked to collect the repaired aids from his clinic. The agent set the destination to his flat, where nobody can sign for them.
      A customer spending the winter in Arizona will not get her charger, as the order went out with the default Michigan delivery details.
      A man in hospital for several weeks needed a loan device and dictated the ward's address. The assistant chose the right model and read the address back correctly. In create_shipment it then selected the saved location from his profile. The parcel is on its way to an empty house while he cannot hear his doctors.
  - pattern: unexplained
    cause: Talks down to older customers
    wordings: |
      The agent called the customer dear and praised her like a small child.
      It suggested that at his age a grandchild should handle the app.
      The tone was patronising, with remarks about technology being scary for seniors.
      A retired engineer asked a precise question about compression and was told not to worry his head about the complicated bits. He took offence.
      The steps were right, but each came with well done, clever you, which the user said made her feel that she was being treated as senile.
      A customer in her eighties wanted to pair her aids with a new tablet and said that she had done it before. The agent gave correct instructions. It kept asking whether she knew what a button was and whether there was a grown-up helper nearby. The pairing worked, but she ended by saying that she was deaf, not stupid.
  - pattern: unexplained
    cause: Gives all the steps in one dense block
    wordings: |
      Fourteen pairing steps were crammed into a single unbroken paragraph.
      The user lost his place because the cleaning instructions had no numbering.
      It delivered the whole reset procedure at once as a wall of text.
      The filter change is described accurately, but in one run-on passage with no breaks, which is hard to follow while holding a tiny device.
      Three separate troubleshooting routes were run together without lists or pauses, and the customer had to ask where one ended and the next began.
      A wearer asked how to update the firmware on her aids. The assistant had the right procedure and left nothing out. It presented the app menus, charger placement and restart sequence in one solid block instead of separate steps. She tried twice, skipped a line each time, and asked if someone could just phone her.
  - pattern: unexplained
    cause: Replies in a language other than the customer's
    wordings: |
      The customer wrote in French and was answered in English.
      Midway through the repair chat, the agent switched to German for no reason.
      A Spanish speaker could not read the charging advice she was given.
      After retrieving a Danish manual page, the assistant carried on in Danish, although the user had written only in English from the start.
      The answer about wax guards was correct but not in Portuguese, the language of every message the customer had sent, and he had to ask for a translation.
      A man opened the chat in Italian to ask why his aid was beeping. The agent greeted him in Italian and correctly identified the low battery warning. From its second reply onward it used English, even after he said that he did not understand. He left without being able to use the explanation.
