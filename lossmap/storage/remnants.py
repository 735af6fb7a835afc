"""Where text outlives its conversation: clusters, alerts, models, test runs and saved results."""

from collections.abc import Collection, Sequence
from typing import Any

from lossmap.schemas.clusters import KEPT_EXAMPLES
from lossmap.storage.database import Database
from lossmap.storage.erasure import column, delete
from lossmap.storage.paging import pages

_KEYS_IN_USE = """(
    SELECT arrayJoin(findings.rationale_key) FROM stored_verdicts
    UNION DISTINCT SELECT key FROM stored_sightings
)"""


def read_orphans(database: Database) -> dict[str, str]:
    """The rationales that no conversation has any more, each with its cluster's id or ''."""
    rows = database.rows(
        f"""
        SELECT key, max(cluster_id) FROM (
            SELECT key, cluster_id FROM stored_assignments FINAL
            UNION ALL SELECT arrayJoin(examples).1.1, cluster_id FROM stored_clusters FINAL
        ) WHERE key NOT IN {_KEYS_IN_USE} GROUP BY key
        """
    )
    return {row[0]: row[1] for row in rows}


def read_members(database: Database, cluster_ids: Collection[str]) -> Sequence[Sequence[Any]]:
    """Some of each cluster's rationales: its id, the key, one wording and its occurrences.

    Those of a cluster that was merged into it count too.
    """
    return database.rows(
        """
        WITH homes AS (
            SELECT a.key AS key, arrayJoin(arrayDistinct([c.cluster_id, c.current_id])) AS home
            FROM stored_assignments AS a FINAL
            INNER JOIN stored_edited_clusters AS c ON a.cluster_id = c.cluster_id
            WHERE home IN %(ids)s
        )
        SELECT home, key, wording, occurrences FROM (
            SELECT key, any(rationale) AS wording, count() AS occurrences FROM stored_verdicts
            ARRAY JOIN findings.rationale_key AS key, findings.rationale AS rationale
            WHERE key IN (SELECT key FROM homes) GROUP BY key
        ) AS found INNER JOIN homes USING key
        ORDER BY occurrences DESC, key LIMIT %(limit)s BY home
        """,
        ids=tuple(cluster_ids),
        limit=KEPT_EXAMPLES,
    )


def delete_descriptions(database: Database, cluster_ids: Collection[str]) -> None:
    """What the LLM wrote from these clusters' examples, and its replies to all such questions."""
    by_llm = "field IN ('llm_title', 'suggested_fix')"
    sql = f"SELECT cluster_id FROM stored_cluster_edits WHERE {by_llm} AND cluster_id IN %(ids)s"
    described = [id for page in pages(cluster_ids) for id in column(database, sql, ids=page)]
    replies = "SELECT conversation_id FROM stored_llm_replies WHERE conversation_id = '' LIMIT 1"
    delete(database, "stored_llm_replies", "conversation_id", column(database, replies))
    delete(database, "stored_cluster_edits", "cluster_id", described, by_llm)


def delete_clusters(database: Database, cluster_ids: Collection[str]) -> None:
    for table in ("stored_cluster_edits", "stored_clusters"):
        delete(database, table, "cluster_id", cluster_ids)


def delete_assignments(database: Database, keys: Collection[str]) -> None:
    """With any that name a deleted cluster, so that those rationales are grouped afresh."""
    homeless = column(
        database,
        "SELECT key FROM stored_assignments FINAL"
        " WHERE cluster_id != '' AND cluster_id NOT IN (SELECT cluster_id FROM stored_clusters)",
    )
    delete(database, "stored_assignments", "key", {*keys, *homeless})


def read_titles(database: Database) -> dict[str, str]:
    return _by_key(database, "SELECT cluster_id, title FROM stored_edited_clusters")


def read_alert_rows(database: Database) -> dict[str, str]:
    return _by_key(database, "SELECT key, body FROM stored_alerting FINAL WHERE key LIKE 'alert/%'")


def read_models(database: Database) -> dict[str, str]:
    return _by_key(database, "SELECT model_id, model FROM stored_models FINAL")


def read_result_ids(database: Database) -> list[str]:
    return column(database, "SELECT DISTINCT result_id FROM stored_saved_results")


def rewrite_report(database: Database, result_id: str, report: str) -> None:
    sql = "SELECT * FROM stored_saved_results FINAL WHERE result_id = %(id)s"
    rows = database.records(sql, id=result_id)
    database.insert("stored_saved_results", [row | {"report": report} for row in rows])


def read_run_cases(database: Database) -> dict[str, list[str]]:
    """For each case that was ever run, those runs' ids."""
    sql = "SELECT name, groupUniqArray(run_id) FROM stored_suite_cases GROUP BY name"
    return _by_key(database, sql)


def delete_run_cases(database: Database, names: Collection[str]) -> None:
    key = "cityHash64(name)"
    sql = f"SELECT {key} FROM stored_suite_cases WHERE name IN %(names)s"
    hashes = [each for page in pages(names) for each in column(database, sql, names=page)]
    delete(database, "stored_suite_cases", key, hashes)


def read_traces_from(database: Database, prefix: str) -> list[str]:
    sql = "SELECT DISTINCT trace_id FROM {} WHERE startsWith(trace_id, %(prefix)s)"
    both = " UNION DISTINCT ".join(map(sql.format, ("stored_spans", "stored_logs")))
    return column(database, both, prefix=prefix)


def _by_key(database: Database, sql: str) -> dict[str, Any]:
    return {row[0]: row[1] for row in database.rows(sql)}
