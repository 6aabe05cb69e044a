package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Ware is something that the store sells.
type Ware uint8

// The wares: the five tiles, a card from each deck, and these three.
const (
	NewSoldier Ware = firstCardWare + DeckCount + iota
	NewShip
	NewCastle
	// WareCount is one more than the last ware.
	WareCount

	firstCardWare = 5
)

var wareNames = []string{"axe", "horse", "boat", "camel", "rope", "fortune", "weapon", "creature", "spell", "soldier", "ship", "castle"}

func (w Ware) String() string { return wareNames[w] }

func parseWare(name string) (Ware, error) {
	if i := slices.Index(wareNames, name); i >= 0 {
		return Ware(i), nil
	}
	return 0, msg.Error("skyrose.notation.not-a-ware", "Word", msg.Quote(name, 20), "Wares", msg.And(wareNames))
}

// Ware is the tile as the store sells it.
func (t Tile) Ware() Ware { return Ware(t - Axe) }

// Ware is the deck's top card as the store sells it.
func (d Deck) Ware() Ware { return firstCardWare + Ware(d) }

// Tile is the tile that the ware is, or NoTile.
func (w Ware) Tile() Tile {
	if w >= firstCardWare {
		return NoTile
	}
	return Axe + Tile(w)
}

// Deck is the deck from which the ware is a card, if it is one.
func (w Ware) Deck() (Deck, bool) {
	return Deck(w - firstCardWare), w >= firstCardWare && w < NewSoldier
}

// Price is what the ware costs.
func (w Ware) Price() int {
	switch {
	case w < firstCardWare:
		return TilePrice
	case w == NewSoldier:
		return SoldierPrice
	case w == NewShip:
		return ShipPrice
	case w == NewCastle:
		return CastlePrice
	}
	return CardPrice
}

var (
	errEmptyDeck   = msg.Error("skyrose.refusal.empty-deck")
	errAllSoldiers = msg.Error("skyrose.refusal.all-soldiers")
	errHasShip     = msg.Error("skyrose.refusal.has-ship")
	errHasCastle   = msg.Error("skyrose.refusal.has-castle")
	errOccupied    = msg.Error("skyrose.refusal.occupied")
	errNoBuilder   = msg.Error("skyrose.refusal.no-builder")
	errAbroad      = msg.Error("skyrose.refusal.abroad")
	errNoSpell     = msg.Error("skyrose.refusal.no-spell")
	errNotDead     = msg.Error("skyrose.refusal.not-dead")
)

func (t *Table) checkBuy(seat game.Seat, ware Ware) error {
	p := &t.Players[seat]
	switch deck, isCard := ware.Deck(); {
	case isCard && len(t.Decks[deck]) == 0:
		return errEmptyDeck
	case ware == NewSoldier && p.Pieces.At(Nowhere)&soldiers == 0:
		return errAllSoldiers
	case ware == NewShip && p.Ship != Nowhere:
		return errHasShip
	case ware == NewCastle && p.Castle:
		return errHasCastle
	case ware == NewCastle && t.Occupier(p.Home()) != Nobody:
		return errOccupied
	case ware == NewCastle && t.Numbers().Recall && p.PiecesAbroad() != 0:
		return errAbroad
	case ware == NewCastle && p.Pieces.At(p.Home())&natives == 0:
		return errNoBuilder
	case p.Money < ware.Price():
		return msg.Error("skyrose.refusal.too-dear", "Ware", ware, "Price", ware.Price(), "Money", p.Money)
	}
	return nil
}

func (s *State) buy(seat game.Seat, ware Ware, env *game.Env) {
	p := &s.Players[seat]
	p.Money -= ware.Price()
	env.Tell("skyrose.log.buys", "Seat", seat, "Ware", ware, "Price", ware.Price())
	switch deck, isCard := ware.Deck(); {
	case isCard:
		s.draw(seat, deck, env)
	case ware == NewSoldier:
		p.Pieces[(p.Pieces.At(Nowhere)&soldiers).First()], s.Last.At = p.Home(), p.Home()
	case ware == NewShip:
		p.Ship = s.freeHarbour(seat)
		s.Last.At = p.Ship
	case ware == NewCastle:
		p.Castle, s.Last.At = true, p.Home()
	default:
		p.Tiles[ware.Tile()]++
	}
}

func (t *Table) checkRevive(seat game.Seat, piece Piece) error {
	switch p := &t.Players[seat]; {
	case !slices.Contains(p.Hand, Resurrect):
		return errNoSpell
	case !natives.Has(piece) || p.Pieces[piece] != Nowhere:
		return errNotDead
	}
	return nil
}

func (s *State) revive(seat game.Seat, piece Piece, env *game.Env) {
	p := &s.Players[seat]
	s.useUp(seat, Resurrect)
	p.Pieces[piece], s.Last.At = p.Home(), p.Home()
	env.Reveal()
	env.Tell("skyrose.log.resurrects", "Seat", seat, "Piece", s.PieceName(seat, piece))
}

// enlist gives a player an army: aboard if a berth is free, and else at home.
func (r *Realm) enlist(army Piece) {
	if r.Ship != Nowhere && r.Pieces.At(Aboard).Len() < Berths {
		r.Pieces[army] = Aboard
	} else {
		r.Pieces[army] = r.Home()
	}
}
