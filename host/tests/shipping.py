"""What the tests of chunks, registries and signatures share."""

import base64
import json
import random
import uuid
from pathlib import Path
from typing import Any

import yaml
from harness import (
    CONFIG_MAP,
    SECRET,
    Json,
    Site,
    artifacts,
    free_port,
    reference,
    run,
    steps,
    wait_for,
)
from harness.certificates import issue
from harness.process import Result, spawn, terminate
from harness.puppet import with_manifest
from token_service import TokenService

NAME = "shipped"
LARGE = 2_500_000
USER, PASSWORD = "pusher", "open-sesame"
PASSWORD_BCRYPT = "$2b$04$zsusLMKo8aFlqBfdarol2u19zGub.KBgxoN971Js6qGXIctShXDTa"


def component(version: str, padding: int = 0) -> bytes:
    """A puppet that reconciles Secrets, with a custom section of bytes that do not compress."""
    controller = reference(*SECRET) | {"owns": [reference(*CONFIG_MAP)]}
    manifest = {"manifestVersion": 1, "name": NAME, "version": version, "controllers": [controller]}
    if not padding:
        return with_manifest(manifest)
    section = b"\x07padding" + random.Random(version).randbytes(padding)
    return with_manifest(manifest) + b"\x00" + _leb128(len(section)) + section


def _leb128(number: int) -> bytes:
    low, rest = number & 0x7F, number >> 7
    return bytes([low | 0x80]) + _leb128(rest) if rest else bytes([low])


def reconcile(site: Site, *script: Json) -> str:
    """Creates an object for the plugin to run these steps on, and returns its name."""
    name = f"probe-{uuid.uuid4().hex[:8]}"
    metadata = {"name": name, "annotations": {"puppet": json.dumps({"reconcile": script})}}
    site.create({"apiVersion": "v1", "kind": "Secret", "metadata": metadata})
    return name


def assert_runs(site: Site, expected: bytes) -> None:
    __tracebackhide__ = True
    site.wait_active(NAME, expected)
    name = reconcile(site, steps.apply(steps.config_map(steps.NAME)))
    wait_for(lambda: site.find(*CONFIG_MAP, name), "the plugin to reconcile")


def wait_refused(site: Site, reason: str, *words: str) -> Json:
    __tracebackhide__ = True
    return wait_for(
        lambda: site.condition(NAME, "UpToDate"),
        f"a refusal for {reason} that names {words}",
        until=lambda seen: (
            (seen["status"], seen["reason"]) == ("False", reason)
            and all(word in seen["message"] for word in words)
        ),
    )


def set_source(site: Site, source: Json | str) -> None:
    """In place of whichever source the plugin has."""
    text = source if isinstance(source, str) else yaml.safe_dump(source)
    edit = {"data": {"source.yaml": text}, "binaryData": {"plugin.wasm": None}}
    site.patch(*CONFIG_MAP, NAME, edit, site.plugin_ns)


class Registry:
    """Debian's docker-registry on loopback, and its two clients."""

    def __init__(self, folder: Path, login: bool = False, tokens: bool = False) -> None:
        """With `tokens` it speaks TLS and has a token service, and `trust` lets a client in."""
        folder.mkdir(parents=True, exist_ok=True)
        self.dir, self.address = folder, f"127.0.0.1:{free_port()}"
        self.host_flags = ("--allow-registry", self.address, "--insecure-registry", self.address)
        config: Json = {
            "version": 0.1,
            "storage": {"filesystem": {"rootdirectory": str(folder / "storage")}},
            "http": {"addr": self.address},
        }
        self.tokens, self.trust, self._plain = None, {}, ["--plain-http"]
        if tokens:
            issued = issue(folder / "tls")
            self.tokens = TokenService(issued, f"{USER}:{PASSWORD}")
            self.trust, self._plain = {"SSL_CERT_FILE": str(issued.ca_file)}, []
            self.host_flags = self.host_flags[:2]
            config["http"]["tls"] = {
                "certificate": str(issued.cert_file),
                "key": str(issued.key_file),
            }
            config["auth"] = {"token": self.tokens.registry_config}
        elif login:
            (folder / "htpasswd").write_text(f"{USER}:{PASSWORD_BCRYPT}\n")
            config["auth"] = {"htpasswd": {"realm": "tests", "path": str(folder / "htpasswd")}}
        (folder / "config.yaml").write_text(yaml.safe_dump(config))
        (folder / "config.json").write_text(self.docker_config() if login or tokens else "{}")
        self.start()

    def start(self) -> None:
        log = self.dir / "registry.log"
        log.unlink(missing_ok=True)
        command = [artifacts.tool("docker-registry"), "serve", self.dir / "config.yaml"]
        self._process = spawn(command, log)
        wait_for(lambda: "listening on" in log.read_text(), "the registry")

    def close(self) -> None:
        terminate(self._process)
        if self.tokens:
            self.tokens.close()

    def docker_config(self, password: str = PASSWORD) -> str:
        auth = base64.b64encode(f"{USER}:{password}".encode()).decode()
        return json.dumps({"auths": {self.address: {"auth": auth}}})

    def push(self, content: bytes, tagged: str, *flags: object, **options: Any) -> Result:
        __tracebackhide__ = True
        file = self.dir / "pushed.wasm"
        file.write_bytes(content)
        command = [artifacts.oarlock(), "push", file, f"{self.address}/{tagged}", *self._plain]
        env = {"DOCKER_CONFIG": str(self.dir), **self.trust}
        return run([*command, *flags], **{"env": env, **options})

    def oras(self, *args: object, cwd: Path | None = None) -> str:
        __tracebackhide__ = True
        command = [artifacts.tool("oras"), *args, *self._plain]
        return run(command, env={"DOCKER_CONFIG": str(self.dir), **self.trust}, cwd=cwd).stdout

    def index(self, tagged: str, pushed: str) -> str:
        """Pushes an index whose one entry is what `push` printed. Gives its reference by digest."""
        entry = json.loads(self.oras("manifest", "fetch", "--descriptor", pushed))
        entry["platform"] = {"architecture": "wasm", "os": "wasip2"}
        index = {"schemaVersion": 2, "mediaType": "application/vnd.oci.image.index.v1+json"}
        file = self.dir / "index.json"
        file.write_text(json.dumps({**index, "manifests": [entry]}))
        self.oras("manifest", "push", f"{self.address}/{tagged}", file)
        return f"{self.address}/{tagged.split(':')[0]}@{artifacts.digest(file)}"

    def blob(self, digest: str) -> Path:
        hexadecimal = digest.removeprefix("sha256:")
        blobs = self.dir / "storage/docker/registry/v2/blobs/sha256"
        return blobs / hexadecimal[:2] / hexadecimal / "data"
