package rattlebattle

import (
	"slices"
	"strings"
	"sync"

	"quarterdeck/rules/game"
)

// Ahead is the table as a seat will find it once its own sealed answers are
// carried out, with its present question as the Phase. The view must be that
// seat's, as the rules gave it.
func (v *View) Ahead(seat game.Seat) *View {
	s := (*State)(v)
	if seat < 0 || v.Players[seat].Out || strings.HasPrefix(v.Sealed[seat], game.Hidden) || !s.isBehind(seat) {
		return v
	}
	return (*View)(new(lookout).ahead(s, seat))
}

// isBehind reports whether the seat has gone on from the table's question.
func (s *State) isBehind(seat game.Seat) bool {
	return s.Numbers().Chained && s.Sealing() && (s.Sealed[seat] != "" || !s.hasChoice(seat, s.Phase))
}

// lookout is the memory for one look ahead. Legal and Check borrow theirs from
// lookouts, because they need one for most sealed answers.
type lookout struct {
	table   State
	players [maxSeats]Player
	sealed  [maxSeats]string
	cards   List[Gear]
}

var lookouts = sync.Pool{New: func() any { return new(lookout) }}

// ahead carries out the seat's answers so far, and nobody else's.
func (l *lookout) ahead(s *State, seat game.Seat) *State {
	own, question := &l.table, s.question(seat)
	l.cards = append(l.cards[:0], s.Players[seat].Cards...)
	*own = State{Public: s.Public, Hands: s.Hands, Sealed: append(l.sealed[:0], s.Sealed...)}
	own.Players, own.Last = append(l.players[:0], s.Players...), nil
	if own.Players[seat].Cards = l.cards; s.Phase.Drafting() {
		own.Hands = slices.Clone(s.Hands)
	}
	for i, phase := range s.chain(make([]Phase, 0, longestChain)) {
		switch {
		case i == 0:
		case phase == InPort:
			own.Players[seat].readyAll()
		case phase == Sending:
			own.closeAdventure()
			own.turnUp(s.NextCard())
		default:
			own.Hands = slices.Clone(s.NextHands)
		}
		if own.Phase = phase; phase == question {
			break
		}
		own.carryOut(seat, nil)
	}
	own.Last, own.Sealed = s.Last, s.Sealed
	return own
}
