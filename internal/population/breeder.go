package population

import (
	"bytes"
	"context"
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/checkpoint"
	"github.com/vivarium/vivarium/internal/genetics"
)

// breeder makes one generation from another.
type breeder struct {
	Settings
	followed Allele
	rng      *rand.Rand

	// A stock has two chromosomes in all, so each generation spells and grows what it has only once.
	buffer  bytes.Buffer
	gametes map[genetics.DNA]*genetics.DNA
	born    map[zygote]*Individual
}

// mostAlike is how many different gametes show that a generation has too few alike to be worth looking for.
const mostAlike = 64

type zygote struct {
	gametes [2]*genetics.DNA
	version genetics.Version
}

// attemptsEach bounds the eggs laid for each place in a generation, in case hardly any can hatch.
const attemptsEach = 20

// next returns nil if the population dies out on either island.
func (b *breeder) next(ctx context.Context, parents []Crowd, size int) ([]Crowd, error) {
	b.gametes, b.born = map[genetics.DNA]*genetics.DNA{}, map[zygote]*Individual{}
	var mates []matchmaker
	for _, crowd := range parents {
		mates = append(mates, newMatchmaker(crowd))
	}
	young := make([]Crowd, len(parents))
	for i := range young {
		for attempts := 0; len(young[i].Members) < size; attempts++ {
			home := i
			if len(parents) > 1 && b.rng.Float64() < b.Migration {
				home = 1 - i
			}
			first, second := mates[home].couple(b.Selfing, b.rng)
			if err := checkpoint.Pass(ctx); err != nil || second == nil || attempts > attemptsEach*size {
				return nil, err
			}
			if egg := b.conceive(first.Genome, second.Genome); egg != nil {
				young[i].Members = append(young[i].Members, egg)
			}
		}
	}
	return young, nil
}

// conceive returns nil for a young that does not hatch.
func (b *breeder) conceive(first, second genetics.Genome) *Individual {
	z := zygote{[2]*genetics.DNA{b.gamete(first), b.gamete(second)}, max(first.Version, second.Version)}
	young, known := b.born[z]
	if !known {
		genome := genetics.Genome{Chromosomes: [2]genetics.DNA{*z.gametes[0], *z.gametes[1]}, Version: z.version}
		if genome.Hatches() {
			young = b.followed.grow(genome)
		}
		b.born[z] = young
	}
	return young
}

func (b *breeder) gamete(parent genetics.Genome) *genetics.DNA {
	b.buffer.Reset()
	parent.Meiosis(b.rng).Spell(&b.buffer)
	b.mutate(b.buffer.Bytes())
	if len(b.gametes) == mostAlike {
		return new(genetics.DNA(b.buffer.Bytes()))
	}
	gamete := b.gametes[genetics.DNA(b.buffer.Bytes())]
	if gamete == nil {
		gamete = new(genetics.DNA(b.buffer.Bytes()))
		b.gametes[*gamete] = gamete
	}
	return gamete
}

// mutate breaks the followed gene, or wakes it where it lies dormant.
func (b *breeder) mutate(gamete []byte) {
	working, dormant := b.followed.Gene.Sequence(), b.followed.Gene.Dormant()
	start := min(b.followed.Position, len(gamete))
	place, chance := gamete[start:min(start+len(working), len(gamete))], b.rng.Float64()
	switch {
	case chance < b.Mutation && genetics.DNA(place) == working:
		copy(place, dormant)
	case chance < b.BackMutation && genetics.DNA(place) == dormant:
		copy(place, working)
	}
}
