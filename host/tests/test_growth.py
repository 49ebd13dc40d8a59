"""What the host holds levels off: it is no more after five rounds of work than after two."""

import base64
from concurrent.futures import ThreadPoolExecutor

import procfs
import pytest
import wat
from harness import CONFIG_MAP, SECRET, artifacts, steps, wait_for
from harness.steps import config_map, ready, step

# An allocator and a pool of connections or threads move by this much with no leak.
SLACK = {"memory": 8, "mappings": 60, "files": 12, "series": 3, "stored": 2, "compiled": 2}


@pytest.fixture
def host(site):
    # The recordings then reach their cap within the first rounds.
    return site.start_host("--recording-size", "1Mi", "--cache-dir", site.dir / "cache")


@pytest.fixture(
    params=[pytest.param(1, id="short"), pytest.param(5, id="long", marks=pytest.mark.long)]
)
def scale(request):
    return request.param


def holdings(site, host):
    metrics = host.metrics()
    return {
        "memory": procfs.mebibytes(host.pid, "RssAnon"),
        "mappings": procfs.mappings(host.pid),
        "files": procfs.open_files(host.pid),
        "series": sum(len(series) for series in metrics.samples.values()),
        "watches": metrics.sum("oarlock_plugin_watches"),
        "cached": metrics.sum("oarlock_plugin_cache_objects"),
        "stored": len(site.list(*CONFIG_MAP, site.host_ns)),
        "compiled": len(list(host.cache_dir.rglob("*"))),
    }


def assert_levels_off(site, host, do_round):
    rounds = []
    for number in range(5):
        do_round(number)
        rounds.append(holdings(site, host))
    print(*rounds, sep="\n")

    def growth():
        now, most = holdings(site, host), {k: max(r[k] for r in rounds[:2]) for k in rounds[0]}
        return {k: (most[k], now[k]) for k in now if now[k] > most[k] + SLACK.get(k, 0)}

    wait_for(growth, "what the host holds to fall back", equals={})


@pytest.mark.long
def test_growth_levels_off_over_swaps_with_distinct_bytes(site, host, puppet, scale):
    site.install(wat.component(puppet.manifest))
    puppet.create("a")

    # The host keeps the code of 64 components that are not in use, so two rounds must fill that.
    swaps = max(20 * scale, 36)

    def swap(number):
        for version in range(number * swaps, (number + 1) * swaps):
            component = wat.component({**puppet.manifest, "version": f"v{version}"})
            edit = {"binaryData": {"plugin.wasm": base64.b64encode(component).decode()}}
            site.patch(*CONFIG_MAP, puppet.name, edit, site.plugin_ns)
            wait_for(
                lambda: site.plugin(puppet.name)["status"]["active"]["digest"],
                f"swap {version}",
                equals=artifacts.digest(component),
            )

    assert_levels_off(site, host, swap)
    assert host.metrics().sum("oarlock_plugin_swaps_total") >= 5 * swaps


def test_growth_levels_off_over_calls(site, host, puppet, scale):
    puppet.install()
    # The host slows a key that asks for less than 100 ms.
    script = [steps.apply(config_map(steps.NAME)), step("now"), ready(), step("requeue", ms=100)]
    for number in range(200):
        puppet.create(f"key-{number}", *script)

    def call(number):
        wanted = (number + 1) * 2_000 * scale
        wait_for(lambda: host.reconciles(puppet.name) >= wanted, f"{wanted} calls", timeout=300)

    assert_levels_off(site, host, call)
    assert host.reconciles(puppet.name, result="error") == 0


def test_growth_levels_off_over_objects_churned(site, host, puppet, scale):
    puppet.allow("", "secrets", "list", "get")
    puppet.manifest["metrics"] = [{"name": "teeth", "type": "gauge", "perObject": True}]
    script = [
        steps.get(*SECRET, steps.NAME),
        steps.apply(config_map(steps.NAME)),
        step("metric", name="teeth"),
        ready(),
        step("requeue", ms=3_600_000),
    ]
    puppet.install(config={"reconcile": script})

    def churn(number):
        names = [f"key-{number}-{each}" for each in range(40 * scale)]
        # Each object is large enough that a copy left behind would show in the memory.
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda name: puppet.create(name, padding="x" * 20_000), names))
        wait_for(
            lambda: len(host.metrics().series("teeth")), "all calls", equals=len(names), timeout=180
        )
        host.idle(puppet.name)
        # The garbage collector would take far longer over the children.
        for kind in (puppet.kind, CONFIG_MAP):
            site.delete(*kind, "")
        wait_for(lambda: holdings(site, host)["cached"], "the caches to empty", equals=0)

    assert_levels_off(site, host, churn)
    wait_for(lambda: host.metrics().series("teeth"), "the last series to go", equals=[])
