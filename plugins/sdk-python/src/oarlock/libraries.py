"""Explains why a library cannot be imported in a plugin, and what to do about it.

A plugin is the interpreter's memory once `src/main.py` has been imported. It has no files,
sockets or native code, so a call can use only the modules that were loaded by then.
"""

import os
import sys
from importlib import import_module
from traceback import walk_tb

# What the standard library imports only when a call first needs it. Many libraries get there.
_CODECS = (
    "ascii",
    "idna",
    "latin_1",
    "raw_unicode_escape",
    "unicode_escape",
    "utf_8_sig",
    "utf_16",
)
_STANDARD_IMPORTED_LATE = ("_strptime", *(f"encodings.{name}" for name in _CODECS))

# What these libraries import only when a call first needs it.
_IMPORTED_LATE = {"jinja2": "jinja2.debug"}

_NATIVE = (".so", ".pyd")

_REMEDIES = {
    **dict.fromkeys(
        ["bcrypt", "cryptography"], "use hashlib and hmac, or let cert-manager or a Job do it"
    ),
    **dict.fromkeys(
        ["psycopg", "psycopg2", "pymysql", "redis"], "run its client in a Pod with `cx.exec`"
    ),
    **dict.fromkeys(["boto3", "botocore"], "call the service's API with `cx.http`"),
    "jsonschema": "use fastjsonschema, which is pure Python",
    "jwt": "sign the token with hmac and base64",
    "pydantic": "describe the spec and the config with dataclasses",
    "kubernetes": "reach the cluster through `cx`, and write objects as dicts",
    **dict.fromkeys(["aiohttp", "httpx", "requests", "urllib3"], "send requests with `cx.http`"),
}


def import_late_modules() -> None:
    for module in _STANDARD_IMPORTED_LATE:
        import_module(module)
    for library, module in _IMPORTED_LATE.items():
        if library in sys.modules:
            import_module(module)


def explain_at_build(error: ImportError) -> str:
    missing, library = error.name or "", _importer(error)
    is_absent = isinstance(error, ModuleNotFoundError)
    if is_absent and missing.partition(".")[0] in sys.stdlib_module_names:
        cause = "a plugin's Python lacks that module, since it has no sockets, threads or processes"
    elif (error.path or "").endswith(_NATIVE) or (is_absent and _is_native(missing)):
        cause = "that module is native code, which a plugin cannot load"
    elif is_absent:
        return f"{missing} is not installed; install its package in the project's .venv"
    elif library in _REMEDIES:
        return f"{library} cannot be loaded in a plugin ({error}); {_REMEDIES[library]}"
    else:
        return str(error)
    remedy = _REMEDIES.get(library or "", "use a library that is pure Python and does no I/O")
    return f"{library or 'the plugin'} needs {missing}, and {cause}; {remedy}"


def explain_in_call(error: ModuleNotFoundError) -> str:
    return f"a call cannot load a module, so add `import {error.name}` at the top of src/main.py"


def _importer(error: ImportError) -> str | None:
    """The first installed package on the way to the import, which is the one that was asked for."""
    for frame, _ in walk_tb(error.__traceback__):
        package = str(frame.f_globals.get("__package__") or "").partition(".")[0]
        if package and package != "oarlock" and package not in sys.stdlib_module_names:
            return package
    return None


def _is_native(module: str) -> bool:
    *packages, name = module.split(".")
    folders = (os.path.join(root, *packages) for root in sys.path)
    files = (file for folder in folders if os.path.isdir(folder) for file in os.listdir(folder))
    return any(file.startswith(f"{name}.") and file.endswith(_NATIVE) for file in files)
