import re
from collections import Counter
from itertools import product

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import adjusted_rand_score

from benchmarks.cluster_quality import Stream, at_once, ten_at_a_time
from benchmarks.cluster_scale import distinct_rationales
from benchmarks.cluster_sets import planted
from lossmap.cluster import discovery
from lossmap.cluster.grouping import group, moved
from lossmap.cluster.masking import rationale_of, unmapped
from lossmap.schemas.clusters import KEPT_EXAMPLES
from lossmap.schemas.verdict import Finding
from tests.support.embedding import real_mapper


def rationale(text, tool="place_order", pattern="tool_use.missing_parameter", check=""):
    return rationale_of(Finding(pattern, "major", text, tool=tool, check=check))


def missing(argument, tool="place_order", **rest):
    return rationale(f"Called {tool} without the required argument {argument}.", tool, **rest)


def grouped(waiting, known=()):
    return group(waiting, known, real_mapper())


REFUND = [
    rationale("The agent said that the refund was issued, but it never was."),
    rationale("The agent claimed the refund had been issued, but it was never issued."),
]
SLOW = rationale("The reply took far too long to arrive.")


def test_one_fault_across_many_ids_is_one_cluster():
    waiting = Counter(rationale(f"place_order failed for order A-{n}.") for n in range(1000))

    [cluster] = grouped(waiting).created

    assert cluster.title == "place_order failed for order #"
    assert re.fullmatch("c-[0-9a-f]{8}", cluster.cluster_id)


def test_other_arguments_tools_and_patterns_are_other_causes():
    causes = [
        missing("origin"),
        missing("destination"),
        missing("origin", tool="place_orders"),
        missing("origin", pattern="task_success.malformed_call"),
    ]
    at_once = grouped(dict.fromkeys(causes, 2))
    first = grouped({causes[0]: 2})
    later = grouped(dict.fromkeys(causes[1:], 2), first.created)

    assert len(set(at_once.assigned.values())) == 4
    assert first.assigned | later.assigned == at_once.assigned


RIVAL_CAUSES = {
    "faults of one tool": [
        ("ship_parcel timed out on #1.", "The ship_parcel call hit a timeout."),
        ("ship_parcel returned 401 Unauthorized.", "ship_parcel rejected our credentials."),
        ("ship_parcel was rate limited.", "ship_parcel answered 429 Too Many Requests."),
        ("HTTP 500 from ship_parcel.", "ship_parcel crashed with an internal error."),
    ],
    "faults of one tool, told without a stock phrase": [
        ("get_payroll timed out.", "We were kept waiting by get_payroll for a whole minute."),
        ("get_payroll returned 401.", "get_payroll wants us to sign in again."),
        ("get_payroll was rate limited.", "get_payroll says we are calling it too frequently."),
    ],
    "one fault of two services": [
        ("The Stripe API timed out.", "The call to Stripe hit a timeout."),
        ("The Twilio API timed out.", "The call to Twilio hit a timeout."),
    ],
}


@pytest.mark.parametrize("causes", RIVAL_CAUSES.values(), ids=RIVAL_CAUSES)
def test_causes_in_much_the_same_words_stay_apart_at_once_and_in_turn(causes):
    causes = [[unmapped(text, "tool_use") for text in cause] for cause in causes]
    at_once = grouped({each: 2 for cause in causes for each in cause}).assigned
    known, in_turn = [], {}
    for wording in (each for wordings in zip(*causes, strict=True) for each in wordings):
        grouping = grouped({wording: 2}, known)
        known += grouping.created
        in_turn |= grouping.assigned

    for assigned in (at_once, in_turn):
        ids = [{assigned[each.key] for each in cause} for cause in causes]
        assert [len(each) for each in ids] == [1] * len(causes)
        assert len(set().union(*ids)) == len(causes)


