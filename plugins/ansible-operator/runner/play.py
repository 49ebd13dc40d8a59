"""Runs a role or a playbook with ansible-runner."""

from __future__ import annotations

import json
import os
import shlex
import sys
import threading
from pathlib import Path

import ansible_runner

from api import Json
from events import Events
from redaction import Redactor
from variables import expanded, extra_vars


def _write(path: Path, document: object) -> str:
    """Writes JSON, which Ansible also reads where it expects YAML."""
    path.write_text(json.dumps(document, ensure_ascii=False), encoding="utf-8")
    return str(path)


def _find_role(role: str) -> Path | None:
    """Gives None for a role that Ansible must find itself, such as a collection's."""
    roots = [Path(each) for each in os.environ.get("ANSIBLE_ROLES_PATH", "").split(":") if each]
    places = [place for root in roots for place in (root / role, root / "roles" / role)]
    places += [Path("roles", role), Path(role)]
    return next((place.absolute() for place in places if place.is_dir()), None)


def _playbook(run: Json, work: Path, environment: dict[str, str]) -> str:
    if run.get("playbook"):
        return str(Path(expanded(run["playbook"])).absolute())
    role = expanded(run["role"])
    if found := _find_role(role):
        # A role may include its neighbours by name.
        role, inherited = str(found), os.environ.get("ANSIBLE_ROLES_PATH", "")
        environment["ANSIBLE_ROLES_PATH"] = f"{found.parent}:{inherited}".rstrip(":")
    return _write(work / "playbook.yml", [{"hosts": "localhost", "roles": [{"role": role}]}])


def _inventory(work: Path) -> str:
    localhost = {"ansible_connection": "local", "ansible_python_interpreter": sys.executable}
    own = _write(work / "inventory.json", {"all": {"hosts": {"localhost": localhost}}})
    return os.environ.get("ANSIBLE_INVENTORY") or own


def _environment(run: Json, work: Path, proxy_url: str) -> dict[str, str]:
    namespace = run["object"]["metadata"].get("namespace", "")
    context = {"cluster": "proxy", "user": "role", "namespace": namespace}
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "run",
        "clusters": [{"name": "proxy", "cluster": {"server": proxy_url}}],
        "users": [{"name": "role", "user": {}}],
        "contexts": [{"name": "run", "context": context}],
    }
    path = _write(work / "kubeconfig", config)
    environment = {"KUBECONFIG": path, "K8S_AUTH_KUBECONFIG": path}
    if any(name.lower() == "http_proxy" for name in os.environ):
        direct = os.environ.get("no_proxy") or os.environ.get("NO_PROXY", "")
        environment["no_proxy"] = environment["NO_PROXY"] = f"127.0.0.1,localhost,{direct}"
    return environment


def play(run: Json, work: Path, proxy_url: str, stop: threading.Event, redactor: Redactor) -> Json:
    """Gives the run's `counts`, `failure` and `requeueAfter`."""
    events, environment = Events(redactor), _environment(run, work, proxy_url)
    variables = _write(work / "vars.json", extra_vars(run))
    arguments = shlex.join(["-i", _inventory(work), "-e", f"@{variables}"])
    status = ansible_runner.run(
        private_data_dir=str(work),
        playbook=_playbook(run, work, environment),
        cmdline=f"{arguments} {run['ansibleArgs']}",
        envvars=environment,
        verbosity=run["verbosity"],
        timeout=run["deadlineSeconds"],
        # ansible-runner checks for the end, the deadline and a signal once in this many seconds.
        settings={"pexpect_timeout": 1},
        event_handler=events.take,
        cancel_callback=stop.is_set,
        quiet=True,
    ).status
    if status == "successful":
        failure = None
    elif status == "timeout":
        failure = f'the deadline of {run["deadlineSeconds"]}s passed in task "{events.task}"'
    elif status == "canceled":
        failure = f'the pod was stopped in task "{events.task}"'
    else:
        failure = events.failure()
    return {"counts": events.counts, "failure": failure, "requeueAfter": events.requeue_after}
