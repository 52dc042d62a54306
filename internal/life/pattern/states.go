package pattern

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/ruletable"
)

// A file's states are read under the file's own rule, and then translated to the caller's if there is one.

func (d *draft) setRule(text string) error {
	text, _, _ = strings.Cut(text, "(") // as in "B36/S23 (HighLife)"
	text = strings.Trim(text, " \t,;\"'“”")
	if text == "" {
		return nil
	}
	d.HasRule = true
	rule, err := d.parseRule(text)
	switch {
	case err == nil:
		d.useRule(rule)
	case !d.ruleFixed:
		return err
	}
	return nil
}

func (d *draft) useRule(rule life.Rule) {
	if !d.ruleFixed {
		d.Rule = rule
	}
	// A header often says B3/S23 over the states of a rule that its writer's program did not know.
	if rule.States() > 2 || d.Rule.States() == 2 {
		d.written = &rule
	}
}

// parseRule prefers a table that came with the pattern, whatever else has its name. History and Super are the
// exceptions, since old files carry a table for what is now notation.
func (d *draft) parseRule(text string) (life.Rule, error) {
	name, _, _ := strings.Cut(text, ":")
	name = strings.TrimSpace(name)
	if rule, err := life.ParseRule(text); err == nil && rule.HasMarks() {
		if slices.ContainsFunc(d.enclosed, func(t enclosedTable) bool { return t.isNamed(name) }) {
			d.warn("the file's table for %s was not used, since that rule is built in", name)
		}
		return rule, nil
	}
	own, err := d.ownTables(name)
	switch {
	case err != nil:
		return life.Rule{}, err
	case own != nil:
		return own.On(text)
	}
	return d.tables.Then(ruletable.BuiltIn).ParseRule(text)
}

// checkState is called for the states that the file has.
func (d *draft) checkState(state int) error {
	switch {
	case d.written != nil && state >= d.written.States():
		return invalid("a cell is in state %d, but the rule %.60v has only %d states", state, d.written, d.written.States())
	case state >= life.MaxStates:
		return invalid("a cell is in state %d, but no rule has more than %d states", state, life.MaxStates)
	}
	d.highest = max(d.highest, state)
	return nil
}

// settleStates translates the cells to the pattern's rule.
func (d *draft) settleStates() error {
	if err := d.useEnclosedTable(); err != nil {
		return err
	}
	rule := d.Rule
	written, err := d.writtenRule()
	if err != nil {
		return err
	}
	if d.Rule = written; !d.ruleFixed {
		return nil
	}
	world, lost := d.Under(rule)
	if d.World = world; lost.Sign() > 0 && !written.HasMarks() {
		d.warn("%s dropped, since %.60v has no place for the states of %.60v", cellsWere(lost), rule, written)
	}
	return nil
}

// useEnclosedTable is for a file that brings a table, and has no header to name it.
func (d *draft) useEnclosedTable() error {
	if d.HasRule || d.ruleFixed || len(d.enclosed) == 0 {
		return nil
	}
	table, err := d.enclosed[0].parse()
	if err != nil {
		return err
	}
	d.warn("the pattern names no rule, so it was read under the table in its file, %s", table.Name)
	d.HasRule = true
	d.useRule(table.Rule())
	return d.checkState(d.highest)
}

// writtenRule is the rule that the states belong to. Where the file does not say, marks are by far the likeliest.
func (d *draft) writtenRule() (life.Rule, error) {
	history, super := d.Rule.WithMarks(life.History), d.Rule.WithMarks(life.Super)
	switch {
	case d.written != nil:
		return *d.written, nil
	case d.highest < d.Rule.States():
		return d.Rule, nil
	case !d.ruleFixed && d.highest < history.States():
		d.warn("the file has more than two states and names no rule, so it was read as %v", history)
		return history, nil
	case !d.ruleFixed:
		return life.Rule{}, invalid("a cell is in state %d, but the file names no rule: add a line such as \"rule = LifeSuper\", or use --rule", d.highest)
	case d.Rule.CanHaveMarks() && d.highest < super.States():
		return super, nil
	}
	return life.Rule{}, invalid("a cell is in state %d, but the rule %.60v has only %d states", d.highest, d.Rule, d.Rule.States())
}

func cellsWere(count fmt.Stringer) string {
	if count.String() == "1" {
		return "1 cell was"
	}
	return count.String() + " cells were"
}

// inTwoStates is what a format that has no states can hold of a world.
func inTwoStates(world life.World) life.Cells {
	if world.Rule.HasMarks() {
		return world.Live()
	}
	return world.Cells.MapStates(func(state life.State) life.State {
		if state > 1 {
			return 0
		}
		return state
	})
}
