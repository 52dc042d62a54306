package render

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"math"

	"github.com/vivarium/vivarium/internal/checkpoint"
)

const pixelsPerCheckpoint = 1 << 17

// A painter turns shades into pixels, by stamping a sprite for each live square.
type painter struct {
	layout
	palette    color.Palette
	levels     int // of each state in the palette, or 0 for two states
	cell, glow sprite
}

// A sprite is a square of lights, centred on a cell.
type sprite struct {
	side   int
	lights []byte
}

func newPainter(l layout, c colours) painter {
	p := painter{layout: l, palette: c.palette()}
	if c.states != nil {
		p.levels = c.levels()
	}
	if !l.shaped() {
		p.cell = newSprite(l.pitch, 1, func(_, _ float64) float64 { return 1 })
		return p
	}
	outside, span := outsideSquare, 1
	if l.hexagonal {
		outside, span = outsideHexagon, 3
	}
	p.cell = newSprite(l.pitch, span, func(x, y float64) float64 {
		return min(max(0.5-outside(math.Abs(x), math.Abs(y))*float64(l.pitch), 0), 1) // a pixel on the edge is partly lit
	})
	if p.levels > 0 {
		return p
	}
	const glowCells = 5
	p.glow = newSprite(l.pitch, glowCells, func(x, y float64) float64 {
		const twiceVariance = 2 * glowSpread * glowSpread
		return glowLight * math.Exp(-(x*x+y*y)/twiceVariance) / (math.Pi * twiceVariance)
	})
	return p
}

// outsideSquare is how far a place is outside a cell's shape, given how far it is from the centre each way.
func outsideSquare(x, y float64) float64 {
	const straight = 0.5 - cellGap - cellCorner
	return math.Hypot(max(x-straight, 0), max(y-straight, 0)) - cellCorner
}

func outsideHexagon(x, y float64) float64 { return max(x, x/2+y*hexagonRow) - (0.5 - cellGap) }

// newSprite samples light, whose arguments are in cells from the centre.
func newSprite(pitch, cells int, light func(x, y float64) float64) sprite {
	s := sprite{side: pitch * cells}
	place := func(pixel int) float64 { return (float64(pixel)+0.5)/float64(pitch) - float64(cells)/2 }
	for y := range s.side {
		for x := range s.side {
			s.lights = append(s.lights, byte(fullLight*light(place(x), place(y))+0.5))
		}
	}
	return s
}

// paint uses shades as its scratch space.
func (p painter) paint(ctx context.Context, shades []byte) (*image.Paletted, error) {
	width, height := p.pixels()
	picture := image.NewPaletted(image.Rect(0, 0, width, height), p.palette)
	if p.levels == 0 {
		normalise(shades)
		if p.ruled() {
			p.drawGrid(picture)
		}
	}
	pixels := checkpoint.Every(ctx, pixelsPerCheckpoint)
	for _, s := range []sprite{p.glow, p.cell} {
		overhang := (s.side - p.pitch) / 2
		for i, shade := range shades {
			if shade == 0 || s.side == 0 {
				continue
			}
			x, y := p.cornerOf(i)
			corner := image.Pt(int(math.Round(x*float64(p.pitch)))-overhang, int(math.Round(y*float64(p.pitch)))-overhang)
			if p.levels > 0 {
				s.stampState(picture, corner, shade, p.levels)
			} else {
				s.stamp(picture, corner, shade)
			}
			if err := pixels.Add(len(s.lights)); err != nil {
				return nil, err
			}
		}
	}
	return picture, nil
}

func (p painter) drawGrid(picture *image.Paletted) {
	line := bytes.Repeat([]byte{byte(math.Round(fullLight * gridLight))}, picture.Stride)
	between := make([]byte, picture.Stride)
	for x := p.pitch; x < len(between); x += p.pitch {
		between[x] = line[x]
	}
	for y := range picture.Rect.Dy() {
		row := between
		if y > 0 && y%p.pitch == 0 {
			row = line
		}
		copy(picture.Pix[y*picture.Stride:], row)
	}
}

// stamp lays the sprite over the picture, as a lamp of the given light.
func (s sprite) stamp(picture *image.Paletted, corner image.Point, light byte) {
	s.eachRow(picture, corner, func(row, covers []byte) {
		for x, cover := range covers {
			row[x] += byte(uint(fullLight-row[x]) * uint(cover) * uint(light) / (fullLight * fullLight))
		}
	})
}

// eachRow visits the picture's pixels under the sprite, with the sprite's own.
func (s sprite) eachRow(picture *image.Paletted, corner image.Point, visit func(row, covers []byte)) {
	area := image.Rect(0, 0, s.side, s.side).Add(corner).Intersect(picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := picture.Pix[picture.PixOffset(area.Min.X, y):][:area.Dx()]
		visit(row, s.lights[(y-corner.Y)*s.side+area.Min.X-corner.X:][:len(row)])
	}
}
