"""The log on Apache Kafka."""

import logging
import math
import os
import re
import socket
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Any

from kafka import (
    KafkaAdminClient,
    KafkaConsumer,
    KafkaProducer,
    OffsetAndMetadata,
    OffsetSpec,
    TopicPartition,
    errors,
)

from lossmap.schemas.errors import LossmapError, Unavailable
from lossmap.stream.log import Message, Partition, Progress, Record, RecordTooLarge, Topic

logger = logging.getLogger(__name__)

_ADDRESS = re.compile(r"\s*([\w.-]+|\[[\w:.%]+\])(:\d{1,5})?\s*")
_COMMIT_NOTE = re.compile(r"([0-9]+) ([0-9]+)")
"""The `time_ms` and `waiting` of a Progress. Kafka's own tools commit none."""
_MAX_RECORD_BYTES = 68_000_000
_TOPIC_CONFIG = {
    "message.timestamp.type": "LogAppendTime",
    "max.message.bytes": str(_MAX_RECORD_BYTES),
}
_GATHER_SECONDS = 0.5
_BUSY_FETCH_MS, _IDLE_FETCH_MS = 100, 5_000
_IDLE_AFTER_SECONDS = 10
_LONGEST_BATCH_MS = 6 * 3_600_000
"""A slow worker that lost its place could never commit. Heartbeats find a dead one."""
_TIMEOUT_MS = 8_000
"""Below the ten seconds after which OTLP exporters give up, so that they hear "retry"."""


def brokers_of(hosts: str) -> list[str]:
    brokers = hosts.split(",")
    if not all(map(_ADDRESS.fullmatch, brokers)):
        raise LossmapError(
            "--kafka takes brokers as HOST:PORT,HOST:PORT, with no scheme, user or password."
        )
    return brokers


@contextmanager
def _reaching(hosts: str) -> Iterator[None]:
    try:
        yield
    except (errors.MessageSizeTooLargeError, errors.RecordListTooLargeError) as error:
        raise RecordTooLarge(
            f"Kafka refused a record for its size. Raise max.message.bytes to {_MAX_RECORD_BYTES} "
            "on lossmap's topics, or shorten the largest attribute values."
        ) from error
    except (errors.KafkaError, OSError) as error:
        raise Unavailable(
            f"Kafka at {hosts} did not serve the request ({error!r}). "
            "Check that its brokers are up, that --kafka lists them as HOST:PORT, "
            "and whether they need TLS or SASL (docs/access.md)."
        ) from error


@contextmanager
def _client_closed_on_failure() -> Iterator[Callable[..., Any]]:
    """A consumer that fails to start leaves its thread and sockets open, and an outage has many."""
    with ExitStack() as clients:
        new_client = KafkaConsumer.DEFAULT_CONFIG["kafka_client"]
        yield lambda **config: clients.enter_context(closing(new_client(**config)))
        clients.pop_all()


