package render

import (
	"image/color"
	"slices"

	"github.com/vivarium/vivarium/internal/life"
)

// The style that pixels and SVG share. Lengths are in cells, and each light is the
// share of the way from the dead colour to the living one.
const (
	cellGap    = 0.06 // on each side
	cellCorner = 0.22
	// Hexagons are as wide as squares. Their rows are closer, and each is half a cell to the left of the one above.
	hexagonRow = 0.866
	glowSpread = 0.55 // the standard deviation of the blur

	glowLight     = 0.42
	gridLight     = 0.05
	faintestLight = 0.22 // of a square that holds any life at all
)

type colours struct {
	living, dead color.RGBA
	states       []color.RGBA // from 0, under a rule with more than two
}

// newColours defaults to the page's --life and --ground.
func newColours(rule life.Rule, options Options) colours {
	c := colours{living: color.RGBA{0x5e, 0xf0, 0xb0, 0xff}, dead: color.RGBA{0x07, 0x0b, 0x10, 0xff}}
	if options.Living != nil {
		c.living = color.RGBAModel.Convert(options.Living).(color.RGBA)
	}
	if options.Dead != nil {
		c.dead = color.RGBAModel.Convert(options.Dead).(color.RGBA)
	}
	if rule.States() > 2 {
		for _, style := range rule.Palette() {
			c.states = append(c.states, style.Colour)
		}
	}
	return c
}

// of is the colour of a pixel that a world has drawn.
func (c colours) of(shade byte) color.RGBA {
	if c.states == nil {
		return c.living
	}
	return c.states[shade]
}

const fullLight = 255

// palette runs from the dead colour to the living one, so that a pixel's index is its light.
func (c colours) palette() color.Palette {
	if c.states != nil {
		return c.statePalette()
	}
	palette := make(color.Palette, fullLight+1)
	for light := range palette {
		palette[light] = blend(c.dead, c.living, light)
	}
	return palette
}

func blend(dead, living color.RGBA, light int) color.RGBA {
	mix := func(from, to uint8) uint8 { return uint8((int(from)*(fullLight-light) + int(to)*light) / fullLight) }
	return color.RGBA{mix(dead.R, living.R), mix(dead.G, living.G), mix(dead.B, living.B), 0xff}
}

// normalise turns shades into lights: the densest square is fully
// lit, however sparse the pattern, and the emptiest can still be seen.
func normalise(shades []byte) {
	densest := float64(slices.Max(shades))
	var lights [fullLight + 1]byte
	for shade := 1; shade <= int(densest); shade++ {
		lights[shade] = byte(fullLight*(faintestLight+(1-faintestLight)*float64(shade)/densest) + 0.5)
	}
	for i, shade := range shades {
		shades[i] = lights[shade]
	}
}
