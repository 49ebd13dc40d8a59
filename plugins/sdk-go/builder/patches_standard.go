package main

const (
	refuseSocket = "host.RefuseSocket(call, address string)"
	randomSeeded = "random.Seeded(source any)"
	randomUsed   = "random.Used(source any)"
)

var standardPatches = []patch{
	{
		// With a fixed seed, maps have the same order in a replay as in the recorded call.
		Package: "runtime", File: "os_wasip1.go", Function: "readRandom",
		Prologue: "for i := range $1 { $1[i] = byte(i + 1) }; return len($1)",
		Addition: `func oarlockGoroutines(visit func(id uint64, createdAt uintptr, isRunnable bool)) {
	forEachGRace(func(gp *g) {
		if status := readgstatus(gp); status != _Gdead && gp != getg() && !isSystemGoroutine(gp, false) {
			visit(gp.goid, gp.gopc, status == _Grunnable)
		}
	})
}`,
	},
	{
		Package: "runtime", File: "proc.go", Function: "ready",
		Prologue: "for _, id := range oarlockFrozen { if id == $1.goid { return } }",
		Addition: "var oarlockFrozen []uint64\n\nfunc oarlockFreeze(id uint64) { oarlockFrozen = append(oarlockFrozen, id) }",
	},
	{
		Package: "time", File: "sleep.go", Function: "AfterFunc",
		Prologue: "if !oarlockIsNoting { oarlockIsNoting = true; t := AfterFunc($1, $2); oarlockIsNoting = false; oarlockNoteTimer(t.Stop, $2); return t }",
		Hook:     "goroutines.NoteTimer(stop func() bool, run func())",
		Addition: "var oarlockIsNoting bool",
	},
	// The goroutine that waits for signals would never be idle, and a plugin gets none.
	{Package: "os/signal", Function: "Notify", Prologue: "return"},
	{
		Package: "os", Function: "StartProcess", Prologue: "oarlockRefuseProcess($1)",
		Hook: "host.RefuseProcess(name string)",
	},
	{
		Package: "time", File: "zoneinfo_wasip1.go", Function: "initLocal",
		Prologue: `if zone, err := LoadLocation(oarlockZone()); err == nil && zone != UTC { localLoc = *zone; return }`,
		Hook:     "wasi.Zone() string",
	},

	{Package: "math/rand", Directive: "//go:linkname runtime_rand ", Hook: "random.Uint64"},
	{Package: "math/rand", Function: "rngSource.Seed", Prologue: "oarlockSeeded($0)", Hook: randomSeeded},
	{Package: "math/rand", Function: "rngSource.Uint64", Prologue: "oarlockUsed($0)", Hook: randomUsed},
	{Package: "math/rand/v2", Directive: "//go:linkname runtime_rand ", Hook: "random.Uint64"},
	{Package: "math/rand/v2", Function: "NewPCG", Prologue: "{ p := new(PCG); p.Seed($1, $2); return p }"},
	{Package: "math/rand/v2", Function: "PCG.Seed", Prologue: "oarlockSeeded($0)", Hook: randomSeeded},
	{Package: "math/rand/v2", Function: "PCG.Uint64", Prologue: "oarlockUsed($0)", Hook: randomUsed},
	{Package: "math/rand/v2", Function: "NewChaCha8", Prologue: "{ c := new(ChaCha8); c.Seed($1); return c }"},
	{Package: "math/rand/v2", Function: "ChaCha8.Seed", Prologue: "oarlockSeeded($0)", Hook: randomSeeded},
	{Package: "math/rand/v2", Function: "ChaCha8.Uint64", Prologue: "oarlockUsed($0)", Hook: randomUsed},

	// The sockets of wasip1 are a pretence in memory, on which a connection would merely be refused.
	{Package: "net", Function: "socket", Prologue: `oarlockRefuseSocket("a socket", $2)`, Hook: refuseSocket},
	{Package: "net", Function: "Dialer.DialContext", Prologue: `oarlockRefuseSocket("net.Dial", $3)`, Hook: refuseSocket},
	{Package: "net", Function: "ListenConfig.Listen", Prologue: `oarlockRefuseSocket("net.Listen", $3)`, Hook: refuseSocket},
	{Package: "net", Function: "Resolver.dial", Prologue: `oarlockRefuseSocket("net.Lookup", "DNS")`, Hook: refuseSocket},
	{
		Package: "net/http", File: "roundtrip.go", Function: "Transport.RoundTrip", Prologue: "return oarlockRoundTrip($0, $1)",
		Hook: "transport.RoundTrip(*Transport, *Request) (*Response, error)",
	},
	{
		Package: "crypto/x509", Function: "NewCertPool",
		Addition: `func (s *CertPool) OarlockCertificates() (all [][]byte) {
	for _, each := range s.lazyCerts {
		if certificate, err := each.getCert(); err == nil {
			all = append(all, certificate.Raw)
		}
	}
	return all
}`,
	},
}
