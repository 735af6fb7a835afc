"""Map rationales onto a taxonomy, by kernel ridge regression on our examples.

The fit has a closed form and takes a fraction of a second. So it is made on first use, for
whichever model is set, and there are no weights to keep in step with it.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lossmap.cluster.broad_patterns import BroadPatterns
from lossmap.cluster.embedding import Embedder, Vectors, load_embedder
from lossmap.cluster.example_vectors import example_vectors
from lossmap.cluster.faults import FaultModel
from lossmap.cluster.masking import mask
from lossmap.cluster.open_patterns import OpenPatterns
from lossmap.cluster.own_patterns import OwnPatterns
from lossmap.cluster.taxonomy import Example, Taxonomy, built_in_examples
from lossmap.cluster.term_weights import TermWeights
from lossmap.cluster.wording import concepts_in, frames_in, mistake_in, stems_in, terms_in
from lossmap.schemas.clusters import UNMAPPED, Rationale
from lossmap.schemas.taxonomy import PATTERNS, UNEXPLAINED
from lossmap.schemas.verdict import RUBRICS

Scores = dict[str, float]
"""The patterns that may fit, best first. A typical example scores about 1."""

MIN_SCORE = 0.07
"""A rationale that no pattern reaches this with is unexplained."""

_STORY_WORDS = 35
"""From about this length on, a rationale retells its whole case."""

_MAX_PATTERNS = 3
_ALSO_FITS, _SHARE_OF_BEST = 0.2, 0.4
_LATER_LABEL = 0.7
_RIDGE = 0.5
_TYPICAL_EXAMPLES, _BALANCE = 30, 0.3
_BALANCED_FROM_TO = (8, 200)
_DROPPED = 0.5
"""A pattern that the user has dropped speaks for `unexplained`, with this share of its score."""
_OWN, _TYPICAL, _SHARE_OF_BEST_MARGIN = 1.3, 0.3, 0.75
_BEYOND_DOUBT = 0.2
_IDS = [*PATTERNS, UNEXPLAINED]
_ROWS_AT_ONCE = 250
_VIEWS = {terms_in: 0.8, frames_in: 0.6, stems_in: 0.4}


class Fit(NamedTuple):
    scores: Scores
    claim: str = ""
    """An entry of the user's file that fits beyond doubt. No cluster's pattern overrules it."""


class Mapper:
    def __init__(self, embedder: Embedder, taxonomy: Taxonomy) -> None:
        self.embedder = embedder
        self.taxonomy = taxonomy
        self.space = taxonomy.space(embedder.name)
        self.faults = FaultModel(embedder)
        self.open_patterns = OpenPatterns(embedder)
        self._models: dict[bool, _Regression] = {}

    def scores(self, rationales: Sequence[Rationale]) -> list[Scores]:
        return [each.scores for each in self.fits(rationales)]

    def fits(self, rationales: Sequence[Rationale]) -> list[Fit]:
        """A pattern that a judge named stands, and costs nothing here."""
        found = [Fit({rationale.pattern or UNEXPLAINED: 1.0}) for rationale in rationales]
        undecided = [at for at, rationale in enumerate(rationales) if self._maps(rationale)]
        for start in range(0, len(undecided), _ROWS_AT_ONCE):
            part = undecided[start : start + _ROWS_AT_ONCE]
            texts = [rationales[at].text for at in part]
            profiles = self._profiles(texts)
            matches = self._matches(texts, profiles)
            for at, profile, (close, broad) in zip(part, profiles.tolist(), matches, strict=True):
                row = dict(zip(_IDS, profile, strict=True))
                found[at] = self._ranked(rationales[at], row, close, broad)
        return found

    @cached_property
    def own_examples(self) -> list[Example]:
        """Those of the user's that the model can read, masked."""
        masked = (Example(mask(each.text), each.patterns) for each in self.taxonomy.own_examples)
        return [each for each in masked if self._reads(each.text)]

    def _reads(self, masked: str) -> bool:
        return any(map(str.isalpha, masked)) and self.embedder.reads(masked)

    def _maps(self, rationale: Rationale) -> bool:
        # Our LLM judge has ruled out the built-in patterns, but does not know the user's.
        is_open = rationale.pattern == UNEXPLAINED and bool(self.taxonomy.own_ids)
        return (is_open or rationale.pattern == UNMAPPED) and self._reads(rationale.text)

    def _profiles(self, texts: Sequence[str]) -> Vectors:
        """Each text's scores for `_IDS`."""
        profiles = np.empty((len(texts), len(_IDS)), np.float32)
        by_length: defaultdict[bool, list[int]] = defaultdict(list)
        for at, text in enumerate(texts):
            by_length[text.count(" ") < _STORY_WORDS].append(at)
        for is_brief, positions in by_length.items():
            if is_brief not in self._models:
                # With the adapter, the stories of real runs fall into worse groups.
                embedder = self.embedder if is_brief else self.embedder.as_published
                self._models[is_brief] = _Regression(embedder, built_in_examples(is_brief))
            profiles[positions] = self._models[is_brief].predict([texts[at] for at in positions])
        return profiles

    @cached_property
    def _own(self) -> OwnPatterns | None:
        return OwnPatterns(self.embedder, self.own_examples) if self.own_examples else None

    @cached_property
    def _broad(self) -> BroadPatterns | None:
        if not (self._own and self.taxonomy.replaces_ours):
            return None
        texts = [each.text for each in self.own_examples]
        parts = (texts[at : at + _ROWS_AT_ONCE] for at in range(0, len(texts), _ROWS_AT_ONCE))
        return BroadPatterns(self._own, np.vstack([*map(self._profiles, parts)]))

    def _matches(self, texts: Sequence[str], profiles: Vectors) -> list[tuple[Scores, Scores]]:
        """Each text's margins for the entries of the user's file: close ones, and broad ones."""
        if not (own := self._own):
            return [({}, {})] * len(texts)

        def named(margins: Vectors) -> Scores:
            return {own.ids[at]: float(margins[at]) for at in np.flatnonzero(margins > 0)}

        vectors = own.vectors(texts)
        close = own.margins(vectors)
        broad = self._broad.margins(vectors, profiles) if self._broad else np.zeros_like(close)
        return [*zip(map(named, close), map(named, broad), strict=True)]

    def _ranked(self, rationale: Rationale, row: Scores, close: Scores, broad: Scores) -> Fit:
        other_rubrics = _other_rubrics(rationale)

        def possible(scores: Scores) -> Scores:
            return {
                pattern: score
                for pattern, score in scores.items()
                if score > 0
                and not pattern.startswith(other_rubrics)
                and (rationale.pattern == UNMAPPED or pattern not in PATTERNS)
            }

        ours = possible(row)
        fitting = {id: score for id, score in ours.items() if id in self.taxonomy.patterns}
        dropped = [ours[id] * _DROPPED for id in PATTERNS.keys() & ours.keys() - fitting.keys()]
        fitting[UNEXPLAINED] = max(row[UNEXPLAINED], MIN_SCORE, *dropped)
        best = max(fitting.values())
        has_gap = fitting[UNEXPLAINED] == best
        # Examples under a pattern of ours keep a text from the user's, even where it is ruled out.
        floor = max((close[id] for id in close.keys() & PATTERNS.keys()), default=0)
        close = {
            id: each for id, each in possible(close).items() if each >= floor or id in PATTERNS
        }
        matches = close or (possible(broad) if has_gap and not floor else {})
        # The user's own word comes first, and more so the better it matches.
        least = _SHARE_OF_BEST_MARGIN * max(matches.values(), default=0)
        for id, margin in matches.items():
            if margin >= least:
                fitting[id] = max(best, _TYPICAL) * (_OWN + margin)
        scores = dict(sorted(fitting.items(), key=lambda item: -item[1]))
        first = next(iter(scores))
        return Fit(scores, first if close.get(first, 0) >= _BEYOND_DOUBT else "")


