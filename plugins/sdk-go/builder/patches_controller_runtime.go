package main

const (
	manager    = controllerRuntime + "/pkg/manager"
	controller = controllerRuntime + "/pkg/internal/controller"
	webhook    = controllerRuntime + "/pkg/webhook"
)

var controllerRuntimePatches = []patch{
	{Package: manager, Function: "New", Prologue: "oarlockConfigure(&$2)", Hook: "managers.Configure(options *Options)"},
	{
		Package: manager, Function: "controllerManager.Add", Prologue: "if !oarlockAdmit($1) { return nil }",
		Hook: "managers.Admit(runnable Runnable) bool",
	},
	{Package: manager, Function: "controllerManager.Start", Prologue: "oarlockStarting($0)", Hook: "managers.Starting(manager Manager)"},

	{
		Package: controller, Function: "Controller.Watch", Prologue: "if !oarlockWatch($0, $1) { return nil }",
		Hook: "controllers.Watch(controller, source any) bool",
	},
	{Package: controller, Function: "Controller.Start", Prologue: "oarlockAdopt($0)", Hook: "controllers.Adopt(controller any)"},
	// Warmup is turned off, since it would start the sources before the controller has the guest's queue.
	{Package: controller, Function: "Controller.Warmup", Prologue: "return nil", Optional: true},

	{
		Package: controllerRuntime + "/pkg/cache/internal", Function: "CacheReader.List",
		Prologue: "{ own := *$0; own.indexer = oarlockNarrow($0.indexer, $3); $0 = &own }",
		Hook:     "informers.Narrow(indexer cache.Indexer, options []client.ListOption) cache.Indexer",
	},

	{
		Package: controllerRuntime + "/pkg/client", Function: "newClient", Prologue: "oarlockConfigureClient(&$2)",
		Hook: "managers.ConfigureClient(options *Options)",
	},

	{Package: webhook, Function: "DefaultServer.Start", Prologue: "<-$1.Done(); return nil"},
	{
		Package: webhook, Function: "DefaultServer.Register", Prologue: "oarlockRegister($1, $2)",
		Hook: "webhooks.Register(path string, handler http.Handler)",
	},

	{
		Package: controllerRuntime + "/pkg/log", Function: "SetLogger", Prologue: "$1 = oarlockWrap($1)",
		Hook: "logs.Wrap(logger logr.Logger) logr.Logger",
	},
}
