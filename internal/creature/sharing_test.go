package creature

import (
	"testing"

	"github.com/vivarium/vivarium/internal/genetics"
)

func TestSharingsAreAllTheSetsThatASequenceActivates(t *testing.T) {
	body := Grow(Pair(Bunny(), Bird()))
	listed := map[PartSet]genetics.DNA{}
	for _, sharing := range body.Sharings() {
		if listed[sharing.Parts] = sharing.Sequence; SetOf(body.Matching(sharing.Sequence)...) != sharing.Parts {
			t.Errorf("%s does not activate exactly %v", sharing.Sequence, body.Names(sharing.Parts))
		}
	}
	rng := genetics.NewRand(1, 0)
	for range 3000 {
		chromosome := body.Genome.Chromosomes[rng.IntN(2)]
		from := rng.IntN(len(chromosome) - MaxBindingLength)
		sequence := chromosome[from : from+1+rng.IntN(1+rng.IntN(MaxBindingLength))]
		parts := SetOf(body.Matching(sequence)...)
		offered, found := listed[parts]
		if _, gene := genetics.GeneOf(offered); parts != 0 && (!found || !gene && len(offered) > len(sequence)) {
			t.Fatalf("%s activates %v, for which the list has %q", sequence, body.Names(parts), offered)
		}
	}
}
