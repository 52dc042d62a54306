package wilds

import (
	"cmp"
	"math"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/physics"
)

// What a body costs on a course.
const (
	kilosPerArea = 20.0 // for a square metre, seen from the side
	scalesWeigh  = 1.5  // times as much as any other coat

	// A course is tried many times, so a body of any ordinary weight walks it faster than it would a challenge.
	easyWeight               = 60.0 // kilograms that leave a walk at its usual speed
	slowestPace, fastestPace = 0.8, 2.0

	// Energy, for each second.
	partCost       = 2.0
	courseFlapCost = 7.0
	courseRecovery = 30.0
)

// Laden returns the body as a course judges it. Its weight, with that of its
// scales, costs it speed and lift, and every active part spends energy.
func (a *Anatomy) Laden() *Anatomy {
	laden := *a
	laden.laden = true
	laden.pace = physics.Clamp(math.Sqrt(easyWeight/a.Traits.Weight), slowestPace, fastestPace)
	laden.measureWings(a.Traits.Weight / kilosPerArea)
	return &laden
}

// measureBulk rounds to what a card shows, so that a body that seems to fit a limit does.
func (a *Anatomy) measureBulk() {
	weight, top, bottom := 0.0, math.Inf(-1), math.Inf(1)
	for _, part := range a.Parts {
		box := a.shapeOf(part).Bounds()
		weight, top, bottom = weight+a.weightOf(part), max(top, box.Max.Y), min(bottom, box.Min.Y)
	}
	a.Traits.Weight, a.Traits.Height, a.sole = math.Ceil(10*weight)/10, math.Round(100*(top-bottom))/100, bottom
}

func (a *Anatomy) weightOf(part creature.Part) float64 {
	if part.Texture == creature.Scaled {
		return scalesWeigh * kilosPerArea * a.shapeOf(part).Area()
	}
	return kilosPerArea * a.shapeOf(part).Area()
}

// heightOf returns how far a part reaches above the ground, at rest.
func (a *Anatomy) heightOf(part creature.Part) float64 {
	return a.shapeOf(part).Bounds().Max.Y - a.sole
}

// greatest names up to three of some parts, those with the greatest measure first.
func (a *Anatomy) greatest(among creature.PartSet, measure func(creature.Part) float64) string {
	const most = 3
	parts := slices.SortedStableFunc(among.All(), func(i, j int) int {
		return cmp.Compare(measure(a.Parts[j]), measure(a.Parts[i]))
	})
	var names []string
	for _, part := range parts[:min(len(parts), most)] {
		names = append(names, a.Parts[part].Name)
	}
	return english.WordSeries(names, "and")
}

// spendEnergy charges a laden animal for each part at work. Hard going multiplies the cost.
func (a *Animal) spendEnergy(work effort, going float64, canRest bool) {
	rate := -partCost * going * float64(a.activeParts().Len())
	if work.lift >= liftToFly {
		rate -= courseFlapCost
	}
	if canRest && rate == 0 && a.Body.Grounded() {
		rate = courseRecovery
	}
	a.gainEnergy(rate * physics.StepTime)
}

func (a *Animal) activeParts() creature.PartSet {
	var active creature.PartSet
	for part := range a.muscles {
		if a.Active(part) {
			active |= creature.SetOf(part)
		}
	}
	return active
}
