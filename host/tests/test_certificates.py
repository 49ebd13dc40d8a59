"""The certificates that webhooks are served with, and who trusts them."""

import base64
import socket
import ssl
from functools import partial

import pytest
from cryptography import x509
from cryptography.exceptions import InvalidSignature
from harness import CRD, MUTATING, SECRET, VALIDATING, free_port, stays, wait_for
from harness.certificates import issue
from traffic import Traffic, is_ready
from webhooks import (
    PATIENT,
    PATIENT_HOST,
    TLS_SECRET,
    admission_review,
    admitter,
    allows,
    at,
    ca_bundle,
    configuration_name,
    converter,
    scripted,
    send,
    tls_secret,
    trusting,
    wait_admitting,
)


def certificates(pem):
    return x509.load_pem_x509_certificates(pem.encode())


def served(host, trust, name="127.0.0.1"):
    """The leaf that a new connection gets, verified for this name."""
    address, port = host.webhook_addr.split(":")
    with (
        socket.create_connection((address, int(port)), timeout=60) as plain,
        trust.wrap_socket(plain, server_hostname=name) as secure,
    ):
        return x509.load_der_x509_certificate(secure.getpeercert(binary_form=True))


def set_ca_bundle(site, kind, pem):
    value = base64.b64encode(pem.encode()).decode()
    edit = {"op": "add", "path": "/webhooks/0/clientConfig/caBundle", "value": value}
    site.patch(*kind, configuration_name(site), [edit], type="json")


def mount(link, issued):
    """As a kubelet updates a mounted Secret: one symbolic link is replaced."""
    link.with_suffix(".new").symlink_to(issued.cert_file.parent)
    link.with_suffix(".new").replace(link)
    return "--tls-cert-file", link / "tls.crt", "--tls-key-file", link / "tls.key"


def test_certificates_three_replicas_that_start_at_once_share_one_ca(site, proxy):
    address = f"127.0.0.1:{free_port()}"
    admitter(site).install(webhooks=f"https://{address}", wait=False)
    creations = proxy.hold("POST", "/secrets")
    flags = [("--webhook-addr", address), (), ()]
    hosts = [site.start_host(*each, proxy=proxy, wait=False) for each in flags]
    creations.wait_hit(3)
    creations.release()
    wait_for(lambda: all(map(is_ready, hosts)), "three ready replicas")
    wait_admitting(site)

    secret = tls_secret(site)
    assert len(certificates(secret["ca.crt"])) == 1
    assert ca_bundle(site) == ca_bundle(site, MUTATING) == secret["ca.crt"]
    leaves = {served(host, trusting(secret["ca.crt"])) for host in hosts}
    assert leaves == {certificates(secret["tls.crt"])[0]}
    writes = site.audit.writes(user=site.host_user, resource="secrets")
    assert sorted(write.code for write in writes) == [201, 409, 409]


def test_the_leaf_is_valid_for_the_service_loopback_and_extra_names_and_outlasts_a_restart(site):
    host = site.start_host("--webhook-host", "hooks.example.com")
    admitter(site).install(webhooks=True)
    wait_admitting(site)
    trust, service = trusting(ca_bundle(site)), f"oarlock.{site.host_ns}.svc"
    names = [service, f"{service}.cluster.local", "localhost", "127.0.0.1", "hooks.example.com"]
    [leaf] = {served(host, trust, name) for name in names}
    with pytest.raises(ssl.SSLCertVerificationError):
        served(host, trust, "other.example.com")

    site.audit.mark()
    host.restart()
    assert served(host, trust) == leaf
    kinds = {"secrets", "validatingwebhookconfigurations", "mutatingwebhookconfigurations"}
    writes = partial(site.audit.writes, user=site.host_user)
    stays(lambda: [w for w in writes() if w.resource in kinds], "writes", equals=[])


