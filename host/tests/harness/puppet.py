"""Variants of the scriptable plugin in `plugins/fixtures/puppet`, made without compiling.

puppet.controller["finalize"] = True                 # edit the manifest before a build
puppet.allow("", "secrets", "get", names=["login"])
puppet.install(config={"reconcile": [steps.ready()]})  # takes the arguments of site.install
puppet.create("a", steps.status(n=1), finalize=[...])  # the steps; other keywords go in the spec
puppet.settled("a"), puppet.wait_status("a", n=1), puppet.wait_condition("a", "Ready")
puppet.ask("a", found=steps.get(...))["found"]         # the result or the failure of each step
site.swap(puppet.name, puppet.build(version="2"))      # other bytes, the same behaviour
other = Puppet(site, "other")                          # another plugin, with a group of its own
"""

import json
import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from . import artifacts, steps
from .api import Json, condition
from .kinds import CONFIG_MAP
from .process import Result
from .site import Site
from .waiting import wait_for

SLOT_MARK = b"PUPPET-MANIFEST:"
SLOT_BYTES = 32 * 1024
ANYTHING = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}


def reference(
    api_version: str, kind: str, plural: str | None = None, scope: str = "Namespaced"
) -> Json:
    """A kind, as a manifest refers to it."""
    plural = plural or kind.lower() + ("es" if kind.endswith("s") else "s")
    return {"apiVersion": api_version, "kind": kind, "plural": plural, "scope": scope}


def permission(
    group: str, resource: str, *verbs: str, names: Sequence[str] = (), scope: str = "Namespaced"
) -> Json:
    rule = {"apiGroups": [group], "resources": [resource], "verbs": list(verbs), "scope": scope}
    return {**rule, "resourceNames": list(names)} if names else rule


def with_manifest(manifest: Json | str) -> bytes:
    """The puppet, describing itself with this JSON or this very text."""
    text = (manifest if isinstance(manifest, str) else json.dumps(manifest)).encode()
    assert len(text) <= SLOT_BYTES, "the manifest does not fit in the puppet's slot"
    component = artifacts.plugin("puppet").read_bytes()
    start = component.index(SLOT_MARK.ljust(SLOT_BYTES))
    return component[:start] + text.ljust(SLOT_BYTES) + component[start + SLOT_BYTES :]


def skip_wait_for_new_kind(site: Site, plugin: str) -> None:
    """The API server's check of owner references learns of a new kind up to 30 s late, unless
    the user may update the finalizers of the object named `*`. That allows nothing else.
    WebPage and Bestie go without it, so their tests show that the rendered RBAC is enough."""
    rbac, role = "rbac.authorization.k8s.io", "finalize-anything"
    rule = {"apiGroups": ["*"], "resources": ["*/finalizers"], "resourceNames": ["*"]}
    account = {"kind": "ServiceAccount", "namespace": site.plugin_ns, "name": plugin}
    for kind, name, body in [
        ("ClusterRole", role, {"rules": [{**rule, "verbs": ["update"]}]}),
        (
            "ClusterRoleBinding",
            f"{role}-{uuid.uuid4().hex}",
            {
                "roleRef": {"apiGroup": rbac, "kind": "ClusterRole", "name": role},
                "subjects": [account],
            },
        ),
    ]:
        header = {"apiVersion": f"{rbac}/v1", "kind": kind, "metadata": {"name": name}}
        site.api.apply({**header, **body})


