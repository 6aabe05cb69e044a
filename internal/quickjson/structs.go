package quickjson

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

type field struct {
	// label is a comma, the name and a colon.
	label  string
	offset uintptr
	encode encoder
	// omit is nil for a field that is always written.
	omit func(unsafe.Pointer) bool
}

func structEncoder(t reflect.Type) encoder {
	fields, known := fieldsOf(t, 0)
	for i, f := range fields {
		known = known && !slices.ContainsFunc(fields[:i], func(earlier field) bool { return earlier.label == f.label })
	}
	if !known {
		return slowEncoder(t)
	}
	return func(b []byte, at unsafe.Pointer) []byte {
		start := len(b)
		for i := range fields {
			f := &fields[i]
			if value := unsafe.Add(at, f.offset); f.omit == nil || !f.omit(value) {
				b = f.encode(append(b, f.label...), value)
			}
		}
		if len(b) == start {
			return append(b, "{}"...)
		}
		b[start] = '{' // It takes the first comma's place.
		return append(b, '}')
	}
}

// fieldsOf reports false for a struct with any of encoding/json's rarer features.
func fieldsOf(t reflect.Type, from uintptr) (fields []field, known bool) {
	for declared := range t.Fields() {
		tag, offset := declared.Tag.Get("json"), from+declared.Offset
		name, option, _ := strings.Cut(tag, ",")
		omit, usual := omitter(declared.Type, option)
		switch {
		case declared.Anonymous && tag == "" && declared.Type.Kind() == reflect.Struct:
			inner, known := fieldsOf(declared.Type, offset)
			if fields = append(fields, inner...); !known {
				return nil, false
			}
		case declared.Anonymous || !usual:
			return nil, false
		case declared.IsExported() && tag != "-":
			label := string(append(Text([]byte{','}, cmp.Or(name, declared.Name)), ':'))
			fields = append(fields, field{label, offset, encoderOf(declared.Type), omit})
		}
	}
	return fields, true
}

type zeroer interface{ IsZero() bool }

func omitter(t reflect.Type, option string) (omit func(unsafe.Pointer) bool, usual bool) {
	switch kind := t.Kind(); {
	case option == "", option == "omitempty" && kind == reflect.Struct:
		return nil, true
	case option == "omitzero" && has[zeroer](t):
		value := pointing[zeroer](t)
		return func(at unsafe.Pointer) bool { return value(at).IsZero() }, true
	case option == "omitzero":
		return isZero(t), !t.Implements(reflect.TypeFor[zeroer]())
	case option != "omitempty":
		return nil, false
	case kind == reflect.Slice:
		return func(at unsafe.Pointer) bool { _, length := sliceAt(at); return length == 0 }, true
	case kind == reflect.Map || kind == reflect.Array:
		return func(at unsafe.Pointer) bool { return reflect.NewAt(t, at).Elem().Len() == 0 }, true
	}
	return isZero(t), true
}

func isZero(t reflect.Type) func(unsafe.Pointer) bool {
	switch kind, number := t.Kind(), numberReaders[t.Kind()]; {
	case number != nil:
		return func(at unsafe.Pointer) bool { return number(at) == 0 }
	case kind == reflect.Bool:
		return func(at unsafe.Pointer) bool { return !*(*bool)(at) }
	case kind == reflect.String:
		return func(at unsafe.Pointer) bool { return *(*string)(at) == "" }
	}
	return func(at unsafe.Pointer) bool { return reflect.NewAt(t, at).Elem().IsZero() }
}
