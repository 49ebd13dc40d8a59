"""The life of one Bestie on a real PostgreSQL. Each test starts where the one before it ended."""

import re

import pytest
from besties import NAME, SEEDED, bestie, post, served
from cluster import IMAGES, ROOT, condition, eventually, names, run
from release import leader, metrics

pytestmark = pytest.mark.usefixtures("bestie_plugin")

# After one adoption and one arrival. A second seed would bring Mango back, and double the others.
EDITED = ["Biscuit", "Pepper", "Waffle"]


@pytest.fixture(scope="module")
def home(shared_namespace):
    shared_namespace.create(bestie("1"))
    shared_namespace.await_ready("bestie", NAME)
    return shared_namespace


def app_pods(home):
    return home.all("pods", f"app.kubernetes.io/instance={NAME},app.kubernetes.io/component=app")


def await_metric(home, name, value):
    """A call's metrics follow its status."""
    sample = re.compile(rf'^{name}{{.*namespace="{home.name}".*}} (\S+)$', re.MULTILINE)

    def has_value():
        assert sample.findall(metrics(leader())) == [value]
        return True

    eventually(has_value)


def test_it_gets_a_database_is_seeded_and_serves_rows(home):
    assert served(home) == ("1", SEEDED)
    status = home.get("bestie", NAME)["status"]
    assert (status["appversion"], status["databaseProvider"]) == ("1", "BuiltIn")
    assert status["podstatus"] == [
        f"{pod} : Running : {IMAGES}/pets:1" for pod in names(app_pods(home))
    ]


def test_deleting_the_finished_job_does_not_seed_again(home):
    post(home, "/adopt/Mango")
    post(home, "/foster/Waffle")
    home.kubectl("delete", "job", f"{NAME}-job")
    # An edit that has been observed proves a reconcile after the deletion.
    home.edit("bestie", NAME, host="pets.example.org")
    home.await_ready("bestie", NAME)
    assert home.all("jobs") == []
    assert served(home) == ("1", EDITED)


def test_an_upgrade_backs_up_then_migrates_then_rolls(home):
    home.edit("bestie", NAME, version="2")
    assert home.await_ready("bestie", NAME)["status"]["appversion"] == "2"
    [pod] = eventually(lambda: len(pods := app_pods(home)) == 1 and pods)
    assert served(home) == ("2", EDITED)

    backup, migration = (home.get("job", f"{NAME}-{job}") for job in ("backup", "migrate"))
    assert finished_at(home, backup) <= migration["metadata"]["creationTimestamp"]
    assert finished_at(home, migration) <= pod["metadata"]["creationTimestamp"]
    assert "applied 2-vaccinated" in home.kubectl("logs", f"job/{NAME}-migrate")
    await_metric(home, "bestie_upgrade_counter", "1")


def finished_at(home, job):
    pods = home.all("pods", f"batch.kubernetes.io/controller-uid={job['metadata']['uid']}")
    [pod] = [pod for pod in pods if pod["status"]["phase"] == "Succeeded"]
    return pod["status"]["containerStatuses"][0]["state"]["terminated"]["finishedAt"]


def test_a_failing_migration_leaves_the_old_version_serving(home):
    before = names(app_pods(home))
    home.edit("bestie", NAME, version="3")
    eventually(
        lambda: (
            condition(home.get("bestie", NAME), "DatabaseMigrated")["reason"] == "MigrationFailed"
        )
    )
    failed = home.get("bestie", NAME)
    assert condition(failed, "Ready")["status"] == "False"
    assert failed["status"]["appversion"] == "2"
    assert 'column "chip"' in home.kubectl("logs", f"job/{NAME}-migrate")
    assert names(app_pods(home)) == before
    assert served(home) == ("2", EDITED)
    await_metric(home, "bestie_upgrade_failure", "1")


def test_the_backup_restores_by_the_commands_in_the_docs(home):
    post(home, "/adopt/Biscuit")
    post(home, "/foster/Latecomer")
    assert served(home) == ("2", ["Latecomer", "Pepper", "Waffle"])

    manual = (ROOT / "docs/bestie.md").read_text()
    section = manual.split("### Restoring a built-in backup")[1].split("\n## ")[0]
    script = "".join(re.findall(r"```sh\n(.*?)```", section, re.DOTALL))
    script = re.sub("(?m)^NAME=.*", f"NAME={NAME}", script)
    script = re.sub("(?m)^VERSION=.*", "VERSION=2", script)
    run("bash", "-ec", f'kubectl() {{ command kubectl -n {home.name} "$@"; }}\n{script}')

    home.await_ready("bestie", NAME)
    assert served(home) == ("2", EDITED)
    await_metric(home, "bestie_upgrade_failure", "0")


def test_deleted_and_created_again_it_still_has_its_rows(home):
    home.kubectl("delete", "bestie", NAME, "--cascade=foreground")
    assert app_pods(home) == []
    # A new server has to find the rows on the volume.
    home.kubectl("delete", "pod", f"{NAME}-db-0")

    home.create(bestie("2"))
    home.await_ready("bestie", NAME)
    assert served(home) == ("2", EDITED)
    assert f"{NAME}-job" not in names(home.all("jobs"))
