package hashlife

import (
	"math/big"
	"time"
)

const (
	// Leaps that cost less than brisk grow by a factor of 2^briskGrowth.
	brisk       = 20 * time.Millisecond
	briskGrowth = 3
	// Leaps that cost more than slow grow only while that pays.
	slow = 250 * time.Millisecond
	// retryEvery is how many slow leaps pass before a longer one is tried again.
	retryEvery = 8
)

// A pace chooses the length of leaps. One leap to the target would be quickest, but
// would show no progress on the way and leave none if it were cancelled. So leaps start
// short and grow, and each ends on a multiple of its length, where squares recur.
type pace struct {
	start    *big.Int // the generation that multiples are counted from
	exponent int
	spent    time.Duration // on the leap in hand
	previous time.Duration // on the last one, if it was half as long as this
	steady   int           // leaps since the length last changed
	speed    float64       // in generations for each second of effort
}

func newPace(generation *big.Int) pace {
	return pace{start: new(big.Int).SetBit(generation, 0, 0)}
}

// longest returns the distance to the next multiple of the present length.
func (p *pace) longest(generation *big.Int) *big.Int {
	distance := new(big.Int).Sub(generation, p.start)
	length := powerOfTwo(p.exponent)
	return length.Sub(length, distance.Mod(distance, length))
}

// note takes in what a try at a leap cost.
func (p *pace) note(generations *big.Int, cost time.Duration, finished bool) {
	p.spent += cost
	length, _ := generations.Float64()
	if !finished {
		p.speed = min(p.speed, length/p.spent.Seconds())
		return
	}
	cost, p.spent = p.spent, 0
	p.speed = length / cost.Seconds()
	if generations.BitLen() < p.exponent {
		return // cut short by the target, so no guide to what a whole leap costs
	}
	paid := cost < p.previous*5/3
	p.previous = 0
	switch p.steady++; {
	case cost < brisk:
		p.exponent, p.steady = p.exponent+briskGrowth, 0
	case cost < slow || paid || p.steady >= retryEvery:
		p.exponent, p.steady, p.previous = p.exponent+1, 0, cost
	}
}
