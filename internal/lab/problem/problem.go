// Package problem generates the Lab's exercises: creatures with a hidden genotype, questions, and a key.
// A kind and a seed always give the same problem, so a link can share it with a class.
package problem

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/genetics"
)

// MaxAnswer is the most characters in an answer.
const MaxAnswer = 100

// Problem is one exercise, answers and all.
type Problem struct {
	Story      string
	Hint       string
	Crosses    []Cross  // those that the hint asks for, in its order
	Traits     []string // what to tally
	Stock      []Stock
	Family     []Member    // a chart to read, in place of stock
	Experiment *Experiment // or a population to run
	Questions  []Question
	Working    string // how the answers follow; part of the key

	weigh func([]Litter) Doubt
}

// Stock is a creature that a problem starts with.
type Stock struct {
	Name   string
	Genome genetics.Genome
}

// Cross is two of the stock, by their places in it, and how many young to ask for.
type Cross struct {
	A, B int
	Size int
}

// Question is a choice, or asks for litters or for a number. Its JSON leaves the answer out.
type Question struct {
	Text     string   `json:"text"`
	Choices  []string `json:"choices,omitempty"`
	Unit     string   `json:"unit,omitempty"`
	Evidence bool     `json:"evidence,omitempty"` // answered with the ids of litters, with spaces between

	answer    string
	low, high float64 // the numbers that count as right
}

func choice(text string, choices []string, right int) Question {
	return Question{Text: text, Choices: choices, answer: choices[right]}
}

func (q Question) accepts(given string) bool {
	if q.Choices != nil {
		return given == q.answer
	}
	number, ok := parseNumber(given)
	return ok && q.low <= number && number <= q.high
}

func parseNumber(text string) (float64, bool) {
	text = strings.TrimRight(strings.ToLower(text), "cm% ")
	number, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", "."), 64)
	return number, err == nil && !math.IsNaN(number)
}

// CheckForm reports an answer that is missing, or is not of the sort asked for.
func (p Problem) CheckForm(answers []string) error {
	if len(answers) != len(p.Questions) {
		return fault.New(fault.Invalid, "there are %d questions to answer", len(p.Questions))
	}
	for i, q := range p.Questions {
		if q.Choices != nil && !slices.Contains(q.Choices, answers[i]) {
			return fault.New(fault.Invalid, "choose an answer to question %d", i+1)
		}
		number, ok := parseNumber(answers[i])
		if q.Choices == nil && !q.Evidence && !ok {
			return fault.New(fault.Invalid, "question %d needs a number", i+1)
		}
		if q.Unit == "%" && number > 0 && number < 1 && !strings.Contains(answers[i], "%") {
			return fault.New(fault.Invalid, "question %d asks for a percentage: write %.4g, or %g%% if you mean less than 1%%", i+1, 100*number, number)
		}
	}
	return nil
}

// Key is a problem's answers.
type Key struct {
	Marks   []Mark `json:"marks"`
	Working string `json:"working"`
}

// Mark is one question's answer, and how a given one fared.
type Mark struct {
	Question string `json:"question"`
	Answer   string `json:"answer"`
	Given    string `json:"given,omitempty"`
	Right    bool   `json:"right,omitempty"`
	Doubt    Doubt  `json:"doubt,omitempty" ts:"string"`
}

// Key is the teacher's key.
func (p Problem) Key() Key { return p.Mark(nil, "") }

// Mark marks the answers given. The doubt is what [Problem.Weigh] made of any litters cited.
func (p Problem) Mark(given []string, doubt Doubt) Key {
	key := Key{Working: p.Working}
	for i, q := range p.Questions {
		mark := Mark{Question: q.Text, Answer: q.answer}
		if i < len(given) && given[i] != "" {
			mark.Given, mark.Right = given[i], q.accepts(given[i])
			if q.Evidence {
				mark.Right, mark.Doubt = doubt == "", doubt
			}
		}
		key.Marks = append(key.Marks, mark)
	}
	return key
}
