"""An operator-sdk Helm project on a real API server, with Helm itself as the judge.

The project is `plugins/fixtures/helm-operator`. Each component costs a compile, so a new revision
is the same one with another override from its environment.
"""

import base64
import json

import pytest
import yaml
from harness import (
    CONFIG_MAP,
    CRD,
    DEPLOYMENT,
    POD,
    SECRET,
    artifacts,
    condition,
    run,
    stays,
    wait_for,
)
from harness.puppet import skip_wait_for_new_kind

OPERATOR = "helm-operator"
CHART = artifacts.ROOT / "plugins/fixtures" / OPERATOR / "helm-charts/harbour"
HARBOUR = ("charts.example.com/v1", "Harbour")
JOB = ("batch/v1", "Job")
CLAIM = ("v1", "PersistentVolumeClaim")
PRIORITY = ("scheduling.k8s.io/v1", "PriorityClass")
SDK = "helm.sdk.operatorframework.io/"


@pytest.fixture(scope="module")
def installed(module_site):
    # An RSA key takes long on a busy machine.
    module_site.start_host("--max-cpu", "20s")
    skip_wait_for_new_kind(module_site, OPERATOR)
    module_site.install(OPERATOR, watch=[], settings={"limits": {"cpu": "20s"}})


@pytest.fixture
def site(installed, shared_site):
    """No harbour outlives its test, since a rollout looks at all."""
    yield shared_site

    def sweep():
        names = [each["metadata"]["name"] for each in shared_site.list(*HARBOUR)]
        for name in names:
            shared_site.delete(*HARBOUR, name)
            shared_site.patch(*HARBOUR, name, {"metadata": {"finalizers": None}})
        return names

    wait_for(sweep, "the harbours to go", equals=[])


def helm(site, *args):
    __tracebackhide__ = True
    own = ["--kubeconfig", site.cluster.kubeconfig, "--namespace", site.work_ns]
    env = {"HELM_CACHE_HOME": str(site.dir), "KUBECACHEDIR": str(site.dir)}
    return run([artifacts.tool("helm"), *args, *own], env=env).stdout


def releases(site):
    listed = json.loads(helm(site, "list", "-o", "json"))
    return {each["name"]: (int(each["revision"]), each["status"]) for each in listed}


def create(site, name="dover", metadata=None, **spec):
    metadata = {"name": name, **(metadata or {})}
    site.create({"apiVersion": HARBOUR[0], "kind": HARBOUR[1], "metadata": metadata, "spec": spec})


def edit(site, name="dover", **spec):
    site.patch(*HARBOUR, name, {"spec": spec})


def reaches(site, reason="WorkloadsReady", name="dover"):
    """Gives the harbour once its `Ready` has this reason for its present spec."""
    __tracebackhide__ = True

    def has_reason(seen):
        ready = condition(seen, "Ready")
        is_current = ready["observedGeneration"] == seen["metadata"]["generation"]
        return is_current and ready["reason"] == reason

    return wait_for(lambda: site.get(*HARBOUR, name), f"{name} to be {reason}", until=has_reason)


def login(site, name="dover"):
    return site.get(*SECRET, f"{name}-login")["data"]


def office(site, key):
    return site.get(*CONFIG_MAP, "dover-office")["data"][key]


def end_job(site, name, phase="Succeeded"):
    """Plays the kubelet for the Job of this name that has not ended."""
    __tracebackhide__ = True
    selector = f"batch.kubernetes.io/job-name={name}"
    pods = wait_for(
        lambda: site.list(*POD, labelSelector=selector, fieldSelector="status.phase=Pending"),
        f"the Pod of {name}",
    )
    status = {"status": {"phase": phase}}
    site.patch(*POD, pods[0]["metadata"]["name"], status, subresource="status")


def test_a_release_is_installed_and_helm_shows_it(site):
    create(site, motto="Ahoy", image="overridden:1")
    create(site, "calais", beacon={"enabled": False})
    create(site, "hidden", {"labels": {"charts.example.com/ignored": "yes"}})
    harbour = reaches(site)
    reaches(site, name="calais")

    deployed = condition(harbour, "Deployed")
    assert (deployed["status"], deployed["reason"]) == ("True", "InstallSuccessful")
    assert "Welcome to dover" in deployed["message"]
    assert harbour["status"]["deployedRelease"] == {"name": "dover", "revision": 1}
    assert releases(site) == {"dover": (1, "deployed"), "calais": (1, "deployed")}
    values = json.loads(helm(site, "get", "values", "dover", "-o", "json"))
    assert values == {"motto": "Ahoy", "image": "harbour:1"}
    assert login(site)["password"] in helm(site, "get", "manifest", "dover")
    assert login(site)["password"] != login(site, "calais")["password"]

    assert office(site, "waters") == site.api.request("GET", "/version")["gitVersion"]
    assert office(site, "moorings") == "true" and site.get(*CRD, "moorings.harbour.example.com")
    assert site.find(*CONFIG_MAP, "dover-beacon") and not site.find(*CONFIG_MAP, "calais-beacon")
    assert site.events("dover", reason="OverrideValuesInUse")


