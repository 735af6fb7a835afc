"""The judge stage's workers. They start on demand, and end when there is nothing to do."""

import logging
import os
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import TypeVar

from msgspec.structs import replace

from lossmap.pipeline.examiner import Brief, Case, Examiner, Loading, Outcome, Standing
from lossmap.pipeline.examiner_process import ExaminerLost, ExaminerProcess
from lossmap.pipeline.settings import Settings
from lossmap.schemas.errors import Unavailable
from lossmap.storage.database import Database
from lossmap.storage.telemetry import fetch_traces

logger = logging.getLogger(__name__)

Share = TypeVar("Share")
Result = TypeVar("Result")

_MAX_DEFAULT_WORKERS = 4
"""With more, the server that feeds them is the limit."""
_IDLE_SECONDS = 20.0
_RETRIED_PER_READ = 32


class Worker:
    """An examiner, and which traces it holds."""

    def __init__(
        self,
        database: Database,
        start: Callable[[], Examiner | ExaminerProcess],
        time_limit: Callable[[int], float],
    ) -> None:
        self._database = database
        self._start = start
        self._time_limit = time_limit
        self._examiner: Examiner | ExaminerProcess | None = None
        self._held: set[str] = set()
        self._sessionless: set[str] = set()
        self._is_closed = False

    def load(self, trace_ids: Collection[str]) -> dict[str, Standing]:
        """Have it hold these traces, and say where those belong that it did not hold yet.

        One whose session cannot be found without killing or hanging the examiner stands alone.
        """
        with suppress(ExaminerLost):
            return self._load(trace_ids)
        with self._conversing() as examiner:
            examiner.examine([])  # If it cannot even start, no trace is to blame.
        for id in trace_ids:
            try:
                self._load([id])
            except ExaminerLost as lost:
                self._running()  # It fails if the loss was our own closing.
                logger.warning("The session of trace %s cannot be found. %s", id, lost)
                self._sessionless.add(id)
        self._held = set()
        return self._load(trace_ids)

    def examine(self, cases: Sequence[Case]) -> Outcome:
        """A conversation that kills or hangs the examiner is left unjudged, and no other."""
        with suppress(ExaminerLost):
            return self._attempt(cases)
        outcome = Outcome()
        for at in range(0, len(cases), _RETRIED_PER_READ):
            part = cases[at : at + _RETRIED_PER_READ]
            with suppress(ExaminerLost):
                self._load_for(part)
            for case in part:
                outcome.extend(self._examine_alone(case))
        return outcome

    def begin(self) -> None:
        """What it holds from the last run may have grown since."""
        self._held, self._sessionless = set(), set()

    def rest(self) -> None:
        """End the examiner. Another starts when there is work."""
        examiner, self._examiner, self._held = self._examiner, None, set()
        if examiner:
            examiner.close()

    def close(self) -> None:
        """For good, from any thread. Work that is under way fails, and blames no conversation."""
        self._is_closed = True
        self.rest()

    def _load(self, trace_ids: Collection[str]) -> dict[str, Standing]:
        keep = self._held.intersection(trace_ids)
        new = [id for id in trace_ids if id not in keep]
        if not new:
            return {}
        self._running()  # It starts up while the traces are fetched.
        text = fetch_traces(self._database, new)
        seconds = self._time_limit(len(text.spans) + len(text.logs))
        with self._conversing() as examiner:
            standings = examiner.load(Loading(keep, new, self._sessionless, seconds), text)
        self._held = {*trace_ids}
        return standings

    def _examine_alone(self, case: Case) -> Outcome:
        try:
            return self._attempt([case])
        except ExaminerLost as lost:
            refused = replace(case, refusal=case.refusal or _blame(lost))
        self._running()  # It fails if the loss was our own closing.
        logger.warning("Conversation %s is unjudged. %s", case.conversation_id, refused.refusal)
        with suppress(ExaminerLost):
            return self._attempt([refused])
        # So it was a reader, and not a check.
        return self._attempt([replace(refused, readable=False)])

    def _attempt(self, cases: Sequence[Case]) -> Outcome:
        self._load_for(cases)
        with self._conversing() as examiner:
            return examiner.examine(cases)

    def _load_for(self, cases: Sequence[Case]) -> None:
        self.load({id for case in cases for id in case.needs})

    @contextmanager
    def _conversing(self) -> Iterator[Examiner | ExaminerProcess]:
        """After any failure, half a message may be left in its pipe."""
        try:
            yield self._running()
        except BaseException:
            self.rest()
            raise

    def _running(self) -> Examiner | ExaminerProcess:
        if self._is_closed:
            raise Unavailable("Judging was cut short, because lossmap is stopping.")
        examiner = self._examiner = self._examiner or self._start()
        return examiner


def _blame(lost: ExaminerLost) -> str:
    if lost.timed_out:
        return (
            "Judging this conversation took longer than judge_timeout. Mend any check of your "
            "own that hangs on it, or raise that setting, and judge it again."
        )
    return (
        f"Judging this conversation ended its worker process ({lost.how}). Mend any check of "
        "your own that does so, or give the server more memory, and judge it again."
    )


class Pool:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._settings = settings
        self._brief: Brief | None = None
        count = settings.workers
        if count is None:
            count = min(_cores(), _MAX_DEFAULT_WORKERS)
        self._in_process = not count
        self.workers = [
            Worker(database, self._start, self.time_limit) for _ in range(max(1, count))
        ]
        self._used_at = 0.0

    def time_limit(self, size: int) -> float:
        """The seconds allowed for reading and checking this many bytes."""
        return self._settings.judge_timeout + size / 2**20

    def brief(self, brief: Brief) -> None:
        """Begin a run."""
        if brief != self._brief:
            self._end_examiners()
            self._brief = brief
        for worker in self.workers:
            worker.begin()

    def each(self, work: Callable[[Worker, Share], Result], shares: list[Share]) -> list[Result]:
        """Give each share to the next worker that is free, and wait for all."""
        free: SimpleQueue[Worker] = SimpleQueue()
        for worker in self.workers:
            free.put(worker)

        def do(share: Share) -> Result:
            worker = free.get()
            try:
                return work(worker, share)
            finally:
                free.put(worker)

        try:
            if len(shares) < 2 or len(self.workers) < 2:
                return [do(share) for share in shares]
            with ThreadPoolExecutor(len(self.workers), "judge") as threads:
                try:
                    return list(threads.map(do, shares))
                except KeyboardInterrupt:
                    self.close()  # Or leaving this block would wait for the shares under way.
                    raise
        finally:
            self._used_at = time.monotonic()

    def rest(self) -> None:
        if time.monotonic() > self._used_at + _IDLE_SECONDS and not self._in_process:
            self._end_examiners()

    def close(self) -> None:
        for worker in self.workers:
            worker.close()

    def _end_examiners(self) -> None:
        for worker in self.workers:
            worker.rest()

    def _start(self) -> Examiner | ExaminerProcess:
        assert self._brief
        if self._in_process:
            return Examiner(self._brief)
        return ExaminerProcess(self._brief, self._settings.log_level, self._settings.log_format)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
