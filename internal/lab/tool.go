package lab

// Tool is an instrument on the bench.
type Tool string

// The tools.
const (
	Breeder     Tool = "Breeder"
	Notebook    Tool = "Notebook"
	Cloner      Tool = "Cloner"
	Mutator     Tool = "Mutator"
	Sequencer   Tool = "Sequencer"
	Autopsy     Tool = "Autopsy"
	Retrovirus  Tool = "Retrovirus"
	Digitalizer Tool = "Digitalizer"
	Population  Tool = "Population"
)

// Tools lists the tools in the order in which orders unlock them, and last one that needs none.
func Tools() []Tool {
	return []Tool{Breeder, Notebook, Cloner, Mutator, Sequencer, Autopsy, Retrovirus, Digitalizer, Population}
}

// Price is how many filled orders unlock t.
func (t Tool) Price() int {
	return map[Tool]int{Cloner: 1, Mutator: 2, Sequencer: 3, Autopsy: 4, Retrovirus: 5, Digitalizer: 7}[t]
}

// Owed is how many more orders must be filled before a tool is open.
func (l *Lab) Owed(tool Tool) int {
	if l.FreePlay {
		return 0
	}
	return max(tool.Price()-len(l.Orders), 0)
}

// allow checks that a tool is open for a creature. Those from lessons and problems need no unlocking.
func (l *Lab) allow(tool Tool, c *Creature) error {
	if owed := l.Owed(tool); owed > 0 && c.Study == 0 {
		return refuse("the %s is locked: fill %d more of the orders, or switch on free play", tool, owed)
	}
	return nil
}

// unsealedFor returns a creature for a tool that reads or changes its DNA.
func (l *Lab) unsealedFor(tool Tool, id ID) (*Creature, error) {
	c, err := l.Unsealed(id)
	if err != nil {
		return nil, err
	}
	return c, l.allow(tool, c)
}

// SetFreePlay opens every tool, or goes back to what the orders have earned.
type SetFreePlay struct {
	On bool `json:"on"`
}

func (s SetFreePlay) apply(l *Lab) (Outcome, error) {
	l.FreePlay = s.On
	return Outcome{}, nil
}
