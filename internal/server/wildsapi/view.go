package wildsapi

import (
	"image"
	"math"
	"slices"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/physics"
	"github.com/vivarium/vivarium/internal/wilds"
)

// Margins, in the artwork's units, for what reaches beyond a part's stated overhang.
const (
	inkRoom     = 6
	whiskerRoom = 16
)

// view turns a world into messages for one page, and remembers what that page has been sent.
type view struct {
	world      *wilds.World
	drawn      map[int]bool // the animals whose artwork it has
	generation int          // of the cells that it has
	events     []wilds.Event
}

func newView(world *wilds.World) *view {
	return &view{world: world, drawn: map[int]bool{}, generation: -1}
}

func (v *view) scene(name string) *Scene {
	land, vegetation := v.world.Land, v.world.Vegetation
	scene := &Scene{
		Name:           name,
		Zones:          land.Zones,
		Start:          land.Start,
		Goal:           land.Goal,
		StepsPerSecond: physics.StepsPerSecond,
		CellSize:       wilds.CellSize,
		GridRows:       vegetation.Grid.Bounds().Dy(),
		GridBottom:     vegetation.Bottom,
	}
	for _, point := range land.Terrain.Ground {
		scene.Ground = append(scene.Ground, [2]float64{point.X, rounded(point.Y)})
	}
	for _, o := range v.world.Obstacles {
		scene.Obstacles = append(scene.Obstacles, obstacleOf(o, v.world.Player.Anatomy.Traits))
	}
	return scene
}

func obstacleOf(o *wilds.Obstacle, player wilds.Traits) Obstacle {
	shown := Obstacle{Sign: o.Sign(), From: o.From, To: o.To, Limit: o.Limit}
	for _, lever := range o.Levers {
		shown.Levers = append(shown.Levers, leverLabel(lever))
	}
	if o.Life != nil {
		size := o.Life.Grid.Bounds().Size()
		shown.Trellis = &Trellis{size.X, size.Y, wilds.BudSize, player.RowsInReach()}
	}
	return shown
}

func stateOf(o *wilds.Obstacle) ObstacleState {
	state := ObstacleState{Progress: rounded(o.Progress), Open: o.Open}
	if o.Life != nil {
		state.Cells = cellsIn(o.Life.Grid, o.Life.Grid.Bounds())
	}
	return state
}

// step advances the world, and keeps what happened for the next frame.
func (v *view) step(keys wilds.Keys) []wilds.Event {
	events := v.world.Step(keys)
	v.events = append(v.events, events...)
	return events
}

func (v *view) frame() *Frame {
	w := v.world
	frame := &Frame{
		Step:      w.Steps,
		Brambles:  w.Brambles,
		Events:    v.events,
		Health:    rounded(w.Player.Health / wilds.Full),
		Energy:    rounded(w.Player.Energy / wilds.Full),
		Harshness: rounded(w.Harshness()),
		Sight:     rounded(w.Sight()),
		Winded:    w.Player.Winded,
		CanEat:    w.CanEat(),
	}
	for _, o := range w.Obstacles {
		frame.Obstacles = append(frame.Obstacles, stateOf(o))
	}
	frame.Trouble, frame.Hint = w.Advice()
	v.events = nil
	for _, animal := range append(slices.Clip(w.Nearby), w.Player) {
		if !v.drawn[animal.ID] {
			v.drawn[animal.ID] = true
			frame.Figures = append(frame.Figures, figureOf(animal))
		}
		if !animal.Caught {
			frame.Poses = append(frame.Poses, poseOf(animal))
		}
	}
	if prey := w.Catchable(); prey != nil {
		frame.Catchable = prey.ID
	}
	// Between generations, the page learns of eaten cells from the events.
	if v.generation != w.Vegetation.Generation {
		v.generation = w.Vegetation.Generation
		frame.Cells = v.nearbyCells()
	}
	return frame
}

func (v *view) nearbyCells() *Cells {
	vegetation := v.world.Vegetation
	column := func(x float64) int { return vegetation.CellAt(physics.Vec{X: x}).X }
	x, rows := v.world.Player.X(), vegetation.Grid.Bounds().Dy()
	return cellsIn(vegetation.Grid, image.Rect(column(x-wilds.NearbyDistance), 0, column(x+wilds.NearbyDistance), rows))
}

func cellsIn(grid *colony.Grid, window image.Rectangle) *Cells {
	numbers := func(colour colony.Colour) []int {
		cells := []int{}
		for cell := range grid.Cells(colour).All() {
			if cell.In(window) {
				cells = append(cells, cell.X*grid.Bounds().Dy()+cell.Y)
			}
		}
		return cells
	}
	return &Cells{Moss: numbers(colony.Green), Blight: numbers(colony.Red)}
}

func figureOf(animal *wilds.Animal) Figure {
	anatomy := animal.Anatomy
	figure := Figure{Animal: animal.ID, Species: animal.Species, Scale: anatomy.Scale, Vigour: animal.MaxVigour}
	style := ""
	if animal.Mood() == wilds.Asleep {
		style = "<style>.eye{transform:scaleY(.12)}</style>"
	}
	for i, part := range anatomy.Parts {
		margin := part.Overhang() + inkRoom
		if part.Teeth+part.Wings > 0 {
			margin += whiskerRoom
		}
		figure.Pieces = append(figure.Pieces, Piece{
			Art:    style + anatomy.Artwork(i),
			Angle:  part.Angle,
			Width:  2 * math.Ceil(part.RX+margin),
			Height: 2 * math.Ceil(part.RY+margin),
		})
	}
	return figure
}

func poseOf(animal *wilds.Animal) Pose {
	body := animal.Body
	centre := body.Position()
	pose := Pose{
		Animal: animal.ID,
		X:      rounded(centre.X),
		Y:      rounded(centre.Y),
		Top:    rounded(body.Bounds().Max.Y - centre.Y),
		Facing: body.Facing,
		Parts:  make([]int, 0, 3*len(body.Links)),
		Vigour: animal.Vigour,
		Mood:   animal.Mood(),
		Daze:   rounded(animal.Daze()),
	}
	for i := range body.Links {
		offset := body.Links[i].Shape.Centre.Sub(centre)
		pose.Parts = append(pose.Parts, thousandths(offset.X), thousandths(offset.Y), thousandths(body.Links[i].Turn))
	}
	return pose
}

const thousand = 1000

func thousandths(x float64) int { return int(math.Round(x * thousand)) }

// rounded keeps numbers short in JSON.
func rounded(x float64) float64 { return float64(thousandths(x)) / thousand }
