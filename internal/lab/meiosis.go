package lab

import (
	"cmp"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// Birth names one young: by its litter and its number from 0, or else as a creature that was kept.
type Birth struct {
	Litter   ID  `json:"litter"`
	Young    int `json:"young"`
	Creature ID  `json:"creature,omitempty"`
}

// Inheritance is how one young came by its two chromosomes.
type Inheritance struct {
	Birth   Birth    `json:"birth"`
	Figure  Figure   `json:"figure"` // with no picture if it did not hatch
	Sealed  bool     `json:"sealed"` // so no gene is shown
	Gametes []Gamete `json:"gametes"`
}

// Gamete is one parent's meiosis.
type Gamete struct {
	Parent    string         `json:"parent"`
	Lengths   []int          `json:"lengths"`            // of the parent's chromosomes
	From      []string       `json:"from"`               // who gave the parent each of them, if it was bred here
	Sexes     []string       `json:"sexes"`              // X or Y for each of them, if the parent has a sex
	Unpaired  *genetics.Span `json:"unpaired,omitempty"` // where a Y is blank, and does not cross over
	Stretches []Stretch      `json:"stretches"`
	Genes     []Passing      `json:"genes"` // those that only one of the chromosomes has
}

// Stretch is a piece of a gamete, and the parent's chromosome that it is a copy of.
type Stretch struct {
	Chromosome int           `json:"chromosome"` // 1 or 2
	Span       genetics.Span `json:"span"`
}

// Passing is a gene that a parent has once, and whether the young got it whole.
type Passing struct {
	Reading Reading `json:"reading"`
	Passed  bool    `json:"passed"`
}

// Inheritance replays the two meioses that made a young.
func (l *Lab) Inheritance(birth Birth) (Inheritance, error) {
	if birth.Creature != 0 {
		var err error
		if birth, err = l.birthOf(birth.Creature); err != nil {
			return Inheritance{}, err
		}
	}
	litter, err := l.Litter(birth.Litter)
	if err != nil {
		return Inheritance{}, err
	}
	if birth.Young < 0 || birth.Young >= litter.Size {
		return Inheritance{}, refuse("choose a young from 1 to %d", litter.Size)
	}
	young := litter.Young(birth.Young)
	view := Inheritance{Birth: birth, Figure: Figure{Description: genetics.Unhatched}, Sealed: l.Sealed(litter.Study)}
	if body := creature.Grow(young); young.Hatches() {
		view.Figure = Figure{body.SVG(), body.Describe()}
	}
	for i, meiosis := range genetics.Meioses(litter.Parents[0].Genome, litter.Parents[1].Genome, litter.Seed, birth.Young) {
		gamete := l.gamete(litter.Parents[i], meiosis)
		if !view.Sealed {
			gamete.Genes = passings(meiosis.Parent, young.Chromosomes[i])
			gamete.Unpaired = unpaired(meiosis.Parent) // where it lies would give a mystery away
		}
		view.Gametes = append(view.Gametes, gamete)
	}
	return view, nil
}

func (l *Lab) gamete(parent Parent, meiosis genetics.Meiosis) Gamete {
	gamete := Gamete{
		Parent: parent.Name, From: []string{}, Sexes: sexChromosomes(parent.Genome), Genes: []Passing{},
		Lengths: mapped(parent.Genome.Chromosomes[:], func(d genetics.DNA) int { return len(d) }),
	}
	if ancestry, err := l.ancestry(parent.ID); err == nil && ancestry.Origin == Bred {
		for _, id := range ancestry.Parents {
			if grandparent, err := l.ancestry(id); err == nil {
				gamete.From = append(gamete.From, grandparent.Name)
			}
		}
	}
	for chromosome, span := range meiosis.Stretches() {
		gamete.Stretches = append(gamete.Stretches, Stretch{chromosome + 1, span})
	}
	return gamete
}

func sexChromosomes(parent genetics.Genome) []string {
	if parent.Sex() == genetics.NoSex {
		return []string{}
	}
	names := []string{"X", "X"}
	for i := range names {
		if parent.YRegion(i) != (genetics.Span{}) {
			names[i] = "Y"
		}
	}
	return names
}

func unpaired(parent genetics.Genome) *genetics.Span {
	if region := cmp.Or(parent.YRegion(0), parent.YRegion(1)); region != (genetics.Span{}) {
		return &region
	}
	return nil
}

func passings(parent genetics.Genome, gamete genetics.DNA) []Passing {
	single := slices.DeleteFunc(parent.Read(), func(locus genetics.Locus) bool { return locus.Copies() == 2 })
	genes := make([]Passing, len(single))
	for i, reading := range Readings(creature.Grow(parent), single) {
		genes[i] = Passing{reading, gamete.Has(single[i].Position, single[i].Gene.Sequence())}
	}
	return genes
}

// birthOf finds the young that a creature still is, letter for letter.
func (l *Lab) birthOf(id ID) (Birth, error) {
	c, err := l.creature(id)
	if err != nil {
		return Birth{}, err
	}
	ancestry, _ := l.ancestry(id)
	for _, litter := range l.Litters {
		if ancestry == nil || !slices.Equal(ancestry.Parents, []ID{litter.Parents[0].ID, litter.Parents[1].ID}) {
			continue
		}
		for _, number := range litter.Kept {
			if litter.Young(number) == c.Genome {
				return Birth{Litter: litter.ID, Young: number}, nil
			}
		}
	}
	return Birth{}, refuse("the Notebook has no litter with %s in it as it is now", c.Name)
}
