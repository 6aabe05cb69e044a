package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// Report is a battle that has been fought. All of it is public.
type Report struct {
	Kind  string `json:"kind"`
	At    Hex    `json:"at"`
	Round int    `json:"round"`
	// Duels holds the attacker's blow and then the defender's.
	Duels [][2]Blow `json:"duels"`
	// Rallied is how many elites returned because Zor won.
	Rallied int `json:"rallied,omitempty"`
}

// Blow is one fighter's part in a duel.
type Blow struct {
	Seat  game.Seat `json:"seat"`
	Piece Piece     `json:"piece"`
	// From is where the fighter stood.
	From  Hex    `json:"from"`
	Base  int    `json:"base"`
	Cards []Card `json:"cards"`
	Die   int    `json:"die"`
	Score int    `json:"score"`

	Weapon Card   `json:"weapon,omitempty"`
	Lent   []Card `json:"lent,omitempty"`
	// OtherDie is the lower of two.
	OtherDie int `json:"other_die,omitempty"`
	// Bonus is what weapons and a guard made of the sum of Base, Die, Cards and Lent.
	Bonus int `json:"bonus,omitempty"`
	// Guard is the part of Bonus that a guard added.
	Guard    int  `json:"guard,omitempty"`
	WinsTies bool `json:"wins_ties,omitempty"`
	// Spared is set for a loser whom a shield saved.
	Spared bool `json:"spared,omitempty"`
}

// Beats reports whether the blow won its duel.
func (b Blow) Beats(other Blow) bool {
	return b.Score > other.Score || b.Score == other.Score && b.WinsTies
}

// SideOf is a seat's side of the battle, or nil.
func (b *Battle) SideOf(seat game.Seat) *Side {
	switch {
	case seat < 0:
	case seat == b.Attack.Seat:
		return &b.Attack
	case seat == b.Defence.Seat:
		return &b.Defence
	}
	return nil
}

func (t *Table) checkCommit(seat game.Seat, m Move) error {
	if m.Verb != Commit {
		return msg.Error("skyrose.refusal.commit-first")
	}
	return t.checkPlays(seat, m.Plays(0))
}

func (t *Table) checkPlays(seat game.Seat, plays [][]Card) error {
	if len(plays) > len(t.Battle.Duels) {
		return msg.Error("skyrose.refusal.no-such-duel", "Number", len(plays))
	}
	var used [cardCount]bool
	for _, card := range slices.Concat(plays...) {
		if !slices.Contains(t.Players[seat].Hand, card) {
			return msg.Error("skyrose.refusal.card-not-held", "Card", card)
		}
		if used[card] {
			return msg.Error("skyrose.refusal.card-twice", "Card", card)
		}
		used[card] = true
	}
	return nil
}

// commit leaves the cards in the hand until both sides are ready, so that its
// size gives nothing away.
func (s *State) commit(seat game.Seat, m Move, env *game.Env) {
	b := s.Battle
	*b.SideOf(seat) = Side{Seat: seat, Committed: true, Cards: m.Plays(len(b.Duels))}
	if !b.Attack.Committed || !b.Defence.Committed {
		env.Tell("skyrose.log.ready", "Seat", seat)
		return
	}
	s.note(b.Attack.Seat, "battle", b.At)
	s.keepDefence()
	s.Battle, s.Report = nil, &Report{Kind: b.Kind, At: b.At, Round: s.Round}
	for i := range b.Duels {
		s.Report.Duels = append(s.Report.Duels, s.fight(b, i, env))
	}
	for _, blows := range s.Report.Duels {
		s.settle(b, blows, env)
	}
	s.disarm(b, env)
	if b.At.Terrain() == HomeIsland {
		s.settleIsland(b, env)
	}
}

// Place is the space of a piece or of the ship. A passenger's is its ship's.
func (r *Realm) Place(piece Piece) Hex {
	if piece == Ship || r.Pieces[piece] == Aboard {
		return r.Ship
	}
	return r.Pieces[piece]
}

func (s *State) settle(b *Battle, blows [2]Blow, env *game.Env) {
	winner, loser := blows[0], blows[1]
	s.tell(b.At, winner, loser, env)
	if loser.Beats(winner) {
		winner, loser = loser, winner
	}
	if !winner.Beats(loser) {
		return
	}
	if !s.Numbers().wields(winner, Trophies) {
		s.defeat(b, winner, loser, env)
	} else {
		before := s.Players[winner.Seat].Points
		s.defeat(b, winner, loser, env)
		if gained := s.Players[winner.Seat].Points - before; gained > 0 {
			s.score(winner.Seat, gained, env, "skyrose.power.log.trophies", "Card", winner.Weapon)
		}
	}
	if winner.Piece == Zor && s.Numbers().Rally > 0 {
		s.Elites, s.Report.Rallied = s.Numbers().Rally, s.Numbers().Rally
		env.Tell("skyrose.log.rallies", "Count", s.Elites)
	}
}

