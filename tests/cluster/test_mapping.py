from collections import Counter
from statistics import fmean

import pytest

from benchmarks.cluster_sets import DATA, planted, read_lines
from lossmap.cluster.mapping import patterns_of
from lossmap.cluster.masking import rationale_of, unmapped
from lossmap.cluster.taxonomy import built_in_examples
from lossmap.schemas.taxonomy import PATTERNS
from lossmap.schemas.verdict import Finding, Verdict
from tests.support.embedding import real_mapper

NO_DATE = "Called rent_van without the required return_date."


def mapped(text, rubric="", mapper=None):
    return patterns_of((mapper or real_mapper()).scores([unmapped(text, rubric)])[0])


def test_every_pattern_has_two_dozen_examples_and_none_is_held_out():
    examples = built_in_examples()
    counts = Counter(pattern for example in examples for pattern in example.patterns)

    assert counts.keys() == {*PATTERNS, "unexplained"}
    assert min(counts.values()) >= 24
    assert not {e.text for e in examples} & {x["text"] for x in read_lines(DATA / "heldout.jsonl")}


def test_no_planted_wording_is_an_example():
    wordings = {
        line["text"] for f in DATA.glob("planted*.yaml") for line in planted(6, file=f.name)
    }

    assert not wordings & {example.text for example in built_in_examples()}


def test_another_writers_rationales_mostly_get_a_right_pattern_and_foreign_ones_none():
    lines = read_lines(DATA / "heldout.jsonl")
    scores = real_mapper().scores([unmapped(line["text"], line["rubric"]) for line in lines])
    right = {True: [], False: []}
    for line, each in zip(lines, scores, strict=True):
        right["unexplained" in line["patterns"]].append(patterns_of(each)[0] in line["patterns"])

    assert fmean(right[False]) > 0.73
    assert fmean(right[True]) > 2 / 3


def test_the_rubric_narrows_the_patterns_and_without_one_several_fit():
    assert mapped(NO_DATE, "multi_turn_tool_use_quality") == ["tool_use.missing_parameter"]
    assert mapped(NO_DATE, "external.task_success") == ["task_success.malformed_call"]
    assert {*mapped(NO_DATE)} == {"tool_use.missing_parameter", "task_success.malformed_call"}


@pytest.mark.parametrize(
    ("judged_by", "pattern"), [("llm", "unexplained"), ("external", "tool_use.missing_parameter")]
)
def test_only_a_judge_that_does_not_know_the_taxonomy_is_overruled(judged_by, pattern):
    verdict = Verdict("tool_use", "fail", judged_by, "1")
    rationale = rationale_of(Finding("unexplained", "major", NO_DATE), verdict)

    assert patterns_of(real_mapper().scores([rationale])[0]) == [pattern]
