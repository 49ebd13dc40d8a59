//go:build wasip1 && go1.24

// Package webhooks hands reviews to the handlers that the operator registers with its webhook server.
package webhooks

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"oarlock.dev/guest/host"
)

const conversionPath = "/convert"

var handlers = map[string]http.Handler{}

func Register(path string, handler http.Handler) {
	handlers[path] = handler
}

func Paths() []string {
	return slices.AppendSeq([]string{}, maps.Keys(handlers))
}

// recorder is an http.ResponseWriter that keeps the body.
type recorder struct{ bytes.Buffer }

func (*recorder) Header() http.Header { return http.Header{} }
func (*recorder) WriteHeader(int)     {}

func fail(format string, values ...any) {
	host.Abort(&host.Failure{Reason: "WebhookError", Message: fmt.Sprintf(format, values...)})
}

// serve reads the `response` of the handler's review.
func serve[Response any](path string, review []byte) *Response {
	request, err := http.NewRequest(http.MethodPost, path, bytes.NewReader(review))
	if err != nil || handlers[path] == nil {
		fail("the operator has no webhook at %s", path)
	}
	request.Header.Set("Content-Type", "application/json")
	var written recorder
	handlers[path].ServeHTTP(&written, request)
	var answer struct{ Response *Response }
	if json.Unmarshal(written.Bytes(), &answer) != nil || answer.Response == nil {
		fail("the webhook at %s did not answer with a review", path)
	}
	return answer.Response
}

// Admit gives the verdict on the `request` of an AdmissionReview.
func Admit(path string, request []byte) ([]byte, error) {
	type response struct {
		Allowed  bool
		Status   *metav1.Status
		Patch    []byte
		Warnings []string
	}
	const envelope = `{"apiVersion":"admission.k8s.io/v1","kind":"AdmissionReview","request":%s}`
	answer := serve[response](path, fmt.Appendf(nil, envelope, request))
	verdict := map[string]any{"warnings": answer.Warnings}
	switch {
	case !answer.Allowed && answer.Status == nil:
		verdict["denial"] = metav1.Status{}
	case !answer.Allowed:
		verdict["denial"] = answer.Status
	case len(answer.Patch) > 0:
		verdict["patch"] = json.RawMessage(answer.Patch)
	}
	return json.Marshal(verdict)
}

func Convert(object []byte, apiVersion string) []byte {
	type response struct {
		ConvertedObjects []json.RawMessage
		Result           metav1.Status
	}
	const envelope = `{"apiVersion":"apiextensions.k8s.io/v1","kind":"ConversionReview",` +
		`"request":{"uid":"oarlock","desiredAPIVersion":%q,"objects":[%s]}}`
	answer := serve[response](conversionPath, fmt.Appendf(nil, envelope, apiVersion, object))
	if answer.Result.Status != metav1.StatusSuccess || len(answer.ConvertedObjects) != 1 {
		fail("%s", answer.Result.Message)
	}
	return answer.ConvertedObjects[0]
}
