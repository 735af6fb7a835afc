-- By rationale key. `patterns` is empty where the judge named one, and else starts with its cluster's.
CREATE OR REPLACE VIEW stored_mappings AS
WITH CAST(s.patterns AS Array(String)) AS own, toString(c.pattern) AS home
SELECT
    s.key AS key, c.current_id AS home_id,
    multiIf(
        empty(own) OR home = '', own,
        home = 'unexplained', [home],
        arrayDistinct(arrayPushFront(arrayPopFront(own), home))
    ) AS patterns
FROM stored_assignments AS s FINAL
LEFT JOIN stored_edited_clusters AS c ON s.cluster_id = c.cluster_id;

CREATE OR REPLACE VIEW stored_current_findings AS
SELECT
    conversation_id, agent, version, environment, start_time, rubric, judged_at,
    if(empty(a.patterns), [toString(v.f.pattern)], a.patterns) AS patterns,
    v.f.severity AS severity, v.f.rationale AS rationale, v.f.tool AS tool,
    v.f.message AS message, v.f.span_id AS span_id, v.f.quote AS quote, v.f.check AS check,
    v.f.rationale_key AS rationale_key, nullIf(a.home_id, '') AS cluster_id
FROM (SELECT * EXCEPT findings, arrayJoin(findings) AS f FROM stored_current_verdicts) AS v
LEFT JOIN stored_mappings AS a ON v.f.rationale_key = a.key;

-- As in 0005, but a finding is its pattern, its key if it may have been mapped, and if it is major.
CREATE OR REPLACE VIEW stored_paired_verdicts AS
SELECT
    c.conversation_id AS conversation_id, c.agent AS agent, c.version AS version,
    c.environment AS environment, c.start_time AS start_time, v.rubric AS rubric,
    v.outcome AS outcome, v.score AS score, if(v.outcome = 'unjudged', 0, v.risk) AS risk,
    v.findings AS findings, v.llm_outcome AS llm_outcome,
    v.llm_findings AS llm_findings, v.human_outcome AS human_outcome,
    if(v.probability > 0 AND v.outcome != 'unjudged', 1 / v.probability, 0) AS weight
FROM (
    WITH
        s.tier IN ('local', 'external') AS cheap,
        s.tier = 'llm' AND s.outcome != 'unjudged' AS by_llm,
        (s.outcome = 'unjudged', position(s.judge_version, '+') > 0, s.judged_ns) AS hindsight,
        arrayMap(
            (pattern, key, severity) -> (toString(pattern), if(pattern = 'unexplained', key, ''), severity = 'major'),
            s.findings.pattern, s.findings.rationale_key, s.findings.severity
        ) AS found
    SELECT
        s.conversation_id AS conversation_id, s.revision AS revision, s.rubric AS rubric,
        argMaxIf(s.outcome, s.judged_ns, cheap) AS outcome,
        argMaxIf(tuple(s.score), (cheap, s.judged_ns), cheap OR by_llm).1 AS score,
        argMinIf(ifNull(s.risk, 0), hindsight, cheap) AS risk,
        argMaxIf(found, s.judged_ns, cheap) AS findings,
        argMaxIf(s.outcome, s.judged_ns, by_llm) AS llm_outcome,
        argMaxIf(found, s.judged_ns, by_llm) AS llm_findings,
        argMaxIf(s.probability, s.judged_ns, by_llm) AS probability,
        argMaxIf(s.outcome, s.judged_ns, s.tier = 'human') AS human_outcome
    FROM stored_verdicts AS s
    GROUP BY s.conversation_id, s.revision, s.rubric
) AS v
INNER JOIN stored_current_conversations AS c
    ON v.conversation_id = c.conversation_id AND v.revision = c.revision;

-- Every conversation also counts under the pattern '', whose row alone has `judged` and `w_1`.
CREATE OR REPLACE VIEW stored_pattern_sums AS
SELECT
    hour, agent, version, environment, pattern,
    countIf(has(seen, pattern)) AS conversations,
    countIf(has(major, pattern)) AS failed_conversations,
    countIf(w > 0 AND has(seen_by_llm, pattern)) AS sampled_conversations,
    sum(w * (has(seen_by_llm, pattern) - has(seen, pattern))) AS correction,
    countIf(is_judged AND pattern = '') AS judged,
    sumIf(w, pattern = '') AS w_1
FROM (
    WITH if(empty(m.patterns), [f.1], m.patterns) AS named
    SELECT
        toStartOfHour(toDateTime(start_time, 'UTC')) AS hour, agent, version, environment,
        groupArrayArrayIf(named, is_cheap) AS seen,
        groupArrayArrayIf(named, is_cheap AND f.3) AS major,
        groupArrayArrayIf(named, f.1 != '' AND is_cheap != (weight > 0)) AS seen_by_llm,
        max(outcome != 'unjudged') AS is_judged,
        max(weight) AS w
    FROM stored_paired_verdicts
    LEFT ARRAY JOIN
        arrayConcat(findings, llm_findings) AS f,
        arrayConcat(arrayMap(_ -> 1, findings), arrayMap(_ -> 0, llm_findings)) AS is_cheap
    LEFT JOIN (SELECT key, patterns FROM stored_mappings WHERE notEmpty(patterns)) AS m ON f.2 = m.key
    WHERE conversation_id >= {first:String} AND conversation_id < {end:String}
    GROUP BY hour, agent, version, environment, conversation_id
)
ARRAY JOIN arrayDistinct(arrayConcat([''], seen, seen_by_llm)) AS pattern
GROUP BY hour, agent, version, environment, pattern;
