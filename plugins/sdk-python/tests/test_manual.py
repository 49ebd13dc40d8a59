import json

from manual import plugin

CACHE = {
    "apiVersion": "example.com/v1",
    "kind": "Cache",
    "metadata": {"name": "main", "uid": "1"},
    "spec": {"replicas": 3},
}


def test_the_manuals_plugin_applies_a_deployment(host, cx):
    host.apply.side_effect = lambda child, options: child
    assert plugin.run_reconcile("cache", CACHE, cx) is None
    child = json.loads(host.apply.call_args.args[0])
    assert (child["metadata"]["name"], child["spec"]["replicas"]) == ("main-cache", 3)


def test_the_manuals_plugin_converts_to_its_old_version():
    assert plugin.manifest()["kinds"][0]["conversion"]
    assert plugin.run_convert(CACHE, "example.com/v1beta1")["spec"] == {"size": 3}
