package puzzle

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/vivarium/vivarium/internal/survival"
)

// withForesight is how many puzzles come before the player must see for themselves.
const withForesight = 4

//go:embed boards.txt
var boards string

// All lists the fixed puzzles, from the easiest. The caller must not change them.
var All = sync.OnceValue(func() (all []*Puzzle) {
	for i, entry := range strings.Split(boards, "\n\n")[1:] {
		heading, rows, _ := strings.Cut(entry, "\n")
		fields := strings.Split(heading, " | ")
		idea := Idea(fields[2])
		all = append(all, &Puzzle{
			Name: fields[0], Title: fields[1], Idea: idea, Advice: idea.advice(), Within: idea.within(),
			Foresight: i < withForesight, Board: rows, Answer: stamps(fields[3]),
		})
	}
	return all
})

// stamps reads the package's own commands, which its tests play.
func stamps(commands string) (all []survival.Stamp) {
	for text := range strings.SplitSeq(commands, ",") {
		command, _ := survival.ParseCommand(text)
		all = append(all, command.(survival.Stamp))
	}
	return all
}