@pytest.mark.long
def test_certificates_leaf_and_ca_rotate_under_traffic_with_no_failed_request(site):
    admitter(site).install(webhooks=f"https://127.0.0.1:{free_port()}", wait=False)
    # A leaf is renewed with a third of this left, which must outlast a stall.
    hosts = [site.start_host("--cert-validity", "21s", *PATIENT_HOST) for _ in range(2)]
    admitter(site).install(settings=PATIENT, webhooks=True)
    wait_admitting(site)
    wait_for(lambda: allows(hosts[1], trusting(ca_bundle(site))), "the second replica to serve")
    first_ca = certificates(ca_bundle(site))[0]

    def through_the_api_server():
        return site.create(scripted("a"), dryRun="All")["kind"]

    # The API server keeps its connections, so these make new ones, trusting what it would.
    def to_first():
        return served(hosts[0], trusting(ca_bundle(site, VALIDATING)))

    def to_second():
        return served(hosts[1], trusting(ca_bundle(site, MUTATING)))

    def is_from_a_later_ca(leaf):
        try:
            leaf.verify_directly_issued_by(first_ca)
        except (ValueError, InvalidSignature):
            return True
        return False

    with Traffic(through_the_api_server, to_first, to_second) as traffic:
        leaves = traffic.answers[1:]
        wait_for(
            lambda: all(is_from_a_later_ca(each[-1]) for each in leaves),
            "both replicas to serve a leaf from a new CA",
            timeout=180,
        )
        traffic.flow()
    for each in leaves:
        assert len({leaf for leaf in each if not is_from_a_later_ca(leaf)}) >= 2


def test_certificates_a_blanked_or_wrong_ca_bundle_is_repaired(site, host, tmp_path):
    puppet = converter(site, "v1", "v2")
    puppet.manifest["webhooks"] = admitter(site).manifest["webhooks"]
    puppet.install(webhooks=True)
    right = tls_secret(site)["ca.crt"]

    def bundles():
        client = site.get(*CRD, puppet.crd_name)["spec"]["conversion"]["webhook"]["clientConfig"]
        on_crd = base64.b64decode(client["caBundle"]).decode()
        return [ca_bundle(site, VALIDATING), ca_bundle(site, MUTATING), on_crd]

    for wrong in ("", issue(tmp_path / "stranger").ca_file.read_text()):
        for kind in (VALIDATING, MUTATING):
            set_ca_bundle(site, kind, wrong)
        client = {"caBundle": base64.b64encode(wrong.encode()).decode() or None}
        edit = {"spec": {"conversion": {"webhook": {"clientConfig": client}}}}
        site.patch(*CRD, puppet.crd_name, edit)
        wait_for(bundles, "each caBundle to be repaired", equals=[right] * 3)
    wait_admitting(site)
    puppet.create("a")
    wait_for(lambda: site.get(*at(puppet, "v2"), "a"), "a conversion")


def test_a_damaged_or_deleted_secret_is_made_anew(site, host):
    admitter(site).install(webhooks=True)

    def is_sound():
        leaf = served(host, trusting(ca_bundle(site)))
        return leaf == certificates(tls_secret(site)["tls.crt"])[0] and tls_secret(site)["tls.key"]

    junk = base64.b64encode(b"junk").decode()
    site.patch(*SECRET, TLS_SECRET, {"data": {"tls.key": junk, "ca.key": junk}}, site.host_ns)
    wait_for(is_sound, "a new key", until=lambda key: key and key != "junk")
    site.delete(*SECRET, TLS_SECRET, site.host_ns)
    wait_for(is_sound, "a new Secret")
    wait_admitting(site)


def test_the_operators_own_files_are_served_trusted_and_reloaded(site, tmp_path):
    first, second = issue(tmp_path / "first"), issue(tmp_path / "second")
    link = tmp_path / "mounted"
    host = site.start_host(*mount(link, first), "--tls-ca-file", link / "ca.crt")
    admitter(site).install(webhooks=True)

    wait_for(lambda: ca_bundle(site), "the caBundle", equals=first.ca_file.read_text())

    def leaf_served():
        return served(host, trusting(ca_bundle(site)))

    assert [leaf_served()] == certificates(first.cert_file.read_text())
    wait_admitting(site)
    with Traffic(leaf_served):
        mount(link, second)
        [leaf] = certificates(second.cert_file.read_text())
        wait_for(leaf_served, "the new leaf", equals=leaf)
    wait_admitting(site)
    wait_for(lambda: ca_bundle(site), "the old CA to lapse", equals=second.ca_file.read_text())

    # Halfway through the next renewal.
    second.cert_file.write_bytes(first.cert_file.read_bytes())
    wait_for(lambda: host.logs("tls.key", level="WARN"), "a warning of the mismatched key")
    assert served(host, trusting(ca_bundle(site))) == leaf
    assert tls_secret(site)["ca.key"] == tls_secret(site)["tls.key"] == ""


