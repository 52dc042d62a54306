package cli

import (
	"math"

	"github.com/vivarium/vivarium/internal/survival/puzzle"
)

type survivalPuzzlesCmd struct {
	Date string `placeholder:"DAY" help:"Solve the daily puzzle of this day, such as 2026-12-25, in place of the fixed ones."`
	JSON bool   `name:"json" help:"Print an array of results as JSON."`
}

func (survivalPuzzlesCmd) Help() string {
	return "The solver tries every placement of one stamp, or a fixed sample of 20,000 of several.\n\n" +
		"Example:\n\n\tvivarium survival puzzles --json"
}

type solvedPuzzle struct {
	Name         string      `json:"name"`
	Idea         puzzle.Idea `json:"idea"`
	Stamps       int         `json:"stamps"`
	Solved       bool        `json:"solved"`
	WinningShare float64     `json:"winningShare"`
}

func (c survivalPuzzlesCmd) Run(con *console) error {
	puzzles := puzzle.All()
	if c.Date != "" {
		daily, err := puzzle.Daily(c.Date)
		if err != nil {
			return usagef("%v", err)
		}
		puzzles = []*puzzle.Puzzle{daily}
	}
	var results []solvedPuzzle
	for _, p := range puzzles {
		survey := p.Solve()
		results = append(results, solvedPuzzle{p.Name, p.Idea, len(p.Answer), len(survey.Wins) > 0, math.Round(1e5*survey.Share()) / 1e5})
	}
	if c.JSON {
		return con.printJSON(results)
	}
	con.printf("%-20s  %-9s  stamps  solved  winning\n", "name", "idea")
	for _, r := range results {
		con.printf("%-20s  %-9s  %6d  %6t  %6.2f%%\n", r.Name, r.Idea, r.Stamps, r.Solved, 100*r.WinningShare)
	}
	return nil
}