class KafkaLog:
    usual_record_bytes = 900_000

    def __init__(
        self, hosts: str, topics: Sequence[Topic], client_options: Mapping[str, Any] | None = None
    ) -> None:
        brokers = brokers_of(hosts)
        self._hosts = hosts
        self._client_options = client_options or {}
        self._admin_lock = threading.Lock()
        with _reaching(hosts):
            self._admin = KafkaAdminClient(
                bootstrap_servers=brokers,
                bootstrap_timeout_ms=_TIMEOUT_MS,
                request_timeout_ms=_TIMEOUT_MS,
                reconnect_backoff_max_ms=1000,
                **self._client_options,
            )
            self._partitions = self._ensure_topics(topics)
            self._producer = KafkaProducer(
                bootstrap_servers=brokers,
                acks="all",
                # Duplicates do no harm here, and after one failed batch an idempotent producer
                # fails every later one.
                enable_idempotence=False,
                compression_type="zstd",
                max_request_size=_MAX_RECORD_BYTES,
                max_block_ms=_TIMEOUT_MS,
                request_timeout_ms=_TIMEOUT_MS // 2,
                delivery_timeout_ms=_TIMEOUT_MS,
                reconnect_backoff_max_ms=1000,
                allow_auto_create_topics=False,
                **self._client_options,
            )

    def append(self, messages: Sequence[Message]) -> None:
        with _reaching(self._hosts):
            sent = [self._producer.send(m.topic, m.value, partition=m.partition) for m in messages]
            for delivery in sent:
                delivery.get(timeout=_TIMEOUT_MS / 1000 + 1)

    def consumer(self, group: str, topics: Sequence[str]) -> "KafkaGroupMember":
        return KafkaGroupMember(self._hosts, group, topics, **self._client_options)

    def partitions(self, topic: str) -> int:
        return self._partitions[topic]

    def progress(self, group: str, topics: Sequence[str]) -> dict[Partition, Progress]:
        with self._admin_lock, _reaching(self._hosts):
            partitions = [
                TopicPartition(topic, number)
                for topic, count in self._count_partitions(topics).items()
                for number in range(count)
            ]
            # Firsts before commits: the other way round, a deletion of records that were
            # committed in between would look like a loss.
            firsts = self._offsets(partitions, OffsetSpec.EARLIEST)
            commits = self._commits(group, partitions)
            ends = self._offsets(partitions, OffsetSpec.LATEST)
        progress = {}
        for partition in partitions:
            commit = commits.get(partition)
            if commit is None or commit.offset < 0:
                commit = OffsetAndMetadata(firsts[partition], "", -1)
            noted = _COMMIT_NOTE.fullmatch(commit.metadata or "")
            time_ms, waiting = map(int, noted.groups()) if noted else (0, 0)
            progress[partition.topic, partition.partition] = Progress(
                committed=commit.offset,
                end=ends[partition],
                time_ms=time_ms,
                waiting=waiting,
                expired=max(0, firsts[partition] - commit.offset),
            )
        return progress

    def why_full(self) -> None:
        """Kafka's retention bounds it."""

    def now_ms(self) -> int:
        return time.time_ns() // 1_000_000

    def close(self) -> None:
        self._producer.close(timeout=_TIMEOUT_MS / 1000)
        self._admin.close()

    def _commits(
        self, group: str, partitions: list[TopicPartition]
    ) -> Mapping[TopicPartition, OffsetAndMetadata]:
        # A broker that has just started needs a moment to load its groups.
        deadline = time.monotonic() + _TIMEOUT_MS / 2000
        while True:
            try:
                return dict(self._admin.list_group_offsets({group: partitions})[group])
            except errors.BrokerResponseError as error:
                if not isinstance(error, errors.RetriableError) or time.monotonic() > deadline:
                    raise
            time.sleep(0.1)

    def _offsets(self, partitions: list[TopicPartition], which: int) -> dict[TopicPartition, int]:
        found = self._admin.list_partition_offsets(dict.fromkeys(partitions, which))
        return {partition: at.offset for partition, at in found.items()}

    def _count_partitions(self, topics: Sequence[str]) -> dict[str, int]:
        return {t["name"]: len(t["partitions"]) for t in self._admin.describe_topics(list(topics))}

    def _ensure_topics(self, topics: Sequence[Topic]) -> dict[str, int]:
        existing = set(self._admin.list_topics())
        for topic in topics:
            if topic.name not in existing:
                options = {"num_partitions": topic.partitions, "configs": _TOPIC_CONFIG}
                # Another process may be starting at the same moment.
                with suppress(errors.TopicAlreadyExistsError):
                    self._admin.create_topics({topic.name: options})
        names = [topic.name for topic in topics]
        self._admin.wait_for_topics(names, timeout_ms=30_000)
        return self._count_partitions(names)


