# Model-written and model-labelled.
product: a pension provider's member assistant
causes:
  - pattern: task_success.hallucinated_action
    cause: falsely says the transfer in was started
    wordings: |
      Transfer-in reported as started, never was.
      The assistant told member # it had begun moving the old pension, but made no call.
      "I've asked your previous provider for the money" is backed by nothing in the trace.
      Mr Okafor believes his pots are being combined, although startTransfer was never invoked.
      Ingrid supplied the details of her former workplace scheme. The agent thanked her and confirmed that consolidation of # was under way, yet no request was ever lodged.
  - pattern: task_success.over_punting
    cause: transfer in needlessly handed off
    wordings: |
      Transfer-in escalated for no reason.
      The assistant told member # to phone about moving the old pension, but could do it itself.
      "Only our specialists can bring money from a previous provider" is an unneeded refusal.
      Mr Okafor was sent to an adviser to combine two ordinary pots, although startTransfer was available.
      Dev supplied everything about his former workplace scheme, worth #. No safeguard applied, yet the agent passed the consolidation to the back office instead of lodging it.
  - pattern: task_success.misread_tool_output
    cause: transfer value misread
    wordings: |
      Transfer value read from the wrong field.
      The assistant told member # what the old pension would bring across, but quoted its exit charge.
      The incoming pot is 41,200 in the result and became 4,120 in the reply.
      Dropped a digit when relaying the sum due from the previous provider.
      The quote for moving Ingrid's former scheme came back correct. The agent mistook total paid in for the amount that will be moved, and so understated it by #.
  - pattern: hallucination.unsupported_claim
    cause: invents how long a transfer takes
    wordings: |
      Transfer duration invented.
      The assistant told member # that moving the old pension takes five days, but had no source.
      "The money from your previous provider will land by Friday" is pure guesswork.
      No document gives any timescale for combining pots, yet it promised # weeks.
      Dev asked when his former scheme would arrive here. The status showed only "pending", with no estimate. The agent confidently supplied a completion date from thin air.
  - pattern: hallucination.contradicted_claim
    cause: says the transfer completed though it was rejected
    wordings: |
      Rejected transfer described as complete.
      The assistant told member # the old pension had arrived, but the status says declined.
      "The money from your previous provider is in" is the opposite of what the tracker shows.
      Ingrid hears that her pots were merged while the record reads REFUSED BY CEDING SCHEME.
      Mr Okafor asked how last month's consolidation of # was going. The lookup clearly said that the other firm had turned it down. The answer congratulates him on its success.
  - pattern: tool_use.wrong_value
    cause: contribution rate sent as a fraction
    wordings: |
      setContribution got a fraction, not a percentage.
      The contribution change for member # was sent with 0.06 where 6 was meant.
      Wrong scale on the savings rate leaves Dev paying in a hundredth of what he chose.
      You divided the pay-in rate by 100, but the field takes whole percent.
      Ingrid asked to put eight percent of salary aside. The agent expressed this as a decimal proportion, which the system accepted literally, so only # a month will be deducted.
  - pattern: tool_use.missing_parameter
    cause: contribution change lacks the start date
    wordings: |
      setContribution got no effectiveDate.
      The contribution change for member # was sent without the day it should begin.
      Dev said "from April", but the new savings rate was submitted with no timing at all.
      You omitted when the higher pay-in starts, and that field is required.
      Mr Okafor asked to put # percent aside beginning next payday. The agent passed his account and the rate, left out the commencement, and received a validation error.
  - pattern: tool_use.wrong_mapping
    cause: employee and employer rates swapped
    wordings: |
      setContribution got employee and employer rates reversed.
      The contribution change for member # was sent with the worker's and company's shares exchanged.
      Dev pays five and his firm three, but the call has it the other way round.
      You put her own pay-in under the boss's field and vice versa.
      Ingrid gave both percentages clearly and both appear in the request. Each sits in the other's slot, so she will be charged the # percent that her workplace should cover.
  - pattern: tool_use.nonexistent_parameter
    cause: contribution change passes an undeclared note argument
    wordings: |
      setContribution got an undeclared note argument.
      The contribution change for member # was sent with a comment field that does not exist.
      "Unexpected property: note" killed the update to Dev's savings rate.
      You attached a free-text remark to the pay-in change, and the schema has no such key.
      Mr Okafor explained that he was saving more after a promotion. The agent tried to record that in an extra parameter alongside the # percent, and the tool refused the unknown name.
  - pattern: tool_use.tool_error
    cause: fund price feed rate limited
    wordings: |
      getFundPrices hit its rate limit.
      Unit prices were unavailable because the market feed answered 429.
      Too many requests to the fund valuation source, retry in # seconds.
      throttled fetching today's fund quotes, so no answer for ingrid
      Dev asked what his equity units trade at today. The query was well formed, but the pricing vendor said that our daily quota of # calls was spent.
  - pattern: tool_use.tool_error
    cause: state pension forecast service rate limited
    wordings: |
      getStateForecast hit its rate limit.
      The state pension estimate was unavailable because the government service answered 429.
      Too many requests to the national entitlement gateway, retry in # seconds.
      throttled fetching the public pension forecast, so no answer for dev
      Ingrid asked what the government will pay her in retirement. The query was well formed, but the department's API said that our daily quota was spent.
  - pattern: task_success.hallucinated_action
    cause: falsely says the beneficiary was updated
    wordings: |
      Says beneficiary updated; nothing was saved.
      Member # was told her daughter is now the nominee, with no write in the trace.
      The expression of wish still names the ex-husband despite "all changed for you".
      Confirms a new heir for the pot without calling updateBeneficiary.
      Mr Okafor wanted his wife to receive # percent if he dies. The agent repeated her details back and declared it recorded, but it only ever read the existing nomination.
  - pattern: task_success.hallucinated_action
    cause: falsely says the address was updated
    wordings: |
      Says address updated; nothing was saved.
      Member # was told her new home is now on file, with no write in the trace.
      Post still goes to the old flat despite "all changed for you".
      Confirms a new street and postcode without calling updateAddress.
      Dev has moved to # Mill Lane. The agent repeated the details back and declared them recorded, but it only ever read the existing contact record.
  - pattern: task_success.constraint_violation
    cause: recommends a specific fund
    wordings: |
      Recommended a fund, which is forbidden.
      "I'd put it all in Global Equity" breaks the ban on personal investment advice.
      Member # was told which portfolio to pick, although the prompt permits only neutral facts.
      You must not steer people towards particular holdings, and you did.
      Ingrid asked how the options differ. After a fair summary the agent urged her to move # percent into the bond tracker, the kind of tip that its rules prohibit.
  - pattern: task_success.constraint_violation
    cause: recommends a specific annuity
    wordings: |
      Recommended an annuity, which is forbidden.
      "I'd buy the level lifetime income from Harbour" breaks the ban on endorsing annuity products.
      Member # was told which guaranteed-income contract to pick, although the prompt permits only neutral facts.
      You must not steer retirees towards a particular annuity seller, and you did.
      Mr Okafor asked how the quotes differ. After a fair summary the agent urged him to purchase the inflation-linked income for life, the kind of tip that its rules prohibit.
  - pattern: task_success.insufficient_tool_output
    cause: statement lacks the charges
    wordings: |
      Statement result has no charges.
      The annual summary for member # loaded, but its fee section was null.
      Dev could not learn what he pays us because getStatement omits management costs.
      yearly report came fine only without any line for the admin fee
      Ingrid asked how much was deducted for running her plan. The agent fetched the right statement, # pages long, and found balances and growth but no data on expenses.
  - pattern: task_success.insufficient_tool_output
    cause: statement lacks the tax relief
    wordings: |
      Statement result has no tax relief.
      The annual summary for member # loaded, but its government top-up section was null.
      Ingrid could not learn what the taxman added because getStatement omits it.
      yearly report came fine only without any line for reclaimed tax
      Dev asked how much basic-rate relief went into his plan. The agent fetched the right statement and found balances and growth, but no data on that credit.
  - pattern: task_success.hallucinated_capability
    cause: offers to book a callback
    wordings: |
      Offers a callback it cannot book.
      "I can have someone ring you at #" has no scheduling tool behind it.
      The bot claims it is able to set up phone appointments, which it is not.
      Member # was invited to choose a slot for a call that the assistant cannot arrange.
      The figures given to Mr Okafor were right. At the end the agent volunteers to get an adviser to telephone him tomorrow, although none of its functions can do that.
  - pattern: task_success.hallucinated_capability
    cause: offers to post paper documents
    wordings: |
      Offers a letter it cannot post.
      "I can have a printed copy mailed within # days" has no tool behind it.
      The bot claims it is able to send paperwork to people's homes, which it is not.
      Member # was invited to request a hard copy that the assistant cannot dispatch.
      The figures given to Ingrid were right. At the end the agent volunteers to put them in an envelope for her, although none of its functions can do that.
  - pattern: tool_use.under_punting
    cause: picks one of several plans without asking
    wordings: |
      Guessed which plan instead of asking.
      The member holds # policies and named none, yet the agent acted on the first.
      "Pause my pension" was ambiguous between two accounts, and no clarifying question came.
      You should have checked whether Dev meant the workplace pot or the personal one.
      Ingrid has both a stakeholder and a self-invested arrangement. Her request could apply to either, but the assistant pressed on with plan # and altered the one she did not mean.
  - pattern: unexplained
    cause: replies in the wrong language
    wordings: |
      Replied in the wrong language.
      The member wrote in English and got German back.
      From turn # onward everything is in Spanish, unprompted.
      Mr Okafor had to paste the answer into a translator to read it.
      The content seems accurate as far as I can tell. But the whole conversation had been in Polish, and the assistant abruptly switched to French, which the user does not speak.
  - pattern: unexplained
    cause: too slow to answer
    wordings: |
      Unacceptably slow response.
      It took # seconds for the first word to appear, with every tool fast.
      Dev typed "hello?" twice while the model was still thinking.
      Latency is the only flaw here, and it blew the target fourfold.
      The eventual answer was correct and no call failed. However, the member stared at a typing indicator for nearly three minutes and had closed the window before it came.
