"""What the path of a request names."""

from __future__ import annotations

from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit


class Place(NamedTuple):
    api_version: str
    namespace: str
    plural: str
    name: str = ""
    subresource: str = ""

    @property
    def group(self) -> str:
        return self.api_version.rpartition("/")[0]

    def object_path(self) -> str:
        root = "/apis" if self.group else "/api"
        scope = f"/namespaces/{self.namespace}" if self.namespace else ""
        return f"{root}/{self.api_version}{scope}/{self.plural}/{quote(self.name, safe='')}"


def place_of(target: str) -> Place | None:
    """None for a path that names no objects, such as one of discovery."""
    steps = [unquote(step) for step in urlsplit(target).path.split("/") if step]
    length = {"api": 2, "apis": 3}.get(steps[0] if steps else "")
    if length is None or len(steps) <= length:
        return None
    api_version, rest, namespace = "/".join(steps[1:length]), steps[length:], ""
    # Those two are subresources of the Namespace itself.
    if rest[0] == "namespaces" and len(rest) > 2 and rest[2] not in ("status", "finalize"):
        namespace, rest = rest[1], rest[2:]
    return Place(api_version, namespace, *rest[:3])
