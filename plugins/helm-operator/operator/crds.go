package operator

import (
	"fmt"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/project"
)

// installCRDs creates those that the cluster lacks. They belong to no release, and are never changed or deleted.
func (p *pass) installCRDs(crds []project.CRD) (wait error) {
	for _, crd := range crds {
		if crd.Ref.APIVersion != "apiextensions.k8s.io/v1" || crd.Ref.Kind != "CustomResourceDefinition" {
			return refuse("RenderFailed", "crds/ has %s of %s, which is not a CRD of apiextensions.k8s.io/v1", crd.Ref, crd.Ref.APIVersion)
		}
		live, err := p.API.Get(crd.Ref)
		if live == nil && err == nil {
			definition, _ := cluster.Decode(crd.JSON)
			live, err = p.API.Post("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", definition)
		}
		// Another release may be installing the same chart.
		isRace := cluster.Failed(err, "AlreadyExists")
		if err != nil && !isRace {
			return fmt.Errorf("%s: %w", crd.Ref, err)
		}
		if isRace || !(live.IsDryRun() || live.Has("Established")) {
			wait = &waiting{reason: "InstallingCRDs", message: "waiting for " + crd.Ref.String() + " to be established"}
		}
	}
	return wait
}
