import os
import shutil
import socket
import subprocess
import sys

import numpy as np
import onnx
import pytest

from lossmap.cluster.embedding import load_embedder
from lossmap.cluster.model_files import DEFAULT_MODEL, TOKENIZER, WEIGHTS, model_file
from lossmap.schemas.errors import Unavailable
from tests.support.embedding import real_embedder

TEXTS = ["The refund was never issued.", "No refund was ever made.", "The page loaded slowly."]


def test_texts_of_like_meaning_are_nearer():
    refund, same, other = real_embedder().embed(TEXTS)

    assert refund @ refund == pytest.approx(1, abs=1e-5)
    assert refund @ same > 0.7 > 0.3 > refund @ other


def test_the_adapter_puts_a_shared_cause_before_a_shared_topic():
    texts = [
        "The visa lookup timed out.",
        "We waited a minute for entry permit data, and no answer came.",
        "The visa lookup was given the wrong country.",
    ]
    tuned, published = (e.embed(texts) for e in (real_embedder(), real_embedder().as_published))

    assert tuned[0] @ tuned[1] > tuned[0] @ tuned[2]
    assert published[0] @ published[1] < published[0] @ published[2]


def test_the_adapter_is_merged_anew_where_its_copy_is_missing_or_damaged(tmp_path, monkeypatch):
    expected = real_embedder().embed(TEXTS)
    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path))

    assert np.array_equal(load_embedder().embed(TEXTS), expected)
    [copy] = tmp_path.glob("lossmap/*")
    whole = copy.read_bytes()
    for damaged in (whole[:1000], whole[:5000] + bytes(4096) + whole[9096:]):
        copy.write_bytes(damaged)
        assert np.array_equal(load_embedder().embed(TEXTS), expected)
        assert copy.read_bytes()[5000:9096] == whole[5000:9096]


def test_another_onnx_model_is_left_as_it_is(tmp_path):
    published = real_embedder().as_published
    network = onnx.load(model_file(DEFAULT_MODEL, WEIGHTS))
    network.doc_string = "Someone's own model."
    (tmp_path / WEIGHTS).parent.mkdir()
    onnx.save(network, tmp_path / WEIGHTS)
    shutil.copy(model_file(DEFAULT_MODEL, TOKENIZER), tmp_path / TOKENIZER)

    assert np.array_equal(load_embedder(str(tmp_path)).embed(TEXTS), published.embed(TEXTS))


def test_a_vector_does_not_depend_on_its_batch():
    together = real_embedder().embed(["word " * 5000, "", *TEXTS])

    assert np.array_equal(load_embedder().embed(TEXTS[:1])[0], together[2])


def test_a_model_loads_from_a_folder():
    expected = real_embedder().embed(TEXTS)
    folder = model_file(DEFAULT_MODEL, TOKENIZER).parent

    copy = load_embedder(str(folder))

    assert np.array_equal(copy.embed(TEXTS), expected)
    assert not copy.reads("応答がとても遅かった。")


def test_a_cached_model_loads_without_the_network():
    real_embedder()
    with socket.create_server(("127.0.0.1", 0)) as hub:
        hub.setblocking(False)
        subprocess.run(
            [sys.executable, "-c", "import lossmap.cluster.embedding as e; e.load_embedder()"],
            env=os.environ | {"HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}"},
            check=True,
        )
        with pytest.raises(BlockingIOError):
            hub.accept()


def test_an_incomplete_or_damaged_folder_says_what_to_do(tmp_path):
    with pytest.raises(Unavailable, match=f"has no {WEIGHTS}. Copy"):
        load_embedder(str(tmp_path))

    (tmp_path / WEIGHTS).parent.mkdir()
    (tmp_path / WEIGHTS).write_bytes(b"not a model")
    (tmp_path / TOKENIZER).write_text("{}")
    with pytest.raises(Unavailable, match="download it again"):
        load_embedder(str(tmp_path))
