package state

import "testing"

const cacheType = `type C struct{ items map[int]int; n int }
	func (c *C) put() { c.items[1] = len(c.items) }
	func (c *C) count() { c.n++; use(c.n) }
	`

func TestWrites(t *testing.T) {
	run(t, []example{
		{"assignment", "n int", "if ok { r.n = 1 }; use(r.n)", "", "R.n"},
		{"operators", "a, b int", "r.a++; r.b += 2; use(r.a, r.b)", "", "R.a R.b"},
		{"global", "", "n++; use(n)", "var n int", "n"},
		{"anonymous struct", "", "s.n++; use(s.n)", "var s struct{ n int }", "s"},
		{"maps", "a, b, c, d map[int]int", "r.a[1] = 1; delete(r.b, 1); use(r.a, r.b, r.c, r.d); clear(r.c); maps.Copy(r.d, r.a)", "", "R.a R.b R.c R.d"},
		{"append", "s []int", "r.s = append(r.s, 1); use(r.s)", "", "R.s"},
		{"send", "c chan int", "r.c <- 1", "", "R.c"},
		{"whole receiver", "", "*r = R{}", "func main() { use(&R{}) }", "R"},
		{"remembered for comparison", "last int", "if r.same() { return nil }; r.last = 1", "func (r *R) same() bool { return r.last == 1 }", "R.last"},
		{"lazy container", "m map[int]int", "if r.m == nil { r.m = map[int]int{} }; r.m[1] = r.m[2]", "", "R.m"},
		{"lazy entry", "m map[int]*int", "if r.m[1] == nil { r.m[1] = new(int) }", "", "R.m"},
		{"sync.Map", "m sync.Map", "r.m.Store(1, 1); r.m.Load(1)", "", "R.m"},
		{"embedded sync.Map", "sync.Map", "r.Store(1, 1); r.Load(1)", "", "R.Map"},
		{"atomics", "a atomic.Int64; b int64", "use(r.a.Add(1), atomic.AddInt64(&r.b, 1))", "", "R.a R.b"},
		{"set", "s sets.Set[int]", "r.s.Insert(1); r.s.Has(1)", "", "R.s"},
		{"queue", "q workqueue.Interface", "r.q.Add(r.q.Len())", "", "R.q"},
		{"LRU", "c *lru.Cache", "r.c.Add(1, r.c.Get(1))", "", "R.c"},
		{"generator", "g *rand.PCG", "use(r.g.Uint64())", "", "R.g"},
		{"read under another name", "m map[int]int", "r.m[1] = 1", "func setup(m map[int]int) { use(&R{m: m}) }", "R.m"},
		{"read by an encoder", "s S", "r.s.N++; use(r.s)", "type S struct{ N int `json:\"n\"` }", "S.N"},
	})
}

