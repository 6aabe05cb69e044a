package quickjson

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
)

type field struct {
	// label is a comma, the name and a colon.
	label  string
	index  []int
	encode encoder
	// omit is nil for a field that is always written.
	omit func(reflect.Value) bool
}

func structEncoder(t reflect.Type) encoder {
	fields, known := fieldsOf(t, nil)
	for i, f := range fields {
		known = known && !slices.ContainsFunc(fields[:i], func(earlier field) bool { return earlier.label == f.label })
	}
	if !known {
		return encodeSlowly
	}
	return func(b []byte, v reflect.Value) []byte {
		start := len(b)
		for i := range fields {
			f := &fields[i]
			value := v.Field(f.index[0])
			for _, next := range f.index[1:] {
				value = value.Field(next)
			}
			if f.omit == nil || !f.omit(value) {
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
func fieldsOf(t reflect.Type, within []int) (fields []field, known bool) {
	for declared := range t.Fields() {
		tag, index := declared.Tag.Get("json"), slices.Concat(within, declared.Index)
		name, option, _ := strings.Cut(tag, ",")
		omit, usual := omitter(declared.Type, option)
		switch {
		case declared.Anonymous && tag == "" && declared.Type.Kind() == reflect.Struct:
			inner, known := fieldsOf(declared.Type, index)
			if fields = append(fields, inner...); !known {
				return nil, false
			}
		case declared.Anonymous || !usual:
			return nil, false
		case declared.IsExported() && tag != "-":
			label := string(append(Text([]byte{','}, cmp.Or(name, declared.Name)), ':'))
			fields = append(fields, field{label, index, encoderOf(declared.Type), omit})
		}
	}
	return fields, true
}

type zeroer interface{ IsZero() bool }

func omitter(t reflect.Type, option string) (omit func(reflect.Value) bool, usual bool) {
	switch kind := t.Kind(); {
	case option == "":
		return nil, true
	case option == "omitzero" && has[zeroer](t):
		return func(v reflect.Value) bool { return v.Addr().Interface().(zeroer).IsZero() }, true
	case option == "omitzero":
		return reflect.Value.IsZero, !t.Implements(reflect.TypeFor[zeroer]())
	case option != "omitempty":
		return nil, false
	case kind == reflect.Slice || kind == reflect.Map || kind == reflect.Array:
		return func(v reflect.Value) bool { return v.Len() == 0 }, true
	case kind == reflect.Struct:
		return nil, true
	}
	return reflect.Value.IsZero, true
}
