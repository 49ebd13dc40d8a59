"""Finds the values that the run's own pod is given from Secrets."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from api import Json


def given_to(pod: Json, environment: Mapping[bytes, bytes] = os.environb) -> Iterator[bytes]:
    """`pod` is a pod's spec. An `envFrom` is left out, since only its Secret tells its names."""
    container = pod["containers"][0]
    for variable in container.get("env") or []:
        if "secretKeyRef" in (variable.get("valueFrom") or {}):
            yield environment.get(variable["name"].encode(), b"")
    volumes = {each["name"]: each for each in pod.get("volumes") or []}
    for mount in container.get("volumeMounts") or []:
        volume = volumes.get(mount["name"], {})
        sources = [volume, *((volume.get("projected") or {}).get("sources") or [])]
        if any("secret" in each for each in sources):
            root = Path(mount["mountPath"])
            for file in [root, *root.rglob("*")]:
                with suppress(OSError):
                    yield file.read_bytes()


def whole_secrets_of(pod: Json) -> list[str]:
    """The names of the Secrets under `envFrom`."""
    sources = pod["containers"][0].get("envFrom") or []
    return [each["secretRef"]["name"] for each in sources if each.get("secretRef")]
