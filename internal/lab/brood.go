package lab

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/checkpoint"
	"github.com/vivarium/vivarium/internal/creature"
)

// Group is the young of a litter that look alike.
type Group struct {
	Body  creature.Body // of the first, which is one with the most parts
	Label string        // what sets the group apart
	Young []int         // their numbers
}

// GroupsPerPage keeps the page light even when all of a thousand young differ.
const GroupsPerPage = 12

// tidyGroups is the most looks that are worth setting out one by one.
const tidyGroups = 24

// Groups sorts a litter by appearance, the commonest first. Where hardly two young look alike,
// as in the second generation of a hybrid, it sorts them broadly, by coat and organs, and says so.
// Otherwise each label gives the studied traits, whether or not they vary, and then what else sets the group apart.
func (l Litter) Groups(ctx context.Context, studied ...creature.Trait) (groups []Group, broad bool, err error) {
	groups, err = l.groupBy(ctx, creature.Body.Look, tidyGroups)
	if err != nil {
		return nil, false, err
	}
	if groups == nil { // too many looks, or none hatched
		groups, err = l.groupBy(ctx, creature.Body.Describe, l.Size)
		return groups, groups != nil, err
	}
	bodies := mapped(groups, func(g Group) creature.Body { return g.Body })
	varying, _, err := splitTraits(ctx, bodies)
	if err != nil {
		return nil, false, err
	}
	if traits := tellingTraits(bodies, studied, varying); len(traits) > 0 {
		for i := range groups {
			groups[i].Label = classOf(groups[i].Body, traits)
		}
	}
	return groups, false, nil
}

// Looks sorts a litter by exact appearance, however many groups that makes.
func (l Litter) Looks(ctx context.Context) ([]Group, error) {
	return l.groupBy(ctx, creature.Body.Look, l.Size)
}

// groupBy gives up, and returns nil, on meeting more than the most groups.
func (l Litter) groupBy(ctx context.Context, keyOf func(creature.Body) string, most int) ([]Group, error) {
	var groups []Group
	byKey := map[string]int{}
	for number, body := range l.Bodies() {
		key := keyOf(body)
		if _, seen := byKey[key]; !seen {
			byKey[key] = len(groups)
			groups = append(groups, Group{Body: body, Label: body.Describe()})
		}
		if err := checkpoint.Pass(ctx); err != nil || len(groups) > most {
			return nil, err
		}
		group := &groups[byKey[key]]
		group.Young = append(group.Young, number)
		if last := len(group.Young) - 1; len(body.Parts) > len(group.Body.Parts) {
			group.Body, group.Young[0], group.Young[last] = body, number, group.Young[0]
		}
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return cmp.Compare(len(b.Young), len(a.Young)) })
	return groups, nil
}

// tellingTraits adds to some traits a few that tell the bodies apart. It returns none if that would take many.
func tellingTraits(bodies []creature.Body, telling, varying []creature.Trait) []creature.Trait {
	classes := func(traits []creature.Trait) int {
		seen := map[string]bool{}
		for _, body := range bodies {
			seen[classOf(body, traits)] = true
		}
		return len(seen)
	}
	told := classes(telling)
	for _, trait := range varying {
		with := append(slices.Clone(telling), trait)
		if count := classes(with); count > told {
			telling, told = with, count
		}
		if len(telling) > MaxTraits {
			return nil
		}
	}
	return telling
}

// splitTraits divides the bodies' traits into those in which they differ, and those in which all are alike.
func splitTraits(ctx context.Context, bodies []creature.Body) (varying, alike []creature.Trait, err error) {
	if len(bodies) == 0 {
		return nil, nil, nil
	}
	for _, trait := range creature.Traits(bodies...) {
		if err := checkpoint.Pass(ctx); err != nil {
			return nil, nil, err
		}
		first := bodies[0].Score(trait)
		if slices.ContainsFunc(bodies, func(body creature.Body) bool { return body.Score(trait) != first }) {
			varying = append(varying, trait)
		} else {
			alike = append(alike, trait)
		}
	}
	return varying, alike, nil
}

// classOf names a body's class for some traits: "tail: 1 eye, no wings; torso: brown".
func classOf(body creature.Body, traits []creature.Trait) string {
	var class strings.Builder
	for i, trait := range traits {
		switch {
		case i == 0:
			class.WriteString(trait.Part + ": ")
		case trait.Part == traits[i-1].Part:
			class.WriteString(", ")
		default:
			class.WriteString("; " + trait.Part + ": ")
		}
		class.WriteString(body.Score(trait))
	}
	return class.String()
}
