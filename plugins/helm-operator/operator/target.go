package operator

import (
	"time"

	"helm.sh/helm/v4/pkg/release/common"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/manifest"
	"oarlock.dev/helm-operator/render"
	"oarlock.dev/helm-operator/storage"
)

// patience is how long another's work may hold up a new revision. It is Helm's own timeout.
const patience = 5 * time.Minute

// target gives the revision that should run, and stores it first if it is new.
// It renders only if something has changed that the latest revision was rendered from.
func (p *pass) target() (*storage.Record, error) {
	latest := p.latest()
	p.stage = installError
	if p.deployed() != nil {
		p.stage = upgradeError
	}
	if latest != nil && latest.State == nil {
		if err := p.takeOver(latest); err != nil {
			return nil, err
		}
	}
	if latest == nil || latest.State == nil || latest.State.Chart != p.Watch.Chart.Digest || latest.State.Values != cluster.Digest(p.values) {
		return p.afterEdit(latest)
	}
	// A restore from a backup leaves them without their references.
	if err := p.claim(latest); err != nil {
		return nil, err
	}
	// Hooks often make what the chart looks up, so a revision that is under way is not rendered again.
	if _, isWaiting := runningHook(latest); !isWaiting && !latest.Info.Status.IsPending() && p.hasClusterChanged(latest.State) {
		return p.afterClusterChange(latest)
	}
	return latest, nil
}

func (p *pass) hasClusterChanged(state *storage.State) bool {
	return state.Server != p.server.Digest(p.Watch.Chart.AllCRDs()) ||
		p.isRenewalDue(state) ||
		render.HasChanged(p.API, state.Reads)
}

// afterEdit follows a change of the chart or of the values.
func (p *pass) afterEdit(latest *storage.Record) (*storage.Record, error) {
	if err := p.awaitHook(latest); err != nil {
		return nil, err
	}
	next, err := p.draft(inputs{values: p.values, options: render.Options{Revision: p.nextVersion(), IsUpgrade: p.deployed() != nil}})
	if err != nil {
		return nil, err
	}
	if latest == nil || !latest.IsDeployed() || !manifest.Same(next.WithHooks(), latest.WithHooks(), p.namespace) {
		return p.record(next)
	}
	// No object and no hook would change, so no hook runs. The revision still shows the new chart and values.
	if err := p.complete(next); err != nil {
		return nil, err
	}
	latest.Chart, latest.Config, latest.Hooks, latest.Info.Notes, latest.State = next.Chart, next.Config, next.Hooks, next.Info.Notes, next.State
	if err := p.claim(latest); err != nil {
		return nil, err
	}
	return latest, p.store.Save(latest)
}

// afterClusterChange repeats the revision's own render, so that only what has changed in the cluster can make a difference.
func (p *pass) afterClusterChange(latest *storage.Record) (*storage.Record, error) {
	next, err := p.draft(inputs{values: p.values, options: latest.State.Options, hidden: latest.State.Absent})
	if err != nil {
		return nil, err
	}
	isSame := manifest.Same(next.Manifest, latest.Manifest, p.namespace)
	// A certificate that is due may be in a hook alone.
	isDue := p.isRenewalDue(latest.State)
	if isSame && ((latest.IsDeployed() && !isDue) || manifest.Same(next.WithHooks(), latest.WithHooks(), p.namespace)) {
		return latest, nil
	}
	next.State.IsUnasked = true
	return p.record(next)
}

func (p *pass) isRenewalDue(state *storage.State) bool {
	return state.RenewAt != 0 && state.RenewAt <= p.Now.Unix()
}

func (p *pass) nextVersion() int {
	if latest := p.latest(); latest != nil {
		return latest.Version + 1
	}
	return 1
}

// record stores a new revision, once it is known that none of its objects is someone else's.
func (p *pass) record(next *draft) (*storage.Record, error) {
	if err := p.complete(next); err != nil {
		return nil, err
	}
	if err := p.checkOwnership(next.Record); err != nil {
		return nil, err
	}
	next.Version, next.Info.FirstDeployed, next.Info.LastDeployed = p.nextVersion(), p.Now, p.Now
	if deployed := p.deployed(); deployed != nil {
		next.Info.Status, next.Info.Description, next.Info.FirstDeployed = common.StatusPendingUpgrade, "Upgrading", deployed.Info.FirstDeployed
	} else {
		next.Info.Status, next.Info.Description = common.StatusPendingInstall, "Installing"
		if err := p.installCRDs(p.Watch.Chart.CRDs(next.chart)); err != nil {
			return nil, err
		}
	}
	if err := p.store.Create(next.Record); err != nil {
		return nil, err
	}
	p.records = append(p.records, next.Record)
	for _, path := range p.Watch.OverriddenPaths {
		p.Report.Event(true, "OverrideValuesInUse", "watches.yaml overrides the value "+path)
	}
	return next.Record, nil
}

func (p *pass) claim(record *storage.Record) error {
	if p.memory.Secret != nil {
		if err := p.store.Claim(p.memory.Secret); err != nil {
			return err
		}
	}
	return p.store.Claim(record.Secret)
}
