package blackbones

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
	// Playing waits for the player on turn to sail, fire or end.
	Playing Phase = "turn"
	// Unloading waits for the player on turn to fire one of two cannonballs.
	Unloading Phase = "unload"
	// Mined waits for the player on turn to discard.
	Mined Phase = "mine"
	// Defending waits for the attack's first victim to answer.
	Defending Phase = "defend"
	// Over waits for nobody.
	Over Phase = "over"
)

// State is a match of Black Bones, secrets included.
type State struct {
	Progress
	Rocks grid.Set `json:"rocks"`
	// Tiles holds the covered tile of each square, by Sea.Index.
	Tiles   cards.Pile[Tile] `json:"tiles"`
	Turned  cards.Pile[Tile] `json:"turned"`
	Deck    cards.Pile[Card] `json:"deck"`
	Discard cards.Pile[Card] `json:"discard"`
	Ships   []Ship           `json:"ships"`
}

// Progress is the public part of a state that a view shows just as it is. Its
// slices are replaced and never written to, so that copies may share them.
type Progress struct {
	Round int       `json:"round"`
	Turn  game.Seat `json:"turn"`
	Phase Phase     `json:"phase"`
	// Sailed is set once the turn's free sail is spent.
	Sailed bool `json:"sailed"`
	// ResetDue is set from the turning of the last tile to the end of that turn.
	ResetDue bool `json:"reset_due"`
	// QuietSince is the first round of the spell with no tile turned and no damage.
	QuietSince int `json:"quiet_since"`
	// Attack is being answered, or has just been and may be tried again.
	Attack Attack `json:"attack,omitzero"`
	// Sunk lists the ships that went down in play, the earliest first.
	Sunk []game.Seat `json:"sunk"`
	// Last holds the moves of the latest turn in which any was made.
	Last     []Deed `json:"last"`
	Map      string `json:"map"`
	Revision int    `json:"rules"`
}

// Ship is a seat's galleon and cards.
type Ship struct {
	// At is Nowhere once the ship has sunk.
	At   grid.Square `json:"at"`
	Hits int         `json:"hits,omitempty"`
	Ball bool        `json:"ball,omitempty"`
	// On is the Fog or Target that lies face up under the ship.
	On   Tile             `json:"on,omitempty"`
	Hand cards.Pile[Card] `json:"hand"`
}

func (ship *Ship) afloat() bool { return ship.At != grid.Nowhere }

// Home is the corner from which a seat starts.
func Home(seat game.Seat, seats int) grid.Square {
	const far = int(Sea) - 1
	if seats == 2 {
		seat *= 2
	}
	return [maxSeats]grid.Square{grid.At(0, 0), grid.At(0, far), grid.At(far, far), grid.At(far, 0)}[seat]
}

func newState(setup game.Setup, env *game.Env) *State {
	return &State{
		Progress: Progress{
			Round: 1, Phase: Playing, QuietSince: 1, Sunk: []game.Seat{}, Last: []Deed{},
			Map: chooseMap(setup, env), Revision: setup.Revision,
		},
		Tiles: make(cards.Pile[Tile], Sea*Sea),
		Ships: make([]Ship, setup.Seats),
	}
}

func start(setup game.Setup, env *game.Env) *State {
	s := newState(setup, env)
	s.layBoard(env)
	s.Deck = Numbers(s.Revision).Deck.Shuffled(env.Rand())
	for i := range s.Ships {
		s.Ships[i].Hand.Refill(HandSize, &s.Deck, &s.Discard, env)
	}
	env.Tell("black-bones.log.gather", "Map", s.Chart())
	env.Tell("black-bones.log.truce")
	return s
}

// Chart is the map that the match is played on.
func (p *Progress) Chart() Map {
	m, _ := Numbers(p.Revision).Map(p.Map)
	return m
}

// layBoard sets out the rocks and tiles, and sends the unsunk ships home empty.
func (s *State) layBoard(env *game.Env) {
	s.Rocks, s.Turned = s.Chart().Rocks, nil
	bare := s.Rocks
	for seat := range game.Seat(maxSeats) {
		bare.Add(Home(seat, maxSeats))
	}
	tiles := Numbers(s.Revision).Tiles.Shuffled(env.Rand())
	clear(s.Tiles)
	for square := range Sea.Squares() {
		if !bare.Has(square) {
			s.Tiles[Sea.Index(square)], tiles = tiles[0], tiles[1:]
		}
	}
	for seat := range s.seats() {
		if ship := &s.Ships[seat]; ship.Hits < HitsToSink {
			ship.At, ship.Ball, ship.On = Home(seat, len(s.Ships)), false, NoTile
		}
	}
}

func (s *State) seats() game.Seat { return game.Seat(len(s.Ships)) }

func (s *State) shipAt(square grid.Square) (game.Seat, bool) {
	for seat := range s.seats() {
		if s.Ships[seat].At == square {
			return seat, true
		}
	}
	return 0, false
}

func (s *State) shipsAfloat() int {
	count := 0
	for i := range s.Ships {
		if s.Ships[i].afloat() {
			count++
		}
	}
	return count
}

// Asked is the seat whose decision it is, unless the match is over.
func (p *Progress) Asked() game.Seat {
	if p.Phase == Defending {
		return p.Attack.Victims[0]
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

// Standing ranks by fewest hits, and sunk ships by how long they lasted.
func (s *State) Standing() []int {
	return game.Rank(len(s.Ships), func(a, b game.Seat) bool {
		if s.Ships[a].Hits != s.Ships[b].Hits {
			return s.Ships[a].Hits < s.Ships[b].Hits
		}
		return slices.Index(s.Sunk, a) > slices.Index(s.Sunk, b)
	})
}

// Ending is Conclusion in English.
func (s *State) Ending() game.Ending { return s.Conclusion().Ending }

// Conclusion names the survivor, or the limit on rounds.
func (s *State) Conclusion() game.Conclusion {
	if s.shipsAfloat() > 1 {
		return game.Ended("black-bones.ending.last-round", "Count", LastRound).AtLimit()
	}
	survivor := game.Seat(slices.Index(s.Standing(), 1))
	return game.Ended("black-bones.ending.last-afloat", "Ship", survivor)
}

// Clone returns an independent copy.
func (s *State) Clone() *State {
	c := *s
	c.Tiles, c.Turned = slices.Clone(s.Tiles), slices.Clone(s.Turned)
	c.Deck, c.Discard = slices.Clone(s.Deck), slices.Clone(s.Discard)
	c.Ships = slices.Clone(s.Ships)
	for i := range c.Ships {
		c.Ships[i].Hand = slices.Clone(s.Ships[i].Hand)
	}
	return &c
}

// with appends to a copy, leaving a slice that may be shared as it was.
func with[T any](shared []T, item T) []T {
	return append(append(make([]T, 0, len(shared)+1), shared...), item)
}
