package class

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/lab"
)

// Each form of work stores something of its own. The store's fixtures hold a problem.

func TestVersion1LessonOpensWithItsMarks(t *testing.T) {
	w := workbook(set(Lesson, "bright-leg", true, 2), "ada")
	w.Bench = must(os.ReadFile("testdata/v1/lesson-bench.json"))
	var papers []lab.Paper
	if err := json.Unmarshal(must(os.ReadFile("testdata/v1/lesson-papers.json")), &papers); err != nil {
		t.Fatal(err)
	}
	var right []bool
	for _, paper := range papers {
		right = append(right, w.mark(HandIn{Paper: paper}).Marks[0].Right)
	}
	want(t, "which tries were right", fmt.Sprint(right), "[false true]")
	want(t, "the steps that she has done", must(w.Lab()).Step().Reached, 3)
}

func TestVersion1RunGivesAPupilTheSameLine(t *testing.T) {
	w := workbook(set(Run, string(must(os.ReadFile("testdata/v1/run-subject.txt"))), true, 1), "ada")
	line := must(w.Desk().Experiment.FirstLine(t.Context()))
	want(t, "her line", fmt.Sprint(line), "[[0.5 0.5 0.425 0.5 0.525 0.575 0.55 0.6 0.6 0.625 0.55]]")
}

func TestVersion1CampOpens(t *testing.T) {
	w := workbook(set(Expedition, NewLand, true, 2), "ada")
	w.Bench = must(os.ReadFile("testdata/v1/camp.json"))
	camp := must(w.Camp())
	want(t, "her try", camp.Journal.Attempt(camp.Expedition).Try(), 2)
	want(t, "her moves", fmt.Sprint(must(w.Report()).Moves), fmt.Sprintf("[%s × %s]", camp.Land.Stock[0].Name, camp.Land.Stock[1].Name))
	if _, finisher, err := camp.Expedition.Solve(); finisher == nil || len(camp.Expedition.Course.Stretches) < 3 {
		t.Errorf("the land has %v, and is crossed by %v (%v)", camp.Expedition.Course.Stretches, finisher, err)
	}
	w.Bench = []byte(`{"version":2}`)
	if _, err := w.Camp(); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("a newer camp gives %v", err)
	}
}
