"""The commands touch only the namespace and the objects that were asked for."""

import pytest
from harness import (
    CONFIG_MAP,
    LEASE,
    SERVICE_ACCOUNT,
    VALIDATING,
    Puppet,
    artifacts,
    free_port,
    run,
    steps,
    wait_for,
)
from harness.cluster import write_kubeconfig
from harness.kinds import CLUSTER_ROLE, ROLE, ROLE_BINDING
from harness.process import spawn, terminate
from webhooks import admitter

REMEDIES = {
    "install": ["--watch-namespace"],
    "release": ["--in"],
    "explain": ["--in"],
    **dict.fromkeys(["uninstall", "rollback", "plan", "status"], ("--watch-namespace", "--in")),
}


def typed(site, *args, env=None, **options):
    """Runs `oarlock` with no namespace flags but those given."""
    __tracebackhide__ = True
    own = {"KUBECONFIG": str(site.cluster.kubeconfig), "OARLOCK_CACHE_DIR": str(site.cache)}
    return run([artifacts.oarlock(), *args], env=own | (env or {}), **options)


@pytest.mark.parametrize("command", REMEDIES)
def test_n_for_a_namespace_with_no_host_is_refused_before_any_write(shared_site, command):
    site, puppet = shared_site, Puppet(shared_site)
    puppet.install(wait=False, watch=[])
    args = {
        "install": [puppet.installed, "--no-wait", "--no-webhooks"],
        "plan": [puppet.installed],
        "explain": ["widget/a"],
    }.get(command, [puppet.name])
    site.audit.mark()
    env = {"OARLOCK_PLUGIN_NAMESPACE": site.plugin_ns}
    for given in (["-n", site.work_ns], [f"--namespace={site.work_ns}"]):
        error = typed(site, command, *args, *given, env=env, code=1).stderr
        assert site.work_ns in error
        assert any(flag in error for flag in REMEDIES[command])
    assert site.audit.commands_writes() == []


def test_n_for_a_namespace_that_the_user_may_not_see_needs_the_other_flag_too(shared_site):
    site, cluster = shared_site, shared_site.cluster
    site.kubectl("create", "serviceaccount", "ann")
    rights = ["--clusterrole=cluster-admin", f"--serviceaccount={site.work_ns}:ann"]
    site.kubectl("-n", site.plugin_ns, "create", "rolebinding", "ann", *rights)
    token = cluster.token(site.work_ns, "ann")
    kubeconfig = write_kubeconfig(site.dir / "ann", cluster.url, cluster.ca_file, token)
    env = {"KUBECONFIG": str(kubeconfig), "OARLOCK_PLUGIN_NAMESPACE": site.plugin_ns}
    wait_for(lambda: site.cli("status", env=env), "the command to work with both flags")
    error = typed(site, "status", "-n", site.work_ns, env=env, code=1).stderr
    assert "--watch-namespace" in error and "--plugin-namespace" in error


def test_dev_on_a_cluster_refuses_n_for_a_namespace_with_no_host(shared_site):
    site = shared_site
    error = typed(site, "dev", "--use-cluster", "-n", site.work_ns, code=1, timeout=60).stderr
    assert site.work_ns in error and "host's namespace" in error
    assert site.audit.commands_writes() == []


def test_dev_on_a_cluster_removes_a_plugins_webhooks_only_when_asked(site):
    puppet, log = admitter(site), site.dir / "dev.log"
    puppet.install(webhooks=f"https://127.0.0.1:{free_port()}", wait=False)

    def webhooks():
        return site.find(*VALIDATING, f"oarlock.{site.plugin_ns}.{puppet.name}")

    def dev(*flags, until):
        own = ["-n", site.host_ns, "--plugin-namespace", site.plugin_ns, *flags]
        env = {"KUBECONFIG": str(site.cluster.kubeconfig), "OARLOCK_CACHE_DIR": str(site.cache)}
        command = [artifacts.oarlock(), "dev", puppet.installed, "--use-cluster", *own]
        process = spawn(command, log, env)
        try:
            wait_for(until, f"dev {flags}")
        finally:
            terminate(process)

    dev(until=lambda: "pass --no-webhooks" in log.read_text())
    assert webhooks()
    dev("--no-webhooks", until=lambda: not webhooks())


def test_release_in_a_namespace_leaves_cluster_scoped_objects_alone(site, host):
    puppet = Puppet(site, scope="Cluster")
    puppet.controller["finalize"] = True
    puppet.install(watch=[])
    puppet.create("a", steps.ready(), finalize=[steps.step("retry", reason="Busy")])
    puppet.wait_condition("a", "Ready")
    puppet.delete("a")
    site.cli("release", puppet.name, "--in", site.work_ns)
    assert puppet.get("a")["metadata"]["finalizers"] == [puppet.finalizer]
    site.cli("release", puppet.name)
    assert site.find(*puppet.kind, "a") is None


def test_n_is_accepted_for_a_namespace_that_init_made_or_where_a_host_has_run(make_site):
    site = make_site(init=False)
    site.cli("init")
    site.cli("status")

    flags = ["status", "--plugin-namespace", site.plugin_ns, "-n"]
    for kind in (LEASE, SERVICE_ACCOUNT):
        namespace = site.namespace(kind[1].lower())
        typed(site, *flags, namespace, code=1)
        mark = {"apiVersion": kind[0], "kind": kind[1], "metadata": {"name": "oarlock"}}
        site.api.create(mark, namespace)
        typed(site, *flags, namespace)


