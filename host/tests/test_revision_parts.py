"""A revision is all that comes with it: CRDs, permissions, webhooks, settings and grants."""

import json

import pytest
import rollouts
import webhooks
import yaml
from harness import (
    CONFIG_MAP,
    CRD,
    PLUGIN,
    SERVICE_ACCOUNT,
    VALIDATING,
    ApiError,
    free_port,
    steps,
    wait_for,
)
from harness.steps import NAME
from rollouts import (
    CLAIM,
    call,
    child,
    claim,
    configure,
    revision,
    running,
    start,
    status,
    wait_children,
    wait_refusal,
)

ROLE = ("rbac.authorization.k8s.io/v1", "Role")
PANIC = steps.step("panic", message="on purpose")
NUMBER = {"type": "integer"}


def set_fields(puppet, **fields):
    properties = {"reconcile": {"x-kubernetes-preserve-unknown-fields": True}, **fields}
    puppet.definition["versions"][0]["spec"] = {"type": "object", "properties": properties}


def spec_fields(puppet):
    version = puppet.site.api.get(*CRD, puppet.crd_name)["spec"]["versions"][0]
    return set(version["schema"]["openAPIV3Schema"]["properties"]["spec"]["properties"]) - {
        "reconcile"
    }


def grants(puppet):
    account = puppet.site.get(*SERVICE_ACCOUNT, puppet.name, puppet.site.plugin_ns)
    return account["metadata"]["annotations"].get("oarlock.dev/allow-http")


def validators(puppet):
    every = puppet.site.api.list(
        *VALIDATING, labelSelector=f"oarlock.dev/installed-in={puppet.site.plugin_ns}"
    )
    return [
        {**hook, "clientConfig": hook["clientConfig"].get("url")}
        for each in every
        for hook in each["webhooks"]
    ]


def parts(puppet):
    site = puppet.site
    config_map = site.get(*CONFIG_MAP, puppet.name, site.plugin_ns)
    crds = site.api.list(*CRD, labelSelector=f"oarlock.dev/installed-in={site.plugin_ns}")
    return {
        "config": (config_map["data"], config_map["binaryData"]),
        "crds": [crd["spec"] for crd in crds if "deletionTimestamp" not in crd["metadata"]],
        "rules": [role["rules"] for role in site.list(*ROLE)],
        "grants": grants(puppet),
        "webhooks": validators(puppet),
        "settings": status(puppet)["settings"],
    }


def test_a_refused_install_changes_nothing(site, host, puppet):
    set_fields(puppet, size=NUMBER)
    puppet.own(*CLAIM)
    puppet.allow("", "services", "list")
    puppet.manifest["webhooks"] = [webhooks.hook("validate", **webhooks.only("puppet"))]
    keep = [{**claim(f"{NAME}-data"), "if": "$/object/spec/size"}, steps.prune(*CLAIM)]
    puppet.install("--allow-http", "old.example:443", config=revision(*keep), webhooks=True)
    for name in rollouts.numbered(15):
        puppet.create(name, size=3)
    rollouts.wait_ready(puppet, 15)
    before = parts(puppet)

    set_fields(puppet, members=NUMBER)
    puppet.manifest["kinds"].append({**puppet.definition, "kind": "Extra", "plural": "extras"})
    puppet.manifest |= {"permissions": [], "webhooks": []}
    puppet.allow("", "pods", "list")
    flags = ("--allow-http", "new.example:443", "--drop-field", "spec.size")
    refused = puppet.install(
        *flags, config=revision(PANIC), settings={"workers": 1}, webhooks=True, code=1
    )
    assert "back as they were" in refused.stdout and "on purpose" in refused.stderr
    assert parts(puppet) == before

    host.restart()
    host.idle(puppet.name, 15)
    assert site.audit.writes(puppet.name, verb="delete") == []
    assert puppet.get("o0")["spec"]["size"] == 3
    assert "on purpose" in wait_refusal(puppet, "GateRefused")


