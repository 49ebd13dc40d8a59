"""The admission policy of deploy/plain, which guards CRDs where `install` does not run."""

import uuid

import pytest
import yaml
from harness import CRD, ApiError, Puppet, artifacts, wait_for
from schemas import (
    DROPPED,
    PRESERVE,
    TEXT,
    closed,
    definition,
    list_of,
    map_of,
    preserving,
    version,
)

DEPTH = 16
USER = closed(name=TEXT, role=TEXT)
NAMELESS = closed(role=TEXT)
EMBEDDED = {"x-kubernetes-embedded-resource": True}


class Guard:
    def __init__(self, site):
        self.site, self.labels = site, {"oarlock.dev/installed-in": site.plugin_ns}

    def refusal(self, old, new, dropped=None, labels=None):
        """The policy's message for an update between these lists of versions, or None."""
        group = f"g{uuid.uuid4().hex[:8]}.example.com"
        self.site.api.create(definition(group, *old, labels=labels or self.labels))
        update = {"metadata": {"annotations": {DROPPED: dropped}}, "spec": {"versions": new}}
        try:
            self.site.api.patch(*CRD, f"widgets.{group}", update, dryRun="All")
        except ApiError as error:
            assert "crd-guard" in error.message
            return error.message
        finally:
            self.site.api.delete(*CRD, f"widgets.{group}")
        return None

    def erased(self, old, new, dropped=None):
        """The fields that the policy names, for an update from one root schema to another."""
        message = self.refusal([version("v1", old)], [version("v1", new)], dropped)
        return named(message) if message else []


def named(message):
    return sorted(message.split("this change erases ")[1].split(" from stored")[0].split(", "))


@pytest.fixture(scope="module")
def guard(module_site):
    text = (artifacts.ROOT / "deploy/plain/oarlock.yaml").read_text()
    for obj in yaml.safe_load_all(text.replace("oarlock-plugins", module_site.plugin_ns)):
        if obj and obj["kind"].startswith("ValidatingAdmissionPolicy"):
            module_site.api.create(obj)
    made = Guard(module_site)
    wait_for(lambda: made.erased(closed(a=TEXT), closed()), "the policy to be enforced")
    return made


CHANGES = {
    "a field goes": (USER, NAMELESS, ["spec.name"]),
    "all fields go": (USER, {"type": "object"}, ["spec.name", "spec.role"]),
    "a whole branch goes": (closed(user=USER), closed(), ["spec.user"]),
    "in a list": (
        closed(users=list_of(USER)),
        closed(users=list_of(NAMELESS)),
        ["spec.users.name"],
    ),
    "in a map": (closed(users=map_of(USER)), closed(users=map_of(NAMELESS)), ["spec.users.name"]),
    "in a map of lists": (map_of(list_of(USER)), map_of(list_of(NAMELESS)), ["spec.name"]),
    "a list becomes text": (list_of(NAMELESS), TEXT, ["spec.role"]),
    "a map is closed": (map_of(TEXT), USER, ["spec"]),
    "a map of anything is closed": (map_of(True), USER, ["spec"]),
    "unknown fields go": (preserving(name=TEXT), USER, ["spec"]),
    "under a preserving node": (preserving(u=USER), preserving(u=NAMELESS), ["spec.u.name"]),
    "an unknown object is declared": (preserving(), preserving(u=USER), ["spec.u"]),
    "a metadata that is no header": (preserving(), preserving(metadata=USER), ["spec.metadata"]),
    "unknown fields are declared whole": (preserving(), preserving(u=preserving(), a=TEXT), []),
    "a map keeps only a part": (closed(u=USER), map_of(NAMELESS), ["spec.u.name"]),
    "a field named like a keyword": (closed(properties=TEXT), closed(), ["spec.properties"]),
    "a kind that is no header": (closed(kind=TEXT), closed(), ["spec.kind"]),
    "a field comes": (NAMELESS, USER, []),
    "a description changes": (USER, {**USER, "description": "new"}, []),
    "preserving keeps it": (closed(u=USER), preserving(), []),
    "a map keeps it": (USER, map_of(TEXT), []),
    "a map of anything keeps it": (USER, map_of(True), []),
    "preserving keeps a map": (map_of(USER), preserving(), []),
    "an embedded header": (
        USER | EMBEDDED | closed(kind=TEXT, a=TEXT),
        closed(a=TEXT) | EMBEDDED,
        [],
    ),
}


@pytest.mark.parametrize(("old", "new", "lost"), CHANGES.values(), ids=CHANGES)
def test_only_a_change_that_erases_fields_is_refused(guard, old, new, lost):
    assert guard.erased(closed(spec=old), closed(spec=new)) == lost


def test_the_root_keeps_its_header_and_is_named_by_a_dot(guard):
    header = {"apiVersion": TEXT, "kind": TEXT, "metadata": {"type": "object"}}
    assert guard.erased(closed(spec=USER, **header), closed(spec=USER)) == []
    assert guard.erased({**USER, PRESERVE: True}, USER) == ["."]
    assert guard.erased({**USER, PRESERVE: True}, NAMELESS, dropped=".") == ["name"]


