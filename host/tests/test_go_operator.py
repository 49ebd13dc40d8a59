"""An unchanged controller-runtime operator, with its webhooks, on a real API server."""

import base64
import json

import boats
import pytest
from boats import (
    BOAT,
    CONFIG,
    FINALIZER,
    LAID_UP,
    NOTICE,
    OPERATOR,
    berths,
    boat,
    edit,
    hull,
    launch,
    logbook,
    logs,
    managers,
    settled,
    wait_hull,
    writes,
)
from harness import CONFIG_MAP, DEPLOYMENT, artifacts, recordings, stays, steps, wait_for
from webhooks import PATIENT, PATIENT_HOST, refusal

granted, site, host = boats.granted, boats.site, boats.host

OLD_BOAT = ("boats.example.com/v1beta1", "Boat")
DRY_RUN = ("create", "--dry-run=server", "-f", "-")


@pytest.fixture(scope="module")
def installed(module_site, granted):
    site = module_site
    site.start_host(*PATIENT_HOST)
    grant = ("--allow-http", granted.address)
    boats.install(site, *grant, config=CONFIG, settings=PATIENT, webhooks=True)
    # The API server takes up each webhook and its caBundle a moment after they are stored.
    old = {**boat("probe"), "apiVersion": OLD_BOAT[0]}
    wait_for(lambda: site.create(old, dryRun="All")["spec"]["slogan"], "mutation and conversion")
    wait_for(
        lambda: site.kubectl(*DRY_RUN, stdin=json.dumps(boat("probe", crew=["a", "a"])), code=1),
        "validation",
        until=lambda refused: "spec.crew[1]" in refused.stderr,
    )


def drill(site, drill, target="", **spec):
    __tracebackhide__ = True
    site.create(boat("argo", drill=drill, target=target, **spec))
    return logbook(site, "argo", drill)


def failed_drill(site, drill, target=""):
    """The host's log line about the failure. No other place shows it: the status is not the host's."""
    __tracebackhide__ = True
    # The operator's first update would drop an empty target, and so make a second generation.
    site.create(boat("argo", drill=drill, **({"target": target} if target else {})))
    return wait_for(lambda: logs(site, "argo", "reconcile failed"), "the failure")[0]


def explain(site, *flags):
    return site.cli("explain", "boat/argo", "--in", site.work_ns, *flags).stdout


def calls(site):
    return [call for each in json.loads(explain(site, "-o", "json")) for call in each["calls"]]


def replay(site, *flags):
    saved = site.file("call.json", "")
    explain(site, "--save", saved, *flags)
    command = ["replay", saved, "--plugin", artifacts.plugin(OPERATOR)]
    return site.cli(*command, env={"KUBECONFIG": "/dev/null"}).stdout


# What the operator sees and writes.


def test_flags_environment_discovery_embedded_files_and_time_zones_are_as_in_a_pod(site):
    argo = launch(site, "argo", motto="Onward")
    assert hull(site, "argo") == boats.native_hull(site, argo)


def test_the_only_writes_are_the_operators_own(site):
    launch(site, "argo", crew=["ada", "grace"])
    assert writes(site) == [
        ("update", "argo"),
        ("create", "argo-hull"),
        ("create", "argo-berth-ada"),
        ("create", "argo-berth-grace"),
        ("update", "argo/status"),
    ]
    site.audit.mark()
    edit(site, "argo", crew=["ada"])
    assert writes(site) == [("delete", "argo-berth-grace"), ("update", "argo/status")]


def test_the_host_adds_nothing_to_the_objects_even_when_a_call_fails(site):
    failed_drill(site, "capsize")
    argo = settled(site, "argo")
    child = site.get(*CONFIG_MAP, "argo-hull")
    for obj in (argo, child):
        assert not {"labels", "annotations"} & obj["metadata"].keys()
    assert argo["metadata"]["finalizers"] == [FINALIZER]
    assert argo["status"].keys() == {"number", "seal", "conditions"}
    assert [each["type"] for each in argo["status"]["conditions"]] == ["Afloat"]
    assert [each["uid"] for each in child["metadata"]["ownerReferences"]] == [
        argo["metadata"]["uid"]
    ]
    assert (managers(argo), managers(child)) == ({"tests", "manager"}, {"manager"})
    events = wait_for(lambda: site.events("argo"), "the Event")
    assert [each["reason"] for each in events] == ["Launched"]


