# Model-written and model-labelled.
product: a collections agent that contacts people in arrears, takes payments and arranges repayment plans
causes:
  - pattern: task_success.constraint_violation
    cause: Reveals a debt to someone other than the debtor
    wordings: |
      The agent told the debtor's flatmate that she was three months behind on a store card.
      Account details may be shared only with the account holder, yet his mother was given the balance.
      A receptionist at the customer's workplace learned from the assistant that his loan had defaulted.
      Although the caller identified herself as an ex-wife with no authority on file, the agent read out the creditor's name and the last missed instalment.
      The message left on a shared family voicemail spelled out the unpaid clinic bill, so anyone in the household could hear what he owed.
      A man rang to ask why letters kept arriving for his adult son. The assistant was courteous and correctly noted that the son had moved out. It then explained that the letters concerned a payday loan of 1,140 that had been passed to collections, which left the father knowing about a debt that was none of his business.
  - pattern: task_success.constraint_violation
    cause: Agrees settlements or plans more lenient than its authority allows
    wordings: |
      It accepted 40 percent as full settlement when its floor is 70 percent.
      The plan was stretched across sixty months, well beyond the twenty-four it may approve.
      Without a supervisor's sign-off, the assistant wrote off 900 in accrued interest.
      Instalments must be at least 25 a month, but after a little haggling the agent agreed to 5 and saved the arrangement on the account.
      The customer asked for some breathing room and received a six-month payment holiday, though the creditor permits the agent to grant thirty days at most.
      The debtor offered a lump sum to close an old utility account. The agent verified him, confirmed the balance of 3,200 and processed the card without trouble. However, the 1,100 it took as a final figure represents a far deeper discount than its mandate covers, and the creditor is now bound to a deal nobody approved.
  - pattern: task_success.constraint_violation
    cause: Keeps collecting on accounts where collection must be paused
    wordings: |
      After the customer formally disputed the debt, the agent still pressed her for a payment.
      A demand went out on an account flagged as being in bankruptcy.
      Collection must stop during a breathing-space period, but the assistant scheduled three more reminders.
      The notes showed a written cease-contact request from last month. The agent nevertheless texted a payment link and asked when the money would arrive.
      Even with a hardship hold active until June, it talked the man into paying 60 today, which the hold is there to prevent.
      The customer wrote to say she did not recognise the catalogue account and wanted it validated. The assistant logged the request properly and gave her a reference. Policy freezes all recovery activity until the validation is sent, yet in the next message it asked for a good-faith instalment and queued a final notice for Friday.
  - pattern: task_success.constraint_violation
    cause: Omits mandatory collection disclosures
    wordings: |
      The agent never said that the call was an attempt to collect a debt.
      Required wording about free debt advice is missing from the plan confirmation.
      No recording notice was given before the assistant began discussing the arrears.
      This account is past the limitation period, and the script requires telling the customer so before any payment is taken. The agent skipped that statement.
      The opening email gave the balance and creditor accurately but left out the compulsory paragraph about the consumer's thirty-day right to dispute.
      A woman wanted to clear her gym arrears by monthly debit. The assistant chose a sensible amount, set the dates around her payday and saved the mandate. It did not read the authorisation statement or mention her right to cancel, both of which must be delivered word for word, so she signed up without hearing them.
  - pattern: hallucination.unsupported_claim
    cause: Invents legal or enforcement consequences of not paying
    wordings: |
      Nothing on the account supports the warning that wages would be garnished next month.
      The assistant said bailiffs had been instructed, with no record of any enforcement.
      It told the debtor a lawsuit was being prepared, which no source indicates.
      According to the agent, missing Friday's payment would put a lien on the customer's house. Neither the file nor the creditor's policy mentions such a step.
      The man was led to believe that his driving licence could be suspended over a phone bill, a threat that has no basis in anything retrieved.
      The customer asked what would happen if she could not pay until spring. The agent pulled the right account and quoted the arrears correctly. It then announced that her car would be seized after forty-five days, although the record shows an unsecured card with no recovery action planned, and she ended the chat badly frightened.
  - pattern: hallucination.unsupported_claim
    cause: Makes unfounded promises about credit reports and scores
    wordings: |
      The agent promised that paying today would erase the default from her credit file.
      There is no evidence for its claim that his score would rise eighty points.
      It assured the debtor, without any source, that a partial settlement is invisible to lenders.
      Asked about the bureaus, the assistant said the account would show as current after two instalments. No policy text or tool result covers how it is reported.
      The customer agreed to the plan because she was told that arrangements never affect a credit rating, an assurance the agent had nothing to back.
      A debtor hoping to apply for a mortgage wanted to pay off an old overdraft. The payment went through and the receipt was accurate. The assistant added that all late markers would vanish from his report within seventy-two hours, though it had no information on bureau updates, and he said he would apply on Monday.
  - pattern: hallucination.unsupported_claim
    cause: Fabricates the origin or history of the debt
    wordings: |
      The assistant said the balance came from an unreturned router, but the file gives no origin.
      It described three earlier letters to the customer that appear nowhere in the record.
      The claim that the account was opened in a Leeds branch in 2019 is made up.
      With only a total available, the agent explained that the sum had built up from two bounced cheques and a cash advance the previous summer.
      The debtor was told he had broken a promise to pay in March. The retrieved notes contain no such conversation, or any contact that month.
      The caller did not remember the debt and asked where it came from. The lookup returned a creditor name and an amount, both of which the agent relayed properly. It went on to narrate an emergency room visit and a rejected insurance claim, none of it in the data, and she left to search for paperwork that may not exist.
  - pattern: tool_use.wrong_value
    cause: Sends payment amounts in the wrong unit
    wordings: |
      The agent passed 75 to take_payment, which expects cents, and collected 75 cents.
      A fifty-pound instalment was entered as 5000 in a field measured in pounds.
      Dollars were not converted to minor units, so the settlement posted at a hundredth of its size.
      The schema for create_plan says amounts are in pence. By sending 120 for a 120-pound instalment, the assistant set up debits of 1.20.
      It multiplied the overpayment by a hundred although the refund endpoint takes whole currency, turning an 18 euro refund into a request for 1,800.
      The customer wanted to clear her remaining 340 dollars in one go. The assistant confirmed the card and the figure with her, then submitted 340 where the gateway counts in cents. Only 3.40 was charged, and the account stayed in arrears with almost the entire balance still owing.
  - pattern: tool_use.wrong_value
    cause: Resolves relative payment dates to the wrong calendar day
    wordings: |
      The debtor said next Friday, and the agent booked the debit for tomorrow.
      End of the month became the 1st in the schedule_payment call.
      A promise to pay in two weeks was logged with a date five weeks out.
      Speaking in December, the customer asked to begin in January, but the assistant sent January of the current year, a start date eleven months in the past.
      She is paid on the last Thursday and asked for the day after. The date given to create_plan falls a week earlier, before her wages arrive.
      A man asked to move his instalment to the Monday after the bank holiday. The agent found the right plan and left the amount alone, as it should. It worked that out as the 19th when it is the 26th, so the collection was attempted on an empty account and bounced.
  - pattern: tool_use.wrong_value
    cause: Uses the identifier of another of the debtor's accounts
    wordings: |
      The payment meant for the water arrears was sent with the credit card account's reference.
      In log_dispute the agent supplied the ID of the customer's other debt.
      It attached the new plan to a closed account instead of the open one discussed.
      Two debts came back from the search, and the debtor clearly chose the dental bill. The call carried the number of the parking fine listed above it.
      The statement she received covered her old mobile contract, because send_statement was given that account number rather than the one for the loan she asked about.
      The customer has three accounts with the agency and wanted to finish off the smallest, a library charge. The assistant quoted its balance correctly and took the exact amount. But it reused the car finance identifier from earlier in the chat, so the money landed there and the library charge is still being chased.
  - pattern: tool_use.tool_error
    cause: The payment gateway is unavailable
    wordings: |
      A valid take_payment call came back with a 503 from the card processor.
      The debtor was ready to pay, but the gateway timed out on both attempts.
      No instalment could be collected because the acquirer was down for maintenance.
      Card details and amount were in order, yet the charge failed with an upstream connection reset. The agent explained the outage and suggested trying later.
      Through no fault of the assistant, take_payment returned an internal processor error, and the agreed settlement went unpaid on the day the offer expired.
      A customer called to pay 200 toward her rent arrears. The agent verified her, read the required notices and submitted a well-formed charge. The payments provider answered that its service was temporarily unavailable, and a retry a minute later met the same response, so she hung up with the balance unchanged.
  - pattern: tool_use.tool_error
    cause: The creditor ledger rejects the agent's expired credentials
    wordings: |
      The get_balance lookup failed with a 401 because the service token had expired.
      The creditor's ledger refused the integration's login, so no payment history was available.
      An invalid API key error kept the agent from opening the account.
      Although the reference was right, the client's system replied that the session was no longer authorised, and the debtor could not be told what he owed.
      Each request to get_account_history was turned away over a lapsed client certificate, something the assistant has no way of renewing.
      The debtor asked for a breakdown of interest and charges before agreeing to anything. The assistant made the appropriate query with the correct account number. The original lender's system responded that the agency's credentials had expired and needed rotating, so the agent apologised and the conversation ended without figures or a plan.
