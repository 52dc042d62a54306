package lab

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/checkpoint"
	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
)

// Limits on one tally.
const (
	MaxTraits = 4
	MaxPooled = 30_000 // young; a little more than Mendel grew
)

// Pool is litters that are counted together.
type Pool []Litter

// Pool gathers litters from the notebook.
func (l *Lab) Pool(ids []ID) (Pool, error) {
	var pool Pool
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		litter, err := l.Litter(id)
		if err != nil {
			return nil, err
		}
		pool = append(pool, *litter)
	}
	switch {
	case len(pool) == 0:
		return nil, refuse("choose a litter")
	case pool.Size() > MaxPooled:
		return nil, refuse("at most %d young can be pooled; choose fewer litters", MaxPooled)
	}
	return pool, nil
}

// Size is the number of young in all.
func (p Pool) Size() int {
	size := 0
	for _, litter := range p {
		size += litter.Size
	}
	return size
}

// Traits lists what there is to tally: the traits in which a sample of the young vary, and the others.
func (p Pool) Traits(ctx context.Context) (varying, others []creature.Trait, err error) {
	sample, err := p.sample(ctx)
	if err != nil {
		return nil, nil, err
	}
	return splitTraits(ctx, sample)
}

// sample grows up to a litter's worth of the young, drawn evenly from the litters.
func (p Pool) sample(ctx context.Context) ([]creature.Body, error) {
	var bodies []creature.Body
	for _, litter := range p {
		litter.Size = min(litter.Size, MaxLitter/len(p))
		for _, body := range litter.Bodies() {
			if err := checkpoint.Pass(ctx); err != nil {
				return nil, err
			}
			bodies = append(bodies, body)
		}
	}
	return bodies, nil
}

// ParseTraits reads the names of the traits to tally together.
func ParseTraits(names []string) ([]creature.Trait, error) {
	if len(names) > MaxTraits {
		return nil, refuse("at most %d traits can be tallied together", MaxTraits)
	}
	traits := make([]creature.Trait, len(names))
	for i, name := range names {
		var err error
		if traits[i], err = creature.ParseTrait(name); err != nil {
			return nil, err
		}
	}
	return traits, nil
}

// Class is the young that score alike.
type Class struct {
	Label string `json:"label"`
	Count int    `json:"count"`
}

// Tally counts the young that hatched by some traits taken together, the commonest class first.
func (p Pool) Tally(ctx context.Context, traits []creature.Trait) ([]Class, error) {
	counts := map[string]int{}
	for _, litter := range p {
		for _, body := range litter.Bodies() {
			if err := checkpoint.Pass(ctx); err != nil {
				return nil, err
			}
			counts[classOf(body, traits)]++
		}
	}
	classes := make([]Class, 0, len(counts))
	for label, count := range counts {
		classes = append(classes, Class{label, count})
	}
	slices.SortFunc(classes, func(a, b Class) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Label, b.Label))
	})
	return classes, nil
}

// WriteCSV writes a row for each young, with a column for each trait.
func (p Pool) WriteCSV(ctx context.Context, w io.Writer, traits []creature.Trait) error {
	sheet := csv.NewWriter(w)
	heading := []string{"litter", "first parent", "second parent", "young", "appearance"}
	if err := sheet.Write(append(heading, mapped(traits, creature.Trait.String)...)); err != nil {
		return err
	}
	for _, litter := range p {
		for number := range litter.Size {
			row := []string{strconv.Itoa(litter.ID), litter.Parents[0].cell(), litter.Parents[1].cell(), strconv.Itoa(number + 1)}
			if err := cmp.Or(checkpoint.Pass(ctx), sheet.Write(append(row, scores(litter.Young(number), traits)...))); err != nil {
				return err
			}
		}
	}
	sheet.Flush()
	return sheet.Error()
}

// scores gives a young's appearance, and then each trait.
func scores(young genetics.Genome, traits []creature.Trait) []string {
	if !young.Hatches() {
		return append([]string{genetics.Unhatched}, make([]string, len(traits))...)
	}
	body := creature.Grow(young)
	return append([]string{body.Describe()}, mapped(traits, body.Score)...)
}

// cell keeps a name text in a spreadsheet. With the id in front, no name can be taken
// for a formula, a number or a date. Some locales split cells at semicolons, so those go.
func (p Parent) cell() string {
	return fmt.Sprintf("no. %d %s", p.ID, strings.ReplaceAll(p.Name, ";", ","))
}

// Columns lists the chosen traits, and then every other in which the young are seen to vary.
func (p Pool) Columns(ctx context.Context, chosen []creature.Trait) ([]creature.Trait, error) {
	varying, _, err := p.Traits(ctx)
	if err != nil {
		return nil, err
	}
	return slices.Concat(chosen, slices.DeleteFunc(varying, func(t creature.Trait) bool { return slices.Contains(chosen, t) })), nil
}
