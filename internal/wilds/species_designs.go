package wilds

import (
	c "github.com/vivarium/vivarium/internal/creature"
	g "github.com/vivarium/vivarium/internal/genetics"
)

func (s Species) kind() kind {
	switch s {
	case Snapper:
		return snapper()
	case Moth:
		return moth()
	case Peeper:
		return peeper()
	case Cactus:
		return cactus()
	case Mammoth:
		return mammoth()
	default:
		return tortoise()
	}
}

// tortoise has two scaled genes, so that scales outvote a bunny's fur in their young.
func tortoise() kind {
	skin := c.Genes{g.Red: 2, g.Green: 1}
	return kind{
		design: c.Design{
			c.Torso:    {Size: 9, Stretch: 1, Genes: c.Genes{g.Scaled: 2, g.Red: 1, g.Green: 2, g.Blue: 1}},
			c.Tail:     {Size: 2, Stretch: 2, Slide: -1, Bend: 2, Genes: skin},
			c.HindLeg:  {Size: 3, Bend: -1, Genes: skin},
			c.FrontLeg: {Size: 3, Bend: 1, Genes: skin},
			c.Neck:     {Size: 2, Stretch: 2, Slide: 1, Bend: -2, Genes: skin},
			c.Head:     {Size: 5, Bend: 1, Genes: c.Genes{g.Eye: 2}},
		},
		temper:    placid,
		recessive: allele{c.Torso, g.Blue},
		variants: []allele{
			{c.Torso, g.Inflate},
			{c.Torso, g.Green},
			{c.Torso, g.Blue},
			{c.Neck, g.Contract},
			{c.Neck, g.Inflate},
			{c.Head, g.Inflate},
		},
	}
}

// snapper is a small red dinosaur that is mostly jaw.
func snapper() kind {
	plate := c.Genes{g.Red: 1, g.Green: 3}
	return kind{
		design: c.Design{
			c.Torso:     {Size: 7, Stretch: 1, Genes: c.Genes{g.Red: 4, g.Green: 1}},
			c.Tail:      {Size: 4, Stretch: 3, Bend: 1},
			c.HindLeg:   {Size: 3, Stretch: 1, Bend: -1},
			c.HindFoot:  {Size: 1, Stretch: 2, Bend: -4, Genes: plate},
			c.FrontLeg:  {Size: 2, Stretch: 2, Bend: 1},
			c.FrontFoot: {Size: 1, Stretch: 2, Bend: -4, Genes: plate},
			c.Hump:      {Size: 2, Stretch: 2, Bend: -1, Genes: plate},
			c.BackWing:  {Size: 2, Stretch: 2, Slide: -1, Bend: 1, Genes: plate},
			c.Head:      {Size: 6, Slide: -1, Bend: 2, Genes: c.Genes{g.Eye: 2}},
			c.Snout:     {Size: 5, Stretch: 1, Slide: 1, Bend: -2, Genes: c.Genes{g.Tooth: 5, g.Bright: 1}},
		},
		temper:    fierce,
		recessive: allele{c.Snout, g.Bright},
		variants: []allele{
			{c.Torso, g.Green},
			{c.Torso, g.Blue},
			{c.Tail, g.Inflate},
			{c.Hump, g.Inflate},
			{c.Snout, g.Tooth},
			{c.Snout, g.Inflate},
		},
	}
}

// moth has an eye on each wing, and they work.
func moth() kind {
	wing := c.Genes{g.Wing: 1, g.Eye: 1, g.Blue: 2}
	fluff := c.Genes{g.Furry: 1, g.Bright: 2}
	return kind{
		design: c.Design{
			c.Torso:     {Size: 4, Stretch: 2, Genes: c.Genes{g.Red: 3, g.Green: 2, g.Blue: 3}},
			c.Tail:      {Size: 3, Stretch: 1, Bend: -1, Genes: fluff},
			c.HindLeg:   {Size: 1, Stretch: 4, Bend: -1},
			c.FrontLeg:  {Size: 1, Stretch: 4, Bend: 1},
			c.FrontWing: {Size: 5, Stretch: 2, Bend: -1, Genes: wing},
			c.BackWing:  {Size: 4, Stretch: 2, Bend: -2, Genes: wing},
			c.Head:      {Size: 4, Bend: 1, Genes: c.Genes{g.Furry: 1, g.Eye: 2, g.Bright: 2}},
			c.FrontEar:  {Size: 1, Stretch: 5, Bend: 1},
			c.Horn:      {Size: 1, Stretch: 5, Bend: 1},
		},
		temper:    timid,
		recessive: allele{c.FrontWing, g.Wing},
		variants: []allele{
			{c.Torso, g.Green},
			{c.FrontWing, g.Red},
			{c.FrontWing, g.Inflate},
			{c.BackWing, g.Red},
			{c.Tail, g.Inflate},
			{c.Horn, g.Inflate},
		},
	}
}

