package sandboxapi

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/vivarium/vivarium/internal/config"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/sandbox"
)

const (
	usualHistoryBytes = 256 << 20
	usualLeastDensity = 0.3
	usualMostDensity  = 0.4
)

// setup is the configuration at one moment, ready for the sandbox and the page. It is never changed.
type setup struct {
	sandbox   sandbox.Options
	fixedSeed bool
	frameGap  time.Duration
	page      *settings
}

// settings is the page's part of the configuration. What is left out is the page's to choose.
type settings struct {
	Caption      string `json:"caption,omitempty"`
	LivingColour string `json:"livingColour,omitempty"`
	DeadColour   string `json:"deadColour,omitempty"`
	GridColour   string `json:"gridColour,omitempty"`
	// StateColours replace those of the palette, by state.
	StateColours map[int]string `json:"stateColours,omitempty"`
	CellSize     int            `json:"cellSize,omitempty"`
	Seeds        []seed         `json:"seeds"`
	// Problem is a mistake in the files as they stand.
	Problem string `json:"problem,omitempty"`
}

type seed struct {
	Key       string    `json:"key"`
	Name      string    `json:"name"`
	Thumbnail thumbnail `json:"thumbnail"`
}

func (r *Room) readSetup() *setup {
	c := r.Config.Current()
	s := &setup{
		sandbox:   sandboxOptions(c, r.Limits),
		fixedSeed: c.RandomSeed != nil,
		frameGap:  shortestFrameGap,
		page: &settings{
			Caption: c.Caption, CellSize: c.CellSize,
			LivingColour: c.Colours.Living, DeadColour: c.Colours.Dead, GridColour: c.Colours.GridLine,
			StateColours: c.StateColours,
		},
	}
	s.sandbox.Tables = r.Tables
	if c.FPS > 0 {
		s.frameGap = max(time.Second/time.Duration(c.FPS), shortestFrameGap)
	}
	if problem := r.Config.Problem(); problem != nil && !r.Public {
		s.page.Problem = problem.Error()
	}
	for i := range c.Seeds {
		key := (i + 1) % len(c.Seeds) // in the keyboard's order, with 0 last
		picture := thumbnailOf(*cmp.Or(c.Seeds[key].Rule, new(life.Conway())), c.Seeds[key].Cells)
		s.page.Seeds = append(s.page.Seeds, seed{strconv.Itoa(key), c.Seeds[key].Name, picture})
	}
	return s
}

func sandboxOptions(c config.Settings, limits Limits) sandbox.Options {
	rule := *cmp.Or(c.Rule, new(life.Conway()))
	density := cmp.Or(c.SoupDensity, &config.Range{Min: usualLeastDensity, Max: usualMostDensity})
	options := sandbox.Options{
		Preferences:    sandbox.Preferences{Rule: rule.WithGrid(*cmp.Or(c.Grid, new(life.Grid))).String(), Speed: speedOf(c.Sleep)},
		Engine:         limits.engine(limits.Memory),
		HistoryBytes:   cmp.Or(limits.historyBytes(), usualHistoryBytes),
		MostMovedCells: int64(filesWithin(limits.Memory).Nodes),
		LeastDensity:   density.Min,
		MostDensity:    density.Max,
		FixedDensity:   c.SoupDensity != nil,
		Seeds:          map[string]pattern.Pattern{},
	}
	if c.RandomSeed != nil {
		options.RandomSeed = uint64(*c.RandomSeed)
	}
	for key, s := range c.Seeds {
		world := life.NewWorld(*cmp.Or(s.Rule, &rule), s.Cells)
		options.Seeds[strconv.Itoa(key)] = pattern.Pattern{World: world, Name: s.Name, HasRule: s.Rule != nil}
	}
	return options
}

func speedOf(sleep *time.Duration) float64 {
	switch {
	case sleep == nil:
		return sandbox.DefaultSpeed
	case *sleep < time.Microsecond:
		return sandbox.FullSpeed
	default:
		return 1 / sleep.Seconds()
	}
}

// options gives each world a random seed of its own, unless config.yml sets one.
func (w *world) options() sandbox.Options {
	options := w.setup.sandbox
	options.Reserve = w.reserve
	if !w.setup.fixedSeed {
		options.RandomSeed = rand.Uint64()
	}
	return options
}

func (w *world) configure(latest *setup) {
	w.setup = latest
	if err := w.change(func() error { return w.box.Configure(w.options()) }); err != nil {
		w.warn("The new settings could not be applied to this world: " + err.Error())
	}
	for _, v := range w.viewers {
		v.tell(latest.page)
	}
}