def test_tpl_and_to_yaml_give_what_helm_gives(site):
    labels = '{{ include "harbour.labels" . }}'
    signs = {
        "a-own-define": '{{ define "harbour.labels" }}none{{ end }}' + labels,
        "b-the-charts-define": labels,
        "c-nested": '{{ tpl .Values.berth.sign . }}, {{ tpl (index .Values.signs "a-own-define") . }}',
        "d-empty": "",
        "e-missing": "[{{ .Values.nothing }}]",
        "f-one-text-twice": '{{ range list "x" "y" }}{{ tpl "{{ .side }}" (dict "side" .) }}{{ end }}',
        "g-yaml": '{{ toYaml .Values.berth }} {{ toYaml (list 1.5 "é" "no" "012") }}',
    }
    create(site, signs=signs)
    reaches(site)

    only = ["--show-only", "templates/office.yaml", "--set-json", f"signs={json.dumps(signs)}"]
    wanted = yaml.safe_load(helm(site, "template", "dover", CHART, *only))["data"]
    assert {name: office(site, name) for name in signs} == {name: wanted[name] for name in signs}
    assert wanted["a-own-define"] == "none" and "harbour" in wanted["b-the-charts-define"]

    for text, cause in [
        ("{{ nosuch }}", '"nosuch" not defined'),
        ('{{ required "no depth" .Values.depth }}', "no depth"),
        ("{{ tpl .Values.signs.bad . }}", "office.yaml"),
    ]:
        edit(site, signs={"bad": text})
        assert cause in condition(reaches(site, "RenderFailed"), "Ready")["message"]


def test_a_keep_policy_that_was_added_by_hand_outlasts_a_foreground_deletion(site):
    create(site)
    reaches(site)
    password = login(site)
    keep = {"metadata": {"annotations": {"helm.sh/resource-policy": "keep"}}}
    site.patch(*SECRET, "dover-login", keep)
    wait_for(
        lambda: site.get(*SECRET, "dover-login")["metadata"],
        "the Secret to lose its owner",
        until=lambda metadata: not metadata.get("ownerReferences"),
    )
    edit(site, motto="Ahoy")
    reaches(site)
    assert not site.get(*SECRET, "dover-login")["metadata"].get("ownerReferences")

    site.kubectl("delete", "harbour", "dover", "--cascade=foreground")
    assert login(site) == password


def test_random_values_settle_and_outlast_an_upgrade_and_a_restart(site):
    host = site.hosts[0]
    create(site, tls=True)
    reaches(site)
    before = login(site)
    edit(site, motto="Onward")
    assert condition(reaches(site), "Deployed")["reason"] == "UpgradeSuccessful"
    assert login(site) == before
    assert site.get(*DEPLOYMENT, "dover")["metadata"]["generation"] == 1

    host.idle(OPERATOR)
    site.audit.mark()
    host.restart()
    calls = host.idle(OPERATOR)
    stays(lambda: host.reconciles(OPERATOR), "the count of calls", equals=calls)
    assert site.audit.writes(OPERATOR) == []
    assert releases(site) == {"dover": (2, "deployed")}


def test_drift_is_repaired_a_lookup_is_watched_and_ready_follows_the_workloads(site):
    create(site)
    reaches(site)
    before = login(site)
    site.delete(*SECRET, "dover-login")
    site.patch(*CONFIG_MAP, "dover-office", {"data": {"motto": "Graffiti", "added": "stays"}})
    wait_for(lambda: login(site), "the same login", equals=before)
    wait_for(lambda: office(site, "motto"), "the motto", equals="Any port in a storm")
    assert office(site, "added") == "stays"

    site.kubectl("create", "configmap", "tides", "--from-literal=height=high")
    wait_for(lambda: office(site, "tide"), "the tide", equals="high")

    edit(site, replicas=1)
    harbour = reaches(site, "WorkloadsNotReady")
    assert "Deployment dover" in condition(harbour, "Ready")["message"]
    assert condition(harbour, "Deployed")["status"] == "True"


