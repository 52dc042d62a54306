package lab

// Pen is a named group of creatures.
type Pen struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
}

func (p Pen) id() ID { return p.ID }

func (l *Lab) pen(id ID) (*Pen, error) { return find(l.Pens, id, "pen") }

// penCalled finds or builds a pen. If there is no room for another, the first serves.
func (l *Lab) penCalled(name string) ID {
	for _, pen := range l.Pens {
		if pen.Name == name {
			return pen.ID
		}
	}
	if len(l.Pens) >= MaxPens {
		return l.Pens[0].ID
	}
	l.Pens = append(l.Pens, Pen{l.newID(), name})
	return l.LastID
}

// Move puts a creature in a pen.
type Move struct {
	Creature ID `json:"creature"`
	Pen      ID `json:"pen"`
}

func (m Move) apply(l *Lab) (Outcome, error) {
	c, err := l.creature(m.Creature)
	if err != nil {
		return Outcome{}, err
	}
	c.Pen = m.Pen
	_, err = l.pen(m.Pen)
	return Outcome{Creature: c.ID}, err
}

// NamePen renames a pen, or builds one if Pen is 0.
type NamePen struct {
	Pen  ID     `json:"pen"`
	Name string `json:"name"`
}

func (n NamePen) apply(l *Lab) (Outcome, error) {
	name, err := checkName(n.Name)
	if err != nil {
		return Outcome{}, err
	}
	if n.Pen == 0 {
		if len(l.Pens) >= MaxPens {
			return Outcome{}, refuse("a lab can have at most %d pens", MaxPens)
		}
		l.Pens = append(l.Pens, Pen{l.newID(), name})
		return Outcome{}, nil
	}
	pen, err := l.pen(n.Pen)
	if err == nil {
		pen.Name = name
	}
	return Outcome{}, err
}

// RemovePen takes a pen down. Its creatures move to the first that is left.
type RemovePen struct {
	Pen ID `json:"pen"`
}

func (r RemovePen) apply(l *Lab) (Outcome, error) {
	var err error
	if l.Pens, err = remove(l.Pens, r.Pen, "pen"); err != nil {
		return Outcome{}, err
	}
	if len(l.Pens) == 0 {
		return Outcome{}, refuse("a lab needs at least one pen")
	}
	for i := range l.Creatures {
		if l.Creatures[i].Pen == r.Pen {
			l.Creatures[i].Pen = l.Pens[0].ID
		}
	}
	return Outcome{}, nil
}
