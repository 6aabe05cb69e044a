package table

import (
	"quarterdeck/internal/bots"
	"quarterdeck/internal/refusal"
	"quarterdeck/rules/game"
)

// Hint is the strongest bot's choice for a seat.
type Hint struct {
	Move string
	// Advice words the move and a reason, with seats as placeholders.
	Advice string
}

// SetHints turns hints on or off. With no choice they are on for a person who
// plays alone or against bots, because nobody else can mind.
func (p *Plan) SetHints(choice *bool) {
	people := 0
	for _, seat := range p.Seats {
		if seat.Bot == "" {
			people++
		}
	}
	if p.Hints = people == 1; choice != nil {
		p.Hints = *choice
	}
}

// CheckHint says why the seat may not have a hint now.
func (s *Snapshot) CheckHint(seat game.Seat) error {
	switch {
	case s.Rated:
		return refusal.Errorf(refusal.Forbidden, "there are no hints in a rated match")
	case !s.Hints:
		return refusal.Errorf(refusal.Forbidden, "hints are off at this table")
	case seat < 0:
		return refusal.Errorf(refusal.Forbidden, "hints are for the players")
	case s.Play == nil || s.Paused != 0:
		return refusal.Errorf(refusal.Stale, "there are no hints while play stands still")
	}
	if _, asked := s.Play.PromptFor(seat); !asked {
		return refusal.Errorf(refusal.Stale, "there is nothing for you to decide now")
	}
	return nil
}

type hintKey game.Seat

// Hint thinks once for each snapshot and seat, and changes nothing.
func (s *Service) Hint(match *Snapshot, seat game.Seat) (Hint, error) {
	if err := match.CheckHint(seat); err != nil {
		return Hint{}, err
	}
	return Memo(match, hintKey(seat), func() (hint Hint, err error) {
		// The stream follows the question, so that others' answers do not reshuffle it.
		rng := game.Stream(match.Seed, "hint "+seat.String(), match.Marks[seat].Asked)
		move, err := s.think(match, seat, bots.Levels[len(bots.Levels)-1].ID, rng)
		if err != nil {
			return hint, err
		}
		err = safely(func() error {
			hint = Hint{move.String(), match.Play.Ask(seat, nil).Advise(move)}
			return nil
		})
		return hint, err
	})
}
