package quickjson

import (
	"reflect"
	"strconv"
	"sync/atomic"
	"unsafe"
)

// numberReaders has the kinds of whole number that an int64 holds.
var numberReaders = map[reflect.Kind]func(unsafe.Pointer) int64{
	reflect.Int: read[int], reflect.Int8: read[int8], reflect.Int16: read[int16], reflect.Int32: read[int32], reflect.Int64: read[int64],
	reflect.Uint8: read[uint8], reflect.Uint16: read[uint16], reflect.Uint32: read[uint32],
}

func read[N int | int8 | int16 | int32 | int64 | uint8 | uint16 | uint32](at unsafe.Pointer) int64 {
	return int64(*(*N)(at))
}

func numberEncoder(kind reflect.Kind) encoder {
	if kind == reflect.Int {
		return encodeInt
	}
	number := numberReaders[kind]
	return func(b []byte, at unsafe.Pointer) []byte { return strconv.AppendInt(b, number(at), 10) }
}

func encodeInt(b []byte, at unsafe.Pointer) []byte {
	n := *(*int)(at)
	if n >= 0 && n <= 9 {
		return append(b, byte('0'+n))
	}
	return strconv.AppendInt(b, int64(n), 10)
}

func encodeBool(b []byte, at unsafe.Pointer) []byte { return strconv.AppendBool(b, *(*bool)(at)) }

// remembering keeps the texts of a type that is a number with names, such as a card.
func remembering(t reflect.Type, encode encoder) encoder {
	numberAt := numberReaders[t.Kind()]
	if numberAt == nil {
		return encode
	}
	type named struct {
		number int64
		text   string
	}
	// A prime spreads sets of bits as well as small numbers.
	known := new([509]atomic.Pointer[named])
	return func(b []byte, at unsafe.Pointer) []byte {
		number := numberAt(at)
		slot := &known[uint64(number)%uint64(len(known))]
		found := slot.Load()
		if found == nil || found.number != number {
			found = &named{number, string(encode(nil, at))}
			slot.Store(found)
		}
		return append(b, found.text...)
	}
}
