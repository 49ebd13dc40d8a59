"""A login reaches nothing that people or other systems read, whichever way it came."""

import base64
import json
import stat
import uuid

import pytest
import yaml
from harness import EVENT, PLUGIN, SECRET, Puppet, artifacts, run, steps, wait_for
from harness.cluster import write_kubeconfig
from harness.steps import step
from test_leaks import MARK, assert_clean

LOGIN = f"{MARK}-0123456789"
NO_RETRY = {"retry": {"base": "1h", "cap": "1h"}}


def encoded(text):
    return base64.b64encode(text.encode()).decode()


@pytest.fixture(scope="module")
def host(module_site):
    return module_site.start_host("--log-level", "debug")


@pytest.fixture
def site(shared_site, host):
    return shared_site


@pytest.fixture
def puppet(site):
    return Puppet(site, f"p{uuid.uuid4().hex[:6]}")


def tell(text):
    said = f"before {text} after"
    return [
        step("log", message=said),
        step("event", reason="Told", message=said),
        step("condition", type="Told", status=True, reason="Told", message=said),
        step("terminal", reason="Failed", message=said),
    ]


def assert_nothing_shows(site, host, puppet, logged_before):
    """Looks at all that is told about the failing Widget `a`."""
    __tracebackhide__ = True
    wait_for(lambda: site.events("a", type="Warning"), "the failure's Event")
    host.idle(puppet.name)
    saved, case = site.dir / f"{puppet.name}.json", site.dir / f"{puppet.name}.yaml"
    explain = ["explain", f"{puppet.crd_name}/a", "--in", site.work_ns]
    for command, code in [
        (explain, 0),
        ([*explain, "-o", "json"], 0),
        ([*explain, "--save", saved], 0),
        (["replay", saved, "--plugin", puppet.installed, "--save-case", case], None),
        (["plan", puppet.installed], None),
        (["plan", puppet.installed, "-o", "json"], None),
    ]:
        result = site.cli(*command, code=code)
        assert_clean(result.stdout + result.stderr, f"the output of {command}")
    assert_clean(saved.read_text(), "the recording")
    assert_clean(case.read_text(), "the case")
    assert_clean(json.dumps(puppet.get("a")["status"]), "the status")
    assert_clean(json.dumps(site.list(*EVENT)), "an Event")
    assert_clean(json.dumps(site.get(*PLUGIN, puppet.name, site.plugin_ns)), "the Plugin")
    assert_clean(host.log_file.read_text()[logged_before:], "the log")


def test_a_refused_patch_of_a_secret_does_not_echo_its_other_values(site, host, puppet):
    logged = len(host.log_file.read_text())
    puppet.allow("", "secrets", "patch")
    puppet.install(settings=NO_RETRY)
    values = {"metadata": {"name": "db"}, "stringData": {"password": LOGIN}}
    site.create({"apiVersion": "v1", "kind": "Secret", **values})
    puppet.create("a", steps.patch(*SECRET, "db", {"stringData": {"port": 5432}}))
    failure = puppet.wait_condition("a", "Ready", "False")
    assert_nothing_shows(site, host, puppet, logged)
    assert failure["reason"] == "Invalid" and "stringData" in failure["message"]


def test_logins_in_the_config_are_masked_and_other_values_are_not(site, host, puppet):
    logged = len(host.log_file.read_text())
    config = {
        "password": f"{LOGIN}a",
        "service": {"apiKey": f"{LOGIN}b", "region": "north-pole"},
        "clients": [{"clientSecret": f"{LOGIN}c"}, {"access_token": f"{LOGIN}d"}],
        "database": f"postgres://app:{LOGIN}e@db.example/app",
        "pagerdutyToken": f"{LOGIN}f",
        "dbPass": f"{LOGIN}g",
        "replica": f"host=replica.example password={LOGIN}h",
        "mongo": f"mongodb://app:{LOGIN}i@a.example:27017,b.example:27017/app",
        "flag": f"--database-url=postgres://app:{LOGIN}j@db.example/app",
        "jdbc": f"jdbc:sqlserver://db.example;user=app;password={LOGIN}k",
        "escaped": f"postgres://app:{LOGIN}%40$l@db.example/app",
        "signed": f"https://store.example/a?sig={LOGIN}+m/n=",
        "admin": {"password": "Summer 2024!"},
        "pin": {"password": 73915528046},
    }
    puppet.install(config=config, settings=NO_RETRY)
    puppet.create("a", *tell("${/config}"))
    message = puppet.wait_condition("a", "Ready", "False", "Failed")["message"]
    assert_nothing_shows(site, host, puppet, logged)
    assert all(word in message for word in ("before ", "north-pole", "db.example", " after"))
    assert "host=replica.example" in message
    told = message + (site.dir / f"{puppet.name}.json").read_text()
    assert "Summer" not in told and "73915528046" not in told


def test_a_config_value_that_may_be_a_login_is_hidden_only_where_that_does_no_harm(
    site, host, puppet, server
):
    config = {"account": f"{MARK}0123456789", "region": "us-east-1"}
    settings = {"publicSecretKeys": ["X-Tenant-Token"]}
    puppet.install("--allow-http", server.address, config=config, settings=settings)
    puppet.create("sends-nothing", steps.ready())
    server.answer("/us-east-1", body="tenant-of-ours")
    region, tenant = "${/config/region}", "${/tenant/body}"
    puppet.create(
        "a",
        steps.http(f"{server.url}/{region}", as_="tenant"),
        steps.http(server.url, headers={"X-Tenant-Token": tenant}),
        steps.status(region=region, tenant=tenant),
        step("condition", type="Told", status=True, reason="Told", message=f"{region} {tenant}"),
    )
    status = puppet.settled("a")
    assert (status["region"], status["tenant"]) == ("us-east-1", "tenant-of-ours")
    assert puppet.wait_condition("a", "Told")["message"] == "[redacted] [redacted]"

    host.idle(puppet.name, 2)
    saved = site.dir / f"{puppet.name}.json"
    site.cli("explain", f"{puppet.crd_name}/sends-nothing", "--in", site.work_ns, "--save", saved)
    assert "us-east-1" in saved.read_text()
    assert_clean(saved.read_text(), "the recording")


