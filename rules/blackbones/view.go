package blackbones

import (
	"math/rand/v2"
	"slices"

	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// View is the match as one viewer may know it.
type View struct {
	Progress
	Rocks []grid.Square `json:"rocks"`
	// Tiles holds the covered tiles, and Turned those turned since the board was laid.
	Tiles   map[grid.Square]Tile `json:"tiles"`
	Turned  []Tile               `json:"turned"`
	Deck    []Card               `json:"deck"`
	Discard []Card               `json:"discard"`
	Ships   []ShipView           `json:"ships"`
}

// ShipView is a Ship as a viewer may know it.
type ShipView struct {
	At   grid.Square `json:"at"`
	Hits int         `json:"hits"`
	Ball bool        `json:"ball"`
	On   Tile        `json:"on"`
	Hand []Card      `json:"hand"`
}

// View hides the covered tiles, the deck and the other hands.
func (s *State) View(viewer game.Seat) *View {
	seesAll := viewer == game.AllSeeing
	v := &View{
		Progress: s.Progress,
		Rocks:    s.Rocks.List(),
		Tiles:    make(map[grid.Square]Tile, len(s.Tiles)-s.Tiles.Count(NoTile)),
		Turned:   s.Turned.Show(true),
		Deck:     s.Deck.Show(seesAll),
		Discard:  s.Discard.Show(true),
		Ships:    make([]ShipView, len(s.Ships)),
	}
	for square := range Sea.Squares() {
		switch tile := s.Tiles[Sea.Index(square)]; {
		case tile == NoTile:
		case seesAll:
			v.Tiles[square] = tile
		default:
			v.Tiles[square] = HiddenTile
		}
	}
	for seat, ship := range s.Ships {
		hand := ship.Hand.Show(viewer.Sees(game.Seat(seat)))
		v.Ships[seat] = ShipView{At: ship.At, Hits: ship.Hits, Ball: ship.Ball, On: ship.On, Hand: hand}
	}
	return v
}

// known rebuilds a state in which all that the view hides stays hidden.
func (v *View) known() *State {
	s := &State{
		Progress: v.Progress,
		Rocks:    grid.SetOf(v.Rocks...),
		Tiles:    make(cards.Pile[Tile], Sea*Sea),
		Turned:   slices.Clone(v.Turned),
		Deck:     slices.Clone(v.Deck),
		Discard:  slices.Clone(v.Discard),
		Ships:    make([]Ship, len(v.Ships)),
	}
	for square, tile := range v.Tiles {
		s.Tiles[Sea.Index(square)] = tile
	}
	for seat, ship := range v.Ships {
		s.Ships[seat] = Ship{At: ship.At, Hits: ship.Hits, Ball: ship.Ball, On: ship.On, Hand: slices.Clone(ship.Hand)}
	}
	return s
}

func sample(v *View, _ game.Seat, rng *rand.Rand) *State {
	s, edition := v.known(), Numbers(v.Revision)
	piles := append(make([]cards.Pile[Card], 0, 2+maxSeats), s.Deck, s.Discard)
	for _, ship := range s.Ships {
		piles = append(piles, ship.Hand)
	}
	edition.Deck.DealUnseen(rng, piles...)
	edition.Tiles.DealUnseen(rng, s.Tiles, s.Turned)
	return s
}

// Planner answers a seat's "what if" from its view alone, so that a board can
// preview and explain moves that are not listed.
type Planner struct {
	known *State
	seat  game.Seat
}

// Planner plans for the seat that is being asked, from that seat's own view.
func (v *View) Planner() Planner { return Planner{v.known(), v.Asked()} }

// Legal lists the seat's moves.
func (p Planner) Legal() []Move { return p.known.Legal(p.seat, nil) }

// Check says why a move would be refused.
func (p Planner) Check(move Move) error { return p.known.Check(p.seat, move) }

// Trace flies a shot.
func (p Planner) Trace(shot Shot) Flight { return p.known.trace(p.seat, shot) }

// Victims lists whom an attack would hit.
func (p Planner) Victims(attack Move) []game.Seat { return p.known.victims(p.seat, attack) }
