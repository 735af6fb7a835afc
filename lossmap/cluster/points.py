"""Rationales as points, whose dot product says how likely two are to share a cause.

A sentence's own vector follows its topic and its phrasing. So a point has two more parts: what
the failure was about, and how well each pattern and each kind of a tool's fault fits it.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from statistics import fmean
from typing import NamedTuple

import numpy as np
from xxhash import xxh3_128_digest

from lossmap.cluster.bar import Bar, Extent
from lossmap.cluster.blend import STORY_FROM_TO, blend_for
from lossmap.cluster.embedding import Embedder, Vectors, unit
from lossmap.cluster.mapping import Mapper, Scores
from lossmap.cluster.names import PATTERN, Arguments, Names, conflicts
from lossmap.cluster.proper_names import without_names
from lossmap.cluster.taxonomy import FAULT
from lossmap.cluster.wording import concepts_in, mistake_in, stems_in, subject_of
from lossmap.schemas.clusters import UNMAPPED, Rationale
from lossmap.schemas.taxonomy import UNEXPLAINED

TEMPLATE, UNREAD = 0.75, 0.97
"""The mean similarity to a cluster's examples from which such a rationale belongs to it."""
_CONFLICT = 0.2
"""What is left of a similarity where the two name different things."""
_DISCORD = 0.8
_AGREED = (0.12, 0.3), (0.4, 0.75)
_AGREED_ON_FAULTS = (0, 0.5), (0.4, 0.6)

_SURE_SCORE, _SHARE_OF_SURE = 0.35, 0.6

_THEMES = {"tone", "slow"}
_CASE = re.compile(r"\(\w+ #\)|\b(?:for|in|on|at) \w+ #")


class Place(NamedTuple):
    """Where a rationale lies, or the centre of several."""

    vector: Vectors
    profile: dict[str, float]
    names: Names

    @property
    def square(self) -> float:
        return float(self.vector @ self.vector) + sum(fit**2 for fit in self.profile.values())


@dataclass(frozen=True, eq=False)
class Point:
    rationale: Rationale
    scores: Scores
    place: Place
    extent: Extent
    bar: Bar
    claim: str


def points_of(
    waiting: Mapping[Rationale, int], mapper: Mapper, arguments: Arguments
) -> list[Point]:
    rationales, blend = list(waiting), blend_for(mapper.embedder)
    mistakes = [mistake_in(rationale.text, rationale.tool) for rationale in rationales]
    subjects = [*map(_subject, mistakes, map(arguments.services_in, rationales))]
    wholes, of_subjects = map(mapper.embedder.embed, (mistakes, subjects))
    mapped = mapper.fits(rationales)
    all_scores = [each.scores for each in mapped]
    lengths = [*map(_story_words, rationales, waiting.values(), all_scores)]
    is_brief = [length < fmean(STORY_FROM_TO) for length in lengths]
    brief = compress(range(len(rationales)), is_brief)
    faults = mapper.faults.scores({at: (mistakes[at], all_scores[at]) for at in brief})
    points = []
    for at, (rationale, (scores, claim)) in enumerate(zip(rationales, mapped, strict=True)):
        limit = _strict_limit(rationale, mapper.embedder)
        *weights, tightness = blend.weights(0 if limit else len(subjects[at].split()), lengths[at])
        *of_parts, of_profile = (weight**0.5 for weight in (1 - sum(weights), *weights))
        whole = wholes[at]
        if is_brief[at] and not limit:
            whole = mapper.open_patterns.taken_from(whole, scores)
        parts = whole, of_subjects[at], _bag(subjects[at])
        text = np.hstack([part * of_part for part, of_part in zip(parts, of_parts, strict=True)])
        names = arguments.names_in(rationale) if is_brief[at] else Names()
        names |= _sure_patterns(rationale, scores)
        fits = scores | faults.get(at, {})
        profile = (unit(np.array([*fits.values()])) * of_profile).tolist()
        place = Place(text, dict(zip(fits, profile, strict=True)), names)
        extent = Extent(1, waiting[rationale], limit or tightness)
        bar = Bar(limit) if limit else blend.bar
        points.append(Point(rationale, scores, place, extent, bar, claim))
    return points


