"""An operator-sdk Ansible project as a plugin. Real ansible-runner runs each Job's command."""

import json
import shutil
from contextlib import closing

import pytest
from buoys import BUOY, FINALIZER, JOB, OPERATOR, PROJECT, Buoys
from harness import (
    CONFIG_MAP,
    LEASE,
    NAMESPACE,
    SECRET,
    artifacts,
    condition,
    run,
    stays,
    wait_for,
)

APPLY, MERGE = "application/apply-patch+yaml", "application/merge-patch+json"
PERIOD = "ansible.sdk.operatorframework.io/reconcile-period"
ARTIFACTS = "ansible.sdk.operatorframework.io/max-runner-artifacts"


@pytest.fixture(scope="module")
def installed(module_site):
    with closing(Buoys(module_site)) as made:
        yield made


@pytest.fixture
def buoys(installed, shared_site):
    yield installed
    installed.kubelet.is_paused = False
    if not installed.host.running:
        installed.host.start()


def statuses(buoy):
    return [condition(buoy, name).get("status") for name in ("Running", "Successful", "Failure")]


def owners(obj):
    return [each["uid"] for each in obj["metadata"].get("ownerReferences", [])]


def request(site, method, kind, name, namespace=None, **fields):
    """An entry of `spec.requests`."""
    path = site.api.path(*kind, "" if method == "POST" else name, namespace or site.work_ns)
    body = {"apiVersion": kind[0], "kind": kind[1], "metadata": {"name": name}, **fields}
    if method == "PATCH":
        return {"method": method, "path": f"{path}?fieldManager=buoy", "type": APPLY, "body": body}
    return {"method": method, "path": path, "body": body}


def test_a_role_makes_owned_objects_and_only_their_drift_starts_another_run(buoys):
    site, template = buoys.site, "{{ 6 * 7 }}"
    site.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "foreign"}})
    status = f"{site.api.path(*BUOY, 'a', site.work_ns)}/status"
    requests = [
        request(site, "POST", SECRET, "blacklisted"),
        request(site, "PUT", LEASE, "put"),
        request(site, "PATCH", CONFIG_MAP, "foreign", data={"a": "b"}),
        request(site, "POST", CONFIG_MAP, "far", buoys.harbour),
        {"method": "PATCH", "path": status, "type": MERGE, "body": {"status": {"depth": 5}}},
    ]
    uid = buoys.create("a", lightColour=template, requests=requests)["metadata"]["uid"]
    buoy = buoys.wait("a")
    assert statuses(buoy) == ["True", "True", "False"] and buoy["status"]["depth"] == 5
    assert condition(buoy, "Running")["ansibleResult"]["ok"] == 2
    assert FINALIZER in buoy["metadata"]["finalizers"]
    assert buoys.colour("a") == template
    for kind, name in [(CONFIG_MAP, "a"), (SECRET, "blacklisted"), (LEASE, "put")]:
        assert owners(site.get(*kind, name)) == [uid], name
    assert owners(site.get(*CONFIG_MAP, "foreign")) == []
    far = site.get(*CONFIG_MAP, "far", buoys.harbour)["metadata"]["annotations"]
    assert far["operator-sdk/primary-resource"] == f"{site.work_ns}/a"
    assert template not in json.dumps(buoys.jobs(buoy))
    assert site.list(*SECRET, buoys.namespace) == []

    site.delete(*SECRET, "blacklisted")
    site.delete(*CONFIG_MAP, "foreign")
    site.patch(*BUOY, "a", {"metadata": {"annotations": {"note": "no run"}}})
    stays(lambda: len(buoys.jobs(buoy)), "the number of Jobs", equals=1)

    site.patch(*CONFIG_MAP, "a", {"data": {"colour": "rust"}})
    wait_for(lambda: buoys.colour("a"), "the repair", equals=template)
    buoys.wait("a")
    assert owners(site.get(*CONFIG_MAP, "a")) == [uid]
    stays(lambda: len(buoys.jobs(buoy)), "the number of Jobs", equals=2)


def test_a_failed_task_shows_and_the_finalizer_runs_while_the_namespace_is_deleted(buoys):
    site = buoys.site
    buoys.create("b", chain="broken")
    buoy = buoys.wait("b", "RunFailed")
    failure, job = condition(buoy, "Failure"), buoys.runs(buoy)[0]["metadata"]["labels"]["job-name"]
    assert statuses(buoy) == ["False", "False", "True"]
    assert (failure["reason"], failure["ansibleResult"]["failures"]) == ("Failed", 1)
    assert 'task "Check the chain" failed: the chain is broken' in failure["message"]
    assert f"kubectl logs --namespace {buoys.namespace} job/{job}" in failure["message"]

    site.delete(*NAMESPACE, site.work_ns)
    site.wait_gone(*BUOY, "b")
    assert buoys.wrecks("b") == 1
    wait_for(lambda: buoys.jobs(buoy), "its Jobs to go", equals=[])


