"""Runs the benchmark, and prints its table."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from . import chart, report
from .operators import OPERATORS, ControllerRuntime, GoPlugin, KubeRs, Oarlock, Operator
from .plan import FULL, QUICK, Figures, Plan
from .stage import fresh_stage
from .works import admission, burst, call, converge, crowd, go, helm, neighbour, reads


@dataclass(frozen=True)
class Work:
    run: Callable[[Operator, Plan], Figures]
    operators: list[type[Operator]]
    plugin: str = "webpage"
    # Whether its figures are medians of several runs, each on a fresh stage.
    repeated: bool = False

    @property
    def name(self) -> str:
        return self.run.__name__


COMPILED: list[type[Operator]] = [Oarlock, ControllerRuntime, KubeRs]
WORKS = [
    Work(converge.few, OPERATORS, repeated=True),
    Work(converge.many, COMPILED),
    Work(reads.reads_few, COMPILED, "reader", repeated=True),
    Work(reads.reads_many, COMPILED, "reader"),
    Work(crowd.crowd, COMPILED),
    Work(neighbour.neighbour, [Oarlock]),
    Work(admission.admission, [Oarlock, ControllerRuntime]),
    Work(burst.burst, [Oarlock, ControllerRuntime]),
    Work(call.call, [Oarlock]),
    Work(go.go_pages, [GoPlugin, ControllerRuntime], "go-webpage"),
    Work(go.go_crowd, [GoPlugin, ControllerRuntime], "go-webpage"),
    Work(helm.helm_render, [GoPlugin], "helm-operator"),
]


def measure(work: Work, kind: type[Operator], plan: Plan, cache: Path) -> Figures:
    with fresh_stage(work.plugin, cache) as stage:
        operator = kind(stage)
        try:
            return work.run(operator, plan)
        except BaseException:
            print(f"{kind.name} said last:\n{operator.last_words()}", file=sys.stderr)
            raise
        finally:
            operator.stop()


def main() -> None:
    works = [work.name for work in WORKS]
    names = [kind.name for kind in OPERATORS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a twentieth of the work")
    parser.add_argument("--works", nargs="*", choices=works, default=works)
    parser.add_argument("--operators", nargs="*", choices=names, default=names)
    parser.add_argument("--runs", type=int, help="how many runs a median is taken of")
    options = parser.parse_args()
    plan = QUICK if options.quick else FULL
    plan = replace(plan, runs=options.runs or plan.runs)
    # What is not measured this time keeps its earlier figures.
    saved = Path(os.environ["OARLOCK_BENCH_BUILT"]) / ("quick" if options.quick else "full")
    file = saved.with_suffix(".json")
    results: dict[str, Figures] = json.loads(file.read_text()) if file.exists() else {}
    cache = saved.with_name("compiled")
    cache.mkdir(mode=0o700, exist_ok=True)
    for work in (work for work in WORKS if work.name in options.works):
        kinds = [kind for kind in work.operators if kind.name in options.operators]
        runs: dict[str, list[Figures]] = {kind.name: [] for kind in kinds}
        # In turns, so that a slow spell of the machine falls on all alike.
        for kind in kinds * (plan.runs if work.repeated else 1):
            started = time.monotonic()
            runs[kind.name].append(latest := measure(work, kind, plan, cache))
            took = f"{work.name}, {kind.name}, in {time.monotonic() - started:.0f} s:"
            print(took, {name: round(latest[name], 2) for name in latest}, file=sys.stderr)
            medians = {name: median(run[name] for run in runs[kind.name]) for name in latest}
            results.setdefault(kind.name, {}).update(medians)
            file.write_text(json.dumps(results, indent=2))
    print(report.table(results, plan))
    chart.draw(results, plan, saved.with_suffix(".svg"))
    print(f"\nThe figures are in {file}, and the chart is beside them.")


main()
