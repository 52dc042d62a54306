package wildsapi

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
)

// controlsOf gathers bindings by key, in the order in which the keys first appear.
func controlsOf(c recruit) []Control {
	var controls []Control
	activated := map[string][]int{}
	for _, binding := range c.bindings {
		if _, seen := activated[binding.Key]; !seen {
			controls = append(controls, Control{Key: binding.Key})
		}
		activated[binding.Key] = append(activated[binding.Key], c.anatomy.Matching(binding.Sequence)...)
	}
	for i, control := range controls {
		var parts []creature.Part
		for _, part := range slices.Compact(slices.Sorted(slices.Values(activated[control.Key]))) {
			parts = append(parts, c.anatomy.Parts[part])
		}
		controls[i].Label = label(parts)
	}
	return controls
}

// label names parts by what they have in common.
func label(parts []creature.Part) string {
	all := func(has func(creature.Part) bool) bool {
		return !slices.ContainsFunc(parts, func(p creature.Part) bool { return !has(p) })
	}
	switch {
	case len(parts) > 1 && all(func(p creature.Part) bool { return strings.HasSuffix(p.Name, "leg") }):
		return "legs"
	case all(func(p creature.Part) bool { return p.Wings > 0 }):
		return "wings"
	case all(func(p creature.Part) bool { return p.Teeth > 0 }):
		return "teeth"
	case len(parts) == 1:
		return parts[0].Name
	}
	return fmt.Sprintf("%d parts", len(parts))
}
