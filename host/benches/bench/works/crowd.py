"""Many distinct operators with a few objects each."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import yaml
from harness import CONFIG_MAP, CRD, WEB_PAGE

from ..operators import GoPlugin, Oarlock, Operator, another_build
from ..plan import Figures, Plan
from ..stage import GROUP
from ..usage import MIB, Usage
from .converge import SETTLING_SECONDS, named

PAGES_EACH = 10


def crowd(operator: Operator, plan: Plan) -> Figures:
    return named("crowd", gather(operator, plan.operators))


def gather(operator: Operator, count: int) -> Figures:
    """Starts that many operators, each with an API group of its own, and sums their memory."""
    stage, site = operator.stage, operator.stage.site
    groups = [f"{n:03}{GROUP[3:]}" for n in range(count)]
    definition = site.get(*CRD, f"webpages.{GROUP}")
    definition = {**definition, "metadata": {"name": f"webpages.{GROUP}"}, "status": {}}
    site.delete(*CONFIG_MAP, stage.plugin, site.plugin_ns)

    def prepare(number: int, group: str) -> None:
        name = f"webpage-{number}"
        if type(operator) is Oarlock:
            site.install(another_build(group), name=name, watch=[], wait=False)
            return
        site.api.create(yaml.safe_load(yaml.safe_dump(definition).replace(GROUP, group)))
        if isinstance(operator, GoPlugin):
            # One component for all, as the native processes have one binary.
            config = {"args": ["-group", group, "-name", group]}
            # A list of all namespaces' ConfigMaps would make this etcd read every component, for each plugin.
            site.install(stage.plugin, name=name, config=config, watch=[site.work_ns], wait=False)

    def add_pages(number: int, group: str) -> None:
        stage.add_pages(range(number * PAGES_EACH, (number + 1) * PAGES_EACH), group)

    # Each install keeps a core busy. The pages come last, since a new CRD's first creates are slow.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(prepare, range(count), groups))
        list(pool.map(add_pages, range(count), groups))
    stage.trail.reset()
    operator.start_crowd(groups)
    stage.await_converged(count * PAGES_EACH)
    Usage(operator.processes[0].pid).await_idle()
    time.sleep(SETTLING_SECONDS)
    memories = [psutil.Process(each.pid).memory_full_info() for each in operator.processes]
    assert all(site.list(f"{group}/v1alpha1", WEB_PAGE[1])[0]["status"] for group in groups)
    return {
        "rss": sum(each.rss for each in memories) / MIB,
        "pss": sum(each.pss for each in memories) / MIB,
    }
