"""A host with trusted keys runs only what cosign signed with one of them."""

import gzip
from contextlib import closing

import pytest
from harness import CONFIG_MAP, artifacts, run, stays, steps, wait_for
from shipping import (
    LARGE,
    NAME,
    Registry,
    assert_runs,
    component,
    reconcile,
    set_source,
    wait_refused,
)

# Without both, cosign talks to the public Sigstore services.
OFFLINE = ("--use-signing-config=false", "--tlog-upload=false")
FORMATS = {
    "bundle": ("--bundle",),
    "old bundle": ("--new-bundle-format=false", "--bundle"),
    "base64": ("--new-bundle-format=false", "--output-signature"),
}


class Signer:
    def __init__(self, folder):
        self.dir, self.public_key = folder, folder / "cosign.pub"
        self._cosign("generate-key-pair")

    def sign(self, site, content, format="bundle"):
        signature, flags = site.file("plugin.sig", ""), [*OFFLINE, *FORMATS[format]]
        self._cosign("sign-blob", "--key=cosign.key", *flags, signature, site.component(content))
        return signature

    def attach(self, reference, *flags):
        """Signs an artifact in a registry, and leaves the signature there."""
        self._cosign(
            "sign", "--key=cosign.key", *OFFLINE, "--allow-http-registry", *flags, reference
        )

    def _cosign(self, *args):
        env = {"COSIGN_PASSWORD": "", "HOME": str(self.dir)}
        run([artifacts.tool("cosign"), *args], env=env, cwd=self.dir)


@pytest.fixture(scope="module")
def signer(tmp_path_factory):
    return Signer(tmp_path_factory.mktemp("signer"))


@pytest.fixture(scope="module")
def stranger(tmp_path_factory):
    return Signer(tmp_path_factory.mktemp("stranger"))


@pytest.fixture
def host(site, signer):
    return site.start_host("--trusted-key", signer.public_key)


def test_each_format_that_cosign_writes_is_accepted_from_any_trusted_key(site, signer, stranger):
    site.start_host("--trusted-key", stranger.public_key, "--trusted-key", signer.public_key)
    for version, format, key in zip("123", FORMATS, (signer, stranger, signer), strict=True):
        content = component(version)
        site.install(content, "--signature", key.sign(site, content, format))
        assert_runs(site, content)


def test_a_swap_runs_only_once_it_has_a_good_signature(site, host, signer, stranger):
    running, wanted = component("1"), component("2")
    site.install(running, "--signature", signer.sign(site, running))

    def refused_after(change, *args):
        before = site.plugin(NAME)["status"]["observed"]
        change(NAME, *args)
        wait_for(lambda: site.plugin(NAME)["status"]["observed"] != before, "the host to look")
        state = wait_refused(site, "InvalidSignature")
        site.wait_active(NAME, running)
        return state["message"]

    assert "key" in refused_after(site.swap, gzip.compress(wanted))
    assert "not signed" in refused_after(site.set_key, "plugin.sig", None)
    assert "key" in refused_after(
        site.set_key, "plugin.sig", stranger.sign(site, wanted).read_text()
    )
    for junk in ("not base64!", "AAAA", "{}"):
        assert "signature" in refused_after(site.set_key, "plugin.sig", junk)
    assert_runs(site, running)

    site.set_key(NAME, "plugin.sig", signer.sign(site, wanted, "base64").read_text() + "\r\n")
    assert_runs(site, wanted)


def test_chunks_need_a_signature_over_the_whole_component(site, host, signer):
    large = component("1", LARGE)
    assert "sign" in site.install(large, code=1).stderr
    site.wait_condition(NAME, "Ready", "False", reason="NoRevision")
    site.install(large, "--signature", signer.sign(site, large))
    assert_runs(site, large)


