//go:build wasip1 && go1.24

package controllers

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"oarlock.dev/guest/host"
	"oarlock.dev/guest/transport"
)

// Reconcile hands the request to the controller's own worker, so that it gets the context that it always has.
func Reconcile(controller string, object types.NamespacedName) host.Outcome {
	c := named(controller)
	if c == nil {
		host.Crash("the operator has no controller called " + controller)
	}
	c.requests <- reconcile.Request{NamespacedName: object}
	<-c.finished
	return c.outcome
}

// observing keeps the result for the host, which does the retrying and logs the errors.
func (c *controller) observing(reconciler reconcile.Reconciler) reconcile.Func {
	return func(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
		defer func() {
			if cause := recover(); cause != nil {
				host.Log(host.Error, "the reconciler panicked", host.Pairs{"stack", string(debug.Stack())})
				host.Crash(fmt.Sprint("panic: ", cause))
			}
		}()
		c.outcome = outcomeOf(reconciler.Reconcile(ctx, request))
		return reconcile.Result{}, nil
	}
}

func outcomeOf(result reconcile.Result, err error) host.Outcome {
	switch {
	case errors.Is(err, reconcile.TerminalError(nil)):
		return host.Outcome{Case: host.Terminal, Failure: failureOf(err)}
	case err != nil:
		return host.Outcome{Case: host.Retry, Failure: failureOf(err)}
	case result.RequeueAfter > 0:
		// The delay is rounded up, so that the next call does not come too early.
		return host.Outcome{Case: host.RequeueAfter, Milliseconds: uint64((result.RequeueAfter-1)/time.Millisecond) + 1}
	case result.Requeue:
		return host.Outcome{Case: host.RequeueAfter}
	}
	return host.Outcome{Case: host.Done}
}

// failureOf keeps the reason of a request that failed, by which the host tells a conflict from a fault.
func failureOf(err error) *host.Failure {
	cause := transport.Cause(err.Error())
	if cause == nil && !errors.As(err, &cause) {
		cause = &host.Failure{Reason: "ReconcileError"}
	}
	return &host.Failure{Code: cause.Code, Reason: cause.Reason, Message: err.Error()}
}
