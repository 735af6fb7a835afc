"""Rationales as points, whose dot product says how likely two are to share a cause.

A sentence's own vector follows its topic and its phrasing. So a point has two more parts: what
the failure was about, and how well each pattern and each kind of a tool's fault fits it.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from xxhash import xxh3_128_digest

from lossmap.cluster.blend import blend_for
from lossmap.cluster.embedding import Embedder, Vectors, unit
from lossmap.cluster.mapping import STORY_WORDS, Mapper, Scores
from lossmap.cluster.names import Arguments, Names, conflicts, is_templated
from lossmap.cluster.proper_names import without_names
from lossmap.cluster.wording import concepts_in, mistake_in, stems_in, subject_of
from lossmap.schemas.clusters import UNMAPPED, Cluster, Rationale

TEMPLATE, UNREAD = 0.8, 0.97
"""The mean similarity to a cluster's founders from which such a rationale belongs to it."""
CONFLICT = 0.5
"""What naming different things takes off a similarity."""
_DISCORD, _AGREED = 0.8, 0.75

_THEMES = {"tone", "slow"}
_CASE = re.compile(r"\(\w+ #\)|\b(?:for|in|on|at) \w+ #")
_BEYOND_LIMIT, _PLAUSIBLE = (0, 0.14), (0.7, 0.15)


class Place(NamedTuple):
    """Where a rationale lies, or the centre of several."""

    vector: Vectors
    profile: dict[str, float]
    names: Names


@dataclass(frozen=True, eq=False)
class Point:
    rationale: Rationale
    occurrences: int
    scores: Scores
    place: Place
    min_similarity: float
    has_leeway: bool
    founding_margin: float

    def may_be(self, pattern: str, similarity: float) -> bool:
        """The nearer a cluster is, the more its pattern counts against the point's own."""
        share = float(np.interp(similarity - self.min_similarity, _BEYOND_LIMIT, _PLAUSIBLE))
        return self.scores.get(pattern, 0) >= share * max(self.scores.values())


def points_of(
    waiting: Mapping[Rationale, int], mapper: Mapper, arguments: Arguments
) -> list[Point]:
    rationales, blend = list(waiting), blend_for(mapper.embedder)
    mistakes = [mistake_in(rationale.text, rationale.tool) for rationale in rationales]
    subjects = [*map(_subject, mistakes, map(arguments.services_in, rationales))]
    parts = [*map(mapper.embedder.embed, (subjects, mistakes)), np.array([*map(_bag, subjects)])]
    all_scores = mapper.scores(rationales)
    # A long one-off retells its whole case, and most of what it names is incidental.
    lengths = [r.text.count(" ") * (r.pattern == UNMAPPED and waiting[r] == 1) for r in rationales]
    brief = (at for at, length in enumerate(lengths) if length < STORY_WORDS)
    faults = mapper.faults.scores({at: (mistakes[at], all_scores[at]) for at in brief})
    points = []
    for at, (rationale, scores) in enumerate(zip(rationales, all_scores, strict=True)):
        limit = _strict_limit(rationale, mapper.embedder)
        weights = blend.weights(0 if limit else len(subjects[at].split()), lengths[at])
        *of_parts, of_profile = (weight**0.5 for weight in weights)
        text = np.hstack(
            [part[at] * of_part for part, of_part in zip(parts, of_parts, strict=True)]
        )
        names = arguments.names_in(rationale) if lengths[at] < STORY_WORDS else Names()
        fits = scores | faults.get(at, {})
        profile = (unit(np.array([*fits.values()])) * of_profile).tolist()
        place = Place(text, dict(zip(fits, profile, strict=True)), names)
        count = waiting[rationale]
        has_leeway = not limit and count >= blend.least_for_leeway
        margin = blend.one_off_margin * (not limit and count == 1 and lengths[at] < STORY_WORDS)
        limit = limit or blend.min_similarity
        points.append(Point(rationale, count, scores, place, limit, has_leeway, margin))
    return points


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
    agreement = unit(_profiles(rows, patterns)) @ unit(_profiles(columns, patterns)).T
    result *= 1 - _DISCORD * (_AGREED - agreement).clip(0)
    result[conflicts([row.names for row in rows], [column.names for column in columns])] -= CONFLICT
    return result


def patterns_in(places: Sequence[Place]) -> list[str]:
    return sorted({pattern for place in places for pattern in place.profile})


def matrix_of(places: Sequence[Place], patterns: Sequence[str]) -> Vectors:
    vectors = [place.vector for place in places]
    return np.hstack([vectors, _profiles(places, patterns)], dtype=np.float32)


def _profiles(places: Sequence[Place], patterns: Sequence[str]) -> Vectors:
    rows = [[place.profile.get(pattern, 0) for pattern in patterns] for place in places]
    return np.array(rows, dtype=np.float32)


def assign(points: Sequence[Point], clusters: Sequence[Cluster]) -> Iterator[tuple[Point, Cluster]]:
    """Pair each point with the nearest cluster that is near enough, and of a pattern that fits."""
    if not clusters or not points:
        return
    clusters = sorted(clusters, key=lambda cluster: cluster.cluster_id)
    centres = [Place(np.array(c.centroid, np.float32), c.profile, Names(c.names)) for c in clusters]
    table = similarities([point.place for point in points], centres)
    for point, row in zip(points, table, strict=True):
        near = np.flatnonzero(row >= point.min_similarity)
        for index in near[np.argsort(-row[near], kind="stable")]:
            cluster = clusters[index]
            # A check's wording is exact, so it joins no cluster of looser ones.
            is_looser = point.rationale.templated and not is_templated(cluster.names)
            if point.may_be(cluster.pattern, row[index]) and not is_looser:
                yield point, cluster
                break
