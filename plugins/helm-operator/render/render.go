// Package render runs Helm's engine on a chart.
package render

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/chart/common/util"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/engine"
	release "helm.sh/helm/v4/pkg/release/v1"
	releaseutil "helm.sh/helm/v4/pkg/release/v1/util"

	"oarlock.dev/helm-operator/manifest"
	"oarlock.dev/helm-operator/project"
	"oarlock.dev/helm-operator/stable"
)

// Options is what a template sees of the revision.
type Options struct {
	Revision  int  `json:"revision"`
	IsUpgrade bool `json:"isUpgrade,omitempty"`
}

type Request struct {
	Chart *project.Chart
	// Enabled is the chart's copy for these values. The render uses it up.
	Enabled         *chart.Chart
	Name, Namespace string
	Options         Options
	Values          map[string]any
	Capabilities    *common.Capabilities
	Lookups         *Lookups
	Random          *stable.Source
}

type Output struct {
	// Chart is as a release stores it.
	Chart           *chart.Chart
	Manifest, Notes string
	Hooks           []*release.Hook
}

// Error is a fault of the values or of the chart, which only a change can mend.
type Error struct {
	Reason string
	Cause  error
}

func (e *Error) Error() string {
	return e.Cause.Error()
}

func invalidValues(cause error) error { return &Error{"InvalidValues", cause} }

func failed(cause error) error { return &Error{"RenderFailed", cause} }

// Render fails with an Error, with stable.ErrUnfinished, or with the failure of a lookup.
func Render(r Request) (*Output, error) {
	enabled := r.Enabled
	if wanted, found := enabled.Metadata.KubeVersion, r.Capabilities.KubeVersion.String(); wanted != "" && !chartutil.IsCompatibleRange(wanted, found) {
		return nil, failed(fmt.Errorf("the chart needs Kubernetes %s, and this is %s", wanted, found))
	}
	about := common.ReleaseOptions{
		Name: r.Name, Namespace: r.Namespace,
		Revision: r.Options.Revision, IsUpgrade: r.Options.IsUpgrade, IsInstall: !r.Options.IsUpgrade,
	}
	const skipSchemas = true
	top, err := util.ToRenderValuesWithSchemaValidation(enabled, r.Values, about, r.Capabilities, skipSchemas)
	if err == nil {
		merged, _ := top["Values"].(common.Values)
		err = r.Chart.Validate(enabled, merged)
	}
	if err != nil {
		return nil, invalidValues(err)
	}

	unwrapped := *enabled
	wrapTemplates(enabled)
	functions := r.Random.Functions()
	functions["lookup"], functions["toYaml"] = r.Lookups.lookup, toYAML
	files, err := engine.Engine{CustomTemplateFuncs: functions}.Render(enabled, top)
	switch {
	case r.Random.IsUnfinished:
		return nil, stable.ErrUnfinished
	case r.Lookups.failure != nil:
		return nil, r.Lookups.failure
	case err != nil:
		return nil, failed(err)
	}
	return assemble(&unwrapped, files)
}

func wrapTemplates(c *chart.Chart) {
	c.Templates = slices.Clone(c.Templates)
	for at, file := range c.Templates {
		if !strings.HasPrefix(path.Base(file.Name), "_") {
			c.Templates[at] = &common.File{Name: file.Name, Data: stable.Wrap(path.Join(c.ChartFullPath(), file.Name), file.Data)}
		}
	}
	for _, subchart := range c.Dependencies() {
		wrapTemplates(subchart)
	}
}

// assemble sorts the files into notes, hooks, and objects in the order of their installation.
func assemble(c *chart.Chart, files map[string]string) (*Output, error) {
	const notes = "NOTES.txt"
	output := &Output{Chart: c, Notes: files[path.Join(c.Name(), "templates", notes)]}
	for name := range files {
		if strings.HasSuffix(name, notes) {
			delete(files, name)
		}
	}
	hooks, documents, err := releaseutil.SortManifests(files, nil, releaseutil.InstallOrder)
	if err != nil {
		return nil, failed(err)
	}
	var text strings.Builder
	for _, document := range documents {
		text.WriteString(manifest.Document(document.Name, document.Content))
	}
	output.Manifest, output.Hooks = text.String(), hooks
	return output, nil
}

// WithHooks gives a manifest that also has the objects of the hooks.
func WithHooks(objects string, hooks []*release.Hook) string {
	var text strings.Builder
	text.WriteString(objects)
	for _, hook := range hooks {
		text.WriteString(manifest.Document(hook.Path, hook.Manifest))
	}
	return text.String()
}
