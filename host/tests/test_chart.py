"""The chart, as Helm installs it. No Pod runs here, so `deploy/e2e` tests the rest."""

import pytest
from harness import DEPLOYMENT, artifacts, pages, run, wait_for

CHART = artifacts.ROOT / "deploy/chart"


def helm(*args, **options):
    __tracebackhide__ = True
    return run([artifacts.tool("helm"), *args], **options)


def test_the_chart_installs_and_its_roles_are_enough_for_a_host(private_cluster, make_site):
    site = make_site(init=False)
    guard = site.api.serves("admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicy")
    values = f"pluginNamespace={site.plugin_ns},crdGuard.enabled={str(guard).lower()}"
    where = ["--kubeconfig", private_cluster.kubeconfig, "--namespace", site.namespace("host")]
    helm("install", "oarlock", CHART, *where, "--set", values)
    wait_for(
        lambda: site.get(*DEPLOYMENT, "oarlock", site.host_ns)["status"]["replicas"],
        "the host's Pods to be admitted",
        equals=2,
    )
    site.start_host()
    site.install("webpage")
    pages.create(site, "shop")


@pytest.mark.parametrize("version", ["1.26.0", "v1.30.4-eks-a737599"])
def test_the_chart_takes_the_oldest_kubernetes_and_a_vendors_suffix(version):
    helm("template", CHART, "--kube-version", version, "--set", "crdGuard.enabled=false")


def test_the_chart_refuses_a_kubernetes_that_is_too_old():
    refusal = helm("template", CHART, "--kube-version", "1.25.16", code=1).stderr
    assert ">=1.26.0" in refusal and "1.25.16" in refusal


def test_the_chart_says_how_to_do_without_the_guard_on_an_older_kubernetes():
    refusal = helm("template", CHART, "--kube-version", "1.29.4", code=1).stderr
    assert "needs Kubernetes 1.30" in refusal and "crdGuard.enabled=false" in refusal
