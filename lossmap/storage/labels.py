"""Human verdicts, and the tiers' verdicts side by side."""

from collections.abc import Collection

import msgspec

from lossmap.schemas.labels import Agreement
from lossmap.schemas.reports import Selection
from lossmap.schemas.verdict import Verdict
from lossmap.storage.database import Database
from lossmap.storage.history import bounds_of

_SELECTED = """
    toUnixTimestamp64Nano(start_time) BETWEEN %(first)s AND %(last)s
    AND (%(agent)s IS NULL OR agent = %(agent)s)
"""


def resolve_ids(database: Database, any_ids: Collection[str]) -> dict[str, set[str]]:
    """The conversations that each conversation, session or trace id stands for."""
    rows = database.rows(
        """
        SELECT name, conversation_id FROM conversations
        ARRAY JOIN arrayConcat([conversation_id, id], trace_ids) AS name WHERE name IN %(names)s
        """,
        names=tuple(any_ids),
    )
    found: dict[str, set[str]] = {any_id: set() for any_id in any_ids}
    for name, conversation_id in rows:
        found[name].add(conversation_id)
    return found


def read_machine_failures(
    database: Database, revisions: Collection[tuple[str, int]]
) -> dict[str, dict[str, Verdict]]:
    """By conversation and rubric: the verdict of the highest tier, short of people, to fail it."""
    if not revisions:
        return {}
    rows = database.records(
        """
        SELECT * FROM (
            SELECT conversation_id, tier, rubric, outcome, judged_by, judge_version, findings
            FROM stored_verdicts
            WHERE conversation_id IN %(ids)s
                AND (conversation_id, toString(revision)) IN %(revisions)s
                AND tier != 'human' AND outcome != 'unjudged'
            ORDER BY judged_ns DESC LIMIT 1 BY conversation_id, rubric, tier
        )
        WHERE outcome = 'fail' ORDER BY tier
        """,
        ids=tuple(id for id, _ in revisions),
        revisions=[(id, str(revision)) for id, revision in revisions],
    )
    failed: dict[str, dict[str, Verdict]] = {}
    for row in rows:
        failed.setdefault(row["conversation_id"], {})[row["rubric"]] = msgspec.convert(row, Verdict)
    return failed


def delete_labels(database: Database, keys: Collection[tuple[str, str, str]]) -> None:
    """Each key is a conversation, a rubric and an author."""
    if keys:
        with database.writer() as client:
            client.command(
                "DELETE FROM stored_verdicts"
                " WHERE tier = 'human' AND (conversation_id, rubric, judge_version) IN %(keys)s",
                {"keys": list(keys)},
            )


def read_lessons(
    database: Database, selection: Selection, limit: int
) -> dict[str, dict[str, bool]]:
    """Whether a person, or else the LLM, failed each rubric. Labelled and recent ones go first."""
    rows = database.rows(
        f"""
        WITH if(human_outcome != '', human_outcome, llm_outcome) AS said
        SELECT conversation_id, groupArray((toString(rubric), said = 'fail'))
        FROM stored_paired_verdicts
        WHERE said != '' AND outcome IN ('pass', 'fail') AND {_SELECTED}
        GROUP BY conversation_id
        ORDER BY max(human_outcome != '') DESC, max(start_time) DESC, conversation_id
        LIMIT {limit}
        """,
        **bounds_of(selection),
    )
    return {row[0]: {rubric: bool(failed) for rubric, failed in row[1]} for row in rows}


def read_agreement(database: Database, selection: Selection) -> list[Agreement]:
    """An LLM's verdict counts for all the conversations that it was sampled from."""
    rows = database.rows(
        f"""
        WITH
            pair.3 = 'fail' AS low, pair.4 = 'fail' AS high, pair.5 AS w,
            sum(w * (low = high)) / sum(w) AS agreed,
            sum(w * low) / sum(w) AS low_rate,
            sum(w * high) / sum(w) AS high_rate,
            low_rate * high_rate + (1 - low_rate) * (1 - high_rate) AS by_chance
        SELECT
            rubric, pair.1, pair.2, count(), round(agreed, 4),
            round(sum(w * low * high) / nullIf(sum(w * high), 0), 4),
            round(sum(w * low * (1 - high)) / nullIf(sum(w * (1 - high)), 0), 4),
            round(sum(w * low * high) / nullIf(sum(w * low), 0), 4),
            round((agreed - by_chance) / nullIf(1 - by_chance, 0), 4)
        FROM (SELECT * FROM stored_paired_verdicts WHERE llm_outcome != '' OR human_outcome != '')
        ARRAY JOIN [
            ('local', 'llm', outcome, llm_outcome, weight),
            ('llm', 'human', llm_outcome, human_outcome, weight),
            ('local', 'human', outcome, human_outcome, 1.0)
        ] AS pair
        WHERE pair.3 IN ('pass', 'fail') AND pair.4 IN ('pass', 'fail') AND w > 0 AND {_SELECTED}
        GROUP BY rubric, pair.1, pair.2
        ORDER BY rubric DESC, pair.2 DESC, pair.1
        """,
        **bounds_of(selection),
    )
    return [Agreement(*row) for row in rows]
