"""A looser match with a user's entries, for a taxonomy in which they stand in for ours."""

import numpy as np

from lossmap.cluster.embedding import Vectors, unit
from lossmap.cluster.own_patterns import OwnPatterns

_PROFILE_SHARE, _PER_TIGHTNESS, _LEEWAY, _PER_FOREIGNNESS = 0.3, 0.8, 0.025, 0.3
_LONE_TIGHTNESS = 0.4


class BroadPatterns:
    """A profile is a text's scores for our patterns, with `unexplained` last."""

    def __init__(self, own: OwnPatterns, profiles: Vectors) -> None:
        means = own.means(_with_profiles(own.examples, profiles))
        self._centres = unit(means)
        self._bars = _PER_TIGHTNESS * np.sqrt(_tightness(own, means)) - _LEEWAY
        self._foreignness = own.means(_foreignness(profiles))[:, 0]

    def margins(self, vectors: Vectors, profiles: Vectors) -> Vectors:
        """The more an entry's examples vary, the more it takes."""
        nearness = _with_profiles(vectors, profiles) @ self._centres.T
        more_foreign = (_foreignness(profiles) - self._foreignness).clip(0)
        passes = nearness - _PER_FOREIGNNESS * more_foreign > self._bars
        # Of those that it passes, the nearest is best, and not the one that asks least.
        return np.where(passes, nearness, np.float32(0))


def _tightness(own: OwnPatterns, means: Vectors) -> Vectors:
    """How alike two of an entry's examples are. A lone one says nothing of that."""
    sizes = np.array([*map(len, own.members)])
    pairs = (sizes * (means**2).sum(axis=1) - 1) / (sizes - 1).clip(1)
    return np.where(sizes > 1, pairs.clip(0), _LONE_TIGHTNESS)


def _with_profiles(vectors: Vectors, profiles: Vectors) -> Vectors:
    parts = vectors * (1 - _PROFILE_SHARE) ** 0.5, unit(profiles.clip(0)) * _PROFILE_SHARE**0.5
    return np.hstack(parts)


def _foreignness(profiles: Vectors) -> Vectors:
    return unit(profiles.clip(0))[:, -1:]
