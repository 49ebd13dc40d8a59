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

const definition = "---\napiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata:\n  name: boats\n"

var stateful = map[string]string{"all.yaml": definition + object("PersistentVolumeClaim", "data", "", "") + object("ConfigMap", "config", "", "")}

func TestOnlyAnUninstallDeletesWhatHoldsData(t *testing.T) {
	f := newFake(t, stateful)
	f.reconcile(`{}`, "")
	f.check(f.retained["boats"] && f.retained["data"] && !f.retained["config"])
	f.expect(Finalize(f.call()), "")
	f.check(len(f.objects) == 1)
}

func TestDeletingTheNamespaceLeavesTheDataOutsideIt(t *testing.T) {
	f := newFake(t, stateful)
	f.reconcile(`{}`, "")
	f.put(parse(`{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "web", "deletionTimestamp": "2026-01-01T00:00:00Z"}}`))
	f.expect(Finalize(f.call()), "")
	f.check(f.find("CustomResourceDefinition", "boats") != nil && f.find("ConfigMap", "config") == nil)
}

func TestAnUpgradeThatNobodyAskedForDeletesNoData(t *testing.T) {
	f := newFake(t, map[string]string{"all.yaml": `{{ if not (lookup "v1" "ConfigMap" "web" "tides") }}` + "\n" + stateful["all.yaml"] + object("Secret", "login", "", "") + "{{ end }}"})
	f.reconcile(`{}`, "")
	f.put(parse(`{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "web", "name": "tides"}}`))
	f.reconcile(`{}`, "")
	f.check(f.find("CustomResourceDefinition", "boats") != nil && f.find("PersistentVolumeClaim", "data") != nil && f.find("ConfigMap", "config") == nil)
	f.check(f.find("Secret", "login") != nil)
}

func TestAClaimThatIsAHookOutlastsARetryAndItsOwner(t *testing.T) {
	f := newFake(t, map[string]string{"all.yaml": object("PersistentVolumeClaim", "data", "helm.sh/hook: pre-install", "") +
		object("Job", "fill", "helm.sh/hook: pre-install", "")})
	f.reconcile(`{}`, "HookRunning")
	f.end("fill", "Failed")
	f.reconcile(`{}`, "HookFailed")
	f.owner.Set("1", "metadata", "annotations", retryAnnotation)
	f.reconcile(`{}`, "HookRunning")
	f.check(f.retained["data"] && !slices.Contains(f.writes, "discard PersistentVolumeClaim data"))
}

func TestTheNotesNeverShowASecretThatWasLookedUp(t *testing.T) {
	f := newFake(t, map[string]string{
		"config.yaml": object("ConfigMap", "config", "", ""),
		"NOTES.txt":   `Use {{ dig "data" "password" "" (lookup "v1" "Secret" "web" "theirs") | b64dec }}.`,
	})
	theirs := f.put(parse(`{"apiVersion": "v1", "kind": "Secret", "metadata": {"namespace": "web", "name": "theirs"}, "data": {"password": "c3dvcmRmaXNo"}}`))
	f.reconcile(`{}`, "")
	f.check(strings.HasSuffix(f.conditions["Deployed"], "Use [redacted]."))
	f.Delete(theirs)
	f.reconcile(`{}`, "")
	f.check(strings.HasSuffix(f.conditions["Deployed"], "Use [redacted]."))
}

func TestASecretIsMaskedHoweverItIsWritten(t *testing.T) {
	f := newFake(t, map[string]string{
		"secret.yaml": object("'Secret'", "login", "", `stringData: {password: "swordfish\n"}`),
		"NOTES.txt":   "Use swordfish.",
	})
	f.reconcile(`{}`, "")
	f.check(strings.HasSuffix(f.conditions["Deployed"], "Use [redacted]."))
}

func TestAnOwnedObjectThatTheRoleMayNotDeleteIsLeftToTheGarbageCollector(t *testing.T) {
	f := newFake(t, app)
	f.reconcile(`{"service": true}`, "")
	f.forbidden = "Service"
	f.owner.Set("2026-01-01T00:00:00Z", "metadata", "deletionTimestamp")
	f.check(Finalize(f.call()).Failure != nil)

	owner := map[string]any{"uid": f.owner.UID(), "controller": true}
	f.find("Service", "front").Set([]any{owner}, "metadata", "ownerReferences")
	f.expect(Finalize(f.call()), "")
	f.check(f.find("Service", "front") != nil && f.find("ConfigMap", "config") == nil)
}

