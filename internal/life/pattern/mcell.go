package pattern

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/vivarium/vivarium/internal/life"
)

// MCell is tagged lines, of which those with #L hold runs (see runs.go):
//
//	#MCell 4.20
//	#GAME Life
//	#RULE 23/3
//	#BOARD 60x40
//	#WRAP 1
//	#L .A$..A$3A

type mcell struct {
	*draft
	game, rule string
	gollyRule  string // which a line for Golly gives in place of those two
	board      string // as in "60x40"
	wraps      bool
	coloured   bool   // its letters may be ages, and not states
	runs       []byte // with a line end for every line of the file
}

func readMCell(d *draft, text lines) error {
	m, start := mcell{draft: d, game: "Life"}, text
	for raw, ok := text.nextRaw(); ok; raw, ok = text.nextRaw() {
		m.readLine(cutWord(bytes.TrimSpace(raw)))
		m.runs = append(m.runs, '\n')
	}
	if err := m.applySettings(); err != nil {
		return err
	}
	if m.coloured && d.written != nil && d.written.States() == 2 {
		m.runs = bytes.Map(withoutAge, m.runs)
	}
	decoder := newRunDecoder(d, 0, 0)
	decoder.lettered = hasAny(m.runs, "B") // which here is never a dead cell
	if d.written == nil || d.written.States() > 2 {
		decoder.lettered, decoder.firstPrefix = true, 'a'
	}
	if end, err := decoder.draw(m.runs); err != nil {
		return atLine(start.number+1+bytes.Count(m.runs[:end], newline), err)
	}
	return d.buildUnplaced()
}

func withoutAge(letter rune) rune {
	if letter > 'A' && letter <= 'X' {
		return 'A'
	}
	return letter
}

func cutWord(line []byte) (word string, rest []byte) {
	first, rest, _ := bytes.Cut(line, []byte(" "))
	return strings.ToUpper(string(first)), bytes.TrimSpace(rest)
}

func (m *mcell) readLine(word string, value []byte) {
	switch word {
	case "#L":
		m.runs = append(m.runs, value...)
	case "#GAME":
		m.game = string(value)
	case "#RULE":
		if len(m.rule) < mostMCellRuleBytes {
			m.rule += string(value) // a long one takes several lines
		}
	case "#GOLLY":
		m.gollyRule = string(value)
	case "#BOARD":
		m.board = string(value)
	case "#WRAP":
		m.wraps = string(value) != "0"
	case "#CCOLORS":
		m.coloured = true
	case "#D":
		m.addDescription(string(value))
	case "#N":
		m.Name = string(value)
	}
}

func (m *mcell) applySettings() error {
	rule, table, err := m.gollyRule, (*life.Table)(nil), error(nil)
	if rule == "" {
		rule, table, err = translateMCellRule(m.game, m.rule)
	}
	if err != nil && !m.ruleFixed {
		return err
	}
	if table != nil {
		m.ownTables = func(string) (*life.Table, error) { return table, nil }
	}
	switch rule = cmp.Or(rule, m.game); {
	case m.board == "" || strings.Contains(rule, ":"):
		return m.setRule(rule)
	case m.wraps:
		return m.setRule(rule + ":T" + m.board)
	default:
		return m.setRule(rule + ":P" + m.board)
	}
}