func (s *State) defeat(b *Battle, winner, loser Blow, env *game.Env) {
	switch {
	case winner.Piece == Monster:
		s.maul(loser, winner.Base, env)
	case loser.Spared:
		s.spare(loser, env)
	case loser.Piece == Monster:
		s.plunder(winner.Seat, b.At, env)
	case loser.Piece == Ship:
		s.sink(loser.Seat, env)
	case loser.Piece == Elite:
		if s.Elites--; s.Numbers().Siege() {
			s.Players[winner.Seat].Slain++
		}
		s.score(winner.Seat, Elite.bounty(), env, "skyrose.log.scores-elite")
	case loser.Piece == Zor:
		s.Players[winner.Seat].Points += Zor.bounty()
		s.Conqueror, s.Over, s.Offers = winner.Seat, true, nil
		env.Tell("skyrose.log.zor-falls", "Seat", winner.Seat)
	default:
		s.Players[loser.Seat].Pieces[loser.Piece] = Nowhere
		if loser.Seat == s.Turn.Seat {
			// A recruit who takes its name has not landed.
			s.Turn.Landed = s.Turn.Landed.Without(loser.Piece)
		}
		if winner.Seat != Nobody {
			s.score(winner.Seat, loser.Piece.bounty(), env, "skyrose.log.scores-kill", "Piece", s.PieceName(loser.Seat, loser.Piece))
		}
	}
}

func (s *State) sink(seat game.Seat, env *game.Env) {
	p := &s.Players[seat]
	passengers := p.Pieces.At(Aboard)
	for piece := range passengers.All() {
		p.Pieces[piece] = p.Home()
	}
	p.Ship = Nowhere
	if passengers == 0 {
		env.Tell("skyrose.log.sinks", "Seat", seat)
	} else {
		env.Tell("skyrose.log.sinks-with-crew", "Seat", seat)
	}
}

func (s *State) spare(loser Blow, env *game.Env) {
	env.Tell("skyrose.power.log.spared", "Card", loser.Weapon, "Seat", loser.Seat, "Piece", s.PieceName(loser.Seat, loser.Piece))
}

// maul deals a monster's damage. Once it exceeds the fighter's strength and
// cards, the attacker gives up one of the passengers whom it would kill.
func (s *State) maul(fighter Blow, damage int, env *game.Env) {
	shield := s.Numbers().Points(fighter.Cards...) + s.Numbers().Points(fighter.Lent...)
	passengers := s.Players[fighter.Seat].Pieces.At(Aboard)
	if damage <= fighter.Base+shield || fighter.Spared {
		if fighter.Spared {
			s.spare(fighter, env)
		} else {
			env.Tell("skyrose.log.monster-too-weak", "Damage", damage)
		}
		if passengers.Len() == 1 && s.Numbers().LoneWreck {
			s.sink(fighter.Seat, env)
		}
		return
	}
	for piece := range passengers.All() {
		if damage > piece.Strength()+shield {
			s.Turn.Doomed = s.Turn.Doomed.With(piece)
		}
	}
	if s.Turn.Doomed.Len() == 1 {
		s.drown(fighter.Seat, fighter.Piece, env)
	}
}

func (s *State) drown(seat game.Seat, piece Piece, env *game.Env) {
	p := &s.Players[seat]
	p.Pieces[piece], s.Turn.Doomed = Nowhere, 0
	env.Tell("skyrose.log.drowns", "Seat", seat, "Piece", s.PieceName(seat, piece))
	if p.Pieces.At(Aboard) == 0 {
		s.sink(seat, env)
	}
}

func (s *State) plunder(seat game.Seat, lair Hex, env *game.Env) {
	p, shade := &s.Players[seat], s.Numbers().Shade(lair)
	s.Monsters = slices.DeleteFunc(s.Monsters, func(h Hex) bool { return h == lair })
	p.Money, p.Points = p.Money+shade.Treasure(), p.Points+shade.Strength()
	if first := shade.Army(); first != NoPiece {
		for _, army := range []Piece{first, first + 1} {
			if s.firstSeat(func(p *Player) bool { return p.Pieces[army] != Nowhere }) == Nobody {
				p.enlist(army)
				s.Veterans = s.Veterans.Without(army)
				break
			}
		}
	}
	env.Tell("skyrose.log.claims", "Seat", seat, "Prize", shade.Prize(), "Count", shade.Strength())
}

// settleIsland ends a battle on a home island with a raid or a recapture, if
// either side has been cleared from it.
func (s *State) settleIsland(b *Battle, env *game.Env) {
	ruler, rival := s.Ruler(b.At), b.Attack.Seat
	if ruler == rival {
		rival = b.Defence.Seat
	} else if ruler != b.Defence.Seat {
		return
	}
	home := &s.Players[ruler]
	garrisoned := slices.ContainsFunc(s.Report.Duels, func(blows [2]Blow) bool {
		return b.Kind == GarrisonBattle || blows[0].From == b.At
	})
	switch {
	case home.Castle && home.Pieces.At(b.At) == 0:
		s.raze(rival, ruler, env)
	case garrisoned && s.Occupier(b.At) == Nobody:
		env.Tell("skyrose.log.recaptures", "Seat", ruler)
		s.scoreOnce(ruler, &home.Recaptured, rival, RecapturePoints, "skyrose.log.scores-recapture", env)
	}
}

func (s *State) raze(raider, victim game.Seat, env *game.Env) {
	s.Players[victim].Castle = false
	env.Tell("skyrose.log.razes", "Seat", raider, "Rival", victim)
	s.scoreOnce(raider, &s.Players[raider].Raided, victim, RaidPoints, "skyrose.log.scores-raid", env)
}

// keepDefence sets the latest report aside before another replaces it, if a player defended in it.
// Every defender has had a turn by the end of the next round.
func (s *State) keepDefence() {
	if !s.Numbers().KeepsDefences || s.Report == nil {
		return
	}
	s.Defences = slices.DeleteFunc(append(slices.Clone(s.Defences), s.Report), func(r *Report) bool {
		return r.Duels[0][1].Seat == Nobody || r.Round < s.Round-1
	})
	if len(s.Defences) == 0 {
		s.Defences = nil
	}
}
