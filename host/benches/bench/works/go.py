"""One Go source, as a plugin and as a native process."""

from statistics import median

from .. import edits
from ..operators import Operator
from ..plan import Figures, Plan
from ..usage import Usage
from .converge import converge_pages, named
from .crowd import gather


def go_pages(operator: Operator, plan: Plan) -> Figures:
    figures = converge_pages(operator, plan.few)
    return named("go", figures | named("edit", _edit(operator, plan.few, plan.edits // 2)))


def go_crowd(operator: Operator, plan: Plan) -> Figures:
    return named("go_crowd", gather(operator, plan.go_operators))


def _edit(operator: Operator, pages: int, count: int) -> Figures:
    stage, usage = operator.stage, Usage(operator.processes[0].pid)
    cpu_before = usage.cpu()
    waits = edits.waits(stage, pages, count)
    usage.await_idle()
    # The edits are made for a time, so their number may be off by a few.
    made = len(waits)
    return {
        "writes": len(stage.trail.by_operator()) / made,
        "cpu": 1000 * (usage.cpu() - cpu_before) / made,
        "p50": median(waits),
    }
