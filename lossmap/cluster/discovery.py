"""Propose groups among rationales that fit no known cluster."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from statistics import fmean

import numpy as np

from lossmap.cluster.density import dense_regions
from lossmap.cluster.embedding import Vectors
from lossmap.cluster.leeway import leeways
from lossmap.cluster.names import Names
from lossmap.cluster.points import Place, Point, matrix_of, patterns_in, similarities
from lossmap.cluster.taxonomy import FAULT

MIN_OCCURRENCES = 2
LARGE_SET = 2000
"""From this many distinct rationales on, UMAP and HDBSCAN cut a set into regions first."""

_NAMED_BY = 0.2
_FARTHEST = 2.0
_ROUNDING = 1e-3


class Group:
    """Each wording counts once, so that a frequent one does not pull the centre off the rest."""

    def __init__(self, points: Iterable[Point], leeway: float = 0) -> None:
        self.points = list(points)
        self._leeway = leeway
        self.occurrences = sum(point.occurrences for point in self.points)

    @cached_property
    def centre(self) -> Place:
        places, size = [point.place for point in self.points], len(self.points)
        names = Counter(name for place in places for name in place.names)
        return Place(
            np.mean([place.vector for place in places], axis=0),
            {
                p: sum(place.profile.get(p, 0) for place in places) / size
                for p in patterns_in(places)
            },
            Names(name for name, count in names.items() if count >= _NAMED_BY * size),
        )

    @property
    def pattern(self) -> str:
        profile = self.centre.profile
        return max((key for key in profile if not key.startswith(FAULT)), key=profile.__getitem__)

    @cached_property
    def stretched_centre(self) -> Place:
        """Lengthened just enough to hold the members that joined by their leeway."""
        limit = self.points[0].min_similarity
        farthest = self._nearness[self._nearness >= limit - self._leeway].min(initial=limit)
        stretch = (limit + _ROUNDING) / float(farthest) if farthest < limit else 1
        vector, profile, names = self.centre
        return Place(vector * stretch, {key: fit * stretch for key, fit in profile.items()}, names)

    @cached_property
    def _nearness(self) -> Vectors:
        return similarities([point.place for point in self.points], [self.centre])[:, 0]

    @property
    def cohesion(self) -> float:
        """The mean similarity of two members."""
        places = [point.place for point in self.points]
        return float(similarities(places, places)[np.triu_indices(len(places), 1)].mean())

    def by_typicality(self) -> list[Point]:
        # Rounded, since the two members of a pair are equally typical but for rounding errors.
        return [self.points[at] for at in np.argsort(-self._nearness.round(4), kind="stable")]


def propose(sets: Sequence[Sequence[Point]], by_density: bool) -> list[Group]:
    """The groups in each set. All sets come at once, so that one worker serves them."""
    large = [points for points in sets if by_density and len(points) >= LARGE_SET]
    places = [[point.place for point in points] for points in large]
    labels = iter(dense_regions([matrix_of(each, patterns_in(each)) for each in places]))
    groups: list[Group] = []
    for points in sets:
        pieces = [Group([point]) for point in points]
        if by_density and len(points) >= LARGE_SET:
            regions: defaultdict[int, list[Group]] = defaultdict(list)
            for piece, label in zip(pieces, next(labels), strict=True):
                regions[label].append(piece)
            # A region may hold several causes, and each wording of one may be a region.
            pieces = [piece for region in regions.values() for piece in _linked(region)]
        groups += chain.from_iterable(map(_cores, _linked(pieces)))
    return [group for group in groups if group.occurrences >= MIN_OCCURRENCES]


def _cores(group: Group) -> list[Group]:
    """The group, or else its tight parts. Unrelated one-offs of one pattern are loosely alike."""
    margin = fmean(point.founding_margin for point in group.points)
    size = len(group.points)
    if not margin or size < 2:
        return [group]
    # The more there are, the less likely it is that chance brought them together.
    if group.cohesion >= group.points[0].min_similarity + margin * 2 / size:
        return [group]
    return _linked([Group([point]) for point in group.points], margin)


def _linked(groups: list[Group], margin: float = 0) -> list[Group]:
    """Average linkage: join the most similar two, for as long as they are similar enough."""
    if len(groups) < 2:
        return groups
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform

    centres = [group.centre for group in groups]
    table = similarities(centres, centres)
    leeway = np.zeros(len(groups), np.float32)
    # Wordings that are joined already hide how crowded they were.
    if not margin and all(len(group.points) == 1 for group in groups):
        leeway = leeways(table) * np.array([group.points[0].has_leeway for group in groups])
        table += (leeway[:, None] + leeway) / 2
    distances = squareform(_FARTHEST - table, checks=False)
    limit = _FARTHEST - groups[0].points[0].min_similarity - margin
    labels = fcluster(linkage(distances, "average"), limit, "distance")
    joined: defaultdict[int, list[Group]] = defaultdict(list)
    for group, label in zip(groups, labels, strict=True):
        joined[label].append(group)
    return [
        Group(chain.from_iterable(g.points for g in parts), float(leeway[labels == label].mean()))
        for label, parts in joined.items()
    ]
