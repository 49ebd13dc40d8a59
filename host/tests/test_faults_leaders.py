"""A leader that is stopped, or short of CPU."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from harness import LEASE, Puppet, stays, steps, wait_for
from harness.steps import apply, config_map, step

SHORT_LEASE = ["--lease-duration", "4s", "--renew-deadline", "3s", "--retry-period", "500ms"]


def lease(site):
    return site.get(*LEASE, "oarlock", site.host_ns)["spec"]


def test_old_leader_that_is_continued_mid_reconcile_starts_no_write(site, proxy, puppet, server):
    old = site.start_host(*SHORT_LEASE, proxy=proxy)
    puppet.install("--allow-http", server.address)
    # It waits for as long as the Lease says, and then holds it through any stall.
    new = site.start_host()
    gate = server.hold()
    event = step("event", reason="Done", message="the child is there")
    puppet.create("a", steps.http(server.url), apply(config_map("child")), event, steps.ready())
    server.wait_requests()

    old.pause()
    # Only its own clock can tell it that its time is over.
    deaf = proxy.hold("*", "/leases"), proxy.hold("WATCH")
    gate.set()
    wait_for(new.is_leader, "the standby to lead")
    puppet.wait_condition("a", "Ready")
    before = len(proxy.requests)
    old.resume()

    def writes():
        sent = [each for each in proxy.requests[before:] if each.method not in ("GET", "WATCH")]
        return [each for each in sent if "/leases" not in each.path and "reviews" not in each.path]

    wait_for(lambda: not old.is_leader(), "the old leader to step down")
    stays(writes, "the old leader's writes", equals=[])
    for rule in deaf:
        rule.release()
    stays(writes, "the old leader's writes", equals=[])
    assert lease(site)["holderIdentity"] == new.identity
    assert len(site.audit.writes(puppet.name, resource="configmaps")) == 1


def test_old_leader_expiry_is_judged_on_the_local_clock_and_not_by_the_leases_times(site):
    def renew(time, seconds=10):
        spec = {"holderIdentity": "skewed", "leaseDurationSeconds": seconds, "renewTime": time}
        metadata = {"name": "oarlock", "namespace": site.host_ns}
        obj = {"apiVersion": LEASE[0], "kind": LEASE[1], "metadata": metadata, "spec": spec}
        site.apply(obj)

    ticks = iter(range(1_000_000))

    def renewed_by_a_slow_clock():
        holder = lease(site)["holderIdentity"]
        renew(f"2001-01-01T00:00:00.{next(ticks):06}Z")
        return holder

    renew("2000-01-01T00:00:00.000000Z")
    host = site.start_host(*SHORT_LEASE, wait=False)
    wait_for(lambda: renewed_by_a_slow_clock() and host.fetch("/readyz")[0] == 200, "the host")
    stays(renewed_by_a_slow_clock, "the holder", equals="skewed", seconds=11)
    assert site.audit.writes(user=site.host_user, resource="leases", verb="update") == []

    renew("2100-01-01T00:00:00.000000Z", seconds=4)
    wait_for(host.is_leader, "the lease of a fast clock to expire")


@contextmanager
def on_one_cpu():
    """Processes that start within the block inherit it."""
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(allowed)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


@pytest.mark.long
def test_starved_lease_holds_on_one_cpu_under_a_backlog_a_spinning_plugin_and_a_compile(
    site, puppet
):
    objects, spinners = 2000, ["s0", "s1", "s2", "s3"]
    spinner = Puppet(site, "spinner")
    spinner.install(settings={"retry": {"cap": "5ms"}}, wait=False)
    puppet.install(wait=False)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: puppet.create(f"w{n}", steps.ready()), range(objects)))
    for name in spinners:
        spinner.create(name, step("spin"))
    with on_one_cpu():
        # With a cache of its own, so that there is something to compile.
        host = site.start_host("--cache-dir", site.dir / "cache")
    wait_for(host.is_leader, "the host to lead")
    term = lease(site)
    done, answers = threading.Event(), set()

    def probe():
        while not done.wait(0.5):
            answers.add((host.fetch("/livez")[0], host.fetch("/readyz")[0], host.is_leader()))

    def renewals():
        return site.audit.writes(user=site.host_user, resource="leases", code=200)

    with ThreadPoolExecutor(1) as pool:
        prober = pool.submit(probe)
        try:
            site.wait_condition(spinner.name, "Ready", timeout=300)
            site.audit.mark()
            site.install("webpage", "--timeout", "10m", timeout=600)
            # At the default two seconds apart, these span more than a lease's duration.
            wait_for(lambda: len(renewals()) > 8, "the renewals")
            wait_for(lambda: host.reconciles(puppet.name), "progress beside the spinners")
            spinner.wait_condition("s0", "Ready", "False")
            # With them, the rest of the backlog would take minutes.
            for name in spinners:
                spinner.delete(name)
            wait_for(lambda: host.reconciles(puppet.name) >= objects, "the backlog", timeout=600)
        finally:
            done.set()
        prober.result()

    assert answers == {(200, 200, True)}
    assert lease(site) | {"renewTime": ""} == term | {"renewTime": ""}
    # A call that was retried counts twice.
    wait_for(lambda: all("status" in each for each in site.list(*puppet.kind)), "every status")
