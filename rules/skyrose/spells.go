package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// spellPowers move, scry and ward.
var spellPowers = map[Power]power{
	Ward:    blessing("ward", Warded),
	Lull:    curse("lull", Drowsy),
	Foresee: {key: "foresee", homely: true, apply: (*State).foresee},
	Spy: {
		key: "spy", aim: AtSeat, homely: true, apply: (*State).spy,
		fits: func(t *Table, p play) bool { return t.rivalHoldsCards(p) && !t.Turn.Spied.Has(p.Rival) },
	},
	Raise: {
		key: "raise", fits: func(t *Table, _ play) bool { return t.Elites < Elites },
		apply: func(s *State, _ play, env *game.Env) {
			s.Elites, s.Last.At = s.Elites+1, Castle
			env.Tell("skyrose.power.log.raise")
		},
	},
	Smite: {
		key: "smite", fits: func(t *Table, p play) bool { return t.Elites > 0 && p.me.depth() == Canyon },
		apply: func(s *State, _ play, env *game.Env) {
			s.Elites, s.Last.At = s.Elites-1, Castle
			env.Tell("skyrose.power.log.smite")
		},
	},
	Homeward: {
		key: "homeward", homely: true, fits: func(_ *Table, p play) bool { return p.me.shipAbroad() },
		apply: func(s *State, p play, env *game.Env) {
			s.dock(p.seat)
			s.Last.At = p.me.Ship
			env.Tell("skyrose.power.log.homeward", "Seat", p.seat)
		},
	},
	Return: {
		key: "return", aim: AtPiece, homely: true,
		fits: func(_ *Table, p play) bool { return natives.Has(p.Piece) && p.me.Pieces[p.Piece] == Nowhere },
		apply: func(s *State, p play, env *game.Env) {
			p.me.Pieces[p.Piece], s.Last.At = p.me.Home(), p.me.Home()
			env.Tell("skyrose.power.log.return", "Seat", p.seat, "Piece", s.PieceName(p.seat, p.Piece))
		},
	},
	Flood: {key: "flood", aim: AtSpace, spaces: (*Table).emptyGates, apply: func(s *State, p play, env *game.Env) {
		s.Gates = slices.DeleteFunc(s.Gates, func(at Hex) bool { return at == p.At })
		env.Tell("skyrose.power.log.flood", "Ring", p.At.Terrain(), "Space", p.At)
	}},
	Gale: {
		key: "gale", aim: AtSpace, hostile: true, apply: (*State).gale,
		spaces: func(t *Table, p play) []Hex {
			return t.rivalSpaces(p.seat, func(_ Piece, at Hex) bool { return at.Terrain() < Beach })
		},
	},
	Burn: {
		key: "burn", hostile: true, apply: (*State).burn,
		fits: func(t *Table, p play) bool {
			for p.Rival = range t.unallied(p.seat).All() {
				if t.rivalHoldsCards(p) {
					return true
				}
			}
			return false
		},
	},
}

func (s *State) foresee(p play, env *game.Env) {
	env.Tell("skyrose.power.log.foresee", "Seat", p.seat)
	for deck, pile := range s.Decks {
		s.Turn.Foreseen[deck] = min(p.amount, len(pile))
		if top := pile[:s.Turn.Foreseen[deck]]; len(top) > 0 && env.Logging() {
			env.TellOnly([]game.Seat{p.seat}, "skyrose.power.log.foreseen", "Deck", Deck(deck), "Cards", msg.And(top))
		}
	}
}

func (s *State) spy(p play, env *game.Env) {
	s.Turn.Spied = s.Turn.Spied.With(p.Rival)
	env.Tell("skyrose.power.log.spy", "Seat", p.seat, "Rival", p.Rival)
	if hand := s.Players[p.Rival].Hand; env.Logging() {
		env.TellOnly([]game.Seat{p.seat}, "skyrose.power.log.spied", "Rival", p.Rival, "Cards", msg.And(hand), "Points", s.Numbers().Points(hand...))
	}
}

func (s *State) gale(p play, env *game.Env) {
	_, piece := s.PieceAt(p.At)
	shore := least(rings[Beach], func(h Hex) (int, bool) { return h.Distance(p.At), s.vacant(h) })
	env.Tell("skyrose.power.log.gale", "Rival", p.Rival, "Space", p.At)
	s.setDown(p.Rival, s.Players[p.Rival].Pieces.Group(piece), shore, Beach, env)
}

func (s *State) burn(p play, env *game.Env) {
	if hand := s.BestFirst(p.Rival); len(hand) > 0 {
		s.spend(p.Rival, hand[0])
		s.Cast.Burnt = append(s.Cast.Burnt, hand[0])
		env.Tell("skyrose.power.log.burn", "Rival", p.Rival, "Card", hand[0])
	}
}
