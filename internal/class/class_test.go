package class

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/lab/problem"
	"github.com/vivarium/vivarium/internal/population"
)

var noon = time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func set(form Form, subject string, shared bool, tries int) Task {
	return must(NewTask("task", Terms{Form: form, Subject: subject, Shared: shared, Tries: tries}, problem.Secret{7}))
}

func workbook(task Task, pupil string) *Workbook {
	return &Workbook{Task: task, Pupil: Pupil{pupil, pupil}, Progress: Progress{ActiveAt: noon}}
}

// apply goes through the stored bench, as a request does.
func apply(t *testing.T, w *Workbook, command lab.Command) lab.Outcome {
	l := must(w.Lab())
	outcome := must(l.Apply(command))
	if err := w.PutLab(t.Context(), l); err != nil {
		t.Fatal(err)
	}
	return outcome
}

func studyOf(w *Workbook) lab.StudyCard { return must(w.Lab()).View().Studies[0] }

func handIn(w *Workbook, answers ...string) Score {
	w.HandIns = append(w.HandIns, must(w.Answer(len(w.HandIns)+1, answers, noon)))
	return w.last().Score
}

func TestEveryProblemCanBeSetAnsweredAndReleased(t *testing.T) {
	for _, offer := range Offers() {
		if offer.Form != Problem {
			continue
		}
		task := set(Problem, offer.Subject, false, 1)
		ada, ben := workbook(task, "ada"), workbook(task, "ben")
		study := studyOf(ada)
		var answers []string
		for i, mark := range must(ada.Report()).Sheet.Key.Marks {
			switch q := study.Questions[i]; {
			case q.Evidence:
				mark.Answer = fmt.Sprint(apply(t, ada, study.Crosses[0]).Litter)
			case q.Choices == nil:
				mark.Answer = strings.TrimSuffix(strings.Fields(mark.Answer)[0], ",")
			}
			answers = append(answers, mark.Answer)
		}
		if score := handIn(ada, answers...); score.OutOf != len(answers) || score.Points < len(answers)-1 || score.Points < len(answers) && offer.Subject != "mystery" {
			t.Errorf("%s: the key scores %v", offer.Subject, score)
		}
		want(t, offer.Subject+": whether there is a key before release", studyOf(ada).Key != nil, false)

		ada.Task.State, ben.Task.State = Released, Released
		apply(t, ben, lab.NamePen{Name: "Saved after release"})
		want(t, offer.Subject+": her first answer", studyOf(ada).Key.Marks[0].Given, answers[0])
		if marks := studyOf(ben).Key.Marks; slices.ContainsFunc(marks, func(m problem.Mark) bool { return m.Right || m.Given != "" }) {
			t.Errorf("%s: with nothing handed in, the marks are %v", offer.Subject, marks)
		}
	}
}

func TestEveryExpeditionCanBeSetWithoutItsAnswer(t *testing.T) {
	for _, e := range expedition.All() {
		camp := must(workbook(set(Expedition, e.Name, true, 1), "ada").Camp())
		want(t, e.Name+": the hints", len(camp.Expedition.Hints), len(e.Hints)-1)
	}
}

func TestSeedsAreSharedOrEachPupilsOwn(t *testing.T) {
	for _, shared := range []bool{true, false} {
		task, problems, litters := set(Problem, "dihybrid", shared, 1), map[string]bool{}, map[uint64]bool{}
		for i := range 10 {
			w := workbook(task, fmt.Sprint(i))
			apply(t, w, lab.Breed{A: studyOf(w).Subject, B: studyOf(w).Subject, Size: 2})
			problems[fmt.Sprint(task.problemFor(w.Pupil.ID).Stock)], litters[must(w.Lab()).Litters[0].Seed] = true, true
		}
		if (len(problems) == 1) != shared || !shared && len(problems) < 7 || len(litters) != 10 {
			t.Errorf("shared %v: ten pupils have %d problems and %d litters", shared, len(problems), len(litters))
		}
	}
}

// Stored work is only its seed, so this figure is part of the format.
func TestASeedAlwaysGivesTheSameWork(t *testing.T) {
	sum := sha256.New()
	for kind := range strings.FieldsSeq(`test-cross dihybrid complementation pedigree incomplete-dominance codominance three-alleles sex-linkage
		lethal interaction three-point mystery hardy-weinberg drift natural-selection heterozygote-advantage islands`) {
		task := set(Problem, kind, false, 1)
		p := task.problemFor("ada")
		fmt.Fprint(sum, p.Stock, p.Family != nil, task.pupilSeed("ada"))
		for _, mark := range p.Key().Marks {
			fmt.Fprint(sum, mark.Answer)
		}
	}
	want(t, "the hash", fmt.Sprintf("%.8x", sum.Sum(nil)), "eac1b05390b493ff")
}

