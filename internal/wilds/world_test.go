package wilds

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/colony"
	c "github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/fault"
	g "github.com/vivarium/vivarium/internal/genetics"
	"github.com/vivarium/vivarium/internal/physics"
)

// arbitraryGenome is random genes, a heavily irradiated species, or random letters.
func arbitraryGenome(rng *rand.Rand) g.Genome {
	var dna strings.Builder
	switch rng.IntN(4) {
	case 0:
		species := AllSpecies()[rng.IntN(len(AllSpecies()))]
		return g.Radiation{Rate: 0.01, Waking: 0.5}.Mutate(species.Individual(rng), rng)
	case 1:
		for range rng.IntN(200) {
			dna.WriteByte(g.Bases[rng.IntN(len(g.Bases))])
		}
	default:
		favourites := []g.Gene{g.Inflate, g.Inflate, g.Begin, g.Contract, g.Gene(rng.IntN(int(g.GeneCount)))}
		for range rng.IntN(600) {
			dna.WriteString(string(g.Gene(rng.IntN(int(g.GeneCount))).Sequence()))
			dna.WriteString(string(favourites[rng.IntN(len(favourites))].Sequence()))
		}
	}
	return g.Pure(g.DNA(dna.String()))
}

func TestArbitraryGenomesStayInTheWorld(t *testing.T) {
	for seed := range 30 * seeds() {
		rng := g.NewRand(seed, 0)
		anatomy := Measure(arbitraryGenome(rng))
		bindings := append(anatomy.DefaultBindings(), c.Binding{Key: "x", Sequence: "B"}) // nearly every part at once
		w := New(Challenges()[rng.IntN(len(Challenges()))].Place, seed, anatomy, bindings)
		w.Player.Body.MoveTo(physics.Vec{X: 5 + 90*rng.Float64(), Y: 7})
		keys := []string{KeyLeft, KeyRight, KeyRight, KeyTurn, KeyCapture, keyFlap, keyBite, "x"}
		for range 16 {
			held := Keys{keys[rng.IntN(len(keys))], keys[rng.IntN(len(keys))]}
			for range 25 {
				w.Step(held)
				for _, animal := range append(w.Nearby, w.Player) {
					if !aboveGround(w, animal) {
						t.Fatalf("seed %d, step %d: animal %d is at %v", seed, w.Steps, animal.ID, animal.Body.Bounds())
					}
				}
			}
		}
	}
}

// aboveGround allows the moment of overlap that turning round against a cliff can cause.
// Its comparisons are all false for NaN.
func aboveGround(w *World, a *Animal) bool {
	const deepest = 0.5
	box := a.Body.Bounds()
	return box.Size().Length() < 3*longestBody && a.Energy >= 0 && a.Health >= 0 &&
		w.Land.Terrain.Distance(a.Body.Position(), longestBody) > -deepest
}

func TestEveryCreatureArrivesWithBindingsThatMoveIt(t *testing.T) {
	stuck, count := 0, int(15*seeds())
	for seed := range uint64(count) {
		anatomy := Measure(arbitraryGenome(g.NewRand(seed, 1)))
		if err := anatomy.CheckBindings(anatomy.DefaultBindings(), c.MaxBindings); err != nil && anatomy.Genome.Len() > 0 {
			t.Errorf("seed %d: %v", seed, err)
		}
		w := New(Chasm, seed, anatomy, anatomy.DefaultBindings())
		if hold(w, 4, KeyRight); w.Player.X() < w.Land.Start+1.5 {
			t.Logf("seed %d moved only %.1f m", seed, w.Player.X()-w.Land.Start)
			stuck++
		}
	}
	if stuck > 0 {
		t.Errorf("%d of %d bodies are stuck", stuck, count)
	}
}

func TestAKeyActivatesThePartsThatHoldItsSequence(t *testing.T) {
	// The ear's tooth is on the second chromosome only.
	anatomy := Measure(c.Pair(c.Bunny(), c.Bunny().Add(c.FrontEar, g.Tooth)))
	w := New(Meadow, 1, anatomy, []c.Binding{{Key: "k", Sequence: g.Tooth.Sequence()}})
	w.Step(Keys{"k"})
	var active []string
	for i, part := range anatomy.Parts {
		if w.Player.Active(i) {
			active = append(active, part.Name)
		}
	}
	if want := []string{"front ear", "snout"}; !slices.Equal(active, want) {
		t.Errorf("active: %q, want %q", active, want)
	}
}

