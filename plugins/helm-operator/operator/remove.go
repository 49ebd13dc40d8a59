package operator

import (
	"fmt"
	"slices"

	"helm.sh/helm/v4/pkg/release/common"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/storage"
)

// installed gives each object that may be in the cluster for this release, as the newest revision that lists it has it.
// Those are the deployed revision's, and those of the ones that were begun after it. The last to be applied comes first.
func (p *pass) installed(except *storage.Record) (all []cluster.Object, err error) {
	for _, record := range slices.Backward(p.records) {
		if record == except || record.Info.Status == common.StatusUninstalled {
			continue
		}
		objects, err := p.objects(record.Manifest)
		if err != nil {
			return nil, err
		}
		for _, object := range slices.Backward(objects) {
			if !lists(all, object.Ref()) {
				all = append(all, object)
			}
		}
		if record.IsDeployed() {
			break
		}
	}
	return all, nil
}

func lists(objects []cluster.Object, ref cluster.Ref) bool {
	return slices.ContainsFunc(objects, func(object cluster.Object) bool { return object.Ref().Is(ref) })
}

// prune deletes what earlier revisions listed and this one drops.
func (p *pass) prune(record *storage.Record, live []cluster.Object) error {
	before, err := p.installed(record)
	if err != nil {
		return err
	}
	wanted, err := p.objects(record.WithHooks())
	if err != nil {
		return err
	}
	followsAnotherTool := slices.ContainsFunc(p.records, func(each *storage.Record) bool { return each.State == nil })
	// An edit may cut short a revision that no edit had asked for.
	isUnasked := slices.ContainsFunc(p.records, func(each *storage.Record) bool {
		return !each.IsDeployed() && each.State != nil && each.State.IsUnasked
	})
	for _, object := range before {
		if lists(wanted, object.Ref()) {
			continue
		}
		// Helm upgrades only when it is asked to. A chart may drop a CRD just because the cluster now serves it.
		whyStays := ""
		switch {
		case !mayHoldData(object):
		case isUnasked:
			whyStays = "the chart dropped it after a change in the cluster, and no edit"
		case followsAnotherTool:
			whyStays = "another tool installed it, and the spec does not ask for it"
		}
		if _, err := p.remove(object, live, whyStays); err != nil {
			return err
		}
	}
	return nil
}

// remove deletes an object that a revision lists, unless it is kept or is no longer the release's. It says whether
// the object was there to be deleted. `spared` guards against one object having two names, as in two API groups.
// With `whyStays`, the object is left as a kept one is, and an Event says so.
func (p *pass) remove(listed cluster.Object, spared []cluster.Object, whyStays string) (wasThere bool, err error) {
	live, err := p.API.GetFresh(listed.Ref())
	isSpared := slices.ContainsFunc(spared, func(each cluster.Object) bool { return each.UID() == live.UID() })
	switch {
	case err != nil || live == nil || isSpared || !p.belongs(live):
	case isKept(listed) || isKept(live) || whyStays != "":
		if !isKept(listed) && !isKept(live) {
			p.Report.Event(true, "DataKept", listed.Ref().String()+" is not deleted, because "+whyStays)
		}
		// Someone may have added the policy by hand, and the object would still go with its owner.
		if err = p.API.Retain(live.Ref()); cluster.Failed(err, "NotOwned") {
			err = nil
		}
	case live.IsDeleting():
		wasThere = true
	default:
		wasThere, err = true, p.API.Delete(live)
		// Some roles may not delete all that they create, and leave that to the garbage collector.
		if cluster.Failed(err, "Forbidden") && p.Owner.IsDeleting() && p.store.Owns(live) {
			wasThere, err = false, nil
		}
	}
	if err != nil {
		return false, fmt.Errorf("cannot remove %s: %w", listed.Ref(), err)
	}
	return wasThere, nil
}
