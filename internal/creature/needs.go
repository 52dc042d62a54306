package creature

// What a body needs in a harsh country. The Wilds and the Lab's habitats judge by the same figures.
const (
	// FullCoat is the share of a body that fur, scales or leaves must cover to do all they can.
	FullCoat = 0.6
	// WarmCoat is the share of fur past which a body overheats in the desert.
	WarmCoat = 0.15
	// EyesForCave is how many eyes see well enough in the dark.
	EyesForCave = 3
)

// Protection turns a texture's share of a body into how much good it does, from 0 to 1.
func Protection(cover float64) float64 { return min(cover/FullCoat, 1) }
