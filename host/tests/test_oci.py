"""`oarlock push` and OCI sources, against a real registry, with oras as the other client."""

import json
import os
import socket
from contextlib import closing

import pytest
import yaml
from harness import CONFIG_MAP, SECRET, artifacts, run, wait_for
from shipping import (
    NAME,
    PASSWORD,
    USER,
    Registry,
    assert_runs,
    component,
    set_source,
    wait_refused,
)

CONFIG_TYPE = "application/vnd.wasm.config.v0+json"


@pytest.fixture
def registry(tmp_path):
    with closing(Registry(tmp_path / "registry")) as started:
        yield started


@pytest.fixture
def private_registry(tmp_path):
    with closing(Registry(tmp_path / "private-registry", login=True)) as started:
        yield started


def pull_secret(name, docker_config):
    return {
        "apiVersion": SECRET[0],
        "kind": SECRET[1],
        "metadata": {"name": name},
        "type": "kubernetes.io/dockerconfigjson",
        "stringData": {".dockerconfigjson": docker_config},
    }


def test_oras_pulls_what_push_wrote_in_the_wasm_artifact_layout(registry, tmp_path):
    content, reference = component("1"), f"{registry.address}/team/plugin:1"
    printed = registry.push(content, "team/plugin:1").stdout
    assert registry.oras("resolve", reference).strip() in printed

    manifest = json.loads(registry.oras("manifest", "fetch", reference))
    [layer] = manifest["layers"]
    assert manifest["mediaType"] == "application/vnd.oci.image.manifest.v1+json"
    assert manifest["config"]["mediaType"] == CONFIG_TYPE
    assert (layer["mediaType"], layer["digest"]) == ("application/wasm", artifacts.digest(content))
    config = json.loads(registry.oras("manifest", "fetch-config", reference))
    assert (config["architecture"], config["os"]) == ("wasm", "wasip2")
    assert config["created"] == "1970-01-01T00:00:00Z"
    assert config["layerDigests"] == [layer["digest"]]
    assert any(
        name.startswith("oarlock:plugin/describe") for name in config["component"]["exports"]
    )

    registry.oras("pull", reference, "--output", tmp_path / "pulled")
    assert [path.read_bytes() for path in (tmp_path / "pulled").iterdir()] == [content]


def test_the_host_runs_what_push_and_oras_wrote_by_tag_and_by_digest(site, registry, tmp_path):
    site.start_host(*registry.host_flags)
    first, second, repository = component("1"), component("2"), f"{registry.address}/team/plugin"
    registry.push(first, "team/plugin:1")
    site.install(first, "--oci", f"{repository}:1")
    assert_runs(site, first)
    installed = site.get(*CONFIG_MAP, NAME, site.plugin_ns)
    assert "binaryData" not in installed
    assert yaml.safe_load(installed["data"]["source.yaml"])["digest"] == artifacts.digest(first)

    (tmp_path / "plugin.wasm").write_bytes(second)
    (tmp_path / "config.json").write_text(json.dumps({"architecture": "wasm", "os": "wasip2"}))
    files = ("--config", f"config.json:{CONFIG_TYPE}", "plugin.wasm:application/wasm")
    registry.oras("push", f"{repository}:2", *files, cwd=tmp_path)
    set_source(site, {"oci": {"reference": f"{repository}:2"}})
    assert_runs(site, second)

    digest = registry.oras("resolve", f"{repository}:1").strip()
    registry.push(second, "team/plugin:1")
    set_source(site, {"oci": {"reference": f"{repository}@{digest}"}})
    assert_runs(site, first)


def test_push_takes_its_login_from_the_docker_config(private_registry, tmp_path):
    registry, content = private_registry, component("1")
    for config in ("{}", registry.docker_config("wrong")):
        (tmp_path / "config.json").write_text(config)
        result = registry.push(content, "plugin:1", env={"DOCKER_CONFIG": str(tmp_path)}, code=1)
        assert registry.address in result.stderr and "login" in result.stderr
    registry.push(content, "plugin:1")
    assert registry.oras("repo", "tags", f"{registry.address}/plugin").split() == ["1"]


