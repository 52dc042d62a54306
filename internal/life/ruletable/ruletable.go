// Package ruletable reads Golly's rule files. One is a name and some sections:
//
//	@RULE Sparks
//	@TABLE      or @TREE
//	@COLORS
//	@NAMES
//
// Any other section, such as @ICONS, is kept with the file and plays no part.
package ruletable

import (
	"crypto/sha256"
	"fmt"
	"image/color"
	"path"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"weak"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/textfile"
)

// MaxBytes is the size of the largest rule file.
const MaxBytes = 16 << 20

// Start is how a rule file begins.
const Start = "@RULE"

// A line is one of a section's, without its comment.
type line struct {
	number int
	text   string
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.number, invalid(format, args...))
}

func invalid(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }

// TooLarge is the error for a file that is past [MaxBytes].
func TooLarge() error {
	return fault.New(fault.TooLarge, "the rule file is past the limit of %d MB", MaxBytes>>20)
}

// NameIn returns the name that a rule file gives itself, which is empty if the text is no rule file.
func NameIn(text string) string {
	for raw := range strings.Lines(text) {
		words := strings.Fields(raw)
		if len(words) > 1 && words[0] == Start {
			return words[1]
		}
		if len(words) > 0 && words[0][0] != '#' {
			break
		}
	}
	return ""
}

// Extensions are those of the files that hold a table, the best first. The older two are a single section, with no name.
func Extensions() []string { return []string{".rule", ".table", ".tree"} }

// ParseFile reads a file whose name ends in one of the [Extensions]. Its errors name the file.
func ParseFile(name string, data []byte) (*life.Table, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("%s: %w", name, TooLarge())
	}
	text, extension := string(textfile.Clean(data).Bytes), path.Ext(name)
	if !strings.EqualFold(extension, ".rule") {
		text = fmt.Sprintf("%s %s\n@%s\n%s", Start, strings.TrimSuffix(name, extension), strings.ToUpper(extension[1:]), text)
	}
	table, err := Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return table, nil
}

// inUse has the tables that something still holds, by the hash of their text.
// Reading a text again gives the same table, so that its rules are == and its memory is shared.
var inUse sync.Map

// Parse reads a rule file, which has been through package textfile.
func Parse(text string) (*life.Table, error) {
	if len(text) > MaxBytes {
		return nil, TooLarge()
	}
	source := tidy(text)
	key := sha256.Sum256([]byte(source))
	if known, ok := inUse.Load(key); ok {
		if table := known.(weak.Pointer[life.Table]).Value(); table != nil {
			return table, nil
		}
	}
	table, err := parse(text)
	if err != nil {
		return nil, err
	}
	table.Source = source
	table.Bytes += int64(len(source) + len(table.Brief))
	pointer := weak.Make(table)
	inUse.Store(key, pointer)
	runtime.AddCleanup(table, func(key [sha256.Size]byte) { inUse.CompareAndDelete(key, pointer) }, key)
	return table, nil
}

// tidy drops what a file might gain or lose on its way through another: space around its lines, and all before its start.
func tidy(text string) string {
	var tidied strings.Builder
	for raw := range strings.Lines(text) {
		if raw = strings.TrimSpace(raw); tidied.Len() > 0 || strings.HasPrefix(raw, Start) {
			tidied.WriteString(raw + "\n")
		}
	}
	return strings.TrimSpace(tidied.String()) + "\n"
}

