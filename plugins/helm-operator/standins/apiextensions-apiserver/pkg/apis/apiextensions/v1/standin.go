package v1

func AddToScheme(any) {}
