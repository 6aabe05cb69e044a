package skyrose

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// The kinds of battle.
const (
	LandBattle    = "land"
	SeaBattle     = "sea"
	MonsterBattle = "monster"
	CastleBattle  = "castle"
	// RaidBattle is against a player at home, and GarrisonBattle against those
	// who occupy someone else's.
	RaidBattle     = "raid"
	GarrisonBattle = "garrison"
)

// Battle is an attack that waits for cards. Its lists are replaced, never changed.
type Battle struct {
	Kind    string `json:"kind"`
	At      Hex    `json:"at"`
	Duels   []Duel `json:"duels"`
	Attack  Side   `json:"attack"`
	Defence Side   `json:"defence"`
}

// Side is one party to a battle.
type Side struct {
	Seat      game.Seat `json:"seat"`
	Committed bool      `json:"committed"`
	// Cards has a list for each duel. It is empty in the view of anyone else,
	// because even their number is secret.
	Cards [][]Card `json:"cards"`
}

// Front is who could fight whom at a place.
type Front struct {
	Kind                 string
	Defender             game.Seat
	Attackers, Defenders []Piece
}

var (
	errAttacked    = msg.Error("skyrose.refusal.attacked")
	errDrowsy      = msg.Error("skyrose.refusal.drowsy")
	errNoTarget    = msg.Error("skyrose.refusal.no-target")
	errOutOfRange  = msg.Error("skyrose.refusal.out-of-range")
	errShipAway    = msg.Error("skyrose.refusal.ship-away")
	errNoPassenger = msg.Error("skyrose.refusal.no-passenger")
)

// FrontAt finds the two sides of an attack by the seat on a place.
func (t *Table) FrontAt(seat game.Seat, at Hex) (Front, error) {
	p := &t.Players[seat]
	beside := p.Pieces.where(at.Touches)
	switch rival, target := t.PieceAt(at); {
	case at == Castle && t.Elites == 0:
		return manned(Front{CastleBattle, Nobody, strongestFirst(beside), []Piece{Zor}}, errOutOfRange)
	case at == Castle:
		return manned(Front{CastleBattle, Nobody, strongestFirst(beside), slices.Repeat([]Piece{Elite}, t.Elites)}, errOutOfRange)
	case at.Terrain() == HomeIsland:
		return t.homeFront(seat, at)
	case slices.Contains(t.Monsters, at):
		return manned(Front{MonsterBattle, Nobody, strongestFirst(p.passengersAt(at)), []Piece{Monster}}, errNoPassenger)
	case rival != Nobody && rival != seat:
		var attackers Set[Piece]
		for piece := range beside.All() {
			attackers |= p.Pieces.Group(piece)
		}
		defenders := append([]Piece{target}, strongestFirst(t.Players[rival].Pieces.Group(target).Without(target))...)
		return manned(Front{LandBattle, rival, strongestFirst(attackers), defenders}, errOutOfRange)
	}
	switch rival := t.ShipAt(at); {
	case rival == Nobody || rival == seat:
		return Front{}, errNoTarget
	case !p.Ship.Touches(at):
		return Front{}, errShipAway
	default:
		return Front{SeaBattle, rival, []Piece{Ship}, []Piece{Ship}}, nil
	}
}

func (t *Table) homeFront(seat game.Seat, at Hex) (Front, error) {
	p := &t.Players[seat]
	front := Front{Attackers: strongestFirst(p.Pieces.At(at) | p.passengersAt(at))}
	switch ruler, occupier := t.Ruler(at), t.Occupier(at); {
	case occupier != Nobody && occupier != seat:
		front.Kind, front.Defender = GarrisonBattle, occupier
	case ruler != Nobody && ruler != seat && (t.Players[ruler].Castle || t.Players[ruler].Pieces.At(at) != 0):
		front.Kind, front.Defender = RaidBattle, ruler
	default:
		return Front{}, errNoTarget
	}
	front.Defenders = strongestFirst(t.Players[front.Defender].Pieces.At(at))
	return manned(front, errNoPassenger)
}

func manned(front Front, otherwise error) (Front, error) {
	if len(front.Attackers) == 0 {
		return Front{}, otherwise
	}
	return front, nil
}

func (r *Realm) passengersAt(place Hex) Set[Piece] {
	if !r.Ship.Serves(place) {
		return 0
	}
	return r.Pieces.At(Aboard)
}

func strongestFirst(pieces Set[Piece]) []Piece {
	return slices.SortedStableFunc(pieces.All(), func(a, b Piece) int { return b.Strength() - a.Strength() })
}

// rank says who must meet whom: leaders meet leaders, and soldiers soldiers.
func rank(p Piece) Piece {
	switch {
	case p == Leader || p == Zor:
		return Leader
	case p.IsSoldier():
		return Soldier1
	}
	return NoPiece
}

func (d Duel) even() bool { return rank(d.Attacker) != NoPiece && rank(d.Attacker) == rank(d.Defender) }

// Pair makes as many duels as there can be: like with like, and then the rest
// in the order in which they stand.
func (f Front) Pair() []Duel {
	duels, defenders := []Duel{}, slices.Clone(f.Defenders)
	var rest []Piece
	for _, attacker := range f.Attackers {
		if i := slices.IndexFunc(defenders, func(d Piece) bool { return Duel{attacker, d}.even() }); i >= 0 {
			duels = append(duels, Duel{attacker, defenders[i]})
			defenders = slices.Delete(defenders, i, i+1)
		} else {
			rest = append(rest, attacker)
		}
	}
	for i := range min(len(rest), len(defenders)) {
		duels = append(duels, Duel{rest[i], defenders[i]})
	}
	return duels
}

