//go:build wasip1 && go1.24

package host

import "unsafe"

// These imports are for a plugin whose children the host manages.

//go:wasmimport oarlock:plugin/read@1.1.0 get-object
func getObject(apiVersion, kind string, hasNamespace uint32, namespace, name string, options unsafe.Pointer, count uint32, result unsafe.Pointer)

//go:wasmimport oarlock:plugin/read@1.1.0 list-objects
func listObjects(apiVersion, kind string, options unsafe.Pointer, count uint32, result unsafe.Pointer)

//go:wasmimport oarlock:plugin/write@1.1.0 apply
func applyObject(object string, options unsafe.Pointer, count uint32, result unsafe.Pointer)

//go:wasmimport oarlock:plugin/write@1.1.0 create
func createObject(object string, options unsafe.Pointer, count uint32, result unsafe.Pointer)

//go:wasmimport oarlock:plugin/write@1.1.0 patch
func patchObject(apiVersion, kind string, hasNamespace uint32, namespace, name, patch string, options unsafe.Pointer, count uint32, result unsafe.Pointer)

//go:wasmimport oarlock:plugin/write@1.1.0 delete
func deleteObject(apiVersion, kind string, hasNamespace uint32, namespace, name string, options unsafe.Pointer, count uint32, result unsafe.Pointer)

//go:wasmimport oarlock:plugin/write@1.1.0 retain
func retainObject(apiVersion, kind string, hasNamespace uint32, namespace, name string, options unsafe.Pointer, count uint32, result unsafe.Pointer)

// Ref is the WIT's object-ref. An empty namespace stands for none.
type Ref struct{ APIVersion, Kind, Namespace, Name string }

func (r Ref) lower() (apiVersion, kind string, hasNamespace uint32, namespace, name string) {
	return Text(r.APIVersion), Text(r.Kind), lowerBool(r.Namespace != ""), Text(r.Namespace), Text(r.Name)
}

func lowerBool(value bool) uint32 {
	if value {
		return 1
	}
	return 0
}

// document reads a result that holds JSON.
func (r *words) document() ([]byte, error) {
	if err := r.failure(); err != nil {
		return nil, err
	}
	return r.bytes(1), nil
}

// GetObject gives nil if there is none.
func GetObject(target Ref, options Pairs) ([]byte, error) {
	apiVersion, kind, hasNamespace, namespace, name := target.lower()
	list, count := options.lower()
	r := reply()
	defer r.done()
	getObject(apiVersion, kind, hasNamespace, namespace, name, list, count, unsafe.Pointer(r))
	if err := r.failure(); err != nil || byte(r.w[1]) == 0 {
		return nil, err
	}
	return r.bytes(2), nil
}

// ListObjects gives one page. `next` is empty on the last.
func ListObjects(apiVersion, kind string, options Pairs) (items []string, next string, err error) {
	list, count := options.lower()
	r := reply()
	defer r.done()
	listObjects(Text(apiVersion), Text(kind), list, count, unsafe.Pointer(r))
	if err := r.failure(); err != nil {
		return nil, "", err
	}
	if byte(r.w[3]) != 0 {
		next = r.text(4)
	}
	return r.texts(1, 1), next, nil
}

func Apply(object []byte, options Pairs) ([]byte, error) {
	list, count := options.lower()
	r := reply()
	defer r.done()
	applyObject(asBytes(object), list, count, unsafe.Pointer(r))
	return r.document()
}

func Create(object []byte, options Pairs) ([]byte, error) {
	list, count := options.lower()
	r := reply()
	defer r.done()
	createObject(asBytes(object), list, count, unsafe.Pointer(r))
	return r.document()
}

func Patch(target Ref, patch []byte, options Pairs) error {
	apiVersion, kind, hasNamespace, namespace, name := target.lower()
	list, count := options.lower()
	r := reply()
	defer r.done()
	patchObject(apiVersion, kind, hasNamespace, namespace, name, asBytes(patch), list, count, unsafe.Pointer(r))
	return r.failure()
}

func Delete(target Ref, options Pairs) error {
	apiVersion, kind, hasNamespace, namespace, name := target.lower()
	list, count := options.lower()
	r := reply()
	defer r.done()
	deleteObject(apiVersion, kind, hasNamespace, namespace, name, list, count, unsafe.Pointer(r))
	return r.failure()
}

func Retain(target Ref) error {
	apiVersion, kind, hasNamespace, namespace, name := target.lower()
	r := reply()
	defer r.done()
	retainObject(apiVersion, kind, hasNamespace, namespace, name, nil, 0, unsafe.Pointer(r))
	return r.failure()
}
