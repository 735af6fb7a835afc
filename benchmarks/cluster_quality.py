"""How well rationales are mapped and clustered.

python -m benchmarks.cluster_quality [CORPUS_FOLDER] [--plain]
"""

import argparse
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path
from statistics import fmean, median

from sklearn.metrics import adjusted_mutual_info_score, adjusted_rand_score

from benchmarks.cluster_sets import DATA, planted, read_lines
from lossmap.cluster.grouping import group, updated
from lossmap.cluster.mapping import Mapper, load_mapper
from lossmap.cluster.masking import unmapped
from lossmap.cluster.taxonomy import BUILT_IN
from lossmap.schemas.taxonomy import UNEXPLAINED

NOISE = "noise"
FAMILIES = {
    "shared key words": (("planted", "planted_later", "planted_more", "planted_unseen"), 24),
    "varied styles": (("planted_rivals*", "planted_varied_*"), 24),
    "varied styles, held out": (("planted_blind_*",), 24),
    "never worded alike": (("retold_?",), 8),
    "never worded alike, held out": (("retold_blind_*",), 8),
    "among rivals of one pattern": (("recurring_?",), 20),
    "among rivals of one pattern, held out": (("recurring_blind_*",), 20),
    "retold at length": (("long_?",), 10),
}
"""The files of planted causes, and the lines to make of each cause."""


def placed(lines: list[dict], mapper: Mapper) -> tuple[list[str], list[str]]:
    """Each line's first pattern and its cluster, as `lossmap cluster` gives them."""
    rationales = [unmapped(line["text"], line.get("rubric", "")) for line in lines]
    grouping = group(Counter(rationales), [], mapper)
    return (
        [grouping.patterns[each.key][0] for each in rationales],
        [grouping.assigned.get(each.key, NOISE) for each in rationales],
    )


def mapping(mapper: Mapper) -> None:
    lines = read_lines(DATA / "heldout.jsonl")
    right = defaultdict(list)
    for line, first in zip(lines, placed(lines, mapper)[0], strict=True):
        right[line["patterns"] == [UNEXPLAINED]].append(first in line["patterns"])
    print(f"held out: first pattern right {fmean(right[False]):.1%} of {len(right[False])}")
    print(f"held out: foreign left unexplained {fmean(right[True]):.1%} of {len(right[True])}")


def whole_causes(causes: list[str], clusters: list[str]) -> set[str]:
    """Those with nine tenths of their lines in one cluster, of which they are nine tenths."""
    of_cause, of_cluster = Counter(causes), Counter(clusters)
    return {
        cause
        for (cause, cluster), count in Counter(zip(causes, clusters, strict=True)).items()
        if cluster != NOISE and count >= 0.9 * max(of_cause[cause], of_cluster[cluster])
    }


def mixed_clusters(causes: list[str], clusters: list[str]) -> int:
    """Those in which no cause has nine tenths."""
    members = defaultdict(Counter)
    for cause, cluster in zip(causes, clusters, strict=True):
        members[cluster][cause] += 1
    members.pop(NOISE, None)
    return sum(max(each.values()) < 0.9 * each.total() for each in members.values())


class Stream:
    """What the server does, without its storage: assigned rationales stay, and noise waits."""

    def __init__(self, mapper: Mapper) -> None:
        self.mapper, self.known, self.assigned, self.waiting = mapper, [], {}, Counter()

    def add(self, lines: list[dict]) -> None:
        self.waiting.update(unmapped(line["text"], line["rubric"]) for line in lines)
        self.waiting = Counter(
            {r: n for r, n in self.waiting.items() if r.key not in self.assigned}
        )
        grouping = group(self.waiting, self.known, self.mapper)
        self.known = updated(self.known, [*grouping.grown, *grouping.created])
        self.assigned |= grouping.assigned

    def clusters(self, lines: list[dict]) -> list[str]:
        keys = (unmapped(line["text"], line["rubric"]).key for line in lines)
        return [self.assigned.get(key, NOISE) for key in keys]


