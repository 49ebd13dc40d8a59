"""What `pack` renders for webhooks, and the manifests that it refuses. No cluster is needed."""

import pytest
import yaml
from harness import artifacts, reference, run
from harness.puppet import with_manifest
from webhooks import hook

WIDGET = ("example.com/v1", "Widget")
CONFIGURATION = "oarlock.plugins.puppet"
EXEMPT = {"key": "kubernetes.io/metadata.name", "operator": "NotIn"}
CHOOSY = {
    "operations": ["DELETE"],
    "failurePolicy": "Ignore",
    "namespaceSelector": {"matchLabels": {"a": "b"}},
    "objectSelector": {"matchExpressions": [{"key": "c", "operator": "Exists"}]},
}
VERSIONS = [{"name": "v1", "storage": True}, {"name": "v2"}]
KIND = {"group": "example.com", "kind": "Widget", "plural": "widgets", "conversion": True}
MANIFEST = {
    "manifestVersion": 1,
    "name": "puppet",
    "kinds": [KIND | {"versions": VERSIONS}],
    "controllers": [reference(*WIDGET) | {"finalize": True}],
    "webhooks": [hook("mutate", WIDGET), hook("validate", ("apps/v1", "Deployment"), **CHOOSY)],
}


@pytest.fixture
def pack(tmp_path):
    def packed(*flags, component=None, **options):
        path = tmp_path / "plugin.wasm"
        path.write_bytes(component or with_manifest(MANIFEST))
        namespaces = ["--namespace", "host", "--plugin-namespace", "plugins"]
        return run([artifacts.oarlock(), "pack", path, *namespaces, *flags], **options)

    return packed


def of_kind(result, kind):
    return [each for each in yaml.safe_load_all(result.stdout) if each["kind"] == kind]


def clients(result):
    [mutating] = of_kind(result, "MutatingWebhookConfiguration")
    [validating] = of_kind(result, "ValidatingWebhookConfiguration")
    [crd] = of_kind(result, "CustomResourceDefinition")
    webhooks = [
        *mutating["webhooks"],
        *validating["webhooks"],
        crd["spec"]["conversion"]["webhook"],
    ]
    return [each["clientConfig"] for each in webhooks]


def test_the_configurations_follow_the_manifest_and_exempt_the_hosts_namespaces(pack):
    result = pack()
    [usual] = of_kind(result, "MutatingWebhookConfiguration")[0]["webhooks"]
    [choosy] = of_kind(result, "ValidatingWebhookConfiguration")[0]["webhooks"]
    keys = ("apiGroups", "apiVersions", "resources", "operations")
    assert [[rule[key] for key in keys] for rule in usual["rules"] + choosy["rules"]] == [
        [["example.com"], ["v1"], ["widgets"], ["CREATE", "UPDATE"]],
        [["apps"], ["v1"], ["deployments"], ["DELETE"]],
    ]
    assert (usual["failurePolicy"], choosy["failurePolicy"]) == ("Fail", "Ignore")
    assert choosy["objectSelector"] == CHOOSY["objectSelector"]
    assert choosy["namespaceSelector"]["matchLabels"] == {"a": "b"}
    for each in (usual, choosy):
        assert each["sideEffects"] == "None"
        [exempt] = each["namespaceSelector"]["matchExpressions"]
        assert exempt.items() >= EXEMPT.items() and {"host", "plugins"} <= set(exempt["values"])


def test_the_api_server_is_sent_to_the_hosts_service_or_to_a_given_url(pack):
    paths = ["/mutate/puppet/mutate", "/validate/puppet/validate", "/convert/puppet"]
    service = {"name": "oarlock", "namespace": "host", "port": 443}
    assert clients(pack()) == [{"service": service | {"path": path}} for path in paths]
    by_url = clients(pack("--webhook-url", "https://127.0.0.1:9443/"))
    assert by_url == [{"url": f"https://127.0.0.1:9443{path}"} for path in paths]


def test_the_host_may_patch_only_those_objects_by_name(pack):
    result, name = pack(), "oarlock:plugins:puppet:host"
    [role] = [each for each in of_kind(result, "ClusterRole") if each["metadata"]["name"] == name]
    granted = {
        (resource, *rule["resourceNames"]): set(rule["verbs"])
        for rule in role["rules"]
        for resource in rule["resources"]
    }
    assert granted == {
        ("mutatingwebhookconfigurations", CONFIGURATION): {"get", "watch", "patch"},
        ("validatingwebhookconfigurations", CONFIGURATION): {"get", "watch", "patch"},
        ("customresourcedefinitions", "widgets.example.com"): {"get", "watch", "patch"},
    }
    [binding] = [b for b in of_kind(result, "ClusterRoleBinding") if b["roleRef"]["name"] == name]
    assert binding["subjects"] == [
        {"kind": "ServiceAccount", "name": "oarlock", "namespace": "host"}
    ]


def test_with_no_webhooks_only_the_storage_version_is_served(pack):
    result = pack("--no-webhooks")
    assert "WebhookConfiguration" not in result.stdout and ":host" not in result.stdout
    [crd] = of_kind(result, "CustomResourceDefinition")
    assert {v["name"]: v["served"] for v in crd["spec"]["versions"]} == {"v1": True, "v2": False}
    assert crd["spec"]["conversion"] == {"strategy": "None"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"webhooks": [hook("mutate", ("example.com/v2", "Widget"), plural="things")]}, "plural"),
        ({"webhooks": [hook("mutate", ("example.com/v2", "Widget"), scope="Cluster")]}, "scope"),
        ({"webhooks": [hook("mutate", ("example.com/v3", "Widget"))]}, "does not serve"),
        ({"webhooks": [hook("mutate"), hook("mutate", WIDGET)]}, "twice"),
        ({"webhooks": [hook("mutate", failurePolicy="Ignor")]}, "Ignore"),
        ({"kinds": [KIND | {"versions": [{"name": "v1"}, {"name": "v2"}]}]}, "storage version"),
        ({"kinds": [KIND | {"versions": [v | {"storage": True} for v in VERSIONS]}]}, "not 2"),
        ({"kinds": [*MANIFEST["kinds"], MANIFEST["kinds"][0] | {"conversion": False}]}, "twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_manifest_that_disagrees_with_itself_is_refused(pack, change, cause):
    result = pack(component=with_manifest(MANIFEST | change), code=1)
    assert cause in result.stderr and result.stdout == ""


@pytest.mark.parametrize("export", ["validate", "mutate", "convert", "finalize"])
def test_a_manifest_that_declares_what_is_not_exported_is_refused(pack, export):
    name = f"oarlock:plugin/{export}@"
    renamed = name.replace("oarlock", "another")
    component = with_manifest(MANIFEST).replace(name.encode(), renamed.encode())
    message = pack(component=component, code=1).stderr
    assert export in message and "export" in message


def test_a_bundle_refuses_a_namespace_selector(tmp_path):
    choosy = hook("validate", WIDGET, namespaceSelector={"matchLabels": {"judged": "yes"}})
    path = tmp_path / "plugin.wasm"
    kinds = [KIND | {"versions": VERSIONS[:1], "conversion": False}]
    path.write_bytes(with_manifest(MANIFEST | {"kinds": kinds, "webhooks": [choosy]}))
    command = [artifacts.oarlock(), "bundle", path, "--image=a", "--output", tmp_path / "bundle"]
    assert "has a namespaceSelector" in run(command, code=1).stderr
