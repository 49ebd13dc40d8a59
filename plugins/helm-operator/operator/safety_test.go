package operator

import (
	"slices"
	"strings"
	"testing"
)

func TestAHookThatVanishesHasFailedUnlessItRemovesItselfAtOnce(t *testing.T) {
	for spec, reason := range map[string]string{
		"spec: {}":                            "HookFailed",
		"spec: {ttlSecondsAfterFinished: 60}": "HookFailed",
		"spec: {ttlSecondsAfterFinished: 0}":  "",
	} {
		f := newFake(t, map[string]string{"all.yaml": object("ConfigMap", "config", "", "") + object("Job", "migrate", "helm.sh/hook: pre-install", spec)})
		f.reconcile(`{}`, "HookRunning")
		f.Delete(f.find("Job", "migrate"))
		f.reconcile(`{}`, reason)
		f.check((f.find("ConfigMap", "config") != nil) == (reason == ""))
		if reason != "" {
			f.check(strings.Contains(f.conditions[releaseFailed], "before its result was seen"))
			f.owner.Set("1", "metadata", "annotations", retryAnnotation)
			f.reconcile(`{}`, "HookRunning")
		}
	}
}

func TestOperatorSDKsFinalizerStaysUntilTheReleaseIsUninstalled(t *testing.T) {
	for _, finalizer := range sdkFinalizers {
		f := newFake(t, map[string]string{"all.yaml": object("ConfigMap", "config", "", "") + object("Job", "farewell", "helm.sh/hook: pre-delete", "")})
		f.reconcile(`{}`, "")
		f.owner.Set([]any{finalizer}, "metadata", "finalizers")
		f.expect(Finalize(f.call()), "HookRunning")
		f.check(!slices.Contains(f.writes, "patch the finalizers"))
		f.end("farewell", "Complete")
		f.expect(Finalize(f.call()), "")
		f.check(f.find("ConfigMap", "config") == nil && slices.Index(f.writes, "patch the finalizers") == len(f.writes)-1)
	}
}

func TestOnlyTheDeletesOfHooksPassTheGuard(t *testing.T) {
	const hook = `helm.sh/hook: "pre-install,pre-upgrade"`
	f := newFake(t, map[string]string{"all.yaml": object("ConfigMap", "replaced", hook, "") +
		object("ConfigMap", "removed", hook+", helm.sh/hook-delete-policy: hook-succeeded", "") +
		when("old", object("ConfigMap", "dropped", "", "")+object("ConfigMap", "turned", "", "")) +
		when("new", object("ConfigMap", "turned", hook, ""))})
	f.reconcile(`{"old": true}`, "")
	f.reconcile(`{"new": true}`, "")
	for _, write := range []string{"discard ConfigMap replaced", "discard ConfigMap removed", "delete ConfigMap dropped", "delete ConfigMap turned"} {
		f.check(slices.Contains(f.writes, write))
	}
}
