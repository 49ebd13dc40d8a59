"""The host, as the chart installs it."""

from pathlib import Path

from cluster import PATIENCE, ROOT, Namespace, Object, condition, eventually, names, run

HOST = Namespace("oarlock-system")
PLUGINS = Namespace("oarlock-plugins")
CHART = ROOT / "deploy/chart"


def helm(verb: str, *flags: str, chart: Path = CHART) -> None:
    run("helm", verb, "oarlock", chart, "--namespace", HOST.name, *flags)
    await_replicas()


def replicas() -> list[Object]:
    return HOST.all("pods", "app.kubernetes.io/name=oarlock")


def await_replicas() -> None:
    """Waits until there are exactly two pods, both ready."""
    HOST.kubectl("rollout", "status", "deployment/oarlock", f"--timeout={PATIENCE}s")
    eventually(lambda: [condition(pod, "Ready")["status"] for pod in replicas()] == ["True"] * 2)


def metrics(pod: str) -> str:
    path = f"/api/v1/namespaces/{HOST.name}/pods/{pod}:9090/proxy/metrics"
    return HOST.kubectl("get", "--raw", path)


def await_loaded(plugin: str) -> None:
    """An install waits only for the leader, and the Service sends webhooks to the standby too."""
    eventually(lambda: all(f'controller="{plugin}' in metrics(pod) for pod in names(replicas())))
    await_replicas()


def leader() -> str:
    """The name of the pod that holds the Lease, or nothing."""
    return HOST.get("lease", "oarlock")["spec"].get("holderIdentity", "").split("_")[0]


def restarts() -> dict[str, int]:
    return {
        pod["metadata"]["name"]: pod["status"]["containerStatuses"][0]["restartCount"]
        for pod in replicas()
    }
