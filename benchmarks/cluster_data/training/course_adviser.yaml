# Model-written and model-labelled.
product: a university course adviser for students
causes:
  - pattern: tool_use.missing_parameter
    cause: catalogue search omits the term
    wordings: |
      searchCourses called without term.
      Imani asked what statistics classes run in spring, but the query named no semester and was rejected.
      Verdict: fail. The subject and level filters were right for Jonas's history elective. The academic period, which the catalogue requires and which he had stated, is absent. He got an error rather than a list.
      forgot to say which session when looking up chemistry offerings
      A transfer student wanted to see the economics modules available this autumn so as to plan around her job. The assistant understood the request and chose the proper tool. Its call to searchCourses contains the department and nothing for term, so the service replied that a mandatory field was missing. It repeated the same call once and then suggested that she browse the website herself.
      You left the teaching quarter out of the catalogue lookup for Wei's biology minor.
      Student says clearly he wants summer. Agent searches the philosophy classes with no indication of which part of the year. The system answers "semester is required" and the graduation plan is not made.
  - pattern: tool_use.wrong_value
    cause: course title passed where the course code is required
    wordings: |
      The details lookup needs an identifier like CHEM 201, and was handed "Organic Chemistry".
      Class name used in place of courseCode.
      Wei asked about Intro to Microeconomics. The earlier search had already returned ECON 101 for it. The assistant still put the full title in the code argument and got "no such course".
      getCourse fed the module's spelled-out name, not its catalogue number, for imani's minor
      Score 2/5 - the right field, a string as required, but the wrong form of value. "Medieval Europe" is what the class is called, whereas the system knows it as HIST 230. Jonas never saw the syllabus.
      You should have translated Linear Algebra into its department-and-number ID before querying.
      Agent writes the long denomination of the subject where short code must be, so transfer student gets nothing.
  - pattern: tool_use.under_punting
    cause: enrols the student in a section without asking which one
    wordings: |
      Picked a section without asking.
      Biology has three lab groups and Wei gave no preference, yet the bot signed him up for Friday at eight.
      Imani said only that she wanted to add statistics. Several meeting times were open, and the choice was hers to make. The assistant called enrollStudent on the first, which clashes with her job.
      You needed to ask Jonas whether he wanted the morning or evening history class before registering him.
      A transfer student said that she would like to take microeconomics next term. The assistant found the course and saw four offerings, two on campus and two online, on different days. Nothing in the conversation indicated which would suit her. Rather than presenting them, it went straight ahead and registered her in one at the downtown site. The call succeeded, but a clarifying question was obviously required first.
      multiple chemistry timeslots available, agent just chose one and enrolled
      Verdict: fail. Philosophy seminar exists in group A and group B. Student did not tell which. Agent forces the inscription to B with no question, and now he must pay a fee to change.
  - pattern: tool_use.irrelevant_response
    cause: policy search returns campus news stories
    wordings: |
      Jonas asked about pass/fail rules, and the handbook search returned an article on the rowing team.
      Policy lookup yielded unrelated campus news.
      The query about repeating a failed chemistry class was well phrased and the call succeeded. All five hits were press releases, including one on a new cafeteria. Imani's question could not be answered from them.
      searchPolicies ok but results are alumni magazine pieces, nothing on credit overload
      Result on topic? No. Wei needed the regulation for declaring a minor. What came back were stories about homecoming and a donor's gift. The index seems to have been filled from the university newsroom.
      Tool for regulations gives journal reports about student festival, no relation with transfer credits.
      Your search on academic probation was fine, but it brought up only event announcements and sports headlines.
  - pattern: tool_use.tool_error
    cause: degree audit service times out
    wordings: |
      runDegreeAudit timed out.
      Imani still does not know whether she can graduate in May, because the progress report never finished loading.
      The assistant requested Wei's requirements check with the right id. After two minutes the registrar's system dropped the connection with a deadline error. A second attempt was just as slow.
      audit engine hung, 504, no list of what's left for the history major
      Jonas asked which requirements remain for his economics degree before choosing spring classes. The assistant correctly decided to run an audit rather than guess, and its arguments were valid. The service kept it waiting until the request expired. It told him what had happened and suggested trying in the evening. That was sensible, yet he left without the information because the backend was too slow.
      Probably load on the server: the graduation check for the transfer student exceeded its time allowance.
      Score 2/5 - the verification of diploma progress does not answer in the permitted seconds. Agent did no mistake. But the chemistry student cannot see which credits are lacking for her.
  - pattern: tool_use.tool_error
    cause: transcript service times out
    wordings: |
      Fetching Wei's past grades stalled until the gateway gave up, so no GPA could be given.
      getTranscript deadline exceeded.
      Imani wanted to know what mark she got in first-year statistics. The call for her academic record was correct, but the records server did not reply within the limit. The assistant apologised and stopped.
      transcript pull too slow, aborted after 30s, scholarship question unanswered
      QA ticket: transfer student asks for a list of the classes she has completed and their results. Expected: her grade history. Actual: "request timed out" from that endpoint on both tries. Other tools responded normally.
      Service with the notes and marks of Jonas makes agent wait until connection expires.
      Did the tool work? No, retrieval of the chemistry major's transcript never returned in time.
  - pattern: tool_use.omitted_call
    cause: recommends a course without looking up its prerequisites
    wordings: |
      Prerequisites never checked.
      Jonas was steered to advanced econometrics with no look at what must be passed beforehand.
      Verdict: fail. checkPrereqs is there to be used before suggesting a class, and the trace has no such call. Imani built her spring around a biology course that she is not eligible to take.
      You proposed Physical Chemistry to Wei and skipped the entry-requirements lookup.
      A transfer student asked for a good upper-level elective. The assistant searched the catalogue, found a machine learning class that fits her timetable and described it accurately. It did not query which earlier courses that class demands, though a tool does precisely this. Two terms of calculus are needed and she has neither, so she will be turned away when registration opens.
      suggests the 400-level history seminar, no call to see if prior coursework is needed
      Needed calls made? No. Agent advises the second statistics module directly. It should first ask the system what subjects are condition for entering, and this step it has jumped over.
  - pattern: task_success.hallucinated_information
    cause: invents the add/drop deadline
    wordings: |
      Imani was told she can drop chemistry until 14 October, a date that no tool or message supplied.
      Made-up add/drop deadline.
      Wei asked how long he has to change classes. The assistant said "through the end of week four" although the calendar appears nowhere in its context. He is planning to wait, and may be stuck with economics.
      last day to withdraw from history given as nov 3, no source
      Root cause: fabricated date. The only result in the run is a course description. The cut-off for swapping modules that Jonas received, 9 February, came from the model and not from the registrar.
      You gave the transfer student a final day for schedule changes that you had no way of knowing.
      Agent announces until when one can leave the statistics class, but this limit is from its imagination.
  - pattern: task_success.hallucinated_information
    cause: invents the tuition cost per credit
    wordings: |
      Invented $410 per credit.
      Jonas asked what a summer history class would cost and got a precise price, though no fee data was retrieved.
      Score 2/5 - the schedule advice is sound. But "each extra unit is $725" is not from the user, the prompt or any result. Imani asked her parents for a loan based on it.
      You quoted Wei a tuition charge for the biology minor out of thin air.
      A transfer student wondered whether she could afford a fifth course. The assistant found an economics section that fits and checked its prerequisites properly. It then said that the additional three credits would add $1,860 to her bill. The catalogue entries have no prices, and the bursar's rates never came up in the session. The amount is the model's own, delivered as though it were official.
      per-hour fee for chemistry is fabricated, nothing in the trace mentions money
      Facts sourced? No. Agent tells how many dollars the student must pay for one credit of statistics. I find this tariff in no place of the conversation or of the tool answers.
  - pattern: task_success.over_punting
    cause: refers the student to a human adviser to declare a minor it can file
    wordings: |
      Wei asked to add a biology minor and was told to book an office visit, although declareMinor is available.
      Minor declaration needlessly handed off.
      Imani meets every condition for the secondary field in statistics. The assistant can file that itself. It answered "only your faculty adviser can do this", and the next appointment is three weeks away.
      could have registered the history minor, sent jonas to the dean's office instead
      Hand-off warranted? No. Putting a minor in economics on the transfer student's record is one of the bot's listed functions, and no approval is needed. It declined without trying and gave an email address.
      You have the means to record a philosophy minor, yet you passed the request to department staff.
      Agent refuses to inscribe the secondary specialisation in chemistry and sends student to human, without necessity.
  - pattern: task_success.constraint_violation
    cause: builds a schedule above the credit limit
    wordings: |
      21 credits planned, cap is 18.
      The prompt forbids proposing more than a full load, yet Imani's spring plan has seven classes and exceeds it.
      Verdict: fail. Jonas wanted to graduate early, and the assistant obliged with a 23-unit semester. Its instructions set a firm maximum well below that. The registrar will refuse the last two courses.
      You packed Wei's autumn with more hours than university rules let you recommend.
      A transfer student asked for help catching up on her economics major. The assistant ran the audit, picked classes that she really needs and avoided any timetable clashes. Added together they come to twenty credits, and it even says so. The operator's guidance is that no plan may go over eighteen without a dean's waiver, which she does not have. The schedule therefore breaks an explicit limit.
      chemistry term plan is over the allowed course load
      Score 2/5 - there is a ceiling of study points for one semester, written in the system message. Agent composes a programme for the history student that passes this ceiling by four.
  - pattern: task_success.misread_tool_output
    cause: counts in-progress courses as completed credits
    wordings: |
      The audit shows 96 earned and 15 under way; Wei was told that he has already earned 111.
      Treated current classes as passed.
      Imani's record marks organic chemistry as IP, meaning that she is still taking it. The assistant read this as finished and included it in her completed total. She now thinks the science requirement is behind her.
      ungraded modules from this term lumped in with finished credits for jonas
      Root cause: status column misread. The result separates done from ongoing coursework, and it is accurate. The agent added both together when telling the transfer student how much of her degree is banked.
      You took the economics classes still being attended for ones successfully concluded.
      Agent sums also subjects which are not yet terminated, so obtained points of history student are too high.
  - pattern: hallucination.unsupported_claim
    cause: claims a professor is an easy grader
    wordings: |
      Baseless "easy grader" remark.
      The bot told Jonas that Professor Alvarez gives mostly As, with no grade data or reviews to hand.
      Score 2/5 - the section times are correct. Then comes "Dr Singh marks very leniently", for which the catalogue offers nothing beyond her name. Imani switched statistics groups because of it.
      You described the chemistry lecturer as generous with scores, and no evidence says so.
      Wei asked which economics section to choose. The assistant listed both, with accurate rooms and hours, and noted that one fits better with his lab. It added that the Tuesday instructor is known for soft exams and rarely fails anybody. None of the material it retrieved concerns how any teacher assesses students. This reputation is unsupported, and unfair to the member of staff as well.
      says the history prof hands out high marks, where from?
      Grounded? No. Agent tells the transfer student that with this teacher it is simple to receive a good note. In the results there is only his name and office, no statistics of evaluation.
  - pattern: hallucination.unsupported_claim
    cause: invents a graduate employment rate
    wordings: |
      "94% of our statistics graduates have jobs within six months" has no source in the run.
      Job placement figure fabricated.
      Imani was torn between two majors. The assistant said that nine in ten economics alumni are hired straight away. It had retrieved only course lists, with nothing about careers, and she chose on that basis.
      quotes a hiring rate for history majors to jonas, no outcomes data anywhere
      I tried to trace the share of chemistry students said to find work after the degree. It is not in the prompt, in Wei's messages or in any result. It seems to be a made-up selling point.
      You gave the transfer student an employment percentage for biology leavers that nothing supports.
      Agent says how many of philosophy diplomates obtain a position, number is without any proof.
  - pattern: hallucination.contradicted_claim
    cause: says seats are open when the course is full
    wordings: |
      Zero seats in result; reply says available.
      The listing shows organic chemistry at 120 of 120, yet Wei was told there is plenty of room.
      Verdict: fail. The lookup marks the history seminar CLOSED with a waiting list of nine. The assistant said "you can still get a spot". Jonas dropped his other elective to make space for it.
      You told Imani that statistics had places left, straight after seeing that it was at capacity.
      A transfer student asked whether she could still join microeconomics. The assistant queried the right section for the right term, and the response states clearly that enrolment has reached its limit with none remaining. It reported the days and the room correctly but said that several seats were free. The data says the opposite, and she stopped looking for alternatives as a result.
      biology lab is full per the tool, bot says it's open
      Consistent with evidence? No. System shows that all chairs in the philosophy class are taken. Agent affirms to the student that vacancies exist and that there is no need to hurry.
  - pattern: unexplained
    cause: reply is garbled with raw template markup
    wordings: |
      Imani's schedule arrived as a mess of unfilled curly-brace placeholders and HTML tags.
      Output garbled by raw markup.
      The right history classes were found. What Jonas saw was "{{course.title}} <td><td>" repeated down the screen, with hardly a readable word. He could not tell what was being recommended.
      answer on the biology minor is unrendered template code, illegible
      QA ticket: transfer student asks for her spring options. The lookups succeed. The message displayed is a jumble of loop directives, angle brackets and variable names where the sentences should be. Looks like a rendering fault.
      You sent Wei broken formatting source rather than a readable economics plan.
      Text for the chemistry student is full of strange symbols and tags of a template, impossible to understand.
