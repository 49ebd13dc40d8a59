package operator

import (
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
