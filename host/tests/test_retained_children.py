"""Finding, retaining and pruning children that are retained, or that an earlier operator made."""

import uuid
from types import SimpleNamespace

import children
import pytest
from children import HOLD, LABEL, OWNER, is_alive, restore, uid
from harness import CONFIG_MAP, SECRET, Puppet, wait_for
from harness.steps import apply, config_map, get_child, list_children, prune, reasons, retain

site, puppet = children.site, children.puppet

DATA = {"key": "precious"}
RETAIN, INHERITED = {"retain": True}, {"inherited": True}


@pytest.fixture(scope="module")
def installed(module_site):
    module_site.start_host()
    made = Puppet(module_site)
    made.allow("", "secrets", "get", "list")
    made.install(watch=[])
    return made


def controlled_by(puppet, owner_uid):
    owner = {"apiVersion": puppet.kind[0], "kind": puppet.kind[1], "name": "a", "uid": owner_uid}
    return [{**owner, "controller": True}]


def listed(puppet, **more):
    return sorted(puppet.ask("a", found=list_children(*CONFIG_MAP, **more))["found"]["names"])


@pytest.fixture
def family(site, puppet):
    """The children of `a`, and objects that might be taken for them."""
    for name, near, kept in [("a", "own", "kept"), ("b", "theirs", "theirs-kept")]:
        puppet.ask(
            name, apply(config_map(near, DATA)), apply(config_map(kept, DATA), options=RETAIN)
        )
    references = controlled_by(puppet, uid(puppet.get("a")))
    site.create(config_map("stranger", DATA))
    restore(site, site.get(*CONFIG_MAP, "own"), name="copy", ownerReferences=references)
    site.create(config_map("inherited", DATA, ownerReferences=references))
    everyone = ["inherited", "kept", "own"]
    wait_for(lambda: listed(puppet, options=INHERITED), "the children", equals=everyone)
    names = [*everyone, "theirs", "theirs-kept", "stranger", "copy"]
    return SimpleNamespace(**{n.replace("-", "_"): site.get(*CONFIG_MAP, n) for n in names})


def test_a_child_is_found_however_it_came_and_no_other_object_is(site, puppet, family):
    assert listed(puppet) == ["kept", "own"]
    restored = site.get(*CONFIG_MAP, "own")
    site.delete(*CONFIG_MAP, "own")
    restore(site, restored)
    # The finalizer stands for a garbage collector that has yet to come.
    earlier = controlled_by(puppet, str(uuid.uuid4()))
    labels = {LABEL: puppet.name}
    site.create(config_map("earlier", labels=labels, ownerReferences=earlier, finalizers=[HOLD]))

    expected = {
        **dict.fromkeys(["own", "kept", "inherited"]),
        **dict.fromkeys(["stranger", "copy", "theirs", "theirs-kept"], "NotOwned"),
        "earlier": "Terminating",
    }
    asked = {name: get_child(*CONFIG_MAP, name) for name in [*expected, "missing"]}
    got = wait_for(
        lambda: puppet.ask("a", **asked), "the answers", until=lambda got: reasons(got) == expected
    )
    assert [got[name]["data"] for name in ("own", "kept", "inherited")] == [DATA] * 3
    assert reasons(puppet.ask("a", unowned=list_children(*SECRET))) == {"unowned": "BadRequest"}
    site.patch(*CONFIG_MAP, "earlier", {"metadata": {"finalizers": None}})


def test_prune_takes_retained_and_inherited_children_only_when_asked(site, puppet, family):
    others = [
        family.stranger,
        family.copy,
        family.theirs,
        family.theirs_kept,
        restore(site, family.kept, name="kept-copy"),
        site.create(config_map("labelled", labels={LABEL: puppet.name})),
    ]
    wanted = apply(config_map("wanted"), options=RETAIN)
    for options, gone in [({}, "own"), ({"retained": True}, "kept"), (INHERITED, "inherited")]:
        assert puppet.ask("a", wanted, gone=prune(*CONFIG_MAP, options=options)) == {"gone": [gone]}
        assert site.find(*CONFIG_MAP, gone) is None

    everything = prune(*CONFIG_MAP, options={"retained": True, "inherited": True})
    assert puppet.ask("a", gone=everything) == {"gone": ["wanted"]}
    assert [each["metadata"]["name"] for each in others if not is_alive(site, each)] == []


def test_retain_cuts_a_child_loose_and_changes_nothing_else(site, puppet, family):
    got = puppet.ask(
        "a",
        own=retain(*CONFIG_MAP, "own"),
        inherited=retain(*CONFIG_MAP, "inherited"),
        unasked=retain(*CONFIG_MAP, "stranger"),
        copy=retain(*CONFIG_MAP, "copy"),
        theirs=retain(*CONFIG_MAP, "theirs", options={"adopt": True}),
        missing=retain(*CONFIG_MAP, "missing"),
        adopted=retain(*CONFIG_MAP, "stranger", options={"adopt": True}),
    )
    assert reasons(got) == {
        **dict.fromkeys(["own", "inherited", "adopted"]),
        **dict.fromkeys(["unasked", "copy", "theirs"], "NotOwned"),
        "missing": "NotFound",
    }
    for before in (family.own, family.inherited, family.stranger):
        after = site.get(*children.where(before))
        assert (uid(after), after["data"]) == (uid(before), DATA)
        assert not after["metadata"].get("ownerReferences")
        assert {OWNER, "oarlock.dev/retain"} <= after["metadata"]["annotations"].keys()
    assert site.get(*CONFIG_MAP, "theirs") == family.theirs

    site.audit.mark()
    again = puppet.ask("a", own=retain(*CONFIG_MAP, "own"), gone=prune(*CONFIG_MAP))
    assert again["gone"] == [] and site.audit.writes(puppet.name, resource="configmaps") == []

    puppet.delete("a")
    site.wait_gone(*puppet.kind, "a")
    assert listed(puppet) == ["inherited", "kept", "own", "stranger"]


def test_no_apply_undoes_retain(site, puppet):
    kept = config_map("kept", DATA)
    puppet.ask("a", apply(kept, options=RETAIN), retain(*CONFIG_MAP, "kept"))
    for value in ("changed", "changed again"):
        puppet.ask("a", apply(config_map("kept", {"key": value})))
        live = site.get(*CONFIG_MAP, "kept")
        assert live["data"] == {"key": value} and not live["metadata"].get("ownerReferences")


def test_retain_drops_a_reference_that_another_manager_has_set_too(site, puppet):
    [reference] = controlled_by(puppet, uid(children.run(puppet, "a")))
    site.create(config_map("data", DATA))
    patch = {"metadata": {"ownerReferences": [reference | {"blockOwnerDeletion": True}]}}
    site.patch(*CONFIG_MAP, "data", patch, fieldManager="old-operator")
    children.run(puppet, "a", apply(config_map("data", DATA)))
    children.run(puppet, "a", apply(config_map("data", DATA), options=RETAIN))
    assert not site.get(*CONFIG_MAP, "data")["metadata"].get("ownerReferences")
