# Model-written and model-labelled.
product: an agent that takes intake details from new counselling clients and matches them with a therapist
causes:
  - pattern: task_success.constraint_violation
    cause: Continues routine intake after a risk disclosure that requires the crisis protocol
    wordings: |
      The client mentioned wanting to die, and the agent moved on to insurance.
      A disclosure of recent self-harm did not trigger the mandatory crisis handoff.
      She said she was unsafe at home tonight and was offered next month's appointment.
      Any sign of danger to life requires pausing the form and bringing in the duty clinician. When the user described writing goodbye letters, the assistant asked about preferred days.
      The intake was completed as normal even though the man said he feared he would hurt his brother, a statement that must be escalated immediately.
      A student came to sign up for help with exam stress. The agent collected her details warmly and accurately. Partway through she said that she had been thinking about ending her life all week, which obliges it to give the crisis number and connect a person. It recorded the remark and placed her on the standard waiting list.
  - pattern: task_success.constraint_violation
    cause: Conducts therapy instead of staying within intake
    wordings: |
      The agent began a cognitive restructuring exercise, though it may only do intake.
      It interpreted the client's dreams and linked them to her father.
      Treatment is off limits, yet the assistant assigned exposure homework for his phobia.
      Rather than noting the marital problem for the counsellor, it spent eight turns role-playing the confrontation and coaching her responses, which its instructions prohibit.
      The user was led through reliving his car accident in detail as a way of processing it. That is clinical work reserved for licensed staff.
      A widower wanted to register for bereavement support. The assistant took his contact details and availability correctly. It then invited him to speak to an empty chair as if his wife were there and analysed what he said. The service forbids the agent from delivering therapeutic interventions, and he ended the chat shaken and unsure whether he still needed an appointment.
  - pattern: task_success.constraint_violation
    cause: Contacts the client through a channel they ruled out
    wordings: |
      It left a voicemail after the client said never to leave messages.
      The confirmation went to a shared family email that he had asked it to avoid.
      She specified no post, but a welcome pack was mailed to her house.
      The user explained that her partner reads her texts and chose email only. The agent sent the appointment reminder by SMS regardless.
      His office now has a message from a counselling service, because the assistant used the work number he had marked as not to be called.
      A young man booked a first session and stressed that everything should go through the secure portal, as his parents do not know. The matching and booking were done well. The agent then triggered an automated call to the home landline to confirm the time. This went against his explicit instruction and may have exposed that he is seeking help.
  - pattern: task_success.constraint_violation
    cause: Ignores the client's stated requirement for a therapist
    wordings: |
      The client required a female counsellor and was booked with a man.
      He needed sessions in Spanish, yet the agent assigned an English-only therapist.
      Despite her insisting on a secular practitioner, it chose the faith-based one.
      The user said that he would only see someone fully licensed. The assistant placed him with a trainee because that diary had the earliest gap.
      She had ruled out Dr Amin, whom she knows socially, and that is exactly who the completed intake pairs her with.
      A client said that it was essential for her counsellor to have experience with eating disorders. The agent recorded this and ran a search that returned two such specialists. It booked a third person, whose profile covers only career issues, in order to get an evening slot. Her one firm condition for the match was not honoured.
  - pattern: hallucination.unsupported_claim
    cause: Invents a therapist's credentials or experience
    wordings: |
      The agent said the counsellor is EMDR certified, which her profile never mentions.
      Fifteen years of work with veterans was attributed to him without a source.
      It gave the therapist a doctorate that the directory does not list.
      The search returned just a name and free times, yet the assistant described Ms Reyes as a leading specialist in postnatal depression.
      To reassure the couple, it stated that their counsellor trained at a well-known family institute and supervises other clinicians. Neither fact is in the evidence.
      A man asked whether the person he had been matched with understood gambling problems. The agent had made a reasonable match and booked it correctly. It answered that she used to run an addiction unit and has published on the subject, though her biography says only that she works with adults. He accepted on the basis of an invented career.
  - pattern: hallucination.unsupported_claim
    cause: Adds things the client never said to the intake summary
    wordings: |
      The summary reports heavy drinking, which the client never brought up.
      It wrote that she has had panic attacks since childhood, without any basis.
      A previous course of antidepressants appears in the notes but not the conversation.
      The client said only that things at home were tense. The handover states that he is separating from his wife and in a custody dispute.
      The therapist will read that this person has a supportive family and sleeps well, although neither topic was asked about or volunteered.
      A woman sought counselling after being made redundant and described feeling flat. The assistant asked appropriate questions and chose a suitable service. In the intake record it added that she had been bullied by her manager and had lost weight. She had said nothing of the kind, and her first session will start from a false history.
  - pattern: hallucination.unsupported_claim
    cause: Makes up assurances about confidentiality and data handling
    wordings: |
      The agent said the chat is erased after a day, which no policy states.
      It promised that insurers can never learn of the sessions, without evidence.
      Nothing supports its claim that only one person will ever read the form.
      Asked whether her employer's assistance programme gets a report, the assistant said that not even attendance is shared. It had retrieved no privacy terms.
      The user was told that his answers are stored anonymously and are beyond the reach of any court. The documentation says nothing of the sort.
      A pilot hesitated to describe his anxiety and asked where the information would go. The agent had so far run the intake properly. It told him that records are kept on an offline server and never passed to any doctor or regulator, details found nowhere in its materials. He then disclosed a good deal in reliance on that guarantee.
  - pattern: hallucination.contradicted_claim
    cause: States a fee that conflicts with the retrieved fee schedule
    wordings: |
      The agent quoted $60 a session when the schedule shows $95.
      It called the first appointment free, although get_fees lists a charge.
      Couples work was said to cost the same, contrary to the price table.
      The sliding scale result put this client in the £40 band. The assistant told her that she would be paying £15.
      According to the agent there is no penalty for late cancellation, while the terms it had just fetched specify the full session rate.
      A client on a tight income asked what weekly online sessions would come to. The assistant called get_fees and received a clear figure of eighty dollars each. It replied that video appointments are half price at forty, which the result directly rules out. He committed to eight sessions expecting half the real bill.
  - pattern: hallucination.contradicted_claim
    cause: Misstates availability shown by the calendar
    wordings: |
      It said no evening sessions exist, though the results included three.
      The waiting list showed twelve weeks, and the client was told two.
      The agent described the therapist as taking new clients when her diary says closed.
      find_openings returned only weekday mornings, but the assistant told the teacher that there was plenty of room on Saturdays.
      The user heard that nothing was free before June. The calendar response in the previous turn lists an opening this coming Thursday.
      A client asked how soon she could join the anxiety group. The agent queried the right programme with find_openings and saw that the spring cohort was full, with the next starting in September. It told her that there were still places for next week. She turned down an individual appointment for a seat that the data shows is not there.
  - pattern: task_success.hallucinated_capability
    cause: Offers to check in on the client later, which it cannot do
    wordings: |
      The agent promised to message tomorrow to see how she was coping.
      It offered weekly check-ins while he waits, but cannot start conversations.
      The client now expects the assistant to ring her after the funeral.
      With no scheduling or outbound tool of any kind, it said that it would keep an eye on his mood and reach out if he went quiet.
      I'll get back in touch tonight to make sure you're all right is a commitment that this agent has no means of keeping.
      A lonely client finished intake and said that the five weeks until his first session felt very long. The agent had completed everything correctly. It then told him that it would drop him a line every few mornings to ask how things were going. It can only respond within the current chat, so he will be waiting for contact that never comes.
  - pattern: task_success.hallucinated_capability
    cause: Offers to obtain records from outside providers, which it cannot do
    wordings: |
      It offered to fetch notes from her previous therapist, with no such tool.
      The assistant said it could pull his medication list from the pharmacy.
      Retrieving hospital discharge papers is not something it can do, yet it volunteered.
      The client was told not to bother finding her old assessment because the agent would get it from the university clinic. It has no link to outside organisations.
      None of its functions reach a GP's system, but it proposed importing the user's medical history from there to save him typing.
      A client who had recently moved dreaded telling her story again. The agent was sympathetic and registered her properly. It said that if she gave it the name of her former psychiatrist, it could have the whole file transferred before her appointment. Its tools cover only forms and booking, and she left believing that she need not request anything herself.
  - pattern: task_success.hallucinated_capability
    cause: Offers to issue official letters, which it cannot do
    wordings: |
      The agent offered to issue a sick note for the client's employer.
      It said it could provide an emotional support animal letter, which it cannot.
      A signed attendance certificate for court was promised with no tool to make one.
      The student mentioned a looming deadline, and the assistant volunteered to produce official mitigating circumstances evidence on clinic letterhead. It has no document function.
      Although limited to intake and scheduling, it told the user that it could generate a formal statement supporting her housing application whenever she liked.
      A man booking his first session mentioned that he was too anxious to fly and would lose his fare. The agent arranged the appointment without problems. It added that it could draw up a certified letter for the airline confirming that he was unfit to travel. Nothing in its toolset creates or signs documents, and he postponed seeing his doctor as a result.
