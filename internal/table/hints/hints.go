// Package hints tells a player what to do: what the game advises, or else what the strongest bot would do.
package hints

import (
	"math/rand/v2"

	"quarterdeck/internal/bots"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/rules/game"
)

// Hint is a good move for a seat.
type Hint struct {
	Move string
	// Advice names the move and a reason, with seats as placeholders.
	Advice msg.Msg
}

// Service gives hints.
type Service struct{ bots *bots.Pool }

// New returns a Service that thinks in a pool.
func New(pool *bots.Pool) *Service { return &Service{pool} }

// Every board asks Check, so its refusals are made once.
var (
	errRated       = refusal.New(refusal.Forbidden, "hints.refusal.rated")
	errOff         = refusal.New(refusal.Forbidden, "hints.refusal.off")
	errPlayersOnly = refusal.New(refusal.Forbidden, "hints.refusal.players-only")
	errNotPlaying  = refusal.New(refusal.Stale, "hints.refusal.not-playing")
	errNotAsked    = refusal.New(refusal.Stale, "hints.refusal.not-asked")
)

// Check says why the seat may not have a hint now.
func Check(match *table.Snapshot, seat game.Seat) error {
	switch {
	case match.Rated:
		return errRated
	case !match.Hints:
		return errOff
	case seat < 0:
		return errPlayersOnly
	case match.Play == nil || match.Paused != 0:
		return errNotPlaying
	}
	if _, asked := match.Play.PromptFor(seat); !asked {
		return errNotAsked
	}
	return nil
}

// Chance is what the bot draws on for the question that a seat was asked at a version.
// It follows the question, so that others' answers do not reshuffle it.
func Chance(seed string, seat game.Seat, asked int) *rand.Rand {
	return game.Stream(seed, "hint "+seat.String(), asked)
}

type hintKey game.Seat

// For thinks once for each snapshot and seat, and changes nothing.
func (s *Service) For(match *table.Snapshot, seat game.Seat) (Hint, error) {
	if err := Check(match, seat); err != nil {
		return Hint{}, err
	}
	return table.Memo(match, hintKey(seat), func() (hint Hint, err error) {
		rng := Chance(match.Seed, seat, match.Marks[seat].Asked)
		err = table.Safely(func() (err error) {
			question := match.Play.Ask(seat, nil)
			move, guided := question.Guided()
			if !guided {
				if move, err = s.bots.Choose(bots.Asked, bots.Levels[len(bots.Levels)-1].ID, match.Play, seat, rng); err != nil {
					return err
				}
			}
			hint = Hint{move.String(), question.Hint(move).Addressed(seat)}
			return nil
		})
		return hint, err
	})
}
