package skyrose

import (
	"math/rand/v2"
	"slices"

	"quarterdeck/rules/game"
)

var search = game.Search[*State, Move, *View]{
	Effort:    game.Effort{Steps: 1200, Width: 8, Horizon: 3},
	Shortlist: shortlist,
	Hunch:     hunch,
	Habit:     habit,
	Clock:     clock,
	Doubling:  doubling,
	Reshuffle: reshuffle,
}

// clock counts turns, or pairs of them where a siege takes longer to show what a move was worth.
func clock(s *State) int {
	if s.Numbers().Siege() {
		return (s.Round*len(s.Players) + int(s.Turn.Seat)) / min(len(s.Players), 2)
	}
	return s.Round*maxSeats + int(s.Turn.Seat)
}

func doubling(s *State) int {
	if s.Numbers().Siege() {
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

func hunch(v *View, seat game.Seat, legal []Move, rng *rand.Rand) Move {
	if v.Numbers().Siege() {
		return veteran.move(v, seat, legal, rng)
	}
	return easy(v, seat, legal, rng)
}

// habit plays the searching seat as a veteran, and lists the legal moves only where they are read.
func habit(s *State, seat game.Seat, room []Move, rng *rand.Rand) Move {
	if kind := s.Question(seat); kind == AskDraw || kind == AskCasualty {
		room = s.Legal(seat, room)
	}
	how := beginner
	if s.inventors.Has(seat) && s.Numbers().Siege() {
		how = veteran
	}
	return how.move(&View{Table: s.Table}, seat, room, rng)
}

// shortlist follows the order of a turn's habits, and offers other ways to take
// the step that is due.
func shortlist(v *View, seat game.Seat, legal []Move, rng *rand.Rand) []Move {
	if v.Numbers().Siege() {
		return alternatives(v, seat, legal, rng)
	}
	usual := easy(v, seat, legal, rng)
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

// alternatives are the moves that deserve thought where there is a siege, a veteran's
// first. Worth does not see where a ship is bound, so no other voyage is offered.
func alternatives(v *View, seat game.Seat, legal []Move, rng *rand.Rand) []Move {
	first := veteran.move(v, seat, legal, rng)
	moves := []Move{first}
	switch first.Verb {
	case Commit:
		for cards := 1; cards <= 4 && v.Battle.Defence.Seat != Nobody; cards++ {
			guess := *veteran
			guess.foeCards = cards
			moves = append(moves, CommitMove(v.suggest(v.Battle, seat, v.BestFirst(seat), &guess)))
		}
	case March, Sail, Attack, End:
		rivals := v.rivalSpaces(seat, func(_ Piece, at Hex) bool { return at.Ashore() && !v.Turn.Attacked })
		for _, m := range legal {
			switch {
			case m.Verb == March && (first.Verb == March || slices.ContainsFunc(rivals, m.At.Touches)),
				m.Verb == Attack && v.promising(seat, m),
				m.Verb == End && first.Verb == Attack:
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// promising reports whether an attack has a fair chance. A few playouts cannot
// tell a long shot from a good one, so the odds decide.
func (t *Table) promising(seat game.Seat, attack Move) bool {
	b, _ := t.PlanAttack(seat, attack) // The move is listed.
	_, way := t.weigh(b, seat, t.BestFirst(seat), t.Players[seat].Weapon, veteran)
	return way.chance >= 300
}
