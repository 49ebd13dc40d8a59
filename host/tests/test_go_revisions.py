"""The revisions of a Go operator: how its `main` is configured, what fails to load, and rollouts."""

import json

import boats
import pytest
import yaml
from boats import (
    BOAT,
    CONFIG,
    LAID_UP,
    NOTICE,
    OPERATOR,
    berths,
    boat,
    hull,
    launch,
    logbook,
    wait_hull,
    writes,
)
from harness import CONFIG_MAP, artifacts, recordings, steps, wait_for

granted, site, host = boats.granted, boats.site, boats.host

FLEET = ("argo", "beagle", "cutty", "dory")


@pytest.fixture(scope="module")
def installed(module_site, granted):
    module_site.start_host()
    grant = ("--allow-http", granted.address)
    boats.install(module_site, *grant, config=CONFIG, settings={"rollout": {}})


@pytest.fixture(autouse=True)
def first_revision(site):
    swap(site, CONFIG)


def status(site):
    return site.plugin(OPERATOR)["status"]


def running(site):
    return status(site)["active"]["revision"]


def with_args(*args):
    return {**CONFIG, "args": list(args)}


def propose(site, config, **rollout):
    """Returns once the conditions of the Plugin object are about this config."""
    __tracebackhide__ = True
    keys = {"config.yaml": config, "settings.yaml": {"rollout": rollout}}
    data = {key: yaml.safe_dump(value) for key, value in keys.items()}
    if data.items() <= site.get(*CONFIG_MAP, OPERATOR, site.plugin_ns)["data"].items():
        return
    before = status(site)["observed"]
    site.patch(*CONFIG_MAP, OPERATOR, {"data": data}, site.plugin_ns)
    wait_for(lambda: status(site)["observed"] != before, "the host to read the ConfigMap")


def swap(site, config):
    __tracebackhide__ = True
    propose(site, config)
    site.wait_condition(OPERATOR, "UpToDate")
    site.wait_condition(OPERATOR, "Ready")


def wait_refusal(site, reason):
    __tracebackhide__ = True
    return site.wait_condition(OPERATOR, "UpToDate", "False", reason)["message"]


def launch_fleet(site):
    for name in FLEET:
        site.create(boat(name))
    for name in FLEET:
        boats.settled(site, name)


def paints(site):
    return sorted(hull(site, name)["paint"] for name in FLEET)


def plan(site, *flags, code):
    command = ["plan", artifacts.plugin(OPERATOR), "-o", "json", *flags]
    return json.loads(site.cli(*command, code=code).stdout)


# The config.


def test_args_replace_those_of_the_deployment_and_env_is_merged_over_its_own(site):
    swap(site, {"args": ["--max-crew=1"], "env": {"HARBOUR": "$(X)", "X": "$(Y)", "Y": "Leith"}})
    launch(site, "argo", crew=["ada", "grace"])
    wanted = {"paint": "white", "harbour": "Leith", "home": f"{OPERATOR}-system"}
    assert wanted.items() <= hull(site, "argo").items()
    assert berths(site, "argo") == {"ada"}


def test_a_variable_can_come_from_a_secret_in_the_home_namespace(site, host):
    home, cove = site.namespace("home"), "a-smugglers-cove"
    site.api.create(steps.secret("port", {"name": cove}), home)
    source = {"secretKeyRef": {"name": "port", "key": "name"}}
    swap(site, {"namespace": home, "env": {"HARBOUR": source}})
    launch(site, "argo")
    assert {"harbour": cove, "home": home}.items() <= hull(site, "argo").items()
    for text in (recordings.text(site, "argo", "boat"), host.log_file.read_text()):
        assert cove not in text


@pytest.mark.parametrize(
    ("config", "named"),
    [
        (with_args("--background=runnable"), ["*controller.Lighthouse", "skip"]),
        (with_args("--background=channel"), ["source.Channel"]),
        (with_args("--background=goroutine"), ["keepFlashing"]),
        (with_args("--background=timer"), ["AfterFunc", "soundTheHorn"]),
        (with_args("--background=kraken"), ["there is no background work", "kraken"]),
        (with_args("--colour=red"), ["flag provided but not defined: -colour"]),
        ({"arguments": ["--paint=red"]}, ["arguments"]),
        ({"env": {"HARBOUR": {"secretKeyRef": {"name": "sunken", "key": "name"}}}}, ["sunken"]),
    ],
    ids=[
        "runnable",
        "channel",
        "goroutine",
        "timer",
        "exit",
        "unknown flag",
        "unknown key",
        "no secret",
    ],
)
def test_a_revision_that_cannot_work_names_the_cause_and_the_old_one_runs_on(site, config, named):
    old = running(site)
    propose(site, config)
    wait_for(
        lambda: site.condition(OPERATOR, "UpToDate"),
        f"a refusal with {named}",
        until=lambda seen: seen["status"] == "False" and all(n in seen["message"] for n in named),
    )
    site.create(boat("argo"))
    wait_hull(site, "argo", paint="blue")
    assert running(site) == old


