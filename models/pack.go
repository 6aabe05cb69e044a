package models

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/s2"
	"github.com/klauspost/compress/zstd"
)

// A shorter state would save only a few hundred bytes.
const worthPacking = 1024

// A packed state is s2Mark, the CRC-32 of the state, and an S2 block. Zstandard, which
// earlier versions used, saves a little more in ten times the time, and is left to packedRun.
const (
	s2Mark   = 2
	s2Header = 5
)

var errDamagedState = errors.New("a stored state is damaged")

// It cannot fail with these options.
var unpacker = sync.OnceValue(func() *zstd.Decoder {
	decoder, _ := zstd.NewReader(nil, zstd.WithDecoderLowmem(true), zstd.WithDecoderDictRaw(dictionaryID, dictionary))
	return decoder
})

// Pack compresses a saved state, unless it is short.
func Pack(state []byte) []byte {
	if len(state) < worthPacking {
		return state
	}
	packed := make([]byte, s2Header+s2.MaxEncodedLen(len(state)))
	packed[0] = s2Mark
	binary.LittleEndian.PutUint32(packed[1:], crc32.ChecksumIEEE(state))
	return packed[:s2Header+len(s2.Encode(packed[s2Header:], state))]
}

// Unpack reverses the Pack of this version or an earlier one. A state is a JSON object, and nothing packed starts like one.
func Unpack(packed []byte) ([]byte, error) {
	switch {
	case len(packed) > 0 && packed[0] == '{':
		return packed, nil
	case len(packed) < s2Header || packed[0] != s2Mark:
		return unpacker().DecodeAll(packed, nil)
	}
	state, err := s2.Decode(nil, packed[s2Header:])
	if err != nil || crc32.ChecksumIEEE(state) != binary.LittleEndian.Uint32(packed[1:]) {
		return nil, errDamagedState
	}
	return state, nil
}
