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
		return when(n.Elites > 1 || !n.anyRival(n.poised) || n.might(n.seat) >= n.Numbers().zorsMight()+6, 8)
	}},
	Spy: {afterMoving, func(n *novice, p play) int {
		return when(n.Elites <= Berths && n.me.depth() == Canyon && n.poised(p.Rival) && n.might(n.seat) > 2*n.Numbers().zorsMight(), 3)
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
	return best, most - n.Numbers().Points(card)
}

// wield finds the weapon that does more for a battle than its points would.
func (n *novice) wield(b *Battle) (best Move, found bool) {
	if n.Turn.Casts >= n.Numbers().CastsPerTurn || n.barred.Has(Cast) || n.me.Weapon != 0 || len(b.Duels) == 0 {
		return Move{}, false
	}
	hand, most := n.BestFirst(n.seat), 0
	var unarmed *int
	for i, card := range hand {
		effect, has := n.Numbers().Effect(card)
		if !has || card.Deck() != Weapon {
			continue
		}
		if unarmed == nil {
			_, value := n.weigh(b, n.seat, hand, 0)
			unarmed = &value
		}
		_, value := n.weigh(b, n.seat, slices.Delete(slices.Clone(hand), i, i+1), card)
		if effect.Power == PressOn && n.pressesOn(b) {
			value += 1000 * 2 * turnGain
		}
		if surplus := value - *unarmed - 1000*n.Numbers().Points(card); surplus > most {
			best, most = Move{Verb: Cast, Card: card}, surplus
		}
	}
	return best, most > 0
}

// pressesOn reports whether the bot has the cards for a second attack on the castle.
func (n *novice) pressesOn(b *Battle) bool {
	next := 10
	if n.Elites <= len(b.Duels) {
		next = n.Numbers().zorsMight()
	}
	return b.Duels[0].Defender == Elite && n.might(n.seat) >= 9*len(b.Duels)+next
}
