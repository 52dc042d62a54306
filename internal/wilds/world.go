// Package wilds is the room where a creature goes outside: it is driven by its DNA
// across a landscape, against the climate, among wild creatures that it can catch.
//
// A [World] is a pure function of its seed and the keys given to each step. Live play, the
// autopilot and the wild animals' minds all act through those keys and nothing else.
package wilds

import (
	"math"
	"math/rand/v2"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/physics"
)

const (
	// NearbyDistance is how far from the player, in metres, wild animals are awake.
	NearbyDistance = 24.0

	firstEncounter = 7.0 // metres from the start
	animalSpacing  = 19.0
)

// Each use of randomness has a stream of its own, so that changing one leaves the others alone.
const (
	landStream = iota
	animalStream
	playStream
)

// EventKind is the kind of an [Event].
type EventKind string

// The kinds of event.
const (
	Snapped  EventKind = "snapped" // a bite, whether or not it met anything
	Hit      EventKind = "hit"
	Stunned  EventKind = "stunned"
	Caught   EventKind = "caught"
	Missed   EventKind = "missed" // the capture key found nothing stunned within reach
	Ate      EventKind = "ate"
	Trampled EventKind = "trampled"
	Cut      EventKind = "cut"
	Clicked  EventKind = "clicked" // a lever turned, and there are more
	Opened   EventKind = "opened"
)

// Event is something that happened to an animal in one step.
type Event struct {
	Kind   EventKind `json:"kind"`
	Animal int       `json:"animal"`
	X      float64   `json:"x"`
	Y      float64   `json:"y"`
	Force  int       `json:"force,omitempty"`
}

// Ending is how a trip ended. In every case the creature goes home unharmed.
type Ending string

// The endings.
const (
	Solved   Ending = "solved"
	Beaten   Ending = "beaten"
	Recalled Ending = "recalled"
)

// Outcome is the end of a trip.
type Outcome struct {
	Ending  Ending  `json:"ending"`
	Seconds float64 `json:"seconds"`
	Trouble Trouble `json:"trouble,omitempty"` // what stopped the creature, if anything did
	Reason  string  `json:"reason,omitempty"`
}

// World is one creature's trip outside.
type World struct {
	Place      Place       // empty on a course
	Obstacles  []*Obstacle // nil off a course
	Land       *Landscape
	Vegetation *Vegetation
	Brambles   []Bramble
	Player     *Animal
	Animals    []*Animal // by ID, so the player is first
	Nearby     []*Animal // the wild ones that were awake in the last step
	Steps      int
	Outcome    *Outcome // nil until the trip ends

	rng       *rand.Rand
	events    []Event
	obstacle  sighting
	pain      sighting
	harm      map[Trouble]float64 // the health lost to each cause
	worstHarm Trouble
	culprits  map[Trouble]creature.PartSet // the parts that last brought on each trouble
	lastMet   *Obstacle                    // where the last trouble was noticed
}

// New sets a creature down at the start of a place.
func New(place Place, seed uint64, anatomy *Anatomy, bindings []creature.Binding) *World {
	land := newLandscape(place, genetics.NewRand(seed, landStream))
	w := newWorld(land, seed, anatomy, bindings)
	w.Place, w.Brambles = place, land.brambles()
	w.populate(genetics.NewRand(seed, animalStream))
	return w
}

func newWorld(land *Landscape, seed uint64, anatomy *Anatomy, bindings []creature.Binding) *World {
	w := &World{
		Land:     land,
		culprits: map[Trouble]creature.PartSet{},
		Player:   newAnimal(0, anatomy, bindings),
		harm:     map[Trouble]float64{},
		rng:      genetics.NewRand(seed, playStream),
	}
	w.Vegetation = newVegetation(land, w.rng)
	w.Player.Body.StandAt(&land.Terrain, land.Start)
	w.Animals = []*Animal{w.Player}
	return w
}

// populate puts each zone's natives along it in turn. The first is a short walk from the start.
func (w *World) populate(rng *rand.Rand) {
	for _, zone := range w.Land.Zones {
		natives := countryOf(zone.Place).natives
		for n, x := 0, zone.From+campDistance+firstEncounter; x < zone.To-campDistance; n, x = n+1, x+animalSpacing {
			room := w.terrainAround(x)
			if !w.Land.overChasm(x, maxRange) {
				species := natives[n%len(natives)]
				w.addWild(species, species.Individual(rng), physics.Clamp(x, room.Left+longestBody, room.Right-longestBody))
			}
		}
	}
}

