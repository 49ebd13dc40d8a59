"""Installing, swapping and rolling back plugins whose kinds have several versions."""

import json

from harness import CRD, artifacts, condition, steps, wait_for
from webhooks import (
    at,
    converter,
    set_versions,
)


def served_versions(site, puppet):
    versions = site.get(*CRD, puppet.crd_name)["spec"]["versions"]
    return [version["name"] for version in versions if version["served"]]


def converted(site, puppet, version):
    """The API server takes up a change of a CRD, such as its caBundle, after it is stored."""
    __tracebackhide__ = True
    return wait_for(lambda: site.get(*at(puppet, version), "a"), f"a conversion to {version}")


def test_install_adds_a_version_and_a_swap_that_cannot_convert_it_is_refused(site, host):
    puppet = converter(site, "v1")
    puppet.install(webhooks=True)
    single = puppet.installed
    puppet.create("a", steps.ready())

    set_versions(puppet, "v1", "v2", "v3")
    puppet.install(webhooks=True)
    current = puppet.installed
    assert condition(site.get(*CRD, puppet.crd_name), "Established")["status"] == "True"
    assert converted(site, puppet, "v3")["spec"] == puppet.get("a")["spec"]

    set_versions(puppet, "v1", "v2")
    for unable in (puppet.build(), single):
        site.swap("puppet", unable)
        state = site.wait_condition("puppet", "UpToDate", "False", reason="CannotConvert")
        assert puppet.crd_name in state["message"] or puppet.kind[1] in state["message"]
        assert site.plugin("puppet")["status"]["active"]["digest"] == artifacts.digest(current)
        assert converted(site, puppet, "v3")["apiVersion"] == at(puppet, "v3")[0]
        site.swap("puppet", current)
        site.wait_condition("puppet", "UpToDate")


def test_rollback_takes_a_version_away_unless_objects_are_stored_in_it(site, host):
    puppet = converter(site, "v1")
    puppet.install(webhooks=True)
    puppet.create("a", steps.ready())
    set_versions(puppet, "v1", "v2")
    puppet.install(webhooks=True)
    site.cli("rollback", "puppet")
    assert served_versions(site, puppet) == ["v1"]

    set_versions(puppet, "v1", "v2", storage="v2")
    puppet.install(webhooks=True)
    assert "convert" in site.cli("rollback", "puppet", code=1).stderr
    assert converted(site, puppet, "v2")["spec"] == puppet.get("a")["spec"]


def test_install_refuses_to_drop_a_stored_version_until_it_is_migrated(site, host):
    puppet = converter(site, "v1", "v2")
    puppet.install(webhooks=True)
    puppet.create("a", steps.ready(), colour="red")
    puppet.settled("a")
    set_versions(puppet, "v1", "v2", storage="v2")
    puppet.install(webhooks=True)
    before = site.plugin("puppet")["status"]["active"]

    set_versions(puppet, "v2", storage="v2")
    puppet.controller["apiVersion"] = at(puppet, "v2")[0]
    site.audit.mark()
    advice = puppet.install(webhooks=True, code=1).stderr
    assert "v1" in advice and "storedVersions" in advice and "kubectl" in advice
    # The host may still be reporting on the last install.
    writes = site.audit.writes(namespace=site.plugin_ns)
    assert [write for write in writes if write.user != site.host_user] == []
    assert served_versions(site, puppet) == ["v1", "v2"]
    assert site.plugin("puppet")["status"]["active"] == before

    def rewrite():
        listed = site.kubectl("get", puppet.crd_name, "-A", "-o", "json").stdout
        return site.kubectl("replace", "-f", "-", stdin=listed)

    wait_for(rewrite, "the objects to be rewritten with no conflict")
    migrated = json.dumps({"status": {"storedVersions": ["v2"]}})
    site.kubectl("patch", "crd", puppet.crd_name, "--subresource=status", "-p", migrated)
    puppet.install(webhooks=True)
    assert served_versions(site, puppet) == ["v2"]

    # Each server-side apply fails while managedFields still name the version that is gone.
    edit = puppet.object("a", steps.status(seen="again")) | {"apiVersion": at(puppet, "v2")[0]}
    site.apply(edit)
    wait_for(lambda: site.get(*at(puppet, "v2"), "a")["status"]["seen"], equals="again")
    host.stop()
    assert wait_for(lambda: site.get(*at(puppet, "v2"), "a"))["spec"]["colour"] == "red"


def test_uninstall_leaves_the_kinds_of_another_hosts_plugin_of_the_same_name(site, host, make_site):
    ours, theirs = converter(site, "v1", "v2"), converter(make_site(), "v1", "v2")
    ours.install(webhooks=True)
    theirs.install(webhooks=host.webhook_url, wait=False)
    site.cli("uninstall", "puppet", "--delete-crds")
    site.wait_gone(*CRD, ours.crd_name)
    assert served_versions(site, theirs) == ["v1", "v2"]


def test_uninstall_releases_objects_that_are_reconciled_in_another_version(site, host):
    puppet = converter(site, "v1", "v2")
    puppet.controller |= {"apiVersion": at(puppet, "v2")[0], "finalize": True}
    puppet.install(webhooks=True)
    puppet.create("a", steps.ready())
    wait_for(lambda: puppet.get("a")["metadata"]["finalizers"], equals=[puppet.finalizer])
    site.cli("uninstall", "puppet", "--release-finalizers")
    assert not puppet.get("a")["metadata"].get("finalizers")