func parse(text string) (*life.Table, error) {
	table := &life.Table{Name: NameIn(text), Names: map[life.State]string{}, Colours: map[life.State]color.RGBA{}}
	if !life.IsTableName(table.Name) {
		return nil, invalid("a rule file begins with %s and a name of letters, digits, - and _", Start)
	}
	sections, transitions := splitSections(text)
	var err error
	switch transitions {
	case "@TABLE":
		err = readTable(table, sections[transitions])
	case "@TREE":
		err = readTree(table, sections[transitions])
	default:
		err = invalid("the rule file has no @TABLE or @TREE")
	}
	if err != nil {
		return nil, err
	}
	if table.Next(new(life.Around)) != 0 {
		return nil, invalid("the table brings empty space to life, which is not supported")
	}
	if table.Tree != nil {
		table.Bytes += 4 * int64(len(table.Tree.Choices))
	}
	readColours(table, sections["@COLORS"])
	readNames(table, sections["@NAMES"])

	var brief strings.Builder
	fmt.Fprintln(&brief, Start, table.Name)
	for _, name := range []string{transitions, "@COLORS", "@NAMES"} {
		for i, l := range sections[name] {
			if i == 0 {
				fmt.Fprintln(&brief, name)
			}
			fmt.Fprintln(&brief, l.text)
		}
	}
	table.Brief = brief.String()
	return table, nil
}

// splitSections returns the first section of each name, and which of @TABLE and @TREE came first.
func splitSections(text string) (sections map[string][]line, transitions string) {
	sections = map[string][]line{}
	current, number := "", 0
	for raw := range strings.Lines(text) {
		number++
		content, _, _ := strings.Cut(raw, "#")
		switch content = strings.TrimSpace(content); {
		case len(content) > 1 && content[0] == '@' && content[1] >= 'A' && content[1] <= 'Z':
			current = strings.Fields(content)[0]
			if _, seen := sections[current]; seen {
				current = ""
			} else if sections[current] = nil; transitions == "" && (current == "@TABLE" || current == "@TREE") {
				transitions = current
			}
		case content != "" && (current == transitions || current == "@COLORS" || current == "@NAMES"):
			sections[current] = append(sections[current], line{number, content})
		}
	}
	return sections, transitions
}

// readColours takes a state and its red, green and blue, or two colours for states 1 and last and a gradient between.
// Like Golly, it passes over any other line.
func readColours(table *life.Table, lines []line) {
	for _, l := range lines {
		var n []uint8
		for word := range strings.FieldsFuncSeq(l.text, isSeparator) {
			number, err := strconv.ParseUint(word, 10, 8)
			if err != nil {
				break
			}
			n = append(n, uint8(number))
		}
		switch {
		case len(n) >= 6:
			for state := 1; state < table.States; state++ {
				between := func(i int) uint8 { return uint8(int(n[i]) + (int(n[3+i])-int(n[i]))*(state-1)/max(table.States-2, 1)) }
				table.Colours[life.State(state)] = color.RGBA{between(0), between(1), between(2), 0xff}
			}
		case len(n) >= 4:
			table.Colours[n[0]] = color.RGBA{n[1], n[2], n[3], 0xff}
		}
	}
}

func readNames(table *life.Table, lines []line) {
	for _, l := range lines {
		words := strings.Fields(l.text)
		if state, err := strconv.ParseUint(strings.TrimRight(words[0], ":"), 10, 8); err == nil {
			table.Names[life.State(state)] = fmt.Sprintf("%.60s", strings.Join(words[1:], " "))
		}
	}
}

func isSeparator(r rune) bool { return r == ' ' || r == '\t' || r == ',' }

// setting reads a line such as "n_states:4" or "num_nodes=17". The key is in lower case.
func (l line) setting() (key, value string, ok bool) {
	at := strings.IndexAny(l.text, ":=")
	if at < 0 {
		return "", "", false
	}
	return strings.ToLower(strings.TrimSpace(l.text[:at])), strings.TrimSpace(l.text[at+1:]), true
}

func (l line) stateCount(value string) (int, error) {
	states, err := strconv.Atoi(value)
	if err != nil || states < 2 || states > life.MaxStates {
		return 0, l.errorf("a rule has from 2 to %d states, not %.20q", life.MaxStates, value)
	}
	return states, nil
}

// bitOf is the bit of [life.Table.Neighbours] for an index into [life.Around].
func bitOf(cell int) uint16 { return 1 << (len(life.Around{}) - 1 - cell) }

// The indices into [life.Around].
const (
	northWest = iota
	north
	northEast
	west
	middle
	east
	southWest
	south
	southEast
)
