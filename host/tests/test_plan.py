"""`oarlock plan`: what a revision would change, found with dry runs alone."""

import base64
import json
import os
import signal

import pytest
import rollouts
from harness import (
    CONFIG_MAP,
    DEPLOYMENT,
    SECRET,
    SERVICE,
    WEB_PAGE,
    Puppet,
    pages,
    steps,
    wait_for,
)
from rollouts import child, revision, start

lasting_crd, puppet = rollouts.lasting_crd, rollouts.puppet

PAGES = 200
RESOURCES = {"configmaps": "ConfigMap", "deployments": "Deployment", "services": "Service"}


def plan(site, component, config=None, *flags, code=2):
    given = ["--config", site.file("config.yaml", config)] if config is not None else []
    result = site.cli("plan", site.component(component), *given, *flags, code=code)
    return json.loads(result.stdout) if "json" in flags else result.stdout + result.stderr


def plan_steps(puppet, *reconcile, code=2):
    """The plan for the installed component with other steps."""
    return plan(puppet.site, puppet.installed, revision(*reconcile), "-o", "json", code=code)


def planned(report):
    """(action, kind, name) of every change."""
    return {
        (change["action"], change["kind"], name.split("/")[-1])
        for change in report["changes"]
        for name in change["objects"]
    }


@pytest.fixture
def no_controllers(private_cluster):
    """Otherwise the Deployments' own controller would change them between plan and swap."""
    manager = private_cluster.pid("kube-controller-manager")
    os.kill(manager, signal.SIGSTOP)
    yield
    os.kill(manager, signal.SIGCONT)


@pytest.mark.long
def test_the_plan_for_200_pages_is_what_the_swap_then_does(no_controllers, site, host):
    site.install("webpage", config={"defaultImage": "nginx:a"})
    site.create(pages.page("page-0", image="nginx:own"))
    wait_for(lambda: site.find(*SERVICE, "page-0-service"), "the server to accept the new kind")
    for n in range(1, PAGES):
        site.create(pages.page(f"page-{n}", **({"image": "nginx:own"} if n < 3 else {})))
    wait_for(
        lambda: sum("status" in page for page in site.list(*WEB_PAGE)), equals=PAGES, timeout=300
    )
    calls = host.idle("webpage", PAGES)
    # No Pod runs here, and the host reports that a moment later.
    wait_for(
        lambda: sum(site.plugin("webpage")["status"]["notReady"].values()),
        "the count",
        equals=PAGES,
    )
    site.audit.mark()

    config = {"defaultImage": "nginx:b"}
    report = plan(site, "webpage-tiered", config, "-o", "json")
    assert (report["objects"], report["errors"], report["incomplete"]) == (PAGES, [], [])
    writes = site.audit.writes(dry_runs=True, events=True, namespace=site.work_ns)
    assert len(writes) >= 3 * PAGES and all(write.dry_run for write in writes)
    assert site.audit.writes(events=True, namespace=site.plugin_ns) == []
    assert host.reconciles("webpage") == calls

    groups = {(each["kind"], len(each["objects"])): each for each in report["changes"]}
    label = {"metadata.labels.tier: (none) -> frontend"}
    image = {"spec.template.spec.containers[nginx].image: nginx:a -> nginx:b"}
    assert {key: set(group["diff"].splitlines()) for key, group in groups.items()} == {
        ("ConfigMap", PAGES): label,
        ("Service", PAGES): label,
        ("Deployment", 3): label,
        ("Deployment", PAGES - 3): label | image,
    }

    before = contents(site)
    site.install("webpage-tiered", config=config)
    wait_for(lambda: host.reconciles("webpage") >= calls + PAGES, "the swap's calls", timeout=300)
    host.idle("webpage")
    sent = [("change", RESOURCES.get(w.resource), w.name) for w in site.audit.writes("webpage")]
    assert sorted(sent) == sorted(planned(report))
    for obj in before.values():
        obj["metadata"]["labels"]["tier"] = "frontend"
    for name in groups["Deployment", PAGES - 3]["objects"]:
        before["Deployment", name]["spec"]["template"]["spec"]["containers"][0]["image"] = "nginx:b"
    assert contents(site) == before


