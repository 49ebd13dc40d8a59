package project

import (
	"fmt"

	"helm.sh/helm/v4/pkg/chart/common"
	chart "helm.sh/helm/v4/pkg/chart/v2"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/manifest"
)

// CRD is a definition from a folder crds/. It is kept as text, which takes less memory.
type CRD struct {
	Ref  cluster.Ref
	JSON []byte
	// APIs is what it adds to .Capabilities.APIVersions.
	APIs []string
}

func (c *Chart) readCRDs() error {
	c.crds = map[*common.File][]CRD{}
	for _, file := range c.loaded.CRDObjects() {
		objects, err := manifest.Objects(string(file.File.Data), "")
		if err != nil {
			return fmt.Errorf("%s: %w", file.Filename, err)
		}
		for _, object := range objects {
			crd := CRD{Ref: object.Ref(), JSON: cluster.Encode(object)}
			for _, version := range object.Items("spec", "versions") {
				if version["served"] == true {
					api := object.Text("spec", "group") + "/" + version.Text("name")
					crd.APIs = append(crd.APIs, api, api+"/"+object.Text("spec", "names", "kind"))
				}
			}
			c.crds[file.File] = append(c.crds[file.File], crd)
		}
	}
	return nil
}

// CRDs gives those of a chart that For has made.
func (c *Chart) CRDs(enabled *chart.Chart) (all []CRD) {
	for _, file := range enabled.CRDObjects() {
		all = append(all, c.crds[file.File]...)
	}
	return all
}

// AllCRDs also gives those of the subcharts that are turned off.
func (c *Chart) AllCRDs() []CRD {
	return c.CRDs(c.loaded)
}
