package project

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/ignore"
)

// Chart is a chart with its subcharts, and with all that can be worked out before there are values.
type Chart struct {
	Name string
	// Digest changes with any of its files.
	Digest string
	loaded *chart.Chart
	// schemas has each compiled values.schema.json by its text, which an alias of a subchart shares.
	schemas map[string]*jsonschema.Schema
	crds    map[*common.File][]CRD
}

func loadChart(files Files, root string) (*Chart, error) {
	members, err := filesOf(files, root)
	if err != nil {
		return nil, err
	}
	digest := sha256.New()
	for _, file := range members {
		fmt.Fprintf(digest, "%s %d ", file.Name, len(file.Data))
		digest.Write(file.Data)
	}
	loaded, err := loader.LoadFiles(members)
	if err != nil {
		return nil, err
	}
	if loaded.Metadata.Type == "library" {
		return nil, errors.New("a library chart cannot be installed")
	}
	for _, wanted := range loaded.Metadata.Dependencies {
		if !slices.ContainsFunc(loaded.Dependencies(), func(found *chart.Chart) bool { return found.Name() == wanted.Name }) {
			return nil, fmt.Errorf("its dependency %s is not in charts/; run `helm dependency build`, and build again", wanted.Name)
		}
	}
	c := &Chart{Name: loaded.Name(), Digest: fmt.Sprintf("%x", digest.Sum(nil)[:16]), loaded: loaded}
	c.schemas = map[string]*jsonschema.Schema{}
	return c, errors.Join(c.compileSchemas(loaded), c.readCRDs())
}

// filesOf gives the files that Helm would read of the folder.
func filesOf(files Files, root string) (members []*archive.BufferedFile, err error) {
	rules, err := ignore.Parse(bytes.NewReader(files[root+"/"+ignore.HelmIgnore]))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", ignore.HelmIgnore, err)
	}
	rules.AddDefaults()
	for _, full := range slices.Sorted(maps.Keys(files)) {
		if name, found := strings.CutPrefix(full, root+"/"); found && !isIgnored(rules, name) {
			members = append(members, &archive.BufferedFile{Name: name, Data: bytes.TrimPrefix(files[full], []byte("\uFEFF"))})
		}
	}
	return members, nil
}

// fileInfo answers the one question that the rules ask.
type fileInfo struct {
	fs.FileInfo
	isFolder bool
}

func (f fileInfo) IsDir() bool { return f.isFolder }

func isIgnored(rules *ignore.Rules, file string) bool {
	for name := file; name != "."; name = path.Dir(name) {
		if rules.Ignore(name, fileInfo{isFolder: name != file}) {
			return true
		}
	}
	return false
}

// For gives a copy that has only the subcharts that these values turn on.
func (c *Chart) For(values map[string]any) (*chart.Chart, error) {
	copied := clone(c.loaded)
	return copied, chartutil.ProcessDependencies(copied, values)
}

// clone copies as much as Helm changes in place. The files are shared.
func clone(original *chart.Chart) *chart.Chart {
	copied, metadata := *original, *original.Metadata
	copied.Metadata, metadata.Dependencies = &metadata, slices.Clone(metadata.Dependencies)
	for at, dependency := range metadata.Dependencies {
		own := *dependency
		metadata.Dependencies[at] = &own
	}
	copied.SetDependencies()
	for _, subchart := range original.Dependencies() {
		copied.AddDependency(clone(subchart))
	}
	return &copied
}