def test_a_short_value_from_a_secret_is_not_in_a_recording(site):
    home = site.namespace("pins")
    site.api.create(steps.secret("lock", {"pin": "zq7k9"}), home)
    swap(
        site, {"namespace": home, "env": {"PIN": {"secretKeyRef": {"name": "lock", "key": "pin"}}}}
    )
    launch(site, "argo")
    recorded = recordings.text(site, "argo", "boat")
    assert "PIN=00000" in recorded and "zq7k9" not in recorded


def test_a_goroutine_that_is_skipped_never_runs_again(site, host):
    swap(site, {**with_args("--background=goroutine"), "skip": ["controller.keepFlashing"]})
    flashes = len(host.logs("flash"))
    # The goroutine's timer comes due while this call sleeps.
    site.create(boat("argo", drill="row", crew=["ada", "grace", "mary"]))
    logbook(site, "argo", "row")
    host.idle(OPERATOR)
    assert len(host.logs("flash")) == flashes


def test_a_runnable_can_be_skipped(site):
    config = with_args("--background=runnable", "--paint=red")
    swap(site, {**config, "skip": ["*controller.Lighthouse"]})
    site.create(boat("argo"))
    wait_hull(site, "argo", paint="red")


# Rollouts.


def test_a_plan_shows_the_changes_and_makes_none(site):
    site.create(boat("hulk", {"labels": {LAID_UP: "true"}}))
    launch(site, "argo", crew=["ada", "grace"])
    site.audit.mark()
    assert plan(site, code=0)["changes"] == []

    config = site.file("config.yaml", with_args("--paint=red", "--max-crew=1"))
    report = plan(site, "--config", config, code=2)
    assert (report["errors"], report["incomplete"]) == ([], [])
    changes = {each["action"]: each for each in report["changes"]}
    assert {action: each["objects"] for action, each in changes.items()} == {
        "change": [f"{site.work_ns}/argo-hull"],
        "delete": [f"{site.work_ns}/argo-berth-grace"],
    }
    assert changes["change"]["diff"].splitlines() == ["data.paint: blue -> red"]
    assert writes(site, events=True) == []


def test_a_swap_and_a_rollback_write_only_what_differs(site, host):
    site.create(boat("hulk", {"labels": {LAID_UP: "true"}}))
    launch(site, "argo", crew=["ada"])
    old = running(site)
    site.audit.mark()

    swap(site, with_args("--paint=red"))
    wait_hull(site, "argo", paint="red")
    site.cli("rollback", OPERATOR, "--to", old)
    wait_hull(site, "argo", paint="blue")
    host.idle(OPERATOR)
    assert running(site) == old
    # The predicate has kept the boat that is laid up from each new revision too.
    assert writes(site) == [("update", "argo-hull")] * 2


def test_the_gate_refuses_a_revision_whose_second_controller_fails(site):
    launch(site, "argo", drill="read", target=NOTICE)
    logbook(site, "argo", "read")
    old = running(site)
    site.audit.mark()

    propose(site, {"args": ["--paint=red"]})
    message = wait_refusal(site, "GateRefused")
    assert f"{site.work_ns}/argo" in message and NOTICE in message
    assert writes(site) == [] and running(site) == old


def test_deletes_past_max_deletes_wait_for_a_person(site):
    launch(site, "argo", crew=["ada", "grace", "mary"])
    propose(site, with_args("--max-crew=1"), maxDeletes=1)
    message = wait_refusal(site, "GateRefused")
    assert "argo-berth-mary" in message and "--accept-deletes" in message
    assert berths(site, "argo") == {"ada", "grace", "mary"}

    site.cli("promote", OPERATOR, "--accept-deletes")
    wait_for(lambda: berths(site, "argo"), "the berths", equals={"ada"})


def test_a_fault_that_no_dry_run_sees_reaches_one_object(site, granted):
    launch_fleet(site)
    old = running(site)
    granted.answer("/bad", 400)
    propose(site, with_args("--paint=red", f"--registry={granted.url}/bad"))
    assert "answered 400" in wait_refusal(site, "CanaryFailed")
    assert len({request.path for request in granted.requests("/bad")}) == 1
    wait_for(lambda: paints(site), "the paints", equals=["blue"] * len(FLEET))
    assert running(site) == old


def test_a_canary_holds_its_step_until_it_is_promoted(site, host, granted):
    launch_fleet(site)
    config = with_args("--paint=red", f"--registry={granted.url}/good")
    propose(site, config, canary={"steps": [1], "interval": "1h"})
    wait_for(lambda: status(site)["rollout"]["canary"]["settledAt"], "the first step")
    host.idle(OPERATOR)
    assert paints(site) == ["blue", "blue", "blue", "red"]
    assert len({request.path for request in granted.requests("/good")}) == 1

    site.cli("promote", OPERATOR)
    wait_for(
        lambda: {each["status"]["registered"] for each in site.list(*BOAT)},
        "every boat to be registered",
        equals={"red"},
    )
    assert {(each.method, each.body) for each in granted.requests("/good")} == {("POST", b"red")}
