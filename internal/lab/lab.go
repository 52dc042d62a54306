// Package lab is the Lab's rules and its saved state: pens of creatures, the tools
// that act on them, orders, lessons and problems.
//
// [Lab.Apply] is the only way to change a lab. It knows no clock and draws
// its randomness from the lab's own seed, so the same commands always give the same lab.
package lab

import (
	"maps"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/genetics"
)

// What one lab can hold.
const (
	MaxCreatures = 150
	MaxLitter    = 1000 // young in one litter
	MaxLitters   = 60   // beyond this the oldest makes way
	MaxPens      = 20
	MaxKept      = 30 // viruses, and likewise fragments
	maxReleased  = 10
)

// ID names a creature, pen, litter or anything else in one lab. None is used twice, and 0 is nothing.
type ID = int

// Lab is everything that one player has.
type Lab struct {
	Seed   uint64 `json:"seed,string"`
	Draws  uint64 `json:"draws"` // how many random streams have been used
	LastID ID     `json:"lastId"`

	Pens      []Pen       `json:"pens"`
	Creatures []Creature  `json:"creatures"`
	Released  []Creature  `json:"released,omitempty"` // the last few, newest last, so that release can be undone
	Lineage   []Ancestry  `json:"lineage"`
	Litters   []Litter    `json:"litters,omitempty"`
	Viruses   []KeptVirus `json:"viruses,omitempty"`
	Fragments []Fragment  `json:"fragments,omitempty"`
	Remains   *Remains    `json:"remains,omitempty"` // of the last autopsy
	Studies   []Study     `json:"studies,omitempty"`

	FreePlay bool              `json:"freePlay"`
	Orders   map[string]string `json:"orders"` // each order that is filled, and the name of the creature that did it
	Wilds    map[string]Best   `json:"wilds"`  // each challenge that is solved

	// Classwork marks a lab that holds one piece of work for a class, and is kept apart from the pupil's own.
	Classwork bool `json:"-"`
}

// Command is one thing that a player does.
type Command interface {
	apply(*Lab) (Outcome, error)
}

// Outcome is what a command did, for telling the player.
type Outcome struct {
	Creature ID       `json:"creature,omitempty"` // made or changed
	Litter   ID       `json:"litter,omitempty"`
	Study    ID       `json:"study,omitempty"`
	Changes  []string `json:"changes,omitempty"`  // what visibly changed, or what is new in a catch
	Notice   string   `json:"notice,omitempty"`   // a side effect
	Filled   []string `json:"filled,omitempty"`   // the titles of the orders that it filled
	Unlocked []Tool   `json:"unlocked,omitempty"` // by those orders
	Missed   string   `json:"missed,omitempty"`   // why the creature does not fill the next order
}

// New returns a lab with one of each starting species.
func New(seed uint64) *Lab {
	l := &Lab{Seed: seed, Orders: map[string]string{}, Wilds: map[string]Best{}}
	l.Pens = []Pen{{l.newID(), "Home pen"}, {l.newID(), "Paddock"}}
	for _, species := range creature.SpeciesNames() {
		_, _ = Adopt{Species: species}.apply(l) // an empty lab has room, and these species exist
	}
	return l
}

// Apply carries out a command. If it is refused, the lab stays as it was.
func (l *Lab) Apply(command Command) (Outcome, error) {
	if err := l.allowInClass(command); err != nil {
		return Outcome{}, err
	}
	next := l.clone()
	outcome, err := command.apply(next)
	if err != nil {
		return Outcome{}, err
	}
	next.fillOrders(&outcome)
	next.pruneLineage()
	*l = *next
	return outcome, nil
}

// clone copies whatever a command may change in place. Slices and pointers further in are only ever replaced.
func (l *Lab) clone() *Lab {
	c := *l
	c.Pens, c.Creatures, c.Released = slices.Clone(l.Pens), slices.Clone(l.Creatures), slices.Clone(l.Released)
	c.Lineage, c.Litters, c.Studies = slices.Clone(l.Lineage), slices.Clone(l.Litters), slices.Clone(l.Studies)
	c.Viruses, c.Fragments = slices.Clone(l.Viruses), slices.Clone(l.Fragments)
	c.Orders, c.Wilds = maps.Clone(l.Orders), maps.Clone(l.Wilds)
	return &c
}

func (l *Lab) newID() ID {
	l.LastID++
	return l.LastID
}

// draw returns a fresh seed.
func (l *Lab) draw() uint64 {
	l.Draws++
	return genetics.NewRand(l.Seed, l.Draws).Uint64()
}

type identified interface{ id() ID }

// find returns the item with an id, or a fault that calls it by a noun.
func find[T identified](items []T, id ID, noun string) (*T, error) {
	for i := range items {
		if items[i].id() == id {
			return &items[i], nil
		}
	}
	return nil, fault.New(fault.NotFound, "that %s is not in the lab", noun)
}

// remove returns items without the one that has an id.
func remove[T identified](items []T, id ID, noun string) ([]T, error) {
	if _, err := find(items, id, noun); err != nil {
		return items, err
	}
	return slices.DeleteFunc(items, func(item T) bool { return item.id() == id }), nil
}

func refuse(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }
