"""The runner's part of the ConfigMap in which the plugin keeps an object's runs.

The report is there and not in the pod, so it outlasts the Job.
"""

from __future__ import annotations

import json
import time

from api import UNANSWERED, Api, Json

# Long enough for an API server to restart.
PATIENCE = 120


class Unrecorded(Exception):
    """The ConfigMap could not be written."""


class Record:
    def __init__(self, api: Api, run: Json) -> None:
        self._api, self._id = api, run["id"]
        self._path = "/api/v1/namespaces/{namespace}/configmaps/{name}".format(**run["record"])

    def claim(self) -> None:
        """Kubernetes may start a second pod for a Job, and only one of them gets past this."""
        self._write("claim", self._id)

    def report(self, report: Json) -> None:
        self._write("report", json.dumps({"id": self._id, **report}, separators=(",", ":")))

    def _write(self, key: str, value: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                status, cause = self._try(key, value)
            except UNANSWERED as error:
                status, cause = 503, str(error)
            if status == 200:
                return
            if (status < 500 and status not in (409, 429)) or time.monotonic() > deadline:
                raise Unrecorded(f"cannot write the run's {key}: {cause}")
            time.sleep(0.05 if status == 409 else 1)

    def _try(self, key: str, value: str) -> tuple[int, str]:
        answer = self._api.get(self._path)
        if answer.succeeded:
            record = answer.json()
            data = record.get("data") or {}
            if (json.loads(data.get("state", "{}")).get("current") or {}).get("id") != self._id:
                return 410, "the plugin no longer waits for this run"
            if data.get(key) == value:
                return (410, "another pod has begun this run") if key == "claim" else (200, "")
            version = {"resourceVersion": record["metadata"]["resourceVersion"]}
            patch = json.dumps({"metadata": version, "data": {key: value}}).encode()
            headers = {"Content-Type": "application/merge-patch+json"}
            answer = self._api.send("PATCH", self._path, patch, headers)
        return answer.status, answer.json().get("message", "")
