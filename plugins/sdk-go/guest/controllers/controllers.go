//go:build wasip1 && go1.24

// Package controllers takes over controller-runtime's controllers. Their type is internal and differs
// between versions, so it is reached by reflection.
package controllers

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"oarlock.dev/guest/host"
	"oarlock.dev/guest/informers"
)

type controller struct {
	internal any
	name     string
	workers  int
	// target is an object of the kind that it reconciles. isTargetSure is false while that is a guess.
	target       runtime.Object
	isTargetSure bool
	// hasFor is true if the requests are surely for objects of that kind.
	hasFor          bool
	isClusterScoped bool
	isWorking       bool
	requests        chan reconcile.Request
	finished        chan struct{}
	outcome         host.Outcome
}

// Declaration is a controller in the manifest.
type Declaration struct {
	informers.Kind
	Name    string `json:"name"`
	Workers int    `json:"workers"`
}

var (
	all       []*controller
	notInName = regexp.MustCompile(`[^a-z0-9]+`)
)

// Add notes a controller that a manager will start.
func Add(internal any) {
	of(internal)
}

func of(internal any) *controller {
	if at := slices.IndexFunc(all, func(each *controller) bool { return each.internal == internal }); at >= 0 {
		return all[at]
	}
	if host.Current != host.Starting {
		host.Refuse("a controller that is made after the manager has started: a plugin's controllers are those that main sets up")
	}
	// The host wants a DNS label, and before 0.19 two controllers could have one name.
	base := notInName.ReplaceAllString(strings.ToLower(reflect.ValueOf(internal).Elem().FieldByName("Name").String()), "-")
	base = strings.Trim(base[:min(len(base), 59)], "-")
	name := base
	for number := 2; named(name) != nil; number++ {
		name = fmt.Sprint(base, "-", number)
	}
	all = append(all, &controller{internal: internal, name: name, requests: make(chan reconcile.Request), finished: make(chan struct{})})
	return all[len(all)-1]
}

func named(name string) *controller {
	if at := slices.IndexFunc(all, func(each *controller) bool { return each.name == name }); at >= 0 {
		return all[at]
	}
	return nil
}

// Watch says whether the controller is to start this source.
func Watch(internal, source any) bool {
	c, value := of(internal), reflect.Indirect(reflect.ValueOf(source))
	if host.Current != host.Starting {
		host.Refuse("Controller.Watch after the manager has started: a plugin's watches are those that main sets up")
	}
	name, _, _ := strings.Cut(value.Type().String(), "[")
	switch name {
	case "source.Informer", "source.TypedInformer":
	case "internal.Kind":
		// The builder watches the kind of For first. Without For, it is the kind whose objects stand for themselves.
		handler := value.FieldByName("Handler")
		isMapped := handler.IsValid() && !handler.IsNil() && strings.Contains(handler.Elem().Type().String(), ".enqueueRequest")
		if object, ok := value.FieldByName("Type").Interface().(runtime.Object); ok && (c.target == nil || !(isMapped || c.isTargetSure)) {
			c.target, c.isTargetSure = object, !isMapped
			c.hasFor = handler.IsValid() && !handler.IsNil() && strings.Contains(handler.Elem().Type().String(), "EnqueueRequestForObject")
		}
	default:
		if strings.EqualFold(name, "source.Channel") {
			name = "source.Channel"
		}
		host.RefuseUnlessSkipped(name, fmt.Sprintf("the controller %s has a %s, and nothing can feed that between calls; watch an object, or return RequeueAfter", c.name, name))
		return false
	}
	return true
}

// Adopt gives a controller that is about to start the guest's queue, and one worker.
func Adopt(internal any) {
	c, fields := of(internal), reflect.ValueOf(internal).Elem()
	reconciler, ok := fields.FieldByName("Do").Interface().(reconcile.Reconciler)
	if !ok {
		host.Refuse("the controller " + c.name + " has a request type of its own, and a plugin's queue holds a namespace and a name; use reconcile.Request")
	}
	fields.FieldByName("Do").Set(reflect.ValueOf(c.observing(reconciler)))
	workers := fields.FieldByName("MaxConcurrentReconciles")
	c.workers = int(workers.Int())
	workers.SetInt(1)
	maker := fields.FieldByName("NewQueue")
	if !maker.IsValid() {
		maker = fields.FieldByName("MakeQueue")
	}
	own := reflect.ValueOf(queue[reconcile.Request]{c})
	if !own.Type().Implements(maker.Type().Out(0)) {
		own = reflect.ValueOf(queue[any]{c})
	}
	maker.Set(reflect.MakeFunc(maker.Type(), func([]reflect.Value) []reflect.Value { return []reflect.Value{own} }))
}

// Waiting names the controllers whose sources have not all started.
func Waiting() (names []string) {
	for _, c := range all {
		if !c.isWorking {
			names = append(names, c.name)
		}
	}
	return names
}

// Declare gives the manifest's controllers. Call informers.Declare first, since it finds their kinds.
func Declare() (declarations []Declaration) {
	for _, c := range all {
		// One that watches nothing is never called.
		if kind, found := informers.KindOf(c.target); found {
			c.isClusterScoped = c.hasFor && kind.Scope == "Cluster"
			declarations = append(declarations, Declaration{kind, c.name, c.workers})
		}
	}
	return declarations
}
