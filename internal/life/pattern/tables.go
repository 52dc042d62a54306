package pattern

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/ruletable"
)

// A rule table can travel with its pattern: after the end of RLE, in a part of its own in a
// post, or in macrocell as comments with this before each line.
const tableComment = "#@"

// OnlyTable is the error for a file that has a rule table and no pattern.
type OnlyTable struct{ Table *life.Table }

func (o OnlyTable) Error() string {
	return fmt.Sprintf("this is the rule table %s, not a pattern: put it beside a pattern in that rule, or name its folder with --rules", o.Table.Name)
}

// onlyTable takes the outcome of reading such a file's table.
func onlyTable(table *life.Table, err error) error {
	if err != nil {
		return err
	}
	return invalid("%w", OnlyTable{table})
}

// An enclosedTable is the text of a table, and how many lines of its file come before it.
type enclosedTable struct {
	text   string
	before int
}

func (t enclosedTable) isNamed(name string) bool {
	return strings.EqualFold(ruletable.NameIn(t.text), name)
}

func (t enclosedTable) parse() (*life.Table, error) {
	table, err := ruletable.Parse(strings.Repeat("\n", t.before) + t.text) // so that errors name the file's lines
	if err != nil {
		return nil, placedError{fmt.Errorf("the table %.60s: %w", ruletable.NameIn(t.text), err)}
	}
	return table, nil
}

// enclosed finds a table by its name, and parses only the one that is wanted.
func enclosed(tables []enclosedTable) life.Tables {
	return func(name string) (*life.Table, error) {
		for _, t := range tables {
			if t.isNamed(name) {
				return t.parse()
			}
		}
		return nil, nil
	}
}

// cutTables returns a text with blank lines in place of its tables, and those.
func cutTables(text lines) (rest lines, tables []enclosedTable) {
	const mostTables = 100
	if !bytes.Contains(text.rest, []byte(ruletable.Start)) {
		return text, nil
	}
	rest = text
	rest.rest = make([]byte, 0, len(text.rest)+1)
	for line, ok := text.nextRaw(); ok; line, ok = text.nextRaw() {
		if start := tableStart(line); start >= 0 && len(tables) < mostTables {
			table := enclosedTable{before: text.number - 1}
			table.text, line = readTable(&text, line, start)
			tables = append(tables, table)
			rest.rest = append(rest.rest, bytes.Repeat(newline, text.number-1-table.before)...)
		}
		rest.rest = append(append(rest.rest, line...), '\n')
	}
	return rest, tables
}

// tableStart finds where a table begins in a line, after any quoting or code tag, or returns -1.
func tableStart(line []byte) int {
	before, after, found := bytes.Cut(line[:min(len(line), kilobyte)], []byte(ruletable.Start))
	opening := strings.ToLower(strings.Trim(string(before), "> \t"))
	isOpening := opening == "" || opening == tableComment || strings.HasSuffix(opening, "[code]") || strings.HasSuffix(opening, "<pre") || strings.HasSuffix(opening, "<code")
	if !found || !isOpening || len(bytes.TrimSpace(after)) == 0 || after[0] > ' ' {
		return -1
	}
	return len(before)
}

// readTable takes the lines of a table. It returns them, and what is left of the last one.
func readTable(text *lines, first []byte, start int) (table string, left []byte) {
	inComments, quoted := bytes.HasPrefix(first, []byte(tableComment)), bytes.HasPrefix(first, []byte(">"))
	taken := append(bytes.Clone(first[start:]), '\n')
	// Comments just before a pattern are the pattern's, and a post's words are nobody's.
	// So both are taken only when more of the table follows.
	sure, sureLength, hasTransitions, endsInWords := *text, len(taken), false, false
	variables := tableWords{}
	for raw, ok := text.nextRaw(); ok; raw, ok = text.nextRaw() {
		line, isComment := bytes.CutPrefix(raw, []byte(tableComment))
		if !inComments {
			line = raw
		}
		if quoted {
			line = bytes.TrimLeft(line, "> ")
		}
		line = bytes.TrimSpace(line)
		if at := closingCodeMark(line); at >= 0 && !inComments {
			return string(append(taken, line[:at]...)), line[at:]
		}
		// Before the transitions is free text, where a rule's author often shows a pattern.
		startsPattern := hasTransitions && (isRLEHeader(line) || hasPrefixFold(line, "[M2]"))
		if inComments && !isComment || startsPattern || tableStart(line) == 0 {
			*text = sure
			return string(taken[:sureLength]), nil
		}
		isWords := hasTransitions && variables.isSentence(line)
		endsInWords = endsInWords || isWords
		hasTransitions = hasTransitions || bytes.HasPrefix(line, []byte("@TABLE")) || bytes.HasPrefix(line, []byte("@TREE"))
		if taken = append(append(taken, line...), '\n'); inComments || len(line) > 0 && line[0] != '#' && !isWords {
			sure, sureLength, endsInWords = *text, len(taken), false
		}
	}
	if endsInWords {
		*text, taken = sure, taken[:sureLength]
	}
	return string(taken), nil
}

// tableWords is the names of a table's variables. It tells a post's words from the lines that can end a table.
type tableWords map[string]bool

// isSentence must see every line, in order.
func (variables tableWords) isSentence(line []byte) bool {
	line, _, _ = bytes.Cut(line, []byte("#"))
	if first, _ := utf8.DecodeRune(line); !unicode.IsLetter(first) {
		return false
	}
	words := strings.FieldsFunc(string(line), func(c rune) bool { return strings.ContainsRune(" \t,={}", c) })
	if words[0] == "var" && len(words) > 1 {
		variables[words[1]] = true
		return false
	}
	// A misspelt variable must be an error and not a sentence, and a transition has at least three commas.
	isTransition := variables[words[0]] || bytes.Count(line, []byte(",")) >= 3
	last, _ := utf8.DecodeLastRune(bytes.TrimSpace(line))
	return strings.ContainsRune(":.!?", last) || len(words) > 1 && !isTransition && !unicode.IsDigit(last) && !hasAny(line, "=")
}

func closingCodeMark(line []byte) int {
	if bytes.HasPrefix(line, []byte("```")) || string(line) == "~~~" {
		return 0
	}
	if len(line) == 0 || line[0] == '#' || !hasAny(line, "/") {
		return -1
	}
	for _, mark := range [...]string{"[/code]", "</code>", "</pre>"} {
		if at := bytes.Index(bytes.ToLower(line), []byte(mark)); at >= 0 {
			return min(at, len(line))
		}
	}
	return -1
}

// table writes the rule's table, unless it has none or that is built in.
func (o *output) table(p Pattern, prefix string) {
	table := p.Rule.Table()
	if table == nil {
		return
	}
	text := table.Source
	if p.BriefTable || !readsBack(text) {
		text = table.Brief
	}
	for line := range strings.Lines(text) {
		o.write([]byte(prefix + line))
	}
}

// readsBack reports whether all of a table's file would be taken for the table, if it followed a pattern.
func readsBack(source string) bool {
	_, tables := cutTables(lines{rest: []byte(source), work: unlimitedWork()})
	return len(tables) == 1 && tables[0].text == source
}
