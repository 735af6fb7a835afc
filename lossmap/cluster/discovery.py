"""Propose groups among rationales that fit no known cluster."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from statistics import fmean

import numpy as np

from lossmap.cluster.bar import Extent, columns_of
from lossmap.cluster.density import dense_regions
from lossmap.cluster.linkage import link
from lossmap.cluster.names import Names
from lossmap.cluster.points import Place, Point, matrix_of, patterns_in, similarities

LARGE_SET = 2000
"""From this many wordings on, UMAP and HDBSCAN cut a set into regions first."""

_SAME_WORDING = 0.9
_NAMED_BY = 0.4

Wording = list[Point]
"""Rationales that differ in little but a name. The first stands for all."""


class Group:
    """Each wording counts once, so that a frequent one does not pull the centre off the rest."""

    def __init__(self, wordings: Iterable[Wording]) -> None:
        self.wordings = list(wordings)
        self.points = list(chain.from_iterable(self.wordings))

    @cached_property
    def centre(self) -> Point:
        points, size = [wording[0] for wording in self.wordings], len(self.wordings)
        places = [point.place for point in points]
        names = Counter(name for place in places for name in place.names)
        place = Place(
            np.mean([place.vector for place in places], axis=0),
            _mean([place.profile for place in places]),
            Names(name for name, count in names.items() if count >= _NAMED_BY * size),
        )
        # The mean over all pairs, with what is expected of a wording in place of its own 1.
        unshared = fmean(1 - point.extent.tightness for point in points)
        tightness = place.square - unshared / size
        extent = Extent(size, occurrences_of(self.points), tightness)
        scores = _mean([point.scores for point in points])
        claim = max(point.claim for point in self.points)
        return replace(points[0], place=place, extent=extent, scores=scores, claim=claim)

    @property
    def pattern(self) -> str:
        return max(self.centre.scores, key=self.centre.scores.__getitem__)

    def parted(self) -> list["Group"]:
        """Members that another pattern than the group's has claimed make groups of their own."""
        claims = {point.claim for point in self.points} - {""}
        if not claims or not (others := claims - {self.pattern}):
            return [self]
        parts = [self._claimed_by({claim}) for claim in sorted(others)]
        rest = self._claimed_by({"", self.pattern})
        return [*parts, *(rest.parted() if rest.points else ())]

    def _claimed_by(self, claims: set[str]) -> "Group":
        wordings = ([point for point in each if point.claim in claims] for each in self.wordings)
        return Group(filter(None, wordings))

    def by_typicality(self) -> list[Wording]:
        places = [wording[0].place for wording in self.wordings]
        # Rounded, since the two members of a pair are equally typical but for rounding errors.
        nearness = similarities(places, [self.centre.place])[:, 0].round(4)
        return [self.wordings[at] for at in np.argsort(-nearness, kind="stable")]


def occurrences_of(points: Iterable[Point]) -> int:
    return sum(point.extent.occurrences for point in points)


def wordings_in(points: Sequence[Point]) -> list[Wording]:
    places = [point.place for point in points]
    is_same = similarities(places, places) >= max(_SAME_WORDING, points[0].bar.base)
    np.fill_diagonal(is_same, True)
    is_free = np.ones(len(points), dtype=bool)
    wordings = []
    for first, row in enumerate(is_same):
        if is_free[first]:
            wordings.append([points[at] for at in np.flatnonzero(row & is_free).tolist()])
            is_free &= ~row
    return wordings


def propose(sets: Iterable[Sequence[Point]]) -> list[Group]:
    """The groups in each set. All sets come at once, so that one worker serves them."""
    pieces = [[Group([wording]) for wording in wordings_in(points)] for points in sets]
    large = [at for at, each in enumerate(pieces) if len(each) >= LARGE_SET]
    places = [[piece.centre.place for piece in pieces[at]] for at in large]
    labelled = dense_regions([matrix_of(each, patterns_in(each)) for each in places])
    for at, labels in zip(large, labelled, strict=True):
        regions: defaultdict[int, list[Group]] = defaultdict(list)
        for piece, label in zip(pieces[at], labels, strict=True):
            regions[label].append(piece)
        # A region may hold several causes, and each wording of one may be a region.
        pieces[at] = [piece for region in regions.values() for piece in _linked(region)]
    return [part for each in pieces for group in _linked(each) for part in group.parted()]


def _linked(groups: list[Group]) -> list[Group]:
    centres = [group.centre for group in groups]
    places = [centre.place for centre in centres]
    extents = columns_of(centre.extent for centre in centres)
    joined = link(similarities(places, places), extents, centres[0].bar)
    return [Group(chain.from_iterable(groups[at].wordings for at in each)) for each in joined]


def _mean(rows: Sequence[Mapping[str, float]]) -> dict[str, float]:
    keys = sorted({key for row in rows for key in row})
    return {key: sum(row.get(key, 0) for row in rows) / len(rows) for key in keys}
