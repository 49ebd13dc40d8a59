package stable

import (
	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/manifest"
)

// Pin keeps a string that another tool made of a draw in a way that cannot be undone, as by hashing it.
type Pin struct {
	// While is a digest of what the chart renders there. Once it renders something else, that is used.
	While string `json:"while"`
	Value string `json:"value"`
}

// Pin finds the strings that depend on a draw, and that the memory does not yet make as they are stored.
// All three come of the same values. Under another chart, more than the draw may differ, so only Secrets are pinned.
func (m *Memory) Pin(probed, rendered, stored manifest.Leaves, isSameChart bool) {
	m.Pins = map[string]Pin{}
	for place, value := range rendered {
		before, found := stored[place]
		if found && before != value && probed[place] != value && (isSameChart || manifest.IsOfSecret(place)) {
			m.Pins[place] = Pin{While: cluster.Digest(value), Value: before}
		}
	}
}

// WithPins gives a manifest with the pinned strings put back.
func (m *Memory) WithPins(text string) string {
	if len(m.Pins) == 0 {
		return text
	}
	return manifest.Rewrite(text, func(place, value string) string {
		if pin, found := m.Pins[place]; found && pin.While == cluster.Digest(value) {
			return pin.Value
		}
		return value
	})
}
