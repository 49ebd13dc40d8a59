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