def test_hooks_run_in_order_and_a_failed_one_waits_for_a_retry(site):
    create(site, dredge=True)
    reaches(site, "HookRunning")
    site.hosts[0].idle(OPERATOR)
    assert site.find(*CONFIG_MAP, "dover-survey") and not site.find(*SECRET, "dover-login")
    end_job(site, "dover-dredge")
    reaches(site)
    assert not site.find(*CONFIG_MAP, "dover-survey") and site.find(*JOB, "dover-dredge")

    edit(site, motto="Deeper")
    end_job(site, "dover-dredge", "Failed")
    failed = condition(reaches(site, "HookFailed"), "ReleaseFailed")
    assert failed["reason"] == "UpgradeError" and "Job dover-dredge" in failed["message"]
    assert office(site, "motto") != "Deeper"
    site.patch(*HARBOUR, "dover", {"metadata": {"annotations": {"helm.oarlock.dev/retry": "1"}}})
    end_job(site, "dover-dredge")
    assert not condition(reaches(site), "ReleaseFailed") and office(site, "motto") == "Deeper"

    site.delete(*HARBOUR, "dover")
    wait_for(lambda: site.find(*JOB, "dover-evacuate"), "the pre-delete hook")
    assert login(site)
    end_job(site, "dover-evacuate")
    site.wait_gone(*HARBOUR, "dover")
    assert not site.find(*SECRET, "dover-login")


def test_each_failure_is_named_on_its_own_object_and_deletes_nothing(site):
    create(site, berths=1)
    create(site, "calais")
    reaches(site)
    password = login(site)["password"]
    site.kubectl("create", "configmap", "dover-berth-1")
    for spec, reason, named in [
        ({"replicas": -1}, "InvalidValues", "/replicas"),
        ({"storm": True}, "RenderFailed", "harbour/templates/office.yaml:2"),
        ({"berths": 2}, "NotOwned", "ConfigMap dover-berth-1"),
        ({"ferry": True}, "Forbidden", "Service dover-ferry"),
    ]:
        site.patch(
            *HARBOUR, "dover", [{"op": "replace", "path": "/spec", "value": spec}], type="json"
        )
        harbour = reaches(site, reason)
        assert named in condition(harbour, "ReleaseFailed")["message"]
        assert condition(harbour, "Deployed")["status"] == "True"
        status = json.dumps(harbour["status"])
        assert password not in status and base64.b64decode(password).decode() not in status
    assert site.audit.writes(OPERATOR, verb="delete", namespace=site.work_ns) == []
    reaches(site, name="calais")

    edit(site, ferry=None)
    reaches(site)
    assert not site.find(*CONFIG_MAP, "dover-berth-0") and site.find(*CONFIG_MAP, "dover-berth-1")


@pytest.mark.parametrize("server_side", ["true", "false"])
def test_a_release_of_helm_is_taken_over_unchanged_and_can_go_back(site, server_side):
    values = "--set=image=harbour:1,tls=true"
    helm(site, "install", "dover", CHART, values, f"--server-side={server_side}")
    before, notice = login(site), office(site, "notice")
    pods = site.get(*DEPLOYMENT, "dover")["spec"]["template"]

    create(site, tls=True)
    reaches(site)
    assert releases(site) == {"dover": (1, "deployed")}
    edit(site, motto="Under new management")
    reaches(site)
    assert (login(site), office(site, "notice")) == (before, notice)
    assert site.get(*DEPLOYMENT, "dover")["spec"]["template"] == pods

    site.patch(*HARBOUR, "dover", {"metadata": {"annotations": {"oarlock.dev/paused": "true"}}})
    wait_for(lambda: condition(site.get(*HARBOUR, "dover"), "Paused"), "the pause")
    helm(site, "upgrade", "dover", CHART, values, "--set=motto=Back")
    assert office(site, "motto") == "Back"


def test_what_operator_sdk_left_on_the_object_is_removed(site):
    helm(site, "install", "dover", CHART, "--set=image=harbour:1", "--server-side=false")
    before = login(site)
    theirs = {
        "finalizers": [SDK + "uninstall-release"],
        "annotations": {"oarlock.dev/paused": "true"},
    }
    create(site, "dover", theirs)
    uid = site.get(*HARBOUR, "dover")["metadata"]["uid"]
    owner = {"apiVersion": HARBOUR[0], "kind": HARBOUR[1], "name": "dover", "uid": uid}
    owned = {"metadata": {"ownerReferences": [{**owner, "controller": True}]}}
    for name in ("dover-login", "sh.helm.release.v1.dover.v1"):
        site.patch(*SECRET, name, owned)
    status = {"deployedRelease": {"name": "dover", "manifest": json.dumps(before)}}
    site.patch(*HARBOUR, "dover", {"status": status}, subresource="status")

    site.patch(*HARBOUR, "dover", {"metadata": {"annotations": None}})
    harbour = reaches(site)
    assert "manifest" not in harbour["status"]["deployedRelease"] and login(site) == before
    assert SDK + "uninstall-release" not in harbour["metadata"]["finalizers"]


