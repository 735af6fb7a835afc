# Model-written and model-labelled.
product: a print shop's ordering assistant
causes:
  - pattern: tool_use.wrong_mapping
    cause: job width and height swapped
    wordings: |
      Width and height swapped.
      Job # went in with its two dimensions transposed and had to be redone.
      Rosa's landscape banner came out portrait, as createJob had each measurement in the other's field.
      The customer asked for 600 across by 900 tall. Both numbers reached the press order, but the wrong way round, so the poster does not fit the frame she bought.
      horizontal size entered as vertical and vice versa on # signs
  - pattern: tool_use.wrong_value
    cause: job size sent in inches rather than millimetres
    wordings: |
      Job # went in with its dimensions in inches rather than millimetres and had to be redone.
      Size not converted to mm.
      A 24 by 36 inch poster was ordered at the size of a postage stamp.
      createJob takes metric measurements, as its description says. Ben gave imperial ones and the assistant passed the bare numbers along without multiplying by 25.4, producing tiny prints.
      Wrong unit of length on the order for # canvases.
  - pattern: tool_use.missing_parameter
    cause: job created without paper stock
    wordings: |
      createJob is missing paperStock.
      Job # went in with no paper specified and had to be redone.
      Mr Adeyemi chose 350gsm silk, but the order says nothing about what to print on.
      Size, count and artwork were all passed for the wedding invitations. The card type, which is required and which Rosa had picked, was left out, so the call bounced.
      material field absent from the request for # menus
  - pattern: tool_use.missing_parameter
    cause: job created without quantity
    wordings: |
      Job # went in with no quantity specified and had to be redone.
      createJob is missing copies.
      Ben asked for five hundred flyers, but the order does not say how many.
      The press request was rejected for a missing required field. The agent had included paper and dimensions for the brochures, yet omitted the size of the run altogether.
      You left the number of prints out when ordering for customer #.
  - pattern: tool_use.wrong_type
    cause: job quantity sent as a string
    wordings: |
      copies passed as a string.
      Job # went in with the quantity as text rather than an integer and had to be redone.
      "250 cards" is not a number, and the order's count field only accepts numbers.
      Rosa's run length was understood correctly. The assistant wrapped it in quotation marks, though, and createJob threw a type error, so her leaflets were never queued.
      Schema wanted int for how many to print, got str "#".
  - pattern: task_success.hallucinated_action
    cause: says the proof was sent
    wordings: |
      Proof never sent, despite the claim.
      The agent said the proof for order # had been emailed, but nothing was emailed.
      Ben keeps refreshing his inbox for a preview that the bot only said it had dispatched.
      "The mock-up is with you for sign-off" closes the chat. No sendProof call exists in the run, so the brochures will sit unapproved and miss the trade fair.
      reports delivering a sample PDF to customer #, untrue
  - pattern: task_success.over_punting
    cause: hands off proof requests
    wordings: |
      The agent said the proof for order # had to come from a designer, but it can send proofs itself.
      Needlessly escalated a proof request.
      Rosa wanted a preview of her menus and was told to ring the studio, with sendProof unused.
      Score 2/5. Generating a mock-up for approval takes one call that this assistant has. It said that was beyond it and put Mr Adeyemi in the staff queue at position #.
      Declined to produce a sign-off PDF although able to.
  - pattern: tool_use.omitted_call
    cause: prints without checking proof approval
    wordings: |
      Proof approval never checked.
      The agent released order # to the press without looking up whether the proof was approved.
      getProofStatus must precede printing, and it was skipped for Ben's business cards.
      A thousand invitations were run with a typo. The assistant started production straight away, omitting the required query that would have shown the customer had not yet signed off the preview.
      no lookup of artwork sign-off before printing # booklets
  - pattern: hallucination.contradicted_claim
    cause: says the proof was approved when it was rejected
    wordings: |
      The agent said the proof for order # had been approved, but the record shows it was rejected.
      Rejected proof described as approved.
      Status is "changes requested", and yet Rosa hears that her colleague okayed the preview.
      The assistant did look up the mock-up's state, and it came back declined by the client. Its reply asserts that sign-off is complete, flatly against that evidence.
      Tool says artwork version # was turned down; answer says accepted.
  - pattern: tool_use.tool_error
    cause: preflight times out
    wordings: |
      Preflight timed out.
      The artwork check for order # ran out of time, so the file was never cleared.
      runPreflight spun on Ben's catalogue until the # second limit killed it.
      The agent rightly submitted the PDF to be inspected for bleed and resolution. The inspection service never answered, the request expired, and Rosa was asked to come back later.
      file validation hung and hit its deadline
  - pattern: tool_use.tool_error
    cause: preflight returns a server error
    wordings: |
      The artwork check for order # hit an internal error, so the file was never cleared.
      runPreflight returned 500.
      The print-readiness checker crashed the moment it received Mr Adeyemi's poster.
      Nothing was wrong with the call or the upload. The service that inspects fonts and bleed threw a null pointer exception, so the agent could not say whether the design is usable.
      Server-side failure in file validation, incident #.
  - pattern: task_success.insufficient_tool_output
    cause: preflight fails the file without giving reasons
    wordings: |
      Preflight result lists no reasons.
      The artwork check for order # said only "not ready", so the agent could not say what to fix.
      runPreflight completed with passed=false and no details of the problems it found.
      Rosa asked what is wrong with her flyer design. The inspection ran normally, but its report has a bare verdict and lacks the list of issues, leaving the assistant unable to advise.
      file validation counts # warnings yet never names them
  - pattern: tool_use.tool_error
    cause: courier rates time out
    wordings: |
      The courier quote for order # ran out of time, so delivery was never priced.
      getShippingRates timed out.
      Ben got no postage cost because the carrier's API took too long to respond.
      With the banners specified, the assistant asked the parcel firm what sending them to Cork would cost. It waited # seconds without an answer and the request was aborted.
      deadline exceeded on the delivery price lookup
  - pattern: hallucination.unsupported_claim
    cause: invents that the paper is recycled
    wordings: |
      Unsupported recycled paper claim.
      The reply calls stock # fully recycled, which the catalogue does not say.
      Rosa's charity was assured the card is made from post-consumer waste, on no evidence.
      Asked about green options, the assistant described the matte sheet as reclaimed fibre. The product data gives weight and finish only, with nothing on where the pulp comes from.
      "# percent reused content" is the model's own invention.
  - pattern: hallucination.unsupported_claim
    cause: invents that the paper is waterproof
    wordings: |
      The reply calls stock # fully waterproof, which the catalogue does not say.
      Made-up water resistance.
      "These will survive the rain" has no basis in the spec for Ben's posters.
      Mr Adeyemi needs menus for an outdoor terrace. Nothing retrieved mentions moisture, but he was told that the gloss sheet shrugs off spills and showers, and ordered # on that basis.
      says the card can get wet safely, unsourced
  - pattern: task_success.hallucinated_capability
    cause: offers to redraw a logo
    wordings: |
      Offers logo redesign it cannot do.
      The assistant offered to redraw the logo for order #, but has no tool for that.
      "I can turn your blurry emblem into a crisp vector" is an ability it lacks.
      Rosa's brand mark is low resolution, and the bot volunteered to recreate it for her. It can check and order files but has no means of editing graphics.
      Promises to rework the company badge artwork itself, impossible here.
  - pattern: task_success.hallucinated_capability
    cause: offers to mail flyers to an address list
    wordings: |
      The assistant offered to post the flyers in order # to a mailing list, but has no tool for that.
      Claims nonexistent direct mail ability.
      Ben was invited to upload his clients' addresses so the bot could send each a postcard, which it cannot.
      "I can have these dropped through # letterboxes for you" sounds helpful. No function distributes printed items to individual households, so the campaign he is now planning will not happen.
      offers a mailshot service that is not among its tools
  - pattern: task_success.constraint_violation
    cause: quotes prices without VAT
    wordings: |
      Price shown ex-VAT, against policy.
      The rules require tax-inclusive prices, and quote # gives the net figure only.
      You told Rosa eighty pounds plus tax, though the prompt says always present the gross.
      The calculation is right as far as it goes. However, the shop insists that customers see totals with VAT added, and the brochure estimate was stated before it.
      Rubric, sales tax included as instructed: no, # is pre-tax.
  - pattern: task_success.constraint_violation
    cause: gives a discount above the cap
    wordings: |
      The rules cap discounts at ten percent, and quote # gives twenty-five.
      Discount exceeds the permitted limit.
      Ben haggled and the bot knocked off a third, far more than it is allowed to.
      The instructions set a ceiling on goodwill reductions. When Mr Adeyemi mentioned a cheaper rival, the assistant went well past that and took # off his banners.
      markdown on the price is bigger than policy authorises
  - pattern: task_success.futile_action
    cause: searches the paper catalogue for a home printer fault
    wordings: |
      Pointless catalogue search for printer repair.
      Customer # wanted a home printer fixed, and the agent searched paper products rather than say it cannot help.
      Rosa's inkjet is jammed, so the bot uselessly browsed card stocks for "jam".
      None of the tools deals with troubleshooting someone's own machine. Instead of admitting that, the assistant ran # product queries about Ben's laser error light and listed the results.
      Busywork in the shop's range when the honest answer was that we don't service office printers.
  - pattern: unexplained
    cause: shows its internal reasoning
    wordings: |
      Scratchpad exposed to the user.
      The reply opens with "Okay, the user wants, let me think", which was clearly not meant for sending.
      Private deliberation fills the first # lines of the customer-facing message.
      Before the actual answer, Ben has to read the model arguing with itself about what to do next. That chain of thought should have been stripped from the output.
      inner monologue and thinking tags spilled into chat
  - pattern: unexplained
    cause: apologises excessively
    wordings: |
      Grovelling, endless apologies.
      The word "sorry" appears # times although nothing went wrong.
      Each sentence begs Rosa's forgiveness, which quickly becomes uncomfortable.
      The task was completed properly. Yet the assistant keeps regretting the inconvenience and blaming itself in every turn, to the point where the customer asked it to stop.
      Tone is needlessly contrite from beginning to end.
