package state

import (
	"fmt"
	"strings"
	"testing"
)

func TestEntryPoints(t *testing.T) {
	const (
		w    = "type W struct{ n int }; func (w *W) "
		bump = " { w.n++; use(w.n); panic(0) };"
		step = w + "Reconcile(context.Context) error" + bump
	)
	run(t, []example{
		{name: "defaulter", rest: w + "Default(context.Context, any) error" + bump, want: "W.n"},
		{name: "validator", rest: w + "ValidateCreate(context.Context, any) ([]string, error)" + bump, want: "W.n"},
		{name: "admission handler", rest: w + "Handle(context.Context, admission.Request) any" + bump, want: "W.n"},
		{name: "other handler", rest: w + "Handle(context.Context) any" + bump},
		{name: "defaults of options", rest: "var n int;" + w + "Default() { n++; use(n) }"},
		{name: "API object", rest: "var n int;" + w + "Default() { w.n++; n++; use(n, w.n) }; func (*W) DeepCopyObject() {}", want: "n"},
		{name: "custom predicate", rest: w + "Create(event.CreateEvent) bool" + bump, want: "W.n"},
		{name: "step made in the call", body: "(&W{}).Reconcile(ctx)", rest: step + "var _ any = &W{}"},
		{name: "step made at setup", fields: "w *W", body: "r.w.Reconcile(ctx)", rest: step + "func main() { use(&R{w: &W{}}) }", want: "W.n"},
		{name: "method as a handler", rest: w + "find()" + bump + "func main() { handler.EnqueueRequestsFromMapFunc(new(W).find) }", want: "W.n"},
		{name: "captured variable", want: "seen", rest: `func main() {
			seen := map[int]bool{}
			use(predicate.Funcs{CreateFunc: func() { local := 0; local++; seen[local] = !seen[1] }})
		}`},
		{name: "captured receiver", fields: "n int", want: "R.n", rest: `func (r *R) Setup() {
			var p predicate.Funcs
			p.CreateFunc = func() { r.n++; use(r.n) }
			use(p)
		}`},
		{name: "captured scratch", rest: `func main() {
			var n int
			var err error
			handler.EnqueueRequestsFromMapFunc(func() { n = 1; if ok { err = nil }; use(n, err) })
		}`},
		{name: "through a factory and a wrapper", want: "n", rest: `
			func counter() func() { n := 0; return func() { n++; use(n) } }
			func watch(f func()) { handler.EnqueueRequestsFromMapFunc(func() { f() }) }
			func main() { watch(counter()) }`},
		{name: "queue of a handler", rest: w + "Create(_ event.CreateEvent, q workqueue.Interface) { q.Add(q.Len()) }"},
	})
}

func TestFindingAcrossPackages(t *testing.T) {
	findings := newFixture(t).
		add("store", "var N int\nfunc First() { N++ }\nfunc Second() { N-- }").
		add("op", `import "store";`+example{body: "store.Second(); store.First(); use(store.N)"}.source()).
		find()
	const want = "[{store.N store.go:2:16 (*R).Reconcile}]"
	if got := fmt.Sprint(findings); got != want {
		t.Errorf("found %s, want %s", got, want)
	}
}

// Each function calls the next with two different arguments, so the paths double at every step.
func TestBranchingCallsFinish(t *testing.T) {
	const depth = 100
	var chain strings.Builder
	for i := range depth {
		fmt.Fprintf(&chain, "func f%d(l *L) { f%d(&L{a: l, r: l.r}); f%[2]d(&L{b: l, r: l.r}) }\n", i, i+1)
	}
	fmt.Fprintf(&chain, "type L struct{ r *R; a, b *L }; func f%d(*L) { n++; use(n) }; var n int", depth)
	run(t, []example{{name: "chain", body: "f0(&L{r: r})", rest: chain.String(), want: "n"}})
}
