"""Fixtures. `harness/__init__.py` shows a whole test."""

import shutil
import uuid
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import pytest
from harness import Api, Cluster, Host, Proxy, Puppet, Server, Site, artifacts

SITES = pytest.StashKey[list[Site]]()


@pytest.fixture(scope="session")
def shared_cluster(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Cluster]:
    """One for each worker, so only one test uses it at a time."""
    with closing(Cluster(tmp_path_factory.mktemp("cluster"))) as started:
        yield started


@pytest.fixture
def private_cluster(tmp_path: Path) -> Iterator[Cluster]:
    """In a test that names this fixture, `cluster`, `api`, `site` and the rest use it too."""
    with closing(Cluster(tmp_path / "cluster")) as started:
        yield started


@pytest.fixture
def cluster(request: pytest.FixtureRequest) -> Cluster:
    private = "private_cluster" in request.fixturenames
    return request.getfixturevalue("private_cluster" if private else "shared_cluster")


@pytest.fixture
def api(cluster: Cluster) -> Api:
    return cluster.api


@pytest.fixture(scope="session")
def compile_cache(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """One for each worker. It starts with the large components, which `make test` compiles once."""
    cache = tmp_path_factory.mktemp("compiled")
    keep_precompiled(cache)
    return cache


@pytest.fixture(autouse=True)
def precompiled(compile_cache: Path) -> Iterator[None]:
    yield
    keep_precompiled(compile_cache)


def keep_precompiled(cache: Path) -> None:
    """A host evicts the oldest files, and one of these takes minutes to compile beside other tests."""
    for compiled in artifacts.plugins().glob("compiled/*.cwasm"):
        if not (cache / compiled.name).exists():
            shutil.copy(compiled, cache)
        (cache / compiled.name).touch()


@pytest.fixture
def make_site(
    request: pytest.FixtureRequest, cluster: Cluster, tmp_path: Path, compile_cache: Path
) -> Iterator[Callable[..., Site]]:
    """Takes the keyword arguments of `Site`."""
    with ExitStack() as stack:

        def make(**options: Any) -> Site:
            made = stack.enter_context(closing(Site(cluster, tmp_path, compile_cache, **options)))
            request.node.stash.setdefault(SITES, []).append(made)
            return made

        yield make


@pytest.fixture
def site(make_site: Callable[..., Site]) -> Site:
    return make_site()


@pytest.fixture(scope="module")
def module_site(
    shared_cluster: Cluster, tmp_path_factory: pytest.TempPathFactory, compile_cache: Path
) -> Iterator[Site]:
    """For a module whose tests can all share one host and plugin. They take `shared_site`."""
    with closing(Site(shared_cluster, tmp_path_factory.mktemp("site"), compile_cache)) as made:
        yield made


@pytest.fixture
def shared_site(request: pytest.FixtureRequest, module_site: Site) -> Site:
    """The module's site with a new work namespace, so its plugin must watch them all."""
    module_site.work_ns = module_site.namespace(uuid.uuid4().hex[:6])
    module_site.audit.mark()
    request.node.stash.setdefault(SITES, []).append(module_site)
    return module_site


@pytest.fixture
def host(site: Site) -> Host:
    return site.start_host()


@pytest.fixture
def puppet(site: Site) -> Puppet:
    """Not installed yet."""
    return Puppet(site)


@pytest.fixture
def proxy(cluster: Cluster, tmp_path: Path) -> Iterator[Proxy]:
    with closing(Proxy(cluster, tmp_path / "proxy")) as started:
        yield started


@pytest.fixture
def server() -> Iterator[Server]:
    with closing(Server()) as started:
        yield started


@pytest.fixture
def tls_server(tmp_path: Path) -> Iterator[Server]:
    with closing(Server(tls_dir=tmp_path / "tls-server")) as started:
        yield started


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.failed and report.when != "teardown":
        for made in item.stash.get(SITES, []):
            report.sections.extend(made.evidence())
    return report
