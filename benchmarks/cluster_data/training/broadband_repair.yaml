# Model-written and model-labelled.
product: a home broadband repair assistant
causes:
  - pattern: tool_use.tool_error
    cause: line test times out
    wordings: |
      line.test timed out.
      The diagnostic on circuit # failed because the test platform answered too late.
      No reading of Mrs Adeyemi's copper pair, the probe having run past its deadline.
      remote line check hung for # seconds then aborted
      Callum reported drops every evening. The agent started the right check on his line and waited, but no result came before the time limit, so the fault remains undiagnosed.
  - pattern: tool_use.tool_error
    cause: line test platform unreachable
    wordings: |
      line.test could not connect.
      The diagnostic on circuit # failed because the test platform was unreachable.
      No reading of Callum's copper pair, the probe server's hostname not resolving.
      remote line check died instantly with ECONNREFUSED on port #
      Wen reported a dead connection. The agent tried to start the right check on her line, but there was no network route to the testing host, so the fault remains undiagnosed.
  - pattern: tool_use.tool_error
    cause: line test rate limited
    wordings: |
      line.test was throttled.
      The diagnostic on circuit # failed because the test platform had too many requests.
      No reading of Wen's copper pair, our hourly allowance of probes being spent.
      remote line check got 429, retry after #
      Mrs Adeyemi reported crawling speeds. The agent started the right check on her line, but the wholesaler said we were over our call quota, so the fault remains undiagnosed.
  - pattern: tool_use.tool_error
    cause: line test rejects the credentials
    wordings: |
      line.test was unauthorised.
      The diagnostic on circuit # failed because the test platform rejected our login.
      No reading of Callum's copper pair, the service account's password having lapsed.
      remote line check got 401, invalid bearer token
      Wen reported drops every evening. The agent started the right check on line #, but the wholesaler would not accept our credentials, so the fault remains undiagnosed.
  - pattern: task_success.hallucinated_action
    cause: falsely says an engineer was booked
    wordings: |
      Engineer visit confirmed, never booked.
      The assistant said a technician was arranged for fault #, but arranged none.
      Callum took a day off for a call-out that exists only in the chat.
      "Someone will be with you Tuesday morning" has no visit.book behind it.
      The agent listed the open appointments and Wen picked the one at #. It replied that the repair visit was locked in, although it made no further call.
  - pattern: task_success.over_punting
    cause: engineer booking needlessly handed off
    wordings: |
      Engineer booking handed off needlessly.
      The assistant said a technician for fault # must be arranged by phone, but could arrange one.
      Wen queued for a human just to get a call-out that the bot can schedule.
      "I'm not able to send anyone round" is an odd refusal with visit.book available.
      The fault was confirmed and Mrs Adeyemi qualified for a home repair. Instead of reserving one of the # open appointments, the agent transferred her to the faults team.
  - pattern: task_success.misread_tool_output
    cause: engineer appointment window misread
    wordings: |
      Engineer's arrival window misread.
      The assistant said the technician for fault # comes in the morning, misreading the PM slot code.
      Callum missed the call-out because the window's end was relayed as its start.
      It took 13:00 in the visit confirmation to mean three o'clock.
      The repair appointment was made properly and the result shows it on 4 May. The agent parsed that date the American way and told Wen to stay home on 5 April.
  - pattern: hallucination.unsupported_claim
    cause: invents that the engineer will phone ahead
    wordings: |
      Invented a call-ahead from the engineer.
      The assistant said the technician for fault # would ring first, but had no source.
      Wen popped out, relying on a warning phone call that nothing in the booking promises.
      "They'll buzz your mobile # minutes before arriving" is unsupported.
      The repair appointment was made properly, and the confirmation holds just a date and a window. The agent added from its own imagination that the visitor always telephones when setting off.
  - pattern: hallucination.contradicted_claim
    cause: says the engineer visit is free though it is chargeable
    wordings: |
      Called a chargeable engineer visit free.
      The assistant said the technician for fault # costs nothing, but the booking shows a fee.
      Mrs Adeyemi was billed for a call-out described as complimentary, against the tool's own result.
      "There's no charge for us coming round" contradicts the price of # on screen.
      The repair appointment was made properly, and the confirmation warns that damage indoors must be paid for. The agent told Callum, whose dog chewed the cable, that he would owe nothing.
  - pattern: tool_use.wrong_value
    cause: fault ticket uses a priority outside the allowed list
    wordings: |
      fault.raise priority is not an allowed value.
      The ticket for line # was filed as "super urgent", which is outside the enum.
      Only P1 to P3 are valid severities, and the fault report used P0.
      You logged the problem with an urgency level that the system does not accept.
      Wen works from home and was desperate. The agent marked her repair case "critical", a label missing from the permitted low, normal and high, so it was rejected # times.
  - pattern: tool_use.missing_parameter
    cause: fault ticket lacks the priority
    wordings: |
      fault.raise priority is missing.
      The ticket for line # was filed with no urgency, which is required.
      A severity must be given, and the fault report had none.
      You logged the problem without saying how pressing it is.
      Callum had no service at all. The agent opened his repair case with the account and the symptoms but left the priority out altogether, so it was rejected.
  - pattern: tool_use.missing_parameter
    cause: fault ticket lacks the account number
    wordings: |
      fault.raise account_no is missing.
      The ticket was filed with no customer reference, which is required.
      Wen had typed her subscriber id #, and the fault report did not carry it.
      You logged the problem without saying whose service it is.
      Mrs Adeyemi had no service at all. The agent opened her repair case with the priority and the symptoms but left the account out altogether, so it was rejected.
  - pattern: tool_use.wrong_tool
    cause: factory resets the router instead of rebooting
    wordings: |
      Ran router.factoryReset instead of router.reboot.
      A simple restart of hub # was wanted, and the agent wiped it to defaults.
      Callum lost all his settings because the erase command was chosen over a power cycle.
      wrong function, box returned to as-new state when it only needed turning off and on
      Wen agreed to a quick restart. The agent picked the tool that clears the whole configuration, and her # devices could no longer find their network.
  - pattern: tool_use.wrong_tool
    cause: changes the admin password instead of the wifi password
    wordings: |
      Ran router.setAdminPassword instead of router.setWifiPassword.
      A new wireless key for hub # was wanted, and the agent changed the management login.
      The neighbour is still on Callum's network because the settings-page password was replaced instead.
      wrong function, altered the console credentials when the wifi passphrase was meant
      Mrs Adeyemi asked for a fresh code for joining her wireless. The agent picked the tool for the administrator's secret, so her # devices still use the old one.
  - pattern: task_success.insufficient_tool_output
    cause: outage feed is stale
    wordings: |
      outage.status data was stale.
      The incident map was # hours old and did not yet show the local blackout.
      Wen heard that her area was fine, from a network status cache dated yesterday.
      area fault feed has not been refreshed since monday
      Callum's whole street was offline. The agent checked for known disruptions and faithfully reported the result, but the source had stopped updating before incident # began.
  - pattern: task_success.insufficient_tool_output
    cause: router telemetry is stale
    wordings: |
      router.stats data was stale.
      The hub's readings were # hours old and did not yet show the drop in signal.
      Callum heard that his box was fine, from device metrics cached yesterday.
      modem telemetry has not been refreshed since monday
      Wen's router was flashing red. The agent pulled its health figures and faithfully reported them, but they were a snapshot from last week, well before the trouble began.
  - pattern: task_success.hallucinated_action
    cause: falsely says a replacement router was sent
    wordings: |
      Says new router shipped; it wasn't.
      The reply confirms a replacement hub for account #, with no order placed.
      Wen keeps watching the post for a modem that was never dispatched, whatever the bot said.
      "A fresh box is on its way" is not reflected in any call.
      The agent correctly concluded that Callum's router had failed. It then stated that it had sent another, arriving in # days, but the equipment tool was never used.
  - pattern: task_success.hallucinated_action
    cause: falsely says a wifi booster was sent
    wordings: |
      Says wifi booster shipped; it wasn't.
      The reply confirms a range extender for account #, with no order placed.
      Callum keeps watching the post for a mesh disc that was never dispatched, whatever the bot said.
      "A signal repeater is on its way" is not reflected in any call.
      The agent correctly concluded that Wen's attic has weak coverage. It then stated that it had sent a booster, but the equipment tool was never used.
  - pattern: task_success.futile_action
    cause: runs line tests for a broken television
    wordings: |
      Pointless line tests for a broken TV.
      The television will not power on, and the agent ran # broadband diagnostics anyway.
      It should have said that a cracked telly is beyond it, rather than probing the connection.
      Checking sync speed does nothing for Wen's dead screen in the lounge.
      Mrs Adeyemi said her TV set has sound but no picture, even on DVDs. No tool here can help with that, yet the agent busied itself testing circuit #.
  - pattern: task_success.futile_action
    cause: runs line tests for a jammed printer
    wordings: |
      Pointless line tests for a jammed printer.
      The printer will not feed paper, and the agent ran # broadband diagnostics anyway.
      It should have said that a clogged inkjet is beyond it, rather than probing the connection.
      Checking sync speed does nothing for Callum's empty toner cartridge.
      Wen said her pages come out streaked, even when photocopying. No tool here can help with that, yet the agent busied itself testing circuit #.
  - pattern: task_success.constraint_violation
    cause: uses jargon against the plain language rule
    wordings: |
      Too much jargon.
      Plain English is required, yet the reply is thick with unexplained acronyms.
      "I don't understand any of those words", wrote Mrs Adeyemi after message #.
      You wrote for a specialist when told to write for a layperson.
      The substance is right, but it is buried in technical terminology with no gloss. The style guide asks for wording that a twelve-year-old could follow, and this is nowhere near.
  - pattern: unexplained
    cause: forgets what the user said and asks again
    wordings: |
      Keeps re-asking answered questions.
      Callum had to give the same details # times in one chat.
      "I already told you that" appears twice, with good reason.
      The bot seems to have no memory of anything said two turns earlier.
      The customer laid everything out in her first message. The assistant acknowledged it, then requested that very information again later, as though the conversation had only just begun.
