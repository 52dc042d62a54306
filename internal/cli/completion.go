package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/vivarium/vivarium/internal/lab/problem"
	"github.com/vivarium/vivarium/internal/life/pattern/library"
	"github.com/vivarium/vivarium/internal/population"
	"github.com/vivarium/vivarium/internal/wilds"
)

// Each script asks the binary itself, so that it never goes out of date, and falls back on file names.
const (
	bashCompletion = `_vivarium() {
  local IFS=$'\n'
  COMPREPLY=($("${1/#\~/$HOME}" completion bash --for -- "${COMP_WORDS[@]:1:COMP_CWORD}"))
}
complete -o default -F _vivarium vivarium
`
	zshCompletion = `_vivarium() {
  local -a found=(${(f)"$(${~words[1]} completion zsh --for -- "${(@)words[2,CURRENT]}")"})
  compset -P 1 '--*='
  compadd -a found || _files
}
(( $+functions[compdef] )) || { autoload -U compinit && compinit }
compdef _vivarium vivarium
`
	fishCompletion = `function __vivarium_complete
  set -l typed (commandline -opc)
  set -l current (commandline -ct)
  set -l program (string replace -r '^~' $HOME -- $typed[1])
  set -l flag (string match -r -- '^--[^=]*=' "$current")
  printf '%s\n' "$flag"($program completion fish --for -- $typed[2..] "$current")
end
complete -c vivarium -a '(__vivarium_complete)'
`
)

type completionCmd struct {
	Shell string   `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
	For   bool     `hidden:"" help:"List what could finish the last of the words."`
	Words []string `arg:"" optional:"" hidden:"" help:"Used by the script itself."`
}

func (completionCmd) Help() string {
	return "Examples, for your shell's start-up file:\n\n" +
		"\tsource <(vivarium completion bash)\n\tsource <(vivarium completion zsh)\n\tvivarium completion fish | source"
}

func (c *completionCmd) Run(command *kong.Context, con *console) error {
	if !c.For {
		con.printf("%s", map[string]string{"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion}[c.Shell])
		return nil
	}
	if len(c.Words) == 0 {
		return nil
	}
	typed, current := splitLast(c.Words)
	for _, word := range wordsAfter(command.Model.Node, typed, current) {
		if strings.HasPrefix(word, current) {
			con.printf("%s\n", word)
		}
	}
	return nil
}

// splitLast treats --flag=value as two words. Bash has made it three, and the other shells one.
func splitLast(words []string) (typed []string, current string) {
	typed, current = words[:len(words)-1], words[len(words)-1]
	if flag, value, joined := strings.Cut(current, "="); joined && (flag == "" || strings.HasPrefix(flag, "--")) {
		typed, current = append(slices.Clone(typed), flag), value
	}
	return slices.DeleteFunc(typed, func(word string) bool { return word == "" || word == "=" }), current
}

// wordsAfter lists what may follow the words typed: a flag's choices, flags, commands or an argument's choices.
func wordsAfter(command *kong.Node, typed []string, current string) (words []string) {
	for _, word := range typed {
		if i := slices.IndexFunc(command.Children, func(child *kong.Node) bool { return child.Name == word }); i >= 0 {
			command = command.Children[i]
		}
	}
	flags := slices.Concat(command.AllFlags(true)...)
	if command.DefaultCmd != nil {
		flags = slices.Concat(command.DefaultCmd.AllFlags(true)...)
	}
	for _, flag := range flags {
		if len(typed) > 0 && !flag.IsBool() && slices.Contains(spellings(flag), typed[len(typed)-1]) {
			return choices(flag.Value)
		}
		words = append(words, "--"+flag.Name)
	}
	if strings.HasPrefix(current, "-") {
		return words
	}
	words = nil
	for _, child := range command.Children {
		words = append(words, child.Name)
	}
	if len(command.Positional) > 0 && !hidesFiles(command.Positional[0], current) {
		words = append(words, choices(command.Positional[0])...)
	}
	return words
}

// hidesFiles reports whether offering built-in names would keep the shell from offering files that may be meant.
func hidesFiles(argument *kong.Value, current string) bool {
	files, _ := filepath.Glob(current + "*") // a word that is no pattern begins no file
	return argument.Tag.Has("or-file") && len(files) > 0
}

func spellings(flag *kong.Flag) []string {
	return []string{"--" + flag.Name, "-" + string(flag.Short)}
}

// choices lists an enum, or the built-in things that a "names" tag asks for.
func choices(value *kong.Value) (names []string) {
	switch value.Tag.Get("names") {
	case "patterns":
		names = library.IDs()
	case "species":
		names = speciesNames()
	case "habitats":
		for _, habitat := range population.Habitats() {
			names = append(names, habitat.Name)
		}
	case "challenges":
		for _, challenge := range wilds.Challenges() {
			names = append(names, string(challenge.Place))
		}
		names = append(names, expeditionNames()...)
	case "expeditions":
		names = expeditionNames()
	case "problems":
		for _, kind := range problem.Kinds() {
			if kind.Lesson == nil { // a lesson has no key
				names = append(names, kind.Key)
			}
		}
	default:
		names = slices.DeleteFunc(value.EnumSlice(), func(choice string) bool { return choice == "" })
	}
	return names
}
