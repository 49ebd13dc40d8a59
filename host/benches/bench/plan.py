"""How much work a run does."""

from dataclasses import dataclass

# One operator's figures, by the name of the measure.
Figures = dict[str, float]

WORKERS = 4
LEASE_SECONDS = 15


@dataclass(frozen=True)
class Plan:
    few: int
    many: int
    # How often the few objects are converged, and the short measures taken.
    runs: int
    edits: int
    operators: int
    reviews: int
    # How many admissions arrive at once.
    burst: int
    # How many copies of the Go operator run together. The role in its config has the groups of 20.
    go_operators: int = 20


FULL = Plan(few=1_000, many=10_000, runs=3, edits=400, operators=100, reviews=4_000, burst=500)
QUICK = Plan(
    few=50, many=500, runs=1, edits=60, operators=10, reviews=500, burst=100, go_operators=4
)
