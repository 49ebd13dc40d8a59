"""What the tests of Go operators share. The operator is `plugins/fixtures/go-operator`.

A cold compile of it takes a minute, so a new revision is always the same component with another config.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta, timezone
from typing import Any

import pytest
from harness import CONFIG_MAP, Host, Json, Server, Site, artifacts, condition, wait_for
from harness.puppet import skip_wait_for_new_kind

OPERATOR = "go-operator"
PROJECT = artifacts.ROOT / "plugins/fixtures" / OPERATOR
BOAT = ("boats.example.com/v1", "Boat")
FINALIZER = "boats.example.com/crew"
LAID_UP = "boats.example.com/laid-up"
NOTICE = "/etc/boats/notice.txt"
CONFIG = {"files": {NOTICE: "Mind the gap"}}
TOKYO = timezone(timedelta(hours=9))


@pytest.fixture(scope="module")
def granted() -> Iterator[Server]:
    """A server that the module's plugin may reach."""
    server = Server()
    yield server
    server.close()


@pytest.fixture
def site(installed: None, shared_site: Site) -> Iterator[Site]:
    """The module defines `installed`. No boat outlives its test, since a rollout looks at all."""
    yield shared_site
    for each in shared_site.list(*BOAT):
        name = each["metadata"]["name"]
        shared_site.patch(*BOAT, name, {"metadata": {"finalizers": None}})
        shared_site.delete(*BOAT, name)
    wait_for(lambda: shared_site.list(*BOAT), "the boats to go", equals=[])


@pytest.fixture
def host(site: Site) -> Host:
    return site.hosts[0]


def install(site: Site, *flags: object, **options: Any) -> None:
    __tracebackhide__ = True
    skip_wait_for_new_kind(site, OPERATOR)
    site.install(OPERATOR, *flags, watch=[], **options)


def boat(name: str, metadata: Json | None = None, **spec: Any) -> Json:
    metadata = {"name": name, **(metadata or {})}
    return {"apiVersion": BOAT[0], "kind": BOAT[1], "metadata": metadata, "spec": spec}


def launch(site: Site, name: str, metadata: Json | None = None, **spec: Any) -> Json:
    """Gives the boat once it is built, and the operator has nothing left to do."""
    __tracebackhide__ = True
    site.create(boat(name, metadata, **spec))
    return settled(site, name)


def edit(site: Site, name: str, **spec: Any) -> Json:
    __tracebackhide__ = True
    site.patch(*BOAT, name, {"spec": spec})
    return settled(site, name)


def settled(site: Site, name: str) -> Json:
    __tracebackhide__ = True

    def is_built(seen: Json) -> bool:
        return condition(seen, "Afloat")["observedGeneration"] == seen["metadata"]["generation"]

    built = wait_for(lambda: site.get(*BOAT, name), f"{name} to be afloat", until=is_built)
    site.hosts[0].idle(OPERATOR)
    return built


def hull(site: Site, name: str) -> Json:
    return site.get(*CONFIG_MAP, f"{name}-hull")["data"]


def wait_hull(site: Site, name: str, **data: str) -> Json:
    __tracebackhide__ = True
    return wait_for(
        lambda: hull(site, name),
        f"{data} in the hull of {name}",
        until=lambda seen: data.items() <= seen.items(),
    )


def native_hull(site: Site, stored: Json) -> Json:
    """What the operator writes for this boat as a Deployment, with `manager.yaml` as it is."""
    created = datetime.fromisoformat(stored["metadata"]["creationTimestamp"])
    return {
        "motto": stored["spec"]["motto"],
        "course": "",
        "paint": "blue",
        "waters": f"Kubernetes {site.api.request('GET', '/version')['gitVersion']}",
        "harbour": "Bristol",
        "home": f"{OPERATOR}-system",
        "shanty": "Row, row, row your boat\n",
        "launched": created.astimezone(TOKYO).isoformat(),
    }


def berths(site: Site, name: str) -> set[str]:
    found = site.list(*CONFIG_MAP, labelSelector=f"boats.example.com/berth-on={name}")
    return {each["data"]["member"] for each in found}


def logbook(site: Site, name: str, drill: str) -> str:
    """Waits for the result of the boat's drill."""
    __tracebackhide__ = True
    what = f"the result of the drill {drill}"
    return wait_for(lambda: site.get(*CONFIG_MAP, f"{name}-logbook")["data"][drill], what)


def managers(obj: Json) -> set[str]:
    return {entry["manager"] for entry in obj["metadata"]["managedFields"]}


def logs(site: Site, name: str, containing: str) -> list[Json]:
    """The host's log lines about this boat."""
    return site.hosts[0].logs(containing, plugin=OPERATOR, object=f"{site.work_ns}/{name}")


def writes(site: Site, **options: Any) -> list[tuple[str, str]]:
    """The verb and name of each write by the operator that was stored."""
    sent = site.audit.writes(OPERATOR, namespace=site.work_ns, **options)
    sent.sort(key=lambda entry: entry.raw["requestReceivedTimestamp"])
    return [(e.verb, f"{e.name}/{e.subresource}".rstrip("/")) for e in sent if e.code < 300]
