"""Before a swap, the host tries the candidate with dry runs."""

import pytest
import rollouts
import yaml
from harness import CONFIG_MAP, Puppet, stays, steps, wait_for
from harness.steps import NAME
from rollouts import child, configure, propose, revision, running, start, wait_child

lasting_crd, puppet = rollouts.lasting_crd, rollouts.puppet

PRUNE = steps.prune(*CONFIG_MAP)


def refusal(puppet):
    return puppet.site.wait_condition(puppet.name, "UpToDate", "False", "GateRefused")["message"]


def test_a_revision_that_traps_on_existing_objects_never_writes(site, host, puppet):
    old = start(puppet)
    event = steps.step("event", reason="FromCandidate", message="hello")
    propose(puppet, child("new"), event, steps.step("panic", message=f"cannot read {NAME}"))

    message = refusal(puppet)
    for name in "ab":
        assert f"{site.work_ns}/{name}" in message and f"cannot read {name}" in message
    assert site.audit.writes(puppet.name, dry_runs=True, resource="configmaps")
    assert site.audit.writes(puppet.name) == []
    assert site.events("a", reason="FromCandidate") == site.events("a", type="Warning") == []
    assert running(puppet) == old
    assert site.condition(puppet.name, "Ready")["status"] == "True"

    puppet.create("c")
    wait_child(site, "c", "old")


def test_install_reports_a_refusal_and_force_overrides_it_for_one_revision(site, host, puppet):
    start(puppet)
    broken = revision(child("new"), steps.step("terminal", reason="Broken", message="on purpose"))
    refused = site.install(puppet.installed, config=broken, code=1).stderr
    assert "on purpose" in refused and "--force" in refused

    site.install(puppet.installed, "--force", config=broken)
    wait_child(site, "a", "new")

    site.install(puppet.installed, "--force", config=revision(child("mended")))
    propose(puppet, steps.step("trap"))
    assert f"{site.work_ns}/a" in refusal(puppet)


def test_force_does_not_come_back_with_a_revert(site, host, puppet):
    start(puppet)
    broken = [child("new"), steps.step("terminal", reason="Broken", message="on purpose")]
    site.install(puppet.installed, "--force", config=revision(*broken))
    propose(puppet, child("mended"))
    wait_child(site, "a", "mended")
    rollouts.wait_ready(puppet, 2)
    propose(puppet, *broken)
    assert "on purpose" in refusal(puppet)

    site.install(puppet.installed, "--force", config=revision(*broken))
    wait_child(site, "a", "new")


def test_turning_the_gate_off_lets_a_refused_revision_in(site, host, puppet):
    start(puppet)
    propose(puppet, child("new"), steps.step("trap"))
    refusal(puppet)
    configure(puppet, rollout={"gate": False})
    wait_child(site, "a", "new")


def test_a_write_that_the_server_would_refuse_stops_the_swap(site, host, puppet):
    start(puppet)
    propose(puppet, steps.apply(steps.config_map(f"{NAME}-child", {"bad key": "x"})))
    assert "bad key" in refusal(puppet)
    assert site.audit.writes(puppet.name) == []


def test_an_object_on_which_the_old_revision_fails_too_is_no_reason_to_refuse(site, host, puppet):
    start(puppet)
    puppet.create("broken", steps.step("terminal", reason="Broken", message="under any revision"))
    puppet.wait_condition("broken", "Stalled")
    propose(puppet, child("new"))
    wait_child(site, "a", "new")


def test_a_revision_may_delete_as_many_objects_as_the_settings_allow(site, host, puppet):
    start(puppet, "abc", maxDeletes=2)
    propose(puppet, PRUNE)
    message = refusal(puppet)
    assert "3 objects" in message and "maxDeletes is 2" in message and "b-child" in message
    assert site.audit.writes(puppet.name) == []

    configure(puppet, rollout={"maxDeletes": 3})
    for name in "abc":
        site.wait_gone(*CONFIG_MAP, f"{name}-child")


def test_what_the_old_revision_would_delete_too_does_not_count(site, host, puppet):
    puppet.install(config=revision())
    puppet.create("a", child("old"))
    puppet.wait_condition("a", "Ready")
    wait_child(site, "a", "old")
    old = running(puppet)
    configure(puppet, suspend=True, rollout={"maxDeletes": 0})
    site.wait_condition(puppet.name, "Ready", "False", "Suspended")
    puppet.script("a", PRUNE)
    site.audit.mark()

    propose(puppet, steps.status(by="new"))
    wait_for(lambda: running(puppet) != old, "the swap")
    assert len(site.audit.writes(puppet.name, dry_runs=True, verb="delete")) == 2
    assert site.find(*CONFIG_MAP, "a-child")


