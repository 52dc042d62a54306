package wilds

import (
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/genetics"
)

// Keys are the keys held down during a step, named as a browser names them.
type Keys []string

// The keys that mean the same for every creature.
const (
	KeyLeft    = "ArrowLeft"  // face left, and hold the first binding's key
	KeyRight   = "ArrowRight" // likewise to the right
	KeyTurn    = "t"
	KeyCapture = "c"
)

// The keys that a creature arrives with.
const (
	keyWalk = "s"
	keyFlap = "ArrowUp"
	keyBite = "Space"
)

// BindableKeys lists the keys that are free for bindings. The page keeps E and R for itself.
func BindableKeys() []string {
	keys := []string{keyFlap, "ArrowDown", keyBite}
	for _, key := range "abdfghijklmnopqsuvwxyz1234567890" {
		keys = append(keys, string(key))
	}
	return keys
}

// movers returns the parts that a body walks with: its legs, or else the torso.
func (a *Anatomy) movers() []int {
	const mostLegs = 10
	if len(a.legs) == 0 {
		return []int{0}
	}
	return a.legs[:min(len(a.legs), mostLegs)]
}

// Walks reports whether a sequence activates a leg, a foot or the torso.
func (a *Anatomy) Walks(sequence genetics.DNA) bool {
	return creature.SetOf(a.Matching(sequence)...)&(a.bearing()|creature.SetOf(0)) != 0
}

// DefaultBindings returns keys that work the legs, or else wriggle the torso, then the wings and the teeth.
func (a *Anatomy) DefaultBindings() []creature.Binding {
	bindings := []creature.Binding{}
	for _, part := range a.movers() {
		if sequence := a.Propose(part); sequence != "" {
			bindings = append(bindings, creature.Binding{Key: keyWalk, Sequence: sequence})
		}
	}
	return append(bindings, a.organBindings()...)
}

func (a *Anatomy) organBindings() (bindings []creature.Binding) {
	if a.Traits.Wings > 0 {
		bindings = append(bindings, creature.Binding{Key: keyFlap, Sequence: genetics.Wing.Sequence()})
	}
	if a.Traits.Teeth > 0 {
		bindings = append(bindings, creature.Binding{Key: keyBite, Sequence: genetics.Tooth.Sequence()})
	}
	return bindings
}

// Propose returns a sequence that activates a part: one that no other part has, if there is
// any. It is empty only for a part with no DNA of its own.
func (a *Anatomy) Propose(part int) genetics.DNA {
	if signature, ok := a.Signature(part); ok {
		return signature
	}
	var longest genetics.DNA
	for _, span := range a.Parts[part].Own {
		for _, chromosome := range a.Genome.Chromosomes {
			if own := chromosome.Slice(span); len(own) > len(longest) {
				longest = own
			}
		}
	}
	return longest[:min(len(longest), creature.MaxBindingLength)]
}

// CheckBindings refuses bindings that could not work on this body, or more than the most.
func (a *Anatomy) CheckBindings(bindings []creature.Binding, most int) error {
	if len(bindings) == 0 || len(bindings) > most {
		return fault.New(fault.Invalid, "a creature needs from 1 to %d bindings, not %d", most, len(bindings))
	}
	for i, binding := range bindings {
		switch {
		case !slices.Contains(BindableKeys(), binding.Key):
			return fault.New(fault.Invalid, "binding %d: the key %q cannot be bound", i+1, binding.Key)
		case binding.Sequence == "" || len(binding.Sequence) > creature.MaxBindingLength:
			return fault.New(fault.Invalid, "binding %d needs a sequence of 1 to %d letters", i+1, creature.MaxBindingLength)
		case len(a.Matching(binding.Sequence)) == 0:
			return fault.New(fault.Invalid, "binding %d: no part holds %s", i+1, binding.Sequence)
		}
	}
	return nil
}

// WorkingBindings returns the saved bindings, or the default ones if there
// are none or the creature's DNA has changed under them.
func (a *Anatomy) WorkingBindings(saved []creature.Binding) []creature.Binding {
	if a.CheckBindings(saved, creature.MaxBindings) != nil {
		return a.DefaultBindings()
	}
	return saved
}

// controller is bindings with their sequences looked up.
type controller struct {
	parts map[string][]int // by key
	keys  []string         // in order; the left and right keys hold the first
}

func newController(a *Anatomy, bindings []creature.Binding) controller {
	c := controller{parts: map[string][]int{}}
	for _, binding := range bindings {
		c.keys = append(c.keys, binding.Key)
		c.parts[binding.Key] = append(c.parts[binding.Key], a.Matching(binding.Sequence)...)
	}
	return c
}

func (c controller) activatedBy(key string) []int {
	if (key == KeyLeft || key == KeyRight) && len(c.keys) > 0 {
		key = c.keys[0]
	}
	return c.parts[key]
}

// towards returns the key that walks in the direction of a sign.
func towards(direction float64) string {
	if direction < 0 {
		return KeyLeft
	}
	return KeyRight
}
