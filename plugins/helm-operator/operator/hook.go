package operator

import (
	"cmp"
	"fmt"
	"slices"

	release "helm.sh/helm/v4/pkg/release/v1"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/storage"
)

// runAnnotation holds a step's id, so a call that ends between creating a hook and storing that fact does not run it twice.
const runAnnotation = "helm.oarlock.dev/run"

// advance starts a hook or looks at how it is doing.
func (p *pass) advance(record *storage.Record, s step) (storage.Run, error) {
	run, ref := record.State.Runs[s.key], s.object.Ref()
	if run.Phase == release.HookPhaseSucceeded || run.Phase == release.HookPhaseFailed {
		return run, nil
	}
	live, err := p.API.GetFresh(ref)
	if err == nil && run.Phase == "" {
		run = storage.Run{Object: ref, StartedAt: p.Now.Unix()}
		if live.Annotation(runAnnotation) != s.id {
			live, err = p.start(s, live)
		}
	}
	if err != nil {
		return run, fmt.Errorf("the %s hook %s: %w", s.event, ref, err)
	}
	run.Phase, run.Cause = phaseOf(live)
	if live == nil {
		run.Phase, run.Cause = phaseOfVanished(s.object)
	}
	// Nothing runs in a dry run, and a plan is of more use if it shows what comes after the hook.
	if live != nil && live.IsDryRun() && run.Phase == release.HookPhaseRunning {
		run.Phase, p.untried = release.HookPhaseSucceeded, append(p.untried, ref.String())
	}
	if run.Phase == release.HookPhaseFailed {
		run.Retry = p.Owner.Annotation(retryAnnotation)
	}
	return run, nil
}

func runsToEnd(ref cluster.Ref) bool {
	return ref.GroupKind() == "Job.batch" || ref.GroupKind() == "Pod"
}

// phaseOfVanished judges a hook that went before its result was seen. It may have failed while the host was down.
func phaseOfVanished(hook cluster.Object) (phase release.HookPhase, cause string) {
	// A Job that removes itself sooner than this may be missed by a host that is up, and so could never succeed.
	const secondsToBeSeen = 60
	if seconds, expires := hook.At("spec", "ttlSecondsAfterFinished").(int64); expires && seconds < secondsToBeSeen {
		return release.HookPhaseSucceeded, ""
	}
	return release.HookPhaseFailed, "it was deleted before its result was seen"
}

// phaseOf never says that a hook that is gone is running.
func phaseOf(live cluster.Object) (phase release.HookPhase, cause string) {
	switch {
	case !runsToEnd(live.Ref()) || live.Has("Complete") || live.Text("status", "phase") == "Succeeded":
		return release.HookPhaseSucceeded, ""
	case live.Has("Failed"):
		return release.HookPhaseFailed, cmp.Or(live.Condition("Failed").Text("reason"), "its Job failed")
	case live.Text("status", "phase") == "Failed":
		return release.HookPhaseFailed, cmp.Or(live.Text("status", "reason"), "a container failed")
	}
	return release.HookPhaseRunning, ""
}

func isDeletable(object cluster.Object) bool {
	return !isKept(object) && object.Ref().Kind != "CustomResourceDefinition"
}

// start creates the hook's object, in place of the one that an earlier run has left.
func (p *pass) start(s step, old cluster.Object) (cluster.Object, error) {
	p.mark(s.object)
	s.object.Set(s.id, "metadata", "annotations", runAnnotation)
	if old == nil {
		return p.API.Create(s.object, outlivesOwner(s.object))
	}
	if !p.belongs(old) && !p.isLeftByHelm(old) {
		return nil, p.notOwned(old)
	}
	// A Job or a Pod runs only when it is created, so it is replaced under any policy.
	isReplaced := runsToEnd(old.Ref()) || (s.has(release.HookBeforeHookCreation) && isDeletable(s.object) && isDeletable(old))
	if !isReplaced {
		return p.API.Apply(s.object, cluster.ApplyOptions{Adopt: true, Retain: outlivesOwner(s.object) || isKept(old)})
	}
	if !old.IsDeleting() {
		if err := p.deleteHook(old); err != nil {
			return nil, err
		}
	}
	if left, err := p.API.GetFresh(old.Ref()); err != nil {
		return nil, err
	} else if left != nil {
		return nil, &waiting{reason: "HookRunning", message: "waiting for the earlier " + old.Ref().String() + " to be deleted"}
	}
	return p.API.Create(s.object, outlivesOwner(s.object))
}

// deleteHook leaves a rollout's guard to judge an object that was no hook until this chart made it one.
func (p *pass) deleteHook(live cluster.Object) error {
	if live.Annotation(release.HookAnnotation) == "" {
		return p.API.Delete(live)
	}
	return p.API.Discard(live)
}

// isLeftByHelm goes by the revisions that have run, since Helm does not mark a hook with its release.
func (p *pass) isLeftByHelm(live cluster.Object) bool {
	if live.Annotation(release.HookAnnotation) == "" || live.Annotation(nameAnnotation) != "" || live.Controller() != nil {
		return false
	}
	ref := live.Ref()
	return slices.ContainsFunc(p.records, func(record *storage.Record) bool {
		isListed := slices.ContainsFunc(record.Hooks, func(hook *release.Hook) bool { return hook.Kind == ref.Kind && hook.Name == ref.Name })
		return isListed && (record.State == nil || record.IsDeployed())
	})
}

// cleanUp deletes the objects that these very steps made, if they have the policy. The last goes first.
func (p *pass) cleanUp(steps []step, policy release.HookDeletePolicy) error {
	for _, each := range slices.Backward(steps) {
		if !each.has(policy) {
			continue
		}
		live, err := p.API.GetFresh(each.object.Ref())
		if live.Annotation(runAnnotation) == each.id && isDeletable(live) && !live.IsDeleting() && !live.IsDryRun() {
			err = p.deleteHook(live)
		}
		if err != nil {
			return fmt.Errorf("cannot remove the hook %s: %w", each.object.Ref(), err)
		}
	}
	return nil
}
