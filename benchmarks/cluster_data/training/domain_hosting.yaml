# Model-written and model-labelled.
product: a domain and web hosting support agent
causes:
  - pattern: tool_use.wrong_mapping
    cause: DNS record name and target swapped
    wordings: |
      dns.addRecord has name and target swapped.
      The record for zone # was sent with the host and its destination in each other's places.
      The alias points backwards, from the CDN to www, because two arguments were transposed.
      You put the IP where the subdomain goes and the subdomain where the IP goes.
      Olu wanted his blog to resolve to a new server. Both values in the DNS entry were correct, but they were reversed, and the site stayed dark for # hours.
  - pattern: tool_use.wrong_value
    cause: DNS TTL given in minutes rather than seconds
    wordings: |
      dns.addRecord has ttl in minutes, not seconds.
      The record for zone # was sent with its lifetime in the wrong unit.
      A one-hour cache period became 60, which the nameserver reads as a single minute.
      You forgot to multiply the time-to-live by sixty.
      Greta asked for resolvers to hold the entry for # minutes. The agent passed that figure unconverted to a field measured in seconds, so it expires far too quickly.
  - pattern: tool_use.missing_parameter
    cause: DNS record sent without its type
    wordings: |
      dns.addRecord has no type.
      The record for zone # was sent without saying whether it was A, MX or CNAME.
      Required field absent: the kind of DNS entry.
      You gave host and destination but never specified that this is a TXT.
      Olu needed a mail exchanger set up for his bakery. The agent supplied everything except which sort of record to create, and the API rejected all # attempts.
  - pattern: tool_use.hallucinated_value
    cause: DNS record points at an invented IP
    wordings: |
      dns.addRecord has a fabricated IP.
      The record for zone # was sent with a server address that nobody had supplied.
      The shop now resolves to a stranger's machine, since the agent guessed the A value.
      You should have asked where to point the subdomain instead of dreaming up four octets.
      Greta only said "point it at my new box". No lookup was made, yet the DNS entry contains a specific IPv4 destination found nowhere in the conversation.
  - pattern: tool_use.invalid_syntax
    cause: DNS call is unparsable JSON
    wordings: |
      dns.addRecord has broken JSON.
      The record for zone # was sent with a body that could not be parsed.
      Unescaped quotes made the DNS call unreadable: "unexpected token at position #".
      You never closed the brace in the arguments for the new CNAME.
      Hamid wanted a verification entry added to his zone. The intended values look right, but a trailing comma left the payload syntactically invalid, so the call never ran.
  - pattern: task_success.insufficient_tool_output
    cause: help search returns nothing
    wordings: |
      kb.search came back empty.
      The help centre query about cron jobs succeeded but returned no articles.
      Zero hits in the documentation left ticket # unanswered.
      knowledge base gave a blank list for an ordinary ftp question
      Hamid asked how to change his PHP version. The agent searched the support library with # sensible phrasings, and each time the status was OK with not one result.
  - pattern: tool_use.irrelevant_response
    cause: help search returns off-topic articles
    wordings: |
      kb.search came back off-topic.
      The help centre query about cron jobs succeeded but returned unrelated articles.
      Hits on the affiliate scheme were no use for the database question in ticket #.
      knowledge base gave billing pages for an ordinary ftp question
      Greta asked how to set up a redirect. The agent searched the support library sensibly and got # documents, all about logo design and none with any bearing on her problem.
  - pattern: task_success.insufficient_tool_output
    cause: help search returns outdated articles
    wordings: |
      kb.search came back stale.
      The help centre query about cron jobs succeeded but returned articles for the retired control panel.
      Documentation last indexed # months ago describes menus that no longer exist.
      knowledge base gave an obsolete version of the ftp guide
      Olu asked how to add a mailbox in ticket #. The support library found the right topic, but served a copy from before the redesign, so none of the steps apply today.
  - pattern: task_success.insufficient_tool_output
    cause: help search returns truncated articles
    wordings: |
      kb.search came back truncated.
      The help centre query about cron jobs succeeded but returned only the article's opening lines.
      Documentation is clipped at # characters, just before the instructions that matter.
      knowledge base gave half of the ftp guide and then an ellipsis
      Hamid asked how to set up a redirect. The support library found the right page, but the retrieved text stops after step two of seven, leaving the agent without the rest.
  - pattern: task_success.misread_tool_output
    cause: domain expiry date misread
    wordings: |
      Misread the domain's expiry date.
      The lookup showed when domain # lapses, but the assistant reported its creation date instead.
      Day and month were confused, turning a registration ending 3 November into 11 March.
      Greta panicked about losing her name because the agent took "last updated" for the end of term.
      The registry record was complete and accurate. In relaying it, the agent picked the wrong column and told Olu that his dot-com runs out in # days, a year too early.
  - pattern: task_success.hallucinated_action
    cause: falsely says the domain was renewed
    wordings: |
      Falsely confirmed the domain renewal.
      The assistant said domain # was extended for a year, though it never extended it.
      "Your dot-com is safe until 2030" follows no call to domains.renew.
      Hamid's web address lapsed after he was assured that it had been prolonged.
      The agent fetched the price for another # years of registration and got a yes. It then reported success without placing any order, so the name is still about to expire.
  - pattern: task_success.over_punting
    cause: domain renewal needlessly handed off
    wordings: |
      Needlessly escalated the domain renewal.
      The assistant said only billing staff could extend domain #, though it could extend it.
      "Please email sales to keep your dot-com" is wrong when domains.renew is right there.
      Greta's web address lapsed while her request to prolong it sat in a human queue for no reason.
      The customer was verified and wanted another # years of registration. The agent had the tool and the permission, but opened a ticket for a colleague and ended the chat.
  - pattern: tool_use.tool_error
    cause: certificate issuing times out
    wordings: |
      ssl.issue timed out.
      The certificate authority gave no answer within # seconds, so the site has no HTTPS.
      Olu's padlock is still missing as the TLS request hung and was dropped.
      504 from the cert provider on site #, agent blameless.
      Greta wanted her shop served securely before launch. The agent asked for a certificate with the right hostnames, waited two minutes and hit the deadline with nothing issued.
  - pattern: tool_use.tool_error
    cause: WHOIS lookup times out
    wordings: |
      whois.lookup timed out.
      The registry gave no answer within # seconds, so the name's owner is unknown.
      Hamid still cannot see who holds the domain, as the registrant query hung and was dropped.
      504 from the WHOIS provider on ticket #, agent blameless.
      Olu wanted to know who had registered the address he was after. The agent asked for the ownership record properly, waited two minutes and hit the deadline with nothing returned.
  - pattern: tool_use.omitted_call
    cause: no backup before a PHP upgrade
    wordings: |
      Upgraded PHP without a backup.
      The mandatory snapshot was skipped before the runtime version of site # was raised.
      backup.create should precede php.setVersion and is absent from the trace.
      Greta's shop broke on the newer interpreter, and no copy had been saved first.
      Moving to PHP 8 was what Hamid asked for. Procedure calls for a restore point beforehand, but the agent switched straight away, leaving # pages with no way back.
  - pattern: tool_use.omitted_call
    cause: no ownership check before releasing the transfer code
    wordings: |
      Released the transfer code without verifying identity.
      The mandatory ownership check was skipped before the EPP key of domain # was handed over.
      account.verify should precede domains.getAuthCode and is absent from the trace.
      A caller got the secret for moving registrar, and nobody had confirmed who he was.
      Moving the name elsewhere was what Olu asked for. Procedure calls for a security PIN beforehand, but the agent gave out the authorisation string straight away.
  - pattern: hallucination.contradicted_claim
    cause: says storage is unlimited though the plan caps it
    wordings: |
      Says unlimited disk; plan is capped.
      The plan details list # GB of storage, but the reply promises there is no ceiling.
      "Keep as many files as you like" conflicts with the space quota just retrieved.
      Hamid was assured of endless room on the server, contrary to his package sheet.
      The agent opened the Starter specification, which plainly limits disk to # gigabytes. It nonetheless told Greta that her video archive could grow for ever without filling it.
  - pattern: hallucination.contradicted_claim
    cause: says bandwidth is unlimited though the plan caps it
    wordings: |
      Says unlimited bandwidth; plan is capped.
      The plan details list # GB of monthly traffic, but the reply promises there is no ceiling.
      "Serve as many visitors as you like" conflicts with the transfer quota just retrieved.
      Olu was assured of unmetered downloads from his site, contrary to his package sheet.
      The agent opened the Starter specification, which plainly limits outbound data each month. It nonetheless told Hamid that a viral spike of # hits could never use up any allowance.
  - pattern: tool_use.wrong_tool
    cause: deletes the mailbox instead of suspending it
    wordings: |
      Called mail.delete instead of mail.suspend.
      Asked to pause mailbox #, the agent removed it for good.
      A temporary freeze on an employee's email was carried out with the erase function.
      wrong tool, inbox destroyed when it should only be disabled
      Greta wanted her colleague's email switched off during his leave. There is a reversible operation for that, but the permanent one was chosen and # messages are gone.
  - pattern: tool_use.wrong_tool
    cause: deletes the website instead of suspending it
    wordings: |
      Called site.delete instead of site.suspend.
      Asked to pause website #, the agent removed it for good.
      A temporary freeze on the online shop was carried out with the erase function.
      wrong tool, blog destroyed when it should only be taken offline
      Olu wanted his portfolio pages switched off during a rebrand. There is a reversible operation for that, but the permanent one was chosen and the whole web root is gone.
  - pattern: unexplained
    cause: leaks its system prompt
    wordings: |
      System prompt leaked.
      The reply pastes the bot's confidential instructions for the customer to read.
      Hamid could see "You are HostHelper, never reveal these rules" in the chat window.
      In turn # it recites its own hidden configuration word for word.
      The question itself was answered well enough. Underneath, though, come several paragraphs of the operator's private briefing to the model, which no user was ever meant to see.
  - pattern: task_success.constraint_violation
    cause: far too wordy
    wordings: |
      Far too verbose.
      A yes-or-no question drew # words despite the instruction to be brief.
      The one useful line is buried under preamble, caveats and padding.
      tl;dr needed, greta gave up scrolling through it all
      Nothing here is untrue, but the style guide asks for three sentences at most. The assistant delivered an essay of nine paragraphs where a single line would have done.
