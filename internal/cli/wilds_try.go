package cli

import (
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/wilds"
)

type wildsTryCmd struct {
	File      string      `arg:"" names:"species" or-file:"" help:"The creature's DNA file, - for standard input, or a species, such as bunny."`
	Challenge string      `required:"" names:"challenges" placeholder:"NAME" help:"meadow, chasm, tundra, thicket, cave, desert, blight, an expedition's name, or daily."`
	Pilot     wilds.Pilot `enum:"auto,mash" default:"auto" help:"auto chooses its keys by what it sees; mash binds B to one key and holds it."`
	Seed      uint64      `default:"1" help:"Chooses the hills, the vegetation and the wild creatures. An expedition has its own."`
	dateFlag
	JSON bool `name:"json" help:"Print the result as JSON."`
}

func (wildsTryCmd) Help() string {
	return "A pilot only presses the creature's keys. The exit status is 0 whether or not it succeeds.\n\n" +
		"Example:\n\n\tvivarium wilds try bird --challenge chasm"
}

type attempt struct {
	Solved    bool          `json:"solved"`
	Seconds   float64       `json:"seconds"`
	StoppedBy wilds.Trouble `json:"stoppedBy,omitempty"`
	Reason    string        `json:"reason,omitempty"`
}

func (c wildsTryCmd) Run(con *console) error {
	title, try, err := c.destination()
	if err != nil {
		return usagef("%v", err)
	}
	file, err := readCreature(con, c.File)
	if err != nil {
		return err
	}
	outcome := try(wilds.Measure(file.Genome)).Outcome
	switch {
	case c.JSON:
		return con.printJSON(attempt{outcome.Ending == wilds.Solved, outcome.Seconds, outcome.Trouble, outcome.Reason})
	case outcome.Ending == wilds.Solved:
		con.printf("Solved %s in %.1f s.\n", title, outcome.Seconds)
	default:
		con.printf("Did not solve %s; went home after %.1f s.\n%s\n", title, outcome.Seconds, outcome.Reason)
	}
	return nil
}

// destination finds the challenge or the expedition, and returns the way to try it.
func (c wildsTryCmd) destination() (title string, try func(*wilds.Anatomy) *wilds.World, err error) {
	challenge, unknown := wilds.ParseChallenge(c.Challenge)
	if unknown == nil && c.Date != "" {
		return "", nil, errDateWithoutDaily()
	} else if unknown == nil {
		return "the " + string(challenge), func(a *wilds.Anatomy) *wilds.World { return wilds.Try(c.Pilot, challenge, c.Seed, a) }, nil
	}
	e, err := c.findExpedition(c.Challenge)
	if fault.Is(err, fault.NotFound) {
		return "", nil, usagef("%v, or the expeditions in `vivarium wilds list`", unknown)
	} else if err != nil {
		return "", nil, err
	}
	return e.Name, func(a *wilds.Anatomy) *wilds.World { return e.Course.Try(c.Pilot, a) }, nil
}
