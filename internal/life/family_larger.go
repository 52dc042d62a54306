package life

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// MaxRange is how far away a neighbour can be under Larger than Life.
const MaxRange = 500

// maxFilledGrid is the most cells in a grid whose empty space comes alive.
const maxFilledGrid = 100_000_000

// Shape is a neighbourhood of any range, as its letter after the N of a rule.
type Shape byte

// The shapes.
const (
	Square  Shape = 'M' // Moore's
	Diamond Shape = 'N' // von Neumann's
	Circle  Shape = 'C'
)

// Larger is a Larger than Life rule, apart from its number of states.
type Larger struct {
	Range int
	Shape Shape
	// Birth and Survival are counts of the neighbours in state 1, never with the cell itself.
	Birth, Survival Counts
}

// Counts is some spans of whole numbers, each as its first and last.
type Counts [][2]int

// Has reports whether a count is in any span.
func (c Counts) Has(count int) bool {
	return slices.ContainsFunc(c, func(span [2]int) bool { return span[0] <= count && count <= span[1] })
}

// Reach is how far the neighbourhood goes to each side, in a row that is dy away.
func (l Larger) Reach(dy int) int {
	reach := l.Range
	switch l.Shape {
	case Diamond:
		reach -= max(dy, -dy)
	case Circle: // nearer than the range and a half
		for reach*reach+dy*dy > l.Range*(l.Range+1) {
			reach--
		}
	}
	return reach
}

// Size is how many cells the neighbourhood has, with the middle one.
func (l Larger) Size() (cells int) {
	for dy := -l.Range; dy <= l.Range; dy++ {
		cells += 2*l.Reach(dy) + 1
	}
	return cells
}

// Larger returns the parts of a [LargerThanLife] rule.
func (r Rule) Larger() Larger {
	written, _ := readLarger(r.spelling) // it was read before
	return written.withoutMiddle()
}

type largerFamily struct{ familyDefaults }

func (largerFamily) parse(text string) (Rule, bool, error) {
	if !strings.Contains(text, ",") || text[0]|0x20 != 'r' && !evansSpelling().MatchString(text) {
		return Rule{}, false, nil
	}
	rule, err := parseLarger(text)
	return rule, true, err
}

func (largerFamily) spell(r Rule) string                 { return r.spelling }
func (largerFamily) rangeOne() bool                      { return false }
func (largerFamily) transition(Rule) func(*Around) State { return nil }
func (largerFamily) symmetric(Rule, Turn) bool           { return true }
func (largerFamily) hasLiveState() bool                  { return true }
func (largerFamily) palette(r Rule) []Style              { return fadingStyles(r.States()) }
func (largerFamily) check(r Rule) error                  { return r.Larger().checkGrid(r.grid) }

// largerText is a rule as it is written, in Golly's notation or the later one, HROT.
type largerText struct {
	Larger
	states       int
	countsMiddle bool
	golly        bool
}

var (
	largerSpelling = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^R(\d+),C(\d+),(?:M([01]),)?S([\d.,-]*),B([\d.,-]*?)(?:,N(.+))?$`)
	})
	// Kellie Evans wrote a range, the limits for birth and those for survival.
	evansSpelling = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+),(\d+),(\d+),(\d+),(\d+)$`) })
)

func readLarger(text string) (l largerText, err error) {
	text = evansSpelling().ReplaceAllString(strings.ToUpper(text), "R$1,C0,M1,S$4..$5,B$2..$3,NM")
	parts := largerSpelling().FindStringSubmatch(text)
	if parts == nil {
		return l, errors.New("a Larger than Life rule is written as R5,C0,M1,S34..58,B34..45,NM or R2,C2,S6-9,B7-8")
	}
	l.Range, _ = strconv.Atoi(parts[1]) // one that is too large comes back as the largest int
	l.states, _ = strconv.Atoi(parts[2])
	l.states, l.countsMiddle, l.golly, l.Shape = max(l.states, 2), parts[3] == "1", parts[3] != "", Square
	switch shape := parts[6]; {
	case l.Range < 1 || l.Range > MaxRange:
		return l, fmt.Errorf("the range must be from 1 to %d", MaxRange)
	case l.states > MaxStates:
		return l, errTooManyStates
	case shape == string(Diamond) || shape == string(Circle):
		l.Shape = Shape(shape[0])
	case shape != "" && shape != string(Square):
		return l, fmt.Errorf("%s is not supported: only NM (Moore), NN (von Neumann) and NC (circular) are", otherNeighbourhood(shape[0]))
	}
	if l.Survival, err = readCounts(parts[4], l.Size()); err == nil {
		l.Birth, err = readCounts(parts[5], l.Size())
	}
	return l, err
}

