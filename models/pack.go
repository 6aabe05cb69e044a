package models

import (
	"sync"

	"github.com/klauspost/compress/zstd"
)

// A state is a few kilobytes, so a small window keeps the coders' memory low.
// Neither constructor can fail with these options.
var (
	packer = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(1<<16), zstd.WithLowerEncoderMem(true))
		return encoder
	})
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil, zstd.WithDecoderLowmem(true))
		return decoder
	})
)

// A shorter state saves a few hundred bytes for a twentieth of a move's time.
const worthPacking = 1024

// Pack compresses a saved state with Zstandard, unless it is short.
func Pack(state []byte) []byte {
	if len(state) < worthPacking {
		return state
	}
	return packer().EncodeAll(state, make([]byte, 0, len(state)/2))
}

// Unpack reverses Pack. A state is a JSON object, and no Zstandard frame starts like one.
func Unpack(packed []byte) ([]byte, error) {
	if len(packed) > 0 && packed[0] == '{' {
		return packed, nil
	}
	return unpacker().DecodeAll(packed, nil)
}