func TestBindingsThatCannotWorkAreRefused(t *testing.T) {
	bunny := Measure(c.Bunny().Genome())
	for want, bindings := range map[string][]c.Binding{
		"from 1 to 16":  nil,
		`"c" cannot`:    {{Key: KeyCapture, Sequence: "B"}},
		"1 to 64":       {{Key: "k", Sequence: ""}},
		"no part holds": {{Key: "k", Sequence: g.Wing.Sequence()}},
	} {
		if err := bunny.CheckBindings(bindings, c.MaxBindings); !fault.Is(err, fault.Invalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", bindings, err, want)
		}
		if got := bunny.WorkingBindings(bindings); !slices.Equal(got, bunny.DefaultBindings()) {
			t.Errorf("%v gave way to %v", bindings, got)
		}
	}
}

func TestTurningRound(t *testing.T) {
	w := start(Meadow, c.Bunny().Genome())
	hold(w, 0.5, KeyTurn) // held, it turns once
	hold(w, 1.5, keyWalk)
	if moved := w.Player.X() - w.Land.Start; moved > -2 {
		t.Errorf("it moved %.1f m", moved)
	}
}

func TestAPartWavedInTheAirLeavesTheFeetTheirGrip(t *testing.T) {
	const onTheHill = 44
	for _, design := range []c.Design{c.Bunny(), c.Bird(), snapper().design} {
		anatomy := Measure(design.Genome())
		for i, part := range anatomy.Parts {
			if !slices.Contains([]string{"tail", "front ear", "horn", "hump"}, part.Name) {
				continue
			}
			for _, x := range []float64{campDistance, onTheHill} {
				w := New(Meadow, 1, anatomy, []c.Binding{{Key: "k", Sequence: anatomy.Propose(i)}})
				w.Animals = w.Animals[:1]
				w.Player.Body.StandAt(&w.Land.Terrain, x)
				hold(w, 1)
				before := w.Player.X()
				if hold(w, 3, "k"); math.Abs(w.Player.X()-before) > 0.2 {
					t.Errorf("at %v m, the %s moved it %.1f m", x, part.Name, w.Player.X()-before)
				}
			}
		}
	}
}

func TestLongerLegsWalkFaster(t *testing.T) {
	distance := func(size int) float64 {
		leg := c.Plan{Size: size, Stretch: 3}
		w := start(Chasm, c.Design{c.Torso: {Size: 7}, c.HindLeg: leg, c.FrontLeg: leg}.Genome())
		hold(w, 2, KeyRight)
		return w.Player.X() - w.Land.Start
	}
	if short, long := distance(1), distance(4); long < 1.3*short {
		t.Errorf("short legs went %.1f m and long ones %.1f m", short, long)
	}
}

// hunt chases the first wild animal with nothing but kicks, for up to twenty seconds, and counts the blows.
func hunt(w *World) (hits int) {
	prey := w.Animals[1]
	for w.Catchable() != prey && w.Outcome == nil && w.Steps < 20*physics.StepsPerSecond {
		before := prey.Vigour
		if w.Step(Keys{towards(prey.X() - w.Player.X())}); prey.Vigour < before {
			hits++
		}
	}
	w.Step(Keys{KeyCapture})
	return hits
}

func TestTheFirstCatchComesWithinTwentySeconds(t *testing.T) {
	check := func(name string, place Place) {
		genome, _ := c.Species(name)
		anatomy := Measure(genome)
		for seed := range seeds() {
			w := New(place, seed, anatomy, anatomy.DefaultBindings())
			if hits := hunt(w); !w.Animals[1].Caught || hits < baseVigour || hits > mostVigour {
				t.Errorf("%s in the %s, seed %d: %d hits, caught is %v", name, place, seed, hits, w.Animals[1].Caught)
			}
		}
	}
	check("bird", Meadow)
	check("tree", Meadow)
	for _, challenge := range Challenges() {
		check("bunny", challenge.Place)
	}
}

func TestOnlyAStunnedAnimalCanBeCaught(t *testing.T) {
	w := start(Meadow, c.Bunny().Genome())
	prey := w.Animals[1]
	w.Player.Body.StandAt(&w.Land.Terrain, prey.X()-2)
	if events := hold(w, 0.1, KeyCapture); events[Missed] != 1 || prey.Caught {
		t.Errorf("capturing a lively animal gave %v", events)
	}
	w.hit(prey, 0, prey.Vigour)
	if w.Catchable() != prey {
		t.Fatal("a stunned animal is not catchable")
	}
	if hold(w, 13); w.Catchable() != nil || prey.Vigour != prey.MaxVigour {
		t.Errorf("it never came round: vigour %d", prey.Vigour)
	}
}

// meet stands the player still, a little way from one wild animal, for some seconds.
func meet(genome g.Genome, species Species, seconds float64) (*World, *Animal) {
	w := start(Chasm, genome)
	w.Animals = w.Animals[:1]
	w.addWild(species, species.Individual(g.NewRand(1, 0)), w.Player.X()+3)
	hold(w, seconds)
	return w, w.Animals[1]
}

