package state

import (
	"go/ast"
	"go/token"
)

func (f *frame) block(statements []ast.Stmt) {
	for i, statement := range statements {
		f.statement(statement)
		if names := f.nilAfter(statement); names != nil {
			f.whileInitialising(names, func() { f.block(statements[i+1:]) })
			return
		}
	}
}

func (f *frame) statement(statement ast.Stmt) {
	switch s := statement.(type) {
	case *ast.AssignStmt:
		values := f.evaluateAll(s.Rhs)
		for i, target := range s.Lhs {
			f.assign(target, nth(values, i))
		}
	case *ast.IncDecStmt:
		f.assign(s.X, nil)
	case *ast.SendStmt:
		// The receiving end usually has another name, so a send always counts.
		f.evaluate(s.Value)
		f.report(f.evaluate(s.Chan).lasting(), s.Pos())
	case *ast.DeclStmt:
		f.declare(s.Decl.(*ast.GenDecl))
	case *ast.ExprStmt:
		f.evaluate(s.X)
	case *ast.GoStmt:
		f.call(s.Call)
	case *ast.DeferStmt:
		f.call(s.Call)
	case *ast.ReturnStmt:
		f.noteResults(s)
	case *ast.LabeledStmt:
		f.statement(s.Stmt)
	case *ast.BlockStmt:
		f.block(s.List)
	case *ast.IfStmt:
		f.ifStatement(s)
	case *ast.ForStmt:
		f.statement(s.Init)
		f.evaluate(s.Cond)
		f.branch(f.routeThrough(s.Body, s.Post), skip)
	case *ast.RangeStmt:
		f.assign(s.Key, nil)
		f.assign(s.Value, f.evaluate(s.X).anyElement())
		f.branch(f.routeThrough(s.Body), skip)
	case *ast.SwitchStmt:
		f.statement(s.Init)
		f.evaluate(s.Tag)
		f.clauses(s.Body)
	case *ast.TypeSwitchStmt:
		f.statement(s.Init)
		if binding, ok := s.Assign.(*ast.AssignStmt); ok {
			f.set(binding.Lhs[0].Pos(), f.locate(binding.Rhs[0]).value)
		} else {
			f.statement(s.Assign)
		}
		f.clauses(s.Body)
	case *ast.SelectStmt:
		f.clauses(s.Body)
	}
}

func (f *frame) assign(target ast.Expr, v *value) {
	if name, ok := target.(*ast.Ident); target == nil || ok && name.Name == "_" {
		return
	}
	at, t := f.locate(target), f.typeOf(target)
	if at.store != nil {
		at.store(carriedBy(t, v))
	}
	if at.holder != nil && !isHarmless(t) {
		f.reportIfRead(at.holder, target.Pos())
	}
}

func (f *frame) declare(declaration *ast.GenDecl) {
	for _, spec := range declaration.Specs {
		if variables, ok := spec.(*ast.ValueSpec); ok {
			values := f.evaluateAll(variables.Values)
			for i, name := range variables.Names {
				f.assign(name, nth(values, i))
			}
		}
	}
}

func (f *frame) noteResults(s *ast.ReturnStmt) {
	values := f.evaluateAll(s.Results)
	for i := range f.returned {
		v := nth(values, i)
		if len(s.Results) == 0 {
			v = f.locals[f.signature.Results().At(i).Pos()]
		}
		f.returned[i] = either(f.returned[i], v)
	}
}

func (f *frame) ifStatement(s *ast.IfStmt) {
	f.statement(s.Init)
	f.evaluate(s.Cond)
	f.branch(func() bool {
		f.whileInitialising(f.comparedWithNil(s.Cond, token.EQL), func() { f.block(s.Body.List) })
		return !leaves(s.Body.List)
	}, f.routeThrough(s.Else))
}

func (f *frame) clauses(body *ast.BlockStmt) {
	var routes []route
	exhaustive := false
	for _, clause := range body.List {
		switch clause := clause.(type) {
		case *ast.CaseClause:
			f.evaluateAll(clause.List)
			exhaustive = exhaustive || clause.List == nil
			routes = append(routes, f.routeThrough(clause.Body...))
		case *ast.CommClause:
			exhaustive = true
			routes = append(routes, f.routeThrough(append([]ast.Stmt{clause.Comm}, clause.Body...)...))
		}
	}
	if !exhaustive {
		routes = append(routes, skip)
	}
	f.branch(routes...)
}

func (f *frame) routeThrough(statements ...ast.Stmt) route {
	return func() bool {
		f.block(statements)
		return !leaves(statements)
	}
}

// leaves reports whether the statements end by returning.
func leaves(statements []ast.Stmt) bool {
	if len(statements) == 0 {
		return false
	}
	switch last := statements[len(statements)-1].(type) {
	case *ast.ReturnStmt:
		return true
	case *ast.BlockStmt:
		return leaves(last.List)
	}
	return false
}