func TestALessonIsMarkedByWhatThePupilMade(t *testing.T) {
	w := workbook(set(Lesson, "bright-leg", true, 2), "ada")
	choices, subject := studyOf(w).Questions[0].Choices, studyOf(w).Subject
	if _, err := w.Answer(1, choices[:1], noon); err == nil {
		t.Error("the lesson was answered before it was done")
	}
	for studyOf(w).Progress.Reached == 0 {
		apply(t, w, lab.Mutate{Creature: subject})
	}
	want(t, "what she is doing", w.Doing, "Step 2 of 4")
	apply(t, w, lab.Breed{A: subject, B: subject, Size: 40})
	want(t, "the points for both answers", handIn(w, choices[0]).Points+handIn(w, choices[1]).Points, 1)
	w.Task.State = Released
	want(t, "whether the try that counts is right", studyOf(w).Key.Marks[0].Right, true)
}

func TestCrossesArePooledByWhatTheirParentsAre(t *testing.T) {
	task := set(Problem, "sex-linkage", true, 1)
	ada, ben := workbook(task, "ada"), workbook(task, "ben")
	first := studyOf(ada).Crosses[2] // Pearl × Rufus
	apply(t, ada, first)
	apply(t, ada, lab.Discard{Item: apply(t, ada, first).Litter})
	apply(t, ben, lab.Rename{Creature: first.A, Name: "Mine"})
	clone := apply(t, ben, lab.Clone{Creature: first.B}).Creature
	litter := apply(t, ben, lab.Breed{A: clone, B: first.A, Size: 40}).Litter
	young := map[string]lab.ID{}
	for number, body := range must(must(ben.Lab()).Litter(litter)).Bodies() {
		if sex := string(body.Sex); young[sex] == 0 {
			young[sex] = apply(t, ben, lab.Keep{Litter: litter, Young: number}).Creature
		}
	}
	apply(t, ben, lab.Breed{A: young["female"], B: young["male"], Size: 100})

	findings := Gather(task, []Workbook{*ada, *ben}, nil)
	f1, f2 := findings.Tallies[0], findings.Tallies[1]
	want(t, "the first tally", fmt.Sprint(f1.Cross, f1.Pupils, f1.Young, f1.Unhatched, len(f1.Counts)), "Pearl × Rufus2 200 0 2")
	want(t, "how often the second names the first", strings.Count(f2.Cross, "young of Pearl × Rufus"), 2)
	want(t, "the classes of the second", len(f2.Counts), 4)
	want(t, "its classes by sex alone", len(Gather(task, []Workbook{*ben}, findings.Traits[:len(findings.Traits)-1]).Tallies[0].Counts), 2)
	task.Shared = false
	want(t, "the tallies of problems that differ", len(Gather(task, []Workbook{*ada, *ben}, nil).Tallies), 0)
}

func TestOnlyTheRunThatWasSetIsDrawnAndHandedIn(t *testing.T) {
	settings := population.Settings{Size: 20, Generations: 10, Lines: 1, Islands: []population.Island{{Start: 0.5, Eras: []population.Era{{Habitat: "meadow"}}}}}
	task := set(Run, lab.Experiment{Stock: "fur", Settings: settings}.Code(), true, 1)
	w := workbook(task, "ada")
	own := *w.Desk().Experiment
	other := own
	other.Settings.Size = 200
	for _, step := range []struct {
		e                 lab.Experiment
		generation, drawn int
		handsIn           bool
	}{{own, 4, 4, false}, {other, 10, 4, false}, {own, 2, 4, false}, {own, 9, 9, false}, {own, 10, 10, true}} {
		handIn := must(w.Watch(step.e, step.generation, noon, func(e lab.Experiment) (population.Line, error) { return e.FirstLine(t.Context()) }))
		want(t, "the line and the hand-in", fmt.Sprint(w.Run.seen().Last(), handIn != nil), fmt.Sprint(step.drawn, step.handsIn))
	}
	want(t, "her line", fmt.Sprint(w.Run.seen()), fmt.Sprint(must(own.Run(t.Context())).Results.Lines[0]))
	want(t, "whether another pupil has her seed", workbook(task, "ben").Desk().Experiment.Settings.Seed == own.Settings.Seed, false)
}

func TestANewLandKeepsItsAnswerUntilRelease(t *testing.T) {
	w := workbook(set(Expedition, NewLand, false, 2), "ada")
	if err := w.PutCamp(must(w.Camp())); err != nil {
		t.Fatal(err)
	}
	camp := must(w.Camp())
	if _, finisher, err := camp.Expedition.Solve(); finisher == nil || len(camp.Expedition.Hints) > 0 {
		t.Errorf("as it was stored, the land is crossed by %v (%v), and its hints are %q", finisher, err, camp.Expedition.Hints)
	}
	par := camp.Expedition.Par()
	w.HandIns = append(w.HandIns, *w.Finish(camp, 1, par+1, noon))
	want(t, "the mark for silver", w.last().Score, Score{2, 3})
	want(t, "the same pen again", w.Finish(camp, 1, par, noon), nil)
	want(t, "the next pen", w.Finish(camp, 2, par, noon).Score, Score{3, 3})
	w.Task.State = Released
	want(t, "a late crossing", w.Finish(camp, 2, par, noon), nil)
	want(t, "the hints after release", len(must(w.Camp()).Expedition.Hints), 1)
}

