// The builder compiles a controller-runtime project, unchanged, into a core WebAssembly module.
//
// It patches copies of a few files of the standard library, client-go, controller-runtime and the
// Prometheus client, so that they call the package oarlock.dev/guest. `oarlock build` runs it in the
// project's folder, and makes a component of the result.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	var allowedState []string
	guest := flag.String("guest", "", "the folder of the module oarlock.dev/guest")
	work := flag.String("work", "", "a folder for the patched files")
	mainPackage := flag.String("main", "", "the operator's main package")
	output := flag.String("output", "", "where to put the module")
	vet := flag.Bool("vet", false, "run go vet on the project and the guest, and build nothing")
	plain := flag.Bool("plain", false, "the program is the Helm plugin, which has no controller-runtime and makes its own exports")
	flag.Func("allow-state", "a variable or field whose writes may be lost", func(name string) error {
		allowedState = append(allowedState, name)
		return nil
	})
	flag.Parse()

	project, err := open(*guest, *work, *mainPackage, *plain)
	if err == nil && *vet {
		err = project.vet()
	} else if err == nil {
		err = project.build(*output, allowedState)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

// open prepares the go.mod and the overlay with which the project is built.
func open(guest, work, mainPackage string, isPlain bool) (*project, error) {
	if guest == "" || work == "" {
		return nil, errors.New("-guest and -work are required")
	}
	work, err := filepath.Abs(work)
	if err != nil {
		return nil, err
	}
	p := &project{work: work, main: mainPackage, isPlain: isPlain}
	for _, step := range []func() error{
		p.findToolchain,
		func() error { return p.writeModfile(guest) },
		p.findMain,
		p.writeOverlay,
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return p, nil
}
