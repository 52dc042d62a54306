package population

// Genotypes counts AA, Aa and aa.
type Genotypes [3]int

// Census is one generation of one island, counted.
type Census struct {
	// Genotypes leaves out a creature with one place for the gene, as a male has on his X.
	Genotypes Genotypes
	// Hemizygous counts those creatures: AY and aY.
	Hemizygous [2]int
	copies     int
	places     int
}

func (c *Census) add(copies, places int) {
	c.copies, c.places = c.copies+copies, c.places+places
	switch places {
	case 2:
		c.Genotypes[2-copies]++
	case 1:
		c.Hemizygous[1-copies]++
	}
}

// Frequency is that of A.
func (c Census) Frequency() float64 { return float64(c.copies) / float64(max(c.places, 1)) }
