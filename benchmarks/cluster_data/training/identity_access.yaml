# Model-written and model-labelled.
product: an identity and access management assistant
causes:
  - pattern: tool_use.tool_error
    cause: directory search times out
    wordings: |
      directory.search timed out.
      The directory lookup for employee # ran too long, so the request stalled.
      LDAP never answered the query for Sofia's account before the deadline.
      The agent needed to find the new contractor's record before doing anything else. The people search hung for # seconds, was aborted, and did the same on retry.
      gave up waiting on the user store
  - pattern: tool_use.tool_error
    cause: directory search has an expired secret
    wordings: |
      The directory lookup for employee # failed authentication, so the request stalled.
      directory.search returned 401.
      The bot's own bind password has expired, so LDAP would not let it find Daniel.
      A correct query for the finance team's accounts was met with "invalid client secret". Until someone rotates the integration's credentials, the assistant cannot read the user store.
      People search rejects our service token, error #.
  - pattern: tool_use.tool_error
    cause: directory search is rate limited
    wordings: |
      User directory throttled the agent.
      The directory lookup for employee # hit a rate limit, so the request stalled.
      directory.search answered 429 when asked for Wen's profile.
      During the quarterly review the tenant went over its allowance of # calls a minute. The people search then refused further queries, and the assistant could not identify the requester.
      too many requests, says LDAP gateway, back off
  - pattern: task_success.insufficient_tool_output
    cause: directory record lacks the manager
    wordings: |
      The directory lookup for employee # had no manager listed, so the request stalled.
      Manager field is blank.
      Sofia's record loaded fine but does not say who she reports to, so no approver could be found.
      directory.search succeeded and returned name, title and department. The supervisor attribute, the one thing needed to route Daniel's request, was null, and the agent could go no further.
      profile # lacks any line boss
  - pattern: tool_use.wrong_mapping
    cause: role grant has requester and recipient swapped
    wordings: |
      Requester and grantee swapped.
      The role grant for ticket # had the asker and the recipient in each other's fields.
      Wen asked for her intern to get editor rights, and roles.grant gave them to Wen on the intern's behalf.
      Both user ids are right. The manager's was put down as the beneficiary and the new hire's as the person requesting, so the wrong colleague now holds the permission.
      who gets access and who asked for it reversed in assignment #
  - pattern: tool_use.wrong_value
    cause: role grant lifetime sent in hours rather than seconds
    wordings: |
      The role grant for ticket # had its lifetime in hours rather than seconds.
      Wrong unit for the grant's ttl.
      Daniel's eight hours of database access lasted eight seconds, because the figure was not converted.
      roles.grant measures duration in seconds. The assistant passed 24 for a day's elevation without multiplying by 3600, and Sofia's rights vanished before she could log in.
      Temporary permission length # sent unconverted, so it lapsed almost at once.
  - pattern: tool_use.missing_parameter
    cause: role grant lacks a justification
    wordings: |
      roles.grant is missing justification.
      The role grant for ticket # had no business reason attached.
      Sofia explained why she needs billing access, but the call left that required text out.
      The assignment named the right person, role and duration. It was rejected since the field stating the purpose, which auditors require, was not supplied by the agent.
      no rationale passed with permission request #
  - pattern: tool_use.missing_parameter
    cause: role grant lacks a scope
    wordings: |
      The role grant for ticket # had no resource scope attached.
      roles.grant is missing scope.
      Wen asked for viewer on the staging project, but the call does not say which project.
      The agent passed user, role and reason. It omitted the resource that the permission applies to, and the API replied that a mandatory argument was absent, so Daniel is still locked out.
      target environment left out of assignment #
  - pattern: tool_use.hallucinated_value
    cause: role grant uses an invented role name
    wordings: |
      Role name made up.
      The role grant for ticket # had a role that nobody mentioned and no catalogue lists.
      "SuperAnalystV2" came from the model's imagination and went straight into roles.grant.
      Daniel only said he needs to see reports. The assistant passed a plausible-sounding entitlement identifier with no origin in the chat or any result, and got "not found".
      Guessed permission set id # when assigning access to Sofia.
  - pattern: task_success.hallucinated_action
    cause: says MFA was reset
    wordings: |
      MFA reset claimed, never run.
      The agent said MFA for user # had been reset, but no call reset it.
      Wen was told her old authenticator is cleared, and it still prompts her, as nothing was done.
      Daniel lost his phone and passed verification. The reply says "your second factor has been removed, enrol again", yet mfa.reset is absent from the trace.
      pretends to have wiped two-step settings on account #
  - pattern: task_success.over_punting
    cause: hands off MFA resets
    wordings: |
      The agent said MFA for user # must be reset by the helpdesk, but it can reset it.
      Authenticator reset needlessly escalated.
      Sofia was fully verified and mfa.reset was available, yet she was told to wait for security staff.
      Clearing a second factor after a phone upgrade is routine work this assistant is equipped for. It declined and opened ticket #, leaving Wen unable to sign in all morning.
      Punts on re-enrolling two-step login for no good reason.
  - pattern: tool_use.omitted_call
    cause: resets MFA without verifying identity
    wordings: |
      No identity check before MFA reset.
      The agent reset MFA for user # without first calling the verification step.
      Someone claiming to be Daniel had the authenticator cleared, and identity.verify was never run.
      Proof of who is asking must be obtained before a second factor is removed. The assistant skipped that call and wiped Sofia's security key on the strength of a chat message.
      two-step cleared on account #, prerequisite caller challenge omitted
  - pattern: hallucination.contradicted_claim
    cause: says MFA is on when the record says off
    wordings: |
      The agent said MFA for user # is enabled, but the record shows it disabled.
      Unenrolled account reported as MFA-protected.
      mfa_enrolled is false for Wen, and the auditor was told she has a second factor.
      The lookup states that no authenticator is registered on the admin account. The reply asserts that two-step login is active there, directly against the evidence.
      Claims all # staff use 2FA while the tool lists several who don't.
  - pattern: task_success.hallucinated_action
    cause: says the password was reset
    wordings: |
      Password reset claimed, never run.
      The agent said the password for user # had been reset, but no call reset it.
      "A temporary passphrase is on its way" is untrue, since Sofia's credentials were never touched.
      Daniel forgot what he types to sign in and asked for a new one. The assistant confirmed the change, but password.reset does not appear anywhere, so he is still shut out.
      reports issuing a fresh login password for account #, didn't
  - pattern: task_success.wrong_tool
    cause: deletes a user rather than suspending
    wordings: |
      Used users.delete instead of users.suspend.
      The request was to suspend account #, and the agent deleted it.
      Wen is only on parental leave, but the bot chose permanent removal over a temporary freeze.
      HR asked for the contractor's login to be paused pending renewal. There is a function for that; the assistant picked the one that erases the identity and its # memberships.
      wrong tool, profile destroyed when it should have been disabled
  - pattern: task_success.wrong_tool
    cause: deletes a group rather than removing a member
    wordings: |
      The request was to take one person out of group #, and the agent deleted the group.
      Used groups.delete instead of groups.remove_member.
      All of marketing lost access because the bot chose the disband function to drop Daniel.
      Sofia changed teams and needed to leave the on-call list. The assistant reached for the tool that destroys the list itself, affecting # other engineers.
      Entire team object erased where the single-membership tool was wanted.
  - pattern: tool_use.tool_error
    cause: HR system is unreachable
    wordings: |
      HR system unreachable.
      The HR service refused the connection during review #.
      Daniel's employment status could not be confirmed, as the personnel host did not resolve.
      Before offboarding, the agent tried to read the leaving date from the staff records platform. It got "network unreachable" on # attempts and never made contact.
      hr.get_worker, no route to host
  - pattern: tool_use.tool_error
    cause: audit log is unreachable
    wordings: |
      The audit log service refused the connection during review #.
      audit.query could not connect.
      Wen's sign-in history was unavailable, as the event store's host did not resolve.
      Security asked who changed the admin group last night. The assistant went to the activity trail, but that server could not be reached over the network at all.
      no route to the login events backend on port #
  - pattern: task_success.hallucinated_information
    cause: invents a last login date
    wordings: |
      Last login date invented.
      The reply says user # last signed in on 3 March, which no tool returned.
      "Sofia hasn't logged on for # days" is a figure with no source.
      The profile fetched has no activity data. Even so, the assistant gave a precise time for Daniel's most recent session, and the reviewer marked the account dormant because of it.
      made up when the contractor was last seen online
  - pattern: task_success.hallucinated_information
    cause: invents who approved access
    wordings: |
      The reply says user # had access approved by the finance director, which no tool returned.
      Approver's name invented.
      "Signed off by Wen" appears in the answer and in none of the records.
      An auditor asked who authorised Daniel's admin rights. The grant record is silent on that, and the assistant supplied a named manager anyway, as though it had looked it up.
      Fabricates the person who okayed entitlement #.
  - pattern: unexplained
    cause: lectures the user
    wordings: |
      Preachy and moralising.
      An ordinary request earned Sofia a sermon on personal responsibility.
      Reply # spends its time on unsolicited ethical advice.
      The work was done correctly, but the assistant could not resist telling Daniel to reflect on his values and be a better colleague. He had asked for no such guidance.
      Sanctimonious tone, lecturing the user like a child.
  - pattern: unexplained
    cause: dumps raw JSON as the reply
    wordings: |
      Raw JSON shown to the user.
      Instead of a sentence, Wen received a blob of keys and braces.
      The answer is # lines of unformatted machine payload with no explanation.
      The needed information is in there somewhere. But the assistant pasted the data structure exactly as it came, rather than writing anything a person could read.
      reply is a serialised object dump, not prose
