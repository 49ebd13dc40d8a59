"""A live cluster goes from the last release to this one, by the steps in CHANGELOG.md.

Users work all through each step. Each test starts where the one before it ended. Steps 1 to 3 ask
for nothing here, as no config has a value that is read differently and there is no quota.
"""

import difflib
import hashlib
import json
import re
from contextlib import contextmanager

import pytest
from besties import NAME, SEEDED, bestie, post, served
from cluster import DIST, IMAGES, ROOT, CommandFailed, condition, eventually, names, oarlock, run
from pages import GROUP, PAGES, Editor, page
from release import CHART, HOST, PLUGINS, await_loaded, helm, leader, metrics, replicas, restarts

pytestmark = pytest.mark.long

KINDS = {"webpage": PAGES, "bestie": "besties"}
# Kubernetes writes the status of these when it likes, so their resourceVersion proves nothing.
WORKLOADS = ["Deployment", "Job", "Pod", "ReplicaSet", "StatefulSet"]
CHILDREN = [*WORKLOADS, "ConfigMap", "Ingress", "PersistentVolumeClaim", "Secret", "Service"]


class Users(Editor):
    """With each page they also edit the Bestie, add a row, and visit a page that nobody edits."""

    def __init__(self, namespace, prefix):
        super().__init__(namespace, prefix)
        self.pets = []
        self.visits = set()
        self.host = None

    def edit(self, name, content):
        super().edit(name, content)
        self.namespace.edit("bestie", NAME, host=f"{name}.example.org")
        self.host = f"{name}.example.org"
        post(self.namespace, f"/foster/{name}")
        self.pets.append(name)
        self.visits.add(self.namespace.http("live-service"))

    def assert_nothing_was_lost(self):
        super().assert_nothing_was_lost()
        self.namespace.await_ready("bestie", NAME)
        [rule] = self.namespace.get("ingress", f"{NAME}-ingress")["spec"]["rules"]
        assert rule["host"] == self.host
        assert self.visits == {"untouched"}


def status(plugin):
    return PLUGINS.get("plugins.oarlock.dev", plugin)["status"]


def runs(plugin):
    return status(plugin)["active"]["digest"]


def digest(component):
    return f"sha256:{hashlib.sha256(component.read_bytes()).hexdigest()}"


def stored_revisions():
    return {
        each["metadata"]["name"]: each["metadata"]["resourceVersion"]
        for each in HOST.all("configmaps", "oarlock.dev/stored-for")
    }


def children(home):
    """What a write, a recreation or a restart would change, for each child that no edit is for."""
    found = {}
    listed = home.kubectl("get", ",".join(CHILDREN), "--output=json", "--show-managed-fields")
    for child in json.loads(listed)["items"]:
        kind, metadata = child["kind"], child["metadata"]
        if kind in WORKLOADS:
            containers = child.pop("status").get("containerStatuses", [])
            child["containers"] = [
                (each["containerID"], each["restartCount"]) for each in containers
            ]
            del metadata["resourceVersion"]
            metadata["managedFields"] = [
                each for each in metadata["managedFields"] if each.get("subresource") != "status"
            ]
        found[kind, metadata["name"]] = child
    del found["Ingress", f"{NAME}-ingress"]
    return found


def await_idle(home):
    """Waits until the leader has been through every object, so that it has no write left to do."""

    def is_idle(plugin):
        text = metrics(leader())

        def total(metric):
            samples = re.findall(rf'(?m)^{metric}{{.*controller="{plugin}.*}} (\S+)$', text)
            assert samples, f"the leader has no {metric} for {plugin}"
            return sum(map(float, samples))

        assert total("controller_runtime_reconcile_total") >= len(home.all(KINDS[plugin]))
        return total("workqueue_depth") == total("controller_runtime_active_workers") == 0

    for plugin in KINDS:
        eventually(lambda plugin=plugin: is_idle(plugin))


def await_rollout(plugin):
    """A rollout is complete once its revision has reconciled every object."""

    def is_complete():
        now = status(plugin)
        assert (now["rollout"]["revision"], now["rollout"]["phase"]) == (
            now["active"]["revision"],
            "Complete",
        )
        return True

    eventually(is_complete)


@contextmanager
def in_use(home, step, *, compared=lambda child: child):
    """The block may refuse no edit, lose no edit or row, and change no child that was there."""
    before, (_, pets) = children(home), served(home)
    # A round of the users takes seconds, in which a short outage of the webhooks could hide.
    with Users(home, step) as users, Editor(home, f"{step}-quick") as editor:
        yield
    for each in (users, editor):
        assert each.refusals == []
        each.assert_nothing_was_lost()
    await_idle(home)
    assert sorted(served(home)[1]) == sorted(pets + users.pets)
    after = children(home)
    assert before.keys() - after.keys() == set()
    for key, child in before.items():
        lines = (json.dumps(compared(each), indent=1).splitlines() for each in (child, after[key]))
        if change := "\n".join(difflib.unified_diff(*lines, lineterm="")):
            pytest.fail(f"{key} has changed:\n{change}")
    # A second seed, a migration or a roll would show as a new Job or Pod.
    new = {name for _, name in after.keys() - before.keys()}
    assert {name for name in new if not name.startswith(f"{step}-")} == set()
    assert set(restarts().values()) == {0}
    print(f"{step}: {len(users.accepted | editor.accepted)} new pages, {len(before)} old children")


@pytest.fixture(scope="module")
def old(released):
    return released / "dist"


