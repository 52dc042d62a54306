package cli

import (
	"cmp"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/population"
)

// evolution is the JSON of a run.
type evolution struct {
	Seed     uint64             `json:"seed,string"`
	Followed string             `json:"followed,omitempty"`
	Lines    [][]float64        `json:"lines"`
	DiedOut  int                `json:"diedOut"` // how many lines ended early
	Theory   []float64          `json:"theory,omitempty"`
	Counts   []population.Count `json:"counts,omitempty"`
	Changes  []geneChange       `json:"changes,omitempty"`
}

// geneChange is what became of one gene in which the founders differed.
type geneChange struct {
	Gene     string  `json:"gene"`
	Position int     `json:"position"`
	Start    float64 `json:"start"`
	End      float64 `json:"end"`
}

// geneChanges puts the greatest change first.
func geneChanges(varying []population.Allele, body creature.Body, first, last []genetics.Genome) (changes []geneChange) {
	for _, allele := range varying {
		start, end := population.Rounded(allele.Frequency(first)), population.Rounded(allele.Frequency(last))
		changes = append(changes, geneChange{allele.Describe(body), allele.Position, start, end})
	}
	size := func(c geneChange) float64 { return max(c.End-c.Start, c.Start-c.End) }
	slices.SortStableFunc(changes, func(a, b geneChange) int { return cmp.Compare(size(b), size(a)) })
	return changes
}

func (e *evolution) add(results population.Results, generations int) {
	for _, line := range results.Lines {
		if e.Lines = append(e.Lines, line[0]); line.Last() < generations {
			e.DiedOut++
		}
	}
	if len(results.Theory) > 0 {
		e.Theory = results.Theory[0]
	}
	if results.Counts != nil {
		e.Counts = results.Counts[0]
	}
}

func (e *evolution) print(con *console) {
	const mostRows, mostChanges = 20, 8
	if e.Followed != "" {
		con.printf("A is %s.\n", e.Followed)
	}
	con.printf("generation  mean A  fixed   lost")
	if e.Theory != nil {
		con.printf("  theory")
	}
	if e.Counts != nil {
		con.printf("  fitness")
	}
	last := len(slices.MaxFunc(e.Lines, func(a, b []float64) int { return len(a) - len(b) })) - 1
	for generation := range last + 1 {
		if generation%((last+mostRows)/mostRows) == 0 || generation == last {
			e.printRow(con, generation)
		}
	}
	con.printf("\n")
	if e.Changes != nil {
		con.printf("\nstart    end  the genes that changed most in the first line\n")
	}
	for _, change := range e.Changes[:min(len(e.Changes), mostChanges)] {
		con.printf("%5.2f  %5.2f  %s, at %d\n", change.Start, change.End, change.Gene, change.Position)
	}
}

func (e *evolution) printRow(con *console, generation int) {
	var sum float64
	var living, fixed, lost int
	for _, line := range e.Lines {
		if generation >= len(line) {
			continue
		}
		sum, living = sum+line[generation], living+1
		switch line[generation] {
		case 1:
			fixed++
		case 0:
			lost++
		}
	}
	con.printf("\n%10d  %6.4f  %5d  %5d", generation, sum/float64(living), fixed, lost)
	if generation < len(e.Theory) {
		con.printf("  %6.4f", e.Theory[generation])
	}
	if generation < len(e.Counts) {
		con.printf("  %7.4f", e.Counts[generation].Fitness)
	}
}
