package state

import (
	"fmt"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// value says which long-lived memory a Go value refers to, and is nil if there
// is none. A value never changes once it is made.
type value struct {
	// holder names the memory that the value's pointers, maps and slices lead into.
	holder types.Object
	// parts overrides the holder for the fields that were set during the call.
	parts map[*types.Var]*value
	size  int
}

// maxValueSize bounds the parts of a value, so that recursive structures end.
const maxValueSize = 64

// These stand in for fields in values that are not structs.
var (
	pointee  = types.NewField(token.NoPos, nil, "pointee", nil, false)
	elements = types.NewField(token.NoPos, nil, "elements", nil, false)
)

func heldBy(holder types.Object) *value {
	if holder == nil {
		return nil
	}
	return &value{holder: holder}
}

func (v *value) lasting() types.Object {
	if v == nil {
		return nil
	}
	return v.holder
}

func (v *value) part(field *types.Var) (part *value, isSet bool) {
	if v != nil {
		part, isSet = v.parts[field]
	}
	return part, isSet
}

func (v *value) weight() int {
	if v == nil {
		return 1
	}
	return 1 + v.size
}

// with returns the value with one part replaced.
func (v *value) with(field *types.Var, part *value) *value {
	changed := &value{holder: v.lasting(), parts: map[*types.Var]*value{}}
	if v != nil {
		maps.Copy(changed.parts, v.parts)
	}
	delete(changed.parts, field)
	for _, other := range changed.parts {
		changed.size += other.weight()
	}
	if changed.size+part.weight() > maxValueSize {
		part = nil
	}
	if part != nil || changed.holder != nil {
		changed.parts[field] = part
		changed.size += part.weight()
	}
	if changed.holder == nil && len(changed.parts) == 0 {
		return nil
	}
	return changed
}

// either returns a value that stands for both. One holder is enough for a finding.
func either(x, y *value) *value {
	if x == nil || x.holder == nil && y.lasting() != nil {
		return y
	}
	return x
}

// String is the same for values that lead to the same findings.
func (v *value) String() string {
	if v == nil {
		return "-"
	}
	var parts []string
	for field, part := range v.parts {
		parts = append(parts, fmt.Sprintf("%p:%s", field, part))
	}
	slices.Sort(parts)
	holder := ""
	if v.holder != nil {
		holder = fmt.Sprintf("%p", v.holder)
	}
	return holder + "{" + strings.Join(parts, ",") + "}"
}
