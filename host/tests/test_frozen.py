"""What each release wrote, in `frozen/`, works unchanged. If a test here fails, mend the host."""

import base64
import json
import shutil

import pytest
import yaml
from freeze import (
    BUILD_TIMEOUT,
    FIXTURES,
    FROZEN,
    PLUGIN_NAME,
    build_project,
    flags,
    series,
    surround,
)
from harness import (
    CONFIG_MAP,
    DEPLOYMENT,
    PLUGIN,
    SECRET,
    SERVICE_ACCOUNT,
    Puppet,
    artifacts,
    condition,
    run,
    steps,
    wait_for,
)
from webhooks import (
    PATIENT,
    PATIENT_HOST,
    admission_review,
    ask,
    at,
    conversion_review,
    tls_secret,
    trusting,
)

OPERATORS = {
    "WebPage": "webpage",
    "Bestie": "bestie",
    "EtcdCluster": "etcd",
    "EtcdSnapshot": "etcd",
}


def each_of(name, pattern):
    found = sorted(FROZEN.glob(pattern))
    assert found, pattern
    return pytest.mark.parametrize(name, found, ids=lambda at: str(at.relative_to(FROZEN)))


def assert_cases_pass(project, plugin):
    __tracebackhide__ = True
    count = len(list(project.glob("cases/*.snap.yaml")))
    said = run([artifacts.oarlock(), "test", project, "--plugin", plugin], timeout=BUILD_TIMEOUT)
    assert count and f"{count} passed, 0 failed" in said.stdout


def lines(file):
    return set(file.read_text().splitlines())


@each_of("release", "*")
def test_every_flag_is_still_there(release):
    assert lines(release / "flags.txt") - flags() == set()


@each_of("release", "*")
def test_the_recording_repeats_exactly(site, release):
    replay = site.cli("replay", release / "recording.json", "--plugin", release / "plugin.wasm.gz")
    assert "the call repeated exactly" in replay.stdout


@each_of("release", "*")
def test_the_cases_match_their_snapshots(release):
    assert_cases_pass(release, release / "plugin.wasm.gz")


@each_of("recording", "*/unmanaged-recording.json")
def test_the_recording_of_an_unmanaged_plugin_repeats_exactly(site, recording):
    replay = site.cli("replay", recording, "--plugin", recording.with_name("unmanaged.wasm"))
    assert "the call repeated exactly" in replay.stdout


def reconciled(project, tmp_path, compile_cache):
    """Gives what was stored, and what the fixture's plugin makes of it. The fixture may have changed
    since the project was copied from it, so only the long test compares the whole snapshot."""
    cases = shutil.copytree(project / "cases", tmp_path / "cases")
    plugin = artifacts.plugin(FIXTURES[project.name])
    command = [artifacts.oarlock(), "test", tmp_path, "--plugin", plugin, "--update"]
    run(command, env={"OARLOCK_CACHE_DIR": str(compile_cache)})
    _, *stored = yaml.safe_load_all((cases / "stored.yaml").read_text())
    return stored, yaml.safe_load((cases / "stored.snap.yaml").read_text())


@each_of("project", "*/projects/helm")
def test_a_stored_helm_release_keeps_its_random_values(project, tmp_path, compile_cache):
    (*_, memory), snapshot = reconciled(project, tmp_path, compile_cache)
    children = {child["metadata"]["name"]: child for child in snapshot["children"]}
    password = base64.b64decode(children["dover-login"]["data"]["password"])
    assert len(password) == 24 and password in base64.b64decode(memory["data"]["memory"])
    assert snapshot["outcome"] == "done" and condition(snapshot, "Ready")["status"] == "True"


@each_of("project", "*/projects/ansible")
def test_a_stored_ansible_run_is_not_repeated(project, tmp_path, compile_cache):
    _, snapshot = reconciled(project, tmp_path, compile_cache)
    assert condition(snapshot, "Ready")["reason"] == "RunSucceeded"
    assert "Job" not in [child["kind"] for child in snapshot.get("children", [])]


@pytest.mark.long
@each_of("source", "*/projects/*")
def test_the_project_builds_and_passes_its_cases(source, tmp_path):
    project, built = build_project(source, tmp_path)
    assert_cases_pass(project, built)
    inspect = [artifacts.oarlock(), "inspect", built, "-o", "json"]
    manifest = json.loads(run(inspect, timeout=BUILD_TIMEOUT).stdout)["manifest"]
    assert manifest["name"] == FIXTURES.get(source.name, f"frozen-{source.name}")


@each_of("release", "*")
def test_the_objects_stay_whole_and_are_reconciled(private_cluster, site, release):
    site.start_host(*PATIENT_HOST)
    objects = list(yaml.safe_load_all((release / "objects.yaml").read_text()))
    for plugin in sorted({OPERATORS[given["kind"]] for given in objects}):
        site.install(plugin, settings=PATIENT, webhooks=True)
    for given in objects:
        name = given["apiVersion"], given["kind"], given["metadata"]["name"]
        wait_for(lambda given=given: site.apply(given, fieldValidation="Strict"), "the webhooks")
        seen = wait_for(
            lambda name=name: site.get(*name),
            "its status",
            until=lambda seen: seen["status"]["observedGeneration"],
        )
        assert seen["spec"] == seen["spec"] | given["spec"]
        assert not condition(seen, "Stalled")


