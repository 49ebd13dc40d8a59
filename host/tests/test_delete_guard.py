"""A new revision deletes little that the running one would keep, and no data, unless a person accepts."""

import pytest
import rollouts
from harness import CONFIG_MAP, NAMESPACE, PLUGIN, stays, steps, wait_for
from harness.steps import NAME
from rollouts import (
    CLAIM,
    child,
    claim,
    numbered,
    post,
    propose,
    revision,
    running,
    start,
    status,
    wait_phase,
    wait_refusal,
)

lasting_crd, puppet = rollouts.lasting_crd, rollouts.puppet

DATA = claim(f"{NAME}-data")
PRUNE_CLAIMS, PRUNE_CHILDREN = steps.prune(*CLAIM), steps.prune(*CONFIG_MAP)


def deletes(puppet):
    return [entry.name for entry in puppet.site.audit.writes(puppet.name, verb="delete")]


def claims(site):
    every = [each["metadata"] for each in site.list(*CLAIM)]
    return {each["name"] for each in every if "deletionTimestamp" not in each}


def start_with_claims(puppet, names, *flags, **rollout):
    puppet.own(*CLAIM)
    return start(puppet, names, *flags, first=[DATA, PRUNE_CLAIMS], **rollout)


def test_a_revision_that_posts_first_cannot_delete_past_max_deletes(site, host, puppet, server):
    old = start(puppet, "abc", "--allow-http", server.address, maxDeletes=0)
    refused = puppet.install(config=revision(post(server), PRUNE_CHILDREN), code=1).stderr
    assert "-child" in refused and "--accept-deletes" in refused
    assert deletes(puppet) == [] and running(puppet) == old


@pytest.mark.parametrize("seen", ["by the gate", "only for real"])
def test_no_more_than_max_deletes_go_of_many_objects(site, host, puppet, server, seen):
    names = numbered(300)
    start(puppet, names, "--allow-http", server.address, maxDeletes=10)
    for name in names[::5]:
        puppet.edit(name, drop=True)
    first = [post(server)] if seen == "only for real" else []
    keep = {**child("old"), "unless": "$/object/spec/drop"}
    refused = puppet.install(config=revision(*first, keep, PRUNE_CHILDREN), code=1).stderr
    assert "--accept-deletes" in refused
    assert len(deletes(puppet)) <= (10 if first else 0)
    rollouts.wait_children(site, "old", 300)


def test_a_disposable_object_is_not_counted_unless_its_kind_holds_data(site, host, puppet):
    start_with_claims(puppet, "a", maxDeletes=0)
    disposable = {"options": {"disposable": True}}
    of_claim = revision(steps.delete(*CLAIM, f"{NAME}-data", **disposable))
    assert "a-data" in puppet.install(config=of_claim, code=1).stderr

    site.kubectl("create", "configmap", "a-scratch")
    puppet.install(config=revision(steps.delete(*CONFIG_MAP, f"{NAME}-scratch", **disposable)))
    site.wait_gone(*CONFIG_MAP, "a-scratch")
    assert claims(site) == {"a-data"}


def test_a_renamed_claim_needs_a_persons_yes_for_that_revision(site, host, puppet):
    start_with_claims(puppet, numbered(10), maxDeletes=100)
    renamed = revision(claim(f"{NAME}-volume"), PRUNE_CLAIMS)
    planned = site.cli(
        "plan", puppet.installed, "--config", site.file("config.yaml", renamed), code=2
    )
    assert "--accept-deletes" in planned.stdout
    assert "o0-data" in puppet.install(config=renamed, code=1).stderr
    assert deletes(puppet) == []

    puppet.install("--accept-deletes", config=renamed)
    wait_for(lambda: claims(site), "the claims", equals={f"{name}-volume" for name in numbered(10)})

    propose(puppet, PRUNE_CLAIMS)
    assert "o0-volume" in wait_refusal(puppet, "GateRefused")
    assert "--accept-deletes" in site.cli("promote", puppet.name, code=1).stderr
    site.cli("promote", puppet.name, "--accept-deletes")
    wait_for(lambda: claims(site), "the claims", equals=set())


