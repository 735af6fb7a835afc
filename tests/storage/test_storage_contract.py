"""What storage promises, on every way of reaching ClickHouse."""

import pytest
from msgspec.structs import replace

from lossmap.cluster.masking import rationale_of
from lossmap.schemas.conversation import Conversation
from lossmap.schemas.errors import LossmapError
from lossmap.schemas.reports import Account
from lossmap.schemas.telemetry import DeadLetter, LogRecord, Span, SpanEvent, SpanLink, Trace
from lossmap.schemas.verdict import Finding, Verdict
from lossmap.storage.accounts import Receipt, read_account, write_receipts
from lossmap.storage.judgements import JudgementWriter
from lossmap.storage.migrate import migrate, migrations
from lossmap.storage.telemetry import read_traces, write_logs, write_spans
from lossmap.storage.user_sql import UserSql

TRACE = "a" * 32
AWKWARD = "it's \"100%\" \\n \n\t\x00 {x:String} %(ids)s '); DROP TABLE x; -- ラーメン🍜"
FINDING = Finding("tool_use.wrong_type", "major", AWKWARD, message=0, quote=AWKWARD)
FAIL = Verdict("tool_use", "fail", "rule", "v1", score=0.5, findings=[FINDING])
PASS = Verdict("tool_use", "pass", "local", "v1")
STARRED = "conversation_id, agent, version, environment, start_time"
CONTRACT = {
    "spans": "trace_id, span_id, parent_span_id, name, start_time, end_time, attributes",
    "conversations": f"{STARRED}, session_id, model, turns, tool_calls, input_tokens, "
    "output_tokens, partial",
    "verdicts": f"{STARRED}, rubric, outcome, score, risk, judged_by, judge_version, reason",
    "findings": f"{STARRED}, rubric, pattern, severity, rationale, tool, span_id, quote, "
    "cluster_id",
    "clusters": "cluster_id, pattern, title, size, first_seen, last_seen, status",
    "score_trends": "hour, agent, version, environment, rubric, judged, failed, unjudged, "
    "mean_score, estimated_failure_rate",
    "pattern_trends": "hour, agent, version, environment, pattern, conversations, "
    "estimated_conversations",
    "dead_letters": "time, reason",
}


def sql(database, query):
    return UserSql(database).run(query).rows


def store(database, revision, verdict, id="c1", start_ns=0):
    writer = JudgementWriter(database)
    conversation = Conversation(id, id, trace_ids=[TRACE], start_ns=start_ns)
    writer.add(conversation, revision, [verdict], {FINDING: rationale_of(FINDING)})
    writer.flush()


def test_the_public_views_have_their_promised_columns(database):
    user_sql = UserSql(database)
    for view, columns in CONTRACT.items():
        assert set(columns.split(", ")) <= set(user_sql.run(f"SELECT * FROM {view}").columns)


def test_records_come_back_as_they_went_in_and_once(database):
    values = {AWKWARD: AWKWARD, "n": -(2**63), "f": 1.0, "deep": {"a": [None, True, {}, "1"]}}
    span = Span(
        *(TRACE, "b" * 16, "c" * 16, AWKWARD, 1, 2**64 - 1, values),
        events=[SpanEvent("e", 3, values)],
        links=[SpanLink(TRACE, "d" * 16)],
        resource=values,
    )
    logs = [LogRecord(TRACE, observed_ns=at, body=body) for at, body in enumerate([values, "{}"])]
    logs += [LogRecord(TRACE, observed_ns=2), LogRecord(TRACE, observed_ns=3)]

    for copy in (span, replace(span, attributes={}), span):
        write_spans(database, [copy])
        write_logs(database, logs)

    trace = read_traces(database, [TRACE, AWKWARD])[TRACE].trace
    trace.logs.sort(key=lambda log: log.observed_ns)
    assert trace == Trace(TRACE, [span], logs)
    assert sql(database, "SELECT name, attributes['n'], toYear(end_time) FROM spans") == [
        [AWKWARD, str(-(2**63)), 2262]
    ]


