"""The vectors of a taxonomy's examples, which are embedded once for each model."""

from collections.abc import Sequence

from xxhash import xxh3_128

from lossmap.cluster.array_cache import cached_array
from lossmap.cluster.embedding import Embedder, Vectors


def example_vectors(embedder: Embedder, texts: Sequence[str]) -> Vectors:
    # A vector tells models apart where a name may not: a folder can be refilled.
    digest = xxh3_128(embedder.embed(texts[:1]).round(3).tobytes())
    digest.update("\0".join(texts).encode(errors="replace"))
    return cached_array(digest.hexdigest(), lambda: embedder.embed(texts))
