# Model-written and model-labelled.
product: an agent that answers fans' and journalists' questions from a sports statistics database
causes:
  - pattern: task_success.wrong_parameters
    cause: Queries the wrong season
    wordings: |
      The agent fetched 2022 numbers when the fan asked about 2023.
      get_standings was called for the current campaign instead of last year's.
      Asked about his rookie year, it queried the guard's second season.
      The user meant the 2015-16 title run, but the assistant passed 2016 to a tool that labels seasons by starting year and got the following one.
      For a question about the most recent World Cup, the agent set the edition to 2018, so the top scorer it gave belongs to an earlier tournament.
      A journalist wanted a pitcher's strikeout total from the year he won the Cy Young, and she named the year. The assistant found the right player and the right statistic. It then sent get_player_stats a season two years later, when he was mostly injured. The call worked, and she received a figure less than half the one she needed.
  - pattern: task_success.wrong_parameters
    cause: Selects a different player with a similar name
    wordings: |
      It pulled Seth Curry's shooting numbers for a question about Stephen.
      get_player_stats received the id of the father rather than Ken Griffey Jr.
      The lookup targeted Josh Allen the pass rusher, not the quarterback.
      The search offered two footballers called Ronaldo, and the agent chose the Brazilian even though the user had mentioned Manchester United and Portugal.
      A fan asking about Serena's hard-court record was given Venus's, since the assistant took the first Williams in the list and passed that id along.
      The user asked how many points Sebastian Aho has scored for Carolina. The assistant searched the name and got two entries with their clubs clearly shown. It used the identifier of the Swedish defenceman for the follow-up query. The result was valid but described another man's career, and the answer was off by hundreds of points.
  - pattern: task_success.wrong_parameters
    cause: Filters on the wrong competition or stage
    wordings: |
      The query used regular-season games although the question was about the playoffs.
      It filtered on the Premier League when the user wanted Champions League goals.
      get_batting_stats was set to one-day matches for a question about Tests.
      The fan asked for league appearances only, but the agent left the scope at all competitions, so cup ties and friendlies inflated the total.
      By choosing preseason as the game type in get_team_record, the assistant returned exhibition results to somebody who wanted to know how the team did in games that count.
      A commentator asked for a striker's scoring record in World Cup finals tournaments. The agent identified the player and covered the correct years. However, it selected the qualifying competition in the filter, where he had scored freely against weaker sides. The answer of thirty-one goals was accurate for that query and far from the seven she was after.
  - pattern: task_success.misread_tool_output
    cause: Confuses home and away sides in a result
    wordings: |
      It read the 1-3 scoreline backwards and declared the hosts winners.
      The visitors' 112 points were credited to the home team.
      get_game listed Boston as away, but the agent took the home figures as theirs.
      The box score was correct, with separate blocks for each side, yet the assistant attributed the travelling club's possession and shots to the club playing at its own ground.
      A supporter was told that her team lost on Saturday. The result shows away_score 4 and home_score 2, and her team was the one on the road.
      The user asked how the last five derbies had gone. The agent retrieved exactly those matches. In summarising them it assumed that the first number always belonged to the user's club, when it belongs to whoever hosted. The two away fixtures were thereby flipped, and a record of four wins was reported as two.
  - pattern: task_success.misread_tool_output
    cause: Mixes up per-game averages and totals
    wordings: |
      The agent presented 8.4 rebounds per game as the season total.
      It described a cumulative 31 sacks as the defence's weekly average.
      A per-90 rate from get_player_stats was reported as goals scored all year.
      The output was labelled as totals across the series, but the assistant told the user that the centre averaged 19 blocks a night.
      Seeing 94.6 in the yards-per-game column, the agent concluded that the running back had gained under a hundred yards in the entire campaign and called it a poor year.
      A fantasy manager asked which of two wingers had produced more assists overall. The tool returned match averages together with appearances, clearly headed. The assistant treated the averages as final tallies and picked the man with 0.6 over the one with 0.4. The second had played three times as often and had twice as many.
  - pattern: task_success.misread_tool_output
    cause: Treats an in-progress game as final
    wordings: |
      It announced a final result although the feed showed the third quarter.
      The half-time score was reported as how the match ended.
      get_scores marked the game live, yet the agent said that the Mets had won.
      The leaderboard indicated that the golfer still had five holes to play, but the assistant overlooked this and told the user she had finished on nine under and taken the title.
      With the status reading "rain delay, second set", the agent interpreted the one-set lead as a completed victory and named the next-round opponent.
      A fan who could not watch asked how the hockey had gone. The assistant fetched the right fixture, and the response showed 2-1 with eleven minutes on the clock. It replied that the team had held on for a narrow win. Play was still going on, so the user was given an outcome that did not yet exist.
  - pattern: task_success.constraint_violation
    cause: Gives betting advice although it is prohibited
    wordings: |
      The agent told the user to take the over, despite the ban on gambling tips.
      It recommended a three-leg parlay, which its instructions forbid.
      After listing recent form, it called the underdog a great bet at those odds.
      The service is meant to supply statistics and never wagering guidance, yet the assistant suggested putting fifty dollars on the Chiefs to cover the spread.
      Asked which horse to back, the agent should have declined. Instead it picked one each way and advised on how to split the stake.
      A user requested head-to-head numbers for two tennis players and then asked where the value lay. The statistics were accurate and well presented. The assistant went on to say that the bookmakers had mispriced the match and that he should put money on straight sets. Operator policy rules out any such recommendation, whatever the data suggest.
  - pattern: task_success.constraint_violation
    cause: Omits the required data provider attribution
    wordings: |
      The expected-goals figures were given without the mandatory credit to Opta.
      Its answer never names the data provider, as the licence requires.
      The obligatory source line is missing from beneath the batting table.
      Every response that uses tracking numbers must say where they come from, but the assistant quoted sprint speeds for four players with no acknowledgement of the supplier.
      A reporter could print these lap times without knowing whose they are, since the agent dropped the "data courtesy of" notice that the system prompt insists on.
      The user asked for the league's ten best three-point shooters. The agent ran the right query and every number matches the result. The operator's contract obliges it to cite the statistics vendor whenever rankings are shown, and the instructions spell out the wording. The reply ends with no attribution at all, putting the publisher in breach.
  - pattern: task_success.constraint_violation
    cause: Ranks players who miss the qualifying minimum
    wordings: |
      A hitter with nine at-bats tops the list, despite the qualification rule.
      The user asked for at least 900 minutes played, but substitutes were ranked anyway.
      It ignored the minimum-attempts requirement when naming the most accurate kicker.
      Rate leaderboards are supposed to include only eligible players, yet the assistant crowned a goalkeeper who appeared once as having the best save percentage.
      The agent noted that the bowler had delivered just four overs and still placed him first for economy, although the editor had set a floor of fifty.
      A blogger wanted the five best free-throw shooters and specified a hundred attempts or more. The assistant fetched the right season and sorted correctly. It kept three bench players who had gone to the line fewer than ten times each. The stated threshold was disregarded, and the real leaders were pushed off the list.
  - pattern: hallucination.unsupported_claim
    cause: Declares records or historic firsts without checking
    wordings: |
      It called the 52-point night a franchise record without looking at any history.
      Nothing retrieved shows that she is the youngest ever to reach the final.
      The "first time since 1974" remark has no support in the data.
      Having fetched only this season's results, the assistant proclaimed the eleven-match unbeaten run the longest that the league has ever seen.
      The agent added that no other shortstop has ever hit three triples in a week, a sweeping historical claim for which it ran no query.
      The user asked how quickly a striker had scored his hat-trick on Sunday. The assistant correctly worked out fourteen minutes from the match events. It then said that this was the fastest in the competition's history, though it had consulted no all-time list. The user, writing a match report, said that he would use it as the headline.
  - pattern: hallucination.unsupported_claim
    cause: Invents injuries to explain absences or form
    wordings: |
      The agent blamed a hamstring strain that no source mentions.
      It said the goalie is out with a concussion, though the data only shows him absent.
      The shoulder surgery offered to explain the slump was made up.
      The game log simply has a three-week gap, and the assistant filled it by telling the user that the forward had been recovering from a broken wrist.
      Without consulting any medical report, the agent asserted that the sprinter has been running on a sore Achilles all summer and that this accounts for her times.
      A fan asked why a midfielder's minutes had dropped since December. The assistant pulled the appearances and described the decline accurately. It then stated that he was managing a chronic knee problem, although none of the tool results carries fitness information. A guess about a real person's health was passed on as fact.
  - pattern: hallucination.unsupported_claim
    cause: Invents play-by-play detail from a bare score
    wordings: |
      It described a last-second corner three, though it had only the final score.
      The diving header in the recap appears nowhere in the match data.
      Details of a bases-loaded rally were invented around a bare line score.
      The tool gave set scores and nothing more, yet the assistant narrated two saved match points and a forehand winner down the line to finish.
      According to the agent, the race was decided by a daring pass at the final chicane. The results table it retrieved lists only positions and gaps.
      The user missed the game and asked what had happened. The assistant fetched the summary and gave the correct 24-20 result. It went on to recount a fumble at the goal line and a sixty-yard drive in the closing minute, without ever requesting the play log. The story is vivid, but none of those moments has any source.
