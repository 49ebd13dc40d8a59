package state

import (
	"go/ast"
	"go/token"
	"go/types"
)

// evaluate walks an expression and returns the long-lived memory that it refers to.
func (f *frame) evaluate(e ast.Expr) *value {
	if e == nil {
		return nil
	}
	return carriedBy(f.typeOf(e), f.locate(e).value)
}

// carriedBy drops a value whose type cannot refer to anything that matters.
func carriedBy(t types.Type, v *value) *value {
	if v == nil || is[*types.Basic](t) || isHarmless(t) {
		return nil
	}
	return v
}

// evaluateAll also spreads the results of a single call.
func (f *frame) evaluateAll(list []ast.Expr) (values []*value) {
	if len(list) == 1 {
		if call, ok := ast.Unparen(list[0]).(*ast.CallExpr); ok {
			return f.call(call)
		}
	}
	for _, e := range list {
		values = append(values, f.evaluate(e))
	}
	return values
}

func nth(values []*value, index int) *value {
	if index < len(values) {
		return values[index]
	}
	return nil
}

// compute evaluates an expression that names no place.
func (f *frame) compute(e ast.Expr) *value {
	// Whoever is given a function may call it.
	if _, ok := f.named(e).(*types.Func); ok {
		f.invoke(e, nil)
		return nil
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.CallExpr:
		return nth(f.call(e), 0)
	case *ast.FuncLit:
		f.inline(e, nil)
	case *ast.CompositeLit:
		return f.composite(e)
	case *ast.TypeAssertExpr:
		return f.evaluate(e.X)
	case *ast.UnaryExpr:
		if operand := f.locate(e.X); e.Op == token.AND {
			return operand.address()
		}
	case *ast.BinaryExpr:
		f.evaluate(e.X)
		f.evaluate(e.Y)
	case *ast.SliceExpr:
		f.evaluateAll([]ast.Expr{e.Low, e.High, e.Max})
		whole := f.locate(e.X)
		if is[*types.Array](f.typeOf(e.X)) {
			return heldBy(whole.holder)
		}
		return whole.value
	}
	return nil
}

func (f *frame) composite(literal *ast.CompositeLit) (made *value) {
	for i, element := range literal.Elts {
		field, e := f.literalElement(literal, i)
		if pair, ok := element.(*ast.KeyValueExpr); ok && field == nil {
			f.evaluate(pair.Key)
		}
		switch part := f.evaluate(e); {
		case part == nil:
		case field != nil:
			made = made.with(field.Origin(), part)
		default:
			made = made.with(elements, either(made.anyElement(), part))
		}
	}
	// An element of a []*T leaves out its &T.
	if is[*types.Pointer](f.typeOf(literal)) {
		return place{value: made}.address()
	}
	return made
}
