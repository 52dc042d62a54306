package wilds

import (
	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/physics"
)

const (
	armsLength = 1.2  // metres from a gate, within which a body can work it
	headroom   = 0.25 // that a tunnel allows above its roof, since every gait hops

	mirePace, mireGoing = 0.5, 2.0

	// For each second. A slip of the finger is forgiven, and a dash is not.
	tearDamage     = 80.0
	overheatDamage = 60.0
	stirRate       = 2.0
	crackRate      = 2.5
	leverRate      = 2.5
)

// Obstacle is a stretch of a course as it stands in one world.
type Obstacle struct {
	Stretch
	From, To float64
	// Progress counts the levers that are turned, or how near a sleeper is to waking, or ice to breaking.
	Progress float64
	Open     bool // of a gate
	Life     *Trellis

	animal *Animal
}

func newObstacle(stretch Stretch, from float64) *Obstacle {
	o := &Obstacle{Stretch: stretch, From: from, To: from + stretch.length()}
	if stretch.Kind == Garden {
		o.Life = newTrellis(stretch.Trellis)
	}
	return o
}

func (o *Obstacle) middle() float64      { return (o.From + o.To) / 2 }
func (o *Obstacle) holds(x float64) bool { return o.From <= x && x < o.To }

// shut reports whether a gate bars the obstacle's far end.
func (o *Obstacle) shut() bool {
	return !o.Open && (o.Kind == Latch || o.Kind == Levers || o.Kind == Garden)
}

// Obstacle returns the one that the player is in or about to meet. It is nil off a course and at its two ends.
func (w *World) Obstacle() *Obstacle {
	x := w.Player.X()
	for _, o := range w.Obstacles {
		if o.From-approach <= x && x < o.To+approach {
			return o
		}
	}
	return nil
}

// confine narrows the terrain to where the obstacles let an animal go.
func (w *World) confine(terrain *physics.Terrain, a *Animal) {
	if a != w.Player {
		home := w.Land.zoneAt(a.mind.home)
		terrain.Left, terrain.Right = home.From, home.To
		return
	}
	switch o := w.Obstacle(); {
	case o == nil:
	case o.shut():
		terrain.Right = o.To
	case o.Kind == Tunnel:
		o.confineToTunnel(terrain, a)
	}
}

func (o *Obstacle) confineToTunnel(terrain *physics.Terrain, a *Animal) {
	const mouth = 0.3 // how far in a body must be for the roof to hold it down, rather than the rock's face back
	box, roof := a.Body.Bounds(), o.Limit+headroom
	switch fits := a.Anatomy.Traits.Height <= o.Limit; {
	case fits && box.Max.X > o.From+mouth && box.Min.X < o.To-mouth:
		terrain.Roof = roof
	case fits && box.Max.Y <= roof:
	case a.X() < o.middle():
		terrain.Right = o.From
	default:
		terrain.Left = o.To
	}
}

// wading reports whether an animal is in a mire. Hopping does not get it out, but flying does.
func (w *World) wading(a *Animal) bool {
	o := w.Obstacle()
	return a == w.Player && o != nil && o.Kind == Mire && o.holds(a.X()) && !w.aloft()
}

func (w *World) aloft() bool {
	const highestHop = 0.5
	return w.Player.Anatomy.Traits.Flies() && w.Player.Body.Bounds().Min.Y > highestHop
}

// meetObstacle lets the nearest obstacle act on the player.
func (w *World) meetObstacle(keys Keys) {
	o, player := w.Obstacle(), w.Player
	if o == nil {
		return
	}
	body, active, inside := player.Anatomy, player.activeParts(), o.holds(player.X())
	switch o.Kind {
	case Tunnel:
		if body.Traits.Height > o.Limit && w.touching(o.From) {
			w.notice(Stuck)
		}
	case Vents:
		if inside {
			w.sufferHeat(1)
		}
	case Canopy:
		if flapping := active & body.wings(); inside && flapping != 0 {
			w.blame(Torn, flapping)
			w.hurt(Torn, tearDamage*physics.StepTime)
		}
	case Sleeper:
		if noisy := active &^ body.bearing(); inside && noisy != 0 {
			w.blame(Woke, noisy)
			w.strain(o, Woke, stirRate)
		}
	case Ice:
		if inside && !w.aloft() && body.Traits.Weight > o.Limit {
			w.strain(o, Cracked, crackRate)
		}
	case Mire:
		w.wade(active)
	case Gorge:
		if active != 0 {
			w.blame(Drop, active)
		}
	case Latch:
		w.tryLatch(o)
	case Levers:
		w.tryLevers(o, active)
	case Garden:
		w.tend(o, keys)
	}
}

func (w *World) touching(x float64) bool { return w.Player.Body.Bounds().Max.X > x-armsLength }

// blame notes which parts brought on a trouble, for telling the player.
func (w *World) blame(trouble Trouble, parts creature.PartSet) { w.culprits[trouble] = parts }

// strain brings an obstacle nearer to ending the trip.
func (w *World) strain(o *Obstacle, trouble Trouble, rate float64) {
	w.notice(trouble)
	if o.Progress = min(o.Progress+rate*physics.StepTime, 1); o.Progress == 1 {
		w.end(Beaten, trouble)
	}
}

func (w *World) wade(active creature.PartSet) {
	if !w.wading(w.Player) {
		return
	}
	if active != 0 {
		w.blame(Sank, active)
	}
	if w.Player.Energy == 0 {
		w.end(Beaten, Sank)
	}
}

func (w *World) tryLatch(o *Obstacle) {
	switch {
	case o.Open || !w.touching(o.To):
	case w.Player.Anatomy.Traits.Height < o.Limit:
		w.notice(Short)
	case w.Player.Body.Grounded():
		w.open(o)
	}
}

func (w *World) tryLevers(o *Obstacle, active creature.PartSet) {
	if o.Open || !w.touching(o.To-armsLength) {
		return
	}
	w.notice(Locked)
	if active != 0 {
		w.blame(Locked, active)
	}
	turned := int(o.Progress)
	if !o.Levers[turned].turnsFor(w.Player.Anatomy)(active) {
		return
	}
	switch o.Progress += leverRate * physics.StepTime; int(o.Progress) {
	case len(o.Levers):
		w.open(o)
	case turned + 1:
		w.report(Event{Kind: Clicked}, physics.Vec{X: o.To, Y: 1})
	}
}

// turnsFor returns the test of a body's active parts. All the lever's must move, and nothing else but legs.
func (l Lever) turnsFor(body *Anatomy) func(active creature.PartSet) bool {
	wanted, hasThem := body.Named(l)
	allowed := wanted | body.bearing()
	return func(active creature.PartSet) bool { return hasThem && active.Has(wanted) && allowed.Has(active) }
}

func (w *World) open(o *Obstacle) {
	o.Open, w.obstacle = true, sighting{}
	w.report(Event{Kind: Opened}, physics.Vec{X: o.To, Y: 1})
}
