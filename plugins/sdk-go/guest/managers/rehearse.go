//go:build wasip1 && go1.24

package managers

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"oarlock.dev/guest/informers"
	"oarlock.dev/guest/transport"
)

var usualKinds = []string{
	"ConfigMap", "Secret", "Service", "ServiceAccount", "Pod", "PersistentVolumeClaim", "Namespace",
	"Deployment", "StatefulSet", "Job", "Role", "RoleBinding",
}

// Rehearse fills the caches of the mapper, the clients and the JSON codecs, for the kinds that the operator
// is likely to use. What is not in the snapshot is made again in every call.
func Rehearse(watches []informers.Watch) {
	isLikely := func(kind schema.GroupVersionKind) bool {
		return slices.ContainsFunc(watches, func(watch informers.Watch) bool {
			isOwnGroup := strings.Contains(kind.Group, ".") && !strings.HasSuffix(kind.Group, ".k8s.io")
			return watch.APIVersion == kind.GroupVersion().String() && (isOwnGroup || watch.Kind.Kind == kind.Kind)
		}) || (kind.Version == "v1" && slices.Contains(usualKinds, kind.Kind))
	}
	transport.IsRehearsal = true
	for _, m := range started {
		kinds := slices.SortedFunc(maps.Keys(m.GetScheme().AllKnownTypes()), func(a, b schema.GroupVersionKind) int {
			return cmp.Compare(a.String(), b.String())
		})
		for _, kind := range kinds {
			if !isLikely(kind) {
				continue
			}
			made, _ := m.GetScheme().New(kind)
			if object, ok := made.(client.Object); ok {
				// A failure here only makes later calls slower.
				object.SetNamespace("rehearsal")
				_ = json.Unmarshal([]byte("{}"), object)
				_, _ = m.GetCache().GetInformer(context.Background(), object)
				_ = m.GetClient().Create(context.Background(), object)
			}
		}
	}
	informers.ProbeAll()
	transport.IsRehearsal = false
}
