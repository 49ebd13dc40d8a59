"""The folder of compiled code may be full, gone or empty, and that costs only time."""

import contextlib
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from harness import Puppet, wait_for
from rollouts import child, revision, running, start, wait_children


def compiled(folder):
    return {file.name: file.stat().st_ino for file in folder.glob("*.cwasm")}


def compilers(host):
    tasks = Path(f"/proc/{host.pid}/task").iterdir()
    return [int(pid) for task in tasks for pid in (task / "children").read_text().split()]


@pytest.fixture
def small_disk(tmp_path, request):
    """A file system of its own, in a mount namespace that ends with the test."""
    folder = tmp_path / "disk"
    folder.mkdir()
    options = getattr(request, "param", "exec")
    script = f'mount -t tmpfs -o size=16m,{options} tmpfs "$0" && echo mounted && read -r _'
    command = ["unshare", "--user", "--map-root-user", "--mount", "sh", "-c", script, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"mounted\n"
        yield Path(f"/proc/{holder.pid}/root{folder}")


def test_a_full_folder_stops_neither_a_restart_nor_a_swap(site, puppet, small_disk):
    host = site.start_host("--cache-dir", small_disk)
    start(puppet, "a")
    host.stop()
    unused = small_disk / f"{'0' * 64}.0.cwasm"
    with pytest.raises(OSError, match="No space"):
        unused.write_bytes(bytes(16 << 20))

    host.start()
    puppet.create("b")
    wait_children(site, "old", 2)
    site.install(puppet.build(version="2"), config=revision(child("new")))
    assert not unused.exists()


@pytest.mark.parametrize("small_disk", ["noexec"], indirect=True)
def test_plugins_run_from_a_folder_that_is_mounted_noexec(site, puppet, small_disk):
    site.start_host("--cache-dir", small_disk)
    start(puppet, "a")
    assert len(compiled(small_disk)) == 1


def test_a_deleted_folder_costs_a_compile(site, puppet):
    host = site.start_host("--cache-dir", site.dir / "cache")
    old = start(puppet, "a")
    shutil.rmtree(host.cache_dir)
    puppet.install(config=revision(child("same component")))
    shutil.rmtree(host.cache_dir, ignore_errors=True)
    site.install(puppet.build(version="2"), config=revision(child("new")))
    site.cli("rollback", puppet.name, "--to", old)
    wait_children(site, "old", 1)


def test_a_compile_that_is_killed_is_tried_again(site, puppet):
    host = site.start_host("--cache-dir", site.dir / "cache")
    old = start(puppet, "a")
    site.swap(puppet.name, puppet.build(version="2"))

    def kill():
        for pid in compilers(host):
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        return site.plugin_events(puppet.name, reason="Interrupted")

    wait_for(kill, "a compile to be killed")
    wait_for(lambda: running(puppet) != old, "the swap")


def test_a_restart_compiles_nothing_however_many_files_are_newer(site):
    host = site.start_host("--cache-dir", site.dir / "cache")
    puppets = [Puppet(site, name) for name in ("one", "two", "three")]
    for puppet in puppets:
        puppet.install()
    before = compiled(host.cache_dir)
    host.stop()
    for number in range(100):
        (host.cache_dir / f"{number:064x}.0.cwasm").touch()

    host.start()
    for puppet in puppets:
        site.wait_condition(puppet.name, "Ready")
    assert len(before) == 3 and before.items() <= compiled(host.cache_dir).items()


def test_a_new_replica_is_ready_only_once_it_has_compiled_every_plugin(site, host):
    for name in ("one", "two", "three"):
        Puppet(site, name).install()
    replica = site.start_host("--cache-dir", site.dir / "empty")
    assert len(compiled(replica.cache_dir)) == 3 and host.is_leader()
