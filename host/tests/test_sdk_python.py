"""The Python SDK in a built component, run by `oarlock test`."""

import shutil

import pytest
import yaml
from harness import artifacts, condition, run
from test_tutorial import BUILD_TIMEOUT, SAMPLERS, check_sampler

SAMPLE = artifacts.ROOT / "host/tests/sdk_samples/python"


# Each worker would make a build of its own.
pytestmark = pytest.mark.xdist_group("python")


@pytest.fixture(scope="module")
def component(tmp_path_factory):
    """A build takes long, so this one is both the SDK's sampler and the sample database."""
    project = tmp_path_factory.mktemp("python")
    (project / "src").mkdir()
    (project / "pyproject.toml").write_text('[project]\nname = "sampler"\nversion = "1.0.0"\n')
    shutil.copy(SAMPLE / "database.py", project / "src")
    main = SAMPLERS["python"].read_text() + "\nimport database\n\ndatabase.add_to(plugin)\n"
    (project / "src/main.py").write_text(main)
    built = project / "sampler.wasm"
    run([artifacts.oarlock(), "build", project, "--output", built], timeout=BUILD_TIMEOUT)
    return built


@pytest.fixture(scope="module")
def snapshots(component, tmp_path_factory):
    project = tmp_path_factory.mktemp("database")
    cases = shutil.copytree(SAMPLE / "cases", project / "cases")
    command = [artifacts.oarlock(), "test", project, "--plugin", component, "--update"]
    run(command, timeout=BUILD_TIMEOUT)
    files = cases.glob("*.snap.yaml")
    return {file.name.split(".")[0]: yaml.safe_load(file.read_text()) for file in files}


def found(snapshot):
    assert snapshot["outcome"] == "done"
    return snapshot["status"]["found"]


def test_unchanged_sources_give_the_same_component(component, tmp_path):
    again = tmp_path / "again.wasm"
    run([artifacts.oarlock(), "build", component.parent, "--output", again], timeout=BUILD_TIMEOUT)
    assert again.read_bytes() == component.read_bytes()


def test_webhooks_conversion_and_typed_failures_work(component, tmp_path):
    (tmp_path / "cases").mkdir()
    check_sampler(tmp_path, component, SAMPLERS["python"], "src/main.py")


def test_children_are_found_retained_and_pruned_and_a_secret_is_held(snapshots):
    snapshot = snapshots["children"]
    assert found(snapshot) == {
        "children": ["db-data"],
        "held": "login",
        "stranger": "NotOwned",
        "staleDelete": "Conflict",
    }
    (deleted,) = snapshot["deleted"]
    assert "db-old" in deleted
    written = {each["metadata"]["name"]: each["metadata"] for each in snapshot["children"]}
    assert not written["db-data"].get("ownerReferences")


def test_commands_and_logs_are_read_and_only_public_output_shows(snapshots):
    snapshot = snapshots["pods"]
    assert "never-in-a-status" not in yaml.safe_dump(snapshot)
    answers = found(snapshot)
    assert answers["password"]
    assert (answers["members"], answers["log"]) == ("three voters", "ready to serve")
    assert answers["check"] == "the command exited with 3: a page is torn"
    assert snapshot["exec"][:3] == ["db-0: ctl members", "db-0: ctl password", "db-0: ctl check"]


def test_the_server_answers_a_review_and_tells_its_version_and_resources(snapshots):
    assert found(snapshots["server"]) == {
        "allowed": True,
        "version": [1, 33, "v1.33.2"],
        "servesApps": True,
        "kinds": ["Deployment"],
    }


def test_an_eviction_that_a_budget_forbids_is_pending_and_keeps_its_saved_status(snapshots):
    snapshot = snapshots["evict"]
    assert snapshot["outcome"].startswith("pending: Draining: a budget keeps a member")
    assert snapshot["status"]["found"] == {"step": "Evict"}
    assert condition(snapshot, "Reconciling")["status"] == "True"
    (deleted,) = snapshot["deleted"]
    assert "db-0" in deleted


def test_a_busy_service_is_a_retry_and_its_delay_is_read(snapshots):
    snapshot = snapshots["http"]
    assert snapshot["outcome"].startswith("retry: HttpStatus: the server answered 503")
    assert snapshot["status"]["found"] == {"retryAfter": "30.0"}


def test_a_finalizer_can_be_pending(snapshots):
    assert snapshots["deleted"]["outcome"] == "pending: BackingUp: the last backup still runs"


def test_a_review_has_the_name_and_namespace_of_its_request(snapshots):
    assert snapshots["admitted"]["object"]["metadata"]["labels"] == {"place": "default.db"}
