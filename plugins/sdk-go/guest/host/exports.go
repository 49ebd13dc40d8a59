//go:build wasip1 && go1.24

package host

import "unsafe"

// Phase is what the instance was made for.
type Phase int

const (
	// Starting is the run of main, whose memory every later call starts from.
	Starting Phase = iota
	Reconciling
	Routing
	Admitting
)

var Current Phase

// Enter begins a call on the memory that main left. The export's arguments stay in the arena.
func Enter(phase Phase) {
	Current, clockIsStale = phase, true
	arena.start = arena.next
}

// Failure is the WIT's record of that name.
type Failure struct {
	Code            uint16
	Reason, Message string
}

func (f *Failure) Error() string {
	return f.Message
}

var (
	result words
	// returned keeps the strings that result points to on the heap.
	returned [2]string
)

func (r *words) setText(at, slot int, text string) {
	returned[slot] = Text(text)
	r.w[at], r.w[at+1] = uint32(uintptr(unsafe.Pointer(unsafe.StringData(returned[slot])))), uint32(len(returned[slot]))
}

func (r *words) setFailure(at int, failure *Failure) {
	r.w[at] = uint32(failure.Code)
	r.setText(at+1, 0, failure.Reason)
	r.setText(at+3, 1, failure.Message)
}

// Answer is the result of an export that returns JSON.
func Answer(json []byte) unsafe.Pointer {
	result.w[0] = 0
	result.setText(1, 0, string(json))
	return unsafe.Pointer(&result)
}

// Outcome is the WIT's variant of that name.
type Outcome struct {
	Case         OutcomeCase
	Milliseconds uint64
	Failure      *Failure
}

type OutcomeCase uint32

const (
	Done OutcomeCase = iota
	RequeueAfter
	Retry
	Terminal
)

func (o Outcome) Lower() unsafe.Pointer {
	result.w[0], result.w[2], result.w[3] = uint32(o.Case), uint32(o.Milliseconds), uint32(o.Milliseconds>>32)
	if o.Failure != nil {
		result.setFailure(2, o.Failure)
	}
	return unsafe.Pointer(&result)
}