// CheckPairs says why the attacker may not pair the fighters so.
func (f Front) CheckPairs(duels []Duel) error {
	usual, sides := f.Pair(), [2][]Piece{slices.Clone(f.Attackers), slices.Clone(f.Defenders)}
	if len(duels) != len(usual) {
		return msg.Error("skyrose.refusal.duel-count", "Expected", len(usual), "Given", len(duels))
	}
	owed := 0
	for n, duel := range duels {
		for side, piece := range [2]Piece{duel.Attacker, duel.Defender} {
			i := slices.Index(sides[side], piece)
			if i < 0 {
				return msg.Error("skyrose.refusal.not-in-battle", "Piece", piece.String())
			}
			sides[side] = slices.Delete(sides[side], i, i+1)
		}
		if usual[n].even() {
			owed++
		}
		if duel.even() {
			owed--
		}
	}
	if owed > 0 {
		return msg.Error("skyrose.refusal.uneven-pairs")
	}
	return nil
}

// PlanAttack gives the battle that an attack would begin, or says why it cannot.
func (t *Table) PlanAttack(seat game.Seat, m Move) (*Battle, error) {
	if t.Turn.Attacked {
		return nil, errAttacked
	}
	if t.Players[seat].Charms.Has(Drowsy) {
		return nil, errDrowsy
	}
	return t.planBattle(seat, m.At, m.Duels())
}

func (t *Table) planBattle(seat game.Seat, at Hex, duels []Duel) (*Battle, error) {
	front, err := t.FrontAt(seat, at)
	switch p := &t.Players[seat]; {
	case err != nil:
	case !p.Castle && at != p.Home():
		err = errRazed
	case duels == nil:
		duels = front.Pair()
	default:
		err = front.CheckPairs(duels)
	}
	if err != nil {
		return nil, err
	}
	return &Battle{
		Kind: front.Kind, At: at, Duels: duels,
		Attack:  Side{Seat: seat, Cards: [][]Card{}},
		Defence: Side{Seat: front.Defender, Committed: front.Defender == Nobody, Cards: [][]Card{}},
	}, nil
}

// Targets lists every place that the seat may attack now.
func (t *Table) Targets(seat game.Seat) (targets []Hex) {
	p := &t.Players[seat]
	if t.Turn.Attacked || p.Charms.Has(Drowsy) {
		return nil
	}
	consider := func(at Hex) {
		if _, err := t.FrontAt(seat, at); err == nil && (p.Castle || at == p.Home()) {
			targets = append(targets, at)
		}
	}
	nearby := func(at Hex) bool { return slices.ContainsFunc(p.Pieces[:], at.Touches) }
	if nearby(Castle) {
		consider(Castle)
	}
	for _, lair := range t.Monsters {
		if p.Ship.Touches(lair) {
			consider(lair)
		}
	}
	for other := range t.Seats() {
		r := &t.Players[other]
		if p.Ship.Serves(r.Home()) || !r.Castle {
			consider(r.Home())
		}
		if other == seat {
			continue
		}
		if p.Ship.Touches(r.Ship) {
			consider(r.Ship)
		}
		for _, at := range r.Pieces {
			if at.Ashore() && nearby(at) {
				consider(at)
			}
		}
	}
	return targets
}

func (s *State) attack(seat game.Seat, m Move, env *game.Env) {
	b, _ := s.PlanAttack(seat, m)
	s.Turn.Attacked = true
	if b.Defence.Seat != Nobody {
		s.declareWar(seat, b.Defence.Seat, env)
	}
	if env.Logging() {
		env.Tell("skyrose.log.attacks", "Seat", seat, "Foe", s.FoeName(b, Nobody))
	}
	if b.Kind == SeaBattle {
		s.scoreOnce(seat, &s.Players[seat].ShipsAttacked, b.Defence.Seat, ShipAttackPoints, "skyrose.log.scores-ship-attack", env)
	}
	for _, duel := range b.Duels {
		if duel.Attacker.IsArmy() && !s.Veterans.Has(duel.Attacker) {
			s.Veterans = s.Veterans.With(duel.Attacker)
			s.score(seat, ArmyPoints, env, "skyrose.log.scores-first-attack", "Army", duel.Attacker)
		}
	}
	if len(b.Duels) == 0 {
		s.raze(seat, b.Defence.Seat, env)
		return
	}
	s.Battle = b
}

// score pays points, and logs a message that gets Seat and Count beside its own arguments.
func (s *State) score(seat game.Seat, points int, env *game.Env, key string, args ...any) {
	s.Players[seat].Points += points
	if env.Logging() {
		env.Tell(key, append([]any{"Seat", seat, "Count", points}, args...)...)
	}
}

// scoreOnce pays for a deed only the first time that it is done to this rival.
func (s *State) scoreOnce(seat game.Seat, paid *Set[game.Seat], rival game.Seat, points int, key string, env *game.Env) {
	if !paid.Has(rival) {
		*paid = paid.With(rival)
		s.score(seat, points, env, key)
	}
}

func (t *Table) inBattle(seat game.Seat) bool {
	if b := t.Battle; b != nil {
		return seat == b.Attack.Seat || seat == b.Defence.Seat
	}
	return seat == t.Turn.Seat && t.Turn.Doomed != 0
}
