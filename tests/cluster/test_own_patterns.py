import json
from statistics import fmean

import pytest

from benchmarks.own_patterns import first_patterns, teams_in
from lossmap import cluster_rationales
from lossmap.cluster.grouping import group, moved
from lossmap.cluster.mapping import Mapper
from lossmap.cluster.masking import unmapped
from lossmap.cluster.taxonomy import load_taxonomy
from lossmap.schemas.errors import LossmapError
from tests.cluster.test_mapping import NO_DATE, mapped
from tests.support.embedding import real_embedder, real_mapper

OWN = """
patterns:
  - id: tone.rude
    description: Is impolite or dismissive towards the user.
    look_at: prompt
    examples:
      - Told the customer to read the manual, in a sneering way.
      - The reply was curt and insulting.
  - id: speed.slow
    description: Takes too long to respond.
    examples: [The answer needed a full minute to appear.]
"""
RUDE, SLOW = "The agent was rude and talked down to the caller.", "Replies were painfully slow."
REFUNDS = """
patterns:
  - id: task_success.late_refund
    description: Refunds an order after the return window has closed.
    examples:
      - Gave the money back although the 30 days for returns were over.
      - The purchase was too old to be returned, but the agent refunded it.
"""
LATE_REFUND = "Against the policy, it issued a refund weeks after the return period had ended."


def own_mapper(tmp_path, text):
    (tmp_path / "taxonomy.yaml").write_text(text)
    return Mapper(real_embedder(), load_taxonomy(tmp_path / "taxonomy.yaml"))


def test_a_users_patterns_claim_what_was_unexplained_and_leave_the_rest(tmp_path):
    [before] = group({unmapped(RUDE): 2}, [], real_mapper()).created
    mapper = own_mapper(tmp_path, OWN)

    [after] = moved([before], mapper)

    assert (before.pattern, after.pattern) == ("unexplained", "tone.rude")
    assert after.cluster_id == before.cluster_id
    assert mapped(SLOW, "task_success", mapper)[0] == "speed.slow"
    assert mapped(NO_DATE, "tool_use", mapper) == ["tool_use.missing_parameter"]
    assert mapped("The page showed garbled characters.", "", mapper) == ["unexplained"]


def test_a_taxonomy_that_replaces_ours_maps_onto_its_own_patterns_only(tmp_path):
    mapper = own_mapper(tmp_path, f"mode: replace{OWN}")

    found = [mapped(text, "", mapper) for text in (RUDE, SLOW, NO_DATE)]

    assert found == [["tone.rude"], ["speed.slow"], ["unexplained"]]


def test_a_narrow_pattern_comes_before_ours_within_its_rubric_alone(tmp_path):
    mapper = own_mapper(tmp_path, REFUNDS)
    other_rule = "Against the policy, it changed the seat before checking the caller's identity."

    assert mapped(LATE_REFUND, "task_success", mapper) == [
        "task_success.late_refund",
        mapped(LATE_REFUND, "task_success")[0],
    ]
    assert mapped(LATE_REFUND, "tool_use", mapper) == mapped(LATE_REFUND, "tool_use")
    assert mapped(other_rule, "task_success", mapper) == mapped(other_rule, "task_success")


def test_a_pattern_of_ours_that_is_kept_needs_no_examples(tmp_path):
    mapper = own_mapper(tmp_path, f"mode: replace{OWN}  - id: tool_use.missing_parameter")

    assert mapped(NO_DATE, "tool_use", mapper) == ["tool_use.missing_parameter"]
    assert mapped("The search tool timed out.", "tool_use", mapper) == ["unexplained"]


def test_an_example_of_the_unexplained_takes_back_what_a_pattern_wrongly_claims(tmp_path):
    wordy = "The reply was far too long."
    counter_example = "  - id: unexplained\n    examples: [Its answer was much too long.]"
    before, after = own_mapper(tmp_path, OWN), own_mapper(tmp_path, OWN + counter_example)

    assert mapped(wordy, "", before) == ["speed.slow"]
    assert mapped(wordy, "", after) == ["unexplained"]
    assert mapped("The user waited two minutes for a reply.", "", after) == ["speed.slow"]