def planted_causes(mapper: Mapper, family: str, files: list[str], per_cause: int) -> None:
    for way, cluster in {"at once": at_once, "ten at a time": ten_at_a_time}.items():
        whole = total = noise = 0
        indices, mixed = [], 0
        for file in files:
            lines = planted(per_cause, file=file)
            causes, clusters = [line["category"] for line in lines], cluster(lines, mapper)
            whole, total = whole + len(whole_causes(causes, clusters)), total + len(set(causes))
            mixed += mixed_clusters(causes, clusters)
            noise += clusters.count(NOISE)
            indices.append(adjusted_rand_score(causes, clusters))
        print(
            f"{family}, {way}: {whole} of {total} causes whole, adjusted Rand "
            f"{fmean(indices):.2f}, {noise / (total * per_cause):.0%} noise, {mixed} clusters mixed"
        )


def at_once(lines: list[dict], mapper: Mapper) -> list[str]:
    return placed(lines, mapper)[1]


def ten_at_a_time(lines: list[dict], mapper: Mapper) -> list[str]:
    stream = Stream(mapper)
    for start in range(0, len(lines), 10):
        stream.add(lines[start : start + 10])
    return stream.clusters(lines)


def occurrences_needed(cause: str, lines: list[dict], mapper: Mapper) -> int | None:
    """It arrives one line at a time, after all the others have their clusters."""
    stream = Stream(mapper)
    stream.add([line for line in lines if line["category"] != cause])
    before = len(stream.known)
    for seen, line in enumerate((each for each in lines if each["category"] == cause), 1):
        stream.add([line])
        if len(stream.known) > before:
            return seen
    return None


def newcomers(mapper: Mapper, family: str, files: list[str], per_cause: int) -> None:
    needed = [
        occurrences_needed(cause, lines, mapper)
        for lines in (planted(min(per_cause, 20), file=file) for file in files)
        for cause in dict.fromkeys(line["category"] for line in lines)
    ]
    found = [*filter(None, needed)]
    print(
        f"{family}: {len(found)} of {len(needed)} new causes got their own cluster, after "
        f"{median(found)} occurrences (median) and {max(found)} at most"
    )


def strays(mapper: Mapper, family: str, files: list[str], per_cause: int) -> None:
    """One line of each cause, so that every cluster is a wrong one."""
    clusters = [
        cluster
        for file, seed in product(files, range(4))
        for cluster in at_once(
            [*{line["category"]: line for line in planted(per_cause, seed, file)}.values()], mapper
        )
    ]
    print(f"{family}: {1 - clusters.count(NOISE) / len(clusters):.0%} of strays wrongly joined")


def plain_recipe(texts: list[str], mapper: Mapper) -> list[list[int]]:
    """The embedding model as it is published, then UMAP and HDBSCAN, under three seeds."""
    from hdbscan import HDBSCAN
    from umap import UMAP

    vectors = mapper.embedder.as_published.embed(texts)
    settings = {"n_components": 5, "min_dist": 0.0, "metric": "cosine", "n_jobs": 1}
    reducers = (UMAP(**settings, random_state=seed, compatibility_layout=True) for seed in range(3))
    return [HDBSCAN(min_cluster_size=5).fit_predict(r.fit_transform(vectors)) for r in reducers]


def corpus(folder: Path, mapper: Mapper, with_plain: bool) -> None:
    for path in sorted(folder.glob("rationales_*.jsonl.gz")):
        lines = read_lines(path)
        truth = [line.get("category") or line["incident"] for line in lines]
        clusters = placed(lines, mapper)[1]
        report = (
            f"{path.name}: AMI {adjusted_mutual_info_score(truth, clusters):.3f} in "
            f"{len(set(clusters) - {NOISE})} clusters, {clusters.count(NOISE)} noise"
        )
        if with_plain:
            runs = plain_recipe([line["text"] for line in lines], mapper)
            report += f"; plain {fmean(adjusted_mutual_info_score(truth, r) for r in runs):.3f}"
        print(report)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, nargs="?")
    parser.add_argument("--plain", action="store_true", help="Run the plain recipe beside ours.")
    parser.add_argument("--model")
    options = parser.parse_args()
    mapper = load_mapper(options.model, BUILT_IN)
    mapping(mapper)
    for family, (globs, per_cause) in FAMILIES.items():
        files = sorted(path.name for glob in globs for path in DATA.glob(f"{glob}.yaml"))
        planted_causes(mapper, family, files, per_cause)
        newcomers(mapper, family, files, per_cause)
        strays(mapper, family, files, per_cause)
    if options.corpus:
        corpus(options.corpus, mapper, options.plain)


if __name__ == "__main__":
    main()