@pytest.mark.parametrize("way", ["to_files", pytest.param("from_files", marks=pytest.mark.long)])
def test_a_rolling_update_to_another_ca_fails_no_request(site, tmp_path, way):
    issued, link = issue(tmp_path / "issued"), tmp_path / "mounted"
    files = (*mount(link, issued), "--tls-ca-file", link / "ca.crt")
    before, after = ((), files) if way == "to_files" else (files, ())
    leader = site.start_host(*before)
    admitter(site).install(webhooks=True)
    wait_admitting(site)
    standby = site.start_host(*before)

    def request_to(host):
        return lambda: served(host, trusting(ca_bundle(site)))

    new = site.start_host(*after)
    with Traffic(request_to(standby), request_to(new)) as traffic:
        traffic.flow()
        standby.pause()
        leader.stop()
        wait_for(new.is_leader, "the new replica to lead")
        standby.resume()
        traffic.flow()
    standby.stop()
    alone = issued.ca_file.read_text() if way == "to_files" else tls_secret(site)["ca.crt"]
    wait_for(lambda: ca_bundle(site), "the old CA to lapse", equals=alone)


def test_with_no_ca_file_the_ca_bundle_is_left_to_someone_else(site, tmp_path):
    issued = issue(tmp_path / "issued")
    site.start_host(*mount(tmp_path / "mounted", issued))
    admitter(site).install(webhooks=True, wait=False)
    site.wait_condition("puppet", "Ready")
    for kind in (VALIDATING, MUTATING):
        for each in site.get(*kind, configuration_name(site))["webhooks"]:
            assert "caBundle" not in each["clientConfig"]
        set_ca_bundle(site, kind, issued.ca_file.read_text())
    wait_admitting(site)
    site.wait_condition("puppet", "WebhooksReady")
    writes = site.audit.writes(user=site.host_user)
    assert [write for write in writes if "webhookconfigurations" in write.resource] == []


def test_a_certificate_file_that_cannot_be_read_stops_the_start(site, tmp_path):
    issued, missing = issue(tmp_path / "issued"), tmp_path / "missing.key"
    flags = ("--tls-cert-file", issued.cert_file, "--tls-key-file", missing)
    host = site.start_host(*flags, wait=False)
    assert host.process.wait(60) == 1
    assert str(missing) in host.log_file.read_text()


def test_a_client_certificate_can_be_required_for_admission(site, tmp_path):
    client, stranger = issue(tmp_path / "client"), issue(tmp_path / "stranger")
    host = site.start_host("--client-ca-file", client.ca_file, *PATIENT_HOST)
    puppet = converter(site, "v1", "v2")
    puppet.manifest["webhooks"] = admitter(site).manifest["webhooks"]
    puppet.install(settings=PATIENT, webhooks=True)

    def presenting(issued):
        trust = trusting(tls_secret(site)["ca.crt"])
        trust.load_cert_chain(issued.cert_file, issued.key_file)
        return trust

    assert allows(host, presenting(client))
    with pytest.raises((ssl.SSLError, ConnectionError)):
        allows(host, presenting(stranger))
    anonymous, review = trusting(tls_secret(site)["ca.crt"]), admission_review(scripted("a"))
    for path in ("/validate/puppet/validate", "/mutate/puppet/mutate"):
        assert send(host, anonymous, path, review)[0] == 403

    # The API server has no way to present a certificate for conversion.
    puppet.create("a")
    wait_for(lambda: site.get(*at(puppet, "v2"), "a"), "a conversion")
