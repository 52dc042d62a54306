package lab

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

// validate checks everything that the rules rely on, so that no file can make a lab that commands could not.
func (l *Lab) validate() error {
	if len(l.Pens) == 0 || l.Orders == nil || l.Wilds == nil || l.LastID > math.MaxInt32 {
		return errors.New("its pens, orders or challenges are missing")
	}
	const maxLineage = (MaxCreatures + maxReleased + 2*MaxLitters) << pedigreeDepth
	ids := idSet{last: l.LastID, seen: map[ID]bool{}}
	for _, err := range []error{
		checkAll(ids, l.Pens, "pen", MaxPens, func(p Pen) error { return validName(p.Name) }),
		checkAll(ids, l.Creatures, "creature", MaxCreatures, l.validateHoused),
		checkAll(ids, l.Released, "released creature", maxReleased, Creature.validate),
		checkAll(ids, l.Litters, "litter", MaxLitters, Litter.validate),
		checkAll(ids, l.Viruses, "virus", MaxKept, KeptVirus.validate),
		checkAll(ids, l.Fragments, "fragment", MaxKept, func(f Fragment) error { return validName(f.Name) }),
		checkAll(ids, l.Studies, "study", len(problem.Kinds()), l.validateStudy), // the menu can shrink, but no kind is ever removed
		checkAll(idSet{l.LastID, map[ID]bool{}}, l.Lineage, "ancestor", maxLineage, Ancestry.validate),
		l.validateRecords(),
	} {
		if err != nil {
			return err
		}
	}
	return nil
}

// idSet catches ids that are used twice, or that the lab would hand out again.
type idSet struct {
	last ID
	seen map[ID]bool
}

func checkAll[T identified](ids idSet, items []T, noun string, most int, check func(T) error) error {
	if len(items) > most {
		return fmt.Errorf("%s number %d is past the limit", noun, most+1)
	}
	for _, item := range items {
		id := item.id()
		if id < 1 || id > ids.last || ids.seen[id] {
			return fmt.Errorf("%s %d has an id that is out of range or used twice", noun, id)
		}
		ids.seen[id] = true
		if err := check(item); err != nil {
			return fmt.Errorf("%s %d: %w", noun, id, err)
		}
	}
	return nil
}

func validName(name string) error {
	_, err := checkName(name)
	return err
}

func (c Creature) validate() error { return errors.Join(validName(c.Name), checkBindings(c.Bindings)) }

func (l *Lab) validateHoused(c Creature) error {
	_, err := l.pen(c.Pen)
	return errors.Join(err, c.validate())
}

func (l Litter) validate() error {
	if l.Size < 1 || l.Size > MaxLitter || len(l.Kept) > l.Size {
		return fmt.Errorf("it cannot have %d young", l.Size)
	}
	return errors.Join(validName(l.Parents[0].Name), validName(l.Parents[1].Name))
}

func (v KeptVirus) validate() error {
	_, err := genetics.NewVirus(v.Find, v.Replace)
	return errors.Join(err, validName(v.Name))
}

func (a Ancestry) validate() error {
	if len(a.Parents) > 2 || slices.ContainsFunc(a.Parents, func(parent ID) bool { return parent >= a.ID }) {
		return errors.New("its parents are impossible")
	}
	return errors.Join(validName(a.Name), validName(a.Origin))
}

func (l *Lab) validateStudy(s Study) error {
	if _, err := problem.Find(s.Kind); err != nil {
		return err
	}
	if s.openLesson() != nil {
		_, err := l.creature(s.Subject)
		return err
	}
	return nil
}

func (l *Lab) validateRecords() error {
	for key := range l.Orders {
		if !slices.ContainsFunc(orders(), func(o order) bool { return o.key == key }) {
			return fmt.Errorf("there is no order called %q", key)
		}
	}
	if len(l.Wilds) > maxChallenges {
		return errors.New("it has too many challenges")
	}
	if l.Remains != nil {
		return validName(l.Remains.Name)
	}
	return nil
}
