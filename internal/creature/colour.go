package creature

import (
	"fmt"
	"math"
)

// rgb is a colour on the screen.
type rgb [3]uint8

func (c rgb) String() string { return fmt.Sprintf("#%02x%02x%02x", c[0], c[1], c[2]) }

func (c rgb) mix(other rgb, share float64) rgb {
	for i := range c {
		c[i] = uint8(float64(c[i])*(1-share) + float64(other[i])*share)
	}
	return c
}

func (c rgb) lighter(share float64) rgb { return c.mix(rgb{255, 250, 235}, share) }
func (c rgb) darker(share float64) rgb  { return c.mix(rgb{26, 14, 24}, share) }

// channelLevels starts above black, so that a colourless creature shows on a dark ground.
var channelLevels = [...]uint8{62, 108, 150, 190, 222, 240, 250, 255}

// browns is indexed by red plus green. Mixing light would make these yellow.
var browns = [...]rgb{
	2: {104, 64, 38}, 3: {124, 76, 42}, 4: {156, 104, 58}, 5: {186, 130, 80}, 6: {202, 154, 102},
	7: {218, 176, 128}, 8: {228, 194, 152}, 9: {238, 212, 178}, 10: {243, 224, 198}, 11: {248, 235, 216},
}

func (c Colour) rgb() rgb {
	if c.Brown {
		const rustPerRed, mostRust = 0.14, 0.5
		rust := min(rustPerRed*float64(max(c.Red-c.Green-1, 0)), mostRust)
		return browns[min(c.Red+c.Green, len(browns)-1)].mix(rgb{170, 78, 36}, rust)
	}
	level := func(count int) uint8 { return channelLevels[min(count, len(channelLevels)-1)] }
	return rgb{level(c.Red), level(c.Green), level(c.Blue)}
}

// Distance is how far apart two colours are on the screen: the sum of the differences in red, green and blue, from 0 to 765.
func (c Colour) Distance(other Colour) (distance int) {
	a, b := c.rgb(), other.rgb()
	for i := range a {
		distance += abs(int(a[i]) - int(b[i]))
	}
	return distance
}

// Hex is the colour as CSS writes it.
func (c Colour) Hex() string { return c.rgb().String() }

// Name is the colour in everyday words, such as "dark brown" or "pale blue".
// It goes by what the screen shows, where each further gene adds less than the last.
func (c Colour) Name() string {
	most, least := max(c.Red, c.Green, c.Blue), min(c.Red, c.Green, c.Blue)
	switch {
	case c.Brown:
		return c.brownName()
	case most == least || least >= 5:
		return [...]string{"black", "dark grey", "grey", "pale grey", "white"}[min(most, 4)]
	case c == Colour{Red: 2, Green: 1}:
		return "bark brown"
	}
	degrees := c.rgb().hue()
	hue := hueName(degrees)
	switch {
	case least >= 2 && hue == "red", c.Red >= 4 && degrees >= 297 && degrees < 344: // a pale red, or a bright magenta
		return "pink"
	case least >= 2:
		return "pale " + hue
	case most == 1:
		return "dark " + hue
	}
	return hue
}

func (c Colour) brownName() string {
	switch lightness := c.Red + c.Green; {
	case lightness <= 3:
		return "dark brown"
	case lightness <= 6:
		return "brown"
	case lightness <= 8:
		return "light brown"
	}
	return "cream"
}

// hue is the angle on the colour wheel, in degrees from red through green and blue.
func (c rgb) hue() float64 {
	red, green, blue := float64(c[0]), float64(c[1]), float64(c[2])
	radians := math.Atan2(math.Sqrt(3)*(green-blue), 2*red-green-blue)
	return math.Mod(radians*180/math.Pi+360, 360)
}

func hueName(degrees float64) string {
	switch {
	case degrees < 16 || degrees >= 335:
		return "red"
	case degrees < 47:
		return "orange"
	case degrees < 72:
		return "yellow"
	case degrees < 160:
		return "green"
	case degrees < 192:
		return "teal"
	case degrees < 257:
		return "blue"
	}
	return "purple"
}