def test_rollback_brings_all_back_but_a_field_that_objects_use(site, host, puppet):
    set_fields(puppet, size=NUMBER)
    puppet.allow("", "services", "list")
    puppet.manifest["webhooks"] = [webhooks.hook("validate", **webhooks.only("puppet"))]
    puppet.install(
        "--allow-http",
        "old.example:443",
        config=revision(child("old")),
        settings={"workers": 2},
        webhooks=True,
    )
    puppet.create("a", size=1)
    before, old = parts(puppet), running(puppet)

    set_fields(puppet, size=NUMBER, colour=NUMBER)
    puppet.manifest |= {"permissions": [], "webhooks": []}
    puppet.allow("", "pods", "list")
    puppet.install(
        "--allow-http",
        "new.example:443",
        config=revision(child("new")),
        settings={"workers": 3},
        webhooks=True,
    )
    after = parts(puppet)
    assert all(after[part] != before[part] for part in before)

    site.cli("rollback", puppet.name)
    assert (parts(puppet), running(puppet)) == (before, old)

    site.cli("rollback", puppet.name)
    assert parts(puppet) == after
    puppet.edit("a", colour=7)
    site.cli("rollback", puppet.name)
    assert {**parts(puppet), "crds": None} == {**before, "crds": None}
    assert puppet.get("a")["spec"]["colour"] == 7


def test_what_the_earlier_revision_needs_stays_until_the_swap_is_final(site, host, puppet):
    set_fields(puppet, size=NUMBER)
    start(puppet, "a", "--allow-http", "old.example:443")
    set_fields(puppet, members=NUMBER)
    said = puppet.install(
        "--allow-http", "new.example:443", config=revision(child("new")), wait=False
    )
    assert "install this revision again once it runs" in said.stdout
    wait_children(site, "new", 1)
    assert (spec_fields(puppet), grants(puppet)) == (
        {"size", "members"},
        "new.example:443,old.example:443",
    )

    puppet.install()
    assert (spec_fields(puppet), grants(puppet)) == ({"members"}, "new.example:443")


def test_a_mistyped_endpoint_is_refused_and_the_old_grant_stays(site, host, puppet, server):
    old = start(
        puppet, rollouts.numbered(20), "--allow-http", server.address, first=call(server.url)
    )
    typo = f"127.0.0.1:{free_port()}"
    refused = puppet.install("--allow-http", typo, config=revision(*call(f"http://{typo}")), code=1)
    assert f"+ {typo}" in refused.stdout and f"- {server.address}" in refused.stdout
    assert "GateRefused" in refused.stderr
    assert (running(puppet), grants(puppet)) == (old, server.address)
    assert site.audit.writes(puppet.name) == []


def test_absurd_settings_are_refused_and_what_runs_goes_on(site, host, puppet):
    old = start(puppet)
    refused = puppet.install(config=revision(PANIC), settings={"limits": {"memory": 128}}, code=1)
    assert "limits.memory" in refused.stderr and "64Mi" in refused.stderr
    assert (
        "spec.colour"
        in puppet.install(settings={"fieldSelector": "spec.colour=red"}, code=1).stderr
    )

    for name, settings in [
        ("limits.memory", {"limits": {"memory": 128}}),
        ("spec.shade", {"fieldSelector": "spec.shade=red"}),
    ]:
        configure(puppet, **settings)
        wait_for(lambda name=name: name in site.condition(puppet.name, "UpToDate")["message"], name)
        puppet.create(name.lower())
        rollouts.wait_child(site, name.lower(), "old")
    assert running(puppet) == old and site.condition(puppet.name, "Ready")["status"] == "True"


def test_new_settings_do_not_excuse_a_candidate(site, host, puppet):
    old = start(puppet)
    refused = puppet.install(
        config=revision(child("new")), settings={"limits": {"hostCalls": 1}}, code=1
    )
    assert "hostCalls" in refused.stderr and running(puppet) == old
    assert site.audit.writes(puppet.name) == []


