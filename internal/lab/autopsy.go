package lab

import (
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/spelling"
)

// Remains is the creature on the autopsy table.
type Remains struct {
	Name   string          `json:"name"`
	Genome genetics.Genome `json:"genome"`
}

// Fragment is a part's DNA, kept for grafting.
type Fragment struct {
	ID   ID              `json:"id"`
	Name string          `json:"name"`
	DNA  genetics.Genome `json:"dna"`
}

func (f Fragment) id() ID { return f.ID }

// Finding is one part in an autopsy's report.
type Finding struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Texture     string          `json:"texture"`
	Colour      string          `json:"colour"`
	Red         int             `json:"red"`
	Green       int             `json:"green"`
	Blue        int             `json:"blue"`
	Size        int             `json:"size"`
	Stretch     int             `json:"stretch"`
	Angle       int             `json:"angle"`
	Eyes        int             `json:"eyes"`
	Wings       int             `json:"wings"`
	Teeth       int             `json:"teeth"`
	Genes       []string        `json:"genes"`
	Spans       []genetics.Span `json:"spans"`
	DNA         []string        `json:"dna"` // its own stretches joined, for each chromosome
	Children    []Finding       `json:"children"`
}

// Dissect reports the tree of a body's visible parts.
func Dissect(body creature.Body) Finding { return dissect(body, body.Genome.Read(), 0) }

func dissect(body creature.Body, loci []genetics.Locus, index int) Finding {
	part := body.Parts[index]
	own := body.OwnDNA(part)
	finding := Finding{
		Name: part.Name, Description: part.Describe(), Texture: part.Texture.String(),
		Colour: part.Colour.Name(), Red: part.Colour.Red, Green: part.Colour.Green, Blue: part.Colour.Blue,
		Size: part.Size, Stretch: part.Stretch, Angle: part.Degrees(),
		Eyes: part.Eyes, Wings: part.Wings, Teeth: part.Teeth,
		Genes: []string{}, Spans: append([]genetics.Span{}, part.Own...),
		DNA: []string{string(own[0]), string(own[1])}, Children: []Finding{},
	}
	for _, locus := range loci {
		if slices.ContainsFunc(part.Own, func(s genetics.Span) bool { return s.Contains(locus.Position) }) {
			finding.Genes = append(finding.Genes, locus.Gene.String())
		}
	}
	for _, child := range body.Children(index) {
		finding.Children = append(finding.Children, dissect(body, loci, child))
	}
	return finding
}

// SlotOf finds a part or a bud by name, or says which there are.
func SlotOf(body creature.Body, name string) (creature.Part, error) {
	part, ok := body.Slot(name)
	if !ok {
		return part, refuse("this creature has no part called %q; it has %s",
			name, strings.Join(partNames(slices.Concat(body.Parts, body.Buds)), ", "))
	}
	return part, nil
}

func partNames(parts []creature.Part) []string {
	return mapped(parts, func(part creature.Part) string { return part.Name })
}

// CutOpen destroys a creature and lays it on the autopsy table, in place of the last.
type CutOpen struct {
	Creature ID `json:"creature"`
}

func (c CutOpen) apply(l *Lab) (Outcome, error) {
	subject, err := l.unsealedFor(Autopsy, c.Creature)
	if err != nil {
		return Outcome{}, err
	}
	l.Remains = &Remains{subject.Name, subject.Genome}
	l.Creatures, err = remove(l.Creatures, c.Creature, "creature")
	return Outcome{}, err
}

// KeepFragment keeps one part's DNA from the autopsy table, unless the freezer has it already.
type KeepFragment struct {
	Part string `json:"part"`
}

func (k KeepFragment) apply(l *Lab) (Outcome, error) {
	if l.Remains == nil {
		return Outcome{}, refuse("there is nothing on the autopsy table")
	}
	body := creature.Grow(l.Remains.Genome)
	part, err := SlotOf(body, k.Part)
	if err != nil {
		return Outcome{}, err
	}
	name := shortened(spelling.Capitalised(part.Name)+" of "+l.Remains.Name, MaxName)
	dna := body.Fragment(part)
	switch {
	case slices.ContainsFunc(l.Fragments, func(f Fragment) bool { return f.Name == name && f.DNA == dna }):
		return Outcome{}, nil
	case len(l.Fragments) >= MaxKept:
		return Outcome{}, refuse("the freezer is full at %d fragments; discard one first", MaxKept)
	}
	l.Fragments = append(l.Fragments, Fragment{l.newID(), name, dna})
	return Outcome{}, nil
}

// Graft puts a kept fragment in place of a part's or a bud's own DNA. The fragment is not used up.
type Graft struct {
	Fragment ID     `json:"fragment"`
	Creature ID     `json:"creature"`
	Slot     string `json:"slot"`
}

func (g Graft) apply(l *Lab) (Outcome, error) {
	c, grafted, err := g.try(l)
	if err != nil {
		return Outcome{}, err
	}
	return c.alter(grafted), nil
}

// Preview is what a change of DNA would do.
type Preview struct {
	Changes []string `json:"changes"`
	Picture string   `json:"picture"`
}

// Preview tries a graft without keeping it.
func (g Graft) Preview(l *Lab) (Preview, error) {
	c, grafted, err := g.try(l)
	if err != nil {
		return Preview{}, err
	}
	after := creature.Grow(grafted)
	return Preview{append([]string{}, creature.Changes(c.Body(), after)...), after.SVG()}, nil
}

func (g Graft) try(l *Lab) (*Creature, genetics.Genome, error) {
	c, err := l.unsealedFor(Autopsy, g.Creature)
	if err != nil {
		return nil, genetics.Genome{}, err
	}
	fragment, err := find(l.Fragments, g.Fragment, "fragment")
	if err != nil {
		return nil, genetics.Genome{}, err
	}
	body := c.Body()
	slot, err := SlotOf(body, g.Slot)
	if err != nil {
		return nil, genetics.Genome{}, err
	}
	return c, body.Graft(slot, fragment.DNA), nil
}
