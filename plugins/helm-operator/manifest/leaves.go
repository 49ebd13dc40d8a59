package manifest

import (
	"encoding/base64"
	"regexp"
	"strconv"
	"strings"

	"sigs.k8s.io/yaml"

	"oarlock.dev/helm-operator/cluster"
)

// Leaves holds each string of some objects by its place, such as `Secret//db/data/password`. A Secret's are decoded.
type Leaves map[string]string

// IsOfSecret says whether a place is in a Secret.
func IsOfSecret(place string) bool {
	return strings.HasPrefix(place, "Secret/")
}

// LeavesOf passes over a document that is not YAML.
func LeavesOf(text string) Leaves {
	leaves := Leaves{}
	Rewrite(text, func(place, value string) string {
		leaves[place] = value
		return value
	})
	return leaves
}

var secretKind = regexp.MustCompile(`kind["']?\s*:\s*["']?Secret\b`)

// SecretValues gives what the Secrets in a manifest hold. It parses only the documents that may be one.
func SecretValues(text string) (values []string) {
	for _, document := range documents(text) {
		if secretKind.MatchString(document) {
			for place, value := range LeavesOf(document) {
				if IsOfSecret(place) && strings.Contains(place, "/data/") {
					values = append(values, value)
				}
			}
		}
	}
	return values
}

// Rewrite replaces each string with what the function gives for it. A document that it leaves alone keeps its text.
func Rewrite(text string, replace func(place, value string) string) string {
	all := documents(text)
	for at, document := range all {
		parsed, err := parse(document)
		if err != nil {
			continue
		}
		w := walker{replace: replace}
		for _, object := range members(parsed) {
			w.object(object)
		}
		if !w.hasChanged {
			continue
		}
		if written, err := yaml.Marshal(parsed); err == nil {
			all[at] = "\n" + string(written)
			if template := source(document); template != "" {
				all[at] = "\n" + sourceMark + template + all[at]
			}
		}
	}
	return strings.Join(all, separator)[1:]
}

type walker struct {
	replace    func(place, value string) string
	hasChanged bool
}

func (w *walker) object(object cluster.Object) {
	ref := object.Ref()
	place := ref.GroupKind() + "/" + ref.Namespace + "/" + ref.Name + "/"
	for field, value := range object {
		switch {
		case IsOfSecret(place) && field == "data":
			w.encoded(place+"data/", object.Fields(field))
		case IsOfSecret(place) && field == "stringData":
			w.value(place+"data", value)
		default:
			object[field] = w.value(place+field, value)
		}
	}
}

func (w *walker) encoded(place string, data map[string]any) {
	for key, value := range data {
		text, _ := value.(string)
		if decoded, err := base64.StdEncoding.DecodeString(text); err == nil {
			if replaced := w.text(place+key, string(decoded)); replaced != string(decoded) {
				data[key] = base64.StdEncoding.EncodeToString([]byte(replaced))
			}
		}
	}
}

func (w *walker) text(place, value string) string {
	replaced := w.replace(place, value)
	w.hasChanged = w.hasChanged || replaced != value
	return replaced
}

func (w *walker) value(place string, value any) any {
	switch value := value.(type) {
	case string:
		return w.text(place, value)
	case map[string]any:
		for key, inner := range value {
			value[key] = w.value(place+"/"+key, inner)
		}
	case []any:
		for at, inner := range value {
			// A container or a variable keeps its place when another is put before it.
			step := strconv.Itoa(at)
			if fields, ok := inner.(map[string]any); ok && cluster.Object(fields).Text("name") != "" {
				step = cluster.Object(fields).Text("name")
			}
			value[at] = w.value(place+"/"+step, inner)
		}
	}
	return value
}