def _story_words(rationale: Rationale, occurrences: int, scores: Scores) -> int:
    """A long one-off retells its whole case, and most of what it names is incidental."""
    # But what a false claim was about is its cause, and `unexplained` says nothing of one.
    has_telling_pattern = not next(iter(scores)).startswith(("hallucination.", UNEXPLAINED))
    is_story = rationale.pattern == UNMAPPED and occurrences == 1 and has_telling_pattern
    return rationale.text.count(" ") if is_story else 0


def _sure_patterns(rationale: Rationale, scores: Scores) -> Names:
    """A missing argument and an invented one read alike where both texts are mostly its name."""
    best = max(scores.values())
    if rationale.pattern != UNMAPPED or best < _SURE_SCORE:
        return Names()
    return Names(PATTERN + id for id, score in scores.items() if score >= _SHARE_OF_SURE * best)


def _subject(mistake: str, services: set[str]) -> str:
    """With the names of its themes, which "mocked" and "was curt" share where no word is shared."""
    # "For ticket #" and a customer's name say which case it was, and nothing of the cause.
    subject = subject_of(_CASE.sub("", without_names(mistake)))
    subject = " ".join(dict.fromkeys([*sorted(map(str.lower, services)), *subject.split()]))
    return " ".join([*sorted(concepts_in(mistake) & _THEMES), subject or mistake])


def _bag(subject: str) -> Vectors:
    """Each word has a random direction. To a model, a ticket and an appointment are much alike."""
    stems = sorted(stems_in(subject)) or [""]
    digests = b"".join(xxh3_128_digest(stem.encode(errors="replace")) for stem in stems)
    bits = np.unpackbits(np.frombuffer(digests, np.uint8)).reshape(len(stems), -1)
    return unit((bits - 0.5).sum(axis=0))


def _strict_limit(rationale: Rationale, embedder: Embedder) -> float | None:
    """None for prose that the model can read."""
    if not embedder.reads(rationale.text):
        return UNREAD
    return TEMPLATE if rationale.templated else None


def similarities(rows: Sequence[Place], columns: Sequence[Place]) -> Vectors:
    patterns = patterns_in([*rows, *columns])
    result: Vectors = matrix_of(rows, patterns) @ matrix_of(columns, patterns).T
    # Or else one subject would join two kinds of fault. The more is shared, the more goes.
    left, right = _profiles(rows, patterns), _profiles(columns, patterns)
    shortfall = _agreement_asked(left, patterns)[:, None] / 2 - unit(left) @ unit(right).T
    shortfall += _agreement_asked(right, patterns) / 2
    result *= 1 - _DISCORD * shortfall.clip(0, out=shortfall)
    in_conflict = conflicts([row.names for row in rows], [column.names for column in columns])
    result[in_conflict] *= _CONFLICT
    return result


def _agreement_asked(profiles: Vectors, patterns: Sequence[str]) -> Vectors:
    """More where a place rests on its scores, or where they tell of a tool's fault."""
    weights = (profiles**2).sum(axis=1)
    on_faults = (profiles**2) @ [each.startswith(FAULT) for each in patterns] / weights
    asked = np.maximum(np.interp(weights, *_AGREED), np.interp(on_faults, *_AGREED_ON_FAULTS))
    return np.asarray(asked, np.float32)


def patterns_in(places: Sequence[Place]) -> list[str]:
    return sorted({pattern for place in places for pattern in place.profile})


def matrix_of(places: Sequence[Place], patterns: Sequence[str]) -> Vectors:
    vectors = [place.vector for place in places]
    return np.hstack([vectors, _profiles(places, patterns)], dtype=np.float32)


def _profiles(places: Sequence[Place], patterns: Sequence[str]) -> Vectors:
    rows = [[place.profile.get(pattern, 0) for pattern in patterns] for place in places]
    return np.array(rows, dtype=np.float32)
