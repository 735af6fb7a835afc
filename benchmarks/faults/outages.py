"""Scenarios in which the server, or something that it needs, goes away. Each returns a remark."""

import subprocess
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from benchmarks.faults.trial import Trial, require
from benchmarks.results import differences
from lossmap.schemas.reports import LlmStatus
from lossmap.stream.embedded import RESERVE_BYTES
from tests.support.clickhouse import running_front
from tests.support.kafka import Broker
from tests.support.llm import answer, scripted_llm
from tests.support.ports import free_ports
from tests.support.server import lossmap

_KILLS = 50
_LONGEST_LIFE_S = 2.5
"""Enough for a trace to pass every stage."""
_DISK_BYTES = RESERVE_BYTES + 512 * 2**20
_MOUNT = f'mount -t tmpfs -o size={_DISK_BYTES} tmpfs "$0" && exec "$@"'
PRIVATE_MOUNTS = ("unshare", "--map-root-user", "--mount")


def kill(trial: Trial) -> str:
    """The first kill, and every fifth, comes while the server is still starting."""
    shares, start_s = trial.shares(max(2, round(_KILLS * trial.scale))), 3.0
    for number, share in enumerate(shares):
        if number % 5 == 0:
            trial.server.launch()
            trial.sender.send(share)
            time.sleep(trial.random.uniform(0.3, 1) * start_s)
        else:
            launched = time.monotonic()
            trial.start()
            start_s, life_s = time.monotonic() - launched, trial.random.uniform(0, _LONGEST_LIFE_S)
            trial.sender.send(share, life_s * 1.1)
            time.sleep(life_s)
        require(trial.server.process.poll() is None, "The server ended by itself.")
        trial.server.kill()
    trial.start()
    trial.finish()
    return f"{len(shares)} kills"


def sigterm(trial: Trial) -> str:
    trial.start()
    with trial.midway(2):
        seconds = trial.stop()
        trial.start()
    trial.finish()
    return f"stopped in {seconds:.1f} s"


def second_server(trial: Trial) -> str:
    trial.start()
    with trial.midway(2):
        second = lossmap("serve", "--data", trial.server.data, "--http-port", 0, "--grpc-port", 0)
    refused = second.returncode == 2 and trial.server.url in second.stderr
    require(refused, f"The second ended with status {second.returncode}: {second.stderr[-300:]}")
    trial.finish()
    return "the second names the first, and ends"


def broker_restart(trial: Trial) -> str:
    (folder := trial.folder / "kafka").mkdir()
    with Broker(folder) as broker:
        trial.server.variables["LOSSMAP_KAFKA"] = broker.hosts
        trial.start()
        # Longer than a request waits for Kafka, and than a group waits for its members.
        with trial.midway(away_s := 15 * trial.scale):
            broker.kill()
            time.sleep(away_s)
            broker.start()
        trial.finish()
    return f"killed, and started {away_s:.0f} s later"


def clickhouse_away(trial: Trial) -> str:
    [port], folder = free_ports(1), trial.folder / "clickhouse"
    trial.server.variables["LOSSMAP_CLICKHOUSE"] = f"http://127.0.0.1:{port}"
    away_s = 60 * trial.scale
    with ExitStack() as front:
        front.enter_context(running_front(port, folder))
        trial.start()
        with trial.midway(away_s):
            front.close()
            time.sleep(away_s)
            require(not trial.sender.retries, "Senders were turned away meanwhile.")
            front.enter_context(running_front(port, folder))
        trial.finish()
    return f"killed, and away for {away_s:.0f} s"


def full_disk(trial: Trial) -> str:
    """The data folder is a tmpfs that only the server has, and another program fills it."""
    require(has_private_mounts(), "It needs Linux's `unshare` and user namespaces.")
    trial.server.data.mkdir()
    trial.start([*PRIVATE_MOUNTS, "sh", "-c", _MOUNT, str(trial.server.data)])
    ballast = Path(f"/proc/{trial.server.process.pid}/root{trial.server.data}/ballast")
    with trial.midway(full_s := max(3, 15 * trial.scale), lambda: _keep_full(ballast, 0)):
        _keep_full(ballast, full_s)
        require(trial.sender.retries, "No sender was told to wait, so the disk was not full.")
        ballast.unlink()
    trial.finish()
    return f"not a byte free for {full_s:.0f} s"


def has_private_mounts() -> bool:
    with suppress(OSError):
        return subprocess.run([*PRIVATE_MOUNTS, "true"], capture_output=True).returncode == 0
    return False


def _keep_full(ballast: Path, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    with ballast.open("ab", buffering=0) as file:
        while True:
            try:
                file.write(bytes(2**22))
            except OSError:
                if time.monotonic() > deadline:
                    return
                time.sleep(0.02)


def hung_llm(trial: Trial) -> str:
    """The endpoint takes requests and never answers, until the cheap tiers have done all."""
    answering = threading.Event()
    with scripted_llm() as llm:
        llm.default = lambda _: answering.wait() and answer()
        trial.server.variables |= {
            "LOSSMAP_LLM_URL": llm.url,
            "LOSSMAP_LLM_MODEL": "scripted",
            "LOSSMAP_LLM_TIMEOUT": "3",
            "LOSSMAP_SAMPLING_IDLE": "0",
            "LOSSMAP_SAMPLING_DAILY_TOKENS": "1000000",
        }
        try:
            trial.start()
            trial.sender.send(trial.bodies, 2)
            trial.wait("a call to the LLM", lambda: llm.requests)
            wrong = differences(trial.expected, trial.recover())
            require(not wrong, " ".join(wrong))
            trial.wait("the fault to show in the status", lambda: _llm_of(trial).fault)
        finally:
            answering.set()
        started = time.monotonic()
        trial.wait(
            "the LLM's queue to empty",
            lambda: not ((now := _llm_of(trial)).fault or now.waiting or now.to_retry),
        )
        trial.seconds_to_recover, status = time.monotonic() - started, _llm_of(trial)
        require(status.judged, f"The LLM judged nothing afterwards: {status}.")
        trial.stop()
    return f"the cheap tiers went on; the LLM then judged {status.judged}"


def _llm_of(trial: Trial) -> LlmStatus:
    status = trial.server.service.status().llm
    assert status
    return status
