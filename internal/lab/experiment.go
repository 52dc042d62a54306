package lab

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/population"
)

// Limits on an experiment.
const (
	MaxPopulation  = 2000
	MaxGenerations = 500
	MaxLines       = 100
	MaxFounders    = 50
	// MaxPenBirths bounds a population from a pen, where each birth may mean a new body to grow.
	MaxPenBirths = 210_000
	// maxVarying bounds the menu of genes, for each of which two bodies are grown. The shared skeleton has room for 750.
	maxVarying = 2000

	experimentVersion = 1
)

// Experiment is all that decides a run of the Population tool. It is no part of the saved lab.
type Experiment struct {
	Settings population.Settings `json:"settings"`
	Stock    string              `json:"stock"`              // a stock's name, or else empty
	Founders string              `json:"founders,omitempty"` // and then the code of a [Founding]
	Followed *population.Allele  `json:"followed,omitempty"` // and one of its alleles
}

// Code writes the experiment for a link.
func (e Experiment) Code() string {
	text, _ := json.Marshal(e) // it came from JSON
	return packCode(experimentVersion, string(text))
}

// OpenExperiment reads what [Experiment.Code] writes.
func OpenExperiment(code string) (Experiment, error) {
	format := codeFormat{"run", experimentVersion, foundersLimit}
	_, text, err := format.unpack(code)
	if err != nil {
		return Experiment{}, err
	}
	var e Experiment
	if json.Unmarshal([]byte(text), &e) != nil {
		return Experiment{}, format.damaged()
	}
	_, err = e.founders()
	return e, err
}

// founders also checks the settings.
func (e Experiment) founders() (population.Founders, error) {
	s := e.Settings
	if err := s.Check(population.Limits{Size: MaxPopulation, Generations: MaxGenerations, Lines: MaxLines}); err != nil {
		return population.Founders{}, err
	}
	if e.Founders == "" {
		return population.FindStock(e.Stock)
	}
	genomes, err := unpackFounders(e.Founders)
	if err != nil {
		return population.Founders{}, err
	}
	if e.Followed == nil || !slices.Contains(population.Varying(genomes), *e.Followed) {
		return population.Founders{}, refuse("choose a gene to follow, from those in which the founders differ")
	}
	founders := population.Founders{Followed: *e.Followed, Genomes: genomes}
	if err := founders.Check(s); err != nil {
		return population.Founders{}, err
	}
	return founders, checkWork(s, founders)
}

// checkWork counts a long genome as several creatures, since that is what it costs.
func checkWork(s population.Settings, founders population.Founders) error {
	longest := slices.Max(mapped(founders.Genomes, genetics.Genome.Len))
	weight := (longest + creature.Length - 1) / creature.Length
	births := s.Births()
	if _, counted := population.NewModel(s, founders); !counted {
		births *= int64(s.Lines)
	}
	switch {
	case s.Size < len(founders.Genomes):
		return refuse("there are %d founders, so the size must be at least that", len(founders.Genomes))
	case weight*s.Size*len(s.Islands) > MaxPopulation:
		return refuse("with DNA as long as these founders', the size can be at most %d", MaxPopulation/weight/len(s.Islands))
	case int64(weight)*births > MaxPenBirths:
		return refuse("a population from a pen can have %d births in all, and this needs %d; "+
			"ask for fewer creatures, generations or lines", MaxPenBirths/weight, births)
	}
	return nil
}

// Founding is a pen's creatures, ready to found a population.
type Founding struct {
	Code    string        `json:"code"`
	Count   int           `json:"count"`
	Alleles []NamedAllele `json:"alleles"` // those that can be followed
	Likely  int           `json:"likely"`  // the one of them that matters most in the habitat
}

// NamedAllele is an allele as a menu offers it.
type NamedAllele struct {
	Allele population.Allele `json:"allele"`
	Name   string            `json:"name"`
}

// Found takes the creatures of a pen as founders.
func (l *Lab) Found(pen ID) (code string, err error) {
	var lines []string
	for _, c := range l.Creatures {
		if c.Pen != pen {
			continue
		}
		if _, err := l.Unsealed(c.ID); err != nil {
			return "", err
		}
		lines = append(lines, fmt.Sprint(c.Genome.Version, " ", c.Genome.Chromosomes[0], " ", c.Genome.Chromosomes[1]))
	}
	if len(lines) == 0 || len(lines) > MaxFounders {
		return "", refuse("a pen needs from 1 to %d creatures to found a population, and this has %d", MaxFounders, len(lines))
	}
	return packCode(experimentVersion, strings.Join(lines, "\n")), nil
}

// DescribeFounding says what can be followed among some founders. The habitat may be empty.
func DescribeFounding(code, habitat string) (Founding, error) {
	genomes, err := unpackFounders(code)
	if err != nil {
		return Founding{}, err
	}
	varying, body := population.Varying(genomes), creature.Grow(genomes[0])
	if len(varying) == 0 {
		return Founding{}, refuse("these creatures all have two copies of the same genes, so nothing can evolve; add one that differs")
	}
	if len(varying) > maxVarying {
		return Founding{}, refuse("these creatures differ in %d genes, and founders can differ in at most %d; choose some that are more alike",
			len(varying), maxVarying)
	}
	founding := Founding{Code: code, Count: len(genomes), Alleles: mapped(varying, func(a population.Allele) NamedAllele {
		return NamedAllele{a, fmt.Sprintf("%s, at %d", a.Describe(body), a.Position)}
	})}
	if place, err := population.FindHabitat(habitat); err == nil {
		founding.Likely = slices.Index(varying, population.Likeliest(varying, genomes, place))
	}
	return founding, nil
}

const foundersLimit = MaxFounders * 3 * genetics.MaxLength

// unpackFounders reads a line for each founder: its genome's version and its two chromosomes, with spaces between.
func unpackFounders(code string) ([]genetics.Genome, error) {
	format := codeFormat{"run", experimentVersion, foundersLimit}
	_, text, err := format.unpack(code)
	if err != nil {
		return nil, err
	}
	var genomes []genetics.Genome
	for line := range strings.SplitSeq(text, "\n") {
		words := strings.Split(line, " ")
		number, _ := strconv.Atoi(words[0])
		version, known := genetics.VersionNumbered(number)
		if !known || len(words) != 3 || len(genomes) == MaxFounders {
			return nil, format.damaged()
		}
		genome, err := ParseGenome(words[1], words[2], version)
		if err != nil {
			return nil, err
		}
		genomes = append(genomes, genome)
	}
	return genomes, nil
}
