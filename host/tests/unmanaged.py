"""The smallest plugin of the world `operator`, where a Go operator would take 60 MB.

Its `start` keeps its first argument in the memory image, its `route` asks for one key, and its
`reconcile` posts that argument as a ConfigMap. It imports the rest only so that the host checks the types.
"""

import json

from harness import CONFIG_MAP, permission, reference
from wat import CANON, REALLOC, assemble

NAME = "unmanaged"


def component(namespace: str) -> bytes:
    kind, narrowed = reference(*CONFIG_MAP), {"namespace": namespace, "metadataOnly": True}
    posted = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "posted"}}
    texts = {
        "manifest": {
            "manifestVersion": 1,
            "name": NAME,
            "unmanaged": True,
            "permissions": [permission("", "configmaps", "get", "list", "watch", "create")],
            "process": {
                "command": "/frozen",
                "args": [json.dumps(posted | {"data": {"word": "$(WORD)"}})],
                "env": {"WORD": "thawed"},
                "files": {"/etc/frozen": "text"},
            },
        },
        "gains": {
            "controllers": [{**kind, "name": "maps", "workers": 1}],
            "watches": [{**kind, **narrowed, "fieldSelector": "metadata.name=watched"}],
            "metrics": [{"name": "unmanaged_depth", "type": "gauge"}],
            "handlers": [],
            "resyncMs": 3_600_000,
        },
        "routes": {
            "requests": [
                {"controller": "maps", "namespace": namespace, "name": "watched"}
                | {"afterMs": 0, "change": 0}
            ],
            "terms": [["term"]],
        },
        "method": "POST",
        "path": f"/api/v1/namespaces/{namespace}/configmaps",
    }
    data, at = "", {}
    for name, value in texts.items():
        text = value if isinstance(value, str) else json.dumps(value)
        at[name] = f"(i32.const {1024 + len(data)}) (i32.const {len(text)})"
        data += text
    # Memory: a result at 0, results of imports at 64, the argument's length at 128, the texts at
    # 1024, the argument at 8192, and then the heap, which is not part of the image.
    return assemble(f"""(component
        (import "memory-image" (core module $image (export "memory" (memory 0))))
        (import "oarlock:plugin/types@1.1.0" (instance $types
            (type $f (record (field "code" u16) (field "reason" string) (field "message" string)))
            (export "failure" (type (eq $f)))))
        (alias export $types "failure" (type $failure))
        (import "oarlock:plugin/rest@1.1.0" (instance $rest
            (type $r (record (field "status" u16) (field "body" (list u8))))
            (export "response" (type $response (eq $r)))
            (export "request" (func (param "method" string) (param "path" string)
                (param "body" (list u8)) (param "options" (list (tuple string string)))
                (result $response)))))
        (import "oarlock:plugin/process@1.1.0" (instance $process
            (export "arguments" (func (result (list string))))
            (export "environment" (func (result (list string))))
            (export "files" (func (result (list (tuple string string)))))
            (export "sleep" (func (param "nanoseconds" u64)))
            (export "abort" (func (param "failure" $failure)))))
        (import "oarlock:plugin/telemetry@1.1.0" (instance
            (export "add-to-gauge" (func (param "name" string)
                (param "labels" (list (tuple string string))) (param "value" f64)))
            (export "remove-series" (func (param "name" string)
                (param "labels" (list (tuple string string)))))
            (export "record-event" (func (param "event" string)))))
        (core instance $image (instantiate $image))
        (alias core export $image "memory" (core memory $memory))
        (core module $heap
            (global $free (mut i32) (i32.const 16384))
            {REALLOC})
        (core instance $heap (instantiate $heap))
        (alias core export $heap "realloc" (core func $realloc))
        (core func $request (canon lower (func $rest "request") {CANON}))
        (core func $arguments (canon lower (func $process "arguments") {CANON}))
        (core module $main
            (import "host" "memory" (memory 0))
            (import "host" "request" (func $request (param i32 i32 i32 i32 i32 i32 i32 i32 i32)))
            (import "host" "arguments" (func $arguments (param i32)))
            (data $texts {json.dumps(data)})
            (func $fill (if (i32.eqz (memory.size)) (then
                (drop (memory.grow (i32.const 1)))
                (memory.init $texts (i32.const 1024) (i32.const 0) (i32.const {len(data)})))))
            (start $fill)
            (func $put (param $at i32) (param i32 i32)
                (i32.store (local.get $at) (local.get 1))
                (i32.store offset=4 (local.get $at) (local.get 2)))
            (func (export "describe") (result i32)
                (call $put (i32.const 4) {at["manifest"]}) (i32.const 4))
            (func (export "start") (result i32) (local $all i32)
                (call $arguments (i32.const 64))
                (local.set $all (i32.load (i32.const 64)))
                (i32.store (i32.const 128) (i32.load offset=12 (local.get $all)))
                (memory.copy (i32.const 8192)
                    (i32.load offset=8 (local.get $all)) (i32.load (i32.const 128)))
                (call $put (i32.const 4) {at["gains"]})
                (call $put (i32.const 12) (i32.const 0) (i32.const 16384)) (i32.const 0))
            (func (export "route") (param i32 i32) (result i32)
                (call $put (i32.const 4) {at["routes"]}) (i32.const 0))
            (func (export "reconcile") (param i32 i32 i32 i32) (result i32)
                (call $request {at["method"]} {at["path"]}
                    (i32.const 8192) (i32.load (i32.const 128))
                    (i32.const 0) (i32.const 0) (i32.const 64))
                (i32.const 0)))
        (core instance $main (instantiate $main (with "host" (instance
            (export "memory" (memory $memory))
            (export "request" (func $request)) (export "arguments" (func $arguments))))))
        (type $outcome (variant (case "done") (case "requeue-after" u64)
            (case "retry" $failure) (case "terminal" $failure)))
        (type $change (record (field "watch" u32) (field "old" string) (field "new" string)
            (field "initial" bool)))
        (func $describe (result string) (canon lift (core func $main "describe") {CANON}))
        (func $start (result (result (tuple string (list u8)) (error $failure)))
            (canon lift (core func $main "start") {CANON}))
        (func $route (param "changes" (list $change)) (result (result string (error $failure)))
            (canon lift (core func $main "route") {CANON}))
        (func $reconcile (param "controller" string) (param "object" string) (result $outcome)
            (canon lift (core func $main "reconcile") {CANON}))
        (instance $describing (export "describe" (func $describe)))
        (instance $starting (export "start" (func $start)))
        (instance $routing (export "change" (type $change)) (export "route" (func $route)))
        (instance $reconciling (export "outcome" (type $outcome))
            (export "reconcile" (func $reconcile)))
        (export "oarlock:plugin/describe@1.1.0" (instance $describing))
        (export "oarlock:plugin/start@1.1.0" (instance $starting))
        (export "oarlock:plugin/route@1.1.0" (instance $routing))
        (export "oarlock:plugin/reconcile@1.1.0" (instance $reconciling)))""")
