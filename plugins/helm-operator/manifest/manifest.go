// Package manifest reads the YAML that a chart renders and a release stores.
package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"sigs.k8s.io/yaml"

	"oarlock.dev/helm-operator/cluster"
)

const (
	separator  = "---"
	sourceMark = "# Source: "
)

// Document is one part of a manifest, as `helm get manifest` shows it.
func Document(template, text string) string {
	return "---\n" + sourceMark + template + "\n" + text + "\n"
}

// documents leaves each its last line break, which a block of text at its end would otherwise lose.
func documents(text string) []string {
	all := strings.Split("\n"+text, "\n"+separator)
	for at := range len(all) - 1 {
		all[at] += "\n"
	}
	return all
}

// source names the template that a document came from.
func source(document string) string {
	_, rest, _ := strings.Cut(document, sourceMark)
	name, _, _ := strings.Cut(rest, "\n")
	return name
}

// parse gives nil for a document that has only comments.
func parse(document string) (cluster.Object, error) {
	text, err := yaml.YAMLToJSON([]byte(document))
	if err != nil {
		return nil, err
	}
	return cluster.Decode(text)
}

// members gives the items of a List, or else the object itself.
func members(object cluster.Object) []cluster.Object {
	if _, hasItems := object["items"]; hasItems && strings.HasSuffix(object.Text("kind"), "List") {
		return object.Items("items")
	}
	if len(object) == 0 {
		return nil
	}
	return []cluster.Object{object}
}

// Objects gives them in their order. One that names no namespace gets this one, unless it is empty.
func Objects(text, namespace string) (all []cluster.Object, err error) {
	for _, document := range documents(text) {
		parsed, err := parse(document)
		for _, object := range members(parsed) {
			ref := object.Ref()
			if ref.APIVersion == "" || ref.Kind == "" || ref.Name+object.Text("metadata", "generateName") == "" {
				err = errors.New("an object needs an apiVersion, a kind and a name")
			}
			if ref.Namespace == "" && namespace != "" {
				object.Set(namespace, "metadata", "namespace")
			}
			all = append(all, object)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", cmp.Or(source(document), "a document"), err)
		}
	}
	return all, nil
}

// Same says whether two manifests have the same objects, however they are written and ordered.
func Same(one, other, namespace string) bool {
	if one == other {
		return true
	}
	balance := map[string]int{}
	for sign, text := range map[int]string{1: one, -1: other} {
		objects, err := Objects(text, namespace)
		if err != nil {
			return false
		}
		for _, object := range objects {
			balance[cluster.Digest(object)] += sign
		}
	}
	for _, count := range balance {
		if count != 0 {
			return false
		}
	}
	return true
}
