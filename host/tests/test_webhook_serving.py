"""Webhooks are served whatever else the host and its replicas are going through."""

import http.client
import json
import select
import signal
import socket
from contextlib import closing

import pytest
from harness import CONFIG_MAP, LEASE, SECRET, ApiError, Puppet, free_port, stays, steps, wait_for
from traffic import Balancer, Traffic, is_ready
from webhooks import (
    PATIENT,
    PATIENT_HOST,
    TLS_SECRET,
    admission_review,
    admitter,
    allows,
    at,
    ca_bundle,
    converter,
    hook,
    only,
    refusal,
    refuse,
    scripted,
    send,
    set_field,
    trusting,
    wait_admitting,
)

LONG_LEASE = ("--lease-duration", "300s", "--renew-deadline", "200s")


@pytest.fixture
def host(site):
    return site.start_host(*PATIENT_HOST)


def install_stamping(puppet, version, webhooks=True, **options):
    """A revision with bytes and a config of its own, which writes its version into objects."""
    puppet.manifest["version"] = version
    config = {"mutate": [set_field("/data/version", version)]}
    puppet.install(config=config, settings=PATIENT, webhooks=webhooks, **options)


def stamp(site):
    return site.create(scripted("a"), dryRun="All")["data"]["version"]


def test_swaps_under_admission_traffic_lose_no_request(site):
    site.start_host(*PATIENT_HOST)
    puppet = admitter(site)
    install_stamping(puppet, "1")
    wait_admitting(site)
    with Traffic(*[lambda: stamp(site)] * 3) as traffic:
        traffic.flow()
        for version in "234":
            install_stamping(puppet, version)
            traffic.flow()
        site.swap("puppet", b"\xff not a component")
        site.wait_condition("puppet", "UpToDate", "False", reason="InvalidComponent")
        traffic.flow()
    for answers in traffic.answers:
        assert answers == sorted(answers) and set(answers) == set("1234")


def test_a_standby_compiles_ahead_and_serves_what_the_leader_activates(site):
    leader = site.start_host(*LONG_LEASE)
    wait_for(leader.is_leader, "the first host to lead")
    standby = site.start_host(*LONG_LEASE, *PATIENT_HOST, "--cache-dir", site.dir / "cache")
    puppet = admitter(site)
    install_stamping(puppet, "1", standby.webhook_url)
    wait_admitting(site)

    def compiled():
        return {path for path in standby.cache_dir.rglob("*.cwasm")}

    before = compiled()
    with Traffic(lambda: stamp(site)) as traffic:
        leader.pause()
        install_stamping(puppet, "2", standby.webhook_url, wait=False)
        wait_for(lambda: compiled() - before, "the standby to compile the candidate")
        stays(lambda: stamp(site), "the standby's revision", equals="1")
        leader.resume()
        wait_for(lambda: stamp(site), "the standby to follow", equals="2")
        traffic.flow()
    assert not standby.is_leader()


def test_a_new_replica_is_ready_once_each_revision_with_webhooks_has_loaded_or_failed(site, host):
    admitter(site).install(settings=PATIENT, webhooks=True)
    wait_admitting(site)
    trust = trusting(ca_bundle(site))
    host.kill()

    cold = site.start_host(*PATIENT_HOST, "--cache-dir", site.dir / "cold")
    assert allows(cold, trust)

    unable = site.start_host("--cache-dir", site.dir / "unable", "--max-component-size", "1Ki")
    review = admission_review(scripted("a"))
    status, text = send(unable, trust, "/validate/puppet/validate", review)
    assert status == 404 and "oarlock status" in text


def test_a_suspended_plugin_still_serves_its_webhooks(site, host):
    puppet = converter(site, "v1", "v2")
    puppet.manifest["webhooks"] = admitter(site).manifest["webhooks"]
    puppet.install(webhooks=True)
    suspended = PATIENT | {"suspend": True, "namespaces": [site.work_ns]}
    site.set_key("puppet", "settings.yaml", suspended)
    site.wait_condition("puppet", "Ready", "False", reason="Suspended")
    host.restart()
    wait_admitting(site)
    puppet.create("a", steps.ready())
    wait_for(lambda: site.get(*at(puppet, "v2"), "a"), "a conversion")
    stays(lambda: "status" not in site.get(*at(puppet, "v2"), "a"), "the object unreconciled")


