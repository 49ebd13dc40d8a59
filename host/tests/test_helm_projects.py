"""Making a Helm project, and what its build refuses. Nothing here compiles."""

import io
import shutil
import tarfile

import pytest
import yaml
from harness import artifacts, run

PROJECT = artifacts.ROOT / "plugins/fixtures/helm-operator"
CHART = PROJECT / "helm-charts/harbour"


def oarlock(*args, **options):
    __tracebackhide__ = True
    return run([artifacts.oarlock(), *args], env={"KUBECONFIG": "/dev/null"}, **options)


def new(folder, chart, **options):
    __tracebackhide__ = True
    flags = ["--group", "example.com", "--kind", "Port", "--chart", chart]
    return oarlock("new", "port", *flags, cwd=folder, **options)


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in found}


@pytest.mark.parametrize("packing", [None, tarfile.PAX_FORMAT, tarfile.GNU_FORMAT])
def test_new_copies_the_chart_and_asks_for_what_it_needs(tmp_path, packing):
    given = chart = shutil.copytree(CHART, tmp_path / "harbour")
    (chart / f"{'long' * 30}.txt").write_text("A name that a tar header has no room for.")
    if packing is not None:
        given = tmp_path / "harbour.tgz"
        with tarfile.open(given, "w:gz", format=packing) as archive:
            archive.add(chart, "harbour")
    new(tmp_path, given)

    project = tmp_path / "port"
    assert files(project / "helm-charts/harbour") == files(chart)
    [watch] = yaml.safe_load((project / "watches.yaml").read_text())
    assert (watch["kind"], watch["chart"]) == ("Port", "helm-charts/harbour")
    rules = yaml.safe_load((project / "config/rbac/role.yaml").read_text())["rules"]
    verbs = {resource: rule["verbs"] for rule in rules for resource in rule["resources"]}
    assert "delete" not in verbs.pop("customresourcedefinitions")
    assert sorted(verbs) == [
        "configmaps",
        "deployments",
        "jobs",
        "persistentvolumeclaims",
        "priorityclasses",
        "secrets",
        "services",
    ]


def test_the_crd_of_a_new_project_checks_values_and_prunes_none(tmp_path, site):
    new(tmp_path, CHART)
    site.kubectl("create", "-f", tmp_path / "port/config/crd/bases")
    site.kubectl("wait", "--for=condition=Established", "crd/ports.example.com")
    sample = yaml.safe_load((tmp_path / "port/sample.yaml").read_text())
    spec = {"motto": None, "beacon": {"colour": "red"}}
    assert site.create({**sample, "spec": spec}, dryRun="All")["spec"] == spec
    bad = yaml.safe_dump({**sample, "spec": {"replicas": "two"}})
    assert "spec.replicas" in site.kubectl("create", "-f", "-", stdin=bad, code=1).stderr


def test_new_refuses_an_archive_that_reaches_outside_the_chart(tmp_path):
    with tarfile.open(tmp_path / "chart.tgz", "w:gz") as archive:
        archive.add(CHART, "harbour")
        archive.addfile(tarfile.TarInfo("harbour/../../stray"), io.BytesIO())
    assert "outside the chart" in new(tmp_path, "chart.tgz", code=1).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["chart.tgz"]


def test_new_refuses_a_chart_without_its_subcharts(tmp_path):
    shutil.copytree(CHART, tmp_path / "chart", ignore=shutil.ignore_patterns("charts"))
    assert "helm dependency build" in new(tmp_path, "chart", code=1).stderr
    assert not (tmp_path / "port").exists()


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("watches.yaml", "helm-charts/harbour", "helm-charts/lost", "helm-charts/lost"),
        ("watches.yaml", "chart: helm-charts/harbour", "role: harbour", "Ansible"),
        ("watches.yaml", "version: v1", "version: v2", "no CRD of the project serves"),
        ("watches.yaml", "DoesNotExist", "Lacks", '"Lacks"'),
        ("config/rbac/role.yaml", ", secrets]", "]", "on secrets"),
        ("config/rbac/role.yaml", "[deployments]", '["*"]', "--expand-wildcards"),
    ],
)
def test_build_refuses_with_the_reason(tmp_path, file, old, new, named):
    outputs = shutil.ignore_patterns(".oarlock", "dist")
    project = shutil.copytree(PROJECT, tmp_path / "project", ignore=outputs)
    (project / file).write_text((project / file).read_text().replace(old, new))
    before = files(project)
    assert named in oarlock("build", project, code=1).stderr
    assert files(project) == before
