package sandbox

import "github.com/vivarium/vivarium/internal/life"

// Memory is about how many bytes the sandbox holds, whether or not it is running.
func (s *Sandbox) Memory() int64 {
	total := s.history.bytes() + tableBytes(s.rule)
	for _, table := range s.tables {
		total += table.Bytes
	}
	if s.universe != nil {
		total += s.universe.Memory()
	}
	kept := []life.Cells{s.history.waypoint.world.Cells, s.Held()}
	if s.start != nil {
		kept = append(kept, s.start.world.Cells)
	}
	if s.clipboard != nil {
		kept = append(kept, s.clipboard.cells)
	}
	weights := map[life.Cells]int64{}
	for _, cells := range kept {
		bytes, known := s.weights[cells]
		if !known {
			bytes = weigh(cells)
		}
		weights[cells] = bytes
		total += bytes
	}
	s.weights = weights
	return total
}

// reserve asks for room to hold some bytes more. For growth that cannot be foreseen, ask for none.
func (s *Sandbox) reserve(more int64) error {
	if s.options.Reserve == nil {
		return nil
	}
	return s.options.Reserve(s.Memory() + more)
}

// Shed pauses the world and gives up its history and caches, for a server that is short of memory.
func (s *Sandbox) Shed() {
	s.pause()
	s.history = history{}
	s.Trim()
}

// Trim gives back the engine's caches, for a world that nobody watches.
func (s *Sandbox) Trim() { s.universe.Trim() }

// weigh estimates a tree's memory. Looking for shared nodes among the smallest would cost more than it tells.
func weigh(cells life.Cells) int64 {
	const nodeBytes, smallestShared = 64, 6
	seen := map[*life.Node]bool{}
	var count func(*life.Node) int64
	count = func(node *life.Node) int64 {
		if node == nil {
			return 0
		}
		if node.Level() >= smallestShared {
			if seen[node] {
				return 0
			}
			seen[node] = true
		}
		nodes := int64(1)
		for _, quadrant := range node.Quadrants() {
			nodes += count(quadrant)
		}
		return nodes
	}
	var nodes int64
	for _, plane := range cells.StackAt(0) {
		nodes += count(plane)
	}
	return nodeBytes * nodes
}
