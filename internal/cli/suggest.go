package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/vivarium/vivarium/internal/spelling"
)

// parse is kong's, except that a mistyped command is not taken for serve's FILE.
func parse(parser *kong.Kong, args []string) (*kong.Context, error) {
	var commands []string
	for _, command := range parser.Model.Children {
		commands = append(commands, command.Name)
	}
	if len(args) > 0 && !slices.Contains(commands, args[0]) && !isFlagOrFile(args[0]) {
		if meant, ok := spelling.Nearest(args[0], commands); ok {
			return nil, fmt.Errorf("unknown command %q, did you mean %q?", args[0], meant)
		}
	}
	return parser.Parse(args)
}

func isFlagOrFile(word string) bool {
	_, err := os.Stat(word)
	return err == nil || strings.ContainsAny(word, `-./\`)
}
