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
	Doubling:  func(*State) int { return 80 },
	Reshuffle: reshuffle,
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
	verbs := []Verb{usual.Verb}
	switch usual.Verb {
	case Commit, Sail, March:
	case End, Attack:
		verbs = []Verb{End, Attack, Buy, Lend}
	case Cast, Lend:
		verbs = []Verb{End, Attack}
	default:
		return []Move{usual}
	}
	moves := append([]Move{usual}, v.promisingCasts(seat, usual, legal)...)
	for _, m := range legal {
		if slices.Contains(verbs, m.Verb) {
			moves = append(moves, m)
		}
	}
	return moves
}

// promisingCasts are the casts that come near to being worth their points, once the turn's move is made.
func (v *View) promisingCasts(seat game.Seat, usual Move, legal []Move) (moves []Move) {
	if usual.Verb == Sail || usual.Verb == March || unlisted(legal).Has(Cast) {
		return nil
	}
	n := v.novice(seat)
	for _, card := range n.me.Hand {
		switch _, has := v.Numbers().Effect(card); {
		case !has:
		case card.Deck() != Weapon:
			if m, _ := n.bestCast(card); m.Verb == Cast {
				moves = append(moves, m)
			}
		case usual.Verb == Attack:
			moves = append(moves, Move{Verb: Cast, Card: card})
		}
	}
	return moves
}
