//go:build wasip1 && go1.24

// Package goroutines finds work that would be cut off when a call ends.
package goroutines

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	_ "unsafe" // For go:linkname.
)

//go:linkname visitAll runtime.oarlockGoroutines
func visitAll(visit func(id uint64, createdAt uintptr, isRunnable bool))

//go:linkname freeze runtime.oarlockFreeze
func freeze(id uint64)

// The goroutines of these packages wait for work that others bring, or flush logs, so nothing is lost with them.
var infrastructure = []string{
	"context.", "net/http.", "oarlock.dev/guest", "k8s.io/client-go/", "k8s.io/apimachinery/", "k8s.io/klog",
	"sigs.k8s.io/controller-runtime/", "go.uber.org/zap", "github.com/golang/glog.", "go.opencensus.io/",
}

// These packages start goroutines for others.
var groups = []string{"sync.", "golang.org/x/sync/"}

// Settle lets the other goroutines run until all of them wait. That is when an Event has been sent.
func Settle() {
	const mostTurns = 10000
	for range mostTurns {
		isBusy := false
		visitAll(func(_ uint64, _ uintptr, isRunnable bool) { isBusy = isBusy || isRunnable })
		if !isBusy {
			return
		}
		runtime.Gosched()
	}
}

// Known holds the IDs of goroutines that have been accounted for.
type Known map[uint64]bool

func All() Known {
	all := Known{}
	visitAll(func(id uint64, _ uintptr, _ bool) { all[id] = true })
	return all
}

type Goroutine struct {
	id uint64
	// Creator is the function whose go statement started it.
	Creator string
}

func isIn(function string, packages []string) bool {
	return slices.ContainsFunc(packages, func(prefix string) bool { return strings.HasPrefix(function, prefix) })
}

// Others gives the goroutines that are neither known nor infrastructure.
func (k Known) Others() (others []Goroutine) {
	visitAll(func(id uint64, createdAt uintptr, _ bool) {
		if k[id] {
			return
		}
		if creator := runtime.FuncForPC(createdAt - 1).Name(); !isIn(creator, infrastructure) {
			others = append(others, Goroutine{id, creator})
		}
	})
	return slices.DeleteFunc(others, func(g Goroutine) bool { return isIn(g.Creator, groups) && isIn(g.outermost(), infrastructure) })
}

// Function names what the goroutine runs, without the path of its package.
func (g Goroutine) Function() string {
	return Short(g.outermost())
}

// RunsManager is true of a goroutine in which main has started a manager.
func (g Goroutine) RunsManager() bool {
	return strings.Contains(g.trace(), "/pkg/manager.(*controllerManager).Start(")
}

func (g Goroutine) trace() string {
	dump := make([]byte, 1<<20)
	_, trace, _ := strings.Cut(string(dump[:runtime.Stack(dump, true)]), fmt.Sprintf("\ngoroutine %d [", g.id))
	trace, _, _ = strings.Cut(trace, "\ncreated by ")
	return trace
}

func (g Goroutine) outermost() string {
	// Each frame is a call and its place, and the outermost comes last.
	name, lines := g.Creator, strings.Split(g.trace(), "\n")
	for at := 1; at < len(lines); at += 2 {
		if end := strings.LastIndex(lines[at], "("); end > 0 && !isIn(lines[at], groups) {
			name = lines[at][:end]
		}
	}
	return name
}

// Freeze keeps a waiting goroutine from ever running again. Once its timer was due, it would run in every call.
func (g Goroutine) Freeze() {
	freeze(g.id)
}

// Short drops the path from a function's name, which leaves its package's name.
func Short(function string) string {
	return function[strings.LastIndex(function, "/")+1:]
}
