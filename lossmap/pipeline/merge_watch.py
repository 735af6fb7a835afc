"""Notice a failed write of a background merge while no insert would. See `storage.disk_guard`."""

from contextlib import suppress
from threading import Event

from lossmap.schemas.errors import Unavailable
from lossmap.storage.database import Database

_LOOK_SECONDS = 1.0
"""Well under every table's `old_parts_lifetime`, after which a merge cannot be undone."""


def watch_merges(database: Database, stop: Event) -> None:
    while database.folder and not stop.wait(_LOOK_SECONDS):
        with suppress(Unavailable):
            database.check_writes()