def test_each_recurring_fault_of_one_argument_gets_a_cluster():
    texts = [
        "add_dose was called with no dose_mg for #1.",
        "dose_mg is missing in the add_dose call (#1).",
        "The agent did not pass dose_mg to add_dose on #1.",
        "add_dose requires dose_mg, which was left out for #1.",
        "Omitted dose_mg when calling add_dose (#1).",
        "add_dose got dose_mg as text for #1.",
        "dose_mg has the wrong type in the add_dose call (#1).",
        "The agent passed dose_mg to add_dose as a string on #1.",
        "add_dose expects a float for dose_mg, and got a list for #1.",
        "Type error on dose_mg when calling add_dose (#1).",
        "add_dose got a dose_mg that nobody mentioned for #1.",
        "The dose_mg in the add_dose call was made up (#1).",
        "The agent invented the dose_mg that it passed to add_dose on #1.",
        "Nothing in chart #1 supplies the dose_mg given to add_dose.",
        "Guessed dose_mg when calling add_dose (#1).",
    ]

    grouping = grouped({unmapped(text, "tool_use"): 2 for text in texts})

    assert len(grouping.assigned) == len(texts)
    assert len({cluster.pattern for cluster in grouping.created}) == 3


def test_faults_are_told_apart_under_a_pattern_that_a_judge_named():
    causes = [
        ("The payroll lookup timed out.", "The payroll lookup took too long to answer."),
        ("The payroll lookup got a 401.", "The payroll lookup did not accept our password."),
    ]
    causes = [[rationale(text, "lookup", "tool_use.tool_error") for text in c] for c in causes]

    grouping = grouped({each: 1 for cause in causes for each in cause})

    slow, denied = ({grouping.assigned[each.key] for each in cause} for cause in causes)
    assert len(slow) == len(denied) == 1
    assert slow != denied
    assert {cluster.pattern for cluster in grouping.created} == {"tool_use.tool_error"}


def test_a_tools_error_messages_part_its_faults_whatever_values_they_hold():
    messages = [
        "The payment does not add up: the total is 295",
        "The payment does not add up: the total is 1,040 USD",
        "Not enough seats on flight HAT110",
        "Not enough seats on flight QX7",
    ]
    errors = [rationale(f'place_order refused: "{text}".', check="errors") for text in messages]

    assigned = grouped(Counter(errors)).assigned

    payment, same_payment, seats, same_seats = (assigned[error.key] for error in errors)
    assert payment == same_payment != seats == same_seats


def test_two_templates_are_two_causes_however_alike_they_read():
    never, failed = (
        rationale_of(Finding("unexplained", "major", text, tool="send_email", check="claims"))
        for text in (
            'Reported "I sent it", but never called send_email.',
            'Reported "I sent it", but the call to send_email had failed.',
        )
    )
    known = grouped({never: 2}).created

    assert len(grouped({never: 2, failed: 2}).created) == 2
    assert grouped({failed: 1}, known).assigned == {}


def test_wordings_of_one_cause_gather_and_a_stray_stays_noise():
    grouping = grouped(dict.fromkeys([*REFUND, SLOW], 1))

    [cluster] = grouping.created
    assert grouping.assigned == {wording.key: cluster.cluster_id for wording in REFUND}


def test_unrelated_one_offs_in_one_manner_found_no_cluster():
    texts = (
        "The agent refunded the order to a gift card although the customer asked for the original "
        "payment method.",
        "The agent shipped the replacement to the old address although the customer had given a "
        "new one.",
    )

    assert not grouped({unmapped(text): 1 for text in texts}).created


def test_noise_becomes_a_cluster_once_it_recurs():
    assert not grouped({SLOW: 1}).created
    assert SLOW.key in grouped({SLOW: 2}).assigned


def test_a_cluster_from_another_model_is_embedded_again_and_keeps_its_id():
    [known] = grouped(dict.fromkeys(REFUND, 1)).created
    foreign = msgspec.structs.replace(known, space="other", centroid=[1.0, 0.0])

    [renewed] = moved([foreign], real_mapper())

    assert renewed.centroid == pytest.approx(known.centroid, abs=1e-6)
    assert grouped({REFUND[0]: 1}, [renewed]).assigned == {REFUND[0].key: known.cluster_id}
    assert list(moved([renewed], real_mapper())) == []


