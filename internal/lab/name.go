package lab

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxName is the most characters in any name.
const MaxName = 40

const petNames = `Acorn Bean Biscuit Blip Bobbin Bramble Bumble Button Chutney Clover Cobweb Conker Crumble Crumpet
Custard Dandelion Doodle Dumpling Fennel Fidget Fig Flapjack Flump Gherkin Gizmo Gumdrop Hazel Hiccup Jellybean Kipper
Lentil Marmalade Marrow Mochi Moss Muffin Nettle Nibbles Noodle Nutmeg Parsnip Pebble Pickle Pip Pudding Puddle Quibble
Radish Rhubarb Scone Snuffle Sprocket Sprout Squib Teacake Thimble Thistle Toffee Truffle Turnip Waffle Widget Wobble`

// PetNames lists the names that newborns are given.
func PetNames() []string { return strings.Fields(petNames) }

// petName picks a name for a newborn.
func (l *Lab) petName() string {
	names := PetNames()
	free := slices.DeleteFunc(slices.Clone(names), l.nameTaken)
	if len(free) > 0 {
		names = free
	}
	return l.unusedName(names[l.draw()%uint64(len(names))])
}

func (l *Lab) nameTaken(name string) bool {
	return slices.ContainsFunc(l.Creatures, func(c Creature) bool { return c.Name == name })
}

// unusedName numbers a name if a creature has it: Bunny, Bunny 2, Bunny 3.
func (l *Lab) unusedName(name string) string {
	const roomForNumber = len(" 999")
	stem := name
	if bare := strings.TrimRight(name, "0123456789"); strings.HasSuffix(bare, " ") {
		stem = bare
	}
	stem = shortened(stem, MaxName-roomForNumber)
	for number := 2; l.nameTaken(name); number++ {
		name = stem + " " + strconv.Itoa(number)
	}
	return name
}

// checkName tidies the spacing of a name that the player typed.
func checkName(name string) (string, error) {
	name = strings.Join(strings.Fields(name), " ")
	switch {
	case name == "":
		return "", refuse("a name cannot be empty")
	case utf8.RuneCountInString(name) > MaxName:
		return "", refuse("a name can have at most %d characters", MaxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return "", refuse("a name cannot hold control characters")
	}
	return name, nil
}

// fitName makes do with a name that came from a file or the Wilds.
func fitName(name, fallback string) string {
	if name, err := checkName(shortened(name, MaxName)); err == nil {
		return name
	}
	return fallback
}

func shortened(name string, most int) string {
	letters := []rune(name)
	return strings.TrimSpace(string(letters[:min(len(letters), most)]))
}
