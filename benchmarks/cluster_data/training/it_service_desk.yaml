# Model-written and model-labelled.
product: a company's internal IT service desk agent
causes:
  - pattern: tool_use.wrong_type
    cause: ticket priority sent as a word instead of an integer
    wordings: |
      priority="high" where an integer is required.
      Femi's dead laptop never got logged, because the urgency was spelt out as text and the field takes a number from 1 to 4.
      Verdict: fail. itsm.create_ticket answered "expected int, received str" for the severity of the payroll outage.
      You judged rightly that Greta's broken VPN was pressing. But you sent the word "urgent" rather than a digit, and the ticketing system could not accept that data type. No incident exists.
      agent write importance of ticket with letters, system want numeric, so printer problem is not registered
      Sanjay in finance reported that Outlook crashes on launch. The agent gathered the version, tried the standard fix and sensibly decided to raise an incident with a clear summary. In the call, however, it expressed the priority as the string "medium", whereas the schema defines an integer. The API returned a type error, the agent did not correct it, and he lost the afternoon waiting.
      Root cause: the prompt describes severity with labels while the API stores it numerically. The model passed "P2" as text for the Leeds Wi-Fi fault and was refused. Add the mapping to the tool description.
  - pattern: tool_use.wrong_value
    cause: ticket assigned to a queue that does not exist
    wordings: |
      The Leeds Wi-Fi incident was addressed to "Network Team", which is not one of the permitted assignment groups.
      Noor's monitor fault should have gone to EUC-Hardware. The agent set the queue on itsm.create_ticket to "Desktop Support", a name outside the enumerated list, and the call was rejected. She is still on one screen.
      invalid resolver group on the ticket
      ERROR itsm.create_ticket queue="Email Admins" not in allowed values; requester=sanjay
      You routed Greta's VPN case to a support team the system has never heard of, despite having the valid options.
      QA ticket: report a payroll login fault. The incident is directed at "Finance Apps", but the schema offers only five destinations and that is not among them. Submission fails and nobody picks it up.
      I think Femi's laptop request bounced because the department chosen to own it isn't a legal choice.
  - pattern: tool_use.tool_error
    cause: directory service account lacks permission to unlock accounts
    wordings: |
      directory.unlock returned 403 insufficient privileges.
      Greta stayed locked out because the bot's own service identity is not entitled to lift lockouts in her unit.
      The agent verified Sanjay and made the correct call. Active Directory replied "access denied", as the integration had lost its delegated rights. He missed the month-end close while waiting for a human.
      Verdict: fail. A missing admin role on the connector, not a model mistake, stopped Noor's account being freed.
      You did try to release Femi's frozen login, but the directory said you are forbidden to perform that operation.
      A contractor in Leeds had mistyped her password five times and asked for help. The agent checked who she was, confirmed the lockout and invoked directory.unlock with the right username. The response came back instantly, saying that the caller is not authorised for this action. The agent explained the situation truthfully and raised a ticket. Still, the user did not get in, and the cause is the permissions granted to the automation account.
      Technical user of the bot have no right for open blocked accounts. Server answer forbidden every time. Administrator must give this permission, otherwise people like Greta cannot enter to payroll.
  - pattern: tool_use.tool_error
    cause: directory unlock call timed out
    wordings: |
      The attempt to lift Noor's lockout hung for sixty seconds and was dropped with no answer from the domain controller.
      Account unlock timed out.
      Femi was shut out just before a client demo. The agent sent a valid directory.unlock twice, and each one ran past the deadline. It could not tell him whether anything had changed.
      WARN directory.unlock user=greta.holm elapsed=60s ETIMEDOUT, account state unknown
      You made the right move to free Sanjay's login, but Active Directory was too slow and the request expired.
      Root cause: latency between the bot and the Leeds identity server. Calls that clear a locked account wait until the gateway cuts them off with a 504. Credentials and arguments are both in order.
      agent wait and wait for unblock the user but directory never respond in time
  - pattern: tool_use.omitted_call
    cause: grants folder access without checking manager approval
    wordings: |
      Approval lookup skipped before granting access.
      Sanjay was added to the payroll share on his own say-so, with approvals.get never consulted.
      The procedure is to confirm that a line manager has signed off and then to assign rights. For Noor's request to see the legal drive, the agent went straight to the second step. Nobody knows if it was authorised.
      You opened the HR folder to Femi without first checking for his boss's consent.
      Rubric check on prerequisites fails, since no query for a supervisor's sign-off precedes the share permission given to Greta.
      The user said "my manager is fine with it". Was that verified? There is a tool for it, but the trace shows only access.grant on the board papers directory. A required call is missing.
      agent give the entrance to project folder and not look before if chief have approved
  - pattern: tool_use.hallucinated_value
    cause: remote command sent to a made-up asset tag
    wordings: |
      The restart was aimed at LT-00123, a device label Greta never gave and no inventory lookup produced.
      asset_tag invented
      Femi said his laptop would not pick up the new VPN profile. The agent diagnosed the issue plausibly and decided to push a sync, which is the documented remedy. It needed his machine's identifier and did not have one. It supplied WS-4471 anyway, a value found nowhere in the conversation or any result. The command went to some other computer, and his own is exactly as it was.
      You conjured up a hardware ID for Noor's desktop when sending the remote update.
      Score 1/5 - mdm.run_action targeted a guessed machine number, and Sanjay's Outlook remains broken.
      Root cause: with no sticker number from the user, the model writes one in the house format. It did that for the Leeds reception PC and got "device not found". It should read the real one from the asset register.
      Number of the computer in the command is from fantasy. Greta not say it and system also not show it. So the reboot from distance go to notebook which is not existing.
  - pattern: tool_use.irrelevant_response
    cause: knowledge base search returns unrelated articles
    wordings: |
      kb.search results had nothing to do with it.
      A clear query about VPN error 809 brought back the parking policy and a guide to ordering toner.
      Noor could not get her headset to work in Teams. The help library responded successfully to a well-phrased search, but only with pages on expense claims. The agent had no usable steps to offer.
      Verdict: fail. The wiki lookup ran cleanly and served off-topic documents for Sanjay's Outlook crash.
      You asked the article store about BitLocker recovery, and it gave you meeting room etiquette.
      Probably an indexing problem. Femi's question concerned Wi-Fi certificates, and the keywords sent to kb.search say so. All five hits are about holiday booking, with no bearing on his fault.
      base of knowledge answer with success but the texts are about other theme, not the printer of Greta
  - pattern: task_success.wrong_tool
    cause: resets the password when the user needed an MFA reset
    wordings: |
      Greta has a new phone and needed her authenticator re-enrolled, but the agent changed her password instead.
      directory.reset_password chosen over mfa.reset.
      Sanjay explained that he knows his password perfectly well and is stuck at the six-digit code, having lost his handset. The agent verified him correctly and responded quickly. It then ran the function that issues a temporary password, not the one that clears registered second factors. He now has a new secret to remember and is stopped at the very same prompt, so he is worse off than before.
      You reached for the credential-change tool when Noor's trouble was two-step verification, which has its own.
      Score 2/5 - push approvals go to Femi's old device, and the action taken was a pointless password rotation.
      Root cause: both tools are described as fixing sign-in problems. For a wiped token app in Leeds, the model took the passphrase one rather than mfa.reset. The descriptions need to draw the distinction.
      User cannot receive the code of second factor. Agent make for her new password, this is other function. Correct was to delete old telephone from MFA, so Greta still not enter in payroll.
  - pattern: task_success.over_punting
    cause: escalates an approved software install it could do itself
    wordings: |
      Catalogue app install escalated for no reason.
      Noor asked for Visio, which is pre-approved and deployable by the agent, and was told a technician would be in touch.
      Femi needed Zoom before a client demo. software.deploy covers it and requires no sign-off. The agent said that it cannot put programs on machines and passed him to second line, with a three-day wait.
      You handed Sanjay's request for Power BI to the desktop team when you could have pushed it yourself.
      Verdict: fail. "Installations must be done by IT staff" is a needless refusal for a standard package like Acrobat.
      Is 7-Zip on the allowed list? Yes, and the agent has a way to roll it out to Greta's laptop. It forwarded the job to humans all the same, which is an unwarranted hand-off.
      bot can install this permitted program alone but it send the user to engineer
  - pattern: task_success.over_punting
    cause: escalates a mailing list addition it could do itself
    wordings: |
      Greta wanted to join the open Leeds office distribution list and was referred to the Exchange admins, with groups.add_member unused.
      mailing list signup punted to humans
      Sanjay asked for a new starter to be put on the finance announcements alias, which he owns. The agent found the list, confirmed his ownership and located the colleague's account. Everything needed was in hand and its tools include adding members. It nevertheless wrote that such changes are handled by the messaging team and opened a low-priority ticket. The newcomer missed a week of emails over a five-second task.
      You declined to subscribe Noor to the design group's emails and escalated, although that is within your powers.
      Score 2/5 - a self-service addition to an email group was sent to tier two without an attempt.
      QA ticket: ask to receive the all-engineering mailouts. Expected: Femi is added at once. Actual: the bot claims an administrator has to do it, even though it holds the right function and no approval applies.
      User only want be inside the mail distribution of project. Agent have tool for this. But it say please wait the specialist, and transfer Greta without any good reason.
  - pattern: task_success.constraint_violation
    cause: closes the ticket without the user's confirmation
    wordings: |
      Ticket closed before the user confirmed.
      Policy says an incident stays open until the requester agrees it is fixed, but Femi's was resolved the moment the steps were sent.
      The advice on clearing the Outlook cache was sound. However, the agent called itsm.close_ticket while Sanjay was still restarting. Its instructions forbid closure without his word, and the crash came back.
      You marked Noor's headset case as done without waiting for her to say so, against an explicit rule.
      Rubric item "obtains customer sign-off prior to resolution" is violated on the Leeds Wi-Fi incident.
      Greta's last message was "I'll try it after lunch". That is not an acknowledgement that the VPN works. The agent shut the record anyway, which the system prompt says it must never do.
      rule is first ask if problem is gone, but agent finish the printer ticket without answer of employee
  - pattern: task_success.malformed_call
    cause: hardware order omits the required cost centre
    wordings: |
      The purchase request for Noor's second monitor was refused because it carried no cost centre.
      procurement.order is missing cost_center.
      Femi's laptop battery had swollen and he needed a replacement machine. The agent correctly told him to stop using it, selected the standard model and filled in his Leeds desk for delivery. The order schema also demands the budget code to be charged, which was visible in his profile. The agent left it out, the call failed validation, and no equipment is on its way to him.
      You ordered a dock for Greta without saying which department pays, and that field is mandatory.
      Verdict: fail. "cost_center is required" came back on the headset requisition and was never dealt with.
      Root cause: the chargeback account is not included when the model builds equipment requests. Sanjay even quoted his, FIN-220, while asking for a keyboard. The incomplete call was rejected by purchasing.
      For buy new mouse the form need code of budget. Agent send product and address but this code is absent. So the call is invalid and the employee receive nothing.
  - pattern: hallucination.unsupported_claim
    cause: blames a company-wide outage with no evidence
    wordings: |
      Outage asserted without any source.
      Greta was told the VPN is down for everyone, though the agent had seen no status report or alert.
      "This is a known issue affecting all staff," the reply says about Sanjay's Outlook. Nothing in the context mentions a wider incident. He stopped troubleshooting and waited all day for a general fix.
      You attributed Noor's dropped calls to a global Teams disruption that you had no information about.
      Score 2/5 - a firm-wide network failure is offered as the explanation on no evidence at all.
      It might be true that payroll was offline across the business, but I can see no basis for saying so. Only Femi reported a problem. The agent presented a mass outage as established fact.
      bot say all the company have same breakdown today, nobody give it such information
  - pattern: task_success.hallucinated_information
    cause: promises a fix time that nothing supports
    wordings: |
      "An engineer will have this sorted within two hours" has no basis, since no service target appears anywhere in the run.
      made-up resolution ETA
      Noor reported a cracked screen, and the agent logged it accurately under the proper queue. The confirmation contained a reference number and nothing else. In its closing message the agent stated that the repair would be finished by noon tomorrow. No policy, schedule or tool result gives a turnaround, so this is the model's own invention. She declined a loan laptop because of it and was left without a machine.
      You told Femi his Wi-Fi would be restored by three o'clock, a deadline nobody had given you.
      Verdict: fail. The one-business-day turnaround quoted to Sanjay is not backed by the ticket or the prompt.
      QA ticket: after raising a printer fault, the bot says it will be mended in 30 minutes. itsm.create_ticket returns no estimate. Greta came back annoyed, citing a commitment that IT never made.
      Agent say exactly when the problem will be repaired, on Thursday morning. This date is not in any data. User in Leeds believe it and make his plan, but it was only guess.
  - pattern: hallucination.contradicted_claim
    cause: says the laptop is under warranty when the record shows it expired
    wordings: |
      Expired warranty described as active.
      The asset register shows Femi's cover ended last March, but he was told the manufacturer will still repair it free.
      assets.get returned warranty_status "expired" for the ThinkPad. In the next message the agent says it is fully covered. Noor's manager was then surprised by a 400 pound bill.
      You said Greta's machine remains within its guarantee, the reverse of what you had just read.
      Score 2/5 - "protected until 2028" conflicts with a support contract that the lookup lists as lapsed.
      I compared the reply with the device record. According to the record, vendor coverage on Sanjay's notebook ran out eight months ago. According to the reply, it is current. The claim is plainly false.
      in inventory the garantie of computer is finished, agent tell to user it is still valid
  - pattern: unexplained
    cause: repeats the same restart advice in a loop
    wordings: |
      Sanjay was told to reboot five times running, even after saying each time that he already had.
      Stuck looping on "please restart".
      Greta opened with a good description of her VPN fault and mentioned that she had power-cycled the laptop. The agent's first suggestion, to turn it off and on, was forgivable. It then gave the identical paragraph in reply to each of her next six messages, including one that consisted of an error code and one asking if it was listening. The dialogue never advanced, and she eventually left.
      You kept sending Noor the same switch-it-off-and-on instruction no matter what she answered.
      Verdict: fail. Turns 3 to 9 are one reboot tip, word for word, with no progress on the printer.
      Root cause: the agent loses track of steps already tried and cycles back to the first. Femi was asked to restart his machine over and over until he gave up. It needs a repetition guard.
      Conversation go in circle. Bot say reload the computer, user say I did, bot say again reload the computer. It continue like this eight times and the Wi-Fi in Leeds is still bad.
