"""Keep the trend views fast over many verdicts, by recomputing their hourly sums into tables.

Recomputed, never added to: a sum that followed the inserts would count every replay.
"""

import time
from itertools import pairwise
from math import ceil

from msgspec import Struct
from msgspec.structs import asdict, replace

from lossmap.storage.database import Database

FEWEST_VERDICTS = 200_000
"""Below this the views are fast enough as they are, and always current."""
_VERDICTS_PER_RANGE = 500_000
_LEAST_REST_SECONDS = 60.0
_REST_PER_SECOND_OF_WORK = 9.0
_LEAST_VALID_SECONDS = 600.0
_SUMS = {f"stored_{name}_rollup": f"stored_{name}_sums" for name in ("rate", "pattern", "cluster")}
_SOURCES = ("stored_verdicts", "stored_conversations", "stored_assignments", "stored_cluster_edits")


class _State(Struct, frozen=True):
    generation: int = 0
    source_mark: str = ""
    work_seconds: float = 0.0
    next_at: float = 0.0
    valid_until: float = 0.0


def refresh_rollup(database: Database) -> None:
    """For one writer to call often. It takes a tenth of the time at most, and none while idle."""
    [(verdicts, now)] = database.rows("SELECT count(), toFloat64(now64()) FROM stored_verdicts")
    state = _read_state(database)
    if (verdicts < FEWEST_VERDICTS and not state.generation) or now < state.next_at:
        return
    # Taken first, so that a verdict which arrives during the work counts as a change.
    mark, worked = _source_mark(database), 0.0
    if mark != state.source_mark:
        started = time.monotonic()
        generation = max(int(now * 1000), state.generation + 1)
        _recompute(database, generation, verdicts, keep=state.generation)
        if _read_state(database).generation != state.generation:
            return  # A standby took over meanwhile, and may have dropped some of this one.
        worked = time.monotonic() - started
        state = _State(generation, mark, worked)
    # It stays in use until the next one has had time to finish, however long that takes.
    cycle = state.work_seconds * (1 + _REST_PER_SECOND_OF_WORK)
    state = replace(
        state,
        next_at=now + worked + max(_LEAST_REST_SECONDS, worked * _REST_PER_SECOND_OF_WORK),
        valid_until=now + max(_LEAST_VALID_SECONDS, 2 * cycle),
    )
    database.insert("stored_rollup_state", [asdict(state)])


def _read_state(database: Database) -> _State:
    rows = database.rows("SELECT * FROM stored_rollup_state FINAL")
    return _State(*rows[0]) if rows else _State()


def _source_mark(database: Database) -> str:
    """Any insert or deletion changes the names of a table's parts."""
    names = (f"(SELECT arraySort(groupUniqArray(_part)) FROM {table})" for table in _SOURCES)
    return str(database.rows(f"SELECT hex(sipHash128({', '.join(names)}))")[0][0])


def _recompute(database: Database, generation: int, verdicts: int, keep: int) -> None:
    # Ids are hashes in hexadecimal, so equal ranges of them need equal memory.
    ranges = max(1, ceil(verdicts / _VERDICTS_PER_RANGE))
    bounds = ["", *(f"{2**32 * number // ranges:08x}" for number in range(1, ranges)), "~"]
    with database.writer() as client:
        for table, sums in _SUMS.items():
            # Only now, since a query may have been reading the one before `keep` until lately.
            # The latest stays too: a writer that has lost its place may still be filling it.
            found = client.query(f"SELECT DISTINCT generation FROM {table} ORDER BY generation")
            for [old] in found.result_rows[:-1]:
                if old != keep:
                    client.command(f"ALTER TABLE {table} DROP PARTITION {old}")
            for first, end in pairwise(bounds):
                client.command(
                    f"INSERT INTO {table} SELECT {generation}, *"
                    f" FROM {sums}(first = '{first}', end = '{end}')",
                    settings={"max_threads": 1},
                )
            client.command(f"OPTIMIZE TABLE {table} PARTITION {generation} FINAL")
