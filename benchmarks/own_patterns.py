"""How well rationales are mapped onto users' own patterns: python -m benchmarks.own_patterns"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from statistics import fmean

import yaml

from benchmarks.cluster_quality import placed
from benchmarks.cluster_sets import DATA, planted, read_lines
from benchmarks.loads import scratch_folder
from lossmap.cluster.embedding import Embedder, load_embedder
from lossmap.cluster.mapping import Mapper
from lossmap.cluster.taxonomy import load_taxonomy
from lossmap.schemas.taxonomy import PATTERNS, UNEXPLAINED

EXAMPLES = 5
MODES = ("extend", "replace")


def teams_in(file: str) -> list[dict]:
    """Each has `patterns`, with their examples and `rationales`, and `others` that fit none."""
    return yaml.safe_load((DATA / file).read_text("utf-8"))


def team_of(texts: dict[str, list[str]], others: list[str]) -> dict:
    """Each key describes a pattern, whose first texts are its examples."""
    patterns = [
        {"id": f"own.{at}", "description": description}
        | {"examples": each[:EXAMPLES], "rationales": each[EXAMPLES:]}
        for at, (description, each) in enumerate(texts.items())
    ]
    return {"patterns": patterns, "others": others}


def narrow_teams(glob: str) -> Iterator[dict]:
    """Three planted causes of each product become patterns, and their rivals do not."""
    for path in sorted(DATA.glob(glob)):
        causes = defaultdict(list)
        for line in planted(20, file=path.name):
            causes[line["category"]].append(line["text"])
        own = {cause: causes.pop(cause) for cause in sorted(causes)[::3][:3]}
        yield team_of(own, [text for texts in causes.values() for text in texts])


def general_teams(by_category: bool) -> Iterator[dict]:
    """Our own patterns or categories, taught afresh. The others are foreign to them all."""
    lines = read_lines(DATA / "heldout.jsonl")
    others = [line["text"] for line in lines if line["patterns"] == [UNEXPLAINED]]
    # Apart, since several patterns of one have a twin in the other.
    for rubric in ("tool_use", "task_success"):
        texts = defaultdict(list)
        for line in lines:
            if (first := line["patterns"][0]).startswith((rubric, "hallucination")):
                pattern = PATTERNS[first]
                texts[pattern.category if by_category else pattern.description].append(line["text"])
        yield team_of(texts, others)


def first_patterns(team: dict, mode: str, examples: int, embedder: Embedder) -> Iterator[tuple]:
    """The right pattern, or None, and the one that `lossmap cluster` puts first."""
    entries = [
        {"id": each["id"], "description": each["description"]}
        | {"examples": each["examples"][:examples]}
        for each in team["patterns"]
    ]
    with scratch_folder() as folder:
        (folder / "own.yaml").write_text(json.dumps({"mode": mode, "patterns": entries}))
        mapper = Mapper(embedder, load_taxonomy(folder / "own.yaml"))
    truth = [(each["id"], text) for each in team["patterns"] for text in each["rationales"]]
    truth += [(None, text) for text in team["others"]]
    firsts = placed([{"text": text} for _, text in truth], mapper)[0]
    return zip((right for right, _ in truth), firsts, strict=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model")
    parser.add_argument("--held-out", action="store_true", help="Use the held-out sets instead.")
    options = parser.parse_args()
    embedder, blind = load_embedder(options.model), "_blind" if options.held_out else ""
    sets = {
        "teams' patterns": (teams_in(f"own_patterns{blind}.yaml"), MODES),
        "single causes": ([*narrow_teams(f"recurring{blind}_?.yaml")], MODES[:1]),
    }
    if not options.held_out:
        sets["our patterns"] = [*general_teams(by_category=False)], MODES[1:]
        sets["our categories"] = [*general_teams(by_category=True)], MODES[1:]
    for name, (teams, modes) in sets.items():
        for mode, examples in product(modes, (2, EXAMPLES)):
            pairs = [p for team in teams for p in first_patterns(team, mode, examples, embedder)]
            found = [first == right for right, first in pairs if right]
            claimed = [first not in (*PATTERNS, UNEXPLAINED) for right, first in pairs if not right]
            print(
                f"{name}, {mode}, {examples} examples: {fmean(found):.0%} of {len(found)} found, "
                f"{fmean(claimed):.0%} of {len(claimed)} others claimed"
            )


if __name__ == "__main__":
    main()
