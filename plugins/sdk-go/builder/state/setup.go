package state

import (
	"go/ast"
	"go/types"
)

// setup tells the code that may run before the snapshot from the code that only
// a call runs. What the latter makes is gone after the call in any process.
type setup struct {
	functions map[*function]bool
	// makes has every type that the operator constructs. Its value says whether setup may construct it.
	makes map[*types.TypeName]bool
}

func (p *program) findSetup() *setup {
	references := map[*function][]*function{}
	p.inspect(func(node ast.Node, within *function) {
		references[within] = append(references[within], p.referenced(node)...)
	})
	called := map[*function]bool{}
	for _, f := range p.functions {
		if kindOfEntry(f) != notAnEntry {
			reach(f, references, called, func(*function) bool { return true })
		}
	}
	s := &setup{functions: map[*function]bool{}, makes: map[*types.TypeName]bool{}}
	isOrdinary := func(f *function) bool { return f == nil || kindOfEntry(f) == notAnEntry }
	// The nil function stands for the initialisers of package-level variables.
	reach(nil, references, s.functions, isOrdinary)
	for _, f := range p.functions {
		if !called[f] {
			reach(f, references, s.functions, isOrdinary)
		}
	}
	p.inspect(func(node ast.Node, within *function) {
		if name := p.constructed(node); name != nil {
			s.makes[name] = s.makes[name] || s.functions[within]
		}
	})
	return s
}

func reach(f *function, references map[*function][]*function, seen map[*function]bool, admit func(*function) bool) {
	if seen[f] || !admit(f) {
		return
	}
	seen[f] = true
	for _, next := range references[f] {
		reach(next, references, seen, admit)
	}
}

// referenced returns the operator's functions that this very node may stand for.
func (p *program) referenced(node ast.Node) (found []*function) {
	switch node := node.(type) {
	case *ast.Ident:
		if object, ok := p.info.Uses[node].(*types.Func); ok && p.declared[object.Origin()] != nil {
			found = append(found, p.declared[object.Origin()])
		}
	case *ast.SelectorExpr:
		if method, ok := p.info.Uses[node.Sel].(*types.Func); ok && isAbstract(method) {
			for _, i := range p.implementations(p.typeOf(node.X), method) {
				if f := p.declared[i.object()]; f != nil {
					found = append(found, f)
				}
			}
		}
	}
	return found
}

func (p *program) constructed(node ast.Node) *types.TypeName {
	switch node := node.(type) {
	case *ast.CompositeLit:
		return typeName(p.typeOf(node))
	case *ast.CallExpr:
		if p.builtin(node) == "new" {
			return typeName(p.typeOf(node))
		}
	case *ast.ValueSpec:
		if node.Type != nil && len(node.Values) == 0 && !is[*types.Pointer](p.typeOf(node.Type)) {
			return typeName(p.typeOf(node.Type))
		}
	}
	return nil
}

func (s *setup) onlyCallsMake(name *types.TypeName) bool {
	atSetup, made := s.makes[name]
	return made && !atSetup
}
