package operator

import (
	"cmp"
	"errors"

	"helm.sh/helm/v4/pkg/release/common"
	release "helm.sh/helm/v4/pkg/release/v1"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/storage"
)

// With the deployed one, that is as many revisions as `helm upgrade` keeps.
const keptRevisions = 9

// deploy takes a revision as far as it can, and gives its objects as they are once it is deployed.
// A failure undoes nothing. The next reconcile goes on from the same step.
func (p *pass) deploy(record *storage.Record) ([]cluster.Object, error) {
	before := p.deployed()
	live, err := p.runSteps(record, before != nil)
	var wait *waiting
	if errors.As(err, &wait) || cluster.IsTransient(err) {
		return nil, err
	} else if err != nil {
		// Helm refuses to work on a release that is pending, so this also keeps the way back open.
		if record.Info.Status != common.StatusFailed {
			record.Info.Status, record.Info.Description = common.StatusFailed, p.redact(err.Error())
			err = cmp.Or(p.store.Save(record), err)
		}
		return nil, err
	}
	record.Info.Status, record.Info.Description = common.StatusDeployed, "Install complete"
	if before != nil {
		record.Info.Description = "Upgrade complete"
	}
	if err := p.store.Save(record); err != nil {
		return nil, err
	}
	if err := p.supersede(record); err != nil {
		return nil, err
	}
	// A new chart comes with a rollout, whose guard would count these deletes against it.
	if before != nil && before.State != nil && before.State.Chart == record.State.Chart {
		err = p.store.Trim(keptRevisions)
	}
	return live, err
}

func (p *pass) runSteps(record *storage.Record, isUpgrade bool) (live []cluster.Object, err error) {
	first, last := release.HookPreInstall, release.HookPostInstall
	if isUpgrade {
		first, last = release.HookPreUpgrade, release.HookPostUpgrade
	}
	objects, err := p.objects(record.Manifest)
	if err != nil {
		return nil, err
	}
	if err := p.runHooks(record, first); err != nil {
		return nil, err
	}
	for _, object := range objects {
		applied, err := p.applyInStep(record, object)
		if err != nil {
			return nil, err
		} else if applied != nil {
			live = append(live, applied)
		}
	}
	if err := p.runHooks(record, last); err != nil {
		return nil, err
	}
	// This comes last, so that an upgrade that fails has deleted nothing.
	return live, p.prune(record, live)
}

// removesItself is true of a Job that would run for ever if it were made again whenever it is missing.
func removesItself(object cluster.Object) bool {
	return object.Ref().GroupKind() == "Job.batch" && object.At("spec", "ttlSecondsAfterFinished") != nil
}

// applyInStep makes a Job that removes itself once for each revision, however often the step is repeated. It gives nil once that Job is gone.
func (p *pass) applyInStep(record *storage.Record, object cluster.Object) (cluster.Object, error) {
	if !removesItself(object) {
		return p.apply(object)
	}
	key := "job/" + object.Ref().Namespace + "/" + object.Ref().Name
	_, wasMade := record.State.Runs[key]
	if wasMade {
		if found, err := p.API.GetFresh(object.Ref()); err != nil || found == nil {
			return nil, err
		}
	}
	applied, err := p.apply(object)
	if err != nil || wasMade {
		return applied, err
	}
	record.SetRun(key, storage.Run{Phase: release.HookPhaseSucceeded})
	return applied, p.store.SaveState(record)
}

// repair applies a deployed revision again. The host sends only what has drifted.
func (p *pass) repair(record *storage.Record) (live []cluster.Object, err error) {
	p.stage = reconcileError
	objects, err := p.objects(record.Manifest)
	if err != nil {
		return nil, err
	}
	var firstFailure error
	for _, object := range objects {
		if removesItself(object) {
			if found, err := p.API.Get(object.Ref()); found == nil && err == nil {
				continue
			}
		}
		applied, err := p.apply(object)
		live, firstFailure = append(live, applied), cmp.Or(firstFailure, err)
	}
	return live, cmp.Or(firstFailure, p.supersede(record))
}

func (p *pass) supersede(deployed *storage.Record) error {
	for _, record := range p.records {
		if record != deployed {
			record.Info.Status = common.StatusSuperseded
			if err := p.store.Save(record); err != nil {
				return err
			}
		}
	}
	return nil
}
