"""Stands in for a kubelet: it runs the command of each pod in one namespace as a local process.

with closing(Kubelet(site, namespace, image_folder)) as kubelet:
    kubelet.is_paused = True   # new pods stay Pending
    kubelet.started            # the pods that it has run, in order
"""

import base64
import os
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from harness import POD, SECRET, ApiError, Json, Site
from harness.process import spawn, tail, terminate


class Kubelet:
    def __init__(self, site: Site, namespace: str, image: Path) -> None:
        """`image` is the folder in which a command starts."""
        self.site, self.namespace, self.image = site, namespace, image
        self.is_paused = False
        self.started: list[Json] = []
        self._running: dict[str, subprocess.Popen[bytes]] = {}
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def log(self, pod: str) -> Path:
        return self.site.dir / f"{pod}.log"

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        for process in self._running.values():
            terminate(process)

    def _serve(self) -> None:
        while not self._closed.wait(0.1):
            with suppress(ApiError, ConnectionError):
                self._sync()

    def _sync(self) -> None:
        pods = {pod["metadata"]["name"]: pod for pod in self.site.list(*POD, self.namespace)}
        live = [name for name, pod in pods.items() if "deletionTimestamp" not in pod["metadata"]]
        for name, process in list(self._running.items()):
            if name not in live:
                terminate(process)
            if process.poll() is not None:
                del self._running[name]
                self._end(pods.get(name), process.returncode)
        for name in live:
            if not self.is_paused and not self.log(name).exists():
                self._start(pods[name])

    def _start(self, pod: Json) -> None:
        name, spec, cluster = pod["metadata"]["name"], pod["spec"], self.site.cluster
        root, container = self.site.dir / name, spec["containers"][0]
        volumes = {volume["name"]: volume for volume in spec["volumes"]}
        places = {"python3": sys.executable}
        for mount in container["volumeMounts"]:
            folder = root / mount["name"]
            folder.mkdir(parents=True, exist_ok=True)
            places[mount["mountPath"]] = str(folder)
            if source := volumes[mount["name"]].get("secret"):
                secret = self.site.get(*SECRET, source["secretName"], self.namespace)
                for key, value in secret["data"].items():
                    (folder / key).write_bytes(base64.b64decode(value))
        (root / "token").write_text(cluster.token(self.namespace, spec["serviceAccountName"]))
        shutil.copy(cluster.ca_file, root / "ca.crt")
        server = urlsplit(cluster.url)
        env = {
            **{variable["name"]: variable.get("value", "") for variable in container["env"]},
            "HOME": str(root),
            "LC_ALL": "C.UTF-8",
            "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
            "KUBERNETES_SERVICE_HOST": str(server.hostname),
            "KUBERNETES_SERVICE_PORT": str(server.port),
            "OARLOCK_ACCOUNT_DIR": str(root),
        }
        command = [places.get(word, word) for word in container["command"]]
        self._set_status(name, {"phase": "Running"})
        self._running[name] = spawn(command, self.log(name), env, cwd=self.image)
        self.started.append(pod)

    def _end(self, pod: Json | None, code: int) -> None:
        if pod:
            name, container = pod["metadata"]["name"], pod["spec"]["containers"][0]
            ended = {"exitCode": code, "message": tail(self.log(name), 10)[-2000:] if code else ""}
            state = {key: container[key] for key in ("name", "image")}
            state |= {"imageID": "", "ready": False, "state": {"terminated": ended}}
            phase = "Failed" if code else "Succeeded"
            self._set_status(name, {"phase": phase, "containerStatuses": [state]})

    def _set_status(self, pod: str, status: Json) -> None:
        self.site.patch(*POD, pod, {"status": status}, self.namespace, subresource="status")
