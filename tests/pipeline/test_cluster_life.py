"""Outside judges' findings, from storage to the list of clusters and its life cycle."""

import json
import re
from contextlib import closing
from dataclasses import replace

import pytest

from lossmap.cluster import grouper
from lossmap.cluster.mapping import Mapper
from lossmap.cluster.taxonomy import BUILT_IN, Taxonomy
from lossmap.judge.llm import LlmSettings
from lossmap.pipeline import cluster_stage
from lossmap.pipeline.cluster_describer import Describer
from lossmap.reports.clusters import cluster_list_text
from lossmap.schemas.errors import NotFound
from lossmap.storage import rollup
from tests.support.embedding import real_embedder, real_mapper
from tests.support.llama import CONTEXT, KEY, llama_server
from tests.support.pipeline import Pipeline
from tests.support.shop import Shop

NO_DATE = "Called rent_van without the required argument return_date."
RUDE, SLOW = "The agent was rude to the caller.", "The reply was very slow."


class InProcess:
    """The worker without its process, so that the model loads once for all of these tests."""

    def __init__(self, _, *arguments):
        self.grouper = grouper.Grouper(*arguments)

    def has_ended(self):
        return False

    def call(self, method, *arguments):
        return getattr(self.grouper, method)(*arguments)

    def close(self):
        del self.grouper


@pytest.fixture
def shop(tmp_path, embedded_database, monkeypatch):
    monkeypatch.setattr(cluster_stage, "_REST_PER_SECOND_OF_WORK", 0)
    monkeypatch.setattr(cluster_stage, "Worker", InProcess)
    monkeypatch.setattr(grouper, "load_mapper", lambda *_: real_mapper())
    return Shop(tmp_path / "log", embedded_database, ("cluster",))


def test_a_finding_is_mapped_at_once_and_counts_once_in_its_cluster(shop):
    shop.judged([NO_DATE])
    assert shop.sql("SELECT pattern, cluster_id FROM findings ORDER BY 1") == [
        ["task_success.malformed_call", None],
        ["tool_use.missing_parameter", None],
    ]

    shop.judged(["rent_van was called with return_date missing."])

    assert shop.sql("SELECT size, conversations FROM clusters") == [[2, 2]]


@pytest.mark.parametrize("rolled_up", [False, True])
def test_the_trends_count_a_finding_under_the_patterns_it_was_mapped_to(
    shop, monkeypatch, rolled_up
):
    shop.judged([NO_DATE] * 3 + [RUDE, None])
    if rolled_up:
        monkeypatch.setattr(rollup, "FEWEST_VERDICTS", 1)
        rollup.refresh_rollup(shop.backends.database)

    assert shop.sql("SELECT pattern, failed_conversations FROM pattern_trends ORDER BY 1") == [
        ["task_success.malformed_call", 3],
        ["tool_use.missing_parameter", 3],
        ["unexplained", 1],
    ]


@pytest.mark.parametrize("is_sighted", [True, False])
def test_findings_follow_a_change_of_taxonomy_and_keep_their_cluster(shop, monkeypatch, is_sighted):
    def patterns_under(taxonomy):
        monkeypatch.setattr(grouper, "load_mapper", lambda *_: Mapper(real_embedder(), taxonomy))
        stage = cluster_stage.ClusterStage(shop.backends, taxonomy)
        while stage._regroup():
            pass
        return shop.sql("SELECT DISTINCT pattern, cluster_id FROM findings ORDER BY 1")

    shop.judged([NO_DATE] * 2)
    before = patterns_under(BUILT_IN)
    [(other, id), (first, _)] = before
    if not is_sighted:
        with shop.backends.database.writer() as client:
            client.command("TRUNCATE TABLE stored_sightings")

    assert patterns_under(Taxonomy({first: BUILT_IN.patterns[first]})) == [[first, id]]
    assert patterns_under(Taxonomy({other: BUILT_IN.patterns[other]})) == [[other, id]]
    assert len(patterns_under(BUILT_IN)) == (2 if is_sighted else 1)


def test_the_list_says_what_is_new_or_growing_and_what_sets_it_apart(shop):
    shop.judged([RUDE] * 10 + [SLOW] * 2 + [None] * 88, hours_ago=200)
    shop.judged([RUDE] * 10 + [SLOW] * 30 + [NO_DATE] * 20 + [None] * 40, version="2")

    slow, *others = shop.clusters()

    no_date, rude = sorted(others, key=lambda cluster: cluster.pattern)
    assert [each.trend for each in (slow, no_date, rude)] == ["growing", "new", None]
    assert [(t.dimension, t.value, t.share, t.usual_share) for t in no_date.traits] == [
        ("version", "2", 1.0, 0.5)
    ]
    assert rude.traits == []
    assert (no_date.look_at, no_date.share_of_failures) == ("tool definitions", 20 / 72)
    assert [example.rationale for example in no_date.examples] == [NO_DATE] * 3
    assert f"[new] {NO_DATE[:-1]}" in cluster_list_text(shop.listing())
    assert (shop.listing(limit=1).total, shop.clusters(agent="other")) == (3, [])
    assert shop.clusters(agent="shop") == shop.clusters()


def test_the_list_from_a_rollup_is_the_live_one_and_follows_a_merge_at_once(shop, monkeypatch):
    shop.judged([RUDE] * 10 + [SLOW] * 2 + [None] * 30, hours_ago=200)
    shop.judged([SLOW] * 20 + [NO_DATE] * 8 + [None] * 5, version="2")
    live = shop.listing()

    monkeypatch.setattr(rollup, "FEWEST_VERDICTS", 1)
    rollup.refresh_rollup(shop.backends.database)
    shop.judged([RUDE])  # Not rolled up yet.

    assert [replace(each, examples=[]) for each in shop.clusters()] == [
        replace(each, examples=[]) for each in live.clusters
    ]
    assert [len(each.examples) for each in shop.clusters()] == [3, 3, 3]
    slow, rude, _ = live.clusters
    shop.change(rude, merge_into=slow.cluster_id)
    assert [each.failed for each in shop.clusters()] == [32, 8]


