package discovery

import (
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

type Client interface {
	ServerResourcesForGroupVersion(string) (*metav1.APIResourceList, error)
}

func NewDiscoveryClientForConfig(any) (Client, error) { return nil, errors.ErrUnsupported }