@pytest.mark.parametrize("limit", [("--total-workers", "4"), ("--total-memory", "192Mi")])
def test_reconciles_cannot_use_up_the_capacity_for_admission(site, server, limit):
    site.start_host(*limit, *PATIENT_HOST)
    puppet = Puppet(site)
    puppet.manifest["webhooks"] = admitter(site).manifest["webhooks"]
    puppet.install("--allow-http", server.address, settings=PATIENT | {"workers": 8}, webhooks=True)
    wait_admitting(site)
    gate = server.hold()
    for name in "abcdefgh":
        puppet.create(name, steps.step("allocate", mib=40), steps.http(server.url), steps.ready())
    server.wait_requests(count=2)

    work = [steps.step("allocate", mib=8), set_field("/data/k", "v")]
    stays(lambda: site.create(scripted("a", mutate=work), dryRun="All")["data"], equals={"k": "v"})
    assert len(server.requests()) < 8, "some reconciles should have been waiting"
    gate.set()
    puppet.wait_condition("h", "Ready")


def test_webhook_cycle_a_deny_all_plugin_cannot_lock_the_host_out(site, host):
    puppet = admitter(site)
    # The control plane keeps Leases of its own there.
    spare = {"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": ["kube-system"]}
    everywhere = {"namespaceSelector": {"matchExpressions": [spare]}}
    puppet.manifest["webhooks"] = [
        hook(type, kind, name=f"{type}-{kind[1].lower()}", **everywhere)
        for type in ("mutate", "validate")
        for kind in (CONFIG_MAP, SECRET, LEASE)
    ]
    puppet.install(config={"validate": [refuse("metadata", "never")]}, watch=[], webhooks=True)

    def outcome():
        try:
            return site.create(steps.config_map("a"), dryRun="All")["kind"]
        except ApiError as error:
            return str(error)

    wait_for(outcome, "the refusal", until=lambda seen: "never" in seen)
    host.kill()
    assert "failed calling webhook" in outcome()

    for namespace in (site.host_ns, site.plugin_ns):
        site.api.create(steps.config_map("exempt"), namespace)
    site.delete(*SECRET, TLS_SECRET, site.host_ns)
    site.delete(*LEASE, "oarlock", site.host_ns)
    host.start()
    wait_for(outcome, "the refusal, from a new certificate", until=lambda seen: "never" in seen)
    site.set_key("puppet", "config.yaml", {})
    wait_for(outcome, "the mended plugin", equals="ConfigMap")


def test_webhook_cycle_conversion_is_served_before_the_cache_that_needs_it_syncs(site, proxy):
    host = site.start_host(*PATIENT_HOST, proxy=proxy)
    puppet = converter(site, "v1", "v2")
    puppet.controller["apiVersion"] = at(puppet, "v2")[0]
    puppet.install(settings=PATIENT, webhooks=True)
    puppet.create("a", steps.status(seen="$/object/apiVersion"))
    puppet.wait_status("a", seen=at(puppet, "v2")[0])

    host.stop()
    held = proxy.hold("*", f"/{puppet.plural}", plugin="puppet")
    host.start()
    held.wait_hit()
    assert is_ready(host)
    wait_for(lambda: site.get(*at(puppet, "v2"), "a"), "a conversion")
    puppet.script("a", steps.status(seen="again"))
    held.release()
    puppet.wait_status("a", seen="again")


def test_webhook_cycle_a_stricter_validator_does_not_block_deletion(site, host, puppet):
    puppet.controller["finalize"] = True
    puppet.manifest["webhooks"] = [hook("validate", puppet.kind)]
    puppet.install(settings=PATIENT, webhooks=True)
    # The API server may not have the webhook's caBundle yet.
    held = {"finalizers": ["example.com/other"]}
    wait_for(lambda: puppet.create("a", steps.ready(), metadata=held), "the object's admission")
    puppet.settled("a")
    assert puppet.finalizer in puppet.get("a")["metadata"]["finalizers"]
    puppet.install(config={"validate": [refuse("spec", "no longer valid")]}, webhooks=True)

    puppet.delete("a")
    wait_for(lambda: puppet.get("a")["metadata"]["finalizers"], equals=["example.com/other"])
    release = {"metadata": {"finalizers": None}}
    with_an_edit = release | {"spec": {"colour": "red"}}
    assert "no longer valid" in refusal(site.patch, *puppet.kind, "a", with_an_edit).message
    site.patch(*puppet.kind, "a", release)
    site.wait_gone(*puppet.kind, "a")


