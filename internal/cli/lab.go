package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab"
)

type labCmd struct {
	Genes         labGenesCmd         `cmd:"" help:"Print the code book."`
	New           labNewCmd           `cmd:"" help:"Write the DNA of a species."`
	Sequence      labSequenceCmd      `cmd:"" help:"List a creature's genes in order."`
	Autopsy       labAutopsyCmd       `cmd:"" help:"Print a creature's tree of parts."`
	Draw          labDrawCmd          `cmd:"" help:"Draw a creature as SVG."`
	Mutate        labMutateCmd        `cmd:"" help:"Give a creature one dose of radiation."`
	Infect        labInfectCmd        `cmd:"" help:"Replace one sequence with another."`
	Cross         labCrossCmd         `cmd:"" help:"Breed two creatures."`
	Chi2          labChi2Cmd          `cmd:"" name:"chi2" help:"Test counts against a ratio."`
	Evolve        labEvolveCmd        `cmd:"" help:"Breed a population for many generations."`
	HardyWeinberg labHardyWeinbergCmd `cmd:"" help:"Test genotype counts against random mating."`
	Key           labKeyCmd           `cmd:"" help:"Print a problem with its answers."`
}

func (labCmd) Help() string {
	return "Example:\n\n\tvivarium lab cross bunny bird | vivarium lab draw - -o winged.svg"
}

// creatureArg is the creature that a command works on.
type creatureArg struct {
	File string `arg:"" names:"species" or-file:"" help:"A FASTA file, - for standard input, or a species, such as bunny, bird or tree."`
}

// dnaOutput is where a command writes a creature.
type dnaOutput struct {
	Output string `short:"o" placeholder:"FILE" help:"Write here, not to standard output."`
}

// chanceFlag is the seed of a command that is random unless given one.
type chanceFlag struct {
	Seed *uint64 `placeholder:"N" help:"The same seed gives the same result. By default one is picked and printed."`
}

func (f chanceFlag) seed(con *console) uint64 {
	if f.Seed != nil {
		return *f.Seed
	}
	seed := uint64(rand.Uint32())
	fmt.Fprintf(con.stderr, "Seed %d.\n", seed)
	return seed
}

// readCreature reads a FASTA file or standard input. Where there is no such file, a species' name will do.
func readCreature(con *console, path string) (genetics.File, error) {
	source, err := con.open(path)
	if genome, unknown := speciesGenome(path); errors.Is(err, fs.ErrNotExist) && unknown == nil {
		return genetics.File{Name: strings.ToLower(path), Genome: genome}, nil
	} else if err != nil {
		return genetics.File{}, err
	}
	defer source.Close()
	data, err := io.ReadAll(io.LimitReader(source, genetics.MaxFileSize+1))
	if err != nil {
		return genetics.File{}, err
	}

	if path == standardStream {
		path = "standard input"
	}
	file, err := genetics.ReadFASTA(data)
	if err != nil {
		return genetics.File{}, fmt.Errorf("%s: %w", path, err)
	}
	for _, warning := range lab.FileWarnings(file) {
		con.warnf("%s: %s", path, warning)
	}
	if file.Name == "" {
		name := strings.TrimSuffix(filepath.Base(path), ".gz")
		file.Name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	return file, nil
}

// writeChanged writes a creature with new DNA, and tells what shows.
func (o dnaOutput) writeChanged(con *console, file genetics.File, genome genetics.Genome) error {
	changes := creature.Changes(creature.Grow(file.Genome), creature.Grow(genome))
	if len(changes) == 0 {
		changes = []string{"Nothing visible changed."}
	}
	file.Genome = genome
	if err := con.write(o.Output, file.Write); err != nil {
		return err
	}
	fmt.Fprintln(con.stderr, strings.Join(changes, "\n"))
	return nil
}

func numberedFile(noun string, number, count int, genome genetics.Genome) genetics.File {
	return genetics.File{Name: fmt.Sprintf("%s-%0*d", noun, len(strconv.Itoa(count)), number+1), Genome: genome}
}

// writeGenomes writes creatures to a folder, each under its name, but for any that did not hatch.
func writeGenomes(ctx context.Context, con *console, dir string, count int, creature func(number int) genetics.File) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for number := 0; number < count && ctx.Err() == nil; number++ {
		if file := creature(number); file.Genome.Hatches() {
			if err := con.write(filepath.Join(dir, file.Name+".fasta"), file.Write); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}
