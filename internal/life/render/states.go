package render

import (
	"image"
	"image/color"
)

// With more than two states, each has a stretch of the palette to itself, which runs from
// the dead colour to its own. That leaves enough to smooth a cell's edge, but not for a glow.

func (c colours) levels() int { return fullLight / len(c.states[1:]) }

func (c colours) statePalette() color.Palette {
	palette := color.Palette{c.dead}
	for _, colour := range c.states[1:] {
		for level := range c.levels() {
			palette = append(palette, blend(c.dead, colour, (level+1)*fullLight/c.levels()))
		}
	}
	return palette
}

// stampState lays the sprite over the picture in a state's colour.
func (s sprite) stampState(picture *image.Paletted, corner image.Point, state byte, levels int) {
	s.eachRow(picture, corner, func(row, covers []byte) {
		for x, cover := range covers {
			if level := (int(cover)*levels + fullLight/2) / fullLight; level > 0 {
				row[x] = byte((int(state)-1)*levels + level)
			}
		}
	})
}
