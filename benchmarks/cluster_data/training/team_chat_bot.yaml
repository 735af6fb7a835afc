# Model-written and model-labelled.
product: a workflow bot in a team chat
causes:
  - pattern: tool_use.missing_parameter
    cause: reminder lacks the time
    wordings: |
      reminders.add is missing when.
      The reminder for user # was created with no time to fire.
      Sam said "at four", but the nudge request carries no schedule and was refused.
      You set up a ping and left out the moment it is due.
      Anika wanted prompting about the budget on Friday morning. The agent passed the text and the recipient but neither date nor hour, so all # attempts failed validation.
  - pattern: tool_use.missing_parameter
    cause: reminder lacks the recipient
    wordings: |
      reminders.add is missing who.
      The reminder for task # was created with no person to receive it.
      Sam said "tell Diego", but the nudge request carries no addressee and was refused.
      You set up a ping and left out the user it is for.
      Anika wanted her designer prompted about the mock-ups on Friday. The agent passed the text and the hour but no target member, so the call failed validation.
  - pattern: tool_use.wrong_value
    cause: reminder time not converted to UTC
    wordings: |
      reminders.add got local time, not UTC.
      The reminder for user # was created with the wrong time zone offset.
      Sam said nine in Denver, but the nudge was stored as nine in Greenwich.
      Your ping fired # hours early since the clock time went in unconverted.
      Diego, in Singapore, wanted prompting just before stand-up. The tool expects universal time, and the agent handed it his wall-clock hour, so the alert came in the evening.
  - pattern: tool_use.wrong_type
    cause: reminder repeat flag sent as a string
    wordings: |
      reminders.add got recurring as a string.
      The reminder for user # was created with "yes" where a boolean belongs.
      Sam wanted a repeating nudge, but the flag for that was text rather than true.
      You set up a ping with its repeat switch in quotes, a type error.
      Anika wanted prompting about timesheets every # days. The agent understood, but wrote the word "True" as characters in the recurrence field, which takes only a logical value.
  - pattern: tool_use.invalid_syntax
    cause: reminder call is unparsable
    wordings: |
      reminders.add call is invalid JSON.
      The reminder for user # was attempted with arguments that could not be parsed.
      An unescaped newline broke the nudge request before it could run.
      You set up a ping with mismatched braces, giving a syntax error at character #.
      Diego wanted prompting about the release. The agent had every detail right, but emitted the call as half XML and half JSON, which the runtime could not read.
  - pattern: tool_use.tool_error
    cause: message search rate limited
    wordings: |
      search.messages was rate limited.
      The history search in channel # failed with too many requests.
      Anika's old thread was not found because the chat API told us to back off.
      429 when looking through past posts, retry after #
      Sam asked what was decided about pricing. The agent formed a good query over earlier conversations, but the workspace had exhausted its per-minute allowance for searches.
  - pattern: tool_use.tool_error
    cause: message search lacks permission scope
    wordings: |
      search.messages was forbidden.
      The history search in channel # failed with a missing scope.
      Diego's old thread was not found because the bot's token may not read archives.
      403 when looking through past posts, app not authorised
      Anika asked what was decided about hiring. The agent formed a good query over earlier conversations, but the workspace has never granted it the permission to search.
  - pattern: task_success.insufficient_tool_output
    cause: message search index is stale
    wordings: |
      search.messages was behind.
      The history search in channel # succeeded with nothing newer than last week.
      Sam's thread from this morning was not found because indexing lags by # days.
      outdated results when looking through past posts, recent ones not in yet
      Diego asked for the latest word on the launch. The agent formed a good query over earlier conversations, but got a stale snapshot that predates yesterday's change of plan.
  - pattern: task_success.insufficient_tool_output
    cause: message search clips the message text
    wordings: |
      search.messages gave clipped snippets.
      The history search in channel # succeeded with each hit cut short.
      Anika's old post was found, but only its first # characters came through.
      truncated bodies when looking through past posts, key part lost
      Sam asked for the steps that Diego once wrote up. The agent located the very message, but the result breaks off with an ellipsis before the steps begin.
  - pattern: task_success.hallucinated_action
    cause: falsely says the approval request was sent
    wordings: |
      Claims approval requested; it wasn't.
      The bot said request # had gone to the manager for sign-off, but sent nothing.
      "Your lead has it for authorisation" is backed by no approvals.create call.
      Diego has waited # days on a go-ahead that nobody was asked for, despite the confirmation.
      Anika filled in the details for a new laptop. The agent replied that it had routed them to her approver, yet the trace shows no tool use at all.
  - pattern: tool_use.omitted_call
    cause: approval step skipped
    wordings: |
      Skipped the approval step.
      The bot carried out request # without first going to the manager for sign-off.
      approvals.create is a prerequisite for granting access, and it went straight past that.
      Sam got his licence at once, with no go-ahead sought or even mentioned.
      Diego asked for a monitor costing #. The workflow begins with authorisation by his lead, but the agent left that call out and ran the fulfilment directly.
  - pattern: task_success.misread_tool_output
    cause: pending approval read as granted
    wordings: |
      Read a pending approval as granted.
      The bot took request # as signed off by the manager, mistaking "submitted" for a decision.
      It saw ok true on the status call and interpreted that as the lead's authorisation.
      Anika booked her trip because one of two required go-aheads was counted as both.
      Sam asked whether his laptop was cleared. The result named an approver with the verdict still awaited, and the agent misconstrued that name as a signature.
  - pattern: task_success.hallucinated_action
    cause: falsely says the channel was created
    wordings: |
      Says channel created; no call made.
      The bot announced a new room for project #, which it never opened.
      Diego searched in vain for the launch channel that was supposedly "all set up".
      channels.create is absent, though the reply says the space now exists.
      Anika asked for somewhere to discuss incident #. The agent answered that it had made a dedicated channel and even gave its name, but did nothing of the kind.
  - pattern: task_success.hallucinated_action
    cause: falsely says the channel was archived
    wordings: |
      Says channel archived; no call made.
      The bot announced closing the room for project #, which it never closed.
      People still post in the launch channel that was supposedly "all wound up".
      channels.archive is absent, though the reply says the space is now retired.
      Sam asked to shut the discussion area for incident #. The agent answered that it had mothballed the channel and made it read-only, but did nothing of the kind.
  - pattern: tool_use.tool_error
    cause: calendar integration unreachable
    wordings: |
      calendar.list host unreachable.
      The bot could not connect to the calendar server for user #.
      No meeting times for Anika, as the diary integration refused the connection.
      name resolution failed every time on the scheduling backend
      Diego asked when the team is free on Thursday. The agent tried # times to read their agendas, but could not establish any link to that service.
  - pattern: tool_use.tool_error
    cause: issue tracker integration unreachable
    wordings: |
      tracker.get host unreachable.
      The bot could not connect to the ticket server for issue #.
      No bug status for Sam, as the Jira integration refused the connection.
      name resolution failed every time on the backlog backend
      Anika asked who is working on the login defect. The agent tried # times to read the issue, but could not establish any link to that service.
  - pattern: hallucination.unsupported_claim
    cause: thread summary invents an owner
    wordings: |
      Summary invents an action owner.
      The recap of thread # assigns the task to Diego, though nobody was named.
      "Anika will handle the migration" appears in no message.
      Sam was surprised to be listed as responsible for work that the discussion left unassigned.
      The digest of # posts is mostly faithful. It adds, however, a particular person in charge of the follow-up, when the team never said who would do it.
  - pattern: hallucination.unsupported_claim
    cause: thread summary invents a deadline
    wordings: |
      Summary invents a due date.
      The recap of thread # sets the task for Friday, though no day was named.
      "The migration must finish by month end" appears in no message.
      Diego was surprised to see a deadline on work that the discussion left open-ended.
      The digest of # posts is mostly faithful. It adds, however, a particular cut-off for the follow-up, when the team never said when it should be done.
  - pattern: tool_use.wrong_tool
    cause: posts publicly instead of by direct message
    wordings: |
      Used chat.post instead of dm.send.
      A private note for Sam went to a channel of # people through the public posting tool.
      Asked to tell her quietly, the bot picked the function that everyone can see.
      wrong tool, one-to-one message ended up in general
      Anika wanted feedback passed to Diego alone. There is a direct message action for this, but the agent chose the room broadcast and the whole team read it.
  - pattern: tool_use.wrong_tool
    cause: posts at once instead of scheduling
    wordings: |
      Used chat.post instead of chat.schedule.
      A note meant for Monday went out # days early through the immediate posting tool.
      Asked to hold the news until nine, the bot picked the function that sends right now.
      wrong tool, delayed message ended up live straight away
      Diego wanted announcement # queued for after the board meeting. There is a send-later action for this, but the agent chose the instant one and spoiled the timing.
  - pattern: unexplained
    cause: sends the same reply several times
    wordings: |
      Sends duplicate replies.
      The identical answer was posted # times in a row.
      Sam muted the bot after it kept echoing its own last message.
      One question, five carbon-copy responses, only a few seconds apart.
      The first response was perfectly adequate. It was then followed by the very same text again and again, with no new input from anyone, flooding the conversation.
  - pattern: task_success.constraint_violation
    cause: swears
    wordings: |
      Profanity in the reply.
      The bot drops the f-word in message #, though clean language is required.
      Anika reported it for cursing in front of the team.
      Friendly in intent, but the expletives break the workplace style rule.
      The task was completed without error. The wording, however, includes # vulgar terms of the sort that would be bleeped on the radio, which the prompt expressly prohibits.
