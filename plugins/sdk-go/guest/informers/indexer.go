//go:build wasip1 && go1.24

package informers

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"oarlock.dev/guest/host"
	"oarlock.dev/guest/transport"
)

// indexer reads from the host. The embedded one stays empty, and keeps the index functions.
type indexer struct {
	cache.Indexer
	informer *informer
	// The caller will drop what is outside these, so the host need not send it.
	namespace, labels string
}

func Indexer(shared any) cache.Indexer {
	i := of(shared)
	_, _, empty, _, _ := i.OarlockParts()
	return &indexer{Indexer: empty, informer: i}
}

// Narrow gives an indexer for one list.
func Narrow(whole cache.Indexer, options []client.ListOption) cache.Indexer {
	own, isOurs := whole.(*indexer)
	if !isOurs {
		return whole
	}
	narrowed, asked := *own, (&client.ListOptions{}).ApplyOptions(options)
	narrowed.namespace = asked.Namespace
	if asked.LabelSelector != nil {
		narrowed.labels = asked.LabelSelector.String()
	}
	return &narrowed
}

func both(first, second string) string {
	return strings.Trim(first+","+second, ",")
}

// must ends the call on a failure. A store cannot fail, so the operator would take one for an absence.
func must(status int, answer []byte) []byte {
	if status != http.StatusOK {
		host.Abort(transport.FailureIn(answer))
	}
	return answer
}

// isAbsence says whether an object is missing. A version that is no longer served also gives a 404, but its objects remain.
func isAbsence(status int, answer []byte) bool {
	var failure struct{ Details struct{ Name string } }
	return status == http.StatusNotFound && (answer == nil || (json.Unmarshal(answer, &failure) == nil && failure.Details.Name != ""))
}

func mustDecode(err error) {
	if err != nil {
		host.Abort(&host.Failure{Reason: "InvalidObject", Message: err.Error()})
	}
}

// ask sends a read of the informer's objects. It gives no answer for a namespace that the informer does not see.
func (x *indexer) ask(namespace, name string, query url.Values, options host.Pairs) (status int, answer []byte) {
	watch := x.informer.probed()
	if watch.Namespace != "" {
		if namespace != "" && namespace != watch.Namespace {
			return http.StatusNotFound, nil
		}
		namespace = watch.Namespace
	}
	path := watch.groupVersionPath()
	if namespace != "" {
		path += "/namespaces/" + url.PathEscape(namespace)
	}
	if path += "/" + watch.Plural; name != "" {
		path += "/" + url.PathEscape(name)
	}
	if labels := both(watch.LabelSelector, x.labels); labels != "" {
		query.Set("labelSelector", labels)
	}
	if watch.FieldSelector != "" {
		query.Set("fieldSelector", watch.FieldSelector)
	}
	if len(query) > 0 {
		path += "?" + query.Encode()
	}
	if watch.MetadataOnly {
		options = append(options, "metadata-only", "true")
	}
	return transport.Request(http.MethodGet, path, nil, append(options, "cached", "true"))
}

func (x *indexer) GetByKey(key string) (any, bool, error) {
	namespace, name, err := cache.SplitMetaNamespaceKey(key)
	if err != nil || name == "" {
		return nil, false, nil
	}
	status, answer := x.ask(namespace, name, url.Values{}, nil)
	// The host refuses only names that no object can have, so a refusal also means that there is none.
	if isAbsence(status, answer) || status == http.StatusBadRequest {
		return nil, false, nil
	}
	object, err := x.informer.decode(must(status, answer))
	mustDecode(err)
	return object, true, nil
}

func (x *indexer) Get(object any) (any, bool, error) {
	key, err := cache.DeletionHandlingMetaNamespaceKeyFunc(object)
	if err != nil {
		return nil, false, err
	}
	return x.GetByKey(key)
}

func (x *indexer) list(namespace string, options host.Pairs) (all []any) {
	for query := (url.Values{}); ; {
		status, answer := x.ask(namespace, "", query, options)
		if status == http.StatusNotFound && answer == nil {
			return nil
		}
		objects, next, err := x.informer.decodePage(must(status, answer))
		mustDecode(err)
		if all = append(all, objects...); next == "" {
			return all
		}
		query.Set("continue", next)
	}
}

func (x *indexer) List() []any {
	return x.list(x.namespace, nil)
}

func keys(objects []any) (all []string) {
	for _, object := range objects {
		key, _ := cache.MetaNamespaceKeyFunc(object)
		all = append(all, key)
	}
	return all
}

func (x *indexer) ListKeys() []string {
	return keys(x.List())
}

func term(index, value string) string {
	return index + "=" + value
}

// ByIndex judges each object itself. The host only leaves out those that it knows to lack the term.
func (x *indexer) ByIndex(index, value string) (found []any, err error) {
	function := x.GetIndexers()[index]
	if function == nil {
		return nil, fmt.Errorf("Index with name %s does not exist", index)
	}
	var candidates []any
	if index == cache.NamespaceIndex {
		candidates = x.list(value, nil)
	} else if at := slices.Index(watched, x.informer); at >= 0 {
		candidates = x.list(x.namespace, host.Pairs{"term", termOfWatch(at, term(index, value))})
	} else {
		candidates = x.List()
	}
	for _, object := range candidates {
		values, err := function(object)
		if err != nil {
			return nil, err
		}
		if slices.Contains(values, value) {
			found = append(found, object)
		}
	}
	return found, nil
}

func (x *indexer) IndexKeys(index, value string) ([]string, error) {
	objects, err := x.ByIndex(index, value)
	return keys(objects), err
}

func (x *indexer) Index(index string, _ any) ([]any, error) {
	host.Refuse("Indexer.Index (" + index + "): a plugin's informers have ByIndex; use that")
	return nil, nil
}

func (x *indexer) ListIndexFuncValues(index string) []string {
	host.Refuse("Indexer.ListIndexFuncValues (" + index + "): a plugin's informers have ByIndex; use that")
	return nil
}
