//go:build wasip1 && go1.24

package host

import "unsafe"

//go:wasmimport oarlock:plugin/server@1.1.0 version
func serverVersion(result unsafe.Pointer)

//go:wasmimport oarlock:plugin/server@1.1.0 api-versions
func apiVersions(result unsafe.Pointer)

//go:wasmimport oarlock:plugin/server@1.1.0 api-resources
func apiResources(apiVersion string, result unsafe.Pointer)

// list reads a result that holds a list of strings.
func (r *words) list() ([]string, error) {
	if err := r.failure(); err != nil {
		return nil, err
	}
	return r.texts(1, 1), nil
}

// Version gives the server's /version.
func Version() ([]byte, error) {
	r := reply()
	defer r.done()
	serverVersion(unsafe.Pointer(r))
	return r.document()
}

func APIVersions() ([]string, error) {
	r := reply()
	defer r.done()
	apiVersions(unsafe.Pointer(r))
	return r.list()
}

// APIResources gives each as JSON.
func APIResources(apiVersion string) ([]string, error) {
	r := reply()
	defer r.done()
	apiResources(Text(apiVersion), unsafe.Pointer(r))
	return r.list()
}
