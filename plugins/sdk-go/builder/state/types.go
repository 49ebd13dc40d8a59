package state

import (
	"go/ast"
	"go/types"
)

// typeName returns the name of a type, or of the type that it points to.
func typeName(t types.Type) *types.TypeName {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if named, ok := types.Unalias(t).(*types.Named); ok {
		return named.Obj()
	}
	return nil
}

// qualified returns a type's package path and name, which are empty if it has none.
func qualified(t types.Type) (path, name string) {
	if object := typeName(t); object != nil {
		return packagePath(object), object.Name()
	}
	return "", ""
}

func isType(t types.Type, path, name string) bool {
	p, n := qualified(t)
	return p == path && n == name
}

func packagePath(object types.Object) string {
	if object == nil || object.Pkg() == nil {
		return ""
	}
	return object.Pkg().Path()
}

// is reports whether a type's underlying type is a Kind.
func is[Kind types.Type](t types.Type) bool {
	_, ok := t.Underlying().(Kind)
	return ok
}

// isReference reports whether a copy of such a value shares memory with the original.
func isReference(t types.Type) bool {
	return is[*types.Pointer](t) || is[*types.Map](t) || is[*types.Slice](t) ||
		is[*types.Chan](t) || is[*types.Interface](t)
}

// elementType returns the type that a map, slice or array holds, or else nil.
func elementType(t types.Type) types.Type {
	switch t := t.Underlying().(type) {
	case *types.Map:
		return t.Elem()
	case *types.Slice:
		return t.Elem()
	case *types.Array:
		return t.Elem()
	}
	return nil
}

// fieldAt returns a field of a struct, or of the struct that a pointer points to.
func fieldAt(t types.Type, index int) *types.Var {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if fields, ok := t.Underlying().(*types.Struct); ok && index < fields.NumFields() {
		return fields.Field(index)
	}
	return nil
}

func isGlobal(v *types.Var) bool {
	return v.Pkg() != nil && v.Parent() == v.Pkg().Scope()
}

func declaredIn(node ast.Node, v *types.Var) bool {
	return node.Pos() <= v.Pos() && v.Pos() < node.End()
}