# The server's `/hint` gives the login as plain text, which the host cannot know for one until the
# plugin sends it as one.
HINT = "${/hint/body}"
WAYS = {
    "token scheme": {"headers": {"Authorization": f"token {HINT}"}},
    "basic": {"headers": {"Authorization": "Basic ${/basic/body}"}},
    "named query value": {"query": f"page=2&api_key={HINT}"},
    "query value from the config": {"query": "k=${/config/account}"},
    "userinfo": {"userinfo": f"app:{HINT}@", "catch": True},
}


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_a_login_that_is_sent_in_a_request_is_masked(site, host, puppet, server, way):
    logged, way = len(host.log_file.read_text()), dict(way)
    server.answer("/hint", body=LOGIN)
    server.answer("/basic", body=encoded(f"app:{LOGIN}"))
    query = way.pop("query", "")
    config = {"account": LOGIN} if "config" in query else {}
    puppet.install("--allow-http", server.address, config=config, settings=NO_RETRY)
    url = f"http://{way.pop('userinfo', '')}{server.address}/api?{query}"
    fetch = [steps.http(f"{server.url}/{name}", as_=name) for name in ("hint", "basic")]
    puppet.create("a", *fetch, steps.http(url, **way), *tell(HINT))
    message = puppet.wait_condition("a", "Ready", "False", "Failed")["message"]
    assert_nothing_shows(site, host, puppet, logged)
    assert message.startswith("before ") and message.endswith(" after")
    for request in server.requests("/api")[:1]:
        sent = request.path + request.headers.get("authorization", "")
        assert LOGIN in sent or encoded(f"app:{LOGIN}") in sent


def test_a_token_in_a_json_answer_is_masked(site, host, puppet, server):
    logged = len(host.log_file.read_text())
    answer = json.dumps({"access_token": LOGIN, "expires_in": 3600})
    server.answer("/token", body=answer, headers={"Content-Type": "application/json"})
    puppet.install("--allow-http", server.address, settings=NO_RETRY)
    puppet.create("a", steps.http(f"{server.url}/token", as_="got"), *tell("${/got/body}"))
    message = puppet.wait_condition("a", "Ready", "False", "Failed")["message"]
    assert_nothing_shows(site, host, puppet, logged)
    assert "3600" in message


def test_only_the_user_can_read_a_saved_recording_or_case(site, host, puppet):
    puppet.install()
    puppet.create("a", steps.ready())
    host.idle(puppet.name)
    new = [site.dir / "new.json", site.dir / "new.yaml"]
    existing = [site.file(name, "x" * 100_000) for name in ("old.json", "old.yaml")]
    for path in existing:
        path.chmod(0o644)
    for saved, case in (new, existing):
        site.cli("explain", f"{puppet.crd_name}/a", "--in", site.work_ns, "--save", saved)
        site.cli("replay", saved, "--plugin", puppet.installed, "--save-case", case)
        assert [stat.S_IMODE(path.stat().st_mode) for path in (saved, case)] == [0o600] * 2


@pytest.fixture
def kubeconfig(tmp_path, tls_server):
    ca_file = tmp_path / "tls-server" / "ca.crt"
    return write_kubeconfig(tmp_path / "kubeconfig", tls_server.url, ca_file, LOGIN)


def failed_status(*flags, **env):
    result = run([artifacts.oarlock(), "status", *flags], env=env, code=1)
    return result.stdout + result.stderr


@pytest.mark.parametrize(
    "mistake",
    [f"token: {LOGIN}: x", f'token: "{LOGIN}" x', f"token: [{LOGIN}]", f"exec: {LOGIN}"],
    ids=["colon", "quote", "list", "type"],
)
def test_a_mistake_in_a_kubeconfig_is_given_by_file_and_line_only(kubeconfig, mistake):
    text = kubeconfig.read_text().replace(f"token: {LOGIN}", mistake)
    kubeconfig.write_text(text + "preferences: {}\n")
    line = text[: text.index(mistake)].count("\n") + 1
    for error in (failed_status("--kubeconfig", kubeconfig), failed_status(KUBECONFIG=kubeconfig)):
        assert_clean(error, "the error")
        assert str(kubeconfig) in error
        assert f"line {line}" in error or f"{kubeconfig}:{line}" in error


@pytest.mark.parametrize("code", [0, 1], ids=["bad answer", "failure"])
def test_the_output_of_a_failing_login_tool_is_not_printed(tmp_path, kubeconfig, code):
    tool = tmp_path / "login-tool"
    tool.write_text(f"""#!/bin/sh\necho '{{"status": "{LOGIN}"}}'\nexit {code}\n""")
    tool.chmod(0o755)
    config = yaml.safe_load(kubeconfig.read_text())
    login = {"apiVersion": "client.authentication.k8s.io/v1", "interactiveMode": "Never"}
    config["users"][0]["user"] = {"exec": {**login, "command": str(tool)}}
    kubeconfig.write_text(yaml.safe_dump(config))
    error = failed_status(KUBECONFIG=kubeconfig)
    assert_clean(error, "the error")
    assert "exec" in error or "login" in error
