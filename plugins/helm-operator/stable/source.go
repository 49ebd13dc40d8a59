package stable

import (
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"
)

// ErrUnfinished ends a render that must be repeated in another reconcile, once the memory has been stored.
var ErrUnfinished = errors.New("keys are still being made")

// Source answers the calls of one render.
type Source struct {
	// KeepsExpiring turns off the renewal of certificates.
	KeepsExpiring bool
	// IsUnfinished is set when a function has failed with ErrUnfinished, which the engine does not pass on.
	IsUnfinished bool
	// RenewAt is when the first of the certificates in use is due.
	RenewAt int64
	// Count is that of the calls so far.
	Count int

	memory    *Memory
	now       time.Time
	isProbe   bool
	templates []frame
	generator *rand.ChaCha8
	// work is what the search for primes has cost.
	work int
}

// frame counts the calls in one run of a template.
type frame struct {
	template string
	calls    map[string]int
}

func NewSource(memory *Memory, now time.Time) *Source {
	return &Source{memory: memory, now: now}
}

// NewProbe gives values that no release has, which show where in the objects each draw ends up.
// Its keys are of a cheap type, and every part of its time is another.
func NewProbe(now time.Time) *Source {
	return &Source{memory: &Memory{}, now: now.AddDate(1, 1, 1).Add(time.Hour + time.Minute + time.Second), isProbe: true}
}

// enter begins a template. One that is also included, as for a checksum, gets the same values both times.
func (s *Source) enter(template string) string {
	s.templates = append(s.templates, frame{template, map[string]int{}})
	return ""
}

func (s *Source) leave() string {
	s.templates = s.templates[:len(s.templates)-1]
	return ""
}

// Wrap makes a template tell the source when it runs. No line moves, so errors name the right one.
func Wrap(name string, text []byte) []byte {
	return fmt.Appendf(nil, "{{oarlockEnter %q}}%s{{oarlockLeave}}", name, text)
}

func (s *Source) random() *rand.ChaCha8 {
	if s.generator == nil {
		var seed [32]byte
		cryptorand.Read(seed[:])
		s.generator = rand.NewChaCha8(seed)
	}
	return s.generator
}

// draw gives what this call gave in earlier renders, or else what create makes.
func (s *Source) draw(call, of string, create func() ([]string, error)) ([]string, error) {
	if len(s.templates) == 0 {
		s.enter("")
	}
	current := s.templates[len(s.templates)-1]
	key := fmt.Sprintf("%s %s #%d", current.template, call, current.calls[call])
	current.calls[call]++
	s.Count++

	draw, found := s.memory.Draws[key]
	isDue := !s.KeepsExpiring && draw.RenewAt != 0 && draw.RenewAt <= s.now.Unix()
	if !found || isDue || (draw.Of != of && draw.Of != unknownArguments) {
		values, err := create()
		if err != nil {
			s.IsUnfinished = s.IsUnfinished || errors.Is(err, ErrUnfinished)
			return nil, err
		}
		draw = Draw{Values: values, RenewAt: renewalOf(values)}
	}
	draw.Of = of
	s.memory.remember(key, draw)
	if draw.RenewAt != 0 && (s.RenewAt == 0 || draw.RenewAt < s.RenewAt) {
		s.RenewAt = draw.RenewAt
	}
	return draw.Values, nil
}

func (s *Source) drawText(call, of string, create func() (string, error)) (string, error) {
	values, err := s.draw(call, of, func() ([]string, error) {
		text, err := create()
		return []string{text}, err
	})
	if err != nil {
		return "", err
	}
	return values[0], nil
}
