"""Which stage each role runs, and a thread for each."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from lossmap.alerts.delivery import check_sinks
from lossmap.cluster.taxonomy import load_taxonomy
from lossmap.pipeline.alerting.rollup_stage import rollup_stage
from lossmap.pipeline.alerting.stage import AlertStage
from lossmap.pipeline.backends import Backends
from lossmap.pipeline.cluster_stage import ClusterStage
from lossmap.pipeline.examiner_pool import Pool
from lossmap.pipeline.judge_stage import JudgeStage
from lossmap.pipeline.memory import return_freed_memory
from lossmap.pipeline.merge_watch import watch_merges
from lossmap.pipeline.privacy.janitor import janitor_stage
from lossmap.pipeline.privacy.masking import masking_of
from lossmap.pipeline.settle_stage import SettleStage
from lossmap.pipeline.store_stage import StoreStage
from lossmap.pipeline.topics import INPUTS, group_of
from lossmap.schemas.errors import Unavailable
from lossmap.storage.accounts import write_notice
from lossmap.stream.loop import Process, Stage, run

_STOP_SECONDS = 15.0


def stages_of(backends: Backends) -> dict[str, Stage]:
    """The stages among this process's roles, in the order in which data passes them."""
    settings, log = backends.settings, backends.log
    masking = masking_of(settings.masking)
    plans: dict[str, tuple[Callable[[], Process], int]] = {
        "store": (lambda: StoreStage(log, backends.database, masking), 16 * 2**20),
        "settle": (lambda: SettleStage(log, settings.settle), 2**20),
    }
    if "judge" in settings.roles:
        _ = backends.metrics  # A mistake in one stops the server from starting.
        pool = backends.closing(Pool(backends.database, settings))
        # About 4,000 trace ids.
        plans["judge"] = (lambda: JudgeStage(backends, pool), 160 * 2**10)
    if "cluster" in settings.roles:
        # Read now, so that a mistake in the file stops the server from starting.
        taxonomy = load_taxonomy(settings.taxonomy)
        plans["cluster"] = (lambda: ClusterStage(backends, taxonomy), 2**20)
    if settings.llm.url and "llm" in settings.roles:
        from lossmap.pipeline.llm_stage import LlmStage

        # Made now, so that a mistake in its settings stops the server from starting.
        calls = backends.llm_calls
        plans["llm"] = (lambda: LlmStage(log, backends.database, settings, calls), 2**18)
    if "alerts" in settings.roles:
        check_sinks(settings.alerts.sinks)
        plans["alerts"] = (lambda: AlertStage(backends), 2**10)
    return {
        role: Stage(group_of(role), topics, *plans[role])
        for role, topics in INPUTS.items()
        if role in plans and role in settings.roles
    }


@contextmanager
def running_stages(backends: Backends) -> Iterator[None]:
    stop, stages = threading.Event(), stages_of(backends)
    if "llm" in backends.settings.roles and "llm" not in stages:
        # An endpoint that was failing when it was unset would otherwise be reported for ever.
        with suppress(Unavailable):
            write_notice(backends.database, "llm", "")
    if "alerts" in stages:
        stages["rollup"] = rollup_stage(backends.database)
    if "store" in stages:
        stages["janitor"] = janitor_stage(backends)
    threads = [
        threading.Thread(target=run, args=(stage, backends.log, stop), name=role, daemon=True)
        for role, stage in stages.items()
    ]
    threads.insert(0, threading.Thread(target=return_freed_memory, args=(stop,), daemon=True))
    watch = threading.Thread(target=watch_merges, args=(backends.database, stop), daemon=True)
    threads.insert(0, watch)
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        # A stage that is still busy then is abandoned. Its batch is not committed, so not lost.
        deadline = time.monotonic() + _STOP_SECONDS
        for thread in threads:
            thread.join(max(0, deadline - time.monotonic()))
