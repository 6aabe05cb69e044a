package blackbones

import (
	"slices"

	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// Deed is the public record of what a move did, from which a board animates it.
type Deed struct {
	Seat game.Seat `json:"seat"`
	Move Move      `json:"move"`
	// Route holds the corners of a sail or a shot, from start to end.
	Route []grid.Square `json:"route,omitempty"`
	// Tile is the tile that a sail turned.
	Tile Tile `json:"tile,omitempty"`
	// Rock is where a shot destroyed a rock.
	Rock grid.Square `json:"rock,omitempty"`
	// Struck holds the squares of the ships that an attack reached.
	Struck []grid.Square `json:"struck,omitempty"`
	// Damaged holds the squares of the ships that took a hit.
	Damaged []grid.Square `json:"damaged,omitempty"`
	// TurnEnded is set on a turn's last move, and Reset if the board was then laid again.
	TurnEnded bool `json:"turn_ended,omitempty"`
	Reset     bool `json:"reset,omitempty"`
}

// play is one move under way.
type play struct {
	*State
	env  *game.Env
	deed Deed
}

// Apply makes a checked move.
func (s *State) Apply(seat game.Seat, move Move, env *game.Env) {
	p := play{State: s, env: env, deed: Deed{Seat: seat, Move: move}}
	if move.Card != NoCard {
		s.spend(seat, move.Card)
	}
	switch move.Verb {
	case Sail:
		p.sail(move)
	case Fire, FireAt, FireKraken:
		p.fire(move)
	case Retry:
		p.retry(move)
	case Defend, Take:
		p.answer(seat, move)
	case Discard:
		env.Tell("black-bones.log.mined", "Ship", seat, "Card", move.Card)
		s.Phase = Playing
	case End:
		p.end(move)
	}
	if n := len(s.Last); n > 0 && s.Last[n-1].TurnEnded {
		s.Last = nil
	}
	s.Last = with(s.Last, p.deed)
}

// Resign scuttles the seat's ship.
func (s *State) Resign(seat game.Seat, env *game.Env) {
	if !s.Ships[seat].afloat() {
		return
	}
	p := play{State: s, env: env}
	p.sink(seat)
	if s.Phase == Defending || seat == s.Turn || s.shipsAfloat() == 1 {
		p.resolve()
	}
	s.Last = []Deed{}
}

func (s *State) spend(seat game.Seat, card Card) {
	s.Ships[seat].Hand.Remove(card)
	s.Discard = append(s.Discard, card)
}

func (p *play) sail(move Move) {
	ship := &p.Ships[p.Turn]
	p.deed.Route = []grid.Square{ship.At, move.To}
	ship.At, ship.On, p.Sailed, p.Attack = move.To, NoTile, true, Attack{}
	tile := p.turnTile(move.To)
	p.tellSail(move, tile)
	switch {
	case tile == Fog, tile == Target:
		ship.On = tile
	case tile == Mine && len(ship.Hand) > 0:
		p.Phase = Mined
	case tile == Cannonball && !ship.Ball:
		ship.Ball = true
	case tile == Cannonball && p.Round == TruceRound:
		p.env.Tell("black-bones.log.ball-lost")
	case tile == Cannonball:
		p.env.Tell("black-bones.log.second-ball")
		p.Phase = Unloading
	}
}

func (p *play) turnTile(square grid.Square) Tile {
	tile := p.Tiles[Sea.Index(square)]
	if tile != NoTile {
		p.env.Reveal()
		p.Tiles[Sea.Index(square)], p.Turned = NoTile, append(p.Turned, tile)
		p.ResetDue = slices.Max(p.Tiles) == NoTile
		p.QuietSince, p.deed.Tile = p.Round+1, tile
	}
	return tile
}

func (p *play) end(move Move) {
	if move.Card == NoCard {
		p.env.Tell("black-bones.log.ends", "Ship", p.Turn)
	} else {
		p.env.Tell("black-bones.log.discards", "Ship", p.Turn, "Card", move.Card)
	}
	p.passTurn()
}

func (p *play) passTurn() {
	p.Phase, p.Sailed, p.Attack, p.deed.TurnEnded = Playing, false, Attack{}, true
	next := (p.Turn + 1) % p.seats()
	for !p.Ships[next].afloat() {
		next = (next + 1) % p.seats()
	}
	roundEnds := next < p.Turn
	switch {
	case roundEnds && p.Round == LastRound:
		p.env.Tell("black-bones.log.last-round", "Round", LastRound)
		p.Phase = Over
		return
	case p.ResetDue:
		p.env.Tell("black-bones.log.reset-no-tiles")
		p.reset()
	case roundEnds && p.Round-p.QuietSince+1 >= QuietRounds:
		p.env.Tell("black-bones.log.reset-quiet")
		p.reset()
	}
	if roundEnds {
		if p.Round++; p.Round == TruceRound+1 {
			p.env.Tell("black-bones.log.truce-over")
		}
	}
	p.Turn = next
	p.tellDraw(p.Ships[next].Hand.Refill(HandSize, &p.Deck, &p.Discard, p.env))
}

func (p *play) reset() {
	p.layBoard(p.env)
	p.ResetDue, p.QuietSince, p.deed.Reset = false, p.Round+1, true
}