@pytest.mark.parametrize("route", ["install", "kubectl"])
def test_an_upgrade_that_adds_a_status_field_and_a_permission_passes(site, host, route):
    puppet = Puppet(site)
    fields = {"count": {"type": "integer"}}
    puppet.definition["versions"][0]["status"] = {"type": "object", "properties": fields}
    is_new = steps.step("equal", left="$/controller", right="new", as_="new")
    config = revision(
        is_new,
        steps.status(count=1),
        steps.list_("v1", "Service", as_="services", if_="$/new"),
        steps.step("status", status={"count": 1, "services": "$/services/names"}, if_="$/new"),
    )
    puppet.install(config=config)
    puppet.create("a")
    puppet.wait_status("a", count=1)

    fields["services"] = {"type": "array", "items": {"type": "string"}}
    puppet.controller["name"] = "new"
    puppet.allow("", "services", "list")
    if route == "install":
        puppet.install()
    else:
        # The bytes come first, as they may under GitOps. The rest follows while they wait.
        new = puppet.build()
        site.swap(puppet.name, new)
        site.wait_condition(puppet.name, "UpToDate", "False", "MissingPermissions")
        packed = site.cli("pack", new, "--watch-namespace", site.work_ns, "--no-webhooks").stdout
        apply_kinds(site, packed, "Role")
        assert "services" in refusal(puppet)
        apply_kinds(site, packed, "CustomResourceDefinition")
    puppet.wait_status("a", count=1, services=[])


def apply_kinds(site, packed, kind):
    for document in yaml.safe_load_all(packed):
        if document["kind"] == kind:
            site.api.apply(document)


def test_the_old_revision_works_on_while_a_bounded_sample_is_tried(site, host, puppet, server):
    start(puppet, "abcdefghi", "--allow-http", server.address, sample=3)
    held = server.hold("/tried")
    propose(puppet, steps.http(f"{server.url}/tried/{NAME}"), steps.step("trap"))
    server.wait_requests("/tried")
    puppet.create("late")
    wait_child(site, "late", "old")

    held.set()
    refusal(puppet)
    assert len(server.requests("/tried")) == 3
    stays(lambda: len(server.requests("/tried")), "the tries", equals=3)


def test_a_post_is_not_sent_and_a_failure_after_it_is_no_reason_to_refuse(
    site, host, puppet, server
):
    old = start(puppet, "a", "--allow-http", server.address)
    configure(puppet, suspend=True, rollout={"onIncomplete": "swap"})
    site.wait_condition(puppet.name, "Ready", "False", "Suspended")
    post = steps.http(f"{server.url}/post", method="POST")
    propose(puppet, steps.http(f"{server.url}/get"), post, steps.step("trap"))
    wait_for(lambda: running(puppet) != old, "the swap")
    assert [request.method for request in server.requests()] == ["GET"]


def test_a_conflict_of_the_old_revision_does_not_excuse_the_new_one(site, puppet, proxy):
    site.start_host(proxy=proxy)
    old = start(puppet)
    # Only now has the old revision something to write, and so to conflict on.
    conflicts = proxy.answer("PATCH", "configmaps/a-child", 409, plugin=puppet.name)
    site.delete(*CONFIG_MAP, "a-child")
    wait_for(lambda: conflicts.hits, "the first conflict")
    propose(puppet, steps.step("trap"))
    site.wait_condition(puppet.name, "UpToDate", "False", "ApiUnavailable")

    conflicts.release()
    assert f"{site.work_ns}/a" in refusal(puppet)
    assert running(puppet) == old


def test_an_outage_delays_the_verdict(site, puppet, proxy):
    site.start_host(proxy=proxy)
    old = start(puppet)
    outage = proxy.answer("*", "dryRun=", 503, plugin=puppet.name)
    propose(puppet, child("new"))
    site.wait_condition(puppet.name, "UpToDate", "False", "ApiUnavailable")
    assert running(puppet) == old

    outage.release()
    wait_child(site, "a", "new")
