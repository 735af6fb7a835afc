"""What the server keeps in its clustering process: the model, and every known cluster."""

from collections.abc import Mapping
from itertools import islice

from lossmap.cluster.grouping import group, moved, updated
from lossmap.cluster.mapping import load_mapper, patterns_of
from lossmap.cluster.taxonomy import Taxonomy
from lossmap.schemas.clusters import Cluster, Grouping, Rationale


class Grouper:
    def __init__(self, model: str | None, taxonomy: Taxonomy, known: list[Cluster]) -> None:
        self._mapper = load_mapper(model, taxonomy)
        self._known = known

    def move(self, limit: int) -> list[Cluster]:
        """Bring some clusters over from another model or taxonomy, and return them."""
        renewed = list(islice(moved(self._known, self._mapper), limit))
        self._known = updated(self._known, renewed)
        return renewed

    def map_again(self, homes: Mapping[Rationale, str]) -> Grouping:
        """Each stays in its cluster, whose id is given."""
        firsts = {cluster.cluster_id: cluster.pattern for cluster in self._known}
        grouping = Grouping()
        for (each, home), scores in zip(homes.items(), self._mapper.scores([*homes]), strict=True):
            grouping.assigned[each.key] = home
            grouping.patterns[each.key] = patterns_of(scores, firsts.get(home))
        return grouping

    def group(self, waiting: Mapping[Rationale, int]) -> Grouping:
        grouping = group(waiting, self._known, self._mapper)
        self._known = updated(self._known, [*grouping.grown, *grouping.created])
        return grouping
