"""A revision that dry runs cannot see through takes a few objects first."""

import pytest
import rollouts
from harness import CONFIG_MAP, stays, steps, wait_for
from harness.steps import NAME
from rollouts import (
    child,
    children_by,
    configure,
    numbered,
    post,
    propose,
    revision,
    running,
    start,
    status,
    wait_children,
    wait_phase,
    wait_refusal,
)

lasting_crd, puppet = rollouts.lasting_crd, rollouts.puppet

BREAKS = steps.step("terminal", reason="Broken", message=f"cannot serve {NAME}")
QUICK_ELECTION = ("--lease-duration", "4s", "--renew-deadline", "3s", "--retry-period", "500ms")


def posted(server):
    return {request.path.split("/")[-1] for request in server.requests("/post")}


def wait_step(puppet, step):
    """Gives the canary once the objects of this step have passed."""
    return wait_for(
        lambda: status(puppet)["rollout"]["canary"],
        f"step {step}",
        until=lambda canary: canary["step"] == step and "settledAt" in canary,
    )


@pytest.mark.parametrize("steps_given", [None, [2, "25%"]], ids=["default", "configured"])
def test_a_fault_that_no_dry_run_sees_reaches_only_the_first_step(
    site, host, puppet, server, steps_given
):
    canary = {"canary": {"steps": steps_given}} if steps_given else {}
    old = start(puppet, numbered(100), "--allow-http", server.address, **canary)
    refused = puppet.install(config=revision(post(server), child("new"), BREAKS), code=1)

    touched = posted(server)
    assert len(touched) == (2 if steps_given else 1)
    assert "step 1 of 3" in refused.stderr
    assert any(f"cannot serve {name}" in refused.stderr for name in touched)
    assert {
        entry.name.removesuffix("-child") for entry in site.audit.writes(puppet.name)
    } == touched
    wait_children(site, "old", 100)
    rollouts.wait_ready(puppet, 100)
    assert running(puppet) == old
    assert "cannot serve" in wait_refusal(puppet, "CanaryFailed")


def test_a_good_revision_reaches_all_and_says_what_the_gate_could_not_see(
    site, host, puppet, server
):
    old = start(puppet, numbered(100), "--allow-http", server.address)
    config = revision(post(server), child("new"))
    planned = site.cli(
        "plan", puppet.installed, "--config", site.file("config.yaml", config), code=2
    )
    assert "0 objects tried in full, 100 only in part" in planned.stdout and not posted(server)

    said = puppet.install(config=config).stdout
    assert "100 only in part" in said and "not sent in a dry run" in said
    assert "passed a canary on 100 objects" in said
    assert running(puppet) != old and len(children_by(site, "new")) == 100
    assert max(server.most_at_once.values()) == 1
    coverage = wait_phase(puppet, "Complete")["coverage"]
    assert (coverage["full"], coverage["partial"], list(coverage["reasons"].values())) == (
        0,
        100,
        [100],
    )
    taken = [
        event["message"].split(" takes ")[1]
        for event in site.plugin_events(puppet.name, reason="Canary")
    ]
    assert set(taken) == {f"{count} of 100 objects" for count in (1, 25, 100)}


def test_a_plugin_that_calls_nothing_outside_is_swapped_with_no_canary(site, host, puppet):
    start(puppet, numbered(8), sample=3)
    said = puppet.install(config=revision(child("new"))).stdout
    assert "3 objects tried in full, 5 checked for deletes" in said
    assert "canary" not in wait_phase(puppet, "Complete")


def test_a_fault_that_shows_on_the_second_call_or_in_readiness_stops_the_canary(site, host, puppet):
    start(puppet, "abcd", canary={"steps": [1]}, progressDeadline="2s")
    trips = steps.step("panic", message="cannot read my status", if_="$/object/status/migrated")
    propose(puppet, trips, steps.status(migrated=True))
    assert "cannot read my status" in wait_refusal(puppet, "CanaryFailed")

    unready = steps.step(
        "condition", type="Ready", status=False, reason="Down", message="no quorum"
    )
    assert "no quorum" in puppet.install(config={"reconcile": [unready]}, code=1).stderr
    rollouts.wait_ready(puppet, 4)


def test_a_pending_object_does_not_pass_whatever_its_ready_condition_says(site, host, puppet):
    start(puppet, "a", progressDeadline="1s")
    waits = [steps.ready(), steps.pending("Copying", "1 of 2 disks")]
    refused = puppet.install(config={"reconcile": waits}, code=1).stderr
    assert "to be done: 1 of 2 disks" in refused


def test_an_object_that_was_failing_is_no_evidence(site, host, puppet, server):
    start(puppet, "a", "--allow-http", server.address)
    for name in numbered(8):
        puppet.create(name, steps.step("terminal", reason="Sick", message="under any revision"))
        puppet.wait_condition(name, "Stalled")
    refused = puppet.install(config=revision(post(server), BREAKS), code=1).stderr
    assert "made 1 object worse" in refused and "cannot serve a" in refused

    puppet.install(config=revision(post(server), child("new")))
    rollouts.wait_child(site, "a", "new")