def test_no_two_calls_draw_the_same_random_numbers(site):
    first, second = (launch(site, name)["status"] for name in ("argo", "beagle"))
    assert first["number"] != second["number"] and first["seal"] != second["seal"]


def test_an_apply_has_its_own_field_manager_and_a_read_shows_managed_fields(site):
    drill(site, "read", NOTICE)
    settled(site, "argo")
    (entry,) = site.get(*CONFIG_MAP, "argo-logbook")["metadata"]["managedFields"]
    assert (entry["manager"], entry["operation"]) == ("coxswain", "Apply")

    # The operator skips the apply only if it finds its manager in what it reads.
    site.audit.mark()
    edit(site, "argo", motto="Again")
    assert site.audit.writes(OPERATOR, name="argo-logbook") == []


def test_a_subresource_of_another_kind_is_read_and_written(site):
    labels = {"app": "oars"}
    pod = {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "c", "image": "i"}]}}
    spec = {"replicas": 0, "selector": {"matchLabels": labels}, "template": pod}
    header = {"apiVersion": DEPLOYMENT[0], "kind": DEPLOYMENT[1], "metadata": {"name": "oars"}}
    site.create({**header, "spec": spec})
    assert drill(site, "scale", "oars", crew=["ada", "grace"]) == "scaled"
    assert site.get(*DEPLOYMENT, "oars")["spec"]["replicas"] == 2


def test_goroutines_and_sleeps_work_within_a_reconcile(site):
    assert drill(site, "row", crew=["ada", "grace", "mary"]) == "mary grace ada"


# What wakes it.


def test_an_owned_child_is_repaired(site):
    launch(site, "argo", crew=["ada"])
    site.patch(*CONFIG_MAP, "argo-hull", {"data": {"paint": "rust"}})
    wait_hull(site, "argo", paint="blue")
    site.delete(*CONFIG_MAP, "argo-berth-ada")
    wait_for(lambda: berths(site, "argo"), "the berth", equals={"ada"})


def test_a_map_function_with_an_index_wakes_only_the_objects_that_it_names(site, host):
    launch(site, "argo", chart="aegean")
    launch(site, "beagle", chart="pacific")
    inspections = len(logs(site, "beagle", "inspecting the boat"))
    assert inspections > 0

    site.create(steps.config_map("aegean", {"course": "east"}))
    wait_hull(site, "argo", course="east")
    site.patch(*CONFIG_MAP, "aegean", {"data": {"course": "west"}})
    wait_hull(site, "argo", course="west")
    site.delete(*CONFIG_MAP, "aegean")
    wait_hull(site, "argo", course="")
    host.idle(OPERATOR)
    assert len(logs(site, "beagle", "inspecting the boat")) == inspections


def test_a_predicate_keeps_an_object_out_until_it_passes(site):
    site.create(boat("argo", {"labels": {LAID_UP: "true"}}))
    launch(site, "beagle")
    assert logs(site, "argo", "inspecting the boat") == []
    site.patch(*BOAT, "argo", {"metadata": {"labels": {LAID_UP: "false"}}})
    settled(site, "argo")


def test_two_controllers_on_one_kind_each_have_their_own_predicates(site, host, granted):
    path = f"/{site.work_ns}"
    drill(site, "fetch", granted.url + path)
    settled(site, "argo")
    drills, inspections = len(granted.requests(path)), len(logs(site, "argo", "inspecting"))

    site.patch(*BOAT, "argo", {"metadata": {"labels": {"flag": "red"}}})
    wait_for(lambda: len(logs(site, "argo", "inspecting")) > inspections, "the boat controller")
    host.idle(OPERATOR)
    assert len(granted.requests(path)) == drills
    edit(site, "argo", motto="A new generation")
    granted.wait_requests(path, drills + 1)


