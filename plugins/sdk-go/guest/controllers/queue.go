//go:build wasip1 && go1.24

package controllers

import (
	"fmt"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"oarlock.dev/guest/host"
)

// Request is an entry of the answer to `route`.
type Request struct {
	Controller string `json:"controller"`
	Namespace  string `json:"namespace"`
	Name       string `json:"name"`
	AfterMS    int64  `json:"afterMs,omitempty"`
	Change     int    `json:"change"`
}

// Requests holds what the event handlers have asked for in this call.
var Requests []Request

// Cause is the place of the change that the handlers are being told of.
var Cause int

// queue is a controller's work queue. Handlers add to the host's, and workers get the call's one request.
// T is `any` up to controller-runtime 0.18, and reconcile.Request in later versions.
type queue[T comparable] struct{ controller *controller }

func (q queue[T]) AddAfter(item T, delay time.Duration) {
	request, ok := any(item).(reconcile.Request)
	if !ok || host.Current != host.Routing {
		host.Refuse(fmt.Sprintf("the controller %s adds %v to its own queue, which in a plugin only an event handler can; return RequeueAfter", q.controller.name, item))
	}
	// A map function may pass on its own object's namespace, which would make two keys of one object.
	if q.controller.isClusterScoped {
		request.Namespace = ""
	}
	Requests = append(Requests, Request{q.controller.name, request.Namespace, request.Name, max(delay.Milliseconds(), 0), Cause})
}

func (q queue[T]) Add(item T) {
	q.AddAfter(item, 0)
}

func (q queue[T]) AddRateLimited(item T) {
	q.AddAfter(item, 0)
}

func (q queue[T]) Get() (item T, isShutDown bool) {
	q.controller.isWorking = true
	return any(<-q.controller.requests).(T), false
}

func (q queue[T]) Done(T) {
	q.controller.finished <- struct{}{}
}

func (queue[T]) Forget(T)           {}
func (queue[T]) NumRequeues(T) int  { return 0 }
func (queue[T]) Len() int           { return 0 }
func (queue[T]) ShutDown()          {}
func (queue[T]) ShutDownWithDrain() {}
func (queue[T]) ShuttingDown() bool { return false }
