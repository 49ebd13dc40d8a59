"""Bringing a Go project: its build, its cases, and moving its live objects in and out."""

import json
import shutil

import boats
import pytest
import yaml
from boats import BOAT, FINALIZER, NOTICE, OPERATOR, PROJECT, boat, managers
from harness import CONFIG_MAP, artifacts, run, steps, wait_for
from test_tutorial import BUILD_TIMEOUT, line_of
from webhooks import PATIENT, PATIENT_HOST

OUTPUTS = (".oarlock", "dist")
# What a native process sends as its field manager, from the name of its binary.
NATIVELY = {"fieldManager": "manager"}


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(PROJECT, tmp_path / OPERATOR, ignore=shutil.ignore_patterns(*OUTPUTS))


@pytest.fixture
def oarlock(compile_cache):
    def call(*args, **options):
        __tracebackhide__ = True
        env = {"KUBECONFIG": "/dev/null", "OARLOCK_CACHE_DIR": str(compile_cache)}
        return run([artifacts.oarlock(), *args], env=env, timeout=BUILD_TIMEOUT, **options)

    return call


def replace(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new, 1))


def sources(project):
    files = (path for path in project.rglob("*") if path.is_file())
    own = (path for path in files if path.relative_to(project).parts[0] not in OUTPUTS)
    return {path: path.read_bytes() for path in own}


def refused_build(oarlock, project, *flags):
    __tracebackhide__ = True
    before = sources(project)
    message = oarlock("build", project, *flags, code=1).stderr
    assert sources(project) == before and not list(project.rglob("*.wasm"))
    return message


def test_build_refuses_a_controller_runtime_that_is_too_old(oarlock, project):
    replace(project / "go.mod", "controller-runtime v0.25.3", "controller-runtime v0.14.6")
    message = refused_build(oarlock, project)
    assert "controller-runtime" in message and "0.14.6" in message and "0.15" in message


def test_build_refuses_a_wildcard_in_the_role_by_name(oarlock, project):
    replace(project / "config/rbac/role.yaml", "[deployments/scale]", '["*"]')
    message = refused_build(oarlock, project)
    assert "*" in message and "apps" in message


def test_build_refuses_a_cluster_role_that_is_bound_in_one_namespace(oarlock, project):
    binding = {
        "kind": "RoleBinding",
        "roleRef": {"kind": "ClusterRole", "name": "manager-role"},
        "subjects": [{"kind": "ServiceAccount", "name": "controller-manager"}],
    }
    with (project / "config/rbac/role.yaml").open("a") as file:
        file.write("---\n" + yaml.safe_dump(binding))
    assert "--widen-roles" in refused_build(oarlock, project)


def test_build_refuses_to_leave_out_an_overlays_selector(oarlock, project):
    (project / "config/default").mkdir()
    (project / "config/default/kustomization.yaml").write_text("patches: [{path: only.yaml}]")
    (project / "config/default/only.yaml").write_text("webhooks: [{namespaceSelector: {}}]")
    assert "--manifests" in refused_build(oarlock, project)


def test_build_names_the_state_that_would_be_lost_unless_it_is_allowed(oarlock, project):
    file = project / "internal/controller/boat_controller.go"
    replace(
        file, "type BoatReconciler struct {", "type BoatReconciler struct {\n\tseen map[string]bool"
    )
    replace(file, "var inService", "var visits, tides int\n\nvar inService")
    forgetful = """inspections.Inc()
	if r.seen[request.Name] && visits > tides {
		return ctrl.Result{}, nil
	}
	r.seen[request.Name] = true
	visits++
	tides++"""
    replace(file, "inspections.Inc()", forgetful)

    message = refused_build(oarlock, project, "--allow-state", "controller.tides")
    for name, write in [
        ("controller.BoatReconciler.seen", "] = true"),
        ("controller.visits", "visits++"),
    ]:
        assert name in message and f"{file.name}:{line_of(write, file)}" in message
    assert "--allow-state" in message and "controller.tides" not in message


def test_the_cases_pass(oarlock):
    said = oarlock("test", PROJECT, "--plugin", artifacts.plugin(OPERATOR)).stdout
    cases = {path.name.split(".")[0] for path in (PROJECT / "cases").iterdir()}
    assert f"{len(cases)} passed, 0 failed" in said


