"""How much each part of a rationale counts in its point, by the model and the rationale's size."""

from typing import NamedTuple

import numpy as np

from lossmap.cluster.embedding import Embedder
from lossmap.cluster.mapping import STORY_WORDS

_WORDY_FROM_TO = (4, 8)
"""Words in the subject. Many are mostly the particulars of one case, which hide the cause."""
_STORY_FROM_TO = (STORY_WORDS - 4, STORY_WORDS + 3)


class Weights(NamedTuple):
    subject: float
    whole_text: float
    subject_words: float
    profile: float


class Blend(NamedTuple):
    min_similarity: float
    """The mean similarity to a cluster's founders from which prose belongs to it."""
    terse: Weights
    wordy: Weights
    story: Weights
    least_for_leeway: int
    """Occurrences. Untuned, a one-off would too often take a loose group's pattern for its own."""
    one_off_margin: float
    """How much more alike than `min_similarity` two one-offs must be, to found a cluster."""

    def weights(self, subject_words: int, story_words: int) -> Weights:
        """They shade into each other, so that one word more changes little."""
        brief = _between(self.terse, self.wordy, subject_words, _WORDY_FROM_TO)
        return _between(brief, self.story, story_words, _STORY_FROM_TO)


_BRIEF = Weights(0.43, 0.21, 0.11, 0.25)
_GENERAL = Blend(
    0.42, _BRIEF, _BRIEF, Weights(0.23, 0.11, 0.06, 0.6), least_for_leeway=2, one_off_margin=0
)
_TUNED = Blend(
    0.36,
    terse=Weights(0.43, 0.33, 0.19, 0.05),
    # Over 1 in all, since two accounts in free words are never as alike as two short notes.
    wordy=Weights(0.28, 1.0, 0.05, 0.05),
    story=Weights(0.12, 0.16, 0.07, 0.52),
    least_for_leeway=1,
    one_off_margin=0.14,
)


def blend_for(embedder: Embedder) -> Blend:
    return _TUNED if embedder.is_tuned else _GENERAL


def _between(first: Weights, last: Weights, size: int, sizes: tuple[int, int]) -> Weights:
    share = float(np.interp(size, sizes, (0, 1)))
    return Weights(*(a + (b - a) * share for a, b in zip(first, last, strict=True)))
