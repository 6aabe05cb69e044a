// Package quickjson writes the same bytes as encoding/json, several times as fast,
// for what is encoded with every move: states, views and log lines.
//
// It gains by working out each type's layout once, by remembering the text of each
// card and square, and by not checking a type's own JSON again. What it does not
// know, such as a map, it leaves to encoding/json.
package quickjson

import (
	"encoding"
	"encoding/json"
	"reflect"
	"sync"
	"unsafe"
)

// Appender is a type that can append what encoding/json would write for it.
type Appender interface {
	AppendJSON(b []byte) []byte
}

// Append panics for a value that is not meant for JSON. It is quick only for a pointer or an Appender.
func Append(b []byte, value any) []byte {
	v := reflect.ValueOf(value)
	if v.Kind() == reflect.Pointer && v.IsNil() {
		return append(b, "null"...)
	}
	if appender, ok := value.(Appender); ok {
		return appender.AppendJSON(b)
	}
	if v.Kind() != reflect.Pointer {
		return appendSlowly(b, value)
	}
	return encoderOf(v.Type().Elem())(b, v.UnsafePointer())
}

var scratches = sync.Pool{New: func() any { return new([]byte) }}

// String is Append for a value by itself.
func String(value any) string {
	scratch := scratches.Get().(*[]byte)
	defer scratches.Put(scratch)
	*scratch = Append((*scratch)[:0], value)
	return string(*scratch)
}

// Text appends a string.
func Text[T string | []byte](b []byte, text T) []byte {
	for i := range len(text) {
		if !plain[text[i]] {
			return appendSlowly(b, string(text))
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

// encoder appends the value at an address. That must be of the type that the encoder was made for.
type encoder func(b []byte, at unsafe.Pointer) []byte

var encoders sync.Map

func encoderOf(t reflect.Type) encoder {
	if known, found := encoders.Load(t); found {
		return known.(encoder)
	}
	made := newEncoder(t)
	encoders.Store(t, made)
	return made
}

func newEncoder(t reflect.Type) encoder {
	if own := ownEncoder(t); own != nil {
		return remembering(t, own)
	}
	switch kind := t.Kind(); {
	case numberReaders[kind] != nil:
		return numberEncoder(kind)
	case kind == reflect.Bool:
		return encodeBool
	case kind == reflect.String && t != reflect.TypeFor[json.Number]():
		return func(b []byte, at unsafe.Pointer) []byte { return Text(b, *(*string)(at)) }
	case t == reflect.TypeFor[any]():
		return func(b []byte, at unsafe.Pointer) []byte { return Append(b, *(*any)(at)) }
	case kind == reflect.Struct:
		return structEncoder(t)
	case kind == reflect.Pointer:
		return pointerEncoder(t)
	case kind == reflect.Array, kind == reflect.Slice && (t.Elem().Kind() != reflect.Uint8 || ownEncoder(t.Elem()) != nil):
		return listEncoder(t)
	}
	return slowEncoder(t)
}

func slowEncoder(t reflect.Type) encoder {
	pointTo := pointing[any](t)
	return func(b []byte, at unsafe.Pointer) []byte { return appendSlowly(b, pointTo(at)) }
}

func has[I any](t reflect.Type) bool { return reflect.PointerTo(t).Implements(reflect.TypeFor[I]()) }

// pointing gives a function that makes an address a pointer to the type, in an interface that it has.
func pointing[I any](t reflect.Type) func(unsafe.Pointer) I {
	return func(at unsafe.Pointer) I { return reflect.NewAt(t, at).Interface().(I) }
}

// ownEncoder is nil unless the type says how it is written.
func ownEncoder(t reflect.Type) encoder {
	switch {
	case has[json.Marshaler](t) && has[Appender](t):
		appender := pointing[Appender](t)
		return func(b []byte, at unsafe.Pointer) []byte { return appender(at).AppendJSON(b) }
	case has[json.Marshaler](t):
		return slowEncoder(t)
	case has[encoding.TextMarshaler](t):
		marshaler := pointing[encoding.TextMarshaler](t)
		return func(b []byte, at unsafe.Pointer) []byte { return Text(b, must(marshaler(at).MarshalText())) }
	}
	return nil
}

// later lets a type hold itself.
func later(t reflect.Type) func() encoder {
	return sync.OnceValue(func() encoder { return encoderOf(t) })
}

func pointerEncoder(t reflect.Type) encoder {
	target := later(t.Elem())
	return func(b []byte, at unsafe.Pointer) []byte {
		if at = *(*unsafe.Pointer)(at); at == nil {
			return append(b, "null"...)
		}
		return target()(b, at)
	}
}

// sliceAt reads any slice's start and length, which lie alike whatever it holds.
func sliceAt(at unsafe.Pointer) (first unsafe.Pointer, length int) {
	slice := *(*[]struct{})(at)
	return unsafe.Pointer(unsafe.SliceData(slice)), len(slice)
}

func listEncoder(t reflect.Type) encoder {
	item, size, isSlice, arrayLength := later(t.Elem()), t.Elem().Size(), t.Kind() == reflect.Slice, 0
	if !isSlice {
		arrayLength = t.Len()
	}
	return func(b []byte, at unsafe.Pointer) []byte {
		length := arrayLength
		if isSlice {
			if at, length = sliceAt(at); at == nil {
				return append(b, "null"...)
			}
		}
		b, encode := append(b, '['), item()
		for i := range uintptr(length) {
			if i > 0 {
				b = append(b, ',')
			}
			b = encode(b, unsafe.Add(at, i*size))
		}
		return append(b, ']')
	}
}
