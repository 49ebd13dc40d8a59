"""Keeps each Greeting's message in a ConfigMap, and tells a service and some Pods of it."""

from dataclasses import dataclass
from typing import Annotated

from oarlock import (
    Column,
    Context,
    Crd,
    DisruptionBudget,
    Kind,
    Metric,
    Object,
    Pending,
    Plugin,
    RequeueAfter,
    Review,
    Verdict,
    Version,
    kinds,
)

GREETING = Kind("example.com/v1alpha1", "Greeting", "greetings")
ACCESS_REVIEW = Kind(
    "authorization.k8s.io/v1", "SubjectAccessReview", "subjectaccessreviews", namespaced=False
)
CALLS = Metric("greeting_calls_total", "counter", "Reconciles.", labels=["step"])


@dataclass
class Spec:
    message: Annotated[str, "What the ConfigMap is to hold."]


@dataclass
class OldSpec:
    text: str


@dataclass
class Status:
    found: list[str]


@dataclass
class Config:
    service: str


OLD = Version("v1beta1", OldSpec, lambda old: Spec(old.text), lambda hub: OldSpec(hub.message))

plugin = Plugin("frozen-python", "0.1.0")
plugin.define(
    Crd(
        GREETING,
        Spec,
        Status,
        versions=[OLD],
        short_names=["greet"],
        categories=["examples"],
        columns=[Column("Message", "string", ".spec.message")],
    )
)
plugin.metric(CALLS)
plugin.reads(kinds.POD)
plugin.holds(kinds.SECRET)
plugin.runs_commands()
plugin.reads_logs()
plugin.evicts_pods()
plugin.permit(ACCESS_REVIEW, "create")


def check(spec: Spec) -> Verdict:
    verdict = Verdict()
    if not spec.message:
        verdict.refuse("spec.message", "must not be empty")
    return verdict


def keep_children(owner: Object[Spec], cx: Context) -> list[str]:
    maps = kinds.CONFIG_MAP
    if cx.child(maps.named("archive")) is None:
        cx.save_status(Status([]))
        cx.create(maps.object("archive", {}), retain=True)
    cx.retain(maps.named("archive"))
    cx.patch(maps.named("archive"), {"data": {"seen": "always"}})
    name = maps.child_name(owner.name, "-message")
    body = {"data": {"message.txt": owner.spec.message}}
    cx.apply(maps.object(name, body), adopt=True, recreate=True, keep_nulls=True)
    cx.prune(maps, inherited=True)
    return [f"{len(cx.children(maps))} children"]


def ask_pods(cx: Context) -> list[str]:
    found = []
    for each in cx.list(kinds.POD, labels="app=hall", uncached=True):
        pod = kinds.POD.named(each.name)
        found.append(cx.exec(pod, ["wall"], stdin="hello", public_output=True).success().text())
        found.append(cx.logs(pod, tail_lines=1, public_output=True))
        try:
            cx.evict(pod)
        except DisruptionBudget:
            cx.warning("Kept", "a budget keeps a Pod")
    return found


def ask_server(cx: Context) -> list[str]:
    spec = {"user": "ann", "resourceAttributes": {"verb": "get"}}
    facts = [
        cx.review(ACCESS_REVIEW.object("", {"spec": spec}))["status"]["allowed"],
        cx.server_version().minor == 33,
        "apps/v1" in cx.api_versions(),
        any(each.kind == "Deployment" for each in cx.api_resources("apps/v1")),
        cx.serves(kinds.JOB),
        cx.now().year > 1970,
        len(cx.random(4)) == 4,
    ]
    return [f"{sum(facts)} facts"]


@plugin.controller(GREETING, owns=[kinds.CONFIG_MAP], labels="!ignored")
def reconcile(owner: Object[Spec], cx: Context) -> RequeueAfter:
    check(owner.spec).raise_if_refused()
    if cx.hold(kinds.SECRET.named("login")) is None:
        raise Pending("NoLogin", "the Secret login is missing", after=30)
    found = [*keep_children(owner, cx), *ask_pods(cx), *ask_server(cx)]
    url, body = cx.config(Config).service, {"text": owner.spec.message}
    cx.http("POST", url, json=body, server_name="hall", read_only=True).success()
    cx.set_status(Status(found))
    cx.record(CALLS, 1, step="reconcile")
    cx.log("info", "greeted", name=owner.name)
    cx.remove_condition("Old")
    cx.condition("Ready", True, "Written", "the ConfigMap holds the message")
    return RequeueAfter(60)


@plugin.finalizer(GREETING)
def finalize(owner: Object[Spec], cx: Context) -> None:
    lock = kinds.CONFIG_MAP.named("lock")
    if found := cx.get(lock, uncached=True):
        cx.delete(lock, uid=found.metadata.uid)
    cx.event("Unlocked", "the lock is gone")


@plugin.validator(
    GREETING, operations=["CREATE", "UPDATE"], match_conditions={"stored": "!request.dryRun"}
)
def validate(review: Review[Object[Spec]], cx: Context) -> Verdict:
    verdict = check(review.object.spec)
    verdict.warn(f"{review.namespace}/{review.name}")
    return verdict


@plugin.mutator(GREETING, ignore_failures=True, reinvoke_if_needed=True)
def mutate(review: Review[Object[Spec]], cx: Context) -> None:
    review.object.spec.message = review.object.spec.message.strip()
