package cli

import (
	"context"

	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab/problem"
)

type labKeyCmd struct {
	Problem string `arg:"" names:"problems" help:"The name in its link, such as test-cross, sex-linkage, mystery or drift."`
	Seed    uint32 `required:"" placeholder:"N" help:"The problem's number, as in its link."`
	Out     string `placeholder:"DIR" help:"Write the DNA of its creatures to this folder."`
	JSON    bool   `help:"Print JSON."`
}

func (labKeyCmd) Help() string {
	return "Example:\n\n\tvivarium lab key dihybrid --seed 42"
}

func (c labKeyCmd) Run(ctx context.Context, con *console) error {
	kind, err := problem.FindKeyed(c.Problem)
	if err != nil {
		return usageError{err}
	}
	p := kind.Generate(c.Seed)
	if c.Out != "" && len(p.Stock) == 0 {
		return usagef("--out needs a problem with creatures to breed, and %s has none", kind.Key)
	}
	if c.Out != "" {
		stock := func(number int) genetics.File {
			return genetics.File{Name: p.Stock[number].Name, Genome: p.Stock[number].Genome}
		}
		if err := writeGenomes(ctx, con, c.Out, len(p.Stock), stock); err != nil {
			return err
		}
	}
	key := p.Key()
	if c.JSON {
		return con.printJSON(key)
	}
	con.printf("%s\nLink: /lab?seed=%d&problem=%s\n\n%s\n\n", kind.PenName(c.Seed), c.Seed, kind.Key, p.Story)
	for _, member := range p.Family {
		con.printf("%s\n", member.Describe(p.Family))
	}
	for i, mark := range key.Marks {
		con.printf("%d. %s\n   %s\n", i+1, mark.Question, mark.Answer)
	}
	con.printf("\n%s\n", key.Working)
	return nil
}
