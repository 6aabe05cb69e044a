package refusal

import (
	"errors"
	"fmt"
	"slices"

	"quarterdeck/internal/msg"
)

// This file serves the callers that do not use messages yet, and goes with the last of them.

// Plain is the reason in a player's words, for pages.
func (r *Refusal) Plain() string { return r.forPeople.Clause() }

// Rewordf gives a refusal other words for pages.
func Rewordf(err error, format string, args ...any) error {
	refused, ok := errors.AsType[*Refusal](err)
	if !ok {
		return err
	}
	return &Refusal{refused.Cause, refused.forPrograms, plainf(format, args...)}
}

func plainf(format string, args ...any) msg.Msg {
	plain := slices.Clone(args)
	for i, arg := range args {
		if worded, ok := arg.(interface{ Plain() string }); ok {
			plain[i] = worded.Plain()
		}
	}
	return msg.Of(errors.New(fmt.Sprintf(format, plain...))) //nolint:revive,staticcheck // The text alone is wanted.
}
