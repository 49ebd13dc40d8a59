"""A small, thread-safe Kubernetes client. A refusal raises `ApiError`.

api.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}, "ns")
api.get("v1", "ConfigMap", "a", "ns")      # `find` gives None for a missing object
api.list("v1", "ConfigMap", "ns", labelSelector="a=b")
api.patch("v1", "ConfigMap", "a", {"data": {"k": "v"}}, "ns")
api.delete("v1", "ConfigMap", "a", "ns")
"""

from __future__ import annotations

import builtins
import http.client
import json
import select
import ssl
import time
from collections import deque
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

Json = dict[str, Any]

PATCH_TYPES = {
    "merge": "application/merge-patch+json",
    "json": "application/json-patch+json",
    "strategic": "application/strategic-merge-patch+json",
    "apply": "application/apply-patch+yaml",
}


class ApiError(Exception):
    def __init__(self, code: int, reason: str, message: str) -> None:
        super().__init__(f"{code} {reason}: {message}")
        self.code, self.reason, self.message = code, reason, message


def condition(obj: Json | None, name: str) -> Json:
    """The condition of this type, or {}."""
    conditions = ((obj or {}).get("status") or {}).get("conditions") or []
    return next((each for each in conditions if each["type"] == name), {})


class Api:
    def __init__(self, url: str, ca_file: Path, token: str) -> None:
        self._address = urlsplit(url).netloc
        self._tls = ssl.create_default_context(cafile=ca_file)
        self._headers = {"Authorization": f"Bearer {token}", "User-Agent": "tests"}
        self._idle: deque[http.client.HTTPSConnection] = deque()
        self._resources: dict[tuple[str, str], Json] = {}

    def request(
        self,
        method: str,
        path: str,
        body: Any = None,
        headers: dict[str, str] | None = None,
        **query: Any,
    ) -> Any:
        """The decoded JSON of the answer, or its text if it is not JSON."""
        query = {key: value for key, value in query.items() if value is not None}
        target = f"{path}?{urlencode(query)}" if query else path
        headers = {**self._headers, "Content-Type": "application/json", **(headers or {})}
        sent = None if body is None else json.dumps(body)
        response, text = self._exchange(method, target, sent, headers)
        # An edit of a CRD, as of its caBundle, ends the old handler, which turns a late request away.
        if response.status == 503 and "apiserver is shutting down" in text:
            response, text = self._exchange(method, target, sent, headers)
        answer = json.loads(text) if "json" in response.getheader("Content-Type", "") else text
        if response.status >= 400:
            status = answer if isinstance(answer, dict) else {"message": f"{target}: {text}"}
            raise ApiError(response.status, status.get("reason", ""), status.get("message", ""))
        return answer

    def _exchange(
        self, method: str, target: str, body: str | None, headers: dict[str, str]
    ) -> tuple[http.client.HTTPResponse, str]:
        connection = self._connection()
        try:
            connection.request(method, target, body, headers)
            response = connection.getresponse()
            text = response.read().decode()
        except (OSError, http.client.HTTPException) as error:
            connection.close()
            raise ConnectionError(f"{method} {target}: {error!r}") from error
        self._idle.append(connection)
        return response, text

    def path(
        self, api_version: str, kind: str, name: str = "", namespace: str | None = None
    ) -> str:
        """`namespace` is ignored for a kind that has none."""
        resource = self._resource(api_version, kind)
        scope = f"/namespaces/{namespace}" if namespace and resource["namespaced"] else ""
        return f"{_root(api_version)}{scope}/{resource['name']}/{name}".rstrip("/")

    def serves(self, api_version: str, kind: str) -> bool:
        """Whether discovery lists the kind now, or did when it was last asked."""
        if (api_version, kind) not in self._resources:
            try:
                for resource in self.request("GET", _root(api_version))["resources"]:
                    if "/" not in resource["name"]:
                        self._resources[api_version, resource["kind"]] = resource
            except ApiError as error:
                if error.code != 404:
                    raise
        return (api_version, kind) in self._resources

    def get(self, api_version: str, kind: str, name: str, namespace: str | None = None) -> Json:
        return self.request("GET", self.path(api_version, kind, name, namespace))

    def find(
        self, api_version: str, kind: str, name: str, namespace: str | None = None
    ) -> Json | None:
        try:
            return self.get(api_version, kind, name, namespace)
        except ApiError as error:
            if error.code != 404:
                raise
            return None

    def list(
        self, api_version: str, kind: str, namespace: str | None = None, **query: Any
    ) -> builtins.list[Json]:
        items = self.request("GET", self.path(api_version, kind, "", namespace), **query)["items"]
        return [{"apiVersion": api_version, "kind": kind, **item} for item in items]

    def create(self, obj: Json, namespace: str | None = None, **query: Any) -> Json:
        return self.request("POST", self._path_of(obj, "", namespace), obj, **query)

    def replace(self, obj: Json, **query: Any) -> Json:
        return self.request("PUT", self._path_of(obj, obj["metadata"]["name"], None), obj, **query)

    def apply(
        self, obj: Json, namespace: str | None = None, manager: str = "tests", **query: Any
    ) -> Json:
        path = self._path_of(obj, obj["metadata"]["name"], namespace)
        headers = {"Content-Type": PATCH_TYPES["apply"]}
        query = {"fieldManager": manager, "force": "true", **query}
        return self.request("PATCH", path, obj, headers, **query)

    def patch(
        self,
        api_version: str,
        kind: str,
        name: str,
        patch: Any,
        namespace: str | None = None,
        *,
        type: str = "merge",
        subresource: str = "",
        **query: Any,
    ) -> Json:
        path = f"{self.path(api_version, kind, name, namespace)}/{subresource}".rstrip("/")
        return self.request("PATCH", path, patch, {"Content-Type": PATCH_TYPES[type]}, **query)

    def delete(
        self, api_version: str, kind: str, name: str, namespace: str | None = None, **query: Any
    ) -> bool:
        """Whether it existed. It does not wait for finalizers."""
        try:
            self.request("DELETE", self.path(api_version, kind, name, namespace), **query)
        except ApiError as error:
            if error.code != 404:
                raise
            return False
        return True

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _connection(self) -> http.client.HTTPSConnection:
        try:
            connection = self._idle.pop()
        except IndexError:
            return http.client.HTTPSConnection(self._address, context=self._tls, timeout=70)
        # An idle connection is readable only if the server closed it. A closed one reopens itself.
        if connection.sock and select.select([connection.sock], [], [], 0)[0]:
            connection.close()
        return connection

    def _path_of(self, obj: Json, name: str, namespace: str | None) -> str:
        namespace = obj["metadata"].get("namespace", namespace)
        return self.path(obj["apiVersion"], obj["kind"], name, namespace)

    def _resource(self, api_version: str, kind: str) -> Json:
        # Discovery lags a moment behind a new CRD.
        deadline = time.monotonic() + 10
        while not self.serves(api_version, kind):
            if time.monotonic() > deadline:
                raise ApiError(404, "NotFound", f"{api_version} {kind} is not served")
            time.sleep(0.05)
        return self._resources[api_version, kind]


def _root(api_version: str) -> str:
    return f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"
