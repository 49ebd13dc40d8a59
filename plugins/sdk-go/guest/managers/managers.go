//go:build wasip1 && go1.24

// Package managers leaves to a controller-runtime manager only what the host does not do in its place.
package managers

import (
	"reflect"
	"runtime"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/webhook"

	"oarlock.dev/guest/controllers"
	"oarlock.dev/guest/goroutines"
	"oarlock.dev/guest/host"
)

var started []manager.Manager

// Configure turns off leader election and the servers. The field for metrics has moved between versions.
func Configure(options *manager.Options) {
	options.LeaderElection, options.HealthProbeBindAddress, options.PprofBindAddress = false, "0", "0"
	fields := reflect.ValueOf(options).Elem()
	if metrics := fields.FieldByName("Metrics"); metrics.IsValid() {
		metrics.FieldByName("BindAddress").SetString("0")
	} else {
		fields.FieldByName("MetricsBindAddress").SetString("0")
	}
}

// ConfigureClient turns off the wait for a write to reach the cache, since the host's caches have it at once.
func ConfigureClient(options *client.Options) {
	if options.Cache == nil {
		return
	}
	own := *options.Cache
	if waits := reflect.ValueOf(&own).Elem().FieldByName("EnableReadYourWritesConsistency"); waits.IsValid() {
		waits.SetZero()
	}
	options.Cache = &own
}

// Admit says whether the manager is to run this.
func Admit(runnable manager.Runnable) bool {
	name := reflect.TypeOf(runnable).String()
	switch runnable := runnable.(type) {
	case webhook.Server, cache.Cache, interface{ GetCache() cache.Cache }:
		return true
	case manager.RunnableFunc:
		name = goroutines.Short(runtime.FuncForPC(reflect.ValueOf(runnable).Pointer()).Name())
	}
	switch {
	case strings.HasPrefix(name, "*controller.Controller") && reflect.TypeOf(runnable).Elem().PkgPath() == internalController:
		controllers.Add(runnable)
		return true
	case name != "*certwatcher.CertWatcher": // The host has its own certificates.
		host.RefuseUnlessSkipped(name, "main adds the runnable "+name+" to the manager, and nothing runs between a plugin's calls; move its work into Reconcile, with RequeueAfter")
	}
	return false
}

const internalController = "sigs.k8s.io/controller-runtime/pkg/internal/controller"

func Starting(m manager.Manager) {
	started = append(started, m)
}

// AreRunning says whether a manager has been started, and each that was has started its controllers.
func AreRunning() bool {
	for _, m := range started {
		select {
		case <-m.Elected():
		default:
			return false
		}
	}
	return len(started) > 0
}
