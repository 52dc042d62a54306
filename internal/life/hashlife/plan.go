package hashlife

import (
	"math/big"

	"github.com/vivarium/vivarium/internal/life/kernel"
)

// A plan spells out one leap, of any number of generations, level by level. A node of
// level k takes that number modulo 2^(k-2), so what small nodes have learnt stays good
// for every leap that ends in the same bits.
type plan struct {
	generations     *big.Int
	parity          kernel.Parity // of the first generation, if the rule minds
	twigGenerations int
	levels          []stage
	epochs          uint32
}

// A stage is what a plan asks of the nodes of one level.
type stage struct {
	epoch uint32 // changes whenever their count of generations does
	moves bool   // that count is not zero
	leaps bool   // its highest possible bit is set
}

// prepare makes the plan for a leap from a root of the given level.
func (t *quadtree) prepare(generations *big.Int, level int) {
	p := &t.plan
	var parity kernel.Parity
	if t.alternates {
		parity = kernel.Parity(t.now.generation.Bit(0))
	}
	if p.generations != nil && p.generations.Cmp(generations) == 0 && parity == p.parity && level < len(p.levels) {
		return
	}
	sharedBits := 0
	if p.generations != nil && parity == p.parity {
		sharedBits = len(p.levels)
		if differing := new(big.Int).Xor(p.generations, generations); differing.Sign() != 0 {
			sharedBits = int(differing.TrailingZeroBits())
		}
	}
	if p.epochs++; p.epochs == 0 {
		t.Trim() // forgets every result, so that epochs can be used again
		p.epochs, sharedBits = 1, 0
	}
	p.generations, p.parity = generations, parity
	p.twigGenerations = int(generations.Bits()[0] % big.Word(t.maxLeap()))
	p.levels = p.levels[:min(len(p.levels), sharedBits+3)]
	for k := len(p.levels); k <= level; k++ {
		p.levels = append(p.levels, stage{
			epoch: p.epochs,
			moves: int(generations.TrailingZeroBits()) < k-2,
			leaps: k >= 3 && generations.Bit(k-3) == 1,
		})
	}
}
