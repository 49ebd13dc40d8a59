package state

import (
	"go/ast"
	"go/token"
	"go/types"
)

// comparedWithNil returns the names that a condition tests with `== nil` or `!= nil`.
func (p *program) comparedWithNil(condition ast.Expr, operator token.Token) []ast.Expr {
	test, ok := ast.Unparen(condition).(*ast.BinaryExpr)
	if !ok {
		return nil
	}
	switch test.Op {
	case token.LAND, token.LOR:
		left, right := p.comparedWithNil(test.X, operator), p.comparedWithNil(test.Y, operator)
		// In `x == nil || stale` the variable is also replaced later on.
		if test.Op == token.LOR && (left == nil || right == nil) {
			return nil
		}
		return append(left, right...)
	case operator:
		if p.info.Types[test.Y].IsNil() && p.variable(test.X) != nil {
			return []ast.Expr{test.X}
		}
		if p.info.Types[test.X].IsNil() && p.variable(test.Y) != nil {
			return []ast.Expr{test.Y}
		}
	}
	return nil
}

func (p *program) assigns(body *ast.BlockStmt, v *types.Var) bool {
	for node := range ast.Preorder(body) {
		if assignment, ok := node.(*ast.AssignStmt); ok {
			for _, target := range assignment.Lhs {
				if p.variable(target) == v {
					return true
				}
			}
		}
	}
	return false
}

// whileInitialising walks code that runs only while the names are nil. A fresh
// instance runs that code again, so nothing it puts in them is missed.
func (f *frame) whileInitialising(names []ast.Expr, walk func()) {
	for _, name := range names {
		f.initialising[f.variable(name)]++
	}
	walk()
	for _, name := range names {
		f.initialising[f.variable(name)]--
	}
}

// nilAfter returns the name that `if x != nil { return x }` leaves nil for the rest of its block.
func (p *program) nilAfter(statement ast.Stmt) []ast.Expr {
	guard, ok := statement.(*ast.IfStmt)
	if !ok || !leaves(guard.Body.List) {
		return nil
	}
	if test, ok := ast.Unparen(guard.Cond).(*ast.BinaryExpr); !ok || test.Op != token.NEQ {
		return nil
	}
	return p.comparedWithNil(guard.Cond, token.NEQ)
}
