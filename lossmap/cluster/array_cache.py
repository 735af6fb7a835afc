"""Arrays that are slow to make, kept beside the model so that each run need not wait."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
from numpy.typing import NDArray


def cached_array(digest: str, make: Callable[[], NDArray[Any]]) -> NDArray[Any]:
    from huggingface_hub.constants import HF_ASSETS_CACHE

    path = Path(HF_ASSETS_CACHE, "lossmap", f"{digest}.npy")
    with suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(path))
    array = make()
    with suppress(OSError):  # A read-only home costs time, and nothing else.
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{uuid4().hex}.npy")
        np.save(draft, array)
        draft.replace(path)
    return array
