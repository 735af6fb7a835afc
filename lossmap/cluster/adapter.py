"""Tune the default model to tell causes apart, where on its own it tells topics apart.

The tuning is a low-rank change (LoRA) to each of its matrices, from `benchmarks.cluster_training`.
"""

from pathlib import Path

import numpy as np
from xxhash import xxh3_128_hexdigest

from lossmap.cluster.array_cache import cached_array

ADAPTER = Path(__file__).with_name("adapter.npz")

_MADE_FOR = "8514c32c985417528e4a37a2f1948698"
_LARGEST_WEIGHT = 64
"""As in the model itself: larger ones overflow on processors without VNNI."""


def adapter_fits(model: Path) -> bool:
    """By its content, so that a copy of the default model in a folder is tuned too."""
    return xxh3_128_hexdigest(model.read_bytes()) == _MADE_FOR


def adapted(model: Path) -> bytes:
    digest = xxh3_128_hexdigest(ADAPTER.read_bytes())
    return cached_array(digest, lambda: np.frombuffer(_merged(model), np.uint8)).tobytes()


def _merged(model: Path) -> bytes:
    import onnx
    from onnx.numpy_helper import from_array, to_array

    network, factors = onnx.load(model), np.load(ADAPTER)
    tensors = {tensor.name: tensor for tensor in network.graph.initializer}
    for node in network.graph.node:
        if node.op_type == "MatMulInteger":
            layer = ".".join(node.name.split("/")[1:-1])
            down, up = (factors[f"{layer}.{side}"].astype(np.float64) for side in ("down", "up"))
            weights = tensors[node.input[1]]
            scales = tensors[weights.name.replace("_quantized", "_scale")]
            matrix = to_array(weights) * to_array(scales) + (up @ down).T
            steps = np.abs(matrix).max(axis=0) / _LARGEST_WEIGHT
            weights.CopyFrom(from_array((matrix / steps).round().astype(np.int8), weights.name))
            scales.CopyFrom(from_array(steps.astype(np.float32), scales.name))
    return bytes(network.SerializeToString())
