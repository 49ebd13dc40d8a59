package schema

type GroupVersionResource struct{ Group, Version, Resource string }

type GroupVersionKind struct{ Group, Version, Kind string }

func FromAPIVersionAndKind(_, kind string) GroupVersionKind { return GroupVersionKind{Kind: kind} }

func (g GroupVersionKind) GroupVersion() GroupVersionKind { return g }

func (g GroupVersionKind) String() string { return g.Kind }
