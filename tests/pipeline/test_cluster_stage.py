import os

import psutil
import pytest

from benchmarks.cluster_sets import planted
from lossmap.cluster.worker import COMMAND, Worker
from lossmap.pipeline import cluster_stage
from lossmap.pipeline.clusters import list_clusters
from lossmap.pipeline.settings import ROLES
from lossmap.reports.clusters import cluster_list_text
from lossmap.schemas.cluster_reports import ClusterQuery
from lossmap.storage.clusters import read_clusters
from tests.privacy.searching import columns_with
from tests.support.embedding import real_embedder
from tests.support.pipeline import Pipeline
from tests.support.shop import Shop
from tests.support.traces import turn

LATE, ZITHER = "ab" * 16, "It claimed to have refunded the zither, yet made no refund call."
CLUSTERS = "SELECT cluster_id, size, status FROM clusters WHERE pattern LIKE '%missing_parameter'"


def send_faults(pipeline, *traces):
    for trace in traces:
        pipeline.send(turn(trace, faulty=True))
    pipeline.drain()


def test_a_fault_that_recurs_gets_a_cluster_whose_id_outlives_a_restart(
    tmp_path, embedded_database, monkeypatch
):
    real_embedder()
    monkeypatch.setattr(cluster_stage, "_REST_PER_SECOND_OF_WORK", 0)
    pipeline = Pipeline(tmp_path / "log", embedded_database, ROLES)
    send_faults(pipeline, 1)
    send_faults(pipeline, 1)
    assert pipeline.sql(CLUSTERS) == []

    send_faults(pipeline, 2)
    [[cluster_id, _, _]] = pipeline.sql(CLUSTERS)
    pipeline.restart("cluster")
    send_faults(pipeline, 3)

    assert pipeline.sql(CLUSTERS) == [[cluster_id, 3, "open"]]


def test_findings_keep_their_ids_through_a_restart_and_a_fifth_more_data(
    tmp_path, embedded_database, monkeypatch
):
    real_embedder()
    monkeypatch.setattr(cluster_stage, "_REST_PER_SECOND_OF_WORK", 0)
    monkeypatch.setattr(cluster_stage, "_IDLE_SECONDS", 0)
    others = workers()

    def serve(lines):
        """Nothing but the log and the database passes from one run to the next."""
        shop = Shop(tmp_path / "log", embedded_database, ("cluster",))
        for rubric in sorted({line["rubric"] for line in lines}):
            its = [line for line in lines if line["rubric"] == rubric]
            shop.judged([x["text"] for x in its], ids=[x["id"] for x in its], rubric=rubric)
        assert workers() - others
        shop.step("cluster")
        assert not workers() - others, "an idle stage holds no model"
        return dict(shop.sql("SELECT conversation_id, cluster_id FROM findings"))

    first, more = planted(10), planted(2, seed=1)
    before = {id: cluster for id, cluster in serve(first).items() if cluster}
    after = serve(more)

    assert len(before) > 0.9 * len(first)
    assert sum(after[id] == cluster for id, cluster in before.items()) >= 0.95 * len(before)
    assert sum(after[line["id"]] in before.values() for line in more) >= 0.95 * len(more)


@pytest.fixture
def shop_with_refunds(tmp_path, embedded_database, monkeypatch):
    real_embedder()
    monkeypatch.setattr(cluster_stage, "_REST_PER_SECOND_OF_WORK", 0)
    shop = Shop(tmp_path / "log", embedded_database, ("cluster",))
    shop.judged(["The agent said that the refund was issued, but it never was."] * 2)
    return shop


def test_what_a_cluster_learns_is_stored_and_goes_when_its_conversation_is_forgotten(
    shop_with_refunds, embedded_database
):
    [founded] = read_clusters(embedded_database)

    shop_with_refunds.judged([ZITHER], ids=[LATE])
    [grown] = read_clusters(embedded_database)
    shop_with_refunds.service.forget(LATE)

    assert (grown.cluster_id, len(grown.examples)) == (founded.cluster_id, 2)
    assert grown.centroid != founded.centroid
    assert columns_with(embedded_database, "zither") == set()


def test_a_round_does_not_write_back_what_was_forgotten_while_it_ran(
    shop_with_refunds, embedded_database, monkeypatch
):
    shop_with_refunds.judged([ZITHER], ids=[LATE])
    call, to_forget = Worker.call, [LATE]

    def call_and_forget(worker, method, *arguments):
        answer = call(worker, method, *arguments)
        if method == "group" and to_forget:
            assert answer.grown
            shop_with_refunds.service.forget(to_forget.pop())
        return answer

    monkeypatch.setattr(Worker, "call", call_and_forget)
    shop_with_refunds.judged(["Told the buyer that the money was refunded, with no such call."])

    assert not to_forget
    assert columns_with(embedded_database, "zither") == set()
    assert shop_with_refunds.sql("SELECT size FROM clusters") == [[3]]


def workers():
    children = (each.as_dict(["pid", "cmdline"]) for each in psutil.Process().children())
    return {each["pid"] for each in children if each["cmdline"] == [*COMMAND]}


def test_a_worker_that_was_killed_while_idle_is_replaced_at_once(
    tmp_path, embedded_database, monkeypatch
):
    real_embedder()
    monkeypatch.setattr(cluster_stage, "_REST_PER_SECOND_OF_WORK", 0)
    monkeypatch.setattr(cluster_stage, "_IDLE_SECONDS", 3600)
    others = workers()
    pipeline = Pipeline(tmp_path / "log", embedded_database, ROLES)
    send_faults(pipeline, 1)
    [pid] = workers() - others
    psutil.Process(pid).kill()
    os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)

    send_faults(pipeline, 2)

    assert len(pipeline.sql(CLUSTERS)) == 1


def test_with_no_model_all_else_works_and_clusters_follow_once_it_is_there(
    tmp_path, embedded_database
):
    waiting = Pipeline(tmp_path / "log", embedded_database, ROLES, embedding_model=str(tmp_path))
    send_faults(waiting, 1, 2)

    status = waiting.service.status()
    assert status.conversations == 2
    assert status.clustering.unassigned == status.clustering.findings > 0
    assert str(tmp_path) in status.clustering.waiting
    assert str(tmp_path) in cluster_list_text(list_clusters.run(waiting.backends, ClusterQuery()))

    real_embedder()
    mended = Pipeline(tmp_path / "log", embedded_database, ROLES)
    mended.drain()
    assert len(mended.sql(CLUSTERS)) == 1
    assert mended.service.status().clustering.waiting is None
