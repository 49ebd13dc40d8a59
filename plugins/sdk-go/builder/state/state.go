// Package state finds what an operator keeps in memory between calls.
//
// Every call runs in a fresh instance, so such a write is lost and the operator
// would go wrong silently. A finding refuses the build, so where the analysis
// cannot tell, it says nothing.
package state

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
)

// Package is one of the operator's own packages. All of them must be checked
// with one importer, and Info needs Types, Defs, Uses and Selections.
type Package struct {
	Files []*ast.File
	Types *types.Package
	Info  *types.Info
}

// Finding is a write to memory that was meant to outlive the call.
type Finding struct {
	// Name is `pkgname.variable` or `pkgname.Type.field`. Of several fields on
	// the way to the write, it is the last that the operator itself declares.
	Name     string
	Position token.Position
	// Via is an entry point that reaches the write, such as `(*FooReconciler).Reconcile`.
	Via string
}

// Find returns the first write to each name, sorted by name.
func Find(fset *token.FileSet, packages []Package) []Finding {
	p := newProgram(packages)
	entries := p.entries()
	a := &analysis{
		program:  p,
		fset:     fset,
		read:     p.readVariables(),
		scratch:  p.scratchVariables(entries),
		results:  map[ast.Node]map[string][]*value{},
		followed: map[*types.Var]bool{},
		findings: map[string]Finding{},
	}
	for _, e := range entries {
		a.via = e.name
		a.enter(e)
	}
	return slices.SortedFunc(maps.Values(a.findings), func(x, y Finding) int {
		return cmp.Compare(x.Name, y.Name)
	})
}

// analysis is what the walks from all entry points share.
type analysis struct {
	*program
	fset     *token.FileSet
	read     map[types.Object]bool
	scratch  map[*types.Var]bool
	results  map[ast.Node]map[string][]*value // The inner key describes the arguments.
	followed map[*types.Var]bool              // These variables' functions have been walked.
	via      string
	findings map[string]Finding
}

// enter walks code that was set up before the call began.
func (a *analysis) enter(e entry) {
	var receiver *value
	if e.receiver != nil {
		receiver = &value{holder: e.receiver}
	}
	a.walk(e.function, receiver, nil)
}

// reportIfRead leaves out memory that nothing reads, since losing it changes nothing.
func (a *analysis) reportIfRead(holder types.Object, at token.Pos) {
	if _, isReceiver := holder.(*types.TypeName); isReceiver || a.read[holder] {
		a.report(holder, at)
	}
}

func (a *analysis) report(holder types.Object, at token.Pos) {
	if holder == nil {
		return
	}
	name, isField := a.fieldNames[holder]
	if !isField {
		name = holder.Pkg().Name() + "." + holder.Name()
	}
	position := a.fset.Position(at)
	if first, found := a.findings[name]; !found || precedes(position, first.Position) {
		a.findings[name] = Finding{Name: name, Position: position, Via: a.via}
	}
}

func precedes(x, y token.Position) bool {
	return cmp.Or(cmp.Compare(x.Filename, y.Filename), cmp.Compare(x.Offset, y.Offset)) < 0
}
