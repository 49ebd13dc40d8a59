//go:build wasip1 && go1.24

// Package logs sends what the operator logs through controller-runtime to the host, with its fields.
package logs

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/go-logr/logr"

	"oarlock.dev/guest/host"
)

// Wrap keeps the verbosity of the operator's logger, and nothing else of it.
func Wrap(logger logr.Logger) logr.Logger {
	return logr.New(&sink{own: logger})
}

type sink struct {
	own    logr.Logger
	name   string
	values []any
}

// The host already adds what these fields say to every line.
var redundant = []any{"reconcileID", "controllerGroup", "controllerKind"}

func (*sink) Init(logr.RuntimeInfo) {}

func (s *sink) Enabled(level int) bool {
	return s.own.V(level).Enabled()
}

func (s *sink) WithName(name string) logr.LogSink {
	if s.name != "" {
		name = s.name + "." + name
	}
	return &sink{s.own, name, s.values}
}

func (s *sink) WithValues(values ...any) logr.LogSink {
	return &sink{s.own, s.name, slices.Concat(s.values, values)}
}

func (s *sink) Info(level int, message string, values ...any) {
	if level > 0 {
		host.Log(host.Debug, message, s.fields(values))
	} else {
		host.Log(host.Info, message, s.fields(values))
	}
}

func (s *sink) Error(err error, message string, values ...any) {
	host.LastError = message
	fields := s.fields(values)
	if err != nil {
		host.LastError += ": " + text(err)
		fields = append(fields, "error", text(err))
	}
	host.Log(host.Error, message, fields)
}

func (s *sink) fields(values []any) (fields host.Pairs) {
	if s.name != "" {
		fields = append(fields, "logger", s.name)
	}
	for _, each := range [][]any{s.values, values} {
		for ; len(each) > 1; each = each[2:] {
			if key := text(each[0]); !slices.Contains(redundant, any(key)) {
				fields = append(fields, key, text(each[1]))
			}
		}
	}
	return fields
}

func text(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case error, fmt.Stringer:
		// A direct call of the method could panic on a nil pointer, and fmt recovers from that.
		return fmt.Sprint(value)
	}
	if encoded, err := json.Marshal(value); err == nil {
		return string(encoded)
	}
	return fmt.Sprintf("%+v", value)
}
