// Package refusal is the error that may be shown to whoever made a request.
package refusal

import (
	"errors"
	"fmt"
	"slices"

	"quarterdeck/internal/msg"
)

// Cause sorts refusals, so that a caller can pick a status for each.
type Cause int

// The causes.
const (
	// Invalid requests could never succeed as they stand: an illegal move, a bad name.
	Invalid Cause = iota + 1
	// Unknown is a match or link that does not exist.
	Unknown
	// Stale requests came too late, or too early.
	Stale
	// Forbidden requests came from the wrong person.
	Forbidden
	// Unsaved requests were sound, but the database did not confirm them.
	Unsaved
	// Faulty requests met a bug.
	Faulty
)

// Refusal says why a request was not met.
type Refusal struct {
	Cause Cause
	// forPrograms is English, and may name a request's field.
	forPrograms error
	forPeople   msg.Msg
}

// Error is the reason as the API and the command line give it.
func (r *Refusal) Error() string { return r.forPrograms.Error() }

// Message is the reason as a page gives it.
func (r *Refusal) Message() msg.Msg { return r.forPeople }

// New makes a refusal from a message's key and arguments.
func New(cause Cause, key string, args ...any) error { return From(cause, msg.Error(key, args...)) }

// From makes a refusal of another error, and keeps both of its wordings.
func From(cause Cause, err error) error { return &Refusal{cause, err, msg.Of(err)} }

// Errorf makes a refusal in English, for what only a program can be told.
func Errorf(cause Cause, format string, args ...any) error {
	forPrograms := fmt.Errorf(format, args...)
	return &Refusal{cause, forPrograms, msg.Of(errors.New(forPrograms.Error()))}
}

// Reword gives a refusal another message for pages, and leaves what programs are told.
func Reword(err error, key string, args ...any) error {
	refused, ok := errors.AsType[*Refusal](err)
	if !ok {
		return err
	}
	return &Refusal{refused.Cause, refused.forPrograms, msg.New(key, args...)}
}

// Is reports whether err is a Refusal with one of these causes.
func Is(err error, causes ...Cause) bool {
	refused, ok := errors.AsType[*Refusal](err)
	return ok && slices.Contains(causes, refused.Cause)
}
