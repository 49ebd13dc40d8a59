//go:build wasip1 && go1.24

package informers

import (
	"fmt"
	"reflect"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
)

// isGeneric says whether the object's Go type serves for any kind.
func isGeneric(object runtime.Object) bool {
	switch object.(type) {
	case runtime.Unstructured, *metav1.PartialObjectMetadata:
		return true
	}
	return false
}

func (i *informer) objectType() reflect.Type {
	_, example, _, _, _ := i.OarlockParts()
	return reflect.TypeOf(example)
}

func (i *informer) decode(text []byte) (any, error) {
	object := reflect.New(i.objectType().Elem()).Interface()
	if err := json.Unmarshal(text, object); err != nil {
		return nil, fmt.Errorf("cannot decode one of the %s: %w", i.watch.Plural, err)
	}
	return i.asStored(object)
}

// decodePage gives the items, and the token for the next page.
func (i *informer) decodePage(text []byte) (objects []any, next string, err error) {
	items := reflect.New(reflect.SliceOf(i.objectType()))
	page := struct {
		Metadata metav1.ListMeta `json:"metadata"`
		Items    any             `json:"items"`
	}{Items: items.Interface()}
	if err := json.Unmarshal(text, &page); err != nil {
		return nil, "", fmt.Errorf("cannot decode one of the %s: %w", i.watch.Plural, err)
	}
	objects = make([]any, items.Elem().Len())
	for at := range objects {
		if objects[at], err = i.asStored(items.Elem().Index(at).Interface()); err != nil {
			return nil, "", err
		}
	}
	return objects, page.Metadata.Continue, nil
}

// asStored does to an object what client-go does before it stores one.
func (i *informer) asStored(object any) (any, error) {
	_, example, _, transform, _ := i.OarlockParts()
	var kind schema.GroupVersionKind
	if isGeneric(example) {
		kind = example.GetObjectKind().GroupVersionKind()
	}
	if _, isUnstructured := object.(runtime.Unstructured); !isUnstructured {
		object.(runtime.Object).GetObjectKind().SetGroupVersionKind(kind)
	}
	if transform == nil {
		return object, nil
	}
	return transform(object)
}