func TestRoutesToMemory(t *testing.T) {
	run(t, []example{
		{"pointer field", "c *C", "r.c.put()", cacheType, "C.items"},
		{"struct field", "c C", "r.c.count()", cacheType, "C.n"},
		{"embedded", "C", "r.count()", cacheType, "C.n"},
		{"map in a copy", "c C", "c := r.c; c.put(); c.count()", cacheType, "C.items"},
		{"alias", "m map[int]int", "m := r.m; m[1] = 1", "", "R.m"},
		{"alias on one path", "m map[int]int", "m := r.m; if ok { m = nil }; m[1] = 1", "", "R.m"},
		{"address", "n int", "p := &r.n; *p++", "", "R.n"},
		{"argument", "m map[int]int", "put(r.m)", "func put(m map[int]int) { m[1] = 1 }", "R.m"},
		{"variadic argument", "c *C", "all(nil, r.c)", cacheType + "func all(cs ...*C) { for _, c := range cs { c.count() } }", "C.n"},
		{"result", "c *C", "c, _ := r.get(); c.count()", cacheType + "func (r *R) get() (*C, error) { return r.c, nil }", "C.n"},
		{"loaded", "m sync.Map", "v, _ := r.m.Load(1); switch c := v.(type) { case *C: c.count() }", cacheType, "C.n"},
		{"scope of the call", "c *C", "s := &S{r: r}; s.run()", cacheType + "type S struct{ r *R; n int }; func (s *S) run() { s.n++; use(s.n); s.r.c.put() }", "C.items"},
		{"interface", "i interface{ put(); count() }", "r.i.put()", cacheType + "type D struct{ n int }; func (d *D) put() { d.n++; use(d.n) }", "C.items"},
		{"method value", "c *C", "use(r.c.count)", cacheType, "C.n"},
		{"method expression", "c *C", "(*C).count(r.c)", cacheType, "C.n"},
		{"literal", "n int", "go func() { r.n++ }(); use(r.n)", "", "R.n"},
		{"function in a field", "f func()", "r.f()", "func setup() { n := 0; use(&R{f: func() { n++; use(n) }}) }", "n"},
		{"table of functions", "", "table[1]()", "var n int; var f = func() { n++; use(n) }; var table = map[int]func(){1: f}", "n"},
		{"generic", "i interface{ put(int) }", "r.i.put(1)", "type G[T any] struct{ v T }; func (g *G[T]) put(v T) { use(g.v); g.v = v }", "G.v"},
		{"recursion", "n int", "(&L{r: r}).grow()", "type L struct{ next *L; r *R }; func (l *L) grow() { (&L{l, l.r}).grow(); l.r.n++; use(l.r.n) }", "R.n"},
	})
}

func TestHarmlessWrites(t *testing.T) {
	run(t, []example{
		{"locks and pools", "mu sync.Mutex; p sync.Pool", "r.mu.Lock(); r.p.Put(r.p.Get())", "", ""},
		{"lock per key", "m map[int]*sync.Mutex; s sync.Map", "r.m[1] = r.m[2]; delete(r.m, 1); use(r.s.LoadOrStore(1, &sync.Mutex{}))", "", ""},
		{"once", "o sync.Once; n int", "r.o.Do(func() { r.n = 1 }); r.o.Do(r.set); use(r.n)", "func (r *R) set() { r.n = 2 }", ""},
		{"lazy", "m map[int]int", "if r.m == nil { r.m = map[int]int{}; r.m[1] = 1 }; use(r.m)", "", ""},
		{"lazy getter", "p *int", "r.get()", "func (r *R) get() *int { if r.p != nil { return r.p }; r.p = new(int); return r.p }", ""},
		{"logger and client", "l logr.Logger; c client.Client", `r.l = r.l.WithName(""); r.c.Delete(1); r.c = nil`, "", ""},
		{"value receiver", "n int", "r.bump()", "func (r R) bump() { r.n++; use(r.n) }", ""},
		{"scratch", "c *C", "r.c = &C{}; r.c.put(); r.c.count()", cacheType, ""},
		{"scratch global", "", "s = s[:0]; s = append(s, 1); use(s)", "var s []int", ""},
		{"made in the call", "c *C", "c := &C{}; c.put(); var d C; d.count(); use(r.c)", cacheType, ""},
		{"cloned", "m map[int]int", "m := r.m; m = maps.Clone(m); m[1] = 1", "", ""},
		{"cloned on every path", "m map[int]int", "m := r.m; if ok { m = nil } else { m = maps.Clone(m) }; m[1] = 1", "", ""},
		{"cloned in a copy", "c C", "c := r.c; c.items = maps.Clone(c.items); c.put()", cacheType, ""},
		{"shared helper", "m map[int]int", "use(same(r.m)); same(map[int]int{})[1] = 1", "func same(m map[int]int) map[int]int { return m }", ""},
		{"deep copy", "c *C", "r.c.DeepCopy().count()", cacheType + "func (c *C) DeepCopy() *C { return c }", ""},
		{"never read", "n int; s []int; m map[int]int; a atomic.Int64", "r.n++; r.s = append(r.s, 1); r.m[1] = 1; delete(r.m, 1); r.a.Add(1)", "func setup() { use(&R{m: map[int]int{}}) }", ""},
		{"setup only", "n int", "use(r.n)", "func (r *R) Setup() { r.n = 1 }", ""},
	})
}
