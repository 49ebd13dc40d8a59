// Package operator makes a custom resource a Helm release: it installs, upgrades, repairs and uninstalls it.
//
// A reconcile first decides which revision should run (target.go), then takes that revision as far as it can
// go without waiting (deploy.go). All that it must remember is in the release's Secrets.
package operator

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/project"
	"oarlock.dev/helm-operator/render"
	"oarlock.dev/helm-operator/storage"
)

const (
	sdkPrefix        = "helm.sdk.operatorframework.io/"
	periodAnnotation = sdkPrefix + "reconcile-period"
)

// Call is what one reconcile is given.
type Call struct {
	API    cluster.API
	Report Reporter
	Watch  *project.Watch
	Owner  cluster.Object
	Now    time.Time
}

// isWatched is false outside operator-sdk's WATCH_NAMESPACE, where another operator may have the release.
func (c Call) isWatched() bool {
	watched, namespace := os.Getenv("WATCH_NAMESPACE"), c.Owner.Ref().Namespace
	isOwners := func(each string) bool { return strings.TrimSpace(each) == namespace }
	return watched == "" || namespace == "" || slices.ContainsFunc(strings.Split(watched, ","), isOwners)
}

// pass is a call, and what it has found out so far.
type pass struct {
	Call
	name, namespace string
	store           storage.Store

	values map[string]any
	server render.Server
	memory *storage.Memory
	// records are the revisions that are not superseded, the oldest first.
	records []*storage.Record
	// stage is the reason under which a failure is reported.
	stage string
	// untried names the hooks that a dry run has taken to succeed.
	untried []string
	// rendered is the last manifest that was rendered, whose Secrets no message may show.
	rendered string
	// lookedUp are the values of the Secrets that the renders have found.
	lookedUp []string
}

func begin(call Call) *pass {
	ref := call.Owner.Ref()
	p := &pass{Call: call, name: ref.Name, namespace: cmp.Or(ref.Namespace, "default"), memory: &storage.Memory{}, stage: reconcileError}
	p.store = storage.Store{API: call.API, Owner: call.Owner, Namespace: p.namespace}
	return p
}

func Reconcile(call Call) Result {
	if !call.isWatched() {
		return Result{}
	}
	p := begin(call)
	p.Report.Condition("Initialized", true, "", "")
	result := p.conclude(p.reconcile())
	if result.Failure == nil {
		result.RequeueAfter = p.nextRun(result.RequeueAfter)
	}
	return result
}

func (p *pass) reconcile() (err error) {
	if err := p.dropSDKFinalizers(); err != nil {
		return err
	}
	if err := p.dropSDKManifest(); err != nil {
		return err
	}
	if err := chartutil.ValidateReleaseName(p.name); err != nil {
		return refuse("InvalidName", "%s cannot be the name of a release: %v", p.name, err)
	}
	spec := p.Owner.Fields("spec")
	if spec == nil {
		return refuse("InvalidValues", "the object has no spec; write `spec: {}` for the chart's defaults")
	}
	p.values = loader.MergeMaps(spec, p.Watch.Overrides)
	if err := p.load(); err != nil {
		return err
	}
	record, err := p.target()
	if err != nil {
		return err
	}
	var live []cluster.Object
	if record.IsDeployed() {
		live, err = p.repair(record)
	} else {
		live, err = p.deploy(record)
	}
	if err != nil {
		return err
	}
	if err := p.reportDeployed(record); err != nil {
		return err
	}
	return p.reportReady(live)
}

// load reads the release, and refuses one that is not this object's to have.
func (p *pass) load() (err error) {
	if p.records, err = p.store.Current(); err != nil {
		return fmt.Errorf("cannot read the release: %w", err)
	}
	if p.memory, err = p.store.Memory(); err != nil {
		return err
	}
	secrets := []cluster.Object{p.memory.Secret}
	for _, record := range p.records {
		secrets = append(secrets, record.Secret)
	}
	for _, secret := range secrets {
		if rival := p.store.Rival(secret); rival != "" {
			return refuse("ReleaseConflict", "the release %s belongs to the %s; use another name", p.name, rival)
		}
	}
	if latest := p.latest(); latest != nil && (latest.State == nil || !p.store.Owns(latest.Secret)) {
		if found := storedChart(latest).Name(); found != p.Watch.Chart.Name {
			return refuse("ReleaseConflict", "the release %s is of the chart %s, and not of %s; use another name", p.name, found, p.Watch.Chart.Name)
		}
	}
	p.server, err = render.Discover(p.API)
	return err
}

func (p *pass) latest() *storage.Record {
	if len(p.records) == 0 {
		return nil
	}
	return p.records[len(p.records)-1]
}

// deployed gives the newest revision that succeeded, or nil.
func (p *pass) deployed() *storage.Record {
	for _, record := range slices.Backward(p.records) {
		if record.IsDeployed() {
			return record
		}
	}
	return nil
}

// nextRun is zero unless a period was asked for or a certificate will be due.
func (p *pass) nextRun(wanted time.Duration) time.Duration {
	delays := []time.Duration{wanted, p.Watch.Period}
	if period, err := time.ParseDuration(p.Owner.Annotation(periodAnnotation)); err == nil {
		delays[1] = period
	} else if p.Owner.Annotation(periodAnnotation) != "" {
		p.Report.Event(true, "InvalidAnnotation", periodAnnotation+" is not a duration such as 10m, and is ignored")
	}
	if latest := p.latest(); latest != nil && latest.State != nil && latest.State.RenewAt > p.Now.Unix() {
		delays = append(delays, time.Unix(latest.State.RenewAt+1, 0).Sub(p.Now))
	}
	if delays = slices.DeleteFunc(delays, func(delay time.Duration) bool { return delay <= 0 }); len(delays) > 0 {
		return slices.Min(delays)
	}
	return 0
}
