//go:build wasip1 && go1.24

package wasi

import (
	"strings"
	"syscall"
	"unsafe"

	"oarlock.dev/guest/host"
)

// buffer is text that needs no heap, which the runtime may not have while it prints.
type buffer struct {
	bytes  [4096]byte
	length int
}

func (b *buffer) String() string {
	return unsafe.String(&b.bytes[0], b.length)
}

var (
	line buffer
	// crash is the line in which the runtime said why it gives up.
	crash buffer
	// firstLine is where the flag package says what is wrong, before it prints the usage and exits.
	firstLine buffer
)

type iovec struct{ address, length uint32 }

// The text may be on the stack, which moves as it grows. So its address is made a pointer before any call.
//
//go:nosplit
func fd_write(fd int32, vector *iovec, _ uint32, written *uint32) syscall.Errno {
	if fd != 1 && fd != 2 {
		return syscall.EBADF
	}
	*written = vector.length
	write(host.View(vector.address, vector.length))
	return 0
}

func write(text []byte) {
	for _, each := range text {
		if each == '\n' || line.length == len(line.bytes) {
			endLine()
		}
		if each != '\n' {
			line.bytes[line.length] = each
			line.length++
		}
	}
}

func endLine() {
	text, level := line.String(), host.Info
	if text == "" {
		return
	}
	if crash.length == 0 && (strings.HasPrefix(text, "panic: ") || strings.HasPrefix(text, "fatal error: ")) {
		crash = line
	}
	// klog starts a line with its level and the date.
	isKlogError := len(text) > 5 && strings.Contains("EF", text[:1]) && strings.Trim(text[1:5], "0123456789") == ""
	if isKlogError && crash.length == 0 {
		host.LastError = strings.Clone(text)
	}
	if isKlogError || crash.length > 0 {
		level = host.Error
	}
	if firstLine.length == 0 && host.Current == host.Starting {
		firstLine = line
	}
	host.Log(level, text, nil)
	line.length = 0
}
