package state

import (
	"go/ast"
	"go/types"
)

// source is an expression that gives a function to a variable, a field, a
// parameter or a result. Callbacks often reach their place through these.
type source struct {
	expression ast.Expr
	within     *function
}

func (p *program) addSources(node ast.Node, within *function) {
	p.bindings(node, func(v *types.Var, e ast.Expr) { p.addSource(v, source{e, within}) })
	if statement, ok := node.(*ast.ReturnStmt); ok && within != nil {
		for _, result := range statement.Results {
			p.addSource(within.object, source{result, within})
		}
	}
}

func (p *program) addSource(to types.Object, s source) {
	t := p.typeOf(s.expression)
	if p.own[to.Pkg()] && is[*types.Signature](t) {
		p.sources[to] = append(p.sources[to], s)
	}
	// A table of functions stands for all of them.
	if table, ok := s.expression.(*ast.CompositeLit); ok && elementType(t) != nil {
		for i := range table.Elts {
			_, element := p.literalElement(table, i)
			p.addSource(to, source{element, s.within})
		}
	}
}

// bindings visits each variable, field or parameter to which this node gives a value.
func (p *program) bindings(node ast.Node, visit func(*types.Var, ast.Expr)) {
	bind := func(v *types.Var, e ast.Expr) {
		if v != nil {
			visit(v.Origin(), e)
		}
	}
	switch node := node.(type) {
	case *ast.AssignStmt:
		if len(node.Lhs) == len(node.Rhs) {
			for i, target := range node.Lhs {
				bind(p.variable(target), node.Rhs[i])
			}
		}
	case *ast.ValueSpec:
		if len(node.Names) == len(node.Values) {
			for i, name := range node.Names {
				bind(p.variable(name), node.Values[i])
			}
		}
	case *ast.CompositeLit:
		for i := range node.Elts {
			bind(p.literalElement(node, i))
		}
	case *ast.CallExpr:
		if callee, ok := p.named(node.Fun).(*types.Func); ok {
			parameters := callee.Signature().Params()
			for i := range min(len(node.Args), parameters.Len()) {
				bind(parameters.At(i), node.Args[i])
			}
		}
	}
}

// literalElement returns an element of a composite literal, with its field in a struct.
func (p *program) literalElement(literal *ast.CompositeLit, index int) (*types.Var, ast.Expr) {
	field := fieldAt(p.typeOf(literal), index)
	pair, keyed := literal.Elts[index].(*ast.KeyValueExpr)
	switch {
	case !keyed:
		return field, literal.Elts[index]
	case field == nil:
		return nil, pair.Value
	}
	return p.variable(pair.Key), pair.Value
}

// resolve returns the functions that setup may have put in an expression.
func (p *program) resolve(s source, seen map[types.Object]bool) []entry {
	e := ast.Unparen(s.expression)
	if pair, ok := e.(*ast.KeyValueExpr); ok {
		e = ast.Unparen(pair.Value)
	}
	if !is[*types.Signature](p.typeOf(e)) || !p.setup.functions[s.within] {
		return nil
	}
	switch e := e.(type) {
	case *ast.FuncLit:
		name := "a function literal"
		if s.within != nil {
			name += " in " + displayName(s.within)
		}
		return []entry{{function: p.literal(e), name: name}}
	case *ast.CallExpr:
		if p.info.Types[e.Fun].IsType() {
			return p.resolve(source{e.Args[0], s.within}, seen)
		}
		return p.resolveSources(p.named(e.Fun), seen)
	}
	object := p.named(e)
	if callee, ok := object.(*types.Func); ok {
		var found []entry
		targets := p.referenced(e)
		if f := p.declared[callee]; f != nil {
			targets = []*function{f}
		}
		for _, f := range targets {
			found = append(found, p.methodEntry(f))
		}
		return found
	}
	return p.resolveSources(object, seen)
}

func (p *program) resolveSources(object types.Object, seen map[types.Object]bool) (found []entry) {
	if seen[object] {
		return nil
	}
	seen[object] = true
	for _, s := range p.sources[object] {
		found = append(found, p.resolve(s, seen)...)
	}
	return found
}