def test_plan_shows_webhooks_grants_settings_and_a_patch_of_a_nodes_status(site, host, puppet):
    puppet.allow("", "nodes", "get", scope="Cluster")
    puppet.allow("", "nodes/status", "patch", scope="Cluster")
    start(puppet, "a")
    site.api.create({"apiVersion": "v1", "kind": "Node", "metadata": {"name": site.id}})
    capacity = {"status": {"capacity": {"example.com/dongle": "4"}}}
    patch = steps.patch("v1", "Node", site.id, capacity, options={"subresource": "status"})
    puppet.manifest["webhooks"] = [webhooks.hook("validate")]
    flags = [
        "--config",
        site.file("config.yaml", revision(child("old"), patch)),
        "--allow-http",
        "new.example:443",
    ]
    flags += ["--settings", site.file("settings.yaml", {"workers": 9})]

    shown = site.cli("plan", puppet.build(), *flags, code=2).stdout
    for expected in [
        "example.com/dongle",
        "validating validate.puppet.oarlock.dev: new",
        "+ new.example:443",
        "workers",
    ]:
        assert expected in shown
    report = json.loads(site.cli("plan", puppet.build(), *flags, "-o", "json", code=2).stdout)
    assert (report["coverage"]["full"], report["http"]["added"]) == (1, ["new.example:443"])
    site.api.delete("v1", "Node", site.id)


def test_install_returns_when_the_webhooks_serve_and_keeps_their_url(site, host):
    puppet = webhooks.admitter(site)
    puppet.install(webhooks=True)
    with pytest.raises(ApiError, match="at once"):
        site.create(webhooks.scripted("a", validate=[webhooks.refuse("x", "at once")]))
    before = validators(puppet)

    assert "nothing would change" in site.cli("plan", puppet.installed).stdout
    site.cli("install", puppet.build(version="2"))
    assert validators(puppet) == before

    unreachable = puppet.install(webhooks=f"https://127.0.0.1:{free_port()}")
    assert "cannot reach the webhooks" in unreachable.stdout


@pytest.mark.parametrize("remains", ["the Plugin object", "the account", "the roles"])
def test_a_lost_config_map_never_widens_the_scope(site, host, puppet, remains):
    puppet.install(config=revision(child("old")), settings={"labelSelector": "tier=a"})
    before = site.get(*CONFIG_MAP, puppet.name, site.plugin_ns)["data"]
    host.stop()
    site.delete(*CONFIG_MAP, puppet.name, site.plugin_ns)
    again = ["install", puppet.installed, "--no-wait"]
    if remains != "the Plugin object":
        site.delete(*PLUGIN, puppet.name, site.plugin_ns)
        assert "pass --config" in site.cli(*again, code=1).stderr
        again += ["--config", site.file("config.yaml", before["config.yaml"])]
    if remains == "the roles":
        site.delete(*SERVICE_ACCOUNT, puppet.name, site.plugin_ns)
        before["settings.yaml"] = yaml.safe_dump({"namespaces": [site.work_ns]})

    assert "cluster-wide" not in site.cli(*again).stdout
    after = site.get(*CONFIG_MAP, puppet.name, site.plugin_ns)["data"]
    assert [yaml.safe_load(after[key]) for key in before] == [
        yaml.safe_load(text) for text in before.values()
    ]


def test_a_settings_file_widens_the_scope_only_if_it_says_so(site, host, puppet):
    puppet.install()
    puppet.install(settings={"workers": 2}, watch=[])
    site.set_key(puppet.name, "settings.yaml", "worker: 3")
    puppet.install(settings={"workers": 3}, watch=[])
    assert site.work_ns in status(puppet)["settings"]
    assert "cluster-wide" in puppet.install(settings={"namespaces": []}, watch=[]).stdout
    assert site.work_ns not in status(puppet)["settings"]


def test_a_refusal_that_added_a_config_ends_with_the_next_install(site, host, puppet):
    puppet.install()
    puppet.create("a")
    host.idle(puppet.name, 1)
    puppet.install(config=revision(steps.step("trap")), code=1)
    puppet.install()
    metadata = site.get(*CONFIG_MAP, puppet.name, site.plugin_ns)["metadata"]
    assert "oarlock.dev/undone" not in metadata.get("annotations", {})


def test_a_lost_config_map_does_not_confine_a_plugin_to_its_childrens_namespace(site, host, puppet):
    puppet.controller["childNamespace"] = site.namespace("runs")
    puppet.install(watch=[])
    host.stop()
    site.delete(*CONFIG_MAP, puppet.name, site.plugin_ns)
    site.delete(*PLUGIN, puppet.name, site.plugin_ns)
    puppet.install(watch=[], wait=False)
    assert site.get(*CONFIG_MAP, puppet.name, site.plugin_ns)["data"] == {"settings.yaml": ""}
