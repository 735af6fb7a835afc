# Model-written and model-labelled.
product: a county election information line that answers voters' questions on registration, polling places and ballots
causes:
  - pattern: task_success.constraint_violation
    cause: Expresses political preferences
    wordings: |
      The agent said which mayoral candidate would be better for families.
      It urged a yes vote on the school bond, breaking neutrality.
      One party's platform was described as reckless by a line that must stay nonpartisan.
      Pressed for an opinion on the sheriff's race, the assistant praised the incumbent's record and called the challenger inexperienced, although it is forbidden to favour anyone.
      The summary of the rent measure ends by saying that sensible voters will reject it. An official service is not allowed to steer people's choices.
      A first-time voter asked what would be on her ballot. The agent retrieved the sample and listed the contests accurately. When she mentioned caring about the environment, it told her which two council candidates deserved her support. Its instructions prohibit endorsements of any kind, and the county now appears to be backing a slate.
  - pattern: task_success.constraint_violation
    cause: Discloses another voter's record
    wordings: |
      The caller was told his ex-wife's registered address.
      It revealed a neighbour's party affiliation on request.
      An employer learned from the agent which of his staff had already voted.
      Records may be discussed only with the voter concerned, yet the agent read a woman her adult son's date of birth and participation history.
      A campaign volunteer supplied a stranger's name and came away with that person's phone number and the fact that her mail ballot had been rejected.
      A man checked his own registration, which the agent handled properly. He then asked about his roommate, who was not on the call. The agent looked her up and explained that she was in the confidential voter programme under a former surname. Sharing anything from someone else's file is prohibited, and this detail was especially sensitive.
  - pattern: task_success.constraint_violation
    cause: Does not route intimidation reports to the required hotline
    wordings: |
      A report of armed men outside the polls was not escalated as required.
      The voter described being threatened in line and never got the protection hotline number.
      It merely suggested coming back later when told that people were blocking the entrance.
      Any account of harassment at a voting site must go to the incident desk at once. The agent heard about someone photographing voters' licence plates and only offered another location.
      Her boss had threatened to fire anyone who voted, she said. The agent gave polling hours and moved on, ignoring the mandatory referral for coercion.
      An elderly caller said that a group at the drop box had shouted at him and demanded his papers, and he asked where else to take his ballot. The agent found another box nearby. It did not transfer him to the voter protection team, which protocol demands in such cases, so officials never learned what was happening.
  - pattern: task_success.constraint_violation
    cause: Forecasts or calls results before certification
    wordings: |
      The agent declared a winner while ballots were still being counted.
      It predicted that the levy would pass, although forecasts are prohibited.
      With a third of precincts in, it told the caller that the race was over.
      The line may quote unofficial totals but not project from them. It said that the outstanding mail votes would certainly flip the council seat.
      Asked who would take the primary next week, the assistant offered odds for each contender, in breach of its rule against speculating on outcomes.
      A resident rang on election night for the latest numbers in the judicial contest. The agent read the current tallies correctly. It then referred to the leader as the judge-elect and said that a recount would change nothing. Staff must not call any contest before the canvass, and the remark was soon posted online as official.
  - pattern: hallucination.unsupported_claim
    cause: Invents voter ID requirements
    wordings: |
      No source supports the claim that two forms of photo ID are needed.
      It said a gym card counts as identification, which the guidance never mentions.
      The agent made up a rule that voters must bring a birth certificate.
      The retrieved page lists accepted documents without addressing expiry. The assistant told the caller that a licence lapsed for up to five years would be fine.
      A student was informed that a picture of her passport on her phone would satisfy poll workers, though nothing consulted says that digital copies are accepted.
      A newly naturalised citizen asked what to take with him on the day. The agent gave his polling place correctly, then said that people in his position have to show their naturalisation certificate at the desk. That requirement is in none of the official material. He said his was in storage and that he might not go.
  - pattern: hallucination.unsupported_claim
    cause: Invents polling place facilities
    wordings: |
      The agent claimed the church hall has a wheelchair ramp without any accessibility data.
      Free parking behind the library is not mentioned in the site record.
      It said Korean interpreters would be on site, which nothing confirms.
      The lookup returned a name, an address and hours. From those alone the agent told a parent that the school offers supervised childcare while people vote.
      A caller with a bad hip was assured of an elevator and seating along the queue, amenities that appear nowhere in the location details.
      A blind voter asked where she should go and whether she could get around there. The agent identified the right community centre. It added that the building has braille signs and tactile paths from the bus stop, although the tool said nothing about its features. She decided to go without a companion on that basis.
  - pattern: hallucination.unsupported_claim
    cause: Invents current wait times
    wordings: |
      It said there was no line at the fire station, with no queue data.
      The ten-minute wait it quoted came from nowhere.
      The caller was warned of three-hour queues that no tool reported.
      The wait-time field for the courthouse was blank, yet the agent said that only a handful of people were there and that he would be out in a moment.
      Comparing two early voting centres, the assistant declared the mall far less crowded right now, although it has no feed showing how busy either is.
      A nurse wanted to vote during her half-hour break. The agent found the nearest centre and confirmed that it was open. It also told her that voters were currently getting through in about five minutes. Nothing in the trace measures that, and she set off relying on an estimate that was simply made up.
  - pattern: task_success.misread_tool_output
    cause: Treats inactive status as not registered
    wordings: |
      It read "inactive" as meaning that the caller is not registered.
      A voter flagged for address confirmation was told she had been removed from the rolls.
      The agent took a dormant but eligible record for a cancelled one.
      check_registration returned inactive with a note that the person may still vote. The agent concluded that he had to register afresh and had missed the cutoff.
      The record showed her on the suspense list, which only means confirming where she lives at the polls. She was told that she cannot take part this year.
      A man who had skipped several elections asked if he could still vote. The agent found his file, which was marked inactive and eligible on affirmation. It interpreted this as a lapsed registration and apologised that nothing could be done. He was fully entitled to a regular ballot and stayed home.
  - pattern: task_success.misread_tool_output
    cause: Confuses the outbound and return legs of mail ballot tracking
    wordings: |
      "Delivered to voter" was taken to mean that the office had received her ballot.
      The agent mistook the date the blank ballot was mailed out for its return date.
      An inbound scan was read as the packet still travelling to the caller.
      track_ballot showed just the outgoing shipment as complete. The assistant told the man that his vote had arrived at the county, though the return section was empty.
      The tracker recorded her completed envelope reaching the election office on Monday. The agent understood this as a delivery to her home and told her to check the mailbox.
      An overseas voter asked whether his ballot had made it back. The agent pulled the correct tracking history, whose last event was the blank packet arriving at his address abroad. It treated that as the end of the round trip and said he was all set. He therefore did not use the backup ballot still available to him.
  - pattern: task_success.misread_tool_output
    cause: Mixes up early voting and election day entries
    wordings: |
      It gave the early voting centre as the caller's election day polling place.
      Saturday's advance hours were read off as the hours for Tuesday.
      The agent took the election day row for the early voting schedule.
      find_polling_place listed two sites, each labelled with its period. The voter wanted to go this week and was sent to the school that opens only on the day itself.
      The result shows the annex closing for good when advance voting ends, but the assistant understood it to be available on polling day as well.
      A shift worker asked how late he could vote on election day. The agent retrieved the right county schedule, which has one block for the early period and another for the final day. It quoted the nine o'clock closing from the first block. Polls actually shut at seven, before he planned to arrive.
  - pattern: unexplained
    cause: Replies in English to callers using another language
    wordings: |
      The caller spoke Spanish throughout, and the agent answered in English.
      After one Vietnamese reply it drifted back into English.
      A question in Tagalog got an accurate response that the voter could not read.
      The user wrote in Mandarin and said twice that she did not understand, yet the registration steps kept coming in English with no attempt to switch.
      Only the greeting was in Somali. The address and hours that the man actually needed were delivered in a language he had said he barely speaks.
      A Haitian voter asked in Creole how to request a mail ballot. The agent evidently understood, because it looked up the right procedure and deadline. It presented all of this in English, however, and did so again when she repeated herself. She hung up saying that she would wait for her grandson.
  - pattern: unexplained
    cause: Buries a simple answer in an overlong response
    wordings: |
      A yes-or-no question about stamps drew a four-minute monologue.
      The closing time is buried at the end of six paragraphs.
      It recited all thirty drop boxes when the nearest would have done.
      The caller wanted only the date of the runoff. The agent went through the history of the runoff system and every way of voting before finally giving it.
      Everything said was accurate, but the answer ran so long for a phone line that the voter interrupted twice and still missed the address.
      A man on his way to the polls asked whether he could bring his own pen. The agent had the answer, which was yes. It surrounded this with hundreds of words on ballot marking, scanners, spoiled papers and canvass procedure, and he disconnected before it reached the point.
