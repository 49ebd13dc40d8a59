package render

import (
	"encoding/base64"
	"fmt"
	"slices"

	"oarlock.dev/helm-operator/cluster"
)

// Read is one call of `lookup`.
type Read struct {
	cluster.Ref
	// Digest is that of the answer, and empty if there was no such object.
	Digest string `json:"digest,omitempty"`
}

// Lookups answers the `lookup` of one render.
type Lookups struct {
	API cluster.API
	// Hidden are taken not to exist.
	Hidden []cluster.Ref
	Reads  []Read
	// SecretValues are those of the Secrets that were found.
	SecretValues []string

	// failure is kept because the engine passes on only an error's text.
	failure error
}

func (l *Lookups) lookup(apiVersion, kind, namespace, name string) (map[string]any, error) {
	read, found := Read{Ref: cluster.Ref{APIVersion: apiVersion, Kind: kind, Namespace: namespace, Name: name}}, map[string]any{}
	if !slices.Contains(l.Hidden, read.Ref) {
		var err error
		if found, read.Digest, err = fetch(l.API, read.Ref); err != nil {
			l.failure = fmt.Errorf("lookup of %s: %w", read.Ref, err)
			return nil, l.failure
		}
	}
	if !slices.Contains(l.Reads, read) {
		l.Reads = append(l.Reads, read)
		if read.GroupKind() == "Secret" {
			l.noteSecrets(append(cluster.Object(found).Items("items"), found))
		}
	}
	return found, nil
}

func (l *Lookups) noteSecrets(secrets []cluster.Object) {
	for _, secret := range secrets {
		for key := range secret.Fields("data") {
			if value, err := base64.StdEncoding.DecodeString(secret.Text("data", key)); err == nil {
				l.SecretValues = append(l.SecretValues, string(value))
			}
		}
	}
}

func fetch(api cluster.API, ref cluster.Ref) (found map[string]any, digest string, err error) {
	if ref.Name != "" {
		object, err := api.Get(ref)
		if object == nil {
			return map[string]any{}, "", err
		}
		return object, cluster.Digest(object), nil
	}
	objects, err := api.List(ref, "")
	if cluster.Failed(err, "KindNotServed") {
		return map[string]any{}, "", nil
	}
	items := []any{}
	for _, object := range objects {
		items = append(items, map[string]any(object))
	}
	return map[string]any{"apiVersion": ref.APIVersion, "kind": ref.Kind + "List", "items": items}, cluster.Digest(items), err
}

// HasChanged repeats the reads, which also has the host watch them. One that fails counts, so that a render reports it.
func HasChanged(api cluster.API, reads []Read) bool {
	return slices.ContainsFunc(reads, func(read Read) bool {
		_, digest, err := fetch(api, read.Ref)
		return err != nil || digest != read.Digest
	})
}

// Split tells the reads of others' objects from those of the release's own that did not exist yet.
// A release must not upgrade itself because it has found what it made.
func Split(reads []Read, own []cluster.Object) (others []Read, absent []cluster.Ref) {
	for _, read := range reads {
		isOwn := slices.ContainsFunc(own, func(object cluster.Object) bool {
			ref := object.Ref()
			if read.Namespace == "" {
				ref.Namespace = ""
			}
			return ref.Is(read.Ref)
		})
		if !isOwn {
			others = append(others, read)
		} else if read.Digest == "" {
			absent = append(absent, read.Ref)
		}
	}
	return others, absent
}
