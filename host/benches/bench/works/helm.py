"""One chart, rendered by the Helm plugin and by `helm template`."""

import resource
import time
from collections.abc import Callable

from harness import CONFIG_MAP, artifacts, condition, run, wait_for

from ..operators import Oarlock, Operator
from ..plan import Figures, Plan
from ..usage import Usage

CHART = artifacts.ROOT / "plugins/fixtures/helm-operator/helm-charts/harbour"
HARBOUR = ("charts.example.com/v1", "Harbour")
# With the chart's other objects, about as many as a large public chart has.
BERTHS = 50


def helm_render(operator: Operator, plan: Plan) -> Figures:
    assert isinstance(operator, Oarlock)
    count = plan.edits // 20
    settled, rendering = _in_plugin(operator, count)
    return {
        "helm.plugin": rendering,
        "helm.render": rendering - settled,
        "helm.native": _natively(count),
    }


def _in_plugin(operator: Oarlock, count: int) -> tuple[float, float]:
    """A reconcile that only reads the release and compares its objects, and one that also renders."""
    site, plugin = operator.stage.site, operator.stage.plugin
    site.kubectl("create", "configmap", "tides")
    harbour = {"apiVersion": HARBOUR[0], "kind": HARBOUR[1], "metadata": {"name": "dover"}}
    site.create({**harbour, "spec": {"berths": BERTHS}})
    usage = Usage(operator.start().pid)
    wait_for(lambda: condition(site.get(*HARBOUR, "dover"), "Deployed"), "the release", timeout=600)
    usage.await_idle()

    def cpu_of_a_call(wake: Callable[[dict[str, str]], object]) -> float:
        calls, cpu = operator.host.reconciles(plugin), usage.cpu()
        for number in range(count):
            wake({"unused": str(number)})
            time.sleep(1)
        return float(1000 * (usage.cpu() - cpu) / (operator.host.reconciles(plugin) - calls))

    # An annotation is no input of the chart. It looks the ConfigMap up, and ignores this key.
    return (
        cpu_of_a_call(
            lambda data: site.patch(*HARBOUR, "dover", {"metadata": {"annotations": data}})
        ),
        cpu_of_a_call(lambda data: site.patch(*CONFIG_MAP, "tides", {"data": data})),
    )


def _natively(count: int) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    for _ in range(count):
        run([artifacts.tool("helm"), "template", "dover", CHART, f"--set=berths={BERTHS}"])
    return float(1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before) / count)
