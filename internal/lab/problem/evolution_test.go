package problem

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/population"
)

// watched is the mean of a run's lines, which is about what a pupil reads off the graph.
func watched(t *testing.T, e *Experiment, island, generation int) (mean float64) {
	t.Helper()
	founders, _ := population.FindStock(e.Stock)
	model, _ := population.NewModel(e.Settings, founders)
	results, err := model.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range results.Lines {
		mean += line[island][generation] / float64(len(results.Lines))
	}
	return mean
}

func TestWhatARunShowsIsMarkedRight(t *testing.T) {
	percent := func(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
	readings := map[string]func(Problem) []string{
		"hardy-weinberg": func(p Problem) []string {
			a := watched(t, p.Experiment, 0, 5)
			return []string{percent(2 * a * (1 - a)), percent(1 - (1-a)*(1-a))}
		},
		"drift": func(p Problem) []string { return []string{percent(watched(t, p.Experiment, 0, 250))} },
		"natural-selection": func(p Problem) []string {
			var generation int
			if _, err := fmt.Sscanf(p.Questions[1].Text, "What is the frequency of A in generation %d?", &generation); err != nil {
				t.Fatal(err)
			}
			end := watched(t, p.Experiment, 0, 80)
			return []string{p.pickFor(0, index(end > 0.5)), percent(watched(t, p.Experiment, 0, generation)), p.pickFor(2, index(min(end, 1-end) > 0.01))}
		},
		"heterozygote-advantage": func(p Problem) []string {
			end := watched(t, p.Experiment, 0, 80)
			return []string{p.pickFor(0, index(end > p.Experiment.Settings.Islands[0].Start)), percent(end), percent(2 * end * (1 - end))}
		},
		"islands": func(p Problem) []string {
			ends := []float64{watched(t, p.Experiment, 0, 80), watched(t, p.Experiment, 1, 80)}
			asked := slices.IndexFunc(p.Experiment.Settings.Islands, func(i population.Island) bool { return strings.Contains(p.Questions[1].Text, i.Eras[0].Habitat) })
			return []string{p.pickFor(0, index(ends[1] > ends[0])), percent(ends[asked])}
		},
	}
	for _, kind := range slices.DeleteFunc(Kinds(), func(k Kind) bool { return k.Topic != Populations }) {
		if readings[kind.Key] == nil {
			t.Fatalf("%s needs a reading here, which finds its answers in a run", kind.Key)
		}
		for seed := range uint32(10) {
			p := kind.Generate(seed)
			given := readings[kind.Key](p)
			for _, mark := range p.Mark(given, "").Marks[:len(given)] {
				if !mark.Right {
					t.Errorf("%s %d: %+v", kind.Key, seed, mark)
				}
			}
		}
	}
}

func TestARunsFrequencyCannotBeGuessed(t *testing.T) {
	for key, question := range map[string]int{"drift": 0, "natural-selection": 1, "islands": 1} {
		kind, _ := Find(key)
		for seed := range uint32(40) {
			p := kind.Generate(seed)
			guesses := []string{"0", "50", "100"}
			if key != "drift" { // where the start is the answer
				guesses = append(guesses, fmt.Sprint(100*p.Experiment.Settings.Islands[0].Start))
			}
			if q := p.Questions[question]; slices.ContainsFunc(guesses, q.accepts) {
				t.Errorf("%s %d: one of %v passes for %s", key, seed, guesses, q.answer)
			}
		}
	}
}

func TestAShareIsNotTakenForAPercentage(t *testing.T) {
	p := Problem{Questions: []Question{percentage("How many?", 0.48, 3)}}
	if err := p.CheckForm([]string{"0.48"}); err == nil || !strings.Contains(err.Error(), "write 48, or 0.48%") {
		t.Errorf("got %v", err)
	}
	for _, answer := range []string{"48", "0.48%", "0", "1"} {
		if err := p.CheckForm([]string{answer}); err != nil {
			t.Error(err)
		}
	}
}
