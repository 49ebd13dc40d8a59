"""Requests to the API server follow changes, not reconciles."""

import base64

import pytest
from costs import POD, add_pod, at_once, charged, create_many, reads, wait_statuses
from harness import CONFIG_MAP, LEASE, NAMESPACE, SECRET, stays, steps
from harness.steps import NAME, config_map

SHARED = [steps.get(*CONFIG_MAP, "shared", as_="shared"), steps.status(seen="$/shared/data/key")]


def secret(name, value="value"):
    data = {"key": base64.b64encode(value.encode()).decode()}
    return {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "data": data}


@pytest.mark.long
def test_a_thousand_objects_that_read_one_config_map_cost_one_request(site, host, puppet):
    site.create(config_map("shared", {"key": "one"}))
    puppet.install(config={"reconcile": SHARED})
    create_many(puppet, 1000)
    wait_statuses(puppet, 1000, seen="one")
    assert len(reads(puppet, "configmaps")) <= 2

    site.audit.mark()
    site.patch(*CONFIG_MAP, "shared", {"data": {"key": "two"}})
    wait_statuses(puppet, 1000, seen="two")
    host.idle(puppet.name)
    assert [e for e in site.audit.entries(puppet.name) if e.subresource != "status"] == []

    host.restart()
    host.idle(puppet.name, 1000)
    assert len(reads(puppet, "configmaps")) <= 2


def test_an_object_that_cannot_be_watched_is_asked_for_once_at_a_start(site, host, puppet):
    puppet.controller["owns"] = []
    puppet.allow("", "configmaps", "get")
    site.create(config_map("shared", {"key": "one"}))
    puppet.install(config={"reconcile": SHARED})
    create_many(puppet, 100)
    wait_statuses(puppet, 100, seen="one")

    site.patch(*CONFIG_MAP, "shared", {"data": {"key": "two"}})
    puppet.edit("o0", edited=True)
    assert puppet.settled("o0")["seen"] == "two"
    host.stop()
    site.audit.mark()
    host.start()
    wait_statuses(puppet, 100, seen="two")
    assert len(reads(puppet, "configmaps")) <= 10


def test_many_reads_of_one_kind_become_one_list_and_a_change_costs_none(site, puppet):
    puppet.allow("", "secrets", "get", "list")
    puppet.allow("", "pods", "list")
    own = [
        steps.get(*SECRET, NAME, as_="secret"),
        steps.list_(*POD, options={"label-selector": f"of={NAME}"}, as_="pods"),
        steps.step("equal", left="$/secret/metadata/name", right=NAME, as_="found"),
        steps.status(found="$/found", pod="$/pods/items/0/metadata/labels/state"),
    ]
    puppet.install(config={"reconcile": own}, wait=False)
    create_many(puppet, 200)
    at_once(
        lambda n: (site.create(secret(f"o{n}")), add_pod(site, f"p{n}", of=f"o{n}", state="a")),
        range(200),
    )
    host = site.start_host()
    wait_statuses(puppet, 200, found=True, pod="a")
    assert max(len(reads(puppet, each)) for each in ("secrets", "pods")) <= 25

    calls = host.idle(puppet.name)
    site.audit.mark()
    site.patch(*POD, "p7", {"metadata": {"labels": {"state": "b"}}})
    site.delete(*SECRET, "o8")
    puppet.wait_status("o7", pod="b")
    puppet.wait_status("o8", found=False)
    assert host.idle(puppet.name) == calls + 2
    assert reads(puppet, "secrets") == reads(puppet, "pods") == []


def test_a_list_by_field_is_woken_only_by_what_it_selects(site, host, puppet):
    puppet.allow("", "pods", "list")
    on_node = steps.list_(*POD, options={"field-selector": f"spec.nodeName={NAME}"}, as_="pods")
    puppet.install(config={"reconcile": [on_node, steps.status(pods="$/pods/names")]})
    add_pod(site, "unrelated", "elsewhere")
    create_many(puppet, 200)
    wait_statuses(puppet, 200, pods=[])
    calls = host.idle(puppet.name)
    site.audit.mark()

    for turn in range(5):
        site.patch(*POD, "unrelated", {"metadata": {"labels": {"turn": str(turn)}}})
    add_pod(site, "related", "o3")
    puppet.wait_status("o3", pods=["related"])
    assert (host.idle(puppet.name), reads(puppet, "pods")) == (calls + 1, [])

    unsupported = steps.list_(*POD, options={"field-selector": "spec.colour=red"})
    puppet.create("wrong", unsupported)
    assert "spec.colour" in puppet.wait_condition("wrong", "Ready", "False")["message"]


