package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const entryPointFile = "oarlock_entry_point.go"

// entryPoint joins the operator's main package. A library's main is never run, so the guest is handed it.
const entryPoint = `package main

import oarlockguest "` + guestModule + `"

func init() { oarlockguest.Main = main }
`

// writeOverlay patches the project's dependencies, and tells go to read the copies in place of the originals.
func (p *project) writeOverlay() error {
	packages, err := p.list("-e", "-deps", p.main, p.guestPackages(""))
	if err != nil {
		return err
	}
	served, err := servedWASI(packages)
	if err != nil {
		return err
	}
	replaced := map[string]string{}
	for _, each := range packages {
		// Only the Helm plugin has Helm's engine at the version that its patch is for.
		if isHelm := strings.HasPrefix(each.ImportPath, helm+"/"); !each.Standard && isHelm != p.isPlain {
			continue
		}
		files, err := patchPackage(each, served)
		if err != nil {
			return err
		}
		if each.ImportPath == p.main {
			files[entryPointFile] = []byte(entryPoint)
		}
		for name, text := range files {
			path := filepath.Join(p.work, "overlay", each.ImportPath, name)
			replaced[filepath.Join(each.Dir, name)] = path
			if err := writeIfChanged(path, text); err != nil {
				return err
			}
		}
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replaced})
	path := filepath.Join(p.work, "overlay.json")
	p.flags = append(p.flags, "-overlay="+path)
	return errors.Join(err, writeIfChanged(path, overlay))
}

// patchPackage gives the files that differ from the package's own, by name.
func patchPackage(pkg goPackage, served map[string]bool) (map[string][]byte, error) {
	changed, patches := map[string][]byte{}, patchesOf(pkg.ImportPath)
	if text, found := substitutes[pkg.ImportPath]; found {
		for _, name := range pkg.GoFiles {
			changed[name] = []byte("package " + pkg.Name + "\n")
		}
		changed["oarlock.go"] = []byte(text)
		return changed, nil
	}
	applied, declared := make([]bool, len(patches)), map[string]bool{}
	for _, name := range pkg.GoFiles {
		isWASI := pkg.Standard && strings.HasSuffix(name, "_wasip1.go")
		if !isWASI && !slices.ContainsFunc(patches, func(each patch) bool { return each.mayApplyTo(name) }) {
			continue
		}
		file, err := readSource(filepath.Join(pkg.Dir, name))
		if err != nil {
			return nil, err
		}
		if isWASI {
			file.serveWASI(served)
		}
		for at, each := range patches {
			if each.mayApplyTo(name) && file.apply(each, declared) {
				applied[at] = true
			}
		}
		if len(file.edits) > 0 {
			changed[name] = file.result()
		}
	}
	for at, each := range patches {
		if !applied[at] && !each.Optional {
			return nil, fmt.Errorf("%s has no %s, so this version of it cannot run in a plugin; "+
				"upgrade Oarlock, or use an earlier version", pkg.ImportPath, each.Function+each.Directive)
		}
	}
	return changed, nil
}

func writeIfChanged(path string, text []byte) error {
	if before, err := os.ReadFile(path); err == nil && bytes.Equal(before, text) {
		return nil
	}
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, text, 0o666))
}
