package creature

import "fmt"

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

// Hex is the colour as CSS writes it.
func (c Colour) Hex() string { return c.rgb().String() }

// Name is the colour in everyday words, such as "dark brown" or "pale blue".
func (c Colour) Name() string {
	most, least := max(c.Red, c.Green, c.Blue), min(c.Red, c.Green, c.Blue)
	switch {
	case c.Brown:
		return c.brownName()
	case most == least:
		return [...]string{"black", "dark grey", "grey", "pale grey", "white"}[min(most, 4)]
	case c == Colour{Red: 2, Green: 1}:
		return "bark brown"
	case least >= 2 && c.hue() == "red":
		return "pink"
	case least >= 2:
		return "pale " + c.hue()
	case most == 1:
		return "dark " + c.hue()
	}
	return c.hue()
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

// hue sets aside the grey that all three share, and names what is left by its strong channels.
func (c Colour) hue() string {
	least := min(c.Red, c.Green, c.Blue)
	red, green, blue := c.Red-least, c.Green-least, c.Blue-least
	most := max(red, green, blue)
	strong := func(count int) bool { return 3*count > most }
	switch {
	case strong(red) && strong(green) && 3*green < 2*red:
		return "orange"
	case strong(red) && strong(green) && 3*red >= 2*green:
		return "yellow"
	case strong(red) && strong(blue):
		return "purple"
	case strong(green) && strong(blue) && 3*min(green, blue) >= 2*most:
		return "teal"
	case red == most:
		return "red"
	case green == most:
		return "green"
	}
	return "blue"
}
