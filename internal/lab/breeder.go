package lab

import (
	"fmt"
	"iter"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// Litter is the young of one cross. It is kept as its parents and a seed, from which any of them can be had again.
type Litter struct {
	ID        ID        `json:"id"`
	Parents   [2]Parent `json:"parents"`
	Seed      uint64    `json:"seed,string"`
	Size      int       `json:"size"`
	Kept      []int     `json:"kept,omitempty"`      // the numbers of the young that were taken into pens
	OnlyYoung ID        `json:"onlyYoung,omitempty"` // the creature that a litter of one became
	Study     ID        `json:"study,omitempty"`
}

// Parent is a creature as it was when it bred.
type Parent struct {
	ID     ID              `json:"id"`
	Name   string          `json:"name"`
	Genome genetics.Genome `json:"genome"`
}

func (l Litter) id() ID { return l.ID }

// Young returns the genome of one young. They are numbered from 0.
func (l Litter) Young(number int) genetics.Genome {
	return genetics.Young(l.Parents[0].Genome, l.Parents[1].Genome, l.Seed, number)
}

// Bodies grows each young in turn, but for those that do not hatch.
func (l Litter) Bodies() iter.Seq2[int, creature.Body] {
	return func(yield func(int, creature.Body) bool) {
		for number := range l.Size {
			if young := l.Young(number); young.Hatches() && !yield(number, creature.Grow(young)) {
				return
			}
		}
	}
}

// Litter finds a litter in the notebook.
func (l *Lab) Litter(id ID) (*Litter, error) { return find(l.Litters, id, "litter") }

// Breed crosses two creatures, or one with itself. An only young goes straight into a pen.
type Breed struct {
	A    ID  `json:"a"`
	B    ID  `json:"b"`
	Size int `json:"size"`
}

func (b Breed) apply(l *Lab) (Outcome, error) {
	litter, err := b.conceive(l)
	if err != nil {
		return Outcome{}, err
	}
	notice := l.makeRoomForLitter()
	l.Litters = append(l.Litters, litter)
	var outcome Outcome
	if b.Size == 1 && litter.Young(0).Hatches() {
		outcome, err = Keep{Litter: litter.ID}.apply(l)
		l.Litters[len(l.Litters)-1].OnlyYoung = outcome.Creature
	}
	outcome.Litter, outcome.Notice = litter.ID, notice
	return outcome, err
}

func (b Breed) conceive(l *Lab) (Litter, error) {
	if b.Size < 1 || b.Size > MaxLitter {
		return Litter{}, refuse("a litter can have from 1 to %d young", MaxLitter)
	}
	first, err := l.creature(b.A)
	if err != nil {
		return Litter{}, err
	}
	second, err := l.creature(b.B)
	if err != nil {
		return Litter{}, err
	}
	litter := Litter{ID: l.newID(), Seed: l.draw(), Size: b.Size, Parents: [2]Parent{first.asParent(), second.asParent()}}
	if first.Study == second.Study {
		litter.Study = first.Study
	} else if l.Sealed(first.Study) || l.Sealed(second.Study) {
		return Litter{}, refuse("until %s, a sealed creature breeds only with others of its own problem", l.sealEnds())
	}
	return litter, genetics.CheckMates(first.Genome, second.Genome)
}

func (c Creature) asParent() Parent { return Parent{c.ID, c.Name, c.Genome} }

// makeRoomForLitter drops the oldest only young, whose creature was kept anyway, or else the oldest litter.
func (l *Lab) makeRoomForLitter() (notice string) {
	if len(l.Litters) < MaxLitters {
		return ""
	}
	oldest := slices.IndexFunc(l.Litters, func(litter Litter) bool { return litter.Size == 1 })
	if oldest < 0 {
		oldest = 0
		notice = fmt.Sprintf("The notebook holds %d litters, so the oldest made way.", MaxLitters)
	}
	l.Litters = slices.Delete(l.Litters, oldest, oldest+1)
	return notice
}

// Keep takes one young from a litter into a pen.
type Keep struct {
	Litter ID  `json:"litter"`
	Young  int `json:"young"`
}

func (k Keep) apply(l *Lab) (Outcome, error) {
	litter, err := l.Litter(k.Litter)
	switch {
	case err != nil:
		return Outcome{}, err
	case k.Young < 0 || k.Young >= litter.Size:
		return Outcome{}, refuse("that litter has only %d young", litter.Size)
	case slices.Contains(litter.Kept, k.Young):
		return Outcome{}, refuse("you have already kept that one")
	case !litter.Young(k.Young).Hatches():
		return Outcome{}, refuse("that one did not hatch")
	}
	litter.Kept = append(slices.Clone(litter.Kept), k.Young)
	young := Creature{Name: l.petName(), Genome: litter.Young(k.Young), Study: litter.Study}
	if parent, err := l.creature(litter.Parents[0].ID); err == nil {
		young.Pen = parent.Pen
	}
	return l.admit(young, Bred, litter.Parents[0].ID, litter.Parents[1].ID)
}

// Discard throws away a litter, a virus or a fragment.
type Discard struct {
	Item ID `json:"item"`
}

func (d Discard) apply(l *Lab) (Outcome, error) {
	var err error
	if l.Litters, err = remove(l.Litters, d.Item, "item"); err == nil {
		return Outcome{}, nil
	}
	if l.Viruses, err = remove(l.Viruses, d.Item, "item"); err == nil {
		return Outcome{}, nil
	}
	l.Fragments, err = remove(l.Fragments, d.Item, "item")
	return Outcome{}, err
}
