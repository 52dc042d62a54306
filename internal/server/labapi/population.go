package labapi

import (
	"context"
	"strings"

	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/labs"
)

// breeding marks a question that breeds a population.
func breeding(e endpoint) endpoint {
	e.memory = labs.RunMemory
	return e
}

func run(ctx context.Context, e lab.Experiment) (lab.Run, error) { return e.Run(ctx) }

func specimen(ctx context.Context, pick lab.Pick) (lab.Specimen, error) { return pick.Specimen(ctx) }

// Sheet is a CSV file.
type Sheet struct {
	Text string `json:"text"`
}

func runSheet(ctx context.Context, e lab.Experiment) (Sheet, error) {
	run, err := e.Run(ctx)
	if err != nil {
		return Sheet{}, err
	}
	var text strings.Builder
	err = run.Results.WriteCSV(&text)
	return Sheet{text.String()}, err
}

// LinkQuery is the code in a link.
type LinkQuery struct {
	Code string `json:"code"`
}

func linkedRun(_ context.Context, query LinkQuery) (lab.Experiment, error) {
	return lab.OpenExperiment(query.Code)
}

// FoundingQuery names founders by their pen, or else by their code.
type FoundingQuery struct {
	Pen     lab.ID `json:"pen,omitempty"`
	Code    string `json:"code,omitempty"`
	Habitat string `json:"habitat,omitempty"`
}

func founding(_ context.Context, l *lab.Lab, query FoundingQuery) (lab.Founding, error) {
	if query.Pen != 0 {
		var err error
		if query.Code, err = l.Found(query.Pen); err != nil {
			return lab.Founding{}, err
		}
	}
	return lab.DescribeFounding(query.Code, query.Habitat)
}

// CountsQuery is counts of AA, Aa and aa as they were typed.
type CountsQuery struct {
	Counts string `json:"counts"`
}

// Equilibrium is a Hardy-Weinberg test and its meaning.
type Equilibrium struct {
	Counts    []int        `json:"counts"`
	Frequency float64      `json:"frequency"`
	Fit       genetics.Fit `json:"fit"`
	Verdict   string       `json:"verdict"`
}

func hardyWeinberg(_ context.Context, query CountsQuery) (Equilibrium, error) {
	counts, err := genetics.ParseCounts(query.Counts)
	if err != nil {
		return Equilibrium{}, err
	}
	test, err := genetics.HardyWeinberg(counts)
	return Equilibrium{counts, test.Frequency, test.Fit, test.Verdict()}, err
}
