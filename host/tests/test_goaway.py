"""An API server that closes HTTP/2 connections at random, as those behind a load balancer do."""

from contextlib import closing

import pytest
from harness import CONFIG_MAP, artifacts, steps
from harness.cluster import Cluster


@pytest.fixture
def private_cluster(tmp_path):
    wrapper = tmp_path / "kube-apiserver"
    real = artifacts.tool("kube-apiserver")
    wrapper.write_text(f'#!/bin/sh\nexec "{real}" "$@" --goaway-chance=0.02\n')
    wrapper.chmod(0o700)
    with closing(Cluster(tmp_path / "cluster", {"KUBEBUILDER_ASSETS": str(tmp_path)})) as started:
        yield started


@pytest.mark.long
def test_no_reconcile_fails_for_a_goaway(private_cluster, host, puppet):
    puppet.allow("", "configmaps", "get")
    puppet.install(settings={"workers": 16})
    reads = [steps.get(*CONFIG_MAP, f"c{n}", options={"uncached": True}) for n in range(50)]
    names = [f"o{n}" for n in range(40)]
    for name in names:
        puppet.create(name, *reads, steps.ready())
    for name in names:
        puppet.wait_condition(name, "Ready")
    assert host.metrics().sum("rest_client_requests_total", code="<error>") == 0