def test_push_prefers_a_credential_helper_to_a_stale_login(private_registry, tmp_path):
    registry, helper = private_registry, tmp_path / "docker-credential-fresh"
    login = json.dumps({"Username": USER, "Secret": PASSWORD})
    helper.write_text(f"#!/bin/sh\ncat >/dev/null\necho '{login}'\n")
    helper.chmod(0o700)
    config = json.loads(registry.docker_config("stale"))
    config["credHelpers"] = {registry.address: "fresh"}
    (tmp_path / "config.json").write_text(json.dumps(config))
    env = {"DOCKER_CONFIG": str(tmp_path), "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    registry.push(component("1"), "plugin:1", env=env)
    assert registry.oras("repo", "tags", f"{registry.address}/plugin").split() == ["1"]


def test_push_refuses_what_is_no_plugin_and_names_a_registry_that_is_down(registry):
    assert "WebAssembly" in registry.push(b"not a component", "plugin:1", code=1).stderr
    assert registry.oras("repo", "ls", registry.address) == ""
    registry.close()
    assert registry.address in registry.push(component("1"), "plugin:1", code=1).stderr


def test_push_gives_up_on_a_registry_that_never_answers(tmp_path):
    file = tmp_path / "plugin.wasm"
    file.write_bytes(component("1"))
    with socket.create_server(("127.0.0.1", 0)) as silent:
        reference = f"127.0.0.1:{silent.getsockname()[1]}/plugin:1"
        push = [artifacts.oarlock(), "push", file, reference, "--plain-http"]
        said = run(push, env={"DOCKER_CONFIG": str(tmp_path)}, code=1).stderr
    assert reference in said and "timed out" in said


def test_a_private_registry_needs_a_pull_secret_with_the_right_login(site, private_registry):
    registry, running, wanted = private_registry, component("1"), component("2")
    host = site.start_host(*registry.host_flags)
    site.install(running)
    registry.push(wanted, "plugin:2")
    reference = f"{registry.address}/plugin:2"

    set_source(site, {"oci": {"reference": reference}})
    wait_refused(site, "SourceUnavailable", registry.address, "pullSecret")
    set_source(site, {"oci": {"reference": reference, "pullSecret": "absent"}})
    wait_refused(site, "SourceUnavailable", "absent")
    site.api.create(pull_secret("login", registry.docker_config("wrong")), site.plugin_ns)
    site.install(wanted, "--oci", reference, "--pull-secret", "login", wait=False)
    wait_refused(site, "SourceUnavailable", registry.address)
    assert_runs(site, running)

    site.api.apply(pull_secret("login", registry.docker_config()), site.plugin_ns)
    assert_runs(site, wanted)
    encoded = json.loads(registry.docker_config())["auths"][registry.address]["auth"]
    shown = host.log_file.read_text() + json.dumps([site.plugin(NAME), site.plugin_events(NAME)])
    assert PASSWORD not in shown and encoded not in shown


def test_a_registry_with_tls_and_tokens_serves_an_index_to_the_login_for_its_path(site, tmp_path):
    with closing(Registry(tmp_path / "registry", tokens=True)) as registry:
        content, address = component("1"), registry.address
        untrusting = {"DOCKER_CONFIG": str(registry.dir)}
        assert "certificate" in registry.push(content, "a:1", env=untrusting, code=1).stderr
        pushed = registry.push(content, "team/plugin:entry").stdout.strip()
        index = registry.index("team/plugin:1", pushed)

        right, wrong = ({"username": USER, "password": each} for each in (PASSWORD, "wrong"))
        auths = {address: wrong, f"{address}/other": wrong, f"https://{address}/team": right}
        # The most specific entry is out of date, so the next is tried.
        auths[f"{address}/team/plugin"] = wrong
        site.api.create(pull_secret("login", json.dumps({"auths": auths})), site.plugin_ns)
        site.start_host(*registry.host_flags, env=registry.trust)
        registry.tokens.status = 429
        site.install(content, "--oci", index, "--pull-secret", "login", wait=False)
        refusal = wait_refused(site, "SourceUnavailable", "token service", "429 Too Many Requests")
        assert "pullSecret" not in refusal["message"]

        registry.tokens.status = None
        assert_runs(site, content)


def test_a_failure_of_a_registrys_storage_shows_nothing_of_the_signed_url(site, server):
    host = site.start_host(
        "--allow-registry", server.address, "--insecure-registry", server.address
    )
    blob = {"mediaType": "application/wasm", "digest": artifacts.digest(b"blob"), "size": 4}
    manifest = {"schemaVersion": 2, "config": blob, "layers": [blob]}
    server.answer("/v2/plugin/manifests/", body=json.dumps(manifest))
    server.answer("/v2/plugin/blobs/", 307, headers={"Location": "/bucket?Signature=hush"})
    server.answer("/bucket", 403, "<SignatureProvided>hush</SignatureProvided>")
    site.install(component("1"), "--oci", f"{server.address}/plugin:1", wait=False)
    wait_refused(site, "SourceUnavailable", "storage", "403 Forbidden")
    shown = host.log_file.read_text() + json.dumps([site.plugin(NAME), site.plugin_events(NAME)])
    assert "hush" not in shown


@pytest.mark.parametrize("others_allowed", [False, True])
def test_a_registry_that_is_not_allowed_is_never_asked(site, server, others_allowed):
    # The same address, less the last digit of its port.
    allowed = ("--allow-registry", server.address[:-1]) if others_allowed else ()
    site.start_host(*allowed, "--insecure-registry", server.address)
    site.install(component("1"))
    set_source(site, {"oci": {"reference": f"{server.address}/plugin:2"}})
    wait_refused(site, "InvalidConfigMap", server.address, "--allow-registry")
    assert server.requests() == []
    assert_runs(site, component("1"))


def test_plain_http_is_used_only_for_a_registry_that_is_declared_insecure(site, registry):
    site.start_host("--allow-registry", registry.address)
    site.install(component("1"))
    registry.push(component("2"), "plugin:2")
    set_source(site, {"oci": {"reference": f"{registry.address}/plugin:2"}})
    wait_refused(site, "SourceUnavailable", registry.address)
    assert_runs(site, component("1"))


def test_a_pull_that_brings_the_wrong_thing_leaves_the_running_revision(site, registry, tmp_path):
    site.start_host(*registry.host_flags)
    running, repository = component("1"), f"{registry.address}/plugin"
    site.install(running)

    set_source(site, {"oci": {"reference": f"{repository}:absent"}})
    wait_refused(site, "SourceUnavailable", "plugin:absent")

    (tmp_path / "notes.txt").write_text("no plugin")
    registry.oras("push", f"{repository}:notes", "notes.txt:text/plain", cwd=tmp_path)
    set_source(site, {"oci": {"reference": f"{repository}:notes"}})
    wait_refused(site, "InvalidComponent", "plugin:notes", "application/wasm")

    registry.push(component("2"), "plugin:moved")
    promised = artifacts.digest(component("3"))
    set_source(site, {"oci": {"reference": f"{repository}:moved"}, "digest": promised})
    wait_refused(site, "InvalidComponent", promised[7:19])

    registry.push(component("4"), "plugin:altered")
    registry.blob(artifacts.digest(component("4"))).write_bytes(component("5"))
    set_source(site, {"oci": {"reference": f"{repository}:altered"}})
    wait_refused(site, "SourceUnavailable", "plugin:altered", "digest")
    assert_runs(site, running)


@pytest.mark.parametrize("kept_in", ["cache", "stored revisions", "neither"])
def test_a_restart_while_the_registry_is_down_runs_what_is_kept(site, registry, kept_in):
    flags = [*registry.host_flags, *([] if kept_in == "stored revisions" else ["--history-size=0"])]
    host = site.start_host(*flags, "--cache-dir", site.dir / "cache")
    content, reference = component("1"), f"{registry.address}/plugin:1"
    registry.push(content, "plugin:1")
    site.install(content, "--oci", reference, wait=False)
    set_source(site, {"oci": {"reference": reference}})
    site.wait_active(NAME, content)
    stored = kept_in == "stored revisions"
    wait_for(lambda: site.plugin(NAME)["status"]["active"]["stored"], equals=stored)

    host.stop()
    registry.close()
    site.start_host(*flags, "--cache-dir", site.dir / ("cache" if kept_in == "cache" else "empty"))
    wait_refused(site, "SourceUnavailable", reference)
    if kept_in == "neither":
        site.wait_condition(NAME, "Ready", "False", reason="NoRevision")
    else:
        assert_runs(site, content)

    registry.start()
    site.wait_condition(NAME, "UpToDate")
    assert_runs(site, content)


def test_an_allowed_path_admits_only_the_repositories_below_it(site, registry):
    team = f"{registry.address}/team"
    site.start_host("--allow-registry", team, "--insecure-registry", registry.address)
    registry.push(component("1"), "team/plugin:1")
    registry.push(component("2"), "team-b/plugin:2")
    site.install(component("1"), "--oci", f"{team}/plugin:1")
    set_source(site, {"oci": {"reference": f"{team}-b/plugin:2"}})
    wait_refused(site, "InvalidConfigMap", "team-b", "--allow-registry")
    assert_runs(site, component("1"))
