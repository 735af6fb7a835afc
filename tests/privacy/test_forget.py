import threading
from base64 import b64decode
from dataclasses import astuple

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

import lossmap
from lossmap.evals.snapshot import snapshot_of
from lossmap.evals.suites.drafts import script_of
from lossmap.ingest.otlp.letters import editable
from lossmap.pipeline import store_stage
from lossmap.pipeline.privacy import sweep
from lossmap.pipeline.privacy.forget import forget
from lossmap.pipeline.recall import recall
from lossmap.pipeline.saved_results import NewResult, get_result, list_results, save_result
from lossmap.pipeline.suites.drafts import from_conversation
from lossmap.pipeline.suites.resources import Choice, export_suite, import_suite
from lossmap.schemas.errors import LossmapError, NotFound
from lossmap.schemas.privacy import Forgotten, Ids
from lossmap.schemas.reports import AnyId, Selection
from lossmap.storage import paging, tombstones
from lossmap.storage.judgements import JudgementWriter
from lossmap.storage.models import read_model
from tests.privacy.searching import columns_with, files_with, pieces_of_records
from tests.support.furnished import (
    LONE_TRACE,
    OTHER_SESSION,
    SESSION,
    WORD,
    furnish,
    installation,
    personal,
    rehearsed,
    with_all_roles,
)
from tests.support.llm import answer, item, scripted_llm
from tests.support.pipeline import WITHOUT_CLUSTERS, Pipeline
from tests.support.traces import span, trace_id, turn

KEPT = [OTHER_SESSION, trace_id(5), trace_id(6)]
STEM = WORD[:6]
"""A learned model has only the start of the word."""


def ids(site):
    return [row[0] for row in site.sql("SELECT id FROM conversations ORDER BY start_time")]


def test_a_word_that_only_forgotten_conversations_had_is_in_no_column_and_no_file(tmp_path):
    with with_all_roles(tmp_path) as site:
        furnish(site)
        (tmp_path / "llm-replies").mkdir()
        (tmp_path / "llm-replies" / "ab12").write_text(f"It ignored {WORD}.")
        site.send(personal(turn(2, SESSION)))
        needles = [STEM.encode(), *pieces_of_records(site.folder.log, WORD)]
        site.drain()
        tables = {each.split(".")[0] for each in columns_with(site.database, STEM)}
        assert {table.removeprefix("stored_") for table in tables} >= {
            *("spans", "logs", "dead_letters", "conversations", "verdicts", "llm_replies"),
            *("sightings", "clusters", "cluster_edits", "alerting", "models", "suite_resources"),
            *("suite_runs", "suite_cases", "saved_results"),
        }
        places = {path.parts[0] for path in files_with(tmp_path, *needles)}
        assert places >= {"clickhouse", "llm-replies", "log.sqlite3-wal"}
        kept = f"SELECT conversation_id FROM conversations WHERE id IN {KEPT}"
        others = f"SELECT * FROM verdicts WHERE conversation_id IN ({kept}) ORDER BY ALL"
        verdicts, before = site.sql(others), site.service.status().spans

        done = site.service.forget(SESSION, LONE_TRACE)

        assert columns_with(site.database, STEM) == set()
        assert files_with(tmp_path, *needles) == []
        # The fourth trace is that of a run of the case that was drafted from it.
        assert done == Forgotten(2, 4, 16, 1, suite_cases=1, saved_results=1, unread_records=0)
        after = site.service.status().spans
        assert astuple(after) == (before.received, 12, before.duplicates, 3, 16)
        assert site.sql(others) == verdicts != []
        assert_the_rest_is_whole(site)

        # The workers still have their alerts and clusters in memory, and save them again.
        site.send(turn(7, faulty=True))
        site.drain()
        site.tidy()
        assert columns_with(site.database, STEM) == set()
        assert site.sql("SELECT count() FROM findings WHERE cluster_id IS NULL") == [[0]]


def assert_the_rest_is_whole(site):
    assert ids(site) == KEPT
    assert site.sql("SELECT count() FROM dead_letters WHERE payload_base64 != ''") == [[1]]
    assert site.sql("SELECT title FROM clusters WHERE title ILIKE '%never%'") == [
        ["Never told the customer when the parcel would come"]
    ]
    assert site.sql("SELECT count() FROM alerts WHERE agent = 'elsewhere'") == [[2]]
    assert "user:parcel" in read_model(site.database, "m-1")
    assert OTHER_SESSION in site.service.call(export_suite, Choice()).yaml
    [listing] = site.service.call(list_results, None).results
    assert len(site.service.call(get_result, AnyId(listing.id)).report["cases"]) == 1


