package state

import (
	"go/ast"
	"go/types"
)

// call walks a call and returns its results.
func (f *frame) call(call *ast.CallExpr) []*value {
	callee := f.named(call.Fun)
	if runsOnce(callee) {
		return nil
	}
	arguments := f.evaluateAll(call.Args)
	if f.info.Types[call.Fun].IsType() {
		return []*value{carriedBy(f.typeOf(call), nth(arguments, 0))}
	}
	if holder := nth(arguments, 0).lasting(); holder != nil && writesFirstArgument(callee) {
		f.reportIfRead(holder, call.Pos())
	}
	if f.builtin(call) == "append" {
		return []*value{appended(arguments, call.Ellipsis.IsValid())}
	}
	if signature, ok := f.typeOf(call.Fun).Underlying().(*types.Signature); ok && signature.Variadic() {
		if last := signature.Params().Len() - 1; !call.Ellipsis.IsValid() && last < len(arguments) {
			rest := appended(append([]*value{nil}, arguments[last:]...), false)
			arguments = append(arguments[:last:last], rest)
		}
	}
	if literal, ok := ast.Unparen(call.Fun).(*ast.FuncLit); ok {
		return f.inline(literal, arguments)
	}
	if _, ok := callee.(*types.Func); !ok {
		f.evaluate(call.Fun)
		return nil
	}
	if f.storesHarmless(call) {
		return nil
	}
	return f.invoke(call.Fun, arguments)
}

// appended treats the result of append as a new slice, as the code that calls it does.
func appended(arguments []*value, spread bool) *value {
	element := nth(arguments, 0).anyElement()
	for i := 1; i < len(arguments); i++ {
		added := arguments[i]
		if spread {
			added = added.anyElement()
		}
		element = either(element, added)
	}
	return (*value)(nil).with(elements, element)
}

// storesHarmless recognises the likes of `locks.LoadOrStore(key, &sync.Mutex{})`.
func (f *frame) storesHarmless(call *ast.CallExpr) bool {
	method := f.named(call.Fun).(*types.Func)
	return !f.own[method.Pkg()] && writesReceiver(method) &&
		len(call.Args) > 0 && isHarmless(f.typeOf(call.Args[len(call.Args)-1]))
}

// invoke walks the function or method that an expression names.
func (f *frame) invoke(name ast.Expr, arguments []*value) []*value {
	callee := f.named(name).(*types.Func)
	selector, _ := ast.Unparen(name).(*ast.SelectorExpr)
	selection := f.info.Selections[selector]
	switch {
	case selection == nil && wrapsFirstArgument(callee):
		return []*value{heldBy(nth(arguments, 0).lasting())}
	case selection == nil:
		return f.walk(f.declared[callee], nil, arguments)
	case selection.Kind() == types.MethodExpr:
		return f.invokeMethod(name, place{value: nth(arguments, 0)}, selection, arguments[min(1, len(arguments)):])
	}
	return f.invokeMethod(name, f.locate(selector.X), selection, arguments)
}

func (f *frame) invokeMethod(name ast.Expr, at place, selection *types.Selection, arguments []*value) []*value {
	method := selection.Obj().(*types.Func)
	receiver, receiverType := f.receiver(at, selection)
	var results []*value
	if holder := receiver.lasting(); holder != nil && !f.own[method.Pkg()] {
		if writesReceiver(method) {
			f.reportIfRead(holder, name.Pos())
		}
		if returnsContents(method) {
			results = []*value{heldBy(holder)}
		}
	}
	if !isAbstract(method) {
		return eitherResults(results, f.walk(f.declared[method.Origin()], receiver, arguments))
	}
	// Implementations are selected from a pointer, while an interface may hold a struct.
	if _, isPointer := receiver.part(pointee); !isPointer && receiver.lasting() == nil {
		receiver = place{value: receiver}.address()
	}
	for _, i := range f.implementations(receiverType, method) {
		concrete, _ := f.receiver(place{value: receiver}, i.method)
		results = eitherResults(results, f.walk(f.declared[i.object()], concrete, arguments))
	}
	return results
}

// receiver takes the address or the copy that a method call takes implicitly.
func (f *frame) receiver(at place, selection *types.Selection) (*value, types.Type) {
	at, t := f.throughEmbedded(at, selection)
	wantsPointer := is[*types.Pointer](selection.Obj().(*types.Func).Signature().Recv().Type())
	switch isPointer := is[*types.Pointer](t); {
	case wantsPointer && !isPointer:
		return at.address(), t
	case !wantsPointer && isPointer:
		return at.dereference().value, t
	}
	return at.value, t
}

func eitherResults(x, y []*value) []*value {
	results := make([]*value, max(len(x), len(y)))
	for i := range results {
		results[i] = either(nth(x, i), nth(y, i))
	}
	return results
}
