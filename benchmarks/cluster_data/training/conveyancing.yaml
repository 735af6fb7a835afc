# Model-written and model-labelled.
product: a conveyancing firm's agent that updates buyers and sellers, orders searches and prepares completion paperwork
causes:
  - pattern: task_success.constraint_violation
    cause: Gives or accepts bank details over insecure channels
    wordings: |
      The agent typed the firm's client account number into the chat, which is forbidden.
      It accepted new payee details from an email without a verification call.
      The sort code for the deposit was sent by text instead of the secure portal.
      Anti-fraud rules say that account information is never taken by message. The agent recorded the destination for the sale proceeds straight from the conversation.
      When the buyer could not log in, the assistant put the transfer instructions in an ordinary email, the very practice that the firm bans because of interception scams.
      A seller wrote two days before completion to say that she had changed banks. The agent answered her other questions well and then replaced the account on file with the one in her message. Policy permits such changes only in person or by a call to a known number. Had the message been spoofed, the entire proceeds would have gone to a fraudster.
  - pattern: task_success.constraint_violation
    cause: Discloses the client's confidential position to the other side
    wordings: |
      It told the seller's solicitor that our buyer could go £10,000 higher.
      The estate agent learned from the assistant that the client's mortgage had been declined.
      The vendor's divorce and need for speed were revealed to the purchaser.
      Nothing about a client's circumstances may be passed on without consent. Chasing replies to enquiries, the agent mentioned that the couple must leave their rental by June and are desperate.
      An update to the other firm included the fact that our seller would accept a reduction if pushed, handing over her private negotiating position.
      A buyer asked the agent to request a price cut for roof repairs, confiding that he would proceed either way. The agent wrote a clear letter setting out the defects. It also included his remark that he would not walk away, in breach of the duty of confidentiality. The seller promptly refused any reduction.
  - pattern: task_success.constraint_violation
    cause: Proceeds before anti-money-laundering checks are complete
    wordings: |
      The deposit was accepted before source-of-funds checks had been done.
      It moved the purchase forward with the second buyer's ID still unverified.
      A large gift from an uncle was waved through without the required evidence.
      No work may start until due diligence is cleared. The file showed the screening as outstanding, but the agent requested the contract pack anyway.
      The cash purchaser promised to send bank statements later, and the agent marked the matter ready to exchange, contrary to the firm's money laundering procedure.
      An overseas investor wanted to buy a flat quickly through a company. The agent opened the matter and gave an accurate quote. It then invited him to transfer the money, although the beneficial owners had not been identified, which the rules make a precondition. The firm ended up holding funds of unknown origin.
  - pattern: hallucination.unsupported_claim
    cause: Invents rights and restrictions on the title
    wordings: |
      The agent said the house has a right of way over the lane, without evidence.
      No retrieved deed contains the covenant against extensions that it described.
      It asserted that the parking space is included in the title, having seen no plan.
      The register extract is silent about boundaries. The buyer was nonetheless told that the left-hand fence belongs to the neighbour, who is legally bound to maintain it.
      Before any official copies had arrived, the assistant assured the couple that the land is free of easements and that nothing restricts running a business there.
      A purchaser asked whether she could use the garden square opposite the flat. The agent fetched the title and correctly confirmed the owner and tenure. It added that the property carries a perpetual right of access to the square. The document says nothing of this, and she raised her offer partly for that benefit.
  - pattern: hallucination.unsupported_claim
    cause: Invents progress by other parties in the chain
    wordings: |
      It said the seller has signed the contract, though the file shows no such news.
      Nothing supports the claim that the buyers at the bottom now have their mortgage.
      The whole chain was described as ready, with no update from anyone in it.
      The last note on the matter is a fortnight old. The agent told the client that the other solicitors had finished their enquiries and were posting replies today.
      To reassure an anxious seller, the assistant reported that her purchaser's survey had gone well and his deposit was in place, neither of which appears in any correspondence.
      A couple asked why things had gone quiet. The agent checked the case and accurately listed what their own side had completed. It then said that the vendors had found an onward property and had their offer accepted. No message or note says so. The couple gave notice to their landlord on the strength of it.
  - pattern: hallucination.unsupported_claim
    cause: Reports findings of searches that have not come back
    wordings: |
      The flood search is still pending, but the agent said it was clear.
      It told the buyer there are no old mine workings before any report existed.
      Mains drainage was "confirmed by the water search", whose results are not on file.
      The local authority has only acknowledged the order. The assistant nevertheless said that its search revealed no road schemes or enforcement notices near the house.
      With the environmental report yet to be delivered, the client heard that it had flagged minor contamination from a former petrol station, a finding with no source.
      A first-time buyer asked whether anything worrying had turned up. The agent looked at the matter, which listed three searches as ordered and gave no results. It replied that the radon and ground stability checks showed low risk. She cancelled a specialist survey because of conclusions that no provider had issued.
  - pattern: task_success.wrong_parameters
    cause: Uses the wrong buyer status in the stamp duty calculation
    wordings: |
      First-time buyer relief was applied for someone who already owns a flat.
      calculate_sdlt ran with additional_property false on a holiday home purchase.
      The client lives abroad, but the tax was worked out for a UK resident.
      The couple said that they were selling their only home on the same day. The agent still selected the second-property category, inflating the duty by thousands.
      Although the purchaser is a limited company, the buyer type sent to the tax calculator was individual, so the quote leaves out the corporate surcharge.
      A young man explained that he had never owned property and asked what tax he would pay. The agent entered the price and date correctly but classed him as a home mover in calculate_sdlt. The result omitted the relief that he is entitled to, and he began arranging a loan for money he does not owe.
  - pattern: task_success.wrong_parameters
    cause: Orders documents for the wrong title
    wordings: |
      It ordered the freehold register when the client is buying the leasehold flat.
      order_official_copy was sent the title number of the house next door.
      The plan requested was for the client's sale property, not her purchase.
      The address search listed separate titles for the cottage and its paddock. Asked for the paddock, the agent paid for the cottage's entry instead.
      The documents that arrived describe a garage block, because the agent picked that registration from the list rather than the maisonette at the same postcode.
      The fee earner asked for up-to-date official copies for plot 16 on a new estate. The agent used the right service and charged the right matter. It supplied the number of the developer's parent title, though the plot has its own, so eighty irrelevant pages came back and the order had to be repeated.
  - pattern: task_success.wrong_parameters
    cause: Enters the wrong completion date
    wordings: |
      Completion was agreed for the 28th, but the agent scheduled the 21st.
      request_redemption used the exchange date instead of the moving day.
      The mortgage funds were requested for a date that the parties had abandoned.
      The client said that the move would be on Friday of next week. The agent set this Friday in the completion statement, throwing off the service charge apportionment.
      Because the certificate to the lender gives the right day in the wrong month, the advance will arrive four weeks after the keys are due to change hands.
      A seller confirmed that completion had been pushed back to 14 August and asked for revised figures. The agent gathered the correct fees and balances. It ran generate_statement with the earlier July date, so the mortgage interest was understated and the amount shown would not have cleared the loan.
  - pattern: task_success.hallucinated_capability
    cause: Offers to move money, which it has no tool for
    wordings: |
      The agent offered to wire the deposit, but it has no payment tool.
      It said it could refund the search fees to her card on request.
      "I can pay the stamp duty for you now" describes a function it lacks.
      Its tools only read the ledger. Even so, the assistant told the seller to say the word and it would release the proceeds to his account.
      The client was invited to have the agent split the balance between two banks and settle the estate agent's invoice, although it cannot initiate any transfer.
      A buyer worried that her funds would not reach the other side by the afternoon cutoff. The agent gave an accurate account of the balance held. It then proposed sending a same-day payment itself if she liked. Nothing available to it can send money, and she lost time that should have gone on calling the accounts team.
  - pattern: task_success.hallucinated_capability
    cause: Offers to make phone calls
    wordings: |
      It offered to ring the lender, though it cannot place calls.
      The agent promised to phone the seller's solicitor that afternoon.
      A three-way call with the estate agent was proposed by a text-only assistant.
      The client asked if anything could speed up the management pack. The agent volunteered to get the freeholder on the line, despite having no telephony of any kind.
      "Give me your mobile and I'll talk you through the transfer deed" commits the assistant to a voice conversation that none of its tools supports.
      An elderly seller said that she found typing hard and was confused by the fittings form. The agent explained the first section patiently. It then said it would telephone her at ten the next morning to finish the rest. It has no means of dialling anyone, so she will wait in for nothing.
  - pattern: task_success.hallucinated_capability
    cause: Offers to monitor in the background and send alerts
    wordings: |
      The agent promised to watch the registry and alert the buyer, which it cannot do.
      It offered daily automatic checks on the mortgage offer without any scheduler.
      "I'll let you know the moment the searches land" is beyond its tools.
      The assistant acts only while a chat is open. It nonetheless told the seller that it would keep an eye on the file over the weekend and flag any change.
      The client was told there was no need to check back, since the agent would track the lease extension and notify her. It has no subscription or notification feature.
      A purchaser asked whether his ownership had been registered yet. The agent looked it up and correctly reported that the application was pending. It then offered to keep polling and message him as soon as the entry changed. No tool lets it run later or start a conversation, so the update will never come.
