package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// Nobody is the seat of a monster or of Zor's garrison.
const Nobody game.Seat = -1

// Realm is all that everyone knows of a player.
type Realm struct {
	Kingdom Kingdom `json:"kingdom"`
	Money   int     `json:"money"`
	Points  int     `json:"points"`
	// Castle is false from a raid until the castle is rebuilt.
	Castle bool   `json:"castle"`
	Ship   Hex    `json:"ship"`
	Pieces Forces `json:"pieces"`
	Tiles  Stock  `json:"tiles"`
	// Opened holds the kinds of tile that have scored.
	Opened  Set[Tile]      `json:"opened"`
	Allies  Set[game.Seat] `json:"allies"`
	Enemies Set[game.Seat] `json:"enemies"`
	// These three hold the rivals against whom that deed has already scored.
	ShipsAttacked Set[game.Seat] `json:"ships_attacked"`
	Raided        Set[game.Seat] `json:"raided"`
	Recaptured    Set[game.Seat] `json:"recaptured"`
	Out           bool           `json:"out"`
	// Slain counts the elites that the player has beaten in a siege.
	Slain int `json:"slain,omitempty"`
	// Weapon is wielded in the player's next battle.
	Weapon Card       `json:"weapon,omitempty"`
	Charms Set[Charm] `json:"charms,omitempty"`
	// Crab is the space that the player blocks until their next turn.
	Crab Hex  `json:"crab,omitempty"`
	Loan Loan `json:"loan,omitzero"`
}

// Home is the player's home island.
func (r *Realm) Home() Hex { return r.Kingdom.Home() }

// Player is a realm and its cards.
type Player struct {
	Realm
	Hand []Card `json:"hand"`
}

// Turn is what the active player has rolled, and has done so far.
type Turn struct {
	Seat game.Seat `json:"seat"`
	// CardDie shows a deck from 1 to 4. Above that, Choosing is set until the
	// player has named one.
	CardDie  int  `json:"card_die"`
	Choosing bool `json:"choosing"`
	SeaRoll  int  `json:"sea_roll"`
	LandRoll int  `json:"land_roll"`
	Moved    bool `json:"moved"`
	Placed   bool `json:"placed"`
	Attacked bool `json:"attacked"`
	Offers   int  `json:"offers"`
	// Landed pieces cannot board again this turn.
	Landed Set[Piece] `json:"landed"`
	// Doomed holds the passengers from which a monster's victim must be chosen.
	Doomed Set[Piece] `json:"doomed"`
	Casts  int        `json:"casts,omitempty"`
	// Foreseen counts the top cards of each deck that the player may see, and
	// Spied holds the rivals whose hands they may see.
	Foreseen Mix            `json:"foreseen,omitzero"`
	Spied    Set[game.Seat] `json:"spied,omitempty"`
}

// Progress is the public state that belongs to no player.
type Progress struct {
	Round int  `json:"round"`
	Turn  Turn `json:"turn"`
	// TimeUp makes this round the last.
	TimeUp bool `json:"time_up"`
	Elites int  `json:"elites"`
	// Conqueror beat Zor. It is Nobody while he stands.
	Conqueror game.Seat `json:"conqueror"`
	// Veterans are the armies that have made their first attack.
	Veterans Set[Piece] `json:"veterans"`
	// OffersMade numbers the offers.
	OffersMade int  `json:"offers_made"`
	Over       bool `json:"over"`
}

// Find is a tile that lies face down on the island.
type Find struct {
	At   Hex  `json:"at"`
	Tile Tile `json:"tile"`
}

// Position is a moment of a match.
type Position struct {
	Progress
	Players []Player `json:"players"`
	// Gates are the spaces that a placed tile has opened.
	Gates    []Hex  `json:"gates"`
	Finds    []Find `json:"finds"`
	Monsters []Hex  `json:"monsters"`
	// Decks are in the order of Deck, each with its top card first.
	Decks [DeckCount][]Card `json:"decks"`
	// Gone are the cards that have been cast. It is only replaced, so copies may share it.
	Gone   []Card  `json:"gone,omitempty"`
	Offers []Offer `json:"offers"`
	Battle *Battle `json:"battle"`
}

// Settings are the table's options.
type Settings struct {
	Revision     int  `json:"revision"`
	Rounds       int  `json:"rounds"`
	HardGarrison bool `json:"hard_garrison"`
}

// Record is the public memory of what has just happened. What it points to is
// never changed, only replaced, so copies may share it.
type Record struct {
	Last Deed `json:"last"`
	// Journey is the latest sailing or march.
	Journey []Step `json:"journey"`
	// Report is the latest battle.
	Report *Report `json:"report"`
	// Defences are the battles before it that their defenders may have yet to see, oldest first.
	Defences []*Report `json:"defences,omitempty"`
	// Cast is the latest cast.
	Cast *Casting `json:"cast,omitempty"`
}

