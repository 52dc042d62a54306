package cli

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// Each script asks the binary itself, so that it never goes out of date, and falls back on file names.
const (
	bashCompletion = `_vivarium() {
  local IFS=$'\n'
  COMPREPLY=($("$1" completion bash --for -- "${COMP_WORDS[@]:1:COMP_CWORD}"))
}
complete -o default -F _vivarium vivarium
`
	zshCompletion = `_vivarium() {
  local -a found=(${(f)"$($words[1] completion zsh --for -- "${(@)words[2,CURRENT]}")"})
  compadd -a found || _files
}
(( $+functions[compdef] )) || { autoload -U compinit && compinit }
compdef _vivarium vivarium
`
	fishCompletion = `function __vivarium_complete
  set -l typed (commandline -opc)
  set -l current (commandline -ct)
  $typed[1] completion fish --for -- $typed[2..] "$current"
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
	typed, current := c.Words[:len(c.Words)-1], c.Words[len(c.Words)-1]
	for _, word := range wordsAfter(command.Model.Node, typed, strings.HasPrefix(current, "-")) {
		if strings.HasPrefix(word, current) {
			con.printf("%s\n", word)
		}
	}
	return nil
}

// wordsAfter lists what may follow the words typed: a flag's choices, flags, commands or an argument's choices.
func wordsAfter(command *kong.Node, typed []string, wantsFlag bool) (words []string) {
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
	if wantsFlag {
		return words
	}
	words = nil
	for _, child := range command.Children {
		words = append(words, child.Name)
	}
	for _, argument := range command.Positional {
		words = append(words, choices(argument)...)
	}
	return words
}

func spellings(flag *kong.Flag) []string {
	return []string{"--" + flag.Name, "-" + string(flag.Short)}
}

func choices(value *kong.Value) []string {
	return slices.DeleteFunc(value.EnumSlice(), func(choice string) bool { return choice == "" })
}
