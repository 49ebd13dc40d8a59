package main

import (
	"flag"
	"os"

	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"

	"example.com/frozen-go/api/v1alpha1"
	"example.com/frozen-go/internal/controller"
)

func main() {
	leaderElect := flag.Bool("leader-elect", false, "elect a leader among the replicas")
	logging := zap.Options{}
	logging.BindFlags(flag.CommandLine)
	flag.Parse()
	ctrl.SetLogger(zap.New(zap.UseFlagOptions(&logging)))

	scheme := runtime.NewScheme()
	exitOn(clientgoscheme.AddToScheme(scheme), "cannot add the built-in kinds")
	exitOn(v1alpha1.AddToScheme(scheme), "cannot add the operator's kinds")

	mgr, err := ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{
		Scheme:           scheme,
		LeaderElection:   *leaderElect,
		LeaderElectionID: "frozen-go.example.com",
	})
	exitOn(err, "cannot make the manager")
	reconciler := &controller.GreetingReconciler{Client: mgr.GetClient()}
	exitOn(reconciler.SetupWithManager(mgr), "cannot set up the controller")
	exitOn(mgr.Start(ctrl.SetupSignalHandler()), "cannot run the manager")
}

func exitOn(err error, message string) {
	if err != nil {
		ctrl.Log.Error(err, message)
		os.Exit(1)
	}
}
