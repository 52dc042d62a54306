package wilds

import (
	"math/rand/v2"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/physics"
)

// All lengths are in metres.
const (
	trailheadLength = 9.0
	approach        = 4.0 // of easy ground at each end of a stretch
	courseHills     = 0.25

	courseMargin, courseRamp = 2.0, 3.0 // as mildMargin and harshRamp, for a course's short zones
	courseSeverity           = 3.5      // so its climates must be this much worse
)

// Course is the land of an expedition. Unlike a challenge, it makes a body pay for all that it has; see [Anatomy.Laden].
type Course struct {
	Seed      uint64 // of the plants, and of the animals' DNA
	Bindings  int    // the most that a creature may take
	Stretches []Stretch
}

// Start sets a creature down at the start of the course.
func (c Course) Start(anatomy *Anatomy, bindings []creature.Binding) *World {
	land, obstacles := c.layOut(genetics.NewRand(c.Seed, landStream))
	w := newWorld(land, c.Seed, anatomy.Laden(), bindings)
	w.Obstacles = obstacles
	for i, o := range obstacles {
		switch o.Kind {
		case Clearing:
			o.animal = w.addWild(o.Animal, c.Individual(i), o.middle())
			o.animal.Stretch = i
		case Sleeper:
			o.animal = w.addWild(Mammoth, mammoth().design.Genome(), o.middle())
			o.animal.asleep = true
		case Brambles:
			w.Brambles = append(w.Brambles, Bramble{X: o.middle(), Left: 1})
		}
	}
	return w
}

// Individual returns the genome of the animal in a clearing. It is the same on every try.
func (c Course) Individual(stretch int) genetics.Genome {
	return c.Stretches[stretch].Animal.Individual(genetics.NewRand(c.Seed+uint64(stretch), animalStream))
}

func (w *World) onCourse() bool { return w.Obstacles != nil }

func (c Course) layOut(rng *rand.Rand) (*Landscape, []*Obstacle) {
	land := &Landscape{Terrain: physics.Terrain{Roof: skyHeight}, Start: trailheadLength / 2}
	trailhead := func(beside Stretch) {
		place := beside.scenery()
		if place == Chasm || place == Cave {
			place = Meadow
		}
		land.addZone(Zone{Place: place, mild: trailheadLength}, trailheadLength, courseHills, rng)
	}
	obstacles := []*Obstacle{}
	trailhead(c.Stretches[0])
	for _, stretch := range c.Stretches {
		from, length := land.Terrain.Right, stretch.length()+2*approach
		zone, hills := Zone{Place: stretch.scenery(), mild: length, barren: true}, 0.0
		switch stretch.Kind {
		case Snow, Sand, Darkness, Sporefield:
			zone.mild, zone.barren, hills = courseMargin, false, courseHills
		case Clearing:
			zone.barren, hills = false, courseHills
		case Gorge:
			zone.chasm = stretch.length()
		}
		land.addZone(zone, length, hills, rng)
		obstacles = append(obstacles, newObstacle(stretch, from+approach))
	}
	trailhead(c.Stretches[len(c.Stretches)-1])
	land.Goal = land.Terrain.Right - trailheadLength + 1
	land.Terrain.Ground = append(land.Terrain.Ground, physics.Vec{X: land.Terrain.Right})
	return land, obstacles
}

func (l *Landscape) addZone(zone Zone, length, hills float64, rng *rand.Rand) {
	zone.From, zone.To, zone.ramp = l.Terrain.Right, l.Terrain.Right+length, courseRamp
	l.extend(zone, rollingGround(zone, hills, rng))
}

// Suits reports whether every stretch suits a laden body. One that it does not suit cannot get through.
func (c Course) Suits(has Traits) bool {
	return !slices.ContainsFunc(c.Stretches, func(s Stretch) bool { return !s.Suits(has) })
}
