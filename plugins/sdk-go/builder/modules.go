package main

import (
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	oldestGo                = "go1.24"
	oldestControllerRuntime = "0.15"
)

var operatorModules = []string{
	controllerRuntime, "k8s.io/client-go", "k8s.io/api", "github.com/prometheus/client_golang",
	"github.com/fsnotify/fsnotify", "github.com/moby/term",
}

// link gives a folder a second path. Go refuses to overlay a file whose path is in the module cache.
func (p *project) link(folder, name string) (string, error) {
	path := filepath.Join(p.work, "links", name)
	if target, _ := os.Readlink(path); target == folder {
		return path, nil
	}
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.RemoveAll(path)); err != nil {
		return "", err
	}
	return path, os.Symlink(folder, path)
}

// findToolchain takes the toolchain that the project's go.mod selects, which may be in the module cache.
func (p *project) findToolchain() error {
	type environment struct{ GOROOT, GOVERSION string }
	command := exec.Command("go", "env", "-json", "GOROOT", "GOVERSION")
	command.Stderr = os.Stderr
	found, err := decodeAll[environment](command)
	if err != nil {
		return err
	}
	if name, _, _ := strings.Cut(found[0].GOVERSION, " "); version.IsValid(name) && version.Compare(name, oldestGo) < 0 {
		return fmt.Errorf("a plugin needs %s or later, and this is %s; see https://go.dev/dl", oldestGo, name)
	}
	p.goroot, err = p.link(found[0].GOROOT, "goroot")
	return err
}

// writeModfile copies go.mod, and points the copy at the guest and at the links to the patched modules.
func (p *project) writeModfile(guest string) error {
	for _, name := range []string{"go.mod", "go.sum"} {
		text, err := os.ReadFile(name)
		if errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("the project has no %s; run `go mod tidy`", name)
		}
		if err := errors.Join(err, os.WriteFile(filepath.Join(p.work, name), text, 0o666)); err != nil {
			return err
		}
	}
	modfile := "-modfile=" + filepath.Join(p.work, "go.mod")
	// With -trimpath, projects that use the same versions share what is compiled.
	p.flags = []string{modfile, "-mod=readonly", "-trimpath", "-buildvcs=false", "-tags=timetzdata"}
	modules, err := p.downloadPatched(modfile)
	if err != nil {
		return err
	}
	if guest, err = filepath.Abs(guest); err != nil {
		return err
	}
	edits := []string{"mod", "edit", modfile, "-require=" + guestModule + "@v0.0.0", "-replace=" + guestModule + "=" + guest}
	for _, each := range modules {
		path, err := p.link(each.Dir, filepath.Base(each.Path))
		if err != nil {
			return err
		}
		edits = append(edits, "-replace="+each.Path+"="+path)
	}
	return p.command(edits...).Run()
}

type module struct{ Path, Dir string }

type requirement struct{ Path, Version string }

func (p *project) patchedModules(modfile string) ([]string, error) {
	if p.isPlain {
		return []string{helm}, nil
	}
	files, err := decodeAll[struct{ Require []requirement }](p.command("mod", "edit", modfile, "-json"))
	if err != nil {
		return nil, err
	}
	if err := checkControllerRuntime(files[0].Require); err != nil {
		return nil, err
	}
	var patched []string
	for _, each := range files[0].Require {
		if slices.Contains(operatorModules, each.Path) {
			patched = append(patched, each.Path)
		}
	}
	return patched, nil
}

func (p *project) downloadPatched(modfile string) ([]module, error) {
	patched, err := p.patchedModules(modfile)
	if err != nil {
		return nil, err
	}
	if err := p.command(slices.Concat([]string{"mod", "download", modfile}, patched)...).Run(); err != nil {
		return nil, fmt.Errorf("go mod download failed: %w", err)
	}
	return decodeAll[module](p.command(slices.Concat([]string{"list", "-m", "-json"}, p.flags, patched)...))
}

// checkControllerRuntime reads go.mod alone, so a project that cannot be built is refused before any download.
func checkControllerRuntime(required []requirement) error {
	at := slices.IndexFunc(required, func(each requirement) bool { return each.Path == controllerRuntime })
	if at < 0 {
		return fmt.Errorf("go.mod does not require %s; Oarlock builds Go operators that run on it", controllerRuntime)
	}
	found := required[at].Version
	var major, minor int
	if _, err := fmt.Sscanf(found, "v%d.%d", &major, &minor); err == nil && major == 0 && minor < 15 {
		return fmt.Errorf("the project uses controller-runtime %s, and a plugin needs %s or later; upgrade it with `go get %s@latest`",
			found, oldestControllerRuntime, controllerRuntime)
	}
	return nil
}
