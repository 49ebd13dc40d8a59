"""Keeps what this build writes, for `test_frozen.py` to load in every later one.

    python host/tests/freeze.py 1.1           # can be repeated until the release
    python host/tests/freeze.py 1.1 rust go   # builds these projects, and writes only their snapshots

Run it for a release that adds to a format, after adding the new parts here. First give the folder
its `projects`, and an `objects.yaml` with the kinds that are new or have new fields. It needs the
variables that `make test` sets. A folder that has been released is never changed.
"""

import gzip
import json
import re
import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import unmanaged
import yaml
from buoys import BUOY, Buoys
from harness import (
    CONFIG_MAP,
    DEPLOYMENT,
    POD,
    SECRET,
    SERVICE,
    SERVICE_ACCOUNT,
    Cluster,
    Json,
    Puppet,
    Server,
    Site,
    artifacts,
    condition,
    pods,
    reference,
    run,
    steps,
    wait_for,
)
from harness.puppet import skip_wait_for_new_kind
from harness.steps import apply, config_map, create, delete, get, http, list_, patch, prune, step
from webhooks import hook, only, set_field, set_versions

FROZEN = Path(__file__).parent / "frozen"
PLUGIN_NAME = "frozen"
SERVER_FIELDS = ("creationTimestamp", "generation", "managedFields", "resourceVersion", "uid")
# The plugin that `make test` builds from the fixture that each of these projects was copied from.
FIXTURES = {"helm": "helm-operator", "ansible": "buoys"}
HARBOUR = ("charts.example.com/v1", "Harbour")
RELEASE_SECRETS = ("sh.helm.release.v1.dover.v1", "oarlock.helm.dover")
BUILD_TIMEOUT = 1800

SETTINGS = """\
namespaces: []
labelSelector: "!ignored"
fieldSelector: metadata.name!=ignored
workers: 2
suspend: false
resync: 1h
pageSize: 100
publicSecretKeys: [host]
http: {requestsPerSecond: 20, burst: 40}
retry: {base: 10ms, cap: 1m, maxAttempts: 100}
limits:
  memory: 32Mi
  cpu: 4s
  timeout: 50s
  admissionTimeout: 2s
  hostCalls: 1000
  hostCallBytes: 1Mi
  cacheMemory: 64Mi
  logBytes: 16Ki
  metricSeries: 100
rollout:
  gate: true
  sample: 10
  gateTimeout: 30s
  maxDeletes: 5
  onIncomplete: canary
  canary: {steps: [1, "50%"], interval: 0s}
  progressDeadline: 5m
  probation: 0s
  maxFailingPercent: 50
"""

