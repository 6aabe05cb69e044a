package table

import (
	"errors"

	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

var errNoMatch = refusal.New(refusal.Unknown, "table.match.unknown")

var errUnreadable = refusal.New(refusal.Unsaved, "table.match.unreadable")

// ErrUnreadable refuses a change for which the database would not give the match.
var ErrUnreadable = refusal.New(refusal.Unsaved, "table.change.unreadable")

// BeforeChange has the failure of a read say that the change which was to follow was not made.
func BeforeChange(err error) error {
	if errors.Is(err, errUnreadable) || errors.Is(err, models.ErrUnavailable) {
		return ErrUnreadable
	}
	return err
}

// withNames is an error of the rules, with the players' names in place of their seats in both of its wordings.
type withNames struct {
	err   error
	names []string
}

func (e withNames) Error() string    { return game.Named(e.err.Error(), e.names) }
func (e withNames) Message() msg.Msg { return game.WithNames(msg.Of(e.err), e.names) }
