//go:build wasip1 && go1.24

// Package random keeps math/rand from giving the same numbers in every call, as it would from a snapshot.
package random

import (
	"encoding/binary"
	"math/rand"
	randv2 "math/rand/v2"

	"oarlock.dev/guest/host"
)

var (
	global *randv2.ChaCha8
	// stale holds the generators that were seeded before the snapshot, and not since.
	stale map[any]struct{}
)

func seed() (bytes [32]byte) {
	host.Random(bytes[:])
	return bytes
}

// Uint64 is behind the top-level functions of both packages.
func Uint64() uint64 {
	if global == nil {
		global = randv2.NewChaCha8(seed())
	}
	return global.Uint64()
}

func Seeded(source any) {
	if host.Current != host.Starting {
		delete(stale, source)
	} else if stale == nil {
		stale = map[any]struct{}{source: {}}
	} else {
		stale[source] = struct{}{}
	}
}

func Used(source any) {
	if host.Current == host.Starting {
		return
	}
	if _, isStale := stale[source]; !isStale {
		return
	}
	bytes := seed()
	first, second := binary.LittleEndian.Uint64(bytes[:]), binary.LittleEndian.Uint64(bytes[8:])
	switch source := source.(type) {
	case rand.Source:
		source.Seed(int64(first))
	case *randv2.PCG:
		source.Seed(first, second)
	case *randv2.ChaCha8:
		source.Seed(bytes)
	}
}

// Forget drops the global generator before the snapshot, so that each call seeds its own.
func Forget() {
	global = nil
}
