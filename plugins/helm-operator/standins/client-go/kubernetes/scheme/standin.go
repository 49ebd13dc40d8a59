package scheme

import "fmt"

type empty struct{}

var Scheme empty

func (empty) PrioritizedVersionsAllGroups() []fmt.Stringer { return nil }
