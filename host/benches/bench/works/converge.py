"""Pages that exist before the operator starts, and then a day in its life."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from harness import wait_for
from harness.process import terminate

from .. import edits
from ..operators import Operator
from ..plan import Figures, Plan
from ..usage import Usage

# Allocators give memory back within this time.
SETTLING_SECONDS = 5


def few(operator: Operator, plan: Plan) -> Figures:
    return named("few", converge_pages(operator, plan.few))


def many(operator: Operator, plan: Plan) -> Figures:
    stage, pages = operator.stage, plan.many
    figures = named("many", converge_pages(operator, pages))

    waits = edits.waits(stage, pages, plan.edits)
    figures |= {"edit.p50": median(waits), "edit.p99": edits.percentile(waits, 99)}

    figures["restart.writes"] = _restart(operator)
    figures["upgrade.wait"] = _longest_wait(operator, pages, operator.upgrade)
    if operator.complete:
        operator.start()
        leader = operator.processes[0]
        figures["failover.wait"] = _longest_wait(operator, pages, lambda: terminate(leader))
    return figures


def converge_pages(operator: Operator, pages: int) -> Figures:
    operator.stage.add_pages(range(pages))
    return converge(operator, pages, lambda: operator.stage.check_outcome(pages))


def converge(operator: Operator, count: int, check_outcome: Callable[[], None]) -> Figures:
    """Starts the operator on that many objects, and measures it until it has settled."""
    stage = operator.stage
    stage.trail.reset()
    started = time.time()
    usage = Usage(operator.start().pid)
    with usage.following_peak(), ThreadPoolExecutor(1) as pool:
        stage.await_converged(count)
        usage.await_idle()
        cpu, ended = usage.cpu(), stage.await_converged(count)
        # The check asks only the API server, so it can use the time in which the operator settles.
        checked = pool.submit(check_outcome)
        time.sleep(SETTLING_SECONDS)
        rss = usage.rss()
        figures = {
            "writes": len(stage.trail.by_operator()) / count,
            "wall": ended - started,
            "cpu": cpu,
            "rss": rss,
            "peak": max(usage.peak, rss),
        }
        checked.result()
    return figures


def named(prefix: str, figures: Figures) -> Figures:
    return {f"{prefix}.{name}": value for name, value in figures.items()}


def _restart(operator: Operator) -> int:
    stage = operator.stage
    _await_idle(operator)
    operator.stop()
    stage.trail.reset()
    operator.start()
    # One edit shows that it is at work again, and not just slow to start.
    edits.edit(stage, 0)
    wait_for(stage.trail.by_operator, "the restarted operator", timeout=900)
    _await_idle(operator)
    return sum(each.name.removesuffix("-content") != "page-0" for each in stage.trail.by_operator())


def _longest_wait(operator: Operator, pages: int, change: Callable[[], object]) -> float:
    def act() -> None:
        time.sleep(1)
        change()
        # Long enough for what follows the change: a pass over every page.
        time.sleep(3 + pages / 1000)

    _await_idle(operator)
    return max(edits.waits_during(operator.stage, pages, act))


def _await_idle(operator: Operator) -> None:
    for process in operator.processes:
        Usage(process.pid).await_idle()