func (w *World) addWild(species Species, genome genetics.Genome, x float64) *Animal {
	anatomy := Measure(genome)
	wild := newAnimal(len(w.Animals), anatomy, anatomy.DefaultBindings())
	wild.Species = species
	wild.MaxVigour = vigourOf(wild)
	wild.Vigour = wild.MaxVigour
	wild.mind = mind{temper: species.kind().temper, home: x, wandering: 1} // its first change is to rest
	wild.Body.TurnRound()
	wild.Body.StandAt(&w.Land.Terrain, x)
	w.Animals = append(w.Animals, wild)
	return wild
}

// Rebind changes the player's bindings.
func (w *World) Rebind(bindings []creature.Binding) {
	w.Player.controller = newController(w.Player.Anatomy, bindings)
}

// Step advances the world by [physics.StepTime] with the given keys held.
// The events are valid until the next step. Once the trip has ended, nothing changes.
func (w *World) Step(keys Keys) []Event {
	w.events = w.events[:0]
	if w.Outcome != nil {
		return nil
	}
	w.Steps++
	w.wake()
	w.stepPlayer(keys)
	for _, wild := range w.Nearby {
		w.stepWild(wild)
	}
	if w.Steps%stepsPerGeneration == 0 {
		w.Vegetation.grow(w.rng)
	}
	w.growTrellises()
	if w.Land.Goal > 0 && w.Player.X() >= w.Land.Goal {
		w.end(Solved, "")
	}
	return w.events
}

func (w *World) wake() {
	w.Nearby = w.Nearby[:0]
	for _, wild := range w.Animals[1:] {
		if !wild.Caught && math.Abs(wild.X()-w.Player.X()) < NearbyDistance {
			w.Nearby = append(w.Nearby, wild)
		}
	}
}

func (w *World) stepPlayer(keys Keys) {
	player := w.Player
	if player.justPressed(keys, KeyCapture) {
		w.capture()
	}
	player.steer(keys)
	player.held = append(player.held[:0], keys...)
	if w.balks() {
		w.notice(Dark)
		player.Body.Accelerate(physics.Vec{X: -balkDrag * player.Body.Velocity().X})
	} else {
		player.activate(keys)
	}
	work := w.move(player)
	for _, wild := range w.Nearby {
		w.strike(player, wild, work)
	}
	w.gnaw(work.teeth)
	w.weather()
	w.meetObstacle(keys)
	w.lookAhead()
}

func (w *World) stepWild(wild *Animal) {
	if wild.asleep {
		w.move(wild)
		return
	}
	keys := w.think(wild)
	wild.steer(keys)
	wild.activate(keys)
	jostle(w.Player, wild)
	if work := w.move(wild); wild.mind.hostile() {
		w.strike(wild, w.Player, work)
	}
}

// move is the part of a step that is the same for every animal.
func (w *World) move(a *Animal) effort {
	pace, going := a.Anatomy.pace, 1.0
	if w.wading(a) {
		pace, going = pace*mirePace, mireGoing
	}
	work := a.flex(pace)
	if work.teeth > 0 {
		w.report(Event{Kind: Snapped, Animal: a.ID}, work.jaw)
	}
	terrain := w.terrainAround(a.X())
	if w.onCourse() {
		w.confine(&terrain, a)
	}
	a.Body.Step(&terrain)
	if a.Anatomy.laden {
		a.spendEnergy(work, going, w.canRest(a))
	} else {
		a.tire(work, w.canRest(a))
	}
	a.recover()
	if w.Steps%stepsPerMouthful == 0 && a.Stunned == 0 {
		w.graze(a)
	}
	return work
}

func (w *World) canRest(a *Animal) bool { return w.Land.harshness(Desert, a.X()) == 0 && !w.wading(a) }

func (w *World) end(ending Ending, trouble Trouble) {
	if w.Outcome != nil {
		return
	}
	const tenths = 10
	seconds := math.Round(float64(w.Steps)*physics.StepTime*tenths) / tenths
	w.Outcome = &Outcome{ending, seconds, trouble, w.explain(trouble)}
}

func (w *World) report(event Event, at physics.Vec) {
	event.X, event.Y = at.X, at.Y
	w.events = append(w.events, event)
}
