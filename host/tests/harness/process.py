"""Runs and ends processes.

run(["helm", "version"]).stdout   # fails the test unless it exits 0
run([...], code=1).stderr         # or with this code; None accepts any
"""

import os
import random
import signal
import socket
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

Result = subprocess.CompletedProcess[str]

_handed_out: set[int] = set()


def run(
    command: Sequence[object],
    *,
    code: int | None = 0,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    timeout: float = 400,
) -> Result:
    __tracebackhide__ = True
    words = [str(word) for word in command]
    result = subprocess.run(
        words,
        input=stdin,
        env={**os.environ, **(env or {})},
        cwd=cwd,
        timeout=timeout,
        capture_output=True,
        text=True,
        check=False,
    )
    if code is not None and result.returncode != code:
        raise AssertionError(
            f"`{' '.join(words)}` exited {result.returncode}, not {code}\n"
            f"stdout: {result.stdout[-3000:]}\nstderr: {result.stderr[-3000:]}"
        )
    return result


def spawn(
    command: Sequence[object],
    log: Path,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
) -> subprocess.Popen[bytes]:
    """Appends both output streams to `log`."""
    with log.open("ab") as output:
        return subprocess.Popen(
            [str(word) for word in command],
            env={**os.environ, **(env or {})},
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )


def terminate(process: subprocess.Popen[bytes], timeout: float = 60) -> int:
    """Sends SIGTERM and returns the exit code. A process that ignores it is killed, and fails."""
    process.send_signal(signal.SIGTERM)
    process.send_signal(signal.SIGCONT)
    try:
        return process.wait(timeout)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
        raise AssertionError(f"{process.args!r} still ran {timeout:g}s after SIGTERM") from None


def free_port() -> int:
    """Below the ephemeral range, and in a part of its own for each of pytest's workers, so that no
    outgoing connection and no other test takes it before it is bound."""
    first = 12000 + 2500 * (int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) % 8)
    while True:
        port = random.SystemRandom().randrange(first, first + 2500)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        if port not in _handed_out:
            _handed_out.add(port)
            return port


def tail(log: Path, lines: int = 60) -> str:
    text = log.read_text(errors="replace") if log.exists() else ""
    return "\n".join(line[:600] for line in text.splitlines()[-lines:])
