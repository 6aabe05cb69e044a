package table

import (
	"errors"
	"fmt"
	"slices"

	"quarterdeck/internal/names"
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
	// Unsaved requests were sound, but the database did not take them.
	Unsaved
	// Faulty requests met a bug.
	Faulty
)

// Refusal is an error that may be shown to whoever made the request. Nothing changed.
type Refusal struct {
	Cause  Cause
	Reason string
}

func (r *Refusal) Error() string { return r.Reason }

// Refuse makes a Refusal.
func Refuse(cause Cause, format string, args ...any) error {
	return &Refusal{cause, fmt.Sprintf(format, args...)}
}

// Refused reports whether err is a Refusal with one of these causes.
func Refused(err error, causes ...Cause) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && slices.Contains(causes, refusal.Cause)
}

var errNoMatch = Refuse(Unknown, "there is no match with this id; the link may be cut short, or the match was removed")

// CleanName is names.Clean, with a bad name as a refusal.
func CleanName(name string) (string, error) {
	name, err := names.Clean(name)
	if err != nil {
		return "", Refuse(Invalid, "%v", err)
	}
	return name, nil
}
