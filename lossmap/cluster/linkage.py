"""Average linkage, under a threshold that changes as groups grow. SciPy's takes a fixed one."""

import numpy as np

from lossmap.cluster.bar import Bar
from lossmap.cluster.embedding import Vectors


def link(similarities: Vectors, extents: Vectors, bar: Bar) -> list[list[int]]:
    """Join groups that are each other's nearest above the bar. It overwrites both arrays."""
    wordings, occurrences, tightness = extents
    members = {at: [at] for at in range(len(similarities))}
    np.fill_diagonal(similarities, -np.inf)

    def nearest(at: int) -> tuple[float, int]:
        row = similarities[at]
        row = np.where(row >= bar.between(extents[:, at], extents), row, -np.inf)
        return row.max(), int(row.argmax())

    def join(at: int, other: int) -> None:
        share = wordings[at] / (wordings[at] + wordings[other])
        tightness[at] = (
            share**2 * tightness[at]
            + (1 - share) ** 2 * tightness[other]
            + 2 * share * (1 - share) * similarities[at, other]
        )
        row = share * similarities[at] + (1 - share) * similarities[other]
        similarities[at] = similarities[:, at] = row
        similarities[:, other] = -np.inf
        wordings[at] += wordings[other]
        occurrences[at] += occurrences[other]
        members[at] += members.pop(other)

    chain = [*reversed(members)]
    while chain:
        at = chain.pop()
        if at in members:
            similarity, other = nearest(at)
            if similarity == -np.inf:
                continue
            chain.append(at)
            if nearest(other)[0] > similarity:
                chain.append(other)
            else:
                join(at, other)
    return sorted(map(sorted, members.values()))