def test_no_resend_late_span_later_turn_or_rejudge_brings_it_back(site, caplog):
    first, late = personal(turn(1, SESSION)[1:]), personal(turn(1, SESSION)[:1])
    site.send(first + turn(2))
    site.drain()
    site.send(personal(turn(3, SESSION)))
    site.step("store")
    site.send(first)

    assert site.service.forget(SESSION).unread_records == 1

    # The session's id comes with the root, so a later turn's other spans are stored first.
    *children, root = personal(turn(4, SESSION))
    for spans in (late, children, [root]):
        site.send(spans)
        site.send_log(1, WORD)
        site.drain()
    list(site.service.rejudge(Selection()))
    site.tidy()

    assert ids(site) == [trace_id(2)]
    assert f"Dropped the trace {trace_id(4)}" in caplog.text
    assert columns_with(site.database, WORD) == set()
    assert astuple(site.service.status().spans) == (19, 4, 5, 0, 10)
    for id in (SESSION, trace_id(1), trace_id(3), trace_id(4)):
        assert "was forgotten on" in site.service.explain(id).story[0]
    assert site.service.forget(SESSION).conversations == 0


@pytest.mark.parametrize(
    ("owner", "name"), [(store_stage, "write_spans"), (JudgementWriter, "flush")]
)
def test_what_a_worker_in_mid_batch_writes_is_never_shown_and_is_swept_up(
    site, monkeypatch, owner, name
):
    site.send(personal(turn(1, SESSION)))
    site.drain()
    write = getattr(owner, name)

    def forget_and_then_write(*arguments):
        monkeypatch.undo()
        site.service.forget(SESSION)
        write(*arguments)

    monkeypatch.setattr(owner, name, forget_and_then_write)
    site.send(personal(turn(2, SESSION, faulty=True)))
    site.drain()

    assert columns_with(site.database, WORD)
    assert site.sql("SELECT count() FROM verdicts") == [[0]]
    site.tidy()
    assert columns_with(site.database, WORD) == set()


def test_a_reply_that_comes_an_hour_after_the_forgetting_is_swept_up(tmp_path):
    asked, may_answer = threading.Event(), threading.Event()

    def slowly(_):
        asked.set()
        may_answer.wait(120)
        return answer(item(verdict="major", quote=f"I am {WORD}", patterns=["unexplained"]))

    roles = (*WITHOUT_CLUSTERS, "llm")
    with scripted_llm() as llm, installation(tmp_path, roles, llm=llm.settings()) as site:
        llm.default = slowly
        site.send(personal(turn(1, SESSION)))
        for _ in range(3):
            site.now += 1000
            site.step(*roles)
        assert asked.wait(120)
        site.service.forget(SESSION)
        site.tidy(3600)
        may_answer.set()
        site.drain()
        assert "stored_llm_replies.reply" in columns_with(site.database, WORD)

        site.tidy(3600)

        assert columns_with(site.database, WORD) == set()
        assert site.sql("SELECT sum(input_tokens) FROM llm_spend") == [[900]]


@pytest.mark.parametrize(
    ("owner", "name", "calls"),
    [
        (tombstones, "delete", 2),
        (sweep, "redact_clusters", 0),
    ],
)
def test_a_server_finishes_a_forgetting_that_was_cut_short(
    tmp_path, monkeypatch, owner, name, calls
):
    steps = iter([getattr(owner, name)] * calls)
    with installation(tmp_path) as site:
        site.send(personal(turn(1, SESSION, faulty=True)) + turn(2))
        site.drain()
        monkeypatch.setattr(owner, name, lambda *arguments: next(steps)(*arguments))
        with pytest.raises(StopIteration):
            site.service.forget(SESSION)
        monkeypatch.undo()
    assert files_with(tmp_path, WORD.encode())

    with installation(tmp_path) as site:
        site.tidy()

        assert files_with(tmp_path, WORD.encode()) == []
        assert astuple(site.service.status().spans) == (8, 4, 0, 0, 4)


def test_an_unknown_or_odd_id_forgets_nothing(site):
    site.send(turn(1, "it's %(ids)s {id:String}"))
    site.drain()

    with pytest.raises(NotFound, match="nothing was forgotten"):
        site.service.forget(trace_id(1), "' OR 1 --")
    for odd in ([], [""], ["\ud800"], ["x"] * 1001):
        with pytest.raises(LossmapError, match="1 to 1,000"):
            site.service.forget(*odd)

    assert site.sql("SELECT count() FROM forgotten") == [[0]]
    assert site.service.forget("it's %(ids)s {id:String}").spans == 4