def test_renewed_leases_cost_no_list_and_few_calls(site, host, puppet):
    def renew(number, holder):
        lease = {"apiVersion": LEASE[0], "kind": LEASE[1], "metadata": {"name": f"l{number:03}"}}
        site.apply({**lease, "spec": {"holderIdentity": holder}})

    puppet.allow("coordination.k8s.io", "leases", "list")
    at_once(lambda number: renew(number, "first"), range(300))
    puppet.install()
    puppet.create(
        "a",
        steps.list_(*LEASE, as_="all"),
        steps.status(last="$/all/items/299/spec/holderIdentity"),
    )
    puppet.wait_status("a", last="first")
    calls = host.idle(puppet.name)
    site.audit.mark()

    at_once(lambda number: renew(number, "second"), range(299))
    renew(299, "second")
    puppet.wait_status("a", last="second")
    assert reads(puppet, "leases") == [] and host.idle(puppet.name) - calls < 100


def test_the_members_of_a_list_are_held_once_however_many_list_them(site, host, puppet):
    puppet.allow("", "configmaps", "list")
    puppet.allow("", "namespaces", "list", scope="Cluster")
    at_once(
        lambda number: site.create(config_map(f"m{number}", labels={"listed": "yes"})), range(400)
    )
    members = steps.list_(*CONFIG_MAP, options={"label-selector": "listed"}, as_="all")
    puppet.install(
        config={
            "reconcile": [members, steps.list_(*NAMESPACE), steps.status(last="$/all/names/399")]
        }
    )
    create_many(puppet, 200)
    wait_statuses(puppet, 200, last="m99")
    assert 0 < charged(host, puppet.name, "dependencies") < 200 * 2000
    assert 400 * 100 < charged(host, puppet.name, "reads") < 2 << 20
    assert len(reads(puppet, "configmaps")) <= 2


def test_memory_follows_what_is_read_and_not_the_rest_of_the_kind(site, host, puppet):
    site.create(config_map("shared", {"key": "one"}))
    puppet.install()
    puppet.create("a", steps.list_(*CONFIG_MAP, options={"label-selector": "team=web"}), *SHARED)
    puppet.wait_status("a", seen="one")
    at_once(
        lambda n: site.create(
            config_map(f"other{n}", {"big": "x" * 100_000}, labels={"team": "db"})
        ),
        range(50),
    )
    site.patch(*CONFIG_MAP, "shared", {"data": {"key": "two"}})
    puppet.wait_status("a", seen="two")
    assert charged(host, puppet.name, "reads") < 50_000


def test_a_plugin_reads_its_own_writes_though_its_watch_lags(site, puppet, proxy):
    site.start_host(proxy=proxy)
    site.create(config_map("foreign", {"key": "old"}, labels={"team": "web"}))
    site.create(config_map("doomed", labels={"team": "web"}))
    puppet.install()
    team = steps.list_(*CONFIG_MAP, options={"label-selector": "team=web"}, as_="team")
    look = [
        steps.get(*CONFIG_MAP, "foreign", as_="got"),
        team,
        steps.status(got="$/got/data/key", team="$/team/names"),
    ]
    puppet.create("a", *look)
    puppet.wait_status("a", got="old", team=["doomed", "foreign"])

    proxy.hold("WATCH", "/configmaps", plugin=puppet.name)
    writes = [
        steps.patch(*CONFIG_MAP, "foreign", {"data": {"key": "new"}}),
        steps.apply(config_map("child", labels={"team": "web"})),
        steps.delete(*CONFIG_MAP, "doomed"),
    ]
    puppet.create("b", *writes, *look)
    for name in "ba":
        puppet.wait_status(name, got="new", team=["child", "foreign"])


