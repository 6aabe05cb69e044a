package puzzle

import (
	"fmt"
	"iter"
	"slices"

	"quarterdeck/internal/matchfile"
	"quarterdeck/rules/game"
)

// never is the distance of a win that cannot be forced.
const never = 1 << 10

// search tries every listed move of both seats.
type search struct {
	*recipe
	// budget, unless it is zero, is the most steps to take. A search that has overrun it proves nothing.
	budget, steps int
	// lucky is set once a move has used chance, or shown a secret, without ending the turn.
	lucky bool
}

func (s *search) overrun() bool { return s.budget > 0 && s.steps > s.budget }

func asked(m *game.Match) game.Seat { return m.Prompts()[0].Seat }

func won(m *game.Match) bool { return m.Over() && slices.Equal(m.Winners(), []game.Seat{Solver}) }

func turnOver(m *game.Match) bool { return m.Over() || game.Seat(m.Clock()) != Solver }

// moves yields each move of the seat that is being asked, and the match after it.
func (s *search) moves(m *game.Match) iter.Seq2[game.Move, *game.Match] { return s.movesBut(m, nil) }

// promising is moves, less those of the Solver that cannot help to win in this turn.
func (s *search) promising(m *game.Match) iter.Seq2[game.Move, *game.Match] {
	if s.futile == nil || asked(m) != Solver {
		return s.moves(m)
	}
	return s.movesBut(m, s.futile(m))
}

func (s *search) movesBut(m *game.Match, skip func(game.Move) bool) iter.Seq2[game.Move, *game.Match] {
	return func(yield func(game.Move, *game.Match) bool) {
		q := m.Ask(asked(m), nil)
		for i := 0; i < q.Count() && !s.overrun(); i++ {
			if skip != nil && skip(q.Move(i)) {
				continue
			}
			s.steps++
			next := m.Clone()
			next.Quiet = true
			played, err := next.Apply(q.Seat, q.Move(i))
			if err != nil {
				panic(fmt.Errorf("%s refused the listed move %q: %w", m.Game.Name, q.Move(i), err))
			}
			s.lucky = s.lucky || (played.Revealed && (next.Over() || !turnOver(next)))
			if !yield(played.Move, next) {
				return
			}
		}
	}
}

// distance is how many more moves the Solver needs to win in this turn, whatever the answers.
func (s *search) distance(m *game.Match) int {
	switch {
	case won(m):
		return 0
	case turnOver(m):
		return never
	}
	_, distance := s.best(m)
	return distance
}

// best gives the Solver's quickest win, or the Rival's longest defence. Of equals it takes the first listed.
func (s *search) best(m *game.Match) (best game.Move, distance int) {
	solving, distance := asked(m) == Solver, never
	for move, next := range s.promising(m) {
		d := s.distance(next)
		if solving {
			d = min(d+1, never)
		}
		if best == nil || (solving && d < distance) || (!solving && d > distance) {
			best, distance = move, d
		}
	}
	return best, distance
}

// line plays a won position out.
func (s *search) line(from *game.Match) (line []matchfile.Entry, err error) {
	for m := from.Clone(); !m.Over() && err == nil; {
		seat := asked(m)
		move, _ := s.best(m)
		line = append(line, matchfile.Entry{Seat: seat, Move: move.String()})
		_, err = m.Apply(seat, move)
	}
	return line, err
}

// winsWithin is a wider search than distance: it goes on into later turns, and takes the draws as they fall.
func (s *search) winsWithin(m *game.Match, moves int) bool {
	if m.Over() {
		return won(m)
	}
	solving := asked(m) == Solver
	if moves == 0 && (solving || turnOver(m)) {
		return false // The Rival is never forced to sink itself in a turn of its own.
	}
	if solving {
		moves--
	}
	for _, next := range s.moves(m) {
		if s.winsWithin(next, moves) == solving {
			return solving
		}
	}
	return !solving
}
