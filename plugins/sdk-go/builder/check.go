package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"oarlock.dev/builder/state"
)

// ownFirst imports the project's packages as they were checked here, and the others from the build cache.
type ownFirst struct {
	own      map[string]*types.Package
	compiled types.Importer
}

func (i ownFirst) Import(path string) (*types.Package, error) {
	if own, found := i.own[path]; found {
		return own, nil
	}
	return i.compiled.Import(path)
}

// checkState refuses an operator that keeps something in memory from one call to the next.
func (p *project) checkState(allowed []string) error {
	files := token.NewFileSet()
	packages, err := p.typeCheck(files)
	if err != nil {
		return fmt.Errorf("cannot look for state in memory: %w", err)
	}
	here, _ := os.Getwd()
	var lines []string
	for _, found := range state.Find(files, packages) {
		if !slices.Contains(allowed, found.Name) {
			file, _ := filepath.Rel(here, found.Position.Filename)
			lines = append(lines, fmt.Sprintf("  %s:%d: %s writes to %s", file, found.Position.Line, found.Via, found.Name))
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return errors.New("the operator keeps state in memory, and each call of a plugin starts from the memory that main left:\n" +
		strings.Join(lines, "\n") +
		"\nKeep it in the object's status. If losing it is harmless, as for a cache, pass --allow-state NAME for each.")
}

func (p *project) typeCheck(files *token.FileSet) (checked []state.Package, err error) {
	// Dependencies come before what imports them.
	packages, err := p.list("-deps", "-export", p.main)
	if err != nil {
		return nil, err
	}
	exports := map[string]string{}
	imports := ownFirst{
		own:      map[string]*types.Package{},
		compiled: importer.ForCompiler(files, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) }),
	}
	for _, each := range packages {
		exports[each.ImportPath] = each.Export
		if each.Module == nil || !each.Module.Main {
			continue
		}
		own := state.Package{Info: &types.Info{
			Types:      map[ast.Expr]types.TypeAndValue{},
			Defs:       map[*ast.Ident]types.Object{},
			Uses:       map[*ast.Ident]types.Object{},
			Selections: map[*ast.SelectorExpr]*types.Selection{},
		}}
		for _, name := range slices.DeleteFunc(each.GoFiles, func(name string) bool { return name == entryPointFile }) {
			file, err := parser.ParseFile(files, filepath.Join(each.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				return nil, err
			}
			own.Files = append(own.Files, file)
		}
		configuration := types.Config{Importer: imports, Sizes: types.SizesFor("gc", "wasm")}
		if own.Types, err = configuration.Check(each.ImportPath, files, own.Files, own.Info); err != nil {
			return nil, err
		}
		imports.own[each.ImportPath] = own.Types
		checked = append(checked, own)
	}
	return checked, nil
}