def contents(site):
    found = {}
    for kind in (CONFIG_MAP, DEPLOYMENT, SERVICE):
        for obj in site.list(*kind, labelSelector="oarlock.dev/plugin"):
            for bookkeeping in ("generation", "managedFields", "resourceVersion"):
                obj["metadata"].pop(bookkeeping, None)
            found[kind[1], f"{site.work_ns}/{obj['metadata']['name']}"] = obj
    return found


def test_the_running_revision_with_its_installed_config_changes_nothing(site, host, puppet):
    start(puppet)
    report = plan(site, puppet.installed, None, "-o", "json", code=0)
    assert (report["objects"], report["changes"], report["errors"]) == (2, [], [])


def test_creations_changes_and_deletions_are_grouped_and_none_happens(site, host, puppet):
    puppet.manifest["metrics"] = [{"name": "tries_total", "type": "counter", "help": "Tries."}]
    old = steps.apply(steps.config_map(f"{steps.NAME}-old"))
    puppet.install(config=revision(child("old"), old))
    for name in "abc":
        puppet.create(name)
        puppet.wait_condition(name, "Ready")
    host.idle(puppet.name)
    site.audit.mark()

    reconcile = [
        child("new"),
        steps.apply(steps.config_map(f"{steps.NAME}-new", {"fresh": "yes"})),
        steps.prune(*CONFIG_MAP),
        steps.status(planned=True),
        steps.step("event", reason="Planned", message="hello"),
        steps.step("metric", name="tries_total"),
    ]
    report = plan_steps(puppet, *reconcile)
    assert planned(report) == {
        each
        for name in "abc"
        for each in [
            ("create", "ConfigMap", f"{name}-new"),
            ("change", "ConfigMap", f"{name}-child"),
            ("delete", "ConfigMap", f"{name}-old"),
            ("change", "Widget", name),
        ]
    }
    text = plan(site, puppet.installed, revision(*reconcile))
    assert "change 3 ConfigMaps: data.by old -> new" in text and "\x1b" not in text
    assert site.audit.writes(puppet.name, events=True) == []
    assert host.metrics().sum("tries_total") == 0
    assert [len(change["objects"]) for change in report["changes"]] == [3, 3, 3, 3]


def test_a_call_sees_its_own_dry_runs(site, host, puppet):
    start(puppet, "a")
    report = plan_steps(
        puppet,
        steps.apply(steps.config_map("first", {"key": "pretended"})),
        steps.delete(*CONFIG_MAP, "a-child"),
        steps.get(*CONFIG_MAP, "first", as_="first"),
        steps.list_(*CONFIG_MAP, options={"label-selector": "oarlock.dev/plugin"}, as_="all"),
        steps.status(seen="${/first/data/key} in ${/all/names}"),
    )
    (status,) = (change for change in report["changes"] if change["kind"] == "Widget")
    assert 'pretended in ["first"]' in status["diff"]


def test_errors_name_their_objects_and_the_rest_is_still_planned(site, host, puppet):
    start(puppet)
    reconcile = [
        steps.step("equal", left=steps.NAME, right="b", as_="is_b"),
        steps.step("panic", message="b is too much", if_="$/is_b"),
        child("new"),
    ]
    report = plan_steps(puppet, *reconcile, code=1)
    (error,) = report["errors"]
    assert (error["object"], error["reason"]) == (f"{site.work_ns}/b", "Trapped")
    assert "b is too much" in error["message"]
    assert ("change", "ConfigMap", "a-child") in planned(report)
    assert "b is too much" in plan(site, puppet.installed, revision(*reconcile), code=1)


def test_an_object_that_fails_in_the_same_way_already_does_not_fail_the_plan(site, host, puppet):
    start(puppet, "a")
    puppet.create("sick", steps.step("terminal", reason="Sick", message="under any revision"))
    puppet.wait_condition("sick", "Stalled")
    assert "(as it does now)" in plan(site, puppet.installed, code=0)


