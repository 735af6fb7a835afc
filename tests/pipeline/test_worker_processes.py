from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest

from lossmap.evals.settings import MetricSettings
from lossmap.judge import JudgeSettings
from lossmap.pipeline import examiner_pool, examiner_process, judge_stage
from lossmap.schemas.errors import Unavailable
from lossmap.schemas.reports import Selection
from tests.support.pipeline import Pipeline
from tests.support.server import eventually
from tests.support.traces import trace_id, turn

VERDICTS = """
    SELECT c.id, c.agent, c.turns, v.rubric, v.outcome, v.risk, v.reason, v.judge_version
    FROM verdicts AS v JOIN conversations AS c USING conversation_id ORDER BY c.id, v.rubric
"""


@pytest.fixture
def start(tmp_path, embedded_database):
    started = []

    def start(**settings):
        started.append(Pipeline(tmp_path / "log", embedded_database, **settings))
        return started[-1]

    yield start
    for pipeline in started:
        pipeline.close()


@pytest.fixture
def pid_file(tmp_path, monkeypatch):
    monkeypatch.setenv("LOSSMAP_TEST_PID_FILE", str(tmp_path / "pid"))
    return tmp_path / "pid"


def is_alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def workers():
    return [each for each in psutil.Process().children() if "examiner" in " ".join(each.cmdline())]


def test_processes_give_the_verdicts_that_the_server_would(start, monkeypatch):
    monkeypatch.setattr(judge_stage, "_MIN_SHARE_BYTES", 1)
    monkeypatch.setattr(judge_stage, "_MAX_READ_BYTES", 40_000)
    with closing(start(workers=2)) as pipeline:
        for trace in range(1, 41):
            pipeline.send(turn(trace, f"s{trace % 7}" if trace % 3 else None, trace % 5 == 0))
        pipeline.drain()
        assert len(workers()) == 2
        apart = pipeline.sql(VERDICTS)
    assert not workers()

    pipeline = start(workers=0)
    pipeline.backends.database.rows("TRUNCATE TABLE stored_verdicts")
    list(pipeline.service.rejudge(Selection()))

    assert len(apart) == 3 * (7 + 13)
    assert pipeline.sql(VERDICTS) == apart


def test_a_check_that_kills_or_hangs_its_process_costs_only_that_conversation(start, caplog):
    judge = JudgeSettings(checks=("tests.support.unruly_checks:unruly",))
    pipeline = start(workers=1, judge=judge, judge_timeout=3)
    for trace in range(12, 16):
        pipeline.send(turn(trace, f"s{trace}", faulty=True))

    pipeline.drain()

    rows = [row for row in pipeline.sql(VERDICTS) if row[3] == "tool_use"]
    assert [(row[0], row[1], row[4]) for row in rows] == [
        ("s12", "parcel_agent", "fail"),
        ("s13", "parcel_agent", "unjudged"),
        ("s14", "parcel_agent", "unjudged"),
        ("s15", "parcel_agent", "fail"),
    ]
    assert "exit status 7" in rows[1][6]
    assert "judge_timeout" in rows[2][6]
    assert caplog.text.count("is unjudged") == 2


def test_a_trace_whose_session_cannot_be_found_stands_alone_and_holds_up_no_other(start, caplog):
    judge = JudgeSettings(checks=("tests.support.unruly_reader:no_findings",))
    pipeline = start(workers=1, judge=judge, judge_timeout=2)
    for trace in range(12, 16):
        pipeline.send(turn(trace, "s"))

    pipeline.drain()

    assert pipeline.sql("SELECT trace_ids FROM conversations ORDER BY 1") == [
        [[trace_id(12), trace_id(15)]],
        [[trace_id(13)]],
        [[trace_id(14)]],
    ]
    assert caplog.text.count("cannot be found") == 2


def test_a_worker_that_cannot_start_blames_no_trace(start, monkeypatch, caplog):
    pipeline = start(workers=1)
    pipeline.send(turn(1))
    monkeypatch.setattr(examiner_process, "_START", "import time; time.sleep(0.2); exit(3)")

    with pytest.raises(Unavailable, match="exit status 3"):
        pipeline.drain()

    assert "cannot be found" not in caplog.text
    assert pipeline.sql("SELECT count() FROM verdicts") == [[0]]


def test_large_traces_take_turns_in_one_worker(start, monkeypatch):
    monkeypatch.setattr(judge_stage, "_MIN_SHARE_BYTES", 1)
    monkeypatch.setattr(judge_stage, "_MAX_READ_BYTES", 1)
    pipeline = start(workers=2)
    pipeline.send([*turn(1), *turn(2, "s"), *turn(3, "s")])

    pipeline.drain()

    assert len(workers()) == 1
    assert pipeline.sql("SELECT turns FROM conversations ORDER BY 1") == [[1], [2]]


def test_a_worker_killed_from_outside_blames_no_conversation_and_idle_ones_end(start, monkeypatch):
    pipeline = start(workers=1)
    pipeline.send(turn(1))
    pipeline.drain()
    [worker] = workers()
    worker.kill()
    pipeline.send(turn(2))
    pipeline.drain()
    assert pipeline.sql("SELECT outcome, count() FROM verdicts GROUP BY 1") == [["pass", 6]]

    monkeypatch.setattr(examiner_pool, "_IDLE_SECONDS", 0)
    pipeline.step("judge")
    assert not workers()


def test_a_process_that_a_check_forked_neither_stalls_the_judge_nor_stays(start, pid_file):
    judge = JudgeSettings(checks=("tests.support.unruly_checks:forks_and_dies",))
    pipeline = start(workers=1, judge=judge)
    pipeline.send(turn(13))

    pipeline.drain()

    assert pipeline.sql("SELECT DISTINCT outcome FROM verdicts") == [["unjudged"]]
    eventually(lambda: is_alive(int(pid_file.read_text())), False)


def test_closing_amid_a_batch_ends_it_and_blames_no_conversation(
    start, pid_file, caplog, monkeypatch
):
    monkeypatch.setattr(judge_stage, "_MIN_SHARE_BYTES", 1)
    judge = JudgeSettings(checks=("tests.support.unruly_checks:always_hangs",))
    pipeline = start(workers=2, judge=judge, judge_timeout=600)
    pipeline.send([*turn(1), *turn(2)])

    with ThreadPoolExecutor(1) as thread:
        draining = thread.submit(pipeline.drain)
        eventually(pid_file.exists, True)
        pipeline.close()
        with pytest.raises(Unavailable, match="stopping"):
            draining.result()

    assert not workers()
    assert "unjudged" not in caplog.text
    pipeline = start(workers=0)
    pipeline.drain()
    assert pipeline.sql("SELECT outcome, count() FROM verdicts GROUP BY 1") == [["pass", 6]]


def test_a_metric_that_runs_out_of_its_own_time_costs_no_other_verdict(start):
    never = "tests.support.unruly_checks:never_scores"
    metrics = (MetricSettings(name="slow", custom_function=never, timeout=3),)
    pipeline = start(workers=1, metrics=metrics, judge_timeout=2)
    pipeline.send(turn(1))

    pipeline.drain()

    unjudged = pipeline.sql("SELECT rubric, reason FROM verdicts WHERE outcome = 'unjudged'")
    assert unjudged == [["slow", "The function did not finish within 3 s."]]