def load_mapper(model: str | None, taxonomy: Taxonomy) -> Mapper:
    return Mapper(load_embedder(model), taxonomy)


def may_be(rationale: Rationale, pattern: str) -> bool:
    """Whether its judge has left that pattern possible."""
    return rationale.pattern == UNMAPPED and not pattern.startswith(_other_rubrics(rationale))


def _other_rubrics(rationale: Rationale) -> tuple[str, ...]:
    rubric = next((name for name in RUBRICS if name in rationale.rubric), None)
    return tuple(f"{name}." for name in RUBRICS if rubric and name != rubric)


def patterns_of(scores: Scores, first: str | None = None) -> list[str]:
    """The patterns that fit, best first unless `first` is settled. `unexplained` stands alone."""
    first = first or next(iter(scores))
    least = max(_ALSO_FITS, _SHARE_OF_BEST * max(scores.values()))
    others = [p for p, s in scores.items() if s >= least and p not in (first, UNEXPLAINED)]
    return [first] if first == UNEXPLAINED else [first, *others][:_MAX_PATTERNS]


class _Regression:
    def __init__(self, embedder: Embedder, examples: Sequence[Example]) -> None:
        texts = [mask(example.text) for example in examples]
        self._embedder = embedder
        self._vectors = example_vectors(embedder, [*map(mistake_in, texts)])
        self._concepts = TermWeights(concepts_in, texts)
        self._views = [(TermWeights(terms, texts), share) for terms, share in _VIEWS.items()]
        targets = np.zeros((len(examples), len(_IDS)))
        for row, example in enumerate(examples):
            targets[row, [_IDS.index(pattern) for pattern in example.patterns]] = _LATER_LABEL
            targets[row, _IDS.index(example.patterns[0])] = 1
        # Or else a pattern with few examples would seldom outscore one with many.
        targets *= (_TYPICAL_EXAMPLES / targets.sum(axis=0).clip(*_BALANCED_FROM_TO)) ** _BALANCE
        self._weights = self._solved(targets.astype(np.float32))

    def predict(self, texts: Sequence[str]) -> Vectors:
        vectors = self._embedder.embed([*map(mistake_in, texts)])
        return self._kernel(texts, vectors) @ self._weights

    def _solved(self, targets: Vectors) -> Vectors:
        """In parts and in place: copies of the whole kernel would be this process's peak."""
        from scipy.linalg import cho_factor, cho_solve

        kernel = np.empty((len(targets), len(targets)), dtype=np.float32, order="F")
        for start in range(0, len(targets), _ROWS_AT_ONCE):
            part = slice(start, start + _ROWS_AT_ONCE)
            kernel[part] = self._kernel(part, self._vectors[part])
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        return np.asarray(cho_solve(cho_factor(kernel, overwrite_a=True), targets))

    def _kernel(self, texts: Sequence[str] | slice, vectors: Vectors) -> Vectors:
        cosines, concepts = vectors @ self._vectors.T, self._concepts.likeness(texts)
        # The products count a pair that is alike in two ways for more than the sum of both.
        kernel: Vectors = 0.3 * concepts + cosines * (0.4 + 0.7 * cosines + 0.5 * concepts)
        for view, share in self._views:
            kernel += share * view.likeness(texts)
        return kernel
