package cli

import (
	"strings"

	"github.com/vivarium/vivarium/internal/genetics"
)

type labChi2Cmd struct {
	Counts []string `arg:"" sep:"none" help:"The count in each class, such as 315,101,108,32."`
	Ratio  string   `required:"" help:"The expected ratio, in the same order, such as 9:3:3:1."`
	JSON   bool     `help:"Print JSON."`
}

func (labChi2Cmd) Help() string {
	return "Example:\n\n\tvivarium lab chi2 315,101,108,32 --ratio 9:3:3:1"
}

func (c labChi2Cmd) Run(con *console) error {
	counts, err := genetics.ParseCounts(strings.Join(c.Counts, " "))
	if err != nil {
		return usageError{err}
	}
	ratio, err := genetics.ParseRatio(c.Ratio)
	if err != nil {
		return usageError{err}
	}
	fit, err := genetics.ChiSquare(counts, ratio)
	if err != nil {
		return usageError{err}
	}
	if fit.Warning != "" {
		con.warnf("%s", fit.Warning)
	}
	if c.JSON {
		return con.printJSON(fit)
	}
	printFit(con, counts, fit, fit.Verdict())
	return nil
}

func printFit(con *console, counts []int, fit genetics.Fit, verdict string) {
	con.printf("observed  expected\n")
	for i, count := range counts {
		con.printf("%8d  %8.2f\n", count, fit.Expected[i])
	}
	con.printf("chi-square %.4f, df %d, p %.4g\n%s\n", fit.Chi2, fit.DF, fit.P, verdict)
}
