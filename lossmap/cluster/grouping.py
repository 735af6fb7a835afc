"""Place rationales in known clusters, and found new clusters on those that are left."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import islice

from msgspec.structs import replace
from xxhash import xxh32_hexdigest

from lossmap.cluster.discovery import Group, Wording, occurrences_of, propose, wordings_in
from lossmap.cluster.mapping import Mapper, patterns_of
from lossmap.cluster.matching import match
from lossmap.cluster.names import PATTERN, Arguments, is_templated
from lossmap.cluster.points import Point, points_of
from lossmap.cluster.titles import title_of
from lossmap.schemas.clusters import AT_ONCE, KEPT_EXAMPLES, UNMAPPED, Cluster, Grouping, Rationale

_MIN_OCCURRENCES = 2
_SURE = 0.1
"""A rationale less far above the bar may yet be part of a new cause, which a group would show."""
_DOUBT, _PATIENCE = 0.06, 8
"""A group that just misses a known cluster needs this many occurrences to stand beside it."""
_GROWN_AT_ONCE = 200


def group(waiting: Mapping[Rationale, int], known: Sequence[Cluster], mapper: Mapper) -> Grouping:
    """Cluster rationales, given with how often each occurred. Their order does not matter.

    `known` must be in the mapper's space: see `moved`. A rationale that is missing from
    `assigned` is noise for now. Pass it again as more arrive.
    """
    builder = _GroupingBuilder(known, mapper, Arguments(waiting, known))
    ordered = sorted(waiting, key=lambda each: (-waiting[each], each.text, each.key))
    noise: list[Point] = []
    for start in range(0, len(ordered), AT_ONCE):
        part = {rationale: waiting[rationale] for rationale in ordered[start : start + AT_ONCE]}
        noise += builder.take(part)
    for start in range(0, len(noise), AT_ONCE):
        builder.place(noise[start : start + AT_ONCE])
    return builder.finished()


def updated(known: Iterable[Cluster], changed: Iterable[Cluster]) -> list[Cluster]:
    return list({cluster.cluster_id: cluster for cluster in (*known, *changed)}.values())


def moved(known: Sequence[Cluster], mapper: Mapper) -> Iterator[Cluster]:
    """Those founded under another model or taxonomy, embedded and mapped again. Ids stay."""
    for cluster in known:
        if cluster.space != mapper.space:
            examples = dict(cluster.examples)
            members = Group(wordings_in(points_of(examples, mapper, Arguments(examples, []))))
            names = [name for name in cluster.names if not name.startswith(PATTERN)]
            names += sorted(name for name in members.centre.place.names if name.startswith(PATTERN))
            renewed = replace(cluster, pattern=members.pattern, names=names, space=mapper.space)
            yield _centred(renewed, members.centre)


class _GroupingBuilder:
    def __init__(self, known: Sequence[Cluster], mapper: Mapper, arguments: Arguments) -> None:
        self._grouping = Grouping()
        self._mapper = mapper
        self._arguments = arguments
        self._known = {cluster.cluster_id: cluster for cluster in known}
        self._clusters = dict(self._known)

    def take(self, waiting: Mapping[Rationale, int]) -> list[Point]:
        """Returns the noise."""
        points, earlier = points_of(waiting, self._mapper, self._arguments), dict(self._clusters)
        for point in points:
            self._grouping.patterns[point.rationale.key] = patterns_of(point.scores)
        left = self._found(self.place(points, _SURE), earlier)
        self._grow(earlier, points)
        return left

    def place(self, points: Sequence[Point], margin: float = 0) -> list[Point]:
        """Assign what fits, and return the rest."""
        for point, cluster in match(points, [*self._clusters.values()], margin).items():
            self._assign([point], cluster)
        return self._left(points)

    def finished(self) -> Grouping:
        for cluster_id, cluster in self._clusters.items():
            if cluster_id not in self._known:
                self._grouping.created.append(cluster)
            elif cluster is not self._known[cluster_id]:
                self._grouping.grown.append(cluster)
        return self._grouping

    def _assign(self, points: Iterable[Point], cluster: Cluster) -> None:
        for point in points:
            key = point.rationale.key
            self._grouping.assigned[key] = cluster.cluster_id
            self._grouping.patterns[key] = patterns_of(point.scores, cluster.pattern)

    def _left(self, points: Iterable[Point]) -> list[Point]:
        return [point for point in points if point.rationale.key not in self._grouping.assigned]

    def _found(self, points: Sequence[Point], earlier: Mapping[str, Cluster]) -> list[Point]:
        """Make clusters of the groups that hold together, and return the points still left."""
        # Checks first: an LLM's words for the same fault then join their cluster.
        for templated in (True, False):
            sets: defaultdict[Hashable, list[Point]] = defaultdict(list)
            for point in points:
                if point.rationale.templated == templated:
                    sets[_peers(point)].append(point)
            self._settle(propose(sets.values()), earlier)
            points = self.place(self._left(points), _SURE if templated else 0)
        return list(points)

    def _settle(self, groups: list[Group], earlier: Mapping[str, Cluster]) -> None:
        """Each joins a cluster, founds one or waits."""
        groups = [each for each in groups if occurrences_of(each.points) >= _MIN_OCCURRENCES]
        centres = [each.centre for each in groups]
        homes = match(centres, [*self._clusters.values()])
        doubtful = match(centres, [*earlier.values()], -_DOUBT)
        for members, centre in zip(groups, centres, strict=True):
            if centre in homes:
                self._assign(members.points, homes[centre])
            elif centre not in doubtful or centre.extent.occurrences >= _PATIENCE:
                self._assign(members.points, self._new_cluster(members))

    def _grow(self, earlier: Mapping[str, Cluster], points: Sequence[Point]) -> None:
        """A cluster's first few wordings say little of where the rest will lie."""
        joined: defaultdict[str, list[Point]] = defaultdict(list)
        for point in points:
            cluster = earlier.get(self._grouping.assigned.get(point.rationale.key, ""))
            if (
                cluster
                and len(cluster.examples) < KEPT_EXAMPLES
                and not is_templated(cluster.names)
            ):
                joined[cluster.cluster_id].append(point)
        for cluster_id, newcomers in islice(joined.items(), _GROWN_AT_ONCE):
            self._clusters[cluster_id] = self._grown(earlier[cluster_id], newcomers)

    def _grown(self, cluster: Cluster, newcomers: Sequence[Point]) -> Cluster:
        """It keeps its title, by which people know it, and the examples that an LLM was shown."""
        examples = points_of(dict(cluster.examples), self._mapper, self._arguments)
        wordings = wordings_in([*examples, *newcomers])
        old = [each for each in wordings if each[0] in examples]
        new = wordings[len(old) :][: KEPT_EXAMPLES - len(examples)]
        if not new:
            return cluster
        centre = Group([*old, *new]).centre
        return replace(
            _centred(cluster, centre),
            names=sorted(centre.place.names),
            examples=[*cluster.examples, *map(_example, new)],
        )

    def _new_cluster(self, members: Group) -> Cluster:
        ranked = members.by_typicality()
        typical, count = ranked[0][0].rationale, min(len(ranked), KEPT_EXAMPLES)
        cluster_id = f"c-{typical.key[:8]}"
        while cluster_id in self._clusters:
            cluster_id = f"c-{xxh32_hexdigest((cluster_id + typical.key).encode())}"
        cluster = Cluster(
            cluster_id=cluster_id,
            pattern=members.pattern,
            title=title_of([point.rationale for wording in ranked for point in wording]),
            centroid=[],
            profile={},
            space=self._mapper.space,
            tool=typical.tool,
            names=sorted(members.centre.place.names),
            examples=[_example(ranked[at * len(ranked) // count]) for at in range(count)],
        )
        self._clusters[cluster_id] = _centred(cluster, members.centre)
        return self._clusters[cluster_id]


def _example(wording: Wording) -> tuple[Rationale, int]:
    return wording[0].rationale, occurrences_of(wording)


def _centred(cluster: Cluster, centre: Point) -> Cluster:
    vector, profile, _ = centre.place
    tightness = centre.extent.tightness
    return replace(cluster, centroid=vector.tolist(), profile=profile, tightness=tightness)


def _peers(point: Point) -> Hashable:
    """The set within which its cause lies, whose wordings may be mapped to different patterns."""
    rationale = point.rationale
    kind = rationale.rubric if rationale.pattern == UNMAPPED else rationale.pattern
    return kind, rationale.tool, point.bar
