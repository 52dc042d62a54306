package lab

import (
	"math"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

const maxChallenges = 100

const catchPen = "Wild catches"

// Best is the fastest solution of a challenge.
type Best struct {
	Seconds  float64 `json:"seconds"`
	Creature string  `json:"creature"` // its name at the time
}

// SaveBindings replaces a creature's key bindings.
type SaveBindings struct {
	Creature ID
	Bindings []creature.Binding
}

func (s SaveBindings) apply(l *Lab) (Outcome, error) {
	c, err := l.Unsealed(s.Creature)
	if err != nil {
		return Outcome{}, err
	}
	c.Bindings = slices.Clone(s.Bindings)
	return Outcome{Creature: c.ID}, checkBindings(c.Bindings)
}

func checkBindings(bindings []creature.Binding) error {
	if len(bindings) > creature.MaxBindings {
		return refuse("a creature can have at most %d key bindings", creature.MaxBindings)
	}
	for _, binding := range bindings {
		if binding.Key == "" || len(binding.Key) > MaxName {
			return refuse("a binding needs a key")
		}
		sequence := string(binding.Sequence)
		if len(sequence) > creature.MaxBindingLength || strings.Trim(sequence, genetics.Bases) != "" {
			return refuse("the sequence for key %s must be at most %d of the letters A, B, C and D", binding.Key, creature.MaxBindingLength)
		}
	}
	return nil
}

// RecordChallenge notes that a creature solved a challenge. Only the best time is kept.
type RecordChallenge struct {
	Challenge string
	Creature  string // its name
	Seconds   float64
}

func (r RecordChallenge) apply(l *Lab) (Outcome, error) {
	best, solved := l.Wilds[r.Challenge]
	switch {
	case r.Challenge == "" || r.Seconds < 0 || math.IsNaN(r.Seconds) || math.IsInf(r.Seconds, 0):
		return Outcome{}, refuse("a record needs a challenge and a time")
	case !solved && len(l.Wilds) >= maxChallenges:
		return Outcome{}, refuse("a lab can record at most %d challenges", maxChallenges)
	case !solved || r.Seconds < best.Seconds:
		l.Wilds[r.Challenge] = Best{r.Seconds, fitName(r.Creature, "Someone")}
	}
	return Outcome{}, nil
}

// Capture takes a wild creature into the pen for catches. The outcome's Changes say what is new in it.
type Capture struct {
	Name   string
	Genome genetics.Genome
}

func (c Capture) apply(l *Lab) (Outcome, error) {
	news := l.novelties(creature.Grow(c.Genome))
	catch := Creature{Name: l.unusedName(fitName(c.Name, "Catch")), Pen: l.penCalled(catchPen), Genome: c.Genome}
	outcome, err := l.admit(catch, Caught)
	outcome.Changes = news
	return outcome, err
}
