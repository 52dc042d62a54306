package hashlife

const (
	pageRecords = 1 << 10
	// mostPagesAtOnce makes room for 8 MB of records, most of it in huge pages.
	mostPagesAtOnce = 256
)

// A slab is a list that grows without ever moving what it holds, so that it needs no
// second copy of itself to grow, and pointers into it stay good.
type slab[T any] struct {
	pages []*[pageRecords]T
	count uint32
}

func (s *slab[T]) at(i uint32) *T {
	page := s.pages[i/pageRecords]
	if page == nil { // Go's own check reads the page's first byte, which costs a cache miss
		panic("hashlife: missing page")
	}
	return &page[i%pageRecords]
}

func (s *slab[T]) capacity() int { return len(s.pages) * pageRecords }

// add appends a record and returns its number.
func (s *slab[T]) add(record T) uint32 {
	if int(s.count) == s.capacity() {
		s.grow()
	}
	*s.at(s.count) = record
	s.count++
	return s.count - 1
}

// growth is how many records the slab will make room for when it is next full.
func (s *slab[T]) growth() int {
	return min(len(s.pages)/2+1, mostPagesAtOnce) * pageRecords
}

func (s *slab[T]) grow() {
	for room := allocate[T](s.growth()); len(room) > 0; room = room[pageRecords:] {
		s.pages = append(s.pages, (*[pageRecords]T)(room))
	}
}

// shrink lets go of the pages that are not in use.
func (s *slab[T]) shrink() {
	used := (s.count + pageRecords - 1) / pageRecords
	clear(s.pages[used:])
	s.pages = s.pages[:used]
}
