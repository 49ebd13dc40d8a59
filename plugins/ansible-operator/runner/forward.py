"""Passes a role's request to the API server, and gives an owner to what it creates."""

from __future__ import annotations

import json
from typing import Any
from urllib.parse import parse_qs, urlsplit

import yaml

from api import Answer, Api, Json
from dependents import Dependents
from owner import Owner
from place import Place, place_of
from redaction import Redactor

APPLY = "application/apply-patch+yaml"
# Objects of these groups are never stored, and some may have no metadata.
REVIEWS = ("authentication.k8s.io", "authorization.k8s.io")
DATA_KINDS = (
    "CustomResourceDefinition",
    "Namespace",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "VolumeSnapshot",
)
# No live object has this version, so a write that carries it can only create.
ABSENT = "1"


def refusal(code: int, reason: str, message: str) -> Answer:
    status = {"apiVersion": "v1", "kind": "Status", "status": "Failure"}
    body = json.dumps({**status, "code": code, "reason": reason, "message": message})
    return Answer(code, [("Content-Type", "application/json")], body.encode())


class _Loader(yaml.SafeLoader):
    """Leaves a timestamp as the text that it is to the API server."""


_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


def _parse(body: bytes) -> Any:
    try:
        try:
            return json.loads(body)
        except ValueError:
            return yaml.load(body, _Loader)
    except yaml.YAMLError:
        return None


def _decode(body: bytes) -> Json | None:
    obj = _parse(body)
    return obj if isinstance(obj, dict) and isinstance(obj.get("metadata"), dict) else None


class Forwarder:
    def __init__(
        self, api: Api, owner: Owner | None, dependents: Dependents, redactor: Redactor
    ) -> None:
        self.api, self._owner, self._dependents = api, owner, dependents
        self._redactor = redactor

    def send(self, method: str, target: str, body: bytes, headers: dict[str, str]) -> Answer:
        """The names of `headers` are in lower case."""
        place = place_of(target)
        if place is None or place.group in REVIEWS:
            return self.api.send(method, target, body, headers)
        is_whole = method in ("POST", "PUT") or (
            method == "PATCH" and headers.get("content-type", "").startswith(APPLY)
        )
        if self._owner and is_whole and not place.subresource:
            answer = self._send_owned(self._owner, place, method, target, body, headers)
        else:
            answer = self.api.send(method, target, body, headers)
        if (place.api_version, place.plural) == ("v1", "secrets"):
            # The API server may quote a value that it refuses, so a failed write counts too.
            self._redactor.learn([_parse(body), answer.json()])
        is_dry_run = "dryRun" in parse_qs(urlsplit(target).query) or (
            method == "DELETE" and b'"dryRun"' in body
        )
        if answer.succeeded and not is_dry_run:
            self._dependents.note(method, place, answer)
        return answer

    def _send_owned(
        self,
        owner: Owner,
        place: Place,
        method: str,
        target: str,
        body: bytes,
        headers: dict[str, str],
        may_retry: bool = True,
    ) -> Answer:
        obj = _decode(body)
        if obj is None:
            message = "the runner cannot give this an owner; send JSON or YAML that has metadata"
            return refusal(415, "UnsupportedMediaType", message)
        is_create_only = False
        if method == "POST":
            owner.mark(obj, place.namespace)
        else:
            found = self.api.get(place.object_path())
            if found.status == 404:
                # operator-sdk gives no owner here, so a role may count on its data to stay.
                owner.mark(obj, place.namespace, may_refer=obj.get("kind") not in DATA_KINDS)
                is_create_only = not obj["metadata"].get("resourceVersion")
                if is_create_only:
                    obj["metadata"]["resourceVersion"] = ABSENT
            elif found.succeeded and owner.owns(live := found.json()):
                # The write would otherwise drop the mark.
                owner.mark(obj, place.namespace, may_refer=owner.is_referred_to_by(live))
            elif found.succeeded or found.status == 403:
                # With a reference, an object that the role did not create would be deleted with
                # the owner.
                return self.api.send(method, target, body, headers)
            else:
                return found
        answer = self.api.send(method, target, json.dumps(obj).encode(), headers)
        if answer.status == 409 and is_create_only and may_retry:
            return self._send_owned(owner, place, method, target, body, headers, may_retry=False)
        return answer
