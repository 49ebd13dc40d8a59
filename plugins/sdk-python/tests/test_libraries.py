from importlib import import_module
from pathlib import Path

import pytest

from oarlock.errors import from_exception
from oarlock.libraries import explain_at_build


@pytest.mark.parametrize(
    ("library", "needs", "words"),
    [
        ("pydantic", "fast_core", ["pydantic needs fast_core", "native code", "dataclasses"]),
        ("kubernetes", "winreg", ["kubernetes needs winreg", "no sockets", "`cx`"]),
        ("forgetful", "absent", ["absent is not installed", ".venv"]),
    ],
)
def test_a_library_that_cannot_be_imported_is_named_with_the_cause_and_the_remedy(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, library: str, needs: str, words: list[str]
) -> None:
    (tmp_path / library).mkdir()
    (tmp_path / library / "__init__.py").write_text(f"import {needs}")
    (tmp_path / "fast_core.cpython-30-other.so").touch()
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ModuleNotFoundError) as raised:
        import_module(library)
    message = explain_at_build(raised.value)
    assert all(word in message for word in words), message


def test_a_late_import_says_where_to_put_it() -> None:
    failure = from_exception(ModuleNotFoundError(name="_strptime"), "src", lambda _: None)
    assert failure.message.endswith("add `import _strptime` at the top of src/main.py")
