"""The judge stage: read settled traces back, find their conversations and have them judged.

It keeps no state. Which traces form a conversation is derived from what is stored, each time.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from math import ceil, inf
from typing import TypeVar

import msgspec

from lossmap.ingest.membership import standalone_id
from lossmap.pipeline.backends import Backends
from lossmap.pipeline.examiner import Brief, Case, Outcome
from lossmap.pipeline.examiner_pool import Pool, Worker
from lossmap.pipeline.promoted import Promoted
from lossmap.pipeline.topics import CANDIDATES, FINDINGS, Settled, pack, pack_by_trace, unpack
from lossmap.schemas.privacy import LOST_TRACE, LOST_TURNS
from lossmap.storage.database import Database
from lossmap.storage.judgements import (
    MAX_SESSION_TRACES,
    JudgementWriter,
    read_claimed_sessions,
    read_claims,
    write_claims,
)
from lossmap.storage.telemetry import trace_sizes
from lossmap.storage.tombstones import forgotten_among
from lossmap.stream.log import Message
from lossmap.stream.loop import Batch, Output

Item = TypeVar("Item")
Result = TypeVar("Result")
Members = dict[str, set[str]]
"""Conversations, each with all the traces that have named it."""

MAX_CONVERSATION_BYTES = 256 * 2**20
_MAX_READ_BYTES = 12 * 2**20
"""About how much a worker holds at once, unless one conversation alone is larger."""
_MIN_SHARE_BYTES = 2 * 2**20
"""Less is not worth another worker."""
_TOO_LARGE = (
    f"This conversation has over {MAX_SESSION_TRACES:,} traces or "
    f"{MAX_CONVERSATION_BYTES >> 20} MiB. Give each conversation its own session id and traces."
)
_SETTLED = msgspec.msgpack.Decoder(list[Settled])


class JudgeStage:
    def __init__(self, backends: Backends, pool: Pool, brief: Brief | None = None) -> None:
        """`brief` stands in for that of the promoted judge."""
        self._backends = backends
        self._pool = pool
        promoted = Promoted(backends)
        self._brief: Callable[[], Brief] = lambda: brief or promoted.brief()

    def __call__(self, batch: Batch) -> Output:
        if not batch.records:
            self._pool.rest()
        sessions = dict(settled for _, settled in unpack(batch.records, _SETTLED))
        return Output(self.judge(_in_reading_order(sessions)))

    def judge(self, trace_ids: Collection[str], former: Collection[str] = ()) -> list[Message]:
        """Judge every conversation that these traces touch, and return events for later stages.

        `former` names conversations that held them under earlier readers, and may now be empty.
        """
        if not (trace_ids or former):
            return []
        database, settings = self._backends.database, self._backends.settings
        self._pool.brief(self._brief())
        outcome = _Run(database, self._pool, set(former)).judge(trace_ids)
        writer = JudgementWriter(database)
        writer.extend(outcome.rows)
        writer.flush()
        messages = pack(FINDINGS, list(outcome.sightings))
        if settings.llm.url:
            messages += pack_by_trace(self._backends.log, CANDIDATES, outcome.candidates.items())
        return messages


class _Run:
    def __init__(self, database: Database, pool: Pool, former: set[str]) -> None:
        self._database = database
        self._pool = pool
        self._former = former
        self._sizes: dict[str, int] = {}
        self._judged: set[str] = set()

    def judge(self, trace_ids: Collection[str]) -> Outcome:
        self._measure([trace_ids])
        giants = {id for id in trace_ids if self._size_of_trace(id) > MAX_CONVERSATION_BYTES}
        readable = [id for id in trace_ids if id not in giants]
        outcome = Outcome()
        longer: defaultdict[str, set[str]] = defaultdict(set)
        for judged, unfinished in self._spread(self._judge_part, readable, self._size_of_trace):
            outcome.extend(judged)
            for id, ids in unfinished.items():
                longer[id] |= ids
        # Sessions with other turns go last: in a backlog, one reading covers several new ones.
        left = read_claims(self._database, self._former - self._judged - longer.keys())
        cases = self._cases({**longer, **left, **self._homes_of(giants)})
        for judged in self._spread(Worker.examine, cases, lambda case: self._size(case.needs)):
            outcome.extend(judged)
        return outcome

    def _homes_of(self, giants: set[str]) -> Members:
        """These are too large to read, so only what they claimed while smaller is known."""
        sessions = read_claims(self._database, read_claimed_sessions(self._database, giants))
        alone = giants.difference(*sessions.values())
        return sessions | {standalone_id(id): {id} for id in alone}

    def _judge_part(self, worker: Worker, trace_ids: list[str]) -> tuple[Outcome, Members]:
        """Judge the conversations that lie within these traces, and return the others."""
        outcome = Outcome()
        found, claims = {}, set()
        for trace_id, standing in worker.load(trace_ids).items():
            own_id, membership = standalone_id(trace_id), standing.membership
            if membership and membership.conversation_id == own_id:
                found[own_id] = {trace_id}
            elif membership or own_id in self._former:
                # Even if it was never judged alone: a slower worker may be doing so right now.
                outcome.rows.retire(own_id, standing.revision)
            claims |= {(id, trace_id) for id in (membership.claimed if membership else ())}
        # Write, then read: of two workers with turns of one session, at least one sees both.
        write_claims(self._database, claims)
        found |= read_claims(self._database, {session for session, _ in claims})
        held = set(trace_ids)
        if cases := self._cases({id: ids for id, ids in found.items() if ids <= held}):
            outcome.extend(worker.examine(cases))
        return outcome, {id: ids for id, ids in found.items() if not ids <= held}

    def _cases(self, conversations: Members) -> list[Case]:
        gone = forgotten_among(self._database, conversations)
        conversations = {
            id: ids for id, ids in conversations.items() if id not in gone and ids != {LOST_TRACE}
        }
        self._measure(ids for ids in conversations.values() if len(ids) <= MAX_SESSION_TRACES)
        self._judged.update(conversations)
        return [self._case(id, trace_ids) for id, trace_ids in conversations.items()]

    def _case(self, conversation_id: str, trace_ids: set[str]) -> Case:
        size = self._size(trace_ids)
        if LOST_TRACE in trace_ids:
            refusal, trace_ids = LOST_TURNS, trace_ids - {LOST_TRACE}
        elif len(trace_ids) > MAX_SESSION_TRACES or size > MAX_CONVERSATION_BYTES:
            # A hard-coded session id would have each new turn read all of history.
            refusal = _TOO_LARGE
        else:
            return Case(conversation_id, trace_ids, self._pool.time_limit(size))
        # One trace is enough to name its agent and session.
        sample = [min(trace_ids)]
        self._measure([sample])
        if self._size(sample) > _MAX_READ_BYTES:
            sample = []
        return Case(conversation_id, trace_ids, self._pool.time_limit(0), refusal, sample=sample)

    def _measure(self, sets: Iterable[Iterable[str]]) -> None:
        unmeasured = {id for ids in sets for id in ids if id not in self._sizes}
        self._sizes |= trace_sizes(self._database, unmeasured)

    def _size(self, trace_ids: Iterable[str]) -> int:
        return sum(map(self._size_of_trace, trace_ids))

    def _size_of_trace(self, trace_id: str) -> int:
        return self._sizes.get(trace_id, 0)

    def _spread(
        self,
        work: Callable[[Worker, list[Item]], Result],
        items: list[Item],
        size_of: Callable[[Item], int],
    ) -> list[Result]:
        """Work through the items in parts. Large ones take turns, and all go to one worker."""
        usual = [item for item in items if size_of(item) <= _MAX_READ_BYTES]
        large = [item for item in items if size_of(item) > _MAX_READ_BYTES]
        results = self._pool.each(work, _parts(usual, size_of, len(self._pool.workers)))
        return results + [result for item in large for result in self._pool.each(work, [[item]])]


def _parts(items: list[Item], size_of: Callable[[Item], int], workers: int) -> list[list[Item]]:
    """The items in order, in parts of about one size, and as many for each worker."""
    sizes = [size_of(item) for item in items]
    rounds = max(1, ceil(sum(sizes) / (_MAX_READ_BYTES * workers)))
    room = max(sum(sizes) / (rounds * workers), _MIN_SHARE_BYTES)
    parts: list[list[Item]] = []
    filled = inf
    for item, size in zip(items, sizes, strict=True):
        if filled >= room:
            parts.append([])
            filled = 0
        parts[-1].append(item)
        filled += size
    return parts


def _in_reading_order(sessions: Mapping[str, int]) -> list[str]:
    """By id, as they are stored, but the turns of a session together so that they are read once."""
    turns: defaultdict[int | str, list[str]] = defaultdict(list)
    for trace_id in sorted(sessions):
        turns[sessions[trace_id] or trace_id].append(trace_id)
    return [id for ids in sorted(turns.values(), key=lambda ids: len(ids) > 1) for id in ids]
