// Package controller keeps each Greeting's message in a ConfigMap.
package controller

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"example.com/frozen-go/api/v1alpha1"
)

type GreetingReconciler struct {
	client.Client
}

// +kubebuilder:rbac:groups=example.com,resources=greetings,verbs=get;list;watch
// +kubebuilder:rbac:groups=example.com,resources=greetings/status,verbs=update
// +kubebuilder:rbac:groups=example.com,resources=greetings/finalizers,verbs=update
// +kubebuilder:rbac:groups="",resources=configmaps,verbs=get;list;watch;create;update

// Reconcile runs when the object or its ConfigMap changes. It can keep nothing in memory for its
// next run.
func (r *GreetingReconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	owner := &v1alpha1.Greeting{}
	if err := r.Get(ctx, request.NamespacedName, owner); err != nil {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}
	if !owner.DeletionTimestamp.IsZero() {
		return ctrl.Result{}, nil
	}

	child := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: owner.Namespace, Name: owner.Name + "-message"}}
	_, err := ctrl.CreateOrUpdate(ctx, r.Client, child, func() error {
		child.Data = map[string]string{"message.txt": owner.Spec.Message}
		return ctrl.SetControllerReference(owner, child, r.Scheme())
	})
	if err != nil {
		return ctrl.Result{}, err
	}

	changed := meta.SetStatusCondition(&owner.Status.Conditions, metav1.Condition{
		Type:               "Ready",
		Status:             metav1.ConditionTrue,
		ObservedGeneration: owner.Generation,
		Reason:             "Written",
		Message:            "the ConfigMap holds the message",
	})
	if !changed {
		return ctrl.Result{}, nil
	}
	return ctrl.Result{}, r.Status().Update(ctx, owner)
}

func (r *GreetingReconciler) SetupWithManager(mgr ctrl.Manager) error {
	return ctrl.NewControllerManagedBy(mgr).
		For(&v1alpha1.Greeting{}).
		Owns(&corev1.ConfigMap{}).
		Complete(r)
}