func TestAReleaseOutsideTheWatchedNamespacesIsLeftAlone(t *testing.T) {
	f := newFake(t, app)
	t.Setenv("WATCH_NAMESPACE", "staging, test")
	f.reconcile(`{}`, "")
	f.check(len(f.writes) == 0)
	t.Setenv("WATCH_NAMESPACE", "staging, web")
	f.reconcile(`{}`, "")
	f.check(f.statusOf("1") == "deployed")
	t.Setenv("WATCH_NAMESPACE", "staging")
	f.expect(Finalize(f.call()), "")
	f.check(len(f.writes) == 0)
}

func TestUndoingAnotherToolsRevisionDeletesNoData(t *testing.T) {
	f := newFake(t, map[string]string{"all.yaml": object("ConfigMap", "config", "", "") +
		when("disk", object("PersistentVolumeClaim", "data", "", "")+object("Service", "front", "", ""))})
	f.reconcile(`{"disk": true}`, "")
	f.leaveToHelm()
	f.reconcile(`{}`, "")
	f.check(f.find("PersistentVolumeClaim", "data") != nil && f.find("Service", "front") == nil)
}

func TestAJobThatRemovesItselfRunsOnceWhileAHookIsAwaited(t *testing.T) {
	f := newFake(t, map[string]string{"all.yaml": object("Job", "seed", "", "spec: {ttlSecondsAfterFinished: 5}") +
		object("Job", "check", "helm.sh/hook: post-install", "")})
	f.reconcile(`{}`, "HookRunning")
	f.Delete(f.find("Job", "seed"))
	f.reconcile(`{}`, "HookRunning")
	f.end("check", "Complete")
	f.reconcile(`{}`, "")
	f.check(f.find("Job", "seed") == nil)
}

func TestAnEditThatChangesOnlyAHookIsAnUpgrade(t *testing.T) {
	f := newFake(t, map[string]string{"all.yaml": object("Service", "front", "", "") +
		object("ConfigMap", "config", `helm.sh/hook: "pre-install,pre-upgrade"`, `data: {motto: "{{ .Values.motto }}"}`)})
	f.reconcile(`{"motto": "row"}`, "")
	f.reconcile(`{"motto": "sail"}`, "")
	f.check(f.find("ConfigMap", "config").Text("data", "motto") == "sail" && f.statusOf("2") == "deployed")
}

func TestAnEditAfterAFailedUnaskedUpgradeDeletesNoData(t *testing.T) {
	f := newFake(t, map[string]string{"all.yaml": object("Job", "migrate", "helm.sh/hook: pre-upgrade", "") +
		`{{ if not (lookup "v1" "ConfigMap" "web" "tides") }}` + "\n" + object("PersistentVolumeClaim", "data", "", "") + "{{ end }}"})
	f.reconcile(`{}`, "")
	f.put(parse(`{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "web", "name": "tides"}}`))
	f.reconcile(`{}`, "HookRunning")
	f.end("migrate", "Failed")
	f.reconcile(`{}`, "HookFailed")
	f.reconcile(`{"motto": "row"}`, "HookRunning")
	f.end("migrate", "Complete")
	f.reconcile(`{"motto": "row"}`, "")
	f.check(f.find("PersistentVolumeClaim", "data") != nil)
}

func TestACertificateInAHookIsRenewed(t *testing.T) {
	f := newFake(t, map[string]string{"all.yaml": object("ConfigMap", "config", "", "") +
		object("Secret", "tls", `helm.sh/hook: "pre-install,pre-upgrade"`,
			`data: {crt: "{{ (genCAWithKey "ca" 10 (genPrivateKey "ecdsa")).Cert | b64enc }}"}`)})
	f.reconcile(`{}`, "")
	before := f.find("Secret", "tls").Text("data", "crt")
	f.now = f.now.AddDate(0, 0, 10)
	f.reconcile(`{}`, "")
	f.check(f.find("Secret", "tls").Text("data", "crt") != before)
}

func TestAPostDeleteHookMayHaveTheNameOfARemovedObject(t *testing.T) {
	const hook = "helm.sh/hook: post-delete"
	f := newFake(t, map[string]string{"all.yaml": object("ServiceAccount", "worker", "", "") +
		object("ServiceAccount", "worker", hook, "") + object("Job", "z-sweep", hook, "")})
	f.reconcile(`{}`, "")
	f.expect(Finalize(f.call()), "HookRunning")
	f.expect(Finalize(f.call()), "HookRunning")
	f.check(f.find("ServiceAccount", "worker") != nil)
}
