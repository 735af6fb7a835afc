"""Make up for chDB, which takes a failed write to a file for one that worked, and only counts it.

So the count is read after each statement that writes. If it has risen, the tables are loaded
again: loading sets aside any part whose files are short, and brings back the parts that it was
merged from.
"""

import logging
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from clickhouse_connect.driver import Client

from lossmap.schemas.errors import Unavailable

logger = logging.getLogger(__name__)

INGEST_HEADROOM_BYTES = 128 * 2**20
"""Left free by spans and log records, so that deletions still have room.

It is half of what the log leaves free, so that the log can still be drained.
"""
HEADROOM_BYTES = 16 * 2**20
"""Left free by every write, so that a disk which fills slowly needs no repair."""

_FAILURES = (
    "SELECT value FROM system.events WHERE event = 'WriteBufferFromFileDescriptorWriteFailed'"
)
_OURS = "database = currentDatabase()"


class DiskGuard:
    def __init__(self, folder: Path, database: str) -> None:
        self._folder = folder
        self._database = database
        self._lock = threading.Lock()
        self._failures: bytes | None = None
        """The engine's count when every table was last known to be whole."""
        self._is_damaged = False
        self._definitions: dict[Path, bytes] = {}

    def start(self, client: Client) -> None:
        """Earlier failures were in other folders, or loading this one has dealt with them."""
        if self._failures is None:
            self._failures = client.raw_query(_FAILURES)

    def remember_definitions(self) -> None:
        files = (self._folder / "metadata" / self._database).glob("*.sql")
        self._definitions = {file: file.read_bytes() for file in files}

    @contextmanager
    def using(self, client: Client) -> Iterator[None]:
        """Fails if a repair overlaps it, since tables and rows are missing meanwhile."""
        if self._is_damaged:
            self.check(client)
        before = self._failures
        yield
        if self._is_damaged or self._failures != before:
            raise Unavailable(
                f"ClickHouse in {self._folder} failed to write a file, as on a full disk, and "
                "undid that write. Free some space, and try again."
            )

    @contextmanager
    def writing(self, client: Client, headroom: int = HEADROOM_BYTES) -> Iterator[None]:
        if shutil.disk_usage(self._folder).free < headroom:
            raise Unavailable(
                f"Cannot write to ClickHouse in {self._folder}, whose disk has under "
                f"{headroom >> 20} MiB left. Free some space, or move the folder."
            )
        with self.using(client):
            try:
                yield
            finally:
                self.check(client)

    def check(self, client: Client) -> None:
        """Repair what any failed write has left, be it a background merge's."""
        if client.raw_query(_FAILURES) == self._failures:
            return
        with self._lock:
            while (failures := client.raw_query(_FAILURES)) != self._failures:
                self._is_damaged = True
                self._reload(client)
                self._failures = failures
            self._is_damaged = False

    def _reload(self, client: Client) -> None:
        """Safe to run again, from wherever it failed."""
        logger.warning("ClickHouse failed to write in %s. Repairing its tables.", self._folder)
        tables = _names(
            client, f"SELECT name FROM system.tables WHERE {_OURS} AND engine LIKE '%MergeTree'"
        )
        # First for all, since detaching one waits for its queries while the others' parts age.
        for table in tables:
            client.command(f"SYSTEM STOP CLEANUP {table}")
        for table in tables:
            client.command(f"DETACH TABLE {table} SYNC")
        self._mend_files()
        for table in _names(client, f"SELECT table FROM system.detached_tables WHERE {_OURS}"):
            client.command(f"ATTACH TABLE {table}")
        drop_broken_parts(client)

    def _mend_files(self) -> None:
        """Either of these, cut short, keeps a table from loading. Its statement has failed."""
        for mutation in self._folder.glob("store/*/*/mutation_*.txt"):
            if _is_cut_short(mutation):
                mutation.unlink()
        for file, definition in self._definitions.items():
            if _is_cut_short(file):
                file.write_bytes(definition)


def drop_broken_parts(client: Client) -> None:
    """Those that were set aside on loading. No deletion would reach their rows."""
    sql = f"SELECT table, name FROM system.detached_parts WHERE {_OURS} AND reason LIKE 'broken%'"
    for table, part in client.query(sql).result_rows:
        client.command(
            f"ALTER TABLE {table} DROP DETACHED PART '{part}' SETTINGS allow_drop_detached = 1"
        )


def _names(client: Client, sql: str) -> list[str]:
    return [row[0] for row in client.query(sql).result_rows]


def _is_cut_short(file: Path) -> bool:
    return not file.read_bytes().endswith(b"\n")
