"""Delete rows so that their bytes leave the disk.

ClickHouse keeps a mutation's text in a file, so ours name nothing but ids. They name them one by
one, since chDB cannot run a subquery there.
"""

import time
from base64 import b64decode
from collections.abc import Callable, Collection, Iterable
from typing import Any, Literal

from lossmap.schemas.errors import Unavailable
from lossmap.storage.database import Database
from lossmap.storage.disk_guard import drop_broken_parts
from lossmap.storage.paging import pages

IdColumn = Literal["trace_id", "conversation_id"]

_NEEDLES_PER_QUERY = 250
_PAYLOADS_PER_QUERY = 200
_LETTER_KEY = "concat(toString(time_ms), '/', source, '/', toString(number))"
_KEPT_TABLES = ("stored_llm_spend",)
"""It holds no text, and the day's budget counts on it."""
_POLL_SECONDS = 0.02
_REMOVAL_SECONDS = 120.0
_OURS = "database = currentDatabase()"
_HURRIED = (
    f"SELECT name FROM system.tables WHERE {_OURS}"
    " AND position(engine_full, 'old_parts_lifetime = 0')"
)


def column(database: Database, sql: str, **parameters: Any) -> list[Any]:
    return [row[0] for row in database.rows(sql, **parameters)]


def command(database: Database, sql: str, **parameters: Any) -> None:
    with database.writer() as client:
        client.command(sql, parameters)


def table_names(database: Database) -> list[str]:
    sql = f"SELECT name FROM system.tables WHERE {_OURS} AND engine LIKE '%MergeTree' ORDER BY name"
    return [name for name in column(database, sql) if name.startswith("stored_")]


def tables_with(database: Database, name: IdColumn) -> list[str]:
    """Asked of the database, so that no later table is missed."""
    sql = f"SELECT table FROM system.columns WHERE {_OURS} AND name = '{name}'"
    having = set(column(database, sql)) - set(_KEPT_TABLES)
    return [table for table in table_names(database) if table in having]


def delete(
    database: Database, table: str, key: str, values: Iterable[Any], condition: str = "1"
) -> None:
    """The rows whose `key` is among the values. Returns once they are in no active part."""
    _mutate(database, table, f"DELETE WHERE {key} IN %(values)s AND {condition}", values)


def empty_payloads(database: Database, condition: str, **parameters: Any) -> None:
    """Dead letters keep their reasons, and their place in the accounts."""
    _empty(database, _letters_where(database, condition, **parameters))


def empty_payloads_with(
    database: Database, needles: Collection[bytes], is_meant: Callable[[bytes], bool] | None = None
) -> None:
    """Those that have any of the needles. `is_meant` may then look closer at each payload."""
    sql = (
        f"SELECT {_LETTER_KEY}, payload_base64 FROM stored_dead_letters"
        f" WHERE {_LETTER_KEY} IN %(keys)s"
    )
    for page in pages(needles, _NEEDLES_PER_QUERY):
        listed = ", ".join(f"unhex('{needle.hex()}')" for needle in page)
        found = _letters_where(
            database, f"multiSearchAny(tryBase64Decode(payload_base64), [{listed}])"
        )
        if is_meant:
            found = [
                key
                for keys in pages(found, _PAYLOADS_PER_QUERY)
                for key, payload in database.rows(sql, keys=keys)
                if is_meant(b64decode(payload))
            ]
        _empty(database, found)


def drop_replaced_rows(database: Database, table: str) -> None:
    """A row that was written again stays on the disk until its part happens to be merged."""
    sql = f"SELECT (SELECT count() FROM {table}) > (SELECT count() FROM {table} FINAL)"
    if column(database, sql)[0]:
        command(database, f"OPTIMIZE TABLE {table} FINAL")


def drop_hidden_rows(database: Database) -> None:
    """DELETE FROM, which clears a label, only hides a row, even from other mutations."""
    sql = f"SELECT table FROM system.parts WHERE {_OURS} AND active AND has_lightweight_delete"
    for table in set(column(database, sql)) & set(table_names(database)):
        command(database, f"ALTER TABLE {table} APPLY DELETED MASK SETTINGS mutations_sync = 0")
        _await_mutations(database, table)


def remove_old_parts(database: Database) -> None:
    """For chDB, which would do so minutes later, if the process lived that long."""
    tables = table_names(database)
    with database.writer() as client:
        for table in tables:
            client.command(f"SYSTEM WAIT LOADING PARTS {table}")
        drop_broken_parts(client)
    sql = f"SELECT table, name FROM system.parts WHERE {_OURS} AND NOT active AND _state != ''"
    old = {(row[0], row[1]) for row in database.rows(sql) if row[0] in tables}
    # A table that an interrupted run left hurried could not undo a damaged merge.
    hurried = {table for table, _ in old} | set(column(database, _HURRIED))
    deadline = time.monotonic() + _REMOVAL_SECONDS
    try:
        _set_part_lifetime(database, hurried, 0)
        while old := old & {(row[0], row[1]) for row in database.rows(sql)}:
            if time.monotonic() > deadline:
                raise Unavailable("A long query still reads the deleted rows' files. Try again.")
            for table in {table for table, _ in old}:
                command(database, f"SYSTEM START CLEANUP {table}")
            time.sleep(_POLL_SECONDS)
    finally:
        _set_part_lifetime(database, hurried, 30)


def _letters_where(database: Database, condition: str, **parameters: Any) -> list[str]:
    sql = f"SELECT {_LETTER_KEY} FROM stored_dead_letters WHERE payload_base64 != ''"
    return column(database, f"{sql} AND {condition}", **parameters)


def _empty(database: Database, letter_keys: Iterable[str]) -> None:
    change = f"UPDATE payload_base64 = '' WHERE {_LETTER_KEY} IN %(values)s"
    _mutate(database, "stored_dead_letters", change, letter_keys)


def _set_part_lifetime(database: Database, tables: Iterable[str], seconds: int) -> None:
    for table in tables:
        command(database, f"ALTER TABLE {table} MODIFY SETTING old_parts_lifetime = {seconds}")


def _mutate(database: Database, table: str, change: str, values: Iterable[Any]) -> None:
    # Mutations that wait side by side are applied together, in one rewrite of each part.
    for together in pages(pages(values), 20):
        for page in together:
            command(database, f"ALTER TABLE {table} {change}", values=page)
        _await_mutations(database, table)


def _await_mutations(database: Database, table: str) -> None:
    """Polled, because rewriting a large part outlasts an HTTP request."""
    sql = (
        "SELECT latest_fail_reason FROM system.mutations"
        f" WHERE {_OURS} AND table = '{table}' AND NOT is_done"
    )
    pause = _POLL_SECONDS
    while failures := column(database, sql):
        if reason := max(failures):
            raise Unavailable(f"ClickHouse cannot delete from {table} yet, and retries: {reason}")
        time.sleep(pause)
        pause = min(pause * 1.5, 2.0)
