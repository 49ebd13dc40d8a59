package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	guestModule       = "oarlock.dev/guest"
	controllerRuntime = "sigs.k8s.io/controller-runtime"
)

// project is an operator's module, which is the current folder.
type project struct {
	work   string
	main   string
	goroot string
	// isPlain is for a program with no controller-runtime. Only its standard library is patched.
	isPlain bool
	// flags go to every go command that loads packages.
	flags []string
}

// goPackage is the part of `go list -json` that the builder reads.
type goPackage struct {
	ImportPath, Name, Dir, Export string
	GoFiles, Deps                 []string
	Standard                      bool
	Module                        *struct{ Main bool }
}

func (p *project) command(arguments ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(p.goroot, "bin", "go"), arguments...)
	command.Env = append(os.Environ(),
		"GOROOT="+p.goroot, "GOTOOLCHAIN=local", "GOWORK=off", "GOOS=wasip1", "GOARCH=wasm", "CGO_ENABLED=0")
	command.Stderr = os.Stderr
	return command
}

// decodeAll runs a go command that prints a stream of JSON objects.
func decodeAll[T any](command *exec.Cmd) ([]T, error) {
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s failed: %w", command.Args[1], err)
	}
	var all []T
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var one T
		if err := decoder.Decode(&one); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, nil
}

func (p *project) list(arguments ...string) ([]goPackage, error) {
	fields := "-json=ImportPath,Name,Dir,Export,GoFiles,Deps,Standard,Module"
	return decodeAll[goPackage](p.command(slices.Concat([]string{"list", fields}, p.flags, arguments)...))
}

// findMain chooses the one command of the project that starts a manager.
func (p *project) findMain() error {
	if p.isPlain {
		p.main = "."
		return nil
	}
	pattern := p.main
	if pattern == "" {
		pattern = "./..."
	} else if _, err := os.Stat(pattern); err == nil && !strings.HasPrefix(pattern, ".") {
		pattern = "./" + pattern
	}
	packages, err := p.list("-e", pattern)
	if err != nil {
		return err
	}
	var found []string
	for _, each := range packages {
		if each.Name == "main" && slices.Contains(each.Deps, controllerRuntime+"/pkg/manager") {
			found = append(found, each.ImportPath)
		}
	}
	if len(found) > 1 {
		// Scaffolded projects keep the manager in one of these, and their tools elsewhere.
		usual := slices.DeleteFunc(slices.Clone(packages), func(each goPackage) bool {
			here, _ := os.Getwd()
			isUsual := each.Dir == here || each.Dir == filepath.Join(here, "cmd")
			return !isUsual || !slices.Contains(found, each.ImportPath)
		})
		if len(usual) != 1 {
			return fmt.Errorf("several commands use controller-runtime: %s; choose one with --main", strings.Join(found, ", "))
		}
		found = []string{usual[0].ImportPath}
	}
	if len(found) == 0 {
		return fmt.Errorf("%s has no main package that uses controller-runtime's manager; name it with --main", pattern)
	}
	p.main = found[0]
	return nil
}

func (p *project) build(output string, allowedState []string) error {
	packages, err := p.list("-deps", p.main)
	if err != nil {
		return err
	}
	options := []string{"build", "-v", "-buildmode=c-shared", "-ldflags=-checklinkname=0", "-o", output}
	command := p.command(slices.Concat(options, p.flags, []string{p.main})...)
	command.Stderr = nil
	messages, err := command.StderrPipe()
	if err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	failed := showProgress(messages, packages)
	if err := command.Wait(); err != nil {
		if len(failed) == 0 {
			return fmt.Errorf("go build failed: %w", err)
		}
		return fmt.Errorf("%s cannot be compiled for GOOS=wasip1. A plugin has no cgo, system calls or processes; "+
			"`go mod why` shows what imports a package, and a build tag `!wasip1` leaves a file out", strings.Join(failed, ", "))
	}
	if p.isPlain {
		return nil
	}
	return p.checkState(allowedState)
}

// showProgress turns the package names that `go build -v` prints into a count, and passes on the rest.
// It gives the dependencies that did not compile.
func showProgress(messages io.Reader, packages []goPackage) (failed []string) {
	isOwn := map[string]bool{}
	for _, each := range packages {
		isOwn[each.ImportPath] = each.Module != nil && each.Module.Main
	}
	compiled, shown := 0, time.Now()
	for lines := bufio.NewScanner(messages); lines.Scan(); {
		if _, isPackage := isOwn[lines.Text()]; !isPackage {
			fmt.Fprintln(os.Stderr, lines.Text())
			if name, found := strings.CutPrefix(lines.Text(), "# "); found && !isOwn[name] {
				failed = append(failed, name)
			}
			continue
		}
		if compiled++; time.Since(shown) > 10*time.Second {
			shown = time.Now()
			fmt.Fprintf(os.Stderr, "compiled %d of at most %d packages; the next build reuses them\n", compiled, len(packages))
		}
	}
	return failed
}

// guestPackages is the pattern for the guest, or for the only part of it that a plain program must link.
func (p *project) guestPackages(suffix string) string {
	if p.isPlain {
		return guestModule + "/wasi"
	}
	return guestModule + suffix
}

func (p *project) vet() error {
	return p.command(slices.Concat([]string{"vet"}, p.flags, []string{"./...", p.guestPackages("/...")})...).Run()
}
