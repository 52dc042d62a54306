package lab

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/textfile"
)

// ParseGenome reads two chromosomes as they were typed.
func ParseGenome(first, second string, version genetics.Version) (genetics.Genome, error) {
	genome := genetics.Genome{Version: version}
	for i, text := range []string{first, second} {
		var err error
		if genome.Chromosomes[i], err = genetics.ParseDNA(textfile.CleanString(text)); err != nil {
			return genetics.Genome{}, fmt.Errorf("chromosome %d, %w", i+1, err)
		}
	}
	return genome, nil
}

// LengthWarning explains the trouble with chromosomes of unequal length. It is empty if they are equal.
func LengthWarning(genome genetics.Genome) string {
	if len(genome.Chromosomes[0]) == len(genome.Chromosomes[1]) {
		return ""
	}
	return fmt.Sprintf("the chromosomes have unequal lengths, %d and %d bases: "+
		"genes after an insertion or deletion are out of step with their partners, and are expressed twice",
		len(genome.Chromosomes[0]), len(genome.Chromosomes[1]))
}

// FileWarnings says what is doubtful about a DNA file that was read.
func FileWarnings(file genetics.File) []string {
	return slices.DeleteFunc([]string{file.Warning, LengthWarning(file.Genome)}, func(warning string) bool { return warning == "" })
}

// Room is a place in a part's own DNA where a gene could be written without harming another.
type Room struct {
	Part     string `json:"part"`
	Position int    `json:"position"`
}

// Rooms finds the first such place in each part and bud that has one.
func Rooms(body creature.Body) []Room {
	taken := make([]bool, body.Genome.Len())
	genes := mapped(slices.Concat(body.Genome.Read(), body.Genome.Dormant()), genetics.Locus.Span)
	for _, span := range append(genes, body.Genome.TagSpans()...) {
		for position := span.Start; position < span.End; position++ {
			taken[position] = true
		}
	}
	rooms := []Room{}
	for _, part := range slices.Concat(body.Parts, body.Buds) {
		span := body.GraftSpan(part)
		for position := span.Start; position+genetics.GeneLength <= span.End; position++ {
			if !slices.Contains(taken[position:position+genetics.GeneLength], true) {
				rooms = append(rooms, Room{part.Name, position})
				break
			}
		}
	}
	return rooms
}

// Fingerprint changes whenever a genome does.
func Fingerprint(genome genetics.Genome) string {
	hash := fnv.New64a()
	fmt.Fprint(hash, genome.Chromosomes[0], "/", genome.Chromosomes[1])
	return fmt.Sprintf("%x", hash.Sum64())
}

// Rewrite saves edited DNA into a creature, or as a new one beside it.
type Rewrite struct {
	Creature ID     `json:"creature"`
	First    string `json:"first"`
	Second   string `json:"second"`
	AsNew    bool   `json:"asNew"`
	// Was is the fingerprint of the DNA that the editing began from. A draft can
	// outlast many revisions of the lab, and must not undo what happened meanwhile.
	Was string `json:"was"`
}

func (r Rewrite) apply(l *Lab) (Outcome, error) {
	c, err := l.unsealedFor(Digitalizer, r.Creature)
	if err != nil {
		return Outcome{}, err
	}
	genome, err := ParseGenome(r.First, r.Second, c.Genome.Version)
	switch {
	case err != nil:
		return Outcome{}, err
	case r.AsNew:
		return l.admit(Creature{Name: l.unusedName(c.Name), Pen: c.Pen, Genome: genome}, "rewritten", c.ID)
	case r.Was != Fingerprint(c.Genome):
		return Outcome{}, refuse("the DNA of %s has changed since you began; save yours as a new creature, or revert", c.Name)
	}
	return c.alter(genome), nil
}

// ImportDNA makes a creature from a FASTA file.
type ImportDNA struct {
	File []byte `json:"file" ts:"string"`
	Name string `json:"name"` // used if the file names none
}

func (i ImportDNA) apply(l *Lab) (Outcome, error) {
	if err := l.allow(Digitalizer, &Creature{}); err != nil {
		return Outcome{}, err
	}
	file, err := genetics.ReadFASTA(i.File)
	if err != nil {
		return Outcome{}, fault.New(fault.CodeOf(err), "%s: %w", fitName(i.Name, "the file"), err)
	}
	name := fitName(file.Name, fitName(i.Name, "Stranger"))
	outcome, err := l.admit(Creature{Name: l.unusedName(name), Genome: file.Genome}, "imported")
	outcome.Notice = strings.Join(FileWarnings(file), "; ")
	return outcome, err
}
