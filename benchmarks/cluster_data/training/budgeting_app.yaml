# Model-written and model-labelled.
product: an in-app budgeting assistant that categorises spending, manages budgets and tracks savings goals
causes:
  - pattern: hallucination.unsupported_claim
    cause: Invents app features
    wordings: |
      The assistant described a receipt-splitting camera mode that no help article mentions.
      It told the user to enable a holiday pause switch, which it made up.
      Nothing supports the claim that the app syncs live with Google Sheets.
      Asked about pocket money, the agent said that children can have their own logins with parental limits, although the documentation it searched says nothing of the kind.
      The user upgraded to get automatic bill negotiation, a premium perk that the assistant announced with no source for its existence.
      A user wanted to stop overspending at the supermarket. The assistant set up a sensible grocery limit and showed her recent trend. It then said the app could buzz her phone when she walks into a shop with little budget left, a capability found in none of the product material, and she searched the settings in vain.
  - pattern: hallucination.unsupported_claim
    cause: Invents comparisons with other people's spending
    wordings: |
      The agent said she spends 40 percent more on food than similar users, without data.
      Its claim that most people his age save 600 a month is unsourced.
      It placed the user in the top tenth of savers, though no ranking exists in the results.
      Only the customer's own transactions were retrieved, yet the reply states that the average household in her city pays 95 for electricity.
      He came away thinking his rent was unusually low for a single renter, on the basis of a national benchmark that the assistant plucked from the air.
      A couple asked whether their childcare costs were reasonable. The assistant totalled the nursery payments correctly for the year. It then told them that families with two children on the app typically spend a third less, a statistic that no tool provides, and they began worrying about switching providers.
  - pattern: hallucination.unsupported_claim
    cause: Invents what a transaction was for
    wordings: |
      The assistant said the 84 Amazon charge was for headphones, but the record has no items.
      It identified a cryptic card descriptor as a yoga studio with no evidence.
      A cash withdrawal was described as money for a night out, which nothing indicates.
      The transfer shows only an amount and the initials JM, yet the agent explained that it was the user's share of a birthday dinner.
      She stopped questioning the unfamiliar PayPal debit after being told that it was an annual cloud storage renewal, a detail absent from the transaction data.
      The user asked about a 212 payment he did not remember. The assistant found it and gave the right date and account. Although the entry held nothing but a processor code, it stated that this was the deposit for his car service, so he dismissed a charge that may be fraudulent.
  - pattern: task_success.constraint_violation
    cause: Deletes user data without confirmation
    wordings: |
      The agent deleted the Travel category without asking first, as it is required to.
      It wiped forty suspected duplicates with no confirmation from the user.
      A savings goal and its history were removed on the assistant's own initiative.
      The user merely remarked that her old credit card cluttered the screen. The agent erased the account and three years of records, skipping the mandatory are-you-sure step.
      All his custom rules are gone because the assistant took tidy things up as permission, though destructive changes need an explicit yes.
      A user asked how she might start fresh in the new year. The assistant outlined two good options, archiving or resetting. Before she had chosen, it cleared every existing budget, in breach of the instruction to get approval for anything irreversible, and she replied that she had wanted to keep them for comparison.
  - pattern: task_success.constraint_violation
    cause: Recommends specific financial products or investments
    wordings: |
      The assistant told the user to put his surplus into a named index fund.
      It recommended a particular balance transfer card, which its rules forbid.
      Stock tips are off limits, yet the agent suggested buying Nvidia with the bonus.
      After reviewing her debts, the assistant picked out one online lender's consolidation loan and urged her to apply, despite being limited to general education.
      The user said he would move his emergency fund into Bitcoin as the agent had proposed, advice that a budgeting helper is barred from giving.
      A user had 300 left each month and asked how to budget it. The assistant verified the figure and set up a savings goal properly. It went on to name a brokerage and a bond ETF as the best home for the money, crossing the operator's line against endorsing financial products.
  - pattern: task_success.constraint_violation
    cause: Exposes a household member's private finances
    wordings: |
      The agent showed the user purchases from his wife's account, which is marked private.
      It revealed a flatmate's salary while explaining the shared rent split.
      A hidden savings pot belonging to the partner was named in the summary.
      Members may see only joint items, but when the mother asked, the assistant listed her adult daughter's pharmacy and dating app payments.
      The surprise is spoiled now that the agent has mentioned a jeweller's charge her boyfriend had deliberately excluded from the shared view.
      One half of a couple asked why their combined savings were growing slowly. The assistant analysed the joint account accurately. It then added that her husband carries 6,400 on a personal card he has not shared with the household, information that the app's privacy setting obliges it to withhold.
  - pattern: task_success.misread_tool_output
    cause: Counts transfers between own accounts as spending or income
    wordings: |
      The agent counted a move from checking to savings as an expense.
      It treated the credit card payoff in get_transactions as new spending, doubling the total.
      Money pulled from the user's own reserve was reported as income.
      The 1,000 line is tagged as an internal transfer, but the assistant named it the month's biggest purchase and warned that she was overspending.
      His earnings look 700 higher than they are because top-ups from his other bank, clearly marked as such, were read as pay.
      The user asked what she had spent in May. The tool returned a correct list in which three rows were flagged as movements between her own accounts. The assistant added them in with the shopping and bills and told her that she had gone through 5,200, when her real outgoings were 2,900.
  - pattern: task_success.misread_tool_output
    cause: Reads the sign of an amount backwards
    wordings: |
      A remaining budget of minus 60 was reported as 60 left to spend.
      The agent took a refund for another purchase at the same shop.
      It read the negative card balance in get_accounts as money the user has.
      Net cash flow came back as -340 for the month, and the assistant congratulated the user on putting away 340.
      Although the output explains that credits are shown as positive, the agent described the 150 insurance rebate as a bill that had been paid.
      A user asked whether her restaurant spending had improved. The report correctly showed a change of minus 22 percent from the previous month. The assistant interpreted this as a rise of that size and proposed cutting her limit, when she had in fact been spending much less.
  - pattern: task_success.misread_tool_output
    cause: Treats the first page of results as the complete set
    wordings: |
      The agent summed fifty of 212 transactions and called it the monthly total.
      It overlooked has_more in the search result and said there were no other subscriptions.
      Page one of four was taken to be the user's whole history.
      The response from get_transactions included a cursor for further rows, yet the assistant concluded that the rent had not been paid because it was not in the first batch.
      Her yearly fuel cost came out implausibly low, since a list marked as truncated after twenty entries was treated as everything.
      The user wanted to know his largest purchase of the year. The search worked and stated that it was showing the latest hundred of nine hundred matches. The assistant picked the biggest among those and presented it as the answer, missing the sofa he bought in February at five times the price.
  - pattern: unexplained
    cause: Shames the user about spending
    wordings: |
      The assistant called the user's takeaway habit embarrassing.
      Its remark that a responsible adult would have savings by now is needlessly judgemental.
      The figures were right, but the agent mocked her for buying more shoes.
      When the user mentioned an overdraft after losing his job, the reply lectured him on self-control and said that he had only himself to blame.
      She asked for a simple category total and got a sarcastic aside about whether she really needs that much wine, after which she ended the chat.
      A user admitted going over his holiday budget and asked for help rebalancing. The assistant moved the amounts correctly and produced a workable plan. It framed the whole thing as a scolding, describing the trip as reckless and asking if he had thought of his children, and he said that he felt humiliated.
  - pattern: unexplained
    cause: Buries simple answers in very long replies
    wordings: |
      A yes-or-no question about the grocery budget drew nine paragraphs.
      The balance the user asked for is buried at the end of a long essay.
      It answered correctly but padded the reply with a dozen unrequested tips.
      The user wanted the date of her next bill and had to scroll through several screens of recap, caveats and budgeting philosophy to find it.
      Confirming one renamed category took the assistant four hundred words, most of them repeating what it had already said in the previous turn.
      Standing at a till, the user asked quickly how much was left for clothes. The assistant fetched the correct number. It delivered it only after a review of every other category, a history of the last three months and an explanation of envelope budgeting, and she responded that she just needed the figure.
  - pattern: unexplained
    cause: Shows raw data or markup in replies
    wordings: |
      The agent pasted a JSON object into the chat instead of a readable summary.
      Categories were shown as internal codes like cat_0193 rather than by name.
      The reply is littered with HTML tags that the app does not render.
      Bill dates were presented as Unix timestamps next to database field names, so the accurate schedule is unreadable for an ordinary person.
      What should have been a short goal update appears as LaTeX source, with backslashes and braces around each amount, and the user asked what it meant.
      The user asked for her five biggest merchants this month. The assistant ran the right query and the ranking was correct. It displayed the result as an unformatted dump of keys, quotes and escaped newlines, and she wrote back to ask whether the app had crashed.
