// Package msg holds what people read as data: a key and named arguments. Rules
// and services make a Msg, and only the edge words it, in its reader's Language.
//
// The words are in go-i18n catalogues, one in the folder of each package that
// has any. docs/messages.md is the guide.
package msg

import (
	"fmt"
	"reflect"
	"slices"
)

// Msg is a message that is not worded yet. The zero Msg says nothing.
type Msg struct {
	key string
	// args alternates names and values. It is a pointer so that a Msg, and a
	// struct that holds one, can be compared with the zero value.
	args *[]any
}

// Source is a value that has words for people, such as a card or an error.
type Source interface{ Message() Msg }

// New makes a message from a key and pairs of a name and a value. A value is a
// Msg, a Source, an error, a number, or text to show as it is.
func New(key string, args ...any) Msg {
	if len(args) == 0 {
		return Msg{key: key}
	}
	return Msg{key, keep(args)}
}

// keep copies arguments, so that a caller's can stay on its stack. Up to four pairs take one allocation.
func keep(args []any) *[]any {
	switch len(args) {
	case 2:
		return keepIn(args, func(room *[2]any) []any { return room[:] })
	case 4:
		return keepIn(args, func(room *[4]any) []any { return room[:] })
	case 6:
		return keepIn(args, func(room *[6]any) []any { return room[:] })
	case 8:
		return keepIn(args, func(room *[8]any) []any { return room[:] })
	}
	kept := slices.Clone(args)
	return &kept
}

func keepIn[Room any](args []any, whole func(*Room) []any) *[]any {
	kept := new(struct {
		args []any
		room Room
	})
	kept.args = whole(&kept.room)
	copy(kept.args, args)
	return &kept.args
}

// Verbatim is a value shown as it is in every language, such as a name.
func Verbatim(value any) Msg {
	if value == "" {
		return Msg{}
	}
	return New(verbatimKey, "Value", value)
}

const verbatimKey = "text.verbatim"

// Key names the message in the catalogues.
func (m Msg) Key() string { return m.key }

// Reworded is another message with the same values.
func (m Msg) Reworded(key string) Msg { return Msg{key, m.args} }

// IsZero reports whether the message says nothing.
func (m Msg) IsZero() bool { return m.key == "" }

// Message makes a Msg its own Source.
func (m Msg) Message() Msg { return m }

// String words the message in English.
func (m Msg) String() string {
	if args := m.arguments(); m.key == verbatimKey && len(args) == 2 {
		if text, isText := args[1].(string); isText {
			return text
		}
	}
	return English.Text(m)
}

// Argument is one of the message's values, as a message of its own.
func (m Msg) Argument(name string) Msg {
	value, given := argument(m.arguments(), name)
	if inner, nested := reduce(value).(Msg); nested || !given {
		return inner
	}
	return Verbatim(value)
}

func (m Msg) arguments() []any {
	if m.args == nil {
		return nil
	}
	return *m.args
}

// Fixed returns the message with each value reduced to text, a number or a Msg,
// so that it can be stored and no later change to a value can reach it.
func (m Msg) Fixed() Msg { return m.Replace(func(text string) any { return text }) }

// Replace is Fixed, with every value that is text replaced by what change gives: text or a Msg.
func (m Msg) Replace(change func(string) any) Msg {
	fixed := New(m.key, m.arguments()...)
	for args, i := fixed.arguments(), 1; i < len(args); i += 2 {
		switch value := reduce(args[i]).(type) {
		case Msg:
			args[i] = value.Replace(change)
		case string:
			args[i] = change(value)
		default:
			args[i] = value
		}
	}
	return fixed
}

// reduce gives a value as a Msg, a string or an int.
func reduce(value any) any {
	switch v := value.(type) {
	case Msg, string, int:
		return value
	case error:
		return Of(v)
	case Source:
		return v.Message()
	case fmt.Stringer:
		return v.String()
	}
	if n, whole := wholeNumber(value); whole {
		return n
	}
	return fmt.Sprint(value)
}

func wholeNumber(value any) (int, bool) {
	switch v := reflect.ValueOf(value); {
	case v.CanInt():
		return int(v.Int()), true
	case v.CanUint():
		return int(v.Uint()), true
	}
	return 0, false
}

func argument(args []any, name string) (any, bool) {
	for i := 0; i+1 < len(args); i += 2 {
		if given, isName := args[i].(string); isName && given == name {
			return args[i+1], true
		}
	}
	return nil, false
}

// Quote is someone's own text in quotation marks, cut to so many characters.
func Quote(text string, most int) Msg {
	escaped := fmt.Sprintf("%.*q", most, text)
	return New("text.quoted", "Text", escaped[1:len(escaped)-1])
}
