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

	// CastsPerTurn is how many cards may be cast for their effects in a turn.
	CastsPerTurn int
	// EliteDraws and ZorDraws are the cards that the castle's army plays in each
	// duel, from shuffled copies of the decks. Zor draws one fewer for each elite that
	// the attacker and their allies have slain, so that it does not pay to let rivals do the work.
	EliteDraws, ZorDraws Mix
	// ZorMirrors is with how many more Zor answers each card, so that no hoard is sure to beat him.
	ZorMirrors int
	// Rally is how many fallen elites return when Zor wins a duel.
	Rally int
	// Alliances lets allies pass through each other and lend cards.
	Alliances bool
	// LogsLaggards names each piece that a march leaves behind, in place of counting it as arrived.
	LogsLaggards bool
	// KeepsDefences remembers a battle against a player for a round after a later one.
	KeepsDefences bool

	// These four are printed rules.

	// Recall sends an army home when its castle is down, and keeps it there to rebuild.
	Recall bool
	// WarAnytime lets war be declared out of turn.
	WarAnytime bool
	// RealDecks makes monsters draw from the decks themselves, not from copies.
	RealDecks bool
	// LoneWreck sinks the ship of a lone passenger who loses to a monster but lives.
	LoneWreck bool

	effects [cardCount]Effect
	draws   *drawOdds
}

// Lair is where a sea monster lives.
type Lair struct {
	At    Hex
	Shade Shade
}

var (
	cardPoints = [...]int{1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 6, 6, 8, 10, 12}
	lairs      = []Lair{
		{HexAt(0, -10), White}, {HexAt(0, 10), White},
		{HexAt(-18, 0), LightGrey}, {HexAt(18, 0), LightGrey},
		{HexAt(-22, 0), DarkGrey}, {HexAt(22, 0), DarkGrey},
		{HexAt(0, -12), Black}, {HexAt(0, 12), Black},
	}
)

// editions is indexed by revision, from 1. A released edition never changes.
var editions = []*Edition{
	withOdds(&Edition{CardPoints: cardPoints, Lairs: lairs, FindRings: []Terrain{Beach, Beach, Beach, Forest, Mountains}}),
	withOdds(&Edition{
		CardPoints: cardPoints, Lairs: lairs, FindRings: []Terrain{Beach, Beach, Beach, Forest, Mountains},
		CastsPerTurn: 2, EliteDraws: Mix{Weapon: 1}, ZorDraws: Mix{1, 2, 1, 1}, ZorMirrors: 2, Rally: 1, Alliances: true,
		LogsLaggards: true, KeepsDefences: true, Recall: true, WarAnytime: true, RealDecks: true, LoneWreck: true,
		effects: byCard([DeckCount]map[int]Effect{
			Fortune: {
				4: {Reroll, 0}, 9: {Jinx, 0}, 10: {Harvest, 50}, 11: {Smuggle, 100}, 12: {Tailwind, 8},
				15: {BestRolls, 0}, 16: {Ransom, 300}, 17: {Steal, 0}, 18: {Wish, 0}, 19: {Glory, 20},
			},
			Weapon: {
				1: {WinTies, 0}, 8: {TwoDice, 0}, 11: {PressOn, 0}, 12: {Trophies, 0}, 13: {Temper, 1},
				14: {Chill, 6}, 16: {DoubleDie, 0}, 17: {Shield, 0}, 18: {Shatter, 0}, 19: {Dazzle, 0},
			},
			Creature: {
				4: {Fetch, 2}, 5: {Scout, 0}, 6: {Block, 0}, 7: {Drain, 5}, 11: {Guard, 3}, 13: {Dash, 0},
				15: {Airlift, 0}, 16: {Burrow, 0}, 17: {Snatch, 0}, 18: {Sink, 0}, 19: {Scorch, 0}, 20: {Fly, 3},
			},
			Spell: {
				5: {Foresee, 2}, 6: {Raise, 0}, 7: {Ward, 0}, 8: {Homeward, 0}, 9: {Lull, 0}, 10: {Spy, 0},
				13: {Return, 0}, 16: {Smite, 0}, 17: {Flood, 0}, 18: {Gale, 0}, 19: {Burn, 0},
			},
		}),
	}),
}

// byCard indexes effects that are listed by deck and number.
func byCard(decks [DeckCount]map[int]Effect) (effects [cardCount]Effect) {
	for deck, numbered := range decks {
		for number, effect := range numbered {
			effects[Deck(deck).Card(number)] = effect
		}
	}
	return effects
}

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

// Effect is what a card does when it is cast, if it can be.
func (e *Edition) Effect(card Card) (Effect, bool) {
	if card >= cardCount {
		return Effect{}, false
	}
	return e.effects[card], e.effects[card].Power != NoPower
}

// cardWith finds the card that has a power, and its amount.
func (e *Edition) cardWith(kind Power) (Card, int) {
	for card, effect := range e.effects {
		if effect.Power == kind {
			return Card(card), effect.Amount
		}
	}
	return 0, 0
}

// Siege reports whether the castle's army plays cards of its own.
func (e *Edition) Siege() bool { return e.ZorDraws != Mix{} }