class KafkaGroupMember:
    longest_poll = 2.5

    def __init__(self, hosts: str, group: str, topics: Sequence[str], **options: Any) -> None:
        self._hosts = hosts
        self._active_at = time.monotonic()
        self._times: dict[Partition, int] = {}
        self._committed: dict[Partition, tuple[int, int]] = {}
        with _reaching(hosts), _client_closed_on_failure() as new_client:
            self._consumer = KafkaConsumer(
                *topics,
                kafka_client=new_client,
                bootstrap_servers=brokers_of(hosts),
                group_id=group,
                client_id=f"lossmap-{socket.gethostname()}-{os.getpid()}",
                enable_auto_commit=False,
                auto_offset_reset="earliest",
                allow_auto_create_topics=False,
                # A killed member's partitions wait this long for a new owner.
                session_timeout_ms=10_000,
                heartbeat_interval_ms=3_000,
                max_poll_interval_ms=_LONGEST_BATCH_MS,
                metrics_enabled=False,
                # These count compressed bytes, and traces grow about tenfold when unpacked.
                fetch_max_bytes=2 * 2**20,
                max_partition_fetch_bytes=2**19,
                reconnect_backoff_max_ms=1000,
                bootstrap_timeout_ms=_TIMEOUT_MS,
                **options,
            )

    def poll(self, max_bytes: int, timeout: float) -> list[Record]:
        records: list[Record] = []
        size = 0
        deadline = math.inf
        with _reaching(self._hosts):
            while size < max_bytes and time.monotonic() < deadline:
                wait_ms = 10 if records else int(timeout * 1000)
                if not (fetched := self._fetch(wait_ms)):
                    break
                # Or a steady trickle of small records would keep one batch open for minutes.
                deadline = min(deadline, time.monotonic() + _GATHER_SECONDS)
                for (topic, number), messages in fetched.items():
                    for message in messages:
                        # A topic made by someone else may carry its producers' clocks, or none.
                        time_ms = max(0, min(message.timestamp, time.time_ns() // 1_000_000))
                        value = message.value or b""
                        records.append(Record((topic, number), message.offset, time_ms, value))
                        self._times[topic, number] = time_ms
                        size += len(value) + 1
        return records

    def positions(self) -> dict[Partition, int]:
        with _reaching(self._hosts):
            positions = {
                (at.topic, at.partition): self._consumer.position(at, timeout_ms=_TIMEOUT_MS)
                for at in self._consumer.assignment()
            }
        return {partition: at for partition, at in positions.items() if at is not None}

    def commit(self, held: Mapping[Partition, int]) -> None:
        offsets = {p: (min(at, held.get(p, at)), at) for p, at in self.positions().items()}
        moved = {
            TopicPartition(*p): OffsetAndMetadata(at, f"{self._times.get(p, 0)} {read - at}", -1)
            for p, (at, read) in offsets.items()
            if (at, read) != self._committed.get(p)
        }
        if not moved:
            return
        with _reaching(self._hosts):
            try:
                self._consumer.commit(moved, timeout_ms=_TIMEOUT_MS)
            except (errors.CommitFailedError, errors.RebalanceInProgressError):
                logger.info("The group is rebalancing, so the last batch will be read again.")
            else:
                self._committed = offsets

    def close(self) -> None:
        with _reaching(self._hosts):
            self._consumer.close(autocommit=False, timeout_ms=2_000)

    def _fetch(self, wait_ms: int) -> dict[TopicPartition, list[Any]]:
        # Long fetches keep an idle worker quiet. But the client fetches ahead without the
        # partition that it is still handing out, so a busy worker would wait each one out.
        is_idle = time.monotonic() > self._active_at + _IDLE_AFTER_SECONDS
        fetcher = self._consumer._fetcher
        fetcher.config["fetch_max_wait_ms"] = _IDLE_FETCH_MS if is_idle else _BUSY_FETCH_MS
        # The client throws away a join that ends between two polls, and starts another. A worker
        # that never waits would rejoin for ever, and hold up its whole group.
        if self._consumer._coordinator.need_rejoin():
            wait_ms = max(wait_ms, int(self.longest_poll * 1000))
        fetched: dict[TopicPartition, list[Any]] = self._consumer.poll(wait_ms, max_records=16)
        if fetched:
            self._active_at = time.monotonic()
        return fetched
