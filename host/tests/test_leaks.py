"""A Secret's values appear in nothing that people or other systems read."""

import base64
import json
from contextlib import closing
from urllib.parse import quote, quote_plus

import pytest
from harness import CONFIG_MAP, EVENT, PLUGIN, SECRET, reference, steps, wait_for
from harness.steps import config_map, ready, step
from otlp import Receiver

# No encoding that keeps letters can hide the mark, so it finds forms that are not listed here.
MARK = "Zq7hunter"
VALUE = f'{MARK} "p@ss/w0rd"+é?>>~'
ENCODED = base64.b64encode(VALUE.encode()).decode()
FORMS = {
    "literal": VALUE,
    "base64": ENCODED,
    "base64url": base64.urlsafe_b64encode(VALUE.encode()).decode().rstrip("="),
    "percent": quote(VALUE, safe=""),
    "path": quote(VALUE),
    "form": quote_plus(VALUE),
    "json": json.dumps(VALUE, ensure_ascii=False),
    "go": json.dumps(VALUE, ensure_ascii=False).replace(">", "\\u003e"),
    "python": json.dumps(VALUE),
}
ALL_FORMS = " | ".join(f"${{/{form}/body}}" for form in FORMS)
READ = steps.get(*SECRET, "login", as_="login")


def assert_clean(text, where):
    """Base64 has three spellings of the mark, by where in the encoded text it falls."""
    shifted = [base64.b64encode(bytes(n) + MARK.encode()).decode()[4:12] for n in range(3)]
    as_numbers = ",".join(str(byte) for byte in MARK.encode())
    for sign in [MARK, as_numbers, MARK.encode().hex(), *shifted]:
        at = text.find(sign)
        assert at < 0, f"{where} holds the Secret: {text[max(0, at - 200) : at + 200]}"


def secret(name, value=VALUE):
    metadata = {"name": name}
    return {"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": {"k": value}}


@pytest.fixture
def receiver():
    with closing(Receiver("http/protobuf")) as started:
        yield started


@pytest.fixture
def host(site, receiver):
    return site.start_host("--log-level", "debug", env=receiver.env)


@pytest.fixture
def fetch(server):
    """Steps that get each form from a server, so that no object has to spell them out."""
    for form, text in FORMS.items():
        server.answer(f"/{form}/", body=text)
    return [steps.http(f"{server.url}/{form}/", as_=form) for form in FORMS]


def explanations(site, host, kind, name):
    # A call is recorded after its status and Events are written.
    host.idle("puppet")
    saved = site.dir / f"{name}.recording"
    command = ["explain", f"{kind}/{name}", "--in", site.work_ns, "--debug-addr", host.debug_addr]
    for flags in ([], ["-o", "json"], ["--save", saved]):
        result = site.cli(*command, *flags)
        assert_clean(result.stdout + result.stderr, f"explain {name} {flags}")
    recording = saved.read_text()
    assert name in recording
    assert_clean(recording, f"the recording of {name}")


def assert_nothing_leaked(site, host, receiver, puppet):
    assert_clean(host.metrics().text, "/metrics")
    assert_clean(site.cli("status", puppet.name).stdout, "status")
    wait_for(lambda: receiver.exports, "a trace")
    assert host.stop() == 0
    assert_clean(host.log_file.read_text(), "the log")
    assert_clean(str(receiver.exports), "a trace")
    for namespace in (site.work_ns, site.plugin_ns):
        for kind in (EVENT, PLUGIN, puppet.kind):
            assert_clean(json.dumps(site.list(*kind, namespace)), f"a {kind[1]}")


def test_leaks_through_errors_logs_events_and_recordings_are_masked(
    site, host, receiver, puppet, server, fetch
):
    puppet.allow("", "secrets", "get", "list")
    puppet.manifest["metrics"] = [{"name": "things", "type": "gauge", "labels": ["id"]}]
    puppet.install("--allow-http", server.address, settings={"retry": {"base": "1h", "cap": "1h"}})
    site.create(secret("login"))
    said = f"before {ALL_FORMS} after"
    reports = [
        step("log", message=said, fields={"password": said}),
        step("event", reason="Seen", message=said),
        step("condition", type="Seen", status=True, reason="Seen", message=said),
        step("metric", name="things", labels={"id": "$/literal/body"}),
        ready(),
    ]
    server.answer("/redirect", 302, headers={"Location": f"/redirect?key={FORMS['percent']}"})
    scripts = {
        "reports": [READ, *fetch, *reports],
        "lists": [steps.list_(*SECRET), *fetch, *reports],
        "retries": [READ, *fetch, step("retry", reason="Failed", message=said)],
        "panics": [READ, *fetch, step("panic", message=said)],
        "reads-late": [*fetch, READ, step("terminal", reason="Failed", message=said)],
        "is-echoed": [READ, *fetch, steps.apply(config_map("c", labels={"k": "$/literal/body"}))],
        "names-it": [READ, *fetch, steps.get(*CONFIG_MAP, "$/percent/body")],
        "sends-it": [
            READ,
            *fetch,
            steps.http(
                server.url + "/redirect?key=${/percent/body}",
                headers={"Authorization": "Bearer ${/login/data/k}"},
                body="$/literal/body",
                method="POST",
            ),
        ],
    }
    for name, script in scripts.items():
        puppet.create(name, *script)
    for name in scripts:
        puppet.wait_condition(name, "Ready", str(name in ("reports", "lists")))
        wait_for(lambda name=name: site.events(name), f"an Event on {name}")
        explanations(site, host, "Widget", name)

    assert_nothing_leaked(site, host, receiver, puppet)
    for text in (
        puppet.wait_condition("panics", "Ready", "False")["message"],
        puppet.wait_condition("reports", "Seen")["message"],
        site.events("reports")[0]["message"],
        next(line for line in host.log_file.read_text().splitlines() if '"fields"' in line),
    ):
        assert "before " in text and " after" in text, "what is around the values is kept"


