"""The extra vars of a run."""

from __future__ import annotations

import os
import re
from typing import Any

from api import Json

ACRONYMS = ("HTTP", "URL", "IP")
TWO_NUMBERS = re.compile(r"([a-zA-Z])([0-9]+)([a-zA-Z][0-9]+)")
# A word ends before a capitalised one, or where two or more characters end in a small letter and
# a capital follows.
WORD_BREAK = re.compile(r"(?<=[^_])(?=[A-Z][a-z])|(?<=[^_][a-z])(?=[A-Z])")


class Refused(Exception):
    """The object's content would be more than data to Ansible."""


def snake_case(key: str) -> str:
    """Roles depend on the exact names that operator-sdk gives, so its oddities are kept."""
    key = TWO_NUMBERS.sub(r"\1 \2 \3", key).strip(" ")
    is_capitalised = "A" <= key[:1] <= "Z"
    for acronym in ACRONYMS:
        before, found, after = key.partition(acronym)
        if found:
            if after.startswith("s"):
                found, after = found + "S", after[1:]
            # An acronym that is the whole key still gets an underscore before it.
            key = "_".join(filter(None, [before, found, after])) if after else f"{before}_{found}"
    snake = WORD_BREAK.sub("_", re.sub("[ -]", "_", key)).lower()
    starts_with_acronym = snake.partition("_")[0].upper() in ACRONYMS
    return "_" + snake if is_capitalised and not starts_with_acronym else snake


def _with_snake_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {snake_case(key): _with_snake_keys(each) for key, each in value.items()}
    return [_with_snake_keys(each) for each in value] if isinstance(value, list) else value


def _as_data(value: Any) -> Any:
    """Ansible never takes a string in this wrapping for a template."""
    if isinstance(value, dict):
        for key in value:
            if key.startswith("__ansible_"):
                raise Refused(f"the key {key} has a meaning to Ansible; remove it from the object")
        return {key: _as_data(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_as_data(each) for each in value]
    return {"__ansible_unsafe": value} if isinstance(value, str) else value


def expanded(value: Any) -> Any:
    """A value of watches.yaml, with the pod's environment variables put in."""
    if isinstance(value, dict):
        return {key: expanded(each) for key, each in value.items()}
    if isinstance(value, list):
        return [expanded(each) for each in value]
    return os.path.expandvars(value) if isinstance(value, str) else value


def extra_vars(run: Json) -> Json:
    obj = run["object"]
    metadata, spec = obj["metadata"], obj.get("spec")
    spec = spec if isinstance(spec, dict) else {}
    own: Json = _with_snake_keys(spec) if run["snakeCase"] else dict(spec)
    settings = sorted(key for key in own if key.startswith("ansible_"))
    if settings and not run["trustSpec"]:
        # `ansible_python_interpreter`, for one, names a program to run.
        raise Refused(f"the spec would set {settings[0]}, which steers Ansible itself; remove it")
    group = obj["apiVersion"].rpartition("/")[0]
    whole = re.sub("[.-]", "_", f"_{group}_{obj['kind'].lower()}")
    own["ansible_operator_meta"] = {
        "name": metadata["name"],
        "namespace": metadata.get("namespace", ""),
    }
    own.update({whole: obj, f"{whole}_spec": spec})
    return {**(own if run["trustSpec"] else _as_data(own)), **expanded(run["vars"])}
