//go:build wasip1 && go1.24

// Package wasi is what the standard library calls in place of WASI preview 1. Its functions have the
// names and the signatures of the imports, and each returns an errno. The builder links them in.
//
// The runtime calls some before any package is initialised, so no variable here has a computed value.
package wasi

import (
	"strconv"
	"syscall"
	"unsafe"

	"oarlock.dev/guest/host"
)

func sizes(texts []string, count, size *uint32) syscall.Errno {
	*count, *size = uint32(len(texts)), 0
	for _, text := range texts {
		*size += uint32(len(text)) + 1
	}
	return 0
}

func terminated(texts []string, addresses *uint32, buffer *byte) syscall.Errno {
	for i, text := range texts {
		unsafe.Slice(addresses, len(texts))[i] = uint32(uintptr(unsafe.Pointer(buffer)))
		copy(unsafe.Slice(buffer, len(text)), text)
		if i+1 < len(texts) {
			buffer = (*byte)(unsafe.Add(unsafe.Pointer(buffer), len(text)+1))
		}
	}
	return 0
}

func args_sizes_get(count, size *uint32) syscall.Errno {
	return sizes(host.Arguments(), count, size)
}

func args_get(addresses *uint32, buffer *byte) syscall.Errno {
	return terminated(host.Arguments(), addresses, buffer)
}

func environ_sizes_get(count, size *uint32) syscall.Errno {
	return sizes(host.Environment(), count, size)
}

func environ_get(addresses *uint32, buffer *byte) syscall.Errno {
	return terminated(host.Environment(), addresses, buffer)
}

// Zone names the local time zone.
func Zone() string {
	name, _ := syscall.Getenv("TZ")
	return name
}

//go:nosplit
func clock_time_get(_ uint32, _ uint64, time *uint64) syscall.Errno {
	*time = host.Now()
	return 0
}

// poll_oneoff only ever waits for the clock, since no file here can block.
//
//go:nosplit
func poll_oneoff(subscription, _ unsafe.Pointer, _ uint32, events *uint32) syscall.Errno {
	const timeoutOffset = 24
	if timeout := *(*uint64)(unsafe.Add(subscription, timeoutOffset)); timeout > 0 {
		host.Sleep(timeout)
	}
	*events = 0
	return 0
}

func sched_yield() syscall.Errno {
	return 0
}

func random_get(buffer *byte, length uint32) syscall.Errno {
	host.Random(unsafe.Slice(buffer, length))
	return 0
}

func proc_exit(code int32) {
	endLine()
	if crash.length > 0 {
		host.Crash(crash.String())
	}
	cause := host.LastError
	if cause == "" {
		cause = firstLine.String()
	}
	host.Crash("the operator exited with code " + strconv.Itoa(int(code)) + ": " + cause)
}
