package table

import (
	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/rules/game"
)

var errNoMatch = refusal.New(refusal.Unknown, "table.match.unknown")

// ErrUnreadable is the refusal for a match that the database would not give.
var ErrUnreadable = refusal.New(refusal.Unsaved, "table.match.unreadable")

// withNames is an error of the rules, with the players' names in place of their seats in both of its wordings.
type withNames struct {
	err   error
	names []string
}

func (e withNames) Error() string    { return game.Named(e.err.Error(), e.names) }
func (e withNames) Message() msg.Msg { return game.WithNames(msg.Of(e.err), e.names) }
