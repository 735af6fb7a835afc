"""Match rationales with the entries of a user's taxonomy, by nearness to their examples.

In the regression, an entry's few examples would be outweighed by our thousands.
"""

from collections.abc import Sequence

import numpy as np

from lossmap.cluster.embedding import Embedder, Vectors, unit
from lossmap.cluster.example_vectors import example_vectors
from lossmap.cluster.masking import mask
from lossmap.cluster.taxonomy import Example, built_in_examples
from lossmap.cluster.wording import mistake_in
from lossmap.schemas.taxonomy import UNEXPLAINED

_SHRINKAGE = 2
_RIVALS, _RIVAL_SHARE, _COVERS = 3, 0.7, 0.35
_BAR_WITH_ADAPTER, _BAR = 0.06, 0.12
_ONE_EXAMPLE = 0.75
"""What the nearest example alone counts for, so that an odd one out still has an effect."""
_AS_WRITTEN = 5
"""This power of it counts in full, so that an example word for word beats any other entry."""


class OwnPatterns:
    """Margins have a row for each text and a column for each of `ids`. Above zero is a match."""

    def __init__(self, embedder: Embedder, examples: Sequence[Example]) -> None:
        self._embedder = embedder
        self.ids = [*dict.fromkeys(each.patterns[0] for each in examples)]
        labels = np.array([each.patterns[0] for each in examples])
        self.members = [np.flatnonzero(labels == id) for id in self.ids]
        built_in = built_in_examples()
        ours = self._cached([mask(each.text) for each in built_in])
        self._origin, self._whitening = ours.mean(axis=0), _whitening(ours)
        self.examples = self._whitened(self._cached([each.text for each in examples]))
        self._centres = unit(self.means(self.examples))
        # A failure that has no pattern of ours is no rival, once the user has one for it.
        rivals = self._whitened(ours)
        is_foreign = np.array([each.patterns[0] == UNEXPLAINED for each in built_in])
        is_covered = (rivals @ self._centres.T).max(axis=1) > _COVERS
        self._rivals = rivals[~(is_foreign & is_covered)]

    def margins(self, vectors: Vectors) -> Vectors:
        """A text must be about as near to an entry as to the nearest of our own examples."""
        to_examples = vectors @ self.examples.T
        nearest = np.stack([to_examples[:, each].max(axis=1) for each in self.members], axis=1)
        by_one = np.maximum(_ONE_EXAMPLE * nearest, nearest**_AS_WRITTEN)
        nearness = np.maximum(vectors @ self._centres.T, by_one)
        rivals = np.partition(vectors @ self._rivals.T, -_RIVALS)[:, -_RIVALS:]
        bar = _BAR_WITH_ADAPTER if self._embedder.is_tuned else _BAR
        return np.asarray(nearness - _RIVAL_SHARE * rivals.mean(axis=1, keepdims=True) - bar)

    def means(self, rows: Vectors) -> Vectors:
        """From a row for each example, one for each entry."""
        return np.array([rows[each].mean(axis=0) for each in self.members])

    def vectors(self, texts: Sequence[str]) -> Vectors:
        return self._whitened(self._embedder.embed([*map(mistake_in, texts)]))

    def _cached(self, texts: Sequence[str]) -> Vectors:
        return example_vectors(self._embedder, [*map(mistake_in, texts)])

    def _whitened(self, vectors: Vectors) -> Vectors:
        return unit((vectors - self._origin) @ self._whitening)


def _whitening(vectors: Vectors) -> Vectors:
    """Damps the directions along which all rationales vary."""
    variances, directions = np.linalg.eigh(np.cov(vectors.T))
    return np.asarray(directions / np.sqrt(variances + _SHRINKAGE * variances.mean()), np.float32)