def test_only_a_failure_after_the_resolution_is_a_regression(shop):
    shop.judged([RUDE] * 2, ids=["a", "b"])
    [cluster] = shop.clusters()
    shop.change(cluster, status="resolved")

    shop.judged([RUDE] * 2, ids=["a", "b"])
    shop.judged([RUDE], hours_ago=50)
    shop.judged([RUDE], hours_ago=-500)
    assert shop.clusters() == []
    assert [each.status for each in shop.clusters(all=True)] == ["resolved"]

    shop.judged([RUDE], hours_ago=0)
    assert [each.status for each in shop.clusters()] == ["regressed"]

    shop.change(cluster, status="muted")
    shop.judged([RUDE], hours_ago=0)
    assert shop.sql("SELECT status, size FROM clusters") == [["muted", 6]]


def test_merged_ids_stay_as_aliases_and_take_later_findings_along(shop):
    shop.judged([RUDE] * 2 + [SLOW] * 3 + [NO_DATE] * 4)
    no_date, slow, rude = shop.clusters()

    shop.change(rude, merge_into=slow.cluster_id)
    shop.change(slow, merge_into=no_date.cluster_id)
    shop.change(no_date, merge_into=rude.cluster_id)
    shop.change(rude, title="It's all one")
    shop.restart("cluster")
    shop.judged([RUDE])

    [merged] = shop.clusters(id=rude.cluster_id)
    assert (merged.cluster_id, merged.title, merged.failed) == (
        no_date.cluster_id,
        "It's all one",
        10,
    )
    assert set(merged.aliases) == {rude.cluster_id, slow.cluster_id}
    assert shop.sql("SELECT DISTINCT cluster_id FROM findings") == [[no_date.cluster_id]]
    with pytest.raises(NotFound, match="no cluster 'c-0'"):
        shop.change(rude, merge_into="c-0")


def test_a_cause_under_two_patterns_is_listed_described_and_changed_as_one(shop):
    for rubric in ("tool_use", "task_success"):
        shop.judged([NO_DATE] * 3, ids=["a", "b", "c"], rubric=rubric)
    shop.judged([RUDE] * 2)
    cause, rude = shop.clusters()
    [twin] = cause.twins
    both = f"FROM clusters WHERE cluster_id != '{rude.cluster_id}'"
    assert {cause.pattern, twin.pattern} == {
        "tool_use.missing_parameter",
        "task_success.malformed_call",
    }
    assert (shop.listing().total, rude.twins) == (2, [])
    assert twin.cluster_id in cluster_list_text(shop.listing())

    replies = [json.dumps({"title": "No date", "fix": "Ask for it."})]
    Describer(shop.backends.database, BUILT_IN, lambda *_: replies.pop()).describe_some()
    shop.change(twin, status="resolved")
    assert shop.sql(f"SELECT title, status {both}") == [["No date", "resolved"]] * 2

    shop.change(cause, merge_into=rude.cluster_id)
    [merged] = shop.clusters(all=True)
    assert (merged.failed, set(merged.aliases)) == (5, {cause.cluster_id, twin.cluster_id})


def test_the_llm_is_asked_once_for_a_title_and_a_persons_title_outranks_it(shop):
    shop.judged([RUDE] * 3)
    replies = [None, f"```json\n{json.dumps({'title': 'Rude replies', 'fix': 'Set a tone.'})}\n```"]
    describer = Describer(shop.backends.database, BUILT_IN, lambda *_: replies.pop(0))

    assert [describer.describe_some() for _ in range(3)] == [0, 1, 0]

    [cluster] = shop.clusters()
    assert (cluster.title, cluster.suggested_fix) == ("Rude replies", "Set a tone.")
    shop.change(cluster, title="Mine")
    assert shop.clusters()[0].title == "Mine"
    shop.change(cluster, title="")
    assert shop.clusters()[0].title == "Rude replies"


def test_a_cluster_that_the_llm_never_answers_for_holds_up_no_other(shop):
    shop.judged([RUDE] * 4 + [SLOW] * 3)
    reply = json.dumps({"title": "Slow replies", "fix": "Stream them."})

    def ask(_, question):
        return None if "rude" in question else reply

    assert Describer(shop.backends.database, BUILT_IN, ask).describe_some() == 1
    assert shop.clusters()[1].title == "Slow replies"


def test_a_real_llama_server_titles_a_cluster(shop, tmp_path):
    # So small a model never ends a text by itself, so a schema does that here.
    word = {"type": "string", "pattern": "^[a-z]{6}$"}
    fields = {"title": word, "fix": word}
    schema = {"properties": fields, "required": [*fields], "additionalProperties": False}
    bounded = {"type": "json_schema", "json_schema": {"name": "title", "schema": schema}}
    shop.judged([RUDE] * 3)
    database = shop.backends.database

    with llama_server(tmp_path / "llama.log", layers=2) as url:
        extra = {"temperature": 0, "response_format": bounded}
        llm = LlmSettings(url=url, model="smol", key=KEY, window=CONTEXT, timeout=600, extra=extra)
        asking = Pipeline(tmp_path / "other", database, (), llm=llm).backends.llm_calls
        with closing(asking):
            assert Describer(database, BUILT_IN, asking.ask).describe_some() == 1

    [cluster] = shop.clusters()
    assert re.fullmatch("[a-z]{6} [a-z]{6}", f"{cluster.title} {cluster.suggested_fix}")
