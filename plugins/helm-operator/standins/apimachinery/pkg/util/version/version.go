// Package version reads the version of an API server, such as v1.33.4-gke.1245000.
package version

import (
	"fmt"
	"strings"
)

type Version struct{ major, minor, patch uint }

// ParseGeneric ignores whatever follows the numbers.
func ParseGeneric(text string) (*Version, error) {
	var v Version
	if count, _ := fmt.Sscanf(strings.TrimPrefix(text, "v"), "%d.%d.%d", &v.major, &v.minor, &v.patch); count < 2 {
		return nil, fmt.Errorf("%q is not a version", text)
	}
	return &v, nil
}

func (v *Version) Major() uint { return v.major }

func (v *Version) Minor() uint { return v.minor }

func (v *Version) String() string { return fmt.Sprintf("%d.%d.%d", v.major, v.minor, v.patch) }
