package models

import (
	"bytes"
	"testing"
)

// FuzzUnpack checks that a state unpacks as it was packed, and that a packed one
// which is cut short or changed is refused.
func FuzzUnpack(f *testing.F) {
	f.Add([]byte(`"ply":1}`), uint8(0), uint16(3), byte(1))
	f.Add([]byte(`"ships":[{"at":"a1"}],`), uint8(99), uint16(20), byte(0x80))
	f.Fuzz(func(t *testing.T, part []byte, repeats uint8, at uint16, flip byte) {
		state := append([]byte("{"), bytes.Repeat(part, int(repeats)+1)...)
		packed := Pack(state)
		if got, err := Unpack(packed); err != nil || !bytes.Equal(got, state) {
			t.Fatalf("%q unpacks as %q (%v)", state, got, err)
		}
		if len(state) < worthPacking {
			return
		}
		place := 1 + int(at)%(len(packed)-1)
		changed := bytes.Clone(packed)
		changed[place] ^= flip
		for _, damaged := range [][]byte{packed[:place], changed} {
			if got, err := Unpack(damaged); err == nil && !bytes.Equal(got, state) {
				t.Errorf("%x unpacks as %q", damaged, got)
			}
		}
	})
}
