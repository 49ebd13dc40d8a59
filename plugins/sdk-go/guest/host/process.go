//go:build wasip1 && go1.24

package host

import "unsafe"

//go:wasmimport oarlock:plugin/process@1.1.0 arguments
func arguments(result unsafe.Pointer)

//go:wasmimport oarlock:plugin/process@1.1.0 environment
func environment(result unsafe.Pointer)

//go:wasmimport oarlock:plugin/process@1.1.0 files
func files(result unsafe.Pointer)

//go:wasmimport oarlock:plugin/process@1.1.0 sleep
func sleep(nanoseconds uint64)

//go:wasmimport oarlock:plugin/process@1.1.0 abort
func abort(code uint32, reason, message string)

//go:wasmimport oarlock:plugin/context@1.1.0 config
func config(result unsafe.Pointer)

//go:wasmimport oarlock:plugin/context@1.1.0 now
func now() uint64

//go:wasmimport oarlock:plugin/context@1.1.0 random
func random(length uint32, result unsafe.Pointer)

func Arguments() []string {
	r := reply()
	defer r.done()
	arguments(unsafe.Pointer(r))
	return r.texts(0, 1)
}

// Environment gives each variable as NAME=value.
func Environment() []string {
	r := reply()
	defer r.done()
	environment(unsafe.Pointer(r))
	return r.texts(0, 1)
}

// Files gives each path, and then its text.
func Files() Pairs {
	r := reply()
	defer r.done()
	files(unsafe.Pointer(r))
	return r.texts(0, 2)
}

func Config() []byte {
	r := reply()
	defer r.done()
	config(unsafe.Pointer(r))
	return r.bytes(0)
}

func Random(into []byte) {
	r := reply()
	defer r.done()
	random(uint32(len(into)), unsafe.Pointer(r))
	copy(into, View(r.w[0], r.w[1]))
}

var (
	clock        uint64
	clockReads   uint
	clockIsStale = true
)

// Now is both the wall clock and the monotonic one, so neither goes back across a snapshot. The scheduler
// reads it all the time and the host journals each answer, so most readings only count up from the last.
//
//go:nosplit
func Now() uint64 {
	const readsPerAnswer, step = 256, 100
	clock += step
	if clockReads++; clockIsStale || clockReads == readsPerAnswer {
		clock, clockReads, clockIsStale = max(clock, now()), 0, false
	}
	return clock
}

//go:nosplit
func Sleep(nanoseconds uint64) {
	sleep(nanoseconds)
	clock, clockIsStale = clock+nanoseconds, true
}

// Abort ends the call at once, so that the operator cannot go on from a result that is wrong.
func Abort(failure *Failure) {
	abort(uint32(failure.Code), Text(failure.Reason), Text(failure.Message))
	trap()
}

// Refuse ends the call because the operator needs what no plugin can have.
func Refuse(message string) {
	Abort(&Failure{Reason: "Unsupported", Message: message})
}

func RefuseSocket(call, address string) {
	Refuse(call + " (" + address + "): a plugin has no sockets; use net/http with a granted host, or do this work in a Job")
}

func RefuseProcess(name string) {
	Refuse("os/exec (" + name + "): a plugin cannot start a process; do this work in a Job")
}

// Skipped holds the names in the `skip` of config.yaml.
var Skipped []string

// RefuseUnlessSkipped returns only if the user has chosen to run the operator without this part.
func RefuseUnlessSkipped(name, problem string) {
	for _, skipped := range Skipped {
		if skipped == name {
			return
		}
	}
	Refuse(problem + `; if the operator is right without it, put this in config.yaml: skip: ["` + name + `"]`)
}
