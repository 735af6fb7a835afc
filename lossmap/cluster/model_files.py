"""Find the embedding model's files: in a folder, in the Hugging Face cache, or on the hub."""

import os
from pathlib import Path

from lossmap.schemas.errors import Unavailable

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"

_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
"""The one that the adapter was made for."""
_CONNECT_TIMEOUT_S = 5


def model_file(model: str, name: str) -> Path:
    folder = Path(model).expanduser()
    if not folder.is_dir():
        return _from_hub(model, name)
    if not (folder / name).is_file():
        raise Unavailable(
            f"The embedding model's folder {model} has no {name}. "
            f"Copy {WEIGHTS} and {TOKENIZER} into it from huggingface.co/{DEFAULT_MODEL}."
        )
    return folder / name


def _from_hub(model: str, name: str) -> Path:
    # The library reads this once, on import.
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    import huggingface_hub as hub

    try:
        cached = hub.try_to_load_from_cache(model, name, revision=_REVISION)
        if isinstance(cached, str):
            return Path(cached)
        # With no network the download itself retries for a long while; one probe does not.
        url = hub.hf_hub_url(model, name, revision=_REVISION)
        hub.get_hf_file_metadata(url, timeout=_CONNECT_TIMEOUT_S)
        return Path(hub.hf_hub_download(model, name, revision=_REVISION))
    except Exception as error:  # The hub, its HTTP client and the disk share no base class.
        raise Unavailable(
            f"The embedding model {model} is not on this machine and could not be downloaded "
            f"({first_line(error)}). Allow access to huggingface.co once, or put its {WEIGHTS} "
            f"and {TOKENIZER} in a folder and set LOSSMAP_EMBEDDING_MODEL to that folder."
        ) from error


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
