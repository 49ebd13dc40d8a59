"""What the host holds or does for a plugin has a limit, and passing it hurts that plugin alone."""

import base64
import os

import pytest
import webhooks
from costs import Peak, at_once, charged, create_many, wait_statuses
from harness import CONFIG_MAP, SECRET, WEB_PAGE, Puppet, pages, stays, steps, wait_for
from harness.steps import NAME, config_map, ready, step

ONE_TRY = {"retry": {"base": "1h", "cap": "1h"}}


def warmed(host, puppet, **options):
    """Starts to measure once the plugin has run."""
    puppet.install(**options)
    puppet.create("warm", ready())
    puppet.wait_condition("warm", "Ready")
    return Peak(host)


def secret(name, value):
    data = {"key": base64.b64encode(value).decode()}
    return {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "data": data}


def rows(count):
    """Steps that set a status of so many small rows."""
    return [
        step("repeat", text='{"a":1},', count=count, as_="rows"),
        step("status", status='{"rows":[${/rows}{}]}'),
    ]


def test_a_large_binary_secret_costs_little_and_is_still_masked(site, puppet):
    # Each thread's allocator keeps freed blocks for a second, which would add 3 to 8 MiB by chance.
    host = site.start_host(env={"MIMALLOC_PURGE_DELAY": "0"})
    puppet.allow("", "secrets", "get", names=["big"])
    encoded = site.create(secret("big", os.urandom(1_000_000)))["data"]["key"]
    peak = warmed(host, puppet)
    puppet.create("a", steps.get(*SECRET, "big"), ready())
    puppet.wait_condition("a", "Ready")
    host.idle(puppet.name)
    assert peak.rise() < 20

    leak = step("terminal", reason="Leak", message="saw ${/big/data/key}")
    puppet.create("b", steps.get(*SECRET, "big", as_="big"), leak)
    message = puppet.wait_condition("b", "Stalled")["message"]
    assert message.startswith("saw [redacted]") and encoded[:16] not in message


def test_a_list_of_many_secrets_costs_about_its_text(site, host, puppet):
    puppet.allow("", "secrets", "list")
    at_once(lambda n: site.create(secret(f"s{n:04}", os.urandom(2000).hex().encode())), range(1500))
    peak = warmed(host, puppet)
    pages = [steps.list_(*SECRET, as_="page")]
    pages += [steps.list_(*SECRET, options={"continue": "$/page/next"}, as_="page")] * 2
    puppet.create(
        "a", *pages, steps.status(last="$/page/names/499", leak="$/page/items/0/data/key")
    )
    assert puppet.wait_status("a", last="s1499")["leak"].startswith("[redacted]")
    host.idle(puppet.name)
    assert peak.rise() < 100


@pytest.mark.parametrize(
    ("count", "named"), [(900_000, "Kubernetes stores"), (300_000, "limits.memory")]
)
def test_a_huge_status_is_refused_before_it_is_decoded(site, host, puppet, count, named):
    peak = warmed(host, puppet, settings=ONE_TRY)
    puppet.create("a", *rows(count))
    assert named in puppet.wait_condition("a", "Ready", "False", "LimitExceeded")["message"]
    assert peak.rise() < 80


def test_large_statuses_cost_in_proportion_and_recordings_keep_their_budget(site, puppet):
    host = site.start_host("--recording-size", "4Mi")
    quiet = Puppet(site, "quiet")
    warmed(host, quiet)
    recorded = wait_for(lambda: charged(host, quiet.name, "recordings"), "a recording")
    peak = warmed(host, puppet, settings={"workers": 1})
    for number in range(40):
        puppet.create(f"o{number}", *rows(12_000), ready())
    for number in range(40):
        puppet.wait_condition(f"o{number}", "Ready")
    host.idle(puppet.name)
    assert peak.rise() < 100
    assert 3 << 20 < charged(host, puppet.name, "recordings") <= 4 << 20
    assert charged(host, quiet.name, "recordings") >= recorded > 0


@pytest.mark.long
def test_a_list_of_large_objects_costs_about_a_host_call_for_each_caller(site, host, puppet):
    at_once(
        lambda n: site.create(
            config_map(f"m{n:03}", {"big": "x" * 500_000}, labels={"big": "yes"})
        ),
        range(200),
    )
    peak = warmed(host, puppet)
    page = steps.list_(*CONFIG_MAP, options={"label-selector": "big"}, as_="page")
    for name in "abcd":
        puppet.create(name, page, steps.status(first="$/page/names/0"))
    wait_statuses(puppet, 4, first="m000")
    guests = 4 * host.metrics().sum("oarlock_plugin_peak_memory_bytes") / 2**20
    assert peak.rise() - guests < 4 * 24


def test_a_plugin_whose_objects_pass_its_cache_limit_stops_alone(site, host, puppet):
    other = Puppet(site, "other")
    other.install()
    keep = [
        steps.apply(config_map(f"{NAME}-child", {"big": "$/object/spec/big"})),
        steps.prune(*CONFIG_MAP),
        ready(),
    ]
    puppet.install(config={"reconcile": keep}, settings={"limits": {"cacheMemory": "1Mi"}})
    for name in "abcd":
        puppet.create(name, big="x" * 200_000)
    refusal = site.wait_condition(puppet.name, "Ready", "False", "LimitExceeded")
    assert "limits.cacheMemory" in refusal["message"]
    assert charged(host, puppet.name, "objects") < 1 << 20
    other.create("a", ready())
    other.wait_condition("a", "Ready")

    puppet.install(settings={"limits": {"cacheMemory": "4Mi"}})
    for name in "abcd":
        puppet.wait_condition(name, "Ready")
    assert site.audit.writes(puppet.name, verb="delete") == []


