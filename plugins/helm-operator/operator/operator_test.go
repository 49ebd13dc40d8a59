package operator

import (
	"slices"
	"strings"
	"testing"

	"oarlock.dev/helm-operator/cluster"
)

func object(kind, name, annotations, rest string) string {
	apiVersion := "v1"
	if kind == "Job" {
		apiVersion = "batch/v1"
	}
	return "---\napiVersion: " + apiVersion + "\nkind: " + kind + "\nmetadata:\n  name: " + name + "\n  annotations: {" + annotations + "}\n" + rest + "\n"
}

func when(value, text string) string {
	return "{{ if .Values." + value + " }}\n" + text + "{{ end }}\n"
}

var app = map[string]string{
	"secret.yaml": object("Secret", "login", "", "stringData:\n  password: {{ randAlpha 16 }}\n  token: t{{ randAlpha 16 | sha256sum }}"),
	"config.yaml": object("ConfigMap", "config", "", `data:
  motto: "{{ .Values.motto }}"
  sum: s{{ include "c/templates/secret.yaml" . | sha256sum }}
  tide: "{{ dig "data" "height" "" (lookup "v1" "ConfigMap" "web" "tides") }}"`),
	"optional.yaml": when("extra", object("ConfigMap", "extra", "", "")+object("ConfigMap", "kept", "helm.sh/resource-policy: keep", "")) +
		when("service", object("Service", "front", "", "")),
	"once.yaml":   `{{ if not (lookup "v1" "ConfigMap" "web" "once") }}` + "\n" + object("ConfigMap", "once", "", "") + "{{ end }}",
	"broken.yaml": "\n" + when("broken", `{{ fail (include "c/templates/secret.yaml" .) }}`),
	"NOTES.txt":   `{{ include "c/templates/secret.yaml" . }}`,
}

func (f *fake) password() string { return f.find("Secret", "login").Text("stringData", "password") }

func (f *fake) statusOf(revision string) string {
	return f.find("Secret", "sh.helm.release.v1.app.v"+revision).Text("metadata", "labels", "status")
}

func (f *fake) check(holds bool) {
	f.t.Helper()
	if !holds {
		f.t.Fatal(f.writes, f.conditions)
	}
}

func TestAReleaseSettlesAndKeepsItsPasswordThroughAnUpgrade(t *testing.T) {
	f := newFake(t, app)
	f.reconcile(`{}`, "")
	password := f.password()
	result := f.reconcile(`{}`, "")
	f.check(len(f.writes) == 0 && result.RequeueAfter == 0 && strings.Contains(f.conditions["Deployed"], "password: [redacted]"))
	f.reconcile(`{"motto": "row"}`, "")
	f.check(f.password() == password && f.statusOf("1") == "superseded" && f.statusOf("2") == "deployed")
}

func TestOnlyALookupOfAnothersObjectUpgrades(t *testing.T) {
	f := newFake(t, app)
	f.reconcile(`{}`, "")
	tides := f.put(parse(`{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "web", "name": "tides"}}`))
	f.reconcile(`{}`, "")
	f.check(len(f.writes) == 0)
	tides.Set("high", "data", "height")
	f.reconcile(`{}`, "")
	f.check(f.find("ConfigMap", "config").Text("data", "tide") == "high" && f.find("ConfigMap", "once") != nil)
}

func TestAFailedUpgradeDeletesNothingAndGoesOnLater(t *testing.T) {
	f := newFake(t, app)
	f.reconcile(`{"extra": true}`, "")
	f.forbidden = "Service"
	f.reconcile(`{"service": true}`, "Forbidden")
	f.check(f.find("ConfigMap", "extra") != nil && f.statusOf("1") == "deployed" && f.statusOf("2") == "failed")
	f.forbidden = ""
	f.reconcile(`{"service": true}`, "")
	f.check(f.find("ConfigMap", "extra") == nil && f.find("ConfigMap", "kept") != nil && f.conditions[releaseFailed] == "")
}

func TestABrokenTemplateIsNamedAndShowsNoSecret(t *testing.T) {
	f := newFake(t, app)
	f.reconcile(`{}`, "")
	message := f.reconcile(`{"broken": true}`, "RenderFailed").Failure.Message
	f.check(strings.Contains(message, "c/templates/broken.yaml:3") && !strings.Contains(message, f.password()) && len(f.writes) == 0)
}

func TestAnothersObjectIsNeitherListedNorDeleted(t *testing.T) {
	f := newFake(t, app)
	stranger := `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "web", "name": "extra"}}`
	f.put(parse(stranger))
	f.reconcile(`{"extra": true}`, "NotOwned")
	f.check(f.statusOf("1") == "")
	f.Delete(parse(stranger))
	f.reconcile(`{"extra": true}`, "")
	f.put(parse(stranger))
	f.reconcile(`{}`, "")
	f.check(f.find("ConfigMap", "extra") != nil)
}

