package v1

type GetOptions struct{}

type ListOptions struct{}

type APIResource struct {
	Group, Version, Name, Kind string
	Namespaced                 bool
}

type APIResourceList struct{ APIResources []APIResource }