def test_a_deletion_that_operator_sdk_began_is_finished(site):
    helm(site, "install", "dover", CHART, "--set=image=harbour:1")
    theirs = {
        "finalizers": ["uninstall-helm-release"],
        "annotations": {"oarlock.dev/paused": "true"},
    }
    create(site, "dover", theirs)
    uid = site.get(*HARBOUR, "dover")["metadata"]["uid"]
    owner = {"apiVersion": HARBOUR[0], "kind": HARBOUR[1], "name": "dover", "uid": uid}
    owned = {"metadata": {"ownerReferences": [{**owner, "controller": True}]}}
    site.patch(*SECRET, "sh.helm.release.v1.dover.v1", owned)
    site.delete(*HARBOUR, "dover")

    site.patch(*HARBOUR, "dover", {"metadata": {"annotations": None}})
    site.wait_gone(*HARBOUR, "dover")
    assert not site.find(*SECRET, "dover-login")


def test_a_release_of_another_chart_is_left_alone(site):
    helm(site, "install", "dover", CHART / "charts/beacon")
    create(site)
    assert "chart beacon" in condition(reaches(site, "ReleaseConflict"), "Ready")["message"]
    site.delete(*HARBOUR, "dover")
    site.wait_gone(*HARBOUR, "dover")
    assert releases(site) == {"dover": (1, "deployed")} and site.get(*CONFIG_MAP, "dover-beacon")


def test_an_uninstall_leaves_what_is_kept_and_an_orphaning_delete_leaves_all(site):
    create(site, warehouse=True, priority=True)
    create(site, "calais")
    reaches(site)
    reaches(site, name="calais")
    site.delete(*HARBOUR, "dover")
    site.delete(*HARBOUR, "calais", propagationPolicy="Orphan")
    site.wait_gone(*HARBOUR, "dover")
    site.wait_gone(*HARBOUR, "calais")
    assert releases(site) == {"calais": (1, "deployed")} and login(site, "calais")
    assert not site.find(*PRIORITY, f"{site.work_ns}-dover")
    assert not site.find(*SECRET, "oarlock.helm.dover")
    kept = site.get(*CLAIM, "dover-warehouse")["metadata"]
    assert "ownerReferences" not in kept and "deletionTimestamp" not in kept


def test_a_plan_sees_past_a_hook(site):
    create(site, dredge=True)
    end_job(site, "dover-dredge")
    reaches(site)
    site.hosts[0].idle(OPERATOR)
    site.audit.mark()
    config = site.file("config.yaml", {"env": {"HARBOUR_IMAGE": "harbour:2"}})
    plan = site.cli("plan", artifacts.plugin(OPERATOR), "--config", config, code=2).stdout
    assert "harbour:1 -> harbour:2" in plan and "Job dover-dredge" in plan
    assert login(site)["password"] not in plan and site.audit.writes(OPERATOR) == []


def test_a_revision_rolls_out_by_canary(site):
    """It comes last, since the module's plugin stays at the new revision."""
    names = ["dover", "calais"]
    for name in names:
        create(site, name)
    for name in names:
        reaches(site, name=name)
    before = [login(site, name) for name in names]

    def images():
        pods = (site.get(*DEPLOYMENT, name)["spec"]["template"]["spec"] for name in names)
        return sorted(pod["containers"][0]["image"] for pod in pods)

    data = {
        "config.yaml": json.dumps({"env": {"HARBOUR_IMAGE": "harbour:2"}}),
        "settings.yaml": json.dumps({"rollout": {"canary": {"steps": [1], "interval": "1h"}}}),
    }
    site.patch(*CONFIG_MAP, OPERATOR, {"data": data}, site.plugin_ns)
    wait_for(lambda: site.plugin(OPERATOR)["status"]["rollout"]["canary"]["settledAt"], "a step")
    assert images() == ["harbour:1", "harbour:2"]
    site.cli("promote", OPERATOR)
    wait_for(images, "the images", equals=["harbour:2", "harbour:2"])
    assert [login(site, name) for name in names] == before
