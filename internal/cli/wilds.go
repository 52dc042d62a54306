package cli

import (
	"github.com/vivarium/vivarium/internal/wilds"
)

type wildsCmd struct {
	Try wildsTryCmd `cmd:"" help:"Let the autopilot take a creature through a challenge."`
}

func (wildsCmd) Help() string { return wildsTryCmd{}.Help() }

type wildsTryCmd struct {
	File      string `arg:"" names:"species" or-file:"" help:"The creature's DNA file, - for standard input, or bunny, bird or tree."`
	Challenge string `required:"" names:"challenges" placeholder:"NAME" help:"meadow, chasm, tundra, thicket, cave, desert or blight."`
	Seed      uint64 `default:"1" help:"Chooses the hills, the vegetation and the wild creatures."`
	JSON      bool   `name:"json" help:"Print the result as JSON."`
}

func (wildsTryCmd) Help() string {
	return "The autopilot only presses the creature's keys. The exit status is 0 whether or not it succeeds.\n\n" +
		"Example:\n\n\tvivarium wilds try bird --challenge chasm"
}

type attempt struct {
	Solved    bool          `json:"solved"`
	Seconds   float64       `json:"seconds"`
	StoppedBy wilds.Trouble `json:"stoppedBy,omitempty"`
	Reason    string        `json:"reason,omitempty"`
}

func (c wildsTryCmd) Run(con *console) error {
	challenge, err := wilds.ParseChallenge(c.Challenge)
	if err != nil {
		return usagef("%v", err)
	}
	file, err := readCreature(con, c.File)
	if err != nil {
		return err
	}
	outcome := wilds.Try(challenge, c.Seed, wilds.Measure(file.Genome)).Outcome
	switch {
	case c.JSON:
		return con.printJSON(attempt{outcome.Ending == wilds.Solved, outcome.Seconds, outcome.Trouble, outcome.Reason})
	case outcome.Ending == wilds.Solved:
		con.printf("Solved the %s in %.1f s.\n", challenge, outcome.Seconds)
	default:
		con.printf("Did not solve the %s; went home after %.1f s.\n%s\n", challenge, outcome.Seconds, outcome.Reason)
	}
	return nil
}
