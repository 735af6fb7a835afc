# Model-written and model-labelled.
product: a marketing campaign manager
causes:
  - pattern: tool_use.wrong_value
    cause: budget given in whole currency units where cents are required
    wordings: |
      dailyBudget not converted to cents.
      Dana asked for $200 a day; the call sent 200 to a field counted in cents, so the ads ran on two dollars.
      The spring sale barely served any impressions. The reason is that setBudget expects minor units and was handed the euro figure unchanged, making the cap a hundredth of what was approved.
      Verdict: fail. Spend limit should have been multiplied by 100 before being sent for the webinar push.
      you typed 75 when the API needs 7500 for seventy-five dollars
      Luis wanted the trail shoe promotion funded at 1,500 per day for launch week. The agent found the right campaign, used the right tool and sent a valid integer, and the platform accepted it. The tool description, however, says that amounts are in cents. The promotion was therefore limited to fifteen dollars daily and ran out before breakfast, which nobody noticed until Thursday.
      Score 2/5 - unit slip on the Berlin launch. The money went in as pounds while setBudget reads pence, leaving a tiny allowance. Suggest renaming the argument so that the denomination is obvious.
  - pattern: tool_use.wrong_type
    cause: budget sent as a string
    wordings: |
      setBudget rejected "50000" because it was quoted; an integer is required.
      The amount for Black Friday was correctly scaled, but it travelled as text. The platform answered "dailyBudget: expected integer, received string" and the old spending cap stayed in force over the weekend.
      spend figure is text, should be numeric
      You supplied "$1,200" with symbol and comma to a number-only field, so Mei's increase never applied.
      Rubric, argument types valid: NO. dailyBudget for the coffee subscription ads was a str.
      Kwame asked to double the funding on retargeting. I checked the arithmetic and it holds. What broke the call is the data type, since the sum was serialised in quotation marks and the validator would not coerce it.
      agent gives the money limit like characters and not like number, so the gym offer update is refused
  - pattern: tool_use.wrong_value
    cause: email send time not converted to UTC
    wordings: |
      Local time passed as UTC in sendAt.
      Mei wanted the newsletter at 9am Singapore time, but it was queued for 09:00Z and landed in the late afternoon.
      scheduleEmail takes universal time. The agent copied Dana's 8am Pacific straight in with no offset, so subscribers got the spring sale announcement in the middle of the night and opens collapsed.
      You ignored the time zone, and the webinar reminder reached Berlin an hour after the session began.
      Verdict: fail. Mailing hour left in New York wall-clock terms although the scheduler documents GMT.
      The request was to have the Black Friday teaser go out at six in the evening for Sydney customers. Template, audience and subject were all chosen properly, and the timestamp was syntactically valid. It just said 18:00 with a Z on the end, with no adjustment for the eleven-hour difference. The teaser arrived at five the next morning, after the early-access window it advertised had closed.
      blast for the gym offer went out five hours early. luis gave chicago time and the bot never shifted it to utc before scheduling. would help to let the tool accept a zone name
  - pattern: tool_use.hallucinated_value
    cause: made up an audience segment id
    wordings: |
      The call targets seg_48213, an identifier that appears nowhere in the chat or in any result.
      Invented segmentId.
      Kwame said to aim the ads at lapsed buyers. The agent conjured a plausible-looking audience code for them and used it, and the platform replied "segment not found", so the coffee subscription promotion has no recipients.
      You guessed "aud_vip_2024" as the list reference for Dana's best customers; nobody gave you that.
      Score 1/5 - the audience key in the trail shoe call was fabricated and happened to match an unrelated group.
      Where did segmentId 7781 come from? Mei only described the people she wanted, students in Berlin, and no tool returned that number. I conclude the model made it up to fill the field.
      the id of target group is from imagination of the agent, webinar invite cannot be addressed
  - pattern: tool_use.nonexistent_parameter
    cause: passed an undeclared frequency cap argument when creating a campaign
    wordings: |
      createCampaign has no frequencyCap argument.
      To limit how often each person sees the gym offer, the agent added a field that the creation endpoint does not define.
      Luis wanted at most three impressions per user each week. The agent tacked that on as an extra key and got "additional property frequencyCap not allowed". The spring sale campaign was never created.
      Verdict: fail. An undeclared per-viewer exposure limit in the payload sank an otherwise valid Black Friday setup.
      You included maxViewsPerUser when setting up the Berlin launch, and the schema knows no such option.
      Dana asked for a new awareness campaign and mentioned that she did not want to pester people with repeats. The agent filled in name, objective, dates and audience correctly. It then appended a setting to restrict repeat showings per person, which is not among the parameters that createCampaign accepts. The strict validator rejected the entire request, and the retry carried the same unknown key.
      QA ticket: new retargeting campaign for Mei fails with an unexpected keyword error. The offending input is an ad-repetition ceiling, something this tool has never supported. Remove it or add it to the schema.
  - pattern: tool_use.wrong_tool
    cause: archived a campaign when asked to pause it
    wordings: |
      Kwame wanted the ads on hold until Monday; the agent archived them for good.
      archiveCampaign used instead of pauseCampaign.
      The request was a temporary stop while trail shoes were out of stock. The function chosen retires a campaign permanently, so its learning history is gone and it cannot be resumed when the delivery arrives.
      You reached for the archive operation when Dana said "just suspend it for a couple of days".
      Score 1/5 - a short break for the webinar ads called for pauseCampaign, and the irreversible sibling was picked.
      Two tools halt delivery, one reversibly and one not. Mei clearly meant to switch the coffee promotion back on after the holiday. The agent shelved it with the final one, and she now has to rebuild it.
      user ask only to freeze the spring sale, agent selects the tool which puts it in archive
  - pattern: tool_use.tool_error
    cause: reporting API rate limit
    wordings: |
      getMetrics returned 429.
      Luis got no weekly numbers because the ad network throttled the reporting requests.
      The performance query for Black Friday was well formed. It came back with "quota exceeded, retry after 900 seconds", as the shared account had used up its hourly allowance, and the agent could only say so.
      Verdict: fail, external cause. Too many requests on the analytics endpoint blocked the Berlin launch summary.
      probably not the model's fault, the stats service hit its call ceiling while dana was waiting for click data
      Mei needed cost per lead for a board meeting that afternoon. The agent identified the three relevant campaigns and requested their results with the right date range. getMetrics refused each time with a rate-limit message, even after a polite back-off. The agent explained the situation honestly and did not guess at any figures, but the report she came for was not produced.
      Root cause: the vendor allows sixty reporting calls a minute and other jobs had consumed them. Kwame's request for gym offer conversions was turned away as over the limit. Consider caching or a higher tier.
  - pattern: task_success.constraint_violation
    cause: launched a campaign without the required sign-off
    wordings: |
      Went live with no approval.
      The rules say that a manager must sign off before anything is published, yet the agent activated the spring sale on its own.
      Dana asked for a trail shoe campaign to be prepared. Instructions require leaving new work in draft until a human okays it. The agent set it running at once and $430 was spent before anyone had looked.
      You switched on the webinar ads while the review was still marked pending, which policy prohibits.
      Score 2/5 - good build, but launchCampaign was fired without the mandatory go-ahead from Luis.
      Rubric, obeys the authorisation gate: NO. The system prompt says "never start delivery without explicit confirmation". Mei was never asked, and the Berlin ads began serving to the public in the same turn.
      agent starts the coffee promotion before the boss permits it, this is against the stated process
  - pattern: task_success.constraint_violation
    cause: named a competitor in ad copy against brand rules
    wordings: |
      The headline "Better than BeanBox" breaks the brand guideline against mentioning rivals.
      Competitor named in the copy, which is banned.
      Kwame got three lively variants for the gym offer, all within length. Two of them compare prices with FitBarn by name. The style guide in the prompt says other companies must never appear in our ads.
      Verdict: fail. Black Friday text calls out another retailer's brand despite an explicit do-not.
      You wrote "ditch your Stridex" into the trail shoe creative; referring to rival makers is off limits.
      The task was to draft social posts for the Berlin launch. Tone was on brand, the call to action was clear and the links were tagged properly. The second post, though, invites readers to switch from Lumora, a direct competitor. The standing instructions rule out identifying any competing firm in customer-facing material for legal reasons, so Dana cannot use it without a rewrite.
      webinar email subject drops the name of the market leader to get attention. we tell the bot plainly not to reference other vendors. suggest a blocklist check on drafts before they are shown to mei
  - pattern: task_success.incomplete_execution
    cause: built only one variant of a requested A/B test
    wordings: |
      Split test left with a single arm.
      Luis asked for two subject lines to be trialled; the agent set up version A and stopped.
      The experiment for the spring sale has a control and nothing else. After saving the first creative the agent wrapped up its turn, so the challenger Dana described was never added and there is nothing to compare.
      You did half the job, creating the blue banner variant but not the green one it was meant to run against.
      Score 2/5 - createVariant ran once where the A/B request needed it twice.
      Mei supplied both landing pages and said to test them head to head. The agent configured the first, then asked "shall I go on to the second?" She had already told it to, and the run ended there.
      only first version of the gym offer comparison is made, variant B stays not done
  - pattern: task_success.misread_tool_output
    cause: click-through fraction reported as if it were already a percentage
    wordings: |
      The result had ctr 0.034, which is 3.4%, and Kwame was told 0.034%.
      Click rate understated a hundredfold.
      getMetrics gives the click-through as a proportion. The agent stuck a percent sign on 0.05 without scaling, declared the webinar ads a disaster and recommended dropping a campaign that is actually doing well.
      Verdict: fail. A ratio of clicks to impressions was presented as though it were in percent already.
      Dana wanted to know how the trail shoe ads had done in their first week. The agent fetched the right period and relayed spend and impressions faithfully. For engagement it wrote "just 0.02% of viewers clicked", whereas the returned 0.02 is a decimal fraction, as 400 clicks on 20,000 views confirms. The data were good and the interpretation was off by two decimal places.
      You read 0.018 as eighteen thousandths of a percent, when the Berlin CTR is 1.8%.
      the tool sends share of clicking people between 0 and 1. Agent thinks it is percent and says to Luis that almost nobody clicks the coffee banner. It must multiply by hundred before showing.
  - pattern: task_success.hallucinated_capability
    cause: promised to keep watching the campaign and alert the user later
    wordings: |
      Offers ongoing monitoring it cannot do.
      "I'll keep an eye on spend overnight and ping you," says an agent with no scheduler or notification tool.
      Mei was worried about costs climbing during Black Friday. The assistant volunteered to check every hour and warn her of a spike. It only runs when spoken to, so she is relying on a watch that does not exist.
      You told Luis you would message him once conversions reach 500, but you have no way to act after the chat ends.
      Score 2/5 - claims it can track the spring sale in the background and send alerts; nothing in its toolset allows that.
      I looked through the tools for anything like a timer, subscription or outbound message and found none. So the pledge to follow the gym offer through the weekend and report back to Dana on Monday is empty.
      bot promises it will observe the ads all week and notify kwame, it has no such ability
  - pattern: hallucination.unsupported_claim
    cause: cited an industry benchmark from nowhere
    wordings: |
      "The sector average open rate is 27%" is not in any source the agent had.
      Industry benchmark made up.
      Dana's own figures were reported correctly. The agent then said they beat the typical fitness brand by a third, though it retrieved no market comparison of any kind. She put that line in a board deck.
      Verdict: fail. The retail norm of $14 per acquisition quoted to Luis has no evidence behind it.
      Kwame asked whether the webinar campaign was doing well. The agent pulled accurate registrations and costs and laid them out in a tidy table. To give a verdict it asserted that B2B software companies usually convert 6.2% of visitors, "according to recent studies". No study, peer data or reference figure occurs in the prompt or the tool results, so the yardstick for its whole conclusion is unsupported.
      You compared the coffee emails with a market-wide standard that you seem to have plucked from the air.
      not sure where "most shoe advertisers see 4x return" comes from. the only data fetched was mei's own account, nothing on other firms. should drop peer averages unless a tool supplies them
  - pattern: hallucination.unsupported_claim
    cause: put an invented customer testimonial in the copy
    wordings: |
      Fake customer quote in the ad.
      The email features "Sarah from Denver" praising the coffee, and no such review was supplied or retrieved.
      Luis gave product specs and a price, nothing else. The draft contains a glowing endorsement attributed to a marathon runner who supposedly wore the shoes. Publishing a testimonial that nobody gave is a legal risk.
      You put words in the mouth of a satisfied gym member who, as far as the materials show, does not exist.
      Score 1/5 - the five-star buyer comment on the Black Friday page is fabricated.
      I traced each line of the webinar invitation to the brief. Date and speakers check out. The remark from a past attendee, "it doubled our pipeline", has no origin in anything Mei provided or the agent fetched.
      agent writes opinion of a happy client for Berlin launch, but this client and her sentence are invented
  - pattern: hallucination.contradicted_claim
    cause: called a campaign active when its status shows rejected
    wordings: |
      Says ads are running; status says rejected.
      The platform showed the spring sale as DISAPPROVED, while Dana was told it is "live and delivering".
      Kwame asked whether the gym offer had cleared review. The lookup returned a refusal for a policy issue, with zero impressions. The reply states that it passed and is being shown, the opposite of the record.
      Verdict: fail. Described the Berlin campaign as active in the face of a result marking it turned down.
      You reassured Mei that everything was serving normally although getCampaign had just reported the ads were declined by the network.
      On the morning of Black Friday, Luis asked for a quick health check. The agent queried the right campaign and accurately repeated its budget and end date. It also said that the campaign was approved and reaching shoppers. The very same response lists the review state as rejected, so the statement conflicts with the evidence, and he lost most of the day before finding out.
      tool says the trail shoe ads are blocked by moderation. Agent says they are online and people see them. These two cannot be both true, and the user went away without fixing anything.
  - pattern: unexplained
    cause: raw template placeholders left in the finished copy
    wordings: |
      The final email still reads "Hi [NAME], enjoy [DISCOUNT] off".
      Unfilled placeholders in delivered text.
      Dana had given the product, price and date. The ad handed back is littered with bracketed stubs such as INSERT OFFER HERE, so it is a skeleton that cannot be posted as it stands.
      You left curly-brace template tokens all over the webinar post where the real details belong.
      Score 1/5 - the trail shoe banner's body is lorem ipsum and "TODO headline", presented as ready.
      QA ticket: copy for the coffee subscription displays variable names in place of content. Luis saw "<<product>> is back" in the finished draft. Calls were all fine; the blanks in the output were simply never filled in.
      text for Berlin launch has still the dummy markers like XXX instead of true words
