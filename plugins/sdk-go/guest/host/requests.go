//go:build wasip1 && go1.24

package host

import "unsafe"

//go:wasmimport oarlock:plugin/rest@1.1.0 request
func request(method, path, body string, options unsafe.Pointer, count uint32, result unsafe.Pointer)

//go:wasmimport oarlock:plugin/http@1.1.0 send
func send(method, url string, headers unsafe.Pointer, headerCount uint32, body string, options unsafe.Pointer, count uint32, result unsafe.Pointer)

//go:wasmimport oarlock:plugin/pods@1.1.0 exec
func exec(apiVersion, kind string, hasNamespace uint32, namespace, name string, command unsafe.Pointer, wordCount uint32,
	stdin string, options unsafe.Pointer, count uint32, result unsafe.Pointer)

// Request asks the API server. The body of a failure is a Status.
func Request(method, path string, body []byte, options Pairs) (status int, answer []byte) {
	list, count := options.lower()
	r := reply()
	defer r.done()
	request(Text(method), Text(path), asBytes(body), list, count, unsafe.Pointer(r))
	return int(uint16(r.w[0])), r.bytes(1)
}

type Response struct {
	Status  int
	Headers Pairs
	Body    []byte
}

func Send(method, url string, headers Pairs, body []byte, options Pairs) (Response, error) {
	headerList, headerCount := headers.lower()
	list, count := options.lower()
	r := reply()
	defer r.done()
	send(Text(method), Text(url), headerList, headerCount, asBytes(body), list, count, unsafe.Pointer(r))
	if err := r.failure(); err != nil {
		return Response{}, err
	}
	return Response{Status: int(uint16(r.w[1])), Headers: r.texts(2, 2), Body: r.bytes(4)}, nil
}

type Output struct {
	Stdout, Stderr []byte
	ExitCode       int
}

func Exec(namespace, pod string, command []string, stdin []byte, options Pairs) (Output, error) {
	commandList, wordCount := lowerTexts(command)
	list, count := options.lower()
	r := reply()
	defer r.done()
	exec("v1", "Pod", 1, Text(namespace), Text(pod), commandList, wordCount, asBytes(stdin), list, count, unsafe.Pointer(r))
	if err := r.failure(); err != nil {
		return Output{}, err
	}
	return Output{Stdout: r.bytes(1), Stderr: r.bytes(3), ExitCode: int(int32(r.w[5]))}, nil
}
