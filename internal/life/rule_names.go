package life

import (
	"strings"
	"unicode"
)

// A namedRule is a rule that people know by name.
type namedRule struct {
	name     string
	spelling string
	aliases  []string
}

func twoStateRules() []namedRule {
	return []namedRule{
		{"Life", "B3/S23", []string{"Conway", "Conway's Life", "Conway Life", "Game of Life", "Conway's Game of Life"}},
		{"HighLife", "B36/S23", nil},
		{"Day & Night", "B3678/S34678", []string{"Day and Night", "Day Night"}},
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
		{"GlideLife", "B34ek5ak/S2-c34z", nil},
		{"Conway++", "B3/S234c", nil},
		{"FattyLife", "B3-n4nt5qr6i/S23", nil},
		{"FishLife", "B3-ekqr4nt5r6i/S02-c3", nil},
		{"FogLife", "B35eq7/S2-i34q", nil},
		{"Goat Flock", "B2in3/S123a", nil},
	}
}

func manyStateRules() []namedRule {
	return []namedRule{
		{"Brian's Brain", "/2/3", nil},
		{"Star Wars", "345/2/4", nil},
		{"Banners", "2367/3457/5", nil},
		{"Bloomerang", "234/34678/24", nil},
		{"Burst", "0235678/3468/9", nil},
		{"Caterpillars", "124567/378/4", nil},
		{"Fireworks", "2/13/21", nil},
		{"Frogs", "12/34/3", nil},
		{"Lava", "12345/45678/8", nil},
		{"Lines", "012345/458/3", nil},
		{"Nova", "45678/2478/25", nil},
		{"Spirals", "2/234/5", nil},
		{"Sticks", "3456/2/6", nil},
		{"Transers", "345/26/5", nil},
		{"Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM", []string{"Bosco", "Bugs"}},
		{"Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM", nil},
		{"Globe", "R8,C0,M0,S163..223,B74..252,NM", nil},
		{"Majority", "R4,C0,M1,S41..81,B41..81,NM", nil},
		{"Waffle", "R7,C0,M1,S100..200,B75..170,NM", nil},
	}
}

func spellingOfName(name string, among []namedRule) (string, bool) {
	if strings.Contains(name, "/") {
		return "", false
	}
	name = FoldName(name)
	for _, named := range among {
		for _, known := range append(named.aliases, named.name) {
			if FoldName(known) == name {
				return named.spelling, true
			}
		}
	}
	return "", false
}

// FoldName drops what makes no difference to a rule's name: capitals, spaces, apostrophes, and a hyphen or
// an underscore between words. Any other sign is part of it, since Conway++ is not Conway.
func FoldName(name string) string {
	var folded []rune
	letters := []rune(name)
	for i, r := range letters {
		joinsWords := (r == '-' || r == '_') && i > 0 && i+1 < len(letters) && letters[i+1] != '-'
		if !joinsWords && !strings.ContainsRune(" '’", r) {
			folded = append(folded, unicode.ToLower(r))
		}
	}
	return string(folded)
}
