package operator

import (
	"fmt"
	"strings"

	"oarlock.dev/helm-operator/cluster"
)

// reportReady waits for the workloads. The change of a child's status runs the reconcile again.
func (p *pass) reportReady(live []cluster.Object) error {
	if len(p.untried) > 0 {
		return &waiting{reason: "HookNotTried", message: "a dry run cannot run " + strings.Join(p.untried, ", ")}
	}
	var problems []string
	for _, object := range live {
		if problem := unreadiness(object); problem != "" {
			problems = append(problems, object.Ref().String()+" "+problem)
		}
	}
	if len(problems) > 0 {
		return &waiting{reason: "WorkloadsNotReady", message: strings.Join(problems, "; ")}
	}
	p.Report.Condition("Ready", true, "WorkloadsReady", "")
	return nil
}

// unreadiness is empty for an object that is ready, or that has no way to say so.
// The texts have no counts, so that the status is not written again for each Pod.
func unreadiness(live cluster.Object) string {
	count := func(field string) int64 { return live.Number("status", field) }
	wanted, strategy := live.Number("spec", "replicas"), live.Text("spec", "updateStrategy", "type")
	var isUpdated, isAvailable bool
	switch live.Ref().GroupKind() {
	case "Deployment.apps":
		if live.Condition("Progressing").Text("reason") == "ProgressDeadlineExceeded" {
			return "has passed its progress deadline"
		}
		isUpdated = live.At("spec", "paused") == true || (count("updatedReplicas") >= wanted && count("replicas") <= count("updatedReplicas"))
		isAvailable = count("availableReplicas") >= wanted
	case "StatefulSet.apps":
		isUpdated = strategy == "OnDelete" || count("updatedReplicas") >= wanted-live.Number("spec", "updateStrategy", "rollingUpdate", "partition")
		isAvailable = count("readyReplicas") >= wanted
	case "DaemonSet.apps":
		isUpdated = strategy == "OnDelete" || count("updatedNumberScheduled") >= count("desiredNumberScheduled")
		isAvailable = count("numberAvailable") >= count("desiredNumberScheduled")
	case "Job.batch":
		return unless(!live.Has("Failed"), "has failed", unless(live.Has("Complete") || live.At("spec", "suspend") == true, "has not finished", ""))
	case "Pod":
		return unless(live.Has("Ready") || live.Text("status", "phase") == "Succeeded", "is not ready", "")
	default:
		ready := live.Condition("Ready")
		return unless(ready == nil || live.Has("Ready"), fmt.Sprintf("is not ready (%s)", ready.Text("reason")), "")
	}
	isSeen := count("observedGeneration") >= live.Number("metadata", "generation")
	return unless(isSeen && isUpdated, "is rolling out", unless(isAvailable, "has Pods that are not ready", ""))
}

func unless(holds bool, problem, otherwise string) string {
	if holds {
		return otherwise
	}
	return problem
}
