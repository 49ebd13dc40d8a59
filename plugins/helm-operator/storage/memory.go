package storage

import (
	"encoding/json"
	"fmt"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/stable"
)

const (
	memoryType = "helm.oarlock.dev/random-values"
	memoryKey  = "memory"
)

// Memory is a release's random values. They are stored before any object has them.
type Memory struct {
	stable.Memory
	// Secret is nil until the release has drawn something.
	Secret cluster.Object
	saved  string
}

func (s Store) memoryRef() cluster.Ref {
	return cluster.Ref{APIVersion: "v1", Kind: "Secret", Namespace: s.Namespace, Name: "oarlock.helm." + s.name()}
}

func (s Store) Memory() (*Memory, error) {
	secret, err := s.API.Get(s.memoryRef())
	if err != nil || secret == nil {
		return &Memory{}, err
	}
	memory := &Memory{Secret: secret, saved: secret.Text("data", memoryKey)}
	if secret.Text("type") != memoryType || json.Unmarshal(valueOf(secret, memoryKey), &memory.Memory) != nil {
		return &Memory{}, fmt.Errorf("%s does not hold this release's random values; delete it, or use another name", secret.Ref())
	}
	return memory, nil
}

// SaveMemory writes only what has changed.
func (s Store) SaveMemory(memory *Memory) (err error) {
	value := asValue(memory.Memory)
	data := map[string]any{memoryKey: value}
	switch {
	case value == memory.saved || (memory.Secret == nil && memory.IsEmpty()):
		return nil
	case memory.Secret == nil:
		memory.Secret, err = s.post(s.memoryRef().Name, memoryType, map[string]any{}, data)
	default:
		err = s.patch(memory.Secret, cluster.Object{"data": data})
	}
	if err == nil {
		memory.saved = value
	}
	return err
}
