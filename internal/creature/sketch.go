package creature

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// sketch collects SVG. It uses presentation attributes only, and no ids,
// so that any number of drawings can share a page with a strict Content-Security-Policy.
type sketch struct{ strings.Builder }

// ink is how a shape is filled and outlined.
type ink struct {
	fill, stroke string
	width        float64
}

func solid(fill rgb) ink { return ink{fill: fill.String()} }

func line(stroke rgb, width float64) ink {
	return ink{fill: "none", stroke: stroke.String(), width: width}
}

func outlined(fill, stroke rgb, width float64) ink {
	return ink{fill: fill.String(), stroke: stroke.String(), width: width}
}

func (i ink) String() string {
	if i.stroke == "" {
		return fmt.Sprintf(`fill="%s"`, i.fill)
	}
	return fmt.Sprintf(`fill="%s" stroke="%s" stroke-width="%s"`, i.fill, i.stroke, number(i.width))
}

func (s *sketch) path(p *path, paint ink) {
	if p.Len() > 0 {
		fmt.Fprintf(s, `<path d="%s" %s/>`, p.String(), paint)
	}
}

func (s *sketch) ellipse(centre Point, rx, ry float64, paint ink) {
	fmt.Fprintf(s, `<ellipse cx="%s" cy="%s" rx="%s" ry="%s" %s/>`,
		number(centre.X), number(centre.Y), number(rx), number(ry), paint)
}

func (s *sketch) group(attributes string, draw func()) {
	fmt.Fprintf(s, "<g %s>", attributes)
	draw()
	s.WriteString("</g>")
}

// placed draws in a frame that is moved and turned.
func (s *sketch) placed(origin Point, angle float64, draw func()) {
	s.group(fmt.Sprintf(`transform="translate(%s) rotate(%s)"`, origin.pair(), number(angle*180/math.Pi)), draw)
}

// path is the outline of a shape.
type path struct{ strings.Builder }

func (p *path) command(letter byte, points ...Point) *path {
	p.WriteByte(letter)
	for i, point := range points {
		if i > 0 {
			p.WriteByte(' ')
		}
		p.WriteString(point.pair())
	}
	return p
}

func (p *path) move(to Point) *path           { return p.command('M', to) }
func (p *path) line(to Point) *path           { return p.command('L', to) }
func (p *path) curve(control, to Point) *path { return p.command('Q', control, to) }
func (p *path) close() *path                  { return p.command('Z') }

// blade adds a pointed oval from root to tip: a leaf or a feather.
func (p *path) blade(root, tip Point, width float64) *path {
	along := tip.Add(root.Scale(-1))
	side := along.Rotate(math.Pi / 2).Scale(width / math.Hypot(along.X, along.Y))
	belly := root.Add(along.Scale(0.6))
	return p.move(root).curve(belly.Add(side), tip).curve(belly.Add(side.Scale(-1)), root).close()
}

func (p Point) pair() string { return number(p.X) + " " + number(p.Y) }

func number(x float64) string {
	const tenths = 10
	return strconv.FormatFloat(float64(int(math.Round(x*tenths)))/tenths, 'f', -1, 64)
}
