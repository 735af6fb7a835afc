from datetime import UTC, datetime

import pytest

from lossmap.pipeline import examiner_pool, judge_stage, judging
from lossmap.pipeline.examiner import Brief
from lossmap.schemas.errors import NotFound
from lossmap.schemas.reports import Selection
from lossmap.schemas.verdict import RUBRICS, Verdict
from lossmap.storage.telemetry import fetch_traces, trace_sizes
from tests.support.traces import START_NS, span, trace_id, turn


class LenientJudge:
    version = "lenient"

    def judge_all(self, conversations):
        passes = [Verdict(rubric, "pass", "local", self.version) for rubric in RUBRICS]
        return [passes for _ in conversations]


def outcomes(pipeline):
    query = "SELECT outcome FROM verdicts WHERE rubric = 'tool_use' ORDER BY start_time"
    return [outcome for [outcome] in pipeline.sql(query)]


def rejudge(pipeline, **selection):
    return list(pipeline.service.rejudge(Selection(**selection)))[-1].traces_done


def test_a_later_turn_replaces_the_verdict(pipeline):
    pipeline.send(turn(1, "s"))
    pipeline.drain()
    assert outcomes(pipeline) == ["pass"]

    pipeline.send(turn(2, "s", faulty=True))
    pipeline.drain()
    assert outcomes(pipeline) == ["fail"]


def test_a_backlog_of_interleaved_sessions_is_read_about_once(pipeline, monkeypatch):
    fetched = []

    def fetch(database, trace_ids):
        fetched.extend(trace_ids)
        return fetch_traces(database, trace_ids)

    monkeypatch.setattr(examiner_pool, "fetch_traces", fetch)
    for trace in range(1, 91):
        pipeline.send(turn(trace, f"s{trace % 30}"))
    pipeline.step("store")
    sizes = trace_sizes(pipeline.backends.database, map(trace_id, range(1, 91)))
    monkeypatch.setattr(judge_stage, "_MIN_SHARE_BYTES", 1)
    monkeypatch.setattr(judge_stage, "_MAX_READ_BYTES", sum(sizes.values()) // 3)
    pipeline.drain()

    assert pipeline.sql("SELECT turns, count() FROM conversations GROUP BY 1") == [[3, 30]]
    # Only a session that is cut by the end of a part is read again.
    assert 90 <= len(fetched) <= 90 + 3 * 3


def test_sessions_stay_whole_when_memory_allows_one_trace_at_a_time(pipeline, monkeypatch):
    monkeypatch.setattr(judge_stage, "_MIN_SHARE_BYTES", 1)
    monkeypatch.setattr(judge_stage, "_MAX_READ_BYTES", 1)
    pipeline.send([*turn(1, "a"), *turn(2, "b"), *turn(3, "a"), *turn(4)])
    pipeline.drain()
    assert pipeline.sql("SELECT session_id, turns FROM conversations ORDER BY 1") == [
        ["", 1],
        ["a", 2],
        ["b", 1],
    ]


def test_a_conversation_that_crashes_a_reader_blocks_no_other(pipeline, monkeypatch):
    def assemble(conversation_id, traces, real=judging.assemble):
        if traces[0].trace_id == trace_id(1):
            raise KeyError
        return real(conversation_id, traces)

    with monkeypatch.context() as patch:
        patch.setattr(judging, "assemble", assemble)
        pipeline.send([*turn(1, faulty=True), *turn(2)])
        pipeline.drain()
    assert outcomes(pipeline) == ["unjudged", "pass"]
    assert "KeyError" in pipeline.service.status().unjudged[0].reason

    rejudge(pipeline)
    assert outcomes(pipeline) == ["fail", "pass"]


def test_rejudge_keeps_to_its_agent_and_time_range(pipeline, monkeypatch):
    for trace, agent in enumerate(["a", "a", "b", "a"], start=1):
        pipeline.send(turn(trace, f"s{trace}", faulty=True, agent=agent))
    pipeline.drain()
    monkeypatch.setattr(Brief, "make_judge", lambda brief: LenientJudge())
    since, until = (datetime.fromtimestamp(START_NS / 1e9 + s, UTC) for s in (20, 40))

    assert rejudge(pipeline, agent="a", since=since, until=until) == 1

    assert outcomes(pipeline) == ["fail", "pass", "fail", "fail"]
    assert rejudge(pipeline, agent="' OR 1 --") == 0


def test_rejudge_follows_a_change_in_what_counts_as_a_conversation(pipeline, monkeypatch):
    pipeline.send([*turn(1, "s"), *turn(2)])
    pipeline.drain()

    with monkeypatch.context() as patch:
        patch.setattr(judging, "membership", lambda trace: None)
        rejudge(pipeline)
    assert outcomes(pipeline) == []

    assert rejudge(pipeline, agent="parcels") == 2
    assert outcomes(pipeline) == ["pass", "pass"]


def test_explain_takes_any_id_and_says_why_a_trace_has_no_verdict(pipeline):
    explain = pipeline.service.explain
    pipeline.send([*turn(0xA, "it's {mine}", faulty=True), span(2, 1)])
    pipeline.step("store")
    assert "once it has settled" in explain(trace_id(0xA)).story[0]

    pipeline.drain()

    [conversation] = explain("it's {mine}").conversations
    assert conversation["verdicts"]["tool_use"]["findings"][0]["tool"] == "track_parcel"
    for other_id in (conversation["conversation_id"], trace_id(0xA).upper()):
        assert explain(other_id).conversations == [conversation]
    assert "not a conversation" in explain(trace_id(2)).story[0]
    with pytest.raises(NotFound, match="lossmap status"):
        explain("nothing")


@pytest.mark.parametrize("limit", [("MAX_SESSION_TRACES", 2), ("MAX_CONVERSATION_BYTES", 20_000)])
def test_a_session_that_outgrows_a_limit_is_unjudged_and_others_go_on(pipeline, monkeypatch, limit):
    monkeypatch.setattr(judge_stage, *limit)
    pipeline.send(turn(1, "everything", faulty=True))
    pipeline.drain()
    assert outcomes(pipeline) == ["fail"]

    pipeline.send([*(s for trace in range(2, 9) for s in turn(trace, "everything")), *turn(9, "s")])
    pipeline.drain()

    assert outcomes(pipeline) == ["unjudged", "pass"]
    [tally] = pipeline.service.status().unjudged
    assert (tally.agent, "its own session id" in tally.reason) == ("parcel_agent", True)


def test_one_trace_that_is_too_large_is_unjudged_without_being_read(pipeline, monkeypatch):
    monkeypatch.setattr(judge_stage, "MAX_CONVERSATION_BYTES", 20_000)
    monkeypatch.setattr(judge_stage, "_MIN_SHARE_BYTES", 1)
    monkeypatch.setattr(judge_stage, "_MAX_READ_BYTES", 20_000)
    for _ in range(5):
        pipeline.send(turn(2))
        pipeline.step("store")
    pipeline.send([*turn(1), *(span(1, number) for number in range(5, 30))])
    pipeline.drain()

    assert outcomes(pipeline) == ["unjudged", "pass"]


def test_a_turn_that_grows_too_large_stays_in_its_session(pipeline, monkeypatch):
    monkeypatch.setattr(judge_stage, "MAX_CONVERSATION_BYTES", 20_000)
    pipeline.send(turn(1, "s"))
    pipeline.drain()
    pipeline.send([span(1, number) for number in range(5, 30)])
    pipeline.drain()

    assert outcomes(pipeline) == ["unjudged"]
