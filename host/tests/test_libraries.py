"""The usual libraries of each language work in a plugin, or its build names the cause and the remedy."""

import shutil
import sys
from pathlib import Path

import pytest
import yaml
from harness import artifacts, run
from test_tutorial import BUILD_TIMEOUT

SAMPLES = Path(__file__).parent / "sdk_samples/libraries"
CRATES = """\
anyhow = "1"
base64 = "0.23"
chrono = { version = "0.4", default-features = false, features = ["std"] }
k8s-openapi = { version = "0.29", features = ["latest"] }
minijinja = "2"
rand = { version = "0.10", default-features = false, features = ["std_rng"] }
regex = "1"
semver = "1"
serde_yaml = "0.9"
sha2 = "0.10"
uuid = "1"
"""
NPM_PACKAGES = [
    "ajv@8",
    "date-fns@4",
    "dayjs@1",
    "handlebars@4",
    "js-yaml@5",
    "kubernetes-models@4",
    "lodash@4",
    "semver@7",
    "uuid@14",
    "yaml@2",
    "zod@4",
]

pytestmark = pytest.mark.long


@pytest.fixture
def project(tmp_path, language):
    new = ["new", "greeter", "--group", "example.com", "--kind", "Greeting", "--lang", language]
    run([artifacts.oarlock(), *new], cwd=tmp_path)
    return tmp_path / "greeter"


def add_crates(project, lines):
    manifest = project / "Cargo.toml"
    manifest.write_text(
        manifest.read_text().replace("[dependencies]\n", f"[dependencies]\n{lines}")
    )


def pip_install(project, *args):
    run([sys.executable, "-m", "venv", project / ".venv"], timeout=BUILD_TIMEOUT)
    run([project / ".venv/bin/pip", "install", *args], timeout=BUILD_TIMEOUT)


def npm_install(project, *packages):
    run(["npm", "install", "--no-audit", *packages], cwd=project, timeout=BUILD_TIMEOUT)


def results(project, sample):
    shutil.copy(SAMPLES / sample, project / "src")
    run([artifacts.oarlock(), "test", project, "--update"], timeout=BUILD_TIMEOUT)
    snapshot = yaml.safe_load((project / "cases/sample.snap.yaml").read_text())
    assert snapshot["outcome"] == "done"
    return snapshot["children"][0]["data"]


def build(project, code):
    return run([artifacts.oarlock(), "build", project], code=code, timeout=BUILD_TIMEOUT).stderr


@pytest.mark.parametrize("language", ["rust"])
def test_crates_that_do_no_io_work(project):
    add_crates(project, CRATES)
    assert results(project, "rust/lib.rs") == {
        "anyhow": "outer",
        "base64": "SGVsbG8=",
        "chrono": "2030",
        "k8s-openapi": '{"containerPort":80}',
        "minijinja": "HELLO",
        "rand": "true",
        "regex": "Hero",
        "semver": "true",
        "serde_yaml": "a: Hello",
        "sha2": "18",
        "uuid": "4",
    }


@pytest.mark.parametrize("language", ["rust"])
@pytest.mark.parametrize(
    ("name", "version", "remedy"),
    [
        ("rand", '"0.10"', "cx.random()"),
        ("uuid", '{ version = "1", features = ["v4"] }', "cx.random()"),
        ("tokio", '{ version = "1", features = ["full"] }', "cx.http"),
        ("openssl", '"0.10"', "pure Rust"),
    ],
    ids=["rand", "uuid", "tokio", "openssl"],
)
def test_a_crate_that_cannot_build_is_named_with_the_remedy(project, name, version, remedy):
    add_crates(project, f"{name} = {version}\n")
    explained = build(project, code=1).partition("does not build for a plugin")[2]
    assert f"{name} v" in explained and remedy in explained


@pytest.mark.parametrize("language", ["rust"])
def test_a_mistake_in_the_project_is_not_blamed_on_a_crate(project):
    (project / "src/lib.rs").write_text("fn broken(")
    assert "does not build for a plugin" not in build(project, code=1)


@pytest.mark.parametrize("language", ["python"])
def test_pure_python_packages_work(project):
    pip_install(project, "--requirement", SAMPLES / "python/requirements.txt")
    assert results(project, "python/main.py") == {
        "croniter": "2030-01-01T03:00:00+00:00",
        "fastjsonschema": "Hello",
        "jinja2": "HELLO",
        "jsonpatch": "replace",
        "packaging": "True",
        "python-dateutil": "2030-05-03T10:00:00+00:00",
        "pyyaml": "a: Hello",
        "semver": "1.3.0",
        "tenacity": "Hello",
        "tomli-w": 'a = "Hello"',
    }


@pytest.mark.parametrize("language", ["python"])
def test_a_package_with_native_code_or_sockets_is_named_with_the_remedy(project):
    pip_install(project, "componentize-py==0.25.1", "cryptography", "requests")
    (project / "src/main.py").write_text("import requests\nfrom cryptography import x509\n")
    said = build(project, code=1)
    assert "imports requests, which needs sockets" in said and "cx.http" in said
    assert "cryptography needs" in said and "native code" in said and "hashlib" in said


@pytest.mark.parametrize("language", ["typescript"])
def test_npm_packages_that_need_no_node_work(project):
    npm_install(project, *NPM_PACKAGES)
    assert results(project, "typescript/main.ts") == {
        "ajv": "false",
        "date-fns": "2030-01-03T00:00:00.000Z",
        "dayjs": "2030-02-01",
        "handlebars": "Hello!",
        "js-yaml": '{"a":[1]}',
        "kubernetes-models": "apps/v1",
        "lodash": "hello-there",
        "semver": "1.3.0",
        "uuid": "true",
        "yaml": "message: Hello",
        "zod": "Hello",
    }
