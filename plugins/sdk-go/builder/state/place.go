package state

import (
	"go/ast"
	"go/types"
)

// place is memory that an expression names.
type place struct {
	value *value
	// holder is set if the place itself is long-lived. A copy of a long-lived
	// struct is not, although its value still leads to long-lived maps.
	holder types.Object
	// store remembers a new value for a place within a local variable.
	store func(*value)
}

func lastingPlace(holder types.Object) place {
	return place{value: heldBy(holder), holder: holder}
}

func (f *frame) locate(e ast.Expr) place {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if v := f.variable(e); v != nil {
			return f.locateVariable(v)
		}
	case *ast.SelectorExpr:
		v, selection := f.variable(e), f.info.Selections[e]
		if v != nil && selection == nil {
			return f.locateVariable(v)
		}
		if v != nil {
			owner, ownerType := f.throughEmbedded(f.locate(e.X), selection)
			return f.locateField(owner, ownerType, v)
		}
	case *ast.StarExpr:
		return f.locate(e.X).dereference()
	case *ast.IndexExpr:
		if f.named(e) == nil {
			f.evaluate(e.Index)
			return f.locate(e.X).element(f.typeOf(e.X))
		}
	}
	return place{value: f.compute(e)}
}

func (f *frame) locateVariable(v *types.Var) place {
	if !isGlobal(v) && declaredIn(f.node, v) {
		return place{value: f.locals[v.Pos()], store: func(x *value) { f.set(v.Pos(), x) }}
	}
	// A handler may reuse its setup function's err variable, but does not mean to keep a value in it.
	if f.isRenewed(v) || !isGlobal(v) && isType(v.Type(), "", "error") {
		return place{}
	}
	f.followFunctions(v)
	return lastingPlace(v)
}

func (f *frame) locateField(owner place, ownerType types.Type, field *types.Var) place {
	field = field.Origin()
	if is[*types.Pointer](ownerType) {
		owner = owner.dereference()
	}
	found := owner.part(field)
	holder := owner.value.lasting()
	if _, isSet := owner.value.part(field); isSet || holder == nil {
		return found
	}
	if f.isRenewed(field) {
		return place{}
	}
	f.followFunctions(field)
	if _, isOwn := f.fieldNames[field]; isOwn {
		holder = field
	}
	if owner.holder != nil {
		return lastingPlace(holder)
	}
	found.value = heldBy(holder)
	return found
}

// throughEmbedded returns the embedded field that a promoted field or method belongs to.
func (f *frame) throughEmbedded(at place, selection *types.Selection) (place, types.Type) {
	t := selection.Recv()
	for _, field := range embeddedFields(selection) {
		at, t = f.locateField(at, t, field), field.Type()
	}
	return at, t
}

// isRenewed reports whether a variable's earlier contents make no difference.
func (f *frame) isRenewed(v *types.Var) bool {
	return f.scratch[v] || f.initialising[v] > 0 || isHarmless(v.Type())
}

func (p place) part(field *types.Var) place {
	var found place
	found.value, _ = p.value.part(field)
	if p.store != nil {
		found.store = func(x *value) { p.store(p.value.with(field, x)) }
	}
	return found
}

func (p place) dereference() place {
	if holder := p.value.lasting(); holder != nil {
		return place{value: p.value, holder: holder}
	}
	return p.part(pointee)
}

func (p place) address() *value {
	if p.holder != nil {
		return heldBy(p.holder)
	}
	return (*value)(nil).with(pointee, p.value)
}

// element ignores what the call put in a container, since an index picks only one of those.
func (p place) element(container types.Type) place {
	if is[*types.Array](container) {
		return place{value: heldBy(p.value.lasting()), holder: p.holder}
	}
	return lastingPlace(p.value.lasting())
}

// anyElement is what a loop over the value may see.
func (v *value) anyElement() *value {
	added, _ := v.part(elements)
	return either(heldBy(v.lasting()), added)
}
