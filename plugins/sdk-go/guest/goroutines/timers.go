//go:build wasip1 && go1.24

package goroutines

import (
	"reflect"
	"runtime"
)

type timer struct {
	stop func() bool
	run  func()
}

var timers []timer

// NoteTimer is told of each time.AfterFunc.
func NoteTimer(stop func() bool, run func()) {
	timers = append(timers, timer{stop, run})
}

// StopTimers names the functions that were still to run, apart from those of infrastructure.
func StopTimers() (names []string) {
	for _, each := range timers {
		if name := runtime.FuncForPC(reflect.ValueOf(each.run).Pointer()).Name(); !isIn(name, infrastructure) && each.stop() {
			names = append(names, Short(name))
		}
	}
	timers = nil
	return names
}
