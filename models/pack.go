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

// A packed state is snappyMark, the CRC-32 of the state, and a Snappy block. Zstandard, which
// earlier versions used, saves more in several times the time, and is left to packedRun.
const (
	snappyMark   = 2
	snappyHeader = 5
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
	packed := make([]byte, snappyHeader+s2.MaxEncodedLen(len(state)))
	packed[0] = snappyMark
	binary.LittleEndian.PutUint32(packed[1:], crc32.ChecksumIEEE(state))
	return packed[:snappyHeader+len(s2.EncodeSnappy(packed[snappyHeader:], state))]
}

// Unpack reverses the Pack of this version or an earlier one. A state is a JSON object, and nothing packed starts like one.
func Unpack(packed []byte) ([]byte, error) {
	switch {
	case len(packed) > 0 && packed[0] == '{':
		return packed, nil
	case len(packed) < snappyHeader || packed[0] != snappyMark:
		return unpacker().DecodeAll(packed, nil)
	}
	state, err := s2.Decode(nil, packed[snappyHeader:])
	if err != nil || crc32.ChecksumIEEE(state) != binary.LittleEndian.Uint32(packed[1:]) {
		return nil, errDamagedState
	}
	return state, nil
}
