package config

import (
	"cmp"
	"context"
	"strconv"
	"sync"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/life/pattern/library"
	"github.com/vivarium/vivarium/internal/spelling"
)

const seedKeys = 10

// Seed is what a number key puts in the Sandbox.
type Seed struct {
	Name  string
	Cells life.Cells // with the top-left of their bounds at (0, 0)
	Rule  *life.Rule // if the seed was made for a rule other than Conway's
}

var builtInSeeds = sync.OnceValue(func() (seeds [seedKeys]Seed) {
	for key, id := range [seedKeys]string{
		"gosper-glider-gun", "glider", "pentadecathlon", "diehard", "heavyweight-spaceship",
		"ten-cell-growth", "mirrored-bloom", "figure-eight", "crab-bloom", "long-barber-pole",
	} {
		entry, _ := library.Find(id)
		seeds[key], _ = seedOf(entry.Pattern())
	}
	return seeds
})

// seedOf fails only for cells that take too many nodes once they are moved to the origin.
func seedOf(p pattern.Pattern) (seed Seed, err error) {
	seed.Name = p.Name
	if bounds, ok := p.Cells.Bounds(); ok {
		seed.Cells, err = p.Cells.TranslateWithin(context.Background(), bounds.Min().Neg(), maxSeedNodes)
	}
	if p.Rule != life.Conway() {
		seed.Rule = &p.Rule
	}
	return seed, err
}

// parseSeeds reads seed_patterns.yml. A key that it leaves out keeps its built-in seed.
func parseSeeds(doc *document) (seeds [seedKeys]Seed, err error) {
	top, err := doc.top(foldCells(doc.source()), "patterns")
	if err != nil {
		return seeds, err
	}
	seeds = builtInSeeds()
	fields := make([]field, seedKeys)
	for key := range fields {
		fields[key] = field{strconv.Itoa(key), namedSeed(&seeds[key], "Pattern "+strconv.Itoa(key))}
	}
	err = mapping(fields...)(top)
	return seeds, err
}

// namedSeed reads a seed's cells, or a mapping of its name and its cells.
func namedSeed(target *Seed, defaultName string) reader {
	return func(v value) error {
		if v.isNull() {
			return nil
		}
		var name string
		var seed Seed
		v.key = "pattern " + v.key
		read := seedCells(&seed)
		if len(v.entries()) > 0 {
			read = mapping(field{"name", words(&name)}, field{"cells", read}, field{"rle", read})
		}
		if err := read(v); err != nil {
			return err
		}
		if seed.Cells.Empty() {
			return v.errorf("has no live cells")
		}
		seed.Name = cmp.Or(name, seed.Name, knownName(seed), defaultName)
		*target = seed
		return nil
	}
}

// knownName names the cells of a built-in seed, as those of the classic file are.
func knownName(seed Seed) string {
	for _, known := range builtInSeeds() {
		if known.Cells.Equal(seed.Cells) {
			return known.Name
		}
	}
	return ""
}

func seedCells(target *Seed) reader {
	return func(v value) error {
		p, err := readPattern(v)
		if err != nil {
			return err
		}
		for _, warning := range p.Warnings {
			v.doc.warnings = append(v.doc.warnings, v.doc.at(v.line, "%s: %s", v.key, warning))
		}
		if *target, err = seedOf(p); err != nil {
			return v.doc.tooLargef(v.line, "%s: the pattern is past the limit of %d quadtree nodes", v.key, maxSeedNodes)
		}
		return nil
	}
}

func readPattern(v value) (pattern.Pattern, error) {
	if len(v.items()) > 0 {
		cells, err := readRows(v)
		return pattern.Pattern{World: life.NewWorld(life.Conway(), cells)}, err
	}
	text := v.text()
	if text == "" {
		return pattern.Pattern{}, v.mustBe("rows of 0 and 1, RLE in quotes, or a library pattern's name")
	}
	if entry, ok := library.Find(text); ok {
		return entry.Pattern(), nil
	}
	p, err := pattern.Reader{Limits: pattern.Limits{Nodes: maxSeedNodes}, Tables: v.doc.tables}.Parse(context.Background(), []byte(text))
	if err == nil {
		return p, nil
	}
	if nearest, ok := spelling.Nearest(text, library.IDs()); ok {
		return p, v.errorf("%.40q is not in the library; did you mean %q?", text, nearest)
	}
	return p, v.errorf("%v", err)
}
