"""Find the cluster that a rationale, or the centre of a group, belongs to."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from lossmap.cluster.bar import Extent, columns_of
from lossmap.cluster.mapping import may_be
from lossmap.cluster.names import Names, is_templated
from lossmap.cluster.points import Place, Point, similarities
from lossmap.schemas.clusters import Cluster


def match(
    points: Sequence[Point], clusters: Sequence[Cluster], margin: float = 0
) -> dict[Point, Cluster]:
    """The nearest cluster that is `margin` above the bar, and of its tool and a fitting pattern."""
    of_tool: defaultdict[str, tuple[list[Point], list[Cluster]]] = defaultdict(lambda: ([], []))
    for point in points:
        of_tool[point.rationale.tool][0].append(point)
    for cluster in sorted(clusters, key=lambda cluster: cluster.cluster_id):
        of_tool[cluster.tool][1].append(cluster)
    return dict(pair for both in of_tool.values() if all(both) for pair in _pairs(*both, margin))


def _pairs(
    points: Sequence[Point], clusters: Sequence[Cluster], margin: float
) -> Iterator[tuple[Point, Cluster]]:
    centres = [Place(np.array(c.centroid, np.float32), c.profile, Names(c.names)) for c in clusters]
    extents = columns_of(map(_extent_of, clusters))
    table = similarities([point.place for point in points], centres)
    for point, row in zip(points, table, strict=True):
        near = np.flatnonzero(row >= point.bar.to_join(point.extent, extents) + margin)
        for at in near[np.argsort(-row[near], kind="stable")]:
            if _may_join(point, clusters[at]):
                yield point, clusters[at]
                break


def _extent_of(cluster: Cluster) -> Extent:
    occurrences = sum(count for _, count in cluster.examples)
    return Extent(len(cluster.examples), occurrences, cluster.tightness)


def _may_join(point: Point, cluster: Cluster) -> bool:
    # A check's wording is exact, so it joins no cluster of looser ones.
    if point.rationale.templated and not is_templated(cluster.names):
        return False
    if point.claim:
        return cluster.pattern == point.claim
    return cluster.pattern in point.scores or may_be(point.rationale, cluster.pattern)