def test_pack_notes_what_n_means_unless_both_namespaces_are_given(shared_site):
    site, build = shared_site, Puppet(shared_site).build()
    noted = typed(site, "pack", build, "-n", "staging")
    assert "--watch-namespace" in noted.stderr
    plain = typed(site, "pack", build, "-n", "staging", "--plugin-namespace", "oarlock-plugins")
    assert "--watch-namespace" not in plain.stderr
    assert noted.stdout == plain.stdout


def test_the_commands_refuse_a_plugin_that_would_get_the_hosts_account(make_site):
    site = make_site(one_namespace=True)
    build = Puppet(site, "oarlock").build()
    account = site.get(*SERVICE_ACCOUNT, "oarlock", site.host_ns)
    site.audit.mark()
    for command in (
        ["install", build, "--no-wait", "--no-webhooks"],
        ["install", artifacts.plugin("webpage"), "--name=oarlock", "--no-wait", "--no-webhooks"],
        ["pack", build],
        ["uninstall", "oarlock"],
        ["rollback", "oarlock"],
    ):
        result = site.cli(*command, code=1)
        assert "account" in result.stderr.lower() and result.stdout == ""
    assert site.audit.commands_writes() == []
    assert site.get(*SERVICE_ACCOUNT, "oarlock", site.host_ns) == account


def test_the_host_refuses_a_plugin_that_would_get_its_account(make_site):
    site = make_site(one_namespace=True)
    site.start_host()
    puppet = Puppet(site)
    puppet.install(wait=False)
    source = site.get(*CONFIG_MAP, puppet.name, site.plugin_ns)
    metadata = {"name": "oarlock", "labels": source["metadata"]["labels"]}
    site.api.create({**source, "metadata": metadata}, site.plugin_ns)
    site.wait_condition("oarlock", "UpToDate", "False", "InvalidConfigMap")
    assert not site.plugin("oarlock")["status"].get("active")
    assert site.audit.entries("oarlock") == []


def test_the_name_oarlock_is_free_where_plugins_have_their_own_namespace(site, host):
    puppet = Puppet(site, "oarlock")
    puppet.install()
    puppet.create("a", steps.ready())
    puppet.wait_condition("a", "Ready")


def test_install_does_not_overwrite_a_config_map_that_is_no_plugin(site, puppet):
    theirs = site.api.create(steps.config_map(puppet.name, {"config.yaml": "a: 1"}), site.plugin_ns)
    site.audit.mark()
    error = puppet.install(wait=False, code=1).stderr
    assert "ConfigMap" in error and puppet.name in error
    assert site.audit.commands_writes() == []
    assert site.get(*CONFIG_MAP, puppet.name, site.plugin_ns) == theirs


def test_copies_of_a_plugins_roles_outlast_install_and_uninstall(site, host, puppet):
    role, copies = f"oarlock:{site.plugin_ns}:{puppet.name}", []

    def copy(kind):
        original = site.get(*kind, role)
        metadata = {"name": f"{site.id}-copy", "labels": original["metadata"]["labels"]}
        copies.append((kind, site.create({**original, "metadata": metadata})["metadata"]))

    puppet.install(watch=[])
    copy(CLUSTER_ROLE)
    puppet.install()
    copy(ROLE)
    copy(ROLE_BINDING)
    puppet.install()
    site.cli("uninstall", puppet.name)
    for kind, metadata in copies:
        assert site.get(*kind, metadata["name"])["metadata"]["uid"] == metadata["uid"]
        site.wait_gone(*kind, role)


def test_uninstall_keeps_a_service_account_that_was_there_before(site, host, puppet):
    account = {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": puppet.name}}
    uid = site.api.create(account, site.plugin_ns)["metadata"]["uid"]
    puppet.install()
    puppet.install()
    site.cli("uninstall", puppet.name)
    assert site.get(*SERVICE_ACCOUNT, puppet.name, site.plugin_ns)["metadata"]["uid"] == uid


def test_narrowing_and_uninstall_let_go_of_owners_and_leave_their_far_children(site, host, puppet):
    far, dropped = site.namespace("far"), site.namespace("dropped")
    puppet.install(watch=[site.work_ns, dropped, far])

    def finalizers():
        return [puppet.get("a", each)["metadata"].get("finalizers") for each in homes]

    homes, held = [site.work_ns, dropped], [f"children.{puppet.finalizer}"]
    for home in homes:
        child = steps.apply(steps.config_map(home, namespace=far))
        site.api.create(puppet.object("a", child, steps.ready()), home)
        puppet.settled("a", home)
    assert finalizers() == [held, held]

    told = "the children of 1 object in other namespaces and at cluster scope now outlive"
    assert told in puppet.install(watch=[site.work_ns, far]).stdout
    assert finalizers() == [held, None]
    assert told in site.cli("uninstall", puppet.name).stdout
    assert finalizers() == [None, None]
    for home in homes:
        site.delete(*puppet.kind, "a", home)
        assert site.find(*puppet.kind, "a", home) is None
        assert "deletionTimestamp" not in site.get(*CONFIG_MAP, home, far)["metadata"]


def test_a_kubernetes_that_is_too_old_is_refused(site, proxy, puppet):
    proxy.answer("GET", "^/version", 200, {"gitVersion": "v1.23.17-eks-1"})
    host = site.start_host(proxy=proxy, wait=False)
    wait_for(lambda: not host.running, "the host to end")
    through_proxy = {"KUBECONFIG": str(site.dir / "host-0.kubeconfig")}
    refused = site.cli("install", puppet.build(), env=through_proxy, code=1).stderr
    for output in (refused, (site.dir / "host-0.log").read_text()):
        assert "needs Kubernetes 1.24 or later, and this cluster runs v1.23.17" in output
