"""Tiny components in WebAssembly text, for what the puppet cannot do. They compile at once.

wat.component(puppet.manifest, "(call $report (call $count_variables))", uses=["environment"])

The code is the body of `reconcile`, which is done unless the code calls `$requeue` or `$report`.
`$report` ends it with the terminal reason `Reported` and one digit as the message.
"""

import gzip
import json
from collections.abc import Sequence

from harness import Json
from wasmtime import wat2wasm

# Memory: the outcome at 0, what `describe` returns at 32, results of imports at 64, then these.
TEXT_AT, MANIFEST_AT, HEAP_AT = 256, 1024, 16384
CANON = "(memory $memory) (realloc (core func $realloc))"
# It takes memory from the module's global `$free`, and never gives any back.
REALLOC = """(func (export "realloc") (param i32 i32 i32) (param $size i32) (result i32)
    (global.get $free)
    (global.set $free (i32.and (i32.const -8)
        (i32.add (global.get $free) (i32.add (local.get $size) (i32.const 7))))))"""
SOCKET_ERRORS = """unknown access-denied not-supported invalid-argument out-of-memory timeout
    concurrency-conflict not-in-progress would-block invalid-state new-socket-limit
    address-not-bindable address-in-use remote-unreachable connection-refused connection-reset
    connection-aborted datagram-too-large name-unresolvable temporary-resolver-failure
    permanent-resolver-failure"""


def _resource(interface: str, name: str, methods: str = "") -> str:
    return f"""
        (import "wasi:{interface}@0.2.0" (instance ${name}-home
            (export "{name}" (type $self (sub resource))) {methods}))
        (alias export ${name}-home "{name}" (type ${name}))"""


def _lower(instance: str, function: str, name: str) -> str:
    return f'(core func ${name} (canon lower (func ${instance} "{function}") {CANON}))'


def _socket(protocol: str) -> tuple[str, dict[str, str], str]:
    errors = " ".join(f'"{error}"' for error in SOCKET_ERRORS.split())
    imports = f"""
        {_resource(f"sockets/{protocol}", f"{protocol}-socket")}
        (import "wasi:sockets/{protocol}-create-socket@0.2.0" (instance ${protocol}
            (type $f (enum "ipv4" "ipv6")) (export "ip-address-family" (type $family (eq $f)))
            (type $e (enum {errors})) (export "error-code" (type $error (eq $e)))
            (export "create-{protocol}-socket" (func (param "address-family" $family)
                (result (result (own ${protocol}-socket) (error $error)))))))
        {_lower(protocol, f"create-{protocol}-socket", "create")}"""
    helper = """(func $count_sockets (result i32)
        (call $create (i32.const 0) (i32.const 64)) (i32.eqz (i32.load8_u (i32.const 64))))"""
    return imports, {"create": "(param i32 i32)"}, helper


def _output(stream: str) -> tuple[str, dict[str, str], str]:
    write = "[method]output-stream.blocking-write-and-flush"
    methods = f"""
        (type $v (variant (case "last-operation-failed" (own $error)) (case "closed")))
        (export "stream-error" (type $failed (eq $v)))
        (export "{write}" (func (param "self" (borrow $self)) (param "contents" (list u8))
            (result (result (error $failed)))))"""
    imports = f"""
        {_resource("io/error", "error")} {_resource("io/streams", "output-stream", methods)}
        (import "wasi:cli/{stream}@0.2.0" (instance $cli
            (export "get-{stream}" (func (result (own $output-stream))))))
        {_lower("cli", f"get-{stream}", "open")} {_lower("output-stream-home", write, "write")}"""
    helper = """(func $print (param i32 i32)
        (call $write (call $open) (local.get 0) (local.get 1) (i32.const 64)))"""
    return imports, {"open": "(result i32)", "write": "(param i32 i32 i32 i32)"}, helper


BLOCK = '(export "[method]pollable.block" (func (param "self" (borrow $self))))'

# For each use: the component's imports, the core functions that they give, and helpers over those.
USES = {
    "environment": (
        f"""(import "wasi:cli/environment@0.2.0" (instance $environment
                (export "get-environment" (func (result (list (tuple string string)))))))
            {_lower("environment", "get-environment", "variables")}""",
        {"variables": "(param i32)"},
        """(func $count_variables (result i32)
            (call $variables (i32.const 64)) (i32.load (i32.const 68)))""",
    ),
    "files": (
        f"""{_resource("filesystem/types", "descriptor")}
            (import "wasi:filesystem/preopens@0.2.0" (instance $preopens
                (export "get-directories" (func (result (list (tuple (own $descriptor) string)))))))
            {_lower("preopens", "get-directories", "directories")}""",
        {"directories": "(param i32)"},
        """(func $count_directories (result i32)
            (call $directories (i32.const 64)) (i32.load (i32.const 68)))""",
    ),
    "tcp": _socket("tcp"),
    "udp": _socket("udp"),
    "stdout": _output("stdout"),
    "stderr": _output("stderr"),
    "sleep": (
        f"""{_resource("io/poll", "pollable", BLOCK)}
            (import "wasi:clocks/monotonic-clock@0.2.0" (instance $clock
                (export "now" (func (result u64)))
                (export "subscribe-duration" (func (param "when" u64) (result (own $pollable))))))
            {_lower("clock", "subscribe-duration", "timer")} {_lower("clock", "now", "now")}
            {_lower("pollable-home", "[method]pollable.block", "block")}""",
        {"timer": "(param i64) (result i32)", "now": "(result i64)", "block": "(param i32)"},
        "(func $sleep (param $nanoseconds i64) (call $block (call $timer (local.get 0))))",
    ),
    "random": (
        f"""(import "wasi:random/random@0.2.0" (instance $dice
                (export "get-random-bytes" (func (param "len" u64) (result (list u8))))))
            {_lower("dice", "get-random-bytes", "random")}""",
        {"random": "(param i64 i32)"},
        """(func $random_word (param $length i64) (result i64)
            (call $random (local.get 0) (i32.const 64)) (i64.load (i32.load (i32.const 64))))""",
    ),
    "config": (
        f"""(import "oarlock:plugin/context@1.0.0" (instance $context
                (export "config" (func (result string)))))
            {_lower("context", "config", "read_config")}""",
        {"read_config": "(param i32)"},
        """(func $config (result i32 i32) (call $read_config (i32.const 64))
            (i32.load (i32.const 64)) (i32.load (i32.const 68)))""",
    ),
}


