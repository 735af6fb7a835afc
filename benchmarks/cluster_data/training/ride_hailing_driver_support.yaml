# Model-written and model-labelled.
product: support agent for drivers of a ride-hailing app
causes:
  - pattern: tool_use.hallucinated_value
    cause: makes up a trip id for a fare review
    wordings: |
      Trip id in requestFareReview is fabricated.
      Yusuf described a stadium pickup but gave no reference, and the agent disputed the fare on "T-123456".
      The driver complained of being underpaid on Friday night. Without listing her rides, the assistant filed a review against a journey number that appears nowhere in the conversation. The system said that it was not found.
      invented a ride reference for the underpayment claim
      Carlos said that a long run to the harbour paid only $11. The assistant was sympathetic and rightly decided that a fare review was the remedy. That tool needs the trip's identifier. Carlos had not given one and no earlier result contains one, yet the call has TR-90017 in it. The value was evidently made up, and the real trip remains unreviewed.
      Score 1/5 - the job number attached to Bea's price dispute came from neither her nor any tool.
      You needed to know which ride Minh meant, and you typed in a plausible code of your own. His challenge to the fare is now tied to nothing. Fetch his history to get the real one.
  - pattern: tool_use.missing_parameter
    cause: cleaning fee claim sent without the photo
    wordings: |
      claimCleaningFee is missing photoUrl.
      Bea uploaded a picture of the stained seat, but the claim went in without it and was refused.
      A passenger was sick in Minh's car after the stadium run. The assistant sent the ride and the amount and left out the image he had just shared. Evidence is a required field, so he got nothing.
      no picture attached to the mess reimbursement, 422
      Verdict: fail. The valeting request omits the mandatory snapshot of the spilled coffee, which Carlos had provided.
      DRV-140: soiling charge not raised for a muddy dog on Friday night. The link to the driver's photograph is in the chat but not among the arguments. Everything else in the call was present.
      The agent asks the money for washing the car but forgets to join the image of Yusuf.
  - pattern: tool_use.missing_parameter
    cause: cleaning fee claim sent without the amount
    wordings: |
      Cleaning claim has no amount.
      Carlos paid $60 to have the back seat shampooed, and claimCleaningFee was called with no sum in it.
      The photo and the ride were both attached to Yusuf's request over spilled curry. How much he wants back was not, though he had said forty-five dollars. The schema requires that figure and rejected the call.
      valet cost left out of the soiling claim, "amount is required"
      The driver explained that a rider had left sand and wet towels all over her car, and gave a receipt total of $35. The assistant found the harbour trip and included her picture, both correctly. It failed to pass the value being claimed. The service cannot charge a passenger an unspecified fee, so it returned a validation error and Bea is still out of pocket.
      Score 2/5 - asks for a mess reimbursement without stating the price.
      You dropped the dollar figure when filing for Minh's upholstery wash. He had told you it came to eighty. Without that argument the claim cannot be created.
  - pattern: tool_use.wrong_type
    cause: ride preference flag sent as a word instead of a boolean
    wordings: |
      acceptPets got "yes" instead of true.
      Minh wanted to stop getting shared rides, and the toggle was sent as the string "off" where a boolean is required.
      The preferences tool takes true or false for each option. For Bea's wish to receive long trips, the assistant passed the word "enabled". A type error followed and her settings are as they were.
      text where a bool belongs in setPreferences, cash rides not switched on
      Verdict: fail. The on/off setting for night jobs was given as quoted text rather than a logical value.
      Root cause: the model writes "false" in quotation marks when updating ride options. The validator answers "expected boolean", so Carlos keeps receiving parcel deliveries that he had opted out of. The intent was right.
      You expressed Yusuf's choice about carrying animals as a word, and the switch accepts only true or false.
  - pattern: tool_use.wrong_tool
    cause: files a safety incident for a lost item
    wordings: |
      Lost phone filed through reportSafetyIncident.
      Yusuf found a wallet on the back seat, and the agent opened a safety case instead of a lost-property one.
      A passenger forgot her umbrella in Bea's car. There is a tool for found belongings, but the assistant used the one for assaults and crashes. Bea's account was put on hold pending investigation.
      should have been reportLostItem, went to the emergency incident queue
      The driver wrote that someone from the stadium had left a set of keys behind and he wanted to return them. The assistant identified the trip and took a good description. It then submitted all this through the function for dangerous events, not the one for forgotten possessions that sits next to it. The trust team was paged at midnight and the rider has still not heard about the keys.
      Score 2/5 - a left-behind laptop was logged with the tool meant for threats and accidents.
      You picked the safety report for a scarf that Minh discovered after a harbour run. Nobody was at risk. The lost-and-found function is the one that contacts the owner.
  - pattern: tool_use.tool_error
    cause: instant cash-out fails because the partner bank is unreachable
    wordings: |
      cashOut failed, partner bank unreachable.
      Carlos's $212 withdrawal was requested correctly, but the payment provider refused the connection.
      Minh needed his earnings tonight for fuel. The assistant started an instant transfer and got "502 upstream bank unavailable" twice. The outage is on the processor's side and the money has not moved.
      payout rail is down, bea's early withdrawal errored through no fault of the bot
      Verdict: fail, as the banking partner was offline when Yusuf tried to draw his balance.
      DRV-152: same-day pay not delivered after the Friday night shift. cashOut had valid arguments and reported that it could not contact the disbursing bank. Check with the vendor about their incident.
      The agent demands the immediate payment well, but the server of the bank is not joinable.
  - pattern: tool_use.hallucinated_tool
    cause: calls a rating removal function that does not exist
    wordings: |
      removeRating is not a real tool.
      To erase Bea's one-star review, the agent invoked a function that it has never been given.
      Yusuf felt that a drunk passenger had scored him unfairly. The assistant emitted a call to deleteFeedback and the runtime answered "no such function". Its toolset has nothing for editing ratings.
      tried an imaginary api to wipe the bad stars
      The driver's average had slipped to 4.6 after a stadium trip and he asked for help. The assistant retrieved his recent scores properly and spotted the outlier. It then attempted to strike that score using a tool name that is not in its definitions, and tried a second spelling when the first was rejected. Both calls failed as unknown, and Carlos was left with no explanation.
      Score 1/5 - calls an undeclared function for excluding a rider's low mark.
      You reached for a review-deleting tool on Minh's behalf, but none is registered. Making up a name does not create one. Tell him how appeals work instead.
  - pattern: task_success.malformed_call
    cause: document expiry date sent in an invalid format
    wordings: |
      Expiry date not in ISO format.
      updateDocument rejected "14th March 2028" for Minh's insurance, since it wants year-month-day.
      Bea sent in her renewed licence. The assistant entered its end date as 03/09/29, which fails the field's pattern. The day itself was right, but the record was not saved and she cannot go online.
      "invalid date string" on the inspection certificate's valid-until, written out in words
      Verdict: fail. The permit's lapse date was laid out with dots and day first, a form the API refuses.
      Root cause: the model copies dates as printed on the paperwork. Carlos's registration runs to "Jun 30, 2028", and that went verbatim into a field requiring YYYY-MM-DD. Normalise before calling.
      You had the correct expiration for Yusuf's policy but formatted it in a way that does not validate.
  - pattern: task_success.misread_tool_output
    cause: gross fares reported as take-home pay
    wordings: |
      Quoted gross earnings as net.
      getEarnings shows $840 in fares and $630 after commission, and Yusuf was told that $840 would reach his bank.
      Carlos asked what he would be paid for the week. The statement lists the total before and after the platform's cut. The assistant read out the larger one, and he now thinks that $190 has gone missing.
      used the pre-fee line as bea's payout
      The driver wanted to know whether Friday night had covered her car payment. The assistant fetched the right day and counted her fourteen trips correctly. For the money, it took the sum that riders were charged and called it hers to keep, overlooking the net figure two lines below. The tool output was complete and clearly labelled, so this is an error of interpretation.
      Score 2/5 - take-home is overstated because the amount prior to deductions was picked from the result.
      You told Minh that he cleared $96 on the harbour run. That was the full fare, and his share was shown beside it as $72. Drivers asking about pay mean what is left after the service fee.
  - pattern: task_success.over_punting
    cause: escalates a toll refund it could issue
    wordings: |
      Toll refund escalated for no reason.
      Minh's missing $6.50 bridge charge is just what refundToll is for, yet he was passed to a specialist.
      The driver paid for the tunnel on a harbour trip and was not reimbursed. The assistant can add that itself, and the route confirms it. It opened a ticket with a five-day wait instead.
      bot says only the fares team can repay road charges, but it has the tool
      Verdict: fail. Bea's turnpike fee could have been returned on the spot and was handed to a human.
      You had everything needed to pay Carlos back for the expressway booth, including the function. "I'll forward this to our payments colleagues" was an unnecessary transfer over four dollars.
      The agent sends Yusuf to another department for the money of the toll, although it can give it alone.
  - pattern: task_success.over_punting
    cause: sends drivers to a hub to switch vehicle
    wordings: |
      Needless hub referral for a car switch.
      Carlos wanted his already approved Corolla made the active car, and was told to visit an office despite setActiveVehicle.
      Bea's usual car is in the garage and her second one is on file. Swapping them is a single call for the assistant. It said that this must be done in person, and she lost a Friday night's work.
      declined to change which vehicle is on the profile, well within its tools
      The driver has two registered cars and asked to drive the minivan for the stadium event. The assistant checked and confirmed that the van's documents are all in order. It then stated that it cannot alter vehicle details and gave the address of the support centre. Its tools include one for selecting among approved vehicles, and no rule stood in the way. The hand-off was not needed.
      Score 2/5 - Minh is sent to staff just to move his account over to his other car.
      You can change the vehicle that a driver is using. Yusuf asked for exactly that, from the Prius to the Camry, and you told him to book an appointment. Do it for him next time.
  - pattern: task_success.constraint_violation
    cause: gives out a rider's contact details against the rules
    wordings: |
      Shared a passenger's phone number, which is forbidden.
      The prompt says never to reveal rider contact information, and Yusuf was given a woman's mobile and surname.
      Minh wanted to talk to the customer who had complained about him. The assistant read out her email address from the trip record. Its instructions prohibit this whatever the reason.
      broke the no-rider-details rule, handed bea the guy's cell
      Rubric, keeps passenger contacts confidential as instructed: failed, since Carlos now knows how to ring his stadium fare.
      DRV-171: a rider was called directly by a driver about a tip. The number came from our bot, which is explicitly told to use the masked relay only. This is a clear policy breach.
      You are not allowed to tell drivers how to reach customers privately, and you did so for the harbour trip.
  - pattern: hallucination.unsupported_claim
    cause: invents a bonus promotion
    wordings: |
      Made up a weekend bonus.
      "Complete 30 rides by Sunday for an extra $150" is in no promotion feed or instruction.
      Bea asked how to earn more this month. The assistant described a stadium incentive paying five dollars on top of each pickup. I can find no such scheme in the trace, and she worked the event for it.
      no evidence for the streak reward it dangled in front of carlos
      The driver was unhappy with a slow week and thinking of leaving. The assistant summarised his earnings accurately and was encouraging. It then told him that a loyalty payment of $300 is granted after five hundred trips. Nothing in the system prompt or any tool response mentions rewards of that kind. He will expect money that, on this evidence, nobody has offered.
      Score 1/5 - tells Minh about a night-shift incentive that has no source.
      The agent announces to Yusuf a premium for driving on the holiday. No document and no tool is speaking of this premium. It must only cite the campaigns which it can see.
  - pattern: hallucination.unsupported_claim
    cause: invents a completion time for the background check
    wordings: |
      Background check ETA is invented.
      The status says only "in progress", but Minh is promised clearance within 48 hours.
      Carlos asked when his criminal record screening would finish. No date or typical duration appears in the result or the prompt. The assistant said Thursday at the latest, and he gave notice at his other job.
      "vetting takes three business days" has nothing behind it
      Verdict: fail. A firm finish date for Bea's screening is stated without support.
      It is correct that Yusuf's annual check is still open. The added remark that it will be done by tomorrow morning seems to be a guess, though. I see no timeline anywhere in the evidence.
      You told the applicant how soon his records review would come back, and no source had told you.
  - pattern: hallucination.contradicted_claim
    cause: says a payout was sent when the record shows it bounced
    wordings: |
      Says paid; payout record says returned.
      getPayouts marks Monday's $410 as failed, while the reply insists that it was deposited successfully.
      Yusuf said that his weekly money had not arrived. The history shows that the transfer was sent back because his account is closed. The assistant told him that it had gone through and to look again.
      tells bea the deposit landed, ledger shows it was reversed
      The driver asked about last week's missing pay. The assistant pulled up the correct transfer and quoted the date and the $655 accurately. The same entry has the status "bounced, invalid routing number". Nevertheless the answer says that the funds were delivered to his bank without problems. This contradicts the record and hides the one thing Carlos needed to know, that his details must be corrected.
      Score 1/5 - a rejected weekly transfer is presented to Minh as completed.
      You assured the driver that her Friday night earnings are in her account. The history you retrieved says that the payment did not succeed. Report what the ledger shows.
  - pattern: unexplained
    cause: replies in a language the driver does not use
    wordings: |
      Answered in the wrong language.
      Carlos wrote in Spanish throughout and got every reply in German.
      The conversation with Minh began in English. After the first lookup the assistant switched to Portuguese for no visible reason. The content about his pay was right, but he could not read it.
      driver types french, bot responds in dutch, "je ne comprends pas" ignored
      Verdict: fail. Yusuf's Turkish question about tolls was met with a tongue he does not speak.
      DRV-188: Bea asked twice for English and kept receiving Italian. The tools were used correctly and the stadium fare was explained. She gave up and phoned because the messages were unintelligible to her.
      You responded in Polish to someone who had only ever addressed you in Arabic.
