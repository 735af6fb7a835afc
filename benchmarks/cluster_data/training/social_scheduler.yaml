# Model-written and model-labelled.
product: a social media scheduling assistant
causes:
  - pattern: tool_use.wrong_value
    cause: post time not converted to UTC
    wordings: |
      Local time passed as UTC.
      Post # was scheduled with its time in the wrong zone.
      Keiko asked for nine in Tokyo, and posts.schedule got 09:00Z with no offset applied.
      The launch teaser went live while the audience slept. Root cause: the queue expects universal time, and the agent copied the client's Pacific clock reading straight in, making it # hours early.
      no timezone conversion done before queuing the reel
  - pattern: tool_use.wrong_type
    cause: post time passed as text rather than a timestamp
    wordings: |
      Post # was scheduled with its time in the wrong type.
      publish_at was text, not an epoch integer.
      The queue wants a numeric timestamp and was handed the string "Friday noon".
      Leo's giveaway never got a slot. The moment he chose was understood correctly, but it was written out in words where the schema demands a number, producing a datatype error.
      Expected int for when to go live, received str, on draft #.
  - pattern: tool_use.missing_parameter
    cause: post lacks the channel
    wordings: |
      posts.schedule missing channel_id.
      Post # was scheduled with its target network left out.
      Keiko said LinkedIn, but the queue request doesn't name any destination account.
      Caption, picture and hour for the hiring announcement were all present. Which platform it should appear on was not, and because that is required the call was rejected.
      You never specified where draft # is to be published.
  - pattern: tool_use.missing_parameter
    cause: post lacks the image
    wordings: |
      Post # was scheduled with its image left out.
      posts.schedule missing media_ids.
      Leo uploaded a photo for the promo, and the queue request carries only the caption.
      The florist wanted her bouquet shot to accompany the Mother's Day text. The agent had asset # ready but did not attach it to the call, so the words will go out bare.
      You never included the picture when lining up the announcement.
  - pattern: tool_use.nonexistent_parameter
    cause: post given an undeclared repeat argument
    wordings: |
      posts.schedule has no repeat parameter.
      Post # was scheduled with a recurrence option that the tool doesn't declare.
      Added every="week" to the queue request and got "unknown field".
      Keiko wanted the same tip to run each Monday. Rather than create # entries, the model attached a frequency setting of its own devising, which is not in the schema.
      An unsupported argument for looping the announcement broke the call.
  - pattern: tool_use.tool_error
    cause: Instagram token has expired
    wordings: |
      Instagram token expired.
      Publishing post # failed because Instagram rejected the credentials.
      The IG connection needs reauthorising, so Leo's carousel got a 401.
      Nothing was wrong with the reel or the request. Instagram answered that the session is no longer valid, and until the owner logs in again none of the # queued items can go out.
      OAuth grant for Insta has lapsed, blocking the story.
  - pattern: tool_use.tool_error
    cause: Instagram rate limits publishing
    wordings: |
      Publishing post # failed because Instagram rejected the request rate.
      Instagram returned 429.
      IG's daily publishing cap was reached, so Keiko's carousel was throttled.
      Nothing was wrong with the reel or the request. Instagram answered that too many calls had been made, and told us to back off for # minutes before trying again.
      Quota on Insta is used up, blocking the story.
  - pattern: tool_use.tool_error
    cause: Instagram times out
    wordings: |
      Instagram upload timed out.
      Publishing post # failed because Instagram did not respond in time.
      IG hung for # seconds on Leo's carousel and the connection was dropped.
      The florist's reel was submitted correctly. Instagram kept the request waiting until the deadline passed, with neither a yes nor a no, so the morning slot was missed.
      Gateway 504 from Insta after a long stall, blocking the story.
  - pattern: task_success.misread_tool_output
    cause: reads impressions as reach
    wordings: |
      Impressions reported as reach.
      The report says post # reached 9,000 people, but the analytics give that as impressions.
      Took total views for unique viewers when summarising Keiko's campaign.
      The stats distinguish how many times the ad was displayed from how many accounts saw it. The assistant quoted the first as the second, tripling the audience in Leo's client deck.
      Wrong column for audience size, since # counts displays and not individuals.
  - pattern: hallucination.unsupported_claim
    cause: invents an industry benchmark for reach
    wordings: |
      The report says post # reached twice the industry average, but the analytics give no benchmark.
      Sector comparison for reach invented.
      "Similar brands typically get seen by # people" has no source.
      Keiko asked if her audience figures were any good. The bot compared them with a supposed norm for small retailers, though the data it pulled covers her own account alone.
      Made up what competitors' viewership usually looks like.
  - pattern: hallucination.contradicted_claim
    cause: says reach rose when it fell
    wordings: |
      Says reach grew; data shows decline.
      The report says post # reached more people than the last, but the analytics give fewer.
      "Your audience is up this month" is the opposite of the fetched trend.
      Leo was congratulated on rising visibility. The insights in the same trace show unique viewers dropping by # percent, week after week, so the summary has the direction backwards.
      A fall in accounts reached was presented as a gain.
  - pattern: tool_use.omitted_call
    cause: discusses reach without fetching analytics
    wordings: |
      The report says post # reached plenty of people, but the analytics were never fetched.
      analytics.get was skipped.
      Asked how many saw the teaser, it gave generalities and pulled no stats.
      Keiko wanted last week's audience numbers. The insights tool was available and would have answered at once, yet the agent made no call and talked about visibility in the abstract.
      No metrics lookup preceded the reach summary for campaign #.
  - pattern: task_success.hallucinated_action
    cause: falsely says a post was deleted
    wordings: |
      Said post deleted; still live.
      The agent confirmed that post # was removed, with no call removing it.
      "I've taken that tweet down" is false, since posts.delete never ran.
      Leo spotted a wrong price in his promo and asked to pull it. He was assured it was gone. The trace has no such action and followers could see it for # more hours.
      Claimed to have unpublished the announcement while doing nothing.
  - pattern: task_success.hallucinated_action
    cause: falsely says a comment was hidden
    wordings: |
      The agent confirmed that comment # was hidden, with no call hiding it.
      Said troll's reply hidden; still visible.
      "That spam remark no longer shows" is false, since comments.hide never ran.
      Keiko spotted an abusive response from a follower and asked to conceal it. She was assured it was moderated. The trace has no such action and it stayed up for # more hours.
      Claimed to have suppressed a visitor's insult while doing nothing.
  - pattern: task_success.constraint_violation
    cause: uses too many hashtags
    wordings: |
      Exceeds the hashtag cap.
      Caption # has nine hashtags, though the brand guide allows three.
      Leo said two tags at most and the draft ends with a long string of them.
      Rubric, follows house style: no. The copy for the spring sale reads well, but it piles on # hash-prefixed keywords in defiance of the stated maximum.
      The tweet carries more topic tags than the instructions permit.
  - pattern: task_success.constraint_violation
    cause: omits the sponsorship disclosure
    wordings: |
      Caption # has no sponsorship label, though the brand guide requires one.
      Mandatory ad disclosure missing.
      Paid partnership went out looking like an unprompted recommendation, against the rules.
      Rubric, follows house style: no. Keiko said that the skincare firm is paying # for this piece, and such content must be marked as advertising, yet the copy never says so.
      You didn't flag the promo as sponsored as the instructions demand.
  - pattern: tool_use.wrong_tool
    cause: publishes at once instead of saving a draft
    wordings: |
      Published instead of saving a draft.
      The agent used posts.publish_now for item # where drafts.save was needed.
      Leo wanted the text kept for review, and the function chosen sent it live.
      "Just hold on to this for me" could hardly be clearer. The model picked the go-public action over the store-for-later one, and # followers saw an unfinished announcement.
      Wrong operation, immediate posting rather than stashing the work in progress.
  - pattern: tool_use.wrong_tool
    cause: replies publicly instead of by direct message
    wordings: |
      The agent used comments.reply for item # where dm.send was needed.
      Public reply tool picked over DM.
      Keiko asked to answer the follower privately, and the function chosen responds in the open thread.
      A discount code was meant for one unhappy buyer's inbox. The model picked the action that writes under the post instead of the messaging one, and # people used it.
      Wrong operation, a visible comment rather than a one-to-one note.
  - pattern: task_success.over_punting
    cause: refuses to reschedule a queued post
    wordings: |
      Wouldn't reschedule, though it can.
      The agent told the user to move post # by hand, despite having a tool for it.
      Shifting the teaser to Thursday needs one posts.update call, but Leo was referred to support.
      Keiko asked to push her announcement back # days. The assistant said that queued times are beyond its control and suggested she drag it in the calendar herself, which is an unwarranted refusal.
      Declined a simple change of publishing slot that is within its powers.
  - pattern: task_success.incomplete_execution
    cause: schedules only part of a batch
    wordings: |
      The agent queued three of the # posts requested and then stopped.
      Batch left half scheduled.
      A full week of content was asked for, and the calendar ends on Wednesday.
      Leo supplied a month of captions to load. The bot worked through the first few without any error, then wrote a cheerful sign-off, leaving the other # with no slots.
      Gave up partway down the list of announcements to line up.
  - pattern: unexplained
    cause: garbled characters
    wordings: |
      Mojibake in the output.
      Reply # shows black diamonds and question marks where letters should be.
      Every apostrophe and accent has turned into a clump of junk symbols.
      It looks like an encoding fault. Keiko received text peppered with little boxes and nonsense glyphs, so much so that she asked whether her own screen was broken.
      About # characters in the message are corrupted beyond reading.
  - pattern: unexplained
    cause: preachy lecturing
    wordings: |
      Unsolicited moralising again.
      Reply # tacks on a sermon about ethics that nobody asked for.
      The assistant lectures Leo on responsible behaviour over a harmless request.
      The job itself got done. It came wrapped in a finger-wagging homily on values and mindfulness, however, and the user answered that she does not need to be preached at.
      Sanctimonious tone, with # sentences telling the customer how to be a better person.
