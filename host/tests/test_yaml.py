"""YAML as people save it, and as they misspell it."""

import codecs
import json

import pytest
from harness import CONFIG_MAP, steps, wait_for
from shipping import NAME, assert_runs, component, reconcile, set_source, wait_refused

CONFIG = """\
# Who is greeted.
---
greeting: héllo # in passing
country: NO
version: "1.30"
---
page: |
  line one
  # not a comment
base: &base {size: 64Mi, wait: 30s}
copy: *base
...
"""
READ = {
    "greeting": "héllo",
    "country": "NO",
    "version": "1.30",
    "page": "line one\n# not a comment\n",
    "base": {"size": "64Mi", "wait": "30s"},
    "copy": {"size": "64Mi", "wait": "30s"},
}
SETTINGS = """\
# Tuned for a small node.
limits:
  memory: 24Mi   # the default is 64Mi
  timeout: 30s
retry:
  # base: 1s
---
resync: 1h30m
"""
SAVED = {
    "plain": lambda text: text.encode(),
    "CRLF and a BOM": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}


@pytest.fixture(scope="module")
def host(module_site):
    return module_site.start_host()


@pytest.fixture
def site(shared_site, host):
    shared_site.install(component("1"), config={}, settings={}, watch=[])
    return shared_site


def config_seen(site):
    name = reconcile(site, steps.apply(steps.config_map(steps.NAME, {"config": "${/config}"})))
    return json.loads(wait_for(lambda: site.get(*CONFIG_MAP, name))["data"]["config"])


def assert_in_force(site):
    wait_for(lambda: config_seen(site), "the config", equals=READ)
    name = reconcile(site, steps.step("allocate", mib=32))
    assert "24Mi" in wait_for(lambda: site.events(name), "an Event")[0]["message"]
    site.delete("v1", "Secret", name)


@pytest.mark.parametrize("saved", SAVED)
def test_install_reads_files_however_they_were_saved(site, saved):
    save = SAVED[saved]
    site.install(component("1"), config=save(CONFIG), settings=save(SETTINGS), watch=[])
    assert_in_force(site)


@pytest.mark.parametrize("saved", SAVED)
def test_the_host_reads_them_from_a_config_map_that_kubectl_made(site, saved):
    files = {
        "plugin.wasm": component("1"),
        "config.yaml": SAVED[saved](CONFIG),
        "settings.yaml": SAVED[saved](SETTINGS),
    }
    sources = [f"--from-file={key}={site.file(key, content)}" for key, content in files.items()]
    create = ["create", "configmap", NAME, *sources, "--dry-run=client", "-o", "yaml"]
    made = site.kubectl("-n", site.plugin_ns, *create).stdout
    site.cluster.kubectl("replace", "-f", "-", stdin=made)
    assert_in_force(site)


@pytest.mark.parametrize(
    ("key", "text", "words"),
    [
        ("settings.yaml", "wokers: 2", ["wokers", "`workers`"]),
        ("settings.yaml", "limits:\n  admissionTimout: 1s", ["limits", "`admissionTimeout`"]),
        ("settings.yaml", "resync: 30", ["resync", "30s"]),
        ("settings.yaml", "limits: {memory: 64m}", ["limits.memory", "64Mi"]),
        ("settings.yaml", "workers: 1\n---\nworkers: 2", ["`workers`"]),
        ("settings.yaml", "labelSelector: !legacy", ["line 1", "quote it"]),
        ("config.yaml", "a: 1\nb: [2\nc: 3", ["line"]),
        ("config.yaml", "a:\n\tb: 1", ["line 2"]),
    ],
    ids=["key", "nested key", "duration", "size", "set twice", "tag", "bracket", "tab"],
)
def test_a_fault_is_named_by_install_and_by_the_host_and_changes_nothing(site, key, text, words):
    given = {key.removesuffix(".yaml"): text}
    site.audit.mark()
    message = site.install(component("1"), watch=[], code=1, **given).stderr
    assert all(word in message for word in (key, *words)), message
    assert site.audit.writes(namespace=site.plugin_ns, resource="configmaps") == []

    site.set_key(NAME, key, text)
    wait_refused(site, "InvalidConfigMap", key, *words)
    assert_runs(site, component("1"))


def test_a_misspelt_key_of_the_source_is_named_with_the_nearest(site):
    set_source(site, "\ufeffoci:\r\n  referense: registry.invalid/plugin:1 # pinned\r\n")
    wait_refused(site, "InvalidConfigMap", "source.yaml", "referense", "`reference`")
    assert_runs(site, component("1"))


def test_a_misspelt_key_of_the_config_map_is_named_with_the_nearest(site):
    site.set_key(NAME, "settings.yml", "workers: 2")
    try:
        wait_refused(site, "InvalidConfigMap", "settings.yml", "settings.yaml")
    finally:
        site.set_key(NAME, "settings.yml", None)
