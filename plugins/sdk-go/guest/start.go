//go:build wasip1 && go1.24

// Package guest runs a controller-runtime operator as an Oarlock plugin.
//
// The export `start` runs the operator's main until its manager is up. The host keeps the memory, and
// every later call begins with a copy of it.
package guest

import (
	"encoding/json"
	"runtime"
	"slices"
	"time"
	"unsafe"

	"oarlock.dev/guest/controllers"
	"oarlock.dev/guest/goroutines"
	"oarlock.dev/guest/host"
	"oarlock.dev/guest/informers"
	_ "oarlock.dev/guest/logs" // The patched packages link to it.
	"oarlock.dev/guest/managers"
	"oarlock.dev/guest/metrics"
	"oarlock.dev/guest/random"
	"oarlock.dev/guest/wasi"
	"oarlock.dev/guest/webhooks"
)

// Main is the operator's main function.
var Main func()

// atStart holds the goroutines that are in the snapshot.
var atStart goroutines.Known

//go:wasmexport start
func start() unsafe.Pointer {
	wasi.LoadFiles()
	var config struct{ Skip []string }
	_ = json.Unmarshal(host.Config(), &config) // The host has checked it.
	host.Skipped = config.Skip
	go func() {
		Main()
		failToStart("main returned before its manager had started")
	}()
	awaitManager()
	awaitSetup()

	watches, resync, err := informers.Declare()
	if err != nil {
		host.LastError = err.Error()
		failToStart("cannot watch")
	}
	answer, err := json.Marshal(map[string]any{
		"watches":     watches,
		"controllers": controllers.Declare(),
		"metrics":     metrics.Declare(),
		"handlers":    webhooks.Paths(),
		"resyncMs":    resync.Milliseconds(),
	})
	if err != nil {
		host.Crash(err.Error())
	}
	managers.Rehearse(watches)
	goroutines.Settle()
	atStart, host.LastError = goroutines.All(), ""
	random.Forget()
	// No cycle may be half done in the snapshot, or every call would finish it.
	runtime.GC()
	goroutines.Settle()
	return host.Answer(answer)
}

func failToStart(problem string) {
	if host.LastError != "" {
		problem += ": " + host.LastError
	}
	host.Abort(&host.Failure{Reason: "StartFailed", Message: problem})
}

// await counts turns and not time, so that a busy machine does not fail an operator.
func await(turns int, isDone func() bool) bool {
	for range turns {
		if goroutines.Settle(); isDone() {
			return true
		}
		time.Sleep(100 * time.Millisecond)
	}
	return false
}

func awaitManager() {
	if !await(300, managers.AreRunning) {
		failToStart("main has not started a manager within 30s")
	}
}

// awaitSetup also waits for goroutines in which main sets up controllers.
func awaitSetup() {
	var lasting []goroutines.Goroutine
	await(20, func() bool {
		lasting = slices.DeleteFunc(goroutines.Known{}.Others(), goroutines.Goroutine.RunsManager)
		return len(lasting) == 0 && len(controllers.Waiting()) == 0
	})
	if waiting := controllers.Waiting(); len(waiting) > 0 {
		failToStart("the watches of the controller " + waiting[0] + " have not started")
	}
	for _, each := range lasting {
		name := each.Function()
		host.RefuseUnlessSkipped(name, "main leaves the goroutine "+name+" running, and nothing runs between a plugin's calls; move its work into Reconcile, with RequeueAfter")
		each.Freeze()
	}
	refuseTimers()
}

// refuseTimers stops each timer, since one from main would run in every call once it was due.
func refuseTimers() {
	for _, name := range goroutines.StopTimers() {
		host.RefuseUnlessSkipped(name, "time.AfterFunc is to run "+name+" later, and nothing runs between a plugin's calls; return RequeueAfter")
	}
}