def test_a_component_from_a_registry_needs_a_signature_there_or_in_the_config_map(
    site, signer, stranger, tmp_path
):
    with closing(Registry(tmp_path / "registry")) as registry:
        site.start_host(*registry.host_flags, "--trusted-key", signer.public_key)
        first, second, repository = component("1"), component("2"), f"{registry.address}/plugin"
        registry.push(first, "plugin:1", "--signature", signer.sign(site, first))
        site.install(first, "--oci", f"{repository}:1")
        assert_runs(site, first)

        registry.push(second, "plugin:unsigned")
        set_source(site, {"oci": {"reference": f"{repository}:unsigned"}})
        wait_refused(site, "InvalidSignature", "not signed")
        registry.push(second, "plugin:foreign", "--signature", stranger.sign(site, second))
        set_source(site, {"oci": {"reference": f"{repository}:foreign"}})
        wait_refused(site, "InvalidSignature", "a key that the host trusts")
        assert_runs(site, first)

        signature = signer.sign(site, second)
        site.install(second, "--oci", f"{repository}:unsigned", "--signature", signature)
        assert_runs(site, second)


def test_what_cosign_sign_attached_is_accepted_and_outlasts_the_registry(
    site, signer, stranger, tmp_path
):
    with closing(Registry(tmp_path / "registry")) as registry:
        host = site.start_host(*registry.host_flags, "--trusted-key", signer.public_key)
        first, second = component("1"), component("2")
        pushed = registry.push(first, "plugin:1").stdout.strip()
        stranger.attach(pushed)
        refused = site.install(first, "--oci", pushed, code=1)
        assert "a key that the host trusts" in refused.stderr
        signer.attach(pushed)
        site.install(first, "--oci", pushed)
        assert_runs(site, first)

        index = registry.index("plugin:2", registry.push(second, "plugin:entry").stdout.strip())
        signer.attach(index, "--new-bundle-format=false")
        site.install(second, "--oci", index)
        site.wait_active(NAME, second)
        wait_for(lambda: site.plugin(NAME)["status"]["active"]["stored"], "the stored revision")

    host.restart()
    assert_runs(site, second)


def test_a_rollback_and_a_restart_keep_the_signature(site, host, signer):
    first, second = component("1"), component("2")
    for content in (first, second):
        site.install(content, "--signature", signer.sign(site, content))
    site.cli("rollback", NAME)
    site.wait_active(NAME, first)

    site.swap(NAME, b"\xff not a component")
    site.wait_condition(NAME, "UpToDate", "False")
    host.restart()
    assert_runs(site, first)


def test_a_revision_that_is_stored_and_cached_is_checked_again_when_keys_change(
    site, signer, stranger
):
    content = component("1")
    trusting_another = site.start_host("--trusted-key", stranger.public_key)
    site.install(content, "--signature", stranger.sign(site, content))
    trusting_another.stop()

    site.start_host("--trusted-key", signer.public_key)
    wait_refused(site, "InvalidSignature")
    site.wait_condition(NAME, "Ready", "False", reason="NoRevision")
    name = reconcile(site, steps.apply(steps.config_map(steps.NAME)))
    stays(lambda: site.find(*CONFIG_MAP, name), "the child", equals=None)

    site.set_key(NAME, "plugin.sig", signer.sign(site, content).read_text())
    assert_runs(site, content)


def test_a_revision_that_was_signed_again_can_be_rolled_back_to(site, signer, stranger):
    first, second = component("1"), component("2")
    both = site.start_host("--trusted-key", stranger.public_key, "--trusted-key", signer.public_key)
    for key in (stranger, signer):
        site.install(first, "--signature", key.sign(site, first))
    site.install(second, "--signature", signer.sign(site, second))
    both.stop()
    site.start_host("--trusted-key", signer.public_key)
    site.cli("rollback", NAME)
    assert_runs(site, first)


def test_a_file_that_is_no_public_key_stops_the_start(site, signer):
    private_key = signer.dir / "cosign.key"
    host = site.start_host("--trusted-key", private_key, wait=False)
    assert host.process.wait(60) == 1
    assert str(private_key) in host.log_file.read_text()
