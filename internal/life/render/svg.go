package render

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"io"

	"github.com/vivarium/vivarium/internal/life"
)

// writeSVG draws in units of the layout's squares. It uses no style sheet, so
// that a page with a strict content policy can show it.
func writeSVG(w io.Writer, l layout, shades []byte, c colours, title string) error {
	out := bufio.NewWriter(w) // keeps the first error for Flush
	width, height := l.pixels()
	across, down := l.size()
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%d" height="%d" viewBox="0 0 %.6g %.6g">`+"\n",
		width, height, across, down)
	if title != "" {
		fmt.Fprint(out, "<title>")
		_ = xml.EscapeText(out, []byte(title))
		fmt.Fprint(out, "</title>\n")
	}
	fmt.Fprintf(out, `<rect width="%.6g" height="%.6g" fill="%s"/>`+"\n", across, down, life.Hex(c.dead))
	if l.ruled() {
		writeGridLines(out, l, life.Hex(c.living))
	}
	if l.shaped() {
		writeCells(out, l, shades, c)
	} else {
		writeRuns(out, l, shades, c)
	}
	fmt.Fprint(out, "</svg>\n")
	return out.Flush()
}

func writeGridLines(out io.Writer, l layout, living string) {
	fmt.Fprintf(out, `<path stroke="%s" stroke-opacity="%v" stroke-width="%.3f" d="`, living, gridLight, 1/float64(l.pitch))
	for x := 1; x < l.Width; x++ {
		fmt.Fprintf(out, "M%d 0V%d", x, l.Height)
	}
	for y := 1; y < l.Height; y++ {
		fmt.Fprintf(out, "M0 %dH%d", y, l.Width)
	}
	fmt.Fprint(out, `"/>`+"\n")
}

// paths gathers shapes by their shade, and writes a path of them whenever it has grown long.
type paths struct {
	out   io.Writer
	style func(shade byte) string // as attributes
	data  [fullLight + 1][]byte
	err   error
}

func (p *paths) add(shade byte, format string, args ...any) {
	const longestPath = 64 << 10
	if p.data[shade] = fmt.Appendf(p.data[shade], format+"\n", args...); len(p.data[shade]) > longestPath {
		p.flush()
	}
}

func (p *paths) flush() {
	for shade, data := range p.data {
		if len(data) > 0 && p.err == nil {
			_, p.err = fmt.Fprintf(p.out, `<path %s d="%s"/>`+"\n", p.style(byte(shade)), data)
		}
		p.data[shade] = data[:0]
	}
}

// writeCells draws each cell as a small shape, which a round-jointed stroke fattens and rounds.
func writeCells(out io.Writer, l layout, shades []byte, c colours) {
	const side = 1 - 2*(cellGap+cellCorner)
	left, top, shape := cellGap+cellCorner, cellGap+cellCorner, fmt.Sprintf("h%.2fv%.2[1]fh-%.2[1]fz", side)
	rounding := 2 * cellCorner
	if l.hexagonal {
		const half, edge = 0.5 - 2*cellGap, (0.5 - 2*cellGap) / hexagonRow
		left, top, rounding = 0.5, 0.5-edge, 2*cellGap
		shape = fmt.Sprintf("l%.2f %.2fv%.2fl-%.2[1]f %.2[2]fl-%.2[1]f-%.2[2]fv-%.2[3]fz", half, edge/2, edge)
	}
	fmt.Fprintf(out, `<g id="cells" stroke-width="%v" stroke-linejoin="round">`+"\n", rounding)
	cells := paths{out: out, style: func(shade byte) string { return fmt.Sprintf(`fill="%s" stroke="%[1]s"`, life.Hex(c.of(shade))) }}
	for i := 0; i < len(shades) && cells.err == nil; i++ {
		if x, y := l.cornerOf(i); shades[i] > 0 {
			cells.add(shades[i], "M%.2f %.2f%s", x+left, y+top, shape)
		}
	}
	cells.flush()
	fmt.Fprint(out, "</g>\n")
	// The glow is a blurred copy, so that a viewer without filters still shows the cells.
	across, down := l.size()
	fmt.Fprintf(out, `<filter id="glow" filterUnits="userSpaceOnUse" x="0" y="0" width="%.6g" height="%.6g">`, across, down)
	fmt.Fprintf(out, `<feGaussianBlur stdDeviation="%v"/></filter>`+"\n", glowSpread)
	fmt.Fprintf(out, `<use href="#cells" filter="url(#glow)" opacity="%v"/>`+"\n", glowLight)
}

// writeRuns draws runs of squares: in their states' colours, or with two states in a few strengths of density.
func writeRuns(out io.Writer, l layout, shades []byte, c colours) {
	const strengths = 8
	if c.states == nil {
		normalise(shades)
		for i, light := range shades {
			shades[i] = byte((int(light)*strengths + fullLight - 1) / fullLight)
		}
	}
	runs := paths{out: out, style: func(shade byte) string {
		opacity := 1.0
		if c.states == nil {
			opacity = float64(shade) / strengths
		}
		return fmt.Sprintf(`fill="%s" fill-opacity="%v" shape-rendering="crispEdges"`, life.Hex(c.of(shade)), opacity)
	}}
	for start, end := 0, 1; start < len(shades) && runs.err == nil; end++ {
		if end%l.Width != 0 && shades[end] == shades[start] {
			continue
		}
		if x, y := l.cornerOf(start); shades[start] > 0 {
			runs.add(shades[start], "M%.6g %.6gh%dv1H%.6[1]gz", x, y, end-start)
		}
		start = end
	}
	runs.flush()
}
