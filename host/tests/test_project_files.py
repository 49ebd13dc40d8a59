"""The files of Helm and Ansible projects, as people save and misspell them. Nothing here compiles."""

import json
import shutil

import pytest
import unmanaged
import yaml
from harness import artifacts, run
from test_helm_projects import CHART, new, oarlock
from test_yaml import SAVED

FIXTURES = artifacts.ROOT / "plugins/fixtures"
ROLE, MANAGER = "config/rbac/role.yaml", "config/manager/manager.yaml"


def copy(kind, folder):
    outputs = shutil.ignore_patterns(".oarlock", "dist")
    return shutil.copytree(FIXTURES / f"{kind}-operator", folder / kind, ignore=outputs)


def prepare(project):
    """With no PATH, a build reads the project and then stops for want of its compiler."""
    image = ["--image", "buoys:1"] if project.name == "ansible" else []
    bare = ["env", "-i", "PATH=/nonexistent", artifacts.oarlock()]
    return run([*bare, "build", project, *image], code=1).stderr


def replace(file, old, text):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, text))


@pytest.mark.parametrize("saved", SAVED)
def test_an_ansible_project_is_read_however_it_was_saved(tmp_path, saved):
    project = copy("ansible", tmp_path)
    for file in (project / name for name in ("watches.yaml", ROLE, MANAGER)):
        file.write_bytes(SAVED[saved](file.read_text()))
    assert "cargo was not found" in prepare(project)
    read = json.loads((project / ".oarlock/plugin/project/project.json").read_text())
    assert read["watches"][0]["finalizer"]["name"] == "buoys.example.com/sink"
    assert {"name": "HARBOUR", "value": "default"} in read["container"]["env"]
    assert "leases" in (project / "dist/ansible-runner.yaml").read_text()


@pytest.mark.parametrize(
    ("kind", "file", "old", "text", "named"),
    [
        ("ansible", ROLE, "kind: ClusterRole", "kind: Clusterrole", f"{ROLE} has no object"),
        ("helm", ROLE, "kind: ClusterRole", "kind: Clusterrole", f"{ROLE} has no object"),
        ("ansible", MANAGER, "kind: Deployment", "kind: deployment", f"{MANAGER} has no object"),
        ("helm", MANAGER, "kind: Deployment", "kind: deployment", f"{MANAGER} has no object"),
        ("helm", "watches.yaml", "- {key", "{key", "a map and a list"),
        ("helm", "watches.yaml", "matchExpressions", "matchLabels", "a map and a list"),
        (
            "helm",
            "watches.yaml",
            "matchExpressions",
            "matchLabels: {a: 1.10}\n    matchExpressions",
            "quote it",
        ),
        ("helm", "watches.yaml", "DoesNotExist", "NotIn, values: legacy", "a list of values"),
        ("helm", "watches.yaml", "matchExp", "matchLabels: {a: null}\n    matchExp", "no value"),
        (
            "ansible",
            "watches.yaml",
            "role: buoy",
            "role: buoy\n  selector: {matchLabels: {a: null}}",
            "no value",
        ),
        ("helm", "watches.yaml", "selector", "selecter", "no key `selecter`"),
        ("helm", "watches.yaml", "_IMAGE\n", "_IMAGE\n---\n- {kind: Lost}\n", "several documents"),
    ],
)
def test_a_build_names_what_it_cannot_use(tmp_path, kind, file, old, text, named):
    project = copy(kind, tmp_path)
    replace(project / file, old, text)
    assert named in prepare(project)


def test_what_helmignore_names_is_not_built_in(tmp_path):
    project = copy("helm", tmp_path)
    chart = project / "helm-charts/harbour"
    (chart / ".helmignore").write_text("secrets.*\nprivate/\n")
    (chart / "private").mkdir()
    for name in ("secrets.yaml", "private/key"):
        (chart / name).write_text("password: planted-password")
    assert "go was not found" in prepare(project)
    bundle = (project / ".oarlock/helm/project.bundle").read_bytes()
    assert b"0/Chart.yaml" in bundle and b"planted-password" not in bundle


@pytest.mark.parametrize(
    ("file", "saved"), [("values.schema.json", "CRLF and a BOM"), ("Chart.yaml", "UTF-16")]
)
def test_new_reads_the_charts_that_helm_reads(tmp_path, file, saved):
    chart = shutil.copytree(CHART, tmp_path / "chart")
    (chart / file).write_bytes(SAVED[saved]((chart / file).read_text()))
    new(tmp_path, chart)
    crd = yaml.safe_load((tmp_path / "port/config/crd/bases/example.com_ports.yaml").read_text())
    spec = crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["spec"]
    assert spec["properties"]["replicas"]["minimum"] == 0


@pytest.mark.parametrize(
    ("file", "old", "text", "named"),
    [
        ("values.schema.json", '["image"]', '["image",]', "line 4"),
        ("Chart.yaml", "name: harbour", "name: old harbour", '"old harbour"'),
    ],
)
def test_new_names_the_fault_of_a_chart(tmp_path, file, old, text, named):
    chart = shutil.copytree(CHART, tmp_path / "chart")
    replace(chart / file, old, text)
    message = new(tmp_path, chart, code=1).stderr
    assert file in message and named in message


def test_a_variable_that_would_lose_a_digit_is_refused(tmp_path):
    plugin, config = tmp_path / "plugin.wasm", tmp_path / "config.yaml"
    plugin.write_bytes(unmanaged.component("default"))
    config.write_text("env: {VERSION: 1.10}\n")
    message = oarlock("pack", plugin, "--config", config, code=1).stderr
    assert "env.VERSION" in message and "quote it" in message
