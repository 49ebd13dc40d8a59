package state

import (
	"go/ast"
	"go/types"
)

const (
	controllerRuntime = "sigs.k8s.io/controller-runtime/pkg/"
	admissionPackage  = controllerRuntime + "webhook/admission"
)

// entry is a function that controller-runtime calls.
type entry struct {
	*function
	name     string
	receiver *types.TypeName // This is nil unless the receiver outlives the call.
}

type entryKind int

const (
	notAnEntry entryKind = iota
	onLastingReceiver
	onAPIObject
)

func (p *program) entries() (found []entry) {
	for _, f := range p.functions {
		switch kindOfEntry(f) {
		case onLastingReceiver:
			found = append(found, p.methodEntry(f))
		case onAPIObject:
			found = append(found, entry{function: f, name: displayName(f)})
		}
	}
	seen := map[types.Object]bool{}
	p.inspect(func(node ast.Node, within *function) {
		for _, callback := range p.callbacks(node) {
			found = append(found, p.resolve(source{callback, within}, seen)...)
		}
	})
	return found
}

func (p *program) methodEntry(f *function) entry {
	e := entry{function: f, name: displayName(f)}
	if receiver := f.signature.Recv(); receiver != nil {
		// A step that a reconciler builds afresh often has a Reconcile method too.
		if name := typeName(receiver.Type()); !p.setup.onlyCallsMake(name) {
			e.receiver = name
		}
	}
	return e
}

func kindOfEntry(f *function) entryKind {
	receiver, results := f.signature.Recv(), f.signature.Results()
	if receiver == nil {
		return notAnEntry
	}
	takesContext := takes(f, "context", "Context")
	returnsError := results.Len() > 0 && isType(results.At(results.Len()-1).Type(), "", "error")
	lasting := false
	switch f.object.Name() {
	case "Reconcile":
		lasting = takesContext && returnsError
	case "Default", "ValidateCreate", "ValidateUpdate", "ValidateDelete", "ConvertTo", "ConvertFrom":
		if !takesContext && isAPIObject(receiver.Type()) {
			return onAPIObject
		}
		lasting = takesContext && returnsError
	case "Handle":
		lasting = takes(f, admissionPackage, "Request")
	case "Create", "Update", "Delete", "Generic":
		lasting = takes(f, controllerRuntime+"event", "")
	}
	if lasting {
		return onLastingReceiver
	}
	return notAnEntry
}

// takes reports whether a parameter has the given type. An empty name matches any.
func takes(f *function, path, name string) bool {
	for parameter := range f.signature.Params().Variables() {
		if p, n := qualified(parameter.Type()); p == path && (name == "" || n == name) {
			return true
		}
	}
	return false
}

func isAPIObject(t types.Type) bool {
	method, _, _ := types.LookupFieldOrMethod(t, true, nil, "DeepCopyObject")
	return method != nil
}

// callbacks returns the expressions that this node hands to controller-runtime to call.
func (p *program) callbacks(node ast.Node) []ast.Expr {
	switch node := node.(type) {
	case *ast.CallExpr:
		if takesCallbacks(p.named(node.Fun)) {
			return node.Args
		}
	case *ast.CompositeLit:
		if name := typeName(p.typeOf(node)); name != nil && takesCallbacks(name) {
			return node.Elts
		}
	case *ast.AssignStmt:
		for _, target := range node.Lhs {
			if field := p.variable(target); field != nil && takesCallbacks(field) {
				return node.Rhs
			}
		}
	}
	return nil
}

func takesCallbacks(object types.Object) bool {
	switch packagePath(object) {
	case controllerRuntime + "handler", controllerRuntime + "predicate", controllerRuntime + "reconcile":
		return true
	case admissionPackage:
		return object.Name() == "HandlerFunc"
	}
	return false
}

func displayName(f *function) string {
	receiver := f.signature.Recv()
	if receiver == nil {
		return f.object.Name()
	}
	_, name := qualified(receiver.Type())
	if is[*types.Pointer](receiver.Type()) {
		name = "(*" + name + ")"
	}
	return name + "." + f.object.Name()
}
