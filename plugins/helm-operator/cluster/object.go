package cluster

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
)

// Object is a JSON object. Its whole numbers are int64, so a template prints 1000000 and not 1e+06.
type Object map[string]any

// Decode gives nil for `null`.
func Decode(text []byte) (Object, error) {
	var fields map[string]any
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&fields); err != nil {
		return nil, err
	}
	withNumbers(fields)
	return fields, nil
}

func withNumbers(value any) any {
	switch value := value.(type) {
	case json.Number:
		if whole, err := value.Int64(); err == nil {
			return whole
		}
		fraction, _ := value.Float64()
		return fraction
	case map[string]any:
		for key, inner := range value {
			value[key] = withNumbers(inner)
		}
	case []any:
		for at, inner := range value {
			value[at] = withNumbers(inner)
		}
	}
	return value
}

// Encode is for values that came from JSON or YAML, which cannot fail.
func Encode(value any) []byte {
	text, _ := json.Marshal(value)
	return text
}

// Digest is the same for values that have the same JSON.
func Digest(values ...any) string {
	sum := sha256.Sum256(Encode(values))
	return hex.EncodeToString(sum[:16])
}

func (o Object) At(path ...string) any {
	var value any = map[string]any(o)
	for _, key := range path {
		fields, _ := value.(map[string]any)
		value = fields[key]
	}
	return value
}

func (o Object) Text(path ...string) string {
	text, _ := o.At(path...).(string)
	return text
}

func (o Object) Number(path ...string) int64 {
	number, _ := o.At(path...).(int64)
	return number
}

func (o Object) Fields(path ...string) map[string]any {
	fields, _ := o.At(path...).(map[string]any)
	return fields
}

// Items gives the objects in a list.
func (o Object) Items(path ...string) (all []Object) {
	items, _ := o.At(path...).([]any)
	for _, item := range items {
		if fields, ok := item.(map[string]any); ok {
			all = append(all, fields)
		}
	}
	return all
}

// Set makes the maps that lead to the field.
func (o Object) Set(value any, path ...string) {
	fields := map[string]any(o)
	for _, key := range path[:len(path)-1] {
		inner, ok := fields[key].(map[string]any)
		if !ok {
			inner = map[string]any{}
			fields[key] = inner
		}
		fields = inner
	}
	fields[path[len(path)-1]] = value
}

func (o Object) Ref() Ref {
	return Ref{APIVersion: o.Text("apiVersion"), Kind: o.Text("kind"), Namespace: o.Text("metadata", "namespace"), Name: o.Text("metadata", "name")}
}

func (o Object) UID() string {
	return o.Text("metadata", "uid")
}

func (o Object) Annotation(name string) string {
	return o.Text("metadata", "annotations", name)
}

func (o Object) IsDeleting() bool {
	return o.Text("metadata", "deletionTimestamp") != ""
}

// IsDryRun is true of the answer to a creation in a plan or in the gate. Only a stored object has a version.
func (o Object) IsDryRun() bool {
	return o.Text("metadata", "resourceVersion") == ""
}

// Controller gives the reference to its controller, or nil.
func (o Object) Controller() Object {
	for _, reference := range o.Items("metadata", "ownerReferences") {
		if reference["controller"] == true {
			return reference
		}
	}
	return nil
}

// Condition gives the one of this type in its status, or nil.
func (o Object) Condition(name string) Object {
	for _, condition := range o.Items("status", "conditions") {
		if condition.Text("type") == name {
			return condition
		}
	}
	return nil
}

// Has says whether that condition is true.
func (o Object) Has(condition string) bool {
	return o.Condition(condition).Text("status") == "True"
}