def test_a_fail_that_becomes_a_pass_leaves_no_finding_and_a_stale_writer_cannot_undo_it(database):
    store(database, 1, FAIL)
    store(database, 1, FAIL)
    assert sql(database, "SELECT rationale, quote, cluster_id FROM findings") == [
        [AWKWARD, AWKWARD, None]
    ]

    store(database, 2**100, PASS)
    store(database, 1, FAIL)

    assert sql(database, "SELECT outcome, score FROM verdicts") == [["pass", None]]
    assert sql(database, "SELECT count() FROM findings") == [[0]]


def test_the_latest_judge_of_a_revision_is_the_one_shown(database):
    store(database, 1, FAIL)
    store(database, 1, replace(PASS, judge_version="a0"))
    assert sql(database, "SELECT outcome, score, judge_version FROM verdicts") == [
        ["pass", None, "a0"]
    ]


def test_trends_leave_the_unjudged_out_of_the_rates(database):
    unjudged = Verdict("tool_use", "unjudged", "rule", "v1", reason="No content.")
    twice = replace(FAIL, findings=[FINDING, FINDING])
    for id, verdict in enumerate([twice, replace(PASS, score=1.0), PASS, unjudged]):
        store(database, 1, verdict, id=str(id), start_ns=(3600 + id) * 10**9)

    assert sql(database, "SELECT hour, judged, failed, unjudged, mean_score FROM score_trends") == [
        ["1970-01-01 01:00:00", 3, 1, 1, 0.75]
    ]
    assert sql(database, "SELECT pattern, conversations FROM pattern_trends") == [
        ["tool_use.wrong_type", 1]
    ]


def test_a_replayed_receipt_counts_once_and_a_resent_span_is_a_duplicate(database):
    first = Receipt(5, "t/0/0", spans=1, refused=[DeadLetter("span", "Bad id.", b"\xff")])
    write_spans(database, [Span(TRACE, "b" * 16)])
    for receipt in (first, first, Receipt(6, "t/0/1", spans=1)):
        write_receipts(database, [receipt])

    assert read_account(database, "span") == Account(3, stored=1, duplicates=1, dead_letters=1)
    assert sql(database, "SELECT reason, payload_base64 FROM dead_letters") == [["Bad id.", "/w=="]]


def test_migrations_can_run_again_after_a_crash_and_change_nothing(database):
    def schema():
        return database.rows(
            "SELECT create_table_query FROM system.tables WHERE database = currentDatabase()"
            " ORDER BY name"
        )

    store(database, 1, FAIL)
    before = schema()
    with database.client() as client:
        client.command("TRUNCATE TABLE stored_migrations")
        migrate(client, client.command)

    assert schema() == before
    assert sql(database, "SELECT count() FROM findings") == [[1]]
    assert list(migrations()) == list(range(1, len(migrations()) + 1))


def test_every_table_is_synced_on_insert(database):
    tables = database.rows(
        "SELECT name, engine_full LIKE '%fsync_after_insert = 1%' FROM system.tables"
        " WHERE database = currentDatabase() AND engine != 'View'"
    )
    assert len(tables) > 5
    assert [name for name, synced in tables if not synced] == []


def test_data_from_a_later_version_is_refused(database):
    database.insert("stored_migrations", [{"number": 9999}])
    with database.client() as client, pytest.raises(LossmapError, match="Upgrade lossmap"):
        migrate(client, client.command)


def test_the_highest_tier_that_could_judge_is_shown_with_its_own_nulls(database):
    def shown(verdict):
        store(database, 1, verdict)
        return sql(database, "SELECT judged_by, outcome, score, risk, reason FROM verdicts")[0]

    local = ["rule", "fail", 0.5, 0.9, "A check crashed."]
    assert shown(replace(FAIL, risk=0.9, reason="A check crashed.")) == local
    assert shown(Verdict("tool_use", "unjudged", "llm", "m1", reason="Refused.")) == local
    assert shown(Verdict("tool_use", "pass", "llm", "m2")) == ["llm", "pass", None, None, None]
    assert shown(replace(FAIL, judge_version="v2"))[0] == "llm"
    assert shown(Verdict("tool_use", "unjudged", "human", ""))[:2] == ["human", "unjudged"]


@pytest.mark.parametrize("row", [{"typo": 1}, {"gaps": [{"kind": "", "fix": "", "typo": 1}]}])
def test_a_field_that_has_no_column_is_refused(database, row):
    with pytest.raises(LossmapError, match=r"typo|named tuple"):
        database.insert("stored_conversations", [row])
