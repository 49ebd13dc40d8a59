"""Remembers how a run leaves each object of its owner, so that the plugin can tell drift."""

from __future__ import annotations

import json
import threading
from contextlib import suppress

from api import UNANSWERED, Answer, Api, Json
from owner import Owner
from place import Place

# The list must fit in a ConfigMap twice: in the report, and in the plugin's state.
MOST = 1500
# The controller of Deployments writes this with the status.
REVISION = "deployment.kubernetes.io/revision"
# The API server sends these in place of the object.
STAND_INS = ("", "Status", "Table", "PartialObjectMetadata")


def mark(obj: Json) -> str:
    """A fingerprint of all but the status. `src/mark.rs` must give the same."""
    metadata = obj["metadata"]
    if (obj["apiVersion"], obj["kind"]) == ("v1", "Secret"):
        # A weak hash could give its values away.
        parts = [metadata["resourceVersion"]]
    else:
        left_out = ("apiVersion", "kind", "metadata", "status")
        content = {key: value for key, value in obj.items() if key not in left_out}
        annotations = metadata.get("annotations") or {}
        parts = [
            metadata.get("generation") or content,
            metadata.get("labels") or {},
            {key: value for key, value in annotations.items() if key != REVISION},
        ]
    parts.append(metadata.get("uid"))
    text = json.dumps(parts, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    fnv = 0xCBF29CE484222325
    for byte in text.encode():
        fnv = (fnv ^ byte) * 0x100000001B3 & 0xFFFFFFFFFFFFFFFF
    return f"{fnv:016x}"


class Dependents:
    def __init__(self, api: Api, owner: Owner, run: Json) -> None:
        self._api, self._owner, self._run = api, owner, run
        # None stands for an object that the run has deleted or given away.
        self._seen: dict[Place, Json | None] = {}
        self._lock = threading.Lock()

    def note(self, method: str, place: Place, answer: Answer) -> None:
        """Takes in a request that has succeeded."""
        if not self._run["watchDependents"] or place.plural == "events":
            return
        if method == "DELETE" or place.subresource == "eviction":
            self._forget(place._replace(subresource=""), answer.json())
        elif method == "GET" and not place.subresource:
            for obj in _objects_in(answer.json()):
                self._record(place, obj, is_written=False)
        elif method != "GET" and place.subresource != "status":
            obj = answer.json()
            if place.name and (place.subresource or obj.get("kind", "") in STAND_INS):
                obj = self._fetch(place)
            self._record(place, obj, is_written=True)

    def all(self) -> list[Json]:
        """Includes the dependents of earlier runs that this run did not touch."""
        for earlier in self._run["dependents"] if self._run["watchDependents"] else []:
            place = Place(*(earlier[key] for key in ("apiVersion", "namespace", "plural", "name")))
            if place not in self._seen:
                self._record(place, self._fetch(place), is_written=False)
        found = [each for each in self._seen.values() if each]
        if len(found) > MOST:
            print(f"warning: only {MOST} of {len(found)} objects are watched for drift")
        return found[:MOST]

    def _fetch(self, place: Place) -> Json:
        with suppress(*UNANSWERED):
            return self._api.get(place.object_path()).json()
        return {}

    def _forget(self, place: Place, answer: Json) -> None:
        names = [place.name] if place.name else []
        names += [each["metadata"]["name"] for each in answer.get("items") or []]
        with self._lock:
            self._seen.update({place._replace(name=name): None for name in names})

    def _record(self, place: Place, obj: Json, is_written: bool) -> None:
        metadata = obj.get("metadata") or {}
        if obj.get("kind", "") in STAND_INS or "name" not in metadata:
            return
        namespace = metadata.get("namespace", "")
        place = Place(place.api_version, namespace, place.plural, metadata["name"])
        entry = None
        if self._is_watched(place, obj):
            entry = {
                "apiVersion": place.api_version,
                "kind": obj["kind"],
                "plural": place.plural,
                "namespace": namespace,
                "name": place.name,
                "mark": mark(obj),
            }
        with self._lock:
            # A later read may show someone else's change, which must still count as drift.
            if is_written or (entry and place not in self._seen):
                self._seen[place] = entry

    def _is_watched(self, place: Place, obj: Json) -> bool:
        kind = {"apiVersion": place.api_version, "kind": obj["kind"]}
        is_beyond_namespaces = self._owner.namespace and not place.namespace
        return (
            self._owner.owns(obj)
            and "deletionTimestamp" not in obj["metadata"]
            and kind not in self._run["blacklist"]
            and (self._run["watchClusterScoped"] or not is_beyond_namespaces)
        )


def _objects_in(document: Json) -> list[Json]:
    kind, items = document.get("kind", ""), document.get("items")
    if not (kind.endswith("List") and isinstance(items, list)):
        return [document]
    # The items of a built-in kind do not say what they are.
    return [{"apiVersion": document["apiVersion"], "kind": kind[:-4], **item} for item in items]
