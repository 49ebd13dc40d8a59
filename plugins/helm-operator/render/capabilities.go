package render

import (
	"errors"
	"net/http"
	"slices"

	"helm.sh/helm/v4/pkg/chart/common"

	"oarlock.dev/helm-operator/cluster"
	"oarlock.dev/helm-operator/project"
)

// Server is the part of .Capabilities that is cheap enough to check in every reconcile.
type Server struct {
	version       string
	groupVersions []string
}

func Discover(api cluster.API) (server Server, err error) {
	if server.version, err = api.Version(); err == nil {
		server.groupVersions, err = api.GroupVersions()
	}
	return server, err
}

// Digest leaves out the chart's own CRDs, whose arrival is no news.
func (s Server) Digest(own []project.CRD) string {
	others := slices.DeleteFunc(slices.Sorted(slices.Values(s.groupVersions)), func(api string) bool {
		return slices.ContainsFunc(own, func(crd project.CRD) bool { return slices.Contains(crd.APIs, api) })
	})
	return cluster.Digest(s.version, others)
}

// Capabilities counts the coming CRDs as served, since Helm installs them before it renders.
func (s Server) Capabilities(api cluster.API, coming []project.CRD) (*common.Capabilities, error) {
	version, err := common.ParseKubeVersion(s.version)
	if err != nil {
		return nil, err
	}
	served := slices.Clone(s.groupVersions)
	for _, groupVersion := range s.groupVersions {
		kinds, err := api.Kinds(groupVersion)
		// An aggregated API that is down must not stop every release.
		var failure *cluster.Failure
		if err != nil && !(errors.As(err, &failure) && failure.Code == http.StatusServiceUnavailable) {
			return nil, err
		}
		for _, kind := range kinds {
			served = append(served, groupVersion+"/"+kind)
		}
	}
	for _, crd := range coming {
		served = append(served, crd.APIs...)
	}
	slices.Sort(served)
	capabilities := common.DefaultCapabilities.Copy()
	capabilities.KubeVersion, capabilities.APIVersions = *version, slices.Compact(served)
	return capabilities, nil
}
