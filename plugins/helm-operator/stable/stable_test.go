package stable

import (
	"crypto/tls"
	"encoding/json"
	"maps"
	"strings"
	"testing"
	"text/template"
	"time"

	"oarlock.dev/helm-operator/manifest"
)

var today = time.Now()

func execute(source *Source, text string) (string, error) {
	functions := maps.Clone(original)
	maps.Copy(functions, source.Functions())
	var result strings.Builder
	err := template.Must(template.New("").Funcs(functions).Parse(string(Wrap("a.yaml", []byte(text))))).Execute(&result, nil)
	return result.String(), err
}

// run renders as the operator does: until the keys are made, and with the memory stored in between.
func run(t *testing.T, memory *Memory, now time.Time, text string) string {
	t.Helper()
	for {
		source := NewSource(memory, now)
		result, err := execute(source, text)
		stored, _ := json.Marshal(memory)
		*memory = Memory{}
		json.Unmarshal(stored, memory)
		if err == nil {
			return result
		} else if !source.IsUnfinished {
			t.Fatal(err)
		}
	}
}

func TestEachFunctionSettlesAndDiffersBetweenReleases(t *testing.T) {
	for _, call := range []string{
		"randAlphaNum 16", "randAlpha 16", "randAscii 16", "randNumeric 16", "randBytes 16", "randInt 0 1000000000", "uuidv4", "now.UnixNano",
		`shuffle "abcdefghijklmnop"`, `bcrypt "a"`, `htpasswd "a" "b"`, `encryptAES "a" "b"`, `genPrivateKey "ed25519"`, `(genCA "a" 1).Key`,
	} {
		memory, text := &Memory{}, "{{ "+call+" }}"
		first := run(t, memory, today, text)
		if run(t, memory, today.Add(time.Hour), text) != first || run(t, &Memory{}, today.Add(time.Hour), text) == first {
			t.Error(call)
		}
	}
}

const signed = `{{ $ca := genCA "ca" 365 }}{{ $own := genSignedCert "a" nil (list "HOST") 30 $ca }}{{ $ca.Cert }}|{{ $own.Cert }}|{{ $own.Key }}`

func TestACertificateIsMadeAgainForOtherNamesOrNearItsEnd(t *testing.T) {
	memory := &Memory{}
	first := strings.Split(run(t, memory, today, signed), "|")
	if _, err := tls.X509KeyPair([]byte(first[1]), []byte(first[2])); err != nil {
		t.Fatal(err)
	}
	late := strings.Split(run(t, memory, today.AddDate(0, 0, 28), signed), "|")
	renamed := strings.Split(run(t, memory, today, strings.ReplaceAll(signed, "HOST", "other")), "|")
	if late[0] != first[0] || renamed[0] != first[0] || late[1] == first[1] || renamed[1] == late[1] {
		t.Fail()
	}
}

func leaves(text string) manifest.Leaves {
	all := manifest.Leaves{}
	for part := range strings.SplitSeq(text, "|") {
		place, value, _ := strings.Cut(part, "=")
		all[place] = value
	}
	return all
}

func learn(t *testing.T, memory *Memory, text, stored string, isForeign bool) {
	t.Helper()
	probe := NewProbe(today)
	probed, err := execute(probe, text)
	if err != nil {
		t.Fatal(err)
	}
	memory.Learn(probe, leaves(probed), leaves(stored), isForeign)
}

func TestAnotherToolsValuesAreLearned(t *testing.T) {
	const text = `{{ $ca := genCA "ca" 365 }}{{ $own := genSignedCert "a" nil nil 30 $ca }}` +
		`a={{ randAlpha 12 }}|b=db://ada:{{ randAlpha 12 }}@host|c={{ uuidv4 | b64enc }}|d={{ $ca.Cert }}|e={{ $own.Cert }}|f={{ $own.Key | b64enc }}`
	stored, memory := run(t, &Memory{}, today, text), &Memory{}
	learn(t, memory, text, stored, true)
	if found := run(t, memory, today, text); found != stored {
		t.Fatal(found)
	}
	// The authority's key was never stored, so another name takes a new authority.
	if found := leaves(run(t, memory, today, strings.ReplaceAll(text, `"a"`, `"b"`))); found["d"] == leaves(stored)["d"] || found["a"] != leaves(stored)["a"] {
		t.Fatal(found)
	}
}

func TestAPasswordStaysInItsPlaceWhenAnotherIsDrawnBeforeIt(t *testing.T) {
	const one, two = `old={{ randAlpha 12 }}`, `new={{ randAlpha 12 }}|old={{ randAlpha 12 }}`
	memory := &Memory{}
	stored := run(t, memory, today, one)
	learn(t, memory, two, stored, false)
	if found := leaves(run(t, memory, today, two)); found["old"] != leaves(stored)["old"] || found["new"] == found["old"] {
		t.Fatal(found)
	}
}
