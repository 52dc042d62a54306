package sandbox

import (
	"math/big"
	"slices"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/ruletable"
)

// mostTables is how many of the tables that the user has brought are remembered.
const mostTables = 8

// Tables returns the rule tables that a pattern can use here. Later commands leave it untouched.
func (s *Sandbox) Tables() life.Tables {
	return among(s.tables...).Then(s.options.tables()).Then(among(s.rule.Table()))
}

func (o Options) tables() life.Tables { return o.Tables.Then(ruletable.BuiltIn) }

func among(tables ...*life.Table) life.Tables {
	return func(name string) (*life.Table, error) {
		for _, table := range tables {
			if table != nil && life.FoldName(table.Name) == life.FoldName(name) {
				return table, nil
			}
		}
		return nil, nil
	}
}

// Learn remembers a table, for the patterns and rules that name it, until the sandbox closes.
func (s *Sandbox) Learn(table *life.Table) error {
	if err := s.reserve(table.Bytes); err != nil {
		return err
	}
	others := slices.DeleteFunc(slices.Clone(s.tables), func(t *life.Table) bool { return t.Name == table.Name })
	s.tables = append([]*life.Table{table}, others[:min(len(others), mostTables-1)]...)
	return nil
}

// UseTable learns a table and makes it the world's rule.
func (s *Sandbox) UseTable(table *life.Table) error {
	if err := s.Learn(table); err != nil {
		return err
	}
	if err := s.changeRule(table.Rule().WithGrid(s.rule.Grid())); err != nil {
		return err
	}
	s.offerUndo("The rule is now " + table.Name + ".")
	return nil
}

// setRule keeps the present table for its own name, so that changing the grid changes nothing else.
func (s *Sandbox) setRule(text string) error {
	rule, err := among(s.rule.Table()).Then(s.Tables()).ParseRule(text)
	if err != nil {
		return refuse("%w", err)
	}
	return s.changeRule(rule)
}

func (s *Sandbox) toggleHistory() error {
	switch {
	case s.rule.HasMarks():
		return s.changeRule(s.rule.Base())
	case s.rule.CanHaveMarks():
		return s.changeRule(s.rule.WithMarks(life.History))
	}
	return refuse("only a two-state rule of range one can show its history")
}

func (s *Sandbox) changeRule(rule life.Rule) error {
	old := s.rule
	if rule == old {
		return nil
	}
	var lost *big.Int
	err := s.put(func(world life.World) life.World {
		world, lost = world.Under(rule)
		// A pattern that has wandered off is brought to the grid, rather than lost outside it.
		if _, outside := world.Confined(); outside.Sign() > 0 && s.checkMovable(world.Cells) == nil {
			world.Cells = world.Cells.CentreOn(life.Pt(0, 0))
		}
		return world
	})
	if err != nil {
		return err
	}
	if lost.Sign() > 0 {
		s.offerUndo(lostStates(old, lost))
	}
	s.noteChange(0)
	if rule.Grid() != old.Grid() || rule.Hexagonal() != old.Hexagonal() {
		s.newScene()
	}
	return nil
}

func lostStates(from life.Rule, cells *big.Int) string {
	if from.HasMarks() {
		return "History and marks that this rule cannot show were dropped (" + cells.String() + ")."
	}
	return "Cells in states that this rule does not have were dropped (" + cells.String() + ")."
}

// translated returns cells of some rule as they are under the present one, and says if any lose their states.
func (s *Sandbox) translated(cells life.Cells, from life.Rule) life.Cells {
	world, lost := life.NewWorld(from, cells).Under(s.rule)
	if lost.Sign() > 0 {
		s.notices = append(s.notices, Notice{Text: lostStates(from, lost)})
	}
	return world.Cells
}

func tableBytes(rule life.Rule) int64 {
	if table := rule.Table(); table != nil {
		return table.Bytes
	}
	return 0
}
