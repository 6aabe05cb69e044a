package skyrose

import "slices"

// moment is a point in the easy bot's turn.
type moment uint8

const (
	beforeMoving moment = iota + 1
	afterMoving
	afterFighting
)

// use is when the easy bot thinks of a power, and what it expects from one cast,
// in Battle Points. Weapons are weighed with the battle instead.
type use struct {
	when moment
	gain func(*novice, play) int
}

// turnGain is what it is worth to get somewhere a turn sooner, and tileGain to be spared a tile.
const (
	turnGain = 5
	tileGain = TilePrice / pointPrice
)

var uses = [powerCount]use{
	Reroll:    {beforeMoving, (*novice).rerollGain},
	BestRolls: {beforeMoving, (*novice).bestRollsGain},
	Harvest: {beforeMoving, func(n *novice, p play) int {
		return p.amount * n.me.Pieces.At(n.me.Home()).Len() / pointPrice
	}},
	Smuggle: {beforeMoving, func(n *novice, p play) int { return when(n.needsNow(p.Tile), tileGain-p.amount/pointPrice) }},
	Wish:    {beforeMoving, func(n *novice, p play) int { return when(n.needsNow(p.Tile), tileGain) }},
	Burrow: {beforeMoving, func(n *novice, p play) int {
		return when(n.needsNow(p.At.Terrain().Tile()) && n.vacant(p.At), tileGain-2)
	}},
	Fly:   {beforeMoving, (*novice).flightGain},
	Fetch: {beforeMoving, (*novice).fetchGain},
	Scout: {beforeMoving, func(n *novice, _ play) int { return when(len(n.Finds) > 2 && len(n.lacks(n.seat)) > 1, 2) }},
	Foresee: {beforeMoving, func(n *novice, _ play) int {
		return when(n.me.depth() <= Fields && n.spareMoney() >= CardPrice, 3)
	}},
	Return: {beforeMoving, func(_ *novice, p play) int { return when(p.Piece == Leader, 6) }},
	Homeward: {beforeMoving, func(n *novice, _ play) int {
		return when(n.me.Pieces.At(Aboard) == 0 && n.me.Pieces.Ashore().Len() <= Berths && n.me.Pieces.At(n.me.Home()).Len() > 1, turnGain)
	}},

	Tailwind: {afterMoving, func(n *novice, p play) int {
		return when(p.At.Coastal() && n.wayToBeach() > 0 && n.me.Pieces.Ashore() == 0, turnGain)
	}},
	Dash:    {afterMoving, (*novice).dashGain},
	Airlift: {afterMoving, (*novice).airliftGain},
	Smite: {afterMoving, func(n *novice, _ play) int {
		return when(n.Elites > 1 || !n.anyRival(n.poised) || n.edge(n.seat, n.seat) >= 0, 8)
	}},
	Spy: {afterMoving, func(n *novice, p play) int {
		return when(n.Elites <= Berths && n.me.depth() == Canyon && n.poised(p.Rival) && n.edge(n.seat, n.seat) >= 0, 3)
	}},

	Glory: {afterFighting, func(n *novice, p play) int { return when(n.roundsLeft() == 0, p.amount) }},
	Ward: {afterFighting, func(n *novice, _ play) int {
		return when(n.me.depth() <= Fields && n.Seats() > 1 && n.leads(n.seat), 3)
	}},
	Guard: {afterFighting, func(n *novice, p play) int { return when(n.anyRival(n.threatensHome), 2*p.amount) }},
	Raise: {afterFighting, func(n *novice, _ play) int { return when(n.anyRival(n.menace), 15) }},
	Flood: {afterFighting, func(n *novice, p play) int { return n.closingGain(p.At, tileGain, Sea) }},
	Block: {afterFighting, func(n *novice, p play) int { return n.closingGain(p.At, turnGain, p.At.Terrain()+2) }},
	Jinx: {afterFighting, func(n *novice, p play) int {
		return n.harm(p.Rival, when(n.Players[p.Rival].depth() > Fields && len(n.lacks(p.Rival)) != 1, turnGain))
	}},
	Lull: {afterFighting, func(n *novice, p play) int { return n.harm(p.Rival, when(n.menace(p.Rival), 15)) }},
	Ransom: {afterFighting, func(n *novice, p play) int {
		return n.theft(p.Rival, min(p.amount, n.Players[p.Rival].Money)/pointPrice)
	}},
	Steal: {afterFighting, func(n *novice, p play) int { return n.theft(p.Rival, 4) }},
	Drain: {afterFighting, func(n *novice, p play) int {
		return n.theft(p.Rival, when(n.roundsLeft() < 2 && n.Players[p.Rival].Points >= p.amount, p.amount))
	}},
	Sink: {afterFighting, func(n *novice, p play) int {
		r := &n.Players[p.Rival]
		return n.harm(p.Rival, when(r.Pieces.Ashore() == 0 || n.threatensHome(p.Rival), ShipPrice/pointPrice+turnGain*min(r.Pieces.At(Aboard).Len(), 1)))
	}},
	Scorch: {afterFighting, (*novice).scorchGain},
	Snatch: {afterFighting, func(n *novice, p play) int { return n.removalGain(p.At, false) }},
	Gale:   {afterFighting, func(n *novice, p play) int { return n.removalGain(p.At, true) }},
	Burn: {afterFighting, func(n *novice, _ play) (sum int) {
		for rival := range n.unallied(n.seat).All() {
			sum += n.harm(rival, min(len(n.Players[rival].Hand), 10)+when(n.menace(rival), 8))
		}
		return sum
	}},
}

