package class

import (
	"cmp"
	"slices"

	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/population"
)

// Findings is what a whole class has made of one task.
type Findings struct {
	Sheet     *Sheet     `json:"sheet,omitempty"` // of a problem that all share
	Traits    []string   `json:"traits"`          // that a tally can count
	Tallies   []Tally    `json:"tallies"`         // the largest first
	Graph     *Graph     `json:"graph,omitempty"`
	Questions []Question `json:"questions"`
}

// Tally is everyone's young from one cross.
type Tally struct {
	Cross     string      `json:"cross"`
	Pupils    int         `json:"pupils"`
	Young     int         `json:"young"`
	Unhatched int         `json:"unhatched"`
	Counts    []lab.Count `json:"counts"`
}

// Graph is pupils' lines of one experiment.
type Graph struct {
	Settings population.Settings `json:"settings"`
	Theory   population.Line     `json:"theory"` // empty if there is none, or each pupil has their own
	Lines    []NamedLine         `json:"lines"`
}

// NamedLine is a pupil's line.
type NamedLine struct {
	Pupil string          `json:"pupil"`
	Line  population.Line `json:"line"`
}

// Question is how the class did on one question. Only first tries count, as they show what pupils believed.
type Question struct {
	Text     string    `json:"text"`
	Right    int       `json:"right"`
	Wrong    int       `json:"wrong"`
	Mistakes []Mistake `json:"mistakes"` // the commonest first
}

// Mistake is a wrong answer, and who gave it.
type Mistake struct {
	Given  string   `json:"given"`
	Answer string   `json:"answer"` // the right one for these pupils, unless it was evidence
	Pupils []string `json:"pupils"`
}

// Gather pools a task's workbooks. The tallies leave out the traits that are ignored.
func Gather(t Task, workbooks []Workbook, ignored []string) Findings {
	findings := Findings{Traits: []string{}, Tallies: []Tally{}, Questions: questionsOf(workbooks), Graph: graphOf(t.experimentFor(""), workbooks)}
	if t.Shared && t.Form == Problem {
		p := t.problemFor("")
		findings.Sheet, findings.Traits = new(t.sheetOf(p)), append(findings.Traits, p.Traits...)
		findings.Tallies = talliesOf(workbooks, findings.Traits, ignored)
	}
	if findings.Graph != nil && !t.Shared {
		findings.Graph.Theory = population.Line{}
	}
	return findings
}

func talliesOf(workbooks []Workbook, traits, ignored []string) []Tally {
	tallies := []Tally{}
	for _, w := range workbooks {
		counted := map[string]bool{}
		for _, record := range w.Crosses {
			if record.Cross == "" {
				continue
			}
			tally := findOrAdd(&tallies, func(t Tally) bool { return t.Cross == record.Cross }, Tally{Cross: record.Cross, Counts: []lab.Count{}})
			if !counted[record.Cross] {
				tally.Pupils, counted[record.Cross] = tally.Pupils+1, true
			}
			tally.add(record, traits, ignored)
		}
	}
	slices.SortFunc(tallies, func(a, b Tally) int { return cmp.Or(b.Young-a.Young, cmp.Compare(a.Cross, b.Cross)) })
	return tallies
}

func (t *Tally) add(record lab.CrossRecord, traits, ignored []string) {
	t.Young, t.Unhatched = t.Young+record.Size, t.Unhatched+record.Size
	for _, count := range record.Counts {
		scores := []string{}
		for i, score := range count.Scores {
			if !slices.Contains(ignored, traits[i]) {
				scores = append(scores, score)
			}
		}
		t.Counts, t.Unhatched = lab.AddCount(t.Counts, lab.Count{Scores: scores, Young: count.Young}), t.Unhatched-count.Young
	}
}

func graphOf(e *lab.Experiment, workbooks []Workbook) *Graph {
	if e == nil {
		return nil
	}
	graph := &Graph{Settings: e.Settings, Theory: e.Theory(), Lines: []NamedLine{}}
	for _, w := range workbooks {
		if len(w.Run.Line) > 0 {
			graph.Lines = append(graph.Lines, NamedLine{w.Pupil.Name, w.Run.seen()})
		}
	}
	return graph
}

// questionsOf goes by a question's text, since pupils with problems of their own may be asked different ones.
func questionsOf(workbooks []Workbook) []Question {
	questions := []Question{}
	for _, w := range workbooks {
		if len(w.HandIns) == 0 || !w.Task.hasQuestions() {
			continue
		}
		for _, mark := range w.mark(w.HandIns[0]).Marks {
			q := findOrAdd(&questions, func(q Question) bool { return q.Text == mark.Question }, Question{Text: mark.Question, Mistakes: []Mistake{}})
			if mark.Right {
				q.Right++
				continue
			}
			q.Wrong++
			wrong := Mistake{Given: mark.Given, Answer: mark.Answer}
			if mark.Doubt != "" {
				wrong = Mistake{Given: string(mark.Doubt)} // no two pupils cite the same litters, but they may leave the same doubt
			}
			mistake := findOrAdd(&q.Mistakes, func(m Mistake) bool { return m.Given == wrong.Given && m.Answer == wrong.Answer }, wrong)
			mistake.Pupils = append(mistake.Pupils, w.Pupil.Name)
			slices.SortStableFunc(q.Mistakes, func(a, b Mistake) int { return len(b.Pupils) - len(a.Pupils) })
		}
	}
	return questions
}

func findOrAdd[T any](list *[]T, matches func(T) bool, fresh T) *T {
	at := slices.IndexFunc(*list, matches)
	if at < 0 {
		at, *list = len(*list), append(*list, fresh)
	}
	return &(*list)[at]
}
