package puzzle

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// explain tells what a wrong move would do, and why no win follows. It names none of the Solver's later moves.
func (a *Attempt) explain(played game.Played, after *game.Match) msg.Msg {
	why := a.shortfall(after)
	if len(played.Events) == 0 || !played.Events[0].VisibleTo(Solver) {
		return why
	}
	return msg.Sentences(msg.New("puzzle.miss.suppose", "Move", played.Events[0].Says), why)
}

func (a *Attempt) shortfall(after *game.Match) msg.Msg {
	s := &a.search
	switch {
	case after.Over():
		return msg.New("puzzle.miss.sunk")
	case turnOver(after):
		return msg.New("puzzle.miss.turn-over", "Rival", Rival)
	case asked(after) == Rival:
		return msg.New("puzzle.miss.answered", "Answer", s.defence(after))
	}
	switch near := s.nearest(after); {
	case near.life == 0:
		return msg.New("puzzle.miss.both-sink", "Rival", Rival)
	case near.attacked != nil:
		return msg.New("puzzle.miss.answered-later", "Answer", s.defence(near.attacked))
	case near.life < s.life(a.Match):
		return msg.New("puzzle.miss.short", "Rival", Rival, "Count", near.life)
	}
	return msg.New("puzzle.miss.out-of-reach", "Rival", Rival)
}

// defence is the log's sentence for the Rival's best answer.
func (s *search) defence(attacked *game.Match) msg.Msg {
	answer, _ := s.best(attacked)
	m := attacked.Clone()
	m.Quiet = false
	played, _ := m.Apply(Rival, answer) // The search has just made this move.
	if i := slices.IndexFunc(played.Events, func(e game.Event) bool { return e.VisibleTo(Solver) }); i >= 0 {
		return played.Events[i].Says
	}
	return msg.Msg{}
}

// approach is the most that the rest of a lost turn can do.
type approach struct {
	// life is the least that the Rival can be left with.
	life int
	// attacked is a match in which the Rival has an attack to answer, if one can be made.
	attacked *game.Match
}

func (s *search) nearest(m *game.Match) approach {
	near := approach{life: s.life(m)}
	switch {
	case turnOver(m):
	case asked(m) == Rival:
		near.attacked = m
	default:
		for _, next := range s.promising(m) {
			other := s.nearest(next)
			if near.life = min(near.life, other.life); near.attacked == nil {
				near.attacked = other.attacked
			}
		}
	}
	return near
}
