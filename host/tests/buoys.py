"""Installs the Ansible project in `plugins/fixtures`, with a stand-in that runs its Jobs."""

from collections.abc import Sequence

import yaml
from harness import CONFIG_MAP, Json, Site, artifacts, condition, wait_for
from kubelet import Kubelet

OPERATOR = "buoys"
PROJECT = artifacts.ROOT / "plugins/fixtures/ansible-operator"
BUOY = ("buoys.example.com/v1", "Buoy")
JOB = ("batch/v1", "Job")
FINALIZER = "buoys.example.com/sink"
OBJECT_LABEL = "ansible.oarlock.dev/object"


class Buoys:
    def __init__(self, site: Site, watch: Sequence[str] = ()) -> None:
        """With no `watch`, the plugin watches the whole cluster."""
        self.site, self.namespace = site, f"{OPERATOR}-system"
        self.harbour = site.namespace("harbour")
        self.config = {"maxRuns": 1, "env": {"HARBOUR": self.harbour}}
        account = artifacts.plugin(OPERATOR).with_name(f"{OPERATOR}-runner.yaml").read_text()
        for obj in yaml.safe_load_all(account):
            site.api.apply(obj)
        self.host = site.start_host()
        site.install(OPERATOR, config=self.config, watch=watch)
        self.kubelet = Kubelet(site, self.namespace, PROJECT)

    def close(self) -> None:
        self.kubelet.close()

    def create(self, name: str, metadata: Json | None = None, **spec: object) -> Json:
        metadata = {"name": name, **(metadata or {})}
        return self.site.create(
            {"apiVersion": BUOY[0], "kind": BUOY[1], "metadata": metadata, "spec": spec}
        )

    def edit(self, name: str, **spec: object) -> None:
        self.site.patch(*BUOY, name, {"spec": spec})

    def jobs(self, buoy: Json) -> list[Json]:
        selector = f"{OBJECT_LABEL}={buoy['metadata']['uid']}"
        return self.site.list(*JOB, self.namespace, labelSelector=selector)

    def runs(self, buoy: Json) -> list[Json]:
        """The pods that have been started for it."""
        uid = buoy["metadata"]["uid"]
        return [
            pod for pod in self.kubelet.started if pod["metadata"]["labels"][OBJECT_LABEL] == uid
        ]

    def wait(self, name: str, reason: str = "RunSucceeded") -> Json:
        """Until `Ready` has this reason for the present spec."""
        __tracebackhide__ = True
        return wait_for(
            lambda: self.site.get(*BUOY, name),
            f"{name} to be {reason}",
            until=lambda buoy: (
                buoy["status"]["observedGeneration"] == buoy["metadata"]["generation"]
                and condition(buoy, "Ready")["reason"] == reason
            ),
        )

    def colour(self, name: str) -> str:
        return self.site.get(*CONFIG_MAP, name)["data"]["colour"]

    def wrecks(self, name: str) -> int:
        """How often the finalizer has run for it."""
        return len(self.site.list(*CONFIG_MAP, self.harbour, labelSelector=f"wreck={name}"))