LABELS = {"app": "frozen"}
TEMPLATE = {"metadata": {"labels": LABELS}, "spec": {"containers": [{"name": "a", "image": "a:1"}]}}
WORKLOAD = {
    "apiVersion": DEPLOYMENT[0],
    "kind": DEPLOYMENT[1],
    "metadata": {"name": "workload"},
    "spec": {"selector": {"matchLabels": LABELS}, "template": TEMPLATE},
}
LOGIN = steps.secret("login", {"host": "public.example", "token": "not-a-real-one"})
PUBLIC = {"container": "main", "public-output": True}
LINES = {"previous": False, "tail-lines": 5, "since-seconds": 60, "limit-bytes": 1000}
UNCHANGED = {"uid": "another", "resource-version": "1"}
IDENTITY = {"client-certificate": "a", "client-key": "b", "server-name": "c"}
CHILD_PATH = "/api/v1/namespaces/${/object/metadata/namespace}/configmaps/child"
COMPOSED = {
    "apiVersion": "v1",
    "kind": "Event",
    "metadata": {"namespace": "$/object/metadata/namespace"},
    "involvedObject": {
        "apiVersion": "v1",
        "kind": "ConfigMap",
        "namespace": "$/object/metadata/namespace",
        "name": "child",
    },
    "type": "Normal",
    "reason": "Composed",
    "message": "about another object",
}
ADDED_IN_1_1 = [
    steps.hold(*SECRET, "login"),
    get(*SECRET, "login", options={"uncached": True}),
    apply(config_map("recreated"), options={"recreate": True, "keep-nulls": True}),
    steps.get_child(*CONFIG_MAP, "archive", as_="archive"),
    apply(config_map("scrap"), unless="$/archive"),
    delete(*CONFIG_MAP, "scrap", unless="$/archive"),
    create(config_map("archive"), options={"keep-nulls": True}, unless="$/archive"),
    steps.retain(*CONFIG_MAP, "archive", options={"adopt": True}),
    steps.list_children(*CONFIG_MAP, options={"inherited": True}, as_="children"),
    delete(*CONFIG_MAP, "absent", options={**UNCHANGED, "disposable": True}),
    prune(*DEPLOYMENT, options={"retained": True, "inherited": True}),
    # No Pod runs here, so only a case has an answer to the command.
    steps.exec_("member", "true", stdin="in", options=PUBLIC, catch=True, as_="ran"),
    steps.logs("member", options=PUBLIC | LINES, catch=True, as_="printed"),
    steps.evict("member", options=UNCHANGED, catch=True, as_="evicted"),
    steps.evict("member", catch=True, as_="evicted", if_="$/object/spec/evict"),
    steps.access_review(as_="review"),
    step("version", as_="version"),
    step("api-versions"),
    step("api-resources", apiVersion="policy/v1", as_="resources"),
    http("$/object/spec/url", method="POST", options={"read-only": True}),
    http("$/object/spec/tlsUrl", options=IDENTITY, if_="$/object/spec/tlsUrl"),
    step("metric", name="frozen_size", value=2),
    step("rest", method="GET", path=CHILD_PATH, as_="rest"),
    step("process"),
    step("sleep", ms=1),
    step("remove-series", name="frozen_depth"),
    step("add-to-gauge", name="frozen_depth", value=2),
    step("record-event", event=COMPOSED),
]
FOUND_IN_1_1 = {
    "child": "$/archive/metadata/name",
    "children": "$/children/names",
    "ran": "$/ran/stdout",
    "printed": "$/printed",
    "evicted": "$/evicted/reason",
    "allowed": "$/review/status/allowed",
    "major": "$/version/major",
    "resource": "$/resources/0/kind",
    "rest": "$/rest/status",
}
STATUS = {
    "served": "$/served",
    "listed": "$/listed/names",
    "http": "$/answer/status",
    "found": FOUND_IN_1_1,
}
# Every import, and every export but those in `unmanaged.py`.
CONFIG = {
    "reconcile": [
        step("panic", message="last words", if_="$/object/spec/panic"),
        steps.pending("Thawing", "not yet", if_="$/object/spec/pending"),
        step("done", if_="$/object/spec/pending"),
        step("abort", reason="GaveUp", message="at once", if_="$/object/spec/abort"),
        step("delay-retry", ms=30_000, if_="$/object/spec/retry"),
        step("retry", reason="Busy", message="later", if_="$/object/spec/retry"),
        step("serves", apiVersion="v1", kind="ConfigMap", as_="served"),
        get(*CONFIG_MAP, "kept", as_="kept"),
        create(config_map("kept"), options={"retain": True}, unless="$/kept"),
        patch(*CONFIG_MAP, "kept", {"data": {"patched": "yes"}}),
        apply(config_map("child", {"word": "$/object/spec/word"}, labels=LABELS)),
        list_(*CONFIG_MAP, options={"label-selector": "app=frozen"}, as_="listed"),
        apply(WORKLOAD),
        step("scale", apiVersion=DEPLOYMENT[0], kind=DEPLOYMENT[1], name="workload", replicas=0),
        delete(*CONFIG_MAP, "absent"),
        *ADDED_IN_1_1,
        prune(*CONFIG_MAP),
        step("now"),
        step("random", length=8),
        http("$/object/spec/url", as_="answer"),
        step("log", message="frozen"),
        step("metric", name="frozen_calls_total"),
        step("event", reason="Frozen", message="on ice"),
        step("remove-condition", type="Absent"),
        step("condition", type="Ready", status=True, reason="Done", message="every step ran"),
        steps.save_status(**STATUS),
        steps.status(**STATUS),
    ],
    "finalize": [delete(*CONFIG_MAP, "kept")],
    "validate": [step("answer", value={"errors": [{"field": "spec", "message": "frozen"}]})],
    "mutate": [set_field("/spec/mutated", True)],
    "convert": [set_field("/spec/converted", True)],
}


