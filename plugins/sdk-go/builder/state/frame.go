package state

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
)

// maxWalks bounds how often one function is walked with different arguments,
// which keeps the time linear in the size of the code.
const maxWalks = 64

// frame is one walk through a function.
type frame struct {
	*analysis
	node ast.Node
	// locals goes by position, which the variables of a type switch's clauses share.
	locals       map[token.Pos]*value
	replaced     map[token.Pos]*value // The locals had these values before the current branch.
	initialising map[*types.Var]int
	signature    *types.Signature
	returned     []*value
}

// walk reports a function's writes for these arguments, and returns its results.
func (a *analysis) walk(callee *function, receiver *value, arguments []*value) []*value {
	if callee == nil {
		return nil
	}
	if a.results[callee.node] == nil {
		a.results[callee.node] = map[string][]*value{}
	}
	known, key := a.results[callee.node], fmt.Sprint(receiver, arguments)
	if results, walked := known[key]; walked || len(known) >= maxWalks {
		return results
	}
	known[key] = nil // A recursive call ends here.
	f := &frame{
		analysis:     a,
		node:         callee.node,
		locals:       map[token.Pos]*value{},
		replaced:     map[token.Pos]*value{},
		initialising: map[*types.Var]int{},
	}
	if v := callee.signature.Recv(); v != nil {
		f.set(v.Pos(), receiver)
	}
	known[key] = f.run(callee, arguments)
	return known[key]
}

func (f *frame) run(callee *function, arguments []*value) []*value {
	outerSignature, outerReturned := f.signature, f.returned
	defer func() { f.signature, f.returned = outerSignature, outerReturned }()
	f.signature, f.returned = callee.signature, make([]*value, callee.signature.Results().Len())
	for i := range callee.signature.Params().Len() {
		f.set(callee.signature.Params().At(i).Pos(), nth(arguments, i))
	}
	f.block(callee.body.List)
	return f.returned
}

// inline walks a literal where it stands, since it shares the variables around it.
func (f *frame) inline(literal *ast.FuncLit, arguments []*value) (results []*value) {
	f.branch(func() bool {
		results = f.run(f.literal(literal), arguments)
		return true
	}, skip)
	return results
}

// followFunctions walks the functions that setup left in a long-lived variable.
func (a *analysis) followFunctions(v *types.Var) {
	if len(a.sources[v]) == 0 || a.followed[v] {
		return
	}
	a.followed[v] = true
	for _, e := range a.resolveSources(v, map[types.Object]bool{}) {
		a.enter(e)
	}
}

func (f *frame) set(local token.Pos, v *value) {
	if f.locals[local] == v {
		return
	}
	if _, noted := f.replaced[local]; !noted {
		f.replaced[local] = f.locals[local]
	}
	f.locals[local] = v
}

// route walks one way through a branch, and reports whether the code after the branch follows it.
type route func() bool

func skip() bool { return true }

// branch walks each route from the same locals, and leaves what any of them may leave.
func (f *frame) branch(routes ...route) {
	outer := f.replaced
	merged, changes, continuing := map[token.Pos]*value{}, map[token.Pos]int{}, 0
	for _, walk := range routes {
		f.replaced = map[token.Pos]*value{}
		continues := walk()
		if continues {
			continuing++
		}
		for local, before := range f.replaced {
			if continues {
				merged[local] = either(merged[local], f.locals[local])
				changes[local]++
			}
			f.locals[local] = before
		}
	}
	f.replaced = outer
	for local, v := range merged {
		if changes[local] < continuing {
			v = either(v, f.locals[local])
		}
		f.set(local, v)
	}
}