class Puppet:
    def __init__(
        self, site: Site, name: str = "puppet", kind: str = "Widget", scope: str = "Namespaced"
    ) -> None:
        self.site, self.name = site, name
        self.group = f"{name}.{site.id}.example.com"
        self.kind = (f"{self.group}/v1", kind)
        self.finalizer = f"{site.plugin_ns}.oarlock.dev/{name}"
        self.reference = reference(*self.kind, scope=scope)
        self.plural: str = self.reference["plural"]
        self.crd_name = f"{self.plural}.{self.group}"
        self.definition: Json = {
            "group": self.group,
            "kind": kind,
            "plural": self.plural,
            "scope": scope,
            "versions": [{"name": "v1", "spec": dict(ANYTHING), "status": dict(ANYTHING)}],
        }
        # With the plugin's name, so that the metrics' `controller` label is that name too.
        self.controller: Json = {**self.reference, "name": name, "owns": [reference(*CONFIG_MAP)]}
        self.manifest: Json = {
            "manifestVersion": 1,
            "name": name,
            "version": "1",
            "kinds": [self.definition],
            "controllers": [self.controller],
            "permissions": [],
        }
        skip_wait_for_new_kind(site, name)

    def own(self, api_version: str, kind: str, **options: Any) -> None:
        self.controller["owns"].append(reference(api_version, kind, **options))

    def allow(self, group: str, resource: str, *verbs: str, **options: Any) -> None:
        self.manifest["permissions"].append(permission(group, resource, *verbs, **options))

    def build(self, **overrides: Any) -> Path:
        """`overrides` replace keys of the manifest, for this build only."""
        return self.site.file(f"{self.name}.wasm", with_manifest({**self.manifest, **overrides}))

    def install(self, *flags: object, **options: Any) -> Result:
        __tracebackhide__ = True
        self.installed = self.build()
        return self.site.install(self.installed, *flags, **options)

    def object(
        self, name: str, *reconcile: Json, metadata: Json | None = None, **spec: Any
    ) -> Json:
        return {
            "apiVersion": self.kind[0],
            "kind": self.kind[1],
            "metadata": {"name": name, **(metadata or {})},
            "spec": {"reconcile": list(reconcile), **spec},
        }

    def create(self, name: str, *reconcile: Json, **spec: Any) -> Json:
        return self.site.create(self.object(name, *reconcile, **spec))

    def script(self, name: str, *reconcile: Json) -> Json:
        """Replaces the object's steps."""
        return self.edit(name, reconcile=list(reconcile))

    def ask(self, name: str, /, *first: Json, **asked: Json) -> Json:
        """Creates or rescripts the object, so that it runs these steps once and in order. Gives the
        result or the failure of each one in `asked`. A result that is null is left out."""
        __tracebackhide__ = True
        observed, generation = "$/object/status/observedGeneration", "$/object/metadata/generation"
        script = [
            steps.step("equal", left=observed, right=generation, as_="answered"),
            steps.step("done", if_="$/answered"),
            *first,
            *({**step, "catch": True, "as": key} for key, step in asked.items()),
            steps.status(answers={key: f"$/{key}" for key in asked}),
        ]
        self.site.apply(self.object(name, *script, question=uuid.uuid4().hex))
        status = self.settled(name)
        assert condition({"status": status}, "Ready").get("status") != "False", status
        return status.get("answers", {})

    def edit(self, name: str, **spec: Any) -> Json:
        return self.site.patch(*self.kind, name, {"spec": spec})

    def get(self, name: str, namespace: str | None = None) -> Json:
        return self.site.get(*self.kind, name, namespace)

    def delete(self, name: str, **query: Any) -> bool:
        return self.site.delete(*self.kind, name, **query)

    def settled(self, name: str, namespace: str | None = None) -> Json:
        """The status, once it is about the current generation. The steps must set some status."""
        __tracebackhide__ = True
        return wait_for(
            lambda: self.get(name, namespace),
            f"the status of {name} to catch up",
            until=lambda obj: obj["status"]["observedGeneration"] == obj["metadata"]["generation"],
        )["status"]

    def wait_status(self, name: str, /, **fields: Any) -> Json:
        """Waits until the status has these values. None stands for an absent field."""
        __tracebackhide__ = True
        return wait_for(
            lambda: self.get(name)["status"],
            f"{fields} in the status of {name}",
            until=lambda status: all(status.get(key) == value for key, value in fields.items()),
        )

    def wait_condition(
        self, name: str, type: str, status: str = "True", reason: str | None = None
    ) -> Json:
        __tracebackhide__ = True
        return wait_for(
            lambda: condition(self.get(name), type),
            f"{type}={status} {reason or ''} on {name}",
            until=lambda seen: seen["status"] == status and reason in (None, seen.get("reason")),
        )