// peeper is a cave frog with eyes to spare.
func peeper() kind {
	stalk := c.Genes{g.Eye: 1, g.Bright: 1}
	toes := c.Genes{g.Red: 5}
	return kind{
		design: c.Design{
			c.Torso:     {Size: 6, Stretch: 1, Genes: c.Genes{g.Green: 3, g.Blue: 2}},
			c.HindLeg:   {Size: 3, Stretch: 1, Bend: -1},
			c.HindFoot:  {Size: 2, Stretch: 1, Bend: -4, Genes: toes},
			c.FrontLeg:  {Size: 2, Stretch: 2, Bend: 1},
			c.FrontFoot: {Size: 2, Stretch: 1, Bend: -4, Genes: toes},
			c.Head:      {Size: 6, Stretch: 1, Bend: 2, Genes: c.Genes{g.Eye: 2}},
			c.BackEar:   {Size: 3, Genes: stalk},
			c.Horn:      {Size: 3, Genes: stalk},
		},
		temper:    timid,
		recessive: allele{c.Horn, g.Eye},
		variants: []allele{
			{c.Head, g.Eye},
			{c.Torso, g.Bright},
			{c.Torso, g.Blue},
			{c.HindLeg, g.Contract},
			{c.BackEar, g.Inflate},
			{c.Horn, g.Contract},
		},
	}
}

// cactus walks, and wears a flower. The flower's dark genes cancel the green that it inherits.
func cactus() kind {
	return kind{
		design: c.Design{
			c.Torso:    {Size: 9, Stretch: -1, Genes: c.Genes{g.Leaf: 2, g.Green: 2, g.Blue: 3, g.Eye: 2}},
			c.HindLeg:  {Size: 2, Stretch: 3, Bend: -2},
			c.FrontLeg: {Size: 2, Stretch: 3, Bend: 2},
			c.Tail:     {Size: 3, Stretch: 3, Bend: 3, Genes: c.Genes{g.Green: 1}},
			c.Neck:     {Size: 3, Stretch: 3, Slide: 1, Bend: -3, Genes: c.Genes{g.Green: 1}},
			c.Hump:     {Size: 3, Stretch: -1, Genes: c.Genes{g.Furry: 2, g.Dark: 2, g.Red: 7, g.Blue: 1}},
		},
		temper:    timid,
		recessive: allele{c.Hump, g.Dark},
		variants: []allele{
			{c.Torso, g.Widen},
			{c.Torso, g.Inflate},
			{c.Tail, g.Inflate},
			{c.Neck, g.Inflate},
			{c.Hump, g.Inflate},
			{c.Hump, g.Blue},
		},
	}
}

// mammoth is huge and shaggy, with a trunk and a tusk.
func mammoth() kind {
	return kind{
		design: c.Design{
			c.Torso:    {Size: 13, Stretch: 1, Genes: c.Genes{g.Furry: 1, g.Red: 2, g.Green: 1, g.Blue: 3}},
			c.Tail:     {Size: 2, Stretch: 3, Bend: -1},
			c.HindLeg:  {Size: 5, Stretch: 1, Bend: -2},
			c.FrontLeg: {Size: 5, Stretch: 1, Bend: 2},
			c.Head:     {Size: 9, Bend: 2, Genes: c.Genes{g.Eye: 2, g.Red: 1}},
			c.BackEar:  {Size: 5, Slide: -2, Bend: -1, Genes: c.Genes{g.Bright: 1}},
			c.Horn:     {Size: 3, Stretch: 4, Slide: 4, Bend: -3, Genes: c.Genes{g.Scaled: 1, g.Bright: 5, g.Green: 1}},
			c.Snout:    {Size: 4, Stretch: 4, Slide: -1, Bend: 3},
		},
		temper:    touchy,
		recessive: allele{c.Torso, g.Green},
		variants: []allele{
			{c.Torso, g.Bright},
			{c.Torso, g.Inflate},
			{c.Snout, g.Inflate},
			{c.BackEar, g.Inflate},
			{c.Horn, g.Inflate},
			{c.Tail, g.Contract},
		},
	}
}
