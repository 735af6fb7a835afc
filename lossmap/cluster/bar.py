"""How alike two groups of rationales must be, to be one cause. A rationale is a group of one.

Judges' own words for one cause lie far apart, and two causes in one template lie close. No one
threshold suits both, so it follows how alike each group is within.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from lossmap.cluster.embedding import Vectors

_TIGHTEST = 0.75
"""Groups that are tighter still differ in their phrasing more than in their cause."""
_FEW_TO_MANY = (5, 10)


class Extent(NamedTuple):
    wordings: int
    occurrences: int
    tightness: float
    """How alike two of its wordings are. For one wording, how alike the next is expected to be."""


class Bar(NamedTuple):
    base: float
    per_tightness: float = 0
    for_one_offs: float = 0
    """Two rationales that each occur once are often alike by chance."""
    for_established: float = 0
    """Two groups of many wordings have each shown that it is a cause of its own."""
    for_repetitive: float = 0
    """A cluster whose few wordings keep recurring is unlikely to have another."""

    def to_join(self, extent: Extent, clusters: Vectors) -> Vectors:
        wordings, occurrences, _ = clusters
        are_few = np.interp(wordings, _FEW_TO_MANY, (1, 0))
        bar: Vectors = self.for_repetitive * are_few * (1 - wordings / occurrences)
        return bar + self.between(np.array(extent, np.float32), clusters)

    def between(self, first: Vectors, second: Vectors) -> Vectors:
        """Each is from `columns_of`, and the two are broadcast against each other."""
        (wordings, occurrences, tightness), (wordings_2, occurrences_2, tightness_2) = first, second
        bar: Vectors = (
            self.base
            + self.per_tightness * np.sqrt((tightness * tightness_2).clip(0, _TIGHTEST**2))
            + self.for_one_offs * 2 / (occurrences + occurrences_2)
            + self.for_established * (1 - 1 / np.minimum(wordings, wordings_2))
        )
        return bar


def columns_of(extents: Iterable[Extent]) -> Vectors:
    return np.array([*extents], np.float32).T.copy()