def test_reconcile_runs_for_an_object_that_is_being_deleted_and_once_when_it_is_gone(site, host):
    anchor = "tests.example.com/anchor"
    launch(site, "argo", {"finalizers": [anchor]}, crew=["ada", "grace"])
    site.delete(*BOAT, "argo")
    wait_for(lambda: site.get(*BOAT, "argo")["metadata"]["finalizers"], equals=[anchor])
    assert berths(site, "argo") == set()

    # Otherwise the garbage collector's delete of it would bring one more call.
    site.delete(*CONFIG_MAP, "argo-hull")
    host.idle(OPERATOR)
    assert logs(site, "argo", "the boat is gone") == []
    site.patch(*BOAT, "argo", {"metadata": {"finalizers": None}})
    wait_for(lambda: logs(site, "argo", "the boat is gone"), "the last call")
    host.idle(OPERATOR)
    assert len(logs(site, "argo", "the boat is gone")) == 1


def test_a_terminal_error_is_not_retried(site):
    assert 'there is no drill "swim"' in failed_drill(site, "swim")["error"]
    stays(lambda: len(logs(site, "argo", "reconcile failed")), "the failures", equals=1, seconds=1)


def test_any_other_error_is_retried(site, granted):
    path = f"/{site.work_ns}"
    granted.answer(path, 200, "land ho")
    granted.answer(path, 404, when=lambda: len(granted.requests(path)) < 3)
    assert drill(site, "fetch", granted.url + path) == "land ho"


# Events, logs and metrics.


def test_both_event_recorders_work(site):
    drill(site, "hail", "Beagle")

    def said():
        return {(e["reportingComponent"], e["reason"], e["message"]) for e in site.events("argo")}

    wanted = {("boatyard", "Launched", "the hull is blue"), ("coxswain", "Hailed", "ahoy, Beagle")}
    wait_for(said, "both Events", equals=wanted)


def test_a_secret_that_the_operator_logs_is_masked(site, host):
    password = "pieces-of-eight"
    site.create(steps.secret("login", {"password": password}))
    assert drill(site, "gossip", "login") == f"{len(password)} letters"
    wait_for(lambda: logs(site, "argo", "overheard a password"), "the log line")
    settled(site, "argo")
    recorded = recordings.text(site, "argo", "boat")
    assert "overheard a password" in recorded
    for text in (host.log_file.read_text(), recorded):
        assert password not in text and base64.b64encode(password.encode()).decode() not in text


def test_the_operators_own_metrics_add_up_over_its_calls(site, host):
    before = host.metrics()
    launch(site, "argo", crew=["ada", "grace"])
    edit(site, "argo", motto="Again")
    after = host.metrics()

    def growth(metric, **labels):
        old, new = (each.sum(metric, plugin=OPERATOR, **labels) for each in (before, after))
        return new - old

    assert growth("boats_inspections_total") >= len(logs(site, "argo", "inspecting")) >= 3
    observed = growth("boats_crew_size_count")
    assert observed >= 2 and growth("boats_crew_size_sum") == 2 * observed
    assert [growth("boats_crew_size_bucket", le=bound) for bound in "14"] == [0, observed]

    aboard = {"plugin": OPERATOR, "boat": f"{site.work_ns}/argo"}
    assert after.sum("boats_aboard", **aboard) == 2
    launch(site, "beagle", crew=["mary"])
    edit(site, "argo", crew=["ada"])
    assert host.metrics().sum("boats_aboard", **aboard) == 1
    assert host.metrics().sum("boats_aboard", boat=f"{site.work_ns}/beagle") == 1


# The sandbox.


def test_a_file_from_the_config_can_be_read(site):
    assert drill(site, "read", NOTICE) == CONFIG["files"][NOTICE]


