// Package stable makes a template's random values, keys, certificates and times the same in every render of a release.
//
// Each is drawn once from secure randomness, and then remembered. Nothing is derived from a seed, so the
// values of a release that Helm made can be remembered just as well.
package stable

// Memory is what a release has drawn. It is stored in a Secret.
type Memory struct {
	// Draws has each by its template, its function and its place among the calls of that function there.
	Draws map[string]Draw `json:"draws,omitempty"`
	// Pins has each by its place in the objects.
	Pins map[string]Pin `json:"pins,omitempty"`
	// Primes were found for a key that took more than one reconcile to make.
	Primes []string `json:"primes,omitempty"`
	// Learned and Pinned are the last revision by another tool from which draws and pins were taken.
	Learned int `json:"learned,omitempty"`
	Pinned  int `json:"pinned,omitempty"`
}

type Draw struct {
	// Values has one string, or a certificate and its key.
	Values []string `json:"values"`
	// Of is a digest of the arguments that the values follow from, such as the password of a hash. If they
	// change, it is drawn again. It is empty for a value that is merely random.
	Of string `json:"of,omitempty"`
	// RenewAt is in Unix seconds, and zero for what does not expire.
	RenewAt int64 `json:"renewAt,omitempty"`
}

// unknownArguments is the Of of a draw that another tool made. The next render says what they were.
const unknownArguments = "?"

func (m *Memory) remember(key string, draw Draw) {
	if m.Draws == nil {
		m.Draws = map[string]Draw{}
	}
	m.Draws[key] = draw
}

func (m *Memory) IsEmpty() bool {
	return len(m.Draws)+len(m.Pins)+len(m.Primes) == 0
}

// Values gives all that has been drawn, so that it can be kept out of messages.
func (m *Memory) Values() (all []string) {
	for _, draw := range m.Draws {
		all = append(all, draw.Values...)
	}
	return all
}
