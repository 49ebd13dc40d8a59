package operator

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	release "helm.sh/helm/v4/pkg/release/v1"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/manifest"
	"oarlock.dev/helm-operator/storage"
)

// A change of this annotation on the custom resource runs the hooks of a failed event again.
const retryAnnotation = "helm.oarlock.dev/retry"

// step is one object of a hook, at one event.
type step struct {
	*release.Hook
	event  release.HookEvent
	object cluster.Object
	// key is its place in the revision's Runs, and id tells its object from that of any other run.
	key, id string
}

func (s step) has(policy release.HookDeletePolicy) bool {
	// A retry runs an event's hooks again, and must not cost a claim whose chart never asked for its deletion.
	isDefault := len(s.DeletePolicies) == 0 && policy == release.HookBeforeHookCreation && !holdsData(s.object)
	return isDefault || slices.Contains(s.DeletePolicies, policy)
}

func (p *pass) steps(record *storage.Record, event release.HookEvent) (steps []step, err error) {
	hooks := slices.DeleteFunc(slices.Clone(record.Hooks), func(hook *release.Hook) bool { return !slices.Contains(hook.Events, event) })
	slices.SortStableFunc(hooks, func(a, b *release.Hook) int {
		return cmp.Or(cmp.Compare(a.Weight, b.Weight), cmp.Compare(a.Name, b.Name))
	})
	for _, hook := range hooks {
		objects, err := p.objects(manifest.Document(hook.Path, hook.Manifest))
		if err != nil {
			return nil, err
		}
		for _, object := range objects {
			key := fmt.Sprint(event, "/", len(steps))
			id := cluster.Digest(record.Secret.UID(), record.Version, key, record.State.Retries)
			// A name that the API server made up would be lost if the call ended before it was stored.
			if object.Ref().Name == "" {
				object.Set(object.Text("metadata", "generateName")+id[:5], "metadata", "name")
			}
			steps = append(steps, step{hook, event, object, key, id})
		}
	}
	return steps, nil
}

// runHooks runs an event's hooks one after the other. It returns as soon as one must be waited for, and that one's change brings it back.
func (p *pass) runHooks(record *storage.Record, event release.HookEvent) error {
	if record.State.Runs[event.String()].Phase == release.HookPhaseSucceeded {
		return nil
	}
	steps, err := p.steps(record, event)
	if err != nil || len(steps) == 0 {
		return err
	}
	for at, each := range steps {
		run, err := p.advance(record, each)
		if err != nil {
			return err
		}
		if run != record.State.Runs[each.key] {
			record.SetRun(each.key, run)
			if err := p.store.SaveState(record); err != nil {
				return err
			}
		}
		switch run.Phase {
		case release.HookPhaseRunning:
			return &waiting{reason: "HookRunning", message: fmt.Sprintf("waiting for the %s hook %s", event, run.Object)}
		case release.HookPhaseFailed:
			return p.afterFailure(record, steps[:at+1], run)
		}
	}
	if err := p.cleanUp(steps, release.HookSucceeded); err != nil {
		return err
	}
	record.SetRun(event.String(), storage.Run{Phase: release.HookPhaseSucceeded})
	return p.store.SaveState(record)
}

// afterFailure takes the steps that have run, of which the last has failed.
func (p *pass) afterFailure(record *storage.Record, steps []step, run storage.Run) error {
	failed := steps[len(steps)-1]
	if run.Retry != p.Owner.Annotation(retryAnnotation) {
		for _, each := range steps {
			delete(record.State.Runs, each.key)
		}
		record.State.Retries++
		return p.runHooks(record, failed.event)
	}
	return cmp.Or(
		p.cleanUp([]step{failed}, release.HookFailed),
		p.cleanUp(steps[:len(steps)-1], release.HookSucceeded),
		refuse("HookFailed", "the %s hook %s of %s failed: %s. To run it again, change the annotation %s",
			failed.event, run.Object, failed.Path, run.Cause, retryAnnotation),
	)
}

func runningHook(record *storage.Record) (storage.Run, bool) {
	if record != nil && record.State != nil {
		for _, run := range record.State.Runs {
			if run.Phase == release.HookPhaseRunning {
				return run, true
			}
		}
	}
	return storage.Run{}, false
}

// awaitHook keeps a new revision from cutting off a migration. The wait has an end, since the new revision may be the cure for it.
func (p *pass) awaitHook(latest *storage.Record) error {
	run, isRunning := runningHook(latest)
	left := time.Unix(run.StartedAt, 0).Add(patience).Sub(p.Now)
	if !isRunning || left <= 0 {
		return nil
	}
	live, err := p.API.Get(run.Object)
	if phase, _ := phaseOf(live); err != nil || phase != release.HookPhaseRunning {
		return err
	}
	return &waiting{"HookRunning", fmt.Sprintf("waiting for the hook %s of revision %d", run.Object, latest.Version), left}
}
