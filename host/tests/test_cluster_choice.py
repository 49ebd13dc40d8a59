"""A command reaches only the cluster that was asked for, and `dev` keeps to its own files."""

import shutil
from contextlib import closing

import pytest
import yaml
from harness import Cluster, artifacts, free_port, run, wait_for
from harness.cluster import write_kubeconfig
from harness.process import spawn, tail, terminate

# A private mount namespace lets a test stage the files that the kubelet gives to a Pod.
STAGE = """
mount -t tmpfs none /var/run/
mkdir -p /var/run/secrets/kubernetes.io
cp -R "$0" /var/run/secrets/kubernetes.io/serviceaccount
exec env -u KUBECONFIG "$@"
"""


@pytest.fixture
def kubeconfig(tmp_path, tls_server):
    """Of a server that records whether anything reaches it."""
    tls_server.answer("", 403)
    ca_file = tmp_path / "tls-server" / "ca.crt"
    return write_kubeconfig(tmp_path / "current", tls_server.url, ca_file, "from-the-kubeconfig")


@pytest.fixture
def in_pod(tmp_path, tls_server, kubeconfig):
    """Runs a failing command as in a Pod whose cluster is `tls_server`, and gives its error."""
    account = tmp_path / "account"
    account.mkdir()
    shutil.copy(tmp_path / "tls-server" / "ca.crt", account)
    (account / "token").write_text("from-the-pod")
    (account / "namespace").write_text("default")
    address, port = tls_server.address.split(":")
    env = {"KUBERNETES_SERVICE_HOST": address, "KUBERNETES_SERVICE_PORT": port}

    def command(*args, **variables):
        stage = [artifacts.tool("unshare"), "--map-root-user", "--mount", "sh", "-ec", STAGE]
        own = [f"{key}={value}" for key, value in {"HOME": tmp_path, **variables}.items()]
        error = run([*stage, account, *own, artifacts.oarlock(), *args], env=env, code=1).stderr
        assert error.startswith("error: "), "this test needs user namespaces"
        return error

    return command


def tokens(server):
    return {request.headers.get("authorization") for request in server.requests()}


def test_a_pod_with_no_kubeconfig_uses_its_own_account(in_pod, tls_server):
    in_pod("init")
    assert tokens(tls_server) == {"Bearer from-the-pod"}


def test_a_pod_never_uses_its_own_account_in_place_of_a_context(in_pod, tls_server, kubeconfig):
    assert "tset" in in_pod("init", "--context=tset", KUBECONFIG=kubeconfig)
    assert "tset" in in_pod("dev", "--context=tset", KUBECONFIG=kubeconfig)
    in_pod("init", "--context=tset")
    in_pod("init", OARLOCK_CONTEXT="tset")
    assert tls_server.requests() == []


@pytest.mark.parametrize("place", ["KUBECONFIG", "home"])
@pytest.mark.parametrize("mistake", ["current-context: tset", "current-context: [", ""])
def test_a_pod_never_uses_its_own_account_in_place_of_a_broken_kubeconfig(
    tmp_path, in_pod, tls_server, kubeconfig, mistake, place
):
    broken = tmp_path / (".kube/config" if place == "home" else "broken")
    broken.parent.mkdir(exist_ok=True)
    broken.write_text(kubeconfig.read_text().replace("current-context: test", mistake))
    in_pod("init", **({} if place == "home" else {"KUBECONFIG": broken}))
    assert tls_server.requests() == []


def test_a_pod_never_uses_its_own_account_in_place_of_a_missing_kubeconfig(
    tmp_path, in_pod, tls_server
):
    in_pod("init", KUBECONFIG=tmp_path / "missing")
    assert tls_server.requests() == []


def test_a_login_tool_runs_again_only_after_a_401(tmp_path, tls_server, kubeconfig):
    runs = tmp_path / "runs"
    answer = f'{{\\"status\\": {{\\"token\\": \\"run-$(wc -l < {runs})\\"}}}}'
    login = {"command": "sh", "args": ["-c", f'echo >> {runs}; echo "{answer}"']}
    config = yaml.safe_load(kubeconfig.read_text())
    config["users"][0]["user"] = {"exec": login}
    kubeconfig.write_text(yaml.safe_dump(config))
    status = [artifacts.oarlock(), "status", "--kubeconfig", kubeconfig]
    run(status, code=1)
    assert tokens(tls_server) == {"Bearer run-1"}
    tls_server.answer("", 401)
    run(status, code=1)
    assert tokens(tls_server) == {f"Bearer run-{each}" for each in (1, 2, 3)}


def test_a_server_on_this_machine_is_not_reached_through_a_proxy(tls_server, kubeconfig):
    env = {"HTTPS_PROXY": f"http://127.0.0.1:{free_port()}", "NO_PROXY": "", "no_proxy": ""}
    run([artifacts.oarlock(), "init", "--kubeconfig", kubeconfig], env=env, code=1)
    assert tokens(tls_server) == {"Bearer from-the-kubeconfig"}


@pytest.mark.parametrize("flag", ["--use-cluster", "--context", "--kubeconfig"])
def test_dev_uses_a_real_cluster_when_the_command_line_asks(tls_server, kubeconfig, flag):
    value = {"--context": ["test"], "--kubeconfig": [kubeconfig]}.get(flag, [])
    run([artifacts.oarlock(), "dev", flag, *value], env={"KUBECONFIG": str(kubeconfig)}, code=1)
    assert tokens(tls_server) == {"Bearer from-the-kubeconfig"}


def test_dev_ignores_a_cluster_in_the_environment_and_runs_again_in_its_own_folder(
    tmp_path, tls_server, kubeconfig
):
    folder, log = tmp_path / "dev", tmp_path / "dev.log"
    folder.mkdir()
    (folder / "notes.txt").write_text("mine")
    env = dict.fromkeys(["KUBECONFIG", "OARLOCK_KUBECONFIG"], str(kubeconfig))
    env["OARLOCK_CONTEXT"] = "test"
    dev = spawn([artifacts.oarlock(), "dev", "--dir", folder], log, env)
    try:
        wait_for(lambda: dev.poll() is not None or "export " in log.read_text(), timeout=180)
    finally:
        terminate(dev)
    assert tls_server.requests() == []
    assert f"export KUBECONFIG={folder}/kubeconfig" in tail(log)

    with closing(Cluster(folder, env)) as again:
        assert again.api.request("GET", "/readyz") == "ok"
    assert (folder / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    "name",
    [
        *("kubeconfig", "ca.crt", "apiserver.key", "tokens.csv", "etcd-data/member"),
        *("etcd.log", "etcd.pid", "audit-policy.json", "audit.log", "lock"),
    ],
)
def test_dev_refuses_a_folder_with_a_file_that_it_would_overwrite(tmp_path, name):
    folder, log = tmp_path / "project", tmp_path / "dev.log"
    (folder / name).parent.mkdir(parents=True)
    (folder / name).write_text("mine")
    before = sorted(folder.rglob("*"))
    dev = spawn([artifacts.oarlock(), "dev", "--no-host", "--audit-log", "--dir", folder], log)
    try:
        wait_for(lambda: dev.poll() is not None or sorted(folder.rglob("*")) != before)
    finally:
        code = terminate(dev)
    assert sorted(folder.rglob("*")) == before
    assert (folder / name).read_text() == "mine"
    assert code == 1 and name.split("/")[0] in log.read_text()
