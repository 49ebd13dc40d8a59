package operator

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/project"
)

// fake only keeps objects, which is enough for the order of steps. host/tests has a real API server.
type fake struct {
	t          *testing.T
	watch      *project.Watch
	owner      cluster.Object
	now        time.Time
	objects    map[cluster.Ref]cluster.Object
	conditions map[string]string
	writes     []string
	// forbidden is a kind that cannot be applied or deleted.
	forbidden string
	// retained has the names of the objects that were last written with no reference to the owner.
	retained map[string]bool
}

func newFake(t *testing.T, templates map[string]string) *fake {
	f := &fake{t: t, now: time.Now(), objects: map[cluster.Ref]cluster.Object{}, conditions: map[string]string{}, retained: map[string]bool{}}
	f.owner = f.put(parse(`{"apiVersion": "a.example/v1", "kind": "App", "metadata": {"namespace": "web", "name": "app"}, "spec": {}}`))
	files := project.Files{
		"watches.yaml": []byte("- {group: a.example, version: v1, kind: App}"),
		"0/Chart.yaml": []byte("{apiVersion: v2, name: c, version: 1.0.0}"),
	}
	for name, text := range templates {
		files["0/templates/"+name] = []byte(text)
	}
	watches, err := project.Load(files, nil)
	if err != nil {
		t.Fatal(err)
	}
	f.watch = watches[0]
	return f
}

func parse(text string) cluster.Object {
	object, _ := cluster.Decode([]byte(text))
	return object
}

func clone(value any) cluster.Object { return parse(string(cluster.Encode(value))) }

func (f *fake) call() Call {
	f.writes = nil
	return Call{API: f, Report: f, Watch: f.watch, Owner: clone(f.owner), Now: f.now}
}

// reconcile checks the reason for which the call fails or waits, which is empty if it does neither.
func (f *fake) reconcile(spec, reason string) Result {
	f.t.Helper()
	f.owner["spec"] = map[string]any(parse(spec))
	return f.expect(Reconcile(f.call()), reason)
}

func (f *fake) expect(result Result, reason string) Result {
	f.t.Helper()
	found := &cluster.Failure{}
	if result.Failure != nil {
		found = result.Failure
	} else if result.Pending != nil {
		found = result.Pending
	}
	if found.Reason != reason {
		f.t.Fatalf("wanted %q, and got %q: %s", reason, found.Reason, found.Message)
	}
	return result
}

func (f *fake) find(kind, name string) cluster.Object {
	for ref, object := range f.objects {
		if ref.Kind == kind && ref.Name == name {
			return object
		}
	}
	return nil
}

func (f *fake) put(given cluster.Object) cluster.Object {
	object := clone(given)
	object.Set("uid of "+object.Ref().String(), "metadata", "uid")
	object.Set("1", "metadata", "resourceVersion")
	if before := f.objects[object.Ref()]; before["status"] != nil {
		object["status"] = before["status"]
	}
	if cluster.Digest(f.objects[object.Ref()]) != cluster.Digest(object) {
		f.writes = append(f.writes, "write "+object.Ref().String())
	}
	f.objects[object.Ref()] = object
	return object
}

func (f *fake) Get(ref cluster.Ref) (cluster.Object, error)      { return clone(f.objects[ref]), nil }
func (f *fake) GetFresh(ref cluster.Ref) (cluster.Object, error) { return f.Get(ref) }

func (f *fake) List(kind cluster.Ref, selector string) (all []cluster.Object, _ error) {
	for ref, object := range f.objects {
		misses := func(term string) bool {
			label, value, _ := strings.Cut(term, "=")
			label, isNegated := strings.CutSuffix(label, "!")
			return (object.Text("metadata", "labels", label) == value) == isNegated
		}
		if ref.Kind == kind.Kind && !slices.ContainsFunc(strings.Split(selector, ","), misses) {
			all = append(all, clone(object))
		}
	}
	return all, nil
}

func (f *fake) Apply(object cluster.Object, options cluster.ApplyOptions) (cluster.Object, error) {
	f.retained[object.Ref().Name] = options.Retain
	if object.Ref().Kind == f.forbidden {
		return nil, &cluster.Failure{Code: 403, Reason: "Forbidden", Message: "it is forbidden"}
	}
	return clone(f.put(object)), nil
}

func (f *fake) Create(object cluster.Object, retain bool) (cluster.Object, error) {
	f.retained[object.Ref().Name] = retain
	return f.Post("", object)
}

func (f *fake) Post(_ string, object cluster.Object) (cluster.Object, error) {
	if f.objects[object.Ref()] != nil {
		return nil, &cluster.Failure{Code: 409, Reason: "AlreadyExists", Message: "it exists"}
	}
	return clone(f.put(object)), nil
}

func merge(into, patch map[string]any) {
	for key, value := range patch {
		inner, isMap := value.(map[string]any)
		if before, wasMap := into[key].(map[string]any); isMap && wasMap {
			merge(before, inner)
		} else {
			into[key] = value
		}
	}
}

func (f *fake) Patch(ref cluster.Ref, how cluster.PatchType, patch any) error {
	if how == cluster.JSONPatch {
		f.writes = append(f.writes, "patch the finalizers")
		return nil
	}
	object := clone(f.objects[ref])
	merge(object, clone(patch))
	f.put(object)
	return nil
}

func (f *fake) Delete(object cluster.Object) error {
	if object.Ref().Kind == f.forbidden {
		return &cluster.Failure{Code: 403, Reason: "Forbidden", Message: "the role may not delete it"}
	}
	f.writes = append(f.writes, "delete "+object.Ref().String())
	delete(f.objects, object.Ref())
	return nil
}

func (f *fake) Discard(object cluster.Object) error {
	f.writes = append(f.writes, "discard "+object.Ref().String())
	delete(f.objects, object.Ref())
	return nil
}

func (f *fake) Retain(cluster.Ref) error         { return nil }
func (f *fake) Version() (string, error)         { return "v1.34.3-gke.1", nil }
func (f *fake) GroupVersions() ([]string, error) { return []string{"v1"}, nil }
func (f *fake) Kinds(string) ([]string, error)   { return []string{"Secret"}, nil }

func (f *fake) Condition(name string, isTrue bool, reason, message string) {
	f.conditions[name] = fmt.Sprint(isTrue, " ", reason, " ", message)
}
func (f *fake) RemoveCondition(name string) { delete(f.conditions, name) }
func (f *fake) Event(bool, string, string)  {}
func (f *fake) Status(cluster.Object) error { return nil }

// leaveToHelm makes the release look as if `helm install` had made it.
func (f *fake) leaveToHelm() {
	maps.DeleteFunc(f.objects, func(ref cluster.Ref, _ cluster.Object) bool { return ref.Name == "oarlock.helm.app" })
	secret := f.find("Secret", "sh.helm.release.v1.app.v1")
	delete(secret.Fields("data"), "oarlock")
	delete(secret.Fields("metadata"), "ownerReferences")
}
