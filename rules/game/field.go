package game

import (
	"errors"

	"quarterdeck/internal/msg"
)

// FieldError names the field of a request or match file that is wrong.
type FieldError struct {
	Field string
	// Reason is English.
	Reason string

	says msg.Msg
}

// NoSuchField is the Reason given for a field that is not known.
const NoSuchField = "there is no such field" // For programs.

// BadField makes a FieldError from a message's key and arguments. In a position,
// write the path from its root, such as "ships[1].at".
func BadField(field, key string, args ...any) error { return InField(field, msg.Error(key, args...)) }

// InField lays an error to a field. The field of a FieldError becomes a part of it.
func InField(field string, err error) error {
	if inner, ok := errors.AsType[*FieldError](err); ok {
		return &FieldError{field + "." + inner.Field, inner.Reason, inner.says}
	}
	return &FieldError{field, err.Error(), msg.Of(err)}
}

func (e *FieldError) Error() string { return e.Field + ": " + e.Reason }

// Why is the Reason as a sentence for people.
func (e *FieldError) Why() msg.Msg {
	if e.says.IsZero() {
		return msg.Of(errors.New(e.Reason))
	}
	return e.says
}

// Message gives the field, and why it is wrong.
func (e *FieldError) Message() msg.Msg {
	return msg.New("game.file.field", "Field", e.Field, "Reason", e.Why())
}