def test_another_conversation_with_the_same_session_id_stays_whole(site):
    staged, refused = turn(2, "17"), span(2, 9, {"session.id": "17"})
    refused.span_id = b"short"
    for each in staged:
        each.attributes.add(key="deployment.environment").value.string_value = "staging"
    site.send([*turn(1, "17"), *staged, refused])
    site.drain()
    for number in (1, 2):
        site.service.call(
            import_suite, site.service.call(from_conversation, AnyId(trace_id(number)))
        )
    [[first], [second]] = site.sql("SELECT conversation_id FROM conversations ORDER BY start_time")

    with pytest.raises(LossmapError, match=rf"nothing was forgotten.*{second} \(.*'staging'"):
        site.service.forget("17")
    done = site.service.forget(first)

    assert (done.conversations, done.suite_cases) == (1, 1)
    assert site.sql("SELECT conversation_id FROM conversations") == [[second]]
    assert second[:12] in site.service.call(export_suite, Choice()).yaml
    assert site.sql("SELECT count() FROM dead_letters WHERE payload_base64 != ''") == [[1]]


def test_tests_and_evaluations_that_only_have_the_same_words_stay(site):
    site.send(turn(1, "1"))
    site.drain()
    [[conversation]] = site.sql("SELECT conversation_id FROM conversations")
    said = script_of(next(recall(site.database, [conversation]))[0])[0]["userTextInput"]
    own = rehearsed(turn(1), "evaluationCases/written-by-hand")
    site.send(own + rehearsed(turn(1), f"evaluationCases/{conversation[:12]}"))
    site.drain()
    rows = [{"prompt": said}, {"prompt": "Hello", "id": "1"}, {"prompt": said, "id": "1"}]
    cases = [row | {"response": "Lost", "reference": "Late"} for row in rows]
    report = snapshot_of(lossmap.evaluate(cases, "exact_match"))
    saved = site.service.call(save_result, NewResult("parcels", report))

    assert site.service.forget("1").traces == 2

    assert site.sql("SELECT DISTINCT trace_id FROM spans") == [[own[0].trace_id.hex()]]
    kept = site.service.call(get_result, AnyId(saved.id)).report["cases"]
    assert sorted(case["number"] for case in kept) == [0, 1]


@pytest.mark.parametrize("encode", [bytes, lambda body: editable(body, "traces")])
def test_a_short_session_id_empties_only_its_own_dead_letters(site, encode):
    site.send(turn(1, "1"))
    site.drain()
    [[service]] = site.sql("SELECT service FROM conversations")
    for sender, attributes in (
        (service, {"session.id": "1", "note": WORD}),
        (service, {"mlflow.trace.session": '"1"', "note": WORD}),
        (service, {"session.id": "12", "attempt": "1"}),
        ("elsewhere", {"session.id": "1"}),
    ):
        request, refused = ExportTraceServiceRequest(), span(8, 9, attributes)
        refused.span_id = b"short"
        sent = request.resource_spans.add()
        sent.resource.attributes.add(key="service.name").value.string_value = sender
        sent.scope_spans.add().spans.append(refused)
        site.intake.accept(encode(request.SerializeToString()), "traces")
    site.drain()

    site.service.forget("1")

    payloads = [b64decode(row[0]) for row in site.sql("SELECT payload_base64 FROM dead_letters")]
    assert (len(payloads), payloads.count(b"")) == (4, 2)
    assert WORD.encode() not in b"".join(payloads)


def test_a_trace_that_only_a_sub_agent_tied_to_the_session_stays_with_its_own(site):
    shared = turn(2, "outer")
    shared[0].attributes.add(key="session.id").value.string_value = "inner"
    site.send(turn(1, "inner") + shared)
    site.drain()

    assert site.service.forget("inner").traces == 1

    assert ids(site) == ["outer"]
    assert site.sql("SELECT count() FROM spans") == [[4]]


def test_it_works_on_every_engine_with_ids_in_several_pages(tmp_path, database, monkeypatch):
    monkeypatch.setattr(paging.pages, "__defaults__", (2,))
    pipeline = Pipeline(tmp_path / "log", database, clickhouse="set", data=str(tmp_path))
    pipeline.send([each for number in range(1, 6) for each in personal(turn(number, SESSION))])
    pipeline.send(turn(6))
    pipeline.drain()

    assert pipeline.service.call(forget, Ids([trace_id(2).upper()])).traces == 5

    assert columns_with(database, WORD) == set()
    assert ids(pipeline) == [trace_id(6)]