@pytest.mark.parametrize(
    ("dropped", "lost"),
    [
        ("spec.users.name", ["spec.size"]),
        ("spec.users, spec.size", []),
        ("spec", []),
        ("spec.user,spec.size.more,,status", ["spec.size", "spec.users.name"]),
    ],
)
def test_the_annotation_accepts_a_field_and_what_is_under_it(guard, dropped, lost):
    old, new = closed(users=list_of(USER), size=TEXT), closed(users=list_of(NAMELESS))
    assert guard.erased(closed(spec=old), closed(spec=new), dropped) == lost


def test_versions_are_compared_by_name_and_the_message_gives_the_remedy(guard):
    full, less = closed(spec=USER), closed(spec=NAMELESS)
    old = [version("v1", full), version("v2", less), version("v3", full)]
    assert guard.refusal(old, [version("v4", less), old[1], old[0]]) is None
    assert named(guard.refusal(old, [old[0], version("v3", less)])) == ["spec.name"]
    message = guard.refusal(old, [version("v1", less), version("v3", less)])
    assert named(message) == ["spec.name"]
    assert "`oarlock plan`" in message and "`oarlock pack --drop-field spec.name`" in message


def test_a_long_list_of_fields_is_cut_short(guard):
    lost = guard.erased(closed(**{f"field{n}": TEXT for n in range(1000)}), closed())
    assert len(lost) == 10 and sum(field.endswith(" and more") for field in lost) == 1


@pytest.mark.parametrize("labels", [{"oarlock.dev/installed-in": "other"}, {"app": "other"}])
def test_the_crds_of_other_hosts_and_tools_are_left_alone(guard, labels):
    assert guard.refusal([version("v1", USER)], [version("v1", NAMELESS)], labels=labels) is None


def test_a_field_is_guarded_down_to_the_documented_depth(guard):
    old, new = USER, NAMELESS
    for _ in range(DEPTH - 1):
        old, new = closed(a=old), closed(a=new)
    assert guard.erased(old, new) == ["a." * (DEPTH - 1) + "name"]


def test_a_large_crd_in_which_every_field_changes_is_still_guarded(guard):
    def large(description):
        part = closed(**{f"field{n}": {**TEXT, "description": description} for n in range(20)})
        return {f"part{n}": part for n in range(200)}

    assert guard.erased(closed(gone=TEXT, **large("old")), closed(**large("new"))) == ["gone"]


def test_an_update_that_costs_too_much_to_check_goes_through(guard):
    # Each path is paid for by its length, so a long name uses up the budget quickly.
    wide = {"x" * 50_000: closed(**{f"field{n}": TEXT for n in range(300)})}
    changed = {name: {**schema, "description": "new"} for name, schema in wide.items()}
    assert guard.erased(closed(gone=TEXT, **wide), closed(**changed)) == []


def test_a_revert_of_packs_output_is_refused_until_the_loss_is_accepted(guard, shared_site):
    site, puppet = shared_site, Puppet(shared_site, "reverted")

    def apply(spec, *flags, code=0):
        puppet.definition["versions"][0]["spec"] = spec
        packed = site.cli("pack", puppet.build(), "--no-webhooks", *flags).stdout
        return site.cluster.kubectl("apply", "--server-side", "-f", "-", stdin=packed, code=code)

    apply(USER)
    site.create({**puppet.object("a"), "spec": {"name": "kept"}})
    assert "--drop-field spec.name" in apply(NAMELESS, code=1).stderr
    assert puppet.get("a")["spec"] == {"name": "kept"}
    apply(NAMELESS, "--drop-field", "spec.name")
    wait_for(lambda: puppet.get("a")["spec"], "the field to go", equals={})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (closed(users=list_of(USER), size=TEXT), closed(users=list_of(NAMELESS))),
        (closed(extra=preserving(name=TEXT)), closed(extra=USER)),
        (closed(extra=map_of(TEXT)), closed(extra=USER)),
        (closed(extra=closed(u=USER)), closed(extra=map_of(NAMELESS))),
    ],
    ids=["fields", "unknown fields", "map to fields", "fields to map"],
)
def test_what_install_finds_harmless_passes_the_policy(guard, shared_site, old, new):
    puppet = Puppet(shared_site, f"p{uuid.uuid4().hex[:6]}")
    for spec in (old, new):
        puppet.definition["versions"][0]["spec"] = spec
        puppet.install(wait=False)
    assert shared_site.get(*CRD, puppet.crd_name)["metadata"]["annotations"][DROPPED]


def test_no_tool_prunes_the_hosts_namespaces():
    documents = yaml.safe_load_all((artifacts.ROOT / "deploy/plain/oarlock.yaml").read_text())
    marks = [d["metadata"]["annotations"] for d in documents if d and d["kind"] == "Namespace"]
    assert len(marks) == 2
    for each in marks:
        assert each["kustomize.toolkit.fluxcd.io/prune"] == "disabled"
        assert "Prune=false" in each["argocd.argoproj.io/sync-options"]