@pytest.mark.long
def test_a_new_project_passes_its_case(oarlock, tmp_path):
    new = ["new", "greeter", "--group", "example.com", "--kind", "Greeting", "--lang", "go"]
    oarlock(*new, cwd=tmp_path)
    project = tmp_path / "greeter"
    before = sources(project)
    assert not [path for path in before if "{{" in path.name]
    assert "1 passed, 0 failed" in oarlock("test", project).stdout
    assert sources(project) == before


@pytest.mark.long
def test_flags_describe_a_project_with_another_layout(oarlock, project):
    (project / "PROJECT").unlink()
    (project / "cmd").rename(project / "yard")
    manifests = (project / "config").rename(project / "deploy")
    replace(manifests / "rbac/role.yaml", "verbs: [get]", 'verbs: ["*"]')
    (project / "notice.txt").write_text("Built in")
    built = project / "dist/dinghy.wasm"
    flags = ["--name", "dinghy", "--main", "./yard", "--file", f"notice.txt:{NOTICE}"]
    for path in ("crd/bases", "rbac/role.yaml", "manager/manager.yaml"):
        flags += ["--manifests", manifests / path]
    oarlock("build", ".", *flags, "--output", built, cwd=project)

    report = json.loads(oarlock("inspect", built, "-o", "json").stdout)
    assert report["manifest"]["name"] == "dinghy"
    verbs = {v for rule in report["rules"] if "secrets" in rule["resources"] for v in rule["verbs"]}
    assert "*" not in verbs and {"get", "list", "create", "delete"} <= verbs

    shutil.rmtree(project / "cases")
    (project / "cases").mkdir()
    case = boat("argo", {"namespace": "default"}, drill="read", target=NOTICE)
    (project / "cases/read.yaml").write_text(yaml.safe_dump(case))
    oarlock("test", project, "--plugin", built, "--update")
    snapshot = (project / "cases/read.snap.yaml").read_text()
    assert "read: Built in" in snapshot and "home: dinghy-system" in snapshot


def leave_as_a_native_process_would(site):
    site.kubectl("apply", "-f", PROJECT / "config/crd/bases")
    wanted = boat("argo", motto="Onward", crew=["ada"])
    argo = wait_for(lambda: site.create(wanted), "the CRD to be served")
    site.patch(*BOAT, "argo", {"metadata": {"finalizers": [FINALIZER]}}, **NATIVELY)

    owner = {"apiVersion": BOAT[0], "kind": BOAT[1], "name": "argo", "uid": argo["metadata"]["uid"]}
    owned = {"ownerReferences": [{**owner, "controller": True, "blockOwnerDeletion": True}]}
    labels = {"boats.example.com/berth-on": "argo"}
    for child in (
        steps.config_map("argo-hull", boats.native_hull(site, argo), **owned),
        steps.config_map("argo-berth-ada", {"member": "ada"}, labels=labels, **owned),
    ):
        site.create(child, **NATIVELY)

    afloat = {
        "type": "Afloat",
        "status": "True",
        "observedGeneration": 1,
        "lastTransitionTime": "2020-01-01T00:00:00Z",
        "reason": "Built",
        "message": "the hull and the berths are built",
    }
    status = {"status": {"number": "1", "seal": "wax", "conditions": [afloat]}}
    site.patch(*BOAT, "argo", status, subresource="status", **NATIVELY)


def test_an_operator_moves_in_and_out_with_nothing_rewritten(site):
    def objects():
        children = [site.get(*CONFIG_MAP, name) for name in ("argo-hull", "argo-berth-ada")]
        return [site.get(*BOAT, "argo"), *children]

    leave_as_a_native_process_would(site)
    native = objects()
    host = site.start_host(*PATIENT_HOST)
    boats.install(site, settings=PATIENT, webhooks=True)
    wait_for(lambda: boats.logs(site, "argo", "inspecting the boat"), "the first call")
    host.idle(OPERATOR)
    assert site.audit.writes(OPERATOR, events=True) == [] and objects() == native

    # The API server refuses this until it has taken up the webhooks' caBundle.
    wait_for(lambda: site.patch(*BOAT, "argo", {"spec": {"motto": "Homeward"}}), "the edit")
    boats.settled(site, "argo")
    hosted = objects()
    assert hosted[1]["data"]["motto"] == "Homeward"
    assert list(map(managers, hosted)) == list(map(managers, native))

    site.cli("uninstall", OPERATOR)
    assert wait_for(objects, "the objects") == hosted
    # No webhook is left that would refuse the writes of the native process.
    release = {"metadata": {"finalizers": None}}
    wait_for(lambda: site.patch(*BOAT, "argo", release, **NATIVELY), "a write")
