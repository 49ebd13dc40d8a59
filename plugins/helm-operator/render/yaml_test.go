package render

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

func agreesWithHelm(t *testing.T, value any) {
	t.Helper()
	text, _ := yaml.Marshal(value)
	if got, want := toYAML(value), strings.TrimSuffix(string(text), "\n"); got != want {
		t.Fatalf("got %q, and Helm gives %q", got, want)
	}
}

func TestToYAMLAgreesWithHelmOnWhatOnlyATemplateMakes(t *testing.T) {
	circle := map[string]any{}
	circle["self"] = circle
	for _, value := range []any{
		circle, []any(nil), map[string]any(nil), []string{"a"}, math.NaN(), math.Inf(1), 7, int64(math.MinInt64), "\xff",
		map[string]any{strings.Repeat("<", 128): 1}, map[string]any{strings.Repeat("k", 2000): 1},
	} {
		agreesWithHelm(t, value)
	}
}

func FuzzToYAMLAgreesWithHelm(f *testing.F) {
	for _, seed := range []string{
		`{"a10": 1000000, "a9": [1.5, -0.0, 1e21, 9007199254740993, null, true], "<<": {"y": "no"}, "": {}, "1": []}`,
		`["two\nlines\n", " padded ", "tab\t", "012", "1e3", "~", "2024-01-01", "é\u0085\u2028", "a: b # c", "<&>\\/\""]`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var value any
		if json.Unmarshal([]byte(text), &value) != nil {
			value = map[string]any{text: text}
		}
		agreesWithHelm(t, value)
		// One item that is not plain sends the whole list the long way.
		items, _ := value.([]any)
		for _, item := range items {
			agreesWithHelm(t, item)
		}
	})
}
