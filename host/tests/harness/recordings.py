"""Looks for leaks in the recordings that a host keeps.

assert "hunter2" not in recordings.text(site, "a")   # of the Widget `a` in the work namespace
"""

import base64
import contextlib
import json
from collections.abc import Iterator
from typing import Any

from .site import Site


def text(site: Site, name: str, kind: str = "widget") -> str:
    """Every string of every call, and whatever each one holds in base64."""
    shown = site.cli("explain", f"{kind}/{name}", "--in", site.work_ns, "-o", "json").stdout
    calls = [call for explanation in json.loads(shown) for call in explanation["calls"]]
    assert calls, f"no call of {name} is recorded"
    return "\n".join(_strings(calls))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
        with contextlib.suppress(ValueError):
            yield base64.b64decode(value, validate=True).decode(errors="replace")
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
