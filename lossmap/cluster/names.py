"""The tools and arguments that a rationale is about, and the template that it was written from.

An embedding barely moves when one name in a sentence changes, yet another name is another cause.
So is another kind of fault, such as a time-out and an expired key, or a pattern beyond doubt. Both
are kept among the names.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_hexdigest

from lossmap.cluster.masking import split_message
from lossmap.cluster.proper_names import services_in
from lossmap.cluster.taxonomy import FAULT
from lossmap.cluster.wording import faults_in, may_name_argument
from lossmap.schemas.clusters import Cluster, Rationale

Names = frozenset[str]

PATTERN = "pattern:"

_WORD = re.compile(r"[A-Za-z_]\w*(?:[.-]\w+)*", re.ASCII)
_LOOKS_LIKE_CODE = re.compile(r"_|[a-z][A-Z\d]|\w\w\.\w\w")
_INTRODUCED = re.compile(r"\b(?:argument|parameter|field) ([^\s,;:()]*\w)")
# In "the date parameter holds", the next word is no name.
_INTRODUCED_IN_PROSE = re.compile(
    r"\b(?:the|required|mandatory|missing) (?:argument|parameter|field) (\w+)"
    r"(?=[.,;]|$| (?:for|in|when|on|from|of|to|was|is)\b)"
)
_PART = re.compile(r"[A-Z]?[a-z]+")
_HINTED = re.compile(
    r"""
      \b(?:missing|without|omitted|omits|forgot|lacks|lacked|left\ out
        |(?:with|gave|passed|sent|supplied|provided)\ no
        |requires|needs|include|specify|provide|supply)
      (?:\ (?:the|an?|any|its|required|mandatory))*
      \ ([a-z]+)(?=[.,;]|\ (?:and|for|in|when|on|from)\b|$)
    | \b([a-z]+)\ (?:argument|parameter|field|(?:is|was)\ (?:missing|absent|omitted))\b
    """,
    re.VERBOSE,
)
# "For order #" says which case it was, and nothing of `order_id`.
_ID_ENDINGS = ("_id", "Id")
_MOST_RELATED = 4
_TEMPLATE = "template:"
_GRAMMAR = re.compile(
    "a|an|and|as|at|but|by|for|from|had|has|in|instead|is|it|of|on|or|that|the|to|was|when|which"
    "|with|names|values"
)


def names_in(rationale: Rationale) -> Names:
    """Every name but that of its own tool, which all rationales compared with it share."""
    text, _ = split_message(rationale.text)  # In a tool's message, jo_smith is no argument.
    names = {word for word in _WORD.findall(text) if _LOOKS_LIKE_CODE.search(word)}
    if not rationale.templated:
        names.update(filter(may_name_argument, _INTRODUCED_IN_PROSE.findall(text)))
    else:
        names.update(word for word in _INTRODUCED.findall(text) if not _GRAMMAR.fullmatch(word))
        names.add(f"{_TEMPLATE}{xxh3_64_hexdigest(text.encode(errors='replace'))}")
    return frozenset(names - {rationale.tool})


def is_templated(names: Iterable[str]) -> bool:
    return any(name.startswith(_TEMPLATE) for name in names)


class Arguments:
    """Words that some rationale calls an argument of a tool. Others just say "the address"."""

    def __init__(self, rationales: Collection[Rationale], known: Iterable[Cluster]) -> None:
        # Once some rationale says "the Stripe API", a bare "Stripe" is that service too.
        self._services = {name for each in rationales for name in services_in(each.text)}
        self._of_tool: defaultdict[str, set[str]] = defaultdict(set)
        self._by_tool_and_word: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        for cluster in known:
            names = _things(cluster.names)
            self._learn({cluster.tool, *names}, names)
            self._services.update(filter(str.istitle, names))
        for rationale in rationales:
            names = names_in(rationale)
            hinted = filter(may_name_argument, map("".join, _HINTED.findall(rationale.text)))
            self._learn({rationale.tool, *names}, [*names, *hinted])

    def names_in(self, rationale: Rationale) -> Names:
        names = names_in(rationale) if rationale.templated else self._names_in_prose(rationale)
        return names | {FAULT + fault for fault in faults_in(rationale.text)}

    def services_in(self, rationale: Rationale) -> set[str]:
        return self._services.intersection(_WORD.findall(rationale.text))

    def _names_in_prose(self, rationale: Rationale) -> Names:
        names = names_in(rationale) | self.services_in(rationale)
        words = set(_WORD.findall(rationale.text.lower()))
        tools = names | {rationale.tool}
        names = names.union(*(words & self._of_tool[tool] for tool in tools & self._of_tool.keys()))
        if len(alone := (names | tools) - {""}) == 1:
            return names | self._spelt_out(min(alone), words)
        return names

    def _spelt_out(self, tool: str, words: set[str]) -> Names:
        """Prose says "the postal code" for `postal_code`, and "the weight" for `weight_kg`."""
        said = words - _long_parts(tool)
        mentioned = (name for word in said for name in self._by_tool_and_word.get((tool, word), ()))
        return Names(name for name in mentioned if _long_parts(name) <= said)

    def _learn(self, tools: set[str], words: Iterable[str]) -> None:
        plain = {word for word in words if word.isalpha() and word.islower()}
        coded = tools - plain - {""}
        for tool in coded:
            self._of_tool[tool] |= plain
        if len(coded) <= _MOST_RELATED:
            for tool, name in permutations(coded, 2):
                if _long_parts(name) and not (name.endswith(_ID_ENDINGS) or is_templated([name])):
                    self._by_tool_and_word[tool, min(_long_parts(name))].add(name)


@lru_cache(maxsize=4096)
def _long_parts(name: str) -> frozenset[str]:
    return frozenset(part.lower() for part in _PART.findall(name) if len(part) > 2)


def conflicts(rows: Sequence[Names], columns: Sequence[Names]) -> NDArray[np.bool_]:
    """One wording may name less than another, but they may not name different things."""
    result = _state_others(FAULT, rows, columns) | _state_others(PATTERN, rows, columns)
    rows, columns = [*map(_things, rows)], [*map(_things, columns)]
    result |= _names_more(rows, columns) & _names_more(columns, rows).T
    return result


def _things(names: Iterable[str]) -> Names:
    return Names(name for name in names if not name.startswith((FAULT, PATTERN)))


def _state_others(kind: str, rows: Sequence[Names], columns: Sequence[Names]) -> NDArray[np.bool_]:
    stated = [*{name for names in (*rows, *columns) for name in names if name.startswith(kind)}]
    left, right = (
        np.array([[name in names for name in stated] for names in side], dtype=bool)
        for side in (rows, columns)
    )
    result: NDArray[np.bool_] = np.outer(left.any(axis=1), right.any(axis=1)) & ~(left @ right.T)
    return result


def _names_more(rows: Sequence[Names], columns: Sequence[Names]) -> NDArray[np.bool_]:
    lacking: dict[str, NDArray[np.bool_]] = {
        name: np.ones(len(columns), dtype=bool) for names in rows for name in names
    }
    for column, names in enumerate(columns):
        # In free text, `address` may be short for `delivery_address`.
        parts = () if is_templated(names) else _PART.findall(" ".join(names))
        for name in lacking.keys() & {*names, *map(str.lower, parts)}:
            lacking[name][column] = False
    more = np.zeros((len(rows), len(columns)), dtype=bool)
    for row, names in enumerate(rows):
        for name in names:
            more[row] |= lacking[name]
    return more