func TestTempers(t *testing.T) {
	bunny := c.Bunny().Genome()
	if w, cactus := meet(bunny, Cactus, 1.5); cactus.X()-w.Player.X() < alarmDistance {
		t.Errorf("the cactus stayed %.1f m away", cactus.X()-w.Player.X())
	}
	if w, _ := meet(bunny, Mammoth, 6); w.harm[Mauled] > 0 {
		t.Error("an unprovoked mammoth attacked")
	}
	w, mammoth := meet(bunny, Mammoth, 0)
	w.hit(mammoth, 1, 1)
	if hold(w, 5); w.harm[Mauled] == 0 {
		t.Error("a provoked mammoth did not fight back")
	}
	soft, _ := meet(bunny, Snapper, 4)
	armoured, _ := meet(c.Bunny().Add(c.Torso, g.Scaled, g.Scaled).Genome(), Snapper, 4)
	if armoured.harm[Mauled] == 0 || soft.harm[Mauled] < 2*armoured.harm[Mauled] {
		t.Errorf("a snapper took %.0f from fur and %.0f from scales", soft.harm[Mauled], armoured.harm[Mauled])
	}
}

func TestMossFeedsAndBlightHurts(t *testing.T) {
	for colour, event := range map[colony.Colour]EventKind{colony.Green: Ate, colony.Red: Trampled} {
		w := start(Desert, c.Bunny().Genome()) // where nothing else grows
		w.Player.Health = Full / 2
		cell := w.Vegetation.CellAt(w.Player.Body.Position())
		w.Vegetation.Grid.Set(cell, colour)
		events := hold(w, 0.2)
		if healed := w.Player.Health > Full/2; events[event] != 1 || healed != (colour == colony.Green) {
			t.Errorf("%s: events %v, health %.1f", event, events, w.Player.Health)
		}
		if w.Vegetation.Grid.At(cell) != colony.Empty {
			t.Errorf("%s: the cell is still there", event)
		}
	}
}

func TestMossConvertsASmallerPatchOfBlight(t *testing.T) {
	w := start(Desert, c.Bunny().Genome())
	grid := w.Vegetation.Grid
	const x = 90 // far from any grazer
	corner := w.Vegetation.CellAt(physics.Vec{X: x, Y: w.Land.Terrain.Height(x) + 2*CellSize})
	beehive := map[colony.Colour][]image.Point{colony.Green: {{0, 1}, {1, 0}, {1, 2}, {2, 2}}, colony.Red: {{2, 0}, {3, 1}}}
	for colour, cells := range beehive {
		for _, cell := range cells {
			grid.Set(corner.Add(cell), colour)
		}
	}
	hold(w, 0.5)
	if green, red := grid.Cells(colony.Green).Count(), grid.Cells(colony.Red).Count(); green != 6 || red != 0 {
		t.Errorf("a beehive of both became %d cells of moss and %d of blight", green, red)
	}
}

func TestVegetationLivesAlongTheGroundAndUpTheCliffs(t *testing.T) {
	w := start(Chasm, c.Bunny().Genome())
	before := w.Vegetation.Grid.Cells(colony.Green).Clone()
	hold(w, 20)
	moss := w.Vegetation.Grid.Cells(colony.Green)
	cells := slices.Collect(moss.All())
	onCliff := func(cell image.Point) bool {
		return math.Abs(w.Vegetation.centreOf(cell).Y+chasmDepth/2) < chasmDepth/4
	}
	if len(cells) < 200 || moss.Equal(before) || !slices.ContainsFunc(cells, onCliff) {
		t.Errorf("%d cells; changed: %v; on a cliff: %v", len(cells), !moss.Equal(before), slices.ContainsFunc(cells, onCliff))
	}
	for _, cell := range cells {
		if distance := w.Land.Terrain.Distance(w.Vegetation.centreOf(cell), 5); distance > growthHeight || distance < -rootDepth {
			t.Fatalf("%v grows %.1f m from the ground", cell, distance)
		}
	}
}

func TestWildSpeciesVaryAndCarryRecessives(t *testing.T) {
	for _, species := range AllSpecies() {
		looks := map[string]bool{}
		for seed := range uint64(10) {
			genome := species.Individual(g.NewRand(seed, 0))
			looks[c.Grow(genome).SVG()] = true
			if c.Grow(g.Pure(genome.Chromosomes[0])).SVG() == c.Grow(g.Pure(genome.Chromosomes[1])).SVG() {
				t.Errorf("%s, seed %d: inbreeding would bring out nothing", species, seed)
			}
		}
		if len(looks) < 5 {
			t.Errorf("ten of the %s have only %d looks", species, len(looks))
		}
	}
}
