package genetics

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
)

// Attempt is a Punnett square as a pupil has filled it in. Gametes, and the letters in a box, may come in any order.
type Attempt struct {
	Rows    []string   `json:"rows"`
	Columns []string   `json:"columns"`
	Cells   [][]string `json:"cells"`
}

// Marking says which boxes of an [Attempt] are right.
type Marking struct {
	Rows    []bool   `json:"rows"`
	Columns []bool   `json:"columns"`
	Cells   [][]bool `json:"cells"`
	Right   bool     `json:"right"`  // all of them
	Advice  string   `json:"advice"` // on the first that is not
}

// Mark checks an attempt at s. A cell is right only under two gametes that are.
func (s Square) Mark(attempt Attempt) (Marking, error) {
	misfit := func(row []string) bool { return len(row) != len(s.Columns) }
	if len(attempt.Rows) != len(s.Rows) || len(attempt.Cells) != len(s.Rows) || misfit(attempt.Columns) || slices.ContainsFunc(attempt.Cells, misfit) {
		return Marking{}, fault.New(fault.Invalid, "this square has %d rows and %d columns", len(s.Rows), len(s.Columns))
	}
	var m Marking
	m.Rows = m.markGametes(attempt.Rows, s.Rows, "first")
	m.Columns = m.markGametes(attempt.Columns, s.Columns, "second")
	for row, cells := range attempt.Cells {
		marks := make([]bool, len(cells))
		for column, cell := range cells {
			first, second := attempt.Rows[row], attempt.Columns[column]
			if marks[column] = m.Rows[row] && m.Columns[column] && letters(cell) == letters(first+second); !marks[column] {
				m.advise("The young in row %d, column %d gets all that is in its row's gamete, and all that is in its column's.", row+1, column+1)
			}
		}
		m.Cells = append(m.Cells, marks)
	}
	m.Right = m.Advice == ""
	return m, nil
}

func (m *Marking) markGametes(given []string, gametes []Chance, parent string) []bool {
	marks := make([]bool, len(given))
	for i, text := range given {
		same := func(other string) bool { return letters(other) == letters(text) }
		switch {
		case !slices.ContainsFunc(gametes, func(g Chance) bool { return same(g.Label) }):
			m.advise("Each gamete of the %s parent has one of that parent's two letters for every gene. Capitals matter.", parent)
		case slices.ContainsFunc(given[:i], same):
			m.advise("Write each different gamete of the %s parent once.", parent)
		default:
			marks[i] = true
		}
	}
	return marks
}

func (m *Marking) advise(format string, args ...any) {
	if m.Advice == "" {
		m.Advice = fmt.Sprintf(format, args...)
	}
}

// letters is text without its spaces, sorted.
func letters(text string) string {
	return string(slices.Sorted(slices.Values([]rune(strings.Join(strings.Fields(text), "")))))
}
