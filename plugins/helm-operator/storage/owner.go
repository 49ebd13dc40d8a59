package storage

import (
	"net/http"

	"oarlock.dev/helm-operator/cluster"
)

func (s Store) reference() cluster.Object {
	owner := s.Owner.Ref()
	return cluster.Object{"apiVersion": owner.APIVersion, "kind": owner.Kind, "name": owner.Name, "uid": s.Owner.UID(), "controller": true}
}

// Owns says whether the custom resource is the object's controller.
func (s Store) Owns(object cluster.Object) bool {
	return object.Controller() != nil && object.Controller().Text("uid") == s.Owner.UID()
}

// Rival names the object's controller if that is another.
func (s Store) Rival(object cluster.Object) string {
	if controller := object.Controller(); controller != nil && !s.Owns(object) {
		return controller.Text("kind") + " " + controller.Text("name") + " with the UID " + controller.Text("uid")
	}
	return ""
}

// Claim makes the custom resource the controller of a Secret that has none. That reference is the
// evidence on which the release is uninstalled.
func (s Store) Claim(secret cluster.Object) error {
	if secret.Controller() != nil {
		return nil
	}
	if err := s.confirmOwner(); err != nil {
		return err
	}
	patch := cluster.Object{}
	patch.Set(append(secret.Items("metadata", "ownerReferences"), s.reference()), "metadata", "ownerReferences")
	return s.patch(secret, patch)
}

// confirmOwner asks the API server, since the cache may not know yet of a deletion that has orphaned the release.
func (s Store) confirmOwner() error {
	live, err := s.API.GetFresh(s.Owner.Ref())
	if err == nil && (live.UID() != s.Owner.UID() || live.IsDeleting() != s.Owner.IsDeleting()) {
		return &cluster.Failure{Code: http.StatusConflict, Reason: "Conflict", Message: s.Owner.Ref().String() + " was deleted during the call"}
	}
	return err
}