func otherNeighbourhood(letter byte) string {
	name, known := map[byte]string{
		'+': "cross", 'X': "saltire", '*': "star", '2': "L2", 'B': "checkerboard", 'D': "aligned checkerboard", '#': "hash",
		'H': "hexagonal", '3': "tripod", 'A': "asterisk", 'L': "triangular", 'G': "Gaussian", 'W': "weighted", '@': "custom", 'F': "far",
	}[letter]
	if !known {
		return fmt.Sprintf("the neighbourhood N%c", letter)
	}
	return fmt.Sprintf("the %s neighbourhood (N%c)", name, letter)
}

// readCounts reads "34..58" or "5-9,12".
func readCounts(text string, most int) (counts Counts, err error) {
	for item := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ',' }) {
		firstText, lastText, isSpan := strings.Cut(strings.Replace(item, "..", "-", 1), "-")
		if !isSpan {
			lastText = firstText
		}
		first, firstErr := strconv.Atoi(firstText)
		last, lastErr := strconv.Atoi(lastText)
		if firstErr != nil || lastErr != nil || first > last || last > most {
			return nil, fmt.Errorf("%.20q is not a count or a span of counts from 0 to %d, the size of the neighbourhood", item, most)
		}
		counts = append(counts, [2]int{first, last})
	}
	return counts, nil
}

func (l largerText) withoutMiddle() Larger {
	if l.countsMiddle {
		l.Survival = slices.Clone(l.Survival)
		for i, span := range l.Survival {
			l.Survival[i] = [2]int{max(span[0]-1, 0), span[1] - 1}
		}
	}
	return l.Larger
}

// String keeps the notation, since a rule is known by its numbers, and the two notations count differently.
func (l largerText) String() string {
	if l.golly && len(l.Birth) == 1 && len(l.Survival) == 1 {
		states, middle := l.states, 0
		if states == 2 {
			states = 0
		}
		if l.countsMiddle {
			middle = 1
		}
		return fmt.Sprintf("R%d,C%d,M%d,S%d..%d,B%d..%d,N%c", l.Range, states, middle, l.Survival[0][0], l.Survival[0][1], l.Birth[0][0], l.Birth[0][1], l.Shape)
	}
	text := fmt.Sprintf("R%d,C%d,S%v,B%v", l.Range, l.states, l.withoutMiddle().Survival, l.Birth)
	if l.Shape != Square {
		text += ",N" + string(l.Shape)
	}
	return text
}

func (c Counts) String() string {
	var items []string
	for _, span := range c {
		if span[0] == span[1] {
			items = append(items, strconv.Itoa(span[0]))
		} else if span[0] < span[1] {
			items = append(items, fmt.Sprintf("%d-%d", span[0], span[1]))
		}
	}
	return strings.Join(items, ",")
}

// parseLarger gives a rule of range one as the Life-like or Generations rule that it is. One with B0 stays,
// since here its cells are stored as they are, and not as they differ from the background.
func parseLarger(text string) (Rule, error) {
	written, err := readLarger(text)
	if err != nil {
		return Rule{}, err
	}
	l := written.withoutMiddle()
	if l.Range > 1 || l.Birth.Has(0) {
		return Rule{family: LargerThanLife, extraStates: uint8(written.states - 2), spelling: written.String()}, nil
	}
	neighbours := moore()
	if l.Shape == Diamond {
		neighbours = vonNeumann()
	}
	return neighbours.totalistic(l.Birth.bits(), l.Survival.bits()).withStates(written.states), nil
}

func (c Counts) bits() (set uint16) {
	for count := range len(moore().ring) + 1 {
		if c.Has(count) {
			set |= 1 << count
		}
	}
	return set
}

// checkGrid refuses a grid that the rule cannot run on.
func (l Larger) checkGrid(g Grid) error {
	width, height := g.Sides()
	switch {
	case g.Twisted():
		return errors.New("a Larger than Life rule runs on the plane, a plain torus or a walled grid")
	case min(width, height) < int64(2*l.Range):
		return fmt.Errorf("each side of the grid must be at least twice the range, %d", 2*l.Range)
	case l.Birth.Has(0) && (g.Endless() || width*height > maxFilledGrid):
		return fmt.Errorf("with B0, a Larger than Life rule needs a grid of at most %d cells, such as :T200,200", maxFilledGrid)
	}
	return nil
}
