package lab

import "slices"

// pedigreeDepth is how many generations a pedigree shows, counting the creature itself.
const pedigreeDepth = 4

// Ancestry is where a creature came from. It outlives the creature while a descendant needs it.
type Ancestry struct {
	ID      ID     `json:"id"`
	Name    string `json:"name"`
	Origin  string `json:"origin"`
	Parents []ID   `json:"parents,omitempty"` // two if bred, one if copied
}

func (a Ancestry) id() ID { return a.ID }

func (l *Lab) ancestry(id ID) (*Ancestry, error) { return find(l.Lineage, id, "creature") }

// Origins that others ask about.
const (
	Bred   = "bred"
	Caught = "caught in the Wilds"
	given  = "given" // with a lesson or a problem
)

// From lists the creatures of one origin, oldest first, but for those that are sealed.
func (l *Lab) From(origin string) []Creature {
	return slices.DeleteFunc(slices.Clone(l.Creatures), func(c Creature) bool {
		ancestry, err := l.ancestry(c.ID)
		return err != nil || ancestry.Origin != origin || l.Sealed(c.Study)
	})
}

// pruneLineage forgets whoever is in no pedigree that can still be asked for.
func (l *Lab) pruneLineage() {
	var generation []ID
	for _, c := range slices.Concat(l.Creatures, l.Released) {
		generation = append(generation, c.ID)
	}
	for _, litter := range l.Litters {
		generation = append(generation, litter.Parents[0].ID, litter.Parents[1].ID)
	}
	needed := map[ID]bool{}
	for range pedigreeDepth {
		for _, id := range generation {
			needed[id] = true
		}
		generation = nil
		for _, ancestry := range l.Lineage {
			if needed[ancestry.ID] {
				generation = append(generation, ancestry.Parents...)
			}
		}
	}
	l.Lineage = slices.DeleteFunc(l.Lineage, func(a Ancestry) bool { return !needed[a.ID] })
}
