package pattern

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/life"
)

// Life 1.05 is blocks of picture, each after its position, and Life 1.06 is one
// cell a line. Files mix the two up, so one reader takes both.
//
//	#Life 1.05        #Life 1.06
//	#R 23/3           0 -1
//	#P -1 -1          1 0
//	.*                -1 1
//	..*               0 1
//	***               1 1

type life10x struct {
	*draft
	x, y int64 // of the block's next row
}

func readLife10x(d *draft, text lines) error {
	r := life10x{draft: d}
	for line := range text.all {
		if err := r.readLine(line); err != nil {
			return text.withLine(err)
		}
	}
	return d.build()
}

func (r *life10x) readLine(line []byte) error {
	switch c := line[0]; {
	case c == '#':
		return r.readTagged(line)
	case c == '-' || c == '+' || c >= '0' && c <= '9':
		x, y, err := parseCoordinates(line)
		if err != nil {
			return err
		}
		return r.drawRow(x, y, 1)
	}
	dotted := pictureStats{used: [256]bool{'.': true}}
	r.y++
	return dotted.drawRow(r.draft, line, r.x, r.y-1)
}

func (r *life10x) readTagged(line []byte) (err error) {
	switch tag, text := cutTag(line); {
	case tag == 'P' && text == "":
		r.x, r.y = 0, 0
	case tag == 'P':
		r.x, r.y, err = parseCoordinates([]byte(text))
	case tag == 'R':
		err = r.setRule(text)
	case tag == 'N' && text == "": // "normal" rules
		err = r.setRule("B3/S23")
	case tag == 'D' || tag == 'C':
		r.addDescription(text)
	default:
		r.addTagged(line)
	}
	return err
}

func parseCoordinates(line []byte) (x, y int64, err error) {
	const between = " \t,;"
	line = bytes.Trim(line, between)
	split := max(bytes.IndexAny(line, between), 0)
	x, xErr := strconv.ParseInt(string(line[:split]), 10, 64)
	y, yErr := strconv.ParseInt(strings.TrimLeft(string(line[split:]), between), 10, 64)
	switch {
	case errors.Is(xErr, strconv.ErrSyntax) || errors.Is(yErr, strconv.ErrSyntax):
		return 0, 0, invalid("%.40q is not two whole numbers, x and y", line)
	case max(x, y) > maxExtent || min(x, y) < -maxExtent:
		return 0, 0, tooWide()
	}
	return x, y, nil
}

func writeLife106(out *output, p Pattern) error {
	runs, bounds, err := out.listed(inTwoStates(p.World))
	if err != nil {
		return err
	}
	if !nearOrigin(bounds.Min()) || !nearOrigin(bounds.End()) {
		return tooWide()
	}
	out.line([]byte("#Life 1.06"))
	out.describe(p, "#D Name: ", "#D Author: ", "#D ")
	if p.Rule != life.Conway() {
		out.labelled("#R ", p.Rule.String())
	}
	left, top := bounds.X.Int64(), bounds.Y.Int64()
	var line []byte
	for run := range runs {
		for i := range run.Length {
			line = append(strconv.AppendInt(line[:0], left+run.X+i, 10), ' ')
			line = strconv.AppendInt(line, top+run.Y, 10)
			if out.line(line); out.err != nil {
				return out.err
			}
		}
	}
	return out.err
}
