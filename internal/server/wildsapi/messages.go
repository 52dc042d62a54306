package wildsapi

import (
	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/wilds"
)

// Camp is all that a player chooses from before going out.
type Camp struct {
	Creatures  []Candidate         `json:"creatures"`
	Challenges []wilds.Challenge   `json:"challenges"`
	Records    map[string]lab.Best `json:"records"`
}

// Expeditions is all that are on offer, and how far the player has got with each.
type Expeditions struct {
	Chapters []Chapter      `json:"chapters"`
	Daily    ExpeditionCard `json:"daily"`
}

// Chapter is a group of expeditions.
type Chapter struct {
	Title       string           `json:"title"`
	Summary     string           `json:"summary"`
	Expeditions []ExpeditionCard `json:"expeditions"`
}

// Candidate is a creature that could go out.
type Candidate struct {
	ID      lab.ID       `json:"id"`
	Name    string       `json:"name"`
	Picture string       `json:"picture"`
	Traits  wilds.Traits `json:"traits"`
}

// Controller is what is needed to edit a creature's bindings.
type Controller struct {
	Picture  string             `json:"picture"`
	Parts    []Proposal         `json:"parts"`
	Bindings []creature.Binding `json:"bindings"`
	Defaults []creature.Binding `json:"defaults"`
	Keys     []string           `json:"keys"`
	Most     int                `json:"most"`
}

// Proposal is a sequence that picks out a part.
type Proposal struct {
	Part     string `json:"part"`
	Sequence string `json:"sequence"`
}

// Match is the parts that hold a typed sequence, or why it is not a sequence.
type Match struct {
	Parts []string `json:"parts"`
	Walks bool     `json:"walks,omitempty"` // some of them can move the creature along
	Error string   `json:"error,omitempty"`
}

// Shared is a sequence that some compared parts all hold.
type Shared struct {
	Sequence string   `json:"sequence"`
	Gene     string   `json:"gene,omitempty"` // if it spells one
	Others   []string `json:"others"`         // the other parts that hold it too
}

// Request is what the page sends during a trip.
type Request struct {
	live.Numbers
	Keys   *[]string `json:"keys,omitempty"` // all that are held now
	Paused *bool     `json:"paused,omitempty"`
	Rebind bool      `json:"rebind,omitempty"` // new bindings have been saved
}

// Update is what the server sends during a trip.
type Update struct {
	Scene    *Scene    `json:"scene,omitempty"`
	Controls []Control `json:"controls,omitempty"`
	Frame    *Frame    `json:"frame,omitempty"`
	Catch    *Catch    `json:"catch,omitempty"`
	Result   *Result   `json:"result,omitempty"`
	Warning  string    `json:"warning,omitempty"`
}

// Scene is what stays the same for a whole trip. Lengths are in metres, with y upwards.
type Scene struct {
	Name           string       `json:"name"` // the creature's
	Ground         [][2]float64 `json:"ground"`
	Zones          []wilds.Zone `json:"zones"`
	Start          float64      `json:"start"`
	Goal           float64      `json:"goal"` // 0 on the range
	StepsPerSecond int          `json:"stepsPerSecond"`
	CellSize       float64      `json:"cellSize"`
	GridRows       int          `json:"gridRows"`
	GridBottom     float64      `json:"gridBottom"`
	Obstacles      []Obstacle   `json:"obstacles,omitempty"`
}

// Obstacle is where a stretch of a course lies.
type Obstacle struct {
	wilds.Sign
	From    float64  `json:"from"`
	To      float64  `json:"to"`
	Limit   float64  `json:"limit"`
	Levers  []string `json:"levers,omitempty"`
	Trellis *Trellis `json:"trellis,omitempty"`
}

// Trellis is the size of a garden's board. Its cells are numbered as in [Cells].
type Trellis struct {
	Columns  int     `json:"columns"`
	Rows     int     `json:"rows"`
	CellSize float64 `json:"cellSize"`
	Reach    int     `json:"reach"` // the rows that this creature can eat from
}

// ObstacleState is what changes of an [Obstacle].
type ObstacleState struct {
	Progress float64 `json:"progress,omitempty"`
	Open     bool    `json:"open,omitempty"`
	Cells    *Cells  `json:"cells,omitempty"`
}

// Control is one bound key and a word or two for the parts that it activates.
type Control struct {
	Key   string `json:"key"`
	Label string `json:"label"`
}

// Frame is the world at one step.
type Frame struct {
	live.Header
	Step      int             `json:"step"`
	Figures   []Figure        `json:"figures,omitempty"` // of animals not seen before
	Poses     []Pose          `json:"poses"`             // the player's is last
	Cells     *Cells          `json:"cells,omitempty"`   // only when they have changed
	Brambles  []wilds.Bramble `json:"brambles,omitempty"`
	Obstacles []ObstacleState `json:"obstacles,omitempty"`
	CanEat    bool            `json:"canEat,omitempty"` // it stands at a sleeping trellis
	Events    []wilds.Event   `json:"events,omitempty"`
	Health    float64         `json:"health"` // from 0 to 1, like energy and harshness
	Energy    float64         `json:"energy"`
	Harshness float64         `json:"harshness"`
	Sight     float64         `json:"sight"`
	Winded    bool            `json:"winded,omitempty"`
	Catchable int             `json:"catchable,omitempty"`
	Trouble   string          `json:"trouble,omitempty"`
	Hint      string          `json:"hint,omitempty"` // where to find what gets past the trouble
}

// Figure is an animal's artwork.
type Figure struct {
	Animal  int           `json:"animal"`
	Species wilds.Species `json:"species"`
	Scale   float64       `json:"scale"` // metres for each unit of the artwork
	Vigour  int           `json:"vigour"`
	Pieces  []Piece       `json:"pieces"`
}

// Piece is one part's artwork, as an SVG fragment centred on the part.
type Piece struct {
	Art    string  `json:"art"`
	Angle  float64 `json:"angle"` // at rest, clockwise
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// Pose is where an animal is.
type Pose struct {
	Animal int     `json:"animal"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Top    float64 `json:"top"` // of its highest part, above Y
	Facing float64 `json:"facing"`
	// Parts holds three whole thousandths for each part: its centre's
	// offset from X and Y, and its anticlockwise turn from rest.
	Parts  []int      `json:"parts"`
	Vigour int        `json:"vigour,omitempty"`
	Daze   float64    `json:"daze,omitempty"`
	Mood   wilds.Mood `json:"mood,omitempty"`
}

// Cells is the vegetation near the player. Each cell is its column times the grid's rows, plus its row.
type Cells struct {
	Moss   []int `json:"moss"`
	Blight []int `json:"blight"`
}

// Catch is a wild creature that is now safe in the lab, or in an expedition's pen.
type Catch struct {
	Creature lab.ID       `json:"creature"`
	Name     string       `json:"name"`
	Picture  string       `json:"picture"`
	Traits   wilds.Traits `json:"traits"`
	News     []string     `json:"news"`
}

// Result is the end of a trip.
type Result struct {
	wilds.Outcome
	Hint     string    `json:"hint,omitempty"`
	Best     *lab.Best `json:"best,omitempty"`     // the challenge's record, counting this trip
	Standing *Standing `json:"standing,omitempty"` // of this trip, on an expedition
}
