package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/population"
)

// Bounds on one run. Each product is about a minute's work, or some hundreds of megabytes.
const (
	mostCounted       = 100_000 // creatures, generations or lines, each
	mostCountedBirths = 20_000_000_000
	mostFrequencies   = 20_000_000
	mostBredBirths    = 2_100_000
)

type labEvolveCmd struct {
	Files       []string `arg:"" optional:"" sep:"none" names:"species" or-file:"" help:"The founders: FASTA files or species. With none, one gene is followed without bodies."`
	Size        int      `required:"" placeholder:"N" help:"How many creatures each generation has."`
	Generations int      `required:"" placeholder:"G" help:"How many generations to breed."`
	Lines       int      `default:"1" placeholder:"K" help:"How many times to run the experiment."`
	Start       *float64 `placeholder:"P" help:"The frequency of A in generation 0, without founders. The default is 0.5."`
	Fitness     string   `xor:"selection" placeholder:"AA,Aa,aa" help:"Each genotype's chance to survive, in proportion. The default is 1,1,1."`
	Habitat     string   `xor:"selection" names:"habitats" placeholder:"NAME" help:"Select the founders' young by their bodies: meadow, tundra, desert, blight, cave, moss, bark or snow."`
	Mutation    float64  `placeholder:"U" help:"The chance that a gamete's A becomes a."`
	Selfing     float64  `placeholder:"S" help:"The chance that a parent seeks no mate, beyond what random mating gives."`
	chanceFlag
	Out  string `placeholder:"DIR" help:"Write the DNA of the first line's last generation to this folder."`
	CSV  bool   `xor:"format" help:"Print a row for each generation."`
	JSON bool   `xor:"format" help:"Print JSON."`
}

func (labEvolveCmd) Help() string {
	return "A is a working gene, and a is the same gene broken. Among founders, A is the gene that matters most in the habitat.\n\nExamples:\n\n" +
		"\tvivarium lab evolve --size 16 --generations 19 --lines 100\n" +
		"\tvivarium lab evolve --size 500 --generations 50 --start 0.1 --fitness 1,1,0.8 --csv\n" +
		"\tvivarium lab evolve bunny bird --habitat tundra --size 200 --generations 40 --out survivors"
}

func (c labEvolveCmd) Run(ctx context.Context, con *console) error {
	settings, err := c.settings()
	if err != nil {
		return usageError{err}
	}
	var report evolution
	var results population.Results
	if len(c.Files) == 0 {
		settings.Seed = c.seed(con)
		stock, _ := population.FindStock(population.Stocks()[0].Name)
		model, _ := population.NewModel(settings, stock) // every stock has one
		results, err = model.Run(ctx)
	} else {
		results, report, err = c.breed(ctx, con, &settings)
	}
	if err != nil {
		return err
	}
	report.Seed = settings.Seed
	report.add(results, c.Generations)
	if report.DiedOut > 0 {
		con.warnf("%d of the lines died out, with no pair left that could breed", report.DiedOut)
	}
	switch {
	case c.CSV:
		return con.write("", results.WriteCSV)
	case c.JSON:
		return con.printJSON(report)
	}
	report.print(con)
	return nil
}

func (c labEvolveCmd) settings() (population.Settings, error) {
	era := population.Era{Habitat: strings.ToLower(c.Habitat)}
	for term := range strings.SplitSeq(cmp.Or(c.Fitness, "1,1,1"), ",") {
		fitness, err := strconv.ParseFloat(strings.TrimSpace(term), 64)
		if err != nil {
			return population.Settings{}, fmt.Errorf("%q is not a fitness; give three numbers, such as 1,1,0.8", term)
		}
		era.Fitness = append(era.Fitness, fitness)
	}
	s := population.Settings{
		Size: c.Size, Generations: c.Generations, Lines: c.Lines, Mutation: c.Mutation, Selfing: c.Selfing,
		Islands: []population.Island{{Start: *cmp.Or(c.Start, new(0.5)), Eras: []population.Era{era}}},
	}
	limits, mostBirths := population.Limits{Size: mostCounted, Generations: mostCounted, Lines: mostCounted}, int64(mostCountedBirths)
	if len(c.Files) > 0 {
		limits.Size, mostBirths = lab.MaxPopulation, mostBredBirths
	}
	switch err := s.Check(limits); {
	case err != nil:
		return s, err
	case len(c.Files) == 0 && (c.Habitat != "" || c.Out != ""):
		return s, usagef("--habitat and --out need founders: name some files or species")
	case len(c.Files) > 0 && c.Start != nil:
		return s, usagef("--start is for a run without founders, since founders bring their own genes")
	case s.Births()*int64(s.Lines) > mostBirths:
		return s, usagef("size × generations × lines can be at most %d", mostBirths)
	case int64(s.Generations)*int64(s.Lines) > mostFrequencies:
		return s, usagef("generations × lines can be at most %d", mostFrequencies)
	}
	return s, nil
}

func (c labEvolveCmd) breed(ctx context.Context, con *console, s *population.Settings) (population.Results, evolution, error) {
	if len(c.Files) > c.Size {
		con.warnf("generation 0 has room for only the first %d of the %d founders", c.Size, len(c.Files))
	}
	var founders population.Founders
	for _, path := range c.Files {
		file, err := readCreature(con, path)
		if err != nil {
			return population.Results{}, evolution{}, err
		}
		founders.Genomes = append(founders.Genomes, file.Genome)
	}
	if err := founders.Check(*s); err != nil {
		return population.Results{}, evolution{}, err
	}
	varying, body := population.Varying(founders.Genomes), creature.Grow(founders.Genomes[0])
	if len(varying) == 0 {
		return population.Results{}, evolution{},
			errors.New("the founders all have two copies of the same genes, so nothing can evolve; add one that differs")
	}
	habitat, _ := population.FindHabitat(cmp.Or(s.Islands[0].Eras[0].Habitat, "meadow")) // the settings are checked
	founders.Followed = population.Likeliest(varying, founders.Genomes, habitat)
	report := evolution{Followed: founders.Followed.Describe(body)}

	s.Seed = c.seed(con)
	var first, last population.Crowd
	results, err := population.Run(ctx, *s, founders, func(generation int, crowds []population.Crowd) {
		if last = crowds[0]; generation == 0 {
			first = last
		}
	})
	if err != nil {
		return results, report, err
	}
	report.Changes = geneChanges(varying, body, first.Genomes(), last.Genomes())
	if c.Out != "" {
		survivors := last.Genomes()
		err = writeGenomes(ctx, con, c.Out, len(survivors), func(number int) genetics.File {
			return numberedFile("creature", number, len(survivors), survivors[number])
		})
	}
	return results, report, err
}