def test_shutdown_under_admission_traffic_is_unready_first_and_fails_no_request(site):
    # The checks after the signal must fit in the delay, on a busy machine too.
    leaving, staying = (site.start_host(*PATIENT_HOST, "--shutdown-delay", "15s") for _ in "ab")
    with closing(Balancer([leaving, staying])) as service:
        install_stamping(admitter(site), "1", f"https://{service.address}")
        wait_admitting(site)
        trust = trusting(ca_bundle(site))
        wait_for(lambda: allows(staying, trust), "the second replica to serve")
        # The API server speaks HTTP/2 to loopback, but HTTP/1.1 to a Service.
        kept_alive = http.client.HTTPSConnection(service.address, context=trust, timeout=60)

        def over_http_1():
            if kept_alive.sock and select.select([kept_alive.sock], [], [], 0)[0]:
                kept_alive.close()
            body = json.dumps(admission_review(scripted("a")))
            headers = {"Content-Type": "application/json"}
            kept_alive.request("POST", "/validate/puppet/validate", body, headers)
            assert json.load(kept_alive.getresponse())["response"]["allowed"]

        with closing(kept_alive), Traffic(over_http_1, *[lambda: stamp(site)] * 2) as traffic:
            traffic.flow()
            leaving.process.send_signal(signal.SIGTERM)
            wait_for(lambda: leaving.fetch("/readyz")[0], "unreadiness", equals=503)
            assert allows(leaving, trust)
            assert leaving.process.wait(60) == 0
            traffic.flow()


def test_shutdown_drains_a_request_that_has_begun(site, host):
    admitter(site).install(settings=PATIENT, webhooks=True)
    wait_admitting(site)
    body = json.dumps(admission_review(scripted("a"))).encode()
    connection = http.client.HTTPSConnection(host.webhook_addr, context=trusting(ca_bundle(site)))
    headers = {"Content-Type": "application/json", "Content-Length": str(len(body))}
    connection.request(
        "POST", "/validate/puppet/validate", None, headers | {"Expect": "100-continue"}
    )
    assert b" 100 " in connection.sock.recv(1024)

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex((connection.host, connection.port)) == 0

    host.process.send_signal(signal.SIGTERM)
    wait_for(listens, "the port to close", equals=False)
    with closing(connection):
        connection.send(body)
        assert json.load(connection.getresponse())["response"]["allowed"]
    assert host.process.wait(60) == 0


def test_a_plugin_that_needs_webhooks_says_when_tls_is_off(site):
    site.start_host("--no-tls")
    admitter(site).install(webhooks=f"https://127.0.0.1:{free_port()}", wait=False)
    state = site.wait_condition("puppet", "WebhooksReady", "False", reason="TlsOff")
    assert "--no-tls" in state["message"]
    assert not site.find(*SECRET, TLS_SECRET, site.host_ns)


def test_a_webhook_that_a_swap_renames_is_not_ready_until_it_is_installed(site, host):
    puppet = admitter(site)
    site.install(
        puppet.build(webhooks=[hook("validate", name="old", **only("puppet"))]), webhooks=True
    )
    renamed = puppet.build(webhooks=[hook("validate", name="new", **only("puppet"))])
    site.swap("puppet", renamed)
    state = site.wait_condition("puppet", "WebhooksReady", "False", reason="NotInstalled")
    assert "/validate/puppet/new" in state["message"]
    site.install(renamed, webhooks=True)
    site.wait_condition("puppet", "WebhooksReady", "True")


def test_a_swap_cannot_add_webhooks_and_says_to_install_them(site, host):
    puppet = admitter(site)
    site.install(puppet.build(webhooks=[]), webhooks=True)
    assert site.condition("puppet", "WebhooksReady") == {}
    site.swap("puppet", puppet.build())
    state = site.wait_condition("puppet", "WebhooksReady", "False", reason="NotInstalled")
    assert "install" in state["message"]
    site.create(scripted("a", validate=[refuse("data", "never asked")]))

    puppet.install(webhooks=True)
    site.wait_condition("puppet", "WebhooksReady")
    wait_admitting(site)
