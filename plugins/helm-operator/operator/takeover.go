package operator

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/release/common"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/manifest"
	"oarlock.dev/helm-operator/render"
	"oarlock.dev/helm-operator/stable"
	"oarlock.dev/helm-operator/storage"
)

var sdkFinalizers = []string{sdkPrefix + "uninstall-release", "uninstall-helm-release"}

// dropSDKFinalizers removes what no operator would remove any more. Unless the object is being deleted,
// the host adds the plugin's own finalizer first.
func (p *pass) dropSDKFinalizers() error {
	var operations []cluster.Object
	finalizers, _ := p.Owner.At("metadata", "finalizers").([]any)
	for at, finalizer := range slices.Backward(finalizers) {
		if name, _ := finalizer.(string); slices.Contains(sdkFinalizers, name) {
			path := fmt.Sprint("/metadata/finalizers/", at)
			operations = append(operations, cluster.Object{"op": "test", "path": path, "value": name}, cluster.Object{"op": "remove", "path": path})
		}
	}
	if len(operations) == 0 {
		return nil
	}
	return p.API.Patch(p.Owner.Ref(), cluster.JSONPatch, operations)
}

// dropSDKManifest removes operator-sdk's copy of the manifest from the status, since it shows the Secrets.
func (p *pass) dropSDKManifest() error {
	if p.Owner.At("status", "deployedRelease", "manifest") == nil {
		return nil
	}
	patch := cluster.Object{}
	patch.Set(nil, "status", "deployedRelease", "manifest")
	return p.API.Patch(p.Owner.Ref(), cluster.StatusPatch, patch)
}

func storedChart(record *storage.Record) *chart.Chart {
	stored := &chart.Chart{}
	_ = json.Unmarshal(record.Chart, stored) // A chart that cannot be read has no name, and so is refused.
	return stored
}

// isSameChart compares what a release stores of a chart, which is none of the templates of its subcharts.
func isSameChart(one, other *chart.Chart) bool {
	digest := func(c *chart.Chart) string {
		templates := map[string][]byte{}
		for _, file := range c.Templates {
			templates[file.Name] = file.Data
		}
		return cluster.Digest(c.Metadata.Version, c.Metadata.AppVersion, templates)
	}
	return digest(one) == digest(other)
}

// takeOver learns the random values of a revision that another tool wrote. If the chart and the values are
// the same too, the revision gets a State and goes on as it is, whatever a render would give.
func (p *pass) takeOver(latest *storage.Record) error {
	isBusy := latest.Info.Status.IsPending() || latest.Info.Status == common.StatusUninstalling
	if left := cmp.Or(latest.Info.Deleted, latest.Info.LastDeployed).Add(patience).Sub(p.Now); isBusy && left > 0 {
		return &waiting{"ReleaseBusy", fmt.Sprintf("another tool has left revision %d %s", latest.Version, latest.Info.Status), left}
	}
	before := cmp.Or(p.deployed(), latest)
	given := inputs{values: before.Values(), options: render.Options{Revision: before.Version, IsUpgrade: before.Version > 1}}
	probe := stable.NewProbe(p.Now)
	probed, err := p.render(given, probe)
	// A newer chart may refuse the old values.
	var fault *render.Error
	if errors.As(err, &fault) {
		given.values, probe = p.values, stable.NewProbe(p.Now)
		probed, err = p.render(given, probe)
	}
	if err != nil {
		return err
	}
	stored := storedChart(before)
	isSame, state := fault == nil && isSameChart(probed.chart, stored), probed.State
	state.RenewAt = 0
	if probe.Count > 0 {
		if state.RenewAt, err = p.learn(before, given, probe, probed, isSame); err != nil {
			return err
		}
	}
	hasSameValues := state.Values == cluster.Digest(p.values) && cluster.Digest(stored.Values) == cluster.Digest(probed.chart.Values)
	if !isSame || !hasSameValues || !latest.IsDeployed() {
		return nil
	}
	return p.adopt(latest, probed)
}

// adopt gives a revision the State of a render that has the same inputs.
func (p *pass) adopt(record *storage.Record, probed *draft) error {
	installed, err := p.objects(record.WithHooks())
	if err != nil {
		return err
	}
	rendered, err := p.objects(probed.WithHooks())
	if err != nil {
		return err
	}
	// A chart may make an object only if it finds none. That object was absent when the revision was rendered.
	record.State = probed.State
	record.State.Notes = p.redact(record.Info.Notes)
	for at, read := range record.State.Reads {
		if !lists(rendered, read.Ref) && lists(installed, read.Ref) {
			record.State.Reads[at].Digest = ""
		}
	}
	record.State.Reads, record.State.Absent = render.Split(record.State.Reads, installed)
	return p.store.SaveState(record)
}

// learn says when the first certificate is due. It may take several reconciles, if the chart needs new keys.
func (p *pass) learn(before *storage.Record, given inputs, probe *stable.Source, probed *draft, isSame bool) (renewAt int64, err error) {
	probeLeaves, stored := manifest.LeavesOf(probed.WithHooks()), manifest.LeavesOf(before.WithHooks())
	if p.memory.Learned != before.Version {
		p.memory.Learn(probe, probeLeaves, stored, true)
		p.memory.Learned = before.Version
	}
	random := stable.NewSource(&p.memory.Memory, p.Now)
	random.KeepsExpiring = true
	rendered, err := p.render(given, random)
	if err != nil {
		return 0, err
	}
	if p.memory.Pinned != before.Version {
		p.memory.Pin(probeLeaves, manifest.LeavesOf(rendered.WithHooks()), stored, isSame)
		p.memory.Pinned = before.Version
	}
	return random.RenewAt, p.store.SaveMemory(p.memory)
}
