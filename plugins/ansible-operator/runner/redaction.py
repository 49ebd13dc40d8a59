"""Keeps the values of Secrets that a run has come upon out of its log and its report."""

from __future__ import annotations

import base64
import json
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

MASK = "[redacted]"
# A shorter value, such as "1" or "no", is part of too many other words.
SHORTEST = 4
# A shorter line of a value, such as "data:", is more likely syntax than a secret.
SHORTEST_LINE = 12


def _strings(value: Any) -> list[str]:
    values = value.values() if isinstance(value, dict) else [value]
    return [each for each in values if isinstance(each, str)]


def _values(document: Any) -> Iterator[bytes]:
    """Takes a Secret, a list of them, or any kind of patch to one."""
    if isinstance(document, list):
        for each in document:
            yield from _values(each)
    elif isinstance(document, dict):
        if "op" in document:
            field = str(document.get("path")).lstrip("/").partition("/")[0]
            document = {field: document.get("value")}
        for text in _strings(document.get("stringData")):
            yield text.encode(errors="replace")
        for text in _strings(document.get("data")):
            # A role that forgot to encode a value has still sent it.
            yield text.encode(errors="replace")
            with suppress(ValueError):
                yield base64.b64decode(text, validate=True)
        yield from _values(document.get("items"))


def _forms(value: bytes) -> set[str]:
    text = value.decode(errors="replace").strip()
    if len(text) < SHORTEST:
        return set()
    # Ansible prints a value as JSON or as Python does, and some output comes line by line.
    escaped = [json.dumps(text), json.dumps(text, ensure_ascii=False), repr(text)]
    lines = [line.strip() for line in text.splitlines()]
    return {
        text,
        base64.b64encode(value).decode(),
        *(each[1:-1] for each in escaped),
        *(line for line in lines if len(line) >= SHORTEST_LINE),
    }


class Redactor:
    def __init__(self) -> None:
        self._known: set[str] = set()
        self._lock = threading.Lock()

    def learn(self, secrets: Any) -> None:
        self.learn_values(_values(secrets))

    def learn_values(self, values: Iterable[bytes]) -> None:
        forms = {form for value in values for form in _forms(value)}
        with self._lock:
            self._known |= forms

    def redact(self, text: str) -> str:
        with self._lock:
            found = [form for form in self._known if form in text]
        # A value may be part of a longer one, whose rest would otherwise show.
        for form in sorted(found, key=len, reverse=True):
            text = text.replace(form, MASK)
        return text