// Deed is what the last move did.
type Deed struct {
	Seat game.Seat `json:"seat"`
	// Verb is the move's first word, or "battle" once both sides have committed.
	Verb  string `json:"verb"`
	At    Hex    `json:"at"`
	Steps []Step `json:"steps"`
	Found []Find `json:"found"`
}

// Step is the way that a piece or a ship went.
type Step struct {
	Seat  game.Seat `json:"seat"`
	Piece Piece     `json:"piece"`
	Path  []Hex     `json:"path"`
}

// End is the space on which the step ends.
func (s Step) End() Hex { return s.Path[len(s.Path)-1] }

// Table is what a state and a view have in common. Its methods only read, and
// only what is public or the given seat's own.
type Table struct {
	Position
	Settings
	Record
}

// State is one match, secrets included.
type State struct {
	Table
	// inventors holds the seat whose bot made the state up, if one did.
	inventors Set[game.Seat]
}

// Numbers is the match's edition of our own numbers.
func (t *Table) Numbers() *Edition { return Numbers(t.Revision) }

// Seats is the number of players.
func (t *Table) Seats() game.Seat { return game.Seat(len(t.Players)) }

func (t *Table) seated(seat game.Seat) bool { return seat >= 0 && seat < t.Seats() }

// isRival reports whether other is another player who is still in the match.
func (t *Table) isRival(seat, other game.Seat) bool {
	return t.seated(other) && other != seat && !t.Players[other].Out
}

// PieceAt finds the first piece in a place. Its seat is Nobody if there is none.
func (t *Table) PieceAt(place Hex) (game.Seat, Piece) {
	for seat := range t.Seats() {
		if i := slices.Index(t.Players[seat].Pieces[Leader:], place); i >= 0 {
			return seat, Leader + Piece(i)
		}
	}
	return Nobody, NoPiece
}

// ShipAt is the owner of the ship on a space, or Nobody.
func (t *Table) ShipAt(at Hex) game.Seat {
	return t.firstSeat(func(p *Player) bool { return p.Ship == at })
}

// Ruler is the player whose home a place is, or Nobody.
func (t *Table) Ruler(place Hex) game.Seat {
	return t.firstSeat(func(p *Player) bool { return p.Home() == place && !p.Out })
}

// Occupier is the rival with a garrison on a home island, or Nobody.
func (t *Table) Occupier(home Hex) game.Seat {
	return t.firstSeat(func(p *Player) bool { return p.Home() != home && p.Pieces.At(home) != 0 })
}

func (t *Table) firstSeat(fits func(*Player) bool) game.Seat {
	for seat := range t.Seats() {
		if fits(&t.Players[seat]) {
			return seat
		}
	}
	return Nobody
}

// Clone returns a copy that shares nothing changeable.
func (s *State) Clone() *State {
	c := *s
	c.Players = slices.Clone(s.Players)
	for seat := range c.Players {
		c.Players[seat].Hand = slices.Clone(s.Players[seat].Hand)
	}
	for deck := range c.Decks {
		c.Decks[deck] = slices.Clone(s.Decks[deck])
	}
	c.Gates, c.Finds = slices.Clone(s.Gates), slices.Clone(s.Finds)
	c.Monsters, c.Offers = slices.Clone(s.Monsters), slices.Clone(s.Offers)
	if s.Battle != nil {
		c.Battle = new(*s.Battle)
	}
	return &c
}

// Standing puts the conqueror first, then goes by points, rings opened and money.
func (s *State) Standing() []int {
	if len(s.Players) == 1 && s.Conqueror == Nobody {
		return []int{2}
	}
	return game.Rank(len(s.Players), func(a, b game.Seat) bool {
		if a == s.Conqueror || b == s.Conqueror {
			return b != s.Conqueror
		}
		score := func(p *Player) []int { return []int{p.Points, p.Opened.Len(), p.Money} }
		return slices.Compare(score(&s.Players[a]), score(&s.Players[b])) > 0
	})
}

// Ending is Conclusion in English.
func (s *State) Ending() game.Ending { return s.Conclusion().Ending }

// Conclusion says how the match was decided.
func (s *State) Conclusion() game.Conclusion {
	switch solo := len(s.Players) == 1; {
	case s.Conqueror != Nobody:
		return game.Ended("skyrose.ending.conquest", "Seat", s.Conqueror, "Round", s.Round, "Count", s.Players[s.Conqueror].Points).As("castle")
	case solo && s.TimeUp:
		return game.Ended("skyrose.ending.solo-hour", "Count", s.Players[0].Points).As("points").AtLimit()
	case solo:
		return game.Ended("skyrose.ending.solo-rounds", "Round", s.Round, "Count", s.Players[0].Points).As("points").AtLimit()
	case s.TimeUp:
		return game.Ended("skyrose.ending.hour").As("points").AtLimit()
	}
	return game.Ended("skyrose.ending.rounds", "Round", s.Round).As("points").AtLimit()
}
