package life

import (
	"strings"
	"unicode"
)

// NamedRule is a rule that people know by name.
type NamedRule struct {
	Name     string
	Spelling string
	aliases  []string
}

// NamedRules lists the names that [ParseRule] knows, the best known first.
func NamedRules() []NamedRule {
	return []NamedRule{
		{"Life", "B3/S23", []string{"Conway", "Conway's Life", "Conway Life", "Game of Life", "Conway's Game of Life"}},
		{"HighLife", "B36/S23", nil},
		{"Day & Night", "B3678/S34678", []string{"Day and Night"}},
		{"Seeds", "B2/S", nil},
		{"Life without Death", "B3/S012345678", []string{"LwoD", "Flakes", "Inkspot"}},
		{"Maze", "B3/S12345", nil},
		{"Mazectric", "B3/S1234", nil},
		{"Replicator", "B1357/S1357", nil},
		{"Fredkin", "B1357/S02468", nil},
		{"2x2", "B36/S125", nil},
		{"34 Life", "B34/S34", nil},
		{"Morley", "B368/S245", []string{"Move"}},
		{"Diamoeba", "B35678/S5678", nil},
		{"Amoeba", "B357/S1358", nil},
		{"Anneal", "B4678/S35678", nil},
		{"Coral", "B3/S45678", nil},
		{"Assimilation", "B345/S4567", nil},
		{"Coagulations", "B378/S235678", nil},
		{"Stains", "B3678/S235678", nil},
		{"Walled Cities", "B45678/S2345", nil},
		{"Gnarl", "B1/S1", nil},
		{"Serviettes", "B234/S", []string{"Persian Rug"}},
		{"Live Free or Die", "B2/S0", nil},
		{"Flock", "B3/S12", nil},
		{"LongLife", "B345/S5", nil},
		{"DryLife", "B37/S23", nil},
		{"Pedestrian Life", "B38/S23", nil},
		{"EightLife", "B3/S238", nil},
		{"HoneyLife", "B38/S238", nil},
		{"Pseudo Life", "B357/S238", nil},
		{"Vote", "B5678/S45678", nil},
		{"AntiLife", "B0123478/S01234678", nil},
		{"tlife", "B3/S2-i34q", nil},
		{"Just Friends", "B2-a/S12", nil},
	}
}

func spellingOfName(name string) (string, bool) {
	if strings.Contains(name, "/") {
		return "", false
	}
	name = lettersAndDigits(name)
	for _, named := range NamedRules() {
		for _, known := range append(named.aliases, named.Name) {
			if lettersAndDigits(known) == name {
				return named.Spelling, true
			}
		}
	}
	return "", false
}

func lettersAndDigits(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
