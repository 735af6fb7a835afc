"""Take the rationales of deleted conversations out of the clusters that they helped to shape."""

from collections import defaultdict

from msgspec.structs import replace

from lossmap.cluster.masking import MAX_CHARACTERS, mask
from lossmap.cluster.titles import title_of
from lossmap.schemas.clusters import Cluster
from lossmap.storage import remnants
from lossmap.storage.clusters import read_clusters, write_clusters
from lossmap.storage.database import Database

_Member = tuple[str, str, int]


def redact_clusters(database: Database) -> None:
    orphans = remnants.read_orphans(database)
    if touched := set(orphans.values()) - {""}:
        members: defaultdict[str, list[_Member]] = defaultdict(list)
        for cluster_id, key, wording, occurrences in remnants.read_members(database, touched):
            members[cluster_id].append((key, wording, occurrences))
        clusters = [each for each in read_clusters(database) if each.cluster_id in touched]
        lost_examples = [
            each.cluster_id
            for each in clusters
            if any(example.key in orphans for example, _ in each.examples)
        ]
        if lost_examples:
            remnants.delete_descriptions(database, lost_examples)
        kept = [each for each in clusters if each.cluster_id in members]
        write_clusters(database, [_refounded(each, members[each.cluster_id]) for each in kept])
        remnants.delete_clusters(database, touched - members.keys())
    # Last, since these are how a second try knows which clusters to look at.
    remnants.delete_assignments(database, orphans)


def _refounded(cluster: Cluster, members: list[_Member]) -> Cluster:
    """With no space, it is embedded again from these examples when clustering next starts."""
    model = cluster.examples[0][0]
    examples = [
        (replace(model, key=key, text=mask(wording[:MAX_CHARACTERS], cluster.tool)), occurrences)
        for key, wording, occurrences in members
    ]
    title = title_of([example for example, _ in examples])
    # Names are taken from the examples' words too.
    before, now = (" ".join(it.text for it, _ in each) for each in (cluster.examples, examples))
    names = [name for name in cluster.names if name in now or name not in before]
    return replace(cluster, title=title, examples=examples, names=names, centroid=[], space="")
