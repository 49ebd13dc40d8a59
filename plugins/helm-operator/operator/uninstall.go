package operator

import (
	"slices"
	"strconv"

	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	release "helm.sh/helm/v4/pkg/release/v1"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/storage"
)

const waitAnnotation = sdkPrefix + "uninstall-wait"

// Finalize uninstalls the release of an object that is being deleted.
func Finalize(call Call) Result {
	if !call.isWatched() {
		return Result{}
	}
	p := begin(call)
	p.stage = uninstallError
	err := p.uninstall()
	// These go last, since they may be all that keeps the object while its hooks run.
	if err == nil {
		err = p.dropSDKFinalizers()
	}
	return p.conclude(err)
}

func (p *pass) uninstall() (err error) {
	if err := p.dropSDKManifest(); err != nil {
		return err
	}
	if chartutil.ValidateReleaseName(p.name) != nil {
		return nil
	}
	if p.records, err = p.store.Current(); err != nil {
		return err
	}
	if isOurs, err := p.mayUninstall(); err != nil || !isOurs {
		return err
	}
	// The hooks of a release that never came up would wait for it in vain.
	deployed := p.deployed()
	if deployed != nil && deployed.State == nil {
		deployed.State = &storage.State{}
	}
	if deployed != nil {
		if err := p.runHooks(deployed, release.HookPreDelete); err != nil {
			return err
		}
	}
	// A post-delete hook may have the name of an object that has been removed.
	if deployed == nil || deployed.State.Runs[release.HookPostDelete.String()+"/0"].Phase == "" {
		if err := p.removeAll(); err != nil {
			return err
		}
	}
	if deployed != nil {
		p.Report.Condition("Deployed", false, "UninstallSuccessful", "")
		if err := p.runHooks(deployed, release.HookPostDelete); err != nil {
			return err
		}
	}
	return p.store.DeleteAll()
}

// mayUninstall looks for a revision that has this object as its controller. A release that was refused has none, and
// neither has one that is to be orphaned: Kubernetes removes those references first, and then its own finalizer.
func (p *pass) mayUninstall() (bool, error) {
	finalizers, _ := p.Owner.At("metadata", "finalizers").([]any)
	if slices.Contains(finalizers, any("orphan")) {
		return false, nil
	}
	for _, record := range p.records {
		if secret, err := p.API.GetFresh(record.Secret.Ref()); err != nil || p.store.Owns(secret) {
			return err == nil, err
		}
	}
	return false, nil
}

func (p *pass) removeAll() error {
	objects, err := p.installed(nil)
	if err != nil {
		return err
	}
	var deleted []cluster.Ref
	for _, object := range objects {
		whyStays, err := p.whyDataStays(object)
		if err != nil {
			return err
		}
		wasThere, err := p.remove(object, nil, whyStays)
		if err != nil {
			return err
		} else if wasThere {
			deleted = append(deleted, object.Ref())
		}
	}
	if waits, _ := strconv.ParseBool(p.Owner.Annotation(waitAnnotation)); !waits {
		return nil
	}
	for _, ref := range deleted {
		if live, err := p.API.GetFresh(ref); err != nil {
			return err
		} else if live != nil {
			return &waiting{reason: "Uninstalling", message: "waiting for " + ref.String() + " to be deleted"}
		}
	}
	return nil
}
