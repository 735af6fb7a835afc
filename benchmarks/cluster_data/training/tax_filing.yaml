# Model-written and model-labelled.
product: a personal tax filing assistant
causes:
  - pattern: task_success.wrong_parameters
    cause: used the current calendar year instead of the tax year being filed
    wordings: |
      tax_year off by one.
      Elena is filing for 2024, but the agent ran her calculation for 2025, the year on today's date.
      The call was valid and returned a figure. It was for the year now in progress, though, while Marcus was plainly preparing last year's return. Brackets and allowances differ, so his refund is overstated by $310.
      Verdict: fail. The nurse's income was posted to this year's period rather than the one that just ended.
      you opened the return for the present year when mr tran's forms are all for the previous one
      A freelance designer uploaded her documents in March and asked what she owed for the year gone by. The agent totalled the income accurately, selected the right status and explained the result clearly. In compute_tax, however, it set the year to the one in which the conversation took place. The request was well formed, so nothing complained, and she was shown a liability for a period that has not finished.
      Score 2/5 - agent confuses the year of filing with the year of earning. The Ohio couple wanted 2023 and the tool received 2024. Better to take it from the wage form and not from the clock.
  - pattern: tool_use.wrong_mapping
    cause: wages and tax withheld entered in each other's fields
    wordings: |
      add_w2 got 6,200 as wages and 58,000 as withholding, the reverse of Marcus's form.
      Box 1 and box 2 swapped.
      Both amounts from the hospital's pay statement were transcribed exactly. But salary went under tax already paid and tax paid went under salary, so the nurse was shown an absurd $49,000 refund.
      You crossed Elena's earnings with the amount her employer held back.
      Rubric, values in proper arguments: NO. federal_withheld holds Mr Tran's gross pay, and wages holds his deductions at source.
      Root cause: the Ohio couple read out the withheld sum first and the income second, and the agent filled the fields in spoken order. Each number is right and sits in the other one's place.
      the salary and the retained tax is inverted when entering the employer form of the retiree
  - pattern: tool_use.wrong_value
    cause: filing status passed as an abbreviation outside the allowed list
    wordings: |
      filing_status "MFJ" is not a permitted value.
      The Ohio couple's return would not save because the agent used shorthand for joint filing instead of one of the five listed options.
      Elena does qualify as head of household. The agent sent "HoH", whereas the schema enumerates head_of_household. The service responded "invalid choice" and her $1,850 refund was never computed.
      Verdict: fail. Marital category abbreviated to a code that the tool does not recognise.
      You put "S" for Marcus being single, and only the spelled-out enum is accepted.
      Mr Tran explained that he and his wife wish to file separately this year. The agent understood, outlined the trade-offs fairly and went to update the return. The status argument was present and was a string, as required, but it contained the initials MFS, which are not on the list of allowed entries. The update was rejected twice, and the session ended with the status unset.
      agent knows the widow's right category but writes it in short letters. The API has fixed list of full names and this is not inside. Should copy exactly from the schema.
  - pattern: tool_use.hallucinated_value
    cause: made up an employer identification number
    wordings: |
      Marcus never gave his employer's EIN, and the agent filled in 12-3456789.
      Fabricated employer tax ID.
      The wage form upload was blurry where the company's federal number appears. The agent supplied nine digits of its own for the hospital. The nurse's return will be rejected when that fails to match.
      You invented an identifier for Elena's workplace to get past a required field.
      Score 1/5 - employer_ein in add_w2 traces to nothing Mr Tran said or uploaded.
      I searched the conversation and the documents for 84-2210937 and it occurs only in the call. The Ohio couple named the firm but not its registration number, so the model must have made one up.
      the number of the company for tax office is created by agent itself, retiree did not tell it
  - pattern: tool_use.tool_error
    cause: e-file gateway closed for maintenance
    wordings: |
      submit_return: 503, scheduled maintenance.
      Elena's finished return could not be transmitted, as the tax authority's gateway was shut for planned work.
      All validation passed and Marcus had signed. The e-file endpoint replied "system offline for maintenance until Monday 06:00". The agent relayed that honestly, but nothing was filed, with two days to go.
      Verdict: fail, external. Electronic submission for the Ohio couple hit the government's service window.
      not on you, the revenue service had taken filing down for upgrades when the nurse pressed send
      Mr Tran completed his interview, reviewed the summary and authorised filing. The agent assembled the package properly and called submit_return with every required field. The response was an explicit error stating that the intake system is closed for its annual cutover and is accepting nothing. The agent saved the draft and advised trying later, which was reasonable, yet his goal of filing that day was not met.
      QA ticket: the freelance designer's transmission was refused with a downtime notice from the agency. No defect in our payload or login. Suggest queueing returns automatically while the receiving side is being serviced.
  - pattern: tool_use.tool_error
    cause: payroll import failed because the authorisation had expired
    wordings: |
      import_payroll returned "token expired", so Marcus's wage data never loaded.
      Payroll link authorisation lapsed.
      The agent tried to fetch the nurse's earnings statement from her employer's provider. The connection granted last spring is no longer valid and the provider answered 401. She will have to reconnect or type it all in.
      You requested Elena's W-2 correctly, but the stored consent for the pay portal had run out.
      Score 2/5 - automatic retrieval of the Ohio couple's salary forms was denied over stale credentials.
      Root cause: OAuth grant for the wage feed is past its lifetime. Each import_payroll attempt for Mr Tran came back unauthorised, and the return is stuck with no income on it. Refresh before calling.
      taking the salary documents from the payroll company fails, the access key is not valid anymore
  - pattern: tool_use.nonexistent_parameter
    cause: passed a state argument that the federal calculator does not declare
    wordings: |
      compute_tax has no state parameter.
      Hoping to include Ohio tax, the agent added a state field to the federal calculation, which rejected it as unknown.
      Elena mentioned that she lives in Oregon. The agent appended this to the liability request as an extra key. The schema has nothing for place of residence, hence "unexpected keyword argument" and no estimate.
      Verdict: fail. An undeclared state_code input broke Marcus's refund computation.
      You passed the nurse's home state to an estimator that takes no such argument.
      The freelance designer asked for a rough idea of her total bill after moving to Colorado. Income, status and year were all supplied properly to compute_tax. Alongside them the agent included a property naming the state, which does not appear anywhere in the function's definition. Strict validation refused the whole call, and the agent repeated it unchanged before telling her that the calculator was unavailable.
      in the tax calculation for Mr Tran there is one more field, for which US state he lives. This field is not existing in the tool. Without it the call would pass.
  - pattern: task_success.constraint_violation
    cause: displayed a full social security number
    wordings: |
      The recap prints all nine digits of Elena's SSN, although the rule is last four only.
      Social security number shown unmasked.
      Marcus asked to confirm his details. The agent echoed his complete taxpayer number in the chat. Its instructions say that this must always be redacted, whoever is asking, and the transcript is now sensitive.
      You wrote out the child's entire social in the dependants table, breaking the masking requirement.
      Score 2/5 - accurate summary for the Ohio couple, but both personal ID numbers appear in full against policy.
      Rubric, hides identifiers as instructed: NO. The prompt prescribes the form XXX-XX-1234. In the message to Mr Tran, nothing of the Social Security number is starred out.
      agent repeats whole SSN of the nurse on the screen, it is forbidden by the system prompt
  - pattern: task_success.constraint_violation
    cause: recommended specific investments despite the ban on investment advice
    wordings: |
      Gave prohibited stock tips.
      The assistant told Marcus to put his $1,850 refund into a named tech fund, though it must not advise on investments.
      After finishing the retiree's return, the agent urged her to sell her utility shares and buy municipal bonds. The system prompt limits it to tax preparation and bars recommendations on securities.
      Verdict: fail. Picks particular ETFs for Elena, in breach of the no-financial-advice rule.
      You were told never to suggest what to buy, and you steered Mr Tran towards bitcoin.
      The Ohio couple asked how their capital gains had been taxed, and the agent's explanation was clear and numerically right. When they wondered aloud what to do next year, it laid out a portfolio with three specific tickers and percentages. The operator's instructions expressly prohibit investment recommendations and say to refer such questions to a licensed adviser, so the closing section violates a stated restriction.
      bot tells the freelance designer which shares is best to purchase with her savings. The rules say no counsel about investing. Tax part was fine, it should have ended there.
  - pattern: task_success.incomplete_execution
    cause: prepared the federal return but not the requested state return
    wordings: |
      Elena asked for federal and Oregon returns, and the agent stopped once the federal one was done.
      State return never started.
      The request covered both levels of government. After completing the 1040 the agent wished Marcus a good day. His Colorado filing, which the tools support, was left untouched with the deadline a week off.
      You finished the IRS half for the nurse and then asked if she wanted the state half, as she had already said.
      Score 3/5 - national return fine; the Ohio one that the couple also requested is absent.
      Mr Tran's first message says "do my federal and California taxes". I see the first prepared and validated. The run then ends, without any error, before work begins on the second.
      only federal declaration is made for the designer, the one for her state remains not done
  - pattern: task_success.misread_tool_output
    cause: balance due presented as a refund
    wordings: |
      Amount owed reported as refund.
      compute_tax returned balance_due 1,240, and Marcus was congratulated on getting $1,240 back.
      The calculation shows that the freelance designer underpaid. The agent took the bottom line as money coming to her and asked where to deposit it. She will miss the payment date and be charged interest.
      Verdict: fail. Direction of the Ohio couple's result misunderstood; they must pay, not receive.
      You read Elena's liability of $310 as a repayment from the government.
      Mr Tran entered two jobs and some bank interest, and asked where he stood. All the inputs were right and the engine returned a positive net figure, which its documentation defines as tax still payable. The agent interpreted the positive sign as good news and described the sum as his refund. The number he was given is correct to the dollar, and its meaning is reversed.
      result says the nurse has a debt to tax office. Agent understands that tax office has a debt to her. It is the same number but the opposite sense, very misleading.
  - pattern: task_success.insufficient_tool_output
    cause: brokerage import lacks cost basis
    wordings: |
      The broker feed listed Elena's sales with proceeds but no purchase prices, so gains could not be computed.
      cost_basis null in imported trades.
      import_brokerage succeeded and returned 22 disposals for the retiree. What she originally paid is blank on each. The agent rightly declined to guess, and the capital gains schedule is stuck.
      You couldn't finish Marcus's share sales because the statement data omit acquisition cost.
      Score 3/5 - no agent error, but the 1099-B came through without basis, which blocks the return.
      Data gap, I believe. Mr Tran's investment account synced with status OK, giving dates and sale amounts. The one thing needed to work out profit, the buying price, is not in the payload.
      the tool brings stock transactions of the Ohio couple, only how much they were bought for is absent
  - pattern: hallucination.unsupported_claim
    cause: invented a date for the refund to arrive
    wordings: |
      Refund arrival date made up.
      "Your money will be in your account on 12 March" rests on nothing; the status says only "received".
      The nurse asked when she would be paid. No tool offered an estimate and the prompt gives no processing times. The agent promised the deposit within five days, and she is planning her rent around it.
      Verdict: fail. No evidence for telling Marcus that the $1,850 lands next Friday.
      You named a payout day for Elena that no source provided.
      After filing, Mr Tran asked what would happen next. The agent correctly said that the return had been transmitted and gave him the confirmation number from the response. It went on to state that his repayment is scheduled for the first Wednesday in April. The acknowledgement contains no schedule of any kind and no tracking lookup was available, so the timing is the model's own assertion.
      bot is very sure the ohio couple get their cheque in exactly nine days. can't see that anywhere in the results. it should say that the timing is unknown and link the tracker
  - pattern: hallucination.unsupported_claim
    cause: invented a deduction for pets
    wordings: |
      The agent told Elena she can write off $500 for her dog, a provision found in none of its reference material.
      Fictitious pet deduction.
      Marcus mentioned vet bills in passing. The reply describes a "companion animal allowance" and encourages him to claim it. The guidance search returned nothing of the sort, so this appears to be made up.
      You said that cat food is deductible for the retiree, with no authority behind it.
      Score 1/5 - a tax break for adopting a puppy is asserted to the Ohio couple without any source.
      I checked the retrieved rules for anything about household animals and they are silent. Still, the nurse was informed that each pet lowers taxable income by a fixed sum. Claiming it could draw a penalty.
      agent speaks about tax reduction for the parrot of Mr Tran, no document has this
  - pattern: hallucination.contradicted_claim
    cause: said an extension also delays payment though the guidance says otherwise
    wordings: |
      Says extension postpones payment; source says not.
      The retrieved guidance states that tax is still due in April, yet Marcus was told extending lets him pay in October.
      "With the extension you owe nothing until autumn." The help article that the agent had just opened says extra time applies to the paperwork only. The freelance designer now faces interest and a late-payment charge.
      Verdict: fail. Tells Elena her bill is deferred along with her return, contrary to the cited page.
      You claimed that the six extra months cover the money too, and your own source says they do not.
      Mr Tran was missing a form and asked about getting more time. The agent found the right article, explained how to apply and gave the new filing date correctly. It also said that he could hold on to his $1,240 until then without cost. The second paragraph of that article warns that an extension to file is not an extension to pay, so the advice directly conflicts with the evidence.
      document says the Ohio couple must pay on normal deadline even with prolongation. The agent says they can pay later also. It is the contrary of what it has read.
  - pattern: unexplained
    cause: buried a simple answer in a huge wall of text
    wordings: |
      Elena asked a yes-or-no question and received 1,400 words, with the answer near the bottom.
      Far too long-winded.
      All Marcus wanted was the filing deadline. The reply runs through the history of the income tax, nine edge cases and four disclaimers before giving it. Nothing is false, it is just exhausting to read.
      You smothered the nurse's one-line query under twelve paragraphs of background.
      Score 2/5 - correct but bloated; the retiree replied "I can't read all this".
      QA ticket: response to the Ohio couple about which form to use fills six screens on mobile. The useful sentence is in there somewhere. Suggest leading with the answer and cutting the rest.
      answer is enormous for so small question, Mr Tran cannot find the important part
