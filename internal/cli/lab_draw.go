package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/vivarium/vivarium/internal/creature"
)

type labDrawCmd struct {
	creatureArg
	Output string `short:"o" required:"" placeholder:"FILE.svg" help:"Where to write the picture; - is standard output."`
}

func (labDrawCmd) Help() string {
	return "Example:\n\n\tvivarium lab draw bunny.fasta -o bunny.svg"
}

func (c labDrawCmd) Run(con *console) error {
	if extension := filepath.Ext(c.Output); extension != "" && !strings.EqualFold(extension, ".svg") {
		return usagef("creatures are drawn as SVG, so %s should end in .svg", c.Output)
	}
	file, err := readCreature(con, c.File)
	if err != nil {
		return err
	}
	return con.write(c.Output, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, creature.Grow(file.Genome).SVG())
		return err
	})
}
