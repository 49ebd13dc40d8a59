"""Ends every fault, waits until the cluster is as wanted, and asks the judge."""

import time

from harness import ApiError, condition

from . import collector, faults, judge
from .judge import Fault, Install, Request
from .ledger import Action, Json, Key, Want
from .model import Phase
from .objects import HOME, OWNER_KINDS, RECEIPTS, Spec, header
from .world import World

# Kubernetes' controllers back off for up to a minute after the API server was down.
COLLECTOR_PATIENCE, PATIENCE = 60, 180
CONSENT_PATIENCE = 20
# How much is left for the host to keep its hands off. The rest is tidied away.
MOST_PINNED, MOST_GONE = 40, 10


def _awaits_consent(plugin: Json | None) -> bool:
    """Swaps follow so closely that no revision is a measure for deletes, and a claim needs a yes."""
    guard = (plugin or {}).get("status", {}).get("guard")
    if not guard:
        return False
    is_refused = "--accept-deletes" in condition(plugin, "UpToDate").get("message", "")
    return is_refused or bool(guard["held"] and not guard["previous"])


class Checkpoints:
    def __init__(self, world: World) -> None:
        self._world = world
        self._install = Install(world.site.host_ns, world.site.plugin_ns, world.puppet.name)
        self._plugin = Key("plugins", world.site.plugin_ns, world.puppet.name)
        self._offset = 0
        # Those since the last checkpoint, and all of them.
        self._recent: list[Request] = []
        self.requests: list[Request] = []

    def audit(self) -> list[Fault]:
        """What has gone wrong for good, as far as the log has been written."""
        world = self._world
        with world.cluster.audit_log.open("rb") as log:
            log.seek(self._offset)
            data = log.read()
        data = data[: data.rfind(b"\n") + 1]
        self._offset += len(data)
        new = list(judge.parse(data.splitlines(), self._install))
        self._recent += new
        self.requests += new
        found = judge.uncalled_for(self._recent, world.ledger, self._install)
        return found + [
            Fault(f"{host.identity} exited with {host.process.returncode}: see {host.log_file}")
            for host in world.site.hosts
            if host not in world.out and not host.running
        ]

    def reach(self) -> list[Fault]:
        world = self._world
        world.finish(lambda _: True)
        world.ledger.say("checkpoint")
        beacons = self._light_beacons()
        deadline, clean_looks, swapped_again = time.monotonic() + PATIENCE, 0, False
        collector_is_due = time.monotonic() + COLLECTOR_PATIENCE
        consent_is_due = 0.0
        # Twice in a row, because the lists of one look are not from one moment.
        while clean_looks < 2:
            time.sleep(0.7)
            if found := self.audit():
                return found
            try:
                objects = world.snapshot()
            except ApiError as error:
                found = [Fault(f"the cluster cannot be listed: {error}")]
            else:
                refused = condition(objects.get(self._plugin), "UpToDate").get("reason")
                if _awaits_consent(objects.get(self._plugin)):
                    if time.monotonic() > consent_is_due:
                        faults.accept_deletes(world)
                        consent_is_due = time.monotonic() + CONSENT_PATIENCE
                elif refused == "GateRefused" and not swapped_again:
                    # A right that went between the gate's two trials is a fair reason to refuse.
                    swapped_again = faults.swap(world, "config")
                found = judge.unconverged(world.model.wants() | beacons, objects)
                if found and world.ledger.restarts and time.monotonic() > collector_is_due:
                    collector.stand_in(world, objects)
            clean_looks = 0 if found else clean_looks + 1
            if found and time.monotonic() > deadline:
                return [Fault(f"after {PATIENCE} s, {each.text}", each.key) for each in found]
        if found := self.audit():
            return found
        self._recent = []
        world.model.settle(objects)
        self._tidy()
        world.ledger.say("the checkpoint is clean")
        return []

    def _light_beacons(self) -> dict[Key, Want]:
        """Changes that come after all others, so whoever has acted on them is not behind."""
        world, spec = self._world, Spec(value=self._world.serial())
        wants = {self._plugin: Want(True, conditions=("Ready", "UpToDate"))}
        for resource in OWNER_KINDS:
            for namespace in filter(None, [HOME, world.spare]):
                key = Key(resource, namespace, "beacon")
                world.ledger.permit(key, Action.WRITE, lasting=True)
                world.api.apply({**header(key), "spec": spec.render()})
                wants[key] = Want(True, content={"status": {"value": spec.value}})
        # This one is for the garbage collector.
        key = Key("configmaps", HOME, f"beacon{spec.value}")
        nobody: Json = {"apiVersion": "v1", "kind": "ConfigMap", "name": "nobody", "uid": key.name}
        world.ledger.permit(key, Action.COLLECT)
        world.create(header(key, ownerReferences=[nobody]))
        return wants | {key: Want(False)}

    def _tidy(self) -> None:
        world, model = self._world, self._world.model
        world.patch(RECEIPTS, {"data": None})
        for family in list(model.in_phase(Phase.GONE))[:-MOST_GONE]:
            model.families.remove(family)
        needed = {family.spec.taken for family in model.in_phase(Phase.LIVE)}
        for key in list(model.pinned)[:-MOST_PINNED]:
            if key not in needed:
                del model.pinned[key]
                world.erase(key)
