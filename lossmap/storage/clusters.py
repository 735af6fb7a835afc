"""Clusters, the rationales assigned to them, and those that still wait."""

from collections.abc import Collection, Iterable, Mapping

import msgspec
from msgspec.structs import asdict

from lossmap.schemas.clusters import Cluster, Grouping, Rationale
from lossmap.schemas.taxonomy import PATTERNS
from lossmap.storage.database import Database
from lossmap.storage.tombstones import forgotten_among


def write_sightings(database: Database, sightings: Collection[tuple[str, Rationale]]) -> bool:
    """Note the conversation of each rationale that has no cluster. Says whether there were any."""
    if not sightings:
        return False
    rows = database.rows(
        "SELECT key FROM stored_assignments WHERE key IN %(keys)s AND cluster_id != ''",
        keys=tuple({rationale.key for _, rationale in sightings}),
    )
    assigned = {row[0] for row in rows}
    unassigned = [(id, rationale) for id, rationale in sightings if rationale.key not in assigned]
    forgotten = forgotten_among(database, {id for id, _ in unassigned})
    waiting = [
        asdict(rationale) | {"conversation_id": id}
        for id, rationale in unassigned
        if id not in forgotten
    ]
    database.insert("stored_sightings", waiting)
    return bool(waiting)


def read_waiting(database: Database, space: str, limit: int, noise: int) -> dict[Rationale, int]:
    """Unassigned rationales with their numbers of conversations, the latest seen first.

    Up to `limit` have not been tried as they now stand. With them come up to `noise` that have,
    of the same patterns and tools, since a newcomer may be their match.
    """
    rows = database.rows(
        """
        SELECT
            key, pattern, text, tool, templated, rubric, total,
            (key, total) IN (
                SELECT key, occurrences FROM stored_assignments
                WHERE cluster_id = '' AND space = %(space)s
            ) AS tried
        FROM (
            SELECT
                key, any(pattern) AS pattern, any(text) AS text, any(tool) AS tool,
                any(templated) AS templated, any(rubric) AS rubric, count() AS total,
                max(stored_at) AS latest
            FROM stored_sightings FINAL
            WHERE key NOT IN (SELECT key FROM stored_assignments WHERE cluster_id != '')
            GROUP BY key
        )
        ORDER BY latest DESC, key LIMIT %(limit)s BY tried
        """,
        space=space,
        limit=limit,
    )
    untried = {Rationale(*row[:6]): row[6] for row in rows if not row[7]}
    scopes = {(rationale.pattern, rationale.tool) for rationale in untried}
    peers = [row for row in rows if row[7] and (row[1], row[3]) in scopes]
    return untried | {Rationale(*row[:6]): row[6] for row in peers[:noise]}


def read_outdated(database: Database, space: str, limit: int) -> dict[Rationale, str]:
    """Rationales that were mapped in another space, each with its cluster's id.

    The text is empty where every conversation that it was sighted in has been deleted.
    """
    rows = database.rows(
        """
        WITH outdated AS (
            SELECT key, cluster_id FROM stored_assignments FINAL
            WHERE cluster_id != '' AND notEmpty(patterns) AND space != %(space)s
            ORDER BY key LIMIT %(limit)s
        )
        SELECT key, pattern, text, tool, templated, rubric, cluster_id FROM outdated LEFT JOIN (
            SELECT * FROM stored_sightings WHERE key IN (SELECT key FROM outdated) LIMIT 1 BY key
        ) AS sighted USING key
        """,
        space=space,
        limit=limit,
    )
    return {Rationale(*row[:6]): row[6] for row in rows}


def read_spaces(database: Database) -> dict[str, str]:
    """By cluster id."""
    rows = database.rows("SELECT cluster_id, space FROM stored_clusters FINAL")
    return {row[0]: row[1] for row in rows}


def read_clusters(database: Database) -> list[Cluster]:
    return msgspec.convert(database.records("SELECT * FROM stored_clusters FINAL"), list[Cluster])


def write_clusters(database: Database, clusters: Iterable[Cluster]) -> None:
    database.insert("stored_clusters", [asdict(cluster) for cluster in clusters])


def write_grouping(
    database: Database, waiting: Mapping[Rationale, int], grouping: Grouping, space: str
) -> None:
    # Clusters first, so that no finding ever shows an id that a crash could lose.
    write_clusters(database, [*grouping.grown, *grouping.created])
    rows = [
        {
            "key": rationale.key,
            "cluster_id": grouping.assigned.get(rationale.key, ""),
            "patterns": [] if rationale.pattern in PATTERNS else grouping.patterns[rationale.key],
            "occurrences": occurrences,
            "space": space,
        }
        for rationale, occurrences in waiting.items()
    ]
    database.insert("stored_assignments", rows)
