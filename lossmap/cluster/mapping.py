"""Map rationales onto a taxonomy, by kernel ridge regression on its examples.

The fit has a closed form and takes a fraction of a second. So it is made on first use, for
whichever model and taxonomy are set, and there are no weights to keep in step with them.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from lossmap.cluster.embedding import Embedder, Vectors, load_embedder
from lossmap.cluster.example_vectors import example_vectors
from lossmap.cluster.faults import FaultModel
from lossmap.cluster.masking import mask
from lossmap.cluster.open_patterns import OpenPatterns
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
_CLAIMED, _CLAIMED_UNOPPOSED = 0.1, 0.45
_ROWS_AT_ONCE = 250
_VIEWS = {terms_in: 0.8, frames_in: 0.6, stems_in: 0.4}


class Mapper:
    def __init__(self, embedder: Embedder, taxonomy: Taxonomy) -> None:
        self.embedder = embedder
        self.taxonomy = taxonomy
        self.space = taxonomy.space(embedder.name)
        self.faults = FaultModel(embedder)
        self.open_patterns = OpenPatterns(embedder)
        self._models: dict[bool, _Regression] = {}

    def scores(self, rationales: Sequence[Rationale]) -> list[Scores]:
        """A pattern that a judge named stands, and costs nothing here."""
        found = [{rationale.pattern or UNEXPLAINED: 1.0} for rationale in rationales]
        undecided: defaultdict[bool, list[int]] = defaultdict(list)
        for at, rationale in enumerate(rationales):
            if self._maps(rationale):
                undecided[rationale.text.count(" ") < _STORY_WORDS].append(at)
        for is_brief, positions in undecided.items():
            rows = self._predict([rationales[at].text for at in positions], is_brief)
            for at, row in zip(positions, rows, strict=True):
                found[at] = self._ranked(rationales[at], row)
        return found

    def _predict(self, texts: Sequence[str], are_brief: bool) -> Iterator[Scores]:
        # Without our patterns, more examples of them would only outweigh the user's few.
        with_brief = are_brief and PATTERNS.keys() <= self.taxonomy.patterns.keys()
        # With the adapter, the stories of real runs fall into worse groups.
        embedder = self.embedder if are_brief else self.embedder.as_published
        if are_brief not in self._models:
            self._models[are_brief] = self._fitted(built_in_examples(with_brief), embedder)
        for start in range(0, len(texts), _ROWS_AT_ONCE):
            part = texts[start : start + _ROWS_AT_ONCE]
            vectors = embedder.embed([*map(mistake_in, part)])
            yield from self._models[are_brief].predict(part, vectors)

    def _maps(self, rationale: Rationale) -> bool:
        # Our LLM judge has ruled out the built-in patterns, but does not know the user's.
        is_open = rationale.pattern == UNEXPLAINED and bool(self.taxonomy.own_ids)
        has_words = any(map(str.isalpha, rationale.text)) and self.embedder.reads(rationale.text)
        return (is_open or rationale.pattern == UNMAPPED) and has_words

    def _ranked(self, rationale: Rationale, row: Scores) -> Scores:
        other_rubrics = _other_rubrics(rationale)
        allowed = row.keys() if rationale.pattern == UNMAPPED else self.taxonomy.own_ids
        fitting = {
            pattern: score
            for pattern, score in row.items()
            if score > 0 and pattern in allowed and not pattern.startswith(other_rubrics)
        }
        fitting[UNEXPLAINED] = max(row[UNEXPLAINED], MIN_SCORE)
        return dict(sorted(fitting.items(), key=lambda item: -item[1]))

    def _fitted(self, built_in: Sequence[Example], embedder: Embedder) -> "_Regression":
        ids = [*self.taxonomy.patterns, UNEXPLAINED]
        examples = [
            Example(mask(each.text), tuple(p for p in each.patterns if p in ids) or (UNEXPLAINED,))
            for each in (*built_in, *self.taxonomy.own_examples)
        ]
        vectors = example_vectors(embedder, [mistake_in(each.text) for each in examples])
        if self.taxonomy.own_examples:
            kept = self._unclaimed(examples, vectors, ids)
            examples, vectors = [examples[at] for at in kept], vectors[kept]
        return _Regression(examples, vectors, ids)

    def _unclaimed(self, examples: list[Example], vectors: Vectors, ids: list[str]) -> list[int]:
        """Drop our examples of unexplained failures that the user's patterns now explain."""
        built_in = range(len(examples) - len(self.taxonomy.own_examples))
        foreign = [at for at in built_in if examples[at].patterns == (UNEXPLAINED,)]
        rest = sorted({*range(len(examples))} - {*foreign})
        model = _Regression([examples[at] for at in rest], vectors[rest], ids)
        rows = model.predict([examples[at].text for at in foreign], vectors[foreign])
        # With none of our patterns left to fit against, every score runs higher.
        limit = _CLAIMED if len(foreign) < len(built_in) else _CLAIMED_UNOPPOSED
        return rest + [
            at
            for at, row in zip(foreign, rows, strict=True)
            if all(row[pattern] < limit for pattern in self.taxonomy.own_ids)
        ]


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
    def __init__(self, examples: Sequence[Example], vectors: Vectors, ids: list[str]) -> None:
        texts = [example.text for example in examples]
        self._ids = ids
        self._vectors = vectors
        self._concepts = TermWeights(concepts_in, texts)
        self._views = [(TermWeights(terms, texts), share) for terms, share in _VIEWS.items()]
        targets = np.zeros((len(examples), len(ids)))
        for row, example in enumerate(examples):
            targets[row, [ids.index(pattern) for pattern in example.patterns]] = _LATER_LABEL
            targets[row, ids.index(example.patterns[0])] = 1
        # Or else a pattern with three examples could never outscore one with sixty.
        targets *= (_TYPICAL_EXAMPLES / targets.sum(axis=0).clip(*_BALANCED_FROM_TO)) ** _BALANCE
        self._weights = self._solved(targets.astype(np.float32))

    def predict(self, texts: Sequence[str], vectors: Vectors) -> list[Scores]:
        rows = self._kernel(texts, vectors) @ self._weights
        return [dict(zip(self._ids, row, strict=True)) for row in rows.tolist()]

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
