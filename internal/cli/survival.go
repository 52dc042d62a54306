package cli

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/vivarium/vivarium/internal/survival"
)

type survivalCmd struct {
	Simulate survivalSimulateCmd `cmd:"" help:"Let a bot play runs, and print their results."`
	Replay   survivalReplayCmd   `cmd:"" help:"Play a replay through, check it, and print its result."`
	Puzzles  survivalPuzzlesCmd  `cmd:"" help:"Solve the puzzles, and count the placements that win each."`
}

func (survivalCmd) Help() string {
	return "Example:\n\n\tvivarium survival simulate --bot skilled --difficulty hard"
}

// labelledResult is a row of a table of results.
type labelledResult struct {
	label string
	survival.Result
}

func writeResults(w io.Writer, heading string, rows []labelledResult) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "%s\tscore\tseconds\tdefeated\tplaced\tlevel\tgeneration\t\n", heading)
	for _, r := range rows {
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d\t%d\t\n",
			r.label, r.Score, r.TimeSurvived, r.ThreatsDefeated, r.CellsPlaced, r.Level, r.Generation)
	}
	return table.Flush()
}