def test_an_example_under_a_pattern_of_ours_counts_where_its_rubric_is_another(tmp_path):
    timed_out = "charge_card timed out."
    payments = (
        "patterns:\n- {id: pay, description: A card payment fails., examples: [charge_card failed]}"
    )
    counter_example = f"\n- {{id: tool_use.tool_error, examples: [{timed_out}]}}"
    before, after = own_mapper(tmp_path, payments), own_mapper(tmp_path, payments + counter_example)

    assert mapped(timed_out, "task_success", before)[0] == "pay"
    assert mapped(timed_out, "task_success", after) == ["task_success.tool_failure"]


def test_an_example_keeps_its_pattern_though_its_nearest_cluster_has_another(tmp_path):
    over = ["Refunded $500, above the limit.", "Gave a refund larger than the order total."]
    under = ["Refunded $5, below what was owed.", "Gave a refund smaller than the order total."]
    patterns = [
        {"id": "over", "description": "Refunds more than the limit allows.", "examples": over},
        {"id": "under", "description": "Refunds less than is owed.", "examples": under},
    ]
    mapper = own_mapper(tmp_path, json.dumps({"patterns": patterns}))
    waiting = dict.fromkeys(map(unmapped, over + under), 1)
    known = group(dict.fromkeys(map(unmapped, over), 1), [], mapper).created

    assert len(group(waiting, [], real_mapper()).created) == 1
    for grouping in (group(waiting, [], mapper), group(waiting, known, mapper)):
        firsts = [grouping.patterns[each.key][0] for each in waiting]
        assert firsts == ["over", "over", "under", "under"]


def test_examples_with_no_word_that_the_model_reads_are_left_out_with_a_note(tmp_path):
    real_embedder()
    taxonomy, lines = tmp_path / "taxonomy.yaml", tmp_path / "lines.jsonl"
    taxonomy.write_text(
        "patterns: [{id: odd, description: 失礼な返事をした。, examples: [12, 7]}]", "utf-8"
    )
    lines.write_text('{"id": 1, "text": "Failed."}\n{"id": 2, "text": "wrong"}')

    result = cluster_rationales(lines, taxonomy=taxonomy)

    assert not any("odd" in each.patterns for each in result.placements)
    assert result.notes[0].startswith("3 examples or descriptions in the taxonomy were left out")


@pytest.mark.parametrize("mode", ["extend", "replace"])
def test_two_examples_find_half_of_a_pattern_and_little_else(mode):
    teams = teams_in("own_patterns.yaml")
    pairs = [pair for team in teams for pair in first_patterns(team, mode, 2, real_embedder())]
    own_ids = {right for right, _ in pairs}

    assert fmean(first == right for right, first in pairs if right) > 0.5
    assert fmean(first in own_ids for right, first in pairs if not right) < 0.2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "needs `patterns:`"),
        ("patterns: [", "not valid UTF-8 YAML"),
        ("patterns: [{id: a}]", "'a' needs a description"),
        ("patterns: [{id: a b, description: x}]", "needs an id of letters"),
        ("patterns: [{id: a, description: x}, {id: a, description: y}]", "listed twice"),
        ("patterns: [{id: a, description: x, description: y}]", "a key is repeated"),
        ("patterns: [{id: a, description: x, example: [y]}]", "unknown field `example`"),
        ("patterns: [{id: a, description: x, examples: [Said: no]}]", "quotes around a text"),
        ("mode: replace\npatterns: []", "with no pattern"),
        pytest.param("[" * 5000, "not valid", id="deep"),
    ],
)
def test_a_faulty_taxonomy_says_what_to_mend(tmp_path, text, message):
    (tmp_path / "taxonomy.yaml").write_text(text)

    with pytest.raises(LossmapError, match=message):
        load_taxonomy(tmp_path / "taxonomy.yaml")
