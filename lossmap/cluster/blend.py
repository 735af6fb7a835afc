"""How much each part of a rationale counts in its point, by the model and the rationale's size."""

from typing import NamedTuple

import numpy as np

from lossmap.cluster.bar import Bar
from lossmap.cluster.embedding import Embedder

STORY_FROM_TO = (38, 46)
"""Words. A long rationale retells its whole case, most of which is incidental."""
_WORDY_FROM_TO = (4, 8)
"""Words in the subject. Many are mostly the particulars of one case, which hide the cause."""


class Weights(NamedTuple):
    """The whole text has the rest, up to 1."""

    subject: float
    subject_words: float
    profile: float
    tightness: float
    """No weight: how alike two such rationales of one cause are expected to be."""


class Blend(NamedTuple):
    bar: Bar
    terse: Weights
    wordy: Weights
    story: Weights

    def weights(self, subject_words: int, story_words: int) -> Weights:
        """They shade into each other, so that one word more changes little."""
        brief = _between(self.terse, self.wordy, subject_words, _WORDY_FROM_TO)
        return _between(brief, self.story, story_words, STORY_FROM_TO)


_BRIEF = Weights(0.43, 0.11, 0.25, tightness=0.5)
_GENERAL = Blend(
    Bar(0.15, per_tightness=0.45, for_one_offs=0.1, for_established=0.05, for_repetitive=0.06),
    terse=_BRIEF,
    wordy=_BRIEF,
    story=Weights(0.23, 0.06, 0.6, tightness=0.6),
)
_TUNED = Blend(
    Bar(-0.12, per_tightness=0.82, for_one_offs=0.22, for_established=0.08, for_repetitive=0.2),
    terse=Weights(0.28, 0.15, 0.05, tightness=0.46),
    wordy=Weights(0.2, 0.03, 0.12, tightness=0.46),
    story=Weights(0.1, 0.1, 0.6, tightness=0.6),
)


def blend_for(embedder: Embedder) -> Blend:
    return _TUNED if embedder.is_tuned else _GENERAL


def _between(first: Weights, last: Weights, size: int, sizes: tuple[int, int]) -> Weights:
    share = float(np.interp(size, sizes, (0, 1)))
    return Weights(*(a + (b - a) * share for a, b in zip(first, last, strict=True)))
