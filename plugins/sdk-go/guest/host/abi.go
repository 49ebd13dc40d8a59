//go:build wasip1 && go1.24

// Package host calls Oarlock's WIT imports through the canonical ABI. It imports next to nothing,
// since the runtime calls it before any package is initialised.
package host

import (
	"encoding/binary"
	"strings"
	"unsafe"
)

// arena holds what the host hands over, until it has been copied. The host may not be called from
// cabi_realloc, and the collector reads the clock, so this is not on Go's heap.
var arena struct {
	start, next, end uintptr
	// users counts the replies that are still being copied. Another goroutine may run meanwhile.
	users int
}

//go:linkname sbrk runtime.sbrk
func sbrk(size uintptr) unsafe.Pointer

//go:linkname trap runtime.abort
func trap()

//go:wasmexport cabi_realloc
//go:nosplit
func realloc(_, _, align, size uint32) uint32 {
	at := (arena.next + uintptr(align) - 1) &^ (uintptr(align) - 1)
	if at == 0 || at+uintptr(size) > arena.end {
		const page = 64 << 10
		length := (max(uintptr(size), 2*(arena.end-arena.start), 4*page) + page - 1) &^ (page - 1)
		at = uintptr(sbrk(length))
		arena.start, arena.end = at, at+length
	}
	arena.next = at + uintptr(size)
	return uint32(at)
}

// words is a return area, or a record in the arena.
type words struct {
	_ [0]uint64
	w [8]uint32
}

// reply gives the area for an import's result. Call done once all of it has been copied.
func reply() *words {
	arena.users++
	return new(words)
}

func (*words) done() {
	if arena.users--; arena.users == 0 {
		arena.next = arena.start
	}
	clockIsStale = true
}

func pointer(address uint32) unsafe.Pointer {
	return unsafe.Add(nil, address)
}

// View gives bytes of the memory, without a copy.
func View(address, length uint32) []byte {
	return unsafe.Slice((*byte)(pointer(address)), length)
}

// Words gives the fields of the records in a list, without a copy.
func Words(address, count uint32) []uint32 {
	return unsafe.Slice((*uint32)(pointer(address)), count)
}

func (r *words) text(at int) string {
	return string(View(r.w[at], r.w[at+1]))
}

func (r *words) bytes(at int) []byte {
	return append([]byte(nil), View(r.w[at], r.w[at+1])...)
}

// texts reads a list whose items have so many strings each.
func (r *words) texts(at int, each uint32) []string {
	fields := Words(r.w[at], 2*each*r.w[at+1])
	all := make([]string, len(fields)/2)
	for i := range all {
		all[i] = string(View(fields[2*i], fields[2*i+1]))
	}
	return all
}

// failure reads a result whose payload is aligned to four bytes.
func (r *words) failure() error {
	if byte(r.w[0]) == 0 {
		return nil
	}
	return &Failure{Code: uint16(r.w[1]), Reason: r.text(2), Message: r.text(4)}
}

// Pairs are options, headers or labels: a name, its value, the next name, and so on.
type Pairs []string

func (p Pairs) lower() (unsafe.Pointer, uint32) {
	list, length := lowerTexts(p)
	return list, length / 2
}

// lowerTexts copies the strings and their list into one block on the heap, where nothing moves.
func lowerTexts(texts []string) (unsafe.Pointer, uint32) {
	if len(texts) == 0 {
		return nil, 0
	}
	size := 8 * len(texts)
	texts = append([]string(nil), texts...)
	for i, text := range texts {
		texts[i] = Text(text)
		size += len(texts[i])
	}
	aligned := make([]uint64, size/8+1)
	block := unsafe.Slice((*byte)(unsafe.Pointer(&aligned[0])), 8*len(aligned))[:8*len(texts)]
	for i, text := range texts {
		binary.LittleEndian.PutUint32(block[8*i:], uint32(uintptr(unsafe.Pointer(&block[0])))+uint32(len(block)))
		binary.LittleEndian.PutUint32(block[8*i+4:], uint32(len(text)))
		block = append(block, text...)
	}
	return unsafe.Pointer(&block[0]), uint32(len(texts))
}

// Text makes a string fit to cross. The host refuses one that is not UTF-8, and Go has many.
func Text(text string) string {
	return strings.ToValidUTF8(text, "\uFFFD")
}

// asBytes is for a list<u8>, which crosses as a string does.
func asBytes(bytes []byte) string {
	return unsafe.String(unsafe.SliceData(bytes), len(bytes))
}
