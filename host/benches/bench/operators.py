"""The operators, behind one way to start, stop and upgrade them."""

import os
import subprocess
import sys
import time
from pathlib import Path

from harness import Host, artifacts, certificates, free_port, wait_for
from harness.process import spawn, tail, terminate

from .plan import WORKERS
from .stage import GROUP, Stage

Process = subprocess.Popen[bytes]

# What a peer logs when a readiness probe would first pass.
SYNCED = "the caches have synced"


def built(name: str) -> Path:
    return Path(os.environ["OARLOCK_BENCH_BUILT"]) / name


def another_build(group: str = GROUP) -> bytes:
    """The WebPage plugin with other bytes, so that it is compiled anew."""
    assert len(group) == len(GROUP)
    section = b"\x07another"
    component = artifacts.plugin("webpage").read_bytes().replace(GROUP.encode(), group.encode())
    return component + bytes([0, len(section)]) + section


class Operator:
    name: str
    # Whether it has leader election and webhooks.
    complete = False
    validation_path = ""
    conversion_path = ""
    # In a rollout, how long the old replica goes on once the new one's caches have synced.
    overlap_seconds = 0.0

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.processes: list[Process] = []
        self.log = stage.site.dir / "peer.log"
        self.webhook_port = free_port()

    def start(self) -> Process:
        """One more replica."""
        raise NotImplementedError

    def start_crowd(self, groups: list[str]) -> None:
        """An operator for each of these API groups."""
        raise NotImplementedError

    def start_webhooks(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        while self.processes:
            terminate(self.processes.pop())

    def upgrade(self) -> None:
        """As a Deployment rolls: the old replica is stopped once the new one is ready."""
        old, before = self.processes[0], self.log.read_text().count(SYNCED)
        self.start()
        wait_for(lambda: self.log.read_text().count(SYNCED) > before, "the new replica's caches")
        time.sleep(self.overlap_seconds)
        terminate(old)
        self.processes.remove(old)

    def last_words(self) -> str:
        return tail(self.log, 20)

    def _spawn(self, *command: object, **env: str) -> Process:
        own = {"KUBECONFIG": str(self.stage.peer_kubeconfig), "WORKERS": str(WORKERS)}
        self.processes.append(spawn(command, self.log, {**own, **env}))
        return self.processes[-1]


class Oarlock(Operator):
    name = "Oarlock"
    complete = True
    validation_path = "/validate/webpage/validate-webpage"
    conversion_path = "/convert/webpage"

    def start(self, *flags: object) -> Process:
        flags = ("--cache-dir", self._cache(), *flags)
        self.host: Host = self.stage.site.start_host(*flags, wait=False)
        self.log = self.host.log_file
        self.processes.append(self.host.process)
        return self.host.process

    def start_crowd(self, groups: list[str]) -> None:
        self.start()

    def start_webhooks(self) -> None:
        self.start("--webhook-addr", f"127.0.0.1:{self.webhook_port}")

    def upgrade(self) -> None:
        component = self.stage.site.component(another_build())
        self.stage.site.swap("webpage", component)
        self.stage.site.wait_active("webpage", component)

    def _cache(self) -> Path:
        """Not the folder in which `install` has compiled the plugin already."""
        return self.stage.site.dir / "host-cache"


class GoPlugin(Oarlock):
    """The controller-runtime peer's source, built as a plugin."""

    def _cache(self) -> Path:
        """The compile takes a minute, once for each build, and would hide every other cost."""
        return self.stage.site.cache


class ControllerRuntime(Operator):
    name = "controller-runtime"
    complete = True
    validation_path = "/validate"
    # A standby asks for the Lease once it has synced, and then every 2 to 4.4 s. To stop the leader
    # at once would always hit the start of that pause, where a real rollout hits any part of it.
    overlap_seconds = 1.5

    def start(self) -> Process:
        kind = ["-readers"] if self.stage.plugin == "reader" else []
        return self._run("-lease-namespace", self.stage.site.host_ns, *kind)

    def start_crowd(self, groups: list[str]) -> None:
        for group in groups:
            self._run("-group", group, "-name", group)

    def start_webhooks(self) -> None:
        folder = certificates.issue(self.stage.site.dir / "tls").cert_file.parent
        self._run("-certificates", folder, "-webhook-port", self.webhook_port)

    def _run(self, *flags: object) -> Process:
        return self._spawn(built("controller-runtime"), "-workers", WORKERS, *flags)


class KubeRs(Operator):
    name = "kube-rs"

    def start(self) -> Process:
        binary = "kube-rs-reader" if self.stage.plugin == "reader" else "kube-rs-peer"
        return self._spawn(built(binary))

    def start_crowd(self, groups: list[str]) -> None:
        for group in groups:
            self._spawn(built("kube-rs-peer"), GROUP=group)


class Kopf(Operator):
    name = "kopf"

    def start(self) -> Process:
        source = Path(__file__).parents[1] / "peers/kopf/webpage.py"
        options = ["--standalone", "--all-namespaces", "--quiet"]
        return self._spawn(sys.executable, "-m", "kopf", "run", *options, source)


OPERATORS: list[type[Operator]] = [Oarlock, ControllerRuntime, KubeRs, Kopf]
