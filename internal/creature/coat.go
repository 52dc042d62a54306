package creature

import "github.com/vivarium/vivarium/internal/genetics"

// Texture is what covers a part.
type Texture uint8

// The textures. A part with no texture gene, of its own or inherited, is bare.
const (
	Bare Texture = iota
	Leaf
	Furry
	Scaled
	textureCount
)

func (t Texture) String() string {
	return [textureCount]string{"bare", "leafy", "furry", "scaly"}[t]
}

// Colour is a part's colour as gene counts, after dominance. None is below 0.
type Colour struct {
	Red, Green, Blue int
	Brown            bool // red and green met on fur
}

// coat is the texture and colour genes read so far. A part starts with a copy of its parent's.
type coat struct {
	votes                   [textureCount]int
	texture                 Texture
	red, green, blue, shade int
}

func (c *coat) express(gene genetics.Gene) {
	switch gene {
	case genetics.Leaf:
		c.vote(Leaf)
	case genetics.Furry:
		c.vote(Furry)
	case genetics.Scaled:
		c.vote(Scaled)
	case genetics.Red:
		c.red++
	case genetics.Green:
		c.green++
	case genetics.Blue:
		c.blue++
	case genetics.Bright:
		c.shade++
	case genetics.Dark:
		c.shade--
	}
}

// vote gives a tie to the texture read last, so that a part's own gene beats an inherited one.
func (c *coat) vote(texture Texture) {
	c.votes[texture]++
	if c.votes[texture] >= c.votes[c.texture] {
		c.texture = texture
	}
}

// colour clamps only after adding everything, so that bright and dark cancel exactly.
func (c coat) colour() Colour {
	red, green, blue := max(c.red+c.shade, 0), max(c.green+c.shade, 0), max(c.blue+c.shade, 0)
	switch {
	case c.texture == Furry && red > 0 && green > 0:
		return Colour{Red: red, Green: min(red, green), Brown: true}
	case c.texture == Leaf && green > 0:
		return Colour{Red: red / 2, Green: green, Blue: blue / 3}
	}
	return Colour{Red: red, Green: green, Blue: blue}
}
