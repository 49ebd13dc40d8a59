import os
from pathlib import Path

import pytest
import yaml
from harness import artifacts, wait_for
from harness.process import run
from shipping import component


def make(folder, *plugins, **options):
    flags = ["--image", "localhost/oarlock:1.0.0", "--version", "1.2.3", "--output", folder]
    return run([artifacts.oarlock(), "bundle", *plugins, *flags], **options)


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("olm") / "bundle"
    make(folder, artifacts.plugin("webpage"), artifacts.plugin("bestie"))
    return folder


def manifests(bundle, kind):
    found = [yaml.safe_load(path.read_text()) for path in sorted(bundle.glob("manifests/*"))]
    return [each for each in found if each["kind"] == kind]


def test_a_bundle_has_its_metadata_and_names_no_namespace(bundle):
    annotations = yaml.safe_load((bundle / "metadata/annotations.yaml").read_text())["annotations"]
    tests = annotations["operators.operatorframework.io.test.config.v1"]
    assert yaml.safe_load((bundle / tests / "config.yaml").read_text())["stages"][0]["tests"]
    assert [each["metadata"]["name"] for each in manifests(bundle, "ConfigMap")] == [
        "bestie",
        "webpage",
    ]
    for path in bundle.glob("manifests/*"):
        assert "namespace" not in yaml.safe_load(path.read_text())["metadata"], path


def test_olm_owns_the_webhooks_and_the_host_gets_no_wide_rights(bundle):
    [version] = manifests(bundle, "ClusterServiceVersion")
    spec, install = version["spec"], version["spec"]["install"]["spec"]
    assert [mode["type"] for mode in spec["installModes"] if mode["supported"]] == ["AllNamespaces"]
    paths = {each["webhookPath"] for each in spec["webhookdefinitions"]}
    assert {"/convert/webpage", "/validate/webpage/validate-webpage"} <= paths
    [container] = install["deployments"][0]["spec"]["template"]["spec"]["containers"]
    assert "--tls-cert-file=/tmp/k8s-webhook-server/serving-certs/tls.crt" in container["args"]
    rules = {each["serviceAccountName"]: each["rules"] for each in install["clusterPermissions"]}
    assert set(rules) == {"oarlock", "webpage", "bestie"}
    assert [rule["verbs"] for rule in rules["oarlock"]] == [["get"]]
    assert "permissions" not in install


def test_the_api_server_takes_every_manifest(bundle, private_cluster):
    """With OARLOCK_TEST_DATA, the ClusterServiceVersion is checked against OLM's own CRD."""
    name = "operators.coreos.com_clusterserviceversions.yaml"
    data = os.environ.get("OARLOCK_TEST_DATA")
    definition = Path(data, "third-party", name) if data else Path(__file__).parent / "crds" / name
    kubectl = private_cluster.kubectl
    kubectl("apply", "--server-side", "-f", definition)
    wait_for(lambda: kubectl("get", "clusterserviceversions"), "kubectl to discover the kind")
    files = sorted(bundle.glob("manifests/*"))
    applied = kubectl("create", "--validate=strict", "-o=name", "-f", bundle / "manifests")
    assert len(applied.stdout.split()) == len(files)

    # During an upgrade the CRD is as the bundle has it, until OLM puts in its own webhook.
    page = artifacts.ROOT / "examples/webpage.yaml"
    wait_for(
        lambda: kubectl("create", "-f", page, code=1).stderr,
        "a write that needs conversion to be refused, and not stored without its fields",
        until=lambda said: "conversion webhook" in said,
    )


def test_a_folder_that_is_in_use_is_left_alone(bundle):
    result = make(bundle, artifacts.plugin("webpage"), code=1)
    assert "is not empty" in result.stderr
    assert len(manifests(bundle, "ConfigMap")) == 2


def test_a_plugin_gets_the_config_and_settings_that_are_given_for_it(tmp_path):
    config, settings = tmp_path / "config.yaml", tmp_path / "settings.yaml"
    config.write_text("defaultImage: nginx:1\n")
    settings.write_text("workers: 3\n")
    folder, plugins = tmp_path / "bundle", [artifacts.plugin("webpage"), artifacts.plugin("bestie")]
    assert "webpage, bestie" in make(folder, *plugins, f"--config=page={config}", code=1).stderr

    make(folder, *plugins, f"--config=webpage={config}", f"--settings=bestie={settings}")
    assert [each["data"] for each in manifests(folder, "ConfigMap")] == [
        {"settings.yaml": settings.read_text()},
        {"config.yaml": config.read_text()},
    ]

    settings.write_text("namespaces: [web]\n")
    refused = make(tmp_path / "narrow", *plugins, f"--settings=bestie={settings}", code=1)
    assert "`namespaces`" in refused.stderr


def test_olms_limit_is_on_all_the_files_together(tmp_path):
    padded = tmp_path / "padded.wasm"
    padded.write_bytes(component("1", 600_000))
    make(tmp_path / "alone", padded)
    both = make(tmp_path / "both", padded, artifacts.plugin("webpage"), code=1)
    assert "together" in both.stderr and not (tmp_path / "both").exists()
