package wilds

import (
	"fmt"
	"slices"

	"github.com/vivarium/vivarium/internal/creature"
)

// Novelties says in a few short sentences what a catch has that none of a stock shows.
func Novelties(catch creature.Body, stock []creature.Body) []string {
	var known []creature.Part
	var most creature.Organs
	for _, body := range stock {
		known = append(known, body.Parts...)
		organs := body.Organs()
		most.Eyes, most.Wings, most.Teeth = max(most.Eyes, organs.Eyes), max(most.Wings, organs.Wings), max(most.Teeth, organs.Teeth)
	}

	notes := []string{}
	texture := func(p creature.Part) string { return p.Texture.String() }
	for _, name := range unseen(catch.Parts, known, texture) {
		notes = append(notes, fmt.Sprintf("A %s coat", name))
	}
	has := catch.Organs()
	notes = appendRecord(notes, "eyes", has.Eyes, most.Eyes)
	notes = appendRecord(notes, "wings", has.Wings, most.Wings)
	notes = appendRecord(notes, "teeth", has.Teeth, most.Teeth)
	for _, name := range unseen(catch.Parts, known, func(p creature.Part) string { return p.Name }) {
		notes = append(notes, "A new part: the "+name)
	}
	colours := unseen(catch.Parts, known, func(p creature.Part) string { return p.Colour.Name() })
	if len(colours) > 0 {
		notes = append(notes, "A new colour: "+colours[0])
	}
	return notes
}

func appendRecord(notes []string, organ string, has, most int) []string {
	if has <= most {
		return notes
	}
	return append(notes, fmt.Sprintf("More %s: %d, where your best had %d", organ, has, most))
}

// unseen lists the values of a feature that some of the parts have and no known part has.
func unseen(parts, known []creature.Part, feature func(creature.Part) string) []string {
	var values []string
	for _, part := range parts {
		value := feature(part)
		same := func(other creature.Part) bool { return feature(other) == value }
		if !slices.Contains(values, value) && !slices.ContainsFunc(known, same) {
			values = append(values, value)
		}
	}
	return values
}

// Recessives names the genes that work on only one of a body's chromosomes, such as
// "wing in the front wing". One in four young of two such carriers will lack the gene.
func Recessives(body creature.Body) []string {
	names := []string{}
	for _, locus := range body.Genome.Read() {
		name := fmt.Sprintf("%s in the %s", locus.Gene, body.OwnerOf(locus.Position))
		if locus.Copies() == 1 && !locus.Gene.IsMarker() && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
