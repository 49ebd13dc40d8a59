"""The TypeScript SDK in a built component. A build is slow, so all these tests share one."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from harness import CONFIG_MAP, artifacts, condition, run, wait_for
from test_tutorial import SAMPLERS, check_sampler
from webhooks import PATIENT, PATIENT_HOST

SAMPLE = Path(__file__).parent / "sdk_samples/typescript"
# A debug host on a busy machine compiles an interpreter slowly.
PATIENTLY = {"timeout": 660}
# Each worker would make a build of its own.
pytestmark = pytest.mark.xdist_group("typescript")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("typescript") / "sampler"
    shutil.copytree(SAMPLE, folder)
    for name in ("sampler.ts", "database.ts"):
        shutil.copy(artifacts.ROOT / "plugins/sdk-typescript/tests" / name, folder / "src")
    for name in ("package.json", "node_modules"):
        (folder / name).symlink_to(artifacts.ROOT / "examples/record-keeper" / name)
    return folder


@pytest.fixture(scope="module")
def component(project):
    return Path(run([artifacts.oarlock(), "build", project], **PATIENTLY).stdout.strip())


@pytest.fixture(scope="module")
def snapshots(project, component, compile_cache):
    command = [artifacts.oarlock(), "test", project, "--plugin", component, "--update"]
    env = {"KUBECONFIG": "/dev/null", "OARLOCK_CACHE_DIR": str(compile_cache)}
    run(command, env=env, **PATIENTLY)
    written = project.glob("cases/*.snap.yaml")
    return {path.name.split(".")[0]: yaml.safe_load(path.read_text()) for path in written}


def answers(snapshot):
    """What the host answered in the first pass, which the plugin puts into an Event."""
    told = [each["message"] for each in snapshot.get("events", []) if each["reason"] == "Answered"]
    assert told, snapshot
    return json.loads(told[0])


def test_the_bundler_passes_over_an_unused_module_of_node_and_warns_of_intl(project, component):
    folder = project.parent / "bundled"
    shutil.copytree(project / ".oarlock/sdk", folder / ".oarlock/sdk")
    (folder / "node_modules").symlink_to(project / "node_modules")
    library = folder / "src/node_modules/library/index.js"
    library.parent.mkdir(parents=True)
    library.write_text(
        'const fs = require("fs/promises");\n'
        "exports.read = () => fs.readFile();\n"
        "exports.format = () => new Intl.NumberFormat();\n"
    )
    bundle = [artifacts.tool("node"), ".oarlock/sdk/bundle.mjs"]
    main = folder / "src/main.ts"
    main.write_text('import * as all from "library/index.js";\nexport default all;\n')
    assert "library/index.js uses Intl" in run(bundle, cwd=folder).stderr
    main.write_text('import * as all from "node:fs";\nexport default all;\n')
    assert "src/main.ts imports node:fs" in run(bundle, cwd=folder, code=1).stderr


def test_the_bundler_spells_out_unicode_properties_and_warns_of_a_network_client(
    project, component
):
    folder = project.parent / "unicode"
    shutil.copytree(project / ".oarlock/sdk", folder / ".oarlock/sdk")
    (folder / "node_modules").symlink_to(project / "node_modules")
    (folder / "src/node_modules/axios").mkdir(parents=True)
    (folder / "src/node_modules/axios/index.js").write_text("")
    pattern = r"/^\p{Lu}[\p{Ll}\d]+\P{ASCII}\\p\{$/u"
    (folder / "src/main.ts").write_text(
        f'import "axios";\nglobalThis.word = "é😀" && {pattern};\nexport default {{}};\n'
    )
    said = run(["node", ".oarlock/sdk/bundle.mjs"], cwd=folder).stderr
    assert "src/main.ts imports axios, which needs sockets" in said

    bundled = (folder / ".oarlock/plugin.js").read_text().splitlines()
    (line,) = (each for each in bundled if each.startswith("globalThis.word"))
    assert "{Lu}" not in line and "{ASCII}" not in line
    words = json.dumps([r"Éa1😀\p{", r"éa1😀\p{", r"Éa1a\p{"])
    (folder / "try.js").write_text(f"{line}\nconsole.log({words}.map((w) => word.test(w)).join())")
    assert run(["node", "try.js"], cwd=folder).stdout.strip() == "true,false,false"


def test_webhooks_conversion_and_typed_failures_work(component, tmp_path):
    (tmp_path / "cases").mkdir()
    check_sampler(tmp_path, component, SAMPLERS["typescript"], "src/sampler.ts")


def test_commands_run_and_logs_are_read(snapshots):
    snapshot = snapshots["commands"]
    assert answers(snapshot) == {"role": "primary, é\n", "log": "accepting connections\n"}
    assert snapshot["exec"][:2] == ["db-0: psql -f -", "db-1: pg_isready"]
    assert snapshot["outcome"] == "retry: ExitCode: the command exited with 2: no response"


def test_a_pod_is_evicted_unless_its_budget_forbids_it(snapshots):
    snapshot = snapshots["removals"]
    assert answers(snapshot) == {"evicted": True, "protected": True, "deleted": True}
    assert sorted(snapshot["deleted"]) == ["ConfigMap default/lock", "Pod default/db-1"]


def test_children_are_found_retained_and_pruned_and_a_secret_is_held(snapshots):
    snapshot = snapshots["children"]
    assert answers(snapshot) == {
        "current": {"key": "value"},
        "absent": True,
        "foreign": True,
        "own": ["current", "found"],
        "all": ["current", "found", "legacy"],
        "pruned": ["legacy"],
        "held": "Secret",
    }
    assert snapshot["deleted"] == ["ConfigMap default/legacy"]


def test_the_server_answers_a_review_and_describes_itself(snapshots):
    assert answers(snapshots["server"]) == {
        "review": {"allowed": True},
        "version": {"major": 1, "minor": 33, "gitVersion": "v1.33.2"},
        "hasApps": True,
        "kinds": ["Deployment"],
    }


def test_pending_work_keeps_the_status_that_it_saved(snapshots):
    snapshot = snapshots["pending"]
    assert snapshot["outcome"].startswith("pending: Restoring: the backup is being read")
    assert snapshot["status"]["step"] == "Restore"
    assert condition(snapshot, "Reconciling")["status"] == "True"


def test_a_busy_service_is_retried_with_its_delay(snapshots):
    snapshot = snapshots["throttled"]
    assert answers(snapshot) == {"retryAfterMs": 30_000}
    assert snapshot["http"][0] == 'POST https://db.example/search {"user":"ann"}'
    assert snapshot["outcome"].startswith("retry: HttpStatus: the server answered 503")


def test_a_review_names_its_object(snapshots):
    assert snapshots["admitted"]["warnings"] == ["default/main"]


def test_an_integer_over_53_bits_passes_through_unchanged(site, component):
    big = 2**53 + 1
    site.start_host("--compile-timeout", "10m", *PATIENT_HOST)
    site.install(component, "--timeout", "10m", webhooks=True, settings=PATIENT, **PATIENTLY)

    old, hub = (("samples.oarlock.dev/" + version, "Widget") for version in ("v1beta1", "v1"))
    widget = {"apiVersion": old[0], "kind": old[1], "metadata": {"name": "w"}}
    widget["spec"] = {"count": big}
    wait_for(lambda: site.create(widget, dryRun="All")["spec"]["colour"], "the webhooks")
    assert site.create(widget)["spec"] == {"count": big, "colour": "red"}

    wait_for(lambda: condition(site.get(*hub, "w"), "Ready")["reason"], equals="Sampled")
    stored = site.get(*hub, "w")
    assert (stored["spec"]["size"], stored["status"]["size"]) == (big, big)
    assert json.loads(site.get(*CONFIG_MAP, "w")["data"]["spec"]) == stored["spec"]