def test_a_canary_in_which_both_revisions_fail_on_everything_waits_for_a_person(site, host, puppet):
    old = start(puppet, "")
    puppet.create("a", steps.step("terminal", reason="Sick", message="under any revision"))
    puppet.wait_condition("a", "Stalled")
    propose(puppet, child("new"))
    wait_for(
        lambda: "works under either revision" in site.condition(puppet.name, "UpToDate")["message"]
    )
    assert running(puppet) == old
    site.cli("promote", puppet.name)
    assert running(puppet) != old


def test_on_incomplete_can_refuse_or_swap(site, host, puppet, server):
    old = start(puppet, "ab", "--allow-http", server.address, onIncomplete="refuse")
    propose(puppet, post(server), child("new"))
    assert "2 only in part" in wait_refusal(puppet, "GateRefused")
    assert not posted(server) and running(puppet) == old

    configure(puppet, rollout={"onIncomplete": "swap"})
    wait_children(site, "new", 2)
    rollout = wait_phase(puppet, "Complete")
    assert "canary" not in rollout and rollout["coverage"]["partial"] == 2


def test_each_object_has_one_revision_and_a_person_can_promote(site, host, puppet):
    old = start(puppet, numbered(8), canary={"steps": [2, "50%"], "interval": "1h"})
    assert "no rollout that waits" in site.cli("promote", puppet.name, code=1).stderr
    propose(puppet, child("new"))
    wait_step(puppet, 1)
    taken = children_by(site, "new")
    assert len(taken) == 2 and running(puppet) == old
    shown = site.cli("status", puppet.name).stdout
    assert "Canary, step 1 of 3, with 2 of 8 objects" in shown and "2 of 2 objects passed" in shown

    host.restart()
    for name in numbered(8):
        site.delete(*CONFIG_MAP, f"{name}-child")
    wait_children(site, "old", 6)
    wait_for(lambda: children_by(site, "new"), "the same objects", equals=taken)

    site.cli("promote", puppet.name)
    assert running(puppet) != old
    wait_children(site, "new", 8)


def test_abort_gives_the_objects_back_until_the_revision_is_installed_again(site, host, puppet):
    old = start(puppet, "abcd", canary={"steps": [1], "interval": "1h"})
    propose(puppet, child("new"))
    wait_step(puppet, 1)
    site.cli("abort", puppet.name)
    wait_children(site, "old", 4)
    host.restart()
    stays(lambda: children_by(site, "new"), "the candidate's objects", equals=set())
    assert "oarlock abort" in wait_refusal(puppet, "Aborted") and running(puppet) == old
    assert "rollback" in site.cli("abort", puppet.name, code=1).stderr

    puppet.install(wait=False)
    wait_children(site, "new", 1)


def test_revisions_that_cannot_share_objects_get_the_guard_in_place_of_a_canary(
    site, host, puppet, server
):
    start(puppet, "ab", "--allow-http", server.address)
    settings = {"labelSelector": "tier!=none"}
    said = puppet.install(config=revision(post(server), child("new")), settings=settings).stdout
    assert "no canary" in said and "selectors" in said
    wait_children(site, "new", 2)


@pytest.mark.parametrize("phase", ["Gate", "Canary", "after"])
def test_killing_the_leader_changes_neither_outcome(site, puppet, server, phase):
    """After the canary, a bad revision is Refused and a good one is Settling or under Probation."""
    hosts = [site.start_host(*QUICK_ELECTION) for _ in range(2)]
    old = start(puppet, numbered(100), "--allow-http", server.address, probation="10m")

    def kill_leader():
        leader = wait_for(lambda: next((each for each in hosts if each.is_leader()), None))
        leader.kill()
        leader.start()

    def roll_out(value, *last):
        hold = server.hold(f"/{value}/{phase}")
        calls = [
            steps.http(f"{server.url}/{value}/Gate"),
            steps.http(f"{server.url}/{value}/Canary/{NAME}", method="POST"),
        ]
        propose(puppet, *calls, child(value), *last)
        if phase != "after":
            server.wait_requests(f"/{value}/{phase}")
            assert status(puppet)["rollout"]["phase"] == phase
            kill_leader()
        hold.set()

    roll_out("bad", BREAKS)
    refused = wait_phase(puppet, "Refused")
    if phase == "after":
        kill_leader()
    wait_children(site, "old", 100)
    wait_for(lambda: any(each.is_leader() and each.idle(puppet.name) for each in hosts))
    assert (status(puppet)["rollout"], running(puppet)) == (refused, old)
    assert len({request.path for request in server.requests("/bad/Canary")}) == 1

    roll_out("good")
    wait_phase(puppet, "Probation")
    if phase == "after":
        kill_leader()
    puppet.create("late")
    wait_children(site, "good", 101)
    assert running(puppet) != old and status(puppet)["probation"]["previous"] == old


def test_an_abort_holds_though_a_setting_was_edited_during_the_canary(site, host, puppet):
    canary = {"steps": [1], "interval": "1h"}
    start(puppet, "abcd", canary=canary)
    propose(puppet, child("new"))
    wait_children(site, "new", 1)
    before = status(puppet)["observed"]
    configure(puppet, rollout={"canary": canary, "maxDeletes": 5})
    wait_for(lambda: status(puppet)["observed"] != before, "the host to look")
    site.cli("abort", puppet.name)
    stays(lambda: status(puppet)["rollout"]["phase"], "the phase", equals="Refused")
