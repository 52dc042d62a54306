package lab

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/textfile"
)

const (
	// FileVersion is the version of the lab file. It covers meiosis and the
	// problems' generators too, since litters and problems are kept as seeds.
	// Version 2 adds genomes with a version of their own, more kinds of problem, and evidence.
	FileVersion = 2
	// MaxFileSize is above the size of the fullest lab.
	MaxFileSize = 8 << 20

	fileFormat = "vivarium-lab"
)

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type file struct {
	header
	// Checksum covers the genomes. Damage elsewhere breaks the JSON or a rule, or is plain to see.
	Checksum uint32 `json:"checksum"`
	Lab      *Lab   `json:"lab"`
}

// Encode writes the lab as one JSON file, for the store and for export alike.
func (l *Lab) Encode() ([]byte, error) {
	scrambled := l.clone()
	scrambled.scrambleSealed()
	return json.Marshal(file{header{fileFormat, FileVersion}, scrambled.checksum(), scrambled})
}

// Decode reads a lab file, and refuses one that is damaged or newer than this version.
func Decode(data []byte) (*Lab, error) { return textfile.ReadJSON(data, decode) }

func decode(text []byte) (*Lab, error) {
	var f file
	err := json.Unmarshal(text, &f)
	if err != nil {
		_ = json.Unmarshal(text, &f.header) // a newer file may fail on its body, and should be told as newer
	}
	switch {
	case f.Format != fileFormat && !mentionsFormat(text):
		return nil, refuse("this is not a lab file")
	case f.Version > FileVersion:
		return nil, refuse("this lab file is version %d, and this Vivarium reads up to version %d; please upgrade", f.Version, FileVersion)
	case err == nil:
		err = f.check()
	}
	if err != nil {
		return nil, fault.New(fault.Invalid, "this lab file is damaged: %w", err)
	}
	f.Lab.scrambleSealed()
	return f.Lab, nil
}

func (f file) check() error {
	switch {
	case f.Format != fileFormat || f.Version < 1 || f.Lab == nil:
		return errors.New("its format, version or lab is missing")
	case f.Checksum != f.Lab.checksum():
		return errors.New("its DNA does not match its checksum")
	}
	return f.Lab.validate()
}

// eachGenome visits every genome, with the study that it belongs to.
func (l *Lab) eachGenome(visit func(genome *genetics.Genome, study ID)) {
	for _, creatures := range [][]Creature{l.Creatures, l.Released} {
		for i := range creatures {
			visit(&creatures[i].Genome, creatures[i].Study)
		}
	}
	for i := range l.Litters {
		litter := &l.Litters[i]
		visit(&litter.Parents[0].Genome, litter.Study)
		visit(&litter.Parents[1].Genome, litter.Study)
	}
	for i := range l.Fragments {
		visit(&l.Fragments[i].DNA, 0)
	}
	if l.Remains != nil {
		visit(&l.Remains.Genome, 0)
	}
}

func (l *Lab) checksum() uint32 {
	sum := crc32.NewIEEE()
	l.eachGenome(func(genome *genetics.Genome, _ ID) {
		fmt.Fprint(sum, genome.Chromosomes[0], "/", genome.Chromosomes[1], "/")
		if genome.Version > genetics.Version1 {
			fmt.Fprint(sum, genome.Version)
		}
	})
	return sum.Sum32()
}

// scrambleSealed scrambles sealed DNA, or unscrambles it, so that an export does not show a problem's answer.
// It stops a look, not a programmer, who could as well work the answer out from the problem's seed.
func (l *Lab) scrambleSealed() {
	var stream uint64
	l.eachGenome(func(genome *genetics.Genome, study ID) {
		if !l.Sealed(study) {
			return
		}
		stream++
		rng := genetics.NewRand(l.Seed, ^stream)
		for i, chromosome := range genome.Chromosomes {
			bases := []byte(chromosome)
			for position, base := range bases {
				bases[position] = genetics.Bases[int(base-genetics.Bases[0])^rng.IntN(len(genetics.Bases))]
			}
			genome.Chromosomes[i] = genetics.DNA(bases)
		}
	})
}

func mentionsFormat(text []byte) bool { return bytes.Contains(text, []byte(`"`+fileFormat+`"`)) }
