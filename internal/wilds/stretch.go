package wilds

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/vivarium/vivarium/internal/creature"
)

// StretchKind is what stands in the way on one stretch of a course.
type StretchKind string

// The kinds of stretch.
const (
	Clearing   StretchKind = "clearing"
	Gorge      StretchKind = "gorge"
	Snow       StretchKind = "snow"
	Sand       StretchKind = "sand"
	Vents      StretchKind = "vents"
	Darkness   StretchKind = "darkness"
	Sporefield StretchKind = "spores"
	Brambles   StretchKind = "brambles"
	Tunnel     StretchKind = "tunnel"
	Latch      StretchKind = "latch"
	Ice        StretchKind = "ice"
	Mire       StretchKind = "mire"
	Canopy     StretchKind = "canopy"
	Sleeper    StretchKind = "sleeper"
	Levers     StretchKind = "levers"
	Garden     StretchKind = "garden"
)

// StretchKinds lists them all.
func StretchKinds() []StretchKind {
	return []StretchKind{
		Clearing, Gorge, Snow, Sand, Vents, Darkness, Sporefield, Brambles,
		Tunnel, Latch, Ice, Mire, Canopy, Sleeper, Levers, Garden,
	}
}

// Stretch is one piece of a [Course].
type Stretch struct {
	Kind    StretchKind
	Limit   float64 // the height of a tunnel or a latch in metres, or the kilograms that ice bears
	Animal  Species // in a clearing
	Levers  []Lever // in the order in which they turn
	Trellis string  // a garden's rows from the top, with o for a bud and x for blight
}

// Lever names the parts that must move together to turn it.
type Lever []string

func (l Lever) String() string { return english.WordSeries(l, "and") }

// Sign describes a stretch to someone who has not set out. It tells of the land, and not of the answer.
type Sign struct {
	Kind   StretchKind `json:"kind"`
	Place  Place       `json:"place"`
	Title  string      `json:"title"`
	Detail string      `json:"detail"`
}

// terrain is what all stretches of one kind have in common.
type terrain struct {
	scenery       Place
	length        float64 // in metres; at least 6, since the page takes 14 to fade one country into the next
	title, detail string
}

func (s Stretch) terrain() terrain {
	switch s.Kind {
	case Gorge:
		return terrain{Chasm, 20, "Gorge", "20 m across, with nowhere to rest"}
	case Snow:
		return terrain{Tundra, 16, "Snowfield", "A wind that cuts to the bone"}
	case Sand:
		return terrain{Desert, 18, "Dunes", "Fierce sun, and nothing to eat"}
	case Vents:
		return terrain{Desert, 12, "Steam vents", "No place for a warm coat"}
	case Darkness:
		return terrain{Cave, 8, "Deep cave", "Too dark for most eyes"}
	case Sporefield:
		return terrain{Blight, 16, "Spore field", "It burns whatever is soft"}
	case Brambles:
		return terrain{Thicket, 6, "Brambles", "A wall of tough stems"}
	case Tunnel:
		return terrain{Meadow, 6, "Tunnel", fmt.Sprintf("Its roof is %.2f m high", s.Limit)}
	case Latch:
		return terrain{Meadow, 6, "Gate", fmt.Sprintf("Its latch is %.2f m up", s.Limit)}
	case Ice:
		return terrain{Tundra, 10, "Thin ice", fmt.Sprintf("It bears %.1f kg", s.Limit)}
	case Mire:
		return terrain{Thicket, 12, "Mire", "Every movement is hard work"}
	case Canopy:
		return terrain{Thicket, 12, "Thorn roof", "Hooks overhead catch whatever flaps"}
	case Sleeper:
		return terrain{Tundra, 14, "Sleeper", "It hears all but footsteps"}
	case Levers:
		return terrain{Desert, 6, "Lever gate", s.describeLevers()}
	case Garden:
		return terrain{Blight, 6, "Trellis", "Sleeping Life, and blight that bars the way"}
	default:
		return terrain{Meadow, 12, "Clearing", "A wild " + string(s.Animal) + " lives here"}
	}
}

func (s Stretch) scenery() Place  { return s.terrain().scenery }
func (s Stretch) length() float64 { return s.terrain().length }

// Suits reports whether a laden body has what the stretch takes. It does not judge stamina, or what keys can do.
func (s Stretch) Suits(has Traits) bool {
	cool := has.Fur <= creature.WarmCoat
	switch s.Kind {
	case Gorge:
		return has.Flies()
	case Snow:
		return has.Fur >= creature.FullCoat
	case Sand:
		return has.Leaves >= creature.FullCoat && cool
	case Vents:
		return cool
	case Darkness:
		return has.Eyes >= creature.EyesForCave
	case Sporefield:
		return has.Scales >= creature.FullCoat
	case Brambles:
		return has.Teeth >= teethForBrambles
	case Tunnel:
		return has.Height <= s.Limit
	case Latch:
		return has.Height >= s.Limit
	case Ice:
		return has.Weight <= s.Limit || has.Flies()
	}
	return true
}

// Sign describes the stretch.
func (s Stretch) Sign() Sign {
	t := s.terrain()
	return Sign{s.Kind, t.scenery, t.title, t.detail}
}

func (s Stretch) describeLevers() string {
	var levers []string
	for _, lever := range s.Levers {
		levers = append(levers, lever.String())
	}
	return "Shaped for the " + strings.Join(levers, ", then the ")
}