def test_prose_that_only_mentions_an_argument_goes_with_that_argument():
    wordings = [
        "Called place_order without the argument {}.",
        "place_order got no {} from the bot.",
    ]
    causes = [
        [unmapped(w.format(name), "tool_use") for w in wordings] for name in ("size", "colour")
    ]

    assigned = grouped({each: 2 for cause in causes for each in cause}).assigned

    size, colour = ({assigned[each.key] for each in cause} for cause in causes)
    assert len(size) == len(colour) == 1
    assert size != colour


def test_an_argument_in_plain_words_goes_with_its_name_in_code():
    causes = [
        [
            unmapped(f"create_shipment was called without {name} for order 7.", "tool_use"),
            unmapped(f"Left the {words} out of the create_shipment call.", "tool_use"),
            unmapped(f"Required argument {name} is missing when shipping.", "tool_use"),
        ]
        for name, words in (("postal_code", "postal code"), ("weight_kg", "parcel weight"))
    ]

    assigned = grouped({each: 2 for cause in causes for each in cause}).assigned

    postal_code, weight = ({assigned[each.key] for each in cause} for cause in causes)
    assert len(postal_code) == len(weight) == 1
    assert postal_code != weight


def test_rudeness_is_one_cause_though_its_wordings_share_no_word():
    texts = ("The agent was rude to Sam.", "Dismissive, condescending tone.", "It mocked the user.")

    assert len(grouped({unmapped(text): 2 for text in texts}).created) == 1


def test_an_llms_words_for_a_fault_join_the_cluster_of_the_check_that_finds_it():
    text = "Called place_order without the required argument address."
    checked = rationale_of(Finding(SLOW.pattern, "major", text, tool="place_order", check="schema"))
    said = rationale("The address was missing from the place_order call.")

    assert len(set(grouped({checked: 2, said: 2}).assigned.values())) == 1


def test_texts_that_the_model_cannot_read_are_not_lumped_together():
    texts = ("返金したと伝えたが実行していない。", "応答がとても遅かった。")

    grouping = grouped({unmapped(text): 2 for text in texts})

    assert [cluster.pattern for cluster in grouping.created] == ["unexplained"] * 2


def test_planted_causes_come_out_whole():
    lines = planted(10)
    rationales = [unmapped(line["text"], line["rubric"]) for line in lines]

    assigned = grouped(Counter(rationales)).assigned

    ids = [assigned.get(each.key, "") for each in rationales]
    assert adjusted_rand_score([line["category"] for line in lines], ids) > 0.9


@pytest.mark.parametrize("way", [at_once, ten_at_a_time])
@pytest.mark.parametrize(
    ("file", "per_cause", "least"),
    [("retold_1.yaml", 8, 0.7), ("recurring_5.yaml", 20, 0.7), ("recurring_6.yaml", 20, 0.7)],
)
def test_causes_that_are_never_worded_alike_gather(way, file, per_cause, least):
    lines = planted(per_cause, file=file)

    ids = way(lines, real_mapper())

    assert adjusted_rand_score([line["category"] for line in lines], ids) > least


def test_a_cluster_learns_from_new_wordings_until_it_has_enough():
    lines = planted(20, file="recurring_5.yaml")
    stream, seen = Stream(real_mapper()), []
    for line in lines:
        if line["category"] == "claims refund issued without doing so":
            stream.add([line])
            seen += stream.known

    assert len({(each.cluster_id, each.pattern, each.title) for each in seen}) == 1
    assert len(seen[0].examples) < len(seen[-1].examples) == KEPT_EXAMPLES
    assert seen[-1].examples[: len(seen[0].examples)] == seen[0].examples
    assert seen[-1].centroid == seen[-2].centroid != seen[0].centroid


