package storage

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"oarlock.dev/helm-operator/cluster"
)

// Store has the Secrets of one release.
type Store struct {
	API cluster.API
	// Owner is the custom resource, whose name the release has.
	Owner     cluster.Object
	Namespace string
}

func (s Store) name() string {
	return s.Owner.Ref().Name
}

// secrets gives the oldest first.
func (s Store) secrets(selector string) ([]cluster.Object, error) {
	all, err := s.API.List(cluster.Ref{APIVersion: "v1", Kind: "Secret", Namespace: s.Namespace}, "owner=helm,name="+s.name()+selector)
	version := func(secret cluster.Object) int {
		number, _ := strconv.Atoi(secret.Text("metadata", "labels", "version"))
		return number
	}
	slices.SortFunc(all, func(a, b cluster.Object) int { return cmp.Compare(version(a), version(b)) })
	return all, err
}

// Current gives the revisions that are not superseded, the oldest first.
func (s Store) Current() (records []*Record, err error) {
	secrets, err := s.secrets(",status!=superseded")
	if err != nil {
		return nil, err
	}
	for _, secret := range secrets {
		record, err := decode(secret)
		if err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return records, nil
}

func (s Store) Create(record *Record) error {
	value, err := record.encode()
	if err != nil {
		return err
	}
	labels := map[string]any{
		"owner":   "helm",
		"name":    s.name(),
		"status":  record.Info.Status.String(),
		"version": strconv.Itoa(record.Version),
	}
	name := fmt.Sprintf("sh.helm.release.v1.%s.v%d", s.name(), record.Version)
	record.Secret, err = s.post(name, "helm.sh/release.v1", labels, map[string]any{releaseKey: value, stateKey: asValue(record.State)})
	return err
}

// post makes no child of the plugin, since Helm would copy a child's label to the revisions that it writes.
func (s Store) post(name, secretType string, labels, data map[string]any) (cluster.Object, error) {
	if err := s.confirmOwner(); err != nil {
		return nil, err
	}
	return s.API.Post("/api/v1/namespaces/"+s.Namespace+"/secrets", cluster.Object{
		"apiVersion": "v1",
		"kind":       "Secret",
		"metadata":   map[string]any{"name": name, "namespace": s.Namespace, "labels": labels, "ownerReferences": []any{s.reference()}},
		"type":       secretType,
		"data":       data,
	})
}

// patch passes over a Secret that only a dry run has made, which the API server would not find.
func (s Store) patch(secret, patch cluster.Object) error {
	if secret.IsDryRun() {
		return nil
	}
	return s.API.Patch(secret.Ref(), cluster.MergePatch, patch)
}

// Save writes all of a revision that exists.
func (s Store) Save(record *Record) error {
	value, err := record.encode()
	if err != nil {
		return err
	}
	patch := cluster.Object{}
	patch.Set(record.Info.Status.String(), "metadata", "labels", "status")
	patch.Set(value, "data", releaseKey)
	if record.State != nil {
		patch.Set(asValue(record.State), "data", stateKey)
	}
	return s.patch(record.Secret, patch)
}

// SaveState does not compress the chart again.
func (s Store) SaveState(record *Record) error {
	return s.patch(record.Secret, cluster.Object{"data": map[string]any{stateKey: asValue(record.State)}})
}

// Trim deletes the superseded revisions but for the newest few.
func (s Store) Trim(kept int) error {
	secrets, err := s.secrets(",status=superseded")
	if err != nil {
		return err
	}
	return s.delete(secrets[:max(0, len(secrets)-kept)])
}

// DeleteAll ends with the newest revision, so a cleanup that is cut short can go on.
func (s Store) DeleteAll() error {
	secrets, err := s.secrets("")
	if err != nil {
		return err
	}
	memory, err := s.API.Get(s.memoryRef())
	if err != nil {
		return err
	}
	if s.Owns(memory) {
		secrets = slices.Insert(secrets, 0, memory)
	}
	return s.delete(secrets)
}

func (s Store) delete(secrets []cluster.Object) error {
	for _, secret := range secrets {
		if s.Rival(secret) == "" {
			if err := s.API.Delete(secret); err != nil {
				return err
			}
		}
	}
	return nil
}
