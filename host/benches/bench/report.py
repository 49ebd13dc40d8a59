"""The table of figures, ratios and targets, in Markdown."""

from collections.abc import Sequence
from dataclasses import dataclass

from .plan import LEASE_SECONDS, Figures, Plan

OURS, RUNTIME, KUBE, KOPF = NAMES = ("Oarlock", "controller-runtime", "kube-rs", "kopf")
BEST = "the best peer"
Results = dict[str, Figures]
NEIGHBOURS = {
    "spins": "spins",
    "waits": "waits",
    "writes": "floods the API server with writes",
    "calls": "floods the host with reads",
}


@dataclass(frozen=True)
class Row:
    title: str
    measure: str
    # The most that Oarlock's figure may be: a share of a peer's, or with no peer the figure itself.
    targets: Sequence[tuple[float, str]] = ()


def rows(plan: Plan) -> list[Row]:
    def converge(work: str, objects: str, writes: int) -> list[Row]:
        memory = [(0.5, RUNTIME)] if work.endswith("many") else []
        return [
            Row(f"**Converge {objects}:** writes for each", f"{work}.writes", [(writes, "")]),
            Row("wall time, s", f"{work}.wall", [(1, BEST)]),
            Row("CPU, s", f"{work}.cpu", [(0.5, RUNTIME), (1, KUBE)]),
            Row("settled RSS, MiB", f"{work}.rss", memory),
            Row("peak RSS, MiB", f"{work}.peak"),
        ]

    def reads(work: str, count: int) -> list[Row]:
        requests = "their ConfigMap changes: requests beyond the writes"
        return [
            *converge(work, f"{count:,} readers", 1),
            Row(requests, f"{work}.change.requests", [(2, "")]),
            Row("wall time of that pass, s", f"{work}.change.wall"),
            Row("CPU of that pass, s", f"{work}.change.cpu"),
        ]

    def growth(measure: str, objects: str) -> list[Row]:
        return [
            Row(f"**Ten times the {objects}:** times the CPU", f"{measure}.cpu", [(11, "")]),
            Row("times the RSS", f"{measure}.rss", [(11, "")]),
        ]

    go_pages = f"**The controller-runtime peer as a plugin, {plan.few:,} pages:** writes for each"
    go_crowd = f"**{plan.go_operators} such operators:** summed RSS, MiB"
    burst = f"**A burst of {plan.burst} admissions, with conversions:** refused, %"
    return [
        *converge("few", f"{plan.few:,} pages", 4),
        *converge("many", f"{plan.many:,} pages", 4),
        *growth("growth", "pages"),
        *reads("reads_few", plan.few),
        *reads("reads_many", plan.many),
        *growth("reads_growth", "readers"),
        Row("**Restart:** writes", "restart.writes", [(0, "")]),
        Row("**One edit:** p50, ms", "edit.p50", [(1, BEST)]),
        Row("p99, ms", "edit.p99", [(1, BEST)]),
        Row("**Upgrade:** an edit's longest wait, ms", "upgrade.wait", [(0.02, BEST)]),
        Row("**Failover:** the same, ms", "failover.wait", [(LEASE_SECONDS * 100, "")]),
        Row(f"**{plan.operators} operators:** summed RSS, MiB", "crowd.rss"),
        Row("summed PSS, MiB", "crowd.pss", [(0.5, KUBE)]),
        Row("**A quiet plugin:** p99 alone, ms", "alone.p99"),
        *(
            Row(f"times that, beside one that {does}", f"{name}.ratio", [(2, "")])
            for name, does in NEIGHBOURS.items()
        ),
        Row("**Admission:** p50, ms", "admission.p50"),
        Row("p99, ms", "admission.p99", [(1, RUNTIME)]),
        Row(burst, "burst.refused", [(0, "")]),
        Row("the slowest admission, ms", "burst.admission"),
        Row("the slowest conversion, ms", "burst.conversion"),
        Row("**A call in a fresh instance:** µs", "call.sandboxed"),
        Row("times the native time", "call.ratio", [(4, "")]),
        Row(go_pages, "go.writes", [(1, RUNTIME)]),
        Row("wall time, s", "go.wall"),
        Row("CPU without the compile, s", "go.cpu", [(2, RUNTIME)]),
        Row("settled RSS, MiB", "go.rss"),
        Row("one edit: writes", "go.edit.writes", [(1, RUNTIME)]),
        Row("its CPU, ms", "go.edit.cpu", [(2, RUNTIME)]),
        Row("its p50, ms", "go.edit.p50"),
        Row(go_crowd, "go_crowd.rss"),
        Row("summed PSS, MiB", "go_crowd.pss", [(0.5, RUNTIME)]),
        Row("**A reconcile that renders a chart of 54 objects:** CPU, ms", "helm.plugin"),
        Row("of that, the render", "helm.render"),
        Row("times that of `helm template`", "helm.ratio", [(2, "")]),
    ]


def table(results: Results, plan: Plan) -> str:
    results = {name: _with_ratios(results.get(name, {})) for name in NAMES}
    lines = [["", *NAMES, "Target", "Met"], ["---", *["--:"] * len(NAMES), "---", "---"]]
    for row in rows(plan):
        figures = {
            name: results[name][row.measure] for name in NAMES if row.measure in results[name]
        }
        verdicts = [_judge(figures, *target) for target in row.targets]
        cells = [number(figures[name]) if name in figures else "" for name in NAMES]
        lines.append([row.title, *cells, *("; ".join(v[at] for v in verdicts) for at in (0, 1))])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _with_ratios(figures: Figures) -> Figures:
    ratios = {
        "growth.cpu": ("many.cpu", "few.cpu"),
        "growth.rss": ("many.rss", "few.rss"),
        "reads_growth.cpu": ("reads_many.cpu", "reads_few.cpu"),
        "reads_growth.rss": ("reads_many.rss", "reads_few.rss"),
        **{f"{name}.ratio": (f"{name}.p99", "alone.p99") for name in NEIGHBOURS},
        "call.ratio": ("call.sandboxed", "call.native"),
        "helm.ratio": ("helm.render", "helm.native"),
    }
    known = {name: parts for name, parts in ratios.items() if figures.keys() >= set(parts)}
    return figures | {
        name: figures[above] / figures[below] for name, (above, below) in known.items()
    }


def _judge(figures: Figures, most: float, peer: str) -> tuple[str, str]:
    """The target in words, and how Oarlock did."""
    words = f"≤ {number(most)}" + (f" × {peer}" if peer else "")
    others = [value for name, value in figures.items() if name != OURS and peer in (name, BEST)]
    if OURS not in figures or (peer and not others):
        return words, "not measured"
    ours = figures[OURS] / min(others) if peer else figures[OURS]
    verdict = "yes" if ours <= most else "**no**"
    return words, f"{verdict}, {ours:.{3 if most < 0.5 else 2}f}" if peer else verdict
