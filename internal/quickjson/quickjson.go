// Package quickjson writes the same bytes as encoding/json, several times as fast,
// for what is encoded with every move: states, views and log lines.
//
// It gains by working each type out once, by remembering the text of each card and
// square, and by not checking a type's own JSON again. What it does not know, such as
// a map, it leaves to encoding/json.
package quickjson

import (
	"encoding"
	"encoding/json"
	"reflect"
	"strconv"
	"sync"
	"sync/atomic"
)

// Appender is a type that can append what encoding/json would write for it.
type Appender interface {
	AppendJSON(b []byte) []byte
}

// Append panics for a value that is not meant for JSON. A pointer spares it a copy.
func Append(b []byte, value any) []byte {
	if appender, ok := value.(Appender); ok {
		return appender.AppendJSON(b)
	}
	v := reflect.ValueOf(value)
	if v.Kind() != reflect.Pointer {
		return appendSlowly(b, value)
	}
	return encoderOf(v.Type())(b, v)
}

// Text appends a string.
func Text(b []byte, text string) []byte {
	for i := range len(text) {
		if !plain[text[i]] {
			return appendSlowly(b, text)
		}
	}
	return append(append(append(b, '"'), text...), '"')
}

var plain = func() (table [256]bool) {
	for c := ' '; c <= '~'; c++ {
		table[c] = c != '"' && c != '\\' && c != '<' && c != '>' && c != '&'
	}
	return table
}()

func appendSlowly(b []byte, value any) []byte { return append(b, must(json.Marshal(value))...) }

func must(encoded []byte, err error) []byte {
	if err != nil {
		panic(err)
	}
	return encoded
}

// encoder appends a value, which is addressable unless it is a pointer.
type encoder func(b []byte, v reflect.Value) []byte

var encoders sync.Map

func encoderOf(t reflect.Type) encoder {
	if known, found := encoders.Load(t); found {
		return known.(encoder)
	}
	made := newEncoder(t)
	encoders.Store(t, made)
	return made
}

func has[I any](t reflect.Type) bool { return reflect.PointerTo(t).Implements(reflect.TypeFor[I]()) }

func newEncoder(t reflect.Type) encoder {
	if own := ownEncoder(t); own != nil {
		return remembering(t, own)
	}
	switch zero := reflect.Zero(t); {
	case zero.CanInt():
		return func(b []byte, v reflect.Value) []byte { return strconv.AppendInt(b, v.Int(), 10) }
	case zero.CanUint():
		return func(b []byte, v reflect.Value) []byte { return strconv.AppendUint(b, v.Uint(), 10) }
	case t.Kind() == reflect.Bool:
		return func(b []byte, v reflect.Value) []byte { return strconv.AppendBool(b, v.Bool()) }
	case t.Kind() == reflect.String && t != reflect.TypeFor[json.Number]():
		return func(b []byte, v reflect.Value) []byte { return Text(b, v.String()) }
	case t.Kind() == reflect.Struct:
		return structEncoder(t)
	case t.Kind() == reflect.Interface:
		return func(b []byte, v reflect.Value) []byte { return Append(b, v.Interface()) }
	case t.Kind() == reflect.Pointer:
		return pointerEncoder(t)
	case t.Kind() == reflect.Array, t.Kind() == reflect.Slice && (t.Elem().Kind() != reflect.Uint8 || ownEncoder(t.Elem()) != nil):
		return listEncoder(t)
	}
	return encodeSlowly
}

func encodeSlowly(b []byte, v reflect.Value) []byte { return appendSlowly(b, v.Addr().Interface()) }

// ownEncoder is nil unless the type says how it is written. Its JSON must be compact, as json.Marshal gives it.
func ownEncoder(t reflect.Type) encoder {
	switch {
	case has[json.Marshaler](t) && has[Appender](t):
		return func(b []byte, v reflect.Value) []byte { return v.Addr().Interface().(Appender).AppendJSON(b) }
	case has[json.Marshaler](t):
		return encodeSlowly
	case has[encoding.TextMarshaler](t):
		return func(b []byte, v reflect.Value) []byte {
			return Text(b, string(must(v.Addr().Interface().(encoding.TextMarshaler).MarshalText())))
		}
	}
	return nil
}

// remembering keeps the texts of a type that is a number with names, such as a card.
func remembering(t reflect.Type, encode encoder) encoder {
	zero := reflect.Zero(t)
	if !zero.CanInt() && !zero.CanUint() {
		return encode
	}
	type named struct {
		number uint64
		text   string
	}
	// A prime spreads sets of bits as well as small numbers.
	known, signed := new([509]atomic.Pointer[named]), zero.CanInt()
	return func(b []byte, v reflect.Value) []byte {
		var number uint64
		if signed {
			number = uint64(v.Int())
		} else {
			number = v.Uint()
		}
		slot := &known[number%uint64(len(known))]
		found := slot.Load()
		if found == nil || found.number != number {
			found = &named{number, string(encode(nil, v))}
			slot.Store(found)
		}
		return append(b, found.text...)
	}
}

// later lets a type hold itself.
func later(t reflect.Type) func() encoder {
	return sync.OnceValue(func() encoder { return encoderOf(t) })
}

func pointerEncoder(t reflect.Type) encoder {
	target := later(t.Elem())
	return func(b []byte, v reflect.Value) []byte {
		if v.IsNil() {
			return append(b, "null"...)
		}
		return target()(b, v.Elem())
	}
}

func listEncoder(t reflect.Type) encoder {
	item, mayBeNil := later(t.Elem()), t.Kind() == reflect.Slice
	return func(b []byte, v reflect.Value) []byte {
		if mayBeNil && v.IsNil() {
			return append(b, "null"...)
		}
		b, encode := append(b, '['), item()
		for i := range v.Len() {
			if i > 0 {
				b = append(b, ',')
			}
			b = encode(b, v.Index(i))
		}
		return append(b, ']')
	}
}
