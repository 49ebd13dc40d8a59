//go:build wasip1 && go1.24

package guest

import (
	"encoding/json"
	"fmt"
	"slices"
	"unsafe"

	"k8s.io/apimachinery/pkg/types"

	"oarlock.dev/guest/controllers"
	"oarlock.dev/guest/goroutines"
	"oarlock.dev/guest/host"
	"oarlock.dev/guest/informers"
	"oarlock.dev/guest/metrics"
	"oarlock.dev/guest/webhooks"
)

// leave ends a call. It refuses to cut off work that the operator has left running.
func leave() {
	goroutines.Settle()
	for _, each := range atStart.Others() {
		name := each.Function()
		host.RefuseUnlessSkipped(name, "the goroutine "+name+" outlives the call, and would be cut off; wait for it, or return RequeueAfter")
	}
	refuseTimers()
}

func answer(json []byte, err error) unsafe.Pointer {
	if err != nil {
		host.Crash(err.Error())
	}
	leave()
	return host.Answer(json)
}

//go:wasmexport oarlock:plugin/reconcile@1.1.0#reconcile
func reconcile(controller, controllerLength, object, objectLength uint32) unsafe.Pointer {
	host.Enter(host.Reconciling)
	var named struct{ Metadata types.NamespacedName }
	if err := json.Unmarshal(host.View(object, objectLength), &named); err != nil {
		host.Crash(err.Error())
	}
	outcome := controllers.Reconcile(string(host.View(controller, controllerLength)), named.Metadata)
	leave()
	return outcome.Lower()
}

//go:wasmexport oarlock:plugin/route@1.1.0#route
func route(changes, count uint32) unsafe.Pointer {
	host.Enter(host.Routing)
	const wordsOfChange = 6
	terms, hasBegun := make([][]string, 0, count), false
	for w := range slices.Chunk(host.Words(changes, wordsOfChange*count), wordsOfChange) {
		change := informers.Change{Watch: int(w[0]), Old: host.View(w[1], w[2]), New: host.View(w[3], w[4]), IsInitial: byte(w[5]) != 0}
		controllers.Cause = len(terms)
		found, err := informers.Deliver(change)
		if err != nil {
			host.Abort(&host.Failure{Reason: "InvalidObject", Message: fmt.Sprint(err)})
		}
		terms, hasBegun = append(terms, append([]string{}, found...)), hasBegun || change.IsInitial
	}
	if hasBegun {
		metrics.SendInitial()
	}
	return answer(json.Marshal(map[string]any{"requests": controllers.Requests, "terms": terms}))
}

//go:wasmexport oarlock:plugin/validate@1.1.0#validate
func validate(path, pathLength, request, requestLength uint32) unsafe.Pointer {
	return admit(path, pathLength, request, requestLength)
}

//go:wasmexport oarlock:plugin/mutate@1.1.0#mutate
func mutate(path, pathLength, request, requestLength uint32) unsafe.Pointer {
	return admit(path, pathLength, request, requestLength)
}

func admit(path, pathLength, request, requestLength uint32) unsafe.Pointer {
	host.Enter(host.Admitting)
	return answer(webhooks.Admit(string(host.View(path, pathLength)), host.View(request, requestLength)))
}

//go:wasmexport oarlock:plugin/convert@1.1.0#convert
func convert(object, objectLength, apiVersion, apiVersionLength uint32) unsafe.Pointer {
	host.Enter(host.Admitting)
	return answer(webhooks.Convert(host.View(object, objectLength), string(host.View(apiVersion, apiVersionLength))), nil)
}
