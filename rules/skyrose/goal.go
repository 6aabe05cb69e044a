package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// NextGoal is a sensible thing for a seat to aim at next, as a short sentence.
func (t *Table) NextGoal(seat game.Seat) msg.Msg {
	p := &t.Players[seat]
	aboard, atHome := p.Pieces.At(Aboard), p.Pieces.At(p.Home())
	switch {
	case !p.Castle && t.Occupier(p.Home()) != Nobody && atHome|aboard != 0:
		return msg.New("skyrose.goal.beat-garrison")
	case !p.Castle && t.Numbers().Recall && p.PiecesAbroad() != 0:
		return msg.New("skyrose.goal.await-army")
	case !p.Castle && atHome&natives == 0:
		return msg.New("skyrose.goal.find-builder")
	case !p.Castle:
		return msg.New("skyrose.goal.rebuild", "Price", CastlePrice)
	case p.Pieces.Ashore() != 0:
		return t.goalAshore(seat)
	case p.Ship == Nowhere:
		return msg.New("skyrose.goal.buy-ship", "Price", ShipPrice)
	case aboard != 0 && t.OffFreeBeach(p.Ship):
		return msg.New("skyrose.goal.land")
	case aboard != 0 && p.Ship.Coastal():
		return msg.New("skyrose.goal.beach-taken")
	case aboard.Len() < Berths && p.Ship.Serves(p.Home()) && atHome.Len() > 1:
		return msg.New("skyrose.goal.board")
	case aboard != 0:
		return msg.New("skyrose.goal.sail-to-beach")
	case atHome.Len() <= 1:
		return msg.New("skyrose.goal.buy-soldier")
	}
	return msg.New("skyrose.goal.fetch")
}

// OffFreeBeach reports whether a passenger could step from a space on to Skyrose Island.
func (t *Table) OffFreeBeach(at Hex) bool {
	return at.Coastal() && slices.ContainsFunc(Shores(at), func(shore Hex) bool {
		standing, _ := t.PieceAt(shore)
		return standing == Nobody
	})
}

func (t *Table) goalAshore(seat game.Seat) msg.Msg {
	p := &t.Players[seat]
	next := p.depth() - 1
	switch {
	case p.Pieces.At(Aboard) != 0 && t.OffFreeBeach(p.Ship):
		return msg.New("skyrose.goal.land-other")
	case next == Keep && p.Charms.Has(Drowsy):
		return msg.New("skyrose.goal.wake")
	case next == Keep && t.Elites == 0 && t.Numbers().Siege() && t.edge(seat, seat) < 0:
		return msg.New("skyrose.goal.gather-cards")
	case next == Keep && t.Elites == 0:
		return msg.New("skyrose.goal.attack-zor")
	case next == Keep:
		return msg.New("skyrose.goal.attack-elites", "Count", t.Elites)
	case p.Tiles[next.Tile()] > 0 && !p.Opened.Has(next.Tile()):
		return msg.New("skyrose.goal.place-tile", "Tile", next.Tile(), "Ring", next)
	case t.ringOpen(next):
		return msg.New("skyrose.goal.enter-ring", "Tile", next.Tile(), "Ring", next)
	}
	return msg.New("skyrose.goal.get-tile", "Tile", next.Tile(), "Ring", next)
}
