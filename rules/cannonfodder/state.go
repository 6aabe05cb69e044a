package cannonfodder

import (
	"slices"

	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// Phase is what the match is waiting for. It is also the Kind of its prompt.
type Phase string

// The phases.
const (
	// Placing waits for the seat on turn to place its ship.
	Placing Phase = "place"
	// Playing waits for the seat on turn to play, redraw or end.
	Playing Phase = "turn"
	// Slipping waits for a ship rammed against the edge to choose a side.
	Slipping Phase = "slip"
	// Over waits for nobody.
	Over Phase = "over"
)

// State is a match of Cannon Fodder, secrets included.
type State struct {
	Progress
	Plot
	Stocks [suits]Stock                   `json:"stocks"`
	Hands  [seats][suits]cards.Pile[Card] `json:"hands"`
}

// Stock is the cards of one suit that nobody holds.
type Stock struct {
	Deck    cards.Pile[Card] `json:"deck"`
	Discard cards.Pile[Card] `json:"discard"`
	// FaceDown holds the discards of redraws.
	FaceDown cards.Pile[Card] `json:"face_down"`
}

// Progress is the public part of a state that a view shows just as it is.
type Progress struct {
	Turn  game.Seat `json:"turn"`
	Phase Phase     `json:"phase"`
	// Plays counts the turn's cards and detonations.
	Plays int `json:"plays"`
	// Fired is set once the turn has had a FIRE card other than a LOAD.
	Fired bool `json:"fired"`
	// Quiet counts the whole turns in a row with no damage.
	Quiet int `json:"quiet"`
	// Last holds the moves of the latest turn in which any was made. It is
	// replaced and never written to, so that copies may share it.
	Last     []Deed `json:"last"`
	Revision int    `json:"rules"`
}

func newState(setup game.Setup, phase Phase) *State {
	return &State{
		Progress: Progress{Phase: phase, Last: []Deed{}, Revision: setup.Revision},
		Plot:     Plot{Sea: grid.Board(setup.Options.Int(sizeKey)), Hulls: [seats]Hull{{HP: FullHP}, {HP: FullHP}}},
	}
}

func start(setup game.Setup, env *game.Env) *State {
	s, edition := newState(setup, Placing), Numbers(setup.Revision)
	for suit, deck := range edition.Decks {
		s.Stocks[suit].Deck = deck.Shuffled(env.Rand())
	}
	for seat := range game.Seat(seats) {
		s.refill(seat, env)
	}
	s.scatterRocks(edition.Rocks, env)
	env.Tell("cannon-fodder.log.opening")
	return s
}

// scatterRocks keeps off the edges, and starts again if it walls in any water.
func (s *State) scatterRocks(count int, env *game.Env) {
	inner := int(s.Sea) - 2
	for s.Rocks.Len() == 0 || !s.Sea.Connected(s.Rocks) {
		s.Rocks = grid.Set{}
		for s.Rocks.Len() < count {
			s.Rocks.Add(grid.At(1+env.Rand().IntN(inner), 1+env.Rand().IntN(inner)))
		}
	}
}

// Latest is the record of the last move. There must have been one.
func (p *Progress) Latest() *Deed { return &p.Last[len(p.Last)-1] }

// Asked is the seat whose decision it is, unless the match is over.
func (p *Progress) Asked() game.Seat {
	if p.Phase == Slipping {
		rammer, _ := p.Latest().Rammer()
		return Rival(rammer)
	}
	return p.Turn
}

// Prompts asks one seat at a time.
func (s *State) Prompts(into []game.Prompt) []game.Prompt {
	if s.Phase == Over {
		return into
	}
	return append(into, game.Prompt{Seat: s.Asked(), Kind: string(s.Phase)})
}

// Resign leaves nobody to duel with.
func (s *State) Resign(game.Seat, *game.Env) { s.Phase, s.Last = Over, []Deed{} }

// Standing ranks by hit points.
func (s *State) Standing() []int {
	return game.Rank(seats, func(a, b game.Seat) bool { return s.Hulls[a].HP > s.Hulls[b].HP })
}

// Ending is Conclusion in English.
func (s *State) Ending() game.Ending { return s.Conclusion().Ending }

// Conclusion names the survivor, or the stall rule.
func (s *State) Conclusion() game.Conclusion {
	level, leader := s.Hulls[0].HP == s.Hulls[1].HP, game.Seat(slices.Index(s.Standing(), 1))
	switch {
	case s.anySunk() && level:
		return game.Ended("cannon-fodder.ending.both-sunk")
	case s.anySunk():
		return game.Ended("cannon-fodder.ending.sunk", "Loser", Rival(leader), "Winner", leader)
	case level:
		return game.Ended("cannon-fodder.ending.stalled-level", "Count", StallTurns).AtLimit()
	}
	return game.Ended("cannon-fodder.ending.stalled-ahead", "Count", StallTurns, "Winner", leader).AtLimit()
}

// Clone returns an independent copy.
func (s *State) Clone() *State {
	c := *s
	c.ownPiles()
	return &c
}

func (s *State) piles(suit Suit) [5]*cards.Pile[Card] {
	stock := &s.Stocks[suit]
	return [...]*cards.Pile[Card]{&stock.Deck, &stock.Discard, &stock.FaceDown, &s.Hands[0][suit], &s.Hands[1][suit]}
}

// ownPiles replaces every pile with a copy, all in one allocation.
func (s *State) ownPiles() {
	decks := &Numbers(s.Revision).Decks
	room := make(cards.Pile[Card], 0, len(decks[Order])+len(decks[Fire]))
	for suit := range suits {
		for _, pile := range s.piles(suit) {
			room = append(room, *pile...)
			*pile = slices.Clip(room[len(room)-len(*pile):])
		}
	}
}
