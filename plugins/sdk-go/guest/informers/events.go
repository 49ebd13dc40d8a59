//go:build wasip1 && go1.24

package informers

import (
	"fmt"

	"k8s.io/client-go/tools/cache"
)

// Change is the WIT's record of that name. An object that is absent is empty.
type Change struct {
	Watch     int
	Old, New  []byte
	IsInitial bool
}

// termOfWatch keeps apart the indexes of two informers that share one of the host's caches.
func termOfWatch(watch int, term string) string {
	return fmt.Sprint(watch, " ", term)
}

// Deliver runs the watch's handlers, and gives the terms under which its indexes have the new object.
func Deliver(change Change) (terms []string, err error) {
	i := watched[change.Watch]
	var old, current any
	if len(change.Old) > 0 && len(i.handlers) > 0 {
		if old, err = i.decode(change.Old); err != nil {
			return nil, err
		}
	}
	if len(change.New) > 0 {
		if current, err = i.decode(change.New); err != nil {
			return nil, err
		}
	}
	for _, handler := range i.handlers {
		switch {
		case old == nil:
			handler.OnAdd(current, change.IsInitial)
		case current == nil:
			handler.OnDelete(old)
		default:
			handler.OnUpdate(old, current)
		}
	}
	_, _, indexer, _, _ := i.OarlockParts()
	for index, function := range indexer.GetIndexers() {
		if current == nil || index == cache.NamespaceIndex {
			continue
		}
		values, err := function(current)
		if err != nil {
			return nil, fmt.Errorf("the index %s: %w", index, err)
		}
		for _, value := range values {
			terms = append(terms, termOfWatch(change.Watch, term(index, value)))
		}
	}
	return terms, nil
}
