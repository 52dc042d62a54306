package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/vivarium/vivarium/internal/life/pattern/library"
	"github.com/vivarium/vivarium/internal/spelling"
)

// usualSpelling accepts the ways in which other programs are asked for help and for their version.
func usualSpelling(args []string) []string {
	switch {
	case len(args) > 0 && args[0] == "help":
		return append(slices.Clone(args[1:]), "--help")
	case slices.Equal(args, []string{"--version"}):
		return []string{"version"}
	}
	return args
}

// parse is kong's, except that a mistyped command is not taken for serve's FILE.
func parse(parser *kong.Kong, args []string) (*kong.Context, error) {
	var commands []string
	for _, command := range parser.Model.Children {
		commands = append(commands, command.Name)
	}
	if len(args) > 0 && !slices.Contains(commands, args[0]) && !isFlagOrPattern(args[0]) {
		if meant, ok := spelling.Nearest(args[0], commands); ok {
			return nil, fmt.Errorf("unknown command %q, did you mean %q?", args[0], meant)
		}
	}
	return parser.Parse(args)
}

func isFlagOrPattern(word string) bool {
	_, err := os.Stat(word)
	_, builtIn := library.Find(word)
	return err == nil || builtIn || strings.ContainsAny(word, `-./\`)
}
