package pattern

import (
	"bytes"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/life"
)

// Plaintext is a picture:
//
//	!Name: Glider
//	.O
//	..O
//	OOO
//
// People draw with other characters too, so a scan of the whole picture comes
// first, to learn which they chose.

const (
	liveMarks    = "Oo*1Xx@#"
	pictureMarks = liveMarks + ".0"
	separators   = " \t,;[]"
)

func isPictureRow(line []byte) bool {
	return fraction(line, pictureMarks+separators) == 1 && bytes.ContainsAny(line, pictureMarks)
}

// isProse tells words from a row of cells with a mistake in it.
func isProse(line []byte) bool {
	return fraction(line, pictureMarks) < 0.5 && !isPictureRow(line) && !isDamagedRow(line)
}

type pictureStats struct {
	used        [256]bool // the characters in the rows
	rows, prose int
	labelled    bool // there is a ! comment
	hashIsCell  bool // rather than the start of a comment
	indent      int  // that all rows share
}

func scanPicture(text lines) pictureStats {
	s := pictureStats{indent: math.MaxInt}
	for probe := text; !s.hashIsCell && len(probe.rest) > 0; {
		line, _ := probe.next()
		s.hashIsCell = bytes.ContainsRune(line, '#') && bytes.ContainsRune(line, '.') && fraction(line, "#.") == 1
	}
	for raw, ok := text.nextRaw(); ok; raw, ok = text.nextRaw() {
		switch line := bytes.TrimSpace(raw); {
		case len(line) == 0:
		case s.isComment(line):
			s.labelled = s.labelled || line[0] == '!' && s.rows+s.prose == 0
		case isProse(line):
			s.prose++
		default:
			s.rows++
			s.indent = min(s.indent, len(raw)-len(bytes.TrimLeft(raw, " \t")))
			for _, c := range line {
				s.used[c] = true
			}
		}
	}
	return s
}

func (s *pictureStats) isComment(line []byte) bool {
	return isComment(line) && (!s.hashIsCell || !isPictureRow(line) && !isDamagedRow(line))
}

func (s *pictureStats) uses(characters string) bool {
	return slices.ContainsFunc([]byte(characters), func(c byte) bool { return s.used[c] })
}

// zeroIsAlive is true of pictures typed with 0 for O.
func (s *pictureStats) zeroIsAlive() bool { return s.uses(".") && s.uses("0") && !s.uses("1") }

// isPicture reports whether the rows are a picture, and not a few marks in a letter.
func (s pictureStats) isPicture() bool {
	alive := s.uses(liveMarks) || s.zeroIsAlive()
	switch {
	case s.uses("23456789"):
		return s.labelled
	case s.prose > 0:
		return s.rows > 1 && alive && s.uses(".0") && s.uses(".") != s.uses("1")
	}
	return s.rows > 0 && (alive || s.labelled)
}

func readPlaintext(d *draft, text lines) error {
	s := scanPicture(text)
	var y int64
	var started, commented bool
	endedAt := 0 // the line of prose that follows the picture
	for raw, ok := text.nextRaw(); ok; raw, ok = text.nextRaw() {
		var err error
		switch line := bytes.TrimSpace(raw); {
		case len(line) == 0:
			if started || commented { // Golly counts blank rows from the first comment on
				y++
			}
		case s.isComment(line):
			commented = true
			err = readPlaintextComment(d, line)
		case isProse(line):
			if started && endedAt == 0 {
				endedAt = text.number
			}
		case endedAt > 0:
			return atLine(endedAt, invalid("this is not a row of cells, but more rows follow it"))
		default:
			started = true
			err = s.drawRow(d, raw[s.indent:], 0, y)
			y++
		}
		if err != nil {
			return text.withLine(err)
		}
	}
	if s.prose > 0 {
		d.warn("the words around the picture were passed over")
	}
	return d.buildUnplaced()
}

func readPlaintextComment(d *draft, line []byte) error {
	if line[0] == '#' {
		d.addTagged(line)
		return nil
	}
	text := string(line[1:])
	if rule, ok := cutLabel(text, "Rule"); ok && !d.HasRule {
		return d.setRule(rule)
	}
	d.addDescription(text)
	return nil
}

// drawRow draws one row of a picture from (x, y).
func (s *pictureStats) drawRow(d *draft, row []byte, x, y int64) error {
	spaceIsDead, zeroIsAlive := !s.uses(".01"), s.zeroIsAlive()
	for i, c := range row {
		if err := d.work.Add(1); err != nil {
			return err
		}
		switch {
		case c == '.' || c == '0' && !zeroIsAlive || c == ' ' && spaceIsDead:
			x++
		case c == '0' || strings.IndexByte(liveMarks, c) >= 0:
			if err := d.drawRow(x, y, 1); err != nil {
				return err
			}
			x++
		case strings.IndexByte(separators, c) < 0:
			return strayCharacter(row[i:], "a picture of cells")
		}
	}
	return nil
}

func writePlaintext(out *output, p Pattern) error {
	runs, _, err := out.listed(inTwoStates(p.World))
	if err != nil {
		return err
	}
	if plaintextSize(out, runs) > float64(out.limits.UnpackedBytes) {
		return fmt.Errorf("%w; RLE and macrocell are smaller", tooManyBytes("the pattern as plaintext", out.limits.UnpackedBytes))
	}
	out.labelled("!Name: ", p.Name)
	// A comment might pass for the rule, and Golly needs one line of some kind.
	if p.Rule != life.Conway() || p.Name == "" || len(p.Comments) > 0 {
		out.labelled("!Rule: ", p.Rule.String())
	}
	p.Name = ""
	out.describe(p, "", "!Author: ", "!")

	dots, marks := bytes.Repeat([]byte("."), kilobyte), bytes.Repeat([]byte("O"), kilobyte)
	var x, y int64
	endRow := func() {
		if x == 0 {
			out.repeat(dots, 1) // a blank line is too easily lost
		}
		out.line(nil)
		x, y = 0, y+1
	}
	for run := range runs {
		for y < run.Y && out.err == nil {
			endRow()
		}
		out.repeat(dots, run.X-x)
		out.repeat(marks, run.Length)
		if x = run.X + run.Length; out.err != nil {
			return out.err
		}
	}
	endRow()
	return out.err
}

// plaintextSize is near enough the bytes of a picture, which follow its area.
func plaintextSize(out *output, runs iter.Seq2[life.Run, life.State]) (size float64) {
	var last life.Run
	for run := range runs {
		if run.Y > last.Y {
			size += float64(last.X+last.Length) + 2*float64(run.Y-last.Y)
		}
		last = run
		if out.count(1); out.err != nil {
			break
		}
	}
	return size + float64(last.X+last.Length)
}
