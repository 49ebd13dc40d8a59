"""The plugin of `docs/sdk-python.md`. `host/tests/test_manual.py` keeps the two the same."""

from dataclasses import dataclass
from typing import Annotated

from oarlock import Context, Crd, Kind, Object, Plugin, Review, Verdict, Version, kinds

CACHE = Kind("example.com/v1", "Cache", "caches")


@dataclass
class Spec:
    replicas: Annotated[int, "How many Pods run.", {"minimum": 1}]


@dataclass
class OldSpec:
    size: int


OLD = Version("v1beta1", OldSpec, lambda old: Spec(old.size), lambda hub: OldSpec(hub.replicas))

plugin = Plugin("caches", "0.1.0")
plugin.define(Crd(CACHE, Spec, versions=[OLD]))


@plugin.controller(CACHE, owns=[kinds.DEPLOYMENT])
def reconcile(cache: Object[Spec], cx: Context) -> None:
    check(cache.spec).raise_if_refused()
    name = kinds.DEPLOYMENT.child_name(cache.name, "-cache")
    labels = {"example.com/cache": cache.metadata.uid}
    spec = {
        "replicas": cache.spec.replicas,
        "selector": {"matchLabels": labels},
        "template": {
            "metadata": {"labels": labels},
            "spec": {"containers": [{"name": "memcached", "image": "memcached:1.6"}]},
        },
    }
    deployment = cx.apply(kinds.DEPLOYMENT.object(name, {"spec": spec}))
    cx.condition("Ready", deployment.is_rolled_out, "Rollout")


def check(spec: Spec) -> Verdict:
    verdict = Verdict()
    if spec.replicas > 9:
        verdict.refuse("spec.replicas", "must be at most 9")
    return verdict


@dataclass
class Config:
    inventory: str


@plugin.finalizer(CACHE)
def finalize(cache: Object[Spec], cx: Context) -> None:
    response = cx.http("DELETE", f"{cx.config(Config).inventory}/caches/{cache.metadata.uid}")
    if response.status != 404:
        response.success()


@plugin.validator(CACHE)
def validate(review: Review[Object[Spec]], cx: Context) -> Verdict:
    return check(review.object.spec)
