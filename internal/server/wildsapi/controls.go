package wildsapi

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/wilds"
)

// controlsOf gathers bindings by key, in the order in which the keys first appear.
func controlsOf(c tripCreature) []Control {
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
		controls[i].Label = label(parts, c.anatomy.Organs())
	}
	return controls
}

// label names parts by what they have in common, in few enough letters for a button.
func label(parts []creature.Part, body creature.Organs) string {
	var held creature.Organs
	var kinds []string
	winged, toothed, either := true, true, true
	for _, part := range parts {
		held.Wings, held.Teeth = held.Wings+part.Wings, held.Teeth+part.Teeth
		winged, toothed = winged && part.Wings > 0, toothed && part.Teeth > 0
		either = either && part.Wings+part.Teeth > 0
		kind := part.Name[strings.LastIndex(part.Name, " ")+1:]
		if i := slices.IndexFunc(kinds, func(k string) bool { return k == kind || k == plural(kind) }); i >= 0 {
			kinds[i] = plural(kind)
		} else {
			kinds = append(kinds, kind)
		}
	}
	switch {
	case len(parts) > 1 && len(kinds) == 1:
		return kinds[0]
	case either && min(held.Wings, held.Teeth) > 0 && held.Wings == body.Wings && held.Teeth == body.Teeth:
		return "wings + teeth"
	case winged && held.Wings == body.Wings:
		return "wings"
	case toothed && held.Teeth == body.Teeth:
		return "teeth"
	case len(parts) == 1:
		return parts[0].Name
	case len(kinds) == 2:
		return strings.Join(kinds, " + ")
	}
	return fmt.Sprintf("%d parts", len(parts))
}

func plural(kind string) string {
	if kind == "foot" {
		return "feet"
	}
	return kind + "s"
}

// leverLabel names a lever as the button that turns it would be named.
func leverLabel(lever wilds.Lever) string {
	parts := make([]creature.Part, len(lever))
	for i, name := range lever {
		parts[i].Name = name
	}
	return label(parts, creature.Organs{})
}
