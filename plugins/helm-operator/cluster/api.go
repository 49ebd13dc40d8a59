// Package cluster is all that the operator knows of Kubernetes: plain objects, and the host's imports as an interface.
package cluster

import (
	"errors"
	"strings"
)

// Ref names an object. The namespace of a cluster-scoped kind is ignored.
type Ref struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace,omitempty"`
	Name       string `json:"name,omitempty"`
}

func (r Ref) String() string {
	return r.Kind + " " + r.Name
}

// GroupKind is such as `Deployment.apps`, or `Secret`.
func (r Ref) GroupKind() string {
	if group, _, found := strings.Cut(r.APIVersion, "/"); found {
		return r.Kind + "." + group
	}
	return r.Kind
}

// Is says whether both name one object, in whichever version.
func (r Ref) Is(other Ref) bool {
	return r.Name == other.Name && r.Namespace == other.Namespace && r.GroupKind() == other.GroupKind()
}

type ApplyOptions struct{ Adopt, Retain bool }

type PatchType int

const (
	MergePatch PatchType = iota
	JSONPatch
	StatusPatch
)

// API is the cluster as one reconcile sees it. A change to whatever it has read or applied runs it again.
type API interface {
	// Get gives nil if there is no such object, or the cluster does not serve its kind.
	Get(Ref) (Object, error)
	// GetFresh is as Get, but the API server answers and not a cache.
	GetFresh(Ref) (Object, error)
	// List takes a Ref with no name. With no namespace either, it lists them all.
	List(kind Ref, labelSelector string) ([]Object, error)

	// Apply and Create make the object a child of the one that is being reconciled.
	Apply(Object, ApplyOptions) (Object, error)
	Create(object Object, retain bool) (Object, error)
	// Retain lets a child outlive its owner.
	Retain(Ref) error
	// Post creates an object just as it is, in the collection that has this path.
	Post(path string, object Object) (Object, error)
	Patch(target Ref, how PatchType, patch any) error
	// Delete deletes this very object, and no successor of it.
	Delete(Object) error
	// Discard is as Delete, but a rollout's guard does not count it.
	Discard(Object) error

	Version() (string, error)
	GroupVersions() ([]string, error)
	Kinds(groupVersion string) ([]string, error)
}

// Failure is how a request fails. docs/plugin-api.md lists the reasons.
type Failure struct {
	Code            int
	Reason, Message string
}

func (f *Failure) Error() string {
	return f.Message
}

// Failed says whether the error is a request's, with one of these reasons.
func Failed(err error, reasons ...string) bool {
	var failure *Failure
	if errors.As(err, &failure) {
		for _, reason := range reasons {
			if failure.Reason == reason {
				return true
			}
		}
	}
	return false
}

// IsTransient is true of the failures that the host retries without showing them.
func IsTransient(err error) bool {
	return Failed(err, "ApiUnavailable", "Conflict", "NotLeader")
}
