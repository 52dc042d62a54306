package expedition

import (
	c "github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/spelling"
	w "github.com/vivarium/vivarium/internal/wilds"
)

// These keep the chapters short. In a solution, creatures are numbered from 0 as they join the
// pen: the stock, then each step's. Young with the same DNA are one creature, as from two pure lines.

func pure(name string, design c.Design) Founder { return Founder{name, design.Genome()} }

func wild(species w.Species) Founder {
	return pure(spelling.Capitalised(string(species)), species.Design())
}

func without(design c.Design, slots ...c.Slot) c.Design {
	for _, slot := range slots {
		design = design.With(slot, c.Plan{})
	}
	return design
}

func course(seed uint64, bindings int, stretches ...w.Stretch) w.Course {
	return w.Course{Seed: seed, Bindings: bindings, Stretches: stretches}
}

func plain(kind w.StretchKind) w.Stretch  { return w.Stretch{Kind: kind} }
func tunnel(metres float64) w.Stretch     { return w.Stretch{Kind: w.Tunnel, Limit: metres} }
func latch(metres float64) w.Stretch      { return w.Stretch{Kind: w.Latch, Limit: metres} }
func ice(kilograms float64) w.Stretch     { return w.Stretch{Kind: w.Ice, Limit: kilograms} }
func clearing(animal w.Species) w.Stretch { return w.Stretch{Kind: w.Clearing, Animal: animal} }
func levers(inTurn ...w.Lever) w.Stretch  { return w.Stretch{Kind: w.Levers, Levers: inTurn} }
func garden(trellis string) w.Stretch     { return w.Stretch{Kind: w.Garden, Trellis: trellis} }

func crossing(a, b int) Step    { return Step{Tool: Cross, Creature: a, Other: b} }
func catching(stretch int) Step { return Step{Tool: Catch, Stretch: stretch} }

func dosing(creature int, slot c.Slot) Step {
	return Step{Tool: Dose, Creature: creature, Slot: slot.String()}
}

func grafting(donor int, part c.Slot, host int, slot c.Slot) Step {
	return Step{Tool: Graft, Creature: host, Slot: slot.String(), Other: donor, Part: part.String()}
}

func infecting(host int, find, replace string) Step {
	return Step{Tool: Infect, Creature: host, Find: find, Replace: replace}
}
