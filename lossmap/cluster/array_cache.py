"""Arrays that are slow to make, kept beside the model so that each run need not wait."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray


def cached_array(digest: str, make: Callable[[], NDArray[Any]]) -> NDArray[Any]:
    from huggingface_hub.constants import HF_ASSETS_CACHE

    # An archive, for its checksum.
    path = Path(HF_ASSETS_CACHE, "lossmap", f"{digest}.npz")
    with suppress(OSError, ValueError, EOFError, BadZipFile), np.load(path) as archive:
        return np.asarray(archive["array"])
    array = make()
    with suppress(OSError):  # A read-only home costs time, and nothing else.
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{uuid4().hex}.npz")
        np.savez(draft, array=array)
        draft.replace(path)
    return array
