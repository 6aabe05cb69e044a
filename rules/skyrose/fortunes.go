package skyrose

import "quarterdeck/rules/game"

// fortunePowers bring wind, money and luck.
var fortunePowers = map[Power]power{
	Reroll: {key: "reroll", homely: true, fits: (*Table).unmoved, apply: func(s *State, p play, env *game.Env) {
		s.setRolls(p.seat, env.Roll(SeaDie), env.Roll(LandDie), env)
	}},
	BestRolls: {key: "best-rolls", homely: true, fits: (*Table).unmoved, apply: func(s *State, p play, env *game.Env) {
		s.setRolls(p.seat, SeaDie, LandDie, env)
	}},
	Jinx: curse("jinx", Jinxed),
	Tailwind: {key: "tailwind", aim: AtSpace, spaces: (*Table).downwind, apply: func(s *State, p play, env *game.Env) {
		s.steer(p.seat, p.At, p.amount, env)
	}},
	Harvest: {
		key: "harvest", homely: true, apply: (*State).harvest,
		fits: func(_ *Table, p play) bool { return p.me.Pieces.At(p.me.Home()) != 0 },
	},
	Smuggle: {
		key: "smuggle", aim: AtTile, homely: true, apply: (*State).smuggle,
		fits: func(_ *Table, p play) bool {
			spare := p.me.Tiles.commonest()
			return p.me.Tiles[spare] > 1 && spare != p.Tile && p.me.Money >= p.amount
		},
	},
	Wish: {key: "wish", aim: AtTile, homely: true, apply: func(_ *State, p play, env *game.Env) {
		p.me.Tiles[p.Tile]++
		env.Tell("skyrose.power.log.wish", "Seat", p.seat, "Tile", p.Tile)
	}},
	Ransom: {
		key: "ransom", aim: AtSeat, hostile: true, apply: (*State).ransom,
		fits: func(t *Table, p play) bool { return t.Players[p.Rival].Money > 0 },
	},
	Steal: {key: "steal", aim: AtSeat, hostile: true, fits: (*Table).rivalHoldsCards, apply: (*State).steal},
	Glory: {key: "glory", homely: true, apply: func(s *State, p play, env *game.Env) {
		s.score(p.seat, p.amount, env, "skyrose.power.log.glory")
	}},
}

func (t *Table) unmoved(play) bool { return !t.Turn.Moved }

func (t *Table) rivalHoldsCards(p play) bool { return len(t.Players[p.Rival].Hand) > 0 }

func (s *State) setRolls(seat game.Seat, sea, land int, env *game.Env) {
	s.Turn.SeaRoll, s.Turn.LandRoll = sea, land
	env.Tell("skyrose.power.log.rolls", "Seat", seat, "Sea", sea, "Land", land)
}

func (t *Table) downwind(p play) []Hex {
	if p.me.Ship == Nowhere {
		return nil
	}
	return t.SeaReach(p.seat, p.me.Ship, p.amount).Spaces[1:]
}

func (s *State) harvest(p play, env *game.Env) {
	sum := p.amount * p.me.Pieces.At(p.me.Home()).Len()
	p.me.Money, s.Last.At = p.me.Money+sum, p.me.Home()
	env.Tell("skyrose.power.log.harvest", "Seat", p.seat, "Sum", sum)
}

func (s *State) smuggle(p play, env *game.Env) {
	spare := p.me.Tiles.commonest()
	p.me.Tiles[spare]--
	p.me.Tiles[p.Tile]++
	p.me.Money -= p.amount
	env.Tell("skyrose.power.log.smuggle", "Seat", p.seat, "Spare", spare, "Sum", p.amount, "Tile", p.Tile)
}

func (s *State) ransom(p play, env *game.Env) {
	victim := &s.Players[p.Rival]
	sum := min(p.amount, victim.Money)
	victim.Money, p.me.Money = victim.Money-sum, p.me.Money+sum
	env.Tell("skyrose.power.log.ransom", "Seat", p.seat, "Rival", p.Rival, "Sum", sum)
}

func (s *State) steal(p play, env *game.Env) {
	victim := &s.Players[p.Rival]
	card := victim.Hand[env.Rand().IntN(len(victim.Hand))]
	victim.give(card)
	p.me.take(card)
	env.Tell("skyrose.power.log.steal", "Seat", p.seat, "Rival", p.Rival, "Deck", card.Deck())
	env.TellOnly([]game.Seat{p.seat, p.Rival}, "skyrose.log.drawn-card", "Card", card, "Points", s.Numbers().Points(card))
}
