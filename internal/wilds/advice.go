package wilds

// Advice says what is the matter just now, if anything is. For an obstacle, which may
// never end the trip, the hint says where to find the gene that gets past it.
func (w *World) Advice() (matter, hint string) {
	traits := w.Player.Anatomy.Traits
	if w.onCourse() {
		return w.explain(w.Trouble()), ""
	}
	if traits.Flies() && w.downTheChasm() {
		return "The cliffs are too steep to walk up. Rest until its energy is full, then flap all the way out.", ""
	}
	return w.Trouble().Explain(traits), w.obstacle.since(w.Steps - troubleLingers).Hint(traits)
}

// Hint says where to find what a creature lacks against a trouble. It is empty if the creature lacks nothing.
func (t Trouble) Hint(has Traits) string {
	switch {
	case t == Steep:
		return "Every starting creature has legs."
	case t == Drop && !has.Flies():
		return "The bird has wings, and so will its young."
	case t == Cold:
		return "The bunny has fur, and so do mammoths."
	case t == Thorns && has.Teeth < teethForBrambles:
		return "Snappers have teeth to spare. Catch the one at the edge of the thicket, and breed from it."
	case t == Dark:
		return "Peepers and moths have four eyes. Catch one at the mouth of the cave, and breed from it."
	case t == Heat:
		return "The tree has leaves, and so does the walking cactus."
	case t == Spores:
		return "Tortoises have scales. There is one near the start of the meadow."
	}
	return ""
}
