package ruletable

import (
	"maps"
	"slices"
	"strings"
)

// A neighbourhood is the cells that a transition lists after the middle one, and the symmetries that they can have.
type neighbourhood struct {
	ring       []int
	symmetries map[string]symmetry
}

// A symmetry is so many equal turns of the ring, perhaps with their reflections from west to east.
type symmetry struct {
	turns    int
	reflects bool
}

func neighbourhoodNamed(l line, name string) (neighbourhood, error) {
	square := map[string]symmetry{"rotate4": {4, false}, "rotate4reflect": {4, true}, "reflect_horizontal": {1, true}}
	switch strings.ToLower(name) {
	case "moore":
		square["rotate8"], square["rotate8reflect"] = symmetry{8, false}, symmetry{8, true}
		return neighbourhood{[]int{north, northEast, east, southEast, south, southWest, west, northWest}, square}, nil
	case "vonneumann":
		return neighbourhood{[]int{north, east, south, west}, square}, nil
	case "hexagonal":
		return neighbourhood{
			[]int{north, east, southEast, south, west, northWest},
			map[string]symmetry{"rotate2": {2, false}, "rotate3": {3, false}, "rotate6": {6, false}, "rotate6reflect": {6, true}},
		}, nil
	case "onedimensional":
		return neighbourhood{[]int{west, east}, map[string]symmetry{"reflect": {2, false}}}, nil
	}
	return neighbourhood{}, l.errorf("the %.40s neighbourhood is not supported: only Moore, vonNeumann, hexagonal and oneDimensional are", name)
}

// orders returns each way to read the ring under a symmetry. For permute, which allows all, it returns none.
func (n neighbourhood) orders(name line) (orders [][]int, err error) {
	s, known := n.symmetries[strings.ToLower(name.text)]
	switch {
	case strings.EqualFold(name.text, "permute"):
		return nil, nil
	case strings.EqualFold(name.text, "none"):
		s = symmetry{turns: 1}
	case !known:
		return nil, name.errorf("this neighbourhood's symmetries are none, permute and %s, not %.40q",
			strings.Join(slices.Sorted(maps.Keys(n.symmetries)), ", "), name.text)
	}
	size := len(n.ring)
	for by := 0; by < size; by += size / s.turns {
		turned, mirrored := make([]int, size), make([]int, size)
		for i := range size {
			turned[i], mirrored[i] = (by+i)%size, (by+size-i)%size
		}
		if orders = append(orders, turned); s.reflects {
			orders = append(orders, mirrored)
		}
	}
	return orders, nil
}
