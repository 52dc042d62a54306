package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/alecthomas/kong"
)

// maxSlips is how many wrong letters still make a word a mistyped command.
const maxSlips = 2

// parse is kong's, except that a mistyped command is not taken for serve's FILE.
func parse(parser *kong.Kong, args []string) (*kong.Context, error) {
	if len(args) > 0 {
		if meant := mistypedCommand(parser.Model.Children, args[0]); meant != "" {
			return nil, fmt.Errorf("unknown command %q, did you mean %q?", args[0], meant)
		}
	}
	return parser.Parse(args)
}

// mistypedCommand returns the command that word is a slip for, or "" if it is not one.
func mistypedCommand(commands []*kong.Node, word string) string {
	if strings.ContainsAny(word, `-./\`) {
		return ""
	}
	meant, fewest := "", maxSlips+1
	for _, command := range commands {
		if command.Name == word {
			return ""
		}
		if slips := levenshtein.ComputeDistance(strings.ToLower(word), command.Name); slips < fewest {
			meant, fewest = command.Name, slips
		}
	}
	if _, err := os.Stat(word); err == nil {
		return ""
	}
	return meant
}
