"""Sends requests to the API server as the pod's ServiceAccount."""

from __future__ import annotations

import http.client
import json
import os
import ssl
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount"
# The API server itself gives up on a request after a minute.
TIMEOUT = 70
# What a request raises when it gets no answer.
UNANSWERED = (OSError, http.client.HTTPException)


@dataclass
class Answer:
    status: int
    headers: list[tuple[str, str]]
    body: bytes

    @property
    def succeeded(self) -> bool:
        return 200 <= self.status < 300

    def json(self) -> Json:
        """Empty if the body is not a JSON object."""
        try:
            document = json.loads(self.body)
        except ValueError:
            return {}
        return document if isinstance(document, dict) else {}


class Api:
    def __init__(self) -> None:
        self.account = Path(os.environ.get("OARLOCK_ACCOUNT_DIR", ACCOUNT))
        self.host = os.environ["KUBERNETES_SERVICE_HOST"]
        self.port = int(os.environ["KUBERNETES_SERVICE_PORT"])
        self.tls = ssl.create_default_context(cafile=self.account / "ca.crt")
        # Python 3.13 asks for extensions that the CAs of many clusters lack.
        self.tls.verify_flags &= ~ssl.VERIFY_X509_STRICT

    def authorization(self) -> str:
        """The kubelet replaces the token during a long run, so it is read each time."""
        return "Bearer " + (self.account / "token").read_text().strip()

    def connect(self) -> http.client.HTTPSConnection:
        return http.client.HTTPSConnection(self.host, self.port, timeout=TIMEOUT, context=self.tls)

    def send(
        self, method: str, target: str, body: bytes = b"", headers: Mapping[str, str] | None = None
    ) -> Answer:
        connection = self.connect()
        try:
            headers = {**(headers or {}), "Authorization": self.authorization()}
            connection.request(method, target, body or None, headers)
            response = connection.getresponse()
            return Answer(response.status, response.getheaders(), response.read())
        finally:
            connection.close()

    def get(self, path: str) -> Answer:
        return self.send("GET", path, headers={"Accept": "application/json"})
