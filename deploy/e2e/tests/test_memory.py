"""Under the limit that the manual's formula gives, plugins that do their worst do not end the host."""

import base64
import json
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from cluster import CommandFailed, Namespace, condition, eventually, oarlock, run
from puppet import component
from release import PLUGINS, await_loaded, helm, leader, metrics, restarts

# No test follows, so the host need not be rolled back to the chart's values.
pytestmark = [pytest.mark.last, pytest.mark.long]

NAMES = ["greedy", "wordy"]
# In MiB.
TOTAL, COMPILE, RECORDINGS, CACHE, HOST_CALL, COMPONENT = 192, 128, 16, 16, 2, 1
LIMIT = (
    96 + 2 * TOTAL + COMPILE + 2 * COMPONENT + RECORDINGS + len(NAMES) * (CACHE + 12 * HOST_CALL)
)
SETTINGS = {
    "workers": 32,
    "retry": {"cap": "1s"},
    "limits": {"cacheMemory": f"{CACHE}Mi", "hostCallBytes": f"{HOST_CALL}Mi"},
}
SECRETS = {"apiVersion": "v1", "kind": "Secret"}
WORST = {
    "memory": [{"do": "allocate", "mib": 60}, {"do": "list", **SECRETS}],
    "secrets": [
        {"do": "list", **SECRETS, "as": "page"},
        {
            "do": "list",
            **SECRETS,
            "options": {"continue": "$/page/next"},
            "as": "page",
            "if": "$/page/next",
            "times": 12,
        },
    ],
    "rows": [
        {"do": "repeat", "text": '{"a":1},', "count": 20_000, "as": "rows"},
        {"do": "status", "status": '{"rows":[${/rows}{}]}'},
    ],
    "reads": [
        {"do": "get", **SECRETS, "name": "${/object/metadata/name}-${/index}", "times": 2000}
    ],
}


@pytest.fixture
def capped(host, tmp_path):
    values = f"memory.guests={TOTAL}Mi,memory.compile={COMPILE}Mi,resources.limits.memory={LIMIT}Mi"
    helm("upgrade", "--set", values)
    (tmp_path / "settings.yaml").write_text(json.dumps(SETTINGS))
    reads = {"apiGroups": [""], "resources": ["secrets"], "verbs": ["get", "list"]}
    for name in NAMES:
        (tmp_path / f"{name}.wasm").write_bytes(component(name, "Glutton", [reads], validates=True))
        oarlock("install", tmp_path / f"{name}.wasm", "--settings", tmp_path / "settings.yaml")
        await_loaded(name)
    run("kubectl", "create", "namespace", "e2e-memory")
    yield Namespace("e2e-memory")
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: oarlock("uninstall", name, "--delete-crds"), NAMES))
    run("kubectl", "delete", "namespace", "e2e-memory", "--wait=false")


def test_the_formula_holds_under_a_real_limit(capped):
    def create(resources):
        capped.kubectl("create", "--filename=-", stdin="\n".join(map(json.dumps, resources)))

    def glutton(plugin, name, **spec):
        spec = {"validate": [{"do": "allocate", "mib": 20}], **spec}
        header = {"apiVersion": f"{plugin}.example.com/v1", "kind": "Glutton"}
        return {**header, "metadata": {"name": name}, "spec": spec}

    def review(number):
        # The API server gives up on some of them, as it may.
        with suppress(CommandFailed):
            capped.create(glutton(NAMES[number % 2], "big", big="x" * 900_000), "--dry-run=server")

    def calls():
        lines = metrics(leader()).splitlines()
        return sum(
            float(line.split()[1])
            for line in lines
            if line.startswith("controller_runtime_reconcile_total")
        )

    value = base64.b64encode(os.urandom(600_000)).decode()
    create(
        {**SECRETS, "metadata": {"name": f"s{n}"}, "data": {"key": f"{n:04}{value}"}}
        for n in range(30)
    )
    before = restarts()
    create(
        glutton(plugin, f"{what}-{number}", reconcile=[*steps, {"do": "requeue", "ms": 100}])
        for number in range(8)
        for what, steps in WORST.items()
        for plugin in NAMES
    )
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(review, range(24)))
    eventually(lambda: restarts() != before or calls() > 300)

    assert restarts() == before
    for name in NAMES:
        assert condition(PLUGINS.get("plugins.oarlock.dev", name), "UpToDate")["status"] == "True"
