"""Numbered SQL migrations. They are only ever added, and each is safe to run twice."""

from collections.abc import Callable
from importlib.resources import files

from clickhouse_connect.driver import Client

from lossmap.schemas.errors import LossmapError

_LEDGER = """
CREATE TABLE IF NOT EXISTS stored_migrations (
    number UInt32, applied_at DateTime('UTC') DEFAULT now()
) ENGINE = ReplacingMergeTree ORDER BY number
SETTINGS fsync_after_insert = 1, fsync_part_directory = 1
"""


def migrations() -> dict[int, list[str]]:
    """Each file's statements, by its number. A statement ends with `;` at the end of a line."""
    scripts = (files("lossmap.storage") / "migrations").iterdir()
    return {
        int(script.name[:4]): [sql for sql in script.read_text("utf-8").split(";\n") if sql.strip()]
        for script in sorted(scripts, key=lambda script: script.name)
    }


def migrate(client: Client, write: Callable[[str], object]) -> None:
    """With nothing to apply it writes nothing, so data on a full disk can still be read."""
    if not client.command("EXISTS TABLE stored_migrations"):
        write(_LEDGER)
    applied = {row[0] for row in client.query("SELECT number FROM stored_migrations").result_rows}
    known = migrations()
    if unknown := applied - known.keys():
        raise LossmapError(
            f"This data is in format {max(unknown)}, and this lossmap knows formats up to "
            f"{max(known)}. Upgrade lossmap to open it."
        )
    for number, statements in known.items():
        if number not in applied:
            for statement in statements:
                write(statement)
            write(f"INSERT INTO stored_migrations (number) SELECT {number}")
