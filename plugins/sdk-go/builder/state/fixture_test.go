package state

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"
	"testing"
)

// libraries stands in for the real packages, which would take seconds to load.
var libraries = map[string]string{
	"context": `type Context interface{}`,
	"maps":    `func Clone[M any](m M) M { return m }; func Copy[M any](to, from M) {}`,
	"sync": `type Mutex struct{}; func (*Mutex) Lock()
		type Once struct{}; func (*Once) Do(func())
		type Pool struct{}; func (*Pool) Put(any); func (*Pool) Get() any
		type Map struct{}; func (*Map) Store(k, v any); func (*Map) Load(any) (any, bool)
		func (*Map) LoadOrStore(k, v any) (any, bool)`,
	"sync/atomic": `type Int64 struct{}; func (*Int64) Add(int64) int64; func (*Int64) Load() int64
		func AddInt64(*int64, int64) int64`,
	randomPackage:                     `type PCG struct{}; func (*PCG) Uint64() uint64`,
	setsPackage:                       `type Set[T comparable] map[T]struct{}; func (Set[T]) Insert(...T); func (Set[T]) Has(T) bool`,
	"k8s.io/client-go/util/workqueue": `type Interface interface{ Add(any); Len() int }`,
	"github.com/hashicorp/lru":        `type Cache struct{}; func (*Cache) Add(k, v any); func (*Cache) Get(any) any`,
	"github.com/go-logr/logr":         `type Logger struct{}; func (Logger) WithName(string) Logger`,
	controllerRuntime + "client":      `type Client interface{ Delete(any) error }`,
	controllerRuntime + "event":       `type CreateEvent struct{}`,
	controllerRuntime + "handler":     `type MapFunc func(); func EnqueueRequestsFromMapFunc(MapFunc) any`,
	controllerRuntime + "predicate":   `type TypedFuncs[T any] struct{ CreateFunc func() }; type Funcs = TypedFuncs[int]`,
	admissionPackage:                  `type Request struct{}`,
}

// fixture type-checks sources, giving each the imports that it mentions.
type fixture struct {
	t       *testing.T
	fset    *token.FileSet
	checked map[string]*types.Package
	own     []Package
}

func newFixture(t *testing.T) *fixture {
	return &fixture{t: t, fset: token.NewFileSet(), checked: map[string]*types.Package{}}
}

func packageName(importPath string) string {
	return path.Base(strings.TrimSuffix(importPath, "/v2"))
}

func (f *fixture) Import(importPath string) (*types.Package, error) {
	if f.checked[importPath] == nil {
		f.check(importPath, libraries[importPath], true)
	}
	return f.checked[importPath], nil
}

func (f *fixture) check(importPath, source string, isLibrary bool) Package {
	header := "package " + packageName(importPath) + ";"
	for library := range libraries {
		if strings.Contains(source, packageName(library)+".") {
			header += fmt.Sprintf("import %q;", library)
		}
	}
	file, err := parser.ParseFile(f.fset, importPath+".go", header+source, 0)
	if err != nil {
		f.t.Fatal(err)
	}
	info := &types.Info{
		Types:      map[ast.Expr]types.TypeAndValue{},
		Defs:       map[*ast.Ident]types.Object{},
		Uses:       map[*ast.Ident]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
	}
	config := types.Config{Importer: f, IgnoreFuncBodies: isLibrary}
	pkg, err := config.Check(importPath, f.fset, []*ast.File{file}, info)
	if err != nil {
		f.t.Fatal(err)
	}
	f.checked[importPath] = pkg
	return Package{Files: []*ast.File{file}, Types: pkg, Info: info}
}

func (f *fixture) add(importPath, source string) *fixture {
	f.own = append(f.own, f.check(importPath, source, false))
	return f
}

func (f *fixture) find() []Finding {
	return Find(f.fset, f.own)
}

// example is a reconciler R in the package op, and the names wanted without the `op.`.
type example struct {
	name, fields, body, rest, want string
}

func (e example) source() string {
	return fmt.Sprintf(`type R struct{ %s }
		var ok bool
		func use(...any) {}
		func (r *R) Reconcile(ctx context.Context) error { %s; return nil }
		%s`, e.fields, e.body, e.rest)
}

func run(t *testing.T, examples []example) {
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			var got []string
			for _, finding := range newFixture(t).add("op", e.source()).find() {
				got = append(got, strings.TrimPrefix(finding.Name, "op."))
			}
			if !slices.Equal(got, strings.Fields(e.want)) {
				t.Errorf("found %q, want %q", got, e.want)
			}
		})
	}
}
