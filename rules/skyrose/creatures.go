package skyrose

import (
	"slices"

	"quarterdeck/rules/game"
)

// creaturePowers carry, guard and scout.
var creaturePowers = map[Power]power{
	Scout: blessing("scout", Scouting),
	Guard: blessing("guard", Guarded),
	Fetch: {key: "fetch", aim: AtSpace, spaces: (*Table).findsNearby, apply: func(s *State, p play, env *game.Env) {
		s.search(p.seat, p.At, env)
	}},
	Block: {key: "block", aim: AtSpace, spaces: (*Table).emptyGates, apply: func(_ *State, p play, env *game.Env) {
		p.me.Crab = p.At
		env.Tell("skyrose.power.log.block", "Seat", p.seat, "Space", p.At)
	}},
	Drain: {
		key: "drain", aim: AtSeat, hostile: true, apply: (*State).drain,
		fits: func(t *Table, p play) bool { return t.Players[p.Rival].Points > 0 },
	},
	Dash: {
		key: "dash", fits: func(t *Table, _ play) bool { return t.Turn.Moved },
		apply: func(s *State, p play, env *game.Env) {
			s.Turn.Moved = false
			env.Tell("skyrose.power.log.dash", "Seat", p.seat)
		},
	},
	Airlift: {
		key: "airlift", aim: AtPiece, apply: (*State).airlift,
		fits: func(_ *Table, p play) bool {
			atHome := p.me.Pieces.At(p.me.Home())
			return atHome.Has(p.Piece) && atHome.Without(p.Piece)&natives != 0 && p.me.Pieces.Ashore() != 0
		},
	},
	Burrow: {key: "burrow", aim: AtSpace, spaces: (*Table).closedAhead, apply: func(s *State, p play, env *game.Env) {
		s.Gates = append(s.Gates, p.At)
		env.Tell("skyrose.power.log.burrow", "Ring", p.At.Terrain(), "Space", p.At)
	}},
	Snatch: {
		key: "snatch", aim: AtSpace, hostile: true, apply: (*State).snatch,
		spaces: func(t *Table, p play) []Hex {
			return t.rivalSpaces(p.seat, func(piece Piece, at Hex) bool { return piece.IsSoldier() && at.Ashore() })
		},
	},
	Sink: {
		key: "sink", aim: AtSeat, hostile: true,
		fits: func(t *Table, p play) bool { return t.Players[p.Rival].Ship != Nowhere },
		apply: func(s *State, p play, env *game.Env) {
			s.Last.At = s.Players[p.Rival].Ship
			s.sink(p.Rival, env)
		},
	},
	Scorch: {
		key: "scorch", aim: AtSeat, hostile: true, apply: (*State).scorch,
		fits: func(t *Table, p play) bool { return t.Players[p.Rival].soldiersAtHome().Len() > 1 },
	},
	Fly: {key: "fly", aim: AtSpace, spaces: (*Table).flights, apply: func(s *State, p play, env *game.Env) {
		env.Tell("skyrose.power.log.fly", "Seat", p.seat, "Space", p.At, "Ring", p.At.Terrain())
		s.setDown(p.seat, p.me.Pieces.Group(p.me.foremost()), p.At, p.At.Terrain(), env)
	}},
}

func (t *Table) findsNearby(p play) (spaces []Hex) {
	for _, find := range t.Finds {
		if p.me.Pieces.where(func(h Hex) bool { return h.Ashore() && h.Distance(find.At) <= p.amount }) != 0 {
			spaces = append(spaces, find.At)
		}
	}
	return spaces
}

func (t *Table) emptyGates(play) []Hex {
	return slices.DeleteFunc(slices.Clone(t.Gates), func(at Hex) bool { return !t.vacant(at) })
}

// closedAhead lists the spaces on which the caster could place a tile, given one.
func (t *Table) closedAhead(p play) (spaces []Hex) {
	for piece := range p.me.Pieces.Ashore().All() {
		from := p.me.Pieces[piece]
		for _, at := range from.Neighbours() {
			if at.Terrain() < from.Terrain() && at != Castle && !slices.Contains(t.Gates, at) && !slices.Contains(spaces, at) {
				spaces = append(spaces, at)
			}
		}
	}
	return spaces
}

// rivalSpaces lists where the fitting pieces of the seat's rivals stand.
func (t *Table) rivalSpaces(seat game.Seat, fits func(Piece, Hex) bool) (spaces []Hex) {
	for rival := range t.Seats() {
		for piece, at := range t.Players[rival].Pieces {
			if rival != seat && fits(Piece(piece), at) {
				spaces = append(spaces, at)
			}
		}
	}
	return spaces
}

func (t *Table) flights(p play) (spaces []Hex) {
	from := p.me.Pieces[p.me.foremost()]
	if from == Nowhere {
		return nil
	}
	for _, at := range island {
		if at.Distance(from) <= p.amount && t.vacant(at) {
			spaces = append(spaces, at)
		}
	}
	return spaces
}

func (s *State) drain(p play, env *game.Env) {
	victim := &s.Players[p.Rival]
	points := min(p.amount, victim.Points)
	victim.Points -= points
	s.score(p.seat, points, env, "skyrose.power.log.drain", "Rival", p.Rival)
}

func (s *State) airlift(p play, env *game.Env) {
	front := p.me.Pieces[p.me.foremost()]
	env.Tell("skyrose.power.log.airlift", "Seat", p.seat, "Piece", s.PieceName(p.seat, p.Piece), "Ring", front.Terrain())
	s.setDown(p.seat, setOf(p.Piece), front, front.Terrain(), env)
	s.Last.At = p.me.Pieces[p.Piece]
}

func (s *State) snatch(p play, env *game.Env) {
	_, piece := s.PieceAt(p.At)
	s.carry(p.Rival, piece, s.Players[p.Rival].Home())
	env.Tell("skyrose.power.log.snatch", "Rival", p.Rival, "Space", p.At)
}

func (r *Realm) soldiersAtHome() Set[Piece] { return r.Pieces.At(r.Home()) & soldiers }

func (s *State) scorch(p play, env *game.Env) {
	victim := &s.Players[p.Rival]
	burnt := victim.soldiersAtHome()
	burnt = burnt.Without(burnt.First())
	for piece := range burnt.All() {
		victim.Pieces[piece] = Nowhere
	}
	s.Last.At = victim.Home()
	env.Tell("skyrose.power.log.scorch", "Rival", p.Rival, "Count", burnt.Len())
}
