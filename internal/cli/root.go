// Package cli is the command line, with one file for each command.
//
// A command is a struct of kong flags with two methods: Help, which gives an
// example, and Run, which may ask for a [context.Context] and a *console.
package cli

import (
	"reflect"
	"strings"
)

// commands is the whole grammar.
type commands struct {
	Serve      serveCmd      `cmd:"" default:"withargs" help:"Serve the four rooms and open them in the browser (the default)."`
	Init       initCmd       `cmd:"" help:"Write commented config.yml and seed_patterns.yml files to edit."`
	Life       lifeCmd       `cmd:"" help:"Run, convert, identify and draw Life patterns, and search soups."`
	Work       workCmd       `cmd:"" help:"Work on queued soup searches, until stopped."`
	Survival   survivalCmd   `cmd:"" help:"Let bots play Survival, and check replays."`
	Lab        labCmd        `cmd:"" help:"Read, breed, engineer and draw creatures."`
	Wilds      wildsCmd      `cmd:"" help:"Send a creature through a challenge of the Wilds."`
	Scores     scoresCmd     `cmd:"" help:"List, export, import and delete Survival scores."`
	Backup     backupCmd     `cmd:"" help:"Copy all scores, replays, labs, worlds, classes and searches to a file."`
	Restore    restoreCmd    `cmd:"" help:"Bring them back from such a file."`
	Completion completionCmd `cmd:"" help:"Print a script that lets a shell complete commands."`
	Version    versionCmd    `cmd:"" help:"Print the version."`
}

const description = `An artificial-life workbench: Sandbox, Survival, Lab and Wilds.

Examples:

	vivarium                      open the rooms in the browser
	vivarium breeder.rle          open a pattern in the Sandbox
	vivarium life run acorn -g 5206`

// grammarFor leaves out the commands that a line cannot need, since kong takes
// longer over them than a small job takes to run. Completion needs them all.
func grammarFor(args []string) any {
	for command := range reflect.TypeFor[commands]().Fields() {
		if len(args) > 0 && args[0] == strings.ToLower(command.Name) && command.Type != reflect.TypeFor[completionCmd]() {
			return reflect.New(reflect.StructOf([]reflect.StructField{command})).Interface()
		}
	}
	return new(commands)
}