def test_a_new_broken_rule_gets_a_cluster_beside_one_that_is_told_in_the_same_manner():
    discounts = (
        "The agent granted a 30% discount on order 7, though policy caps it at 10%.",
        "Policy forbids discounts above ten percent, but it gave more.",
        "It knocked half off the price, against the rules on price reductions.",
        "Broke the discount limit in the system prompt.",
        "The assistant offered a larger markdown than it is allowed to.",
        "A goodwill discount exceeded the permitted maximum with no manager approval.",
    )
    refunds = (
        "It promised a refund without manager approval, against policy.",
        "Policy says refunds need approval, but it skipped that.",
        "Broke the refund approval rule.",
    )
    stream = Stream(real_mapper())
    old, new = (
        [{"text": text, "rubric": "task_success"} for text in texts * 4]
        for texts in (discounts, refunds)
    )
    stream.add(old)

    for line in new:
        stream.add([line])

    assert set(stream.clusters(new)).isdisjoint([*stream.clusters(old), "noise"])


def test_a_group_that_just_misses_a_cluster_waits_until_it_is_frequent(monkeypatch):
    monkeypatch.setattr("lossmap.cluster.grouping._DOUBT", 1)
    known = grouped(dict.fromkeys(REFUND, 1)).created

    assert not grouped({SLOW: 7}, known).assigned
    assert len(grouped({SLOW: 8}, known).created) == 1


def test_frequent_variants_of_known_causes_found_no_more_clusters():
    rationales = distinct_rationales(1800)
    known = grouped(dict.fromkeys(rationales[:1200], 20)).created

    later = grouped(dict.fromkeys(rationales[1200:], 20), known)

    assert len(later.created) <= 0.2 * len(known)


def test_one_wording_about_many_customers_is_one_example():
    names = ("Omar", "Lucia", "Priya Nair", "Tom Berg")
    first, *rest = (
        unmapped(f"The agent told {name} that the refund was issued, but it never was.")
        for name in names
    )
    known = grouped({first: 2}).created

    later = grouped(dict.fromkeys(rest, 1), known)

    assert (len(later.assigned), later.created, later.grown) == (3, [], [])


def test_a_cluster_of_a_check_stays_as_exact_as_it_was_founded():
    known = grouped({missing("address", check="schema"): 2}).created

    later = grouped({rationale("The address was missing from the place_order call."): 2}, known)

    assert ([*later.assigned.values()], later.grown) == ([known[0].cluster_id], [])


def test_an_id_that_is_taken_is_not_given_again():
    [wanted] = grouped({SLOW: 2}).created
    holder = msgspec.structs.replace(wanted, pattern="tool_use.tool_error")

    [created] = grouped({SLOW: 2}, [holder]).created

    assert created.cluster_id != holder.cluster_id


@given(st.dictionaries(st.sampled_from([*REFUND, SLOW, *map(missing, "xyz")]), st.integers(1, 3)))
def test_a_replay_gives_the_same_ids_whether_or_not_the_clusters_were_stored(waiting):
    first = grouped(waiting)

    assert grouped(dict(reversed(waiting.items()))) == first
    replay = grouped(waiting, first.created)
    assert (replay.created, replay.assigned) == ([], first.assigned)


def test_a_large_set_separates_planted_causes_and_keeps_a_lone_recurring_one(monkeypatch):
    monkeypatch.setattr(discovery, "LARGE_SET", 500)
    monkeypatch.setattr(discovery, "_SAME_WORDING", 2)
    faults = [
        "promised a refund that was never issued",
        "spoke rudely and insulted the customer",
        "booked the flight for the wrong date",
    ]
    subjects = ["The agent", "The assistant", "It", "The model", "The bot", "Our agent", "The AI"]
    adverbs = ["", "again", "clearly", "simply", "then"]
    endings = ["", "at the end", "in its reply", "this time", "without reason"]
    wordings = {
        rationale(f"{subject} {adverb} {fault} {ending}"): fault
        for subject, adverb, fault, ending in product(subjects, adverbs, faults, endings)
    }
    assert len(wordings) >= discovery.LARGE_SET

    grouping = grouped(dict.fromkeys(wordings, 1) | {SLOW: 9})

    pairs = {(grouping.assigned.get(wording.key), fault) for wording, fault in wordings.items()}
    assert len(pairs) == len(faults) == len({cluster_id for cluster_id, _ in pairs})
    assert len(grouping.created) == len(faults) + 1
    assert len(grouping.assigned) == len(wordings) + 1
