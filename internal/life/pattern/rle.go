package pattern

import (
	"bytes"
	"cmp"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/vivarium/vivarium/internal/life"
)

// RLE is comments, a header, and rows of runs (see runs.go):
//
//	#CXRLE Pos=-1,-1 Gen=4
//	#N Glider
//	x = 3, y = 3, rule = B3/S23
//	bo$2bo$3o!

type rleHeader struct {
	line          int // where it is, or 0 if there is none
	width, height int64
	corner        *life.Point // from #CXRLE, which comes before any other
	otherCorner   *life.Point
}

// cutKey reads `key =` from the front of text.
func cutKey(text []byte) (key string, rest []byte, ok bool) {
	const longestKey = 16
	text = bytes.TrimLeft(text, " \t\n,;")
	name, _, found := bytes.Cut(text[:min(len(text), longestKey)], []byte("="))
	key = strings.ToLower(strings.TrimRight(string(name), " \t"))
	if !found || key == "" || strings.Trim(key, "abcdefghijklmnopqrstuvwxyz") != "" || strings.ContainsAny(key, " \n$!") {
		return "", text, false
	}
	return key, bytes.TrimLeft(text[len(name)+1:], " \t"), true
}

func isRLEHeader(line []byte) bool {
	key, rest, ok := cutKey(line)
	if key != "x" && key != "y" {
		return key == "rule"
	}
	// What follows the numbers tells a header from a sentence about x and y.
	for ; ok && (key == "x" || key == "y"); key, rest, ok = cutKey(rest) {
		rest = bytes.TrimLeft(rest, "-0123456789")
	}
	return ok || len(rest) == 0 || rest[0] == '#' || fraction(rest, runAlphabet) == 1
}

