"""The Python and TypeScript examples, as built components on a real API server."""

import base64
import json
import shutil
from pathlib import Path

import pytest
import yaml
from harness import CONFIG_MAP, NAMESPACE, SECRET, artifacts, condition, run, wait_for

EXAMPLES = artifacts.ROOT / "examples"
SECRET_COPY = ("examples.oarlock.dev/v1alpha1", "SecretCopy")
RECORD = ("examples.oarlock.dev/v1alpha1", "Record")
# A debug host on a busy machine compiles an interpreter slowly.
PATIENTLY = {"timeout": 660}


@pytest.fixture
def host(site):
    return site.start_host("--compile-timeout", "10m")


def install(site, name, *flags, **options):
    site.install(name, "--timeout", "10m", *flags, **PATIENTLY, **options)


def create(site, kind, name, **body):
    return site.create({"apiVersion": kind[0], "kind": kind[1], "metadata": {"name": name}, **body})


def wait_ready(site, kind, name, reason):
    return wait_for(
        lambda: condition(site.get(*kind, name), "Ready"),
        f"{name} to be {reason}",
        until=lambda ready: ready["reason"] == reason,
    )


def place_of(text, example, file):
    lines = (EXAMPLES / example / file).read_text().splitlines()
    (line,) = (at for at, each in enumerate(lines, 1) if text in each)
    return f"{file}:{line}"


def create_secret_copy(site):
    source = {"namespace": site.work_ns, "name": "login"}
    spec = {"source": source, "namespaceSelector": f"team={site.id}"}
    create(site, SECRET_COPY, "login", spec=spec)


def wait_password(site, namespace, password):
    wait_for(
        lambda: base64.b64decode(site.get(*SECRET, "login", namespace)["data"]["password"]),
        f"the password in {namespace}",
        equals=password.encode(),
    )


def install_record_keeper(site, server, **config):
    config = {"endpoint": server.url, **config}
    install(site, "record-keeper", "--allow-http", server.address, config=config)


@pytest.mark.parametrize("name", ["secret-copier", "record-keeper"])
def test_the_cases_of_an_example_pass(name, compile_cache):
    command = [artifacts.oarlock(), "test", EXAMPLES / name, "--plugin", artifacts.plugin(name)]
    result = run(command, env={"OARLOCK_CACHE_DIR": str(compile_cache)}, **PATIENTLY)
    cases = [path.name.split(".")[0] for path in (EXAMPLES / name / "cases").iterdir()]
    assert cases and all(case in result.stdout + result.stderr for case in cases)


@pytest.mark.parametrize("name", ["secret-copier", "record-keeper"])
def test_an_example_is_installed_in_chunks_and_takes_its_sample(site, host, name):
    install(site, name, watch=[])
    site.wait_active(name, name)
    source = yaml.safe_load(site.get(*CONFIG_MAP, name, site.plugin_ns)["data"]["source.yaml"])
    assert len(source["chunks"]) > 1
    assert all(site.find(*CONFIG_MAP, each["name"], site.plugin_ns) for each in source["chunks"])
    site.cluster.kubectl("apply", "--dry-run=server", "-f", EXAMPLES / name / "sample.yaml")


def test_copies_follow_the_source_and_the_namespaces(site, host):
    team = {"team": site.id}
    first, other = site.namespace("first", team), site.namespace("other")
    install(site, "secret-copier", watch=[])
    create_secret_copy(site)
    wait_ready(site, SECRET_COPY, "login", "SourceMissing")

    create(site, SECRET, "login", stringData={"password": "first-password"})
    wait_password(site, first, "first-password")
    late = site.namespace("late", team)
    wait_password(site, late, "first-password")
    site.patch(*SECRET, "login", {"stringData": {"password": "second-password"}})
    wait_password(site, first, "second-password")
    wait_password(site, late, "second-password")

    site.patch(*NAMESPACE, first, {"metadata": {"labels": {"team": None}}})
    site.wait_gone(*SECRET, "login", first)
    wait_for(lambda: site.get(*SECRET_COPY, "login")["status"]["namespaces"], equals=[late])
    assert site.find(*SECRET, "login", other) is None
    wait_for(lambda: host.metrics().sum("secret_copies", name="login"), "the gauge", equals=1)


def test_the_finalizer_revokes_the_copies_and_spares_a_strangers_secret(site, host):
    free, taken = (site.namespace(name, {"team": site.id}) for name in ("free", "taken"))
    theirs = {"metadata": {"name": "login"}, "stringData": {"password": "their-password"}}
    site.api.create({"apiVersion": "v1", "kind": "Secret", **theirs}, taken)
    create(site, SECRET, "login", stringData={"password": "our-password"})
    install(site, "secret-copier", watch=[])
    create_secret_copy(site)
    assert taken in wait_ready(site, SECRET_COPY, "login", "NameTaken")["message"]
    wait_password(site, free, "our-password")

    site.delete(*SECRET_COPY, "login")
    site.wait_gone(*SECRET_COPY, "login")
    assert site.find(*SECRET, "login", free) is None
    wait_password(site, taken, "their-password")
    wait_password(site, site.work_ns, "our-password")
    wait_for(lambda: host.logs("revoked 1 copies of login", plugin="secret-copier"), "the print")


