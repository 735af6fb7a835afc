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
_PROFILE_SHARE, _PER_TIGHTNESS, _LEEWAY, _PER_FOREIGNNESS = 0.3, 0.8, 0.025, 0.3
_LONE_TIGHTNESS = 0.4


class OwnPatterns:
    """A profile is a text's scores for our patterns, with `unexplained` last.

    Margins have a row for each text and a column for each of `ids`. One above zero is a match.
    """

    def __init__(self, embedder: Embedder, examples: Sequence[Example], profiles: Vectors) -> None:
        self._embedder = embedder
        self.ids = [*dict.fromkeys(each.patterns[0] for each in examples)]
        labels = np.array([each.patterns[0] for each in examples])
        self._members = [np.flatnonzero(labels == id) for id in self.ids]
        ours = self._cached([mask(each.text) for each in built_in_examples()])
        self._origin, self._whitening = ours.mean(axis=0), _whitening(ours)
        self._examples = self._whitened(self._cached([each.text for each in examples]))
        self._centres = unit(self._means(self._examples))
        self._rivals = self._not_covered(self._whitened(ours))
        means = self._means(_with_profiles(self._examples, profiles))
        self._broad_centres = unit(means)
        self._broad_bars = _PER_TIGHTNESS * np.sqrt(self._tightness(means)) - _LEEWAY
        self._foreignness = self._means(_foreignness(profiles))[:, 0]

    def margins(self, texts: Sequence[str]) -> Vectors:
        """A text must be about as near to an entry as to the nearest of our own examples."""
        vectors = self._vectors(texts)
        to_examples = vectors @ self._examples.T
        nearest = np.stack([to_examples[:, each].max(axis=1) for each in self._members], axis=1)
        by_one = np.maximum(_ONE_EXAMPLE * nearest, nearest**_AS_WRITTEN)
        nearness = np.maximum(vectors @ self._centres.T, by_one)
        rivals = np.partition(vectors @ self._rivals.T, -_RIVALS)[:, -_RIVALS:]
        bar = _BAR_WITH_ADAPTER if self._embedder.is_tuned else _BAR
        return np.asarray(nearness - _RIVAL_SHARE * rivals.mean(axis=1, keepdims=True) - bar)

    def broad_margins(self, texts: Sequence[str], profiles: Vectors) -> Vectors:
        """For entries that stand in for ours. The more their examples vary, the more they take."""
        nearness = _with_profiles(self._vectors(texts), profiles) @ self._broad_centres.T
        more_foreign = (_foreignness(profiles) - self._foreignness).clip(0)
        passes = nearness - _PER_FOREIGNNESS * more_foreign > self._broad_bars
        # Of those that it passes, the nearest is best, and not the one that asks least.
        return np.where(passes, nearness, np.float32(0))

    def _not_covered(self, ours: Vectors) -> Vectors:
        """A failure that has no pattern of ours is no rival, once the user has one for it."""
        is_foreign = np.array([each.patterns[0] == UNEXPLAINED for each in built_in_examples()])
        is_covered = (ours @ self._centres.T).max(axis=1) > _COVERS
        return np.asarray(ours[~(is_foreign & is_covered)])

    def _tightness(self, means: Vectors) -> Vectors:
        """How alike two of an entry's examples are. A lone one says nothing of that."""
        sizes = np.array([*map(len, self._members)])
        pairs = (sizes * (means**2).sum(axis=1) - 1) / (sizes - 1).clip(1)
        return np.where(sizes > 1, pairs.clip(0), _LONE_TIGHTNESS)

    def _means(self, rows: Vectors) -> Vectors:
        return np.array([rows[each].mean(axis=0) for each in self._members])

    def _vectors(self, texts: Sequence[str]) -> Vectors:
        return self._whitened(self._embedder.embed([*map(mistake_in, texts)]))

    def _cached(self, texts: Sequence[str]) -> Vectors:
        return example_vectors(self._embedder, [*map(mistake_in, texts)])

    def _whitened(self, vectors: Vectors) -> Vectors:
        return unit((vectors - self._origin) @ self._whitening)


def _whitening(vectors: Vectors) -> Vectors:
    """Damps the directions along which all rationales vary."""
    variances, directions = np.linalg.eigh(np.cov(vectors.T))
    return np.asarray(directions / np.sqrt(variances + _SHRINKAGE * variances.mean()), np.float32)


def _with_profiles(vectors: Vectors, profiles: Vectors) -> Vectors:
    parts = vectors * (1 - _PROFILE_SHARE) ** 0.5, unit(profiles.clip(0)) * _PROFILE_SHARE**0.5
    return np.hstack(parts)


def _foreignness(profiles: Vectors) -> Vectors:
    return unit(profiles.clip(0))[:, -1:]