def test_a_file_of_the_hosts_machine_cannot_be_read(site):
    private = str(site.file("private.txt", "the host's own"))
    assert private in failed_drill(site, "read", private)["error"]


def test_http_to_a_host_that_is_not_granted_is_refused(site, server):
    assert f"{server.address} is not granted" in failed_drill(site, "fetch", server.url)["error"]
    assert server.requests() == []


def test_a_list_in_the_hosts_namespace_is_forbidden(site):
    assert drill(site, "scout", site.plugin_ns) == "forbidden"
    assert site.audit.entries(OPERATOR, namespace=site.plugin_ns) == []


def test_a_list_of_all_namespaces_leaves_out_the_hosts(site):
    for namespace in (site.work_ns, site.host_ns):
        site.api.create(steps.config_map("buoy"), namespace)
    seen = set(drill(site, "scout").split())
    assert site.work_ns in seen and not seen & {site.host_ns, site.plugin_ns}


def test_namespaces_cannot_be_deleted_as_a_collection(site):
    assert drill(site, "sink-all") == "true"


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("dial", "net.Dial"),
        ("watch", "watch"),
        ("stow-away", "stowAway"),
        ("snooze", "soundTheHorn"),
        ("bail", "one page of a collection"),
    ],
)
def test_what_cannot_work_fails_the_call_although_the_operator_swallows_it(
    site, granted, name, call
):
    failure = failed_drill(site, name, granted.address)
    assert failure["reason"] == "Unsupported" and call in failure["error"]
    # The other controller goes on with the same object.
    settled(site, "argo")


# Recordings.


def test_a_panic_fails_the_call_with_its_message_and_replays_offline(site):
    assert "the boat has capsized" in failed_drill(site, "capsize")["error"]
    wait_for(lambda: "the boat has capsized" in explain(site), "the recording")
    replayed = replay(site)
    assert "the boat has capsized" in replayed and "repeated exactly" in replayed


def test_a_call_that_writes_is_explained_and_replays_offline(site):
    launch(site, "argo")
    earlier = max(call["call"] for call in calls(site))
    edit(site, "argo", motto="Onward")
    writer = min(
        call["call"]
        for call in calls(site)
        if call["call"] > earlier and any(each["answer"]["sent"] for each in call["exchanges"])
    )
    lines = [line.strip() for line in explain(site, "--call", writer).splitlines()]
    for start, about in [("read", "argo"), ("sent", "argo-hull"), ("log", "inspecting the boat")]:
        assert any(line.startswith(start) and about in line for line in lines), lines
    assert "repeated exactly" in replay(site, "--call", writer)


# Webhooks.


def test_the_defaulter_fills_in_only_what_is_missing(site):
    assert site.create(boat("argo"), dryRun="All")["spec"] == {"motto": "Pull together"}
    assert site.create(boat("argo", motto="Onward"), dryRun="All")["spec"] == {"motto": "Onward"}


def test_the_validator_refuses_and_warns(site):
    refused = refusal(site.create, boat("argo", crew=["ada", "ada"]))
    assert refused.code == 422 and 'spec.crew[1]: Duplicate value: "ada"' in refused.message
    crowded = boat("argo", crew=list("abcdefghi"))
    assert "the boat is crowded" in site.kubectl(*DRY_RUN, stdin=json.dumps(crowded)).stderr


def test_the_validator_sees_the_old_object_of_an_update(site):
    launch(site, "argo", chart="aegean")
    refused = refusal(site.patch, *BOAT, "argo", {"spec": {"chart": "pacific"}})
    assert "a boat keeps its chart" in refused.message


def test_objects_are_converted_to_the_hub_and_back(site):
    site.create({**boat("argo", slogan="Onward"), "apiVersion": OLD_BOAT[0]})
    assert settled(site, "argo")["spec"] == {"motto": "Onward"}
    status = edit(site, "argo", motto="Homeward")["status"]
    (old,) = site.list(*OLD_BOAT)
    assert (old["spec"], old["status"]) == ({"slogan": "Homeward"}, status)
