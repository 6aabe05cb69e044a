package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// might is the Battle Points that a seat could bring to a battle, as far as the bot can tell.
func (n *novice) might(seat game.Seat) int {
	p, numbers := &n.Players[seat], n.Numbers()
	sum := numbers.Points(n.LentTo(seat)...) + p.Money/pointPrice
	if n.seesHand(n.seat, seat) {
		return sum + numbers.Points(p.Hand...)
	}
	return sum + len(p.Hand)*CardPrice/pointPrice
}

// zorsMight is what Zor's cards add on average.
func (e *Edition) zorsMight() (sum int) {
	for _, count := range e.ZorDraws {
		sum += count
	}
	return sum * CardPrice / pointPrice
}

// poised reports whether a seat could beat Zor on its next turn, if the elites were gone.
func (n *novice) poised(seat game.Seat) bool {
	return n.Players[seat].depth() <= Canyon && n.might(seat)+8 >= n.Numbers().zorsMight()
}

// menace reports whether a rival may well win on their next turn.
func (n *novice) menace(rival game.Seat) bool { return n.Elites == 0 && n.poised(rival) }

func (n *novice) anyRival(holds func(game.Seat) bool) bool {
	for rival := range n.Seats() {
		if n.isRival(n.seat, rival) && holds(rival) {
			return true
		}
	}
	return false
}

// stormAppeal is above 0 if the castle should be attacked now, at this chance.
func (n *novice) stormAppeal(b *Battle, chance int) int {
	contested := n.anyRival(n.poised)
	switch {
	case n.Elites == 0 && contested:
		return 3 * (chance - min(35, 15*n.roundsLeft()))
	case n.Elites == 0:
		return 3 * (chance - min(55, 15*n.roundsLeft()))
	case n.Elites <= len(b.Duels) && contested && n.roundsLeft() > 0:
		return 0 // It would leave Zor to the rival.
	}
	return 2 * (chance - 60)
}

// arm turns the money that no tile needs into soldiers and cards for the siege.
func (n *novice) arm() (Move, bool) {
	if !n.Numbers().siege() || !n.me.Castle {
		return Move{}, false
	}
	spare := n.spareMoney()
	if living := natives &^ n.me.Pieces.At(Nowhere); spare >= SoldierPrice && living.Len() < 4 {
		return n.first(purchase(NewSoldier))
	}
	if spare < CardPrice || n.me.depth() > Fields {
		return Move{}, false
	}
	best, most := Deck(0), 0
	for i, first := 0, n.rng.IntN(DeckCount); i < DeckCount; i++ {
		if deck := Deck((first + i) % DeckCount); n.promise(deck) > most {
			best, most = deck, n.promise(deck)
		}
	}
	return n.first(purchase(best.Ware()))
}

func (n *novice) spareMoney() int { return n.me.Money - TilePrice*len(n.lacks(n.seat)) }

// promise is twice what the top card of a deck should be worth.
func (n *novice) promise(deck Deck) int {
	if top := n.foreseen(n.seat, deck); len(top) > 0 {
		return 2 * n.Numbers().cost(top[0])
	}
	return min(len(n.Decks[deck]), 1) * 2 * CardPrice / pointPrice
}

// wanted reports whether a face-down tile may be one that the bot lacks.
func (n *novice) wanted(find Find, lacking []Tile) bool {
	return len(lacking) > 0 && (!n.seesFinds(n.seat) || slices.Contains(lacking, find.Tile))
}
