package state

import (
	"go/types"
	"slices"
	"strings"
)

// Only the operator's own code is walked. This file says what libraries do.

const (
	randomPackage = "math/rand/v2"
	setsPackage   = "k8s.io/apimachinery/pkg/util/sets"
)

// containerWrites lists the methods that change a container, by package.
var containerWrites = map[string]string{
	"sync":                              "Store LoadOrStore LoadAndDelete Delete Swap CompareAndSwap CompareAndDelete Clear",
	"sync/atomic":                       "Store Add Swap CompareAndSwap And Or",
	"container/list":                    "PushBack PushFront PushBackList PushFrontList InsertBefore InsertAfter Remove",
	randomPackage:                       "Seed Read Perm Shuffle Float32 Float64 ExpFloat64 NormFloat64 Int IntN Int32 Int32N Int64 Int64N Uint UintN Uint32 Uint32N Uint64 Uint64N",
	setsPackage:                         "Insert Delete Clear PopAny",
	"k8s.io/utils/set":                  "Insert Delete Clear PopAny",
	"k8s.io/client-go/tools/cache":      "Add AddIfNotPresent Update Delete Replace Pop",
	"k8s.io/client-go/util/workqueue":   "Add AddAfter AddRateLimited When Forget",
	"k8s.io/client-go/util/flowcontrol": "Next Reset DeleteEntry",
	controllerRuntime + "controller/priorityqueue": "AddWithOpts",
}

const cacheWrites = "Add Set Put Store SetDefault SetWithTTL SetWithExpire ContainsOrAdd PeekOrAdd GetOrSet " +
	"Replace Increment Decrement Remove Delete Del Purge Flush Clear"

// harmlessPackages have only types that hold nothing which a reconcile decides by.
var harmlessPackages = []string{
	"log",
	"github.com/go-logr",
	"github.com/prometheus/client_golang",
	"github.com/rs/zerolog",
	"github.com/sirupsen/logrus",
	"go.opentelemetry.io",
	"go.uber.org/zap",
	"k8s.io/client-go/discovery",
	"k8s.io/client-go/dynamic",
	"k8s.io/client-go/kubernetes",
	"k8s.io/client-go/rest",
	"k8s.io/client-go/tools/events",
	"k8s.io/client-go/tools/record",
	"k8s.io/component-base/metrics",
	"k8s.io/klog",
}

func listed(name, names string) bool {
	return slices.Contains(strings.Fields(names), name)
}

// isHarmless reports whether a type is a lock, a metric, a logger, a client or
// the like, or a collection of those.
func isHarmless(t types.Type) bool {
	if element := elementType(t); element != nil && typeName(t) == nil {
		return isHarmless(element)
	}
	path, name := qualified(t)
	switch path {
	case "":
		return false
	case "sync":
		return name != "Map"
	case "math/rand":
		return true
	case controllerRuntime + "client":
		return listed(name, "Client Reader Writer WithWatch StatusClient StatusWriter SubResourceWriter")
	}
	return slices.ContainsFunc(harmlessPackages, func(prefix string) bool {
		rest, found := strings.CutPrefix(path, prefix)
		return found && (rest == "" || rest[0] == '/')
	})
}

// writeMethods returns the methods that change the container this method belongs to.
func writeMethods(method *types.Func) string {
	receiver := method.Signature().Recv()
	if receiver == nil {
		return ""
	}
	path := packagePath(method)
	if names, known := containerWrites[path]; known {
		return names
	}
	_, name := qualified(receiver.Type())
	if isCache(strings.ToLower(path + "." + name)) {
		return cacheWrites
	}
	return ""
}

// isCache goes by name, since there are many such libraries. Some keep their data on a server.
func isCache(name string) bool {
	has := func(word string) bool { return strings.Contains(name, word) }
	return (has("cache") || has("lru")) && !has("redis") && !has("memcache") && !has("elasticache") &&
		!strings.HasPrefix(name, controllerRuntime)
}

func writesReceiver(method *types.Func) bool {
	return listed(method.Name(), writeMethods(method))
}

// returnsContents reports whether a method's first result is something its container still holds.
func returnsContents(method *types.Func) bool {
	return listed(method.Name(), "Load LoadOrStore Get GetByKey Peek") && writeMethods(method) != ""
}

func writesFirstArgument(callee types.Object) bool {
	switch callee := callee.(type) {
	case *types.Builtin:
		return listed(callee.Name(), "delete clear copy")
	case *types.Func:
		if callee.Signature().Recv() != nil {
			return false
		}
		switch packagePath(callee) {
		case "sync/atomic":
			return !strings.HasPrefix(callee.Name(), "Load")
		case "maps", "golang.org/x/exp/maps":
			return listed(callee.Name(), "Copy Insert DeleteFunc Clear")
		case "container/heap":
			return listed(callee.Name(), "Push Pop Remove")
		case setsPackage:
			return callee.Name() == "Insert"
		}
	}
	return false
}

// wrapsFirstArgument reports whether using the function's result changes its first argument.
func wrapsFirstArgument(callee *types.Func) bool {
	return packagePath(callee) == randomPackage && callee.Name() == "New"
}

// runsOnce recognises sync.Once and its relatives, which a fresh instance simply runs again.
func runsOnce(callee types.Object) bool {
	return packagePath(callee) == "sync" && listed(callee.Name(), "Do OnceFunc OnceValue OnceValues")
}
