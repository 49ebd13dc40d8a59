"""Which objects a plugin may take over, and what a takeover leaves of other people's fields."""

import json

import children
import pytest
from children import APPLIED_AS, HOLD, LABEL, OWNER, run, uid, workload
from harness import CONFIG_MAP, DEPLOYMENT, Puppet, steps, wait_for
from harness.steps import apply, config_map, ready

far, puppet, site = children.far, children.puppet, children.site

ADOPT = apply(workload(DEPLOYMENT, {"image": "main:2"}), options={"adopt": True})
INSTANCE = "app.kubernetes.io/instance"


@pytest.fixture(scope="module")
def installed(module_site):
    module_site.start_host()
    shared = Puppet(module_site)
    shared.own(*DEPLOYMENT)
    shared.install(watch=[])
    return shared


def deploy_with_sidecar(site, how="create"):
    """A Deployment with a variable that the plugin does not set, and someone else's sidecar."""
    old = workload(DEPLOYMENT, {"env": [{"name": "STALE", "value": "1"}]})
    site.kubectl(*how.split(), "-f", site.file("deployment.yaml", old))
    mount = {"name": "logs", "mountPath": "/logs"}
    pod = {
        "containers": [{"name": "sidecar", "image": "sidecar:1", "volumeMounts": [mount]}],
        "volumes": [{"name": "logs", "emptyDir": {}}],
    }
    patch = {"spec": {"template": {"spec": pod}}}
    return site.patch(*DEPLOYMENT, "child", patch, type="strategic", fieldManager="injector")


def pod_of(deployment):
    pod = deployment["spec"]["template"]["spec"]
    return {each["name"]: each for each in pod["containers"]}, pod.get("volumes")


def images(site):
    containers, _ = pod_of(site.get(*DEPLOYMENT, "child"))
    return {name: each["image"] for name, each in containers.items()}


@pytest.mark.parametrize("how", ["create", "apply", "apply --server-side"])
def test_adopt_takes_the_main_managers_fields_and_leaves_a_sidecar(site, puppet, how):
    old = deploy_with_sidecar(site, how)
    owner = run(puppet, "a", ADOPT)
    new = site.get(*DEPLOYMENT, "child")
    (before, old_volumes), (after, volumes) = pod_of(old), pod_of(new)
    assert (after.get("sidecar"), volumes) == (before["sidecar"], old_volumes)
    assert (after["main"]["image"], after["main"].get("env")) == ("main:2", None)
    assert (uid(new), children.bound_to(site, new)) == (uid(old), uid(owner))

    run(puppet, "a", apply(workload(DEPLOYMENT, {"image": "main:3"})))
    assert pod_of(site.get(*DEPLOYMENT, "child"))[0]["sidecar"] == before["sidecar"]


def test_adopt_leaves_the_sidecar_of_one_who_also_changed_a_field_of_the_plugin(site, puppet):
    deploy_with_sidecar(site)
    patch = {"spec": {"template": {"spec": {"containers": [{"name": "main", "image": "fix:1"}]}}}}
    site.patch(*DEPLOYMENT, "child", patch, type="strategic", fieldManager="injector")
    run(puppet, "a", ADOPT)
    assert images(site) == {"main": "main:2", "sidecar": "sidecar:1"}
    assert pod_of(site.get(*DEPLOYMENT, "child"))[1] == [{"name": "logs", "emptyDir": {}}]


def edit_by_hand(site, **metadata):
    """Changes one of the plugin's fields and adds a sidecar, as one field manager."""
    containers = [{"name": "main", "image": "fix:1"}, {"name": "sidecar", "image": "sidecar:1"}]
    patch = {"metadata": metadata, "spec": {"template": {"spec": {"containers": containers}}}}
    site.patch(*DEPLOYMENT, "child", patch, type="strategic", fieldManager="kubectl-edit")


def test_a_takeover_that_is_tried_again_takes_no_second_managers_fields(site, puppet):
    owner = {"apiVersion": puppet.kind[0], "kind": puppet.kind[1], "name": "a", "controller": True}
    old, wanted = workload(DEPLOYMENT, {}), workload(DEPLOYMENT, {"image": "main:2"})
    old["metadata"]["ownerReferences"] = [owner | {"uid": uid(run(puppet, "a"))}]
    site.create(old, fieldManager="old-operator")
    edit_by_hand(site)
    puppet.script("a", apply(workload(DEPLOYMENT, {"image": "main:2"}, minReadySeconds=-1)))
    puppet.wait_condition("a", "Ready", "False", "Invalid")
    run(puppet, "a", apply(wanted))
    assert images(site) == {"main": "main:2", "sidecar": "sidecar:1"}


def test_removing_the_plugins_label_from_a_child_takes_nobodys_fields(site, puppet):
    run(puppet, "a", apply(workload(DEPLOYMENT, {})))
    edit_by_hand(site, labels={LABEL: None})
    wait_for(lambda: site.get(*DEPLOYMENT, "child")["metadata"]["labels"][LABEL], "the label")
    assert images(site) == {"main": "main:1", "sidecar": "sidecar:1"}


