package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// What the easy bot thinks that things are worth.
const (
	spareTilePrice  = 200
	usefulTilePrice = 350
	armyPrice       = 400
)

// value is what goods are worth to a seat that would gain them, or give them up.
func (t *Table) value(seat game.Seat, goods Goods, gaining bool) int {
	p, sum := &t.Players[seat], int(goods.Money)+armyPrice*goods.Armies.Len()
	for _, tile := range Tiles {
		count := int(goods.Tiles[tile])
		if count == 0 {
			continue
		}
		only := p.Tiles[tile] == goods.Tiles[tile]
		if gaining {
			only = p.Tiles[tile] == 0
		} else {
			sum += count * spareTilePrice / 2
		}
		switch {
		case !only || tile.Ring() >= p.depth():
		case t.ringOpen(tile.Ring()):
			sum += usefulTilePrice / 2
		default:
			sum += TilePrice - Coin
		}
	}
	return sum
}

// Welcomes reports whether a seat gains by an offer made to it.
func (t *Table) Welcomes(offer Offer) bool {
	if offer.Alliance {
		return t.Players[offer.From].depth() > Fields
	}
	return t.value(offer.To, offer.Terms.Give, true) > t.value(offer.To, offer.Terms.Take, false)
}

func (n *novice) answer() (Move, bool) {
	for _, offer := range n.Offers {
		if offer.To != n.seat {
			continue
		}
		if m, legal := n.first(Move{Verb: Accept, Rival: offer.From}); legal && n.welcomes(offer) {
			return m, true
		}
		return Move{Verb: Decline, Rival: offer.From}, true
	}
	return Move{}, false
}

// asksNow holds in one turn of so many. Where there are alliances it goes by a die,
// since going by the round would always let the same seat ask first.
func (n *novice) asksNow(every int) bool {
	if n.Numbers().Alliances {
		return n.Turn.SeaRoll%every == 0
	}
	return (n.Round+int(n.seat))%every == 0
}

// bargain makes at most one offer a turn, for a rival's spare tile: a swap if
// that suits them, and else money. It asks only in half of its turns, so as not to
// pester someone who has said no.
func (n *novice) bargain() (Move, bool) {
	if n.Turn.Offers > 0 || !n.asksNow(2) {
		return Move{}, false
	}
	for _, wanted := range n.lacks(n.seat) {
		for rival := range n.Seats() {
			if rival == n.seat || n.Players[rival].Tiles[wanted] < 2 || n.me.Enemies.Has(rival) {
				continue
			}
			m := Move{Verb: Trade, Rival: rival, Terms: Terms{Give: Goods{Money: spareTilePrice + 2*Coin}, Take: wanted.goods()}}
			if spare := n.me.Tiles.commonest(); n.me.Tiles[spare] > 1 && slices.Contains(n.lacks(rival), spare) {
				m.Terms.Give = spare.goods()
			}
			if n.Check(n.seat, m) == nil {
				return m, true
			}
		}
	}
	return Move{}, false
}
