// WebPage and Reader on controller-runtime, for the benchmark.
package main

import (
	"context"
	"flag"
	"log"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	"sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
)

var (
	name         = flag.String("name", "webpage", "this operator's name, which labels its children")
	group        = flag.String("group", "data-platform.qonto.co", "the API group of its WebPages")
	readers      = flag.Bool("readers", false, "reconcile Readers instead of WebPages")
	workers      = flag.Int("workers", 4, "reconciles at once")
	leaseIn      = flag.String("lease-namespace", "", "where to elect a leader; empty for no election")
	certificates = flag.String("certificates", "", "a folder with tls.crt and tls.key; empty for no webhooks")
	webhookPort  = flag.Int("webhook-port", 9443, "the webhooks' port on loopback")
)

func main() {
	flag.Parse()
	ctrl.SetLogger(zap.New())
	run := runPages
	if *readers {
		run = runReaders
	}
	if err := run(ctrl.SetupSignalHandler()); err != nil {
		log.Fatal(err)
	}
}

func newManager(version schema.GroupVersion, types []runtime.Object, cached map[client.Object]cache.ByObject) (ctrl.Manager, error) {
	scheme := runtime.NewScheme()
	if err := clientgoscheme.AddToScheme(scheme); err != nil {
		return nil, err
	}
	scheme.AddKnownTypes(version, types...)
	metav1.AddToGroupVersion(scheme, version)

	config := ctrl.GetConfigOrDie()
	config.QPS = -1
	return ctrl.NewManager(config, ctrl.Options{
		Scheme: scheme,
		Cache:  cache.Options{DefaultTransform: cache.TransformStripManagedFields(), ByObject: cached},
		// Otherwise a reconcile that runs ahead of the cache repeats its writes.
		Client:                        client.Options{Cache: &client.CacheOptions{EnableReadYourWritesConsistency: new(true)}},
		Metrics:                       server.Options{BindAddress: "127.0.0.1:0"},
		WebhookServer:                 webhook.NewServer(webhook.Options{Host: "127.0.0.1", Port: *webhookPort, CertDir: *certificates}),
		LeaderElection:                *leaseIn != "",
		LeaderElectionID:              *name,
		LeaderElectionNamespace:       *leaseIn,
		LeaderElectionReleaseOnCancel: true,
	})
}

func controllerOptions() controller.Options {
	// Warm-up fills a standby's caches.
	return controller.Options{MaxConcurrentReconciles: *workers, EnableWarmup: new(true)}
}

func runPages(ctx context.Context) error {
	ours := cache.ByObject{Label: labels.SelectorFromSet(labels.Set{managedBy: *name})}
	version := schema.GroupVersion{Group: *group, Version: "v1alpha1"}
	manager, err := newManager(version, []runtime.Object{&WebPage{}, &WebPageList{}}, map[client.Object]cache.ByObject{
		&corev1.ConfigMap{}:     ours,
		&appsv1.Deployment{}:    ours,
		&corev1.Service{}:       ours,
		&networkingv1.Ingress{}: ours,
	})
	if err != nil {
		return err
	}
	err = ctrl.NewControllerManagedBy(manager).
		For(&WebPage{}, builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		Owns(&corev1.ConfigMap{}).
		Owns(&appsv1.Deployment{}).
		Owns(&corev1.Service{}).
		Owns(&networkingv1.Ingress{}).
		WithOptions(controllerOptions()).
		Complete(&Reconciler{manager.GetClient()})
	if err != nil {
		return err
	}
	if *certificates != "" {
		err := ctrl.NewWebhookManagedBy(manager, &WebPage{}).
			WithValidator(Validator{}).WithValidatorCustomPath("/validate").Complete()
		if err != nil {
			return err
		}
	}
	// Only replicas that elect a leader are rolled.
	if *leaseIn != "" {
		go announceSync(ctx, manager.GetCache(),
			&WebPage{}, &corev1.ConfigMap{}, &appsv1.Deployment{}, &corev1.Service{}, &networkingv1.Ingress{})
	}
	return manager.Start(ctx)
}

// announceSync stands in for a readiness probe, which tells a rollout when to stop the old replica.
func announceSync(ctx context.Context, caches cache.Cache, kinds ...client.Object) {
	for _, kind := range kinds {
		if _, err := caches.GetInformer(ctx, kind, cache.BlockUntilSynced(false)); err != nil {
			log.Print(err)
			return
		}
	}
	if caches.WaitForCacheSync(ctx) {
		log.Print("the caches have synced")
	}
}