def test_adopt_keeps_the_makers_finalizers_and_other_owners(site, puppet):
    boss = site.create(config_map("boss"))
    theirs = {"apiVersion": "v1", "kind": "ConfigMap", "name": "boss", "uid": uid(boss)}
    data = {"key": "old", "stale": "1"}
    site.create(config_map("child", data, finalizers=[HOLD], ownerReferences=[theirs]))
    owner = run(puppet, "a", apply(config_map("child", {"key": "new"}), options={"adopt": True}))
    child = site.get(*CONFIG_MAP, "child")
    assert (child["data"], child["metadata"].get("finalizers")) == ({"key": "new"}, [HOLD])
    assert {each["uid"] for each in child["metadata"]["ownerReferences"]} == {uid(boss), uid(owner)}
    site.patch(*CONFIG_MAP, "child", {"metadata": {"finalizers": None}})


def test_a_plan_shows_what_a_takeover_removes(site, puppet):
    old = deploy_with_sidecar(site)
    run(puppet, "a", takeOver=True)
    config = site.file("config.yaml", {"reconcile": [ADOPT | {"if": "$/object/spec/takeOver"}]})
    plan = site.cli("plan", puppet.installed, "--config", config, "-o", "json", code=2)
    [change] = json.loads(plan.stdout)["changes"]
    assert (change["action"], change["objects"]) == ("change", [f"{site.work_ns}/child"])
    lines = change["diff"].splitlines()
    assert "spec.template.spec.containers[main].image: main:1 -> main:2" in lines
    assert any("STALE" in line and line.endswith("-> (none)") for line in lines), lines
    assert "sidecar" not in change["diff"] and "volumes" not in change["diff"]
    live = site.get(*DEPLOYMENT, "child")
    assert (live["spec"], children.bound_to(site, live)) == (old["spec"], None)


STRANGERS = [
    "no label",
    "another plugin's label",
    "another controller",
    "applied by another owner",
    "applied under another name",
    "a label that names another owner",
    "far, of another owner",
]


@pytest.mark.parametrize("verb", [apply, steps.create], ids=["apply", "create"])
@pytest.mark.parametrize("stranger", STRANGERS)
def test_an_object_that_only_resembles_a_child_is_never_touched(site, puppet, far, stranger, verb):
    boss = site.create(config_map("boss"))
    controller = {"apiVersion": "v1", "kind": "ConfigMap", "name": "boss", "controller": True}
    label = {LABEL: puppet.name}
    namespace = far if stranger.startswith("far") else site.work_ns
    marks = [
        {"labels": {}},
        {"labels": {LABEL: "other"}},
        {"ownerReferences": [controller | {"uid": uid(boss)}]},
        {"annotations": {APPLIED_AS: "Widget/b//child"}},
        {"annotations": {APPLIED_AS: "Widget/a//original"}},
        {"labels": label | {INSTANCE: "b"}},
        {"annotations": {OWNER: f"Widget.{puppet.group}/{site.work_ns}/b/{uid(boss)}"}},
    ][STRANGERS.index(stranger)]
    metadata = {"namespace": namespace, "labels": label} | marks
    theirs = site.create(config_map("child", {"key": "theirs"}, **metadata))

    ours = config_map("child", {"key": "ours"}, namespace=namespace, labels={INSTANCE: "a"})
    puppet.create("a", steps.prune(*CONFIG_MAP), verb(ours), ready())
    why = puppet.wait_condition("a", "Ready", "False")
    assert why["reason"] == ("NotOwned" if verb is apply else "AlreadyExists")
    puppet.delete("a")
    site.wait_gone(*puppet.kind, "a")
    site.hosts[0].idle(puppet.name)
    assert site.find(*CONFIG_MAP, "child", namespace) == theirs


def test_an_initial_field_in_a_list_does_not_get_a_sidecars_value(site, puppet):
    initial = {"initial": "/spec/template/spec/containers/0/image"}
    run(puppet, "a", apply(workload(DEPLOYMENT, {}), options=initial))
    sidecar = {"name": "sidecar", "image": "sidecar:1"}
    add = [{"op": "add", "path": "/spec/template/spec/containers/0", "value": sidecar}]
    site.patch(*DEPLOYMENT, "child", add, type="json", fieldManager="injector")
    run(puppet, "a", apply(workload(DEPLOYMENT, {"image": "main:2"}), options=initial))
    assert images(site) == {"main": "main:1", "sidecar": "sidecar:1"}


def test_an_initial_field_does_not_get_the_value_of_an_item_of_the_same_name(site, puppet):
    mounts = [{"name": "data", "mountPath": f"/{each}", "subPath": each} for each in "ab"]
    pod = {"volumes": [{"name": "data", "emptyDir": {}}]}
    initial = {"initial": "/spec/template/spec/containers/0/volumeMounts/1/subPath"}
    for image in ("main:1", "main:2"):
        container = {"image": image, "volumeMounts": mounts}
        run(puppet, "a", apply(workload(DEPLOYMENT, container, pod), options=initial))
    assert pod_of(site.get(*DEPLOYMENT, "child"))[0]["main"]["volumeMounts"] == mounts


def test_the_child_of_a_namesake_elsewhere_is_not_waited_for(site, puppet, far):
    site.create(puppet.object("a", apply(config_map("child")), metadata={"namespace": far}))
    wait_for(lambda: site.find(*CONFIG_MAP, "child", far), "their child")
    puppet.create("a", apply(config_map("child", namespace=far)), ready())
    assert puppet.wait_condition("a", "Ready", "False")["reason"] == "NotOwned"
