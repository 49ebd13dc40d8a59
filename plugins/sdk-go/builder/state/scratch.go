package state

import (
	"go/ast"
	"go/token"
	"go/types"
)

// scratchVariables returns what an entry point always assigns before it uses it.
// Nothing of an earlier call is left in such a variable.
func (p *program) scratchVariables(entries []entry) map[*types.Var]bool {
	scratch := map[*types.Var]bool{}
	for _, e := range entries {
		earlier := &mentions{program: p, variables: map[*types.Var]bool{}, seen: map[*function]bool{}}
		for _, statement := range topLevel(e.body) {
			targets, inputs := p.overwritten(statement)
			earlier.pending = append(earlier.pending, inputs...)
			for _, target := range targets {
				// In `if r.last == x { return }; r.last = x` the old value matters.
				if v := p.variable(target); v != nil && p.startsOutside(e, target) && !earlier.include(v) {
					scratch[v] = true
				}
			}
		}
	}
	return scratch
}

// topLevel returns the statements that run under no condition, in order.
func topLevel(body *ast.BlockStmt) (statements []ast.Stmt) {
	for _, statement := range body.List {
		switch statement := statement.(type) {
		case *ast.DeferStmt:
			continue
		case *ast.IfStmt:
			if statement.Init != nil {
				statements = append(statements, statement.Init)
			}
		}
		statements = append(statements, statement)
	}
	return statements
}

// overwritten returns what a statement replaces outright, and the code that runs first.
func (p *program) overwritten(statement ast.Stmt) (targets []ast.Expr, inputs []ast.Node) {
	switch statement := statement.(type) {
	case *ast.AssignStmt:
		if statement.Tok == token.ASSIGN {
			for _, e := range statement.Rhs {
				if !isEmptied(e) {
					inputs = append(inputs, e)
				}
			}
			return statement.Lhs, inputs
		}
	case *ast.ExprStmt:
		if call, ok := statement.X.(*ast.CallExpr); ok && p.builtin(call) == "clear" {
			return call.Args, nil
		}
	}
	return nil, []ast.Node{statement}
}

// isEmptied recognises `buffer[:0]`, which keeps only the capacity.
func isEmptied(e ast.Expr) bool {
	slice, ok := e.(*ast.SliceExpr)
	return ok && slice.High != nil && types.ExprString(slice.High) == "0"
}

// startsOutside reports whether a chain of fields starts at the receiver or outside the entry point.
func (p *program) startsOutside(e entry, target ast.Expr) bool {
	if selector, ok := ast.Unparen(target).(*ast.SelectorExpr); ok && p.info.Selections[selector] != nil {
		return p.startsOutside(e, selector.X)
	}
	v := p.variable(target)
	return v != nil && (v == e.signature.Recv() || !declaredIn(e.node, v))
}

// mentions collects the variables that some code and its callees name. It waits
// to be asked, since most entry points assign nothing that lasts.
type mentions struct {
	*program
	pending   []ast.Node
	variables map[*types.Var]bool
	seen      map[*function]bool
}

func (m *mentions) include(v *types.Var) bool {
	for len(m.pending) > 0 {
		code := m.pending[0]
		m.pending = m.pending[1:]
		for node := range ast.Preorder(code) {
			if name, ok := node.(*ast.Ident); ok {
				m.variables[m.variable(name)] = true
			}
			for _, f := range m.referenced(node) {
				if !m.seen[f] {
					m.seen[f] = true
					m.pending = append(m.pending, f.body)
				}
			}
		}
	}
	return m.variables[v]
}