def test_the_gate_looks_for_claims_beyond_its_sample(site, host, puppet):
    start_with_claims(puppet, numbered(30), sample=1)
    puppet.edit("o17", odd=True)
    propose(puppet, {**DATA, "unless": "$/object/spec/odd"}, PRUNE_CLAIMS)
    assert "o17-data" in wait_refusal(puppet, "GateRefused")
    assert deletes(puppet) == []


def test_objects_that_the_gate_had_no_time_for_are_not_passed(site, host, puppet):
    start(puppet, numbered(6), sample=1, gateTimeout="1ms", onIncomplete="refuse")
    propose(puppet, child("new"))
    refused = wait_refusal(puppet, "GateRefused")
    assert "5 not at all" in refused and "gateTimeout" in refused


def test_a_direct_delete_of_a_namespace_is_held_in_a_canary(site, host, puppet, server):
    puppet.allow("", "namespaces", "get", "delete", scope="Cluster")
    start(puppet, "a", "--allow-http", server.address)
    other = site.namespace("other")
    propose(puppet, post(server), steps.delete(*NAMESPACE, other, catch=True))
    assert other in wait_refusal(puppet, "CanaryFailed")
    assert deletes(puppet) == []


def test_the_guard_holds_after_a_swap_and_a_restart_until_a_person_accepts(
    site, host, puppet, server
):
    start_with_claims(puppet, "ab", "--allow-http", server.address, onIncomplete="swap")
    propose(puppet, post(server), PRUNE_CLAIMS)
    for name in "ab":
        puppet.wait_condition(name, "Ready", "False", "DeleteRefused")
    wait_for(lambda: len(status(puppet)["guard"]["held"]), "what is held", equals=2)
    assert "oarlock promote puppet --accept-deletes" in site.cli("status", puppet.name).stdout
    wait_phase(puppet, "Settling")

    host.restart()
    wait_for(lambda: host.reconciles(puppet.name) >= 2, "both objects to run again")
    stays(lambda: deletes(puppet), "the deletes", equals=[])
    site.cli("promote", puppet.name, "--accept-deletes")
    wait_for(lambda: claims(site), "the claims", equals=set())
    wait_phase(puppet, "Complete")


def test_a_claim_that_is_deleted_only_after_a_migration_is_still_held(site, host, puppet):
    start_with_claims(puppet, "a")
    migrated = steps.get(*CONFIG_MAP, "migrated", as_="migrated")
    puppet.install(config=revision(migrated, {**PRUNE_CLAIMS, "if": "$/migrated"}))
    wait_phase(puppet, "Complete")
    site.create(steps.config_map("migrated"))
    puppet.wait_condition("a", "Ready", "False", "DeleteRefused")
    assert deletes(puppet) == []


def test_what_a_user_asks_for_during_a_canary_is_still_deleted(site, host, puppet):
    puppet.own(*CLAIM)
    first = [{**DATA, "unless": "$/object/spec/shrunk"}, PRUNE_CLAIMS]
    start(puppet, "ab", first=first, maxDeletes=0, canary={"steps": [1], "interval": "1h"})
    propose(puppet, *first, child("new"))
    rollouts.wait_children(site, "new", 1)
    for name in "ab":
        puppet.edit(name, shrunk=True)
    wait_for(lambda: claims(site), "the claims", equals=set())
    assert status(puppet)["rollout"]["phase"] == "Canary"


def test_the_gate_sees_what_a_revision_would_delete_of_a_paused_object(site, host, puppet):
    old = start_with_claims(puppet, "a")
    site.patch(*puppet.kind, "a", {"metadata": {"annotations": {"oarlock.dev/paused": "true"}}})
    puppet.wait_condition("a", "Paused")
    refused = puppet.install(config=revision(child("old"), PRUNE_CLAIMS), code=1).stderr
    assert "a-data" in refused and running(puppet) == old


