// Package jsonout appends JSON quickly, for what is encoded several times a move.
// Each function first appends the literal text that it is given.
package jsonout

import (
	"strconv"

	"quarterdeck/internal/quickjson"
)

// Appender is a view or a state that can encode itself, byte for byte as encoding/json
// would. It is optional, and the property suite checks it. Within another value, it
// serves in place of a type's MarshalJSON.
type Appender interface {
	AppendJSON(b []byte) []byte
}

// Value appends anything that encoding/json can encode. It is quickest with a pointer.
func Value(b []byte, before string, value any) []byte {
	return quickjson.Append(append(b, before...), value)
}

// Int appends a number.
func Int[T ~int](b []byte, before string, n T) []byte {
	return strconv.AppendInt(append(b, before...), int64(n), 10)
}

// Bool appends true or false.
func Bool(b []byte, before string, value bool) []byte {
	return strconv.AppendBool(append(b, before...), value)
}

// Text appends a string.
func Text[T ~string](b []byte, before string, text T) []byte {
	return quickjson.Text(append(b, before...), string(text))
}

// Name appends a value's String.
func Name[T interface{ String() string }](b []byte, before string, value T) []byte {
	return Text(b, before, value.String())
}

// List appends items with one of this package's functions, or one like them.
func List[T any](b []byte, before string, items []T, each func([]byte, string, T) []byte) []byte {
	if b = append(b, before...); items == nil {
		return append(b, "null"...)
	}
	b, comma := append(b, '['), ""
	for _, item := range items {
		b, comma = each(b, comma, item), ","
	}
	return append(b, ']')
}
