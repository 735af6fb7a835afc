"""Map and cluster a file of rationales from any judge, with no server."""

import io
import os
from collections import Counter
from pathlib import Path

import msgspec
from msgspec import Struct

from lossmap.cluster.masking import unmapped
from lossmap.cluster.taxonomy import load_taxonomy
from lossmap.ingest.files.json_stream import Broken, json_objects, without_half_characters
from lossmap.ingest.files.opening import opened
from lossmap.pipeline.settings import load_settings
from lossmap.schemas.clusters import Clustered, Grouping, Placement, Rationale
from lossmap.schemas.errors import LossmapError
from lossmap.schemas.taxonomy import UNEXPLAINED

_SHAPE = 'A line looks like {"id": "r1", "text": "Why it failed", "rubric": "tool_use"}.'


class _Line(Struct):
    id: str | int
    text: str | None
    rubric: str | None = None


def cluster_rationales(
    path: str | os.PathLike[str],
    *,
    model: str | None = None,
    taxonomy: str | os.PathLike[str] | None = None,
    config: Path | None = None,
) -> Clustered:
    """Give each line of `{"id", "text", "rubric"?}` its patterns and its cluster.

    A line that cannot be read raises nothing: it is listed in `problems`.
    """
    settings = load_settings(config, embedding_model=model, taxonomy=taxonomy and Path(taxonomy))
    patterns = load_taxonomy(settings.taxonomy)
    lines, problems = _read(Path(path))
    waiting = Counter(rationale for _, rationale in lines if rationale.text)
    grouping, notes = Grouping(), []
    if waiting:
        from lossmap.cluster.grouping import group
        from lossmap.cluster.mapping import load_mapper

        mapper = load_mapper(settings.embedding_model, patterns)
        grouping = group(waiting, [], mapper)
        if unread := sum(not mapper.embedder.reads(each.text) for each in waiting.elements()):
            notes.append(
                f"{unread:,} rationales are in a script that the default model cannot read, so "
                "they stay unexplained. Name a multilingual model with --model."
            )
        if unread := len(patterns.own_examples) - len(mapper.own_examples):
            notes.append(
                f"{unread:,} examples or descriptions in the taxonomy were left out, as the model "
                "can read no word of them. Write them as sentences in a language that it knows."
            )
    placements = [
        Placement(
            id, grouping.patterns.get(each.key, [UNEXPLAINED]), grouping.assigned.get(each.key)
        )
        for id, each in lines
    ]
    return Clustered(placements, grouping.created, patterns.patterns, problems, notes)


def _read(path: Path) -> tuple[list[tuple[str | int, Rationale]], list[str]]:
    lines, problems = [], []
    try:
        with opened(path) as stream:
            for item in json_objects(io.TextIOWrapper(stream, "utf-8-sig")):
                if isinstance(item, Broken):
                    problems.append(f"{path}:{item.line}: {item.reason}")
                    continue
                try:
                    line = msgspec.convert(without_half_characters(item), _Line)
                except msgspec.ValidationError as error:
                    problems.append(f"{path}:{item.line}: {error}. {_SHAPE}")
                else:
                    rubric = (line.rubric or "").strip().lower()
                    lines.append((line.id, unmapped(line.text or "", rubric)))
    except OSError as error:
        raise LossmapError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise LossmapError(f"{path} is not UTF-8 text. Save it as UTF-8 JSON Lines.") from error
    return lines, problems