def test_dependencies_count_against_the_cache_limit(site, host, puppet):
    puppet.install(settings={"limits": {"cacheMemory": "1Mi"}, **ONE_TRY})
    puppet.create("a", steps.get(*CONFIG_MAP, "missing-${/index}", times=5000))
    assert (
        "limits.cacheMemory"
        in puppet.wait_condition("a", "Ready", "False", "LimitExceeded")["message"]
    )


def test_a_restart_repeats_no_event_of_a_settled_object(site, host, puppet):
    puppet.install(
        config={
            "reconcile": [step("event", reason="Seen", message="as ever"), steps.status(done=True)]
        }
    )
    create_many(puppet, 50)
    wait_for(
        lambda: len(site.audit.writes(puppet.name, events=True, resource="events")),
        "the Events",
        equals=50,
    )
    host.stop()
    puppet.create("late")
    site.audit.mark()
    host.start()
    host.idle(puppet.name, 51)
    assert len(site.audit.writes(puppet.name, events=True, resource="events")) == 1
    assert site.events("late", reason="Seen")


def test_an_object_has_no_more_than_a_burst_of_events(site, host, puppet):
    puppet.install()
    puppet.create("a")
    for turn in range(4):
        puppet.script(
            "a",
            step("event", reason="Chatty", message=f"{turn}.${{/index}}", times=10),
            steps.status(turn=turn),
        )
        puppet.wait_status("a", turn=turn)
    wait_for(
        lambda: host.metrics().sum("oarlock_plugin_dropped_total", what="events"),
        "the dropped Events",
        equals=15,
    )
    assert len(site.events("a")) == 25


def test_two_plugins_that_wait_do_not_hold_up_a_third(site, host, puppet, server):
    server.hold("/slow")
    for name in ("one", "two"):
        slow = Puppet(site, name)
        settings = {"workers": 32}
        slow.install(
            "--allow-http",
            server.address,
            config={
                "reconcile": [steps.http(f"{server.url}/slow", options={"timeout-ms": "55000"})]
            },
            settings=settings,
        )
    puppet.install()
    for name in ("one", "two"):
        create_many(Puppet(site, name), 40)
    server.wait_requests("/slow", 57)

    puppet.create("a", ready())
    puppet.wait_condition("a", "Ready")
    assert host.reconciles("one") == host.reconciles("two") == 0


def test_a_new_object_goes_before_the_polls_that_are_due(site, host, puppet, server):
    poll = [steps.http(f"{server.url}/poll/{NAME}"), step("requeue", ms=200)]
    puppet.install(
        "--allow-http", server.address, config={"reconcile": poll}, settings={"workers": 1}
    )
    create_many(puppet, 50)
    wait_for(lambda: len({each.path for each in server.requests()}), "a first round", equals=50)
    held = server.hold("/poll")
    wait_for(lambda: host.metrics().sum("workqueue_depth"), "the polls to be due", equals=49)
    puppet.create("new")
    wait_for(lambda: host.metrics().sum("workqueue_depth"), "the new object", equals=50)
    before = len(server.requests())
    held.set()
    server.wait_requests("/poll/new")
    assert "/poll/new" in [each.path for each in server.requests()[before : before + 2]]


def test_a_plugin_installed_without_its_webhooks_sends_nothing_forbidden(site, host):
    puppet = webhooks.admitter(site)
    puppet.install()
    site.wait_condition(puppet.name, "WebhooksReady", "False", "NotInstalled")
    stays(
        lambda: site.audit.entries(user=site.host_user, code=403),
        "the refusals",
        equals=[],
        seconds=3,
    )

    puppet.install(webhooks=True)
    webhooks.wait_admitting(site)


def test_a_line_of_a_secret_that_is_not_utf8_is_masked(site, host, puppet):
    line = "db.password=correct-horse-battery"
    puppet.allow("", "secrets", "get", names=["legacy"])
    site.create(secret("legacy", f"# café\n{line}\n".encode("latin-1")))
    puppet.install()
    puppet.create("a", steps.get(*SECRET, "legacy"), step("terminal", reason="Leak", message=line))
    assert puppet.wait_condition("a", "Stalled")["message"] == "[redacted]"


def test_an_http_body_of_many_values_costs_about_its_text(site, host, puppet, server):
    puppet.install("--allow-http", server.address)
    peak = warmed(host, puppet)
    values = step("repeat", text='{"":0},', count=500_000, as_="values")
    puppet.create("a", values, steps.http(server.url, method="POST", body="[${/values}0]"), ready())
    puppet.wait_condition("a", "Ready")
    host.idle(puppet.name)
    assert peak.rise() < 100


@pytest.mark.long
def test_the_default_cache_memory_holds_100000_pages_with_their_children(site, host):
    site.install("webpage")

    def charge_for(numbers):
        # With no replicas they make no Pods, which the plugin does not read anyway.
        at_once(lambda number: pages.create(site, f"page-{number}", replicas=0), numbers)
        host.idle("webpage")
        return sum(charged(host, "webpage", what) for what in ("objects", "reads", "dependencies"))

    # The first hundred objects of a kind are not compressed.
    first = charge_for(range(110))
    each = (charge_for(range(110, 160)) - first) / 50
    print(f"bytes for each page: {each}")
    assert len(site.list(*WEB_PAGE)) == 160
    assert 0 < each * 100_000 < 512 * 2**20
