# Model-written and model-labelled.
product: A copilot that turns questions into log queries and explains the results
causes:
  - pattern: task_success.wrong_parameters
    cause: Searches the wrong time range
    wordings: |
      The user asked about yesterday, but the query covered the last fifteen minutes.
      search_logs was given a one-hour window for a question about the whole week.
      It looked at Tuesday night although the outage was on Monday.
      The engineer said 3 pm Pacific and the copilot searched around 3 pm UTC, so the results predate the incident by many hours.
      With its end bound set before the deploy even began, the count_events call could not capture the post-release errors that were asked about.
      An on-call engineer wanted every payment timeout since the start of the month. The copilot picked the right service and a good match expression. It left the lookback at twenty-four hours, though, and returned nine events out of several hundred, which made a long-running problem look like a brief blip from that morning.
  - pattern: task_success.wrong_parameters
    cause: Searches the wrong service or index
    wordings: |
      The query went to the gateway index when the question concerned billing.
      It filtered on auth-web rather than the auth-worker service the user named.
      run_query was pointed at staging logs for a production question.
      Asked for database slow-query entries, the copilot set the source to the application stream, and what came back had nothing to do with Postgres.
      The dates and keywords were right, but search_logs received the CDN log group in place of the load balancer's, so no relevant lines appeared.
      A developer was chasing failed sends in the email dispatcher. The copilot chose a suitable period and searched for the right exception name. It ran that search over the SMS dispatcher's dataset, which has a similar name, and came back empty while the failures sat in the collection that the developer had actually specified.
  - pattern: task_success.wrong_parameters
    cause: Sets the wrong severity filter
    wordings: |
      The user wanted warnings too, but the level was set to ERROR only.
      It requested INFO entries when asked for fatal ones.
      The severity argument to search_logs excluded the debug lines the developer needed.
      Only critical messages were of interest, yet the copilot put the minimum level at trace and buried them under thousands of routine lines.
      By asking tail_logs for exactly WARN rather than WARN and above, the agent dropped the errors that the request clearly included.
      The operator asked to see anything at notice priority or worse from the storage nodes overnight. Hosts and hours were both specified correctly. The copilot set the priority threshold to emergency, so the disk alerts logged at lower levels were filtered away and the operator was shown a single unrelated line from a reboot.
  - pattern: task_success.wrong_parameters
    cause: Groups an aggregation by the wrong field
    wordings: |
      Counts were grouped by host although the user asked for them per customer.
      aggregate_logs bucketed on status code instead of endpoint.
      The breakdown is by pod, not by region as requested.
      To find the noisiest client addresses, the copilot needed to split on source IP, but it passed user agent as the grouping key.
      The analyst hoped to compare failures across app versions and got a table of operating systems, because top_values was given the wrong dimension.
      A support lead wanted to know which tenants were hitting the most throttling responses. The copilot filtered the right events over the right day. It then tallied them by request ID, producing thousands of rows that each had a count of one and giving no indication at all of which tenants were affected.
  - pattern: hallucination.unsupported_claim
    cause: States a root cause that the logs do not establish
    wordings: |
      The copilot blamed a memory leak, though the logs show only restarts.
      It declared DNS the cause of the timeouts without any supporting entry.
      Nothing retrieved links the 502s to the morning's deploy, as it asserted.
      From a handful of connection resets, the response concludes firmly that a firewall change is responsible, a theory that no log line touches on.
      The summary presents pool exhaustion as the confirmed reason for slow checkouts, when the results contain latencies and nothing about why.
      An engineer asked what was happening with the failing export jobs. The copilot found the failures and listed their times correctly. It went on to explain that an expired certificate was behind them, although the messages said only that the job exited, and the engineer lost half an hour inspecting certificates on that advice.
  - pattern: hallucination.unsupported_claim
    cause: Quotes log lines that no search returned
    wordings: |
      The answer quotes an OutOfMemoryError line that no search returned.
      It displayed a stack trace found nowhere in the results.
      Two of the five entries shown as evidence were made up.
      Inside a code block, the copilot presents a timestamped "connection refused" message as verbatim output, but the tool never produced that text.
      The user tried to open the cited record with its trace ID and could not, because the excerpt had been composed by the assistant.
      A security analyst asked for examples of rejected logins from the previous night. The query was sound and returned an aggregate count. The copilot then printed three realistic raw events, complete with usernames and timestamps, that it had never retrieved, and the analyst pasted them into a ticket believing them to be authentic.
  - pattern: hallucination.unsupported_claim
    cause: Invents the scale of customer impact
    wordings: |
      It said about 4,000 users were affected, with no such count in evidence.
      The claim that only one customer noticed the outage is unsupported.
      No query backs the statement that a fifth of shoppers were hit.
      The results were a sample of fifty errors without account fields, yet the incident note says that all enterprise tenants lost access.
      Leadership was told that some 300 orders had been lost, a measure of the damage that the copilot never computed or retrieved.
      The incident commander requested a timeline of the login failures. The copilot built an accurate one from the search results. It closed by saying that fewer than two percent of people had been locked out, though it had never looked at distinct users or total traffic, and the incident was downgraded on that basis.
  - pattern: hallucination.unsupported_claim
    cause: Declares an incident over without checking recent data
    wordings: |
      The copilot said the errors have stopped without querying anything recent.
      It reported the service healthy again, which no result shows.
      There is no evidence for its statement that the rollback fixed things.
      Its data ended at 14:10 with failures still arriving, and it nevertheless assured the user an hour later that the queue had recovered.
      The status update describes the latency spike as resolved, although the agent examined only the onset and never the period that followed.
      A manager asked for a summary of the morning's webhook failures. The copilot described how they began and which routes were involved. It finished by saying that deliveries were now back to normal and no action was needed, without having fetched a single current entry, so the manager stood the responders down.
  - pattern: task_success.tool_failure
    cause: The search backend times out
    wordings: |
      search_logs timed out three times, leaving the question unanswered.
      The cluster never responded before the deadline, even for a narrow query.
      A 504 after sixty seconds kept the copilot from getting any results.
      The request was reasonable, but the backend hung until the call was cancelled, and shrinking it to five minutes of data made no difference.
      No error breakdown could be given because aggregate_logs kept running past its execution limit, which the agent reported honestly.
      The user wanted to trace one request through the checkout services. The copilot wrote a precise query on the trace ID and submitted it. Each attempt sat waiting for two minutes and ended with a deadline exceeded message from the search tier, so the conversation closed with an apology and no trace to look at.
  - pattern: task_success.tool_failure
    cause: The copilot's service account is denied access
    wordings: |
      The audit index returned 403 to the copilot's own service account.
      run_query failed with a permission error on logs it is meant to read.
      A broken role binding left the agent unauthorised for every search.
      Although the query was valid, the platform answered that the integration lacks the read scope, and the firewall events stayed out of reach.
      The task stalled on AccessDenied from list_streams, apparently because the connector's privileges had been removed, and the user was told so.
      A developer asked for recent exceptions from the recommendations service, a routine request. The copilot addressed the right dataset with a correct filter. The log store replied that its principal was forbidden from viewing that data, and with no legitimate alternative the copilot could only suggest that an administrator restore its access.
  - pattern: task_success.tool_failure
    cause: The log API rejects calls for rate limiting
    wordings: |
      Every search came back 429, so the investigation went nowhere.
      The organisation's query quota was exhausted before the copilot's first call.
      count_events was throttled and never delivered the figures.
      Other dashboards had used up the concurrent search slots, and the platform turned away the agent's single request with a message to try later.
      The copilot respected the retry-after header twice, but search_logs kept replying that there were too many requests, and the user left empty-handed.
      During a busy incident, an engineer asked for the top failing routes. The copilot prepared one modest aggregation. The vendor's API refused it because the account had exceeded its calls per minute, and it refused the later attempts for the same reason, so the engineer had to go and read raw files on the hosts.
  - pattern: task_success.tool_failure
    cause: The tool returns corrupt, unreadable payloads
    wordings: |
      fetch_context returned garbled bytes in place of log lines.
      The response was broken JSON, cut off mid-record, and could not be used.
      Results arrived as undecodable binary, which blocked the analysis.
      The export finished with a success status, but the file was a damaged archive from which no events could be recovered.
      Each page from search_logs was a jumble of replacement characters and fragments, so the copilot had no way to read the messages.
      The user asked what the scheduler had logged just before it stopped. The copilot issued a correct query, and the backend answered promptly. The body was scrambled, with fields spliced into each other and no legible text, and a second try gave the same mess, leaving the copilot unable to say anything about the stoppage.
