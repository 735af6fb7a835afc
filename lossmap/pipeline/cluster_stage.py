"""The cluster stage. Rationales are stored first, so the log drains even with no model."""

import logging
import time
from typing import Any

import msgspec

from lossmap.cluster.model_files import DEFAULT_MODEL
from lossmap.cluster.taxonomy import Taxonomy
from lossmap.cluster.worker import Worker
from lossmap.pipeline.backends import Backends
from lossmap.pipeline.cluster_describer import Describer
from lossmap.pipeline.topics import Sighting, unpack
from lossmap.schemas.clusters import AT_ONCE, Cluster
from lossmap.schemas.errors import Unavailable
from lossmap.storage import clusters as storage
from lossmap.storage.accounts import write_notice
from lossmap.stream.log import Partition
from lossmap.stream.loop import Batch, Output

logger = logging.getLogger(__name__)

_GROUPER = "lossmap.cluster.grouper:Grouper"
_NOISE_RETRIED = 500
_ROUND = AT_ONCE - _NOISE_RETRIED
_MOVED, _MAPPED_AGAIN = 200, 1000
_RETRY_SECONDS = 60.0
_REST_PER_SECOND_OF_WORK = 2.0
_MAX_REST_SECONDS = 5.0
_IDLE_SECONDS = 20.0
"""The worker holds 150 MB or more, and takes a second or two to start again."""
_SIGHTINGS = msgspec.msgpack.Decoder(list[Sighting])


class ClusterStage:
    def __init__(self, backends: Backends, taxonomy: Taxonomy) -> None:
        self._database = backends.database
        self._model = backends.settings.embedding_model or DEFAULT_MODEL
        self._taxonomy = taxonomy
        self._describer = (
            Describer(self._database, taxonomy, backends.llm_calls.ask)
            if backends.settings.llm.url
            else None
        )
        self._space = taxonomy.space(self._model)
        self._worker: Worker | None = None
        self._spaces_in_worker: dict[str, str] = {}
        self._idle_from = 0.0
        # True at first, for whatever an earlier run stored and did not get to.
        self._has_news = True
        self._has_outdated = True
        self._rest_until = 0.0
        self._notice: str | None = None
        self._held: dict[Partition, int] = {}

    def __call__(self, batch: Batch) -> Output:
        sightings = {sighting for _, sighting in unpack(batch.records, _SIGHTINGS)}
        self._has_news |= storage.write_sightings(self._database, sightings)
        if not batch.positions:
            # A standby. Another worker has the topic's one partition, and may leave work behind.
            self._has_news = self._has_outdated = True
            self._release()
        else:
            had_news = self._has_news
            if had_news and time.monotonic() >= self._rest_until:
                self._work()
            elif time.monotonic() >= self._idle_from:
                self._release()
            if self._describer:
                self._describer.tick(changed=had_news or bool(sightings))
        # Held until they are grouped, so that an empty backlog means that the clusters are current.
        for record in batch.records:
            self._held.setdefault(record.partition, record.offset)
        if self._notice or not self._has_news:
            self._held = {}
        if self._has_news and batch.positions:
            return Output(held=self._held, wait=max(self._rest_until - time.monotonic(), 0))
        return Output(held=self._held)

    def _work(self) -> None:
        try:
            self._has_news = self._regroup()
        except Unavailable as error:
            # A write that failed may yet have arrived.
            self._release()
            self._rest_until = time.monotonic() + _RETRY_SECONDS
            self._notify(str(error))
        else:
            self._notify("")

    def _regroup(self) -> bool:
        """One round of bounded size, so that the log is polled in between. True if more waits."""
        spaces = storage.read_spaces(self._database)
        if spaces != self._spaces_in_worker:  # Forgetting a conversation rewrites its clusters.
            self._release()
        if {*spaces.values()} - {self._space}:
            renewed = self._ask("move", _MOVED)
            storage.write_clusters(self._database, renewed)
            self._spaces_in_worker |= _spaces_of(renewed)
            return True
        if waiting := storage.read_waiting(self._database, self._space, _ROUND, _NOISE_RETRIED):
            grouping = self._ask("group", waiting)
            # A cluster that has grown would bring back what was forgotten in the meantime.
            if grouping.grown and storage.read_spaces(self._database) != self._spaces_in_worker:
                self._release()
                return True
            storage.write_grouping(self._database, waiting, grouping, self._space)
            self._spaces_in_worker |= _spaces_of(grouping.created)
        return len(waiting) >= _ROUND or (self._has_outdated and self._map_again())

    def _map_again(self) -> bool:
        """After a change of model or taxonomy. True if there were any such rationales."""
        homes = storage.read_outdated(self._database, self._space, _MAPPED_AGAIN)
        if homes:
            grouping = self._ask("map_again", homes)
            if storage.read_spaces(self._database) == self._spaces_in_worker:
                counts = dict.fromkeys(homes, 0)  # Only those of noise are ever read.
                storage.write_grouping(self._database, counts, grouping, self._space)
        self._has_outdated = bool(homes)
        return self._has_outdated

    def _ask(self, method: str, argument: object) -> Any:
        if self._worker and self._worker.has_ended():  # While idle, so no job is to blame.
            self._release()
        if self._worker is None:
            known = storage.read_clusters(self._database)
            self._worker = Worker(_GROUPER, self._model, self._taxonomy, known)
            self._spaces_in_worker = _spaces_of(known)
        started = time.monotonic()
        answer = self._worker.call(method, argument)
        now = time.monotonic()
        self._rest_until = now + min((now - started) * _REST_PER_SECOND_OF_WORK, _MAX_REST_SECONDS)
        self._idle_from = now + _IDLE_SECONDS
        return answer

    def _release(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None

    def _notify(self, reason: str) -> None:
        if reason != self._notice:
            if reason:
                logger.warning("Clustering is waiting; everything else goes on. %s", reason)
            elif self._notice:
                logger.warning("Clustering works again.")
            write_notice(self._database, "cluster", reason)
            self._notice = reason


def _spaces_of(clusters: list[Cluster]) -> dict[str, str]:
    return {cluster.cluster_id: cluster.space for cluster in clusters}