def flags() -> set[str]:
    """Each command with each of its flags, and the variables."""

    def help_of(*command: str) -> str:
        return run([artifacts.oarlock(), *command, "--help"]).stdout

    found = set()
    for command in set(re.findall(r"^  ([a-z]+) ", help_of(), re.MULTILINE)) - {"help"}:
        names = re.findall(
            r"^ {2,6}(?:(-\w), )?(--[\w-]+)|(OARLOCK_\w+)=", help_of(command), re.MULTILINE
        )
        found |= {f"{command} {name}" for each in names for name in each if name}
    return found


def series(site: Site) -> set[str]:
    """The name of each metric, with each of its labels."""
    samples = site.hosts[0].metrics().samples
    return {f"{name} {label}".strip() for name in samples for label in ["", *samples[name][0][0]]}


def portable(obj: Json) -> Json:
    dropped = (*SERVER_FIELDS, "ownerReferences")
    return obj | {"metadata": {k: v for k, v in obj["metadata"].items() if k not in dropped}}


def without_paths(component: bytes) -> bytes:
    """Panic messages name the folder of the builder's crates."""
    crates = re.escape(bytes(Path.home())) + rb"/\.cargo/registry/src/[^/]+"
    return re.sub(crates, lambda found: b"." * len(found[0]), component)


def build(site: Site) -> Puppet:
    puppet = Puppet(site, PLUGIN_NAME)
    puppet.controller["finalize"] = True
    puppet.own(*DEPLOYMENT)
    puppet.allow("apps", "deployments/scale", "get", "patch")
    puppet.allow("", "secrets", "get", "list", "patch")
    puppet.allow("", "pods/exec", "create")
    puppet.allow("", "pods/log", "get")
    puppet.allow("", "pods/eviction", "create")
    puppet.allow("authorization.k8s.io", "subjectaccessreviews", "create", scope="Cluster")
    puppet.allow("", "endpoints", "get", names=["login"])
    puppet.manifest["permissions"][-1]["namespace"] = site.work_ns
    puppet.controller |= {"alsoFinalizes": ["example.com/earlier"], "workers": 1}
    idle = {"labelSelector": "never", "leavesStatus": True, "childNamespace": site.work_ns}
    puppet.manifest["controllers"].append(reference(*POD) | idle | {"owns": [reference(*SERVICE)]})
    set_versions(puppet, "v1", "v2")
    word = {"type": ["string", "null"], "description": "A word.", "default": "none"}
    puppet.definition["versions"][0]["spec"] = {
        "type": "object",
        "properties": {"word": word, "sizes": {"type": "array", "items": {"enum": [1, 2]}}},
        "x-kubernetes-preserve-unknown-fields": True,
    }
    puppet.definition["versions"][0]["columns"] = [
        {"name": "Word", "type": "string", "jsonPath": ".spec.word"}
    ]
    # No Service leads to a host here, so the tests call the webhooks themselves.
    ignored = {"failurePolicy": "Ignore"}
    conditions = [{"name": "stored", "expression": "!request.dryRun"}]
    connect = {"operations": ["CONNECT"], "subresources": ["exec"]}
    foreign = ("other.example.com/v1", "Gadget")
    puppet.manifest["webhooks"] = [
        hook("validate", puppet.kind, **ignored, matchConditions=conditions),
        hook("mutate", puppet.kind, **ignored, reinvocationPolicy="IfNeeded", handler="/mutate"),
        hook("validate", POD, **ignored, **connect, name="connect", **only("never")),
        hook("validate", foreign, **ignored, name="scale", replicasPath=".spec.replicas"),
    ]
    puppet.manifest["metrics"] = [
        {"name": "frozen_calls_total", "type": "counter"},
        {"name": "frozen_size", "type": "gauge", "perObject": True},
        {"name": "frozen_depth", "type": "gauge"},
    ]
    return puppet


def surround(site: Site) -> None:
    """Makes what the steps of `CONFIG` act on."""
    site.create(LOGIN)
    pods.create(site, "member", running=False)


def save_recording(site: Site, subject: str, file: Path) -> None:
    debug_addr = site.hosts[0].debug_addr
    site.cli("explain", subject, "--in", site.work_ns, "--debug-addr", debug_addr, "--save", file)
    file.chmod(0o644)


