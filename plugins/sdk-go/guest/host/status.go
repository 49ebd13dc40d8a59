//go:build wasip1 && go1.24

package host

import "unsafe"

//go:wasmimport oarlock:plugin/write@1.1.0 set-status
func setStatus(status string, result unsafe.Pointer)

//go:wasmimport oarlock:plugin/report@1.1.0 set-condition
func setCondition(name string, truth uint32, reason, message string)

//go:wasmimport oarlock:plugin/report@1.1.0 remove-condition
func removeCondition(name string)

//go:wasmimport oarlock:plugin/report@1.1.0 event
func event(isWarning uint32, reason, message string)

//go:wasmimport oarlock:plugin/report@1.1.0 pending
func pending(reason, message string)

func SetStatus(status []byte) error {
	r := reply()
	defer r.done()
	setStatus(asBytes(status), unsafe.Pointer(r))
	return r.failure()
}

func SetCondition(name string, isTrue bool, reason, message string) {
	// In the WIT's enum `truth`, yes is 0 and no is 1.
	setCondition(Text(name), lowerBool(!isTrue), Text(reason), Text(message))
}

func RemoveCondition(name string) {
	removeCondition(Text(name))
}

func Event(isWarning bool, reason, message string) {
	event(lowerBool(isWarning), Text(reason), Text(message))
}

func Pending(reason, message string) {
	pending(Text(reason), Text(message))
}
