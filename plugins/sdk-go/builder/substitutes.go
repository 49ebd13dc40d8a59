package main

// substitutes take the place of whole packages, by import path.
var substitutes = map[string]string{
	// A plugin's files never change. Before 1.7, the real package does not compile for WebAssembly.
	"github.com/fsnotify/fsnotify": `package fsnotify

import "strconv"

type Op uint32

const (
	Create Op = 1 << iota
	Write
	Remove
	Rename
	Chmod
)

func (o Op) Has(other Op) bool { return o&other != 0 }
func (o Op) String() string    { return strconv.Itoa(int(o)) }

type Event struct {
	Name string
	Op   Op
}

func (e Event) Has(op Op) bool { return e.Op.Has(op) }
func (e Event) String() string { return e.Name }

type Watcher struct {
	Events chan Event
	Errors chan error
}

func NewWatcher() (*Watcher, error)             { return new(Watcher), nil }
func NewBufferedWatcher(uint) (*Watcher, error) { return new(Watcher), nil }
func (*Watcher) Add(string) error               { return nil }
func (*Watcher) Remove(string) error            { return nil }
func (*Watcher) WatchList() []string            { return nil }
func (*Watcher) Close() error                   { return nil }
`,
	// The printers of kubectl's libraries bring it in, and it does not compile for WebAssembly.
	"github.com/moby/term": `package term

import (
	"errors"
	"io"
	"os"
)

type Winsize struct{ Height, Width uint16 }

func StdStreams() (io.ReadCloser, io.Writer, io.Writer) { return os.Stdin, os.Stdout, os.Stderr }
func GetFdInfo(any) (uintptr, bool)                     { return 0, false }
func IsTerminal(uintptr) bool                           { return false }
func GetWinsize(uintptr) (*Winsize, error)              { return nil, errors.ErrUnsupported }
`,
	// The host serves the metrics. The real filter brings in the API server and CEL, which double a plugin's size.
	controllerRuntime + "/pkg/metrics/filters": `package filters

import (
	"net/http"

	"k8s.io/client-go/rest"
	"` + controllerRuntime + `/pkg/metrics/server"
)

func WithAuthenticationAndAuthorization(*rest.Config, *http.Client) (server.Filter, error) {
	return nil, http.ErrNotSupported
}
`,
}
