"""Patterns that say little of a cause: any rule may be broken, and anything may be made up.

All rationales of such a pattern read somewhat alike, so what they share is taken out of each.
"""

from collections.abc import Mapping
from functools import cached_property

from lossmap.cluster.embedding import Embedder, Vectors, unit
from lossmap.cluster.example_vectors import example_vectors
from lossmap.cluster.masking import mask
from lossmap.cluster.taxonomy import built_in_examples
from lossmap.cluster.wording import mistake_in
from lossmap.schemas.taxonomy import UNEXPLAINED

_OPEN = (
    *("hallucination.unsupported_claim", "hallucination.contradicted_claim"),
    *("task_success.constraint_violation", UNEXPLAINED),
)


class OpenPatterns:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    def taken_from(self, vector: Vectors, scores: Mapping[str, float]) -> Vectors:
        """Each goes as far as it fits."""
        total = sum(score**2 for score in scores.values())
        for pattern in filter(scores.__contains__, _OPEN):
            direction, share = self._directions[pattern], scores[pattern] ** 2 / total
            vector = vector - direction * (share * float(vector @ direction))
        return unit(vector)

    @cached_property
    def _directions(self) -> dict[str, Vectors]:
        examples = [each for each in built_in_examples() if each.patterns[0] in _OPEN]
        vectors = example_vectors(self._embedder, [mistake_in(mask(e.text)) for e in examples])
        return {
            pattern: unit(vectors[[each.patterns[0] == pattern for each in examples]].mean(axis=0))
            for pattern in _OPEN
        }
