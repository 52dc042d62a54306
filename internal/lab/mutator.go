package lab

import (
	"fmt"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

// Dose is the Mutator's settings. The zero Dose is gentle and falls on the whole creature.
type Dose struct {
	Aim     string `json:"aim,omitempty"`     // the name of one part or bud
	Uniform bool   `json:"uniform,omitempty"` // plain radiation: nothing is shielded, and nothing is woken on purpose
}

// Give returns a genome after one dose.
func (d Dose) Give(genome genetics.Genome, seed uint64) (genetics.Genome, error) {
	radiation := genetics.Gentle()
	if d.Uniform {
		radiation = genetics.Uniform()
	}
	if d.Aim != "" {
		part, err := SlotOf(creature.Grow(genome), d.Aim)
		if err != nil {
			return genetics.Genome{}, err
		}
		// An empty target would mean everywhere.
		radiation = genetics.Aimed(append([]genetics.Span{}, part.Own...))
		if d.Uniform {
			radiation.Waking, radiation.Shield = 0, false
		}
	}
	return radiation.Mutate(genome, genetics.NewRand(seed, 0)), nil
}

// Mutate gives a creature one dose.
type Mutate struct {
	Creature ID   `json:"creature"`
	Dose     Dose `json:"dose"`
}

func (m Mutate) apply(l *Lab) (Outcome, error) {
	if c, err := l.creature(m.Creature); err == nil {
		if screen, ok := l.lessonOn(c).(problem.MutantScreen); ok {
			return l.screen(screen, c)
		}
	}
	c, err := l.unsealedFor(Mutator, m.Creature)
	if err != nil {
		return Outcome{}, err
	}
	mutant, err := m.Dose.Give(c.Genome, l.draw())
	if err != nil {
		return Outcome{}, err
	}
	notice := fmt.Sprintf("Letters changed: %d.", lettersChanged(c.Genome, mutant))
	outcome := c.alter(mutant)
	outcome.Notice = notice
	return outcome, nil
}

func lettersChanged(before, after genetics.Genome) int {
	count := 0
	for i, chromosome := range before.Chromosomes {
		for position := range len(chromosome) {
			if chromosome[position] != after.Chromosomes[i][position] {
				count++
			}
		}
	}
	return count
}
