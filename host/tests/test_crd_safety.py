"""`install` never changes a CRD so that stored data, or another plugin or tool, loses by it."""

import json
import uuid

import pytest
import yaml
from harness import CONFIG_MAP, CRD, Puppet, artifacts, free_port, wait_for
from harness.puppet import ANYTHING
from schemas import DROPPED, TEXT, closed, definition, list_of, map_of, preserving, version
from webhooks import set_versions

MARKS = {
    "argocd.argoproj.io/sync-options": "Prune=false,Delete=false",
    "kustomize.toolkit.fluxcd.io/prune": "disabled",
    "helm.sh/resource-policy": "keep",
}
USER, NAMELESS = closed(name=TEXT, role=TEXT), closed(role=TEXT)
STATUS = {"subresources": {"status": {}}}


@pytest.fixture
def site(shared_site):
    """These checks are the commands' own, so no host runs."""
    return shared_site


@pytest.fixture
def puppet(site):
    return Puppet(site, f"p{uuid.uuid4().hex[:6]}")


def install(puppet, spec=None, *flags, **options):
    __tracebackhide__ = True
    if spec:
        puppet.definition["versions"][0]["spec"] = spec
    return puppet.install(*flags, wait=False, **options)


def refused(puppet, spec=None, *flags, **options):
    """The error of an install that must write nothing."""
    __tracebackhide__ = True
    puppet.site.audit.mark()
    error = install(puppet, spec, *flags, code=1, **options).stderr
    assert puppet.site.audit.commands_writes() == []
    return error


def store(puppet, name, namespace=None, /, **spec):
    puppet.site.api.create({**puppet.object(name), "spec": spec}, namespace or puppet.site.work_ns)


def dropped(puppet):
    annotations = puppet.site.get(*CRD, puppet.crd_name)["metadata"].get("annotations", {})
    return sorted(filter(None, annotations.get(DROPPED, "").split(",")))


def served(puppet):
    versions = puppet.site.get(*CRD, puppet.crd_name)["spec"]["versions"]
    return [each["name"] for each in versions if each["served"]]


def foreign(puppet, *versions, **spec):
    crd = definition(puppet.group, *versions)
    crd["spec"] |= spec
    puppet.site.api.apply(crd, manager="other-tool")
    wait_for(lambda: puppet.site.list(*puppet.kind), "the kind to be served", equals=[])


def unused_url():
    """No object is converted in these tests, so nothing calls it."""
    return f"https://127.0.0.1:{free_port()}"


LOSSES = {
    "field": (closed(foo=TEXT, bar=TEXT), closed(bar=TEXT), {"foo": "x"}, "spec.foo"),
    "list": (
        closed(users=list_of(USER)),
        closed(users=list_of(NAMELESS)),
        {"users": [{"role": "r"}, {"name": "n"}]},
        "spec.users.name",
    ),
    "map": (
        closed(users=map_of(USER)),
        closed(users=map_of(NAMELESS)),
        {"users": {"first": {"name": "n"}}},
        "spec.users.name",
    ),
    "unknown field": (preserving(bar=TEXT), closed(bar=TEXT), {"foo": "x"}, "spec.foo"),
    "newly declared": (preserving(), preserving(u=NAMELESS), {"u": {"name": "n"}}, "spec.u.name"),
}


@pytest.mark.parametrize(("old", "new", "spec", "field"), LOSSES.values(), ids=LOSSES)
def test_a_crd_that_lacks_a_stored_field_is_refused_until_the_loss_is_accepted(
    site, puppet, old, new, spec, field
):
    install(puppet, old)
    store(puppet, "holder", **spec)
    store(puppet, "bystander")
    error = refused(puppet, new)
    assert field in error and "holder" in error and "--drop-field" in error
    assert "bystander" not in error
    assert puppet.get("holder")["spec"] == spec

    install(puppet, new, "--drop-field", field)
    assert field in dropped(puppet)
    wait_for(lambda: puppet.get("holder")["spec"] != spec, "the field to go")