def freeze_puppet(folder: Path, site: Site, server: Server) -> None:
    puppet = build(site)
    plugin, settings = folder / "plugin.wasm.gz", folder / "settings.yaml"
    plugin.write_bytes(gzip.compress(without_paths(puppet.build().read_bytes()), mtime=0))
    settings.write_text(SETTINGS)
    (folder / "manifest.json").write_text(json.dumps(puppet.manifest, indent=1) + "\n")
    given = [plugin, "--settings", settings, "--allow-http", server.address]
    current = [*given, "--config", site.file("config.yaml", CONFIG)]
    (folder / "pack.yaml").write_text(site.cli("pack", *current).stdout)

    # An earlier revision leaves a history, and the status of a rollout.
    host = site.start_host()
    site.cli("install", *given, "--config", site.file("config.yaml", {"earlier": True}))
    site.cli("install", *current)
    surround(site)
    widget = puppet.object("a", word="hello", url=server.url)
    wait_for(lambda: site.create(widget), "the CRD")
    puppet.wait_condition("a", "Ready")
    host.idle(PLUGIN_NAME)
    save_recording(site, "widget/a", folder / "recording.json")
    kept = site.list(*CONFIG_MAP, site.host_ns, labelSelector="oarlock.dev/stored-for")
    stored = map(portable, [*kept, site.plugin(PLUGIN_NAME)])
    (folder / "stored.yaml").write_text(yaml.safe_dump_all(stored))
    account = site.get(*SERVICE_ACCOUNT, PLUGIN_NAME, site.plugin_ns)
    (folder / "account.yaml").write_text(yaml.safe_dump(portable(account)))
    (folder / "flags.txt").write_text("\n".join(sorted(flags())) + "\n")
    (folder / "metrics.txt").write_text("\n".join(sorted(series(site))) + "\n")
    freeze_cases(folder, site, puppet)


def freeze_cases(folder: Path, site: Site, puppet: Puppet) -> None:
    shutil.rmtree(folder / "cases", ignore_errors=True)
    (folder / "cases").mkdir()
    url, tls_url = "http://example.com/", "https://example.com/"
    widget = puppet.object("a", word="hello", url=url, tlsUrl=tls_url, evict=True)
    budgets = {"name": "poddisruptionbudgets", "kind": "PodDisruptionBudget"}
    world = {
        "reconcile": "Widget/a",
        "http": [
            {"method": "GET", "url": url, "status": 500, "headers": {"Retry-After": "0"}},
            {"method": "GET", "url": url, "status": 200, "body": "hello"},
            {"method": "POST", "url": url, "status": 200},
            {"method": "GET", "url": tls_url, "status": 200},
        ],
        "exec": [
            {"pod": "member", "command": ["true"], "stdout": "out", "stderr": "", "exitCode": 0}
        ],
        "logs": [{"pod": "member", "container": "main", "text": "a line"}],
        "reviews": [{"kind": "SubjectAccessReview", "status": {"allowed": True}}],
        "unevictable": ["member"],
        "server": {"version": "v1.33.2", "resources": {"policy/v1": [budgets]}},
        "unserved": ["Route"],
    }
    listed = {"apiVersion": "v1", "kind": "List", "items": [LOGIN, pods.pod("member")]}
    for name, documents in {
        "everything": [world, widget, listed],
        "pending": [{}, puppet.object("a", pending=True)],
        "retried": [{}, puppet.object("a", retry=True)],
        "admitted": [{"admit": {"object": widget, "old": widget}}],
        "converted": [{"convert": {"object": widget, "to": "v2"}}],
    }.items():
        documents[0]["config"] = CONFIG
        (folder / f"cases/{name}.yaml").write_text(yaml.safe_dump_all(documents))
    site.cli("test", folder, "--plugin", folder / "plugin.wasm.gz", "--update")


def freeze_unmanaged(folder: Path, site: Site) -> None:
    plugin = folder / "unmanaged.wasm"
    plugin.write_bytes(unmanaged.component(site.work_ns))
    site.create(config_map("watched"))
    site.install(plugin, config={"env": {"WORD": "frozen"}, "namespace": site.work_ns, "skip": []})
    wait_for(lambda: site.get(*CONFIG_MAP, "posted"), "its write")
    site.hosts[0].idle(unmanaged.NAME)
    save_recording(site, "configmap/watched", folder / "unmanaged-recording.json")


