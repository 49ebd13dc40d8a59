"""Follows docs/tutorial.md in a folder outside the checkout. These tests build plugins."""

import os
import re
import shutil
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
import yaml
from harness import artifacts, run, wait_for
from harness.process import spawn, tail, terminate

TUTORIAL = (artifacts.ROOT / "docs/tutorial.md").read_text()
SECTIONS = dict(part.split("\n", 1) for part in TUTORIAL.split("\n## ")[1:])
BLOCK = re.compile(r"^```(?:sh|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)
SAMPLERS = {
    "python": artifacts.ROOT / "plugins/sdk-python/tests/sampler.py",
    "typescript": artifacts.ROOT / "plugins/sdk-typescript/tests/sampler.ts",
}
BUILD_TIMEOUT = 1200


def commands_of(block):
    """Each command, with the output that the page shows for it. Only a transcript shows any."""
    if not block.startswith("$ "):
        return [(line, "") for line in block.splitlines()]
    entries = (entry.partition("\n") for entry in f"\n{block}".split("\n$ ")[1:])
    return [(command, output.strip()) for command, _, output in entries]


class Reader:
    """Types commands into a shell that keeps its folder and its exports, and a second terminal."""

    def __init__(self, folder, language):
        assert artifacts.ROOT not in folder.parents
        self.language, self.project = language, folder / "greeter"
        self.log, self._state, self._dev = folder / "dev.log", folder / "state.sh", None
        (folder / "bin").mkdir()
        (folder / "bin/oarlock").symlink_to(artifacts.oarlock())
        path = [folder / "bin", os.environ["PATH"]]
        if language == "rust" and "OARLOCK_CARGO" in os.environ:
            path.insert(1, Path(os.environ["OARLOCK_CARGO"]).parent)
        self._env = {
            "PATH": os.pathsep.join(map(str, path)),
            "KUBECONFIG": str(folder / "no-kubeconfig"),
            "KUBECACHEDIR": str(folder / "kubectl-cache"),
            "STATE": str(self._state),
        }
        self._state.write_text(f"cd '{folder}'\n")

    def follow(self, *headings, exits=None):
        """`exits` has the status of each command that is not to exit with 0."""
        for heading in headings:
            # A subsection is for one language, and is named after it.
            common, *subsections = SECTIONS[heading].split("\n### ")
            own = [text for text in subsections if text.split()[0].lower() == self.language]
            for block in BLOCK.findall("\n".join([common, *own])):
                for command, output in commands_of(block):
                    if command.startswith("oarlock dev"):
                        self._start_dev(command)
                    elif output:
                        wait_for(partial(self.type, command), command, equals=output, timeout=120)
                    else:
                        self.type(command, code=(exits or {}).get(command, 0))

    def replace_in_sources(self, old, new):
        for source in (self.project / "src").glob("*.*"):
            source.write_text(source.read_text().replace(old, new))

    def type(self, commands, code=0):
        remember = '{ export -p; printf "cd %q\\n" "$PWD"; } >"$STATE"'
        script = f'. "$STATE"\n{commands}\n{remember}'
        command = ["bash", "-eo", "pipefail", "-c", script]
        return run(command, code=code, env=self._env, timeout=BUILD_TIMEOUT).stdout

    def child_data(self):
        return yaml.safe_load(self.type("kubectl get configmap sample-message -o yaml"))["data"]

    def close(self):
        if self._dev:
            terminate(self._dev, timeout=120)
            print(tail(self.log))

    def _start_dev(self, command):
        self.close()
        self.log.write_text("")
        self._dev = spawn(["bash", "-c", f'. "$STATE"\nexec {command}'], self.log, self._env)
        wait_for(
            lambda: "export KUBECONFIG=" in self.log.read_text() or self._dev.poll() is not None,
            "the cluster",
            timeout=BUILD_TIMEOUT,
        )
        assert self._dev.poll() is None, tail(self.log)


@pytest.fixture
def reader(tmp_path, language):
    with closing(Reader(tmp_path, language)) as made:
        yield made


def line_of(text, file):
    return next(at for at, line in enumerate(file.read_text().splitlines(), 1) if text in line)


@pytest.mark.parametrize(
    "language", ["rust", "python", pytest.param("typescript", marks=pytest.mark.long)]
)
def test_the_tutorial_leads_from_new_to_a_swapped_operator(reader):
    *steps, change, last = (heading for heading, text in SECTIONS.items() if BLOCK.search(text))
    assert last == "Swap on every save", "the next test follows that section"
    reader.follow(*steps)
    reader.replace_in_sources('"message.txt"', '"greeting.txt"')
    reader.follow(change, exits={"oarlock test": 1, "oarlock plan dist/greeter.wasm": 2})

    assert reader.child_data() == {"greeting.txt": "Ahoy"}
    assert "greeting.txt" in (reader.project / "cases/sample.snap.yaml").read_text()
    plugin = yaml.safe_load(reader.type("kubectl -n oarlock-plugins get plugin greeter -o yaml"))
    built = artifacts.digest(reader.project / "dist/greeter.wasm")
    assert plugin["status"]["active"]["digest"] == built != plugin["status"]["history"][0]["digest"]


@pytest.mark.long
@pytest.mark.parametrize("language", ["python"])
def test_dev_swaps_on_save_and_prints_an_exception_with_its_line(reader):
    reader.follow("Make a project", "Swap on every save")
    reader.type('export KUBECONFIG="$PWD/.oarlock/cluster/kubeconfig"')
    wait_for(lambda: reader.type("kubectl apply -f sample.yaml"), "the CRD", timeout=BUILD_TIMEOUT)
    wait_for(reader.child_data, equals={"message.txt": "Hello"}, timeout=BUILD_TIMEOUT)

    reader.replace_in_sources('"message.txt"', '"saved.txt"')
    wait_for(reader.child_data, equals={"saved.txt": "Hello"}, timeout=BUILD_TIMEOUT)

    source = reader.project / "src/main.py"
    source.write_text(source.read_text() + '    raise KeyError("oops")\n')
    wanted = f"KeyError: 'oops' at src/main.py:{line_of('oops', source)}"
    wait_for(lambda: wanted in reader.log.read_text(), wanted, timeout=BUILD_TIMEOUT)


@pytest.mark.parametrize(
    ("language", "present", "missing", "remedy"),
    [
        ("rust", [], "cargo", "rustup"),
        ("python", [], "componentize-py", "pip install componentize-py=="),
        ("typescript", ["node"], "jco", "npm install"),
    ],
)
def test_build_names_a_missing_tool_and_how_to_install_it(
    tmp_path, language, present, missing, remedy
):
    for tool in present:
        (tmp_path / tool).symlink_to(artifacts.tool(tool))
    new = ["new", "greeter", "--group", "example.com", "--kind", "Greeting", "--lang", language]
    run([artifacts.oarlock(), *new], cwd=tmp_path)
    bare = ["env", "-i", f"PATH={tmp_path}", f"HOME={tmp_path}", artifacts.oarlock()]
    error = run([*bare, "build", "greeter"], cwd=tmp_path, code=1).stderr
    assert missing in error and remedy in error


def check_sampler(project, component, source, built_as):
    def widget(**spec):
        metadata = {"name": "1.shop", "namespace": "default"}
        kind = {"apiVersion": "samples.oarlock.dev/v1", "kind": "Widget"}
        return {**kind, "metadata": metadata, "spec": spec}

    thrown = f"unlucky at {built_as}:{line_of('unlucky', source)}"
    old = "samples.oarlock.dev/v1beta1"
    cases = {
        "reconciled": (widget(size=2), ["facts: '5'", "NotFound 404", "x1-shop-", "Unknown"]),
        "terminal": (widget(size=-1), ["terminal", "InvalidSpec"]),
        "admitted": ({"admit": {"object": widget(size=101)}}, ["paintColour", "that is big"]),
        "refused": ({"admit": {"object": widget(size=-1)}}, ["must not be negative"]),
        "thrown": ({"admit": {"object": widget(size=13)}}, [thrown]),
        "converted": ({"convert": {"object": widget(size=7), "to": old}}, ["count: 7"]),
    }
    shutil.rmtree(project / "cases")
    (project / "cases").mkdir()
    for name, (case, _) in cases.items():
        (project / f"cases/{name}.yaml").write_text(yaml.safe_dump(case))
    command = [artifacts.oarlock(), "test", project, "--plugin", component, "--update"]
    run(command, timeout=BUILD_TIMEOUT)
    for name, (_, wanted) in cases.items():
        snapshot = yaml.safe_load_all((project / f"cases/{name}.snap.yaml").read_text())
        text = yaml.safe_dump_all(snapshot, width=1000)
        assert [each for each in wanted if each not in text] == [], text
