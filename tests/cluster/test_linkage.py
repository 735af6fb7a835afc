import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage

from lossmap.cluster.bar import Bar, Extent, columns_of
from lossmap.cluster.embedding import unit
from lossmap.cluster.linkage import link


def linked(similarities, bar):
    extents = columns_of([Extent(1, 1, 0.5)] * len(similarities))
    return link(np.array(similarities, np.float32), extents, bar)


@given(st.integers(0, 1000), st.integers(2, 40), st.sampled_from([0.1, 0.4, 0.7]))
def test_under_a_fixed_bar_it_is_average_linkage(seed, size, least):
    vectors = unit(np.random.default_rng(seed).normal(size=(size, 4)))
    labels = fcluster(linkage(vectors, "average", "cosine"), 1 - least, "distance")

    groups = linked(vectors @ vectors.T, Bar(least))

    assert groups == sorted(np.flatnonzero(labels == label).tolist() for label in set(labels))


def test_a_loose_group_takes_a_rationale_that_a_tight_one_turns_away():
    def beside_four(within):
        table = np.full((5, 5), 0.35)
        table[:4, :4] = within
        return linked(table, Bar(0, per_tightness=0.72))

    assert beside_four(0.4) == [[0, 1, 2, 3, 4]]
    assert beside_four(0.8) == [[0, 1, 2, 3], [4]]
