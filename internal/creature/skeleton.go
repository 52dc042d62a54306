package creature

import (
	"slices"
	"sync"

	"github.com/vivarium/vivarium/internal/genetics"
)

// Slot is a place on the skeleton. Every species has its begin and end genes at the same positions,
// so a hybrid gets one of each part, not both parents' sets. A slot that nothing inflates stays a bud.
type Slot uint8

// The slots, in the order of the chromosome.
const (
	Torso Slot = iota
	Tail
	HindLeg
	HindFoot
	FrontLeg
	FrontFoot
	Hump
	FrontWing
	BackWing
	Neck
	Head
	BackEar
	FrontEar
	Horn
	Snout
	slotCount
)

// hour is where a slot sits on its parent's rim, in hours clockwise from the parent's tip.
var skeleton = [slotCount]struct {
	name   string
	parent Slot
	hour   int
}{
	Torso:     {"torso", Torso, 0},
	Tail:      {"tail", Torso, 6},
	HindLeg:   {"hind leg", Torso, 4},
	HindFoot:  {"hind foot", HindLeg, -1},
	FrontLeg:  {"front leg", Torso, 2},
	FrontFoot: {"front foot", FrontLeg, -1},
	Hump:      {"hump", Torso, -3},
	FrontWing: {"front wing", Torso, -3},
	BackWing:  {"back wing", Torso, -4},
	Neck:      {"neck", Torso, -1},
	Head:      {"head", Neck, 0},
	BackEar:   {"back ear", Head, -4},
	FrontEar:  {"front ear", Head, -3},
	Horn:      {"horn", Head, -2},
	Snout:     {"snout", Head, 1},
}

func (s Slot) String() string { return skeleton[s].name }

// Each slot opens with begin, then a row of loci one gene long: first its site, then the fields below.
const (
	// Length is the length of a chromosome on the shared skeleton.
	Length = 6000

	siteLoci = 6
	slotLoci = siteLoci + 40
	slotSize = genetics.MarkerLength + slotLoci*genetics.GeneLength

	// TorsoEnd is a free locus in the torso's last stretch, at the far end of the chromosome from its first.
	// It is read after every other part has begun, so none inherits it.
	TorsoEnd = Length - 2*genetics.GeneLength
)

// field is the loci of a slot that are kept for one gene. Since species agree on them,
// a hybrid shows the greater of its parents' counts and not their sum.
type field struct{ first, count int }

// Opposite genes share a field: at one position both are expressed, and cancel.
var fields = [genetics.GeneCount]field{
	genetics.Inflate:  {6, 8},
	genetics.Contract: {14, 5},
	genetics.Widen:    {14, 5},
	genetics.CW:       {19, 5},
	genetics.CCW:      {19, 5},
	genetics.Scaled:   {24, 1},
	genetics.Leaf:     {25, 1},
	genetics.Furry:    {26, 1},
	genetics.Red:      {27, 3},
	genetics.Green:    {30, 3},
	genetics.Blue:     {33, 3},
	genetics.Dark:     {36, 2},
	genetics.Bright:   {38, 2},
	genetics.Eye:      {40, 2},
	genetics.Wing:     {42, 1},
	genetics.Tooth:    {43, 3},
}

// frame is the bare skeleton: filler with every begin and end in place.
type frame struct {
	dna    genetics.DNA
	begins [slotCount]int
}

var sharedFrame = sync.OnceValue(func() *frame {
	f := &frame{dna: genetics.Filler(genetics.Span{End: Length})}
	f.layOut(Torso, 0)
	return f
})

// layOut places a slot and its children, and returns the position after them.
func (f *frame) layOut(slot Slot, position int) int {
	f.begins[slot] = position
	next := position + slotSize
	for child := slot + 1; child < slotCount; child++ {
		if skeleton[child].parent == slot {
			next = f.layOut(child, next)
		}
	}
	if slot != Torso {
		f.dna = f.dna.Overwrite(position, genetics.Begin.Sequence()).Overwrite(next, genetics.End.Sequence())
	}
	return next + genetics.MarkerLength
}

func slotAt(begin int) (Slot, bool) {
	slot := Slot(slices.Index(sharedFrame().begins[Torso+1:], begin) + 1)
	return slot, slot != Torso
}

// Locus is the position of the first locus that a slot keeps for a gene.
func (s Slot) Locus(gene genetics.Gene) int { return s.Position(fields[gene].first) }

// Position is where a slot has the locus with the given number, from 0 to 45.
func (s Slot) Position(locus int) int {
	return sharedFrame().begins[s] + genetics.MarkerLength + locus*genetics.GeneLength
}