@pytest.fixture(scope="module")
def home(old, shared_namespace, tmp_path_factory):
    """All that the release made: two revisions of WebPage, Bestie, and objects that are in use."""
    config = tmp_path_factory.mktemp("webpage") / "config.yaml"
    config.write_text(f"defaultImage: {IMAGES}/nginx:1\n")
    for component in ("webpage-tiered.wasm", "webpage.wasm"):
        run(old / "oarlock", "install", old / component, "--name", "webpage", "--config", config)
    run(old / "oarlock", "install", old / "bestie.wasm")
    for plugin in KINDS:
        await_loaded(plugin)

    home = shared_namespace
    home.create(bestie("1"))
    home.create(page("live", content="untouched", domain="live.example.org"))
    home.await_ready("bestie", NAME)
    home.await_ready(PAGES, "live")
    assert eventually(lambda: home.http("live-service")) == "untouched"
    assert served(home) == ("1", SEEDED)
    post(home, "/adopt/Mango")
    await_idle(home)
    yield home
    for plugin in KINDS:
        oarlock("uninstall", plugin, "--release-finalizers", "--delete-crds")


def test_the_release_itself_changes_nothing_under_this_use(home, released):
    """Otherwise a later failure would say nothing about the upgrade."""
    assert run(released / "dist/oarlock", "--version") != oarlock("--version")
    with in_use(home, "released"):
        pass


def test_helm_may_keep_the_users_values_but_not_the_old_defaults(home):
    upgrade = ("helm", "upgrade", "oarlock", CHART, "--namespace", HOST.name, "--dry-run=server")
    with pytest.raises(CommandFailed, match="pass --reset-then-reuse-values"):
        run(*upgrade, "--reuse-values")
    assert "kind: ValidatingAdmissionPolicy" in run(*upgrade, "--reset-then-reuse-values")


def test_step_4_upgrades_the_host_under_the_old_plugins(home):
    pods, stored = names(replicas()), stored_revisions()
    revisions = {plugin: (status(plugin)["active"], status(plugin)["history"]) for plugin in KINDS}
    with in_use(home, "host"):
        helm("upgrade")
        eventually(lambda: leader() in names(replicas()) - pods)

    for pod in names(replicas()):
        assert HOST.kubectl("exec", pod, "--", "/oarlock", "--version") == oarlock("--version")
    assert stored_revisions() == stored
    for plugin, (active, history) in revisions.items():
        assert (status(plugin)["active"], status(plugin)["history"]) == (active, history)
    shipped = ROOT / "host/assets/plugin-crd.yaml"
    wanted = json.loads(run("kubectl", "create", "--dry-run=client", "-o=json", "-f", shipped))
    assert HOST.get("crd", "plugins.oarlock.dev")["spec"]["versions"] == wanted["spec"]["versions"]


def test_step_5_installs_the_old_plugins_again_as_the_same_revisions(home, old):
    before = {plugin: status(plugin)["active"] for plugin in KINDS}
    with in_use(home, "again"):
        for plugin in KINDS:
            oarlock("install", old / f"{plugin}.wasm")

    assert {plugin: status(plugin)["active"] for plugin in KINDS} == before
    for crd in (f"webpages.{GROUP}", "besties.pets.bestie.com"):
        assert HOST.get("crd", crd)["metadata"]["annotations"]["helm.sh/resource-policy"] == "keep"


def install_rebuilt_plugins():
    for plugin in KINDS:
        component = DIST / f"{plugin}.wasm"
        assert runs(plugin) != digest(component)
        oarlock("install", component)
        await_rollout(plugin)
        assert runs(plugin) == digest(component)


def test_step_6_installs_the_rebuilt_plugins(home):
    with in_use(home, "rebuilt"):
        install_rebuilt_plugins()


def test_step_7_finds_nothing_kept(home):
    for plugin in KINDS:
        shown = json.loads(oarlock("status", plugin, "--output=json"))
        assert not shown["status"].get("kept")
        for name in ("Ready", "UpToDate", "WebhooksReady"):
            assert condition(shown, name)["status"] == "True"


def but_for_the_tier(child):
    """The tiered revision labels a page's children, and with that write the host annotates them."""
    metadata = child["metadata"]
    is_a_pages = metadata.get("labels", {}).get("app.kubernetes.io/name") == "webpage"
    if is_a_pages and child["kind"] != "Pod":
        return {**child, "metadata": metadata["uid"]}
    return child


def test_the_revisions_that_the_release_stored_come_back(home, old):
    """This follows step 6, which must meet the children as the release wrote them."""
    wanted = {"webpage": old / "webpage-tiered.wasm", "bestie": old / "bestie.wasm"}
    with in_use(home, "back", compared=but_for_the_tier):
        for plugin, component in wanted.items():
            stored = {each["digest"]: each["revision"] for each in status(plugin)["history"]}
            oarlock("rollback", plugin, "--to", stored[digest(component)])
            await_rollout(plugin)
            assert runs(plugin) == digest(component)

    expected = {f"{name}-service" for name in names(home.all(PAGES))}
    assert names(home.all("services", "tier=frontend")) == expected


def test_the_rebuilt_plugins_can_follow_the_rollback(home):
    with in_use(home, "forth", compared=but_for_the_tier):
        install_rebuilt_plugins()
    assert home.all("services", "tier") == []


def test_the_rebuilt_plugins_manage_the_old_objects(home):
    _, pets = served(home)
    home.edit(PAGES, "live", content="edited")
    home.edit("bestie", NAME, version="2")
    assert home.await_ready("bestie", NAME)["status"]["appversion"] == "2"
    eventually(lambda: served(home) == ("2", pets))
    eventually(lambda: home.http("live-service") == "edited")
