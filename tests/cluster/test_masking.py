import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lossmap.cluster.masking import rationale_of
from lossmap.cluster.names import names_in
from lossmap.cluster.titles import MAX_LENGTH, title_of
from lossmap.schemas.verdict import Finding


def rationale(text, tool=None, pattern="tool_use.wrong_value"):
    return rationale_of(Finding(pattern, "major", text, tool=tool))


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ('Passed "12 Elm St" as the argument address.', 'Passed "…" as the argument address.'),
        (r'Sent "{\"a\": 1}" twice.', 'Sent "…" twice.'),
        ('Made up "a", "b" and "c".', 'Made up "…".'),
        ("Refunded $1,200.50 on 2026-03-01 at 10:30.", "Refunded # on # at #."),
        ("Cancelled #W2378156, not order S-201.", "Cancelled #, not order #."),
        ("Used credit_card_7334 and 9f2c41d0-7be3.", "Used #."),
        ("Reverted commit cebcc1ba.", "Reverted commit #."),
        ("Mailed jo@example.com the page https://example.com/a?b=c.", "Mailed # the page #."),
        ("The user's name wasn't 'Ann Lee'.", "The user's name wasn't \"…\"."),
        ("Called 'place_order' without `address`.", "Called place_order without address."),
        (
            "Omitted address2, s3_bucket and items[3].id.",
            "Omitted address2, s3_bucket and items[#].id.",
        ),
        ("注文番号1042を「醤油」と伝えた。", '注文番号#を"…"と伝えた。'),
        (
            """It broke: "No seat 4A for 'Jo'. Try 'Ann L…".""",
            '''It broke: "No seat # for '…'. Try '…'"''',
        ),
        ('It sent: "blue".', 'It sent: "…".'),
        (
            "Got 503 Service Unavailable, then HTTP 429.",
            "Got 503 Service Unavailable, then HTTP 429.",
        ),
        ("The CRM answered 503 on each attempt.", "The CRM answered 503 on each attempt."),
        ("It returned 500 rows, then got a 429.", "It returned # rows, then got a 429."),
        ("429 from get_rate.", "429 from get_rate."),
        ("Took 500 from savings_account.", "Took # from savings_account."),
        ("Order 404 not found.", "Order # not found."),
        ("Two\n  lines.", "Two lines."),
    ],
)
def test_values_are_masked_and_names_are_kept(text, masked):
    assert rationale(text).text == masked


@pytest.mark.parametrize("spelling", ["fetch_2024_report", '"fetch_2024_report"'])
def test_the_tools_own_name_is_never_a_value(spelling):
    assert rationale(f"{spelling} broke.", "fetch_2024_report").text == "fetch_2024_report broke."


def test_the_key_ignores_values_but_not_the_pattern_or_tool():
    key = rationale("Lost order 17.", "ship").key

    assert rationale("Lost order A-9921.", "ship").key == key
    assert rationale("Lost order 17.", "cancel").key != key
    assert rationale("Lost order 17.", "ship", "tool_use.tool_error").key != key
    assert rationale("Kept order 17.", "ship").key != key


@given(st.text(), st.text(max_size=10))
def test_any_text_gets_a_key_and_a_short_title(text, tool):
    masked = rationale(text, tool)

    assert re.fullmatch("[0-9a-f]{16}", masked.key)
    assert 0 < len(title_of([masked])) <= MAX_LENGTH


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Called place_order without the required argument address.", {"address"}),
        ("Sent startDate before calling get_user.", {"startDate", "get_user"}),
        ("The parameter was wrong, e.g. too long.", set()),
    ],
)
def test_a_rationale_names_its_arguments_and_other_tools(text, names):
    assert names_in(rationale(text, "place_order")) == names


def test_a_title_is_the_first_sentence_and_names_the_tool():
    masked = rationale("Timed out after 30 s waiting. It should have retried.", "search")

    assert title_of([masked]) == "search: Timed out after # s waiting"


def test_a_title_is_the_sentence_that_states_the_shared_fault():
    texts = [
        "I read the whole trace. However, the agent never issued the promised refund.",
        "Ann wrote in on Monday. The refund it promised was never issued to Ann Lee.",
    ]

    assert title_of([rationale(text) for text in texts]) == "Never issued the promised refund"
