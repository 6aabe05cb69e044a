package skyrose

import "slices"

// embark fills the ship at home, the strongest pieces first.
func (n *novice) embark() (Move, bool) {
	for _, piece := range strongestFirst(n.me.Pieces.At(n.me.Home())) {
		if m, legal := n.first(Move{Verb: Board, Piece: piece}); legal {
			return m, true
		}
	}
	return Move{}, false
}

func (n *novice) disembark() (Move, bool) {
	passengers := strongestFirst(n.me.Pieces.At(Aboard))
	if len(passengers) == 0 || len(Shores(n.me.Ship)) == 0 {
		return Move{}, false
	}
	m := Move{Verb: Land, Piece: passengers[0]}
	errand := n.errand()
	m.At = least(Shores(n.me.Ship), func(at Hex) (int, bool) {
		m.At = at
		if n.Check(n.seat, m) != nil {
			return 0, false
		}
		if at.Ashore() {
			return n.remoteness(at), errand == Nowhere
		}
		if at == n.me.Home() {
			return 0, !n.me.Castle
		}
		return 0, len(passengers) == Berths && !n.style.thrifty
	})
	return m, m.At != Nowhere
}

// errand is where the ship is bound, or Nowhere for the beach. A beginner hunts only
// once an expedition is ashore.
func (n *novice) errand() Hex {
	if n.me.Pieces.At(Aboard) == 0 || !n.me.Castle {
		return n.me.Home()
	}
	if victim := n.victim(); victim != Nowhere {
		return victim
	}
	if n.me.Pieces.Ashore().Len() < Berths && (!n.style.huntsFirst || n.me.Points > 0) {
		return Nowhere
	}
	var prey []Hex
	fighter := strongestFirst(n.me.Pieces.At(Aboard))[0]
	for _, lair := range n.Monsters {
		if n.Numbers().Shade(lair) <= LightGrey && n.canHunt(fighter, lair) {
			prey = append(prey, lair)
		}
	}
	return least(prey, func(at Hex) (int, bool) { return at.Distance(n.me.Ship), true })
}

// canHunt reports whether a passenger is likely to beat a monster. Where battles
// are weighed, which is too slow for every lair at every move, it goes by the two best cards.
func (n *novice) canHunt(fighter Piece, lair Hex) bool {
	numbers := n.Numbers()
	if numbers.Siege() {
		lead, hand := fighter.Strength()-numbers.Shade(lair).Strength(), n.BestFirst(n.seat)
		hand = slices.DeleteFunc(hand, func(card Card) bool { return numbers.Points(card) > 8 })
		for _, card := range hand[:min(len(hand), 2)] {
			lead += max(numbers.Points(card)-4, 0)
		}
		return lead >= n.style.huntLead
	}
	appeal, _ := n.appeal(&Battle{Kind: MonsterBattle, At: lair, Duels: []Duel{{fighter, Monster}}, Attack: Side{Seat: n.seat}, Defence: Side{Seat: Nobody}})
	return appeal > 0
}

// victim is the nearest home that is worth raiding, or Nowhere. A first voyage
// turns aside to raid only on a very strong hand, and one raid is enough.
func (n *novice) victim() Hex {
	if n.Numbers().Siege() {
		return n.softTarget()
	}
	strength := n.Numbers().Points(n.me.Hand...)
	var homes []Hex
	for rival := range n.Seats() {
		r := &n.Players[rival]
		if rival == n.seat || r.Out || !r.Castle || n.me.Allies.Has(rival) || r.Pieces.At(r.Home()).Len() > 4 {
			continue
		}
		bold := strength >= 36 || (strength >= 20 && n.me.Pieces.Ashore().Len() >= Berths)
		if (bold && !n.me.Ship.Coastal()) || (strength >= 8 && n.me.Ship.Serves(r.Home())) {
			homes = append(homes, r.Home())
		}
	}
	if len(homes) == 0 || n.me.Raided != 0 {
		return Nowhere
	}
	return least(homes, func(at Hex) (int, bool) { return at.Distance(n.me.Ship), true })
}

// ferry spends a turn that is poor on land and good at sea on bringing more pieces.
func (n *novice) ferry() (Move, bool) {
	waiting := n.me.Pieces.At(Aboard) != 0 || n.me.Pieces.At(n.me.Home()).Len() > 1
	if n.Turn.LandRoll > n.style.ferriesOn || n.Turn.SeaRoll <= SeaDie/2 || !waiting || n.me.Pieces.Ashore().Len() >= 2*Berths {
		return Move{}, false
	}
	return n.voyage()
}

// voyage sails as near to the errand as the roll allows.
func (n *novice) voyage() (Move, bool) {
	voyages := n.Voyages(n.seat)
	if len(voyages) == 0 {
		return Move{}, false
	}
	errand := n.errand()
	if at := n.ambush(voyages); at != Nowhere && errand == n.me.Home() {
		return Move{Verb: Sail, At: at}, true
	}
	sea := n.SeaReach(n.seat, n.me.Ship, longestVoyage)
	port := least(sea.Spaces, func(h Hex) (int, bool) {
		if errand != Nowhere {
			return sea.Steps(h), h.Serves(errand)
		}
		return n.landfall(h, sea.Steps(h))
	})
	if port == Nowhere {
		return Move{}, false
	}
	return n.first(Move{Verb: Sail, At: sea.towards(port, n.Turn.SeaRoll)})
}

// landfall weighs a place to anchor off the beach, so many steps away.
func (n *novice) landfall(anchorage Hex, steps int) (int, bool) {
	if !anchorage.Coastal() {
		return 0, false
	}
	beach := least(Shores(anchorage), func(h Hex) (int, bool) {
		standing, _ := n.PieceAt(h)
		return n.remoteness(h), standing == Nobody
	})
	if steps > n.Turn.SeaRoll {
		steps += 4
	}
	return steps + n.remoteness(beach), beach != Nowhere
}

// ambush finds a space from which an idle ship can attack one that is carrying
// reinforcements.
func (n *novice) ambush(voyages []Hex) Hex {
	if n.Turn.Attacked || !n.me.Castle || n.me.Pieces.Ashore() == 0 || len(n.me.Hand) < 10 {
		return Nowhere
	}
	for rival := range n.Seats() {
		r := &n.Players[rival]
		if rival != n.seat && r.Pieces.At(Aboard) != 0 && !(n.me.Allies | n.me.ShipsAttacked).Has(rival) {
			if i := slices.IndexFunc(voyages, r.Ship.Touches); i >= 0 {
				return voyages[i]
			}
		}
	}
	return Nowhere
}