def test_objects_outside_the_watched_namespaces_count_too(site, puppet):
    install(puppet, USER)
    elsewhere = site.namespace(puppet.name)
    store(puppet, "far", elsewhere, name="n")
    assert f"{elsewhere}/far" in refused(puppet, NAMELESS)


def test_only_the_named_field_and_what_is_under_it_may_be_lost(site, puppet):
    install(puppet, closed(user=USER, username=TEXT, size=TEXT))
    store(puppet, "holder", user={"name": "n"}, username="u")
    new = closed(user=NAMELESS, size=TEXT)
    assert "spec.username" in refused(puppet, new, "--drop-field=spec.user")
    assert "spec.user.name" in refused(puppet, new, "--force", "--adopt-crds")
    install(puppet, new, "--drop-field=spec.user", "--drop-field=spec.username")


def test_a_field_that_no_object_has_goes_unasked_and_is_listed_on_the_crd(site, puppet):
    install(puppet, closed(users=list_of(USER), extra=preserving(role=TEXT), size=TEXT))
    store(puppet, "a", users=[{"role": "r"}], extra={"role": "r"})
    assert dropped(puppet) == []
    install(puppet, closed(users=list_of(NAMELESS), extra=NAMELESS))
    assert dropped(puppet) == ["spec.extra", "spec.size", "spec.users.name"]


def test_a_loss_that_was_accepted_once_is_not_accepted_for_ever(site, puppet):
    install(puppet, USER)
    install(puppet, NAMELESS, "--drop-field=spec.name")
    install(puppet, USER)
    wait_for(lambda: site.apply({**puppet.object("a"), "spec": {"name": "n"}}), "the field")
    assert dropped(puppet) == []
    assert "spec.name" in refused(puppet, NAMELESS)


def test_plan_reports_the_loss_as_an_error_and_pack_records_its_acceptance(site, puppet):
    install(puppet, USER)
    store(puppet, "holder", name="n")
    puppet.definition["versions"][0]["spec"] = NAMELESS
    build = puppet.build()
    plan = site.cli("plan", build, code=1)
    assert all(
        word in plan.stdout + plan.stderr for word in ("spec.name", "holder", "--drop-field")
    )
    assert site.cli("plan", build, "--drop-field=spec.name", code=None).returncode != 1
    assert puppet.get("holder")["spec"] == {"name": "n"}

    packed = site.cli("pack", build, "--drop-field=spec.name", "--drop-field=spec.other").stdout
    annotations = next(yaml.safe_load_all(packed))["metadata"]["annotations"]
    assert annotations[DROPPED] == "spec.name,spec.other"


def test_another_tools_conversion_is_not_removed_unless_the_crd_is_adopted(site, puppet):
    webhook = {"conversionReviewVersions": ["v1"], "clientConfig": {"url": unused_url()}}
    conversion = {"strategy": "Webhook", "webhook": webhook}
    versions = [version(name, ANYTHING, **STATUS) for name in ("v1", "v2")]
    foreign(puppet, *versions, conversion=conversion)
    set_versions(puppet, "v1", "v2")
    for webhooks in (False, unused_url()):
        error = refused(puppet, webhooks=webhooks)
        assert puppet.crd_name in error and "other-tool" in error and "--adopt-crds" in error
    assert site.get(*CRD, puppet.crd_name)["spec"]["conversion"] == conversion

    install(puppet, None, "--adopt-crds")
    assert site.get(*CRD, puppet.crd_name)["spec"]["conversion"] == {"strategy": "None"}


@pytest.mark.parametrize("same_name", [False, True], ids=["other name", "other host"])
def test_another_plugins_conversion_is_not_taken(site, make_site, puppet, same_name):
    set_versions(puppet, "v1", "v2")
    puppet.manifest["controllers"] = []
    install(puppet, webhooks=unused_url())
    before = site.get(*CRD, puppet.crd_name)["spec"]
    there, name = (make_site(), puppet.name) if same_name else (site, "rival")
    result = there.install(puppet.installed, name=name, webhooks=unused_url(), wait=False, code=1)
    assert puppet.crd_name in result.stderr and puppet.name in result.stderr
    assert site.get(*CRD, puppet.crd_name)["spec"] == before


