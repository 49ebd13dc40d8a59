// Package storage keeps a release's revisions in the Secrets that Helm reads, and its random values in one beside them.
package storage

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"helm.sh/helm/v4/pkg/release/common"
	release "helm.sh/helm/v4/pkg/release/v1"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/render"
)

// The keys of a revision's Secret. Helm reads only the first, and drops the second when it writes.
const (
	releaseKey = "release"
	stateKey   = "oarlock"
)

// Record is one revision, in Helm's format. Its chart is large and seldom needed, so it stays as text.
type Record struct {
	Name        string          `json:"name"`
	Namespace   string          `json:"namespace"`
	Version     int             `json:"version"`
	Info        release.Info    `json:"info"`
	Chart       json.RawMessage `json:"chart,omitempty"`
	Config      json.RawMessage `json:"config,omitempty"`
	Manifest    string          `json:"manifest,omitempty"`
	Hooks       []*release.Hook `json:"hooks,omitempty"`
	ApplyMethod string          `json:"apply_method,omitempty"`

	// State is nil for a revision that another tool wrote.
	State *State `json:"-"`
	// Secret is as it was read or created.
	Secret cluster.Object `json:"-"`
}

// State says what a revision was rendered from, and how far its hooks have come.
type State struct {
	// Chart, Values and Server are digests.
	Chart   string         `json:"chart"`
	Values  string         `json:"values"`
	Server  string         `json:"server"`
	Options render.Options `json:"options"`
	// Reads are the lookups of others' objects, and Absent those of its own that found nothing.
	Reads   []render.Read `json:"reads,omitempty"`
	Absent  []cluster.Ref `json:"absent,omitempty"`
	RenewAt int64         `json:"renewAt,omitempty"`
	// Notes are masked when they are rendered, since a later call does not know what the looked-up Secrets held.
	Notes string `json:"notes,omitempty"`
	// IsUnasked is true of a revision that follows a change in the cluster, and no edit.
	IsUnasked bool `json:"isUnasked,omitempty"`

	// Runs has each hook that has begun as `event/number`, each event that is over by its name,
	// and each Job that removes itself and has been made as `job/namespace/name`.
	Runs map[string]Run `json:"runs,omitempty"`
	// Retries counts the times that a person has asked for failed hooks to run again.
	Retries int `json:"retries,omitempty"`
}

type Run struct {
	Phase     release.HookPhase `json:"phase"`
	Object    cluster.Ref       `json:"object,omitzero"`
	StartedAt int64             `json:"startedAt,omitempty"`
	// Cause says why it failed, and Retry is what the annotation for retries was then.
	Cause string `json:"cause,omitempty"`
	Retry string `json:"retry,omitempty"`
}

func (r *Record) IsDeployed() bool {
	return r.Info.Status == common.StatusDeployed
}

// Values gives those that the revision was given, without the chart's defaults.
func (r *Record) Values() map[string]any {
	if values, _ := cluster.Decode(r.Config); values != nil {
		return values
	}
	return map[string]any{}
}

// WithHooks gives all that was rendered, as one manifest.
func (r *Record) WithHooks() string {
	return render.WithHooks(r.Manifest, r.Hooks)
}

func (r *Record) SetRun(key string, run Run) {
	if r.State.Runs == nil {
		r.State.Runs = map[string]Run{}
	}
	r.State.Runs[key] = run
}

// encode gives the Secret's value: JSON, compressed, in Helm's base64 and then in the Secret's own.
func (r *Record) encode() (string, error) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	err := errors.Join(json.NewEncoder(writer).Encode(r), writer.Close())
	return base64.StdEncoding.EncodeToString(base64.StdEncoding.AppendEncode(nil, packed.Bytes())), err
}

func valueOf(secret cluster.Object, key string) []byte {
	value, _ := base64.StdEncoding.DecodeString(secret.Text("data", key))
	return value
}

func asValue(document any) string {
	return base64.StdEncoding.EncodeToString(cluster.Encode(document))
}

func decode(secret cluster.Object) (*Record, error) {
	record := &Record{Secret: secret}
	text, err := base64.StdEncoding.AppendDecode(nil, valueOf(secret, releaseKey))
	// Early versions of Helm did not compress.
	if reader, notPacked := gzip.NewReader(bytes.NewReader(text)); err == nil && notPacked == nil {
		text, err = io.ReadAll(reader)
	}
	if err == nil {
		err = json.Unmarshal(text, record)
	}
	if state := valueOf(secret, stateKey); err == nil && len(state) > 0 {
		err = json.Unmarshal(state, &record.State)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not a Helm release that can be read: %w", secret.Ref(), err)
	}
	return record, nil
}
