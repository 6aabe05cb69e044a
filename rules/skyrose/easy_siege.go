package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// edge is by how many Battle Points a seat should lead Zor before the dice, as
// far as a viewer can tell. Against his mirror only cards above the average help.
func (t *Table) edge(viewer, seat game.Seat) int {
	p, numbers := &t.Players[seat], t.Numbers()
	// The sum is in money, to keep the fractions.
	sum := numbers.Points(t.LentTo(seat)...) * pointPrice
	for _, card := range p.Hand {
		if t.seesHand(viewer, seat) && card != HiddenCard {
			sum += max(numbers.Points(card)*pointPrice-numbers.ZorMirrors*CardPrice, 0)
		} else {
			sum += CardPrice / 2 / (numbers.ZorMirrors * numbers.ZorMirrors)
		}
	}
	sum -= t.ZorsCards(seat).Total() * CardPrice
	return sum / pointPrice
}

// poised reports whether a seat could beat Zor on its next turn, if the elites were gone.
func (n *novice) poised(seat game.Seat) bool {
	return n.Players[seat].depth() <= Canyon && n.edge(n.seat, seat) >= -6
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

// weighedAppeal is above 0 if a battle that has been weighed should be fought now.
func (n *novice) weighedAppeal(b *Battle, way outlay) int {
	chance := way.chance / 10
	switch rival := b.Defence.Seat; {
	case b.Kind == CastleBattle:
		return n.stormAppeal(b, chance)
	case b.Kind == MonsterBattle:
		return chance - 40
	case b.Kind == GarrisonBattle, b.Kind == LandBattle && n.menace(rival):
		return chance - 30
	case b.Kind == LandBattle && n.me.Allies.Has(rival), way.value <= 0:
		return 0
	}
	return chance - 60
}

// stormAppeal is above 0 if the castle should be attacked now, at this chance.
func (n *novice) stormAppeal(b *Battle, chance int) int {
	contested := n.anyRival(n.poised)
	switch {
	case n.Elites == 0 && contested:
		return 3 * (chance - min(30, 15*n.roundsLeft()))
	case n.Elites == 0:
		return 3 * (chance - min(45, 15*n.roundsLeft()))
	case n.Elites <= len(b.Duels) && contested && n.roundsLeft() > 0:
		return 0 // It would leave Zor to the rival.
	}
	return 2 * (chance - 60)
}

// arm turns the money that no tile needs into soldiers and cards for the siege.
func (n *novice) arm() (Move, bool) {
	if !n.Numbers().Siege() || !n.me.Castle {
		return Move{}, false
	}
	spare := n.spareMoney()
	if n.hoarding() {
		spare = n.me.Money
	}
	if living := natives &^ n.me.Pieces.At(Nowhere); spare >= SoldierPrice && living.Len() < 4 {
		return n.first(purchase(NewSoldier))
	}
	// A ship costs more than a turn's income, so it has to be saved for.
	marooned := n.me.Ship == Nowhere && n.me.Pieces.Ashore() == 0
	if marooned || spare < CardPrice || n.me.depth() > n.style.armsWithin {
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
	if len(n.Decks[deck]) == 0 {
		return 0
	}
	if top := n.foreseen(n.seat, deck); len(top) > 0 {
		return 2 * n.Numbers().cost(top[0])
	}
	return 2 * CardPrice / pointPrice
}

// softTarget is the nearest home that one raid could take, or Nowhere. A harder
// one would cost the cards that the siege needs.
func (n *novice) softTarget() Hex {
	var homes []Hex
	for rival := range (n.unallied(n.seat) &^ n.me.Raided).All() {
		r := &n.Players[rival]
		weak := r.Pieces.At(r.Home()).Len() <= n.me.Pieces.At(Aboard).Len() && len(r.Hand) <= len(n.me.Hand)+n.style.raidDeficit
		if r.Castle && weak && n.leads(rival) && n.me.Ship.Distance(r.Home()) <= 24 {
			homes = append(homes, r.Home())
		}
	}
	return least(homes, func(at Hex) (int, bool) { return at.Distance(n.me.Ship), true })
}

// wanted reports whether a face-down tile may be one that the bot lacks.
func (n *novice) wanted(find Find, lacking []Tile) bool {
	return len(lacking) > 0 && (!n.seesFinds(n.seat) || slices.Contains(lacking, find.Tile))
}
