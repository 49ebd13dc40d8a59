package main

const (
	cache         = "k8s.io/client-go/tools/cache"
	remoteCommand = "k8s.io/client-go/tools/remotecommand"

	// The host speaks JSON, and has its own limits on requests.
	speakJSON = `{ own := *$1; own.ContentType, own.AcceptContentTypes = "application/json", "application/json"; ` +
		`own.QPS, own.RateLimiter = -1, nil; $1 = &own }`
	hostIndexer = "informers.Indexer(informer any) Indexer"
	runCommand  = "return oarlockExec($0.url, options.Stdin, options.Stdout, options.Stderr)"
	execHook    = "transport.Exec(url any, stdin oarlockReader, stdout, stderr oarlockWriter) error"
	execTypes   = "type (oarlockReader = interface{ Read([]byte) (int, error) }; oarlockWriter = interface{ Write([]byte) (int, error) })"
)

var clientPatches = append(withoutProtobuf("Marshal", "MarshalTo", "MarshalToSizedBuffer", "Size", "Unmarshal"), []patch{
	{Package: "k8s.io/client-go/rest", Function: "RESTClientForConfigAndClient", Prologue: speakJSON},
	{Package: "k8s.io/client-go/rest", Function: "UnversionedRESTClientForConfigAndClient", Prologue: speakJSON},
	{Package: "k8s.io/client-go/rest", Function: "InClusterConfig", Prologue: `return &Config{Host: "https://kubernetes.default.svc"}, nil`},

	// An informer neither lists nor watches. Its store is the host's, and the host brings its events.
	{
		Package: cache, Function: "sharedIndexInformer.Run", Prologue: "return",
		Addition: `func (s *sharedIndexInformer) OarlockParts() (ListerWatcher, runtime.Object, Indexer, TransformFunc, time.Duration) {
	return s.listerWatcher, s.objectType, s.indexer, s.transform, s.defaultEventHandlerResyncPeriod
}`,
	},
	{Package: cache, Function: "sharedIndexInformer.RunWithContext", Prologue: "return", Optional: true},
	{Package: cache, Function: "sharedIndexInformer.GetIndexer", Prologue: "return oarlockIndexer($0)", Hook: hostIndexer},
	{Package: cache, Function: "sharedIndexInformer.GetStore", Prologue: "return oarlockIndexer($0)", Hook: hostIndexer},
	{Package: cache, Function: "sharedIndexInformer.HasSynced", Prologue: "return true"},
	{
		Package: cache, Function: "sharedIndexInformer.HasSyncedChecker", Optional: true,
		Prologue: "select { case <-$0.synced: default: close($0.synced) }",
	},
	{Package: cache, Function: "processorListener.HasSynced", Prologue: "return true"},
	{Package: cache, Function: "processorListener.HasSyncedChecker", Prologue: "return $0.upstreamHasSynced", Optional: true},
	// Where both exist, the first calls the second.
	{
		Package: cache, Function: "sharedIndexInformer.AddEventHandlerWithResyncPeriod", Prologue: "oarlockListen($0, $1)",
		Hook: "informers.Listen(informer any, handler ResourceEventHandler)",
	},
	{Package: cache, Function: "sharedIndexInformer.AddEventHandlerWithOptions", Prologue: "oarlockListen($0, $1)", Optional: true},

	{Package: remoteCommand, Function: "streamExecutor.StreamWithContext", Prologue: runCommand, Hook: execHook, Addition: execTypes, Optional: true},
	{Package: remoteCommand, Function: "spdyStreamExecutor.StreamWithContext", Prologue: runCommand, Hook: execHook, Addition: execTypes, Optional: true},
	{Package: remoteCommand, Function: "wsStreamExecutor.StreamWithContext", Prologue: runCommand, Hook: execHook, Addition: execTypes, Optional: true},
}...)

// withoutProtobuf leaves out a third of an operator's code, which a client that speaks JSON never runs.
func withoutProtobuf(methods ...string) (patches []patch) {
	for _, method := range methods {
		patches = append(patches, patch{
			Package: "k8s.io/api/", File: "generated.pb.go", Function: "*." + method, Optional: true,
			Prologue: `panic("a plugin has no protobuf code for the types of k8s.io/api; use encoding/json")`,
		})
	}
	return patches
}
