//go:build wasip1 && go1.24

package transport

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"oarlock.dev/guest/host"
)

const (
	apiServer = "kubernetes.default.svc"
	// ownToken stands in for a Pod's token. It grants nothing, since the host authenticates for the plugin.
	ownToken = "Bearer oarlock"
	// ProbeVersion marks a list that is made only to learn its URL.
	ProbeVersion = "oarlock-probe"
)

// Probed is the error of such a list.
type Probed struct{ URL *url.URL }

func (*Probed) Error() string {
	return "the request was not sent"
}

// IsRehearsal is set while writes are made only to fill the client's caches. Each is answered with its own body.
var IsRehearsal bool

var eventsPath = regexp.MustCompile(`^/(api|apis/events\.k8s\.io)/v1[a-z0-9]*/namespaces/[^/]+/events$`)

func toAPIServer(request *http.Request, body []byte) (*http.Response, error) {
	target, header := *request.URL, http.Header{"Content-Type": {"application/json"}}
	query, method := target.Query(), request.Method
	if query.Get("resourceVersion") == ProbeVersion {
		return nil, &Probed{&target}
	}
	if token := request.Header.Get("Authorization"); (token != "" && token != ownToken) || request.Header.Get("Impersonate-User") != "" {
		host.Refuse(method + " " + target.Path + " as another user: a plugin acts only as its own ServiceAccount; use a SubjectAccessReview")
	}
	if method != http.MethodGet && IsRehearsal {
		return respond(request, http.StatusOK, header, body), nil
	}
	// An Event's recorder counts repeats in memory, so the host does that in its place.
	if method == http.MethodPost && strings.HasSuffix(target.Path, "/events") && !query.Has("dryRun") && eventsPath.MatchString(target.Path) {
		host.RecordEvent(body)
		return respond(request, http.StatusCreated, header, body), nil
	}
	var options host.Pairs
	if method != http.MethodGet && method != http.MethodDelete {
		options = host.Pairs{"content-type", request.Header.Get("Content-Type")}
		// The API server would take the field manager from the User-Agent, which here is the host's.
		if !query.Has("fieldManager") {
			manager, _, _ := strings.Cut(cmp.Or(request.UserAgent(), "Go-http-client"), "/")
			query.Set("fieldManager", manager)
			target.RawQuery = query.Encode()
		}
	}
	status, answer := Request(method, target.RequestURI(), body, options)
	return respond(request, status, header, answer), nil
}

// told holds the failures that the call has been given.
var told []*host.Failure

// Request asks the API server, and ends the call if no plugin could ever make the request.
func Request(method, path string, body []byte, options host.Pairs) (int, []byte) {
	status, answer := host.Request(method, path, body, options)
	if status < http.StatusBadRequest {
		return status, answer
	}
	failure := FailureIn(answer)
	switch {
	case failure.Reason == "Unsupported":
		host.Abort(failure)
	case failure.Reason == "NotAllowed" && host.Current != host.Reconciling:
		host.Refuse(method + " " + path + ": only Reconcile may write, and not main, a webhook or an event handler; move the write there")
	case host.Current != host.Starting:
		told = append(told, failure)
	}
	return status, answer
}

// FailureIn reads a Status.
func FailureIn(status []byte) *host.Failure {
	failure := &host.Failure{}
	_ = json.Unmarshal(status, failure) // The host wrote it.
	return failure
}

// Cause gives the failure of a request that this error tells of, however the operator has wrapped it.
func Cause(message string) *host.Failure {
	for at := len(told) - 1; at >= 0; at-- {
		if strings.Contains(message, told[at].Message) {
			return told[at]
		}
	}
	return nil
}
