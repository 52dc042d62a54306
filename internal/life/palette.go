package life

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
)

// Style is how a state is shown on the dark field.
type Style struct {
	Name   string
	Colour color.RGBA
}

// Hex writes a colour as CSS and SVG do.
func Hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// The page's --ground and --life.
const groundColour, lifeColour = 0x070b10, 0x5ef0b0

// markStyles keeps the hues that people know these states by.
func markStyles() []Style {
	return []Style{
		{"Empty", rgb(groundColour)},
		{"Alive", rgb(lifeColour)},
		{"History", rgb(0x1d3a78)},
		{"Marked alive", rgb(0xf2fff4)},
		{"Marked dead", rgb(0xe5484d)},
		{"Start", rgb(0xffd84d)},
		{"Boundary", rgb(0x737d89)},
		{"Gate alive", rgb(0xff7ab8)},
		{"Gate dead", rgb(0x8a2f96)},
		{"Sky", rgb(0x45c2ff)},
		{"Sky trail", rgb(0x14506f)},
		{"Teal", rgb(0x3fe0d6)},
		{"Teal trail", rgb(0x12654a)},
		{"White, no trail", rgb(0xffffff)},
		{"Vanishing label", rgb(0xff6f50)},
		{"Salmon, no trail", rgb(0xfa9486)},
		{"Removable label", rgb(0xcf7292)},
		{"Orange, no trail", rgb(0xffa528)},
		{"Cycling label 1", rgb(0xecd7ae)},
		{"Cyan, no trail", rgb(0x2ff3ff)},
		{"Cycling label 2", rgb(0xb9bec6)},
		{"Lime, no trail", rgb(0xc4ff7d)},
		{"Cycling label 3", rgb(0xffbac6)},
		{"Green, no trail", rgb(0x22e86c)},
		{"Hidden label", rgb(0x161d26)},
		{"Magenta, no trail", rgb(0xff2f8e)},
	}
}

// fadingStyles is empty, alive, and then the stages of dying.
func fadingStyles(states int) []Style {
	palette := markStyles()[:2]
	for state := 2; state < states; state++ {
		palette = append(palette, Style{"Dying " + strconv.Itoa(state-1), fadingColour(float64(state-2) / float64(max(states-3, 2)))})
	}
	if states == 3 {
		palette[2].Name = "Dying"
	}
	return palette
}

// fadingColour runs from blue through violet to a dim red, as age goes from 0 to 1.
func fadingColour(age float64) color.RGBA {
	stops := [...]color.RGBA{rgb(0x2f9be8), rgb(0x6a55d8), rgb(0x8f2f86), rgb(0x5c1d38)}
	at := age * float64(len(stops)-1)
	from := min(int(at), len(stops)-2)
	return blend(stops[from], stops[from+1], at-float64(from))
}

func blend(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + share*(float64(b)-float64(a)))) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}
}

// distinctStyles is for states that may mean anything.
func distinctStyles(states int) []Style {
	palette := markStyles()[:1]
	for state := 1; state < states; state++ {
		palette = append(palette, Style{"State " + strconv.Itoa(state), visible(distinctColour(State(state)))})
	}
	return palette
}

// distinctColour steps round the hues by the golden angle, so that near states are far apart.
func distinctColour(state State) color.RGBA {
	const firstHue, goldenAngle, middle, swing = 2.6, 2.399963, 165, 90
	if state == 1 {
		return rgb(lifeColour)
	}
	channel := func(third float64) uint8 {
		return uint8(middle + swing*math.Cos(firstHue+goldenAngle*float64(state-1)-third*2*math.Pi/3))
	}
	return color.RGBA{channel(0), channel(1), channel(2), 0xff}
}

// visible lightens a colour that would be lost on the dark field. Many tables were coloured for a white one.
func visible(c color.RGBA) color.RGBA {
	const darkest = 64
	light := 0.3*float64(c.R) + 0.59*float64(c.G) + 0.11*float64(c.B)
	return blend(c, rgb(0xffffff), max(darkest-light, 0)/(255-min(light, darkest)))
}
