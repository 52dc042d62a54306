package kernel

// Margin is how many columns at each end of a row are kept free for the cells of the
// rows beside it, and so how many generations a row can be stepped on its own.
const Margin = 4

// A Strip is a stack of rows with the stacks on either side of it. In all three, cells
// start at bit Margin and every other bit is clear.
type Strip struct {
	West, Own, East     []uint64
	WestWidth, OwnWidth uint // in cells
}

// Gather fills dst with the strip's rows from the given one on, each with its
// neighbours' nearest cells in its margins.
func (s *Strip) Gather(dst []uint64, from int) {
	to := from + len(dst)
	gather(dst, s.West[from:to], s.Own[from:to], s.East[from:to], s.WestWidth, s.OwnWidth)
}

func gatherGo(dst, west, own, east []uint64, westWidth, ownWidth uint) {
	west, own, east = west[:len(dst)], own[:len(dst)], east[:len(dst)]
	for y := range dst {
		dst[y] = west[y]>>(westWidth&63) | own[y] | east[y]<<(ownWidth&63)
	}
}

// Changes has a bit for each group of rows that changed: anywhere, in the first
// byte of a row, and in the last.
type Changes struct{ Anywhere, West, East uint32 }

// Commit overwrites dst with the columns of src that are set in keep, and says what
// that changed. The length of dst is from 1 to 32 groups.
func Commit(dst, src []uint64, keep uint64) Changes {
	return commit(dst, src[:len(dst)], keep)
}

func commitGo(dst, src []uint64, keep uint64) Changes {
	const firstByte, lastByte = 0xff, 0xff << 56
	var changes Changes
	for y := len(dst) - Group; y >= 0; y -= Group {
		old, next := (*[Group]uint64)(dst[y:]), (*[Group]uint64)(src[y:])
		a, b, c, d := next[0]&keep, next[1]&keep, next[2]&keep, next[3]&keep
		changed := (a ^ old[0]) | (b ^ old[1]) | (c ^ old[2]) | (d ^ old[3])
		old[0], old[1], old[2], old[3] = a, b, c, d
		changes.Anywhere = changes.Anywhere<<1 | flag(changed)
		changes.West = changes.West<<1 | flag(changed&firstByte)
		changes.East = changes.East<<1 | flag(changed&lastByte)
	}
	return changes
}

func flag(bits uint64) uint32 {
	if bits != 0 {
		return 1
	}
	return 0
}
