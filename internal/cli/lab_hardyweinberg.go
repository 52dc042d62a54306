package cli

import (
	"strings"

	"github.com/vivarium/vivarium/internal/genetics"
)

type labHardyWeinbergCmd struct {
	Counts []string `arg:"" sep:"none" help:"The counts of AA, Aa and aa, such as 1469,138,5."`
	JSON   bool     `help:"Print JSON."`
}

func (labHardyWeinbergCmd) Help() string {
	return "Example:\n\n\tvivarium lab hardy-weinberg 1469,138,5"
}

func (c labHardyWeinbergCmd) Run(con *console) error {
	counts, err := genetics.ParseCounts(strings.Join(c.Counts, " "))
	if err != nil {
		return usageError{err}
	}
	test, err := genetics.HardyWeinberg(counts)
	if err != nil {
		return usageError{err}
	}
	if test.Warning != "" {
		con.warnf("%s", test.Warning)
	}
	if c.JSON {
		return con.printJSON(test)
	}
	con.printf("frequency of A %.4f\n", test.Frequency)
	printFit(con, counts, test.Fit, test.Verdict())
	return nil
}
