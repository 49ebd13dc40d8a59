"""What happens to the hosts, the plugin and the cluster. Other steps go on while it lasts."""

import time

from harness import Host, wait_for

from . import work
from .ledger import Key
from .objects import CHILD_KINDS, FAR, HOME, OWNER_KINDS, bad_revision
from .world import World

# The manual says that the finalizer comes within seconds of the right to add it.
SECONDS_TO_NOTICE_A_RIGHT = 20


def _keep_busy(world: World) -> None:
    """So that the fault finds the leader in the middle of a call."""
    for _ in range(2):
        work.edit(world)
    time.sleep(world.rng.uniform(0, 0.05))


def interrupt_leader(world: World, how: str) -> bool:
    if not (leader := world.leader()):
        return False
    _keep_busy(world)
    _interrupt(world, leader, how)
    return True


def _interrupt(world: World, host: Host, how: str, most: int = 25) -> None:
    def thaw() -> None:
        world.ledger.say(f"thaw {host.identity}")
        host.resume()
        world.out.discard(host)

    world.ledger.say(f"{how} {host.identity}")
    world.out.add(host)
    {"freeze": host.pause, "stop": host.process.terminate, "kill": host.kill}[how]()
    world.later("host", thaw if how == "freeze" else lambda: world.revive(host), most)


def outage(world: World) -> bool:
    """Both hosts are down."""
    world.finish(lambda sequel: sequel.topic == "host")
    for host in world.site.hosts:
        _interrupt(world, host, world.rng.choice(["stop", "kill"]), most=12)
    return True


def restore_while_down(world: World) -> bool:
    """An owner and most of its children are lost and restored, and no host sees it happen."""
    calm = (f for f in work.live(world) if f.backup and work.is_calm(world, f))
    if not (family := work.pick(world, calm)):
        return False
    outage(world)
    for host in world.site.hosts:
        host.process.wait(60)
    survivors = [key for key in family.slots if family.is_far(key) and world.rng.random() < 0.3]
    world.ledger.say(f"lose {family.key} and its children, except {[k.name for k in survivors]}")
    world.model.lose(family)
    for key in [*(key for key in family.slots if key not in survivors), family.key]:
        world.model.uids.pop(key, None)
        world.model.pinned.pop(key, None)
        world.erase(key)
    for half in world.rng.sample([work.restore_children, work.restore_owner], 2):
        half(world, family)
    return True


def restart_api_server(world: World) -> bool:
    # A server that is starting lists only some kinds, and a namespace is emptied of those alone.
    if world.model.deleted_namespaces:
        return False
    _keep_busy(world)
    world.ledger.say("restart the API server")
    start = time.time()
    world.cluster.restart_api_server()
    wait_for(world.snapshot, "every kind to be served again")
    world.ledger.restarts.append((start, time.time()))
    # A host that was still starting gives up without an API server, and a kubelet would retry it.
    for host in world.site.hosts:
        if host not in world.out and not host.running and start - world.started[host] < 30:
            world.revive(host)
    return True


def swap(world: World, what: str) -> bool:
    """The revision's number is in the children, so each swap rewrites many of them."""
    world.model.revision = world.serial()
    world.ledger.say(f"swap the {what}, to revision {world.model.revision}")
    config = {"revision": world.model.revision}
    if what == "component":
        # The installed namespaces stay, even one that has been deleted.
        world.site.install(next(world.builds), config=config, watch=[], wait=False)
    else:
        world.site.set_key(world.puppet.name, "config.yaml", config)
    return True


def accept_deletes(world: World) -> None:
    world.ledger.say("swap the component, and accept its deletes")
    world.site.install(next(world.builds), "--accept-deletes", watch=[], wait=False)


def propose_bad(world: World, flaw: str) -> bool:
    """It stays in the ConfigMap while other steps go on, until a good revision follows."""
    world.finish(lambda sequel: sequel.topic == "revision")
    if not work.live(world):
        return False
    world.ledger.say(f"propose a revision that {flaw}")
    config = {"revision": "bad", **bad_revision(flaw, world.service.url)}
    world.site.set_key(world.puppet.name, "config.yaml", config)
    world.later("revision", lambda: swap(world, "config"), most=15)
    return True


def revoke(world: World) -> bool:
    """Takes some verbs on one kind out of one of the plugin's roles."""
    if any(sequel.topic == "rights" for sequel in world.sequels):
        return False
    resource = world.rng.choice([*OWNER_KINDS, *CHILD_KINDS])
    namespace = HOME if resource in OWNER_KINDS else world.rng.choice([HOME, FAR, FAR])
    name = f"oarlock:{world.site.plugin_ns}:{world.puppet.name}"
    key = Key("roles", namespace, name)
    if resource == "priorityclasses":
        key = Key("clusterroles", "", name)
    every = ["get", "list", "watch", "create", "patch", "delete"]
    verbs = world.rng.choice([["watch"], ["list", "watch"], ["patch"], ["delete"], ["get"], every])
    lapses = resource in OWNER_KINDS and "patch" in verbs
    role = world.find(key)
    assert role, f"{key} has vanished"
    narrowed = []
    for rule in role["rules"]:
        for each in rule["resources"]:
            left = [verb for verb in rule["verbs"] if each != resource or verb not in verbs]
            narrowed += [{**rule, "resources": [each], "verbs": left}] if left else []

    def grant() -> None:
        world.ledger.say(f"grant {verbs} on {resource} again")
        world.patch(key, {"rules": role["rules"]})
        if lapses:
            world.model.lapse_ends = time.time() + SECONDS_TO_NOTICE_A_RIGHT

    world.ledger.say(f"revoke {verbs} on {resource} in {key.namespace or 'the cluster'}")
    if lapses:
        world.model.doubt_finalizers()
    world.patch(key, {"rules": narrowed})
    world.later("rights", grant, most=30)
    return True


def delete_namespace(world: World) -> bool:
    if not (namespace := world.spare):
        return False
    world.finish(lambda sequel: sequel.topic == "restore")
    owners = [family for family in work.live(world) if family.key.namespace == namespace]
    if not owners:
        return False
    world.ledger.say(f"delete namespace {namespace}, with {[f.key.name for f in owners]}")
    for family in owners:
        work.expect_cleanup(world, family)
    world.model.delete_namespace(namespace)
    world.spare = None
    world.delete(Key("namespaces", "", namespace))
    return True


def add_namespace(world: World) -> bool:
    """Not while the last one is terminating: to stop watching it would strand its objects."""
    if world.spare or world.model.deleted_namespaces:
        return False
    # With other namespaces, a bad revision could share no objects, and would get no canary.
    world.finish(lambda sequel: sequel.topic == "revision")
    world.ledger.say("watch a new namespace in place of the deleted one")
    world.add_spare()
    return True