def test_only_get_and_head_are_sent_and_the_rest_is_incomplete(site, host, puppet, server):
    start(puppet, "a", "--allow-http", server.address)
    methods = ["GET", "HEAD", "POST", "PUT", "DELETE"]
    sends = [steps.http(server.url, method=method, catch=True) for method in methods]
    report = plan_steps(puppet, child("new"), *sends, steps.http(server.url, method="PATCH"))
    assert [request.method for request in server.requests()] == ["GET", "HEAD"]
    assert report["errors"] == []
    assert all(method in json.dumps(report["incomplete"]) for method in ["POST", "PUT", "PATCH"])


def test_a_new_permission_and_status_field_are_shown_and_are_no_error(site, host):
    puppet = Puppet(site)
    fields = {"count": {"type": "integer"}}
    puppet.definition["versions"][0]["status"] = {"type": "object", "properties": fields}
    puppet.allow("", "pods", "get")
    puppet.install(config=revision())
    puppet.create("a")
    puppet.settled("a")
    host.idle(puppet.name)
    site.audit.mark()
    fields["extra"] = {"type": "integer"}
    puppet.manifest["permissions"] = []
    puppet.own(*SECRET)
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "new"}}
    config = revision(steps.apply(secret), steps.status(extra=1))

    report = plan(site, puppet.build(), config, "-o", "json")
    assert report["errors"] == []
    reasons = " ".join(each["reason"] for each in report["incomplete"])
    assert "permission" in reasons and "CRD" in reasons
    assert "secrets" in json.dumps(report["permissions"]["added"])
    assert "pods" in json.dumps(report["permissions"]["removed"])
    assert "extra" in json.dumps(report["crds"])
    assert site.audit.writes(puppet.name) == site.audit.writes(name=puppet.crd_name) == []


def test_a_write_that_needs_an_earlier_one_is_incomplete(site, host, puppet):
    start(puppet, "a")
    report = plan_steps(
        puppet,
        steps.apply(steps.config_map("first")),
        steps.patch(*CONFIG_MAP, "first", {"data": {"key": "value"}}),
    )
    assert report["errors"] == []
    assert "an earlier write" in report["incomplete"][0]["reason"]


def test_a_plugin_that_is_not_installed_yet_can_be_planned(site):
    puppet = Puppet(site)
    report = plan(site, puppet.build(), None, "-o", "json")
    assert (report["objects"], report["errors"]) == (0, [])
    assert puppet.crd_name in json.dumps(report["crds"]) and report["permissions"]["added"]


def test_secret_values_never_show(site, host, puppet):
    def secret(name, **values):
        metadata = {"name": name}
        return {"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": values}

    values = ["planted-before", "planted-after", "planted-fresh", "planted-pruned", "pin42"]
    puppet.own(*SECRET)
    applies = [secret("kept", key=values[0]), secret("gone", key=values[3])]
    puppet.install(config=revision(*map(steps.apply, applies)))
    puppet.create("a")
    puppet.wait_condition("a", "Ready")

    config = revision(
        steps.get(*SECRET, "kept", as_="kept"),
        steps.apply(secret("kept", key=values[1], pin=values[4])),
        steps.apply(secret("fresh", key=values[2])),
        steps.apply(steps.config_map("leak", {"copy": "${/kept/data/key}"})),
        steps.prune(*SECRET),
        steps.step("retry", reason="Leaky", message=f"{values[1]} ${{/kept/data/key}}"),
    )
    report = plan(site, puppet.installed, config, "-o", "json", code=1)
    assert {(action, name) for action, kind, name in planned(report) if kind == "Secret"} == {
        ("change", "kept"),
        ("create", "fresh"),
        ("delete", "gone"),
    }
    output = json.dumps(report) + plan(site, puppet.installed, config, code=1)
    for value in values:
        assert value not in output
        assert base64.b64encode(value.encode()).decode().rstrip("=") not in output
