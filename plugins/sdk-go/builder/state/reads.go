package state

import (
	"go/ast"
	"go/token"
	"go/types"
)

// reads collects the variables and fields whose contents something may depend on.
type reads struct {
	*program
	read    map[types.Object]bool
	targets map[ast.Node]bool // These names and selectors only say where to write.
}

func (p *program) readVariables() map[types.Object]bool {
	r := &reads{p, map[types.Object]bool{}, map[ast.Node]bool{}}
	// A statement comes before its parts, so the targets are known in time.
	p.inspect(func(node ast.Node, _ *function) {
		r.noteTargets(node)
		r.noteReads(node)
		p.bindings(node, r.noteSharing)
	})
	return r.read
}

func (r *reads) noteTargets(node ast.Node) {
	switch node := node.(type) {
	case *ast.AssignStmt:
		for _, target := range node.Lhs {
			r.addTarget(target)
		}
		if call, ok := node.Rhs[0].(*ast.CallExpr); ok && r.builtin(call) == "append" &&
			types.ExprString(call.Args[0]) == types.ExprString(node.Lhs[0]) {
			r.addTarget(call.Args[0])
		}
	case *ast.IncDecStmt:
		r.addTarget(node.X)
	case *ast.IfStmt:
		for _, e := range r.comparedWithNil(node.Cond, token.EQL) {
			if r.assigns(node.Body, r.variable(e)) {
				r.addTarget(e)
			}
		}
	case *ast.CompositeLit:
		for i, e := range node.Elts {
			if pair, ok := e.(*ast.KeyValueExpr); ok && fieldAt(r.typeOf(node), i) != nil {
				r.addTarget(pair.Key)
			}
		}
	case *ast.ExprStmt:
		if call, ok := node.X.(*ast.CallExpr); ok {
			r.addTarget(r.onlyWrittenBy(call))
		}
	}
}

// onlyWrittenBy returns what a call changes without using it, given that its result is dropped.
func (r *reads) onlyWrittenBy(call *ast.CallExpr) ast.Expr {
	callee := r.named(call.Fun)
	if writesFirstArgument(callee) {
		return call.Args[0]
	}
	if method, ok := callee.(*types.Func); ok && writesReceiver(method) && packagePath(method) != randomPackage {
		return call.Fun
	}
	return nil
}

func (r *reads) addTarget(e ast.Expr) {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		r.targets[e] = true
	case *ast.SelectorExpr:
		r.targets[e], r.targets[e.Sel] = true, true
		r.addTarget(e.X)
	case *ast.IndexExpr:
		r.addTarget(e.X)
	case *ast.StarExpr:
		r.addTarget(e.X)
	case *ast.UnaryExpr:
		r.addTarget(e.X)
	}
}

func (r *reads) noteReads(node ast.Node) {
	if r.targets[node] {
		return
	}
	switch node := node.(type) {
	case *ast.Ident:
		if v, ok := r.info.Uses[node].(*types.Var); ok {
			r.read[v.Origin()] = true
		}
	case *ast.SelectorExpr:
		if selection := r.info.Selections[node]; selection != nil {
			for _, field := range embeddedFields(selection) {
				r.read[field.Origin()] = true
			}
		}
	case *ast.Field:
		// A tag means that an encoder reads the field.
		for _, name := range node.Names {
			if node.Tag != nil {
				r.read[r.info.Defs[name]] = true
			}
		}
	case *ast.BinaryExpr:
		r.readWhole(node.X)
	case *ast.CallExpr:
		if callee, ok := r.named(node.Fun).(*types.Func); ok && !r.own[callee.Pkg()] {
			for _, argument := range node.Args {
				r.readWhole(argument)
			}
		}
	}
}

// readWhole covers a struct that is compared or printed, where no field is named.
func (r *reads) readWhole(e ast.Expr) {
	if fields, ok := r.typeOf(e).Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			r.read[field.Origin()] = true
		}
	}
}

// noteSharing covers memory that has a second name, under which it may be read.
func (r *reads) noteSharing(v *types.Var, e ast.Expr) {
	if address, ok := ast.Unparen(e).(*ast.UnaryExpr); ok {
		e = address.X
	}
	if isReference(v.Type()) && r.variable(e) != nil {
		r.read[v] = true
	}
}

// embeddedFields returns the fields that a selector passes through without naming them.
func embeddedFields(selection *types.Selection) (fields []*types.Var) {
	t, path := selection.Recv(), selection.Index()
	for _, index := range path[:len(path)-1] {
		field := fieldAt(t, index)
		if field == nil {
			break
		}
		fields, t = append(fields, field), field.Type()
	}
	return fields
}