def test_leaks_of_a_secret_that_the_plugin_writes_are_masked(
    site, host, receiver, puppet, server, fetch
):
    puppet.own(*SECRET)
    puppet.install("--allow-http", server.address, settings={"retry": {"base": "1h", "cap": "1h"}})
    tell = step("terminal", reason="Told", message=ALL_FORMS)
    patch = {"stringData": {"k": "$/literal/body"}}
    json_patch = [{"op": "replace", "path": "/data/k", "value": "$/base64/body"}]
    site.create(secret("existing", "unrelated"))
    scripts = {
        "applies": steps.apply(secret("applied", "$/literal/body")),
        "creates": steps.create(secret("created", "$/literal/body")),
        "is-refused": steps.apply(secret("Not A Name", "$/literal/body"), catch=True),
        "patches": steps.patch(*SECRET, "absent", patch, catch=True),
        "json-patches": steps.patch(*SECRET, "existing", json_patch, options={"type": "json"}),
    }
    for name, write in scripts.items():
        puppet.create(name, *fetch, write, tell)
        puppet.wait_condition(name, "Ready", "False")
        explanations(site, host, "Widget", name)

    applied = site.get(*SECRET, "applied")
    assert applied["data"] == {"k": ENCODED}
    assert_clean(json.dumps(applied["metadata"]), "the child's metadata")
    assert_nothing_leaked(site, host, receiver, puppet)


def test_leaks_of_a_secret_that_is_the_calls_own_object_are_masked(site, host, receiver, puppet):
    puppet.manifest["controllers"].append(reference(*SECRET))
    tell = step("log", message="it is ${/object}")
    puppet.install(config={"reconcile": [tell]})
    # A client-side apply repeats the values in an annotation.
    site.kubectl("apply", "-f", "-", stdin=json.dumps(secret("login")))
    host.idle(puppet.name)
    assert host.logs("it is ")
    explanations(site, host, "Secret", "login")
    assert_nothing_leaked(site, host, receiver, puppet)


def test_leaks_of_a_value_with_many_lines_are_masked_to_its_end(
    site, host, receiver, puppet, server
):
    value = "".join(f"{MARK}{number:055}\n" for number in range(100))
    server.answer("/key", body=value)
    site.create(secret("login", value))
    puppet.allow("", "secrets", "get")
    puppet.install("--allow-http", server.address, settings={"retry": {"base": "1h", "cap": "1h"}})
    tell = [step(verb, message="${/key/body} ${/login/data/k}") for verb in ("log", "panic")]
    puppet.create("a", READ, steps.http(server.url + "/key", as_="key"), *tell)
    puppet.wait_condition("a", "Ready", "False", "Trapped")
    explanations(site, host, "Widget", "a")
    assert_nothing_leaked(site, host, receiver, puppet)


def test_leaks_through_a_plan_or_the_rollout_gate_are_masked(site, host, receiver, puppet):
    puppet.own(*SECRET)
    copy = {**secret("copy"), "stringData": {}, "data": {"k": "$/login/data/k"}}
    puppet.install(config={"reconcile": [READ, steps.apply(copy), ready()]})
    site.create(secret("login"))
    puppet.create("a")
    puppet.wait_condition("a", "Ready")

    spill = [
        steps.apply({**copy, "data": {"moved": "$/login/data/k"}}),
        steps.apply({**copy, "metadata": {"name": "another"}}),
        steps.apply(config_map("careless", {"url": "db://user:${/login/data/k}@db"})),
        steps.status(password="$/login/data/k"),
    ]
    fail = [step("terminal", reason="Failed", message="with ${/login/data/k}")]
    for script, shown in [(spill, "careless"), (fail, "with ")]:
        config = site.file("config.yaml", {"reconcile": [READ, *script]})
        for flags in ([], ["-o", "json"]):
            result = site.cli("plan", puppet.installed, "--config", config, *flags, code=None)
            assert shown in result.stdout + result.stderr
            assert_clean(result.stdout + result.stderr, "a plan")

    site.set_key(puppet.name, "config.yaml", {"reconcile": [READ, *fail]})
    assert (
        "with " in site.wait_condition(puppet.name, "UpToDate", "False", "GateRefused")["message"]
    )
    assert_nothing_leaked(site, host, receiver, puppet)
