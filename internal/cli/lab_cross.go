package cli

import (
	"context"
	"errors"
	"io"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab"
)

// mostYoung is about a minute's work.
const mostYoung = 1_000_000

type labCrossCmd struct {
	A     string `arg:"" names:"species" or-file:"" help:"A FASTA file, - for standard input, or a species."`
	B     string `arg:"" help:"The other parent, which may be the same."`
	Young int    `short:"n" default:"1" placeholder:"N" help:"How many young."`
	chanceFlag
	Trait  []string `placeholder:"TRAIT" help:"Tally by a trait, such as 'torso texture', not by whole appearance. May be repeated."`
	Output string   `short:"o" placeholder:"FILE" help:"Write an only young's DNA, or the CSV, to this file."`
	Out    string   `placeholder:"DIR" help:"Write each young's DNA to a file in this folder."`
	CSV    bool     `xor:"format" help:"Print a row for each young."`
	JSON   bool     `xor:"format" help:"Print the tally as JSON."`
}

func (labCrossCmd) Help() string {
	return "A litter is printed as a tally, and an only young as its DNA.\n\nExamples:\n\n" +
		"\tvivarium lab cross bunny bird -o hybrid.fasta\n" +
		"\tvivarium lab cross hybrid.fasta hybrid.fasta -n 1000 --trait 'torso texture'"
}

// crossTally is the JSON of a cross.
type crossTally struct {
	Young     int         `json:"young"`
	Seed      uint64      `json:"seed,string"`
	Classes   []lab.Class `json:"classes"`
	Unhatched int         `json:"unhatched,omitempty"`
}

func (c labCrossCmd) Run(ctx context.Context, con *console) error {
	traits, err := lab.ParseTraits(c.Trait)
	if err != nil {
		return usageError{err}
	}
	onlyYoung := c.Young == 1 && c.Out == "" && !c.JSON && len(traits) == 0
	if c.Output != "" && !onlyYoung && !c.CSV {
		return usagef("-o takes an only young's DNA, or --csv; --out DIR writes a file for each of a litter")
	}
	litter, err := c.conceive(con)
	if err != nil {
		return err
	}
	if c.Out != "" {
		if err := writeGenomes(ctx, con, c.Out, litter.Size, func(number int) genetics.File { return youngFile(litter, number) }); err != nil {
			return err
		}
	}
	switch pool := (lab.Pool{litter}); {
	case c.CSV:
		columns, err := pool.Columns(ctx, traits)
		if err != nil {
			return err
		}
		return con.write(c.Output, func(w io.Writer) error { return pool.WriteCSV(ctx, w, columns) })
	case onlyYoung && !litter.Young(0).Hatches():
		return errors.New("the only young has two copies of a lethal allele, and did not hatch; try another seed")
	case onlyYoung:
		return con.write(c.Output, youngFile(litter, 0).Write)
	}
	return c.printTally(ctx, con, litter, traits)
}

func (c labCrossCmd) conceive(con *console) (lab.Litter, error) {
	if c.Young < 1 || c.Young > mostYoung {
		return lab.Litter{}, usagef("-n must be from 1 to %d", mostYoung)
	}
	first, err := readCreature(con, c.A)
	second := first // standard input can be read only once
	if err == nil && c.B != c.A {
		second, err = readCreature(con, c.B)
	}
	if err != nil {
		return lab.Litter{}, err
	}
	if err := genetics.CheckMates(first.Genome, second.Genome); err != nil {
		return lab.Litter{}, err
	}
	parents := [2]lab.Parent{{ID: 1, Name: first.Name, Genome: first.Genome}, {ID: 2, Name: second.Name, Genome: second.Genome}}
	return lab.Litter{ID: 1, Parents: parents, Seed: c.seed(con), Size: c.Young}, nil
}

func youngFile(litter lab.Litter, number int) genetics.File {
	return numberedFile("young", number, litter.Size, litter.Young(number))
}

func (c labCrossCmd) printTally(ctx context.Context, con *console, litter lab.Litter, traits []creature.Trait) error {
	classes, err := tallyLitter(ctx, litter, traits)
	if err != nil {
		return err
	}
	unhatched := litter.Size
	for _, class := range classes {
		unhatched -= class.Count
	}
	if c.JSON {
		return con.printJSON(crossTally{litter.Size, litter.Seed, classes, unhatched})
	}
	const mostRows = 40
	for _, class := range classes[:min(len(classes), mostRows)] {
		con.printf("%7d  %s\n", class.Count, class.Label)
	}
	if len(classes) > mostRows {
		con.printf("and %d rarer classes; narrow the tally with --trait, or see all with --json\n", len(classes)-mostRows)
	}
	if unhatched > 0 {
		con.printf("%7d  %s\n", unhatched, genetics.Unhatched)
	}
	return nil
}

func tallyLitter(ctx context.Context, litter lab.Litter, traits []creature.Trait) ([]lab.Class, error) {
	if len(traits) > 0 {
		return lab.Pool{litter}.Tally(ctx, traits)
	}
	groups, _, err := litter.Groups(ctx)
	classes := make([]lab.Class, len(groups))
	for i, group := range groups {
		classes[i] = lab.Class{Label: group.Label, Count: len(group.Young)}
	}
	return classes, err
}
