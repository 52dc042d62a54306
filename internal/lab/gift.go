package lab

import (
	"strings"

	"github.com/vivarium/vivarium/internal/genetics"
)

// GiftCode writes a creature as a code of three lines: the name and the two chromosomes. Its version is the genome's.
func GiftCode(name string, genome genetics.Genome) string {
	return packCode(genome.Version.Number(), name+"\n"+string(genome.Chromosomes[0])+"\n"+string(genome.Chromosomes[1]))
}

// Gift takes in the creature of a code.
type Gift struct {
	Code string `json:"code"`
}

// Open reads the code.
func (g Gift) Open() (genetics.File, error) {
	format := codeFormat{"gift", genetics.NewestVersion.Number(), 3 * genetics.MaxLength}
	number, text, err := format.unpack(g.Code)
	if err != nil {
		return genetics.File{}, err
	}
	lines := strings.Split(text, "\n")
	if len(lines) != 3 {
		return genetics.File{}, format.damaged()
	}
	version, _ := genetics.VersionNumbered(number) // unpack checked it
	genome, err := ParseGenome(lines[1], lines[2], version)
	return genetics.File{Name: fitName(lines[0], "Stranger"), Genome: genome}, err
}

func (g Gift) apply(l *Lab) (Outcome, error) {
	file, err := g.Open()
	if err != nil {
		return Outcome{}, err
	}
	return l.admit(Creature{Name: l.unusedName(file.Name), Genome: file.Genome}, "a gift")
}
