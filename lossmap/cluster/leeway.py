"""How much less alike than usual two rationales may be, where nothing else is near them.

Judges' own words for one cause lie far apart, and two causes in one template lie close. No one
threshold suits both, so it follows how near a rationale's nearest neighbours are.
"""

import numpy as np

from lossmap.cluster.embedding import Vectors

MOST_LEEWAY = 0.1
_SAME_WORDING = 0.95
_FEWEST_WORDINGS = 15
"""Among fewer, a rationale may have no neighbours merely because they have yet to arrive."""
_NEIGHBOURS = 3
_CROWDED, _LEEWAY_PER_DISTANCE = 0.62, 0.5


def leeways(similarities: Vectors) -> Vectors:
    """For each row of a square table. A wording counts once, whatever names were put into it."""
    size = len(similarities)
    is_same = (similarities >= _SAME_WORDING) | np.eye(size, dtype=bool)
    is_first = is_same.argmax(axis=1) == np.arange(size)
    if is_first.sum() < _FEWEST_WORDINGS:
        return np.zeros(size, np.float32)
    others = similarities[:, is_first]
    others[is_same[:, is_first]] = 0
    others.partition(-_NEIGHBOURS)
    nearness = others[:, -_NEIGHBOURS:].mean(axis=1)
    leeway: Vectors = ((_CROWDED - nearness) * _LEEWAY_PER_DISTANCE).clip(0, MOST_LEEWAY)
    return leeway
