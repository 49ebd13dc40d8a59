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
        annotations = (obj.get("metadata") or {}).get("annotations") or {}
        return self.is_referred_to_by(obj) or all(
            annotations.get(key) == value for key, value in self.annotations.items()
        )

    def mark(self, obj: Json, namespace: str, may_refer: bool = True) -> None:
        """An object that gets the annotations, and no reference, outlives its owner."""
        metadata = obj["metadata"]
        if not (may_refer and self.can_be_referred_to_from(namespace)):
            metadata["annotations"] = {**(metadata.get("annotations") or {}), **self.annotations}
        elif not self.is_referred_to_by(obj):
            metadata["ownerReferences"] = [*(metadata.get("ownerReferences") or []), self.reference]

    def is_referred_to_by(self, obj: Json) -> bool:
        references = (obj.get("metadata") or {}).get("ownerReferences") or []
        return any(each.get("uid") == self.reference["uid"] for each in references)