def save_case(site: Site, project: Path, world: Json, objects: list[Json]) -> None:
    """The objects keep their uids, by which an operator knows what it has stored for them."""
    (project / "cases/stored.yaml").write_text(yaml.safe_dump_all([world, *objects]))
    site.cli("test", project, "--plugin", artifacts.plugin(FIXTURES[project.name]), "--update")


def freeze_helm(project: Path, site: Site) -> None:
    skip_wait_for_new_kind(site, FIXTURES["helm"])
    site.install(FIXTURES["helm"])
    harbour = {"apiVersion": HARBOUR[0], "kind": HARBOUR[1], "metadata": {"name": "dover"}}
    wait_for(lambda: site.create(harbour | {"spec": {"motto": "Ahoy"}}), "the CRD")
    wait_for(lambda: condition(site.get(*HARBOUR, "dover"), "Ready")["status"], equals="True")
    site.hosts[0].idle(FIXTURES["helm"])
    # The chart's objects are left out, so its passwords can come only from these.
    secrets = [site.get(*SECRET, name) for name in RELEASE_SECRETS]
    version = site.api.request("GET", "/version")["gitVersion"]
    moorings = {"harbour.example.com/v1": [{"name": "moorings", "kind": "Mooring"}]}
    world = {"server": {"version": version, "resources": moorings}}
    save_case(site, project, world, [site.get(*HARBOUR, "dover"), *secrets])


def freeze_ansible(project: Path, site: Site) -> None:
    with closing(Buoys(site, watch=[site.work_ns])) as buoys:
        # A case runs years later, when the usual period would be up.
        no_period = {"annotations": {"ansible.sdk.operatorframework.io/reconcile-period": "0s"}}
        wait_for(lambda: buoys.create("north", no_period, lightColour="green"), "the CRD")
        buoys.wait("north")
        buoys.host.idle(FIXTURES["ansible"])
        records = site.list(*CONFIG_MAP, buoys.namespace, labelSelector="oarlock.dev/plugin")
        account = site.get(*SERVICE_ACCOUNT, "ansible-runner", buoys.namespace)
        # A case would give it a generation, which the plugin would take for drift.
        light = site.get(*CONFIG_MAP, "north")
        light["metadata"]["generation"] = 0
        objects = [site.get(*BUOY, "north"), *records, account, light]
        save_case(site, project, {"config": buoys.config}, objects)


def build_project(source: Path, scratch: Path) -> tuple[Path, Path]:
    """Builds a copy, and gives that and its component."""
    project, built = shutil.copytree(source, scratch / source.name), scratch / "plugin.wasm"
    if source.name == "typescript":
        run(["npm", "install", "--no-audit", "--no-fund"], cwd=project, timeout=BUILD_TIMEOUT)
    image = ["--image", "buoys:1"] if source.name == "ansible" else []
    run([artifacts.oarlock(), "build", project, *image, "--output", built], timeout=BUILD_TIMEOUT)
    return project, built


def freeze_snapshots(source: Path, scratch: Path) -> None:
    _, built = build_project(source, scratch)
    run([artifacts.oarlock(), "test", source, "--plugin", built, "--update"], timeout=BUILD_TIMEOUT)


def freeze(folder: Path, scratch: Path) -> None:
    # `make test` has compiled the Helm operator, which takes minutes in a debug build.
    cache = shutil.copytree(artifacts.plugin("puppet").with_name("compiled"), scratch / "cache")
    with closing(Cluster(scratch / "cluster")) as cluster, closing(Server()) as server:
        with closing(Site(cluster, scratch, cache, name="frozen")) as site:
            freeze_puppet(folder, site, server)
            freeze_unmanaged(folder, site)
            freeze_helm(folder / "projects/helm", site)
        with closing(Site(cluster, scratch, cache, name="roles")) as site:
            freeze_ansible(folder / "projects/ansible", site)


if __name__ == "__main__":
    release, *projects = sys.argv[1:]
    version = run([artifacts.oarlock(), "--version"]).stdout.split()[1]
    if not version.startswith(f"{release}."):
        sys.exit(f"this build is {version}, so it cannot write the folder of {release}")
    with tempfile.TemporaryDirectory() as scratch:
        for name in projects:
            freeze_snapshots(FROZEN / release / "projects" / name, Path(scratch))
        if not projects:
            freeze(FROZEN / release, Path(scratch))
