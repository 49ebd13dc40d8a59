package state

import "go/types"

// implementation is a method that an interface call may reach.
type implementation struct {
	owner  *types.Named
	method *types.Selection // The selection starts from a pointer to the owner.
}

type dispatch struct {
	receiver types.Type
	method   string
}

func (p *program) addMethods(name *types.TypeName) {
	owner, ok := name.Type().(*types.Named)
	if !ok || types.IsInterface(owner) {
		return
	}
	for method := range types.NewMethodSet(types.NewPointer(owner)).Methods() {
		if object := method.Obj(); p.own[object.Pkg()] {
			p.methods[object.Name()] = append(p.methods[object.Name()], implementation{owner, method})
		}
	}
}

func isAbstract(method *types.Func) bool {
	receiver := method.Signature().Recv()
	return receiver != nil && types.IsInterface(receiver.Type())
}

// implementations returns the operator's methods that a call on an interface may reach.
func (p *program) implementations(receiver types.Type, method *types.Func) []implementation {
	if !types.IsInterface(receiver) {
		receiver = method.Signature().Recv().Type()
	}
	key := dispatch{receiver, method.Name()}
	found, known := p.dispatched[key]
	if !known {
		for _, candidate := range p.methods[method.Name()] {
			if implements(candidate.owner, receiver) {
				found = append(found, candidate)
			}
		}
		p.dispatched[key] = found
	}
	return found
}

func implements(owner *types.Named, receiver types.Type) bool {
	wanted, pointer := receiver.Underlying().(*types.Interface), types.NewPointer(owner)
	if owner.TypeParams().Len() == 0 && !isGeneric(receiver) {
		return types.Implements(pointer, wanted)
	}
	// Signatures cannot be compared before their type arguments are known.
	for method := range wanted.Methods() {
		found, _, _ := types.LookupFieldOrMethod(pointer, false, method.Pkg(), method.Name())
		match, ok := found.(*types.Func)
		if !ok || match.Signature().Params().Len() != method.Signature().Params().Len() {
			return false
		}
	}
	return true
}

func isGeneric(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.TypeParam:
		return true
	case *types.Named:
		for argument := range t.TypeArgs().Types() {
			if isGeneric(argument) {
				return true
			}
		}
	}
	return false
}

func (i implementation) object() *types.Func {
	return i.method.Obj().(*types.Func).Origin()
}
