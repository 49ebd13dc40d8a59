//go:build wasip1 && go1.24

// Package transport is every http.Transport. It carries requests to the API server and to granted hosts.
package transport

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"time"

	"oarlock.dev/guest/host"
)

func RoundTrip(transport *http.Transport, request *http.Request) (*http.Response, error) {
	var body []byte
	if request.Body != nil {
		defer request.Body.Close()
		var err error
		if body, err = io.ReadAll(request.Body); err != nil {
			return nil, err
		}
	}
	if err := request.Context().Err(); err != nil {
		return nil, err
	}
	if request.URL.Hostname() == apiServer {
		return toAPIServer(request, body)
	}
	return toOutside(transport.TLSClientConfig, request, body)
}

func respond(request *http.Request, status int, header http.Header, body []byte) *http.Response {
	return &http.Response{
		Status: fmt.Sprintf("%d %s", status, http.StatusText(status)), StatusCode: status,
		Proto: "HTTP/1.1", ProtoMajor: 1, ProtoMinor: 1,
		Header: header, Body: io.NopCloser(bytes.NewReader(body)), ContentLength: int64(len(body)), Request: request,
	}
}

func toOutside(security *tls.Config, request *http.Request, body []byte) (*http.Response, error) {
	options, err := tlsOptions(security, request)
	if err != nil {
		return nil, err
	}
	if deadline, has := request.Context().Deadline(); has {
		// The timeout is rounded to whole seconds, so that a replay sends the same request.
		options = append(options, "timeout-ms", strconv.FormatInt(max(time.Until(deadline).Round(time.Second), time.Second).Milliseconds(), 10))
	}
	var headers host.Pairs
	for _, name := range slices.Sorted(maps.Keys(request.Header)) {
		for _, value := range request.Header[name] {
			headers = append(headers, name, value)
		}
	}
	// The client has put the URL's user in a header.
	url := *request.URL
	url.User = nil
	answer, err := host.Send(request.Method, url.String(), headers, body, options)
	if err != nil {
		if security != nil && security.InsecureSkipVerify {
			err = fmt.Errorf("%w (a plugin always verifies the server's certificate, also with InsecureSkipVerify)", err)
		}
		return nil, err
	}
	header := http.Header{}
	for pairs := answer.Headers; len(pairs) > 0; pairs = pairs[2:] {
		header.Add(pairs[0], pairs[1])
	}
	return respond(request, answer.Status, header, answer.Body), nil
}

func tlsOptions(security *tls.Config, request *http.Request) (options host.Pairs, err error) {
	if security == nil || request.URL.Scheme != "https" {
		return nil, nil
	}
	if security.VerifyPeerCertificate != nil || security.VerifyConnection != nil {
		host.Refuse("tls.Config.VerifyPeerCertificate and VerifyConnection: the host makes a plugin's connections, and cannot call them; use RootCAs")
	}
	if security.ServerName != "" {
		options = append(options, "server-name", security.ServerName)
	}
	if security.RootCAs != nil {
		if roots := any(security.RootCAs).(interface{ OarlockCertificates() [][]byte }).OarlockCertificates(); len(roots) > 0 {
			options = append(options, "ca", asPEM("CERTIFICATE", roots...))
		}
	}
	var own *tls.Certificate
	if security.GetClientCertificate != nil {
		if own, err = security.GetClientCertificate(&tls.CertificateRequestInfo{}); err != nil {
			return nil, err
		}
	} else if len(security.Certificates) > 0 {
		own = &security.Certificates[0]
	}
	if own == nil || len(own.Certificate) == 0 {
		return options, nil
	}
	key, err := x509.MarshalPKCS8PrivateKey(own.PrivateKey)
	return append(options, "client-certificate", asPEM("CERTIFICATE", own.Certificate...), "client-key", asPEM("PRIVATE KEY", key)), err
}

func asPEM(label string, blocks ...[]byte) (text string) {
	for _, block := range blocks {
		text += string(pem.EncodeToMemory(&pem.Block{Type: label, Bytes: block}))
	}
	return text
}