def test_a_python_exception_names_its_line_and_replays_offline(site, host):
    create(site, SECRET, "login", stringData={"password": "never-recorded"})
    install(site, "secret-copier", watch=[], config={"exclude": "kube-("})
    create_secret_copy(site)
    message = wait_ready(site, SECRET_COPY, "login", "Exception")["message"]
    place = place_of("re.compile", "secret-copier", "src/main.py")
    assert "unterminated subpattern" in message and message.endswith(place)
    wait_for(lambda: host.logs("in reconcile (src/main.py:"), "the stack")

    # A call is recorded after its status and its logs.
    host.idle("secret-copier")
    saved = site.dir / "call.json"
    site.cli("explain", "secretcopy/login", "--debug-addr", host.debug_addr, "--save", saved)
    host.stop()
    assert base64.b64encode(b"never-recorded") not in saved.read_bytes()
    command = [artifacts.oarlock(), "replay", saved, "--plugin", artifacts.plugin("secret-copier")]
    env = {"KUBECONFIG": str(site.dir / "none"), "OARLOCK_CACHE_DIR": str(site.cache)}
    replayed = run(command, env=env, **PATIENTLY)
    assert place in replayed.stdout


@pytest.mark.long
def test_a_recorded_python_failure_passes_with_the_fixed_build(site, host):
    project = site.dir / "secret-copier"
    shutil.copytree(EXAMPLES / "secret-copier", project, ignore=shutil.ignore_patterns(".*"))
    source = project / "src/main.py"
    source.write_text(source.read_text().replace("len(copied))", "1 / len(copied))"))
    faulty = Path(run([artifacts.oarlock(), "build", project], **PATIENTLY).stdout.strip())
    create(site, SECRET, "login", stringData={"password": "never-recorded"})
    install(site, faulty, watch=[])
    create_secret_copy(site)
    assert "ZeroDivisionError" in wait_ready(site, SECRET_COPY, "login", "Exception")["message"]

    # A call is recorded after its status and its logs.
    host.idle("secret-copier")
    saved = site.dir / "call.json"
    site.cli("explain", "secretcopy/login", "--debug-addr", host.debug_addr, "--save", saved)
    host.stop()
    replay = ["replay", saved, "--plugin"]
    assert "repeated exactly" in site.cli(*replay, faulty, **PATIENTLY).stdout
    fixed = site.cli(*replay, artifacts.plugin("secret-copier"), **PATIENTLY).stdout
    assert "another build" in fixed and "now:      done" in fixed


def test_a_record_is_written_repaired_and_removed(site, host, server):
    path = f"/records/{site.work_ns}/motto"

    def sent(method):
        return [request for request in server.requests(path) if request.method == method]

    server.answer(path, 200, '{"value": "stale"}')
    install_record_keeper(site, server, checkSeconds=0.5)
    create(site, RECORD, "motto", spec={"value": "Tirez ensemble, équipe"})
    wait_ready(site, RECORD, "motto", "Stored")
    assert json.loads(sent("PUT")[0].body) == {"value": "Tirez ensemble, équipe"}
    assert sent("PUT")[0].headers["content-type"] == "application/json"
    assert site.get(*RECORD, "motto")["status"]["url"] == server.url + path

    def wait_two_checks():
        checks = len(sent("GET"))
        wait_for(lambda: len(sent("GET")) >= checks + 2, "two more checks")

    server.answer(path, 200, sent("PUT")[0].body)
    wait_two_checks()
    writes = len(sent("PUT"))
    wait_two_checks()
    assert len(sent("PUT")) == writes
    server.answer(path, 200, '{"value": "drifted"}')
    wait_for(lambda: len(sent("PUT")) > writes, "the repair")

    server.answer(path, 503)
    site.delete(*RECORD, "motto")
    wait_for(lambda: len(sent("DELETE")) >= 2, "the finalizer to be retried")
    finalizers = site.get(*RECORD, "motto")["metadata"]["finalizers"]
    assert finalizers == [f"{site.plugin_ns}.oarlock.dev/record-keeper"]
    server.answer(path, 200)
    site.wait_gone(*RECORD, "motto")
    wait_for(lambda: host.logs(f"removed {server.url}{path}", plugin="record-keeper"), "the log")


def test_a_refusal_by_the_host_keeps_its_reason_in_typescript(site, host, server):
    install(site, "record-keeper", config={"endpoint": server.url})
    create(site, RECORD, "motto", spec={"value": "x"})
    assert server.address in wait_ready(site, RECORD, "motto", "HttpDenied")["message"]
    assert server.requests() == []


def test_a_typescript_exception_names_its_line(site, host, server):
    install_record_keeper(site, server, endpoint="not an address")
    create(site, RECORD, "motto", spec={"value": "x"})
    message = wait_ready(site, RECORD, "motto", "Exception")["message"]
    assert message.startswith("TypeError: ")
    assert message.endswith(place_of("new URL", "record-keeper", "src/main.ts"))