def test_an_uncached_read_asks_the_api_server(site, puppet, proxy):
    site.start_host(proxy=proxy)
    site.create(config_map("shared", {"key": "one"}))
    puppet.install()
    named, uncached = {"field-selector": "metadata.name=shared"}, {"uncached": "true"}
    puppet.create(
        "a",
        steps.get(*CONFIG_MAP, "shared", as_="cached"),
        steps.get(*CONFIG_MAP, "shared", options=uncached, as_="got"),
        steps.list_(*CONFIG_MAP, options=named | uncached, as_="listed"),
        steps.status(seen=["$/cached/data/key", "$/got/data/key", "$/listed/items/0/data/key"]),
    )
    puppet.wait_status("a", seen=["one"] * 3)
    proxy.hold("WATCH", "/configmaps", plugin=puppet.name)
    site.patch(*CONFIG_MAP, "shared", {"data": {"key": "two"}})
    puppet.edit("a", again=True)
    assert puppet.settled("a")["seen"] == ["one", "two", "two"]


def test_a_listed_object_is_no_way_around_the_right_to_get(site, host, puppet):
    puppet.allow("", "secrets", "list")
    site.create(secret("login"))
    puppet.install()
    puppet.create("a", steps.list_(*SECRET), steps.get(*SECRET, "login"))
    puppet.wait_condition("a", "Ready", "False", "Forbidden")


def test_a_list_too_large_to_keep_is_read_whole_and_still_followed(site, host, puppet):
    for name in "abcd":
        site.create(config_map(name, {"big": "x" * 300_000}, labels={"team": "web"}))
    puppet.install(settings={"limits": {"cacheMemory": "1Mi"}})
    team = steps.list_(*CONFIG_MAP, options={"label-selector": "team=web"}, as_="team")
    puppet.create("a", team, steps.status(team="$/team/names"))
    puppet.wait_status("a", team=list("abcd"))
    assert charged(host, puppet.name, "reads") < 50_000
    calls = host.idle(puppet.name)

    site.create(config_map("unrelated"))
    stays(lambda: host.reconciles(puppet.name), "the calls", equals=calls)
    site.patch(*CONFIG_MAP, "b", {"metadata": {"labels": {"team": "db"}}})
    puppet.wait_status("a", team=list("acd"))


def test_a_pod_that_a_plugin_deletes_is_listed_until_it_has_gone(site, host, puppet):
    puppet.allow("", "pods", "get", "list", "delete")
    add_pod(site, "member", "some-node")
    puppet.install()
    puppet.create(
        "a",
        steps.list_(*POD),
        steps.delete(*POD, "member"),
        steps.list_(*POD, as_="pods"),
        steps.status(pods="$/pods/names"),
    )
    assert puppet.settled("a")["pods"] == ["member"]
    site.delete(*POD, "member", gracePeriodSeconds=0)
    puppet.wait_status("a", pods=[])


def test_a_cleanup_deletes_what_the_cache_has_yet_to_hear_of(site, puppet, proxy):
    host = site.start_host(proxy=proxy)
    puppet.controller["finalize"] = True
    cleanup = [steps.delete(*CONFIG_MAP, "late")]
    look = [steps.get(*CONFIG_MAP, "late"), steps.status(done=True)]
    puppet.install(config={"reconcile": look, "finalize": cleanup})
    puppet.create("a")
    puppet.wait_status("a", done=True)
    host.idle(puppet.name)

    proxy.hold("WATCH", "/configmaps", plugin=puppet.name)
    site.create(config_map("late"))
    site.delete(*puppet.kind, "a")
    site.wait_gone(*puppet.kind, "a")
    assert site.find(*CONFIG_MAP, "late") is None


def test_a_plugins_own_delete_wakes_the_readers_of_an_uncached_list(site, puppet, proxy):
    site.start_host(proxy=proxy)
    site.create(config_map("doomed", labels={"team": "web"}))
    puppet.install()
    options = {"label-selector": "team=web", "uncached": "true"}
    team = steps.list_(*CONFIG_MAP, options=options, as_="team")
    puppet.create("a", team, steps.status(team="$/team/names"))
    puppet.wait_status("a", team=["doomed"])

    proxy.hold("WATCH", "/configmaps", plugin=puppet.name)
    puppet.create("b", steps.delete(*CONFIG_MAP, "doomed"))
    puppet.wait_status("a", team=[])
