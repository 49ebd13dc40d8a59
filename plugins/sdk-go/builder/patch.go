package main

import (
	"fmt"
	"slices"
	"strings"
)

// patch changes the functions of one name in a package. A change to a patch recompiles all that
// imports the package, so a patch only calls the guest, where the work is done.
type patch struct {
	// Package is an import path. One that ends in a slash stands for all below it.
	Package string
	// File, if given, is the only file that is looked at.
	File string
	// Function is `name`, `Type.name` or `*.name`.
	Function string
	// Prologue runs before the function's body. $0 is its receiver, and $1 its first parameter.
	Prologue string
	// Directive is in place of Function. The function that it is on becomes the guest's Hook.
	Directive string
	// Hook is a function of the guest, as `package.Name(parameters) results`. Prologue calls it as oarlockName.
	Hook string
	// Addition is more code for the file.
	Addition string
	// Optional is for a function that only some versions have.
	Optional bool
}

func patchesOf(importPath string) []patch {
	all := slices.Concat(standardPatches, clientPatches, controllerRuntimePatches, prometheusPatches, helmPatches)
	return slices.DeleteFunc(all, func(p patch) bool {
		isBelow := strings.HasSuffix(p.Package, "/") && strings.HasPrefix(importPath, p.Package)
		return p.Package != importPath && !isBelow
	})
}

func (p patch) mayApplyTo(file string) bool {
	return p.File == "" || p.File == file
}

func (p patch) matches(receiver, name string) bool {
	if receiver == "" {
		return p.Function == name
	}
	return p.Function == receiver+"."+name || p.Function == "*."+name
}

func (p patch) hookDeclaration() string {
	target, signature, found := strings.Cut(p.Hook, "(")
	if !found {
		return ""
	}
	_, name, _ := strings.Cut(target, ".")
	return fmt.Sprintf("%s\nfunc oarlock%s(%s", linkname("oarlock"+name, target), name, signature)
}
