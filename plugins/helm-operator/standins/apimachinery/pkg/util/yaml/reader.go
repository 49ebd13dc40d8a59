// Package yaml splits a values file into its documents.
package yaml

import (
	"bufio"
	"bytes"
	"io"
)

type YAMLReader struct{ lines *bufio.Reader }

func NewYAMLReader(lines *bufio.Reader) *YAMLReader { return &YAMLReader{lines} }

// Read gives the next document, or io.EOF.
func (r *YAMLReader) Read() (document []byte, err error) {
	for err == nil {
		var line []byte
		line, err = r.lines.ReadBytes('\n')
		if !bytes.HasPrefix(line, []byte("---")) {
			document = append(document, line...)
		} else if len(document) > 0 {
			break
		}
	}
	if err == io.EOF && len(document) > 0 {
		err = nil
	}
	return document, err
}
