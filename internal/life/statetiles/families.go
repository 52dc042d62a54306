package statetiles

import "github.com/vivarium/vivarium/internal/life"

// The planes are those of a life.Stack: the cells in any state but 0, and then the bits of each state less one.

func (b *Bits) inStateOne(c *bitCells, y int) uint64 {
	cells := c.planes[0][y]
	for i := 1; i < b.planes; i++ {
		cells &^= c.planes[i][y]
	}
	return cells
}

// advanceGenerations adds one to the state of each cell that does not live, as an adder does, and
// clears those that were in the last state. With two states, that is all of them.
func (b *Bits) advanceGenerations(c *bitCells) bool {
	var changed uint64
	occupied, digits, live := &c.planes[0], c.planes[1:b.planes], c.live.own()
	for y, next := range &c.next {
		if next|occupied[y] == 0 {
			continue
		}
		next &= live[y] | ^occupied[y]
		c.next[y], changed = next, changed|(next^occupied[y])
		ageing := occupied[y] &^ next
		expired := ageing
		for i := range digits {
			expired &= digits[i][y] ^ b.unlikeLast[i%life.StatePlanes]
		}
		for i := range digits {
			digit := digits[i][y]
			digits[i][y], ageing = (digit^ageing)&^expired, digit&ageing
		}
		occupied[y] = (occupied[y] | next) &^ expired
	}
	return changed != 0
}

// advanceHistory uses History's states less one, whose lowest bit says that a cell is dead:
//
//	000 on    010 marked on    100 start
//	001 trail 011 marked off   101 boundary
func advanceHistory(c *bitCells) bool {
	occupied, dead, marked, special := &c.planes[0], &c.planes[1], &c.planes[2], &c.planes[3]
	var changed uint64
	for y := range side {
		alive := occupied[y] &^ dead[y]
		lives := c.next[y] &^ (special[y]&dead[y] | alive&c.walled[y])
		startDies := special[y] & alive &^ lives
		c.next[y], changed = lives, changed|(lives^alive)
		occupied[y] |= lives
		dead[y], marked[y], special[y] = occupied[y]&^lives, marked[y]|startDies, special[y]&^startDies
	}
	return changed != 0
}

func addBoundary(t *bitTile, y int, cells uint64) {
	if cells == 0 {
		return
	}
	if t.cells.boundary == nil {
		t.cells.boundary = new(layer)
	}
	t.cells.boundary.add(y, cells)
}
