package render

import (
	"math"
	"strings"

	plainyaml "go.yaml.in/yaml/v2"
	"sigs.k8s.io/yaml"
)

// toYAML gives the text that Helm's `toYaml` gives. Helm encodes the value as JSON and parses that as YAML before
// it writes any, which costs more than the writing and changes nothing in most values.
func toYAML(value any) string {
	var text []byte
	if plain, isPlain := asAfterJSON(value, 0); isPlain {
		text, _ = plainyaml.Marshal(plain)
	} else {
		// Helm also gives an empty text for a value that cannot be written.
		text, _ = yaml.Marshal(value)
	}
	return strings.TrimSuffix(string(text), "\n")
}

// asAfterJSON gives the value as the way through JSON would leave it, or false where that is not obvious.
func asAfterJSON(value any, depth int) (_ any, isPlain bool) {
	// A template can put a map inside itself. YAML limits the length of a key, and JSON writes a large number with an exponent.
	const deepest, longestKey, largestWhole = 64, 128, 1 << 53
	if depth > deepest {
		return nil, false
	}
	switch value := value.(type) {
	case nil, bool, int, int64:
		return value, true
	case float64:
		return int64(value), value == math.Trunc(value) && math.Abs(value) < largestWhole
	case string:
		return value, isPlainText(value)
	case []any:
		items := make([]any, len(value))
		for at, item := range value {
			if items[at], isPlain = asAfterJSON(item, depth+1); !isPlain {
				return nil, false
			}
		}
		return items, value != nil
	case map[string]any:
		fields := make(map[string]any, len(value))
		for key, field := range value {
			if fields[key], isPlain = asAfterJSON(field, depth+1); !isPlain || len(key) > longestKey || !isPlainText(key) {
				return nil, false
			}
		}
		return fields, value != nil
	}
	return nil, false
}

func isPlainText(text string) bool {
	for _, letter := range []byte(text) {
		if letter > '~' || (letter < ' ' && letter != '\n' && letter != '\t') {
			return false
		}
	}
	return true
}
