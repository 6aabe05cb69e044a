package skyrose

// Edition is one revision of our own numbers. It is shared, so only read it.
type Edition struct {
	// CardPoints gives the Battle Points of each deck's cards, by number.
	CardPoints [DeckSize]int
	// Lairs places the sea monsters, so that every home has one of each shade
	// on the reefs to either side.
	Lairs []Lair
	// FindRings has a ring for each of the face-down tiles.
	FindRings []Terrain

	draws *drawOdds
}

// Lair is where a sea monster lives.
type Lair struct {
	At    Hex
	Shade Shade
}

// editions is indexed by revision, from 1. A released edition never changes.
var editions = []*Edition{withOdds(&Edition{
	CardPoints: [...]int{1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 6, 6, 8, 10, 12},
	Lairs: []Lair{
		{HexAt(0, -10), White}, {HexAt(0, 10), White},
		{HexAt(-18, 0), LightGrey}, {HexAt(18, 0), LightGrey},
		{HexAt(-22, 0), DarkGrey}, {HexAt(22, 0), DarkGrey},
		{HexAt(0, -12), Black}, {HexAt(0, 12), Black},
	},
	FindRings: []Terrain{Beach, Beach, Beach, Forest, Mountains},
})}

// Numbers returns a revision of our own numbers.
func Numbers(revision int) *Edition { return editions[revision-1] }

// Points adds up the Battle Points of cards.
func (e *Edition) Points(played ...Card) (sum int) {
	for _, card := range played {
		sum += e.CardPoints[card.Number()-1]
	}
	return sum
}

// Shade is the colour of the monster whose lair this is, or 0.
func (e *Edition) Shade(at Hex) Shade {
	for _, lair := range e.Lairs {
		if lair.At == at {
			return lair.Shade
		}
	}
	return 0
}
