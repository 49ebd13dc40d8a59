"""Installs the host and the plugins into the cluster in KUBECONFIG, and removes them again."""

import os
import secrets
from contextlib import contextmanager
from pathlib import Path

import pytest

pytest.register_assert_rewrite("cluster", "etcd", "etcd_client", "etcd_phases", "pages")

from cluster import DIST, IMAGES, CommandFailed, Namespace, oarlock, run
from etcd import diagnostics
from release import CHART, HOST, PLUGINS, await_loaded, helm

CRDS = [
    "plugins.oarlock.dev",
    "webpages.data-platform.qonto.co",
    "besties.pets.bestie.com",
    "etcdclusters.etcd.oarlock.dev",
    "etcdsnapshots.etcd.oarlock.dev",
]


@contextmanager
def installed_host(chart):
    if "KUBECONFIG" not in os.environ:
        pytest.exit("set KUBECONFIG to a cluster that the tests may change", 1)
    found = run("kubectl", "get", "--ignore-not-found", "--output=name", "crd", *CRDS)
    if found:
        pytest.exit(f"the tests would delete what this cluster already has:\n{found}", 1)
    run("kubectl", "create", "namespace", HOST.name)
    run("kubectl", "label", "namespace", HOST.name, "pod-security.kubernetes.io/enforce=restricted")
    helm("install", chart=chart)
    yield
    run("helm", "uninstall", "oarlock", "--namespace", HOST.name)
    run("kubectl", "delete", "crd", CRDS[0])
    run("kubectl", "delete", "namespace", HOST.name, PLUGINS.name, "--wait=false")


@pytest.fixture(scope="session")
def host():
    with installed_host(CHART):
        yield


@pytest.fixture(scope="module")
def released():
    """The last release's tree, whose chart is installed in place of this one."""
    if not os.environ.get("OARLOCK_RELEASED"):
        pytest.skip("needs the last release, which `make e2e-upgrade` builds")
    tree = Path(os.environ["OARLOCK_RELEASED"])
    with installed_host(tree / "deploy/chart"):
        yield tree


@pytest.fixture(scope="session")
def webpage_plugin(host, tmp_path_factory):
    config = tmp_path_factory.mktemp("webpage") / "config.yaml"
    config.write_text(f"defaultImage: {IMAGES}/nginx:1\n")
    oarlock("install", DIST / "webpage.wasm", "--config", config)
    await_loaded("webpage")
    yield
    oarlock("uninstall", "webpage", "--delete-crds")


@pytest.fixture(scope="session")
def bestie_plugin(host):
    oarlock("install", DIST / "bestie.wasm")
    await_loaded("bestie")
    yield
    oarlock("uninstall", "bestie", "--release-finalizers", "--delete-crds")


@pytest.fixture(scope="module")
def etcd_plugin(host):
    oarlock("install", DIST / "etcd.wasm", "--allow-http", "pods/*-etcd:2379")
    await_loaded("etcd")
    yield
    oarlock("uninstall", "etcd", "--release-finalizers", "--delete-crds")


@contextmanager
def new_namespace():
    namespace = Namespace(f"e2e-{secrets.token_hex(3)}")
    run("kubectl", "create", "namespace", namespace.name)
    yield namespace
    run("kubectl", "delete", "namespace", namespace.name, "--wait=false")


@pytest.fixture(scope="module")
def empty_namespace():
    with new_namespace() as namespace:
        yield namespace


def scratch_namespace():
    with new_namespace() as namespace:
        namespace.start_client()
        yield namespace


namespace = pytest.fixture(scratch_namespace, name="namespace")
shared_namespace = pytest.fixture(scratch_namespace, name="shared_namespace", scope="module")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("last") is not None)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Adds the state of the cluster to a failure, as the test node is about to vanish."""
    report = yield
    if report.failed:
        for command in (
            "get pods,jobs,persistentvolumeclaims --all-namespaces",
            "get events --all-namespaces --field-selector=type=Warning",
            "get plugins.oarlock.dev --all-namespaces --output=jsonpath={..conditions}",
            f"logs --namespace={HOST.name} --selector=app.kubernetes.io/name --prefix --tail=30",
            *(diagnostics() if "etcd_plugin" in item.fixturenames else []),
        ):
            try:
                output = run("kubectl", *command.split())
            except CommandFailed as failure:
                output = str(failure)
            report.sections.append((f"kubectl {command}", output))
    return report
