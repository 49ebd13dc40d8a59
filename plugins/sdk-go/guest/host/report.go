//go:build wasip1 && go1.24

package host

import "unsafe"

type Level uint32

const (
	Debug Level = iota
	Info
	Warn
	Error
)

//go:wasmimport oarlock:plugin/report@1.1.0 log
func log(level uint32, message string, fields unsafe.Pointer, count uint32)

//go:wasmimport oarlock:plugin/report@1.1.0 metric
func metric(name string, labels unsafe.Pointer, count uint32, value float64)

//go:wasmimport oarlock:plugin/report@1.1.0 last-words
func lastWords(message string)

//go:wasmimport oarlock:plugin/telemetry@1.1.0 add-to-gauge
func addToGauge(name string, labels unsafe.Pointer, count uint32, value float64)

//go:wasmimport oarlock:plugin/telemetry@1.1.0 remove-series
func removeSeries(name string, labels unsafe.Pointer, count uint32)

//go:wasmimport oarlock:plugin/telemetry@1.1.0 record-event
func recordEvent(event string)

// Log allocates nothing for valid text with no fields, so the runtime may call it as it crashes.
func Log(level Level, message string, fields Pairs) {
	list, count := fields.lower()
	log(uint32(level), Text(message), list, count)
}

// LastError is the likely cause, if the operator exits or never starts.
var LastError string

// Crash ends the call as a trap.
func Crash(message string) {
	lastWords(Text(message))
	trap()
}

func Metric(name string, labels Pairs, value float64) {
	list, count := labels.lower()
	metric(name, list, count, value)
}

func AddToGauge(name string, labels Pairs, value float64) {
	list, count := labels.lower()
	addToGauge(name, list, count, value)
}

func RemoveSeries(name string, labels Pairs) {
	list, count := labels.lower()
	removeSeries(name, list, count)
}

func RecordEvent(json []byte) {
	recordEvent(Text(string(json)))
}