def assert_the_additions_of_1_1(site, puppet, release):
    found = {"child": "archive", "children": ["archive", "child", "kept", "recreated"]}
    found |= {"printed": "", "evicted": "Conflict", "allowed": False, "major": "1"}
    puppet.wait_status("a", found=found | {"resource": "PodDisruptionBudget", "rest": 200})
    held = site.get(*SECRET, "login")["metadata"]["finalizers"]
    assert held == ["held.frozen-plugins.oarlock.dev/frozen"]
    archive = site.get(*CONFIG_MAP, "archive")["metadata"]["annotations"]
    assert archive["oarlock.dev/retain"] == "always"
    assert site.get(*CONFIG_MAP, "recreated")["metadata"]["annotations"] == {
        "oarlock.dev/applied-as": "Widget/a//recreated",
        "oarlock.dev/applied-hash": "2c4e1287cb90",
    }
    puppet.edit("a", abort=True)
    puppet.wait_condition("a", "Ready", "False", "GaveUp")
    puppet.edit("a", abort=None)
    puppet.wait_condition("a", "Ready")

    site.create(steps.config_map("watched"))
    site.install(release / "unmanaged.wasm")
    assert wait_for(lambda: site.get(*CONFIG_MAP, "posted"))["data"] == {"word": "thawed"}


def assert_it_rolls_back(site, release, stored_plugin):
    account = yaml.safe_load((release / "account.yaml").read_text())
    site.patch(*SERVICE_ACCOUNT, PLUGIN_NAME, account, site.plugin_ns)
    site.cli("rollback", PLUGIN_NAME)
    [earlier] = stored_plugin["status"]["history"]
    assert site.plugin(PLUGIN_NAME)["status"]["active"]["revision"] == earlier["revision"]


@each_of("release", "*")
def test_the_stored_revision_and_the_pack_output_run(private_cluster, make_site, server, release):
    site = make_site(name="frozen")
    puppet = Puppet(site, PLUGIN_NAME)
    private_cluster.kubectl("apply", "--server-side", "-f", release / "pack.yaml")
    grant = {"metadata": {"annotations": {"oarlock.dev/allow-http": server.address}}}
    site.patch(*SERVICE_ACCOUNT, PLUGIN_NAME, grant, site.plugin_ns)
    *stored, plugin = yaml.safe_load_all((release / "stored.yaml").read_text())
    for each in (*stored, plugin):
        site.create(each)
    site.patch(*PLUGIN, PLUGIN_NAME, plugin, site.plugin_ns, subresource="status")

    # With the ConfigMap broken, only the stored revision can run.
    site.swap(PLUGIN_NAME, b"\xffbroken")
    host = site.start_host()
    site.wait_condition(PLUGIN_NAME, "UpToDate", "False", "InvalidComponent")
    surround(site)
    widget = puppet.create("a", word="hello", url=server.url)
    puppet.wait_status("a", served=True, listed=["child"], http=200)
    finalizer = "frozen-plugins.oarlock.dev/frozen"
    far = [] if release.name == "1.0" else [f"children.{finalizer}"]
    assert puppet.get("a")["metadata"]["finalizers"] == [finalizer, *far]
    child = site.get(*CONFIG_MAP, "child", site.work_ns)
    assert child["data"] == {"word": "hello"}
    assert child["metadata"]["labels"]["oarlock.dev/plugin"] == "frozen"
    assert [each["manager"] for each in child["metadata"]["managedFields"]] == ["oarlock/frozen"]
    kept = site.get(*CONFIG_MAP, "kept")
    assert kept["data"] == {"patched": "yes"}
    assert kept["metadata"]["annotations"] == {
        "oarlock.dev/owner": f"Widget.{puppet.group}/frozen-work/a/",
        "oarlock.dev/retain": "true",
    }
    assert site.get(*DEPLOYMENT, "workload")["spec"]["replicas"] == 0
    wait_for(lambda: site.events("a", reason="Frozen"), "the Event")
    if release.name != "1.0":
        assert_the_additions_of_1_1(site, puppet, release)

    # The same bytes and config are the same revision, so there is no swap.
    apply = ["apply", "--server-side", "--force-conflicts", "-f", release / "pack.yaml"]
    private_cluster.kubectl(*apply)
    site.wait_condition(PLUGIN_NAME, "UpToDate")
    assert site.plugin(PLUGIN_NAME)["status"]["active"] == plugin["status"]["active"]

    trust, review = trusting(tls_secret(site)["ca.crt"]), admission_review(widget)
    assert ask(host, trust, "/validate/frozen/validate", review)["status"]["code"] == 422
    patch = json.loads(base64.b64decode(ask(host, trust, "/mutate/frozen/mutate", review)["patch"]))
    assert patch == [{"op": "add", "path": "/spec/mutated", "value": True}]
    converted = ask(
        host, trust, "/convert/frozen", conversion_review([widget], at(puppet, "v2")[0])
    )
    assert converted["convertedObjects"][0]["spec"]["converted"]
    wait_for(lambda: lines(release / "metrics.txt") - series(site), "every metric", equals=set())

    puppet.edit("a", panic=True)
    assert "last words" in puppet.wait_condition("a", "Ready", "False", "Trapped")["message"]
    puppet.delete("a")
    site.wait_gone(*puppet.kind, "a")
    assert not site.find(*CONFIG_MAP, "kept")
    if release.name != "1.0":
        assert_it_rolls_back(site, release, plugin)
