"""Spans and log records: stored as they came, and read back as traces."""

from collections.abc import Collection, Iterable, Sequence

import msgspec
from msgspec.structs import replace

from lossmap.schemas.telemetry import LogRecord, Span, fingerprint, fingerprint_of_json
from lossmap.storage.database import Database
from lossmap.storage.disk_guard import INGEST_HEADROOM_BYTES
from lossmap.storage.paging import pages
from lossmap.storage.trace_text import StoredTrace, TraceText, line_sql, parse_traces

_MAX_INSERT_BYTES = 64 * 2**20
_IDS_PER_QUERY = 25_000
"""Half the usual number, since one query here names each id twice."""
_BYTES_PER_RECORD = 1024
"""What a record takes in memory besides its text."""
_FRUGAL = (
    "SETTINGS max_threads = 1, output_format_parallel_formatting = 0,"
    " local_filesystem_read_method = 'pread'"
)
"""Lookups run side by side already, and threads of their own would double what they cost."""


def write_spans(database: Database, spans: Sequence[Span]) -> None:
    _insert(database, "stored_spans", map(_span_line, spans))


def write_logs(database: Database, logs: Sequence[LogRecord]) -> None:
    _insert(database, "stored_logs", map(_log_line, logs))


def trace_sizes(database: Database, trace_ids: Collection[str]) -> dict[str, int]:
    """About how many bytes each trace takes once it is read."""
    sql = f"""
        SELECT trace_id, sum(toUInt64(bitShiftRight(fingerprint, 64)) + {_BYTES_PER_RECORD}) FROM (
            SELECT trace_id, fingerprint FROM stored_spans WHERE trace_id IN %(ids)s
            UNION DISTINCT SELECT trace_id, fingerprint FROM stored_logs WHERE trace_id IN %(ids)s
        ) GROUP BY trace_id {_FRUGAL}
        """
    return {
        row[0]: row[1]
        for ids in pages(trace_ids, _IDS_PER_QUERY)
        for row in database.rows(sql, ids=ids)
    }


def read_traces(database: Database, trace_ids: Collection[str]) -> dict[str, StoredTrace]:
    return parse_traces(trace_ids, fetch_traces(database, trace_ids))


def fetch_traces(database: Database, trace_ids: Collection[str]) -> TraceText:
    def lines(table: str, record: type[Span | LogRecord]) -> bytes:
        sql = f"SELECT {line_sql(record)} FROM {table} WHERE trace_id IN %(ids)s {_FRUGAL}"
        with database.client() as client:
            return b"".join(
                client.raw_query(sql, {"ids": ids}, fmt="TSVRaw")
                for ids in pages(trace_ids, _IDS_PER_QUERY)
            )

    return TraceText(lines("stored_spans", Span), lines("stored_logs", LogRecord))


def _insert(database: Database, table: str, lines: Iterable[bytes]) -> None:
    """In parts, because records that share a resource in memory each get a copy of it here."""
    part, size = [], 0
    for line in lines:
        part.append(line)
        size += len(line)
        if size > _MAX_INSERT_BYTES:
            database.insert_lines(table, b"".join(part), INGEST_HEADROOM_BYTES)
            part, size = [], 0
    database.insert_lines(table, b"".join(part), INGEST_HEADROOM_BYTES)


def _span_line(span: Span) -> bytes:
    encoded = msgspec.json.encode(span)
    return _line(encoded, fingerprint_of_json(encoded))


def _log_line(log: LogRecord) -> bytes:
    # A body can be a bare string, which must not be mistaken for JSON on the way back.
    quoted = replace(log, body=msgspec.json.encode(log.body).decode())
    return _line(msgspec.json.encode(quoted), fingerprint(log))


def _line(encoded: bytes, mark: int) -> bytes:
    return b'%b,"fingerprint":%d}\n' % (encoded[:-1], mark)