func tries(points ...int) (handIns []HandIn) {
	for i, p := range points {
		handIns = append(handIns, HandIn{Try: i + 1, At: noon, Score: Score{p, 3}})
	}
	return handIns
}

func TestTheBoardSaysWhoIsStuck(t *testing.T) {
	later := noon.Add(time.Minute)
	for _, c := range []struct {
		progress Progress
		state    State
		minutes  time.Duration
		want     string
	}{
		{Progress{}, Open, 60, "not begun: "},
		{Progress{ActiveAt: noon, Doing: "1 cross"}, Open, 4, "working: 1 cross"},
		{Progress{ActiveAt: noon}, Open, 6, "stuck: Nothing for 6 min"},
		{Progress{ActiveAt: noon}, Closed, 6, "working: Not handed in"},
		{Progress{ActiveAt: noon, Asking: true}, Open, 0, "stuck: Asks for help"},
		{Progress{ActiveAt: noon, HandIns: tries(1)}, Open, 1, "handed in: "},
		{Progress{ActiveAt: later, HandIns: tries(1)}, Open, 2, "working: "},
		{Progress{ActiveAt: later, HandIns: tries(1)}, Open, 60, "handed in: "},
		{Progress{ActiveAt: later, HandIns: tries(3)}, Open, 2, "handed in: "},
		{Progress{ActiveAt: noon, HandIns: tries(1, 2)}, Open, 1, "stuck: Not right in 2 tries"},
		{Progress{ActiveAt: noon, HandIns: tries(1, 2, 2)}, Open, 1, "handed in: "},
	} {
		cell := c.progress.cell(Task{Terms: Terms{Form: Problem, Tries: 3}, State: c.state}, noon.Add(c.minutes*time.Minute))
		want(t, fmt.Sprintf("%+v", c), string(cell.Status)+": "+cell.Note, c.want)
	}
}

func TestTheGradebookKeepsNamesAsText(t *testing.T) {
	for name, cell := range map[string]string{
		"Zoë": "Zoë", "李明": "李明", "Mark": "Mark", "Ada 2": "Ada 2", `A "B", C`: `"A ""B"", C"`, "x;=1+1": `"x,=1+1"`,
		"=1+1": "'=1+1", "+44": "'+44", "-x": "'-x", "@sum": "'@sum", "007": "'007", "1/2": "'1/2", "True": "'True", "May 5": "'May 5",
	} {
		roster := Roster{
			Tasks: []Task{{ID: "t", Terms: Terms{Title: "Mystery"}}}, Pupils: []Pupil{{"p", name}},
			Progress: map[Slot]Progress{{"p", "t"}: {ActiveAt: noon, HandIns: tries(2, 1)}},
		}
		var sheet strings.Builder
		if err := roster.WriteGradebook(&sheet, noon); err != nil {
			t.Fatal(err)
		}
		want(t, "the sheet", sheet.String(),
			"Pupil,Total,1. Mystery: mark,1. Mystery: out of,1. Mystery: tries,1. Mystery: status\r\n"+cell+",2,2,3,2,handed in\r\n")
	}
}

func TestTheGradebookKeepsTitlesAsText(t *testing.T) {
	var sheet strings.Builder
	err := Roster{Tasks: []Task{{Terms: Terms{Title: "Drift;=1+1"}}}}.WriteGradebook(&sheet, noon)
	if err != nil || !strings.Contains(sheet.String(), `"1. Drift,=1+1: mark"`) {
		t.Errorf("the sheet is %q (%v)", &sheet, err)
	}
}

func TestNicknames(t *testing.T) {
	want(t, "a tidied name", must(CheckNickname(" Zoe\u0308 \t B ")), "Zoë B")
	for name, free := range map[string]bool{"ZOË": false, "Zo\u200bë": false, "Ｚoë": false, "Zoe": true} {
		want(t, "whether "+name+" is free", Pupil{"b", name}.CheckFree([]Pupil{{"a", "Zoë"}}) == nil, free)
	}
	for _, name := range []string{"", "\u200b", "a\x00", "\u202eadA", "\xff", strings.Repeat("é", MaxNickname+1)} {
		if _, err := CheckNickname(name); err == nil {
			t.Errorf("%+q passes for a nickname", name)
		}
	}
}
