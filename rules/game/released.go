package game

import (
	"fmt"
	"slices"
)

// Our games no longer call what is in this file. It is kept for the programs that do.

// Say is Tell for a sentence that is only in English. Pass seats as Seat values, with %v.
func (e *Env) Say(format string, args ...any) { e.Whisper(nil, format, args...) }

// Whisper is TellOnly for a sentence that is only in English.
func (e *Env) Whisper(to []Seat, format string, args ...any) {
	if !e.quiet {
		e.events = append(e.events, Event{Text: fmt.Sprintf(format, args...), Only: slices.Clone(to)})
	}
}

// Advise is Hint in English.
func (q *Question) Advise(move Move) string { return q.Hint(move).String() }

// Obey is FollowOrders.
func (q *Question) Obey(keys []string) (Move, bool) { return q.FollowOrders(keys) }

// Table is Game.
func (q *Question) Table() (g *Game, seats int) { return q.Game() }

// ListSeats joins seats' placeholders with "and", as msg.And does in any language.
func ListSeats(seats []Seat) string {
	words := make([]string, len(seats))
	for i, seat := range seats {
		words[i] = seat.String()
	}
	return List(words, "and")
}

// Fieldf is BadField for a reason that is only in English.
func Fieldf(field, format string, args ...any) error {
	return &FieldError{Field: field, Reason: fmt.Sprintf(format, args...)}
}
