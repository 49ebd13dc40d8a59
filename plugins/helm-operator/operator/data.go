package operator

import (
	"slices"
	"strings"

	"oarlock.dev/helm-operator/cluster"
)

var dataKinds = []string{"PersistentVolumeClaim", "PersistentVolume", "Namespace", "CustomResourceDefinition.apiextensions.k8s.io"}

// holdsData is true of the kinds whose deletion destroys what no chart can make again.
func holdsData(object cluster.Object) bool {
	return slices.Contains(dataKinds, object.Ref().GroupKind())
}

// mayHoldData is true of what only an edit, a new chart or an uninstall may delete.
func mayHoldData(object cluster.Object) bool {
	kind := object.Ref().GroupKind()
	_, group, _ := strings.Cut(kind, ".")
	isCustom := strings.Contains(group, ".") && !strings.HasSuffix(group, ".k8s.io")
	return holdsData(object) || isCustom || slices.Contains([]string{"Secret", "StatefulSet.apps", "VolumeSnapshot.snapshot.storage.k8s.io"}, kind)
}

// outlivesOwner keeps an object from the garbage collector, which would also take it after a restore or a
// skipped cleanup. Only the plugin's own delete then removes it.
func outlivesOwner(object cluster.Object) bool {
	return isKept(object) || holdsData(object)
}

// whyDataStays gives the reason for which an uninstall must leave this object, if there is one.
// Deleting a release's namespace deletes the custom resource too, but under Helm it harms nothing outside that namespace.
func (p *pass) whyDataStays(listed cluster.Object) (string, error) {
	isInside := listed.Ref().Kind == "PersistentVolumeClaim" && listed.Ref().Namespace == p.namespace
	if !holdsData(listed) || isInside || p.Owner.Ref().Namespace == "" {
		return "", nil
	}
	namespace, err := p.API.GetFresh(cluster.Ref{APIVersion: "v1", Kind: "Namespace", Name: p.namespace})
	switch {
	case cluster.Failed(err, "Forbidden"):
		return "the role lacks `get` on namespaces, by which an uninstall is told from the deletion of the namespace", nil
	case namespace.IsDeleting():
		return "only the release's namespace was deleted", nil
	}
	return "", err
}
