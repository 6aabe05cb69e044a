package skyrose

import (
	"math/rand/v2"
	"slices"

	"quarterdeck/rules/game"
)

var search = game.Search[*State, Move, *View]{
	Effort:    game.Effort{Steps: 1200, Width: 8, Horizon: 3},
	Shortlist: shortlist,
	Habit:     habit,
	Clock:     func(s *State) int { return s.Round*maxSeats + int(s.Turn.Seat) },
	Doubling:  doubling,
	Reshuffle: reshuffle,
}

func doubling(s *State) int {
	if s.Numbers().siege() {
		return 60
	}
	return 80
}

func reshuffle(s *State, rng *rand.Rand) {
	for _, deck := range s.Decks {
		game.Shuffle(rng, deck)
	}
	rng.Shuffle(len(s.Finds), func(i, j int) { s.Finds[i].Tile, s.Finds[j].Tile = s.Finds[j].Tile, s.Finds[i].Tile })
}

// habit lists the legal moves only where the easy bot reads them.
func habit(s *State, seat game.Seat, room []Move, rng *rand.Rand) Move {
	if kind := s.Question(seat); kind == AskDraw || kind == AskCasualty {
		room = s.Legal(seat, room)
	}
	return easy(&View{Table: s.Table}, seat, room, rng)
}

// shortlist follows the order of a turn's habits, and offers other ways to take
// the step that is due.
func shortlist(v *View, seat game.Seat, legal []Move, rng *rand.Rand) []Move {
	usual := easy(v, seat, legal, rng)
	if v.Numbers().siege() {
		n := v.novice(seat)
		n.rng, n.barred, n.nerve = rng, unlisted(legal), veteran
		return n.alternatives(usual, legal)
	}
	verbs := []Verb{usual.Verb}
	switch usual.Verb {
	case Commit, Sail, March:
	case End, Attack:
		verbs = []Verb{End, Attack, Buy}
	default:
		return []Move{usual}
	}
	moves := []Move{usual}
	for _, m := range legal {
		if slices.Contains(verbs, m.Verb) {
			moves = append(moves, m)
		}
	}
	return moves
}

// alternatives are the moves that deserve thought where there is a siege, a veteran's first. A few
// playouts cannot tell a long shot from a good one, so attacks that the odds condemn are left out.
func (n *novice) alternatives(usual Move, legal []Move) []Move {
	switch n.Question(n.seat) {
	case AskAttack, AskDefend:
		plays, _ := n.weigh(n.Battle, n.seat, n.BestFirst(n.seat), n.me.Weapon, n.nerve)
		return []Move{CommitMove(plays), usual}
	case AskTurn:
	default:
		return []Move{usual}
	}
	moves := []Move{usual}
	if usual.Verb == End || usual.Verb == Attack || usual.Verb == Cast || usual.Verb == Lend || usual.Verb == Ally {
		moves = []Move{n.choose(), usual}
	}
	switch moves[0].Verb {
	case Sail, March:
		for _, m := range legal {
			if m.Verb == usual.Verb || m.Verb == Attack && n.promising(m) {
				moves = append(moves, m)
			}
		}
	case End, Attack:
		for _, m := range legal {
			if m.Verb == End || m.Verb == Attack && n.promising(m) || m.Verb == March {
				moves = append(moves, m)
			}
		}
		moves = append(moves, n.nearCasts()...)
	}
	return moves
}

// nearCasts are the casts that come near to being worth their cards.
func (n *novice) nearCasts() (moves []Move) {
	if n.barred.Has(Cast) {
		return nil
	}
	for _, card := range n.me.Hand {
		if effect, _ := n.Numbers().Effect(card); uses[effect.Power].gain != nil {
			if m, surplus := n.bestCast(card); m.Verb == Cast && surplus > -turnGain {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// promising reports whether an attack has a fair chance.
func (n *novice) promising(attack Move) bool {
	b, _ := n.PlanAttack(n.seat, attack) // The move is listed.
	_, way := n.weigh(b, n.seat, n.BestFirst(n.seat), n.me.Weapon, n.nerve)
	return way.chance >= 300
}
