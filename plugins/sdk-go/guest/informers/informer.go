//go:build wasip1 && go1.24

// Package informers backs client-go's informers with the host's caches.
package informers

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kruntime "k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"

	"oarlock.dev/guest/goroutines"
	"oarlock.dev/guest/host"
	"oarlock.dev/guest/transport"
)

// patched is client-go's sharedIndexInformer.
type patched interface {
	OarlockParts() (cache.ListerWatcher, kruntime.Object, cache.Indexer, cache.TransformFunc, time.Duration)
}

// Kind is how the manifest names one.
type Kind struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Plural     string `json:"plural"`
	Scope      string `json:"scope"`
}

// Watch is an informer in the manifest.
type Watch struct {
	Kind
	Namespace     string `json:"namespace"`
	LabelSelector string `json:"labelSelector"`
	FieldSelector string `json:"fieldSelector"`
	MetadataOnly  bool   `json:"metadataOnly"`
}

type informer struct {
	patched
	// watch is empty until the informer has been probed.
	watch    Watch
	handlers []cache.ResourceEventHandler
}

var (
	all []*informer
	// watched holds those that the manifest has, in its order.
	watched []*informer
)

func of(shared any) *informer {
	at := slices.IndexFunc(all, func(each *informer) bool { return each.patched == shared })
	if at < 0 {
		at, all = len(all), append(all, &informer{patched: shared.(patched)})
	}
	return all[at]
}

// Listen notes a handler. Only a controller's can work, since its result is a request and not a change to memory.
func Listen(shared any, handler cache.ResourceEventHandler) {
	name := reflect.TypeOf(handler).String()
	isControllers := strings.HasPrefix(name, "*internal.EventHandler")
	if functions, ok := handler.(cache.ResourceEventHandlerFuncs); ok {
		name = nameOfFirst(functions.AddFunc, functions.UpdateFunc, functions.DeleteFunc)
		isControllers = strings.HasPrefix(name, "sigs.k8s.io/controller-runtime/")
	}
	switch i := of(shared); {
	case host.Current != host.Starting:
		host.Refuse("a watch that is added after the manager has started: a plugin's watches are those that main sets up")
	case isControllers:
		i.handlers = append(i.handlers, handler)
	default:
		name = goroutines.Short(name)
		host.RefuseUnlessSkipped(name, "the informer's event handler "+name+" belongs to no controller, and what it keeps in memory would be lost")
	}
}

func nameOfFirst(functions ...any) string {
	for _, function := range functions {
		if value := reflect.ValueOf(function); !value.IsNil() {
			return runtime.FuncForPC(value.Pointer()).Name()
		}
	}
	return ""
}

// probed gives what the informer would list. Its selectors are in a closure, so it is asked to list.
func (i *informer) probed() *Watch {
	if i.watch.Plural != "" {
		return &i.watch
	}
	lister, example, _, _, _ := i.OarlockParts()
	_, err := lister.List(metav1.ListOptions{ResourceVersion: transport.ProbeVersion})
	var probe *transport.Probed
	if !errors.As(err, &probe) {
		host.Refuse(fmt.Sprintf("an informer of %T does not list from this cluster's API server, which is all that a plugin can watch", example))
	}
	parts, query := strings.Split(probe.URL.Path, "/")[2:], probe.URL.Query()
	watch := Watch{LabelSelector: query.Get("labelSelector"), FieldSelector: query.Get("fieldSelector")}
	if strings.HasPrefix(probe.URL.Path, "/apis/") {
		parts = append([]string{parts[0] + "/" + parts[1]}, parts[2:]...)
	}
	watch.APIVersion, watch.Plural = parts[0], parts[len(parts)-1]
	if len(parts) > 2 {
		watch.Namespace = parts[2]
	}
	_, watch.MetadataOnly = example.(*metav1.PartialObjectMetadata)
	i.watch = watch
	return &i.watch
}

func (k *Kind) groupVersionPath() string {
	if strings.Contains(k.APIVersion, "/") {
		return "/apis/" + k.APIVersion
	}
	return "/api/" + k.APIVersion
}

// discover completes the kind from its plural.
func (k *Kind) discover() error {
	var served metav1.APIResourceList
	status, answer := transport.Request(http.MethodGet, k.groupVersionPath(), nil, nil)
	if status != http.StatusOK {
		return transport.FailureIn(answer)
	}
	if err := json.Unmarshal(answer, &served); err != nil {
		return err
	}
	for _, resource := range served.APIResources {
		if resource.Name == k.Plural {
			if k.Kind, k.Scope = resource.Kind, "Cluster"; resource.Namespaced {
				k.Scope = "Namespaced"
			}
			return nil
		}
	}
	return fmt.Errorf("the cluster does not serve %s in %s; install its CRD", k.Plural, k.APIVersion)
}

// Declare gives the informers that have a handler or an index, and the shortest of their resync periods.
// What the others are asked for, the host reads when it is needed.
func Declare() (watches []Watch, resync time.Duration, err error) {
	for _, i := range all {
		_, _, indexer, _, period := i.OarlockParts()
		hasOwnIndex := len(indexer.GetIndexers()) > 1
		if len(i.handlers) == 0 && !hasOwnIndex {
			continue
		}
		if err := i.probed().discover(); err != nil {
			return nil, 0, err
		}
		watched, watches = append(watched, i), append(watches, i.watch)
		if period > 0 && (resync == 0 || period < resync) {
			resync = period
		}
	}
	return watches, resync, nil
}

// KindOf gives the watched kind that has objects like this one. For nil, that is the first.
func KindOf(object kruntime.Object) (Kind, bool) {
	for _, i := range watched {
		_, example, _, _, _ := i.OarlockParts()
		if object == nil || (reflect.TypeOf(example) == reflect.TypeOf(object) && (!isGeneric(object) ||
			example.GetObjectKind().GroupVersionKind() == object.GetObjectKind().GroupVersionKind())) {
			return i.watch.Kind, true
		}
	}
	return Kind{}, false
}

// ProbeAll probes every informer now, so that later calls need not.
func ProbeAll() {
	for _, i := range all {
		i.probed()
	}
}
