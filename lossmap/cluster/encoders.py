"""The two ways to run an embedding model. Each keeps to one CPU thread: ingest needs the rest."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from lossmap.cluster.adapter import adapted
from lossmap.cluster.embedding import MAX_TOKENS, Encode, Vectors
from lossmap.cluster.model_files import TOKENIZER, WEIGHTS, first_line, model_file
from lossmap.schemas.errors import Unavailable


def onnx_encoder(model: str, with_adapter: bool = False) -> Encode:
    weights, vocabulary = model_file(model, WEIGHTS), model_file(model, TOKENIZER)
    try:
        network = adapted(weights) if with_adapter else str(weights)
        session, tokenize = _session(network), _tokenizer(vocabulary)
    except Exception as error:  # Both libraries raise plain Exception for a damaged file.
        raise Unavailable(
            f"The embedding model in {vocabulary.parent} could not be loaded ({error}). "
            "Delete that copy and download it again."
        ) from error
    inputs = [node.name for node in session.get_inputs()]

    def encode_one(text: str) -> Any:
        encoding = tokenize(text)
        columns = {
            "input_ids": encoding.ids,
            "attention_mask": encoding.attention_mask,
            "token_type_ids": encoding.type_ids,
        }
        feed = {name: np.array([columns[name]], dtype=np.int64) for name in inputs}
        return session.run(None, feed)[0][0].mean(axis=0)

    # One text a run: an int8 model scales its activations over the whole batch, so in a
    # batch a text's vector would depend on its neighbours.
    return lambda texts: np.array([encode_one(text) for text in texts], dtype=np.float32)


def _session(network: bytes | str) -> Any:
    # Official builds report usage to Microsoft unless this is set before they load.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])


def _tokenizer(vocabulary: Path) -> Callable[[str], Any]:
    import tokenizers

    tokenizer: Any = tokenizers.Tokenizer.from_file(str(vocabulary))
    # The sentence-transformers extra holds this library below 1.0, which changed its API.
    if tokenizers.__version__.startswith("0."):
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_TOKENS)
        return lambda text: tokenizer.encode(text)
    compiled, truncation = tokenizer.compile(), vars(tokenizers)["Truncation"](MAX_TOKENS)
    return lambda text: compiled.encode(text, padding=None, truncation=truncation)


def transformer_encoder(model: str) -> Encode:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    try:
        import torch
        from sentence_transformers import SentenceTransformer
    except ImportError as error:
        raise Unavailable(
            f"The embedding model {model} needs sentence-transformers. Run "
            "`pip install sentence-transformers`, or unset LOSSMAP_EMBEDDING_MODEL."
        ) from error
    torch.set_num_threads(1)
    name, network = str(Path(model).expanduser()), None
    with suppress(Exception):  # Not on this machine yet, or not all of it.
        network = SentenceTransformer(name, local_files_only=True)
    try:
        network = network or SentenceTransformer(name)
    except Exception as error:  # The hub, the disk and torch share no base class.
        raise Unavailable(
            f"The embedding model {model} could not be loaded ({first_line(error)}). Set "
            "LOSSMAP_EMBEDDING_MODEL to a sentence-transformers model's hub name or folder."
        ) from error

    def encode(texts: Sequence[str]) -> Vectors:
        return np.asarray(network.encode(list(texts), show_progress_bar=False), dtype=np.float32)

    return encode
