package wilds

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/vivarium/vivarium/internal/physics"
)

// All lengths are in metres.
const (
	challengeLength = 100.0
	rangeZoneLength = 56.0
	campDistance    = 7.0 // from either end of a challenge to its start and its goal
	groundStep      = 0.5

	// A zone is mild at its edges, so that there is room to arrive, hunt and think again.
	mildMargin = 14.0
	harshRamp  = 8.0

	skyHeight = 8.0

	steepHillHeight = 3.4
	steepHillWidth  = 22.0

	chasmWidth = 15.0
	chasmDepth = 9.0
	cliffRun   = 1.5 // how far a cliff's foot lies from its brink

	brambleSpacing = 17.0
)

// Zone is a stretch of one kind of country.
type Zone struct {
	Place Place   `json:"place"`
	From  float64 `json:"from"`
	To    float64 `json:"to"`

	mild, ramp float64 // how far in from each edge it stays mild, and how much further it takes to be at its worst
	chasm      float64 // the width of the one in its middle
	barren     bool
}

func (z Zone) middle() float64 { return (z.From + z.To) / 2 }

// harshness rises from 0 near the zone's edges to 1 inside it.
func (z Zone) harshness(x float64) float64 {
	return physics.Clamp((min(x-z.From, z.To-x)-z.mild)/z.ramp, 0, 1)
}

// Landscape is the part of a world that never changes.
type Landscape struct {
	Terrain physics.Terrain
	Zones   []Zone
	Start   float64
	Goal    float64 // 0 on the range, which has none
}

func newLandscape(place Place, rng *rand.Rand) *Landscape {
	land := &Landscape{Terrain: physics.Terrain{Roof: skyHeight}}
	if place == Range {
		for _, place := range rangePlaces(rng) {
			land.addCountry(place, rangeZoneLength, rng)
		}
		land.Start = land.Zones[len(land.Zones)/2].From + campDistance
	} else {
		land.addCountry(place, challengeLength, rng)
		land.Start, land.Goal = campDistance, challengeLength-campDistance
	}
	land.Terrain.Ground = append(land.Terrain.Ground, physics.Vec{X: land.Terrain.Right})
	return land
}

// rangePlaces deals the countries out to both sides of a meadow. Those that can be
// dashed through come first, so that a creature is never shut in at home.
func rangePlaces(rng *rand.Rand) []Place {
	places := []Place{Meadow}
	for _, group := range [][]Place{{Tundra, Desert, Blight}, {Chasm, Thicket, Cave}} {
		for _, i := range rng.Perm(len(group)) {
			side := len(places) * (len(places) % 2)
			places = slices.Insert(places, side, group[i])
		}
	}
	return places
}

// addCountry adds a challenge's zone on the right.
func (l *Landscape) addCountry(place Place, length float64, rng *rand.Rand) {
	zone := Zone{Place: place, From: l.Terrain.Right, To: l.Terrain.Right + length, mild: mildMargin, ramp: harshRamp}
	ground := rollingGround(zone, countryOf(place).hills, rng)
	switch place {
	case Meadow:
		raiseHill(ground, zone.middle())
	case Chasm:
		zone.chasm = chasmWidth
	}
	l.extend(zone, ground)
}

// rollingGround begins and ends at height 0.
func rollingGround(zone Zone, hills float64, rng *rand.Rand) []physics.Vec {
	rolling := newHills(hills, rng)
	var ground []physics.Vec
	for x := zone.From; x < zone.To; x += groundStep {
		fromEdge := min(x-zone.From, zone.To-x)
		ground = append(ground, physics.Vec{X: x, Y: rolling(x) * smoothStep(fromEdge/mildMargin)})
	}
	return ground
}

func (l *Landscape) extend(zone Zone, ground []physics.Vec) {
	cutChasm(ground, zone)
	l.Zones = append(l.Zones, zone)
	l.Terrain.Ground = append(l.Terrain.Ground, ground...)
	l.Terrain.Right = zone.To
}

// newHills returns rolling ground whose slope any legs can climb.
func newHills(height float64, rng *rand.Rand) func(x float64) float64 {
	const (
		longWave, shortWave = 31.0, 11.0
		shortShare          = 0.22
	)
	longPhase, shortPhase := rng.Float64(), rng.Float64()
	return func(x float64) float64 {
		long := math.Sin(2 * math.Pi * (x/longWave + longPhase))
		short := math.Sin(2 * math.Pi * (x/shortWave + shortPhase))
		return height * (long + shortShare*short)
	}
}

// raiseHill makes the one slope that is too steep to wriggle up. It replaces
// the rolling ground, so that it is equally steep for every seed.
func raiseHill(ground []physics.Vec, middle float64) {
	for i, point := range ground {
		fromTop := math.Abs(point.X-middle) / (steepHillWidth / 2)
		ground[i].Y = steepHillHeight*smoothStep(1-fromTop) + point.Y*smoothStep(fromTop-1)
	}
}

// cutChasm sinks the ground between two cliffs.
func cutChasm(ground []physics.Vec, zone Zone) {
	for i, point := range ground {
		fromBrink := zone.chasm/2 - math.Abs(point.X-zone.middle())
		ground[i].Y -= chasmDepth * physics.Clamp(fromBrink/cliffRun, 0, 1)
	}
}

func smoothStep(t float64) float64 {
	t = physics.Clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}

// PlaceAt returns the country at x.
func (l *Landscape) PlaceAt(x float64) Place { return l.zoneAt(x).Place }

func (l *Landscape) zoneAt(x float64) Zone {
	for _, zone := range l.Zones {
		if x < zone.To {
			return zone
		}
	}
	return l.Zones[len(l.Zones)-1]
}

// harshness says how strongly a place's hazard acts at x, from 0 to 1.
func (l *Landscape) harshness(place Place, x float64) float64 {
	if zone := l.zoneAt(x); zone.Place == place {
		return zone.harshness(x)
	}
	return 0
}

// overChasm reports whether x is within a margin of a chasm.
func (l *Landscape) overChasm(x, margin float64) bool {
	zone := l.zoneAt(x)
	return zone.chasm > 0 && math.Abs(x-zone.middle()) < zone.chasm/2+margin
}

// brambles returns where the thickets' walls stand, from left to right.
func (l *Landscape) brambles() []Bramble {
	var walls []Bramble
	for _, zone := range l.Zones {
		if zone.Place != Thicket {
			continue
		}
		gaps := math.Floor((zone.To - zone.From - 2*(mildMargin+harshRamp)) / brambleSpacing)
		for i := range int(gaps) + 1 {
			walls = append(walls, Bramble{X: zone.middle() + (float64(i)-gaps/2)*brambleSpacing, Left: 1})
		}
	}
	return walls
}
