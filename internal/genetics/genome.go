package genetics

import "strconv"

// Version is the version of the DNA format that a genome is written in. It selects how
// the genome is read, how it crosses over and what it grows, so that old DNA never changes its meaning.
type Version uint8

// The versions. The first is the zero value.
const (
	// Version1 has genes and nothing else.
	Version1 Version = iota
	// Version2 also has [Tag]s.
	Version2

	// NewestVersion is the last that this program knows.
	NewestVersion = Version2
)

// Number is the version as files name it.
func (v Version) Number() int { return int(v) + 1 }

func (v Version) String() string { return strconv.Itoa(v.Number()) }

// VersionNumbered returns the version that a file names, if this program knows it.
func VersionNumbered(number int) (Version, bool) {
	return Version(number - 1), Version1.Number() <= number && number <= NewestVersion.Number()
}

// Genome is a creature's two homologous chromosomes.
type Genome struct {
	Chromosomes [2]DNA
	Version     Version
}

// Pair returns the genome of two chromosomes, in version 1.
func Pair(first, second DNA) Genome { return Genome{Chromosomes: [2]DNA{first, second}} }

// Pure returns the genome whose chromosomes are both d.
func Pure(d DNA) Genome { return Pair(d, d) }

// Len is the length of the longer chromosome.
func (g Genome) Len() int { return max(len(g.Chromosomes[0]), len(g.Chromosomes[1])) }

// Has reports, for each chromosome, whether it spells a sequence at a position.
func (g Genome) Has(position int, sequence DNA) [2]bool {
	return [2]bool{g.Chromosomes[0].Has(position, sequence), g.Chromosomes[1].Has(position, sequence)}
}
