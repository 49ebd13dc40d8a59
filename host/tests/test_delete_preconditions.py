"""A delete can say which object it means, and in which state."""

import uuid

import rollouts
from children import is_alive, uid
from harness import CONFIG_MAP, NAMESPACE, steps

lasting_crd, puppet = rollouts.lasting_crd, rollouts.puppet


def delete(**options):
    options = {name.replace("_", "-"): value for name, value in options.items()}
    return steps.delete(*CONFIG_MAP, "target", options=options)


def test_a_delete_goes_through_only_if_its_uid_and_version_still_hold(site, host, puppet):
    old = site.create(steps.config_map("target"))["metadata"]["resourceVersion"]
    target = site.patch(*CONFIG_MAP, "target", {"data": {"key": "edited"}})
    new = target["metadata"]["resourceVersion"]
    puppet.install()

    got = puppet.ask(
        "a",
        another=delete(uid=str(uuid.uuid4())),
        stale=delete(resource_version=old),
        half=delete(uid=uid(target), resource_version=old),
    )
    assert steps.reasons(got) == dict.fromkeys(["another", "stale", "half"], "Conflict")
    assert is_alive(site, target)

    exact = delete(uid=uid(target), resource_version=new)
    assert puppet.ask("a", first=exact, again=exact) == {"first": True, "again": False}
    assert not is_alive(site, target)


def test_a_deleted_namespace_is_read_until_it_is_gone(site, host, puppet):
    doomed = site.namespace("doomed")
    held = steps.config_map("held", namespace=doomed)
    held["metadata"]["finalizers"] = ["example.com/hold"]
    site.create(held)
    puppet.allow("", "namespaces", "get", "list", "watch", "delete", scope="Cluster")
    puppet.install()
    got = puppet.ask("a", sent=steps.delete(*NAMESPACE, doomed), seen=steps.get(*NAMESPACE, doomed))
    assert "deletionTimestamp" in got["seen"]["metadata"]
    site.patch(*CONFIG_MAP, "held", {"metadata": {"finalizers": None}}, doomed)
