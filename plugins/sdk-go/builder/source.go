package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// source is a file that is being patched. No edit moves a line, so stack traces stay right.
type source struct {
	text  []byte
	tree  *ast.File
	edits []edit
}

type edit struct {
	from, to token.Pos
	text     string
}

func readSource(path string) (*source, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	tree, err := parser.ParseFile(token.NewFileSet(), path, text, parser.ParseComments|parser.SkipObjectResolution)
	return &source{text: text, tree: tree}, err
}

func (s *source) insert(at token.Pos, text string) {
	s.edits = append(s.edits, edit{at, at, text})
}

func (s *source) result() []byte {
	// A file may use go:linkname only if it imports unsafe.
	s.insert(s.tree.Name.End(), `; import _ "unsafe"`)
	slices.SortStableFunc(s.edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var result []byte
	start, done := s.tree.FileStart, s.tree.FileStart
	for _, each := range s.edits {
		result = append(append(result, s.text[done-start:each.from-start]...), each.text...)
		done = each.to
	}
	return append(result, s.text[done-start:]...)
}

func (s *source) functions() (all []*ast.FuncDecl) {
	for _, declaration := range s.tree.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			all = append(all, function)
		}
	}
	return all
}

// apply says whether the file has what the patch is for. `declared` holds what the package has been given.
func (s *source) apply(p patch, declared map[string]bool) (applied bool) {
	for _, function := range s.functions() {
		if function.Body != nil && p.matches(receiverType(function), function.Name.Name) {
			s.insert(function.Body.Lbrace+1, " "+withNames(p.Prologue, function)+";")
			applied = true
		}
		if comment := directive(function, p.Directive); comment != nil {
			s.edits = append(s.edits, edit{comment.Pos(), comment.End(), linkname(function.Name.Name, p.Hook)})
			return true
		}
	}
	for _, text := range []string{p.hookDeclaration(), p.Addition} {
		if applied && text != "" && !declared[text] {
			declared[text] = true
			s.insert(s.tree.FileEnd, "\n"+text+"\n")
		}
	}
	return applied
}

func linkname(local, target string) string {
	return fmt.Sprintf("//go:linkname %s %s/%s", local, guestModule, target)
}

func directive(function *ast.FuncDecl, prefix string) *ast.Comment {
	if function.Doc != nil && prefix != "" {
		for _, comment := range function.Doc.List {
			if strings.HasPrefix(comment.Text, prefix) {
				return comment
			}
		}
	}
	return nil
}

func receiverType(function *ast.FuncDecl) (name string) {
	if function.Recv != nil {
		ast.Inspect(function.Recv.List[0].Type, func(node ast.Node) bool {
			if identifier, ok := node.(*ast.Ident); ok && name == "" {
				name = identifier.Name
			}
			return true
		})
	}
	return name
}

// withNames writes the function's receiver for $0, and its parameters for $1 and so on.
func withNames(code string, function *ast.FuncDecl) string {
	if function.Recv != nil && len(function.Recv.List[0].Names) > 0 {
		code = strings.ReplaceAll(code, "$0", function.Recv.List[0].Names[0].Name)
	}
	number := 0
	for _, parameters := range function.Type.Params.List {
		for _, name := range parameters.Names {
			number++
			code = strings.ReplaceAll(code, fmt.Sprintf("$%d", number), name.Name)
		}
	}
	return code
}

// serveWASI turns each WASI import into a call of the guest, so that the module needs no adapter.
func (s *source) serveWASI(served map[string]bool) {
	const prefix = "//go:wasmimport wasi_snapshot_preview1 "
	for _, function := range s.functions() {
		comment := directive(function, prefix)
		if comment == nil {
			continue
		}
		name := strings.TrimPrefix(comment.Text, prefix)
		if served[name] {
			s.edits = append(s.edits, edit{comment.Pos(), comment.End(), linkname(function.Name.Name, "wasi."+name)})
			continue
		}
		// All the others change files or use sockets. A function with a body may not be go:noescape.
		for _, each := range function.Doc.List {
			s.edits = append(s.edits, edit{each.Pos(), each.End(), "//"})
		}
		const readOnlyFileSystem = 69
		s.insert(function.End(), fmt.Sprintf(" { return %d }", readOnlyFileSystem))
	}
}

// servedWASI names the functions of the guest's package wasi.
func servedWASI(packages []goPackage) (map[string]bool, error) {
	served := map[string]bool{}
	for _, each := range packages {
		if each.ImportPath != guestModule+"/wasi" {
			continue
		}
		for _, name := range each.GoFiles {
			file, err := readSource(filepath.Join(each.Dir, name))
			if err != nil {
				return nil, err
			}
			for _, function := range file.functions() {
				served[function.Name.Name] = true
			}
		}
	}
	return served, nil
}
