package operator

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/manifest"
	"oarlock.dev/helm-operator/render"
	"oarlock.dev/helm-operator/storage"
)

// operator-sdk's conditions for a failure, and their reasons.
const (
	releaseFailed  = "ReleaseFailed"
	installError   = "InstallError"
	upgradeError   = "UpgradeError"
	uninstallError = "UninstallError"

	irreconcilable = "Irreconcilable"
	reconcileError = "ReconcileError"
)

// Reporter tells people about the custom resource.
type Reporter interface {
	Condition(name string, isTrue bool, reason, message string)
	RemoveCondition(name string)
	Event(isWarning bool, reason, message string)
	Status(cluster.Object) error
}

// Result is how a call ended. The host shows Pending and Failure as Ready=False.
type Result struct {
	Pending, Failure *cluster.Failure
	// IsTerminal says that only a change can mend the failure.
	IsTerminal   bool
	RequeueAfter time.Duration
}

// waiting ends a call whose work is under way. With no time, only a change runs it again.
type waiting struct {
	reason, message string
	after           time.Duration
}

func (w *waiting) Error() string { return w.message }

// refusal is a failure that trying again would not mend.
type refusal struct{ reason, message string }

func (r *refusal) Error() string { return r.message }

func refuse(reason, format string, arguments ...any) error {
	return &refusal{reason, fmt.Sprintf(format, arguments...)}
}

func (p *pass) reportDeployed(record *storage.Record) error {
	reason := "UpgradeSuccessful"
	if record.Version == 1 || record.Info.Description == "Install complete" {
		reason = "InstallSuccessful"
	}
	p.Report.Condition("Deployed", true, reason, p.redact(record.State.Notes))
	return p.Report.Status(cluster.Object{"deployedRelease": map[string]any{"name": p.name, "revision": record.Version}})
}

func (p *pass) conclude(err error) (result Result) {
	var wait *waiting
	if errors.As(err, &wait) {
		result = Result{Pending: &cluster.Failure{Reason: wait.reason, Message: wait.message}, RequeueAfter: wait.after}
	} else if err != nil {
		result.Failure, result.IsTerminal = classify(err)
		result.Failure.Message = p.redact(err.Error())
	}
	if cluster.IsTransient(err) {
		return result
	}
	p.Report.RemoveCondition(releaseFailed)
	p.Report.RemoveCondition(irreconcilable)
	if result.Failure != nil && p.stage == reconcileError {
		p.Report.Condition(irreconcilable, true, p.stage, result.Failure.Message)
	} else if result.Failure != nil {
		p.Report.Condition(releaseFailed, true, p.stage, result.Failure.Message)
	}
	return result
}

// classify keeps the reason of a request that failed, by which the host tells an outage from a fault.
func classify(err error) (failure *cluster.Failure, isTerminal bool) {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return &cluster.Failure{Reason: refused.reason}, true
	} else if fault, ok := errors.AsType[*render.Error](err); ok {
		return &cluster.Failure{Reason: fault.Reason}, true
	} else if cause, ok := errors.AsType[*cluster.Failure](err); ok {
		return &cluster.Failure{Code: cause.Code, Reason: cause.Reason}, false
	}
	return &cluster.Failure{Reason: reconcileError}, false
}

// redact hides the release's random values and those of the Secrets that it has or looks up. The host hides only the Secrets that this call has read or written.
func (p *pass) redact(text string) string {
	const shortest = 6
	if text == "" {
		return ""
	}
	hidden := slices.Concat(p.memory.Values(), p.lookedUp, manifest.SecretValues(p.rendered))
	for _, record := range p.records {
		hidden = append(hidden, manifest.SecretValues(record.WithHooks())...)
	}
	// A value that came from a file or a block of YAML ends in a line break, which a message may leave out.
	for _, value := range hidden {
		if trimmed := strings.TrimSpace(value); trimmed != value {
			hidden = append(hidden, trimmed)
		}
	}
	// The longest goes first, since it may contain another.
	slices.SortFunc(hidden, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	for _, value := range hidden {
		if len(value) >= shortest && value != p.name && value != p.namespace && value != p.Watch.Chart.Name {
			text = strings.ReplaceAll(text, value, "[redacted]")
			text = strings.ReplaceAll(text, base64.StdEncoding.EncodeToString([]byte(value)), "[redacted]")
		}
	}
	return text
}