func TestATakeoverChangesNoObjectAndNoLaterUpgradeChangesASecret(t *testing.T) {
	f := newFake(t, app)
	f.reconcile(`{}`, "")
	login, sum := cluster.Digest(f.find("Secret", "login")), f.find("ConfigMap", "config").Text("data", "sum")
	f.leaveToHelm()
	f.reconcile(`{}`, "")
	f.check(!slices.ContainsFunc(f.writes, func(write string) bool { return !strings.Contains(write, ".helm.") }) && f.statusOf("2") == "")
	f.reconcile(`{"motto": "row"}`, "")
	f.check(cluster.Digest(f.find("Secret", "login")) == login && f.find("ConfigMap", "config").Text("data", "sum") == sum)
}

func TestOnlyAReleaseThatTheObjectControlsIsUninstalled(t *testing.T) {
	f := newFake(t, app)
	f.reconcile(`{"extra": true}`, "")
	f.leaveToHelm()
	f.expect(Finalize(f.call()), "")
	f.check(len(f.writes) == 0)
	f.reconcile(`{"extra": true}`, "")
	f.expect(Finalize(f.call()), "")
	f.check(len(f.objects) == 2 && f.find("ConfigMap", "kept") != nil)
}

var hooked = map[string]string{
	"config.yaml": object("ConfigMap", "config", "", `data: {motto: "{{ .Values.motto }}"}`),
	"hooks.yaml": object("Job", "a-second", `helm.sh/hook: "pre-install,pre-upgrade", helm.sh/hook-weight: "2"`, "") +
		object("Job", "b-first", `helm.sh/hook: pre-install, helm.sh/hook-delete-policy: hook-succeeded`, "") +
		object("Job", "farewell", `helm.sh/hook: pre-delete`, ""),
}

func (f *fake) end(job, condition string) {
	f.find("Job", job).Set([]any{map[string]any{"type": condition, "status": "True"}}, "status", "conditions")
}

func TestHooksRunByWeightAcrossReconciles(t *testing.T) {
	f := newFake(t, hooked)
	f.reconcile(`{}`, "HookRunning")
	f.reconcile(`{}`, "HookRunning")
	f.check(len(f.writes) == 0 && f.find("Job", "a-second") == nil && f.statusOf("1") == "pending-install")
	f.end("b-first", "Complete")
	f.reconcile(`{}`, "HookRunning")
	f.check(f.find("ConfigMap", "config") == nil)
	f.end("a-second", "Complete")
	f.reconcile(`{}`, "")
	f.check(f.find("Job", "b-first") == nil && f.find("Job", "a-second") != nil)

	f.reconcile(`{"motto": "row"}`, "HookRunning")
	f.check(slices.Contains(f.writes, "discard Job a-second"))
	f.end("a-second", "Failed")
	f.reconcile(`{"motto": "row"}`, "HookFailed")
	f.reconcile(`{"motto": "row"}`, "HookFailed")
	f.check(len(f.writes) == 0)
	f.owner.Set("1", "metadata", "annotations", retryAnnotation)
	f.reconcile(`{"motto": "row"}`, "HookRunning")
	f.end("a-second", "Complete")
	f.reconcile(`{"motto": "row"}`, "")

	f.expect(Finalize(f.call()), "HookRunning")
	f.check(f.find("ConfigMap", "config") != nil)
	f.end("farewell", "Complete")
	f.expect(Finalize(f.call()), "")
	f.check(f.find("ConfigMap", "config") == nil)
}

func TestAWorkloadIsReadyOnceAllOfItIsUpdatedAndAvailable(t *testing.T) {
	for status, wanted := range map[string]string{
		`"observedGeneration": 1, "replicas": 2, "updatedReplicas": 2, "availableReplicas": 2`: "is rolling out",
		`"observedGeneration": 2, "replicas": 3, "updatedReplicas": 2, "availableReplicas": 2`: "is rolling out",
		`"observedGeneration": 2, "replicas": 2, "updatedReplicas": 2, "availableReplicas": 1`: "has Pods that are not ready",
		`"observedGeneration": 2, "replicas": 2, "updatedReplicas": 2, "availableReplicas": 2`: "",
	} {
		live := parse(`{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"generation": 2}, "spec": {"replicas": 2}, "status": {` + status + `}}`)
		if found := unreadiness(live); found != wanted {
			t.Error(status, found)
		}
	}
}
