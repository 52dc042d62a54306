// Vivarium is an artificial-life workbench: one web page with four rooms, and
// the same powers as commands. Run "vivarium --help" to see them.
package main

import (
	"os"

	"github.com/vivarium/vivarium/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:]))
}
