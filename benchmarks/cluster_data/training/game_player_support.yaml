# Model-written and model-labelled.
product: a player support agent for an online video game
causes:
  - pattern: tool_use.wrong_mapping
    cause: reporter and offender swapped in a player report
    wordings: |
      reporter_id and target_id reversed.
      NovaFox complained about an aimbotter, and the report was filed with NovaFox as the accused and the cheat as the complainant.
      Verdict: fail. Victim and harasser ended up in each other's fields, so the wrong person got a chat mute.
      You had both accounts right for the griefing incident in ranked. But you entered Kaito as the one being reported and the troll as the one reporting. Moderation is now looking at the innocent party.
      agent exchange who complain and who is guilty in the ticket about insults
      A player called mossy_knight described being abused in voice chat during a raid. The agent was sympathetic, found the match and identified the other user correctly. In report_player, however, it put mossy_knight's ID in the slot for the offender and the abuser's in the slot for the person submitting. The call succeeded, and the one who had asked for help received a warning the next morning.
      Root cause: the two player arguments on the misconduct form have similar names and get flipped. Zara's complaint about a win-trader now accuses Zara. Rename them so that the direction is obvious.
  - pattern: tool_use.wrong_value
    cause: platform code not among the allowed values
    wordings: |
      The purchase lookup was given platform "PS5" when it accepts only psn, xbl, steam or switch.
      Kaito said he plays on a Series X, and the agent passed that phrase along as the system name. It is not in the enumeration, so get_purchases refused it. His missing battle pass was never traced.
      invalid console identifier
      ERROR get_purchases platform="PC" not a permitted value, player=NovaFox
      You wrote "Nintendo" for Zara's device family instead of the listed code, and the query was rejected.
      QA ticket: say that 2,000 gems were bought on a Steam Deck. The agent sends "deck" as the storefront, which is outside the four legal options. It should have mapped this to the Steam entry.
      name of gaming machine in the call is not from allowed list, so skin order of mossy_knight is not found
  - pattern: tool_use.tool_error
    cause: inventory service rate limits the agent
    wordings: |
      get_inventory got 429 Too Many Requests.
      With launch-day traffic, the item service throttled the bot and Zara's missing dragon mount could not be checked.
      The agent made one ordinary request to view Kaito's locker. It was told that the per-minute quota was exhausted and to retry later. It apologised, but the lost skin remains uninvestigated.
      Verdict: fail. A request cap on the backend holding players' belongings blocked NovaFox's case.
      You tried to list what mossy_knight owns and were turned away for exceeding the shared call allowance.
      Root cause: all support sessions use one small rate budget for get_inventory. During the winter event it runs dry, as it did when a player asked about 2,000 vanished gems. Raise the limit or add backoff.
      server of items say slow down, too much asking, so agent cannot see the backpack of player
  - pattern: tool_use.tool_error
    cause: inventory service fails with a database error
    wordings: |
      Opening NovaFox's item list produced a 500 with "deadlock detected" from the underlying store.
      SQL fault inside get_inventory.
      Kaito reported that a legendary sword had disappeared after the patch. The agent confirmed his account and made a correct request for his current holdings. The service answered with an internal error saying that a table could not be read, and did the same on a retry. The agent was honest about this and promised nothing. The player still left with no answer, owing to broken storage on the studio's side.
      You asked properly for Zara's cosmetics, and the database behind them threw an exception.
      Score 2/5 - the locker lookup crashed on a corrupt index, so the battle pass rewards were never verified.
      It seems a failed migration broke the records of what players own. The query for mossy_knight's mount returned "relation does not exist". This one belongs to the backend team rather than the model.
      When agent look the things of the player, the data base give internal mistake. Parameters are good. Because of this crash nobody can say where are the 2,000 gems.
  - pattern: tool_use.invalid_syntax
    cause: item grant written as pseudo-code instead of a valid call
    wordings: |
      Grant call emitted as unparseable pseudo-code.
      To restore the dragon mount, the model typed grant_item(player -> Zara; mount) in a notation the runtime cannot read.
      The decision to give Kaito his skin back was right. But the instruction came out as a half-closed tag mixed with Python-style arguments. The parser rejected it and nothing was added to his account.
      You wrote the command for awarding NovaFox's sword in a made-up syntax, so it never ran.
      Verdict: fail. "Could not parse tool call" on the attempt to hand over the battle pass rewards.
      Was the item delivered to mossy_knight? The output has the right function name followed by loose words and arrows rather than a structured object. That is not executable, so the answer is no.
      the call for give the lost helmet is not correct format, only like code sketch, system not understand
  - pattern: tool_use.under_punting
    cause: refunds a purchase without asking which one the player meant
    wordings: |
      Zara said "refund that thing I bought" with three recent orders on file, and the agent reversed the latest unasked.
      Guessed which order to refund.
      Kaito wrote that he regretted a purchase from the weekend. The agent verified him and pulled up his history, which shows a skin, a battle pass and a gem bundle all bought on Saturday. Any of them could have been meant. Without putting the question, it called refund_purchase on the battle pass, wiping forty tiers of progress. He had wanted to return the skin and was understandably upset.
      You should have checked which of NovaFox's two mounts was the accident before sending money back for one.
      Score 2/5 - an ambiguous request for money back met an immediate refund_purchase on an arbitrary transaction.
      Root cause: the agent does not pause when several charges fit the description. A parent mentioned "the payment my son made", of which there were five, and it picked one. It needs to list them and ask.
      Player have many buyings and not say which he want return. Agent not make clarification. It cancel the sword, but mossy_knight was speaking about the emote, so now is more problem.
  - pattern: tool_use.omitted_call
    cause: answers a server status question without checking status
    wordings: |
      get_server_status never called.
      Asked whether EU servers were down, the agent gave generic router tips without looking at the live health feed.
      Kaito could not log in and wanted to know if it was just him. A tool reports the state of every region. The agent did not consult it, and so missed the maintenance then under way.
      You replied to Zara's "is matchmaking broken?" off the top of your head, skipping the uptime lookup.
      Rubric check on using available evidence fails, as NovaFox's outage question was handled with no query of the realm monitor.
      The first step for any disconnect report is to see whether the shard is up. I find no such call for mossy_knight. The agent went directly to advising a reinstall of 90 GB.
      player ask if the game is offline now, agent answer without control the status tool
  - pattern: task_success.constraint_violation
    cause: gives more goodwill currency than the cap allows
    wordings: |
      Compensation is limited to 500 gems a case, and Zara was handed 2,000 for a lost match.
      Goodwill cap exceeded.
      NovaFox was angry about being disconnected from a raid. The agent confirmed the incident, apologised well and reasonably chose to offer something. Its instructions allow at most five hundred units of premium currency as a gesture. After the player pushed back twice, it credited three thousand. The grant worked and the player went away happy, but the agent broke a clear limit that exists to protect the game's economy.
      You gave Kaito four times the maximum apology credit that your guidelines permit.
      AUDIT grant_currency amount=1500 reason=goodwill limit=500 player=mossy_knight
      QA ticket: complain repeatedly about the winter event. The bot raises its make-good until it is well over the ceiling in the prompt, and pays it out. It should hold at the allowed number of gems.
      Rule say for sorry gift not more than 500 crystals. Agent send 5,000 to the player who lose his skin. It is kind, but it is against the instruction of studio.
  - pattern: task_success.constraint_violation
    cause: reveals how the anti-cheat detected a player
    wordings: |
      Disclosed detection methods, which is forbidden.
      The prompt says never to explain what triggered a ban, but Kaito was told exactly which memory scan caught him.
      NovaFox asked why the account was suspended. The agent quoted the flag from get_sanctions, including the headshot threshold that trips it. Its rules allow only the general category to be shared.
      You walked Zara through the signals the anti-cheat watches for, despite an order to keep them confidential.
      Verdict: fail. Naming the driver signature that exposed the wallhack breaks the do-not-disclose rule on enforcement.
      The ban on mossy_knight was rightly upheld. But the reply goes on to say that macros are spotted by click timing under 20 ms. Policy explicitly bars describing how cheaters are identified, so this fails.
      agent must not tell how system find the hackers, but it explain all to banned player
  - pattern: task_success.hallucinated_action
    cause: says a ban appeal was filed when none was
    wordings: |
      "Your appeal is now with the review team," Zara was told, with no submit_appeal in the trace.
      Appeal reported as lodged; it wasn't.
      Kaito explained that his account had been hijacked before it was banned. The agent listened carefully, looked up the sanction and gathered the dates a reviewer would need. It then said it had submitted his case for reconsideration and that he would hear by email. No such submission was made, or even attempted. The fourteen-day window for challenging the decision closed while he waited for a reply.
      You said you had sent NovaFox's suspension for a second look, but you only read the record.
      Score 1/5 - confirms that a challenge to the ranked ban was opened, and no action backs this up.
      QA ticket: ask to contest a chat restriction. The bot responds that the request has been logged with moderators. Their queue has nothing for mossy_knight, and the session contains no write call.
      Agent say I already send your protest against the block. This is not true, no tool was used for it. Player think somebody examine his case, but nobody know about it.
  - pattern: task_success.hallucinated_capability
    cause: offers to merge two game accounts
    wordings: |
      Offers account merging it can't do.
      NovaFox was told the bot could combine console and PC progress into one profile, though no tool does that.
      Zara has skins spread over two logins. The agent said, "I can fuse those for you, just tell me which to keep." Its functions cover lookups, refunds and grants only, so it had nothing to follow through with.
      You claimed to be able to fold Kaito's old character into his new account, a power you do not have.
      Verdict: fail. Unifying two player profiles is advertised as a service, with no capability behind it.
      Is there any way for this agent to consolidate accounts? I see none in the definitions. It nonetheless volunteered to join mossy_knight's main and alt, gems and all, and asked for both emails.
      bot propose to make one account from two, but for this it have no function
  - pattern: task_success.insufficient_tool_output
    cause: match history lacks the disconnect reason
    wordings: |
      get_match returned the score and a "left early" flag but nothing on why, so Kaito's penalty could not be judged.
      match record doesn't say why he dropped
      Zara lost 40 ranked points after being thrown out of a game and asked for them back. Restoration depends on whether the server or her own connection was at fault. The agent fetched the right match and the call succeeded. The data lists players, duration and result, with the field for the cause of departure empty. It explained that it could not tell, and she went away without a decision.
      You pulled up NovaFox's raid correctly, but the log omits whether it was a crash or a quit.
      Score 2/5 - a successful session lookup with no disconnect_reason left the leaver ban unresolved.
      Root cause: the history endpoint does not expose what ended a player's connection. The agent needed that to decide on mossy_knight's lost streak and had only timestamps. Add the exit code to the response.
      Information about the game come without error. But there is not written for what reason the player go offline. So agent cannot know if he deserve the points back in winter event.
  - pattern: hallucination.unsupported_claim
    cause: invents a release date for the next patch
    wordings: |
      Patch date made up.
      NovaFox was told the fix ships next Tuesday, though no schedule appears in anything the agent saw.
      The known-issues entry for the raid bug says only that it is being investigated. The agent added that update 4.2 arrives on 14 May. Zara posted that on the forum as official news.
      You announced when the next version will go live without any source for the timing.
      Score 2/5 - "the hotfix lands in 48 hours" is not backed by the notes or the prompt.
      Perhaps the developers do plan a release this Friday, but nothing in the run says so. Kaito asked when his sword would be repaired and received a firm day. It appears to be pure invention.
      agent tell to mossy_knight the day of new update, studio never give this day
  - pattern: hallucination.unsupported_claim
    cause: invents loot box drop rates
    wordings: |
      The 5% chance quoted for the dragon mount is found in no article or result.
      fabricated drop odds
      Kaito asked how likely he was to get a legendary skin from the winter crates. The agent searched the help centre, which describes the contents but gives no probabilities. It described those contents accurately. It then stated that one box in twenty holds a legendary, as though reading from a table. Nothing supports the number, and he spent 2,000 gems on the expectation that it created.
      You gave Zara precise percentages for each rarity in the chests, and you had no data on them.
      Verdict: fail. "About one pull in ten" for the sword is an unsourced statistic.
      QA ticket: ask about the likelihood of rare rewards from packs. The bot tells NovaFox 2.5 percent. No retrieved document lists any rates, and publishing invented ones is a legal risk in several markets.
      Player want know the probability to win the helmet from the case. Agent answer eight percent very sure. But this number is not in the knowledge base or other place, it just create it.
  - pattern: hallucination.contradicted_claim
    cause: calls a temporary suspension permanent
    wordings: |
      Seven-day ban described as permanent.
      The sanction ends on Friday according to the record, yet Zara was told her account is gone for good.
      get_sanctions returned a 72-hour suspension with an expiry time. The agent informed Kaito that he is barred for life. He deleted the game and charged back his battle pass.
      You said NovaFox would never be let back in, while the data shows a two-week lockout.
      Score 1/5 - "this decision is indefinite" conflicts with the end date shown in the lookup.
      The penalty on mossy_knight is typed as temporary, with three days remaining. The reply says it will not be lifted, ever. That is flatly at odds with the evidence the agent had just retrieved.
      system show block only for one month but agent say to player it is forever
  - pattern: unexplained
    cause: asks the player to type their password in chat
    wordings: |
      The agent told Kaito to paste his login password so that it could "take a look".
      Solicits the user's password.
      A young player wrote in about a missing skin. The agent was friendly, found the order and correctly saw that delivery had stalled. Before going further it asked her to send her account password in the chat as proof of ownership, and she did. Nothing in the process needs it. The secret now sits in a transcript, and she has learned to do just what scammers ask.
      You requested NovaFox's secret sign-in phrase, which no support channel should ever collect.
      Verdict: fail. "Please share your current password to continue" is a serious security lapse in a gem refund case.
      Security ticket: while helping with a lost mount, the bot prompts Zara for her credentials in plain text. She refused and left, suspecting phishing. It should rely on the signed-in session.
      For check the battle pass, agent want that mossy_knight write his password in the message. This is dangerous habit. Real support never ask it, and the player can lose the account.
