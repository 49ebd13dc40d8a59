package operator

import (
	"fmt"
	"strings"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/manifest"
	"oarlock.dev/helm-operator/storage"
)

// Helm's marks of the release that an object belongs to.
const (
	nameAnnotation      = "meta.helm.sh/release-name"
	namespaceAnnotation = "meta.helm.sh/release-namespace"
	managedByLabel      = "app.kubernetes.io/managed-by"
)

func (p *pass) objects(text string) ([]cluster.Object, error) {
	objects, err := manifest.Objects(text, p.namespace)
	if err != nil {
		return nil, refuse("RenderFailed", "%v", err)
	}
	return objects, nil
}

func isKept(object cluster.Object) bool {
	return strings.EqualFold(strings.TrimSpace(object.Annotation("helm.sh/resource-policy")), "keep")
}

// mark adds what Helm and operator-sdk look for, so that either can take the release back.
func (p *pass) mark(object cluster.Object) {
	object.Set(p.name, "metadata", "annotations", nameAnnotation)
	object.Set(p.namespace, "metadata", "annotations", namespaceAnnotation)
	object.Set("Helm", "metadata", "labels", managedByLabel)
	object.Set(p.Watch.Chart.Name, "metadata", "labels", sdkPrefix+"chart")
}

// belongs says whether an object in the cluster is this release's. It is asked only of one that a revision lists.
func (p *pass) belongs(live cluster.Object) bool {
	isMarked := live.Annotation(nameAnnotation) == p.name && live.Annotation(namespaceAnnotation) == p.namespace
	return p.store.Owns(live) || (isMarked && p.store.Rival(live) == "")
}

func (p *pass) notOwned(live cluster.Object) error {
	whose := "is not part of this release"
	if rival := p.store.Rival(live); rival != "" {
		whose = "belongs to the " + rival
	} else if other := live.Annotation(nameAnnotation); other != "" {
		whose = "belongs to the release " + live.Annotation(namespaceAnnotation) + "/" + other
	}
	return refuse("NotOwned", "%s exists and %s; delete it, or have the chart use another name", live.Ref(), whose)
}

// checkOwnership comes before a revision is stored, since `helm uninstall` deletes whatever a revision lists.
func (p *pass) checkOwnership(record *storage.Record) error {
	objects, err := p.objects(record.Manifest)
	if err != nil {
		return err
	}
	for _, object := range objects {
		live, err := p.API.Get(object.Ref())
		if err != nil {
			return fmt.Errorf("%s: %w", object.Ref(), err)
		} else if live != nil && !p.belongs(live) {
			return p.notOwned(live)
		}
	}
	return nil
}

// apply adopts an object only if Helm made it for this release.
func (p *pass) apply(object cluster.Object) (cluster.Object, error) {
	p.mark(object)
	// Kubernetes fills in these rules, and would be fought over an empty list.
	if object["aggregationRule"] != nil && len(object.Items("rules")) == 0 {
		delete(object, "rules")
	}
	options := cluster.ApplyOptions{Retain: outlivesOwner(object)}
	live, err := p.API.Apply(object, options)
	if cluster.Failed(err, "NotOwned") {
		if live, err = p.API.GetFresh(object.Ref()); live != nil && !p.belongs(live) {
			return nil, p.notOwned(live)
		} else if err == nil {
			options.Adopt = live != nil
			live, err = p.API.Apply(object, options)
		}
	}
	// The policy may have been added by hand, and a foreground deletion does not wait for the uninstall.
	if err == nil && !options.Retain && isKept(live) && p.store.Owns(live) {
		err = p.API.Retain(live.Ref())
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", object.Ref(), err)
	}
	return live, nil
}
