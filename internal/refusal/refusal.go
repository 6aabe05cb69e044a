// Package refusal is the error that may be shown to whoever made a request.
package refusal

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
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
	Cause Cause
	// Reason is for programs and the command line, and may name a request's field.
	Reason string
	plain  string
}

func (r *Refusal) Error() string { return r.Reason }

// Plain is the reason in a player's words, for pages.
func (r *Refusal) Plain() string { return cmp.Or(r.plain, r.Reason) }

// Errorf makes a Refusal. An argument that has a Plain method gives each
// wording its own text.
func Errorf(cause Cause, format string, args ...any) error {
	return &Refusal{cause, fmt.Sprintf(format, args...), plainf(format, args...)}
}

// Rewordf gives a refusal other words for pages, and leaves its Reason as it is.
func Rewordf(err error, format string, args ...any) error {
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok {
		return err
	}
	return &Refusal{refusal.Cause, refusal.Reason, plainf(format, args...)}
}

func plainf(format string, args ...any) string {
	plain := slices.Clone(args)
	for i, arg := range args {
		if worded, ok := arg.(interface{ Plain() string }); ok {
			plain[i] = worded.Plain()
		}
	}
	return fmt.Sprintf(format, plain...)
}

// Is reports whether err is a Refusal with one of these causes.
func Is(err error, causes ...Cause) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && slices.Contains(causes, refusal.Cause)
}
