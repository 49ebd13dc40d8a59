"""The manual's code is copied from files that other tests compile or run, and its links work."""

import re

import pytest
from harness import artifacts

ROOT = artifacts.ROOT
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# The file from which each page takes its code in one language.
SOURCES = {
    ("README.md", "rust"): "plugins/sdk/src/lib.rs",
    ("sdk.md", "yaml"): "examples/record-keeper/cases/missing.yaml",
    ("sdk-python.md", "python"): "plugins/sdk-python/tests/manual.py",
    ("sdk-rust.md", "rust"): "plugins/sdk/tests/manual.rs",
    ("sdk-typescript.md", "ts"): "plugins/sdk-typescript/tests/manual.ts",
    ("stateful.md", "rust"): "examples/database-users/src/once.rs",
}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_snippet_is_part_of_a_tested_file(page):
    for language, snippet in BLOCK.findall(page.read_text()):
        source = SOURCES.get((page.name, language))
        assert source or language not in ("rust", "python", "ts"), "name its file in SOURCES"
        if source:
            # A doctest is behind comment marks.
            code = re.sub(r"(?m)^//! ?", "", (ROOT / source).read_text())
            assert snippet in code, f"{source} differs from this:\n{snippet}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text()))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