func when(holds bool, gain int) int {
	if holds {
		return gain
	}
	return 0
}

// conjure is the habit of casting the card whose effect beats its points by most.
func (n *novice) conjure(now moment) (best Move, found bool) {
	if n.Turn.Casts >= n.Numbers().CastsPerTurn || n.barred.Has(Cast) {
		return Move{}, false
	}
	most := 0
	for _, card := range n.me.Hand {
		if effect, _ := n.Numbers().Effect(card); uses[effect.Power].when == now {
			if m, surplus := n.bestCast(card); surplus > most {
				best, most = m, surplus
			}
		}
	}
	return best, most > 0
}

// bestCast is the best target for a card other than a weapon, and what casting it gains over its points.
func (n *novice) bestCast(card Card) (best Move, surplus int) {
	effect, _ := n.Numbers().Effect(card)
	most := 0
	if n.me.Castle || powers[effect.Power].homely {
		var room [16]Move
		for _, m := range n.appendCasts(room[:0], n.seat, card) {
			if gain := uses[effect.Power].gain(n, play{m, n.seat, n.me, effect.Amount}); gain > most {
				best, most = m, gain
			}
		}
	}
	if most > 0 && card == n.me.Kingdom.Creature() {
		most += CardPrice / pointPrice
	}
	return best, most - n.price(card)
}

// price is what the bot gives up by casting a card. Lesser cards are for the
// elites, so they are cheap once the hand has more than those will take.
func (n *novice) price(card Card) int {
	numbers := n.Numbers()
	prize := numbers.prize(card)
	if prize == numbers.Points(card) && len(n.me.Hand) > 3*n.Elites {
		return prize / 2
	}
	return prize
}

// outfit weighs a battle, with the weapon that does more for it than its points would, or 0.
func (n *novice) outfit(b *Battle) (weapon Card, best outlay) {
	hand := n.BestFirst(n.seat)
	_, best = n.weigh(b, n.seat, hand, n.me.Weapon, n.style)
	if n.Turn.Casts >= n.Numbers().CastsPerTurn || n.barred.Has(Cast) || n.me.Weapon != 0 {
		return 0, best
	}
	for i, card := range hand {
		if effect, has := n.Numbers().Effect(card); has && card.Deck() == Weapon {
			_, armed := n.weigh(b, n.seat, slices.Delete(slices.Clone(hand), i, i+1), card, n.style)
			armed.value += 1000 * (when(effect.Power == PressOn && n.pressesOn(b), 2*turnGain) - n.price(card))
			if armed.value > best.value {
				weapon, best = card, armed
			}
		}
	}
	return weapon, best
}

// pressesOn reports whether the bot has the cards for a second attack on the castle.
func (n *novice) pressesOn(b *Battle) bool {
	if b.Duels[0].Defender != Elite {
		return false
	}
	if n.Elites <= len(b.Duels) {
		return n.edge(n.seat, n.seat) >= 0
	}
	return len(n.me.Hand) >= 6*len(b.Duels)
}
