//go:build wasip1

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"

	"oarlock.dev/guest/host"

	"oarlock.dev/helm-operator/cluster"
)

// api is cluster.API on the host's imports.
type api struct{}

func converted(err error) error {
	if failure, ok := errors.AsType[*host.Failure](err); ok {
		return &cluster.Failure{Code: int(failure.Code), Reason: failure.Reason, Message: failure.Message}
	}
	return err
}

func decoded(text []byte, err error) (cluster.Object, error) {
	if err != nil || text == nil {
		return nil, converted(err)
	}
	return cluster.Decode(text)
}

func get(ref cluster.Ref, options host.Pairs) (cluster.Object, error) {
	object, err := decoded(host.GetObject(host.Ref(ref), options))
	if cluster.Failed(err, "KindNotServed") {
		return nil, nil
	}
	return object, err
}

func (api) Get(ref cluster.Ref) (cluster.Object, error) { return get(ref, nil) }

func (api) GetFresh(ref cluster.Ref) (cluster.Object, error) {
	return get(ref, host.Pairs{"uncached", "true"})
}

func (api) List(kind cluster.Ref, labelSelector string) (all []cluster.Object, err error) {
	options := host.Pairs{"namespace", cmp.Or(kind.Namespace, "*"), "label-selector", labelSelector}
	for page := options; ; {
		items, next, err := host.ListObjects(kind.APIVersion, kind.Kind, page)
		if err != nil {
			return nil, converted(err)
		}
		for _, item := range items {
			object, err := cluster.Decode([]byte(item))
			if err != nil {
				return nil, err
			}
			all = append(all, object)
		}
		if next == "" {
			return all, nil
		}
		page = append(host.Pairs{"continue", next}, options...)
	}
}

func (api) Apply(object cluster.Object, options cluster.ApplyOptions) (cluster.Object, error) {
	return decoded(host.Apply(cluster.Encode(object), host.Pairs{"adopt", strconv.FormatBool(options.Adopt), "retain", strconv.FormatBool(options.Retain)}))
}

func (api) Create(object cluster.Object, retain bool) (cluster.Object, error) {
	return decoded(host.Create(cluster.Encode(object), host.Pairs{"retain", strconv.FormatBool(retain)}))
}

func (api) Retain(ref cluster.Ref) error {
	return converted(host.Retain(host.Ref(ref)))
}

func (api) Post(path string, object cluster.Object) (cluster.Object, error) {
	status, answer := host.Request(http.MethodPost, path+"?fieldManager=oarlock-helm", cluster.Encode(object), nil)
	if status >= http.StatusBadRequest {
		failure := &cluster.Failure{}
		_ = json.Unmarshal(answer, failure) // The host wrote it.
		return nil, failure
	}
	return cluster.Decode(answer)
}

var patchOptions = map[cluster.PatchType]host.Pairs{cluster.JSONPatch: {"type", "json"}, cluster.StatusPatch: {"subresource", "status"}}

func (api) Patch(target cluster.Ref, how cluster.PatchType, patch any) error {
	return converted(host.Patch(host.Ref(target), cluster.Encode(patch), patchOptions[how]))
}

func (api) Delete(object cluster.Object) error {
	return converted(host.Delete(host.Ref(object.Ref()), host.Pairs{"uid", object.UID()}))
}

func (api) Discard(object cluster.Object) error {
	return converted(host.Delete(host.Ref(object.Ref()), host.Pairs{"uid", object.UID(), "disposable", "true"}))
}

func (api) Version() (string, error) {
	version, err := decoded(host.Version())
	return version.Text("gitVersion"), err
}

func (api) GroupVersions() ([]string, error) {
	all, err := host.APIVersions()
	return all, converted(err)
}

func (api) Kinds(groupVersion string) (kinds []string, err error) {
	resources, err := host.APIResources(groupVersion)
	for _, text := range resources {
		var resource struct{ Kind string }
		if json.Unmarshal([]byte(text), &resource) == nil {
			kinds = append(kinds, resource.Kind)
		}
	}
	return kinds, converted(err)
}

// reporter is operator.Reporter on the host's imports.
type reporter struct{}

func (reporter) Condition(name string, isTrue bool, reason, message string) {
	host.SetCondition(name, isTrue, reason, message)
}

func (reporter) RemoveCondition(name string) { host.RemoveCondition(name) }

func (reporter) Event(isWarning bool, reason, message string) { host.Event(isWarning, reason, message) }

func (reporter) Status(status cluster.Object) error {
	return converted(host.SetStatus(cluster.Encode(status)))
}