def test_another_tools_crd_keeps_its_served_versions_unless_it_is_adopted(site, puppet):
    foreign(puppet, *[version(name, ANYTHING, **STATUS) for name in ("v1", "v2")])
    error = refused(puppet)
    assert "v2" in error and "other-tool" in error
    assert served(puppet) == ["v1", "v2"]
    install(puppet, None, "--adopt-crds")
    assert served(puppet) == ["v1"]


def test_another_tools_crd_keeps_its_subresources(site, puppet):
    scale = {"specReplicasPath": ".spec.replicas", "statusReplicasPath": ".status.replicas"}
    foreign(puppet, version("v1", ANYTHING, subresources={"status": {}, "scale": scale}))
    error = refused(puppet)
    assert "scale" in error and "other-tool" in error


def test_a_crd_that_another_tool_also_manages_is_installed_over_but_never_deleted(site, puppet):
    foreign(puppet, version("v1", ANYTHING, **STATUS))
    store(puppet, "theirs", size=1)
    install(puppet)
    site.audit.mark()
    error = site.cli("uninstall", puppet.name, "--delete-crds", code=1).stderr
    assert puppet.crd_name in error and "other-tool" in error
    assert site.audit.commands_writes() == []
    assert site.find(*CONFIG_MAP, puppet.name, site.plugin_ns)
    assert puppet.get("theirs")["spec"] == {"size": 1}


def test_a_crd_that_two_plugins_install_is_neither_narrowed_nor_deleted_by_one(site, puppet):
    first, second = puppet.name, f"{puppet.name}-too"
    puppet.manifest["controllers"] = []
    for name in (first, second):
        install(puppet, USER, name=name)
    annotations = site.get(*CRD, puppet.crd_name)["metadata"]["annotations"]
    assert annotations["oarlock.dev/shared-with"] == f"{site.plugin_ns}/{first}"
    for name, other in [(first, second), (second, first)]:
        error = refused(puppet, NAMELESS, name=name)
        assert f"{site.plugin_ns}/{other}," in error and "--adopt-crds" in error

    plan = ["plan", puppet.installed, "--name", second, "-o", "json"]
    errors = json.loads(site.cli(*plan, code=1).stdout)["errors"]
    assert [error["reason"] for error in errors] == ["CrdRefused"]
    assert site.cli(*plan, "--adopt-crds", code=None).returncode != 1

    assert first in site.cli("uninstall", second, "--delete-crds", code=1).stderr
    site.cli("uninstall", first, "--delete-crds")
    assert "deletionTimestamp" not in site.get(*CRD, puppet.crd_name)["metadata"]
    site.cli("uninstall", second, "--delete-crds")
    site.wait_gone(*CRD, puppet.crd_name)


def test_every_crd_carries_the_marks_against_pruning(site, puppet):
    own = {"annotations": {"example.com/note": "kept"}}
    given = definition(f"given.{puppet.group}", version("v1", ANYTHING), **own)
    build = puppet.build(crds=[{"definition": given}])
    site.install(build, wait=False)
    texts = [site.cli("pack", build).stdout, site.cli("init", "--print").stdout]
    texts.append((artifacts.ROOT / "deploy/plain/oarlock.yaml").read_text())
    printed = [obj for text in texts for obj in yaml.safe_load_all(text) if obj]
    crds = [obj for obj in printed if obj["kind"] == CRD[1]]
    crds += [site.get(*CRD, name) for name in (puppet.crd_name, given["metadata"]["name"])]
    found = [crd["metadata"].get("annotations", {}) for crd in crds]
    assert [{key: each.get(key) for key in MARKS} for each in found] == [MARKS] * 6
    assert found[-1]["example.com/note"] == "kept"
