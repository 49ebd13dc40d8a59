"""Marks an object as belonging to the one that is being reconciled, in operator-sdk's format."""

from __future__ import annotations

from api import Json

OWNER = "operator-sdk/primary-resource"
OWNER_TYPE = "operator-sdk/primary-resource-type"


class Owner:
    def __init__(self, obj: Json) -> None:
        metadata, group = obj["metadata"], obj["apiVersion"].rpartition("/")[0]
        self.namespace: str = metadata.get("namespace", "")
        self.reference = {
            "apiVersion": obj["apiVersion"],
            "kind": obj["kind"],
            "name": metadata["name"],
            "uid": metadata["uid"],
        }
        self.annotations = {
            OWNER: f"{self.namespace}/{metadata['name']}",
            OWNER_TYPE: f"{obj['kind']}.{group}".rstrip("."),
        }

    def can_be_referred_to_from(self, namespace: str) -> bool:
        return self.namespace in ("", namespace)

    def owns(self, obj: Json) -> bool:
        metadata = obj.get("metadata") or {}
        annotations = metadata.get("annotations") or {}
        return self._is_among(metadata.get("ownerReferences") or []) or all(
            annotations.get(key) == value for key, value in self.annotations.items()
        )

    def mark(self, obj: Json, namespace: str, live: Json | None = None) -> None:
        """`live` is the object that `obj` replaces, which never gains a reference."""
        metadata = obj["metadata"]
        references = metadata.get("ownerReferences") or []
        if live is None:
            refers = self.can_be_referred_to_from(namespace)
        else:
            refers = self._is_among(live["metadata"].get("ownerReferences") or [])
        if not refers:
            metadata["annotations"] = {**(metadata.get("annotations") or {}), **self.annotations}
        elif not self._is_among(references):
            metadata["ownerReferences"] = [*references, self.reference]

    def _is_among(self, references: list[Json]) -> bool:
        return any(each.get("uid") == self.reference["uid"] for each in references)
