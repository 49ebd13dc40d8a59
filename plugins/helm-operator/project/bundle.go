// Package project loads watches.yaml and its charts. That is done once, so every reconcile finds them in memory.
package project

import (
	"bytes"
	"errors"
	"strconv"
)

// Files holds watches.yaml, and each file of the chart of its Nth entry as `N/path`.
type Files map[string][]byte

// Unbundle reads what `oarlock build` wrote: for each file its name, a zero, its length, a zero and its bytes.
func Unbundle(bundle []byte) (Files, error) {
	files := Files{}
	for len(bundle) > 0 {
		name, rest, _ := bytes.Cut(bundle, []byte{0})
		digits, rest, _ := bytes.Cut(rest, []byte{0})
		length, err := strconv.Atoi(string(digits))
		if err != nil || length < 0 || length > len(rest) {
			return nil, errors.New("the bundle of charts is damaged")
		}
		files[string(name)], bundle = rest[:length:length], rest[length:]
	}
	return files, nil
}