def test_a_stopped_canary_keeps_the_claims_that_it_made(site, host, puppet):
    start_with_claims(puppet, "a", canary={"steps": [1], "interval": "1h"})
    # A yes to the running revision was not meant for what a later one makes.
    accept = {"oarlock.dev/accept-deletes": f"-{running(puppet)}"}
    site.patch(*PLUGIN, puppet.name, {"metadata": {"annotations": accept}}, site.plugin_ns)
    puppet.create("b")
    rollouts.wait_ready(puppet, 2)
    propose(puppet, DATA, claim(f"{NAME}-log"), PRUNE_CLAIMS)
    wait_for(lambda: len(claims(site)), "the new claim", equals=3)
    site.cli("abort", puppet.name)
    wait_for(lambda: status(puppet)["guard"]["held"], "what is held")
    assert "either" in site.cli("promote", puppet.name, "--accept-deletes", code=1).stderr
    assert deletes(puppet) == [] and len(claims(site)) == 3

    propose(puppet, DATA, PRUNE_CLAIMS, child("old"))
    site.wait_condition(puppet.name, "UpToDate")
    site.cli("promote", puppet.name, "--accept-deletes")
    wait_for(lambda: claims(site), "the claims", equals={"a-data", "b-data"})


def test_a_second_revision_does_not_lift_the_guard_of_the_first(site, host, puppet):
    start_with_claims(puppet, "a")
    late = [
        steps.get(*CONFIG_MAP, "migrated", as_="migrated"),
        {**PRUNE_CLAIMS, "if": "$/migrated"},
    ]
    puppet.install(config=revision(*late))
    wait_phase(puppet, "Complete")
    puppet.install(config=revision(*late, child("new")))
    site.create(steps.config_map("migrated"))
    puppet.wait_condition("a", "Ready", "False", "DeleteRefused")
    assert deletes(puppet) == []


def test_a_yes_does_not_come_back_with_a_revert(site, host, puppet):
    start_with_claims(puppet, "a")
    kept = [DATA, PRUNE_CLAIMS, child("new")]
    rollouts.sync(site, rollouts.pack(puppet, revision(*kept), "--accept-deletes"))
    rollouts.wait_child(site, "a", "new")
    rollouts.swap_in(puppet, claim(f"{NAME}-log"), *kept)
    wait_for(lambda: claims(site), "the claims", equals={"a-data", "a-log"})
    propose(puppet, *kept)
    assert "a-log" in wait_refusal(puppet, "GateRefused")


def test_a_yes_that_a_revert_brings_back_does_not_lift_the_guard(site, host, puppet):
    start_with_claims(puppet, "a")
    late = [steps.get(*CONFIG_MAP, "migrated", as_="it"), {**PRUNE_CLAIMS, "if": "$/it"}]
    first = rollouts.pack(puppet, revision(*late, child("first")), "--accept-deletes")
    rollouts.sync(site, first)
    rollouts.wait_child(site, "a", "first")
    rollouts.swap_in(puppet, DATA, child("second"))
    wait_phase(puppet, "Complete")
    rollouts.sync(site, first)
    rollouts.wait_child(site, "a", "first")
    site.create(steps.config_map("migrated"))
    puppet.wait_condition("a", "Ready", "False", "DeleteRefused")
    assert deletes(puppet) == []


def test_a_yes_does_not_hold_when_the_same_change_is_made_again(site, host, puppet):
    start_with_claims(puppet, "a")
    propose(puppet, PRUNE_CLAIMS)
    wait_refusal(puppet, "GateRefused")
    site.cli("promote", puppet.name, "--accept-deletes")
    wait_for(lambda: claims(site), "the claims", equals=set())
    site.delete(*puppet.kind, "a")
    site.cli("rollback", puppet.name)
    puppet.create("b")
    wait_for(lambda: claims(site), "the claims", equals={"b-data"})
    assert "b-data" in puppet.install(config=revision(PRUNE_CLAIMS), code=1).stderr


def test_accepting_deletes_during_the_gate_also_promotes(site, host, puppet, server):
    old = start(puppet, "a", "--allow-http", server.address)
    held = server.hold("/tried")
    propose(puppet, steps.http(f"{server.url}/tried/{NAME}"), child("new"))
    server.wait_requests("/tried")
    site.cli("promote", puppet.name, "--accept-deletes")
    assert running(puppet) != old
    held.set()
