"""Lists that a real API server streams. The default control plane's etcd is too old for that."""

import re
from contextlib import closing

import pytest
from harness import CONFIG_MAP, Cluster, artifacts, run, steps, wait_for

pytestmark = pytest.mark.long

# They are more than one page of an ordinary list.
NAMES = [f"o{number}" for number in range(510)]
ONE = re.compile(r"[?&]limit=1(&|$)")


@pytest.fixture
def private_cluster(tmp_path):
    script = artifacts.ROOT / "scripts/control-plane.sh"
    # The first run on a machine builds Kubernetes.
    folder = run([script, "newest"], timeout=3600).stdout.strip()
    with closing(Cluster(tmp_path / "cluster", {"KUBEBUILDER_ASSETS": folder})) as started:
        yield started


def children(site, namespace):
    listed = site.list(*CONFIG_MAP, namespace, labelSelector="oarlock.dev/plugin")
    return {child["metadata"]["name"]: child for child in listed}


def uids(site, namespace):
    return {name: child["metadata"]["uid"] for name, child in children(site, namespace).items()}


def assert_streamed(site, puppet):
    """Since the audit's mark, the host has streamed the owners and the children, and paged neither."""
    for resource in (puppet.plural, "configmaps"):
        requests = site.audit.lists_and_watches(puppet.name, resource=resource)
        assert [e for e in requests if "sendInitialEvents=true" in e.uri and e.code == 200]
        # A list of one object asks only for the collection's version.
        assert [e for e in requests if e.verb == "list" and not ONE.search(e.uri)] == []


def deleted(site):
    """By anyone but the test, so also by the garbage collector."""
    writes = site.audit.writes(resource="configmaps") + site.audit.writes(resource="widgets")
    deletes = [e for e in writes if e.verb.startswith("delete") and e.raw["userAgent"] != "tests"]
    return {(entry.namespace, entry.name) for entry in deletes}


def test_streamed_lists_miss_nothing_at_a_start_or_after_an_outage(private_cluster, site, puppet):
    # A child in another namespace has no owner reference, so the host itself deletes it when it
    # finds no owner. A list that ended early would show as such a deletion.
    far = site.namespace("far")
    data = {"value": "$/object/spec/value"}
    script = [
        steps.apply(steps.config_map("$/object/metadata/name", data, namespace=far)),
        steps.ready(),
    ]

    def wait_values(wanted):
        def wrong():
            found = {name: child["data"]["value"] for name, child in children(site, far).items()}
            return sorted(found.items() ^ wanted.items())

        wait_for(wrong, "the children to match their owners", equals=[], timeout=300)

    def restart_api_server():
        private_cluster.restart_api_server()
        wait_for(lambda: site.list(*puppet.kind, resourceVersion="0"), "the cache of Widgets")

    puppet.install(watch=[], wait=False)
    for name in NAMES:
        puppet.create(name, *script, value="first")
    wanted = dict.fromkeys(NAMES, "first")
    site.audit.mark()
    host = site.start_host()
    wait_values(wanted)
    host.idle(puppet.name, len(NAMES))
    assert_streamed(site, puppet)
    assert deleted(site) == set()
    before = uids(site, far)

    def change(edited, removed):
        puppet.edit(edited, value="later")
        puppet.delete(removed)
        wanted[edited] = "later"
        del wanted[removed], before[removed]

    # This time the children exist too, and their list races with that of their owners.
    host.stop()
    change("o0", "o1")
    site.audit.mark()
    host.start()
    wait_values(wanted)
    host.idle(puppet.name, len(wanted))
    assert_streamed(site, puppet)
    assert deleted(site) == {(far, "o1")}

    # The new API server's history starts after this write, so the host's watches cannot resume.
    host.pause()
    site.namespace("unrelated")
    restart_api_server()
    change("o2", "o3")
    site.patch(*CONFIG_MAP, "o4", {"data": {"value": "drifted"}}, far)
    site.audit.mark()
    host.resume()
    wait_values(wanted)
    host.idle(puppet.name)
    assert_streamed(site, puppet)
    assert deleted(site) == {(far, "o3")}

    # A host that is awake also meets the server while it is still filling its caches.
    site.audit.mark()
    restart_api_server()
    change("o5", "o6")
    wait_values(wanted)
    host.idle(puppet.name)
    assert deleted(site) == {(far, "o6")}
    assert uids(site, far) == before