def test_runs_wait_their_turn_and_a_lost_job_neither_drops_nor_repeats_one(buoys):
    site, buoys.kubelet.is_paused = buoys.site, True
    first = buoys.create("first")
    buoys.wait("first", "RunActive")
    second = buoys.create("second")
    buoys.wait("second", "RunQueued")
    buoys.edit("first", lightColour="green")
    buoys.wait("first", "RunActive")
    (job,) = buoys.jobs(first)
    assert buoys.jobs(second) == []
    # It would take the slot when the Job is lost.
    site.patch(*BUOY, "second", {"metadata": {"annotations": {"oarlock.dev/paused": "true"}}})

    def lose(job):
        site.delete(*JOB, job["metadata"]["name"], buoys.namespace, propagationPolicy="Background")

    wait_for(lambda: condition(site.get(*BUOY, "second"), "Paused"), "the pause")
    lose(job)
    (again,) = wait_for(lambda: buoys.jobs(first), "another Job")
    buoys.host.stop()
    buoys.kubelet.is_paused = False
    wait_for(lambda: condition(buoys.jobs(first)[0], "Complete"), "the Job to end")
    lose(again)
    buoys.host.start()
    assert statuses(buoys.wait("first")) == ["True", "True", "False"]
    assert (buoys.colour("first"), len(buoys.runs(first)), buoys.jobs(first)) == ("green", 1, [])

    site.patch(*BUOY, "second", {"metadata": {"annotations": None}})
    buoys.wait("second")


def test_an_object_that_operator_sdk_was_deleting_is_finalized(buoys):
    buoys.host.stop()
    buoys.create("old", {"finalizers": [FINALIZER]})
    buoys.site.delete(*BUOY, "old")
    buoys.host.start()
    buoys.site.wait_gone(*BUOY, "old")
    assert buoys.wrecks("old") == 1


def test_a_spec_cannot_steer_ansible(buoys):
    buoys.create("c", ansiblePythonInterpreter="/bin/false")
    failure = condition(buoys.wait("c", "RunFailed"), "Failure")
    assert "ansible_python_interpreter" in failure["message"]
    buoys.site.patch(*BUOY, "c", {"metadata": {"annotations": {"oarlock.dev/paused": "true"}}})


def test_the_plugin_may_write_jobs_secrets_and_config_maps_only_where_the_runs_are(buoys):
    site = buoys.site

    def may(verb, resource, namespace):
        user = f"system:serviceaccount:{site.plugin_ns}:{OPERATOR}"
        group, _, plural = resource.rpartition("/")
        asked = {"verb": verb, "group": group, "resource": plural, "namespace": namespace}
        review = {"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview"}
        spec = {"user": user, "resourceAttributes": asked}
        return site.api.create({**review, "metadata": {}, "spec": spec})["status"]["allowed"]

    for asked in [("create", "batch/jobs"), ("patch", "secrets"), ("delete", "configmaps")]:
        assert may(*asked, buoys.namespace) and not may(*asked, site.work_ns), asked


def test_build_asks_for_the_image(tmp_path):
    project = shutil.copytree(PROJECT, tmp_path / "p", ignore=shutil.ignore_patterns(".oarlock"))
    assert "--image" in run([artifacts.oarlock(), "build", project], code=1).stderr


@pytest.mark.long
def test_a_period_and_requeue_after_each_start_runs(buoys):
    periodic = buoys.create("periodic", {"annotations": {PERIOD: "2s"}})
    asking = buoys.create("asking", lookAgain="2s")
    wait_for(lambda: min(len(buoys.runs(each)) for each in (periodic, asking)) > 1, "more runs")
    assert condition(buoys.site.get(*BUOY, "asking"), "Successful") == {}
    for name in ("periodic", "asking"):
        buoys.site.delete(*BUOY, name)
        buoys.site.wait_gone(*BUOY, name)


@pytest.mark.long
def test_a_revision_that_changes_the_runs_goes_in_by_canary(private_cluster, site):
    with closing(Buoys(site)) as buoys:
        keeps_one = {"annotations": {ARTIFACTS: "1"}}
        made = [buoys.create(name, keeps_one) for name in ("a", "b", "c")]
        for name in ("a", "b", "c"):
            buoys.wait(name)
        config = {**buoys.config, "image": "buoys:2"}
        flags = ["--config", site.file("config.yaml", config)]
        plan = site.cli("plan", artifacts.plugin(OPERATOR), *flags, "-o", "json", code=2)
        assert json.loads(plan.stdout)["coverage"]["partial"] == 3
        # If the guard counted even one Secret or Job, it would stop the canary.
        site.install(OPERATOR, config=config, settings={"rollout": {"maxDeletes": 0}}, watch=[])
        for buoy in made:
            buoys.wait(buoy["metadata"]["name"])
            images = [pod["spec"]["containers"][0]["image"] for pod in buoys.runs(buoy)]
            assert images == ["buoys:1", "buoys:2"]
            assert len(buoys.jobs(buoy)) == 1
        assert site.list(*SECRET, buoys.namespace) == []

        broken = {**config, "args": ["--ansible-args=-e chain=broken"]}
        refusal = site.install(OPERATOR, config=broken, watch=[], code=1)
        assert "the chain is broken" in refusal.stdout + refusal.stderr


@pytest.mark.long
def test_a_run_ends_at_its_deadline(private_cluster, site):
    # The namespace of the runs is not among those that are watched.
    with closing(Buoys(site, watch=[site.work_ns])) as buoys:
        site.install(OPERATOR, config={**buoys.config, "deadline": "1s"})
        buoys.create("slow", requests=[request(site, "POST", SECRET, "again")] * 50)
        failure = condition(buoys.wait("slow", "RunFailed"), "Failure")
        assert "the deadline of 1s passed" in failure["message"]
