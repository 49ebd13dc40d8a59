package operator

import (
	"cmp"
	"encoding/json"
	"errors"
	"time"

	chart "helm.sh/helm/v4/pkg/chart/v2"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/manifest"
	"oarlock.dev/helm-operator/render"
	"oarlock.dev/helm-operator/stable"
	"oarlock.dev/helm-operator/storage"
)

// inputs is what differs between the renders of one reconcile.
type inputs struct {
	values  map[string]any
	options render.Options
	// hidden are the objects that `lookup` does not find.
	hidden []cluster.Ref
}

// draft is a revision that has been rendered and not stored.
type draft struct {
	*storage.Record
	chart *chart.Chart
}

func (p *pass) render(given inputs, random *stable.Source) (*draft, error) {
	enabled, err := p.Watch.Chart.For(given.values)
	if err != nil {
		return nil, refuse("InvalidValues", "%v", err)
	}
	crds := p.Watch.Chart.CRDs(enabled)
	if given.options.IsUpgrade {
		crds = nil
	}
	capabilities, err := p.server.Capabilities(p.API, crds)
	if err != nil {
		return nil, err
	}
	lookups := &render.Lookups{API: p.API, Hidden: given.hidden}
	output, err := render.Render(render.Request{
		Chart: p.Watch.Chart, Enabled: enabled, Name: p.name, Namespace: p.namespace, Options: given.options,
		Values: given.values, Capabilities: capabilities, Lookups: lookups, Random: random,
	})
	p.lookedUp = append(p.lookedUp, lookups.SecretValues...)
	if errors.Is(err, stable.ErrUnfinished) {
		return nil, cmp.Or[error](p.store.SaveMemory(p.memory), &waiting{"MakingKeys", "the chart's keys are being made", 100 * time.Millisecond})
	} else if err != nil {
		return nil, err
	}
	record := &storage.Record{Name: p.name, Namespace: p.namespace, Manifest: output.Manifest, Hooks: output.Hooks}
	record.Info.Notes = output.Notes
	record.State = &storage.State{
		Chart: p.Watch.Chart.Digest, Values: cluster.Digest(given.values), Server: p.server.Digest(p.Watch.Chart.AllCRDs()),
		Options: given.options, Reads: lookups.Reads, RenewAt: random.RenewAt,
	}
	p.rendered = record.WithHooks()
	return &draft{record, output.Chart}, nil
}

// renderWithMemory also says whether the chart drew anything.
func (p *pass) renderWithMemory(given inputs) (*draft, bool, error) {
	random := stable.NewSource(&p.memory.Memory, p.Now)
	next, err := p.render(given, random)
	if err != nil {
		return nil, false, err
	}
	next.Manifest = p.memory.WithPins(next.Manifest)
	for _, hook := range next.Hooks {
		hook.Manifest = p.memory.WithPins(hook.Manifest)
	}
	return next, random.Count > 0, nil
}

// draft renders with the release's own random values, each in the place that it had, and stores any new ones.
func (p *pass) draft(given inputs) (*draft, error) {
	next, hasDrawn, err := p.renderWithMemory(given)
	if err != nil {
		return nil, err
	}
	if before := cmp.Or(p.deployed(), p.latest()); hasDrawn && before != nil && before.Manifest != next.Manifest {
		probe := stable.NewProbe(p.Now)
		probed, err := p.render(given, probe)
		if err != nil {
			return nil, err
		}
		if p.memory.Learn(probe, manifest.LeavesOf(probed.WithHooks()), manifest.LeavesOf(before.WithHooks()), false) {
			if next, _, err = p.renderWithMemory(given); err != nil {
				return nil, err
			}
		}
	}
	return next, p.store.SaveMemory(p.memory)
}

// complete adds what only a revision that is to be stored needs.
func (p *pass) complete(next *draft) (err error) {
	objects, err := p.objects(next.WithHooks())
	if err != nil {
		return err
	}
	next.State.Reads, next.State.Absent = render.Split(next.State.Reads, objects)
	next.State.Notes = p.redact(next.Info.Notes)
	next.Config = cluster.Encode(p.values)
	next.Chart, err = json.Marshal(next.chart)
	return err
}
