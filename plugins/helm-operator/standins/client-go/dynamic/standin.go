package dynamic

import "errors"

type Content interface{ UnstructuredContent() map[string]any }

type ResourceInterface interface {
	Get(context any, name string, options any) (Content, error)
	List(context, options any) (Content, error)
}

type NamespaceableResourceInterface interface {
	ResourceInterface
	Namespace(string) ResourceInterface
}

type Interface interface {
	Resource(any) NamespaceableResourceInterface
}

func NewForConfig(any) (Interface, error) { return nil, errors.ErrUnsupported }