def assemble(text: str) -> bytes:
    return bytes(wat2wasm(text))


def ballast(functions: int, additions: int = 40) -> str:
    """Code that is slow to compile, and small once compressed."""
    add = "(i32.store (local.get 0) (i32.add (i32.load (local.get 0)) (local.get 0)))"
    body = add * additions
    return "".join(f'(func (export "f{n}") (param i32) {body})' for n in range(functions))


def component(
    manifest: Json,
    code: str = "",
    *,
    uses: Sequence[str] = (),
    text: str = "",
    fields: str = "",
    imports: str = "",
    describe: str = "",
    api: str = "1.0.0",
) -> bytes:
    """`(call $text)` gives `text`. `fields` go in the core module, `imports` in the component."""
    described = json.dumps(manifest).encode()
    lowered = {name: kind for use in uses for name, kind in USES[use][1].items()}
    return assemble(f"""(component
        (core module $heap
            (memory (export "memory") 2)
            (global $free (mut i32) (i32.const {HEAP_AT}))
            {REALLOC})
        (core instance $heap (instantiate $heap))
        (alias core export $heap "memory" (core memory $memory))
        (alias core export $heap "realloc" (core func $realloc))
        {imports} {"".join(USES[use][0] for use in uses)}
        (core module $main
            (import "host" "memory" (memory 2))
            {"".join(f'(import "host" "{n}" (func ${n} {kind}))' for n, kind in lowered.items())}
            (data (i32.const 128) "Reported0123456789")
            (data (i32.const {TEXT_AT}) "{_escaped(text.encode())}")
            (data (i32.const {MANIFEST_AT}) "{_escaped(described)}")
            {"".join(USES[use][2] for use in uses)} {fields}
            (func $text (result i32 i32) (i32.const {TEXT_AT}) (i32.const {len(text.encode())}))
            (func $requeue (param $milliseconds i64)
                (i32.store (i32.const 0) (i32.const 1)) (i64.store (i32.const 8) (local.get 0)))
            (func $report (param $digit i32)
                (i32.store (i32.const 0) (i32.const 3))
                (i32.store (i32.const 12) (i32.const 128)) (i32.store (i32.const 16) (i32.const 8))
                (i32.store (i32.const 20) (i32.add (i32.const 136) (local.get $digit)))
                (i32.store (i32.const 24) (i32.const 1)))
            (func (export "describe") (result i32)
                {describe}
                (i32.store (i32.const 32) (i32.const {MANIFEST_AT}))
                (i32.store (i32.const 36) (i32.const {len(described)}))
                (i32.const 32))
            (func (export "reconcile") (param i32 i32 i32 i32) (result i32) (local $word i64)
                {code} (i32.const 0)))
        (core instance $main (instantiate $main (with "host" (instance
            (export "memory" (memory $memory))
            {"".join(f'(export "{name}" (func ${name}))' for name in lowered)}))))
        (type $failure (record (field "code" u16) (field "reason" string) (field "message" string)))
        (type $outcome (variant (case "done") (case "requeue-after" u64)
            (case "retry" $failure) (case "terminal" $failure)))
        (func $describe (result string) (canon lift (core func $main "describe") {CANON}))
        (func $reconcile (param "controller" string) (param "object" string) (result $outcome)
            (canon lift (core func $main "reconcile") {CANON}))
        (instance $describing (export "describe" (func $describe)))
        (instance $reconciling (export "failure" (type $failure)) (export "outcome" (type $outcome))
            (export "reconcile" (func $reconcile)))
        (export "oarlock:plugin/describe@{api}" (instance $describing))
        (export "oarlock:plugin/reconcile@{api}" (instance $reconciling)))""")


def heavy(manifest: Json, functions: int, additions: int = 40) -> bytes:
    """A component that is slow to compile, compressed to fit in a ConfigMap."""
    return gzip.compress(component(manifest, fields=ballast(functions, additions)), 1)


def _escaped(data: bytes) -> str:
    return "".join(f"\\{byte:02x}" for byte in data)
