"""Finds what was built, or fails and says what to run.

artifacts.oarlock(), artifacts.plugin("webpage"), artifacts.tool("kubectl")
artifacts.digest(path)  # as in a Plugin's status.active.digest
"""

import hashlib
import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]


def oarlock() -> Path:
    return _built(Path(os.environ.get("OARLOCK_BIN", ROOT / "target/debug/oarlock")), "OARLOCK_BIN")


def plugins() -> Path:
    return Path(os.environ.get("OARLOCK_TEST_PLUGINS", ROOT / "target/plugins"))


def plugin(name: str) -> Path:
    return _built(plugins() / f"{name}.wasm", "OARLOCK_TEST_PLUGINS")


def tool(name: str) -> str:
    found = shutil.which(name)
    if not found:
        pytest.fail(f"{name} is not on PATH: run `make test`, which installs it", pytrace=False)
    return found


def digest(component: Path | bytes) -> str:
    content = component if isinstance(component, bytes) else component.read_bytes()
    return "sha256:" + hashlib.sha256(content).hexdigest()


def _built(path: Path, variable: str) -> Path:
    if not path.is_file():
        pytest.fail(f"{path} is missing: run `make test`, or set {variable}", pytrace=False)
    return path.resolve()
