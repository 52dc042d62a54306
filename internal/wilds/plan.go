package wilds

import (
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
)

// A task is something that a course asks of a key. It judges the parts that the key activates.
type task func(creature.PartSet) bool

// walk is the task of getting along, without moving some parts.
func (a *Anatomy) walk(still creature.PartSet) task {
	movers := creature.SetOf(a.movers()...)
	return func(parts creature.PartSet) bool { return parts&movers != 0 && parts&still == 0 }
}

func (a *Anatomy) fly(parts creature.PartSet) bool { return a.liftOf(parts) >= liftToFly }

func (a *Anatomy) bite(parts creature.PartSet) bool {
	teeth := 0
	for part := range parts.All() {
		teeth += a.Parts[part].Teeth
	}
	return teeth >= teethForBrambles
}

// tasks lists what a stretch asks of a body, beyond plain walking.
func (s Stretch) tasks(a *Anatomy) []task {
	var tasks []task
	switch {
	case s.callsForFlight(a.Traits):
		tasks = append(tasks, a.fly)
	case s.Kind == Brambles:
		tasks = append(tasks, a.bite)
	case s.Kind == Canopy:
		tasks = append(tasks, a.walk(a.wings()))
	case s.Kind == Sleeper:
		tasks = append(tasks, a.walk(^a.bearing()))
	}
	for _, lever := range s.Levers {
		tasks = append(tasks, lever.turnsFor(a))
	}
	return tasks
}

func (s Stretch) callsForFlight(has Traits) bool {
	return has.Flies() && (s.Kind == Gorge || s.Kind == Ice && has.Weight > s.Limit)
}

// Plan chooses bindings for a body within the course's limit. If they cannot do all that
// the course asks, they do what it asks first, so that a try ends where the body fails.
func (c Course) Plan(anatomy *Anatomy) []creature.Binding {
	a := anatomy.Laden()
	p := planner{body: a, sharings: a.Sharings(), most: c.Bindings}
	tasks := []task{a.walk(0)}
	for _, stretch := range c.Stretches {
		tasks = append(tasks, stretch.tasks(a)...)
	}
	var best []creature.Sharing
	for i := range tasks {
		next := p.share(tasks[:i+1], nil)
		if next == nil {
			break
		}
		best = next
	}
	return bindInTurn(best)
}

// DefaultBindings returns keys for the legs, the wings and the teeth, as many as the course allows.
func (c Course) DefaultBindings(a *Anatomy) []creature.Binding {
	p := planner{body: a, sharings: a.Sharings()}
	var bindings []creature.Binding
	if legs, ok := p.cheapest([]task{a.walk(0)}, true); ok {
		bindings = append(bindings, creature.Binding{Key: keyWalk, Sequence: legs.Sequence})
	}
	sameParts := func(b, other creature.Binding) bool {
		return slices.Equal(a.Matching(b.Sequence), a.Matching(other.Sequence))
	}
	bindings = append(bindings, slices.CompactFunc(a.organBindings(), sameParts)...)
	return bindings[:min(len(bindings), c.Bindings)]
}

func bindInTurn(sharings []creature.Sharing) []creature.Binding {
	keys := slices.DeleteFunc(BindableKeys(), func(key string) bool { return len(key) > 1 })
	bindings := make([]creature.Binding, len(sharings))
	for i, sharing := range sharings {
		bindings[i] = creature.Binding{Key: keys[i], Sequence: sharing.Sequence}
	}
	return bindings
}

// planner shares tasks out among a few keys.
type planner struct {
	body     *Anatomy
	sharings []creature.Sharing
	most     int
}

// share tries every way to add some tasks to the keys' groups, and returns the
// cheapest sequences for them, or nil. The first task is walking, and so is the first key's.
func (p planner) share(tasks []task, groups [][]task) (best []creature.Sharing) {
	var chosen []creature.Sharing
	for i, group := range groups {
		sharing, ok := p.cheapest(group, i == 0)
		if !ok {
			return nil
		}
		chosen = append(chosen, sharing)
	}
	if len(tasks) == 0 {
		return chosen
	}
	for i := range min(len(groups)+1, p.most) { // a key of its own comes last, and wins a tie
		with := slices.Clone(groups)
		if i == len(with) {
			with = append(with, nil)
		}
		with[i] = append(slices.Clip(with[i]), tasks[0])
		if found := p.share(tasks[1:], with); found != nil && (best == nil || p.total(found) <= p.total(best)) {
			best = found
		}
	}
	return best
}

func (p planner) cheapest(tasks []task, walks bool) (best creature.Sharing, found bool) {
	for _, sharing := range p.sharings {
		fails := func(t task) bool { return !t(sharing.Parts) }
		if (!found || p.cost(sharing.Parts, walks) < p.cost(best.Parts, walks)) && !slices.ContainsFunc(tasks, fails) {
			best, found = sharing, true
		}
	}
	return best, found
}

// cost is mostly energy. A walking key also pays for each leg that it leaves to drag.
func (p planner) cost(parts creature.PartSet, walks bool) int {
	const moving, dragging = 2, 3
	if walks {
		return moving*parts.Len() + dragging*(creature.SetOf(p.body.movers()...)&^parts).Len()
	}
	return moving * parts.Len()
}

// total counts the walking key most, since it is held longest.
func (p planner) total(keys []creature.Sharing) int {
	sum := 2 * p.cost(keys[0].Parts, true)
	for _, key := range keys[1:] {
		sum += p.cost(key.Parts, false)
	}
	return sum
}
