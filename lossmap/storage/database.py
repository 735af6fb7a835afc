"""Connections to ClickHouse. The same SQL goes to chDB in a folder or to a server."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import clickhouse_connect
import msgspec
from clickhouse_connect.driver import Client
from clickhouse_connect.driver.binding import quote_identifier
from clickhouse_connect.driver.exceptions import ClickHouseError

from lossmap.schemas.errors import Unavailable
from lossmap.storage.address import Credentials, describe_failure, read_address
from lossmap.storage.disk_guard import HEADROOM_BYTES, DiskGuard
from lossmap.storage.migrate import migrate

_SESSION = {
    "session_timezone": "UTC",
    # An insert must be on disk when it returns.
    "async_insert": 0,
    # Parsing in parallel splits one insert into several synced parts.
    "input_format_parallel_parsing": 0,
    # The views group every verdict, and would otherwise take memory in step with the data.
    "max_bytes_before_external_group_by": 400_000_000,
    # Each lookup by ids is new, and would only fill this cache.
    "use_query_condition_cache": 0,
    # Compiling takes longer than our queries run, and loads the compiler into memory.
    "compile_expressions": 0,
    "compile_aggregate_expressions": 0,
    "compile_sort_description": 0,
    # A key that has no column would otherwise be dropped without a word.
    "input_format_skip_unknown_fields": 0,
    "input_format_json_ignore_unknown_keys_in_named_tuple": 0,
    "max_query_size": 2**22,
    "output_format_json_quote_64bit_integers": 0,
}
_ENGINE = {"config-file": str(Path(__file__).with_name("engine.xml"))}
_JSON = msgspec.json.Encoder()


class Database:
    """Connects and migrates on first use, so that a server can start during an outage."""

    def __init__(self, name: str, label: str, **target: Any) -> None:
        self.name = name
        self.folder = Path(target["path"]) if "path" in target else None
        """Of the embedded engine."""
        self._guard = DiskGuard(self.folder, name) if self.folder else None
        self._label = label
        self._target = target
        self._lock = threading.Lock()
        self._migrated = False
        self._idle: list[Client] = []

    @classmethod
    def embedded(cls, folder: Path, name: str = "lossmap") -> "Database":
        # Not chDB's `default` database, where the name of any file on the machine is a table.
        return cls(name, f"in {folder}", interface="chdb", path=str(folder), chdb_options=_ENGINE)

    @classmethod
    def server(cls, url: str, credentials: Credentials | None = None) -> "Database":
        address = read_address(url, credentials or Credentials())
        return cls(address.database, f"at {address.host}", **address.client_options)

    def open(self) -> None:
        with self.client():
            pass

    @contextmanager
    def client(self) -> Iterator[Client]:
        """A client for this thread alone: chDB runs one query at a time on each."""
        try:
            with self._lock:
                client = self._idle.pop() if self._idle else self._connect()
            try:
                with self._guard.using(client) if self._guard else nullcontext():
                    yield client
            finally:
                self._idle.append(client)
        except ClickHouseError as error:
            raise Unavailable(describe_failure(self._label, error)) from error
        except OSError as error:
            raise Unavailable(
                f"Cannot write to ClickHouse {self._label} ({error.strerror}). "
                "Check the disk's space and permissions."
            ) from error

    @contextmanager
    def writer(self, headroom: int = HEADROOM_BYTES) -> Iterator[Client]:
        """The client for every statement that writes. What it wrote is whole unless this raises."""
        with self.client() as client, self._writing(client, headroom):
            yield client

    def check_writes(self) -> None:
        """Raises if it had to repair something."""
        if self._guard:
            with self.client() as client:
                self._guard.check(client)

    def rows(self, sql: str, **parameters: Any) -> Sequence[Sequence[Any]]:
        with self.client() as client:
            return client.query(sql, parameters).result_rows

    def records(self, sql: str, **parameters: Any) -> list[dict[str, Any]]:
        """Rows by column name, with values as JSON has them."""
        with self.client() as client:
            lines = client.raw_query(sql, parameters, fmt="JSONEachRow")
        return msgspec.json.Decoder(dict[str, Any]).decode_lines(lines)

    def insert(self, table: str, rows: Sequence[Mapping[str, Any]]) -> None:
        """Durable on return. A dict or list given for a String column is stored as its JSON."""
        self.insert_lines(table, _JSON.encode_lines(rows))

    def insert_lines(
        self, table: str, lines: bytes | bytearray, headroom: int = HEADROOM_BYTES
    ) -> None:
        if lines:
            with self.writer(headroom) as client:
                client.raw_insert(table, None, bytes(lines), fmt="JSONEachRow")

    def close(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop().close()

    def _writing(
        self, client: Client, headroom: int = HEADROOM_BYTES
    ) -> AbstractContextManager[None]:
        return self._guard.writing(client, headroom) if self._guard else nullcontext()

    def _connect(self) -> Client:
        client = clickhouse_connect.get_client(**self._target, settings=dict(_SESSION))
        try:
            if not self._migrated:
                self._migrate(client)
                self._migrated = True
            client.database = self.name
        except BaseException:
            client.close()
            raise
        return client

    def _migrate(self, client: Client) -> None:
        def write(statement: str) -> None:
            with self._writing(client):
                client.command(statement)

        if self._guard:
            self._guard.start(client)
        name = quote_identifier(self.name)
        # Asked first, since a user may own a database and have no right to create one.
        if not client.command(f"EXISTS DATABASE {name}"):
            write(f"CREATE DATABASE IF NOT EXISTS {name}")
        client.database = self.name
        migrate(client, write)
        if self._guard:
            self._guard.remember_definitions()
