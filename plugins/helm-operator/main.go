//go:build wasip1

// The plugin that `oarlock build` makes of a Helm operator's project. docs/helm.md is its manual.
package main

import (
	_ "embed"
	"errors"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"time"
	"unsafe"

	"oarlock.dev/guest/goroutines"
	"oarlock.dev/guest/host"
	"oarlock.dev/guest/random"
	_ "oarlock.dev/guest/wasi" // The patched standard library links to it.

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/operator"
	"oarlock.dev/helm-operator/project"
)

// bundle is empty here. `oarlock build` writes the project's files to its copy.
//
//go:embed project.bundle
var bundle []byte

var watches []*project.Watch

func main() {}

// start loads the charts. The host keeps the memory, and every later call begins with a copy of it.
//
//go:wasmexport start
func start() unsafe.Pointer {
	files, err := project.Unbundle(bundle)
	if err == nil {
		watches, err = project.Load(files, os.Args)
	}
	if err != nil {
		host.Abort(&host.Failure{Reason: "StartFailed", Message: err.Error()})
	}
	random.Forget()
	// No cycle may be half done in the image, or every call would finish it.
	runtime.GC()
	collectLate()
	goroutines.Settle()
	return host.Answer([]byte("{}"))
}

// collectLate lets most calls end with no collection. The instance is thrown away, and marking the charts costs more than a small render.
func collectLate() {
	// The limit leaves room for the program itself within the manifest's 256Mi.
	const headroom, limit = 64 << 20, 176 << 20
	debug.SetMemoryLimit(limit)
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	debug.SetGCPercent(100 + int(100*headroom/max(memory.HeapAlloc, 4<<20)))
}

//go:wasmexport oarlock:plugin/reconcile@1.1.0#reconcile
func reconcile(_, _, object, objectLength uint32) unsafe.Pointer {
	return run(operator.Reconcile, object, objectLength)
}

//go:wasmexport oarlock:plugin/finalize@1.1.0#finalize
func finalize(_, _, object, objectLength uint32) unsafe.Pointer {
	return run(operator.Finalize, object, objectLength)
}

func run(work func(operator.Call) operator.Result, object, objectLength uint32) unsafe.Pointer {
	host.Enter(host.Reconciling)
	owner, err := cluster.Decode(host.View(object, objectLength))
	if err != nil {
		host.Crash(err.Error())
	}
	for _, watch := range watches {
		if ref := owner.Ref(); watch.APIVersion == ref.APIVersion && watch.Kind == ref.Kind {
			return outcomeOf(work(operator.Call{API: api{}, Report: reporter{}, Watch: watch, Owner: owner, Now: time.Now()})).Lower()
		}
	}
	host.Crash("watches.yaml has no entry for " + owner.Ref().GroupKind())
	return nil
}

func outcomeOf(result operator.Result) host.Outcome {
	if failure := result.Failure; failure != nil {
		outcome := host.Outcome{Case: host.Retry, Failure: &host.Failure{Code: uint16(failure.Code), Reason: failure.Reason, Message: failure.Message}}
		if result.IsTerminal {
			outcome.Case = host.Terminal
		}
		return outcome
	}
	if result.Pending != nil {
		host.Pending(result.Pending.Reason, result.Pending.Message)
	}
	if result.RequeueAfter > 0 {
		return host.Outcome{Case: host.RequeueAfter, Milliseconds: uint64(result.RequeueAfter.Milliseconds()) + 1}
	}
	return host.Outcome{Case: host.Done}
}

// The patched net/http calls this. The guest's own would bring client-go, and a chart sends no requests.
//
//go:linkname roundTrip oarlock.dev/guest/transport.RoundTrip
func roundTrip(*http.Transport, *http.Request) (*http.Response, error) {
	return nil, errors.ErrUnsupported
}
