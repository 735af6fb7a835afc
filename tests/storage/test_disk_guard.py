import resource
import shutil
from contextlib import closing, contextmanager, suppress
from threading import Event, Thread
from types import SimpleNamespace

import pytest

from lossmap.pipeline.merge_watch import watch_merges
from lossmap.schemas.errors import Unavailable
from lossmap.schemas.telemetry import LogRecord
from lossmap.storage import erasure
from lossmap.storage.database import Database
from lossmap.storage.telemetry import write_logs
from lossmap.storage.tombstones import Tombstone, delete_buried, write_tombstones
from tests.support.server import eventually

CLAIM = [{"conversation_id": "c", "trace_id": "t"}]
THOUSAND = "INSERT INTO stored_claims SELECT hex(randomString(50)), 't' FROM numbers(1000)"


@pytest.fixture
def database(embedded_database):
    erasure.command(embedded_database, THOUSAND)
    return embedded_database


@contextmanager
def files_cut_at(size):
    """Writes fail as they do on a full disk, and at a known place."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def leave_free(monkeypatch, mebibytes):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=mebibytes * 2**20))


def claims(database):
    """Read from the files, which a bare count is not."""
    return len(database.rows("SELECT * FROM stored_claims"))


def damage_a_merge(database):
    erasure.command(database, THOUSAND)
    # Past the guard, as a background merge is.
    with database.client() as client, files_cut_at(70_000):
        client.command("OPTIMIZE TABLE stored_claims FINAL")


def test_an_insert_that_was_cut_short_fails_and_can_be_made_again(database):
    with pytest.raises(Unavailable, match="undid that write"), files_cut_at(100):
        database.insert("stored_claims", CLAIM)
    assert claims(database) == 1000

    database.insert("stored_claims", CLAIM)
    assert claims(database) == 1001


@pytest.mark.parametrize("size", [0, 1, 10, 100, 200, 400, 1000, 30_000])
def test_a_part_leaves_nothing_behind_wherever_it_is_cut(database, size):
    with pytest.raises(Unavailable), files_cut_at(size):
        erasure.command(database, THOUSAND)

    assert claims(database) == 1000
    assert not database.rows("SELECT * FROM system.detached_parts")


@pytest.mark.parametrize(
    "change", ["DELETE WHERE trace_id = 't'", "MODIFY SETTING old_parts_lifetime = 7"]
)
def test_a_table_outlives_a_change_whose_own_file_was_cut_short(database, change):
    with pytest.raises(Unavailable), files_cut_at(0):
        erasure.command(database, f"ALTER TABLE stored_claims {change}")

    database.insert("stored_claims", CLAIM)
    database.close()
    assert database.rows("SELECT trace_id FROM stored_claims WHERE conversation_id = 'c'")


def test_a_damaged_merge_is_undone_though_nothing_is_written_after_it(database):
    def readable():
        try:
            return claims(database)
        except Unavailable:
            return None

    damage_a_merge(database)
    assert readable() is None

    stop = Event()
    watch = Thread(target=watch_merges, args=(database, stop))
    watch.start()
    try:
        eventually(readable, 2000)
    finally:
        stop.set()
        watch.join()


def test_a_damaged_merge_is_undone_by_a_restart_and_its_rows_can_be_erased(database):
    damage_a_merge(database)
    database.close()
    with closing(Database.embedded(database.folder)) as restarted:
        assert claims(restarted) == 2000
        assert restarted.rows("SELECT * FROM system.detached_parts")
        erasure.remove_old_parts(restarted)
        assert not restarted.rows("SELECT * FROM system.detached_parts")


def test_a_reader_that_a_repair_overlaps_fails(database):
    damage_a_merge(database)
    with pytest.raises(Unavailable), database.client(), suppress(Unavailable):
        database.check_writes()


def test_every_table_keeps_merged_parts_long_enough_to_undo_a_merge(database):
    def shortest():
        return database.rows(
            "SELECT min(toUInt32(extract(engine_full, 'old_parts_lifetime = ([0-9]+)')))"
            " FROM system.tables WHERE engine_full LIKE '%old_parts_lifetime%'"
        )[0][0]

    assert shortest() >= 5
    erasure.command(database, "ALTER TABLE stored_logs MODIFY SETTING old_parts_lifetime = 0")
    erasure.remove_old_parts(database)
    assert shortest() >= 5


def test_telemetry_stops_while_there_is_still_room_to_delete(database, monkeypatch):
    leave_free(monkeypatch, 100)
    with pytest.raises(Unavailable, match="under 128 MiB"):
        write_logs(database, [LogRecord()])

    write_tombstones(database, [Tombstone("trace", "t")], 1)
    delete_buried(database, 1)
    erasure.remove_old_parts(database)
    assert claims(database) == 0


def test_a_full_disk_refuses_every_write_and_can_still_be_opened(database, monkeypatch):
    leave_free(monkeypatch, 10)
    with pytest.raises(Unavailable, match="under 16 MiB"):
        database.insert("stored_claims", CLAIM)
    with pytest.raises(Unavailable, match="under 16 MiB"):
        erasure.command(database, THOUSAND)
    database.close()

    with closing(Database.embedded(database.folder)) as reopened:
        assert claims(reopened) == 1000