var headerAfterProse = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)x *= *\d+ *, *y *= *\d+ *, *rule *=`)
})

// rleHeaderWithin finds a whole header that shares its line with other words.
func rleHeaderWithin(line []byte) int {
	if line = line[:min(len(line), kilobyte)]; bytes.IndexByte(line, '=') >= 0 {
		if at := headerAfterProse().FindIndex(line); at != nil {
			return at[0]
		}
	}
	return -1
}

func (h rleHeader) readRLE(d *draft, text lines) error {
	if err := h.read(d, &text); err != nil {
		return err
	}
	if h.corner = cmp.Or(h.corner, h.otherCorner); h.corner == nil && h.line == 0 {
		return readRLEBody(d, text, 0, 0, d.buildUnplaced)
	}
	corner := d.defaultCorner(h.width, h.height)
	if h.corner != nil {
		corner = *h.corner
	}
	if nearOrigin(corner) {
		return readRLEBody(d, text, corner.X.Int64(), corner.Y.Int64(), d.build)
	}
	if err := readRLEBody(d, text, 0, 0, d.build); err != nil {
		return err
	}
	return d.translate(corner)
}

func nearOrigin(p life.Point) bool {
	limit := big.NewInt(maxExtent)
	return p.X.CmpAbs(limit) < 0 && p.Y.CmpAbs(limit) < 0
}

// read takes comments and `key = value` pairs, and stops at the first run.
func (h *rleHeader) read(d *draft, text *lines) error {
	for {
		*text = text.skip(len(text.rest) - len(bytes.TrimLeft(text.rest, " \t\n,;")))
		var err error
		number := text.number + 1
		if key, value, ok := cutKey(text.rest); ok && number >= h.line {
			length := valueLength(key, value)
			err = h.setKey(d, key, string(value[:length]))
			text.rest = value[length:]
			err = cmp.Or(err, d.work.Add(len(key)+length))
		} else if len(text.rest) > 0 && (text.rest[0] == '#' || number < h.line || h.line == 0 && isNote(*text)) {
			line, _ := text.next()
			err = h.readComment(d, line)
		} else {
			return nil
		}
		if err != nil {
			return atLine(number, err)
		}
	}
}

// isNote tells a plaintext-style comment from the "!" that ends an empty pattern.
func isNote(text lines) bool {
	line, _ := text.next()
	return len(line) > 1 && line[0] == '!'
}

// valueLength finds where a value ends. A rule may hold spaces and commas, and
// when a paste has lost its line ends, the runs follow on the same line.
func valueLength(key string, text []byte) int {
	if key != "rule" {
		return len(text) - len(bytes.TrimLeft(text, "-0123456789"))
	}
	for i, c := range text {
		if c == '\n' || c == '#' {
			return i
		}
		if c == ' ' || c == '\t' || c == ',' || c == ';' {
			word := text[i+1 : min(len(text), i+kilobyte)]
			if end := bytes.IndexAny(word, " \t\n"); end >= 0 {
				word = word[:end]
			}
			_, _, isKey := cutKey(text[i:min(len(text), i+kilobyte)])
			if isKey || bytes.ContainsAny(word, "$!") || fraction(word, runAlphabet) == 1 && bytes.ContainsRune(word, 'o') {
				return i
			}
		}
		if i > kilobyte {
			return i // no rule is so long
		}
	}
	return len(text)
}

func (h *rleHeader) setKey(d *draft, key, value string) error {
	size, _ := strconv.ParseInt(value, 10, 64) // it only centres the pattern, and is often wrong
	switch key {
	case "x":
		h.width = size
	case "y":
		h.height = size
	case "h", "v":
		at, ok := parseInteger(value)
		if !ok {
			return invalid("%s = %.40s is not a whole number", key, value)
		}
		if h.otherCorner = cmp.Or(h.otherCorner, new(life.Pt(0, 0))); key == "h" {
			h.otherCorner.X = at
		} else {
			h.otherCorner.Y = at
		}
	case "rule":
		return d.setRule(value)
	}
	return nil
}

func (h *rleHeader) readComment(d *draft, line []byte) error {
	const extended = "#CXRLE"
	switch tag, text := cutTag(line); {
	case line[0] == '!':
		d.addDescription(string(line[1:]))
	case line[0] != '#': // the end of a comment that a mail program has wrapped
		d.addComment(string(line))
	case hasPrefixFold(line, extended):
		return h.readExtended(d, line[len(extended):])
	case (tag == 'R' || tag == 'P') && fraction([]byte(text), "-+,0123456789") == 1 && strings.Count(text, ",") <= 1:
		if corner, ok := parsePoint(strings.Join(strings.Fields(strings.ReplaceAll(text, ",", " ")), ",")); ok {
			h.otherCorner = &corner
		}
	case tag == 'R' && strings.HasPrefix(text, " "):
		return d.setRule(text)
	default:
		d.addTagged(line)
	}
	return nil
}

// readExtended reads "Pos=-7,40 Gen=100".
func (h *rleHeader) readExtended(d *draft, text []byte) error {
	for {
		key, rest, ok := cutKey(text)
		if !ok {
			return nil
		}
		text = bytes.TrimLeft(rest, "+-0123456789, \t")
		value := strings.Trim(string(rest[:len(rest)-len(text)]), ", \t")
		switch key {
		case "gen":
			if err := d.setGeneration(value); err != nil {
				return err
			}
		case "pos":
			corner, ok := parsePoint(value)
			if !ok {
				return invalid("Pos=%.40s is not a position such as Pos=-7,40", value)
			}
			h.corner = &corner
		}
	}
}

func parsePoint(text string) (p life.Point, ok bool) {
	xText, yText, _ := strings.Cut(text, ",")
	x, xOK := parseInteger(strings.TrimSpace(xText))
	y, yOK := parseInteger(strings.TrimSpace(yText))
	return life.Point{X: x, Y: y}, xOK && yOK
}

func readRLEBody(d *draft, text lines, left, top int64, build func() error) error {
	decoder := newRunDecoder(d, left, top)
	if decoder.lettered = d.hasLetters(text.rest); !decoder.lettered && d.written == nil {
		d.written = new(d.Rule) // so that a stray capital is a mistake, and not a state
	}
	end, err := decoder.draw(text.rest)
	if err != nil {
		return atLine(text.skip(end).number+1, err)
	}
	if end == len(text.rest) {
		if d.drawn == 0 {
			return invalid("the pattern is cut short: it has no live cells, and no ! at its end")
		}
		d.warn("the pattern does not end with !, so it may be cut short")
	} else {
		readTrailingText(d, text.skip(end+len("!")))
	}
	return build()
}

// readTrailingText keeps what follows the pattern as comments, as Golly does.
func readTrailingText(d *draft, text lines) {
	for line := range text.all {
		switch {
		case isRLEHeader(line):
			d.warn("a second pattern starts on line %d; only the first was read", text.number)
			return
		case line[0] == '#':
			d.addTagged(line)
		default:
			d.addComment(string(line))
		}
	}
}

func writeRLE(out *output, p Pattern) error {
	runs, bounds, err := out.listed(p.Cells)
	if err != nil {
		return err
	}
	// Golly sees this line only if it is the first.
	if p.Generation.Sign() != 0 {
		out.linef("#CXRLE Pos=%v,%v Gen=%v", bounds.X, bounds.Y, p.Generation)
	} else if !bounds.Min().Equal(life.Pt(0, 0)) || p.Rule.Grid().Bounded() {
		out.linef("#CXRLE Pos=%v,%v", bounds.X, bounds.Y)
	}
	out.describe(p, "#N ", "#O ", "#C ")
	out.linef("x = %v, y = %v, rule = %v", bounds.Width, bounds.Height, p.Rule)
	writeRuns(out, runs, hasLetters(p.Rule))
	out.table(p, "")
	return out.err
}
