"""Sentence embeddings, from the default ONNX model or from any sentence-transformers model."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lossmap.cluster.adapter import adapter_fits
from lossmap.cluster.model_files import DEFAULT_MODEL, WEIGHTS, model_file

Vectors = NDArray[np.float32]
Encode = Callable[[Sequence[str]], Vectors]

MAX_TOKENS = 256
CACHED_TEXTS = 20_000  # About 40 MB when full.

_UNRELATED = (
    *("The river froze in January.", "Add two eggs and stir.", "She sold her old bicycle."),
    *("Copper conducts heat well.", "Who won the match?", "The choir sings on Sundays."),
    *("Rents rose again last year.", "Owls hunt at night.", "Turn left at the bridge."),
    *("His novel has no ending.", "Seven is a prime number.", "My knee still hurts."),
    *("The treaty lasted a century.", "Paint the fence green.", "Mars has two moons."),
)


class Embedder:
    """Turns texts into unit vectors, and remembers the latest ones."""

    is_tuned = False

    def __init__(self, name: str, encode: Encode, origin: Vectors | float = 0.0) -> None:
        self.name = name
        self._encode = encode
        self._origin = origin
        self._latest: OrderedDict[str, Vectors] = OrderedDict()

    @property
    def as_published(self) -> "Embedder":
        return self

    def reads(self, text: str) -> bool:
        return True

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row for each text."""
        if new := [text for text in dict.fromkeys(texts) if text not in self._latest]:
            rows = unit(unit(self._encode(new)) - self._origin)
            self._latest.update((text, row.copy()) for text, row in zip(new, rows, strict=True))
        vectors = np.array([self._latest[text] for text in texts], dtype=np.float32)
        while len(self._latest) > CACHED_TEXTS:
            self._latest.popitem(last=False)
        return vectors


class _TunedEmbedder(Embedder):
    """The default model, by its name or from a copy, with our adapter."""

    is_tuned = True

    def __init__(self, name: str) -> None:
        from lossmap.cluster.encoders import onnx_encoder

        super().__init__(name, onnx_encoder(name, with_adapter=True))

    @cached_property
    def as_published(self) -> Embedder:
        from lossmap.cluster.encoders import onnx_encoder

        return Embedder(self.name, onnx_encoder(self.name))

    def reads(self, text: str) -> bool:
        """It knows English, and finds all texts in another script alike."""
        if text.isascii():
            return True
        letters = [character for character in text if character.isalpha()]
        return 2 * sum(letter.isascii() for letter in letters) >= len(letters)


def unit(vectors: NDArray[np.floating]) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), dtype=np.float32)


def load_embedder(model: str | None = None) -> Embedder:
    """Load a model by its hub name or from a folder. Only a first use needs the network."""
    from lossmap.cluster.encoders import onnx_encoder, transformer_encoder

    model = model or DEFAULT_MODEL
    if model == DEFAULT_MODEL or _is_onnx_folder(Path(model).expanduser()):
        if adapter_fits(model_file(model, WEIGHTS)):
            return _TunedEmbedder(model)
        return Embedder(model, onnx_encoder(model))
    encode = transformer_encoder(model)
    # Some models score any two texts 0.7 or more. Measured from the mean of unrelated ones,
    # similarities span the same range as the default's, and the same thresholds serve.
    return Embedder(model, encode, origin=unit(encode(_UNRELATED)).mean(axis=0))


def _is_onnx_folder(folder: Path) -> bool:
    if not folder.is_dir() or (folder / "modules.json").exists():
        return False
    return (folder / WEIGHTS).exists() or not (folder / "config.json").exists()
