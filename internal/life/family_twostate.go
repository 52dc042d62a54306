package life

// twoStateFamily is also embedded by the families that are built on a two-state rule.
type twoStateFamily struct{ familyDefaults }

// parse takes any text, since it is asked last and can best say what is wrong.
func (twoStateFamily) parse(text string) (Rule, bool, error) {
	rule, err := parseTwoStates(text)
	return rule, true, err
}

func (twoStateFamily) spell(r Rule) string    { return r.spellTwoStates() }
func (twoStateFamily) hasLiveState() bool     { return true }
func (twoStateFamily) palette(r Rule) []Style { return fadingStyles(r.States()) }

func (twoStateFamily) transition(r Rule) func(*Around) State {
	return func(a *Around) State {
		return r.Fade(a[Middle], r.Next(a.where(func(s State) bool { return s == 1 })))
	}
}

func (twoStateFamily) neighbours(r Rule) uint16 {
	if _, wolfram := r.wolframNumber(); !wolfram {
		for _, l := range []lattice{vonNeumann(), hexagonal()} {
			if r.dependsOnlyOn(l.mask() | centre) {
				return l.mask() | centre
			}
		}
	}
	return allAlive
}

func (twoStateFamily) symmetric(r Rule, t Turn) bool {
	var images [neighbourhoods]uint16
	for bit := range int64(9) {
		to := t.Apply(Spot{bit%3 - 1, bit/3 - 1})
		for lower := range uint16(1) << bit {
			n := lower | 1<<bit
			if images[n] = images[lower] | 1<<(3*(to.Y+1)+to.X+1); r.Next(n) != r.Next(images[n]) {
				return false
			}
		}
	}
	return true
}
