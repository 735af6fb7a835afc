"""The patterns that rationales are mapped onto, with their examples: ours, a user's, or both."""

import re
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any, Literal

import msgspec
import yaml
from msgspec import Struct, field
from xxhash import xxh3_64_hexdigest

from lossmap.schemas.errors import LossmapError
from lossmap.schemas.taxonomy import PATTERNS, UNEXPLAINED, Pattern

MAX_FILE_BYTES = 2**20
MAX_EXAMPLES = 3000

FAULT = "fault:"
"""Starts the name of a kind of fault. No pattern's id has a colon."""

_LAYOUT = 5
"""Raise it when points change, so that stored centres are found again."""

_ID = re.compile(r"\w[\w.-]*")
_SHAPE = "It needs `patterns:`, a list in which each entry has an id, a description and examples."


class Example(Struct, frozen=True):
    text: str
    patterns: tuple[str, ...]
    """Best first."""
    fault: str = ""
    """How a tool failed, as in `fault:time_out`."""


class Taxonomy(Struct, frozen=True):
    patterns: dict[str, Pattern]
    own_examples: list[Example] = field(default_factory=list)
    """From the user's file."""

    @property
    def own_ids(self) -> set[str]:
        return self.patterns.keys() - PATTERNS.keys()

    @property
    def replaces_ours(self) -> bool:
        return not PATTERNS.keys() <= self.patterns.keys()

    def space(self, model: str) -> str:
        """Centres found with another model or taxonomy cannot be compared with this one's."""
        return f"{model} {xxh3_64_hexdigest(ascii((_LAYOUT, self)).encode())}"


BUILT_IN = Taxonomy(PATTERNS)


def built_in_examples(with_brief: bool = True) -> list[Example]:
    """The brief ones each tell of one fault, and blur the scores of a case retold at length."""
    folder = files("lossmap.cluster") / "examples"
    paths = [*folder.iterdir(), *((folder / "brief").iterdir() if with_brief else ())]
    texts = [path.read_text("utf-8") for path in sorted(paths, key=str) if path.is_file()]
    return [example for text in texts for example in _examples_in(text)]


def _examples_in(text: str) -> Iterator[Example]:
    patterns: tuple[str, ...] = ()
    fault = ""
    for line in text.splitlines():
        if line.startswith("["):
            labels = line.strip("[]").split()
            fault = labels.pop() if labels[-1].startswith(FAULT) else ""
            patterns = tuple(labels)
        elif line and not line.startswith("#"):
            yield Example(line, patterns, fault)


class _Entry(Struct, forbid_unknown_fields=True):
    id: str
    description: str = ""
    examples: list[str] | None = None
    category: str = ""
    look_at: str = ""


class _File(Struct, forbid_unknown_fields=True):
    patterns: list[_Entry]
    mode: Literal["extend", "replace"] = "extend"


class _Loader(yaml.BaseLoader):
    """Every value stays text, so `no` and `404` are examples like any other."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            raise yaml.MarkedYAMLError(problem="a key is repeated", problem_mark=node.start_mark)
        return {key: value for key, value in mapping.items() if value != ""}


def load_taxonomy(path: str | Path | None) -> Taxonomy:
    if not path:
        return BUILT_IN
    file = _read(Path(path).expanduser())
    patterns = dict(PATTERNS) if file.mode == "extend" else {}
    examples: list[Example] = []
    seen: set[str] = set()
    for entry in file.patterns:
        if fault := _fault_of(entry, seen):
            raise LossmapError(f"{path}: the pattern {entry.id!r} {fault}")
        seen.add(entry.id)
        if entry.id != UNEXPLAINED:
            patterns[entry.id] = _pattern_of(entry)
        texts = [entry.description, *(entry.examples or ())]
        examples += [Example(text, (entry.id,)) for text in texts if text.strip()]
    if not patterns:
        raise LossmapError(f"{path} replaces the taxonomy with no pattern. {_SHAPE}")
    if len(examples) > MAX_EXAMPLES:
        raise LossmapError(
            f"{path} has {len(examples):,} examples and descriptions. "
            f"Keep at most {MAX_EXAMPLES:,}."
        )
    return Taxonomy(patterns, examples)


def _read(path: Path) -> _File:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise LossmapError(f"The taxonomy {path} is over 1 MB. Keep fewer examples.")
        with path.open("rb") as stream:
            return msgspec.convert(yaml.load(stream, _Loader), _File)
    except OSError as error:
        raise LossmapError(f"Cannot read the taxonomy {path}: {error.strerror}.") from error
    except (yaml.YAMLError, RecursionError) as error:
        cause = " ".join(str(error).split())
        raise LossmapError(f"The taxonomy {path} is not valid UTF-8 YAML: {cause}") from error
    except msgspec.ValidationError as error:
        raise LossmapError(
            f"The taxonomy {path} is not valid: {error}. {_SHAPE} "
            "Put quotes around a text that has a colon in it."
        ) from error


def _fault_of(entry: _Entry, seen: set[str]) -> str | None:
    if not _ID.fullmatch(entry.id):
        return "needs an id of letters, digits, dots, dashes and underscores, as in tone.rude."
    if entry.id in seen:
        return "is listed twice. Join the two entries."
    if not entry.description.strip() and entry.id not in (*PATTERNS, UNEXPLAINED):
        return "needs a description of what the agent does."
    return None


def _pattern_of(entry: _Entry) -> Pattern:
    base = PATTERNS.get(entry.id, Pattern(entry.id, "", "", ""))
    return Pattern(
        entry.id,
        entry.category or base.category,
        entry.look_at or base.look_at,
        entry.description.strip() or base.description,
    )
