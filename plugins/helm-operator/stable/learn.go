package stable

import (
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	"oarlock.dev/helm-operator/manifest"
)

// A shorter value may be in a text by chance.
const shortestTraced = 8

// Learn gives each draw the value that the stored objects have where the probe's value ended up, and says
// whether that changed the memory. So a password stays with its key of its Secret, also if another tool
// drew it, or its template has been renamed or has gained a draw before it.
//
// Certificates, keys and hashes are learned only if isForeign, since they may no longer fit their arguments.
func (m *Memory) Learn(probe *Source, probed, stored manifest.Leaves, isForeign bool) (hasChanged bool) {
	taken, unplaced := map[string]bool{}, []string{}
	for key, draw := range probe.memory.Draws {
		if draw.Of != "" && !isForeign {
			continue
		}
		learned, found := trace(draw, probed, stored)
		if !found {
			if draw.Of == "" && isShown(draw.Values[0], probed) {
				unplaced = append(unplaced, key)
			}
			continue
		}
		taken[learned.Values[0]] = true
		if !slices.Equal(m.Draws[key].Values, learned.Values) {
			m.remember(key, learned)
			hasChanged = true
		}
	}
	// A new password must not be the one that another place still has.
	for _, key := range unplaced {
		if before, found := m.Draws[key]; found && (taken[before.Values[0]] || isShown(before.Values[0], probed)) {
			delete(m.Draws, key)
			hasChanged = true
		}
	}
	return hasChanged
}

// trace leaves empty a part that no object shows, such as the key of an authority.
func trace(draw Draw, probed, stored manifest.Leaves) (learned Draw, found bool) {
	learned.Values = make([]string, len(draw.Values))
	for at, value := range draw.Values {
		if !isShown(value, probed) {
			continue
		}
		before, ok := counterpart(value, probed, stored)
		// What has another length was not drawn by this call, and may be a default such as `changeme`.
		if !ok || (draw.Of == "" && len(before) != len(value)) {
			return Draw{}, false
		}
		learned.Values[at] = before
	}
	if draw.Of != "" {
		learned.Of, learned.RenewAt = unknownArguments, renewalOf(learned.Values)
	}
	return learned, learned.Values[0] != ""
}

func encoded(value string) string {
	return base64.StdEncoding.EncodeToString([]byte(value))
}

func isShown(value string, leaves manifest.Leaves) bool {
	// PEM may have been indented, and begins with a line that is always the same.
	mark := value
	if lines := strings.Split(value, "\n"); len(lines) > 2 {
		mark = lines[1]
	}
	if len(mark) < shortestTraced {
		return false
	}
	inBase64 := encoded(value)
	for _, text := range leaves {
		if strings.Contains(text, mark) || strings.Contains(text, inBase64) {
			return true
		}
	}
	return false
}

func counterpart(value string, probed, stored manifest.Leaves) (string, bool) {
	trimmed, inBase64 := strings.TrimSuffix(value, "\n"), encoded(value)
	for _, place := range slices.Sorted(maps.Keys(probed)) {
		if before, found := align(trimmed, probed[place], stored[place]); found {
			return before + value[len(trimmed):], true
		}
		if before, found := align(inBase64, probed[place], stored[place]); found {
			if decoded, err := base64.StdEncoding.DecodeString(before); err == nil {
				return string(decoded), true
			}
		}
	}
	return "", false
}

// align gives what the stored text has in place of the value. If the two texts differ elsewhere as well,
// one line must have the same words around it.
func align(value, probed, stored string) (string, bool) {
	head, tail, found := strings.Cut(probed, value)
	if !found {
		return "", false
	}
	if middle, found := between(stored, head, tail); found && (strings.Contains(value, "\n") || !strings.Contains(middle, "\n")) {
		return middle, true
	}
	head = head[strings.LastIndex(head, "\n")+1:]
	tail, _, _ = strings.Cut(tail, "\n")
	var matches []string
	for line := range strings.SplitSeq(stored, "\n") {
		if middle, found := between(line, head, tail); found {
			matches = append(matches, middle)
		}
	}
	if len(matches) != 1 || strings.Contains(value, "\n") {
		return "", false
	}
	return matches[0], true
}

func between(text, head, tail string) (string, bool) {
	rest, hasHead := strings.CutPrefix(text, head)
	middle, hasTail := strings.CutSuffix(rest, tail)
	return middle, hasHead && hasTail && middle != ""
}
