package physics_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/vivarium/vivarium/internal/physics"
)

type vec = physics.Vec

func terrainOf(ground ...vec) *physics.Terrain {
	return &physics.Terrain{Ground: ground, Left: ground[0].X, Right: ground[len(ground)-1].X, Roof: 100}
}

// slope is a straight hillside in many short segments, rising to the right.
func slope(gradient float64) *physics.Terrain {
	var ground []vec
	for x := -50.0; x <= 50; x += 0.5 {
		ground = append(ground, vec{X: x, Y: x * gradient})
	}
	return terrainOf(ground...)
}

func oval(centre vec, angle, long, short float64) physics.Ellipse {
	return physics.Ellipse{Centre: centre, Axis: physics.Heading(angle), Radii: vec{X: long, Y: short}}
}

// table is a torso on two legs.
func table() *physics.Body {
	parts := []physics.Part{{Shape: oval(vec{}, 0, 0.8, 0.3)}}
	for _, x := range []float64{-0.6, 0.6} {
		leg := oval(vec{X: x, Y: -0.5}, math.Pi/2, 0.3, 0.1)
		parts = append(parts, physics.Part{Joint: vec{X: x, Y: -0.2}, Shape: leg})
	}
	body := physics.NewBody(parts)
	for i := range body.Links {
		body.Links[i].Strength = 4
	}
	return body
}

func run(body *physics.Body, terrain *physics.Terrain, seconds float64) {
	for range int(seconds * physics.StepsPerSecond) {
		body.Step(terrain)
	}
}

func assertNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %.4f, want %.4f ± %g", what, got, want, tolerance)
	}
}

func TestWavingLimbsDoNotChangeAFall(t *testing.T) {
	body := table()
	body.MoveTo(vec{Y: 50})
	body.Kick(vec{X: 2})
	body.Links[1].Target = 1
	run(body, slope(0), 1)
	assertNear(t, "x", body.Position().X, 2, 1e-9)
	assertNear(t, "y", body.Position().Y, 50-physics.Gravity/2, 0.1)
	assertNear(t, "the leg's turn", body.Links[1].Turn, 1, 0.01)
}

func TestAnEllipseTopplesOntoItsFlatSide(t *testing.T) {
	body := physics.NewBody([]physics.Part{{Shape: oval(vec{}, 1.2, 1, 0.3)}})
	body.Links[0].Strength = 0.01
	body.StandAt(slope(0), 0)
	run(body, slope(0), 20)
	assertNear(t, "height of the centre", body.Position().Y, 0.3, 0.02)
}

func TestFrictionFollowsCoulomb(t *testing.T) {
	const gradient = 0.3
	angle := math.Atan(gradient)
	for _, friction := range []float64{0, 0.1, 0.2, 0.4, 1} {
		body, hill := table(), slope(gradient)
		for i := range body.Links {
			body.Links[i].Friction = friction
		}
		body.StandAt(hill, 20)
		run(body, hill, 3)
		before := body.Velocity().Length()
		run(body, hill, 1)
		want := physics.Gravity * max(0, math.Sin(angle)-friction*math.Cos(angle))
		assertNear(t, "acceleration down the hill", body.Velocity().Length()-before, want, 0.05)
	}
}

func TestAStrokeMovesTheBodyTheWayItFaces(t *testing.T) {
	for _, facing := range []float64{1, -1} {
		body, flat := table(), slope(0)
		if facing < 0 {
			body.TurnRound()
		}
		body.StandAt(flat, 0)
		for step := range 60 {
			body.Links[1].Target = -0.5 * float64(step) / 60
			body.Links[2].Target = body.Links[1].Target
			body.Step(flat)
		}
		assertNear(t, "distance", body.Position().X, facing*0.28, 0.08)
	}
}

func TestCliffsWallsAndTheRoofStopABody(t *testing.T) {
	cliff := terrainOf(vec{X: -5}, vec{X: 5}, vec{X: 5.1, Y: 30}, vec{X: 9, Y: 30})
	cliff.Roof = 4
	for _, throw := range []vec{{X: 14, Y: 3}, {X: -14, Y: 3}, {Y: 14}} {
		body := table()
		body.StandAt(cliff, 0)
		body.Kick(throw)
		for range 120 {
			body.Step(cliff)
			if box := body.Bounds(); box.Max.X > 5.1 || box.Min.X < -5.1 || box.Max.Y > 4.1 {
				t.Fatalf("thrown at %v, the body reached %v", throw, box)
			}
		}
	}
}

func TestABuriedBodyComesUp(t *testing.T) {
	body := table()
	body.MoveTo(vec{Y: -3})
	run(body, slope(0), 5)
	assertNear(t, "lowest point", body.Bounds().Min.Y, 0, 0.02)
}

// jumble is a body of parts whose masses differ by up to a million times.
func jumble(rng *rand.Rand, count int) *physics.Body {
	radius := func() float64 { return math.Pow(10, -3*rng.Float64()) }
	parts := []physics.Part{{Shape: oval(vec{}, 0, radius(), radius())}}
	for i := 1; i < count; i++ {
		parent, angle, long := rng.IntN(i), rng.Float64()*2*math.Pi, radius()
		joint := parts[parent].Shape.Furthest(physics.Heading(angle))
		centre := joint.Add(physics.Heading(angle).Scale(long))
		parts = append(parts, physics.Part{Parent: parent, Joint: joint, Shape: oval(centre, angle, long, radius())})
	}
	return physics.NewBody(parts)
}

func TestFlailingJumblesStayAboveRoughGround(t *testing.T) {
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 0))
		rough := slope(0)
		for i := range rough.Ground {
			rough.Ground[i].Y = rng.Float64()
		}
		body := jumble(rng, 1+rng.IntN(30))
		body.MoveTo(vec{Y: 20})
		for step := range 400 {
			link := &body.Links[rng.IntN(len(body.Links))]
			link.Target, link.Strength = rng.NormFloat64(), 8*rng.Float64()
			if step%90 == 0 {
				body.TurnRound()
			}
			body.Step(rough)
			if !(body.Bounds().Max.Y > 0) {
				t.Fatalf("seed %d, step %d: the body is at %v", seed, step, body.Bounds())
			}
		}
	}
}

func TestSteppingDoesNotAllocate(t *testing.T) {
	body, flat := table(), slope(0)
	body.StandAt(flat, 0)
	run(body, flat, 1)
	if n := testing.AllocsPerRun(50, func() { body.Step(flat) }); n != 0 {
		t.Errorf("a step allocated %v times", n)
	}
}

func BenchmarkStep(b *testing.B) {
	body, flat := jumble(rand.New(rand.NewPCG(1, 1)), 16), slope(0)
	body.StandAt(flat, 0)
	for b.Loop() {
		body.Step(flat)
	}
}
