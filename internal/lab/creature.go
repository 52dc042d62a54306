package lab

import (
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/spelling"
)

// Creature is one card.
type Creature struct {
	ID       ID                 `json:"id"`
	Name     string             `json:"name"`
	Pen      ID                 `json:"pen"`
	Genome   genetics.Genome    `json:"genome"`
	Bindings []creature.Binding `json:"bindings,omitempty"` // none until the player saves some in the Wilds
	Study    ID                 `json:"study,omitempty"`    // the lesson or problem that it came from
}

func (c Creature) id() ID { return c.ID }

// Body grows the creature.
func (c Creature) Body() creature.Body { return creature.Grow(c.Genome) }

func (l *Lab) creature(id ID) (*Creature, error) { return find(l.Creatures, id, "creature") }

// Unsealed returns a creature whose DNA the player may see. Whatever could reveal DNA must start here.
func (l *Lab) Unsealed(id ID) (*Creature, error) {
	c, err := l.creature(id)
	if err != nil {
		return nil, err
	}
	if l.Sealed(c.Study) {
		return nil, refuse("the DNA of %s is sealed until %s", c.Name, l.sealEnds())
	}
	return c, nil
}

// admit gives a creature an id, a pen if its own is gone, and a place in the pedigree.
func (l *Lab) admit(c Creature, origin string, parents ...ID) (Outcome, error) {
	c.ID = l.newID()
	l.Lineage = append(l.Lineage, Ancestry{ID: c.ID, Name: c.Name, Origin: origin, Parents: parents})
	return l.addToPen(c)
}

func (l *Lab) addToPen(c Creature) (Outcome, error) {
	if len(l.Creatures) >= MaxCreatures {
		return Outcome{}, refuse("the lab is full at %d creatures; release some first", MaxCreatures)
	}
	if _, err := l.pen(c.Pen); err != nil {
		c.Pen = l.Pens[0].ID
	}
	l.Creatures = append(l.Creatures, c)
	return Outcome{Creature: c.ID}, nil
}

// alter gives a creature new DNA and reports what shows.
func (c *Creature) alter(genome genetics.Genome) Outcome {
	before := c.Body()
	c.Genome = genome
	return Outcome{Creature: c.ID, Changes: creature.Changes(before, c.Body())}
}

// Adopt takes in a fresh creature of a starting species.
type Adopt struct {
	Species string `json:"species"`
}

func (a Adopt) apply(l *Lab) (Outcome, error) {
	genome, err := creature.Species(a.Species)
	if err != nil {
		return Outcome{}, err
	}
	name := spelling.Capitalised(strings.ToLower(strings.TrimSpace(a.Species)))
	return l.admit(Creature{Name: l.unusedName(name), Genome: genome}, "starting stock")
}

// Clone copies a creature, with its key bindings.
type Clone struct {
	Creature ID `json:"creature"`
}

func (c Clone) apply(l *Lab) (Outcome, error) {
	original, err := l.creature(c.Creature)
	if err != nil {
		return Outcome{}, err
	}
	if err := l.allow(Cloner, original); err != nil {
		return Outcome{}, err
	}
	twin := *original
	twin.Name = l.unusedName(original.Name)
	return l.admit(twin, "clone", original.ID)
}

// Rename names a creature.
type Rename struct {
	Creature ID     `json:"creature"`
	Name     string `json:"name"`
}

func (r Rename) apply(l *Lab) (Outcome, error) {
	c, err := l.creature(r.Creature)
	if err != nil {
		return Outcome{}, err
	}
	name, err := checkName(r.Name)
	if err != nil {
		return Outcome{}, err
	}
	for order, filler := range l.Orders {
		if filler == c.Name {
			l.Orders[order] = name
		}
	}
	c.Name = name
	if ancestry, err := l.ancestry(c.ID); err == nil {
		ancestry.Name = c.Name
	}
	return Outcome{Creature: c.ID}, nil
}

// Release lets a creature go. [Recall] undoes it.
type Release struct {
	Creature ID `json:"creature"`
}

func (r Release) apply(l *Lab) (Outcome, error) {
	c, err := l.creature(r.Creature)
	if err != nil {
		return Outcome{}, err
	}
	if l.lessonOn(c) != nil {
		return Outcome{}, refuse("the lesson needs %s until %s", c.Name, l.sealEnds())
	}
	l.Released = append(l.Released, *c)
	l.Released = slices.Delete(l.Released, 0, max(len(l.Released)-maxReleased, 0))
	l.Creatures, err = remove(l.Creatures, r.Creature, "creature")
	return Outcome{}, err
}

// Recall brings back one of the creatures released last.
type Recall struct {
	Creature ID `json:"creature"`
}

func (r Recall) apply(l *Lab) (Outcome, error) {
	released, err := find(l.Released, r.Creature, "creature")
	if err != nil {
		return Outcome{}, refuse("that creature is not among the last %d released", maxReleased)
	}
	c := *released
	if l.Released, err = remove(l.Released, c.ID, "creature"); err != nil {
		return Outcome{}, err
	}
	return l.addToPen(c)
}
