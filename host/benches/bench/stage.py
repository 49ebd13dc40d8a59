"""A fresh control plane with one plugin's CRD, and objects on it."""

import contextlib
import json
import os
import signal
import tempfile
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import CONFIG_MAP, DEPLOYMENT, INGRESS, SERVICE, WEB_PAGE, Cluster, Json, Site, pages
from harness.cluster import write_kubeconfig

from .trail import Trail

GROUP = WEB_PAGE[0].split("/")[0]
RBAC = "rbac.authorization.k8s.io"
CONTENT = "<h1>A page</h1>\n" + "<p>Some words about nothing much.</p>\n" * 8
# Each operator finds its children by a label of its own.
OWN_LABELS = {"oarlock.dev/plugin", "app.kubernetes.io/managed-by"}
# Enough to keep the API server busy while some of them wait for etcd.
CREATING_THREADS = 12


class Stage:
    def __init__(self, cluster: Cluster, folder: Path, cache: Path, plugin: str) -> None:
        self.plugin = plugin
        self.site = site = Site(cluster, folder, cache)
        self.trail = Trail(cluster.audit_log, site.work_ns)
        # For every operator, since it brings the CRD. Only a host runs it.
        site.install(plugin, watch=[], wait=False)
        peer = {"kind": "ServiceAccount", "namespace": site.host_ns, "name": "peer"}
        site.kubectl("-n", site.host_ns, "create", "serviceaccount", "peer")
        self._grant("peer", peer, {"resources": ["*"], "verbs": ["*"]})
        token = cluster.token(site.host_ns, "peer")
        self.peer_kubeconfig = write_kubeconfig(
            folder / "peer.kubeconfig", cluster.url, cluster.ca_file, token
        )
        # As the peer may: it spares the 30 s in which the server does not know a new owner's kind.
        plugins = {"kind": "Group", "name": f"system:serviceaccounts:{site.plugin_ns}"}
        finalizers = {"resources": ["*/finalizers"], "resourceNames": ["*"], "verbs": ["update"]}
        self._grant("finalizers", plugins, finalizers)

    def _grant(self, name: str, subject: Json, rule: Json) -> None:
        header = {"apiVersion": f"{RBAC}/v1", "metadata": {"name": name}}
        role = {"apiGroup": RBAC, "kind": "ClusterRole", "name": name}
        api = self.site.api
        api.create({**header, "kind": "ClusterRole", "rules": [{"apiGroups": ["*"], **rule}]})
        api.create({**header, "kind": "ClusterRoleBinding", "roleRef": role, "subjects": [subject]})

    def create_all(self, objects: Iterable[Json]) -> None:
        with ThreadPoolExecutor(CREATING_THREADS) as pool:
            for _ in pool.map(self.site.create, objects):
                pass

    def add_pages(self, numbers: range, group: str = GROUP) -> None:
        version = {"apiVersion": f"{group}/v1alpha1"}
        self.create_all(pages.page(f"page-{number}", CONTENT) | version for number in numbers)

    def await_converged(self, count: int) -> float:
        """Until that many objects got a status. Gives the time of the operator's last write."""
        # Each plugin is named after its kind.
        resource = f"{self.plugin.removeprefix('go-')}s"
        latest, since = 0, time.monotonic()
        while True:
            writes = self.trail.by_operator()
            done = {each.name for each in writes if each.resource == resource and each.succeeded}
            if len(done) >= count:
                return max(each.answered for each in writes if each.succeeded)
            if len(done) > latest:
                latest, since = len(done), time.monotonic()
            assert time.monotonic() - since < 600, f"stuck at {latest} of {count} {resource}"
            time.sleep(1)

    def check_outcome(self, count: int) -> None:
        """Every page must have the status and the children of `expected.json`, and no others."""
        found = {
            (each["kind"], each["metadata"]["name"]): _comparable(each)
            for kind in (WEB_PAGE, CONFIG_MAP, DEPLOYMENT, SERVICE, INGRESS)
            for each in self.site.list(*kind)
            if each["metadata"]["name"].startswith("page-")
        }
        template = Path(__file__).with_name("expected.json").read_text()
        template = template.replace("$NAMESPACE", self.site.work_ns)
        for number in range(count):
            for wanted in json.loads(template.replace("$NAME", f"page-{number}")):
                actual = found.pop((wanted["kind"], wanted["name"]), None)
                assert actual == wanted, f"wanted {json.dumps(wanted)}\ngot {json.dumps(actual)}"
        assert not found, f"there are more children: {list(found)[:5]}"


def _comparable(whole: Json) -> Json:
    metadata = whole.pop("metadata")
    labels = {k: v for k, v in metadata.get("labels", {}).items() if k not in OWN_LABELS}
    owners = [{**owner, "uid": ""} for owner in metadata.get("ownerReferences", [])]
    for address in ("clusterIP", "clusterIPs"):
        whole.get("spec", {}).pop(address, None)
    for condition in whole.get("status", {}).get("conditions", []):
        del condition["lastTransitionTime"]
    return {**whole, "name": metadata["name"], "labels": labels, "owners": owners}


@contextlib.contextmanager
def fresh_stage(plugin: str, cache: Path) -> Iterator[Stage]:
    """`cache` keeps what commands such as `install` compile. Only a Go plugin's host uses it."""
    with tempfile.TemporaryDirectory(prefix="oarlock-bench-") as scratch:
        folder = Path(scratch)
        # The control plane collects less garbage, and so leaves more of the machine to the operator.
        with contextlib.closing(Cluster(folder / "cluster", {"GOGC": "400"})) as cluster:
            # Its ReplicaSets and Pods would take most of the machine, and no operator needs them.
            os.kill(cluster.pid("kube-controller-manager"), signal.SIGSTOP)
            yield Stage(cluster, folder, cache, plugin)
