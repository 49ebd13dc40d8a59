package project

import (
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"time"

	"github.com/Masterminds/sprig/v3"
	"helm.sh/helm/v4/pkg/strvals"
	"sigs.k8s.io/yaml"
)

// Watch is one entry of watches.yaml. The host applies its selector.
type Watch struct {
	APIVersion, Kind string
	Chart            *Chart
	// Overrides is nested as values are, and OverriddenPaths has its keys as they were written.
	Overrides       map[string]any
	OverriddenPaths []string
	// Period is zero unless the project asks for one.
	Period time.Duration
}

type entry struct {
	Group           string            `json:"group"`
	Version         string            `json:"version"`
	Kind            string            `json:"kind"`
	Chart           string            `json:"chart"`
	OverrideValues  map[string]string `json:"overrideValues"`
	ReconcilePeriod string            `json:"reconcilePeriod"`
}

// Load takes the manager's arguments, of which it heeds --reconcile-period.
func Load(files Files, arguments []string) (watches []*Watch, err error) {
	var entries []entry
	if err := yaml.Unmarshal(files["watches.yaml"], &entries); err != nil {
		return nil, fmt.Errorf("watches.yaml: %w", err)
	}
	for at, each := range entries {
		if each.ReconcilePeriod == "" {
			each.ReconcilePeriod = flag(arguments, "--reconcile-period")
		}
		watch, err := each.watch()
		if err != nil {
			return nil, fmt.Errorf("watches.yaml, %s: %w", each.Kind, err)
		}
		if watch.Chart, err = loadChart(files, strconv.Itoa(at)); err != nil {
			return nil, fmt.Errorf("%s: %w", each.Chart, err)
		}
		watches = append(watches, watch)
	}
	return watches, nil
}

func flag(arguments []string, name string) string {
	for at, argument := range arguments {
		if value, found := strings.CutPrefix(argument, name+"="); found {
			return value
		} else if argument == name && at+1 < len(arguments) {
			return arguments[at+1]
		}
	}
	return ""
}

func (e entry) watch() (watch *Watch, err error) {
	watch = &Watch{
		APIVersion:      path.Join(e.Group, e.Version),
		Kind:            e.Kind,
		Overrides:       map[string]any{},
		OverriddenPaths: slices.Sorted(maps.Keys(e.OverrideValues)),
	}
	if e.ReconcilePeriod != "" {
		if watch.Period, err = time.ParseDuration(e.ReconcilePeriod); err != nil {
			return nil, fmt.Errorf("reconcilePeriod: %w", err)
		}
	}
	for _, key := range watch.OverriddenPaths {
		value, err := expand(e.OverrideValues[key])
		if err == nil {
			err = strvals.ParseIntoString(key+"="+value, watch.Overrides)
		}
		if err != nil {
			return nil, fmt.Errorf("overrideValues, %s: %w", key, err)
		}
	}
	return watch, nil
}

// expand puts in the environment's variables, and then runs the text as a template.
func expand(text string) (string, error) {
	parsed, err := template.New("override").Funcs(sprig.TxtFuncMap()).Parse(os.ExpandEnv(text))
	if err != nil {
		return "", err
	}
	var result strings.Builder
	err = parsed.Execute(&result, nil)
	return result.String(), err
}
